// The diagnostics of one input, written out in memory until it is their turn to be shown.
#ifndef AG_DRIVER_REPORT_TRANSCRIPT_H
#define AG_DRIVER_REPORT_TRANSCRIPT_H

#include "base/buffer.h"

#include <attrgen/diagnostic.h>

// The order is that of the words of --format.
typedef enum ag_format { AG_FORMAT_TEXT, AG_FORMAT_JSON, AG_FORMAT_SARIF } ag_format;
#define AG_FORMAT_WORDS "text|json|sarif"

// Set the first three fields and leave the rest zero. If `text.failed`, memory ran out.
typedef struct ag_transcript {
  ag_format format;
  bool colour;
  size_t max_errors; // what follows the last of them is only counted; 0: no limit
  size_t errors, warnings;
  ag_buffer text;
  AG_VECTOR(size_t) error_ends; // offsets in `text`
} ag_transcript;

ag_sink ag_transcript_sink(ag_transcript *transcript);

// The text up to the end of the given number of errors, or all of it if there are fewer.
ag_str ag_transcript_text(const ag_transcript *transcript, size_t errors);

void ag_transcript_free(ag_transcript *transcript);

#endif
