// What the files of this folder share.
#ifndef REASON_REASONER_H
#define REASON_REASONER_H

#include "predicate/primitive.h"
#include "reason/claim.h"

struct reasoner {
  pred_pool *pool;
  ag_arena *arena;
  const model *all;
  const pred *op;            // the subject
  reasoner *earlier, *later; // its peer, if that was made before it or after it

  const pred **imported; // by id: nodes that mean the same in every op
  size_t imported_count;
  claim_list *claims; // by op
  ag_allocator in_arena;
  ag_map ops, validities;
  ag_map *automata; // by their tables; shared with the peer
};

#define CALL(self, function, ...) PRED_CALL_OF((self)->pool, PRIMITIVE(function), __VA_ARGS__)
#define INT(self, value) pred_int((self)->pool, (int64_t)(value))

const pred *reasoner_is_among(reasoner *self, const pred *string, const ag_str *cases,
                              size_t count);

// That the attribute or type `value` satisfies the constraint, which may be NULL.
const pred *reasoner_satisfies(reasoner *self, const model_constraint *constraint,
                               const pred *value, const model_op *op);

// Where a group of operands or results starts among them, and its size. `part` may also be regions
// or successors. They mean something only if the claims on counts hold.
const pred *reasoner_group_start(reasoner *self, const model_op *op, model_part part, size_t group);
const pred *reasoner_group_size(reasoner *self, const model_op *op, model_part part, size_t group);

// The trait's check, as far as the solver can know it.
const pred *reasoner_trait(reasoner *self, const model_op *op, const model_trait *trait);

// Whether each value of the def that a verifier accepts holds one case of an enum there.
bool reasoner_holds_case(const reasoner *self, const pred_def *def, size_t index);

// For solve_world.
const pred *reasoner_form(void *user, const solve_dialect_value *value);
const char *reasoner_spell(void *user, const solve_dialect_value *value);

#endif
