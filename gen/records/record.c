// Reading finished records and their values.
#include "records/record.h"

#include "records/check/shape.h"

#include <attrgen/str.h>

#include <string.h>

// ---- All records

size_t td_record_count(const td_records *records) { return records ? records->finished.count : 0; }

const td_record *td_record_at(const td_records *records, size_t index) {
  return index < td_record_count(records) ? records->finished.items[index] : NULL;
}

static const td_record *or_twin(const td_record *record) {
  return record->twin ? record->twin : record;
}

const td_record *td_find_record(const td_records *records, ag_str name) {
  for (; records; records = records->next) {
    const td_symbol *symbol = td_find_symbol(records, name);
    if (symbol && symbol->as_record)
      return or_twin(symbol->as_record);
  }
  return NULL;
}

static const td_symbol *symbol_in_file(const td_records *file, const char *name) {
  const td_symbol **recent = &(*file->recent)[(uintptr_t)name % AG_COUNT(*file->recent)];
  if (!*recent || strcmp((*recent)->text.data, name) != 0)
    *recent = td_find_symbol(file, ag_str_of(name));
  return *recent;
}

static const td_class *class_in_file(const td_records *file, const char *name) {
  const td_symbol *symbol = symbol_in_file(file, name);
  return symbol ? symbol->as_class : NULL;
}

bool td_file_has_class(const td_record *record, const char *name) {
  return class_in_file(record->owner, name) != NULL;
}

const td_class *td_find_class(const td_records *records, const char *name) {
  const td_class *found = NULL;
  for (; records && !found; records = records->next)
    found = class_in_file(records, name);
  return found;
}

static bool has_instances(const td_records *records, const char *class_name) {
  for (; records; records = records->next) {
    const td_class *found = class_in_file(records, class_name);
    if (found && found->has_instances)
      return true;
  }
  return false;
}

td_record_list td_instances(const td_records *records, const char *class_name, ag_arena *arena) {
  td_record_list found = {0};
  const td_class *ancestor =
      has_instances(records, class_name) ? td_find_class(records, class_name) : NULL;
  for (size_t i = 0; ancestor && i < records->finished.count; i++)
    if (td_derives_from(records->finished.items[i], ancestor))
      LIST_PUSH(arena, &found, records->finished.items[i]);
  return found;
}

// ---- One record

ag_str td_name(const td_record *record) { return record ? record->name : AG_STR(""); }
bool td_is_anonymous(const td_record *record) { return record && record->is_anonymous; }
bool td_is_inline(const td_record *record) { return record && record->is_inline; }
size_t td_index(const td_record *record) { return record ? record->index : 0; }

bool td_has_own_name(const td_record *record) {
  return record && !record->is_anonymous && !(record->origin && record->origin->is_anonymous);
}

bool td_share_a_file(const td_record *a, const td_record *b) {
  return a && b && a->owner == b->owner;
}

bool td_is_a(const td_record *record, const char *class_name) {
  return record && td_shape_derives_from(record->shape, class_in_file(record->owner, class_name));
}

bool td_derives_from(const td_record *record, const td_class *ancestor) {
  if (record && record->owner->is_joined)
    ancestor = class_in_file(record->owner, td_class_name(ancestor).data);
  return record && td_shape_derives_from(record->shape, ancestor);
}

size_t td_superclass_count(const td_record *record) {
  return record ? record->shape->ancestor_count : 0;
}

const td_class *td_superclass_at(const td_record *record, size_t index) {
  return index < td_superclass_count(record) ? record->shape->ancestors[index] : NULL;
}

ag_str td_class_name(const td_class *ancestor) {
  return ancestor ? ancestor->name->text : AG_STR("");
}

static ptrdiff_t find_field(const td_record *record, const char *name) {
  const td_symbol *symbol = record ? symbol_in_file(record->owner, name) : NULL;
  return symbol ? td_shape_find(record->shape, symbol) : TD_NO_FIELD;
}

const td_value *td_field(const td_record *record, const char *name) {
  ptrdiff_t index = find_field(record, name);
  if (index == TD_NO_FIELD)
    return NULL;
  if (record->cells[index]->holds_unresolved && !record->owner->miss->record)
    *record->owner->miss = (td_miss){record, (size_t)index};
  return record->cells[index];
}

void td_check_reads(const td_records *records, report *diagnostics) {
  const td_record *record = records->miss->record;
  if (!record)
    return;
  size_t field = records->miss->field;
  const td_value *cause = td_first_unresolved(record->cells[field]);
  report_error(diagnostics, td_site(record), "cannot resolve '%s': %s",
               td_field_name_at(record, field).data, cause->reason);
  report_note(diagnostics, cause->span, "it arises here");
}

// The record's slot for a field of `ancestor`, if it still has the formula that it has there.
static const td_slot *inherited_slot(const td_record *record, const td_class *ancestor,
                                     ptrdiff_t index) {
  if (index == TD_NO_FIELD)
    return NULL;
  const td_slot *theirs = &ancestor->shape->fields.items[index];
  ptrdiff_t own = td_shape_find(record->shape, theirs->name);
  const td_slot *slot = own == TD_NO_FIELD ? NULL : &record->shape->fields.items[own];
  return slot && slot->expr == theirs->expr ? slot : NULL;
}

ag_str td_field_setter(const td_record *record, const char *name) {
  const td_symbol *symbol = record ? td_find_symbol(record->owner, ag_str_of(name)) : NULL;
  for (size_t i = 0; symbol && i < td_superclass_count(record); i++) {
    const td_class *ancestor = td_superclass_at(record, i);
    if (inherited_slot(record, ancestor, td_shape_find(ancestor->shape, symbol)))
      return td_class_name(ancestor);
  }
  return AG_STR("");
}

// Inheriting moves the bases of all formulas alike, so any one tells where the parameters are.
static const td_value *argument_to(const td_record *record, const td_class *ancestor,
                                   size_t index) {
  const td_shape *shape = record->shape;
  for (size_t i = 0; index < ancestor->signature.count && i < ancestor->shape->fields.count; i++) {
    const td_slot *theirs = &ancestor->shape->fields.items[i];
    const td_slot *slot = inherited_slot(record, ancestor, (ptrdiff_t)i);
    size_t parameter = slot ? slot->base - theirs->base + index : SIZE_MAX;
    if (theirs->expr->kind != TD_EXPR_CONSTANT && parameter < shape->parameters.count)
      return record->cells[shape->fields.count + parameter];
  }
  return NULL;
}

const td_value *td_argument(const td_record *record, const char *class_name, size_t index) {
  for (size_t i = td_superclass_count(record); i-- > 0;)
    if (ag_str_equal(td_class_name(td_superclass_at(record, i)), ag_str_of(class_name)))
      return argument_to(record, td_superclass_at(record, i), index);
  return NULL;
}

ag_str td_field_string(const td_record *record, const char *name) {
  return td_string(td_field(record, name));
}

int64_t td_field_int(const td_record *record, const char *name) {
  return td_int(td_field(record, name));
}

const td_record *td_field_record(const td_record *record, const char *name) {
  return td_record_of(td_field(record, name));
}

size_t td_field_count(const td_record *record) { return record ? record->shape->fields.count : 0; }

ag_str td_field_name_at(const td_record *record, size_t index) {
  return index < td_field_count(record) ? record->shape->fields.items[index].name->text
                                        : AG_STR("");
}

const td_value *td_field_at(const td_record *record, size_t index) {
  return index < td_field_count(record) ? record->cells[index] : NULL;
}

// ---- Where things were written

source_span td_span(const td_record *record) { return record ? record->span : (source_span){0}; }

source_span td_site(const td_record *record) {
  source_span span = {0};
  for (; record; record = record->creator) {
    span = record->span;
    for (const td_origin *origin = record->origin; origin; origin = origin->outer)
      span = origin->span;
    if (!source_is_base(record->owner->sources, span))
      break;
  }
  return span;
}

source_span td_value_span(const td_value *value) { return value ? value->span : (source_span){0}; }

source_span td_value_site(const td_value *value, const td_record *holder) {
  source_span span = td_value_span(value);
  return holder && source_is_base(holder->owner->sources, span) ? td_site(holder) : span;
}

// ---- Values

td_kind td_kind_of(const td_value *value) { return value ? (td_kind)value->kind : TD_UNSET; }

int64_t td_int(const td_value *value) {
  int64_t number;
  return value && td_to_int(value, &number) ? number : 0;
}

ag_str td_string(const td_value *value) {
  return td_kind_of(value) == TD_STRING ? td_text(value) : AG_STR("");
}

const td_record *td_record_of(const td_value *value) {
  return td_kind_of(value) == TD_RECORD ? or_twin(value->record) : NULL;
}

size_t td_count(const td_value *value) {
  return td_kind_of(value) == TD_LIST || td_kind_of(value) == TD_DAG ? value->count : 0;
}

const td_value *td_at(const td_value *value, size_t index) {
  return index < td_count(value) ? value->items[index] : NULL;
}

const td_value *td_dag_operator(const td_value *dag) {
  return td_kind_of(dag) == TD_DAG ? dag->items[dag->count] : NULL;
}

const td_value *td_dag_name_at(const td_value *dag, size_t index) {
  return td_kind_of(dag) == TD_DAG && index < dag->count ? dag->names[index] : NULL;
}

// ---- Printing

static void print_bits(ag_buffer *out, const td_value *value) {
  ag_buffer_add_text(out, "{ ");
  for (size_t i = value->count; i-- > 0;) {
    ag_buffer_add_char(out, "01?"[value->bits[i]]);
    ag_buffer_add_text(out, i ? ", " : "");
  }
  ag_buffer_add_text(out, " }");
}

static void print_item(ag_buffer *out, const td_value *whole, size_t index) {
  td_print(out, whole->items[index]);
  if (whole->kind == TD_DAG && whole->names[index]) {
    ag_buffer_add_text(out, ":$");
    ag_buffer_add(out, td_text(whole->names[index]));
  }
}

static void print_items(ag_buffer *out, const td_value *value) {
  bool is_dag = value->kind == TD_DAG;
  ag_buffer_add_char(out, is_dag ? '(' : '[');
  if (is_dag)
    print_item(out, value, value->count);
  for (size_t i = 0; i < value->count; i++) {
    ag_buffer_add_text(out, i ? ", " : is_dag ? " " : "");
    print_item(out, value, i);
  }
  ag_buffer_add_char(out, is_dag ? ')' : ']');
}

void td_print(ag_buffer *out, const td_value *value) {
  char digits[TD_DECIMAL_SIZE];
  switch (td_kind_of(value)) {
  case TD_UNSET: ag_buffer_add_char(out, '?'); break;
  case TD_BIT:
  case TD_INT: ag_buffer_add(out, td_decimal(digits, value->number)); break;
  case TD_BITS: print_bits(out, value); break;
  case TD_STRING:
    ag_buffer_add_text(out, value->is_code ? "[{" : "\"");
    ag_buffer_add(out, td_text(value));
    ag_buffer_add_text(out, value->is_code ? "}]" : "\"");
    break;
  case TD_LIST:
  case TD_DAG: print_items(out, value); break;
  case TD_RECORD: ag_buffer_add(out, value->record->name); break;
  case TD_UNRESOLVED: ag_buffer_format(out, "<%s>", value->reason ? value->reason : "error"); break;
  }
}
