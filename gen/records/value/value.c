// TableGen's values: making, converting and comparing them.
#include "records/value/value.h"

#include "base/hash.h"
#include "records/check/shape.h"

#include <string.h>

enum {
  ELEMENT_WEIGHT = 8,
  LONGEST_DESCRIPTION = 60,
};

const td_value td_failed = {.kind = TD_UNRESOLVED, .holds_unresolved = true};

// ---- Making

const td_value *td_new_int(td_evaluator *evaluator, int64_t number, source_span span) {
  td_value *value = td_new_value(evaluator, TD_INT, span);
  value->number = number;
  return value;
}

const td_value *td_new_bit(td_evaluator *evaluator, bool bit, source_span span) {
  td_value *value = td_new_value(evaluator, TD_BIT, span);
  value->number = bit;
  return value;
}

const td_value *td_new_bits(td_evaluator *evaluator, const uint8_t *bits, const td_type *type,
                            source_span span) {
  td_value *value = td_new_value(evaluator, TD_BITS, span);
  td_spend(evaluator, type->count / 4);
  value->bits = bits;
  value->count = value->weight = type->count;
  value->type = type;
  return value;
}

void td_check_weight(td_evaluator *evaluator, uint64_t weight, source_span span) {
  if (weight > TD_MAX_VALUE_BYTES)
    td_refuse(evaluator, span, "this value takes more than %d MiB", TD_MAX_VALUE_BYTES >> 20);
}

td_value *td_new_string(td_evaluator *evaluator, ag_str text, source_span span) {
  td_check_weight(evaluator, text.size, span);
  td_value *value = td_new_value(evaluator, TD_STRING, span);
  value->text = text.data;
  value->count = value->weight = (uint32_t)text.size;
  return value;
}

static td_value *new_container(td_evaluator *evaluator, td_kind kind, const td_value *const *items,
                               size_t count, source_span span) {
  uint64_t weight = (uint64_t)count * ELEMENT_WEIGHT;
  unsigned depth = 0;
  bool holds_unresolved = false;
  td_spend(evaluator, count);
  for (size_t i = 0; i < count; i++) {
    weight += items[i]->weight;
    depth = items[i]->depth > depth ? items[i]->depth : depth;
    holds_unresolved |= items[i]->holds_unresolved;
  }
  td_check_weight(evaluator, weight, span);
  if (depth == TD_MAX_NESTING)
    td_refuse(evaluator, span, "this nests more than %d deep", TD_MAX_NESTING);
  td_value *value = td_new_value(evaluator, kind, span);
  value->items = items;
  value->count = (uint32_t)count;
  value->weight = (uint32_t)weight;
  value->depth = (uint16_t)(depth + 1);
  value->holds_unresolved = holds_unresolved;
  return value;
}

const td_value *td_new_list(td_evaluator *evaluator, const td_value *const *items, size_t count,
                            const td_type *type, source_span span) {
  td_value *list = new_container(evaluator, TD_LIST, items, count, span);
  list->type = type;
  return list;
}

const td_value *td_new_dag(td_evaluator *evaluator, const td_value *const *items,
                           const td_value *const *names, size_t count, source_span span) {
  td_value *dag = new_container(evaluator, TD_DAG, items, count + 1, span);
  uint64_t weight = dag->weight;
  for (size_t i = 0; i <= count; i++)
    weight += names[i] ? names[i]->weight : 0;
  td_check_weight(evaluator, weight, span);
  dag->weight = (uint32_t)weight;
  dag->count = (uint32_t)count;
  dag->names = names;
  return dag;
}

const td_value *td_new_reference(td_evaluator *evaluator, const td_record *record,
                                 source_span span) {
  td_value *value = td_new_value(evaluator, TD_RECORD, span);
  value->record = record;
  value->weight = (uint32_t)record->name.size;
  return value;
}

td_value *td_new_unresolved(td_evaluator *evaluator, source_span span, const char *format, ...) {
  td_value *value = td_new_value(evaluator, TD_UNRESOLVED, span);
  td_spend(evaluator, 20);
  ag_buffer reason = {.allocator = &memory_or_exit};
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(&reason, format, arguments);
  va_end(arguments);
  value->weight = (uint32_t)reason.size;
  value->reason = memory_take(&evaluator->records->arena, &reason).data;
  value->holds_unresolved = true;
  return value;
}

const td_value *td_fail(td_evaluator *evaluator, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  td_error_list(evaluator, span, format, arguments);
  va_end(arguments);
  return &td_failed;
}

// ---- Converting

const td_type *td_type_of(const td_value *value) {
  switch ((td_kind)value->kind) {
  case TD_UNSET: return &td_unset_type;
  case TD_BIT: return &td_bit_type;
  case TD_INT: return &td_int_type;
  case TD_STRING: return &td_string_type;
  case TD_DAG: return &td_dag_type;
  case TD_BITS:
  case TD_LIST: return value->type;
  case TD_RECORD: return value->record->shape->type;
  default: return &td_failed_type;
  }
}

const td_value *td_first_unresolved(const td_value *value) {
  while (value->kind != TD_UNRESOLVED) {
    const td_value *const *item = value->items;
    while (!(*item)->holds_unresolved)
      item++;
    value = *item;
  }
  return value;
}

bool td_to_int(const td_value *value, int64_t *out) {
  if (value->kind == TD_INT || value->kind == TD_BIT) {
    *out = value->number;
    return true;
  }
  if (value->kind != TD_BITS || memchr(value->bits, TD_UNSET_BIT, value->count))
    return false;
  uint64_t number = 0;
  for (size_t i = 0; i < value->count && i < 64; i++)
    number |= (uint64_t)value->bits[i] << i;
  *out = (int64_t)number;
  return true;
}

// A number fits if it does either signed or unsigned.
static bool fits_in_bits(int64_t number, size_t width) {
  if (width >= 64)
    return true;
  return number >= 0 ? number >> width == 0 : ~number >> (width ? width - 1 : 0) == 0;
}

static const td_value *to_bits(td_evaluator *evaluator, const td_value *value,
                               const td_type *type) {
  if (value->kind == TD_BITS)
    return value->type == type ? value : NULL;
  if (value->kind == TD_BIT ? type->count != 1 : !fits_in_bits(value->number, type->count))
    return NULL;
  uint8_t *bits = td_allocate(evaluator, type->count);
  for (size_t i = 0; i < type->count; i++)
    bits[i] = i < 64 && ((uint64_t)value->number >> i & 1);
  return td_new_bits(evaluator, bits, type, value->span);
}

static const td_value *convert_number(td_evaluator *evaluator, const td_value *value,
                                      const td_type *type) {
  if (type->kind == TD_BITS)
    return to_bits(evaluator, value, type);
  if (value->kind == type->kind)
    return value;
  td_spend(evaluator, value->count / 16);
  if (value->kind == TD_BITS && type->kind == TD_BIT) {
    if (value->count != 1)
      return NULL;
    if (value->bits[0] == TD_UNSET_BIT)
      return td_new_value(evaluator, TD_UNSET, value->span);
  }
  int64_t number;
  if (!td_to_int(value, &number))
    return NULL;
  if (type->kind == TD_INT)
    return td_new_int(evaluator, number, value->span);
  return number == 0 || number == 1 ? td_new_bit(evaluator, number, value->span) : NULL;
}

static const td_value *convert_list(td_evaluator *evaluator, const td_value *list,
                                    const td_type *type) {
  if (td_type_is_a(evaluator, list->type, type))
    return list;
  const td_value **items = TD_ARRAY(evaluator, const td_value *, list->count);
  for (size_t i = 0; i < list->count; i++) {
    items[i] = td_convert(evaluator, list->items[i], type->element);
    if (!items[i])
      return NULL;
  }
  return td_new_list(evaluator, items, list->count, type, list->span);
}

const td_value *td_convert(td_evaluator *evaluator, const td_value *value, const td_type *type) {
  if (value->kind == TD_UNSET || value->kind == TD_UNRESOLVED)
    return value;
  if (td_is_number(value->kind) && td_is_number(type->kind))
    return convert_number(evaluator, value, type);
  if (value->kind == TD_LIST && type->kind == TD_LIST)
    return convert_list(evaluator, value, type);
  return td_type_is_a(evaluator, td_type_of(value), type) ? value : NULL;
}

const td_value *td_coerce(td_evaluator *evaluator, const td_value *value, const td_type *type,
                          source_span span) {
  const td_value *converted = td_convert(evaluator, value, type);
  return converted
             ? converted
             : td_new_unresolved(evaluator, span, "%s does not convert to '%s'",
                                 td_describe(evaluator, value), td_type_name(evaluator, type));
}

// ---- Comparing

static bool all_identical(const td_value *const *a, const td_value *const *b, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!td_identical(a[i], b[i]))
      return false;
  return true;
}

bool td_identical(const td_value *a, const td_value *b) {
  if (a == b)
    return true;
  if (!a || !b || a->kind != b->kind || a->count != b->count)
    return false;
  switch ((td_kind)a->kind) {
  case TD_BIT:
  case TD_INT: return a->number == b->number;
  case TD_BITS: return memcmp(a->bits, b->bits, a->count) == 0;
  case TD_STRING: return a->is_code == b->is_code && memcmp(a->text, b->text, a->count) == 0;
  case TD_LIST: return all_identical(a->items, b->items, a->count);
  case TD_DAG:
    return all_identical(a->items, b->items, a->count + 1) &&
           all_identical(a->names, b->names, a->count + 1);
  case TD_RECORD: return a->record == b->record;
  default: return a->kind == TD_UNSET;
  }
}

uint64_t td_hash(uint64_t hash, const td_value *value) {
  if (!value)
    return ag_hash_word(hash, TD_UNRESOLVED);
  hash =
      ag_hash_word(hash, (uint64_t)value->count << 8 | (value->is_code ? 16u : 0u) | value->kind);
  switch ((td_kind)value->kind) {
  case TD_BIT:
  case TD_INT: return ag_hash_word(hash, (uint64_t)value->number);
  case TD_BITS: return ag_hash_text(hash, (ag_str){(const char *)value->bits, value->count});
  case TD_STRING: return ag_hash_text(hash, td_text(value));
  case TD_LIST:
    for (size_t i = 0; i < value->count; i++)
      hash = td_hash(hash, value->items[i]);
    return hash;
  case TD_DAG:
    for (size_t i = 0; i <= value->count; i++)
      hash = td_hash(td_hash(hash, value->items[i]), value->names[i]);
    return hash;
  case TD_RECORD: return ag_hash_word(hash, (uintptr_t)value->record);
  default: return hash;
  }
}

// ---- As text

ag_str td_decimal(char digits[TD_DECIMAL_SIZE], int64_t number) {
  char *end = digits + TD_DECIMAL_SIZE;
  char *at = end;
  uint64_t rest = number < 0 ? 0 - (uint64_t)number : (uint64_t)number;
  do
    *--at = (char)('0' + rest % 10);
  while ((rest /= 10) != 0);
  if (number < 0)
    *--at = '-';
  return (ag_str){at, (size_t)(end - at)};
}

const char *td_describe(td_evaluator *evaluator, const td_value *value) {
  td_spend(evaluator, value->weight);
  ag_buffer text = {.allocator = &memory_or_exit};
  td_print(&text, value);
  if (text.size > LONGEST_DESCRIPTION) {
    text.size = LONGEST_DESCRIPTION;
    ag_buffer_add_text(&text, "...");
  }
  return memory_take(&evaluator->records->arena, &text).data;
}
