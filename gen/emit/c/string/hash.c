// The search for a perfect hash. It draws random factors until the cases fall into distinct slots.
// For a large set that would take a huge table, so there the cases are first dealt into buckets,
// and each bucket is displaced to where its slots are free.
#include "emit/c/string/hash.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_CASES_WITHOUT_BUCKETS = 48,
  MOST_PAIRS_PER_SLOT = 3,
  MOST_PAIRS_PER_CASE = 3, // that share a bucket; chance gives at most 1.6
  TRIES_WITHOUT_BUCKETS = 200,
  TRIES_WITH_BUCKETS = 20, // more than one in four succeeds
  MOST_SIZES_WITH_KEYS = 2,
  SLOTS_PER_BUCKET_BITS = 2,
};

static const uint32_t FREE = UINT32_MAX;

typedef struct {
  uint32_t crowd; // how many cases its bucket has
  uint32_t bucket, slot, index;
} placement;

typedef struct {
  ag_arena *arena;
  const ag_str *cases;
  size_t count;
  uint64_t random;
  unsigned sizes_tried;
  perfect_hash hash;
  placement *placements;
} search;

// SplitMix64, made odd.
static uint64_t next_factor(search *state) {
  uint64_t bits = state->random += 0x9e3779b97f4a7c15u;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9u;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111ebu;
  return (bits ^ bits >> 31) | 1;
}

static int compare_numbers(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

// Crowded buckets come first, while there is still room for them.
static int compare_placements(const void *first, const void *second) {
  const placement *a = first;
  const placement *b = second;
  if (a->crowd != b->crowd)
    return compare_numbers(b->crowd, a->crowd);
  return a->bucket != b->bucket ? compare_numbers(a->bucket, b->bucket)
                                : compare_numbers(a->slot, b->slot);
}

// Returns false if the buckets are so uneven that looking for room would be slow, and likely vain.
static bool deal_into_buckets(search *state) {
  const perfect_hash *hash = &state->hash;
  uint32_t *crowds = hash->displacements; // not yet needed
  memset(crowds, 0, hash->bucket_count * sizeof *crowds);
  uint64_t pairs = 0;
  for (size_t i = 0; i < state->count; i++) {
    uint64_t value = ag_set_hash(state->cases[i], hash->width, hash->factor);
    uint32_t bucket = (uint32_t)(value >> hash->bucket_shift & (hash->bucket_count - 1));
    uint32_t slot = (uint32_t)(value >> hash->shift);
    state->placements[i] = (placement){.bucket = bucket, .slot = slot, .index = (uint32_t)i};
    pairs += crowds[bucket]++;
  }
  bool has_buckets = hash->bucket_count > 1;
  if (has_buckets && pairs > (uint64_t)MOST_PAIRS_PER_CASE * state->count)
    return false;
  for (size_t i = 0; i < state->count; i++)
    state->placements[i].crowd = crowds[state->placements[i].bucket];
  if (has_buckets)
    qsort(state->placements, state->count, sizeof *state->placements, compare_placements);
  return true;
}

// Puts a whole bucket in the table, or none of it.
static bool place_at(perfect_hash *hash, const placement *bucket, uint32_t displacement) {
  uint32_t placed = 0;
  for (; placed < bucket->crowd && hash->slots[bucket[placed].slot ^ displacement] == FREE;
       placed++)
    hash->slots[bucket[placed].slot ^ displacement] = bucket[placed].index;
  hash->displacements[bucket->bucket] = displacement;
  if (placed == bucket->crowd)
    return true;
  while (placed--)
    hash->slots[bucket[placed].slot ^ displacement] = FREE;
  return false;
}

static bool place_bucket(perfect_hash *hash, const placement *bucket) {
  size_t choices = hash->bucket_count > 1 ? hash->slot_count : 1;
  for (size_t displacement = 0; displacement < choices; displacement++)
    if (place_at(hash, bucket, (uint32_t)displacement))
      return true;
  return false;
}

static bool try_factor(search *state) {
  state->hash.factor = next_factor(state);
  if (!deal_into_buckets(state))
    return false;
  memset(state->hash.slots, 0xff, state->hash.slot_count * sizeof(uint32_t));
  for (size_t i = 0; i < state->count; i += state->placements[i].crowd)
    if (!place_bucket(&state->hash, &state->placements[i]))
      return false;
  return true;
}

static bool try_size(search *state, unsigned slot_bits) {
  perfect_hash *hash = &state->hash;
  bool has_buckets = state->count > MOST_CASES_WITHOUT_BUCKETS;
  size_t slot_count = (size_t)1 << slot_bits;
  if (slot_count < state->count + (has_buckets ? state->count / 4 : 0))
    return false;
  // Without buckets, a factor succeeds with a chance of about exp(-pairs / slots).
  if (!has_buckets && state->count * (state->count - 1) / 2 > MOST_PAIRS_PER_SLOT * slot_count)
    return false;
  hash->shift = 64 - slot_bits;
  hash->slot_count = slot_count;
  unsigned bucket_bits = has_buckets ? slot_bits - SLOTS_PER_BUCKET_BITS : 0;
  hash->bucket_shift = hash->shift - bucket_bits;
  hash->bucket_count = (size_t)1 << bucket_bits;
  hash->slots = NEW_ARRAY(state->arena, uint32_t, slot_count);
  hash->displacements = NEW_ARRAY(state->arena, uint32_t, hash->bucket_count);
  state->sizes_tried++;
  for (int tries = has_buckets ? TRIES_WITH_BUCKETS : TRIES_WITHOUT_BUCKETS; tries > 0; tries--)
    if (try_factor(state))
      return true;
  return false;
}

perfect_hash hash_find(ag_arena *arena, const ag_str *cases, size_t count) {
  search state = {.arena = arena, .cases = cases, .count = count};
  perfect_hash *hash = &state.hash;
  state.placements = NEW_ARRAY(arena, placement, count);
  for (size_t i = 0; i < count; i++)
    hash->longest = cases[i].size > hash->longest ? cases[i].size : hash->longest;
  if (hash->longest <= AG_SET_MOST_WIDTH)
    hash->width =
        ((hash->longest ? hash->longest - 1 : 0) / AG_SET_WORD_SIZE + 1) * AG_SET_WORD_SIZE;
  // The hash of keys is quick, but no factor spreads many cases that differ only in the top bytes
  // of their words, as "case_10000" to "case_99999" do.
  for (unsigned slot_bits = 1; !try_size(&state, slot_bits); slot_bits++)
    if (hash->width && state.sizes_tried == MOST_SIZES_WITH_KEYS)
      hash->width = slot_bits = 0; // starts again, without keys
  // A text that lands in a free slot is no case, so comparing it with any case says so.
  for (size_t slot = 0; slot < hash->slot_count; slot++)
    if (hash->slots[slot] == FREE)
      hash->slots[slot] = 0;
  return *hash;
}
