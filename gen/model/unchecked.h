// The account of what is checked: nothing is left out without an error or an entry in the model.
#ifndef MODEL_UNCHECKED_H
#define MODEL_UNCHECKED_H

#include "model/builder.h"

// What is left of a condition once its untranslatable parts are taken out.
typedef struct {
  pred_list gaps;      // as pred_gaps gives them
  bool is_tested;      // something is left to test
  source_span span;    // where to report a gap: at the def that the user can change
  ag_str omission;     // if not empty, the reason for one more gap, which is never an error
  const pred *written; // the condition with its unknowns, or NULL
} model_remainder;

// Counts `use`. Each gap is an error or, with `partial`, puts it on the unchecked list. A gap
// in a parameter, or in a constraint that nothing uses, is never an error.
void model_account(model_builder *builder, const model_use *use, const model_remainder *remainder);

// Counts `use` and lists it as not checked at all. This is for what no .td file can express.
void model_account_native(model_builder *builder, const model_use *use, ag_str reason);

// Warns of each unused binding whose name is like that of a gap. It comes after all accounting.
void model_check_bindings(model_builder *builder);

// Whether one of `gaps` has not been through model_account.
bool model_has_new_gap(model_builder *builder, pred_list gaps);

#endif
