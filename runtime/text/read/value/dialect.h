// What starts with '#' or '!': aliases, and the attributes and types of dialects.
#ifndef AG_TEXT_READ_VALUE_DIALECT_H
#define AG_TEXT_READ_VALUE_DIALECT_H

#include "text/read/reader.h"

// Each starts at the '#' or '!' under the cursor.

const ag_attr *ag_parse_dialect_attr(ag_reader *reader);
const ag_type *ag_parse_dialect_type(ag_reader *reader);

// `text` with each CRLF as LF, so that how a file was saved makes no difference.
ag_str ag_plain_line_ends(ag_reader *reader, ag_str text);

// The first value of this file that has the same tokens as `node`. Equal values are thus one node,
// and its text is still one that the dialect's own parser takes.
const ag_node *ag_first_spelling(ag_reader *reader, const ag_node *node);

// `#name = attribute` or `!name = type`.
void ag_parse_alias_definition(ag_reader *reader);

#endif
