// What a trait's record means to any op. A native trait or an interface is known by its C++ name,
// not by the def that gives it.
#ifndef MODEL_OP_TRAIT_MEANING_H
#define MODEL_OP_TRAIT_MEANING_H

#include "model/builder.h"
#include "model/op/builtin_traits.h"

typedef struct trait_meaning {
  model_part part;  // a condition, a trait or an interface
  ag_str name;      // for messages: "HasParent<LoopOp>", or a condition's summary
  ag_str cpp_name;  // in full, but without parameters: "mlir::OpTrait::HasParent"
  ag_str mlir_name; // "HasParent", or empty if it is not MLIR's
  pred_parameters parameters;
  model_trait_rows rows;
  td_record_list bindings; // its BindTraits: the bundled ones, and then the user's
  bool is_bound_by_user;
  bool is_inert;
  const void **latest_op; // that had the trait, through this record or another
} trait_meaning;

const trait_meaning *model_meaning_of_trait(model_builder *builder, const td_record *trait);

// Reports each of the user's BindTraits that is malformed, or that misspells an unchecked trait.
// It comes after the ops have been read.
void model_check_trait_bindings(model_builder *builder);

#endif
