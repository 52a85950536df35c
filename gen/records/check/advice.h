// Advice on the mistakes of type that people often make with ODS's classes.
#ifndef RECORDS_CHECK_ADVICE_H
#define RECORDS_CHECK_ADVICE_H

#include "records/check/shape.h"

// Adds a note, if it has one, to the error that a value of type `given` is no `wanted`.
void td_advise_on_type(td_evaluator *evaluator, const td_type *wanted, const td_type *given);

#endif
