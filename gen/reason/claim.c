// The checks of runtime/verify/declaration/, and those of rules, as predicates.
#include "reason/reasoner.h"

#include "predicate/cel/value/operation.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

static const struct {
  const pred_primitive *count, *member;
  const char *sizes, *old_sizes;
} lists[MODEL_PART_COUNT] = {
    [MODEL_PART_OPERAND] = {PRIMITIVE(ag_builtin_operand_count), PRIMITIVE(ag_builtin_operand),
                            "operandSegmentSizes", "operand_segment_sizes"},
    [MODEL_PART_RESULT] = {PRIMITIVE(ag_builtin_result_count), PRIMITIVE(ag_builtin_result),
                           "resultSegmentSizes", "result_segment_sizes"},
    [MODEL_PART_REGION] = {PRIMITIVE(ag_builtin_region_count),
                           .member = PRIMITIVE(ag_builtin_region)},
    [MODEL_PART_SUCCESSOR] = {PRIMITIVE(ag_builtin_successor_count),
                              .member = PRIMITIVE(ag_builtin_successor)},
};

#define COMPARE(self, left, comparison, right)                                                     \
  pred_compare((self)->pool, PRED_##comparison, left, right)

const pred *reasoner_attribute(reasoner *self, ag_str name) {
  return CALL(self, ag_run_attr, self->op, pred_key(self->pool, name));
}

// ---- Groups

static const model_groups *groups_of(const model_op *op, model_part part) {
  return part == MODEL_PART_OPERAND  ? &op->operands
         : part == MODEL_PART_RESULT ? &op->results
         : part == MODEL_PART_REGION ? &op->regions
                                     : &op->successors;
}

static const pred *count_of(reasoner *self, model_part part) {
  return PRED_CALL_OF(self->pool, lists[part].count, self->op);
}

static const pred *plus(reasoner *self, const pred *a, const pred *b) {
  if (a == INT(self, 0) || b == INT(self, 0))
    return a == INT(self, 0) ? b : a;
  return primitive_call(self->pool, PRIMITIVE(ag_int_add), (const pred *const[]){a, b}, 2);
}

static const pred *sizes_of(reasoner *self, model_part part) {
  const pred *sizes = reasoner_attribute(self, ag_str_of(lists[part].sizes));
  return pred_select(self->pool, pred_present(self->pool, sizes), sizes,
                     reasoner_attribute(self, ag_str_of(lists[part].old_sizes)));
}

static const pred *is_i32_array(reasoner *self, const pred *attr) {
  const pred *type = CALL(self, ag_builtin_type_of, attr);
  const pred *const tests[] = {
      pred_is(self->pool, attr, PRED_KINDS(AG_ATTR_DENSE_ARRAY)),
      CALL(self, ag_builtin_has_sign, type, pred_name(self->pool, "AG_SIGNLESS")),
      COMPARE(self, CALL(self, ag_builtin_width, type), EQUAL, INT(self, 32))};
  return pred_junction(self->pool, PRED_AND, tests, AG_COUNT(tests));
}

static const pred *has_sizes(reasoner *self, const model_op *op, model_part part) {
  const pred *sizes = sizes_of(self, part);
  return pred_and(self->pool, is_i32_array(self, sizes),
                  COMPARE(self, CALL(self, ag_builtin_count, sizes), EQUAL,
                          INT(self, groups_of(op, part)->count)));
}

const pred *reasoner_group_size(reasoner *self, const model_op *op, model_part part, size_t group) {
  const model_groups *all = groups_of(op, part);
  if (all->sizing == MODEL_SIZING_SEGMENTS)
    return pred_select(
        self->pool, has_sizes(self, op, part),
        CALL(self, ag_builtin_integer_element, sizes_of(self, part), INT(self, group)),
        INT(self, 0));
  if (group >= all->count || all->groups[group].arity == MODEL_SINGLE)
    return INT(self, group < all->count);
  const pred *spare = plus(self, count_of(self, part), INT(self, -(int64_t)all->single_count));
  size_t sharers = all->count - all->single_count;
  return sharers == 1 ? spare : CALL(self, ag_int_divide, spare, INT(self, sharers));
}

const pred *reasoner_group_start(reasoner *self, const model_op *op, model_part part,
                                 size_t group) {
  const pred *varying = INT(self, 0);
  int64_t fixed = 0;
  for (size_t i = 0; i < group; i++) {
    const pred *size = reasoner_group_size(self, op, part, i);
    if (size->kind == PRED_INT)
      fixed += size->number;
    else
      varying = plus(self, varying, size);
  }
  return plus(self, varying, INT(self, fixed));
}

static const pred *are_sizes_of(reasoner *self, const pred *sizes, const pred *total,
                                const pred *wanted) {
  const pred *index = pred_variable(self->pool, PRED_SORT_INT);
  const pred *size = CALL(self, ag_builtin_integer_element, sizes, index);
  return pred_and(self->pool,
                  pred_all(self->pool, CALL(self, ag_builtin_count, sizes), index,
                           COMPARE(self, size, GREATER_OR_EQUAL, INT(self, 0))),
                  COMPARE(self, total, EQUAL, wanted));
}

// Sizes that do not suit the op are an error among its properties, and else count as none.
static const pred *count_fits(reasoner *self, const model_op *op, model_part part) {
  pred_pool *pool = self->pool;
  const model_groups *all = groups_of(op, part);
  const pred *count = count_of(self, part);
  const pred *fits =
      pred_compare(pool, all->single_count == all->count ? PRED_EQUAL : PRED_GREATER_OR_EQUAL,
                   count, INT(self, all->single_count));
  if (all->sizing != MODEL_SIZING_SEGMENTS)
    return fits;
  const pred *sizes = sizes_of(self, part);
  const pred *add_up =
      are_sizes_of(self, sizes, reasoner_group_start(self, op, part, all->count), count);
  const pred *are_dropped = pred_and(pool, pred_not(pool, solve_is_property(pool, sizes)),
                                     COMPARE(self, count, EQUAL, INT(self, 0)));
  return pred_and(pool, fits, pred_select(pool, has_sizes(self, op, part), add_up, are_dropped));
}

static const pred *size_fits(reasoner *self, const model_group *group, const pred *size) {
  pred_pool *pool = self->pool;
  if (group->arity != MODEL_NESTED)
    return group->arity == MODEL_OPTIONAL ? COMPARE(self, size, LESS_OR_EQUAL, INT(self, 1))
                                          : pred_bool(pool, true);
  const pred *sizes = reasoner_attribute(self, group->segment_attribute);
  const pred *list =
      PRED_CALL_OF(pool, CEL_PRIMITIVE(datum_attr), sizes, pred_string(pool, AG_STR("")));
  const pred *total = PRED_CALL_OF(pool, CEL_PRIMITIVE(datum_as_int),
                                   PRED_CALL_OF(pool, &CEL_OPERATION(sum)->primitive, list));
  return pred_implies(self->pool, is_i32_array(self, sizes),
                      are_sizes_of(self, sizes, total, size));
}

static const pred *members_fit(reasoner *self, const model_op *op, model_part part, size_t group) {
  const pred *size = reasoner_group_size(self, op, part, group);
  const pred *index =
      size == INT(self, 1) ? INT(self, 0) : pred_variable(self->pool, PRED_SORT_INT);
  const pred *member = PRED_CALL_OF(self->pool, lists[part].member, self->op,
                                    plus(self, reasoner_group_start(self, op, part, group), index));
  if (member->sort == PRED_SORT_VALUE)
    member = CALL(self, ag_value_type, member);
  const pred *fits =
      reasoner_satisfies(self, groups_of(op, part)->groups[group].constraint, member, op);
  return index->kind == PRED_INT || pred_is_true(fits) ? fits
                                                       : pred_all(self->pool, size, index, fits);
}

// ---- Declarations

static void add(reasoner *self, claim_list *claims, claim made) {
  if (!pred_is_true(made.holds))
    LIST_PUSH(self->arena, claims, made);
}

static void add_attribute(reasoner *self, claim_list *claims, const model_op *op,
                          const model_attribute *declared, model_part part) {
  const pred *value = reasoner_attribute(self, declared->name);
  const pred *is_there = part == MODEL_PART_PROPERTY ? solve_is_property(self->pool, value)
                                                     : pred_present(self->pool, value);
  claim made = {CLAIM_PRESENCE, part, declared->name, declared->span, .holds = is_there};
  if (declared->is_required || declared->rejects_absence)
    add(self, claims, made);
  made.kind = CLAIM_VALUE;
  made.constraint = declared->constraint;
  const pred *fits = reasoner_satisfies(self, declared->constraint, value, op);
  made.holds = pred_is_true(fits) ? fits : pred_implies(self->pool, is_there, fits);
  add(self, claims, made);
}

static void add_groups(reasoner *self, claim_list *claims, const model_op *op, model_part part) {
  const model_groups *all = groups_of(op, part);
  for (size_t i = 0; i < all->count; i++) {
    const model_group *group = &all->groups[i];
    const pred *size = reasoner_group_size(self, op, part, i);
    add(self, claims,
        (claim){CLAIM_SIZE, part, group->name, group->span, .holds = size_fits(self, group, size)});
    add(self, claims,
        (claim){CLAIM_VALUE, part, group->name, group->span, group->constraint,
                .holds = members_fit(self, op, part, i)});
  }
}

claim_list reasoner_claims(reasoner *self, const model_op *op) {
  claim_list *claims = &self->claims[op->index];
  if (claims->count)
    return *claims;
  for (model_part part = MODEL_PART_OPERAND; part <= MODEL_PART_SUCCESSOR; part++)
    add(self, claims,
        (claim){CLAIM_COUNT, part, .span = op->span, .holds = count_fits(self, op, part)});
  for (size_t i = 0; i < op->attribute_count; i++)
    add_attribute(self, claims, op, &op->attributes[i], MODEL_PART_ATTRIBUTE);
  for (size_t i = 0; i < op->property_count; i++)
    add_attribute(self, claims, op, &op->properties[i], MODEL_PART_PROPERTY);
  for (model_part part = MODEL_PART_OPERAND; part <= MODEL_PART_SUCCESSOR; part++)
    add_groups(self, claims, op, part);
  for (size_t i = 0; i < op->condition_count; i++) {
    const model_constraint *condition = op->conditions[i];
    if (condition->test)
      add(self, claims,
          (claim){CLAIM_WHOLE, MODEL_PART_CONDITION, condition->summary, condition->span, condition,
                  .holds = reasoner_import(self, condition->test, op)});
  }
  for (size_t i = 0; i < op->trait_count; i++)
    add(self, claims,
        (claim){CLAIM_WHOLE, MODEL_PART_TRAIT, op->traits[i].name, op->span,
                op->traits[i].condition, .holds = reasoner_trait(self, op, &op->traits[i])});
  if (op->verifier)
    add(self, claims,
        (claim){CLAIM_WHOLE, MODEL_PART_VERIFIER, ag_str_of(op->verifier), op->span,
                .holds = pred_user(self->pool, ag_str_of(op->verifier), self->op)});
  return *claims;
}

// ---- Rules

claim reasoner_rule_claim(reasoner *self, const model_rule *rule, ag_str pattern) {
  const pred *holds = rule->holds
                          ? reasoner_import(self, rule->holds, reasoner_find_op(self, pattern))
                          : pred_bool(self->pool, true);
  return (claim){CLAIM_WHOLE, MODEL_PART_RULE, rule->name, rule->span, .rule = rule, holds};
}

const pred *reasoner_is_named(reasoner *self, ag_str pattern) {
  const pred *name = CALL(self, ag_op_name, self->op);
  if (ag_str_equal(pattern, AG_STR("*")))
    return pred_bool(self->pool, true);
  return ag_str_contains(pattern, AG_STR("*"))
             ? PRED_CALL_OF(self->pool, &vocabulary_glob, name, pred_string(self->pool, pattern))
             : reasoner_is_among(self, name, &pattern, 1);
}

// A '*' of `pattern` can match only a '*' of the rule's.
bool reasoner_rule_covers(const model_rule *rule, ag_str pattern) {
  for (size_t i = 0; i < rule->on.count; i++)
    if (ag_str_glob(pattern, rule->on.items[i]))
      return true;
  return false;
}

// That the rule is on an op of this name. Of a pattern, only the rule's own patterns are asked,
// since a search could not go through their names one by one.
static const pred *is_under(reasoner *self, const model_rule *rule, ag_str name) {
  const pred *any = pred_bool(self->pool, reasoner_rule_covers(rule, name));
  for (size_t i = 0; ag_str_contains(name, AG_STR("*")) && i < rule->on.count; i++)
    if (ag_str_contains(rule->on.items[i], AG_STR("*")))
      any = pred_or(self->pool, any, reasoner_is_named(self, rule->on.items[i]));
  return any;
}

const pred *reasoner_validity(reasoner *self, ag_str name) {
  const pred *known = ag_map_get(&self->validities, name);
  if (known)
    return known;
  const model_op *op = reasoner_find_op(self, name);
  claim_list claims = op ? reasoner_claims(self, op) : (claim_list){0};
  pred_list all = {0};
  for (size_t i = 0; i < claims.count; i++)
    LIST_PUSH(self->arena, &all, claims.items[i].holds);
  for (size_t i = 0; i < self->all->rules.count; i++) {
    const model_rule *rule = &self->all->rules.items[i];
    const pred *applies = rule->warns ? pred_bool(self->pool, false) : is_under(self, rule, name);
    if (!pred_is_false(applies))
      LIST_PUSH(self->arena, &all,
                pred_implies(self->pool, applies, reasoner_rule_claim(self, rule, name).holds));
  }
  known = pred_junction(self->pool, PRED_AND, all.items, all.count);
  *ag_map_at(&self->validities, ag_arena_copy(self->arena, name)) = (void *)known;
  return known;
}

// ---- Looks

static const pred *wish(reasoner *self, const pred *wishes, const pred *when, const pred *wanted) {
  return pred_and(self->pool, wishes,
                  solve_prefer(self->pool, pred_implies(self->pool, when, wanted)));
}

static const pred *type_at(reasoner *self, model_part part, const pred *index) {
  return CALL(self, ag_value_type, PRED_CALL_OF(self->pool, lists[part].member, self->op, index));
}

static bool has_trait(const model_op *op, const char *name) {
  for (size_t i = 0; i < op->trait_count; i++)
    if (ag_str_equal(op->traits[i].name, ag_str_of(name)))
      return true;
  return false;
}

// A witness puts an op at the end of its parent's block only if the last op there has its name.
static const pred *ends_its_parent(reasoner *self, const model_op *op) {
  const pred *body =
      CALL(self, ag_builtin_region, CALL(self, ag_op_parent, self->op), INT(self, 0));
  const pred *last = CALL(self, ag_block_last_op, CALL(self, ag_region_first_block, body));
  return reasoner_is_among(self, CALL(self, ag_op_name, last), &op->name, 1);
}

static const pred *looks_if(reasoner *self, const model_op *op, const pred *when) {
  const pred *wishes = pred_bool(self->pool, true);
  for (model_part part = MODEL_PART_OPERAND; part <= MODEL_PART_RESULT; part++) {
    const model_groups *all = groups_of(op, part);
    if (all->sizing != MODEL_SIZING_SEGMENTS)
      continue;
    const pred *sizes = reasoner_attribute(self, ag_str_of(lists[part].sizes));
    wishes = wish(self, wishes, when, solve_is_property(self->pool, sizes));
    for (size_t i = 0; i < all->count; i++)
      if (all->groups[i].arity == MODEL_SINGLE)
        wishes = wish(self, wishes, when,
                      COMPARE(self, reasoner_group_size(self, op, part, i), EQUAL, INT(self, 1)));
  }
  for (size_t i = 0; i < op->trait_count; i++) {
    const pred *sample =
        reasoner_trait_sample(self, reasoner_trait(self, op, &op->traits[i]), true);
    wishes = sample ? wish(self, wishes, when, sample) : wishes;
  }
  if (has_trait(op, "IsTerminator") && has_trait(op, "HasParent"))
    wishes = wish(self, wishes, when, ends_its_parent(self, op));
  return wishes;
}

const pred *reasoner_good_looks(reasoner *self, const model_op *op) {
  return looks_if(self, op, pred_bool(self->pool, true));
}

const pred *reasoner_odd_looks(reasoner *self, unsigned variant) {
  pred_pool *pool = self->pool;
  const pred *first = type_at(self, MODEL_PART_OPERAND, INT(self, 0));
  const pred *other = variant % 2 ? type_at(self, MODEL_PART_RESULT, INT(self, 0))
                                  : type_at(self, MODEL_PART_OPERAND, INT(self, 1));
  const pred *zero = INT(self, 0);
  const pred *const wanted[] = {
      pred_and(pool, pred_present(pool, first), pred_present(pool, other)),
      pred_not(pool, CALL(self, ag_builtin_same_type, first, other)),
      variant % 4 < 2
          ? COMPARE(self, CALL(self, ag_builtin_rank, first), NOT_EQUAL,
                    CALL(self, ag_builtin_rank, other))
          : pred_and(
                pool,
                COMPARE(self, CALL(self, ag_builtin_dimension, first, zero), EQUAL, INT(self, 2)),
                COMPARE(self, CALL(self, ag_builtin_dimension, other, zero), EQUAL, INT(self, 3)))};
  const pred *wishes = pred_bool(pool, true);
  for (size_t i = 0; i < AG_COUNT(wanted); i++)
    wishes = pred_and(pool, wishes, solve_prefer(pool, wanted[i]));
  return wishes;
}

static const pred *validity_and_looks(void *user, ag_str name) {
  reasoner *self = user;
  const model_op *op = reasoner_find_op(self, name);
  const pred *validity = reasoner_validity(self, name);
  if (!op)
    return validity;
  const pred *is_named = reasoner_is_named(self, name);
  return pred_and(self->pool, validity, looks_if(self, op, is_named));
}

solve_world reasoner_world(reasoner *self) {
  return (solve_world){validity_and_looks, reasoner_form, reasoner_spell, .user = self};
}
