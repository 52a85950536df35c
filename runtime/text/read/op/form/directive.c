// The directives that the runtime reads itself: functional-type, signature, and those that MLIR's
// core offers to every dialect. The generator has checked their arguments.
#include "base/link.h"
#include "text/read/op/form/form.h"
#include "text/read/value/type.h"

AG_LINKABLE(forms);
AG_LINK(inference);

static ag_holding *held_by(ag_parser *parser, size_t argument) {
  return &((ag_form *)parser)->held[parser->call[1 + argument].slot];
}

// What follows a '('.
static void read_types(ag_reader *reader, ag_holding *types) {
  if (ag_scan_peek(&reader->in) == ')') {
    reader->in.at++;
    return;
  }
  do
    ag_hold_type(reader, types, ag_parse_type(reader));
  while (ag_scan_more(&reader->in, ')', "expected ')'"));
}

// As in the generic form, a signature that is written out is never built as a type.
void ag_form_read_signature(ag_form *self, size_t inputs, size_t results) {
  ag_reader *reader = self->parser.reader;
  ag_scanner *in = &reader->in;
  const char *at = in->at;
  if (ag_scan_take(in, "(")) {
    read_types(reader, &self->held[inputs]);
    if (!ag_scan_take(in, " -> "))
      ag_scan_expect_arrow(in, "expected '->' in function type");
    if (ag_scan_peek(in) == '(' && ag_scan_take(in, "("))
      read_types(reader, &self->held[results]);
    else
      ag_hold_type(reader, &self->held[results], ag_parse_type(reader));
    return;
  }
  const ag_type *type = ag_parse_type(reader);
  if (!ag_type_has_kind(type, AG_TYPE_FUNCTION))
    ag_scan_fail(in, at, "invalid kind of type specified: expected a function type");
  ag_form_add_signature(self, type, inputs, results);
}

static void read_function_type(ag_parser *parser) {
  ag_form_read_signature((ag_form *)parser, parser->call[1].slot, parser->call[2].slot);
}

// signature($function_type, $arg_attrs, $res_attrs, $body)
static void read_signature(ag_parser *parser) {
  ag_signature signature = ag_parse_function_signature(parser->reader);
  ag_parser_set(parser, 0, signature.type);
  ag_parser_set(parser, 1, signature.argument_attrs);
  ag_parser_set(parser, 2, signature.result_attrs);
  held_by(parser, 3)->arguments = signature.arguments;
}

// The arguments of custom<DynamicIndexList> after its operands and integers. 0 is none.
typedef struct {
  size_t scalable, types;
  const char *open, *close;
} index_list;

static index_list describe_index_list(const ag_form *self) {
  static const char *const delimiters[][3] = {
      {"Paren", "(", ")"}, {"LessGreater", "<", ">"}, {"Braces", "{", "}"}};
  const ag_format_step *call = self->parser.call;
  index_list list = {.open = "[", .close = "]"};
  for (size_t i = 2; i < call->inner; i++) {
    const ag_format_step *step = call + 1 + i;
    if (step->kind == AG_STEP_SLOT)
      *(self->slots[step->slot].kind >= AG_SLOT_PROPERTY ? &list.scalable : &list.types) = i;
    for (size_t k = 0; step->kind == AG_STEP_TOKEN && k < AG_COUNT(delimiters); k++)
      if (ag_str_ends_with(ag_str_of(step->with.text), ag_str_of(delimiters[k][0])))
        list = (index_list){list.scalable, list.types, delimiters[k][1], delimiters[k][2]};
  }
  return list;
}

static void read_index(ag_parser *parser, const index_list *list) {
  ag_reader *reader = parser->reader;
  int64_t index = AG_DYNAMIC;
  bool is_scalable = ag_scan_accept(&reader->in, '[');
  if (ag_scan_peek(&reader->in) == '%') {
    ag_parser_read_item(parser, 0);
    if (list->types && ag_parser_expect(parser, ":"))
      ag_parser_read_item(parser, list->types);
  } else if (!ag_parser_accept_integer(parser, &index)) {
    ag_parser_fail(parser, "expected SSA value or integer");
  }
  if (is_scalable)
    ag_parser_expect(parser, "]");
  AG_STACK(reader, numbers, index);
  AG_STACK(reader, flags, is_scalable);
}

// `[4, %n, [8]]`: the operands, and integers in which AG_DYNAMIC stands for each of them.
static void read_index_list(ag_parser *parser) {
  ag_reader *reader = parser->reader;
  index_list list = describe_index_list((ag_form *)parser);
  size_t base = reader->stacks.numbers.count, flags = reader->stacks.flags.count;
  if (ag_parser_expect(parser, list.open) && !ag_parser_accept(parser, list.close)) {
    do
      read_index(parser, &list);
    while (ag_parser_accept(parser, ","));
    ag_parser_expect(parser, list.close);
  }
  ag_parser_set(parser, 1, ag_pop_array(reader, "i64", base));
  for (size_t i = flags; list.scalable && i < reader->stacks.flags.count; i++)
    AG_STACK(reader, numbers, reader->stacks.flags.items[i]);
  reader->stacks.flags.count = flags;
  if (list.scalable)
    ag_parser_set(parser, list.scalable, ag_pop_array(reader, "i1", base));
}

// `2x?x4`, or `[]` for none.
static void read_dimensions(ag_parser *parser) {
  ag_reader *reader = parser->reader;
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.numbers.count;
  bool is_empty = ag_scan_accept(in, '[') && ag_parser_expect(parser, "]");
  for (bool more = !is_empty; more; more = ag_scan_accept(in, 'x')) {
    ag_number digits = {.form = AG_NUMBER_DECIMAL, .text.data = ag_scan_here(in)};
    uint64_t size = (uint64_t)AG_DYNAMIC;
    in->at = ag_scan_past(in, in->at, AG_BYTE_DIGIT);
    digits.text = ag_scan_since(in, digits.text.data);
    if (digits.text.size ? !ag_number_fits(digits, INT64_MAX, &size) : !ag_scan_accept(in, '?'))
      ag_scan_fail(in, digits.text.data, "expected a dimension, or '[]' for none");
    AG_STACK(reader, numbers, (int64_t)size);
  }
  ag_parser_set(parser, 0, ag_pop_array(reader, "i64", base));
}

ag_custom_parser *const ag_directives[] = {
    [AG_DIRECTIVE_FUNCTION_TYPE] = read_function_type,
    [AG_DIRECTIVE_SIGNATURE] = read_signature,
    [AG_DIRECTIVE_INDEX_LIST] = read_index_list,
    [AG_DIRECTIVE_DIMENSIONS] = read_dimensions,
};
