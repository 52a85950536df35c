// The comments with which a test file says what diagnostics it expects, as mlir-opt reads them:
//
//     // expected-error @+1 {{requires attribute}}
//     // expected-warning-re @below {{unknown op '{{.*}}'}}
#ifndef AG_DRIVER_EXPECT_EXPECTATION_H
#define AG_DRIVER_EXPECT_EXPECTATION_H

#include "base/memory.h"

#include <attrgen/diagnostic.h>
#include <regex.h>

typedef struct ag_expectation {
  ag_str kind;         // "error", "warning", "note" or "remark"
  ag_str text;         // between the braces
  size_t line;         // that it is about; 0 for "@unknown", which is about any
  ag_place place;      // of the comment
  const char *mistake; // why the comment cannot be read, or NULL
  regex_t *pattern;    // for the "-re" forms
  ag_str literal;      // the longest part of `text` that a message must hold as it stands
  const struct ag_expectation *original; // the first of those that say the same, maybe itself
  bool is_met;                           // set in the original only
} ag_expectation;

typedef struct ag_expectations {
  AG_VECTOR(ag_expectation) list;
  AG_VECTOR(ag_expectation *) index; // the originals, by line and literal
} ag_expectations;

// Reads the expectations in `text`, which starts at `start`, and orders them by `line`. Returns
// false if memory ran out. They borrow from the text, and must be freed either way.
bool ag_expectations_read(ag_expectations *out, ag_str text, ag_place start);

// Marks the expectations that a diagnostic of this kind at this line meets. Returns whether any
// did. `message` ends in a NUL.
bool ag_expectations_meet(ag_expectations *all, ag_str kind, size_t line, ag_str message);

void ag_expectations_free(ag_expectations *all);

#endif
