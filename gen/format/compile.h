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
  ag_str text; // for AG_STEP_CALL, the name of the function; without one, `slot` is an ag_directive
  format_span span; // in the format that is being compiled
} format_step;

typedef LIST(format_step) format_steps;

// The step that follows `step` and its inner ones.
static inline const format_step *format_after(const format_step *step) {
  return step + 1 + step->inner;
}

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

  // For an op. The slot of an operand's types follows that of its values, and has the same name.
  ag_slot_kind kind;
  unsigned arity;  // AG_SLOT_OPTIONAL, AG_SLOT_VARIADIC, AG_SLOT_NESTED or 0
  bool is_all;     // it is `operands`, `type(results)` or the like
  bool is_unit;    // a keyword can stand for it
  bool is_untyped; // an attribute that takes a `: type` for itself

  // Compiling sets these.
  bool is_loose;    // a function or a supplied format reads it, which may leave it empty
  bool is_inferred; // the op's TypeInference may set it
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
  bool is_op;
  const td_record *inference; // the op's TypeInference, or NULL
} format_job;

// What has not been supplied becomes an AG_STEP_UNKNOWN. A mistake in the format gets a warning at
// its place, and the result is then that of format_give_up.
format_steps format_compile(const format_job *job);

// Warns of a mistake in the format as a whole, and gives up.
format_steps format_refuse(const format_job *job, ag_str mistake);

// Whether it is the result of format_give_up.
static inline bool format_gave_up(format_steps steps) {
  return steps.items->kind == AG_STEP_UNKNOWN;
}

// Whether any text is read before the steps give up. There may be no steps.
static inline bool format_reads_text(format_steps steps) {
  const format_step *first = steps.items;
  if (steps.count > 1) // past the sequence that holds them all
    first++;
  return steps.count > 0 && first->kind != AG_STEP_UNKNOWN;
}

// The slot that stands for all of a kind in an op.
format_slot *format_all_of(const format_job *job, ag_slot_kind kind);

// The slot of the types that `name` has in an op, or of its attribute of that name; or NULL.
format_slot *format_typed_slot(const format_job *job, ag_str name);

// A format that gives up at once, for a reason that becomes the obstacle of each slot.
format_steps format_give_up(const format_job *job, ag_str reason);

#endif
