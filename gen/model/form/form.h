// The custom forms of ops: their slots, their compiled formats, and the types that they leave out.
#ifndef MODEL_FORM_FORM_H
#define MODEL_FORM_FORM_H

#include "model/builder.h"

// Fills in the `form` of each op that one of `records` declares. Mistakes in formats get warnings.
void model_add_forms(model_builder *builder, td_record_list records);

#endif
