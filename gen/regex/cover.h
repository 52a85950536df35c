// Which nodes of an automaton are redundant beside others. A node covers another if it accepts all
// that the other does. In `.*a.*|.*b.*`, each last `.*` covers every node, so it is needless to
// remember which words have been seen, and that would take a state for each subset of them.
#ifndef REGEX_COVER_H
#define REGEX_COVER_H

#include "regex/nfa.h"

typedef struct cover cover;

// NULL if the automaton is too large for this. The result lives in its arena.
cover *cover_find(nfa *automaton);

// Takes out of the automaton's `found` each node that one of those that stay covers.
void cover_prune(cover *self);

#endif
