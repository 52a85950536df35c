// The rules of a .td file, decided and ready to print, and the users' C functions.
#ifndef MODEL_RULE_H
#define MODEL_RULE_H

#include "predicate/pass/notes.h"
#include "predicate/translate/translate.h"

typedef struct {
  const ag_str *items;
  size_t count;
} model_names;

bool model_names_have(model_names names, ag_str name);

typedef struct model_rule {
  ag_str name;   // the def's or, for an unnamed rule, its place: "tpu.td:12". Distinct, with a NUL.
  bool is_named; // `name` is a def's
  const td_record *record;
  source_span span;
  ag_str stage;
  bool warns, has_op_prefix;

  model_names on;       // as written
  model_names tried_on; // names and patterns of the ops on which it can fail; none: every op
  model_names triggers; // it can fail only on an op with one of these attributes; none: any op

  const pred *when, *require; // as translated
  const pred *applies;        // `when`, and that the op has `attribute`, if there is one

  // `when` implies `require`, about the op subject: simplified, with no unknown. NULL if it always
  // holds.
  const pred *holds;
  pred_noted noted;      // the same, with notes on why `require` is false
  const pred *report_at; // a relation with no unknown; NULL for the op itself
  const pred *written;   // `holds` as translated, unknowns included
  pred_reads reads; // of its ops' declarations; if any names, it waits for the checks before it
  pred_list gaps;   // what could not be translated, as pred_gaps gives it

  ag_str message;         // with placeholders; never empty
  ag_str missing_message; // if not empty, for when the attribute at fault is absent
  bool notes_when;        // the message is MLIR's, which does not say why the rule applies

  // If all that it requires is that one attribute satisfy a constraint.
  ag_str attribute;
  const td_record *constraint; // NULL for any other rule

  // For documentation: "has attribute 'a'", empty if it always applies; and "have no 'b' ancestor".
  ag_str when_words, require_words;
} model_rule;

typedef enum {
  MODEL_ROLE_CALLED, // by a predicate
  MODEL_ROLE_PARSER, // of a custom directive
  MODEL_ROLE_OP_VERIFIER,
  MODEL_ROLE_ATTR_VERIFIER,
  MODEL_ROLE_TYPE_VERIFIER,
} model_role;

// A C function that the user defines.
typedef struct {
  ag_str name; // a C identifier, with a NUL after it
  model_role role;
  // For MODEL_ROLE_CALLED, a PRED_USER whose sorts are those of the result and the parameters.
  const pred *call;
  source_span span;
} model_function;

typedef struct model_rules {
  const model_rule *items; // in order of definition
  size_t count;
  model_names mentioned_keys; // the attributes that rules read, or `key_owners` declare
  model_names mentioned_ops;  // the op names without '*' in `on` and in conditions
  model_names key_owners;     // the dialects that are marked WarnOfUnknown
  const model_function *functions;
  size_t function_count;
} model_rules;

struct model_builder;

// Reads every Rule, after the ops, and reports its mistakes. What to make of `gaps` is left to the
// caller. The result has no mentions and no functions yet.
model_rules model_read_rules(struct model_builder *builder);

// Lists in `rules` the users' verifiers and parsers, and the functions that `nodes` call. Reports
// names that cannot be used.
void model_find_functions(struct model_builder *builder, model_rules *rules, pred_list nodes);

// What an op must do to satisfy `condition`, a Pred that combines checks in CEL with each other or
// with other conditions. Empty for any other Pred.
ag_str rule_words_of_checks(ag_arena *arena, const td_record *condition);

#endif
