// Finding a member in the C++ text of a class, such as an extraClassDeclaration. Only brackets,
// comments and literals are understood, so the rest of the text may be any C++.
#ifndef GRAMMAR_MEMBERS_H
#define GRAMMAR_MEMBERS_H

#include <attrgen/str.h>

// The parts of `bool isEmpty() const { return true; }`. With several overloads, they are those of
// the last.
typedef struct class_member {
  bool is_declared; // as a function, or in another way, such as by `using`
  size_t overloads;
  ag_str result;     // `bool `
  ag_str parameters; // `() const `
  ag_str body;       // with its braces; empty if it has none
} class_member;

class_member members_find(ag_str text, ag_str name);

// Takes the next word, literal or other character off `text`, after any spaces and comments. It is
// empty at the end.
ag_str members_take_token(ag_str *text);

// Whether the tokens of `text` start with those of `start`, and whether one of them is `token`.
bool members_start_with(ag_str text, ag_str start);
bool members_have_token(ag_str text, ag_str token);

#endif
