// The vocabulary's relations. Each is translated as the condition that an op has such a relative,
// so that the translator's limits and memory cover relations too.
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

const pred *vocabulary_relation(const pred_invocation *call, const td_value *value) {
  const td_record *record = td_record_of(value);
  if (td_field_record(record, "predicate"))
    return vocabulary_relation_in(
        pred_translate_on(call, record, pred_subject(call->pool, PRED_SORT_OP)));
  vocabulary_refuse(call, value, VOCABULARY_BARE_RELATION);
  return NULL;
}

bool vocabulary_is_single(const td_record *relation) {
  ag_str text = td_field_string(td_field_record(relation, "predicate"), "predExpr");
  ag_splitter parts = ag_str_split(text, AG_STR("("), AG_DROP_EMPTY);
  const vocabulary_function *called =
      ag_splitter_next(&parts, &text) ? vocabulary_find(text) : NULL;
  return called && called->relation && called->relation->is_single;
}

// An operand is NULL after a mistake.
static const pred *has_relative(const pred_invocation *call, const pred *const *operands,
                                size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!operands[i])
      return vocabulary_stand_in(call->pool);
  const pred *relation =
      pred_relation(call->pool, vocabulary_find(call->name)->relation, operands, count);
  return pred_some(call->pool, call->arguments[0].value, relation, pred_bool(call->pool, true));
}

static const pred *lower_plain(const pred_invocation *call) { return has_relative(call, NULL, 0); }

static const pred *lower_peer(const pred_invocation *call) {
  const pred *keys[2] = {vocabulary_key(call, call->arguments[1].bound)};
  keys[1] = keys[0] ? vocabulary_key(call, call->arguments[2].bound) : NULL;
  return has_relative(call, keys, 2);
}

static const pred *lower_filtered(const pred_invocation *call) {
  const pred *operands[2] = {vocabulary_relation(call, call->arguments[1].bound)};
  operands[1] = pred_translate_on(call, td_record_of(call->arguments[2].bound),
                                  pred_subject(call->pool, PRED_SORT_OP));
  return has_relative(call, operands, 2);
}

static const pred_relation_kind up_to = {"up_to", false};
static const pred_relation_kind reachable = {"reachable", false};

// Where such a relation stops differs from op to op, so no run could share the search between them.
static bool is_reachable_cut_short(const pred *relation) {
  const pred *base = relation;
  while (base->relation == &up_to)
    base = base->operands[0];
  return base != relation && base->relation == &reachable;
}

static const pred *lower_reachable(const pred_invocation *call) {
  const td_value *list = call->arguments[1].bound;
  size_t count = td_count(list);
  if (count == 0)
    return vocabulary_refuse(call, list, "Reachable needs at least one relation to step along");
  const pred **steps = NEW_ARRAY(pred_pool_arena(call->pool), const pred *, count);
  for (size_t i = 0; i < count; i++) {
    steps[i] = vocabulary_relation(call, td_at(list, i));
    if (steps[i] && is_reachable_cut_short(steps[i]))
      return vocabulary_refuse(call, td_at(list, i),
                               "a step of Reachable cannot be UpTo of another Reachable, which "
                               "could not be checked in linear time");
  }
  return has_relative(call, steps, count);
}

const vocabulary_function vocabulary_relation_functions[] = {
    {"hasItself", "o", lower_plain, &pred_relation_itself},
    {"hasParent", "o", lower_plain, &(const pred_relation_kind){"parent", true}},
    {"hasAncestor", "o", lower_plain, &(const pred_relation_kind){"ancestor", false}},
    {"hasDescendant", "o", lower_plain, &(const pred_relation_kind){"descendant", false}},
    {"hasProducer", "o", lower_plain, &(const pred_relation_kind){"producer", false}},
    {"hasUser", "o", lower_plain, &(const pred_relation_kind){"user", false}},
    {"hasCallee", "o", lower_plain, &(const pred_relation_kind){"callee", false}},
    {"hasPeer", "oss", lower_peer, &(const pred_relation_kind){"peer", false}},
    {"hasFirst", "orr", lower_filtered, &pred_relation_first},
    {"hasUpTo", "orr", lower_filtered, &up_to},
    {"hasReachable", "oR", lower_reachable, &reachable},
    {0},
};
