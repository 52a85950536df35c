// Strings in JSON.
#ifndef AG_BASE_JSON_H
#define AG_BASE_JSON_H

#include "base/buffer.h"

// Adds `text` as a quoted JSON string. A byte that is not UTF-8 becomes U+FFFD.
void ag_json_add_string(ag_buffer *out, ag_str text);

#endif
