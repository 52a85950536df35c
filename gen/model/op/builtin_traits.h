// What attrgen knows of MLIR's own traits and op interfaces, by their C++ names. Those that a
// predicate can state are not here, but in gen/prelude/attrgen/bundled/traits.td.
#ifndef MODEL_OP_BUILTIN_TRAITS_H
#define MODEL_OP_BUILTIN_TRAITS_H

#include "model/model.h"

// What an `op_flag` can point to.
extern const char model_isolated[], model_no_terminator[], model_symbol_table[];

bool model_has_flag(const model_op *op, const char *op_flag);

// A C++ method that an op can define for itself, and on which a check depends. The check is what
// MLIR does for an op that does not define it, unless `lapses_without`.
typedef struct {
  const char *name;
  const char *applies[2]; // bodies with which the check is what MLIR does
  const char *lapses;     // a body with which MLIR checks nothing, or NULL
  bool lapses_without;
} model_trait_method;

// One check of a trait. A trait's rows stand together, in the order in which MLIR checks them.
typedef struct {
  const char *name;    // in MLIR's C++: "IsTerminator"
  const char *check;   // the runtime's ag_trait, or NULL
  const char *flags;   // of its ag_trait_spec, or NULL
  const char *op_flag; // what it adds to the flags of the ag_op_spec, or NULL
  bool names_ops;      // its parameters are the C++ classes of ops
  const model_trait_method *methods[2];
} model_trait_row;

typedef struct {
  const model_trait_row *items;
  size_t count;
} model_trait_rows;

model_trait_rows model_rows_of_trait(ag_str name);

// The check of the InferTypeOpInterface that mlir-tblgen adds for SameOperandsAndResultType.
extern const model_trait_row model_inferred_types_row;

// Whether the trait or interface only informs passes, and rejects no op.
bool model_trait_is_inert(ag_str name);

typedef enum {
  MODEL_ROW_APPLIES,
  MODEL_ROW_LAPSES,
  MODEL_ROW_OVERRIDDEN, // by C++ that we cannot follow
} model_row_fit;

// What the row is to the Op `op`, whose trait records are `traits`. If it is overridden, `method`
// says by what.
model_row_fit model_fit_of_row(const model_trait_row *row, const td_record *op,
                               td_record_list traits, const char **method);

#endif
