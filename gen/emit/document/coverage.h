// What a model checks and what it does not. The texts live in `arena` and have a NUL after them.
#ifndef EMIT_DOCUMENT_COVERAGE_H
#define EMIT_DOCUMENT_COVERAGE_H

#include "emit/document/readable.h"

ag_str emit_coverage_text(ag_arena *arena, const model *, emit_form_test *is_built_in);
ag_str emit_coverage_json(ag_arena *arena, const model *, emit_form_test *is_built_in);

// One line, without its line break, for a model with something unchecked.
ag_str emit_coverage_summary(ag_arena *arena, const model *);

#endif
