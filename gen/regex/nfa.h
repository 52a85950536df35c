// The nondeterministic automaton of a regular expression, from Thompson's construction.
#ifndef REGEX_NFA_H
#define REGEX_NFA_H

#include "grammar/memory.h"
#include "regex/tree.h"

// An anchor takes no byte, and leads on only at the right place in the text.
typedef enum { NFA_ACCEPT, NFA_BYTE, NFA_FORK, NFA_ANCHOR } nfa_kind;

typedef struct {
  nfa_kind kind;
  uint32_t next, other;     // only a fork has `other`
  uint32_t last_visit;      // the search that saw it last
  const regex_node *origin; // holds the bytes, or the kind of anchor
} nfa_node;

typedef LIST(uint32_t) nfa_list;

typedef struct {
  ag_arena *arena;
  LIST(nfa_node) nodes;
  uint32_t entry;
  size_t steps; // taken so far, against REGEX_MAX_STEPS
  uint32_t visit;
  nfa_list pending, found;
} nfa;

// What lies on one side of a place in the text.
typedef enum { NFA_UNKNOWN, NFA_EDGE, NFA_WORD, NFA_OTHER } nfa_side;

// Sets `*error` if the pattern is too large.
nfa nfa_build(ag_arena *arena, const regex_node *tree, regex_remark *error);

static inline void nfa_reach(nfa *self, uint32_t index) {
  LIST_PUSH(self->arena, &self->pending, index);
}

// Follows the pending nodes as far as they go without input, and leaves in `found` where they stop.
// While `after` is unknown, they stop at each anchor that depends on it.
void nfa_settle(nfa *self, nfa_side before, nfa_side after);

#endif
