// What the parts of the C emitter share while they print one model.
#ifndef ATTRGEN_EMIT_EMITTER_H
#define ATTRGEN_EMIT_EMITTER_H

#include "emit/emit.h"
#include "emit/names.h"
#include "emit/writer.h"

// Distinct things, numbered in the order in which they were first asked for.
typedef struct {
  ag_map numbers;
  LIST(const void *) items;
} numbering;

// What is known of one node of the predicate IR.
typedef struct {
  unsigned uses;    // how many predicates and nodes hold it
  const char *name; // of the function or table written for it
} node_note;

typedef struct emitter {
  ag_arena *arena;
  const model *model;
  const emit_options *options;
  const struct api *api; // the public names; NULL for EMIT_LOADABLE
  name_scope names;      // at file scope

  // A definition joins `source` once it is complete, so all that it needed stands before it.
  writer source;
  ag_map definitions; // names, by the text that they stand for
  LIST(node_note) notes;

  numbering keys, files; // of ag_str
  numbering relations;   // of the text of a row
  LIST(const pred *) remembered; // tests that follow the model's in the table of constraints
} emitter;

// The index of an attribute's name in the table of keys.
size_t emitter_key(emitter *unit, ag_str name);

// The enumerator that stands for that index, such as KEY_PADDING.
const char *emitter_key_name(emitter *unit, ag_str name);

// What printf would write. It lives as long as the result of emit_c.
const char *emitter_format(emitter *unit, const char *format, ...) AG_PRINTF(2, 3);

#endif
