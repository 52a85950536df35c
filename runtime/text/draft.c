// The parts that ops of all forms have, and making an op of them.
#include "text/draft.h"

#include "text/attribute.h"
#include "text/type.h"

ag_draft ag_draft_start(ag_reader *reader, ag_str name, const char *at) {
  const ag_stacks *stacks = &reader->stacks;
  return (ag_draft){.name = ag_name_intern(reader->context, name),
                    .at = at,
                    .operands = stacks->operands.count,
                    .types = stacks->types.count,
                    .entries = stacks->entries.count,
                    .successors = stacks->successors.count,
                    .regions = stacks->regions.count};
}

static ag_op *create(ag_reader *reader, const ag_draft *draft) {
  ag_stacks *stacks = &reader->stacks;
  ag_op_parts parts = {.operands = stacks->values.items,
                       .operand_count = stacks->values.count,
                       .result_types = AG_ITEMS(stacks->types, draft->types),
                       .result_count = stacks->types.count - draft->types,
                       .regions = AG_ITEMS(stacks->regions, draft->regions),
                       .region_count = stacks->regions.count - draft->regions,
                       .successors = AG_ITEMS(stacks->successors, draft->successors),
                       .successor_count = stacks->successors.count - draft->successors};
  ag_op *op = ag_op_create(draft->name, &parts, AG_ABOVE(stacks->entries, draft->entries),
                           ag_reader_position(reader, draft->at));
  ag_op_extra *extra = draft->raw_properties ? ag_op_ensure_extra(op) : NULL;
  if (extra)
    extra->raw_properties = draft->raw_properties;
  return ag_reader_built(reader, draft->at) ? op : NULL;
}

ag_op *ag_draft_finish(ag_reader *reader, const ag_draft *draft) {
  ag_stacks *stacks = &reader->stacks;
  stacks->values.count = 0;
  for (size_t i = draft->operands; i < stacks->operands.count; i++) {
    ag_value *value = ag_scope_find(reader, &stacks->operands.items[i]);
    AG_STACK(reader, values, value);
  }
  ag_op *op = ag_reader_ok(reader) ? create(reader, draft) : NULL;
  for (size_t i = 0; op && i < stacks->values.count; i++)
    if (!stacks->values.items[i])
      ag_scope_await(reader, &stacks->operands.items[draft->operands + i], op, i);
  ag_attach_location(reader, draft->location, op, NULL);
  stacks->operands.count = draft->operands;
  stacks->types.count = draft->types;
  stacks->entries.count = draft->entries;
  stacks->successors.count = draft->successors;
  stacks->regions.count = draft->regions;
  return op;
}

static uint32_t parse_result_number(ag_scanner *in) {
  ag_str token = ag_scan_prefixed(in);
  ag_number number = {.form = AG_NUMBER_DECIMAL, .text = ag_str_slice(token, 1, token.size)};
  uint64_t value = 0;
  if (ag_scan_ok(in) &&
      (!ag_byte_is(token.data[1], AG_BYTE_DIGIT) || !ag_number_fits(number, UINT32_MAX, &value)))
    ag_scan_fail(in, token.data, "invalid SSA value result number");
  return (uint32_t)value;
}

void ag_parse_operand(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (ag_scan_peek(in) != '%') {
    ag_scan_missing(in, "expected SSA operand");
    return;
  }
  ag_operand operand = {.name = ag_scan_prefixed(in)};
  if (ag_scan_peek(in) == '#')
    operand.number = parse_result_number(in);
  AG_STACK(reader, operands, operand);
}

void ag_parse_operands(ag_reader *reader) {
  if (ag_scan_peek(&reader->in) != '%')
    return;
  do
    ag_parse_operand(reader);
  while (ag_scan_accept(&reader->in, ','));
}

void ag_parse_operand_list(ag_reader *reader) {
  ag_scan_expect(&reader->in, '(', "expected '(' to start operand list");
  ag_parse_operands(reader);
  ag_scan_expect(&reader->in, ')', "expected ')' to end operand list");
}

// Gives the operands the first `count` of the draft's types, which are then dropped.
static void take_operand_types(ag_reader *reader, const ag_draft *draft, size_t count,
                               const char *at) {
  ag_stacks *stacks = &reader->stacks;
  size_t expected = ag_draft_operand_count(reader, draft);
  if (count != expected)
    ag_scan_fail(&reader->in, at, "expected %zu operand type%s but had %zu", expected,
                 expected == 1 ? "" : "s", count);
  if (!ag_reader_built(reader, at))
    return;
  for (size_t i = 0; i < count; i++)
    stacks->operands.items[draft->operands + i].type = stacks->types.items[draft->types + i];
  stacks->types.count -= count;
  for (size_t i = draft->types; i < stacks->types.count; i++)
    stacks->types.items[i] = stacks->types.items[i + count];
}

void ag_draft_type_operands(ag_reader *reader, const ag_draft *draft, const char *at) {
  take_operand_types(reader, draft, reader->stacks.types.count - draft->types, at);
}

static void set_signature(ag_reader *reader, const ag_draft *draft, const ag_type *type,
                          const char *at) {
  if (!ag_type_has_kind(type, AG_TYPE_FUNCTION))
    ag_scan_fail(&reader->in, at, "expected function type");
  for (size_t i = 0; i < ag_type_input_count(type); i++)
    AG_STACK(reader, types, ag_type_input(type, i));
  for (size_t i = 0; i < ag_type_result_count(type); i++)
    AG_STACK(reader, types, ag_type_result(type, i));
  take_operand_types(reader, draft, ag_type_input_count(type), at);
}

// A signature that is written out is never built as a type: nothing would refer to it.
void ag_parse_signature(ag_reader *reader, const ag_draft *draft) {
  const char *at = ag_scan_here(&reader->in);
  if (ag_scan_peek(&reader->in) != '(') {
    set_signature(reader, draft, ag_parse_type(reader), at);
    return;
  }
  ag_parse_type_list(reader);
  size_t inputs = reader->stacks.types.count - draft->types;
  ag_scan_expect_arrow(&reader->in, "expected '->' in function type");
  ag_parse_result_types(reader);
  take_operand_types(reader, draft, inputs, at);
}

static bool is_listed(const ag_name *key, const char *const names[]) {
  for (; names && *names; names++)
    if (ag_str_equal(key->text, ag_str_of(*names)))
      return true;
  return false;
}

void ag_parse_entries(ag_reader *reader, bool all_properties, const char *const properties[]) {
  ag_stacks *stacks = &reader->stacks;
  size_t base = stacks->pairs.count;
  ag_parse_pairs(reader);
  for (size_t i = base; i < stacks->pairs.count; i++) {
    const ag_pair *pair = &stacks->pairs.items[i];
    bool is_property = all_properties || is_listed(pair->key, properties);
    AG_STACK(reader, entries, ag_entry_new(pair->key, pair->value, is_property));
  }
  stacks->pairs.count = base;
}

void ag_draft_add_property(ag_reader *reader, ag_str name, const ag_attr *value) {
  const ag_name *key = value ? ag_name_intern(reader->context, name) : NULL;
  if (key)
    AG_STACK(reader, entries, ag_entry_new(key, value, true));
}
