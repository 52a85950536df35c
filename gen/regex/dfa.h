// Deterministic automata over bytes: what a regular expression becomes when generating.
#ifndef REGEX_DFA_H
#define REGEX_DFA_H

#include "base/arena.h"

// The most states that an automaton may have after it is minimised, and before.
#define DFA_MAX_STATES 4096
#define DFA_MAX_DRAFT_STATES 32768

// No match can be reached from the dead state. Every automaton has it, used or not.
#define DFA_DEAD_STATE 0

// An automaton that decides whether a whole string matches. Bytes that no state tells apart
// share a class. A minimal one numbers its states and classes canonically, so that two patterns for
// the same set of strings give equal tables. The fields are those of ag_automaton in
// <attrgen/vocabulary.h>, which generated code fills.
typedef struct dfa {
  size_t state_count; // from 1 to DFA_MAX_STATES
  size_t class_count; // from 1 to 256
  uint16_t start;     // the dead state if nothing matches
  uint8_t class_of[256];
  const uint16_t *next;  // next[state * class_count + class]
  const bool *accepting; // by state
} dfa;

// The minimal form of `automaton`, in `arena`. Every state of it but the dead one must be
// reachable.
const dfa *dfa_minimise(ag_arena *arena, const dfa *automaton);

bool dfa_matches(const dfa *automaton, ag_str text);

#endif
