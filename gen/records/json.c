// Records as JSON. Keys are in byte order, as llvm-tblgen writes them.
#include "records/json.h"

#include "base/file.h"
#include "base/json.h"
#include "records/check/shape.h"

#include <stdlib.h>
#include <string.h>

typedef struct writer {
  ag_buffer *out;
  size_t limit; // of `out`; past it nothing more is added
  ag_buffer printable;
  ag_arena arena;
  const source_set *sources;
} writer;

// Something with its name, to be sorted.
typedef struct entry {
  ag_str name;
  const void *item;
} entry;

static int compare_entries(const void *a, const void *b) {
  return ag_str_compare(((const entry *)a)->name, ((const entry *)b)->name);
}

static bool has_room(const writer *self) { return self->out->size <= self->limit; }

static void add(writer *self, const char *text) { ag_buffer_add_text(self->out, text); }

// Adds `before`, then the string. There is no comma before the first of a list.
static void add_string(writer *self, const char *before, ag_str text) {
  if (!has_room(self))
    return;
  add(self, before + (*before == ',' && self->out->data[self->out->size - 1] == '['));
  ag_json_add_string(self->out, text);
}

// ---- Values

static void add_value(writer *self, const td_value *value);

static void add_printable(writer *self, const td_value *value) {
  self->printable.size = 0;
  if (has_room(self))
    td_print(&self->printable, value);
  add_string(self, ",\"printable\":", ag_buffer_text(&self->printable));
  add(self, "}");
}

static void add_dag(writer *self, const td_value *dag) {
  add(self, "{\"args\":[");
  for (size_t i = 0; i < dag->count && has_room(self); i++) {
    add(self, i ? ",[" : "[");
    add_value(self, dag->items[i]);
    add(self, ",");
    add_value(self, dag->names[i]);
    add(self, "]");
  }
  add(self, "],\"kind\":\"dag\"");
  if (dag->names[dag->count])
    add_string(self, ",\"name\":", td_text(dag->names[dag->count]));
  add(self, ",\"operator\":");
  add_value(self, dag->items[dag->count]);
  add_printable(self, dag);
}

static void add_array(writer *self, const td_value *value) {
  static const char *const bits[] = {"0", "1", [TD_UNSET_BIT] = "null"};
  add(self, "[");
  for (size_t i = 0; i < value->count && has_room(self); i++) {
    add(self, i ? "," : "");
    if (value->kind == TD_BITS)
      add(self, bits[value->bits[i]]);
    else
      add_value(self, value->items[i]);
  }
  add(self, "]");
}

static void add_value(writer *self, const td_value *value) {
  switch (td_kind_of(value)) {
  case TD_UNSET: add(self, "null"); break;
  case TD_BIT:
  case TD_INT: td_print(self->out, value); break;
  case TD_STRING: add_string(self, "", td_text(value)); break;
  case TD_BITS:
  case TD_LIST: add_array(self, value); break;
  case TD_DAG: add_dag(self, value); break;
  case TD_RECORD:
    add_string(self, "{\"def\":", value->record->name);
    add(self, ",\"kind\":\"def\"");
    add_printable(self, value);
    break;
  case TD_UNRESOLVED:
    add(self, "{\"kind\":\"complex\"");
    add_printable(self, value);
    break;
  }
}

// ---- Records

static void add_location(writer *self, source_span span) {
  source_position at = source_locate(self->sources, span);
  self->printable.size = 0;
  ag_buffer_format(&self->printable, "%s:%zu", ag_file_name(at.file->path), at.line);
  add_string(self, ",", ag_buffer_text(&self->printable));
}

static void add_fields(writer *self, const td_record *record) {
  size_t count = td_field_count(record);
  entry *fields = ag_allocate(&memory_or_exit, count + 1, sizeof *fields);
  for (size_t i = 0; i < count; i++)
    fields[i] = (entry){td_field_name_at(record, i), record->cells[i]};
  qsort(fields, count, sizeof *fields, compare_entries);
  for (size_t i = 0; i < count; i++) {
    add_string(self, ",", fields[i].name);
    add(self, ":");
    add_value(self, fields[i].item);
  }
  ag_free(&memory_or_exit, fields);
}

static void add_record(writer *self, const td_record *record) {
  const td_shape *shape = record->shape;
  add_string(self, ",", record->name);
  add(self, record->is_anonymous ? ":{\"!anonymous\":true" : ":{\"!anonymous\":false");
  add(self, ",\"!fields\":[");
  for (size_t i = 0; i < shape->fields.count; i++)
    if (shape->fields.items[i].has_field_keyword)
      add_string(self, ",", shape->fields.items[i].name->text);
  add(self, "],\"!locs\":[");
  add_location(self, record->span);
  for (const td_origin *origin = record->origin; origin; origin = origin->outer)
    add_location(self, origin->span);
  add_string(self, "],\"!name\":", record->name);
  add(self, ",\"!superclasses\":[");
  for (size_t i = 0; i < shape->ancestor_count; i++)
    add_string(self, ",", td_class_name(shape->ancestors[i]));
  add(self, "]");
  add_fields(self, record);
  add(self, "}");
}

static void add_instances(writer *self, const td_records *records, const entry *sorted) {
  size_t count = records->classes.count;
  td_record_list *members = NEW_ARRAY(&self->arena, td_record_list, count);
  for (size_t i = 0; i < records->finished.count; i++) {
    const td_record *record = sorted[i].item;
    for (size_t j = 0; j < record->shape->ancestor_count; j++)
      LIST_PUSH(&self->arena, &members[record->shape->ancestors[j]->index], record);
  }
  entry *classes = NEW_ARRAY(&self->arena, entry, count);
  for (size_t i = 0; i < count; i++)
    classes[i] = (entry){td_class_name(records->classes.items[i]), &members[i]};
  qsort(classes, count, sizeof *classes, compare_entries);
  for (size_t i = 0; i < count; i++) {
    const td_record_list *list = classes[i].item;
    add_string(self, i ? "," : "", classes[i].name);
    add(self, ":[");
    for (size_t j = 0; j < list->count; j++)
      add_string(self, ",", list->items[j]->name);
    add(self, "]");
  }
}

// Each of a record's superclasses takes some bytes here and more while they are sorted.
static bool has_few_ancestors(const td_records *records) {
  uint64_t count = 0;
  for (size_t i = 0; i < records->finished.count; i++)
    count += td_superclass_count(records->finished.items[i]);
  return count * 32 <= TD_MAX_JSON_BYTES;
}

static void add_all(writer *self, const td_records *records) {
  size_t count = records->finished.count;
  entry *sorted = NEW_ARRAY(&self->arena, entry, count);
  for (size_t i = 0; i < count; i++)
    sorted[i] = (entry){records->finished.items[i]->name, records->finished.items[i]};
  qsort(sorted, count, sizeof *sorted, compare_entries);
  add(self, "{\"!instanceof\":{");
  add_instances(self, records, sorted);
  add(self, "},\"!tablegen_json_version\":1");
  for (size_t i = 0; i < count && has_room(self); i++)
    add_record(self, sorted[i].item);
  add(self, "}\n");
}

bool td_write_json(ag_buffer *out, const td_records *records, report *diagnostics) {
  writer self = {.out = out,
                 .limit = out->size + TD_MAX_JSON_BYTES,
                 .printable.allocator = &memory_or_exit,
                 .arena.allocator = &memory_or_exit,
                 .sources = records->sources};
  bool fits = has_few_ancestors(records);
  if (fits)
    add_all(&self, records);
  ag_buffer_free(&self.printable);
  ag_arena_free(&self.arena);
  if (fits && has_room(&self))
    return true;
  report_error(diagnostics, (source_span){0}, "the records take more than %d MiB as JSON",
               TD_MAX_JSON_BYTES >> 20);
  return false;
}
