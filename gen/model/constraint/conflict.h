// Constraints that nothing satisfies, wherever they stand in another constraint or in a rule.
#ifndef MODEL_CONSTRAINT_CONFLICT_H
#define MODEL_CONSTRAINT_CONFLICT_H

#include "model/builder.h"
#include "solve/conflict.h"

// Why nothing satisfies a constraint whose predicate is `translated`.
solve_conflict model_conflict_of(model_builder *builder, const pred *translated);

// Reports the innermost constraint in `record`, a constraint or a rule, that nothing satisfies.
// `conflict` is that of `record` as a whole. A def is reported once, and any other at each use.
void model_report_conflict(model_builder *builder, const td_record *record, solve_conflict conflict,
                           const model_use *use);

#endif
