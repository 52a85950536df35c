// Diagnostics for programs: --format json.
#ifndef AG_DRIVER_REPORT_JSON_H
#define AG_DRIVER_REPORT_JSON_H

#include "base/buffer.h"

#include <attrgen/diagnostic.h>

// Appends one object and a newline.
void ag_append_json_line(ag_buffer *out, const ag_diagnostic *diagnostic);

#endif
