// What the files of this folder share while they make one op's form.
#ifndef MODEL_FORM_DRAFT_H
#define MODEL_FORM_DRAFT_H

#include "model/builder.h"
#include "predicate/dialect/term.h"

// All that a format could name, whether it does or not.
typedef struct {
  const td_record *constraint; // without Arg<...>; NULL for `operands` and the like
  const model_group *group;
  const model_attribute *attribute;
  size_t position; // among all operands or results, if no group before it varies; else SIZE_MAX
  const pred_term *inferred;
  bool is_known; // its types are, before any that are still to be inferred
  size_t number; // in the finished form, if it is kept
} form_part;

typedef struct {
  model_builder *builder;
  const td_record *record;
  model_op *op;
  ag_str cpp_namespace;
  format_job job;
  form_part *parts; // beside the job's slots
} form_draft;

// Sets `inferred` for the types that the compiled format leaves out. Returns a mistake, or the
// empty string.
ag_str form_infer_types(form_draft *self);

// Whether the text gives the slot's types only as part of `type(operands)` or `type(results)`.
static inline bool form_is_covered(const form_draft *self, const format_slot *slot) {
  return !slot->is_all && format_all_of(&self->job, slot->kind)->is_read;
}

// Fills in what compiling a format needs to know of an attribute or a property.
void form_describe_attribute(const form_draft *self, const td_record *constraint,
                             format_slot *slot);

// How the slot's attribute, property or single type is written; NULL in the usual way.
const model_syntax *form_syntax_of(const form_draft *self, const td_record *constraint,
                                   ag_slot_kind kind);

// The text of the value that MLIR's parser gives an attribute or a property which is left out.
// Empty if there is none, or if only C++ knows it.
ag_str form_default_of(const form_draft *self, const form_part *part, ag_slot_kind kind);

#endif
