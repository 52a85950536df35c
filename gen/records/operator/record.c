// The operators on records and types.
#include "records/operator/operator.h"

#include "base/ascii.h"
#include "records/operator/pattern.h"

#include <stdlib.h>

// A bit that is read from an unset field stays unset among bits.
static const td_value *convert(const td_application *call) {
  if (call->values[0]->is_unset_field && call->expr->operands[0]->type == &td_bit_type &&
      call->expr->type->kind == TD_BITS)
    return td_unset_bits(call->evaluator, call->expr->type, call->span);
  return td_coerce(call->evaluator, call->values[0], call->expr->type, call->span);
}

static const td_value *instantiate(const td_application *call) {
  for (size_t i = 0; i < call->count; i++)
    if (call->values[i]->holds_unresolved)
      return td_first_unresolved(call->values[i]);
  const td_record *record = td_instantiate(call->evaluator, call->expr->call, call->values);
  return td_new_reference(call->evaluator, record, call->span);
}

static const td_value *read_field(const td_application *call) {
  td_evaluator *evaluator = call->evaluator;
  const td_record *record = call->values[0]->record;
  const td_symbol *name = call->expr->name;
  ptrdiff_t index = td_shape_find(record->shape, name);
  if (index == TD_NO_FIELD && record->shape->is_broken)
    return &td_failed;
  if (index == TD_NO_FIELD)
    return td_new_unresolved(evaluator, call->span, "'%s' has no field '%s'", record->name.data,
                             name->text.data);
  if (!record->instance)
    return record->cells[index];
  if (record->instance == evaluator->instance)
    return td_fail(evaluator, call->span, "'%s' cannot read its own field through its name",
                   record->name.data);
  return td_read_cell(evaluator, record->instance, (size_t)index, call->span);
}

const td_operator td_conversion = {" this conversion", "*", .apply = convert};
const td_operator td_instantiation = {" this class", "a", .apply = instantiate};
const td_operator td_field_access = {" '.'", "r", .apply = read_field};

static const td_value *cast_name(const td_application *call, const td_value *name) {
  td_evaluator *evaluator = call->evaluator;
  const td_type *type = call->expr->type;
  const td_record *record = td_lookup_record(evaluator, td_text(name));
  if (!record)
    return td_new_unresolved(evaluator, call->span, "there is no record %s",
                             td_describe(evaluator, name));
  const td_value *value = td_new_reference(evaluator, record, name->span);
  if (td_convert(evaluator, value, type))
    return value;
  return td_fail(evaluator, call->span, "the record '%s' does not have type '%s'",
                 record->name.data, td_type_name(evaluator, type));
}

const td_value *td_cast_to(const td_application *call) {
  const td_value *value = call->values[0];
  td_kind kind = call->expr->type->kind;
  if (kind == TD_RECORD && value->kind == TD_STRING)
    return cast_name(call, value);
  const td_value *string = kind == TD_STRING ? td_to_string(call->evaluator, value) : NULL;
  return string ? string : convert(call);
}

const td_value *td_isa(const td_application *call) {
  const td_value *value = call->values[0];
  if (value->kind == TD_UNSET)
    return td_wrong_operand(call->evaluator, call->expr, value, 'v');
  bool is_one = td_type_converts(call->evaluator, td_type_of(value), call->expr->type_argument);
  return td_new_int(call->evaluator, is_one, call->span);
}

const td_value *td_initialized(const td_application *call) {
  if (call->values[0]->holds_unresolved)
    return td_first_unresolved(call->values[0]);
  return td_new_int(call->evaluator, call->values[0]->kind != TD_UNSET, call->span);
}

// ---- Which records there are

static const td_value *too_early(const td_application *call) {
  return td_new_unresolved(call->evaluator, call->span, "more records may follow");
}

static bool has_type(const td_application *call, const td_record *record) {
  return td_type_is_a(call->evaluator, record->shape->type, call->expr->type_argument);
}

const td_value *td_exists(const td_application *call) {
  const td_record *record = td_lookup_record(call->evaluator, td_text(call->values[0]));
  if (!record && call->evaluator->is_folding)
    return too_early(call);
  return td_new_int(call->evaluator, record && has_type(call, record), call->span);
}

static size_t digits_at(ag_str text, size_t start) {
  size_t end = start;
  while (end < text.size && ag_is_digit(text.data[end]))
    end++;
  return end - start;
}

// Of two runs of digits the shorter comes first, so that a9 precedes a10.
static int compare_names(const void *left, const void *right) {
  ag_str a = (*(const td_value *const *)left)->record->name;
  ag_str b = (*(const td_value *const *)right)->record->name;
  for (size_t i = 0, run_end = 0; i < a.size && i < b.size; i++) {
    if (i >= run_end) {
      size_t a_digits = digits_at(a, i);
      size_t b_digits = digits_at(b, i);
      if (a_digits && b_digits && a_digits != b_digits)
        return a_digits < b_digits ? -1 : 1;
      run_end = i + a_digits;
    }
    if (a.data[i] != b.data[i])
      break;
  }
  return ag_str_compare(a, b);
}

const td_value *td_instances_of(const td_application *call) {
  td_evaluator *evaluator = call->evaluator;
  if (evaluator->is_folding)
    return too_early(call);
  evaluator->surveys++;
  const td_pattern *filter = call->count ? td_compile_pattern(evaluator, call->values[0]) : NULL;
  const td_record_list *all = &evaluator->records->finished;
  LIST(const td_value *) found = {0};
  td_spend(evaluator, all->count);
  for (size_t i = 0; i < all->count; i++) {
    const td_record *record = all->items[i];
    if (!has_type(call, record) || (filter && !td_pattern_occurs(evaluator, filter, record->name)))
      continue;
    td_spend(evaluator, 20 + record->name.size);
    TD_PUSH(evaluator, &found, td_new_reference(evaluator, record, call->span));
  }
  if (!found.count)
    found.items = TD_ARRAY(evaluator, const td_value *, 0);
  qsort((void *)found.items, found.count, sizeof *found.items, compare_names);
  return td_new_list(evaluator, found.items, found.count, call->expr->type, call->span);
}

const td_type *td_instances_type(td_evaluator *evaluator, const td_expr *expr) {
  if (expr->type_argument->kind == TD_RECORD)
    return td_list_type(evaluator, expr->type_argument, expr->span);
  return td_reject(evaluator, expr->span, "the type of !instances must be a class")->type;
}
