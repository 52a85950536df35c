// The state of checking, and what each name means at the place being checked.
#ifndef RECORDS_CHECK_SCOPE_H
#define RECORDS_CHECK_SCOPE_H

#include "records/check/shape.h"

// A local meaning of a symbol. It hides the one before it until its scope is left.
typedef struct td_binding {
  td_symbol *name;
  const td_expr *expr;
  unsigned scope;
  bool hides_fields; // otherwise a field of the same name wins
  struct td_binding *hidden, *previous;
} td_binding;

typedef struct td_checker {
  td_evaluator *evaluator;
  td_binding *bindings; // the latest
  unsigned scope;       // 0 outside all braces
  unsigned nesting;
  size_t bound_count; // of the variables of enclosing operators

  td_shape *shape;            // of the enclosing class or def, or NULL
  const td_symbol *self_name; // of the enclosing def, if it may name itself

  struct td_multiclass *multiclass; // the enclosing one, or NULL
  bool is_in_loop;                  // within a `foreach` or an `if`
  size_t local_count;               // of the multiclass, or else of the outermost loop
  LIST(td_assignment) lets;
  LIST(struct td_defset *) defsets;
} td_checker;

static inline void td_enter_scope(td_checker *checker) { checker->scope++; }
void td_leave_scope(td_checker *checker);

// Counts a level of nesting, which the caller takes off `nesting` again.
void td_nest(td_checker *checker, source_span span);

td_binding *td_bind(td_checker *checker, td_symbol *name, const td_expr *expr);

// Binds a variable of an operator. The caller takes it off `bound_count` again.
void td_bind_variable(td_checker *checker, td_word name, const td_type *type);

// Reports why `defvar` cannot declare the name here, and returns false, if it cannot.
bool td_can_declare(td_checker *checker, const td_symbol *name, source_span span);

// What a name means as a value. If `is_literal`, any but a local one is its own spelling.
const td_expr *td_resolve(td_checker *checker, td_word name, bool is_literal);

typedef enum td_name_space { TD_VALUES, TD_CLASSES, TD_TYPES, TD_MULTICLASSES } td_name_space;

// Reports an unknown name, with the known one that is most like it. unknown.c defines it.
void td_report_unknown(td_checker *checker, td_word name, td_name_space space);

#endif
