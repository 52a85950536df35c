// Telling UTF-8 from other bytes.
#ifndef AG_BASE_UTF8_H
#define AG_BASE_UTF8_H

#include <attrgen/base.h>

// The size of the well-formed character that starts `text`, and its number in `*code`.
// 0 if none does.
size_t ag_utf8_decode(ag_str text, uint32_t *code);

bool ag_utf8_is_valid(ag_str text);

// The character numbered `code`, in `bytes`. Empty if no character has that number.
enum { AG_UTF8_MAX_SIZE = 4 };
ag_str ag_utf8_encode(uint32_t code, char bytes[AG_UTF8_MAX_SIZE]);

// `text` without the byte-order mark that may start it.
ag_str ag_utf8_skip_mark(ag_str text);

// Whether `text` starts with the byte-order mark of UTF-16 or little-endian UTF-32, which no reader
// takes and each should name.
bool ag_utf8_is_wide(ag_str text);

#endif
