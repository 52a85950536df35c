// The values of CEL in a circuit: what <attrgen/datum.h> computes, for all IR at once.
#ifndef SOLVE_ENCODE_DATUM_H
#define SOLVE_ENCODE_DATUM_H

#include "solve/encode/term.h"

// As ag_datum_kind, with one kind for all lists, one for all maps, and two for errors.
typedef enum {
  IS_ABSENT,
  IS_FAULT,
  IS_TRUE,
  IS_FALSE,
  IS_UNKNOWN,
  IS_OMITTED,
  IS_UNDECIDED,
  IS_INT,
  IS_DOUBLE,
  IS_STRING,
  IS_TYPE,
  IS_ATTR,
  IS_OP,
  IS_REGION,
  IS_BLOCK,
  IS_LIST,
  IS_MAP,
  DATUM_KINDS
} datum_kind;

typedef struct datum datum;

// The elements of a list or the values of a map. An index out of range may give anything.
typedef struct {
  const word *count;
  const datum *(*at)(circuit *c, const void *context, const word *index);
  const void *context;
  // Of a map. The value under a key is an error if there is none.
  solve_text *(*key_at)(circuit *c, const void *context, const word *index);
  const datum *(*look_up)(circuit *c, const void *context, solve_text *key);
} sequence;

// Exactly one of `is` holds. What it holds as a kind is set unless that kind's literal is NO.
struct datum {
  lit is[DATUM_KINDS];
  term as[IS_LIST];
  const sequence *list, *map;
};

const datum *datum_plain(circuit *c, datum_kind kind);
const datum *datum_of(circuit *c, datum_kind kind, term value); // a cell may be absent
const datum *datum_bool(circuit *c, lit value);
const datum *datum_int(circuit *c, const word *value);
const datum *datum_list(circuit *c, sequence items);
const datum *datum_map(circuit *c, sequence values);
const datum *datum_opaque(circuit *c, const char *obstacle);
const datum *datum_of_attr(circuit *c, cell *attr);

// A datum whose condition is NO, or is YES for the other one, may be NULL.
const datum *datum_choice(circuit *c, lit condition, const datum *then, const datum *otherwise);

// The same, but `then` is not computed if it cannot be chosen.
#define DATUM_IF(c, condition, then, otherwise)                                                    \
  ((condition) == NO ? (otherwise) : datum_choice(c, condition, then, otherwise))

// `exact`, or anything at all `when`. A witness avoids that if it can.
const datum *datum_unless(circuit *c, lit when, const datum *exact);

// A condition from its two bits. With neither it is `error`.
const datum *datum_condition(circuit *c, lit may_hold, lit may_fail, const datum *error);

lit datum_is_error(circuit *c, const datum *a);
lit datum_spreads(circuit *c, const datum *a); // it is an error or unknown
lit datum_may_hold(circuit *c, const datum *a);
lit datum_may_fail(circuit *c, const datum *a);

// ag_datum_refuse: the first error among the operands, or else unknown, or else a new error.
const datum *datum_refuse(circuit *c, const datum *a, const datum *b_or_null);

// An error that is not known to be about something absent or not.
const datum *datum_some_error(circuit *c);

const datum *sequence_at(circuit *c, const sequence *items, const word *index);

// These mean what their namesakes in the runtime do.
const word *datum_count(circuit *c, const datum *a);
const datum *datum_is_there(circuit *c, const datum *a);
const datum *datum_equal(circuit *c, const datum *a, const datum *b);
const datum *datum_order(circuit *c, const datum *a, bool or_equal, const datum *b);
const datum *datum_compute(circuit *c, const datum *a, char sign, const datum *b);

// PRED_REDUCE with the primitive of this name. `may_omit`: the items come from a filter.
const datum *datum_reduce(circuit *c, const char *step, const datum *first, const sequence *items,
                          bool may_omit);

// Two lists compared by `compare` for each pair of elements, as `==` does.
typedef const datum *datum_comparison(circuit *c, const datum *a, const datum *b);
const datum *datum_match_lists(circuit *c, const datum *a, const datum *b,
                               datum_comparison *compare);

#endif
