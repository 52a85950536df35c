// Sets of strings, as automata over bytes whose states are made when a search first needs them.
// Equal calls give one object.
#ifndef SOLVE_STRING_LANGUAGE_H
#define SOLVE_STRING_LANGUAGE_H

#include "regex/dfa.h"
#include "solve/logic/effort.h"

typedef struct language language;

language *language_constant(effort *work, bool has_all); // every string, or none
language *language_of_dfa(effort *work, const dfa *automaton);
language *language_of_texts(effort *work, const ag_str *texts, size_t count);

// What is in `then` if it is in `condition`, and else what is in `otherwise`.
language *language_choice(effort *work, language *condition, language *then, language *otherwise);
language *language_not(effort *work, language *a);
language *language_and(effort *work, language *a, language *b);

// The strings of at most `most` bytes, or characters as CEL counts them.
language *language_short(effort *work, int64_t most, bool in_characters);

// The strings that sort after `text`.
language *language_after(effort *work, ag_str text);

// The strings with `head` before their first `separator` and `tail` after it. Where there is no
// separator, all is head and the tail is empty.
language *language_split(effort *work, ag_str separator, language *head, language *tail);

// The strings with `piece` before, between and after all separators.
language *language_pieces(effort *work, ag_str separator, language *piece);

// The device names whose type, or "" if they give none, is in `types`.
language *language_devices(effort *work, bool must_be_full, language *types);

bool language_has(effort *work, language *self, ag_str text);

// The shortest string, and of those the most readable. False if there is none.
bool language_first(effort *work, language *self, ag_str *out);

#endif
