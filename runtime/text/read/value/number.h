// Giving a numeric literal a type.
#ifndef AG_TEXT_READ_VALUE_NUMBER_H
#define AG_TEXT_READ_VALUE_NUMBER_H

#include "text/read/reader.h"

// `42`, `-1.5 : f32` and the like. If a type is given, none is read.
const ag_attr *ag_parse_number(ag_reader *reader, const ag_type *type_or_null);

// Counts `count` literals of `type` at `at` against AG_MAX_WIDE_LITERAL_BYTES. False past it.
bool ag_number_afford(ag_reader *reader, const char *at, const ag_type *type, size_t count);

// Takes a number, `true` or `false`, and writes it to `out` as raw data of an integer, index or
// float type.
void ag_parse_element(ag_reader *reader, const ag_type *type, char *out);

// Decodes the digits of "0x..." into memory of the context. False if `text` is not of that form, or
// after a failure.
bool ag_decode_hex(ag_reader *reader, ag_str text, ag_str *bytes);

#endif
