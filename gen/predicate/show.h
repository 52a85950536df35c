// Labels: the values that a failed condition shows in a note, with no message from its author.
//
//     pred_show(pool, PRED_ROLE_SHOWN, AG_STR("lo"), pred_shown(pool, lo), lo_is_small)
//
// means the same as lo_is_small, and adds the note "lo is 371" when that is false. A shown value is
// computed only after a failure. Each function returns a PRED_FOCUS, which the simplifier drops.
#ifndef PREDICATE_SHOW_H
#define PREDICATE_SHOW_H

#include "predicate/pred.h"

// `role` is PRED_ROLE_SHOWN, PRED_ROLE_LOOP or PRED_ROLE_MESSAGE. `label` is usually source text.
const pred *pred_show(pred_pool *pool, pred_role role, ag_str label, const pred *shown,
                      const pred *body);

// "they differ at index 1", of the two lists shown around it. A negative index adds nothing.
const pred *pred_show_difference(pred_pool *pool, const pred *index, const pred *body);

// The forms of `shown`. pred_select chooses between two of them.

// A bool, a number, a string, an attribute or a type; or a value, which shows its type. NULL for
// any other sort.
const pred *pred_shown(pred_pool *pool, const pred *value);
const pred *pred_shown_unsigned(pred_pool *pool, const pred *bits);
const pred *pred_shown_size(pred_pool *pool, const pred *size);   // AG_DYNAMIC is "?"
const pred *pred_shown_text(pred_pool *pool, const pred *string); // without quotes
const pred *pred_shown_words(pred_pool *pool, const char *words);

// pred_shown_list is in pred.h, with the other binders.

#endif
