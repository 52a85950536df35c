// Checking terms: from the syntax tree to types and checked expressions. After an error the result
// is td_failed_expr or td_failed_type, about which nothing more is reported.
#ifndef RECORDS_CHECK_CHECK_H
#define RECORDS_CHECK_CHECK_H

#include "records/check/scope.h"

const td_type *td_check_type(td_checker *checker, const td_term *term);

// `wanted` may be NULL. It gives a type to [], but the result is not converted to it.
const td_expr *td_check(td_checker *checker, const td_term *term, const td_type *wanted);

// The name of a record, in which a global name is its own spelling.
const td_expr *td_check_name(td_checker *checker, const td_term *term);

// check/selection.c

// The field, bits or elements that `term` selects from `whole`, its first operand.
const td_expr *td_check_selection(td_checker *checker, const td_term *term, const td_expr *whole);

// The positions that `pieces` list, or NULL after an error.
const td_positions *td_check_positions(td_checker *checker, const td_term *pieces);

// The list that a `foreach` runs over.
const td_expr *td_check_sequence(td_checker *checker, const td_term *term);

// check/operator.c
const td_expr *td_check_operator(td_checker *checker, const td_term *term, const td_type *wanted);

// check/call.c

// The arguments of `term` for `signature`. Those with errors, or missing, are td_failed_expr.
td_call *td_check_arguments(td_checker *checker, const td_term *term,
                            const td_signature *signature);

// A class with its arguments, or NULL if there is no such class.
const td_call *td_check_call(td_checker *checker, const td_term *term);

#endif
