// What the getters and the printer both need to know about how MLIR spells things.
#ifndef AG_IR_VALUE_SPELLING_H
#define AG_IR_VALUE_SPELLING_H

#include <attrgen/base.h>

// The size of the bare identifier that starts `text`: a letter or '_', then also digits, '$', '.'.
size_t ag_identifier_size(ag_str text);

// Whether `text` starts with a '<' that only its last byte closes.
bool ag_is_bracketed(ag_str text);

#endif
