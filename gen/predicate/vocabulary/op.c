// The vocabulary's conditions on an op, which is the first argument of each.
#include "predicate/cel/check.h"
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

const pred_primitive vocabulary_glob = {"ag_str_glob", PRED_SORT_BOOL, false};

static const pred *self(const pred_invocation *call) { return call->arguments[0].value; }

static const pred *bound_holds_for(const pred_invocation *call, size_t index, const pred *value) {
  return pred_translate_on(call, td_record_of(call->arguments[index].bound), value);
}

static const pred *lower_op_is(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  const td_value *patterns = call->arguments[1].bound;
  const pred *name = PRED_CALL_OF(pool, PRIMITIVE(ag_op_name), self(call));
  pred_list names = {0};
  pred_list tests = {0};
  for (size_t i = 0; i < td_count(patterns); i++) {
    const pred *pattern = pred_string(pool, td_string(td_at(patterns, i)));
    if (ag_str_contains(pattern->text, AG_STR("*")))
      LIST_PUSH(pred_pool_arena(pool), &tests, PRED_CALL_OF(pool, &vocabulary_glob, name, pattern));
    else
      LIST_PUSH(pred_pool_arena(pool), &names, pattern);
  }
  const pred *is_named = names.count > 0
                             ? pred_one_of(pool, name, pred_set(pool, names.items, names.count))
                             : pred_bool(pool, false);
  return pred_or(pool, is_named, pred_junction(pool, PRED_OR, tests.items, tests.count));
}

static const pred *lower_has_attribute(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  const pred *key = vocabulary_key(call, call->arguments[1].bound);
  if (!key)
    return vocabulary_stand_in(pool);
  const pred *value = pred_variable(pool, PRED_SORT_ATTR);
  const pred *test = pred_and(pool, pred_present(pool, value),
                              vocabulary_satisfies(call, call->arguments[2].bound, value, NULL));
  const pred *attr = PRED_CALL_OF(pool, PRIMITIVE(ag_run_attr), self(call), key);
  return pred_focus(pool, PRED_ROLE_ATTRIBUTE, key,
                    pred_let(pool, attr, value, pred_focus(pool, PRED_ROLE_VALUE, value, test)));
}

// `test` is about `type`. An operand that is not set yet has no type.
static const pred *some_value(const pred_invocation *call, const pred_primitive *count,
                              const pred_primitive *value_at, const pred *type, const pred *test) {
  pred_pool *pool = call->pool;
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *value = PRED_CALL_OF(pool, value_at, self(call), index);
  const pred *has_type = pred_let(pool, PRED_CALL_OF(pool, PRIMITIVE(ag_value_type), value), type,
                                  pred_and(pool, pred_present(pool, type), test));
  return pred_not(
      pool, pred_all(pool, PRED_CALL_OF(pool, count, self(call)), index, pred_not(pool, has_type)));
}

static const pred *lower_has_value_of_type(const pred_invocation *call) {
  const pred *type = pred_variable(call->pool, PRED_SORT_TYPE);
  const pred *test = bound_holds_for(call, 1, type);
  const pred *in_operands = some_value(call, PRIMITIVE(ag_builtin_operand_count),
                                       PRIMITIVE(ag_builtin_operand), type, test);
  return pred_or(call->pool, in_operands,
                 some_value(call, PRIMITIVE(ag_builtin_result_count), PRIMITIVE(ag_builtin_result),
                            type, test));
}

static const pred *lower_regions_are(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *region = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_region), self(call), index);
  const pred *test = bound_holds_for(call, 1, region);
  return pred_all(pool, PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_region_count), self(call)), index,
                  test);
}

static const pred *negated_if(pred_pool *pool, bool negated, const pred *condition) {
  return negated ? pred_not(pool, condition) : condition;
}

// Each quantifier is a search for one op that `satisfies` the condition or not, and that
// `must_exist` or must not.
static const pred *quantify(const pred_invocation *call, bool satisfies, bool must_exist) {
  pred_pool *pool = call->pool;
  const pred *relation = vocabulary_relation(call, call->arguments[1].bound);
  if (!relation)
    return vocabulary_stand_in(pool);
  const pred *subject = pred_subject(pool, PRED_SORT_OP);
  const pred *sought = negated_if(pool, !satisfies, bound_holds_for(call, 2, subject));
  bool is_itself = relation->relation == &pred_relation_itself && self(call) == subject;
  return negated_if(pool, !must_exist,
                    is_itself ? sought : pred_some(pool, self(call), relation, sought));
}

static const pred *lower_some(const pred_invocation *call) { return quantify(call, true, true); }
static const pred *lower_every(const pred_invocation *call) { return quantify(call, false, false); }
static const pred *lower_none(const pred_invocation *call) { return quantify(call, true, false); }

static const pred *lower_satisfies(const pred_invocation *call) {
  return pred_user(call->pool, td_string(call->arguments[1].bound), self(call));
}

const vocabulary_function vocabulary_op_functions[] = {
    {"opIs", "ol", .lower = lower_op_is},
    {"hasAttribute", "osr", .lower = lower_has_attribute},
    {"hasValueOfType", "or", .lower = lower_has_value_of_type},
    {"regionsAre", "or", .lower = lower_regions_are},
    {"holdsForSome", "orr", .lower = lower_some},
    {"holdsForEvery", "orr", .lower = lower_every},
    {"holdsForNone", "orr", .lower = lower_none},
    {"opSatisfies", "os", .lower = lower_satisfies},
    {"holdsInCel", "*s*s", .lower = cel_lower_check},
    {0},
};
