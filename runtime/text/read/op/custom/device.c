// The custom form of tf_device.replicate, which TensorFlow's TPU bridge leaves around a cluster.
#include "text/read/op/custom/custom.h"
#include "text/read/op/operation.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>

static const char *const properties[] = {"n", "devices", NULL};

// An input that all replicas share. These come last among the operands and among the block's
// arguments, wherever they are written.
typedef struct packed_input {
  ag_operand value, argument;
  struct packed_input *next;
} packed_input;

// Takes `as %name: T`.
static ag_operand parse_binding(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (!ag_scan_accept_word(in, "as"))
    ag_scan_missing(in, "expected 'as'");
  if (ag_scan_peek(in) != '%')
    ag_scan_reject(in, "expected SSA operand");
  if (!ag_reader_ok(reader))
    return (ag_operand){0};
  ag_operand argument = {.name = ag_scope_scan_name(reader)};
  ag_scan_expect(in, ':', "expected ':'");
  argument.type = ag_parse_type(reader);
  return argument;
}

// The operands from `first` on are the values that `argument` takes.
static void bind_argument(ag_reader *reader, ag_named_arguments *entry, ag_operand argument,
                          size_t first) {
  for (size_t i = first; i < reader->stacks.operands.count; i++)
    reader->stacks.operands.items[i].type = argument.type;
  ag_add_named_argument(reader, entry, (ag_named_argument){argument.name, .type = argument.type});
}

// `[%a, %b] as %x: T`, after its bracket.
static void parse_replicated(ag_reader *reader, ag_named_arguments *entry) {
  size_t first = reader->stacks.operands.count;
  ag_parse_operands(reader);
  ag_scan_expect(&reader->in, ']', "expected ']'");
  bind_argument(reader, entry, parse_binding(reader), first);
}

// `%a as %x: T`. NULL after a failure.
static packed_input *parse_packed(ag_reader *reader) {
  const char *at = ag_scan_here(&reader->in);
  packed_input *input = ag_context_array(reader->context, 1, sizeof *input);
  ag_parse_operand(reader);
  if (!ag_reader_built(reader, at) || !input)
    return NULL;
  input->value = reader->stacks.operands.items[--reader->stacks.operands.count];
  input->argument = parse_binding(reader);
  return input;
}

static void parse_inputs(ag_reader *reader, const ag_draft *draft, ag_named_arguments *entry) {
  ag_scanner *in = &reader->in;
  packed_input *packed = NULL, **end = &packed;
  if (ag_scan_peek(in) == '(' && ag_scan_open(in, '(', ')', "expected '('")) {
    do {
      if (ag_scan_accept(in, '['))
        parse_replicated(reader, entry);
      else if ((*end = parse_packed(reader)) != NULL)
        end = &(*end)->next;
    } while (ag_scan_more(in, ')', "expected ')'"));
  }
  int64_t sizes[] = {(int64_t)ag_draft_operand_count(reader, draft), 0};
  for (; packed && AG_STACK(reader, operands, packed->value); packed = packed->next, sizes[1]++)
    bind_argument(reader, entry, packed->argument, reader->stacks.operands.count - 1);
  const ag_type *i32 = ag_type_new_integer(reader->context, 32, AG_SIGNLESS);
  ag_draft_add_property(reader, AG_STR("operandSegmentSizes"),
                        ag_attr_new_dense_integer_array(reader->context, i32, sizes, 2));
}

// The draft's `n`. 0 after a failure.
static uint64_t replica_count(ag_reader *reader, const ag_draft *draft) {
  int64_t count = 0;
  for (size_t i = draft->entries; i < reader->stacks.entries.count; i++) {
    ag_entry entry = reader->stacks.entries.items[i];
    if (ag_str_equal(ag_context_name(reader->context, ag_entry_name(entry))->text, AG_STR("n")))
      ag_attr_get_integer(ag_context_attr(reader->context, entry.value), &count);
  }
  if (count > 0 && count <= INT32_MAX)
    return (uint64_t)count;
  ag_scan_fail(&reader->in, draft->at, "expected the number of replicas in the attribute 'n'");
  return 0;
}

// Turns each of the draft's types into `copies` of it, side by side.
static void repeat_types(ag_reader *reader, const ag_draft *draft, uint64_t copies) {
  size_t count = reader->stacks.types.count - draft->types;
  if (!ag_reader_ok(reader) || !ag_reader_imply(reader, draft->at, count * copies))
    return;
  size_t total = count * (size_t)copies;
  for (size_t i = count; i < total; i++)
    if (!AG_STACK(reader, types, NULL))
      return;
  const ag_type **types = AG_ITEMS(reader->stacks.types, draft->types);
  while (total-- > 0)
    types[total] = types[total / copies];
}

// tf_device.replicate([%a, %b] as %x: T, %c as %y: U) {n = 2 : i32} { ... tf_device.return %x : T }
void ag_form_replicate(ag_reader *reader, ag_draft *draft) {
  ag_named_arguments entry = {0};
  parse_inputs(reader, draft, &entry);
  ag_parse_custom_attrs(reader, draft, properties);
  if (!ag_scan_peek(&reader->in)) // the cause is then not that `n` is missing
    ag_scan_missing(&reader->in, "expected '{' to begin a region");
  uint64_t replicas = replica_count(reader, draft);
  ag_region *body = ag_parse_region_with(reader, entry);
  ag_add_body(reader, draft, body, AG_STR("tf_device.return"), NULL);
  repeat_types(reader, draft, replicas);
}
