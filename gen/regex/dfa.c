// Minimises an automaton by Hopcroft's method: states start in two blocks, accepting or not, and a
// block splits whenever some class of bytes leads only part of it into another.
#include "regex/dfa.h"

#include "grammar/memory.h"

// A run of `order`. While a split is prepared, its first `marked` states are those that will leave.
typedef struct {
  size_t first, size, marked;
} block;

typedef struct {
  const dfa *automaton;
  ag_arena scratch;
  size_t *order, *place, *block_of; // `place` is the inverse of `order`
  block *blocks;
  size_t block_count;
  LIST(size_t) touched; // the blocks with a marked state
  // The states that lead to one state on one class form a chain. Both arrays are laid out like
  // `next`, and hold a state plus one.
  uint16_t *first_source, *next_source;
} partition;

static void find_sources(partition *p) {
  size_t classes = p->automaton->class_count;
  size_t size = p->automaton->state_count * classes;
  p->first_source = NEW_ARRAY(&p->scratch, uint16_t, size);
  p->next_source = NEW_ARRAY(&p->scratch, uint16_t, size);
  for (size_t edge = 0; edge < size; edge++) {
    uint16_t *first = &p->first_source[p->automaton->next[edge] * classes + edge % classes];
    p->next_source[edge] = *first;
    *first = (uint16_t)(edge / classes + 1);
  }
}

static void mark(partition *p, size_t state) {
  block *home = &p->blocks[p->block_of[state]];
  if (home->marked == 0)
    LIST_PUSH(&p->scratch, &p->touched, p->block_of[state]);
  size_t place = home->first + home->marked++;
  size_t displaced = p->order[place];
  p->order[p->place[state]] = displaced;
  p->place[displaced] = p->place[state];
  p->order[place] = state;
  p->place[state] = place;
}

// The smaller part gets the new number, so that it alone is still to be used for splitting.
static void split(partition *p, block *whole) {
  block marked = {whole->first, whole->marked, 0};
  block rest = {whole->first + whole->marked, whole->size - whole->marked, 0};
  *whole = marked.size > rest.size ? marked : rest;
  block added = marked.size > rest.size ? rest : marked;
  if (added.size == 0)
    return;
  for (size_t i = 0; i < added.size; i++)
    p->block_of[p->order[added.first + i]] = p->block_count;
  p->blocks[p->block_count++] = added;
}

static void split_touched(partition *p) {
  while (p->touched.count > 0)
    split(p, &p->blocks[p->touched.items[--p->touched.count]]);
}

static void split_by(partition *p, const size_t *targets, size_t count) {
  size_t classes = p->automaton->class_count;
  for (size_t k = 0; k < classes; k++) {
    for (size_t i = 0; i < count; i++)
      for (size_t source = p->first_source[targets[i] * classes + k]; source > 0;
           source = p->next_source[(source - 1) * classes + k])
        mark(p, source - 1);
    split_touched(p);
  }
}

static void refine(partition *p) {
  size_t count = p->automaton->state_count;
  p->order = NEW_ARRAY(&p->scratch, size_t, count);
  p->place = NEW_ARRAY(&p->scratch, size_t, count);
  p->block_of = NEW_ARRAY(&p->scratch, size_t, count);
  p->blocks = NEW_ARRAY(&p->scratch, block, count);
  p->blocks[p->block_count++].size = count;
  for (size_t state = 0; state < count; state++)
    p->order[state] = p->place[state] = state;
  for (size_t state = 0; state < count; state++)
    if (p->automaton->accepting[state])
      mark(p, state);
  split_touched(p);
  for (size_t i = 1; i < p->block_count; i++) {
    block by = p->blocks[i]; // its states are copied, because marking reorders them
    split_by(p, memory_copy(&p->scratch, p->order + by.first, by.size * sizeof(size_t)), by.size);
  }
}

static size_t block_after(const partition *p, size_t from, size_t class) {
  size_t state = p->order[p->blocks[from].first];
  return p->block_of[p->automaton->next[state * p->automaton->class_count + class]];
}

static bool classes_agree(const partition *p, size_t a, size_t b) {
  for (size_t i = 0; i < p->block_count; i++)
    if (block_after(p, i, a) != block_after(p, i, b))
      return false;
  return true;
}

// Numbers the classes that still differ by their first byte. `old_class` gets a class of the
// original for each.
static void merge_classes(const partition *p, dfa *minimal, uint8_t old_class[256]) {
  for (size_t byte = 0; byte < 256; byte++) {
    uint8_t old = p->automaton->class_of[byte];
    size_t k = 0;
    while (k < minimal->class_count && !classes_agree(p, old, old_class[k]))
      k++;
    if (k == minimal->class_count)
      old_class[minimal->class_count++] = old;
    minimal->class_of[byte] = (uint8_t)k;
  }
}

// Blocks in the order that a breadth-first search meets them.
typedef struct {
  size_t *blocks, *numbers; // a block's number is kept plus one
  size_t count;
} numbering;

static uint16_t number_of(numbering *met, size_t block_index) {
  if (met->numbers[block_index] == 0) {
    met->blocks[met->count++] = block_index;
    met->numbers[block_index] = met->count;
  }
  return (uint16_t)(met->numbers[block_index] - 1);
}

static const dfa *merge_states(ag_arena *arena, partition *p) {
  dfa *minimal = NEW(arena, dfa);
  uint8_t old_class[256] = {0};
  merge_classes(p, minimal, old_class);
  uint16_t *next = NEW_ARRAY(arena, uint16_t, p->block_count * minimal->class_count);
  bool *accepting = NEW_ARRAY(arena, bool, p->block_count);
  numbering met = {NEW_ARRAY(&p->scratch, size_t, p->block_count),
                   NEW_ARRAY(&p->scratch, size_t, p->block_count), 0};
  number_of(&met, p->block_of[DFA_DEAD_STATE]);
  minimal->start = number_of(&met, p->block_of[p->automaton->start]);
  for (size_t i = 0; i < met.count; i++) {
    accepting[i] = p->automaton->accepting[p->order[p->blocks[met.blocks[i]].first]];
    for (size_t k = 0; k < minimal->class_count; k++)
      next[i * minimal->class_count + k] =
          number_of(&met, block_after(p, met.blocks[i], old_class[k]));
  }
  minimal->state_count = met.count;
  minimal->next = next;
  minimal->accepting = accepting;
  return minimal;
}

const dfa *dfa_minimise(ag_arena *arena, const dfa *automaton) {
  partition p = {.automaton = automaton, .scratch.allocator = &memory_or_exit};
  find_sources(&p);
  refine(&p);
  const dfa *minimal = merge_states(arena, &p);
  ag_arena_free(&p.scratch);
  return minimal;
}

bool dfa_matches(const dfa *automaton, ag_str text) {
  size_t state = automaton->start;
  for (size_t i = 0; i < text.size; i++)
    state = automaton->next[state * automaton->class_count +
                            automaton->class_of[(unsigned char)text.data[i]]];
  return automaton->accepting[state];
}
