// Records as JSON, in the shape of `llvm-tblgen --dump-json`.
#ifndef RECORDS_JSON_H
#define RECORDS_JSON_H

#include "records/record.h"

enum { TD_MAX_JSON_BYTES = 128 << 20 };

// Adds one line with every record to `out`. Returns false, after an error to `diagnostics`, if the
// text would be longer than TD_MAX_JSON_BYTES.
bool td_write_json(ag_buffer *out, const td_records *records, report *diagnostics);

#endif
