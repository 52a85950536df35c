// Turns the tree of a regular expression into an automaton: Thompson's construction gives a
// nondeterministic one, and the sets of its nodes that an input can reach become the states.
#include "regex/regex.h"

#include "grammar/memory.h"
#include "regex/tree.h"

#include <stdlib.h>
#include <string.h>

typedef enum { NODE_ACCEPT, NODE_BYTE, NODE_FORK, NODE_AT_START, NODE_AT_END } node_kind;

typedef struct {
  node_kind kind;
  uint32_t next, other;     // only a fork has `other`
  uint32_t last_visit;      // the search that saw it last
  const regex_node *origin; // holds the bytes of a NODE_BYTE
} node;

typedef LIST(uint32_t) node_list;

// The nodes at which matching can be after some input, in order, without those that it just passes.
typedef struct {
  const uint32_t *nodes;
  size_t count;
  uint16_t number;
} state;

typedef struct {
  ag_arena *scratch;
  regex_remark *error;
  LIST(node) nodes;
  size_t size, steps; // against REGEX_MAX_NODES and REGEX_MAX_STEPS
  uint32_t visit;
  node_list pending, found;
  ag_map state_by_nodes;
  LIST(const state *) states;
} compiler;

static void fail(compiler *c, size_t offset, const char *text) {
  if (!c->error->text)
    *c->error = (regex_remark){text, offset};
}

static uint32_t add_node(compiler *c, node_kind kind, uint32_t next, uint32_t other,
                         const regex_node *origin) {
  LIST_PUSH(c->scratch, &c->nodes,
            (node){.kind = kind, .next = next, .other = other, .origin = origin});
  return (uint32_t)c->nodes.count - 1;
}

static uint32_t build(compiler *c, const regex_node *tree, uint32_t next);

static bool is_too_large(const compiler *c) { return c->size > REGEX_MAX_NODES; }

static uint32_t build_loop(compiler *c, const regex_node *tree, uint32_t next) {
  uint32_t fork = add_node(c, NODE_FORK, next, next, tree);
  uint32_t body = build(c, tree->last_child, fork);
  c->nodes.items[fork].next = body;
  return tree->least > 0 ? body : fork;
}

static uint32_t build_repeat(compiler *c, const regex_node *tree, uint32_t next) {
  uint32_t entry = next;
  unsigned copies = tree->least;
  if (tree->most == REGEX_UNBOUNDED) {
    entry = build_loop(c, tree, next);
    copies -= copies > 0;
  } else {
    // x{0,3} as (x(x(x)?)?)?, not x?x?x?, which would put every copy into the first state.
    for (unsigned i = tree->least; i < tree->most && !is_too_large(c); i++)
      entry = add_node(c, NODE_FORK, build(c, tree->last_child, entry), next, tree);
  }
  for (; copies > 0 && !is_too_large(c); copies--)
    entry = build(c, tree->last_child, entry);
  if (is_too_large(c))
    fail(c, tree->offset,
         "written out, the repetitions make more than " REGEX_TEXT(REGEX_MAX_NODES) " parts");
  return entry;
}

// Adds nodes that match `tree` and go on to `next`. Returns the first.
static uint32_t build(compiler *c, const regex_node *tree, uint32_t next) {
  const regex_node *child = tree->last_child;
  uint32_t entry = next;
  c->size++;
  switch (tree->kind) {
  case REGEX_BYTE: return add_node(c, NODE_BYTE, next, 0, tree);
  case REGEX_START: return add_node(c, NODE_AT_START, next, 0, tree);
  case REGEX_END: return add_node(c, NODE_AT_END, next, 0, tree);
  case REGEX_REPEAT: return build_repeat(c, tree, next);
  case REGEX_SEQUENCE:
    for (; child; child = child->previous)
      entry = build(c, child, entry);
    break;
  case REGEX_CHOICE:
    entry = build(c, child, next);
    while ((child = child->previous) != NULL)
      entry = add_node(c, NODE_FORK, build(c, child, next), entry, tree);
    break;
  }
  return entry;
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
  if (tree->kind == REGEX_BYTE)
    split_classes(automaton, &tree->bytes);
  for (const regex_node *child = tree->last_child; child; child = child->previous)
    find_classes(automaton, child);
}

static void reach(compiler *c, uint32_t index) { LIST_PUSH(c->scratch, &c->pending, index); }

// Follows the pending nodes as far as they go without input, and leaves in `found` where they stop.
static void settle(compiler *c, bool at_start, bool at_end) {
  c->found.count = 0;
  c->visit++;
  for (; c->pending.count > 0; c->steps++) {
    uint32_t index = c->pending.items[--c->pending.count];
    node *at = &c->nodes.items[index];
    if (at->last_visit == c->visit)
      continue;
    at->last_visit = c->visit;
    if (at->kind == NODE_FORK)
      reach(c, at->other);
    if (at->kind == NODE_FORK || (at->kind == NODE_AT_START && at_start) ||
        (at->kind == NODE_AT_END && at_end))
      reach(c, at->next);
    else if (at->kind != NODE_AT_START)
      LIST_PUSH(c->scratch, &c->found, index);
  }
}

static ag_str bytes_of(const uint32_t *nodes, size_t count) {
  return (ag_str){(const char *)nodes, count * sizeof *nodes};
}

static state *add_state(compiler *c) {
  state *added = NEW(c->scratch, state);
  added->count = c->found.count;
  added->nodes = memory_copy(c->scratch, c->found.items, added->count * sizeof *added->nodes);
  added->number = (uint16_t)c->states.count;
  LIST_PUSH(c->scratch, &c->states, added);
  if (c->states.count > DFA_MAX_STATES)
    fail(c, 0, "matching it would take more than " REGEX_TEXT(DFA_MAX_STATES) " states");
  return added;
}

static int compare_indices(const void *a, const void *b) {
  uint32_t first = *(const uint32_t *)a;
  uint32_t second = *(const uint32_t *)b;
  return (first > second) - (first < second);
}

static uint16_t state_after(compiler *c, const state *from, unsigned byte) {
  for (size_t i = 0; i < from->count; i++, c->steps++) {
    const node *at = &c->nodes.items[from->nodes[i]];
    if (at->kind == NODE_BYTE && byte_set_has(&at->origin->bytes, byte))
      reach(c, at->next);
  }
  settle(c, false, false);
  if (c->steps > REGEX_MAX_STEPS)
    fail(c, 0, "finding its states takes more than " REGEX_TEXT(REGEX_MAX_STEPS) " steps");
  if (c->found.count == 0)
    return DFA_DEAD_STATE;
  qsort(c->found.items, c->found.count, sizeof *c->found.items, compare_indices);
  state *to = ag_map_get(&c->state_by_nodes, bytes_of(c->found.items, c->found.count));
  if (!to) {
    to = add_state(c);
    *ag_map_at(&c->state_by_nodes, bytes_of(to->nodes, to->count)) = to;
  }
  return to->number;
}

static bool accepts(compiler *c, const state *at, bool at_start) {
  for (size_t i = 0; i < at->count; i++)
    reach(c, at->nodes[i]);
  settle(c, at_start, true);
  for (size_t i = 0; i < c->found.count; i++)
    if (c->nodes.items[c->found.items[i]].kind == NODE_ACCEPT)
      return true;
  return false;
}

// Fills in `automaton`, whose classes are known. The start state is never entered again, because
// only there does '^' hold.
static void find_states(compiler *c, dfa *automaton, uint32_t entry) {
  uint8_t member_of_class[256];
  for (unsigned byte = 0; byte < 256; byte++)
    member_of_class[automaton->class_of[byte]] = (uint8_t)byte;
  add_state(c);
  reach(c, entry);
  settle(c, true, false);
  automaton->start = add_state(c)->number;

  LIST(uint16_t) next = {0};
  LIST(bool) accepting = {0};
  for (size_t i = 0; i < c->states.count && !c->error->text; i++) {
    const state *from = c->states.items[i];
    LIST_PUSH(c->scratch, &accepting, accepts(c, from, i == automaton->start));
    for (size_t k = 0; k < automaton->class_count && !c->error->text; k++)
      LIST_PUSH(c->scratch, &next, state_after(c, from, member_of_class[k]));
  }
  automaton->state_count = c->states.count;
  automaton->next = next.items;
  automaton->accepting = accepting.items;
}

regex_result regex_compile(ag_arena *arena, ag_str pattern) {
  regex_result result = {0};
  ag_arena scratch = {.allocator = &memory_or_exit};
  compiler c = {
      .scratch = &scratch, .error = &result.error, .state_by_nodes.allocator = &memory_or_exit};
  const regex_node *tree = regex_parse(&scratch, pattern, &result);
  if (tree) {
    dfa automaton = {.class_count = 1};
    find_classes(&automaton, tree);
    find_states(&c, &automaton, build(&c, tree, add_node(&c, NODE_ACCEPT, 0, 0, tree)));
    if (!result.error.text)
      result.automaton = dfa_minimise(arena, &automaton);
  }
  ag_map_free(&c.state_by_nodes);
  ag_arena_free(&scratch);
  return result;
}
