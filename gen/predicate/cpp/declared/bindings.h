// Reads bindings into the table of names: the user's, and those that are bundled for MLIR's own
// C++.
#ifndef PREDICATE_CPP_DECLARED_BINDINGS_H
#define PREDICATE_CPP_DECLARED_BINDINGS_H

#include "predicate/cpp/value/names.h"

// Reads the bindings among the translator's records, and reports their faults.
void cpp_read_bindings(pred_translator *self);

// Reads the bundled bindings of an outermost namespace, if it has any.
void cpp_read_bundled(pred_translator *self, ag_str cpp_namespace);

#endif
