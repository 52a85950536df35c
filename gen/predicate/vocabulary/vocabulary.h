// The functions that the classes of attrgen.td call in their predicate text, as predicate IR.
//
// A function that finds a mistake reports it and gives vocabulary_stand_in.
#ifndef PREDICATE_VOCABULARY_VOCABULARY_H
#define PREDICATE_VOCABULARY_VOCABULARY_H

#include "predicate/translate/translate.h"

typedef struct {
  const char *name;
  // A letter for each argument. Values: 'a' an attribute, 'o' an op. Bound by the BoundPred: 's' a
  // string, 'l' a list of strings, 'b' a bit, 'r' a record, 'R' a list of records. '*' is anything.
  const char *parameters;
  const pred *(*lower)(const pred_invocation *call);
  const pred_relation_kind *relation; // if it says that an op has such a relative
} vocabulary_function;

// Each list ends with a NULL name.
extern const vocabulary_function vocabulary_attr_functions[], vocabulary_op_functions[],
    vocabulary_relation_functions[];

// NULL if no function has the name.
const vocabulary_function *vocabulary_find(ag_str name);

// Whether a string matches an op name with '*' in it.
extern const pred_primitive vocabulary_glob;

// Whether a string is a device name, whether it is one that leaves nothing open, and its type.
extern const pred_primitive vocabulary_is_device, vocabulary_is_full_device, vocabulary_device_type;

// The mistake of `def R : OpRelation;`.
#define VOCABULARY_BARE_RELATION                                                                   \
  "this relation has no meaning; make one with Peer, First, UpTo or Reachable"

// The relation that `value`, an OpRelation, stands for; NULL after a mistake.
const pred *vocabulary_relation(const pred_invocation *call, const td_value *value);

// The relation of which `condition`, the predicate of an OpRelation, speaks; NULL after a mistake.
static inline const pred *vocabulary_relation_in(const pred *condition) {
  return condition->kind == PRED_SOME ? condition->operands[1] : NULL;
}

// Whether the OpRelation gives at most one op.
bool vocabulary_is_single(const td_record *relation);

// Where the `size` bytes at `offset` of the string `value` were written. If that is not in one
// literal of the user's, it is td_value_site.
source_span vocabulary_text_site(const source_set *sources, const td_value *value,
                                 const td_record *holder, size_t offset, size_t size);

// The condition of a call with a mistake. Nothing follows from an unknown, so neither do more
// errors.
static inline const pred *vocabulary_stand_in(pred_pool *pool) { return pred_unknown(pool, NULL); }

// Reports a mistake in a bound value, and gives the stand-in.
const pred *vocabulary_refuse(const pred_invocation *call, const td_value *value,
                              const char *format, ...) AG_PRINTF(3, 4);

// The condition that `attr` satisfies the bound `constraint`. If `strings` is not NULL, `attr` is
// always a string, and that says what it is to the user: "keys". It is then a mistake if no string
// could satisfy the constraint.
const pred *vocabulary_satisfies(const pred_invocation *call, const td_value *constraint,
                                 const pred *attr, const char *strings);

// `constraint`, and that the attributes which it is compared with exist. A comparison holds without
// them, which would hide that it is applied to the wrong kind.
const pred *vocabulary_with_references(pred_pool *pool, const pred *constraint);

// The key that the bound string `name` stands for; NULL after a mistake.
const pred *vocabulary_key(const pred_invocation *call, const td_value *name);

// The set of a bound list of strings. It is a mistake to repeat one.
const pred *vocabulary_set(const pred_invocation *call, const td_value *list);

#endif
