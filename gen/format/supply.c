// Indexing supplied formats, and noticing those that are misspelt.
#include "format/supply.h"

#include <attrgen/str.h>

// The search for misspelt names is quadratic, and only a hint.
enum { MOST_COMPARISONS = 50000 };

typedef struct {
  const td_record *record;
  bool is_used;
} entry;

static format_target target_of(const td_record *record) {
  static const char *const classes[FORMAT_FOR_CUSTOM] = {
      [FORMAT_FOR_ATTR] = "AttrFormat",
      [FORMAT_FOR_TYPE] = "TypeFormat",
      [FORMAT_FOR_OP] = "OpFormat",
      [FORMAT_FOR_INFERRED_TYPE] = "InferredType",
      [FORMAT_FOR_INFERENCE] = "TypeInference",
      [FORMAT_FOR_PARAMETER] = "ParameterFormat"};
  format_target target = 0;
  while (target < FORMAT_FOR_CUSTOM && !td_is_a(record, classes[target]))
    target++;
  return target;
}

// A C++ type means the same with and without a leading "::".
static ag_str key_of(ag_str name) {
  ag_str_strip_prefix(&name, AG_STR("::"));
  return name;
}

static ag_str name_of(const td_record *record) {
  return key_of(td_field_string(record, "suppliedFor"));
}

static bool agree(const td_record *a, const td_record *b, const char *field) {
  return ag_str_equal(td_field_string(a, field), td_field_string(b, field));
}

static void add(format_supplies *supplies, const td_record *record) {
  void **place = ag_map_at(&supplies->by_name[target_of(record)], name_of(record));
  if (!*place)
    *place = memory_copy(supplies->arena, &(entry){record, false}, sizeof(entry));
  const td_record *first = ((entry *)*place)->record;
  if (agree(first, record, "format") && agree(first, record, "function") &&
      agree(first, record, "expression")) {
    LIST_PUSH(supplies->arena, &supplies->all, record);
    return;
  }
  report_error(supplies->diagnostics, td_site(record), "'%.*s' is given two formats",
               AG_STR_ARGS(name_of(record)));
  report_note(supplies->diagnostics, td_site(first), "the first is here");
}

format_supplies format_supplies_of(ag_arena *arena, const td_records *records,
                                   report *diagnostics) {
  format_supplies supplies = {.arena = arena, .diagnostics = diagnostics};
  for (size_t i = 0; i < FORMAT_TARGET_COUNT; i++)
    supplies.by_name[i].allocator = &memory_or_exit;
  td_record_list found = td_instances(records, "AttrgenFormat", arena);
  for (size_t i = 0; i < found.count; i++)
    add(&supplies, found.items[i]);
  return supplies;
}

const td_record *format_supply(format_supplies *supplies, format_target target, ag_str name) {
  entry *found = ag_map_get(&supplies->by_name[target], key_of(name));
  if (!found) {
    LIST_PUSH(supplies->arena, &supplies->wanted[target], key_of(name));
    return NULL;
  }
  found->is_used = true;
  return found->record;
}

void format_supplies_finish(format_supplies *supplies) {
  size_t comparisons = 0;
  // After an error, what would have asked for a supply may not have been read.
  for (size_t i = 0; supplies->diagnostics->errors == 0 && i < supplies->all.count; i++) {
    const td_record *record = supplies->all.items[i];
    format_target target = target_of(record);
    if (((entry *)ag_map_get(&supplies->by_name[target], name_of(record)))->is_used)
      continue;
    ag_suggestion guess = ag_suggest(name_of(record));
    for (size_t k = 0; k < supplies->wanted[target].count && comparisons++ < MOST_COMPARISONS; k++)
      ag_suggest_consider(&guess, supplies->wanted[target].items[k]);
    // A file of directives may serve several dialects, but a def that is named should exist.
    if (!guess.found && target >= FORMAT_FOR_PARAMETER)
      continue;
    report_warning(supplies->diagnostics, td_site(record),
                   "this format is not used, since nothing is called '%.*s'",
                   AG_STR_ARGS(name_of(record)));
    report_suggestion(supplies->diagnostics, td_site(record), &guess);
  }
  for (size_t i = 0; i < FORMAT_TARGET_COUNT; i++)
    ag_map_free(&supplies->by_name[i]);
}
