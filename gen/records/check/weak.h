// Weak declarations: those of the bundled files in mlir/Weak/. If a user declares the same name,
// before or after, the user's declaration gets it, and the weak one goes by a private name.
#ifndef RECORDS_CHECK_WEAK_H
#define RECORDS_CHECK_WEAK_H

#include "records/value/store.h"

// The symbol that a declaration of `name` at `span` must use. The first is for a class or a type,
// and the second for a def or a global variable.
td_symbol *td_name_for_type(td_evaluator *evaluator, ag_str name, source_span span);
td_symbol *td_name_for_value(td_evaluator *evaluator, ag_str name, source_span span);

#endif
