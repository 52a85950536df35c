// The custom forms of TensorFlow's tf_executor dialect: graphs, islands and dataflow control. They
// leave out the types that follow from the rest, above all those of control edges.
#include "text/read/op/custom/custom.h"
#include "text/read/op/operation.h"
#include "text/read/value/type.h"

enum { DEFAULT_PARALLEL_ITERATIONS = 10 };

static const ag_type *control_type(ag_reader *reader) {
  if (!reader->control)
    reader->control =
        ag_type_new_dialect(reader->context, AG_STR("tf_executor"), AG_STR("control"));
  return reader->control;
}

static const ag_type *token_type(ag_reader *reader) {
  return ag_type_new_dialect(reader->context, AG_STR("tf_executor"), AG_STR("token"));
}

static const ag_type *scalar_tensor(ag_reader *reader, uint32_t width) {
  const ag_type *element = ag_type_new_integer(reader->context, width, AG_SIGNLESS);
  return ag_type_new_tensor(reader->context, (ag_shape){0}, element, NULL);
}

static void push_type(ag_reader *reader, const ag_type *type) { AG_STACK(reader, types, type); }

// The types pushed so far are those of the first operands. All further operands are control edges.
static void type_operands(ag_reader *reader, const ag_draft *draft) {
  size_t given = reader->stacks.types.count - draft->types;
  for (; given < ag_draft_operand_count(reader, draft); given++)
    push_type(reader, control_type(reader));
  ag_draft_type_operands(reader, draft, draft->at);
}

// Reads `: T` and returns T. If T is a function type it says everything, and the result is NULL.
static const ag_type *parse_data_type(ag_reader *reader, const ag_draft *draft) {
  ag_scan_expect(&reader->in, ':', "expected ':'");
  const ag_type *type = ag_parse_type(reader);
  if (!ag_type_has_kind(type, AG_TYPE_FUNCTION))
    return type;
  if (!ag_reader_imply(reader, draft->at, ag_type_result_count(type)))
    return NULL;
  for (size_t i = 0; i < ag_type_input_count(type); i++)
    push_type(reader, ag_type_input(type, i));
  type_operands(reader, draft);
  for (size_t i = 0; i < ag_type_result_count(type); i++)
    push_type(reader, ag_type_result(type, i));
  return NULL;
}

// tf_executor.graph { ... tf_executor.fetch %a : T } {...}
void ag_form_graph(ag_reader *reader, ag_draft *draft) {
  ag_add_body(reader, draft, ag_parse_region(reader), AG_STR("tf_executor.fetch"),
              control_type(reader));
  ag_parse_custom_attrs(reader, draft, NULL);
}

// The island, its one op and the yield all have the location that is written once.
static void parse_wrapped(ag_reader *reader, ag_draft *island) {
  if (!ag_enter_region(reader))
    return;
  ag_scope outer = ag_scope_open(reader);
  ag_draft draft = ag_parse_generic(reader);
  ag_op *wrapped = ag_draft_finish(reader, &draft);
  ag_scope_close(reader, outer);
  ag_leave_region(reader);
  island->location = draft.location;
  ag_region *body = ag_region_new(reader->context);
  ag_block *block = ag_region_add_block(body);
  ag_block_append(block, wrapped);
  ag_add_terminator(reader, island, AG_STR("tf_executor.yield"), block, wrapped);
  AG_STACK(reader, regions, body);
  for (size_t i = 0; i < ag_op_result_count(wrapped); i++)
    push_type(reader, ag_value_type(ag_op_result(wrapped, i)));
}

// tf_executor.island(%control) wraps "op"(...) : ...
// tf_executor.island(%control) { ... tf_executor.yield %a : T } {...}
void ag_form_island(ag_reader *reader, ag_draft *draft) {
  if (ag_scan_peek(&reader->in) == '(')
    ag_parse_operand_list(reader);
  type_operands(reader, draft);
  if (ag_scan_accept_word(&reader->in, "wraps"))
    parse_wrapped(reader, draft);
  else
    ag_add_body(reader, draft, ag_parse_region(reader), AG_STR("tf_executor.yield"), NULL);
  push_type(reader, control_type(reader));
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.yield %a, %b : T, U, with {...} before or after. Also fetch and tf_device.return.
void ag_form_yield(ag_reader *reader, ag_draft *draft) {
  ag_form_return(reader, draft);
  if (reader->stacks.entries.count == draft->entries)
    ag_parse_custom_attrs(reader, draft, NULL);
}

// `: T {...}` for (T, controls...) -> (T, control).
static void parse_forwarded(ag_reader *reader, const ag_draft *draft) {
  const ag_type *data = parse_data_type(reader, draft);
  if (data) {
    push_type(reader, data);
    type_operands(reader, draft);
    push_type(reader, data);
    push_type(reader, control_type(reader));
  }
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.Exit %a, %control : T {...}. Also LoopCond.
void ag_form_forward(ag_reader *reader, ag_draft *draft) {
  ag_parse_operands(reader);
  parse_forwarded(reader, draft);
}

// tf_executor.Enter %a, %control frame "name" parallel_iterations 3 constant : T {...}
void ag_form_enter(ag_reader *reader, ag_draft *draft) {
  ag_scanner *in = &reader->in;
  ag_context *context = reader->context;
  ag_parse_operands(reader);
  if (!ag_scan_accept_word(in, "frame") || ag_scan_peek(in) != '"') {
    ag_scan_missing(in, "expected 'frame' and its name in quotes");
    return;
  }
  ag_draft_add_property(reader, AG_STR("frame_name"),
                        ag_attr_new_string(context, ag_scan_string(in)));
  uint64_t iterations = DEFAULT_PARALLEL_ITERATIONS;
  if (ag_scan_accept_word(in, "parallel_iterations"))
    iterations = ag_scan_unsigned(in, INT64_MAX, "expected the number of parallel iterations");
  ag_draft_add_property(reader, AG_STR("parallel_iterations"),
                        ag_attr_new_i64(context, (int64_t)iterations));
  ag_draft_add_property(reader, AG_STR("is_constant"),
                        ag_attr_new_bool(context, ag_scan_accept_word(in, "constant")));
  parse_forwarded(reader, draft);
}

// `: T {...}` for (T, tensor<iN>, controls...) -> (T..., control).
static void parse_switched(ag_reader *reader, const ag_draft *draft, uint32_t width,
                           size_t outputs) {
  const ag_type *data = parse_data_type(reader, draft);
  if (data) {
    push_type(reader, data);
    push_type(reader, scalar_tensor(reader, width));
    type_operands(reader, draft);
    for (size_t i = 0; i < outputs; i++)
      push_type(reader, data);
    push_type(reader, control_type(reader));
  }
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.Switch %a, %predicate, %control : T {...}
void ag_form_switch(ag_reader *reader, ag_draft *draft) {
  ag_parse_operands(reader);
  parse_switched(reader, draft, 1, 2);
}

// tf_executor._SwitchN %a, %index of 3 (%control) : T {...}
void ag_form_switch_n(ag_reader *reader, ag_draft *draft) {
  ag_scanner *in = &reader->in;
  ag_parse_operands(reader);
  if (!ag_scan_accept_word(in, "of"))
    ag_scan_missing(in, "expected 'of'");
  const char *at = ag_scan_here(in);
  uint64_t outputs = ag_scan_unsigned(in, INT64_MAX, "expected the number of outputs");
  if (!ag_reader_imply(reader, at, outputs))
    return;
  ag_draft_add_property(reader, AG_STR("num_outs"),
                        ag_attr_new_i64(reader->context, (int64_t)outputs));
  if (ag_scan_peek(in) == '(')
    ag_parse_operand_list(reader);
  parse_switched(reader, draft, 32, (size_t)outputs);
}

// tf_executor.Merge %a, %b, %control : T {...}
void ag_form_merge(ag_reader *reader, ag_draft *draft) {
  ag_parse_operands(reader);
  const ag_type *data = parse_data_type(reader, draft);
  if (data) {
    push_type(reader, data);
    if (ag_draft_operand_count(reader, draft) > 1)
      push_type(reader, data);
    type_operands(reader, draft);
    push_type(reader, data);
    push_type(reader, scalar_tensor(reader, 32));
    push_type(reader, control_type(reader));
  }
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.ControlTrigger %control, %control {...}
void ag_form_trigger(ag_reader *reader, ag_draft *draft) {
  // No type ends the list, so only a line break tells it from the results of the next op.
  const char *name_end = reader->in.at;
  const char *next = ag_scan_here(&reader->in);
  if (!memchr(name_end, '\n', (size_t)(next - name_end)))
    ag_parse_operands(reader);
  type_operands(reader, draft);
  push_type(reader, control_type(reader));
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.NextIteration.Source : T {...}
void ag_form_source(ag_reader *reader, ag_draft *draft) {
  ag_scan_expect(&reader->in, ':', "expected ':'");
  push_type(reader, ag_parse_type(reader));
  push_type(reader, token_type(reader));
  push_type(reader, control_type(reader));
  ag_parse_custom_attrs(reader, draft, NULL);
}

// tf_executor.NextIteration.Sink[%token] %a, %control : T {...}
void ag_form_sink(ag_reader *reader, ag_draft *draft) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '[', "expected '['");
  ag_parse_operand(reader);
  ag_scan_expect(in, ']', "expected ']'");
  ag_parse_operands(reader);
  ag_scan_expect(in, ':', "expected ':'");
  push_type(reader, token_type(reader));
  push_type(reader, ag_parse_type(reader));
  type_operands(reader, draft);
  ag_parse_custom_attrs(reader, draft, NULL);
}
