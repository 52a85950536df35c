// What a model asks of an op, as conditions for the solver. An op passes its verifier exactly if
// all claims on it hold.
#ifndef REASON_CLAIM_H
#define REASON_CLAIM_H

#include "model/model.h"
#include "solve/solve.h"

typedef enum {
  CLAIM_COUNT,    // how many operands, results, regions or successors there are
  CLAIM_PRESENCE, // a required attribute is there
  CLAIM_SIZE,     // an optional group has at most one member, or a nested one the sizes given
  CLAIM_VALUE,    // an attribute, or each member of a group, satisfies its constraint
  CLAIM_WHOLE,    // a condition, a trait or a rule
} claim_kind;

typedef struct {
  claim_kind kind;
  model_part part;
  ag_str name; // of the attribute, group, trait or rule; a condition's summary; may be empty
  source_span span;
  const model_constraint *constraint; // for CLAIM_VALUE and conditions
  const model_rule *rule;
  const pred *holds; // of the op subject, in the reasoner's pool
} claim;

typedef LIST(claim) claim_list;

// One model as the solver sees it. Reasoners that share a pool give equal claims the same `holds`.
typedef struct reasoner reasoner;

// It lives in the pool's arena. `pool` may be the model's own. `peer` is the reasoner of an
// earlier model in that pool, or NULL.
reasoner *reasoner_new(pred_pool *pool, const model *all, reasoner *peer);

// A predicate of the model, in the reasoner's pool. `op` is the declaration whose groups it names,
// or NULL.
const pred *reasoner_import(reasoner *self, const pred *condition, const model_op *op);

// NULL if the model does not declare it.
const model_op *reasoner_find_op(const reasoner *self, ag_str name);

// The claims of a declaration: counts first, then the rest in the order of the .td file.
claim_list reasoner_claims(reasoner *self, const model_op *op);

// The claim of a rule on the ops named `pattern`, which may have a '*'. It does not test the name.
claim reasoner_rule_claim(reasoner *self, const model_rule *rule, ag_str pattern);

// The attribute of the op subject that has this name.
const pred *reasoner_attribute(reasoner *self, ag_str name);

// That the op subject has this name, or matches this pattern.
const pred *reasoner_is_named(reasoner *self, ag_str pattern);

// That the op subject's parent has this name.
const pred *reasoner_stands_in(reasoner *self, ag_str parent);

// Whether the op is a symbol, and so is rejected in a declared op that is no symbol table. Its
// claims do not say so, since that depends on the other op's declaration.
bool reasoner_needs_symbol_table(const model_op *op);

// Whether the rule's `on` takes in every op that `pattern` does.
bool reasoner_rule_covers(const model_rule *rule, ag_str pattern);

// That an op of this name has no error: its declaration's claims and those of the rules on it.
const pred *reasoner_validity(reasoner *self, ag_str name);

// Wishes that make an example of the op look as people write it. It always holds.
const pred *reasoner_good_looks(reasoner *self, const model_op *op);

// `holds` is a claim's. If that is a native trait which the solver cannot see into, this describes
// some IR that passes it, or fails it. Otherwise it is NULL.
const pred *reasoner_trait_sample(reasoner *self, const pred *holds, bool passes);

// Wishes for operands and results that differ, each `variant` in another way. It always holds.
const pred *reasoner_odd_looks(reasoner *self, unsigned variant);

// NULL if the model does not declare it. `sort` is ATTR or TYPE.
const model_def *reasoner_find_def(const reasoner *self, pred_sort sort, ag_str dialect,
                                   ag_str mnemonic);

// That `value` is one of the def's.
const pred *reasoner_is_of_def(reasoner *self, const pred_def *def, const pred *value);

// The attribute that holds a parameter of `value`, if that is of the def and hides nothing.
const pred *reasoner_parameter(reasoner *self, const pred_def *def, size_t index,
                               const pred *value);

// NULL if there is no such case. `enumeration` may be NULL.
const model_enum_case *reasoner_find_case(const model_enum *enumeration, ag_str spelling);

// Whether a case that both have stands for another number.
bool reasoner_is_renumbered(const model_enum *was, const model_enum *now);

// For a solve_query: the ops around the subject are valid, and dialects' values are well formed.
solve_world reasoner_world(reasoner *self);

#endif
