// The grammar of types.
#ifndef AG_TEXT_READ_VALUE_TYPE_H
#define AG_TEXT_READ_VALUE_TYPE_H

#include "text/read/reader.h"

const ag_type *ag_parse_type(ag_reader *reader);

// Whether a type starts at the next token.
bool ag_sees_type(ag_reader *reader);

// The integer, index or float type of that name, or NULL. It takes no token.
const ag_type *ag_number_type_named(ag_reader *reader, ag_str word);

// For a dialect's type whose body starts as a tensor's does, as in !emitc.array<2x3xi8>, that
// tensor type. NULL for any other.
const ag_type *ag_tensor_like(ag_reader *reader, const ag_type *type, const char *at);

// These push what they read on the stack of types.

// `type, type...`
void ag_parse_types(ag_reader *reader);
// What follows a function's arrow: a list, or one type that is no function.
void ag_parse_result_types(ag_reader *reader);

// Pushes the dimensions of `4x?x` on the stack of numbers. False for `*x`.
bool ag_parse_dimensions(ag_reader *reader);

// What follows the keyword, which stands at `start`.
const ag_type *ag_parse_tensor(ag_reader *reader, const char *start);
const ag_type *ag_parse_vector(ag_reader *reader, const char *start);
const ag_type *ag_parse_memref(ag_reader *reader, const char *start);

#endif
