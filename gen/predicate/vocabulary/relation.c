// The vocabulary's relations. Each is translated as the condition that an op has such a relative,
// so that the translator's limits and memory cover relations too.
#include "predicate/vocabulary.h"

const pred *vocabulary_relation(const pred_invocation *call, const td_value *value) {
  const td_record *record = td_record_of(value);
  if (td_field_record(record, "predicate"))
    return vocabulary_relation_in(
        pred_translate_on(call, record, pred_subject(call->pool, PRED_SORT_OP)));
  vocabulary_refuse(call, value, VOCABULARY_BARE_RELATION);
  return NULL;
}

// An operand is NULL after a mistake.
static const pred *has_relative(const pred_invocation *call, pred_relation_kind kind,
                                const pred *const *operands, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!operands[i])
      return vocabulary_stand_in(call->pool);
  return pred_some(call->pool, call->arguments[0].value,
                   pred_relation(call->pool, kind, operands, count), pred_bool(call->pool, true));
}

static const pred *lower_itself(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_ITSELF, NULL, 0);
}

static const pred *lower_parent(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_PARENT, NULL, 0);
}

static const pred *lower_ancestor(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_ANCESTOR, NULL, 0);
}

static const pred *lower_descendant(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_DESCENDANT, NULL, 0);
}

static const pred *lower_producer(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_PRODUCER, NULL, 0);
}

static const pred *lower_user(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_USER, NULL, 0);
}

static const pred *lower_callee(const pred_invocation *call) {
  return has_relative(call, PRED_RELATION_CALLEE, NULL, 0);
}

static const pred *lower_peer(const pred_invocation *call) {
  const pred *keys[2] = {vocabulary_key(call, call->arguments[1].bound)};
  keys[1] = keys[0] ? vocabulary_key(call, call->arguments[2].bound) : NULL;
  return has_relative(call, PRED_RELATION_PEER, keys, 2);
}

static const pred *has_filtered(const pred_invocation *call, pred_relation_kind kind) {
  const pred *operands[2] = {vocabulary_relation(call, call->arguments[1].bound)};
  operands[1] = pred_translate_on(call, td_record_of(call->arguments[2].bound),
                                  pred_subject(call->pool, PRED_SORT_OP));
  return has_relative(call, kind, operands, 2);
}

static const pred *lower_first(const pred_invocation *call) {
  return has_filtered(call, PRED_RELATION_FIRST);
}

static const pred *lower_up_to(const pred_invocation *call) {
  return has_filtered(call, PRED_RELATION_UP_TO);
}

// Where such a relation stops differs from op to op, so no run could share the search between them.
static bool is_reachable_cut_short(const pred *relation) {
  const pred *base = relation;
  while (base->relation == PRED_RELATION_UP_TO)
    base = base->operands[0];
  return base != relation && base->relation == PRED_RELATION_REACHABLE;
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
  return has_relative(call, PRED_RELATION_REACHABLE, steps, count);
}

const vocabulary_function vocabulary_relation_functions[] = {
    {"hasItself", "o", lower_itself},        {"hasParent", "o", lower_parent},
    {"hasAncestor", "o", lower_ancestor},    {"hasDescendant", "o", lower_descendant},
    {"hasProducer", "o", lower_producer},    {"hasUser", "o", lower_user},
    {"hasCallee", "o", lower_callee},        {"hasPeer", "oss", lower_peer},
    {"hasFirst", "orr", lower_first},        {"hasUpTo", "orr", lower_up_to},
    {"hasReachable", "oR", lower_reachable}, {NULL, NULL, NULL},
};
