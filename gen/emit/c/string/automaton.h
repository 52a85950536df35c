// The tables of a compiled regular expression.
#ifndef EMIT_C_STRING_AUTOMATON_H
#define EMIT_C_STRING_AUTOMATON_H

#include "emit/c/unit/emitter.h"
#include "regex/dfa.h"

// The name of an ag_automaton, which is defined unless an equal one exists.
const char *automaton_define(emitter *unit, const dfa *automaton);

#endif
