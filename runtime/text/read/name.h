// The names of ops and the keys of dictionaries. Each starts at the cursor, and is NULL or
// meaningless after a failure.
#ifndef AG_TEXT_READ_NAME_H
#define AG_TEXT_READ_NAME_H

#include "text/read/reader.h"

// A string literal.
const ag_name *ag_parse_op_name(ag_reader *reader);

// A bare identifier or a string literal.
const ag_name *ag_parse_key(ag_reader *reader);

#endif
