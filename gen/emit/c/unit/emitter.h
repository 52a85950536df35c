// What the parts of the C emitter share while they print one model.
#ifndef EMIT_C_UNIT_EMITTER_H
#define EMIT_C_UNIT_EMITTER_H

#include "emit/c/syntax/names.h"
#include "emit/c/syntax/writer.h"
#include "emit/c/unit/options.h"
#include "model/model.h"

typedef LIST(const char *) text_list;

// An array of the rule set that grows as code refers to it. Code knows a row by an enumerator.
typedef struct {
  const char *enumerator_prefix; // "KEY"
  text_list rows, enumerators;
} table;

// A test that a table points to: a constraint's, a rule's, or a condition on related ops.
typedef struct {
  const pred *test; // with its notes
  pred_sort subject;
  bool takes_op;
  bool is_def; // `title` is the name of a def
  ag_str title, comment;
} entry_point;

// What is known of one node of the predicate IR; see predicate/survey.h.
typedef struct {
  const char *name;            // of the function or table written for it
  const entry_point *entry;    // the first whose test it is
  const entry_point *namesake; // the best named whose test it is, apart from notes
  const pred *general;         // the same test of the subject, if it tests one bound variable
  const pred *of_subjects;     // the same with subjects for its variables, if it reads a datum
  const pred *noted;           // the same test with notes
  unsigned uses, habits, written_size;
  bool has_habits;
  bool is_of_def;    // it is the test of a constraint that a def names
  bool is_under_way; // its function is being written
} node_note;

typedef struct emitter {
  ag_arena *arena;
  const model *model;
  const emit_options *options;
  const char *prefix;
  name_scope names; // at file scope, in both files

  // The file being written. A definition joins it when complete, after all that it needs.
  writer file;
  ag_map definitions; // names, by the text that they stand for
  bool in_header, needs_datum, needs_math, needs_string_h;

  ag_str topic; // the constraint or rule in hand, after which its helpers are named

  LIST(node_note) notes;    // by the node's id
  const char **constraints; // enumerators, by the constraint's index
  struct {
    table files, keys, constraints, relations;
  } tables;
} emitter;

// What printf would write. It lives as long as the result of emit_c.
const char *emitter_format(emitter *unit, const char *format, ...) AG_PRINTF(2, 3);

// `items` with `separator` between them.
const char *emitter_join(emitter *unit, const text_list *items, const char *separator);

// Adds `.name = value` to the fields of an initialiser, unless `value` is NULL; and all of them in
// braces.
void emitter_field(emitter *unit, text_list *fields, const char *name, const char *value);
const char *emitter_braced(emitter *unit, const text_list *fields);

// A name for a static definition: `role`, and as many words of `subject` as read well.
const char *emitter_name(emitter *unit, const char *role, ag_str subject);

// The name of the definition that `identity` describes, or NULL, and how to record one. Each user
// starts its identities in a way of its own.
const char *emitter_find(emitter *unit, const char *identity);
void emitter_record(emitter *unit, const char *identity, const char *name);

// The name of a static array of `items`, which is defined unless an equal one exists. `type` may
// end with '*'. With `one_a_line`, items do not share lines.
const char *emitter_array(emitter *unit, const char *type, const text_list *items, bool one_a_line,
                          const char *role, ag_str subject);

// The enumerator of `row` in the table, to which it is added if it is new.
const char *emitter_row(emitter *unit, table *rows, const char *row, ag_str subject);

// The enumerator of an attribute's name in the table of keys, such as KEY_PADDING.
const char *emitter_key(emitter *unit, ag_str name);

// The start of a comment: "Padding (ops.td:12): summary." Any part may be empty or nowhere.
ag_str emitter_about(emitter *unit, ag_str name, source_span span, ag_str summary);

// The note lasts until the next call.
node_note *emitter_note(emitter *unit, const pred *node);

#endif
