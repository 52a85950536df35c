// Checking classes, and what a class shares with a def or a multiclass.
#ifndef RECORDS_CHECK_DECLARE_H
#define RECORDS_CHECK_DECLARE_H

#include "records/check/check.h"

void td_declare_class(td_checker *checker, const td_clause *clause);

// The shape of a def, which can name itself as `self_name` unless that is NULL.
const td_shape *td_declare_def(td_checker *checker, const td_clause *clause,
                               const td_symbol *self_name);

// Binds the template arguments of a class or a multiclass as expressions of `kind`, from index 0.
void td_declare_parameters(td_checker *checker, const td_clause *clause, td_expr_kind kind,
                           td_signature *signature);

// One part of a `let`.
td_assignment td_check_assignment(td_checker *checker, const td_clause *clause);

// An `assert` or a `dump`.
td_claim td_declare_claim(td_checker *checker, const td_clause *clause);

// Whether the uses of a variable with this value share a cell, or can each be the value itself.
bool td_needs_cell(const td_expr *value);

#endif
