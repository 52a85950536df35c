// Lists, whose items are known when generating, and ranges, whose length is not.
#ifndef PREDICATE_CPP_RANGE_H
#define PREDICATE_CPP_RANGE_H

#include "predicate/cpp/call.h"

// Whether all items (PRED_AND) or some item (PRED_OR) of `sequence` pass `test`.
const cpp_value *cpp_quantify(pred_translator *self, pred_kind kind, const cpp_value *sequence,
                              cpp_test *test, const void *data);

// Builtins whose first argument is a list or a range. cpp_native_at does not check its index.
cpp_native cpp_native_all_of, cpp_native_any_of, cpp_native_count_if, cpp_native_size,
    cpp_native_at;

#endif
