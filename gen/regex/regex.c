// Turns the tree of a regular expression into an automaton: the sets of nodes that an input can
// reach in the nondeterministic one become the states.
#include "regex/regex.h"

#include "base/ascii.h"
#include "regex/cover.h"

#include <stdlib.h>

// The nodes at which matching can be after some input, in order, without those that it just passes.
typedef struct {
  const uint32_t *nodes;
  size_t count;
  nfa_side before;
  uint16_t number;
} state;

typedef struct {
  ag_arena *scratch;
  regex_remark *error;
  nfa nfa;
  bool has_word_edges;      // if not, no byte needs to count as part of a word
  cover *cover;             // NULL until it is worth finding
  ag_map state_by_nodes[2]; // the second is for states after a byte of a word
  LIST(const state *) states;
} compiler;

#define TOO_MANY_STATES "matching it would take more than " REGEX_TEXT(DFA_MAX_STATES) " states"

static void fail(compiler *c, const char *text) {
  if (!c->error->text)
    *c->error = (regex_remark){text, 0};
}

// Splits each class of bytes into those in `set` and the others.
static void split_classes(dfa *automaton, const byte_set *set) {
  unsigned short numbers[256][2] = {{0}};
  unsigned short count = 0;
  for (unsigned byte = 0; byte < 256; byte++) {
    unsigned short *number = &numbers[automaton->class_of[byte]][byte_set_has(set, byte)];
    if (*number == 0)
      *number = ++count;
    automaton->class_of[byte] = (uint8_t)(*number - 1);
  }
  automaton->class_count = count;
}

static void find_classes(dfa *automaton, const regex_node *tree) {
  if (tree->kind == REGEX_BYTE || regex_is_word_edge(tree))
    split_classes(automaton, &tree->bytes);
  for (const regex_node *child = tree->last_child; child; child = child->previous)
    find_classes(automaton, child);
}

static ag_str bytes_of(const uint32_t *nodes, size_t count) {
  return (ag_str){(const char *)nodes, count * sizeof *nodes};
}

static state *add_state(compiler *c, nfa_side before) {
  const nfa_list *found = &c->nfa.found;
  state *added = NEW(c->scratch, state);
  *added = (state){memory_copy(c->scratch, found->items, found->count * sizeof *found->items),
                   found->count, before, (uint16_t)c->states.count};
  LIST_PUSH(c->scratch, &c->states, added);
  // Most patterns never have more states than nodes. One that does may be on its way to far more.
  if (c->states.count == c->nfa.nodes.count + 2)
    c->cover = cover_find(&c->nfa);
  if (c->states.count > DFA_MAX_DRAFT_STATES)
    fail(c, TOO_MANY_STATES ", unless it can be written more simply");
  return added;
}

static int compare_indices(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a;
  uint32_t second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

// The state of the nodes that were found, after a byte of the kind `before`.
static uint16_t state_of_found(compiler *c, nfa_side before) {
  nfa_list *found = &c->nfa.found;
  if (found->count == 0)
    return DFA_DEAD_STATE;
  qsort(found->items, found->count, sizeof *found->items, compare_indices);
  if (c->cover)
    cover_prune(c->cover);
  ag_map *known = &c->state_by_nodes[before == NFA_WORD];
  state *to = ag_map_get(known, bytes_of(found->items, found->count));
  if (!to) {
    to = add_state(c, before);
    *ag_map_at(known, bytes_of(to->nodes, to->count)) = to;
  }
  return to->number;
}

// Finds the nodes of `from` again, past the anchors that hold before `after`.
static void pass_anchors(compiler *c, const state *from, nfa_side after) {
  for (size_t i = 0; i < from->count; i++)
    nfa_reach(&c->nfa, from->nodes[i]);
  nfa_settle(&c->nfa, from->before, after);
}

static uint16_t state_after(compiler *c, const state *from, unsigned byte) {
  nfa_side side = c->has_word_edges && ag_is_word_byte((char)byte) ? NFA_WORD : NFA_OTHER;
  pass_anchors(c, from, side);
  for (size_t i = 0; i < c->nfa.found.count; i++) {
    const nfa_node *at = &c->nfa.nodes.items[c->nfa.found.items[i]];
    if (at->kind == NFA_BYTE && byte_set_has(&at->origin->bytes, byte))
      nfa_reach(&c->nfa, at->next);
  }
  nfa_settle(&c->nfa, side, NFA_UNKNOWN);
  if (c->nfa.steps > REGEX_MAX_STEPS)
    fail(c, "finding its states takes more than " REGEX_TEXT(REGEX_MAX_STEPS) " steps");
  return state_of_found(c, side);
}

static bool accepts(compiler *c, const state *at) {
  pass_anchors(c, at, NFA_EDGE);
  for (size_t i = 0; i < c->nfa.found.count; i++)
    if (c->nfa.nodes.items[c->nfa.found.items[i]].kind == NFA_ACCEPT)
      return true;
  return false;
}

// Fills in `automaton`, whose classes are known. The start state is never entered again, because
// only there does '^' hold.
static void find_states(compiler *c, dfa *automaton) {
  uint8_t member_of_class[256];
  for (unsigned byte = 0; byte < 256; byte++)
    member_of_class[automaton->class_of[byte]] = (uint8_t)byte;
  for (size_t i = 0; i < c->nfa.nodes.count; i++)
    c->has_word_edges |= regex_is_word_edge(c->nfa.nodes.items[i].origin);
  add_state(c, NFA_OTHER);
  nfa_reach(&c->nfa, c->nfa.entry);
  nfa_settle(&c->nfa, NFA_EDGE, NFA_UNKNOWN);
  automaton->start = add_state(c, NFA_EDGE)->number;

  LIST(uint16_t) next = {0};
  LIST(bool) accepting = {0};
  for (size_t i = 0; i < c->states.count && !c->error->text; i++) {
    const state *from = c->states.items[i];
    LIST_PUSH(c->scratch, &accepting, accepts(c, from));
    for (size_t k = 0; k < automaton->class_count && !c->error->text; k++)
      LIST_PUSH(c->scratch, &next, state_after(c, from, member_of_class[k]));
  }
  automaton->state_count = c->states.count;
  automaton->next = next.items;
  automaton->accepting = accepting.items;
}

static regex_result compile(ag_arena *arena, ag_str pattern, bool is_search) {
  regex_result result = {0};
  ag_arena scratch = {.allocator = &memory_or_exit};
  const ag_map map = {.allocator = &memory_or_exit};
  compiler c = {.scratch = &scratch, .error = &result.error, .state_by_nodes = {map, map}};
  const regex_node *tree = regex_parse(&scratch, pattern, is_search, &result);
  dfa draft = {.class_count = 1};
  if (tree) {
    find_classes(&draft, tree);
    c.nfa = nfa_build(&scratch, tree, &result.error);
    find_states(&c, &draft);
  }
  const dfa *minimal = result.error.text ? NULL : dfa_minimise(arena, &draft);
  if (minimal && minimal->state_count > DFA_MAX_STATES)
    fail(&c, TOO_MANY_STATES);
  else
    result.automaton = minimal;
  for (size_t i = 0; i < AG_COUNT(c.state_by_nodes); i++)
    ag_map_free(&c.state_by_nodes[i]);
  ag_arena_free(&scratch);
  return result;
}

regex_result regex_compile(ag_arena *arena, ag_str pattern) {
  return compile(arena, pattern, false);
}

regex_result regex_compile_search(ag_arena *arena, ag_str pattern) {
  return compile(arena, pattern, true);
}
