// What the parts of gen/lint share.
#ifndef LINT_LINTER_H
#define LINT_LINTER_H

#include "model/model.h"

typedef struct linter {
  const model *all;
  const td_records *records;
  report *diagnostics;
  ag_arena *arena;
  ag_map ops;   // the model_op of each name
  ag_map known; // the names that a rule makes known, and does nothing else with
  ag_map open;  // the dialects of which rules name more ops than the files declare
  size_t steps_left;
} linter;

// Whether `steps` more are within the budget. A step is about one comparison of two names.
static inline bool lint_spend(linter *self, size_t steps) {
  self->steps_left -= steps < self->steps_left ? steps : self->steps_left;
  return self->steps_left > 0;
}

// ---- mention.c

typedef enum {
  MENTION_OP,        // a name or a pattern, as in `on`
  MENTION_OP_TEXT,   // what an op's name is compared with, where '*' is no wildcard
  MENTION_ATTRIBUTE, // of one of `ops`
  MENTION_ENTRY,     // a key in a dictionary
  MENTION_CASE,      // what the string in `attribute` is compared with
} mention_kind;

// A name in a rule or in an op's declaration.
typedef struct {
  mention_kind kind;
  ag_str name;
  const td_record *holder; // the rule or the op
  model_names ops;         // the names and patterns of the ops that it is asked of
  model_names siblings;    // of an op or a case: the list that it stands in
  ag_str attribute;
} mention;

typedef LIST(mention) mention_list;

mention_list lint_mentions(linter *lint);

// Where the name was written, or else where its holder was.
source_span lint_site(linter *self, const mention *found);

// ---- spelling.c

// What stands before the first '.', or all of `name`.
ag_str lint_dialect_of(ag_str name);

// How near a word must be to another to count as a misspelling of it.
typedef enum {
  NEAR_LOOSELY,       // a few edits, as for any suggestion
  NEAR_BY_A_SLIP,     // one edit
  NEAR_IN_THE_MIDDLE, // one edit that leaves both ends of a long word: "device" is not "devices"
} nearness;

// As ag_suggest_consider. Words that differ in a number alone, as Conv2D and Conv3D do, are never
// near.
bool lint_consider(ag_suggestion *guess, ag_str candidate, nearness limit);

// ---- op_names.c, attribute_names.c

// Fills in `open`, so it comes first.
void lint_op_names(linter *self, mention_list mentions);
void lint_attribute_names(linter *self, mention_list mentions);

// ---- logic.c

void lint_logic(linter *lint);

#endif
