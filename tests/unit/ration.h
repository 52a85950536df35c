// An allocator that fails one chosen request and counts the blocks that are not yet freed:
//
//   for (unit_ration memory = {0}; unit_ration_next(&memory);)
//     ... use memory.allocator, and free all ...
//
// The loop fails each request in turn, and ends after a round in which none failed.
#ifndef TESTS_RATION_H
#define TESTS_RATION_H

#include <attrgen/base.h>

typedef struct {
  ag_allocator allocator;
  size_t failing; // the number of the request that fails, from 1
  size_t requests, live_blocks;
} unit_ration;

// Starts the next round. Fails the test if the last one leaked.
bool unit_ration_next(unit_ration *memory);

// Whether this round has come to its failure.
bool unit_ration_failed(const unit_ration *memory);

#endif
