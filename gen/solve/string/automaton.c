// Making states on demand, and the search for a language's first string.
#include "solve/string/automaton.h"

typedef struct state {
  position at;
  bool accepts;
  uint32_t *next; // by class: the state plus one, or 0 if it is not made yet

  // How the search came here.
  bool is_met;
  unsigned char byte;
  uint32_t from;
} state;

static uint32_t state_at(effort *work, language *self, position at) {
  if (at.is_settled)
    return at.fate;
  void **known = effort_memo(work, self, &at, sizeof at);
  if (!*known) {
    effort_spend(work, 32 + self->class_count);
    state made = {at, self->made.kind->accepts(work, self, at),
                  .next = NEW_ARRAY(&work->arena, uint32_t, self->class_count)};
    uint32_t number = (uint32_t)self->states.count;
    LIST_PUSH(&work->arena, &self->states, made);
    *known = memory_copy(&work->arena, &number, sizeof number);
  }
  return *(uint32_t *)*known;
}

// Letters and digits, then the other visible characters, and last what must be escaped.
static unsigned char by_readability(int rank) {
  static const unsigned char runs[][2] = {{'a', 'z'}, {'0', '9'}, {'A', 'Z'}, {'[', '`'},
                                          {'!', '/'}, {':', '@'}, {'{', '~'}, {' ', ' '},
                                          {127, 255}, {0, 31}};
  size_t run = 0;
  for (; rank > runs[run][1] - runs[run][0]; run++)
    rank -= runs[run][1] - runs[run][0] + 1;
  return (unsigned char)(runs[run][0] + rank);
}

static void find_classes(effort *work, language *self, const uint8_t marks[256]) {
  const recipe *made = &self->made;
  uint64_t traits[256] = {0};
  for (size_t i = 0; i < made->text.size; i++)
    traits[(unsigned char)made->text.data[i]] = 1U + (unsigned char)made->text.data[i];
  for (int rank = 0; rank < 256; rank++) {
    unsigned char byte = by_readability(rank);
    traits[byte] = traits[byte] << 8 | (marks ? marks[byte] : 0);
    for (size_t i = 0; i < AG_COUNT(made->parts) && made->parts[i]; i++)
      traits[byte] = traits[byte] << 8 | made->parts[i]->class_of[byte];
    size_t k = 0;
    while (k < self->class_count && traits[self->example[k]] != traits[byte])
      k++;
    if (k == self->class_count)
      self->example[self->class_count++] = byte;
    self->class_of[byte] = (uint8_t)k;
  }
  effort_spend(work, 1024 + 32 * self->class_count);
}

language *language_make(effort *work, recipe made, position start, const uint8_t marks[256]) {
  void **text = effort_memo(work, made.kind, made.text.data, made.text.size);
  void **known = MEMO(work, text, KEY(made.parts[0]), KEY(made.parts[1]), KEY(made.parts[2]),
                      KEY(made.table), (uintptr_t)made.number, (uintptr_t)(made.number >> 32));
  if (*known)
    return *known;
  language *self = NEW(&work->arena, language);
  self->made = made;
  find_classes(work, self, marks);
  LIST_PUSH(&work->arena, &self->states, (state){.accepts = false});
  LIST_PUSH(&work->arena, &self->states, (state){.accepts = true});
  self->start = state_at(work, self, start);
  return *known = self;
}

uint32_t language_step(effort *work, language *self, uint32_t from, unsigned char byte) {
  if (from <= STATE_ALL)
    return from;
  effort_spend(work, 2);
  uint32_t *next = &self->states.items[from].next[self->class_of[byte]];
  if (!*next) {
    position to = self->made.kind->step(work, self, self->states.items[from].at, byte);
    *next = 1 + state_at(work, self, to);
  }
  return *next - 1;
}

bool language_accepts(const language *self, uint32_t at) { return self->states.items[at].accepts; }

bool language_has(effort *work, language *self, ag_str text) {
  uint32_t at = self->start;
  for (size_t i = 0; i < text.size && at > STATE_ALL; i++)
    at = language_step(work, self, at, (unsigned char)text.data[i]);
  return language_accepts(self, at);
}

static ag_str path_to(effort *work, const language *self, uint32_t end) {
  size_t size = 0;
  for (uint32_t at = end; at != self->start; at = self->states.items[at].from)
    size++;
  char *bytes = NEW_ARRAY(&work->arena, char, size + 1);
  for (size_t i = size; i-- > 0; end = self->states.items[end].from)
    bytes[i] = (char)self->states.items[end].byte;
  return (ag_str){bytes, size};
}

// Breadth first. The result has no data if nothing is accepted.
static ag_str search(effort *work, language *self) {
  LIST(uint32_t) queue = {0};
  LIST_PUSH(&work->arena, &queue, self->start);
  self->states.items[self->start].is_met = self->states.items[STATE_NONE].is_met = true;
  for (size_t i = 0; i < queue.count; i++) {
    uint32_t from = queue.items[i];
    if (language_accepts(self, from))
      return path_to(work, self, from);
    for (size_t k = 0; k < self->class_count; k++) {
      uint32_t to = language_step(work, self, from, self->example[k]);
      state *next = &self->states.items[to];
      if (next->is_met)
        continue;
      next->is_met = true;
      next->from = from;
      next->byte = self->example[k];
      LIST_PUSH(&work->arena, &queue, to);
    }
  }
  return (ag_str){0};
}

bool language_first(effort *work, language *self, ag_str *out) {
  void **known = effort_memo(work, self, NULL, 0);
  if (!*known) {
    ag_str first = search(work, self);
    *known = memory_copy(&work->arena, &first, sizeof first);
  }
  *out = *(ag_str *)*known;
  return out->data != NULL;
}
