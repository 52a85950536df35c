// The operators on strings.
#include "records/operator/operator.h"

#include "records/operator/pattern.h"

#include <inttypes.h>
#include <string.h>

static ag_str copy_text(td_evaluator *evaluator, ag_str text) {
  return (ag_str){td_copy(evaluator, text.data, text.size, text.size), text.size};
}

// The evaluator's buffer, emptied.
static ag_buffer *start_text(td_evaluator *evaluator) {
  evaluator->text.size = 0;
  return &evaluator->text;
}

static td_value *finish_text(const td_application *call) {
  td_evaluator *evaluator = call->evaluator;
  return td_new_string(evaluator, copy_text(evaluator, ag_buffer_text(&evaluator->text)),
                       call->span);
}

const td_value *td_to_string(td_evaluator *evaluator, const td_value *value) {
  int64_t number;
  char digits[TD_DECIMAL_SIZE];
  if (value->kind == TD_STRING)
    return value;
  if (value->kind == TD_RECORD)
    return td_new_string(evaluator, value->record->name, value->span);
  td_spend(evaluator, value->count / 16);
  if (!td_to_int(value, &number))
    return NULL;
  return td_new_string(evaluator, copy_text(evaluator, td_decimal(digits, number)), value->span);
}

const td_value *td_join(const td_application *call) {
  return td_concatenate(call->evaluator, call->values, call->count, call->span);
}

static const td_value *paste(const td_application *call) {
  for (size_t i = 0; i < call->count; i++) {
    const td_value *string = td_to_string(call->evaluator, call->values[i]);
    if (!string)
      return td_wrong_operand(call->evaluator, call->expr, call->values[i], 's');
    call->values[i] = string;
  }
  return td_join(call);
}

const td_operator td_paste = {" '#'", "v", .apply = paste};

const td_value *td_interleave(const td_application *call) {
  td_evaluator *evaluator = call->evaluator;
  const td_value *list = call->values[0];
  ag_buffer *text = start_text(evaluator);
  bool is_code = false;
  td_spend(evaluator, list->count);
  for (size_t i = 0; i < list->count; i++) {
    const td_value *item = td_to_string(evaluator, list->items[i]);
    if (!item)
      return td_wrong_operand(evaluator, call->expr, list->items[i], 's');
    if (i > 0)
      ag_buffer_add(text, td_text(call->values[1]));
    ag_buffer_add(text, td_text(item));
    td_check_weight(evaluator, text->size, call->span);
    is_code |= i > 0 && item->is_code;
  }
  td_value *result = finish_text(call);
  result->is_code = is_code;
  return result;
}

const td_type *td_interleave_type(td_evaluator *evaluator, const td_expr *expr) {
  td_kind kind = expr->operands[0]->type->element->kind;
  return kind == TD_STRING || td_is_number(kind)
             ? &td_string_type
             : td_wrong_type(evaluator, expr, 0, "a list of strings or numbers");
}

static bool check_start(const td_application *call, int64_t start) {
  if (start >= 0 && start <= call->values[0]->count)
    return true;
  td_error(call->evaluator, call->span, "!%s starts at %" PRId64 ", which is outside 0...%" PRIu32,
           call->expr->operation->name, start, call->values[0]->count);
  return false;
}

const td_value *td_substr(const td_application *call) {
  ag_str text = td_text(call->values[0]);
  int64_t start = td_int(call->values[1]);
  int64_t length = call->count > 2 ? td_int(call->values[2]) : INT64_MAX;
  if (!check_start(call, start))
    return &td_failed;
  if (length < 0)
    return td_fail(call->evaluator, call->span, "!substr has the negative length %" PRId64, length);
  size_t end = (uint64_t)length < text.size ? (size_t)(start + length) : text.size;
  td_value *result =
      td_new_string(call->evaluator, ag_str_slice(text, (size_t)start, end), call->span);
  result->is_code = call->values[0]->is_code;
  return result;
}

// ag_str_find, paid for as it goes.
static bool find(td_evaluator *evaluator, ag_str text, ag_str part, size_t *offset) {
  *offset = 0;
  for (size_t at = 0; part.size && at + part.size <= text.size; at++) {
    const char *first = memchr(text.data + at, part.data[0], text.size - part.size - at + 1);
    size_t next = first ? (size_t)(first - text.data) : text.size;
    td_spend(evaluator, 1 + (next - at + part.size) / 32);
    at = *offset = next;
    if (first && memcmp(first, part.data, part.size) == 0)
      return true;
  }
  return !part.size;
}

const td_value *td_find(const td_application *call) {
  ag_str text = td_text(call->values[0]);
  int64_t start = call->count > 2 ? td_int(call->values[2]) : 0;
  if (!check_start(call, start))
    return &td_failed;
  size_t offset;
  bool found = find(call->evaluator, ag_str_slice(text, (size_t)start, text.size),
                    td_text(call->values[1]), &offset);
  return td_new_int(call->evaluator, found ? start + (int64_t)offset : -1, call->span);
}

static const td_value *replace_all(const td_application *call) {
  ag_str old = td_text(call->values[0]);
  ag_str rest = td_text(call->values[2]);
  if (!old.size)
    return td_fail(call->evaluator, call->span, "!subst cannot replace the empty string");
  ag_buffer *text = start_text(call->evaluator);
  size_t offset;
  while (find(call->evaluator, rest, old, &offset)) {
    ag_buffer_add(text, ag_str_slice(rest, 0, offset));
    ag_buffer_add(text, td_text(call->values[1]));
    td_check_weight(call->evaluator, text->size, call->span);
    rest = ag_str_slice(rest, offset + old.size, rest.size);
  }
  ag_buffer_add(text, rest);
  return finish_text(call);
}

const td_value *td_subst(const td_application *call) {
  const td_value *const *values = call->values;
  td_kind kind = values[2]->kind == TD_RECORD ? TD_RECORD : TD_STRING;
  for (size_t i = 0; i < call->count; i++)
    if (values[i]->kind != kind)
      return td_wrong_operand(call->evaluator, call->expr, values[i],
                              kind == TD_RECORD ? 'r' : 's');
  if (kind == TD_STRING)
    return replace_all(call);
  return values[0]->record == values[2]->record ? values[1] : values[2];
}

const td_type *td_subst_type(td_evaluator *evaluator, const td_expr *expr) {
  (void)evaluator;
  return expr->operands[2]->type;
}

// Moves the ASCII letters from `first` on to the other case.
static const td_value *change_case(const td_application *call, char first) {
  ag_str text = td_text(call->values[0]);
  td_spend(call->evaluator, text.size / 4);
  char *changed = td_copy(call->evaluator, text.data, text.size, text.size);
  for (size_t i = 0; i < text.size; i++)
    if (changed[i] >= first && changed[i] <= first + ('z' - 'a'))
      changed[i] ^= 'a' ^ 'A';
  return td_new_string(call->evaluator, (ag_str){changed, text.size}, call->span);
}

const td_value *td_tolower(const td_application *call) { return change_case(call, 'A'); }
const td_value *td_toupper(const td_application *call) { return change_case(call, 'a'); }

const td_value *td_match(const td_application *call) {
  td_evaluator *evaluator = call->evaluator;
  const td_pattern *pattern = td_compile_pattern(evaluator, call->values[1]);
  return td_new_bit(evaluator, td_pattern_occurs(evaluator, pattern, td_text(call->values[0])),
                    call->span);
}

// ---- !repr

static void add_fields(const td_application *call, const td_record *record, bool with_keyword) {
  td_evaluator *evaluator = call->evaluator;
  for (size_t i = 0; i < record->shape->fields.count; i++) {
    const td_slot *field = &record->shape->fields.items[i];
    const td_value *value = record->cells[i];
    if (field->has_field_keyword != with_keyword)
      continue;
    td_spend(evaluator, 50 + value->weight);
    ag_buffer_format(&evaluator->text, "  %s%s %s = ", with_keyword ? "field " : "",
                     value->is_code ? "code" : td_type_name(evaluator, field->type),
                     field->name->text.data);
    td_print(&evaluator->text, value);
    ag_buffer_add_text(&evaluator->text, ";\n");
    td_check_weight(evaluator, evaluator->text.size, call->span);
  }
}

static const td_value *repr_record(const td_application *call, const td_record *record) {
  if (record->instance)
    return td_new_unresolved(call->evaluator, call->span, "'%s' is not finished yet",
                             record->name.data);
  ag_buffer *text = start_text(call->evaluator);
  ag_buffer_add(text, record->name);
  ag_buffer_add_text(text, record->shape->ancestor_count ? " {\t//" : " {");
  td_spend(call->evaluator, 20 * record->shape->ancestor_count);
  for (size_t i = 0; i < record->shape->ancestor_count; i++) {
    ag_buffer_format(text, " %s", td_class_name(record->shape->ancestors[i]).data);
    td_check_weight(call->evaluator, text->size, call->span);
  }
  ag_buffer_add_char(text, '\n');
  add_fields(call, record, true);
  add_fields(call, record, false);
  ag_buffer_add_text(text, "}\n");
  return finish_text(call);
}

const td_value *td_repr(const td_application *call) {
  const td_value *value = call->values[0];
  if (value->holds_unresolved)
    return td_first_unresolved(value);
  if (value->kind == TD_RECORD)
    return repr_record(call, value->record);
  td_spend(call->evaluator, value->weight);
  td_print(start_text(call->evaluator), value);
  return finish_text(call);
}
