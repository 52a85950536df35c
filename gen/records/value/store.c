// The evaluator's names, errors and limits.
#include "records/value/store.h"

#include "base/hash.h"
#include "records/evaluate/evaluate.h"

#include <string.h>

// Of a longer chain of records or defms, only so many and the outermost are shown.
enum { LINKS_SHOWN = 8 };

// A loop that makes the same error so often is given up.
enum { MAX_REPEATS = 1000 };

td_records *td_new_records(const source_set *sources) {
  td_records *records = ag_allocate(&memory_or_exit, 1, sizeof *records);
  records->sources = sources;
  records->arena.allocator = records->symbols_by_text.allocator = &memory_or_exit;
  records->miss = NEW(&records->arena, td_miss);
  records->recent = NEW(&records->arena, td_recent_symbols);
  return records;
}

void td_records_free(td_records *records) {
  if (!records)
    return;
  td_records_free(records->next);
  td_records_free(records->embedded);
  ag_map_free(&records->symbols_by_text);
  ag_arena_free(&records->arena);
  ag_free(&memory_or_exit, records);
}

td_evaluator td_new_evaluator(td_records *records, report *diagnostics) {
  const ag_map map = {.allocator = &memory_or_exit};
  return (td_evaluator){.records = records,
                        .diagnostics = diagnostics,
                        .steps_left = TD_MAX_STEPS,
                        .bits_types = map,
                        .list_types = map,
                        .record_types = map,
                        .patterns = map,
                        .text.allocator = &memory_or_exit,
                        .seed = ag_hash_seed(records)};
}

void td_evaluator_free(td_evaluator *evaluator) {
  ag_map_free(&evaluator->bits_types);
  ag_map_free(&evaluator->list_types);
  ag_map_free(&evaluator->record_types);
  ag_map_free(&evaluator->patterns);
  catalog_free(evaluator->catalog);
  ag_buffer_free(&evaluator->text);
  ag_free(&memory_or_exit, evaluator->memos);
}

// ---- Errors and limits

static void note_record(report *diagnostics, const td_record *record) {
  if (record->is_inline)
    report_note(diagnostics, record->span, "in this instance of '%s'",
                td_class_name(record->shape->type->classes[0]).data);
  else
    report_note(diagnostics, record->span, "in the def '%s'", record->name.data);
}

// The def whose constant is being folded, or NULL.
static const td_record *folded_def(const td_evaluator *evaluator) {
  return evaluator->instance || evaluator->is_folding ? evaluator->checked : NULL;
}

// `span`, or if that is in a base file, the nearest place in the user's own that led there.
static source_span site_of(const td_evaluator *evaluator, source_span span) {
  const source_set *sources = evaluator->records->sources;
  if (!source_is_base(sources, span))
    return span;
  source_span site =
      td_site(evaluator->instance ? evaluator->instance->record : folded_def(evaluator));
  if (source_is_base(sources, site))
    site = evaluator->statement;
  return source_is_base(sources, site) ? span : site;
}

// Notes what was being made, from the inside out, but for what is at `shown_at`.
static void note_context(const td_evaluator *evaluator, source_span shown_at) {
  report *diagnostics = evaluator->diagnostics;
  size_t shown = 0;
  for (const td_instance *link = evaluator->instance; link; link = link->outer) {
    if (link->record->span.begin == shown_at.begin)
      continue;
    if (shown++ < LINKS_SHOWN || !link->outer)
      note_record(diagnostics, link->record);
    if (link->outer && link->outer->record->span.begin == link->record->span.begin)
      shown_at = link->record->span; // a recursion is shown once
  }
  const td_record *def = folded_def(evaluator);
  if (def && def->span.begin != shown_at.begin)
    note_record(diagnostics, def);
  shown = 0;
  for (const td_origin *link = evaluator->origin; link; link = link->outer)
    if ((shown++ < LINKS_SHOWN || !link->outer) && link->span.begin != shown_at.begin)
      report_note(diagnostics, link->span, "in this defm");
}

void td_error_list(td_evaluator *evaluator, source_span span, const char *format,
                   va_list arguments) {
  report *diagnostics = evaluator->diagnostics;
  if (report_error_count(diagnostics) >= TD_MAX_ERRORS || diagnostics->errors >= MAX_REPEATS)
    longjmp(evaluator->escape, 1);
  source_span site = site_of(evaluator, span);
  const td_record *def = evaluator->def ? evaluator->def : evaluator->checked;
  diagnostics->subject = def ? td_site(def).begin : 0;
  report_error_list(diagnostics, site, format, arguments);
  diagnostics->subject = 0;
  if (site.begin != span.begin)
    report_note(diagnostics, span, "it arises here");
  note_context(evaluator, site);
}

void td_error(td_evaluator *evaluator, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  td_error_list(evaluator, span, format, arguments);
  va_end(arguments);
}

void td_refuse(td_evaluator *evaluator, source_span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  td_error_list(evaluator, span, format, arguments);
  va_end(arguments);
  longjmp(evaluator->escape, 1);
}

void td_refuse_work(td_evaluator *evaluator) {
  td_refuse(evaluator, evaluator->statement, "evaluation takes more than %d million steps",
            TD_MAX_STEPS / 1000000);
}

void td_refuse_depth(td_evaluator *evaluator, source_span span) {
  td_refuse(evaluator, span, "evaluation nests more than %d deep", TD_MAX_DEPTH);
}

void td_reserve(td_evaluator *evaluator, size_t size) {
  if (size > TD_MAX_MEMORY || evaluator->records->arena.size + size > TD_MAX_MEMORY)
    td_refuse(evaluator, evaluator->statement, "evaluation takes more than %d MiB",
              TD_MAX_MEMORY >> 20);
}

// ---- Memory and names

void *td_copy(td_evaluator *evaluator, const void *bytes, size_t size, size_t capacity) {
  void *copy = td_allocate(evaluator, capacity);
  return size ? memcpy(copy, bytes, size) : copy;
}

const td_symbol *td_find_symbol(const td_records *records, ag_str text) {
  return ag_map_get(&records->symbols_by_text, text);
}

td_symbol *td_intern(td_evaluator *evaluator, ag_str text) {
  td_records *records = evaluator->records;
  td_symbol *symbol = ag_map_get(&records->symbols_by_text, text);
  if (symbol)
    return symbol;
  char *copy = td_copy(evaluator, text.data, text.size, text.size + 1);
  copy[text.size] = '\0';
  symbol = TD_NEW(evaluator, td_symbol);
  *symbol = (td_symbol){.text = {copy, text.size}, .number = (uint32_t)records->symbols.count};
  TD_PUSH(evaluator, &records->symbols, symbol);
  *ag_map_at(&records->symbols_by_text, symbol->text) = symbol;
  return symbol;
}

ag_str td_anonymous_name(td_evaluator *evaluator) {
  const ag_str prefix = AG_STR("anonymous_");
  char digits[TD_DECIMAL_SIZE];
  ag_str number = td_decimal(digits, evaluator->anonymous_count++);
  char *name = td_copy(evaluator, prefix.data, prefix.size, prefix.size + number.size + 1);
  memcpy(name + prefix.size, number.data, number.size);
  name[prefix.size + number.size] = '\0';
  return (ag_str){name, prefix.size + number.size};
}
