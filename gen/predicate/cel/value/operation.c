// The objects behind the two lists of operation.h.
#include "predicate/cel/value/operation.h"

#define DEFINE_OPERATION(name, field)                                                              \
  const cel_operation cel_operation_##name = {{"ag_datum_" #name, PRED_SORT_DATUM, false},         \
                                              .field = ag_datum_##name};
CEL_OPERATIONS(DEFINE_OPERATION)

#define DEFINE_PRIMITIVE(name, sort)                                                               \
  const pred_primitive cel_primitive_##name = {"ag_" #name, PRED_SORT_##sort, false};
CEL_PRIMITIVES(DEFINE_PRIMITIVE)

ag_datum cel_fold(const cel_operation *operation, ag_budget *budget, const ag_datum *operands) {
  if (operation->of_1)
    return operation->of_1(operands[0]);
  if (operation->of_2)
    return operation->of_2(operands[0], operands[1]);
  if (operation->of_3)
    return operation->of_3(operands[0], operands[1], operands[2]);
  if (operation->spending_1)
    return operation->spending_1(budget, operands[0]);
  if (operation->spending_2)
    return operation->spending_2(budget, operands[0], operands[1]);
  return operation->spending_3(budget, operands[0], operands[1], operands[2]);
}
