// The names that predicates ask about. A verifier takes these for known, whatever declares them.
#ifndef MODEL_MENTIONS_H
#define MODEL_MENTIONS_H

#include "model/builder.h"

typedef LIST(ag_str) model_name_list;

// The first of each name, in the memory of `names`.
model_names model_without_repeats(model_name_list names);

// Fills in the mentioned keys, the mentioned ops and the key owners of `rules`.
void model_list_mentions(const model_builder *builder, model_rules *rules);

// The mnemonics that `nodes` test for, and that no def has.
model_names model_list_mnemonics(const model_builder *builder, pred_list nodes);

#endif
