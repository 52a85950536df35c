// What is true of all IR, and what is computed from the parts of a cell.
#ifndef SOLVE_IR_FACTS_H
#define SOLVE_IR_FACTS_H

#include "solve/ir/cell.h"

// For cell.c. The first fills in a part that follows from others, and else returns false. The
// second says what holds of a new part, and which values of it make a simple witness.
bool facts_derive(circuit *c, cell *owner, part *made);
void facts_state(circuit *c, cell *owner, const part *made);

// These mean what their namesakes in the runtime do.
const word *type_width(circuit *c, cell *type);
lit type_has_static_shape(circuit *c, cell *type);
cell *type_element_or_self(circuit *c, cell *type);
const word *attr_unsigned_value(circuit *c, cell *attr);
const word *attr_get_integer(circuit *c, cell *attr, lit *fits);
const word *attr_float_value(circuit *c, cell *attr);

lit type_is_bool(circuit *c, cell *type);

// `exact`, or something opaque `when`. A witness avoids that if it can.
const word *word_unless(circuit *c, lit when, const char *obstacle, const word *exact);

#endif
