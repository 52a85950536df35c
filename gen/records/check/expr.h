// Checked expressions: each has a type, its names are resolved, and what is constant is folded.
#ifndef RECORDS_CHECK_EXPR_H
#define RECORDS_CHECK_EXPR_H

#include "records/value/value.h"

typedef enum td_expr_kind {
  TD_EXPR_CONSTANT,  // `value`
  TD_EXPR_FIELD,     // the field `name` of the record being made
  TD_EXPR_PARAMETER, // its parameter `index`, counted from the base
  TD_EXPR_NAME,      // its name
  TD_EXPR_LOCAL,     // the local `index` of a multiclass or a loop
  TD_EXPR_BOUND,     // the variable of an operator, `index` variables out from the innermost
  TD_EXPR_REBASED,   // the operand, with the base moved on by `index`
  TD_EXPR_CAPTURED,  // the operand, with the locals `frame`
  TD_EXPR_OPERATION, // `operation` on the operands
} td_expr_kind;

// The `reach` of what needs a record or locals.
enum { TD_OPEN = UINT16_MAX };

struct td_expr {
  uint8_t kind;   // a td_expr_kind
  bool uses_name; // it holds a multiclass's NAME
  uint16_t reach; // how many of the enclosing operators' variables it needs, or TD_OPEN
  uint32_t count;
  source_span span;
  const td_type *type;
  const struct td_operator *operation;
  union {
    const td_value *value;
    const td_symbol *name;
    size_t index;
    struct td_local *frame;
    const td_type *type_argument;
    const td_value *const *labels; // of a dag, as in td_value's `names`
    const struct td_call *call;
    const struct td_positions *positions;
  };
  const td_expr *operands[];
};

// Positions in bits, for the lowest bit of the other side first.
typedef struct td_positions {
  size_t count;
  uint32_t at[];
} td_positions;

// What is left after an error has been reported.
extern const td_expr td_failed_expr;

static inline bool td_has_failed(const td_expr *expr) { return expr->type == &td_failed_type; }

// An expression that needs a record or locals, with room for `count` operands.
td_expr *td_new_expr(td_evaluator *evaluator, td_expr_kind kind, const td_type *type, size_t count,
                     source_span span);

const td_expr *td_constant(td_evaluator *evaluator, const td_value *value);

// An operation whose operands are to be filled in before td_fold.
td_expr *td_new_operation(td_evaluator *evaluator, const struct td_operator *operation,
                          const td_type *type, size_t count, source_span span);

// Finishes an operation. If it needs no variable and can be resolved, it becomes a constant.
const td_expr *td_fold(td_evaluator *evaluator, td_expr *operation);

// The expression as one of `type`, or NULL if it cannot be.
const td_expr *td_cast(td_evaluator *evaluator, const td_expr *expr, const td_type *type);

// Reports an error and returns td_failed_expr.
const td_expr *td_reject(td_evaluator *evaluator, source_span span, const char *format, ...)
    AG_PRINTF(3, 4);

#endif
