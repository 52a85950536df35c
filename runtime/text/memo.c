// Making a memo and adding to it.
#include "text/memo.h"

enum { TEXT_PER_SLOT = 128 };

const uint64_t ag_memo_padding[] = {
    [AG_MEMO_LONGEST / 8] = UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX};

void ag_memo_keep(const ag_memo *memo, const ag_scanner *in, ag_str text, ag_meaning meaning) {
  if (text.size == 0 || in->at != text.data + text.size)
    return;
  uint32_t hash = ag_memo_hash(text);
  ag_memo_slot *slot = &memo->slots[hash & memo->mask];
  memo->tags[hash & memo->mask] = ag_memo_tag(hash);
  *slot = (ag_memo_slot){.text = text, .meaning = meaning};
  for (size_t i = 0; i < AG_MEMO_WORDS; i++)
    slot->head[i] = ag_memo_word(text, i);
}

ag_memo ag_memo_new(ag_scanner *in, size_t most_slots) {
  size_t count = 1;
  while (count < most_slots && count < (size_t)(in->end - in->begin) / TEXT_PER_SLOT)
    count *= 2;
  uint8_t *tags = ag_arena_array(&in->scratch, count, sizeof *tags);
  char *room = ag_arena_allocate(&in->scratch, (count + 1) * sizeof(ag_memo_slot));
  if (!ag_scan_memory(in, tags && room))
    return (ag_memo){0};
  return (ag_memo){tags, (void *)(room + -(uintptr_t)room % alignof(ag_memo_slot)), count - 1};
}
