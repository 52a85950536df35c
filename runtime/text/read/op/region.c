// Regions, their blocks, and the arguments of blocks.
#include "text/read/op/operation.h"
#include "text/read/value/type.h"

bool ag_enter_region(ag_reader *reader) {
  if (reader->region_nesting == AG_MAX_REGION_NESTING)
    ag_scan_fail(&reader->in, ag_scan_here(&reader->in), "regions nest more than %d levels deep",
                 AG_MAX_REGION_NESTING);
  reader->region_nesting += ag_reader_ok(reader);
  return ag_reader_ok(reader);
}

ag_value_name ag_parse_argument_name(ag_reader *reader) {
  ag_operand written = ag_scan_operand(reader);
  if (written.number > 0)
    ag_scan_fail(&reader->in, written.name.at, "result number not allowed in argument list");
  return written.name;
}

ag_named_argument ag_parse_named_argument(ag_reader *reader) {
  ag_named_argument argument = {.name = ag_parse_argument_name(reader)};
  ag_scan_expect(&reader->in, ':', "expected ':' and type for SSA operand");
  argument.type = ag_parse_type(reader);
  return argument;
}

void ag_add_named_argument(ag_reader *reader, ag_named_arguments *list,
                           ag_named_argument argument) {
  ag_named_argument *kept = ag_reader_ok(reader) ? ag_reader_allocate(reader, sizeof *kept) : NULL;
  if (!kept)
    return;
  *kept = argument;
  *(list->last ? &list->last->next : &list->first) = kept;
  list->last = kept;
}

static void define_argument(ag_reader *reader, ag_block *block, const ag_named_argument *written) {
  ag_value *argument =
      ag_reader_ok(reader) ? ag_block_add_argument(block, written->type, NULL) : NULL;
  if (ag_reader_built(reader, written->name.at))
    ag_scope_define(reader, written->name, argument, 1);
  ag_attach_location(reader, written->location, NULL, argument);
}

// `^name(arguments):`, which starts a new last block of the region.
static ag_block *parse_label(ag_reader *reader, ag_region *region) {
  ag_scanner *in = &reader->in;
  ag_block *block = ag_scope_define_block(reader, ag_scan_prefixed(in));
  ag_region_append(region, block);
  if (ag_scan_accept(in, '(') && !ag_scan_accept(in, ')')) {
    do {
      ag_named_argument argument = ag_parse_named_argument(reader);
      argument.location = ag_parse_trailing_location(reader);
      define_argument(reader, block, &argument);
    } while (ag_scan_more(in, ')', "expected ')'"));
  }
  ag_scan_expect(in, ':', "expected ':' after block name");
  return block;
}

static void parse_block_body(ag_reader *reader, ag_block *block, const char *start) {
  ag_scanner *in = &reader->in;
  while (ag_reader_built(reader, start) && ag_scan_peek(in) != '^' && ag_scan_peek(in) != '}')
    ag_parse_operation(reader, block);
  if (ag_scan_ok(in) && !block->first && (block->region->first != block || ag_scan_peek(in) == '^'))
    ag_scan_fail(in, start, "empty block: expect at least a terminator");
}

static ag_region *parse_blocks(ag_reader *reader, ag_block *entry) {
  ag_scanner *in = &reader->in;
  ag_region *region = ag_region_new(reader->context);
  if (!ag_enter_region(reader))
    return NULL;
  ag_scan_expect(in, '{', "expected '{' to begin a region");
  char first = ag_scan_peek(in);
  if (entry && first == '^')
    ag_scan_reject(in, "invalid block name in region with named arguments");
  if (entry || (first != '^' && first != '}')) {
    ag_block *block = entry ? entry : ag_block_new(reader->context);
    ag_region_append(region, block);
    parse_block_body(reader, block, in->at);
  }
  while (ag_scan_peek(in) == '^') {
    const char *start = in->at;
    parse_block_body(reader, parse_label(reader, region), start);
  }
  ag_scan_accept(in, '}');
  ag_leave_region(reader);
  return ag_reader_built(reader, in->at) ? region : NULL;
}

ag_region *ag_parse_region_with(ag_reader *reader, ag_named_arguments arguments) {
  ag_scope outer = ag_scope_open(reader);
  ag_block *entry = arguments.first ? ag_block_new(reader->context) : NULL;
  for (const ag_named_argument *each = arguments.first; each; each = each->next)
    define_argument(reader, entry, each);
  ag_region *region = parse_blocks(reader, entry);
  ag_scope_close(reader, outer);
  return region;
}

ag_region *ag_parse_region(ag_reader *reader) {
  return ag_parse_region_with(reader, (ag_named_arguments){0});
}
