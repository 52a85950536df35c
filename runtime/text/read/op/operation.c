// The generic form of an op, and the names of any op's results.
#include "text/read/op/operation.h"

#include "ir/op/uses.h"
#include "text/read/name.h"
#include "text/read/op/form/plan.h"
#include "text/read/value/attribute.h"
#include "text/read/value/novel.h"

ag_block *ag_parse_successor(ag_reader *reader) {
  if (ag_scan_peek(&reader->in) == '^')
    return ag_scope_use_block(reader, ag_scan_prefixed(&reader->in));
  ag_scan_missing(&reader->in, "expected block name");
  return NULL;
}

static void parse_successors(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  do {
    ag_block *block = ag_parse_successor(reader);
    AG_STACK(reader, successors, block);
  } while (ag_scan_more(in, ']', "expected ',' or ']'"));
}

static void add_properties(ag_reader *reader, const ag_draft *draft, const ag_attr *dictionary) {
  if (!ag_reader_imply(reader, draft->at, ag_attr_count(dictionary)))
    return;
  for (size_t i = 0; i < ag_attr_count(dictionary); i++)
    ag_draft_add_property(reader, ag_attr_entry(dictionary, i).name,
                          ag_attr_entry(dictionary, i).value);
}

static void parse_properties(ag_reader *reader, ag_draft *draft) {
  const ag_attr *whole = NULL;
  if (ag_scan_peek(&reader->in) == '{')
    ag_start_entries(reader, true);
  else
    whole = ag_parse_attr(reader);
  if (ag_attr_has_kind(whole, AG_ATTR_DICTIONARY))
    add_properties(reader, draft, whole);
  if (reader->stacks.entries.count == draft->entries)
    draft->raw_properties = whole ? whole : ag_attr_new_dictionary(reader->context, NULL, 0);
  if (!ag_scan_take(&reader->in, "> "))
    ag_scan_expect(&reader->in, '>', "expected '>' to close properties");
}

static void parse_regions(ag_reader *reader) {
  do {
    ag_region *region = ag_parse_region(reader);
    AG_STACK(reader, regions, region);
  } while (ag_scan_more(&reader->in, ')', "expected ')' to end region list"));
}

// Takes `byte` if it comes next. Most parts of an op are absent, which this finds out inline.
static inline bool accept_part(ag_scanner *in, char byte) {
  if (ag_scan_peek(in) != byte)
    return false;
  in->at++;
  return true;
}

ag_draft ag_parse_generic(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  ag_draft draft = ag_draft_start(reader, ag_parse_op_name(reader), at);
  ag_parse_operand_list(reader);
  ag_scan_take(in, " ");
  if (accept_part(in, '['))
    parse_successors(reader);
  if (accept_part(in, '<'))
    parse_properties(reader, &draft);
  if (accept_part(in, '('))
    parse_regions(reader);
  if (ag_scan_peek(in) == '{')
    ag_start_entries(reader, false);
  if (!ag_scan_take(in, " : "))
    ag_scan_expect(in, ':', "expected ':' followed by operation type");
  ag_parse_signature(reader, &draft);
  if (ag_scan_peek(in) == 'l')
    draft.location = ag_parse_trailing_location(reader);
  ag_novel_settle(reader);
  return draft;
}

static uint32_t parse_group_size(ag_scanner *in) {
  const char *at = ag_scan_here(in);
  uint64_t count = ag_scan_unsigned(in, UINT32_MAX, "expected integer number of results");
  if (count == 0)
    ag_scan_fail(in, at, "expected named operation to have at least 1 result");
  return (uint32_t)count;
}

// `%a, %b:2 =`. Returns how many results that names.
static uint64_t parse_result_groups(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  uint64_t total = 0;
  for (bool more = true; more;) {
    if (ag_scan_peek(in) != '%') {
      ag_scan_missing(in, "expected valid ssa identifier");
      break;
    }
    if (!AG_STACK(reader, groups, (ag_result_group){.count = 1}))
      break;
    ag_result_group *group = &reader->stacks.groups.items[reader->stacks.groups.count - 1];
    group->name = ag_scope_scan_name(reader);
    if (ag_scan_take(in, " = ")) {
      more = false;
    } else {
      group->count = ag_scan_accept(in, ':') ? parse_group_size(in) : 1;
      more = ag_scan_more(in, '=', "expected '=' after SSA name");
    }
    total += group->count;
  }
  return total;
}

static void name_results(ag_reader *reader, const ag_op *op, size_t base, uint64_t total) {
  const ag_result_group *groups = reader->stacks.groups.items;
  if (op->result_count == 0)
    ag_scan_fail(&reader->in, groups[base].name.at, "cannot name an operation with no results");
  else if (op->result_count != total)
    ag_scan_fail(&reader->in, groups[base].name.at,
                 "operation defines %lu results but was provided %llu to bind",
                 (unsigned long)op->result_count, (unsigned long long)total);
  ag_value *values = ag_op_results(op);
  for (size_t i = base; i < reader->stacks.groups.count && ag_reader_ok(reader); i++) {
    ag_scope_define(reader, groups[i].name, values, groups[i].count);
    values += groups[i].count;
  }
}

static void check_not_after_branch(ag_reader *reader, const ag_block *block) {
  const ag_op *last = block->last;
  if (last && last->extra && last->extra->successor_count > 0)
    ag_scan_fail(&reader->in, reader->in.begin + (ag_op_position(last) - reader->start),
                 "operation with block successors must terminate its parent block");
}

void ag_parse_operation(ag_reader *reader, ag_block *block) {
  ag_scanner *in = &reader->in;
  size_t groups = reader->stacks.groups.count;
  uint64_t named = ag_scan_peek(in) == '%' ? parse_result_groups(reader) : 0;
  ag_draft draft = ag_byte_is(ag_scan_peek(in), AG_BYTE_LETTER) ? ag_parse_custom(reader)
                                                                : ag_parse_generic(reader);
  ag_op *op = ag_draft_finish(reader, &draft);
  if (op) {
    check_not_after_branch(reader, block);
    ag_block_append_new(block, op);
  }
  if (op && named > 0)
    name_results(reader, op, groups, named);
  reader->stacks.groups.count = groups;
}
