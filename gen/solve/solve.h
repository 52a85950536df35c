// The solver: is there IR of which a predicate holds? It gives such IR, proves that there is none,
// or says that it cannot tell. It never guesses.
//
// It speaks of the IR that MLIR's text can express, and takes a check in CEL to stay within its
// budget of steps. Of a user's C function it knows only that one value gets one answer.
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "predicate/pred.h"

#include <attrgen/attr.h>

// Budgets, in steps of a few nanoseconds and about two bytes. They are the same on every machine.
enum { SOLVE_BRIEFLY = 400000, SOLVE_THOROUGHLY = 40000000 };

typedef enum {
  SOLVE_NONE,      // proved: it holds of nothing
  SOLVE_FOUND,     // it holds of `witness`
  SOLVE_UNDECIDED, // `witness`, if not empty, is a candidate that only running a verifier can judge
} solve_verdict;

// A dialect's attribute or type in a witness.
typedef struct {
  pred_sort sort;
  ag_str dialect, mnemonic;
  const ag_named_attr *parameters; // by key: those that were read and that are present
  size_t parameter_count;
} solve_dialect_value;

// What rule files say about IR. A function may be NULL, and so may its answer.
typedef struct {
  // What holds of each op of this name, as a condition on the op subject. A witness makes it hold
  // of the ops around its subject.
  const pred *(*validity)(void *user, ag_str op_name);
  // What holds of each value that has the name of this one, as a condition on its sort's subject.
  const pred *(*form)(void *user, const solve_dialect_value *value);
  // Its text, as it stands in `#dialect<...>`.
  const char *(*spell)(void *user, const solve_dialect_value *value);
  void *user;
  // Sees each witness. It may answer with one more condition on the subject, and then the search
  // goes on. The other functions may ask for more from then on, too.
  const pred *(*review)(void *user, ag_str witness);
} solve_world;

// Which IR a search takes in. A narrower one is much quicker, but its SOLVE_NONE is no proof.
typedef enum {
  SOLVE_ANY_IR,
  SOLVE_SMALL_IR, // counts, sizes and integers are within 255 of zero
  SOLVE_PLAIN_IR, // also, types are builtin, and without encodings, layouts and memory spaces
} solve_scope;

typedef struct {
  const pred *goal;  // an unknown in it may be true or false
  pred_sort subject; // ATTR, TYPE or OP: the subject that is present, and that the witness shows
  uint64_t budget;
  const solve_world *world; // or NULL
  bool is_subject_valid;    // the world's `validity` holds of the subject too
  // 0 asks for the smallest witness, 1 for that with an op after it, and others for others.
  unsigned variant;
  solve_scope scope;
  uint64_t *spent; // or NULL; the steps that the search takes are added to it
} solve_query;

typedef struct {
  solve_verdict verdict;
  // MLIR text: an attribute, a type, or whole lines with the op and the ops that it needs around
  // it.
  ag_str witness;
  const char *obstacle; // why it is undecided, to follow a colon
} solve_answer;

// The answer lives in the pool's arena.
solve_answer solve(pred_pool *pool, const solve_query *query);

// Whether the verdict would be SOLVE_NONE. It is quicker, since it writes no witness.
bool solve_refutes(pred_pool *pool, const solve_query *query);

// Whether a brief search proves that `condition` never holds. Its subjects may be absent.
bool solve_is_impossible(pred_pool *pool, const pred *condition);

// Nodes that only the solver knows. The first always holds, and asks for a witness of
// which `wish` holds too, if there is one. Earlier wishes come first.
const pred *solve_prefer(pred_pool *pool, const pred *wish);
// Whether an attribute of an op stands in `<{...}>` rather than in `{...}`.
const pred *solve_is_property(pred_pool *pool, const pred *attr);
// The attribute that holds a parameter of a dialect's attribute or type. If present, it is of
// `kinds`, or with `is_list` an array of those. All uses of one `key` must agree in that.
const pred *solve_parameter(pred_pool *pool, const pred *value, ag_str key, pred_kinds kinds,
                            bool is_list);

#endif
