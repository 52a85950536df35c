// Choosing the key to watch for, and reading its pairs.
#include "text/read/value/novel.h"

#include "ir/context/string.h"

void ag_novel_offer(ag_reader *reader, const char *start, ag_entry pair) {
  ag_novel_key *novel = &reader->novel;
  ag_str key = ag_context_name(reader->context, ag_entry_name(pair))->text;
  ag_str rest = ag_scan_since(&reader->in, start);
  if (rest.size >= AG_CACHE_LONGEST || !ag_str_strip_prefix(&rest, key) ||
      !ag_str_strip_prefix(&rest, AG_STR(" = \"")))
    return;
  if (novel->is_in_use) {
    novel->is_in_use = false;
    return;
  }
  novel->lead = (ag_str){start, (size_t)(rest.data - start)};
  novel->key = pair.key;
  memcpy(novel->start, start, sizeof novel->start);
}

bool ag_novel_take(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_novel_key *novel = &reader->novel;
  if (novel->waiting.data || memcmp(in->at, novel->lead.data, novel->lead.size) != 0)
    return false;
  const char *start = in->at + novel->lead.size;
  const char *end = ag_search(start, in->at + AG_CACHE_LONGEST, '"', '\\', ' ');
  if (*end != '"' || (end[1] != ',' && end[1] != '}'))
    return false;
  in->at = end + 1;
  novel->is_in_use = true;
  novel->waiting = (ag_str){start, (size_t)(end - start)};
  novel->prepared = ag_string_prepare(reader->context, novel->waiting);
  novel->entry = reader->stacks.entries.count;
  return true;
}

// A string that was there before ends the watch, so that the cache gets to see the key's pairs.
void ag_novel_settle(ag_reader *reader) {
  ag_novel_key *novel = &reader->novel;
  if (novel->waiting.data && ag_reader_ok(reader)) {
    uint32_t first_new = ag_context_node_limit(reader->context);
    const ag_attr *value = ag_string_intern(reader->context, novel->waiting, novel->prepared);
    if (ag_reader_built(reader, novel->waiting.data - 1)) {
      reader->stacks.entries.items[novel->entry].value = value->node.id;
      if (value->node.id < first_new)
        *novel = (ag_novel_key){0};
    }
  }
  novel->waiting.data = NULL;
}
