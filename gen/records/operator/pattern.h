// The regular expressions of !match and !instances.
#ifndef RECORDS_OPERATOR_PATTERN_H
#define RECORDS_OPERATOR_PATTERN_H

#include "records/value/value.h"

typedef struct dfa td_pattern;

// The string `source` compiled, once for each text. A bad pattern ends the evaluation.
const td_pattern *td_compile_pattern(td_evaluator *evaluator, const td_value *source);

// Whether the pattern matches anywhere in `text`.
bool td_pattern_occurs(td_evaluator *evaluator, const td_pattern *pattern, ag_str text);

#endif
