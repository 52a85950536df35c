// What a stretch of text meant when it was last read. Real modules repeat a few hundred names,
// types and attributes over and over, so most are found here and never parsed again.
//
// The caller guesses where the stretch ends, and records a meaning only when parsing stopped just
// there: a wrong guess costs time and nothing else. The table grows with what is kept, and is
// emptied when it is full. A search gives up after a few places, so no text can make it slow.
#ifndef AG_TEXT_READ_CACHE_H
#define AG_TEXT_READ_CACHE_H

#include "base/hash.h"
#include "ir/op/op.h"
#include "text/scan/scanner.h"
#include "text/scan/search.h"

#include <stdalign.h>

enum {
  AG_CACHE_HEAD = 32,     // bytes of a stretch that are compared without a branch on its size
  AG_CACHE_LONGEST = 160, // bytes in a stretch worth looking up
  AG_CACHE_TRIES = 8,     // places of the index that a search looks at
  AG_CACHE_MOST = 1 << 17 // slots
};

typedef union ag_meaning {
  const ag_name *name;
  const ag_type *type;
  const ag_attr *attr;
  ag_entry entry;
  struct ag_op_plan *plan;
} ag_meaning;

// Any sixteen bytes, which many processors hold in one register.
typedef uint64_t ag_two_words __attribute__((vector_size(16), aligned(1), may_alias));

// The first AG_CACHE_HEAD bytes of a stretch, with ones past its end.
typedef struct ag_cache_head {
  ag_two_words first, second;
} ag_cache_head;

// One line of the processor's cache.
typedef struct ag_cache_slot {
  alignas(64) ag_cache_head head;
  ag_str text;
  ag_meaning meaning;
  uint32_t hash;
} ag_cache_slot;

typedef struct ag_cache {
  // In the order in which they were kept, which is often the order in which they are needed again.
  ag_cache_slot *slots;
  // Under open addressing; 0 if free. The bits below AG_CACHE_MOST are the number of a slot, and
  // the others those of its hash, so that most misses read nothing else.
  uint32_t *index;
  uint32_t mask;            // the places of the index, a power of two, less one
  uint32_t count, capacity; // of slots
  uint32_t next;            // the slot that ag_cache_recall_in_order tries first
  char *memory;             // holds both arrays, and is for the owner to free
} ag_cache;

// Whether a stretch at the cursor may be looked up. If so, AG_CACHE_LONGEST bytes and two more can
// be read without a check.
static inline bool ag_cache_has_room(const ag_scanner *in) {
  return in->end - in->at >= AG_CACHE_LONGEST + 2;
}

// AG_CACHE_LONGEST bytes of zeros, then AG_CACHE_HEAD of ones.
extern const uint64_t ag_cache_padding[(AG_CACHE_LONGEST + AG_CACHE_HEAD) / 8];

static inline const ag_two_words *ag_two_words_at(const char *at) { return (const void *)at; }

static inline ag_cache_head ag_cache_head_of(ag_str text) {
  const char *padding = (const char *)ag_cache_padding + AG_CACHE_LONGEST - text.size;
  return (ag_cache_head){*ag_two_words_at(text.data) | *ag_two_words_at(padding),
                         *ag_two_words_at(text.data + 16) | *ag_two_words_at(padding + 16)};
}

// The text from the cursor up to `end`, or none if a search has found no end within the limit.
static inline ag_str ag_cache_stretch(const ag_scanner *in, const char *end) {
  size_t size = (size_t)(end - in->at);
  return (ag_str){in->at, size < AG_CACHE_LONGEST ? size : 0};
}

static inline uint32_t ag_cache_hash(ag_str text) {
  ag_cache_head head = ag_cache_head_of(text);
  ag_two_words sum = head.first + 31 * head.second;
  for (size_t end = text.size; end > AG_CACHE_HEAD; end -= 16)
    sum = 33 * sum + *ag_two_words_at(text.data + end - 16);
  sum += (ag_two_words){0x9e3779b97f4a7c15U, 0xd6e8feb86659fd93U};
  return (uint32_t)ag_hash_fold(sum[0], sum[1]) | 1U << 31; // so that no place in use is 0
}

static AG_ALWAYS_INLINE bool ag_cache_holds(const ag_cache_slot *slot, ag_str text) {
  if (slot->text.size != text.size)
    return false;
  ag_cache_head head = ag_cache_head_of(text);
  ag_two_words odd = (slot->head.first ^ head.first) | (slot->head.second ^ head.second);
  for (size_t end = text.size; end > AG_CACHE_HEAD; end -= 16)
    odd |= *ag_two_words_at(slot->text.data + end - 16) ^ *ag_two_words_at(text.data + end - 16);
  return !(odd[0] | odd[1]);
}

// The meaning of the text, which starts at the cursor, or NULL. The cursor moves past a known text.
static AG_ALWAYS_INLINE const ag_meaning *ag_cache_recall(const ag_cache *cache, ag_scanner *in,
                                                          ag_str text) {
  uint32_t hash = ag_cache_hash(text);
  const uint32_t *place = &cache->index[hash & cache->mask];
  for (const uint32_t *end = place + AG_CACHE_TRIES; (*place ^ hash) >= AG_CACHE_MOST;)
    if (!*place || ++place == end)
      return NULL;
  const ag_cache_slot *slot = &cache->slots[*place % AG_CACHE_MOST];
  if (!ag_cache_holds(slot, text))
    return NULL;
  in->at = text.data + text.size;
  return &slot->meaning;
}

// The same for a long run of texts that are likely to come in the order in which they were kept.
// While they do, the index is not needed, which by then is too large for the processor's cache.
const ag_meaning *ag_cache_recall_in_order(ag_cache *cache, ag_scanner *in, ag_str text);

// Records a meaning, if parsing has just taken exactly that text.
void ag_cache_keep(ag_cache *cache, ag_scanner *in, ag_str text, ag_meaning meaning);

// An empty cache. It will grow with the scanner's allocator.
ag_cache ag_cache_new(void);

#endif
