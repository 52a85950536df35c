// What a node of the predicate IR becomes in a circuit, and the tables of what primitives mean.
#ifndef SOLVE_ENCODE_TERM_H
#define SOLVE_ENCODE_TERM_H

#include "solve/ir/cell.h"

// The field that suits the node's sort is set.
typedef struct term {
  lit truth;
  const word *number; // an int, or the bits of a double
  solve_text *string;
  cell *cell;
  const struct datum *datum;
  const pred *node; // a static one
} term;

#define TRUTH(value) ((term){.truth = (value)})
#define NUMBER(value) ((term){.number = (value)})
#define STRING(value) ((term){.string = (value)})
#define CELL(value) ((term){.cell = (value)})
#define DATUM(value) ((term){.datum = (value)})

// A call of a primitive. A budget is not among the arguments.
typedef struct {
  const term *at;
  size_t count;
  pred_sort sort; // of the result
  int detail;     // from the primitive's row
} call;

typedef struct {
  const char *name; // in C; NULL ends a table
  term (*encode)(circuit *c, const call *args);
  int detail;
} meaning;

// A primitive that is in none of these is opaque.
extern const meaning builtin_meanings[], scalar_meanings[], field_meanings[], list_meanings[];

// Anything of this sort.
term term_opaque(circuit *c, pred_sort sort, const char *obstacle);
term term_choice(circuit *c, lit condition, term then, term otherwise);

term term_not_known(circuit *c, const call *args);

// A test or a part of the string `at[0]`, by the constant string `at[1]`. `detail` is one of these.
enum { STARTS, ENDS, CONTAINS, GLOB, IS_PAIR, PAIR_KEY, PAIR_VALUE };
term term_with_constant(circuit *c, const call *args);

// word_less, for numbers that may be lengths of strings.
lit term_less(circuit *c, const word *a, const word *b);
lit term_equal(circuit *c, const word *a, const word *b);

#endif
