// A solver for clauses over Boolean variables, to which clauses can be added between runs.
#ifndef SOLVE_LOGIC_SAT_H
#define SOLVE_LOGIC_SAT_H

#include "solve/logic/effort.h"

// A variable or its negation: twice its number, plus one if negated. Variable 0 is false.
typedef uint32_t lit;
enum { NO = 0, YES = 1 };

static inline lit flip(lit a) { return a ^ 1; }
static inline lit lit_of(bool value) { return value ? YES : NO; }

typedef struct sat sat;

sat *sat_new(effort *work);

// `value` is what sat_value answers until the next run.
lit sat_variable(sat *self, bool value);

// At least one of the literals holds.
void sat_add(sat *self, const lit *literals, size_t count);

// Whether the clauses can all hold. The solution makes the first of `wishes` true if any does, then
// the second, and so on. Wishes past `firm_count` are dropped if they make the search hard.
bool sat_run(sat *self, const lit *wishes, size_t count, size_t firm_count);

// YES or NO if the clauses plainly leave `a` no choice, and else `a`.
lit sat_settled(sat *self, lit a);

// Whether the clauses plainly fail if `a` holds. This tries it, and so sees more than sat_settled.
bool sat_rules_out(sat *self, lit a);

// Whether the clauses plainly cannot all hold.
bool sat_is_refuted(sat *self);

// In the last solution.
bool sat_value(const sat *self, lit a);

#endif
