// Builds the nondeterministic automaton, from the end of the pattern to its start, and walks it.
#include "regex/nfa.h"

typedef struct {
  nfa built;
  size_t size; // against REGEX_MAX_NODES
  regex_remark *error;
} builder;

static uint32_t add_node(builder *b, nfa_kind kind, uint32_t next, uint32_t other,
                         const regex_node *origin) {
  LIST_PUSH(b->built.arena, &b->built.nodes,
            (nfa_node){.kind = kind, .next = next, .other = other, .origin = origin});
  return (uint32_t)b->built.nodes.count - 1;
}

static uint32_t build(builder *b, const regex_node *tree, uint32_t next);

static bool is_too_large(const builder *b) { return b->size > REGEX_MAX_NODES; }

static uint32_t build_loop(builder *b, const regex_node *tree, uint32_t next) {
  uint32_t fork = add_node(b, NFA_FORK, next, next, tree);
  uint32_t body = build(b, tree->last_child, fork);
  b->built.nodes.items[fork].next = body;
  return tree->least > 0 ? body : fork;
}

static uint32_t build_repeat(builder *b, const regex_node *tree, uint32_t next) {
  uint32_t entry = next;
  unsigned copies = tree->least;
  if (tree->most == REGEX_UNBOUNDED) {
    entry = build_loop(b, tree, next);
    copies -= copies > 0;
  } else {
    // x{0,3} as (x(x(x)?)?)?, not x?x?x?, which would put every copy into the first state.
    for (unsigned i = tree->least; i < tree->most && !is_too_large(b); i++)
      entry = add_node(b, NFA_FORK, build(b, tree->last_child, entry), next, tree);
  }
  for (; copies > 0 && !is_too_large(b); copies--)
    entry = build(b, tree->last_child, entry);
  if (is_too_large(b) && !b->error->text)
    *b->error = (regex_remark){
        "written out, the repetitions make more than " REGEX_TEXT(REGEX_MAX_NODES) " parts",
        tree->offset};
  return entry;
}

// Adds nodes that match `tree` and go on to `next`. Returns the first.
static uint32_t build(builder *b, const regex_node *tree, uint32_t next) {
  const regex_node *child = tree->last_child;
  uint32_t entry = next;
  b->size++;
  switch (tree->kind) {
  case REGEX_BYTE: return add_node(b, NFA_BYTE, next, 0, tree);
  case REGEX_START:
  case REGEX_END:
  case REGEX_WORD_START:
  case REGEX_WORD_END: return add_node(b, NFA_ANCHOR, next, 0, tree);
  case REGEX_REPEAT: return build_repeat(b, tree, next);
  case REGEX_SEQUENCE:
    for (; child; child = child->previous)
      entry = build(b, child, entry);
    break;
  case REGEX_CHOICE:
    entry = build(b, child, next);
    while ((child = child->previous) != NULL)
      entry = add_node(b, NFA_FORK, build(b, child, next), entry, tree);
    break;
  }
  return entry;
}

nfa nfa_build(ag_arena *arena, const regex_node *tree, regex_remark *error) {
  builder b = {.built.arena = arena, .error = error};
  b.built.entry = build(&b, tree, add_node(&b, NFA_ACCEPT, 0, 0, tree));
  return b.built;
}

static bool holds(regex_kind anchor, nfa_side before, nfa_side after) {
  switch (anchor) {
  case REGEX_START: return before == NFA_EDGE;
  case REGEX_END: return after == NFA_EDGE;
  case REGEX_WORD_START: return before != NFA_WORD && after == NFA_WORD;
  default: return before == NFA_WORD && after != NFA_WORD;
  }
}

void nfa_settle(nfa *self, nfa_side before, nfa_side after) {
  self->found.count = 0;
  self->visit++;
  for (; self->pending.count > 0; self->steps++) {
    uint32_t index = self->pending.items[--self->pending.count];
    nfa_node *at = &self->nodes.items[index];
    if (at->last_visit == self->visit)
      continue;
    at->last_visit = self->visit;
    if (at->kind == NFA_FORK) {
      nfa_reach(self, at->other);
      nfa_reach(self, at->next);
    } else if (at->kind != NFA_ANCHOR ||
               (after == NFA_UNKNOWN && at->origin->kind != REGEX_START)) {
      LIST_PUSH(self->arena, &self->found, index);
    } else if (holds(at->origin->kind, before, after)) {
      nfa_reach(self, at->next);
    }
  }
}
