// What can be asked of a finished model.
#include "model/model.h"

#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"

pred_sort model_subject_sort(model_subject subject) {
  static const pred_sort sorts[] = {
      [MODEL_ON_ATTR] = PRED_SORT_ATTR,       [MODEL_ON_TYPE] = PRED_SORT_TYPE,
      [MODEL_ON_PROPERTY] = PRED_SORT_ATTR,   [MODEL_ON_REGION] = PRED_SORT_REGION,
      [MODEL_ON_SUCCESSOR] = PRED_SORT_BLOCK, [MODEL_ON_OP] = PRED_SORT_OP,
  };
  return sorts[subject];
}

bool model_names_have(model_names names, ag_str name) {
  for (size_t i = 0; i < names.count; i++)
    if (ag_str_equal(names.items[i], name))
      return true;
  return false;
}

const model_dialect *model_find_dialect(const model *all, ag_str name) {
  for (size_t i = 0; i < all->dialect_count; i++)
    if (ag_str_equal(all->dialects[i]->name, name))
      return all->dialects[i];
  return NULL;
}

const model_attribute *model_find_attribute(const model_op *op, ag_str name) {
  for (size_t i = 0; i < op->attribute_count; i++)
    if (ag_str_equal(op->attributes[i].name, name))
      return &op->attributes[i];
  return NULL;
}

const char *model_part_name(model_part part) {
  static const char *const names[MODEL_PART_COUNT] = {
      [MODEL_PART_ATTRIBUTE] = "attribute", [MODEL_PART_PROPERTY] = "property",
      [MODEL_PART_OPERAND] = "operand",     [MODEL_PART_RESULT] = "result",
      [MODEL_PART_REGION] = "region",       [MODEL_PART_SUCCESSOR] = "successor",
      [MODEL_PART_CONDITION] = "condition", [MODEL_PART_RULE] = "rule",
      [MODEL_PART_PARAMETER] = "parameter", [MODEL_PART_CONSTRAINT] = "constraint",
      [MODEL_PART_TRAIT] = "trait",         [MODEL_PART_INTERFACE] = "interface",
      [MODEL_PART_VERIFIER] = "verifier",
  };
  return names[part];
}

const char *model_describe(ag_arena *arena, model_part part, ag_str owner, ag_str name) {
  const char *noun = model_part_name(part);
  if (part == MODEL_PART_RULE || part == MODEL_PART_CONSTRAINT)
    return memory_format(arena, "%s '%.*s'", noun, AG_STR_ARGS(owner)).data;
  if (name.size == 0)
    return memory_format(arena, "an unnamed %s of '%.*s'", noun, AG_STR_ARGS(owner)).data;
  return memory_format(arena, "%s '%.*s' of '%.*s'", noun, AG_STR_ARGS(name), AG_STR_ARGS(owner))
      .data;
}

// `node` for IR whose values are well formed: only a def that can give up hides its parameters.
static const pred *without_hiding(const model *all, const pred *node, ag_map *done) {
  const pred_def *def = pred_hiding_def(&all->declared_defs, node);
  if (def && !def->can_give_up &&
      !all->defs[def->index].parameters[node->operands[2]->number].has_opaque_default)
    return pred_bool(all->pool, false);
  const pred *result = node->count ? ag_map_get(done, pred_map_key(node)) : node;
  if (result)
    return result;
  const pred **operands = NEW_ARRAY(pred_pool_arena(all->pool), const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = without_hiding(all, node->operands[i], done);
  result = pred_with_operands(all->pool, node, operands);
  *ag_map_at(done, pred_map_key(node)) = (void *)result;
  return result;
}

bool model_is_lenient(const model *all, const model_doubt *doubt) {
  ag_map done = {.allocator = &memory_or_exit};
  const pred *written = without_hiding(all, doubt->written, &done);
  ag_map_free(&done);
  return pred_simplify(all->pool, pred_possibly(all->pool, written)) !=
         pred_simplify(all->pool, pred_certainly(all->pool, written));
}

const pred *model_noted_test(const model *all, const model_constraint *constraint) {
  if (constraint->subject == MODEL_ON_REGION || constraint->subject == MODEL_ON_SUCCESSOR)
    return constraint->test;
  const pred *noted =
      pred_with_notes(all->pool, NULL, pred_possibly(all->pool, constraint->written)).test;
  // A test of a value is given no op if its verdict does not depend on one.
  bool needs_more = constraint->subject != MODEL_ON_OP && pred_sees_op(all->pool, noted) &&
                    !pred_sees_op(all->pool, constraint->test);
  return needs_more ? constraint->test : noted;
}
