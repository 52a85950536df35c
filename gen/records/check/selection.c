// Checking what selects from a value: fields, bits, elements, and the ranges that list them.
#include "records/check/check.h"

#include "records/operator/operator.h"

#include <inttypes.h>

static const td_expr *check_field(td_checker *checker, const td_term *term, const td_expr *whole) {
  td_evaluator *evaluator = checker->evaluator;
  if (whole->type->kind != TD_RECORD)
    return td_reject(evaluator, term->word.span, "a value of type '%s' has no fields",
                     td_type_name(checker->evaluator, whole->type));
  const td_symbol *name = td_intern(evaluator, term->word.text);
  // A def that is known shows its own fields too; other values only those of their classes.
  const td_record *record = whole->kind == TD_EXPR_CONSTANT ? whole->value->record : NULL;
  size_t count = record ? 1 : whole->type->count;
  for (size_t i = 0; i < count; i++) {
    const td_shape *shape = record ? record->shape : whole->type->classes[i]->shape;
    ptrdiff_t index = td_shape_find(shape, name);
    if (index == TD_NO_FIELD && !shape->is_broken)
      continue;
    const td_type *type = index == TD_NO_FIELD ? &td_failed_type : shape->fields.items[index].type;
    td_expr *expr = td_new_operation(evaluator, &td_field_access, type, 1, term->span);
    expr->name = name;
    expr->operands[0] = whole;
    return td_fold(evaluator, expr);
  }
  td_error(evaluator, term->word.span, "'%s' has no field '%s'",
           record && !record->is_inline ? record->name.data
                                        : td_type_name(checker->evaluator, whole->type),
           name->text.data);
  ag_suggestion guess = ag_suggest(name->text);
  for (size_t i = 0; i < count; i++)
    td_shape_suggest(record ? record->shape : whole->type->classes[i]->shape, &guess);
  report_suggestion(evaluator->diagnostics, term->word.span, &guess);
  return &td_failed_expr;
}

static bool to_position(td_checker *checker, const td_expr *expr, source_span span, int64_t *out) {
  bool is_int = expr->kind == TD_EXPR_CONSTANT && expr->value->kind == TD_INT;
  *out = is_int ? expr->value->number : -1;
  if (*out < 0 && !td_has_failed(expr))
    td_error(checker->evaluator, span, "expected a constant int that is not negative");
  return *out >= 0;
}

// The integers of one constant piece: N or N...M. NULL after an error.
static const td_value *check_piece(td_checker *checker, const td_term *piece) {
  bool is_range = piece->kind == TD_TERM_RANGE;
  const td_term *from = is_range ? piece->operands.first : piece;
  int64_t first;
  if (!to_position(checker, td_check(checker, from, NULL), from->span, &first))
    return NULL;
  int64_t last = first;
  if (is_range &&
      !to_position(checker, td_check(checker, from->next, NULL), from->next->span, &last))
    return NULL;
  return td_integers(checker->evaluator, first, last, piece->span);
}

static const td_value *check_pieces(td_checker *checker, const td_term *pieces) {
  LIST(const td_value *) parts = {0};
  source_span span = pieces->span;
  for (const td_term *piece = pieces; piece; piece = piece->next) {
    const td_value *part = check_piece(checker, piece);
    if (!part)
      return NULL;
    TD_PUSH(checker->evaluator, &parts, part);
  }
  return td_concatenate(checker->evaluator, parts.items, parts.count, span);
}

const td_positions *td_check_positions(td_checker *checker, const td_term *pieces) {
  const td_value *list = check_pieces(checker, pieces);
  if (!list)
    return NULL;
  td_positions *positions =
      td_allocate(checker->evaluator, sizeof *positions + list->count * sizeof *positions->at);
  positions->count = list->count;
  for (size_t i = 0; i < list->count; i++) {
    int64_t position = list->items[list->count - 1 - i]->number;
    positions->at[i] = position < UINT32_MAX ? (uint32_t)position : UINT32_MAX;
  }
  return positions;
}

const td_expr *td_check_sequence(td_checker *checker, const td_term *term) {
  td_evaluator *evaluator = checker->evaluator;
  if (term->kind == TD_TERM_RANGE || (term->kind == TD_TERM_BITS && term->operands.count)) {
    const td_value *list = term->kind == TD_TERM_RANGE
                               ? check_piece(checker, term)
                               : check_pieces(checker, term->operands.first);
    return list ? td_constant(evaluator, list) : &td_failed_expr;
  }
  const td_expr *expr = td_check(checker, term, NULL);
  int64_t only;
  if (expr->type->kind == TD_LIST || td_has_failed(expr))
    return expr;
  if (expr->type != &td_int_type)
    return td_reject(evaluator, term->span, "foreach needs a list or a range, but gets '%s'",
                     td_type_name(checker->evaluator, expr->type));
  return to_position(checker, expr, term->span, &only)
             ? td_constant(evaluator, td_integers(evaluator, only, only, term->span))
             : &td_failed_expr;
}

static const td_expr *check_bit_slice(td_checker *checker, const td_term *term,
                                      const td_expr *whole) {
  td_evaluator *evaluator = checker->evaluator;
  bool is_number = whole->kind == TD_EXPR_CONSTANT && whole->type == &td_int_type;
  if (whole->type->kind != TD_BITS && !is_number)
    return td_reject(evaluator, term->span, "only bits and constant ints have bits to select");
  const td_positions *positions = td_check_positions(checker, term->operands.first->next);
  if (!positions)
    return &td_failed_expr;
  for (size_t i = 0; i < positions->count; i++)
    if (positions->at[i] >= (is_number ? 64 : whole->type->count))
      return td_reject(evaluator, term->span, "'%s' has no bit %" PRIu32,
                       td_type_name(checker->evaluator, whole->type), positions->at[i]);
  const td_type *type = td_bits_type(evaluator, positions->count, term->span);
  td_expr *expr = td_new_operation(evaluator, &td_bit_slice, type, 1, term->span);
  expr->positions = positions;
  expr->operands[0] = whole;
  return td_fold(evaluator, expr);
}

// An int, a list of ints if `may_be_list`, or a range, which gives such a list.
static const td_expr *check_index(td_checker *checker, const td_term *term, bool may_be_list) {
  td_evaluator *evaluator = checker->evaluator;
  const td_type *list = td_list_type(evaluator, &td_int_type, term->span);
  if (term->kind == TD_TERM_RANGE) {
    td_expr *range = td_new_operation(evaluator, &td_span_of, list, 2, term->span);
    range->operands[0] = check_index(checker, term->operands.first, false);
    range->operands[1] = check_index(checker, term->operands.last, false);
    return td_fold(evaluator, range);
  }
  const td_expr *index = td_check(checker, term, NULL);
  if (index->type == &td_int_type || (may_be_list && index->type == list) || td_has_failed(index))
    return index;
  return td_reject(evaluator, term->span, "an index must be an int, but this has type '%s'",
                   td_type_name(checker->evaluator, index->type));
}

static const td_expr *check_list_slice(td_checker *checker, const td_term *term,
                                       const td_expr *whole) {
  if (whole->type->kind != TD_LIST)
    return td_reject(checker->evaluator, term->span, "only a list has elements, not '%s'",
                     td_type_name(checker->evaluator, whole->type));
  td_expr *expr = td_new_operation(checker->evaluator, &td_list_slice, whole->type,
                                   term->operands.count, term->span);
  expr->operands[0] = whole;
  expr->count = 1;
  for (const td_term *piece = term->operands.first->next; piece; piece = piece->next)
    if (piece->kind != TD_TERM_NOTHING)
      expr->operands[expr->count++] = check_index(checker, piece, true);
  if (term->operands.count == 2 && expr->operands[1]->type == &td_int_type) {
    int64_t index =
        expr->operands[1]->kind == TD_EXPR_CONSTANT ? td_int(expr->operands[1]->value) : -1;
    if (whole->operation == &td_list_literal && index >= 0 && index < whole->count)
      return whole->operands[index];
    expr->operation = &td_list_element;
    expr->type = whole->type->element;
  }
  return td_fold(checker->evaluator, expr);
}

const td_expr *td_check_selection(td_checker *checker, const td_term *term, const td_expr *whole) {
  if (td_has_failed(whole))
    return whole;
  if (term->kind == TD_TERM_FIELD)
    return check_field(checker, term, whole);
  return term->kind == TD_TERM_BIT_SLICE ? check_bit_slice(checker, term, whole)
                                         : check_list_slice(checker, term, whole);
}
