// The jobs into which reading a rule is split.
#ifndef MODEL_RULE_PARTS_H
#define MODEL_RULE_PARTS_H

#include "model/builder.h"

#include <attrgen/str.h>

// The words of a condition stop after about this many bytes.
enum { RULE_MAX_WORDS = 2000 };

static inline bool rule_is_pattern(ag_str op_name) { return ag_str_contains(op_name, AG_STR("*")); }

// Whether the HasAttr asks only that the attribute be there.
static inline bool rule_tests_presence(const td_record *has_attr) {
  return ag_str_equal(td_name(td_field_record(has_attr, "constraint")), AG_STR("AnyAttr"));
}

// ---- rule/conditions.c

// The op that an entry of `on` names. NULL if it is a pattern, or no file declares the op.
model_op *rule_declared_op(model_builder *builder, ag_str name);

// The Pred `record` as a condition of `rule`, whose `on` has been read. Adds to its `reads`.
const pred *rule_translate(model_builder *builder, model_rule *rule, const td_record *record);

// ---- rule/defaults.c

void rule_check_defaults(model_builder *builder, const model_rule *rule);

// ---- rule/reach.c. Conditions are about the op subject, as translated but without unknowns.

// Attributes of which an op must have one for `condition` to be true; none if that cannot be said.
model_names rule_keys_needed(pred_pool *pool, const pred *condition);

// The same for the names and patterns of which the op must match one.
model_names rule_ops_needed(pred_pool *pool, const pred *condition);

// Whether `condition` is false, by its name alone, for each op that matches one of some `patterns`.
bool rule_names_rule_out(pred_pool *pool, model_names patterns, const pred *condition);

// ---- rule/words.c

typedef enum {
  RULE_AFTER_MUST, // "have attribute 'a'"
  RULE_AFTER_IT,   // "has attribute 'a'"
  RULE_AFTER_THEY, // "have attribute 'a'", but "are" for "be"
} rule_grammar;

// What `condition`, a Pred, says of an op.
ag_str rule_words(ag_arena *arena, const td_record *condition, rule_grammar grammar);

// ---- rule/message.c

// Sets the messages of `rule`, of which all else is known, and reports mistakes in the user's.
// `is_whole` says that its explanation covers all that the user required.
void rule_set_message(model_rule *rule, bool is_whole, ag_arena *arena, report *diagnostics);

#endif
