// The search for a perfect hash. It draws random factors until the cases fall into distinct slots.
// For a large set that would take a huge table, so there the cases are first dealt into buckets,
// and each bucket is displaced to where its slots are free.
#include "emit/c/string/hash.h"

#include "base/endian.h"

#include <stdlib.h>
#include <string.h>

enum {
  MOST_CASES_WITHOUT_BUCKETS = 48,
  TRIES_PER_SIZE = 200,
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

static uint32_t word_at(ag_str text, size_t offset) {
  size_t size = text.size < HASH_WORD_SIZE ? text.size : HASH_WORD_SIZE;
  size_t start = offset < text.size - size ? offset : text.size - size;
  return (uint32_t)ag_load_little_endian(text.data + start, size);
}

static uint64_t hash_of(const perfect_hash *hash, ag_str text) {
  if (hash->word_count == 0) {
    uint64_t mixed = text.size * hash->size_factor;
    for (size_t offset = 0; offset < text.size; offset += HASH_WORD_SIZE)
      mixed = (mixed ^ mixed >> 32 ^ word_at(text, offset)) * hash->size_factor;
    return mixed;
  }
  uint64_t sum = text.size * hash->size_factor;
  for (size_t i = 0; i < hash->word_count; i++)
    if (hash->word_factors[i])
      sum += word_at(text, i * HASH_WORD_SIZE) * hash->word_factors[i];
  return sum;
}

static int compare_numbers(uint64_t a, uint64_t b) { return (a > b) - (a < b); }

static int compare_hashes(const void *a, const void *b) {
  return compare_numbers(*(const uint64_t *)a, *(const uint64_t *)b);
}

static bool tells_cases_apart(const search *state, uint64_t *hashes) {
  for (size_t i = 0; i < state->count; i++)
    hashes[i] = hash_of(&state->hash, state->cases[i]);
  qsort(hashes, state->count, sizeof *hashes, compare_hashes);
  for (size_t i = 1; i < state->count; i++)
    if (hashes[i - 1] == hashes[i])
      return false;
  return true;
}

static void drop_if_needless(const search *state, uint64_t *factor, uint64_t *hashes) {
  uint64_t kept = *factor;
  *factor = 0;
  if (!tells_cases_apart(state, hashes))
    *factor = kept;
}

// Leaves a factor only where the hash needs one. The first word, the cheapest to read, stays.
static void choose_terms(search *state) {
  perfect_hash *hash = &state->hash;
  hash->size_factor = next_factor(state);
  if (hash->longest > (size_t)HASH_MOST_WORDS * HASH_WORD_SIZE)
    return;
  hash->word_count = hash->longest ? (hash->longest - 1) / HASH_WORD_SIZE + 1 : 1;
  for (size_t i = 0; i < hash->word_count; i++)
    hash->word_factors[i] = next_factor(state);
  uint64_t *hashes = NEW_ARRAY(state->arena, uint64_t, state->count);
  for (size_t i = hash->word_count - 1; i > 0; i--)
    drop_if_needless(state, &hash->word_factors[i], hashes);
  drop_if_needless(state, &hash->size_factor, hashes);
}

static void draw_factors(search *state) {
  perfect_hash *hash = &state->hash;
  if (hash->size_factor)
    hash->size_factor = next_factor(state);
  for (size_t i = 0; i < hash->word_count; i++)
    if (hash->word_factors[i])
      hash->word_factors[i] = next_factor(state);
}

// Crowded buckets come first, while there is still room for them.
static int compare_placements(const void *first, const void *second) {
  const placement *a = first;
  const placement *b = second;
  if (a->crowd != b->crowd)
    return compare_numbers(b->crowd, a->crowd);
  return a->bucket != b->bucket ? compare_numbers(a->bucket, b->bucket)
                                : compare_numbers(a->slot, b->slot);
}

static void deal_into_buckets(search *state) {
  const perfect_hash *hash = &state->hash;
  uint32_t *crowds = hash->displacements; // not yet needed
  memset(crowds, 0, sizeof *crowds << hash->bucket_bits);
  for (size_t i = 0; i < state->count; i++) {
    uint64_t top = hash_of(hash, state->cases[i]) >> (64 - hash->bucket_bits - hash->slot_bits);
    uint32_t bucket = (uint32_t)(top >> hash->slot_bits);
    uint32_t slot = (uint32_t)(top - ((uint64_t)bucket << hash->slot_bits));
    state->placements[i] = (placement){.bucket = bucket, .slot = slot, .index = (uint32_t)i};
    crowds[bucket]++;
  }
  for (size_t i = 0; i < state->count; i++)
    state->placements[i].crowd = crowds[state->placements[i].bucket];
  if (hash->bucket_bits)
    qsort(state->placements, state->count, sizeof *state->placements, compare_placements);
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
  size_t choices = hash->bucket_bits ? (size_t)1 << hash->slot_bits : 1;
  for (size_t displacement = 0; displacement < choices; displacement++)
    if (place_at(hash, bucket, (uint32_t)displacement))
      return true;
  return false;
}

static bool try_factors(search *state) {
  draw_factors(state);
  deal_into_buckets(state);
  memset(state->hash.slots, 0xff, sizeof(uint32_t) << state->hash.slot_bits);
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
  hash->slot_bits = slot_bits;
  hash->bucket_bits =
      has_buckets && slot_bits > SLOTS_PER_BUCKET_BITS ? slot_bits - SLOTS_PER_BUCKET_BITS : 0;
  hash->slots = NEW_ARRAY(state->arena, uint32_t, slot_count);
  hash->displacements = NEW_ARRAY(state->arena, uint32_t, (size_t)1 << hash->bucket_bits);
  for (int tries = 0; tries < TRIES_PER_SIZE; tries++)
    if (try_factors(state))
      return true;
  return false;
}

perfect_hash hash_find(ag_arena *arena, const ag_str *cases, size_t count) {
  search state = {.arena = arena, .cases = cases, .count = count, .hash.shortest = SIZE_MAX};
  perfect_hash *hash = &state.hash;
  state.placements = NEW_ARRAY(arena, placement, count);
  for (size_t i = 0; i < count; i++) {
    hash->shortest = cases[i].size < hash->shortest ? cases[i].size : hash->shortest;
    hash->longest = cases[i].size > hash->longest ? cases[i].size : hash->longest;
  }
  choose_terms(&state);
  for (unsigned slot_bits = 1; !try_size(&state, slot_bits);)
    slot_bits++;
  // A text that lands in a free slot is no case, so comparing it with any case says so.
  for (size_t slot = 0; slot < (size_t)1 << hash->slot_bits; slot++)
    if (hash->slots[slot] == FREE)
      hash->slots[slot] = 0;
  return *hash;
}
