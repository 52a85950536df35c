// An op's traits: which the runtime checks, which are conditions, and which only C++ can check.
#ifndef MODEL_OP_TRAITS_H
#define MODEL_OP_TRAITS_H

#include "model/builder.h"

// What the traits say of the groups of operands, or of results.
typedef struct {
  bool has_segments;  // AttrSized...Segments
  bool has_same_size; // SameVariadic...Size
} model_size_traits;

// Fills in the traits and conditions of `op`, which has its signature, from `record`.
void model_read_traits(model_builder *builder, const td_record *record, model_op *op,
                       model_size_traits *operands, model_size_traits *results);

// Whether the Op `op`, whose traits have been read, has this trait or interface of MLIR's.
bool model_lists_trait(model_builder *builder, const td_record *op, const char *mlir_name);

#endif
