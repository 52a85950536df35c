// Constraints that nothing satisfies, wherever they stand in another constraint.
#ifndef MODEL_CONFLICT_H
#define MODEL_CONFLICT_H

#include "model/builder.h"
#include "predicate/satisfy.h"

// Why nothing satisfies the constraint `record`, whose predicate is `translated`.
pred_conflict model_conflict_of(model_builder *builder, const td_record *record,
                                const pred *translated);

// Reports the innermost constraint in `record` that nothing satisfies.
// `conflict` is that of `record` as a whole. A def is reported once, and any other at each use.
void model_report_conflict(model_builder *builder, const td_record *record, pred_conflict conflict,
                           const model_use *use);

// The same for the attribute constraint of a rule, or NULL, whose whole the rule has checked.
void model_report_dead_part(model_builder *builder, const td_record *record, const model_use *use);

#endif
