// Lambdas and the statements in them.
#ifndef PREDICATE_CPP_STATEMENT_H
#define PREDICATE_CPP_STATEMENT_H

#include "predicate/cpp/value.h"

// What `lambda` returns when `frame` holds its parameters.
const cpp_value *cpp_run_lambda(pred_translator *self, const cpred_node *lambda,
                                const cpp_frame *frame);

#endif
