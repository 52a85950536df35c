// From an assemblyFormat to the steps of <attrgen/format_tables.h>. Supplied formats are spliced
// in, so the runtime meets only tokens, slots, choices and C functions.
#ifndef FORMAT_COMPILE_H
#define FORMAT_COMPILE_H

#include "format/supply.h"

#include <attrgen/format_tables.h>

enum {
  FORMAT_MAX_STEPS = 4096, // of one format
  // Structs and lists of clauses inside one another. The runtime recurses for each, and again for
  // each value inside another.
  FORMAT_MAX_KEYED_DEPTH = 2,
};

// An ag_format_step.
typedef struct format_step {
  ag_step_kind kind;
  unsigned flags;
  size_t slot, inner; // the `slot` of an AG_STEP_IF is how far after it its anchor is, or 0
  ag_str text;        // for AG_STEP_CALL, the name of the function
} format_step;

typedef LIST(format_step) format_steps;

// What a variable names. Its place among the others is its number in the steps.
typedef struct format_slot {
  ag_str name;
  bool is_optional;        // it has a default
  bool is_nullable;        // its value is read only if it is there
  bool is_outside;         // the format does not read it
  unsigned spellings;      // which of AG_STEP_KEYWORD, AG_STEP_SIZES and AG_STEP_SHAPE suit it
  const td_record *supply; // the ParameterFormat that reads it, or NULL
  ag_str own_parser;       // if not empty, why the def's own format cannot read it
  bool is_plain;           // its type has a syntax that a supplied format can use

  // Compiling sets these.
  bool is_read;
  bool may_be_left_out;
  ag_str obstacle; // if not empty, why reading gives up at it or before it
} format_slot;

typedef struct format_job {
  format_supplies *supplies;
  const td_record *holder; // the record whose `field` is the format
  const char *field;
  const char *owner; // "'#d.window'", for warnings
  format_slot *slots;
  size_t slot_count;
} format_job;

// What has not been supplied becomes an AG_STEP_UNKNOWN. A mistake in the format gets a warning at
// its place, and the result is then that of format_give_up.
format_steps format_compile(const format_job *job);

// A format that gives up at once, for a reason that becomes the obstacle of each slot.
format_steps format_give_up(const format_job *job, ag_str reason);

#endif
