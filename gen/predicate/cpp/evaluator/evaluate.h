// Evaluates C++ syntax over values that are known only at run time.
//
// The files of this folder call each other as the grammar does: an expression holds calls, a call
// runs statements, and conversions and operators are calls too.
#ifndef PREDICATE_CPP_EVALUATOR_EVALUATE_H
#define PREDICATE_CPP_EVALUATOR_EVALUATE_H

#include "predicate/cpp/value/names.h"

const cpp_value *cpp_evaluate(pred_translator *self, const cpred_node *expression,
                              const cpp_frame *frame);

// The value of a record's C++, in which `$_self` is `subject`, unless that is NULL.
const cpp_value *cpp_evaluate_text(pred_translator *self, const flat_text *text,
                                   const cpp_value *subject);

// The same with the variables of `start`.
const cpp_value *cpp_evaluate_in(pred_translator *self, const flat_text *text, cpp_frame start);

// The object of a CPRED_MEMBER. With `->`, that is what an optional or an iterator holds.
const cpp_value *cpp_evaluate_object(pred_translator *self, const cpred_node *member,
                                     const cpp_frame *frame);

// `frame` with one more variable.
const cpp_frame *cpp_bind(pred_translator *self, const cpp_frame *frame, ag_str name,
                          const cpp_value *value);

// The value of a variable, or NULL.
const cpp_value *cpp_variable(const cpp_frame *frame, ag_str name);

// Makes `node` the place of the gaps that follow, unless it is in the definition of a builtin.
static inline void cpp_stand_at(pred_translator *self, const cpred_node *node,
                                const cpp_frame *frame) {
  if (frame->text)
    self->place = (flat_place){frame->text, node->span.begin};
}

// The frame in which the definition of a builtin starts.
extern const cpp_frame cpp_builtin_frame;

// ---- Calls

const cpp_value *cpp_evaluate_call(pred_translator *self, const cpred_node *call,
                                   const cpp_frame *frame);

// Calls a value of the kind CPP_FUNCTION.
const cpp_value *cpp_call_function(pred_translator *self, const cpp_value *function,
                                   const cpp_value *const *arguments, size_t count);

// Calls what the CPRED_NAME `name` stands for in `frame`.
const cpp_value *cpp_call_name(pred_translator *self, const cpred_node *name,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count);

// Calls a member of `arguments[0]`.
const cpp_value *cpp_call_member(pred_translator *self, ag_str name,
                                 const cpp_value *const *arguments, size_t count);

// Calls the lambda `source`, a string literal that is written like the definition of a builtin.
const cpp_value *cpp_snippet(pred_translator *self, const char *source,
                             const cpp_value *const *arguments, size_t count);

// What `test` makes of `argument`. If that is an attribute or a type which takes work to get, the
// test sees a variable instead, so that it is shared and the work is done once.
typedef const pred *cpp_test(pred_translator *self, const void *data, const cpp_value *argument);
const cpp_value *cpp_test_on(pred_translator *self, cpp_test *test, const void *data,
                             const cpp_value *argument);

// The cpp_test whose data is a function.
const pred *cpp_test_function(pred_translator *self, const void *function,
                              const cpp_value *argument);

// What `lambda` returns when `frame` holds its parameters.
const cpp_value *cpp_run_lambda(pred_translator *self, const cpred_node *lambda,
                                const cpp_frame *frame);

// `left == right`, for values of every kind.
const cpp_value *cpp_equal(pred_translator *self, const cpp_value *left, const cpp_value *right);

// ---- Rows of the builtin table

// The result of the first of `overloads` that has the name and fits the arguments, or NULL. The
// arguments are as a cpp_native meets them.
const cpp_value *cpp_call_overloads(pred_translator *self, cpp_overload *overloads, ag_str name,
                                    bool is_member, const cpp_call *call);

// The same for the members of the class of the first argument, and of its bases.
const cpp_value *cpp_call_builtin_member(pred_translator *self, ag_str name, const cpp_call *call);

// The syntax of `source`, which is part of attrgen and lasts.
const cpred_node *cpp_builtin_syntax(pred_translator *self, const char *source);

// ---- Conversions

// The condition that `value` is defined and, as a bool, true.
const pred *cpp_settle(pred_translator *self, const cpp_value *value);

// `!value`. Where the value is not defined, the result is not either.
const cpp_value *cpp_not(pred_translator *self, const cpp_value *value);

// `value` as the type that the CPRED_NAME `type` stands for in `frame`. NULL means auto.
const cpp_value *cpp_convert(pred_translator *self, const cpp_value *value, const cpred_node *type,
                             const cpp_frame *frame);

// The same for a value as a cpp_native meets it, but NULL if there is no such conversion.
const cpp_value *cpp_try_convert(pred_translator *self, const cpp_value *value,
                                 const cpred_node *type, const cpp_frame *frame);

// `value` as the C++ type that a field of `record` names. If we do not know it, just `value`.
const cpp_value *cpp_convert_as_declared(pred_translator *self, const cpp_value *value,
                                         const td_record *record, const char *field);

// `type(arguments)`, or NULL if that means nothing. The arguments are as for cpp_try_convert.
const cpp_value *cpp_construct(pred_translator *self, const cpred_node *type,
                               const cpp_frame *frame, const cpp_value *const *arguments,
                               size_t count);

// ---- Lists, whose items are known when generating, and ranges, whose length is not

// Whether all items (PRED_AND) or some item (PRED_OR) of `sequence` pass `test`.
const cpp_value *cpp_quantify(pred_translator *self, pred_kind kind, const cpp_value *sequence,
                              cpp_test *test, const void *data);

// Builtins whose first argument is a list or a range. cpp_native_at does not check its index.
cpp_native cpp_native_all_of, cpp_native_any_of, cpp_native_count_if, cpp_native_size,
    cpp_native_at;

#endif
