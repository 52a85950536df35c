// Where the printers that ODS generates put spaces between the parts of a format.
#ifndef AG_BASE_SPACING_H
#define AG_BASE_SPACING_H

#include "base/ascii.h"

#include <attrgen/str.h>

// A zeroed one stands after a mnemonic.
typedef struct ag_spacing {
  bool is_tight; // after an opening bracket, or a space that the format gives
  bool after_punctuation;
} ag_spacing;

// Each returns the space to put before the next part, which may be none, and moves past that part.

static inline ag_str ag_space_before_token(ag_spacing *state, ag_str token) {
  bool hugs = token.size == 1 &&
              ag_is_one_of(*token.data, state->after_punctuation ? ">)}]," : "<>(){}[],");
  ag_str space = {" ", !state->is_tight && !hugs};
  *state = (ag_spacing){token.size == 1 && ag_is_one_of(*token.data, "<({["),
                        !ag_is_word_byte(*token.data)};
  return space;
}

static inline ag_str ag_space_before_value(ag_spacing *state) {
  ag_str space = {" ", !state->is_tight};
  *state = (ag_spacing){0};
  return space;
}

#endif
