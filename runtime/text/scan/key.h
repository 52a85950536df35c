// A key for a stretch of text, which is the same for all texts that have the same tokens.
//
// White space and comments make no difference, and nor do the escapes in a string, the spelling of
// a number (`0.01` and `1.0e-2`, `0x10` and `16`), or the spaces in a shape (`4xi8` and `4 x i8`).
// The name of an alias counts as the text that defines it. Floats are compared as exact decimals,
// so two that some float format can tell apart never have one key.
#ifndef AG_TEXT_SCAN_KEY_H
#define AG_TEXT_SCAN_KEY_H

#include "base/map.h"
#include "text/scan/scanner.h"

// The state of the keys of one file. Keys are comparable only within it.
typedef struct ag_keys {
  ag_buffer key;
  AG_VECTOR(size_t) open; // where in `key` each unclosed bracket stands
  ag_map folded;          // the long parts of keys, each of which keys mention by its address
  ag_map aliases;         // from a name to its key, an ag_str
  AG_VECTOR(ag_str) definitions; // of aliases
  size_t keyed_definitions;      // those before this one are in `aliases`
} ag_keys;

ag_keys ag_keys_new(const ag_allocator *allocator);
void ag_keys_free(ag_keys *keys);

// In the next two, `in` is the scanner of the file. It lends its scratch memory, and fails if
// memory runs out.

// Notes the text `#name = value` of an alias's definition. It is looked at only if a key needs it.
void ag_keys_define(ag_keys *keys, ag_scanner *in, ag_str definition);

// The bytes of `prefix` followed by the key of `text`. It lives as long as the scanner.
ag_str ag_key_of(ag_keys *keys, ag_scanner *in, ag_str prefix, ag_str text);

#endif
