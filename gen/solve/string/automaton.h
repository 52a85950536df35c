// What a kind of language is made of.
#ifndef SOLVE_STRING_AUTOMATON_H
#define SOLVE_STRING_AUTOMATON_H

#include "solve/string/language.h"

// States are numbers. From these two, no string and every string is accepted.
enum { STATE_NONE, STATE_ALL };

// What the others stand for is up to each kind. `fate` is a state above, if `is_settled`.
typedef struct {
  uint32_t a, b, c, d;
  uint16_t is_settled, fate;
} position;

static inline position settled(bool accepts) {
  return (position){.is_settled = 1, .fate = accepts};
}

typedef struct {
  position (*step)(effort *work, const language *self, position from, unsigned char byte);
  bool (*accepts)(effort *work, const language *self, position at);
} language_kind;

// What a language is made from. Each kind uses some of it.
typedef struct {
  const language_kind *kind;
  language *parts[3];
  const void *table;
  ag_str text;
  int64_t number;
} recipe;

struct language {
  recipe made;
  uint32_t start;
  LIST(struct state) states;
  uint8_t class_of[256]; // bytes that no state tells apart share a class
  uint8_t example[256];  // the most readable byte of each class, and the most readable class first
  size_t class_count;
};

// The language of this recipe. If it is new, it tells apart the bytes that its parts do, those of
// its text, and those to which `marks`, unless NULL, gives different numbers.
language *language_make(effort *work, recipe made, position start, const uint8_t marks[256]);

uint32_t language_step(effort *work, language *self, uint32_t from, unsigned char byte);
bool language_accepts(const language *self, uint32_t at);

#endif
