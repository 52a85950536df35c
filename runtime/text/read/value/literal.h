// The elements in dense<...> and sparse<...>: nested lists, one element for all, or a string of
// hexadecimal digits.
#ifndef AG_TEXT_READ_VALUE_LITERAL_H
#define AG_TEXT_READ_VALUE_LITERAL_H

#include "text/read/reader.h"

typedef struct ag_literal {
  const char *at;
  size_t shape, rank; // its dimensions are `rank` numbers on the stack, from `shape` on
  size_t scalars;     // a complex number counts two
  ag_str string;      // between the quotes of the last string in it
} ag_literal;

// Takes a literal, checking only its form. The caller pops its dimensions.
ag_literal ag_literal_skim(ag_reader *reader);

// The literal of `dense<>`, at the cursor.
ag_literal ag_literal_empty(ag_reader *reader);

// Valid until the next push of a number. The rank is 0 unless the literal is a list.
ag_shape ag_literal_shape(const ag_reader *reader, const ag_literal *literal);

// Its values as dense elements of `type`, which has a static shape. If they do not suit the type,
// that is an error at `start`.
const ag_attr *ag_literal_elements(ag_reader *reader, const ag_literal *literal,
                                   const ag_type *type, const char *start);

#endif
