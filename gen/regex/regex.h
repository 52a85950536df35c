// Compiles POSIX extended regular expressions to automata over bytes.
//
// A pattern means what it means to regcomp in the "C" locale, except that it must match the whole
// string and that NUL is a byte like any other. Escapes to which POSIX gives no meaning, such as
// \d and \1, are refused. As in BSD and LLVM, [[:<:]] and [[:>:]] match at the start and the end of
// a word.
#ifndef REGEX_REGEX_H
#define REGEX_REGEX_H

#include "base/arena.h"
#include "regex/dfa.h"

#define REGEX_MAX_DEPTH 1000     // of groups in groups, and of repetitions in repetitions
#define REGEX_MAX_COUNT 32767    // in {m,n}
#define REGEX_MAX_NODES 100000   // of the pattern with its repetitions written out
#define REGEX_MAX_STEPS 30000000 // taken to find the automaton's states

// Something to say about the part of a pattern that starts at `offset`.
typedef struct {
  const char *text; // NULL if there is nothing to say
  size_t offset;
} regex_remark;

typedef struct {
  const dfa *automaton; // NULL if there is an error
  regex_remark error;
  regex_remark warning; // the first part that is valid but unlikely to be meant
} regex_result;

// The automaton lives in `arena`.
regex_result regex_compile(ag_arena *arena, ag_str pattern);

// The same for CEL's `matches`: the pattern has RE2's syntax, matches UTF-8 characters, and may
// match any part of the string.
regex_result regex_compile_search(ag_arena *arena, ag_str pattern);

#endif
