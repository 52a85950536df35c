// Sources, and the locator that finds places in them.
#include "ir/context/source.h"

#include "base/utf8.h"
#include "ir/context/context.h"

#include <attrgen/str.h>
#include <string.h>

// The offsets at which the lines of one source start, as far as it has been scanned. After the last
// line comes one more than the size of the text.
typedef AG_VECTOR(size_t) line_index;

struct ag_locator_cache {
  AG_VECTOR(line_index) indexes; // by source
  ag_position scanned_op;
  ag_map attr_offsets; // of that op
  ag_arena attr_memory;
};

ag_position ag_source_add(ag_context *context, ag_source source) {
  source.name = ag_attr_text(ag_attr_new_string(context, source.name));
  if (!ag_context_is_usable(context))
    return 0;
  ag_source_entry entry = {source, 1};
  if (context->sources.count > 0) {
    const ag_source_entry *last = &context->sources.items[context->sources.count - 1];
    entry.start = last->start + last->source.text.size + 1;
  }
  if (AG_PUSH(context->allocator, &context->sources, entry))
    return entry.start;
  ag_context_fail(context, AG_OUT_OF_MEMORY);
  return 0;
}

ag_locator ag_locator_new(const ag_context *context, const ag_allocator *allocator_or_null) {
  return (ag_locator){.context = context, .allocator = allocator_or_null};
}

void ag_locator_free(ag_locator *locator) {
  struct ag_locator_cache *cache = locator->cache;
  if (AG_READS_FILES && cache) {
    for (size_t i = 0; i < cache->indexes.count; i++)
      ag_free(locator->allocator, cache->indexes.items[i].items);
    ag_free(locator->allocator, cache->indexes.items);
    ag_map_free(&cache->attr_offsets);
    ag_arena_free(&cache->attr_memory);
    ag_free(locator->allocator, cache);
  }
  *locator = ag_locator_new(locator->context, locator->allocator);
}

static struct ag_locator_cache *cache_of(ag_locator *locator) {
  if (locator->cache)
    return locator->cache;
  struct ag_locator_cache *cache = ag_allocate(locator->allocator, 1, sizeof *cache);
  if (cache)
    cache->attr_offsets.allocator = cache->attr_memory.allocator = locator->allocator;
  return locator->cache = cache;
}

static const ag_source_entry *source_at(const ag_context *context, ag_position position) {
  if (!context || position == 0 || context->sources.count == 0)
    return NULL;
  const ag_source_entry *entry = context->sources.items;
  for (size_t count = context->sources.count; count > 1; count -= count / 2)
    if (entry[count / 2].start <= position)
      entry += count / 2;
  return entry;
}

// The source's index, with the start of a line beyond `offset`. NULL if memory ran out.
static const line_index *index_past(ag_locator *locator, const ag_source_entry *entry,
                                    size_t offset) {
  struct ag_locator_cache *cache = cache_of(locator);
  if (!cache)
    return NULL;
  size_t number = (size_t)(entry - locator->context->sources.items);
  while (cache->indexes.count <= number)
    if (!AG_PUSH(locator->allocator, &cache->indexes, (line_index){0}))
      return NULL;
  line_index *index = &cache->indexes.items[number];
  ag_str text = entry->source.text;
  if (index->count == 0 &&
      !AG_PUSH(locator->allocator, index, text.size - ag_utf8_skip_mark(text).size))
    return NULL;
  while (index->count < 2 || index->items[index->count - 1] <= offset) {
    size_t start = index->items[index->count - 1];
    const char *end = memchr(text.data + start, '\n', text.size - start);
    if (!AG_PUSH(locator->allocator, index, (end ? (size_t)(end - text.data) : text.size) + 1))
      return NULL;
  }
  return index;
}

ag_place ag_locator_place(ag_locator *locator, ag_position position) {
  const ag_source_entry *entry = source_at(locator->context, position);
  if (!entry)
    return (ag_place){0};
  ag_place place = {.file = entry->source.name};
  ag_str text = entry->source.text;
  if (!text.data || position - entry->start > text.size)
    return place;
  size_t offset = (size_t)(position - entry->start);
  const line_index *index = index_past(locator, entry, offset);
  if (!index) {
    locator->failed = true;
    return place;
  }
  const size_t *line = index->items;
  for (size_t count = index->count; count > 1; count -= count / 2)
    if (line[count / 2] <= offset)
      line += count / 2;
  place.line = entry->source.lines_before + (size_t)(line - index->items) + 1;
  place.column = offset < line[0] ? 1 : offset - line[0] + 1;
  place.line_text = ag_str_slice(text, line[0], line[1] - 1);
  place.line_text.size -= ag_str_ends_with(place.line_text, AG_STR("\r"));
  return place;
}

static void note_attr(void *user, ag_str name, size_t offset) {
  ag_locator *locator = user;
  struct ag_locator_cache *cache = locator->cache;
  ag_str key = ag_arena_copy(&cache->attr_memory, name);
  size_t *kept = ag_arena_allocate(&cache->attr_memory, sizeof *kept);
  void **place = key.data && kept ? ag_map_at(&cache->attr_offsets, key) : NULL;
  if (!place)
    locator->failed = true;
  else if (!*place) {
    *kept = offset;
    *place = kept;
  }
}

ag_position ag_locator_find_attr(ag_locator *locator, ag_position position, ag_str name) {
  const ag_source_entry *entry = source_at(locator->context, position);
  if (!entry || !entry->source.scan_attrs)
    return position;
  struct ag_locator_cache *cache = cache_of(locator);
  if (!cache) {
    locator->failed = true;
    return position;
  }
  if (cache->scanned_op != position) {
    ag_map_free(&cache->attr_offsets);
    ag_arena_reset(&cache->attr_memory);
    if (!entry->source.scan_attrs(entry->source.text, (size_t)(position - entry->start),
                                  locator->allocator, note_attr, locator))
      locator->failed = true;
    cache->scanned_op = locator->failed ? 0 : position;
  }
  const size_t *offset = ag_map_get(&cache->attr_offsets, name);
  return offset ? entry->start + *offset : position;
}
