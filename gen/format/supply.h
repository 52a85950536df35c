// The formats that users supply with the classes of attrgen/formats.td, found by what they are for.
#ifndef FORMAT_SUPPLY_H
#define FORMAT_SUPPLY_H

#include "grammar/format.h"
#include "records/record.h"

typedef enum format_target {
  FORMAT_FOR_ATTR,
  FORMAT_FOR_TYPE,
  FORMAT_FOR_OP,
  FORMAT_FOR_INFERRED_TYPE,
  FORMAT_FOR_INFERENCE,
  FORMAT_FOR_PARAMETER,
  FORMAT_FOR_CUSTOM,
  FORMAT_TARGET_COUNT,
} format_target;

typedef struct format_supplies {
  ag_arena *arena;
  report *diagnostics;
  td_record_list all;
  ag_map by_name[FORMAT_TARGET_COUNT];
  LIST(ag_str) wanted[FORMAT_TARGET_COUNT]; // names that were looked for in vain
} format_supplies;

// Two different supplies for one thing are an error.
format_supplies format_supplies_of(ag_arena *arena, const td_records *records, report *diagnostics);

// The record that supplies `name`, or NULL.
const td_record *format_supply(format_supplies *supplies, format_target target, ag_str name);

// Warns of each supply that nothing has asked for, if it looks like a misspelling, and frees them.
void format_supplies_finish(format_supplies *supplies);

#endif
