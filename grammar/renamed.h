// Names that older versions of MLIR had, which old dialects and tutorials still use.
#ifndef GRAMMAR_RENAMED_H
#define GRAMMAR_RENAMED_H

#include "grammar/report.h"

// If MLIR once had a class, def, field or file called `name`, adds a note that says what to write
// now, and returns true.
bool renamed_explain(report *diagnostics, ag_str name);

#endif
