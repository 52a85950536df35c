// Writing a solution as MLIR text.
//
// Writing reads every part that it prints, which may make new parts, and it asks for what it needs
// to be able to print them. So it runs as an obligation, and its last text is the witness.
#ifndef SOLVE_WITNESS_WITNESS_H
#define SOLVE_WITNESS_WITNESS_H

#include "solve/ir/cell.h"
#include "solve/solve.h"

typedef struct {
  circuit *c;
  const solve_query *query;
  const solve_world *world;
  cell *subject;

  // These own memory outside the search, for the caller to free.
  ag_context *context;
  ag_buffer text;

  unsigned depth, values, callees;
  LIST(cell *) pending_callees;
} witness;

obligation witness_write;

// NULL if it is absent, or cannot be built from this solution.
const ag_attr *witness_attr(witness *self, cell *attr);
const ag_type *witness_type(witness *self, cell *type);

// A count in this solution, paid for.
size_t witness_count(witness *self, cell *owner, slot place);

#endif
