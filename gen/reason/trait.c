// Native traits. Those on an op's structure are stated again as predicates. Any other is known only
// by its name, and so equals the same check in another model.
#include "reason/reasoner.h"

#include "model/op/builtin_traits.h"

#include <attrgen/str.h>
#include <string.h>

static const pred *is_one_of(reasoner *self, const pred *op, const model_trait *trait) {
  return reasoner_is_among(self, CALL(self, ag_op_name, op), trait->op_names, trait->op_name_count);
}

// NULL if the check is not one on each region.
static const pred *on_region(reasoner *self, const model_op *op, const model_trait *trait,
                             const pred *region) {
  pred_pool *pool = self->pool;
  const pred *block = CALL(self, ag_region_first_block, region);
  const pred *blocks = CALL(self, ag_builtin_block_count, region);
  const pred *is_single = pred_compare(pool, PRED_EQUAL, blocks, INT(self, 1));
  const pred *has_ops =
      pred_compare(pool, PRED_GREATER, CALL(self, ag_builtin_op_count, block), INT(self, 0));
  if (strcmp(trait->function, "ag_trait_no_region_arguments") == 0)
    return pred_compare(pool, PRED_EQUAL, CALL(self, ag_builtin_argument_count, block),
                        INT(self, 0));
  if (strcmp(trait->function, "ag_trait_single_block") == 0)
    return pred_and(pool, pred_compare(pool, PRED_LESS_OR_EQUAL, blocks, INT(self, 1)),
                    model_has_flag(op, model_no_terminator)
                        ? pred_bool(pool, true)
                        : pred_implies(self->pool, is_single, has_ops));
  if (strcmp(trait->function, "ag_trait_implicit_terminator") == 0)
    return pred_implies(self->pool, pred_and(pool, is_single, has_ops),
                        is_one_of(self, CALL(self, ag_block_last_op, block), trait));
  return NULL;
}

bool reasoner_needs_symbol_table(const model_op *op) {
  for (size_t i = 0; i < op->trait_count; i++)
    if (op->traits[i].function && strcmp(op->traits[i].function, "ag_trait_symbol_place") == 0)
      return true;
  return false;
}

const pred *reasoner_stands_in(reasoner *self, ag_str parent) {
  return reasoner_is_among(self, CALL(self, ag_op_name, CALL(self, ag_op_parent, self->op)),
                           &parent, 1);
}

const pred *reasoner_trait(reasoner *self, const model_op *op, const model_trait *trait) {
  pred_pool *pool = self->pool;
  if (trait->condition)
    return trait->condition->test ? reasoner_import(self, trait->condition->test, op)
                                  : pred_bool(pool, true);
  if (trait->op_flag == model_isolated)
    return pred_user(pool, ag_str_of(model_isolated), self->op);
  if (!trait->function)
    return pred_bool(pool, true);
  if (strcmp(trait->function, "ag_trait_has_parent") == 0)
    return is_one_of(self, CALL(self, ag_op_parent, self->op), trait);
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *each = on_region(self, op, trait, CALL(self, ag_builtin_region, self->op, index));
  return each ? pred_all(pool, CALL(self, ag_builtin_region_count, self->op), index, each)
              : pred_user(pool, ag_str_of(trait->function), self->op);
}
