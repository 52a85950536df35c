// Where an op stands, for a diagnostic about it.
#include "ir/op/op.h"

#include <attrgen/symbol.h>

ag_place ag_locator_op_place(ag_locator *locator, const ag_op *op, ag_str attribute) {
  if (!AG_READS_FILES || !op)
    return (ag_place){0};
  ag_position position = ag_op_position(op);
  if (attribute.size)
    position = ag_locator_find_attr(locator, position, attribute);
  return ag_locator_place(locator, position);
}

static ag_str function_of(const ag_op *node) {
  for (const ag_op *op = ag_op_parent(node); op; op = ag_op_parent(op))
    if (ag_symbol_name(op).size > 0)
      return ag_symbol_name(op);
  return (ag_str){0};
}

ag_diagnostic ag_locator_describe(ag_locator *locator, const ag_op *op, ag_str attribute) {
  ag_diagnostic diagnostic = {
      .op = op, .attribute = attribute, .node = ag_op_node_name(op), .user = ag_op_user(op)};
  diagnostic.place = ag_locator_op_place(locator, op, attribute);
  if (diagnostic.node.size > 0)
    diagnostic.function = function_of(op);
  return diagnostic;
}
