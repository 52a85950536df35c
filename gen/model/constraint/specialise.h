// Trying a constraint on a value that is known when generating.
#ifndef MODEL_CONSTRAINT_SPECIALISE_H
#define MODEL_CONSTRAINT_SPECIALISE_H

#include "model/model.h"

typedef enum {
  MODEL_LOOK_AT_VALUE, // at its number, its text and its items
  MODEL_LOOK_CLOSELY,  // also at its kind, and at the type that the constraint gives it
} model_look;

// Whether `constraint` is certain to reject `value`, which is of its value_kind. It takes a bounded
// time, and where it cannot tell it says no.
bool model_rejects(pred_pool *pool, const model_constraint *constraint, const model_default *value,
                   model_look look);

#endif
