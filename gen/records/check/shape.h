// The shape of a class or a def: its fields, with all that it inherits already merged in.
//
// A record is an array of cells: one for each field, then one for each parameter. The parameters
// are the template arguments and body variables of the class and of every ancestor. An expression
// counts parameters from a base, so inheriting copies no expression: it only moves bases.
#ifndef RECORDS_CHECK_SHAPE_H
#define RECORDS_CHECK_SHAPE_H

#include "records/check/expr.h"

enum { TD_NO_FIELD = -1 };

typedef struct td_formula {
  const td_expr *expr;
  uint32_t base;
} td_formula;

typedef struct td_slot {
  const td_symbol *name;
  const td_type *type;
  const td_expr *expr;
  uint32_t base;
  bool has_field_keyword;
  source_span span; // of the `let` or declaration that gave `expr`
} td_slot;

// An `assert`, or a `dump` if it has no condition.
typedef struct td_claim {
  const td_expr *condition, *message;
  uint32_t base;
  source_span span;
} td_claim;

struct td_shape {
  LIST(td_slot) fields;
  LIST(td_formula) parameters; // a class's own template arguments come first, with their defaults
  LIST(td_claim) claims;
  const td_class *const *ancestors; // those of a class end with itself
  size_t ancestor_count;
  const td_type *type;
  uint32_t *table; // a hash table from a field's name to 1 + its index
  uint32_t table_size;
  bool shares_table; // with a parent, until a field is added
  bool is_broken;    // a parent had an error, so fields and ancestors may be missing
};

typedef struct td_parameter {
  const td_symbol *name;
  const td_type *type;
  const td_expr *fallback; // NULL if the argument is required
  source_span span;
} td_parameter;

// The template arguments of a class or a multiclass.
typedef LIST(td_parameter) td_signature;

struct td_class {
  const td_symbol *name;
  source_span span;
  td_signature signature;
  td_shape *shape;
  enum { TD_AT_SIGNATURE, TD_AT_PARENTS, TD_AT_BODY, TD_CHECKED } stage;
  td_type type;
  const td_class *self; // the array of `type`
  size_t index;         // in td_records's `classes`
  bool has_instances;
};

// A class or multiclass with its arguments.
typedef struct td_call {
  const td_class *callee;    // NULL for a multiclass
  const td_expr **arguments; // one for each parameter; NULL where the default stands
  size_t count, positional_count;
  source_span span;
} td_call;

// One part of a `let`.
typedef struct td_assignment {
  const td_symbol *name;
  const td_positions *bits; // NULL for the whole field
  const td_expr *value;
  source_span span;
  td_let_mode mode;
} td_assignment;

td_shape *td_new_shape(td_evaluator *evaluator);

// A shape that can be changed without changing `shape`.
td_shape *td_copy_shape(td_evaluator *evaluator, const td_shape *shape);

// Where the search for a name starts, to be cut to the size of the table.
static inline uint32_t td_shape_hash(const td_symbol *name) {
  return (uint32_t)(name->number * UINT64_C(0x9e3779b97f4a7c15) >> 32);
}

// The index of the field, or TD_NO_FIELD.
static inline ptrdiff_t td_shape_find(const td_shape *shape, const td_symbol *name) {
  if (!shape->table)
    return TD_NO_FIELD;
  for (uint32_t at = td_shape_hash(name);; at++) {
    ptrdiff_t index = (ptrdiff_t)shape->table[at & (shape->table_size - 1)] - 1;
    if (index == TD_NO_FIELD || shape->fields.items[index].name == name)
      return index;
  }
}

bool td_shape_derives_from(const td_shape *shape, const td_class *ancestor);

// Offers the name of each field to `guess`.
void td_shape_suggest(const td_shape *shape, ag_suggestion *guess);

// The rest change a shape, or report why they cannot.

// Adds a field with the value `?`. A field of that name keeps its type.
void td_shape_declare(td_evaluator *evaluator, td_shape *shape, td_slot field);

void td_shape_assign(td_evaluator *evaluator, td_shape *shape, const td_assignment *assignment);
void td_shape_inherit(td_evaluator *evaluator, td_shape *shape, const td_call *parent);

// Makes the shape that of the class `self`, once it has all its parents.
void td_shape_adopt(td_evaluator *evaluator, td_shape *shape, const td_class *self);

#endif
