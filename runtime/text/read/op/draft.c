// The parts that ops of all forms have, and making an op of them.
#include "text/read/op/draft.h"

#include "text/read/value/attribute.h"
#include "text/read/value/type.h"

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
  bool is_early = false; // some value is not defined yet
  for (size_t i = draft->operands; i < stacks->operands.count && ag_reader_ok(reader); i++) {
    ag_value *value = ag_scope_find(reader, &stacks->operands.items[i]);
    is_early |= !value;
    AG_STACK(reader, values, value);
  }
  ag_op *op = ag_reader_ok(reader) ? create(reader, draft) : NULL;
  for (size_t i = 0; op && is_early && i < stacks->values.count; i++)
    if (!stacks->values.items[i])
      ag_scope_await(reader, &stacks->operands.items[draft->operands + i], op, i);
  if (draft->location.known || draft->location.alias.size > 0)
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

// It fills the operand in place, since copying a struct that was just written stalls the processor.
static inline void scan_operand(ag_reader *reader, ag_operand *operand) {
  ag_scanner *in = &reader->in;
  if (ag_scan_peek(in) != '%') {
    ag_scan_missing(in, "expected SSA operand");
    return;
  }
  operand->name = ag_scope_scan_name(reader);
  if (ag_scan_peek(in) == '#')
    operand->number = parse_result_number(in);
}

ag_operand ag_scan_operand(ag_reader *reader) {
  ag_operand operand = {0};
  scan_operand(reader, &operand);
  return operand;
}

void ag_parse_operand_of(ag_reader *reader, uint32_t slot) {
  if (AG_STACK(reader, operands, (ag_operand){.slot = slot}))
    scan_operand(reader, &reader->stacks.operands.items[reader->stacks.operands.count - 1]);
}

void ag_parse_operands(ag_reader *reader) {
  if (ag_scan_peek(&reader->in) != '%')
    return;
  do
    ag_parse_operand(reader);
  while (ag_scan_accept(&reader->in, ','));
}

void ag_parse_operand_list(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (!ag_scan_take(in, "("))
    ag_scan_expect(in, '(', "expected '(' to start operand list");
  if (ag_scan_peek(in) != '%') {
    ag_scan_expect(in, ')', "expected ')' to end operand list");
    return;
  }
  do
    ag_parse_operand(reader);
  while (ag_scan_more(in, ')', "expected ')' to end operand list"));
}

static bool check_type_count(ag_reader *reader, const ag_draft *draft, size_t count,
                             const char *at) {
  size_t expected = ag_draft_operand_count(reader, draft);
  if (count != expected)
    ag_scan_fail(&reader->in, at, "expected %zu operand type%s but had %zu", expected,
                 expected == 1 ? "" : "s", count);
  return ag_reader_built(reader, at);
}

// Pops the draft's types and gives them to its operands.
static void type_operands(ag_reader *reader, const ag_draft *draft, const char *at) {
  ag_stacks *stacks = &reader->stacks;
  size_t count = stacks->types.count - draft->types;
  stacks->types.count = draft->types;
  if (!check_type_count(reader, draft, count, at))
    return;
  for (size_t i = 0; i < count; i++)
    stacks->operands.items[draft->operands + i].type = stacks->types.items[draft->types + i];
}

static void set_signature(ag_reader *reader, const ag_draft *draft, const ag_type *type,
                          const char *at) {
  if (!ag_type_has_kind(type, AG_TYPE_FUNCTION))
    ag_scan_fail(&reader->in, at, "expected function type");
  if (!ag_reader_imply(reader, at, ag_type_result_count(type)))
    return;
  for (size_t i = 0; i < ag_type_input_count(type); i++)
    AG_STACK(reader, types, ag_type_input(type, i));
  type_operands(reader, draft, at);
  for (size_t i = 0; i < ag_type_result_count(type); i++)
    AG_STACK(reader, types, ag_type_result(type, i));
}

// What follows the '(' of a signature. Returns how many types there are.
static size_t parse_operand_types(ag_reader *reader, const ag_draft *draft) {
  ag_scanner *in = &reader->in;
  size_t next = draft->operands;
  if (ag_scan_peek(in) == ')') {
    in->at++;
    return 0;
  }
  do {
    const ag_type *type = ag_parse_type(reader);
    if (next < reader->stacks.operands.count)
      reader->stacks.operands.items[next].type = type;
    next++;
  } while (ag_scan_more(in, ')', "expected ')'"));
  return next - draft->operands;
}

// A signature that is written out is never built as a type: nothing would refer to it.
void ag_parse_signature(ag_reader *reader, const ag_draft *draft) {
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  if (!ag_scan_take(in, "(")) {
    set_signature(reader, draft, ag_parse_type(reader), at);
    return;
  }
  size_t inputs = parse_operand_types(reader, draft);
  if (!ag_scan_take(in, " -> "))
    ag_scan_expect_arrow(in, "expected '->' in function type");
  ag_parse_result_types(reader);
  check_type_count(reader, draft, inputs, at);
}

void ag_draft_parse_location(ag_reader *reader, ag_draft *draft) {
  ag_trailing_location location = ag_parse_trailing_location(reader);
  if (location.known || location.alias.size > 0)
    draft->location = location;
}

void ag_draft_add_property(ag_reader *reader, ag_str name, const ag_attr *value) {
  const ag_name *key = value ? ag_name_intern(reader->context, name) : NULL;
  if (key)
    AG_STACK(reader, entries, ag_entry_new(key, value, true));
}
