// What a stretch of text meant when it was last read. Real modules repeat a few hundred types and
// attributes over and over, so most are found here and never parsed again.
//
// The caller guesses where the stretch ends, and records a meaning only when parsing stopped just
// there: a wrong guess costs time and nothing else. The table is a cache of a fixed size in which
// the newest entry wins, so text that never repeats cannot make it grow or slow down.
#ifndef AG_TEXT_MEMO_H
#define AG_TEXT_MEMO_H

#include "base/hash.h"

enum {
  AG_MEMO_LONGEST = 256,     // bytes in a stretch worth looking up
  AG_MEMO_MOST_SLOTS = 4096, // few enough to stay in the processor's cache
};

typedef struct ag_memo_slot {
  ag_str text;
  const void *key, *value;
} ag_memo_slot;

typedef struct ag_memo {
  ag_memo_slot *slots; // zeroed at first
  size_t mask;         // their number, a power of two, less one
} ag_memo;

// The one slot that `text` may be in.
static inline ag_memo_slot *ag_memo_find(const ag_memo *memo, ag_str text) {
  return &memo->slots[ag_hash_text(0x2545f4914f6cdd1du, text) & memo->mask];
}

// Whether `slot` holds the meaning of `text`.
static inline bool ag_memo_holds(const ag_memo_slot *slot, ag_str text) {
  return slot->value && slot->text.size == text.size &&
         memcmp(slot->text.data, text.data, text.size) == 0;
}

#endif
