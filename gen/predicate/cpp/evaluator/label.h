// Labels the tests in a predicate's own C++, so that one that fails shows its values:
//
//     $lo + 1 <= $hi        lo + 1 is 372, and hi is 255, where lo is 371
#ifndef PREDICATE_CPP_EVALUATOR_LABEL_H
#define PREDICATE_CPP_EVALUATOR_LABEL_H

#include "predicate/cpp/evaluator/evaluate.h"

// `result`, the value of `expression`, with labels if it is a test. `operands` are the values of a
// comparison's two sides, or of a call's object (NULL if it has none) and arguments.
const cpp_value *cpp_label(pred_translator *self, const cpred_node *expression,
                           const cpp_frame *frame, const cpp_value *const *operands,
                           const cpp_value *result);

// `test`, which fills each `{{expression}}` in the summary of the constraint `record` when it
// fails. `subject` is its `$_self`.
const pred *cpp_label_summary(pred_translator *self, const td_record *record,
                              const cpp_value *subject, const pred *test);

#endif
