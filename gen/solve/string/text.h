// Strings in a circuit. All that the circuit sees of one is whether it is in some languages. An
// obligation finds a string that fits each solution, or rules that solution out.
#ifndef SOLVE_STRING_TEXT_H
#define SOLVE_STRING_TEXT_H

#include "solve/logic/word.h"
#include "solve/string/language.h"

typedef struct solve_text solve_text;

// Any string. It is opaque unless `obstacle` is NULL.
solve_text *text_input(circuit *c, const char *obstacle);
solve_text *text_constant(circuit *c, ag_str bytes); // which must last
solve_text *text_choice(circuit *c, lit condition, solve_text *then, solve_text *otherwise);

// As the functions of <attrgen/vocabulary.h>.
solve_text *text_pair_key(circuit *c, solve_text *whole, ag_str separator);
solve_text *text_pair_value(circuit *c, solve_text *whole, ag_str separator);
solve_text *text_device_type(circuit *c, solve_text *name);

// `a`, a dot and `b`, where `a` has no dot. All but its equality with a constant is opaque.
solve_text *text_dotted(circuit *c, solve_text *a, solve_text *b);

bool text_get_constant(const solve_text *self, ag_str *out);
ag_str text_value(circuit *c, solve_text *self); // in the last solution

lit text_in(circuit *c, solve_text *self, language *set);
lit text_is(circuit *c, solve_text *self, ag_str bytes);
lit text_equal(circuit *c, solve_text *a, solve_text *b);

// Whether it matches a regular expression in which %s stands for `part`, taken literally.
lit text_matches(circuit *c, solve_text *self, const char *pattern, ag_str part);
lit text_glob(circuit *c, solve_text *self, ag_str pattern);

const word *text_length(circuit *c, solve_text *self, bool in_characters);

// word_at_most, which is quicker to decide where `a` came from text_length.
lit text_length_at_most(circuit *c, const word *a, int64_t most);
bool text_is_length(circuit *c, const word *a);

// For an obligation: adds the facts that this solution needs if the two are equal `when`.
void text_link(circuit *c, lit when, solve_text *a, solve_text *b);

// The strings for which `outcome` holds when they stand for the input `self`. NULL if it depends on
// anything else.
language *text_language_of(circuit *c, solve_text *self, lit outcome);

#endif
