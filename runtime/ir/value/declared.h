// Finding the def of a dialect's value, and the parameters that the def gives it.
//
// A context that was not given the formats holds only text. Verifying and getters must not change
// it, so they read such a value into a second context, which the first one keeps aside.
#ifndef AG_IR_VALUE_DECLARED_H
#define AG_IR_VALUE_DECLARED_H

#include "ir/value/dialect.h"

#include <attrgen/str.h>

// One call of a codec's `read`.
typedef struct ag_reading {
  ag_context *context; // to build in
  const ag_formats *formats;
  const ag_node *text; // a value of any context

  // With neither a value nor an error, the text makes sense only in its file.
  const ag_node *value;
  ag_str error, note; // they live as long as `context`
} ag_reading;

struct ag_printer;
struct ag_reader;

struct ag_codec {
  void (*read)(ag_reading *reading);
  void (*print)(struct ag_printer *printer, const ag_node *value);
  // See text/read/value/declared.h.
  const ag_node *(*parse)(struct ag_reader *reader, const ag_def *def, ag_str data,
                          const ag_type *type_or_null);
  const ag_node *(*parse_stripped)(struct ag_reader *reader, const ag_def *def);
};

// In a program without the codec, each dialect's value is an enum that a generated builder made.
// This reads one from what the builder noted.
void ag_read_built_enum(const ag_def *def, ag_reading *reading);

// ag_attr_new_dialect or ag_type_new_dialect, for a caller that does not need the codec.
const void *ag_dialect_new(ag_context *context, bool is_type, ag_str dialect, ag_str data,
                           const ag_type *type_or_null);

// ag_context_use_formats, for a caller that links whatever the ops' forms need.
ag_status ag_context_add_formats(ag_context *context, const ag_formats *formats);

// These give NULL if there is none. The last looks in all the formats that the context uses.
const ag_def *ag_formats_find(const ag_formats *formats, bool is_type, ag_str dialect,
                              ag_str mnemonic);
const ag_def *ag_formats_def_of(const ag_formats *formats_or_null, const ag_node *value);
const ag_def *ag_context_find_def(const ag_context *context, bool is_type, ag_str dialect,
                                  ag_str mnemonic);

// The step that follows `step` and its inner ones.
static inline const ag_format_step *ag_step_after(const ag_format_step *step) {
  return step + 1 + step->inner;
}

// NULL if no case is spelt so.
static inline const ag_enum_case *ag_enum_find(const ag_enum_spec *spec, ag_str word) {
  for (uint32_t i = 0; i < spec->case_count; i++)
    if (ag_str_equal(word, spec->cases[i].spelling))
      return &spec->cases[i];
  return NULL;
}

bool ag_is_value_of(const ag_def *def, const ag_node *node);

// What `def` makes of one of its values, which is not aside. The answer is kept. NULL if memory ran
// out.
const ag_reading *ag_read_aside(const ag_def *def, const ag_node *value);

// `node` if the format of `def` has looked at it, else what that makes of it aside. NULL if it is
// no value of `def`, or cannot be read.
const ag_node *ag_with_parameters(const ag_def *def, const ag_node *node);

// Pointer equality of attributes and types, extended to those that were read aside.
bool ag_node_equal(const ag_node *a, const ag_node *b);

#endif
