// What the search of a REACHABLE relation shares with that of the other relations.
#ifndef AG_VERIFY_RULE_RELATION_H
#define AG_VERIFY_RULE_RELATION_H

#include "verify/job/run.h"

// The relation that is left of `relation` once every UP_TO around it is taken off.
const ag_relation_spec *ag_relation_uncut(const ag_run *run, uint32_t relation);

// The op of that uncut relation before which `relation` ends, seen from `op`. NULL if it is whole.
const ag_op *ag_relation_end(ag_run *run, uint32_t relation, const ag_op *op);

// The list that a PEER relation picks from.
const ag_op_list *ag_relation_peers(ag_run *run, const ag_relation_spec *peer, const ag_op *op);

// Fills the empty memo `answers`, for every op of the trees that the job has numbered, with the
// first op of the REACHABLE `relation` that passes `test`. An op that has none keeps NULL.
// Returns how many ops that covered.
size_t ag_relation_spread(ag_run *run, uint32_t relation, ag_memo *answers, ag_op_test *test,
                          void *user);

#endif
