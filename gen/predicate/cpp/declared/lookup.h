// What the names in a predicate mean. These are the functions of a cpp_library.
#ifndef PREDICATE_CPP_DECLARED_LOOKUP_H
#define PREDICATE_CPP_DECLARED_LOOKUP_H

#include "predicate/cpp/evaluator/evaluate.h"

const cpp_value *cpp_look_up_name(pred_translator *self, const cpred_node *node,
                                  const cpp_frame *frame);
const cpp_value *cpp_look_up_function(pred_translator *self, const cpred_node *name,
                                      const cpp_frame *frame, cpp_call call);
cpp_native cpp_look_up_field, cpp_look_up_member;

#endif
