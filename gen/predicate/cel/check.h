// Checks written in CEL, as conditions of the predicate IR.
#ifndef PREDICATE_CEL_CHECK_H
#define PREDICATE_CEL_CHECK_H

#include "predicate/translate/translate.h"

// The condition of a CelPred. The arguments of `call` are `self`, the bound expression, and the
// bound constraint that `self` is known to satisfy, which may be unset.
const pred *cel_lower_check(const pred_invocation *call);

// Reports the mistakes in every CelFunction that do not depend on its arguments.
void cel_check_functions(pred_translator *translator);

#endif
