// The custom forms of tf_executor's graphs and islands, whose result types follow from their
// regions.
#include "text/read/op/custom/custom.h"
#include "text/read/op/operation.h"
#include "text/read/value/type.h"

static const ag_type *control_type(ag_reader *reader) {
  if (!reader->control)
    reader->control =
        ag_type_new_dialect(reader->context, AG_STR("tf_executor"), AG_STR("control"));
  return reader->control;
}

static void push_type(ag_reader *reader, const ag_type *type) { AG_STACK(reader, types, type); }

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
  for (size_t i = draft->operands; i < reader->stacks.operands.count; i++)
    reader->stacks.operands.items[i].type = control_type(reader);
  if (ag_scan_accept_word(&reader->in, "wraps"))
    parse_wrapped(reader, draft);
  else
    ag_add_body(reader, draft, ag_parse_region(reader), AG_STR("tf_executor.yield"), NULL);
  push_type(reader, control_type(reader));
  ag_parse_custom_attrs(reader, draft, NULL);
}
