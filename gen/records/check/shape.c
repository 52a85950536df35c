// Building shapes: declaring fields, assigning to them, and inheriting.
#include "records/check/shape.h"

#include "grammar/renamed.h"
#include "records/check/advice.h"
#include "records/operator/operator.h"

#include <string.h>

// A def that has just inherited is likely to add a few fields.
enum { SPARE_FIELDS = 2, LEAST_TABLE_SIZE = 8 };

// Gives a list an array of its own, with room for `extra` more.
#define RESERVE(evaluator, list, extra)                                                            \
  ((list)->capacity = (list)->count + (extra),                                                     \
   (list)->items = td_copy(evaluator, (list)->items, (list)->count * sizeof *(list)->items,        \
                           (list)->capacity * sizeof *(list)->items))

td_shape *td_new_shape(td_evaluator *evaluator) {
  td_shape *shape = TD_NEW(evaluator, td_shape);
  *shape = (td_shape){.type = &td_any_record_type};
  return shape;
}

td_shape *td_copy_shape(td_evaluator *evaluator, const td_shape *shape) {
  td_shape *copy = td_copy(evaluator, shape, sizeof *shape, sizeof *shape);
  RESERVE(evaluator, &copy->fields, 0);
  RESERVE(evaluator, &copy->parameters, 0);
  RESERVE(evaluator, &copy->claims, 0);
  size_t size = shape->table_size * sizeof *shape->table;
  copy->table = size ? td_copy(evaluator, shape->table, size, size) : NULL;
  return copy;
}

bool td_shape_derives_from(const td_shape *shape, const td_class *ancestor) {
  for (size_t i = 0; i < shape->ancestor_count; i++)
    if (shape->ancestors[i] == ancestor)
      return true;
  return false;
}

void td_shape_suggest(const td_shape *shape, ag_suggestion *guess) {
  for (size_t i = 0; i < shape->fields.count; i++)
    ag_suggest_consider(guess, shape->fields.items[i].name->text);
}

// ---- Fields

static void enter(td_shape *shape, size_t index) {
  uint32_t at = td_shape_hash(shape->fields.items[index].name);
  while (shape->table[at & (shape->table_size - 1)])
    at++;
  shape->table[at & (shape->table_size - 1)] = (uint32_t)index + 1;
}

static void add_field(td_evaluator *evaluator, td_shape *shape, td_slot field) {
  size_t count = shape->fields.count;
  size_t size = shape->table_size * sizeof *shape->table;
  if (count >= shape->table_size / 2) {
    shape->table_size = count ? 2 * shape->table_size : LEAST_TABLE_SIZE;
    size = shape->table_size * sizeof *shape->table;
    shape->table = memset(td_allocate(evaluator, size), 0, size);
    for (size_t i = 0; i < count; i++)
      enter(shape, i);
  } else if (shape->shares_table) {
    shape->table = td_copy(evaluator, shape->table, size, size);
  }
  shape->shares_table = false;
  if (count == shape->fields.capacity)
    RESERVE(evaluator, &shape->fields, count / 2 + SPARE_FIELDS);
  shape->fields.items[shape->fields.count++] = field;
  enter(shape, count);
}

// A field of bits is never unset as a whole, but bit by bit.
static const td_expr *fit(td_evaluator *evaluator, const td_expr *expr, const td_type *type) {
  if (type->kind == TD_BITS && expr->type == &td_unset_type)
    return td_constant(evaluator, td_unset_bits(evaluator, type, expr->span));
  return td_cast(evaluator, expr, type);
}

void td_shape_declare(td_evaluator *evaluator, td_shape *shape, td_slot field) {
  if (td_shape_find(shape, field.name) == TD_NO_FIELD)
    add_field(evaluator, shape, field);
  td_slot *slot = &shape->fields.items[td_shape_find(shape, field.name)];
  const td_value *unset = field.type->kind == TD_BITS
                              ? td_unset_bits(evaluator, field.type, field.span)
                              : td_new_value(evaluator, TD_UNSET, field.span);
  const td_expr *expr = fit(evaluator, td_constant(evaluator, unset), slot->type);
  slot->expr = expr ? expr
                    : td_reject(evaluator, field.span, "the field '%s' already has the type '%s'",
                                field.name->text.data, td_type_name(evaluator, slot->type));
  slot->span = field.span;
}

static const td_expr *mismatch(td_evaluator *evaluator, const td_assignment *assignment,
                               const td_type *type) {
  td_error(evaluator, assignment->span, "%s '%s' takes '%s', but the value has type '%s'",
           assignment->bits ? "this part of" : "the field", assignment->name->text.data,
           td_type_name(evaluator, type), td_type_name(evaluator, assignment->value->type));
  td_advise_on_type(evaluator, type, assignment->value->type);
  return &td_failed_expr;
}

static bool check_positions(td_evaluator *evaluator, const td_slot *slot,
                            const td_assignment *assignment) {
  const char *name = slot->name->text.data;
  if (slot->type->kind != TD_BITS) {
    td_error(evaluator, assignment->span, "the field '%s' has type '%s', not bits", name,
             td_type_name(evaluator, slot->type));
    return false;
  }
  bool *is_set = memset(td_allocate(evaluator, slot->type->count), 0, slot->type->count);
  for (size_t i = 0; i < assignment->bits->count; i++) {
    uint32_t position = assignment->bits->at[i];
    if (position >= slot->type->count || is_set[position]) {
      td_error(evaluator, assignment->span, "bit %u of '%s' %s", position, name,
               position < slot->type->count ? "is set twice" : "does not exist");
      return false;
    }
    is_set[position] = true;
  }
  return true;
}

// What the field has so far, for use in its next value.
static const td_expr *old_value(td_evaluator *evaluator, const td_slot *slot) {
  const td_expr *old = slot->expr;
  if (!old->reach || !slot->base)
    return old;
  td_expr *rebased = td_new_expr(evaluator, TD_EXPR_REBASED, old->type, 1, old->span);
  rebased->index = slot->base;
  rebased->operands[0] = old;
  return rebased;
}

static const td_expr *assigned_bits(td_evaluator *evaluator, const td_slot *slot,
                                    const td_assignment *assignment) {
  if (slot->type == &td_failed_type || !check_positions(evaluator, slot, assignment))
    return &td_failed_expr;
  const td_type *type = td_bits_type(evaluator, assignment->bits->count, assignment->span);
  const td_expr *value = td_cast(evaluator, assignment->value, type);
  if (!value)
    return mismatch(evaluator, assignment, type);
  td_expr *merged = td_new_operation(evaluator, &td_bit_update, slot->type, 2, assignment->span);
  merged->positions = assignment->bits;
  merged->operands[0] = old_value(evaluator, slot);
  merged->operands[1] = value;
  return td_fold(evaluator, merged);
}

static const td_expr *extended(td_evaluator *evaluator, const td_slot *slot,
                               const td_assignment *assignment, const td_expr *added) {
  td_kind kind = slot->type->kind;
  bool is_prepended = assignment->mode == TD_LET_PREPEND;
  if (slot->type == &td_failed_type || td_has_failed(slot->expr) || td_has_failed(added))
    return &td_failed_expr;
  if (kind != TD_STRING && kind != TD_LIST && kind != TD_DAG)
    return td_reject(evaluator, assignment->span,
                     "'let %s' needs a string, a list or a dag, but the field '%s' has type '%s'",
                     is_prepended ? "prepend" : "append", slot->name->text.data,
                     td_type_name(evaluator, slot->type));
  if (slot->expr->kind == TD_EXPR_CONSTANT && slot->expr->value->kind == TD_UNSET)
    return added;
  const char *join = kind == TD_STRING ? "strconcat" : kind == TD_LIST ? "listconcat" : "con";
  td_expr *joined = td_new_operation(evaluator, td_find_operator(ag_str_of(join)), slot->type, 2,
                                     assignment->span);
  joined->operands[is_prepended] = old_value(evaluator, slot);
  joined->operands[!is_prepended] = added;
  return td_fold(evaluator, joined);
}

static const td_expr *assigned(td_evaluator *evaluator, const td_slot *slot,
                               const td_assignment *assignment) {
  if (assignment->bits)
    return assigned_bits(evaluator, slot, assignment);
  if (assignment->value->kind == TD_EXPR_FIELD && assignment->value->name == slot->name)
    return td_reject(evaluator, assignment->span, "the field '%s' is assigned to itself",
                     slot->name->text.data);
  const td_expr *value = fit(evaluator, assignment->value, slot->type);
  if (!value)
    return mismatch(evaluator, assignment, slot->type);
  return assignment->mode == TD_LET_REPLACE ? value : extended(evaluator, slot, assignment, value);
}

void td_shape_assign(td_evaluator *evaluator, td_shape *shape, const td_assignment *assignment) {
  td_spend(evaluator, 1);
  ptrdiff_t index = td_shape_find(shape, assignment->name);
  if (index != TD_NO_FIELD) {
    td_slot *slot = &shape->fields.items[index];
    slot->expr = assigned(evaluator, slot, assignment);
    slot->base = 0;
    slot->span = assignment->span;
  } else if (!shape->is_broken) {
    td_error(evaluator, assignment->span, "unknown field '%s'", assignment->name->text.data);
    if (td_intern(evaluator, AG_STR("Op"))->as_class &&
        renamed_explain(evaluator->diagnostics, assignment->name->text))
      return;
    ag_suggestion guess = ag_suggest(assignment->name->text);
    td_shape_suggest(shape, &guess);
    report_suggestion(evaluator->diagnostics, assignment->span, &guess);
  }
}

// ---- Inheriting

static void add_ancestors(td_evaluator *evaluator, td_shape *shape, const td_class *const *added,
                          size_t count, source_span span) {
  size_t old_count = shape->ancestor_count;
  if (old_count + count > TD_MAX_ANCESTORS)
    td_refuse(evaluator, span, "this has more than %d superclasses", TD_MAX_ANCESTORS);
  shape->ancestor_count += count;
  if (!old_count) {
    shape->ancestors = added;
    return;
  }
  const td_class **all = TD_ARRAY(evaluator, const td_class *, old_count + count);
  memcpy((void *)all, (const void *)shape->ancestors, old_count * sizeof *all);
  memcpy((void *)(all + old_count), (const void *)added, count * sizeof *all);
  shape->ancestors = all;
}

static const td_type *with_parent(td_evaluator *evaluator, const td_type *type,
                                  const td_class *parent) {
  if (!type->count)
    return &parent->type;
  size_t size = type->count * sizeof *type->classes;
  const td_class **classes = (const td_class **)td_copy(evaluator, (const void *)type->classes,
                                                        size, size + sizeof *classes);
  classes[type->count] = parent;
  return td_record_type(evaluator, classes, type->count + 1);
}

static void inherit_field(td_evaluator *evaluator, td_shape *shape, td_slot field,
                          const td_call *parent) {
  ptrdiff_t index = td_shape_find(shape, field.name);
  if (index == TD_NO_FIELD) {
    add_field(evaluator, shape, field);
    return;
  }
  td_slot *slot = &shape->fields.items[index];
  const td_expr *expr = fit(evaluator, field.expr, slot->type);
  slot->expr = expr ? expr
                    : td_reject(evaluator, parent->span,
                                "the field '%s' has type '%s' in this class, but '%s' before it",
                                field.name->text.data, td_type_name(evaluator, field.type),
                                td_type_name(evaluator, slot->type));
  slot->base = field.base;
  slot->span = field.span;
}

static void inherit_fields(td_evaluator *evaluator, td_shape *shape, const td_call *parent,
                           uint32_t base) {
  const td_shape *from = parent->callee->shape;
  td_spend(evaluator, from->fields.count);
  if (shape->fields.count) {
    for (size_t i = 0; i < from->fields.count; i++) {
      td_slot field = from->fields.items[i];
      field.base += base;
      inherit_field(evaluator, shape, field, parent);
    }
    return;
  }
  shape->fields.items = from->fields.items;
  shape->fields.count = from->fields.count;
  RESERVE(evaluator, &shape->fields, SPARE_FIELDS);
  for (size_t i = 0; base && i < shape->fields.count; i++)
    shape->fields.items[i].base += base;
  shape->table = from->table;
  shape->table_size = from->table_size;
  shape->shares_table = true;
}

static bool can_inherit(td_evaluator *evaluator, const td_shape *shape, const td_call *parent) {
  const td_class *callee = parent->callee;
  const char *problem = NULL;
  td_spend(evaluator, shape->ancestor_count / 8);
  if (callee->shape == shape)
    problem = "cannot derive from itself";
  else if (td_shape_derives_from(shape, callee))
    problem = "is a superclass already";
  else if (parent->count != callee->signature.count)
    problem = "has got template arguments since it was named here";
  if (problem)
    td_error(evaluator, parent->span, "'%s' %s", callee->name->text.data, problem);
  return !problem;
}

void td_shape_inherit(td_evaluator *evaluator, td_shape *shape, const td_call *parent) {
  const td_class *callee = parent->callee;
  const td_shape *from = callee->shape;

  if (!can_inherit(evaluator, shape, parent))
    return;
  uint32_t base = (uint32_t)shape->parameters.count;
  RESERVE(evaluator, &shape->parameters, from->parameters.count);
  for (size_t i = 0; i < from->parameters.count; i++) {
    td_formula formula = from->parameters.items[i];
    const td_expr *argument = i < parent->count ? parent->arguments[i] : NULL;
    shape->parameters.items[shape->parameters.count++] =
        argument ? (td_formula){argument, 0} : (td_formula){formula.expr, formula.base + base};
  }
  if (from->claims.count)
    RESERVE(evaluator, &shape->claims, from->claims.count);
  for (size_t i = 0; i < from->claims.count; i++) {
    shape->claims.items[shape->claims.count] = from->claims.items[i];
    shape->claims.items[shape->claims.count++].base += base;
  }
  inherit_fields(evaluator, shape, parent, base);
  add_ancestors(evaluator, shape, from->ancestors, from->ancestor_count, parent->span);
  shape->type = with_parent(evaluator, shape->type, callee);
  shape->is_broken |= from->is_broken;
}

void td_shape_adopt(td_evaluator *evaluator, td_shape *shape, const td_class *self) {
  add_ancestors(evaluator, shape, &self->self, 1, self->span);
  shape->type = &self->type;
}
