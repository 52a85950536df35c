// What starts with '#' or '!': aliases, and the attributes and types of dialects.
#ifndef AG_TEXT_READ_VALUE_DIALECT_H
#define AG_TEXT_READ_VALUE_DIALECT_H

#include "text/read/reader.h"

// Each starts at the '#' or '!' under the cursor.

const ag_attr *ag_parse_dialect_attr(ag_reader *reader);
const ag_type *ag_parse_dialect_type(ag_reader *reader);

// `#name = attribute` or `!name = type`.
void ag_parse_alias_definition(ag_reader *reader);

#endif
