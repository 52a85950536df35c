// Finds the largest simulation: at first every node is taken to cover every other, and a pair is
// struck out as soon as the one cannot follow a step of the other.
#include "regex/cover.h"

#include <string.h>

enum { MAX_NODES = 4096, WORDS_A_STEP = 8 };

struct cover {
  nfa *automaton;
  size_t width;         // of a set of nodes, in words
  uint64_t *covered_by; // a set for each node
  uint64_t *kept;       // a set for cover_prune
  nfa_list *successors; // of each node: where matching stops after it
  size_t steps;         // counted apart, since running out of them only ends the pruning
};

static uint64_t bit_of(size_t node) { return UINT64_C(1) << (node % 64); }

static uint64_t *row_of(const cover *self, size_t node) {
  return &self->covered_by[node * self->width];
}

static bool covers(const cover *self, size_t big, size_t small) {
  return row_of(self, small)[big / 64] & bit_of(big);
}

// Whether each of `small` is covered by one of the `count` nodes at `big`.
static bool cover_all(cover *self, const uint32_t *big, size_t count, const nfa_list *small) {
  for (size_t i = 0; i < small->count; i++) {
    size_t j = 0;
    while (j < count && !covers(self, big[j], small->items[i]))
      j++;
    self->steps += j;
    if (j == count)
      return false;
  }
  return true;
}

// Whether `big` leads on wherever `small` does.
static bool passes_as_much(const nfa_node *big, const nfa_node *small) {
  if (big->kind != small->kind)
    return false;
  if (big->kind != NFA_BYTE)
    return big->kind == NFA_ACCEPT || big->origin->kind == small->origin->kind;
  unsigned lacking = 0;
  for (size_t i = 0; i < sizeof big->origin->bytes.bits; i++)
    lacking |= small->origin->bytes.bits[i] & ~(unsigned)big->origin->bytes.bits[i];
  return !lacking;
}

static bool can_follow(cover *self, uint32_t big, uint32_t small) {
  const nfa_node *nodes = self->automaton->nodes.items;
  const nfa_list *wanted = &self->successors[small];
  const nfa_list *offered = &self->successors[big];
  // An anchor accepts no more than what comes after it.
  return (nodes[small].kind == NFA_ANCHOR && cover_all(self, &big, 1, wanted)) ||
         (passes_as_much(&nodes[big], &nodes[small]) &&
          cover_all(self, offered->items, offered->count, wanted));
}

// Returns whether it struck out a pair. Nodes are numbered from the end of the pattern, so most
// successors have been dealt with when their turn comes, and a few rounds suffice.
static bool strike_out(cover *self, const nfa_list *stops) {
  bool has_changed = false;
  for (size_t i = 0; i < stops->count; i++) {
    for (size_t j = 0; j < stops->count && self->steps <= REGEX_MAX_STEPS; j++, self->steps++) {
      uint32_t small = stops->items[i];
      uint32_t big = stops->items[j];
      if (covers(self, big, small) && !can_follow(self, big, small)) {
        row_of(self, small)[big / 64] &= ~bit_of(big);
        has_changed = true;
      }
    }
  }
  return has_changed;
}

// Returns the nodes at which matching can stop.
static nfa_list find_successors(cover *self) {
  nfa *automaton = self->automaton;
  nfa_list stops = {0};
  for (uint32_t i = 0; i < automaton->nodes.count; i++) {
    const nfa_node *node = &automaton->nodes.items[i];
    if (node->kind != NFA_FORK)
      LIST_PUSH(automaton->arena, &stops, i);
    if (node->kind == NFA_FORK || node->kind == NFA_ACCEPT)
      continue;
    nfa_reach(automaton, node->next);
    nfa_settle(automaton, NFA_OTHER, NFA_UNKNOWN);
    self->successors[i].count = automaton->found.count;
    self->successors[i].items = memory_copy(automaton->arena, automaton->found.items,
                                            automaton->found.count * sizeof(uint32_t));
  }
  return stops;
}

cover *cover_find(nfa *automaton) {
  ag_arena *arena = automaton->arena;
  size_t count = automaton->nodes.count;
  if (count > MAX_NODES)
    return NULL;
  cover *self = NEW(arena, cover);
  self->automaton = automaton;
  self->width = (count + 63) / 64;
  self->covered_by = NEW_ARRAY(arena, uint64_t, count * self->width);
  memset(self->covered_by, 0xff, count * self->width * sizeof(uint64_t));
  self->kept = NEW_ARRAY(arena, uint64_t, self->width);
  self->successors = NEW_ARRAY(arena, nfa_list, count);
  size_t steps = automaton->steps;
  nfa_list stops = find_successors(self);
  self->steps = automaton->steps - steps;
  automaton->steps = steps;
  while (strike_out(self, &stops))
    continue;
  return self->steps <= REGEX_MAX_STEPS ? self : NULL;
}

void cover_prune(cover *self) {
  nfa_list *found = &self->automaton->found;
  if (self->steps > REGEX_MAX_STEPS)
    return;
  self->steps += found->count * self->width / WORDS_A_STEP;
  memset(self->kept, 0, self->width * sizeof *self->kept);
  for (size_t i = 0; i < found->count; i++)
    self->kept[found->items[i] / 64] |= bit_of(found->items[i]);
  size_t count = 0;
  for (size_t i = 0; i < found->count; i++) {
    uint32_t node = found->items[i];
    self->kept[node / 64] &= ~bit_of(node);
    uint64_t covering = 0;
    for (size_t k = 0; k < self->width; k++)
      covering |= self->kept[k] & row_of(self, node)[k];
    if (!covering) {
      self->kept[node / 64] |= bit_of(node);
      found->items[count++] = node;
    }
  }
  found->count = count;
}
