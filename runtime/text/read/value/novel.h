// A short cut for a key whose strings are all different, such as the name of each node of a graph.
//
// No cache can hold such a pair, and interning its string means a wait for main memory. So the
// reader watches for the key, takes the string at once, and interns it when the rest of the op has
// been read. It watches for one key: the latest that has had a new string, unless another is in
// use.
#ifndef AG_TEXT_READ_VALUE_NOVEL_H
#define AG_TEXT_READ_VALUE_NOVEL_H

#include "text/read/reader.h"

// Tells of a pair that has just been parsed from `start` on, and whose value is new to the context.
void ag_novel_offer(ag_reader *reader, const char *start, ag_entry pair);

// Whether the pair at the cursor may have that key. The cache must have room there.
static inline bool ag_novel_is_likely(const ag_reader *reader) {
  return memcmp(reader->in.at, reader->novel.start, sizeof reader->novel.start) == 0;
}

// Takes the pair, if it has that key and a plain string. The caller must then push an entry with
// the key, whose value is still to be given.
bool ag_novel_take(ag_reader *reader);

// Gives that entry its value, if one is waiting.
void ag_novel_settle(ag_reader *reader);

#endif
