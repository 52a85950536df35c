// Setting a reader up and taking it down, its limits, and text for its messages.
#include "text/read/reader.h"

#include <inttypes.h>

enum { SHOWN_SIZE = 256 };

void ag_reader_start(ag_reader *reader, ag_context *context, ag_str text, ag_position start) {
  const ag_allocator *allocator = context->allocator;
  *reader = (ag_reader){.in = ag_scanner_of(text, allocator),
                        .context = context,
                        .start = start,
                        .scopes = {.values.allocator = allocator, .labels.allocator = allocator},
                        .plans.allocator = allocator,
                        .syntaxes.allocator = allocator,
                        .inferred.allocator = allocator,
                        .aliases.allocator = allocator,
                        .keys = ag_keys_new(allocator),
                        .first_spellings.allocator = allocator,
                        .declared.allocator = allocator,
                        .distinct.allocator = allocator,
                        .dialect_resources.allocator = allocator,
                        .external_resources.allocator = allocator,
                        .default_dialect = "builtin"};
  reader->name_cache = reader->plan_cache = reader->type_cache = reader->pair_cache =
      ag_cache_new();
}

static void free_stacks(const ag_allocator *allocator, ag_stacks *stacks) {
  void *blocks[] = {stacks->attrs.items,      stacks->types.items,       stacks->exprs.items,
                    stacks->numbers.items,    stacks->flags.items,       stacks->strings.items,
                    stacks->pairs.items,      stacks->named_attrs.items, stacks->entries.items,
                    stacks->groups.items,     stacks->operands.items,    stacks->values.items,
                    stacks->successors.items, stacks->regions.items,     stacks->words.items};
  for (size_t i = 0; i < AG_COUNT(blocks); i++)
    ag_free(allocator, blocks[i]);
}

void ag_reader_free(ag_reader *reader) {
  const ag_allocator *allocator = reader->context->allocator;
  free_stacks(allocator, &reader->stacks);
  ag_free(allocator, reader->name_cache.memory);
  ag_free(allocator, reader->plan_cache.memory);
  for (size_t i = 0; i < reader->value_caches.count; i++)
    ag_free(allocator, reader->value_caches.items[i]->memory);
  ag_free(allocator, (void *)reader->value_caches.items);
  ag_free(allocator, reader->type_cache.memory);
  ag_free(allocator, reader->pair_cache.memory);
  ag_scopes_free(&reader->scopes, allocator);
  ag_map_free(&reader->plans);
  ag_map_free(&reader->syntaxes);
  ag_map_free(&reader->inferred);
  ag_map_free(&reader->aliases);
  ag_keys_free(&reader->keys);
  ag_map_free(&reader->first_spellings);
  ag_map_free(&reader->declared);
  ag_map_free(&reader->distinct);
  ag_free(allocator, reader->alias_order.items);
  ag_free(allocator, reader->distinct_order.items);
  ag_free(allocator, reader->blob_keys.items);
  ag_free(allocator, reader->late_locations.items);
  ag_free(allocator, reader->key_marks.items);
  ag_buffer_free(&reader->dialect_resources);
  ag_buffer_free(&reader->external_resources);
  ag_scanner_free(&reader->in);
}

void *ag_reader_allocate(ag_reader *reader, size_t size) {
  void *block = ag_arena_array(&reader->in.scratch, 1, size);
  ag_reader_memory(reader, block);
  return block;
}

void ag_reader_refused(ag_reader *reader, const char *at) {
  ag_status status = reader->context->status;
  if (!ag_reader_memory(reader, status != AG_OUT_OF_MEMORY))
    return;
  if (status == AG_LIMIT_EXCEEDED)
    ag_scan_fail(&reader->in, at, "%s", ag_context_failure(reader->context));
  else
    ag_scan_fail(&reader->in, at, "the IR cannot hold this: %s", ag_status_text(status));
}

void ag_reader_too_deep(ag_reader *reader) {
  ag_scan_fail(&reader->in, ag_scan_here(&reader->in),
               "attributes and types nest more than %d levels deep", AG_MAX_NESTING);
}

bool ag_reader_imply(ag_reader *reader, const char *at, uint64_t count) {
  uint64_t limit = AG_MAX_IMPLIED_PARTS + (uint64_t)(reader->in.end - reader->in.begin);
  if (count > limit - reader->implied_parts)
    ag_scan_fail(&reader->in, at, "the file implies more than %d parts that it does not write out",
                 AG_MAX_IMPLIED_PARTS);
  else
    reader->implied_parts += count;
  return ag_reader_ok(reader);
}

const char *ag_reader_show_type(ag_reader *reader, const ag_type *type) {
  char *text = ag_reader_allocate(reader, SHOWN_SIZE);
  return text ? ag_type_format(type, text, SHOWN_SIZE) : "";
}

const char *ag_reader_show_attr(ag_reader *reader, const ag_attr *attr) {
  char *text = ag_reader_allocate(reader, SHOWN_SIZE);
  return text ? ag_attr_format(attr, text, SHOWN_SIZE) : "";
}

const char *ag_reader_show_shape(ag_reader *reader, ag_shape shape) {
  char *text = ag_reader_allocate(reader, SHOWN_SIZE);
  size_t size = 0;
  for (size_t i = 0; text && i < shape.rank && size < SHOWN_SIZE; i++)
    size += (size_t)snprintf(text + size, SHOWN_SIZE - size, "%s%" PRId64, i ? ", " : "",
                             shape.dimensions[i]);
  return text ? text : "";
}
