// Joining the records of several files, each of which was evaluated on its own.
//
// Files that include a common file each make its records. A record that an earlier file has in the
// same form gives way to that twin, so that it counts once. The form is a fingerprint of the
// record's name, classes and fields, and of the records that those refer to.
#include "base/hash.h"
#include "records/check/shape.h"
#include "records/value/value.h"

#define SEED UINT64_C(0x2545f4914f6cdd1d)

// The fingerprint of a heavier value is remembered, since any number of records may share it.
enum { MOST_WEIGHT_TO_REPEAT = 256 };

typedef struct {
  const td_value *value;
  uint64_t fingerprint;
} heavy_value;

typedef struct {
  ag_arena *arena;
  uint64_t *of_records; // by index in their file
  size_t next;          // the index of the record at hand
  bool looks_ahead;     // some record refers to itself or to a later one
  ag_map heavy_values;
} fingerprinter;

static uint64_t of_value(fingerprinter *self, const td_value *value);

static uint64_t of_contents(fingerprinter *self, const td_value *value) {
  if (value && value->kind == TD_RECORD) {
    self->looks_ahead |= value->record->index >= self->next;
    return ag_hash_word(SEED, self->of_records[value->record->index]);
  }
  if (!value || (value->kind != TD_LIST && value->kind != TD_DAG))
    return td_hash(~SEED, value);
  uint64_t hash = ag_hash_word(SEED + value->kind, value->count);
  for (size_t i = 0; i < value->count + (value->kind == TD_DAG); i++) {
    hash = ag_hash_word(hash, of_value(self, value->items[i]));
    hash = value->kind == TD_DAG ? td_hash(hash, value->names[i]) : hash;
  }
  return hash;
}

static uint64_t of_value(fingerprinter *self, const td_value *value) {
  if (!value || value->weight <= MOST_WEIGHT_TO_REPEAT)
    return of_contents(self, value);
  heavy_value *known =
      ag_map_get(&self->heavy_values, (ag_str){(const char *)&value, sizeof value});
  if (!known) {
    known = NEW(self->arena, heavy_value);
    *known = (heavy_value){value, of_contents(self, value)};
    *ag_map_at(&self->heavy_values, (ag_str){(const char *)&known->value, sizeof value}) = known;
  }
  return known->fingerprint;
}

static uint64_t of_record(fingerprinter *self, const td_record *record) {
  uint64_t hash = ag_hash_word(SEED, record->is_inline);
  hash = ag_hash_text(hash, td_has_own_name(record) ? record->name : AG_STR(""));
  for (size_t i = 0; i < td_superclass_count(record); i++)
    hash = ag_hash_text(hash, td_class_name(td_superclass_at(record, i)));
  for (size_t i = 0; i < td_field_count(record); i++)
    hash = ag_hash_word(ag_hash_text(hash, td_field_name_at(record, i)),
                        of_value(self, record->cells[i]));
  return hash;
}

// A record that is part of a cycle is referred to before it has a fingerprint. A second pass then
// lets the reference tell it from others.
static const uint64_t *fingerprints_of(ag_arena *arena, td_record_list records) {
  fingerprinter self = {arena, .of_records = NEW_ARRAY(arena, uint64_t, records.count)};
  for (int pass = 0; pass < 1 + self.looks_ahead; pass++) {
    self.heavy_values = (ag_map){.allocator = &memory_or_exit};
    for (self.next = 0; self.next < records.count; self.next++)
      self.of_records[self.next] = of_record(&self, records.items[self.next]);
    ag_map_free(&self.heavy_values);
  }
  return self.of_records;
}

td_records *td_join_files(td_records *const files[], size_t count) {
  if (count == 1)
    return files[0];
  td_records *all = td_new_records(files[0]->sources);
  ag_map firsts = {.allocator = &memory_or_exit};
  td_records *last = all;
  for (size_t i = 0; i < count; i++) {
    td_record_list records = files[i]->finished;
    const uint64_t *fingerprints = fingerprints_of(&all->arena, records);
    for (size_t k = 0; k < records.count; k++) {
      td_record *record = (td_record *)records.items[k];
      void **first = ag_map_at(&firsts, (ag_str){(const char *)&fingerprints[k], sizeof(uint64_t)});
      if (!*first)
        *first = record;
      if (!td_share_a_file(*first, record)) {
        record->twin = *first;
        continue;
      }
      record->index = (uint32_t)all->finished.count;
      LIST_PUSH(&all->arena, &all->finished, record);
    }
    files[i]->miss = all->miss;
    files[i]->is_joined = true;
    last = last->next = files[i];
  }
  ag_map_free(&firsts);
  return all;
}

const td_records *td_evaluate_embedded(const td_records *records, ag_str name,
                                       report *diagnostics) {
  // What readers see of the records and of their sources stays as it is.
  td_records *owner = (td_records *)records;
  source_set *sources = (source_set *)records->sources;
  const source_file *file = source_add_embedded(sources, name);
  report own = report_to(diagnostics->stream, sources); // since earlier errors are not the file's
  td_records *result = file ? td_evaluate(sources, file, NULL, 0, &own) : NULL;
  diagnostics->errors += own.errors;
  if (!result)
    return NULL;
  size_t first = td_record_count(owner);
  for (const td_records *earlier = owner->embedded; earlier; earlier = earlier->embedded)
    first += td_record_count(earlier);
  for (size_t i = 0; i < result->finished.count; i++)
    ((td_record *)result->finished.items[i])->index = (uint32_t)(first + i);
  result->is_joined = true;
  result->embedded = owner->embedded;
  return owner->embedded = result;
}
