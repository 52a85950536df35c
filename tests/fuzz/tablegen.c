// Any text gives records or an error, never both or neither, and the records can be read.
#include "fuzz.h"

#include "records/json.h"

#include <attrgen/str.h>
#include <stdlib.h>

static void read_back(const td_records *records, report *diagnostics) {
  for (size_t i = 0; i < td_record_count(records); i++) {
    const td_record *record = td_record_at(records, i);
    if (td_index(record) != i || td_find_record(records, td_name(record)) != record)
      abort();
    for (size_t j = 0; j < td_field_count(record); j++)
      if (td_field(record, td_field_name_at(record, j).data) != td_field_at(record, j))
        abort();
  }
  ag_buffer json = {.allocator = &memory_or_exit};
  td_write_json(&json, records, diagnostics);
  ag_buffer_free(&json);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_str text = {(const char *)data, size};
  if (ag_str_contains(text, AG_STR("include"))) // it could name any file of this machine
    return -1;
  source_set *sources = source_set_new(&(source_search){0});
  const source_file *file = source_add_text(sources, "input.td", text);
  FILE *nowhere = fopen("/dev/null", "w");
  report diagnostics = report_to(nowhere, sources);
  td_records *records = td_evaluate(sources, file, NULL, 0, &diagnostics);
  if (!nowhere || !records == !diagnostics.errors)
    abort();
  if (records)
    read_back(records, &diagnostics);
  td_records_free(records);
  source_set_free(sources);
  fclose(nowhere);
  return 0;
}
