// Evaluating checked expressions, and making records.
//
// A cell of a record is evaluated when it is first read and then remembered, so a field sees the
// last `let` of every field that it uses, and each is worked out once.
#ifndef RECORDS_EVALUATE_EVALUATE_H
#define RECORDS_EVALUATE_EVALUATE_H

#include "records/check/shape.h"

// An argument or variable of a multiclass or a loop. It is evaluated when it is first read, since
// it may name a record that comes after it.
typedef struct td_local {
  const td_value *value;
  const td_expr *expr;
  struct td_local *frame; // the locals that `expr` sees
} td_local;

// The value of a variable of !foreach, !filter or !foldl.
typedef struct td_bound {
  const td_value *value;
  const struct td_bound *outer;
} td_bound;

// A record while it is being made.
typedef struct td_instance {
  td_record *record;
  td_local *frame;
  struct td_instance *outer;
  unsigned level;
  bool reads_own_bits;    // a field of bits needed some of itself
  const td_value **draft; // the cells after a first attempt, if it did
} td_instance;

// What the names in an expression stand for.
typedef struct td_context {
  td_evaluator *evaluator;
  td_instance *instance;
  size_t base;
  td_local *frame;
  const td_bound *bound;
} td_context;

const td_value *td_compute(const td_context *context, const td_expr *expr);

static inline const td_value *td_value_of(const td_context *context, const td_expr *expr) {
  return expr->kind == TD_EXPR_CONSTANT ? expr->value : td_compute(context, expr);
}

// The cell `index` of a record that is being made.
const td_value *td_read_cell(td_evaluator *evaluator, td_instance *instance, size_t index,
                             source_span span);

// Reports an `assert` that fails, or writes a `dump`.
void td_check_claim(const td_context *context, const td_claim *claim);

// Reports that `what` has no value, and why, unless an error has said so.
void td_report_unresolved(td_evaluator *evaluator, source_span span, const char *what,
                          const td_value *value);

// A record without a shape or cells.
td_record *td_new_record(td_evaluator *evaluator, ag_str name, source_span span);

// Evaluates all of a def that has its shape, and adds it to the records.
void td_finish_def(td_evaluator *evaluator, td_record *record, td_local *frame);

// The record that `call` stands for as a value. `arguments` holds those that are given.
const td_record *td_instantiate(td_evaluator *evaluator, const td_call *call,
                                const td_value *const *arguments);

// The record of that name, which may be the def that is being made, or NULL.
const td_record *td_lookup_record(td_evaluator *evaluator, ag_str name);

#endif
