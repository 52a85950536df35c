// A context's life, its sticky status, its memory and its resources.
#include "ir/context/context.h"

#include "base/hash.h"
#include "ir/context/symbol_table.h"

#include <string.h>

ag_context *ag_context_new(const ag_allocator *allocator_or_null) {
  ag_context *context = ag_allocate(allocator_or_null, 1, sizeof *context);
  if (!context)
    return NULL;
  if (allocator_or_null) {
    context->own_allocator = *allocator_or_null;
    context->allocator = &context->own_allocator;
  }
  context->arena.allocator = context->resources.allocator = context->allocator;
  context->text_homes.allocator = context->aside_readings.allocator = context->allocator;
  context->text_values.allocator = context->allocator;
  if (AG_READS_FILES)
    context->malformed.allocator = context->deferred.arena.allocator = context->allocator;
  context->seed = ag_hash_seed(context);
  context->locator = ag_locator_new(context, context->allocator);
  return context;
}

// Keeps the arena's current chunk.
static void reset_deferred(ag_context *context) {
  ag_deferred_ops *deferred = &context->deferred;
  ag_free(context->allocator, (void *)deferred->runs.items);
  ag_free(context->allocator, (void *)deferred->link_ends);
  ag_arena_reset(&deferred->arena);
  *deferred = (ag_deferred_ops){.arena = deferred->arena};
}

// Frees what lies outside the arena and points into it.
static void free_indexes(ag_context *context) {
  for (ag_symbol_table *table = context->symbol_tables; table; table = table->next)
    ag_map_free(&table->symbols);
  context->symbol_tables = NULL;
  ag_map_free(&context->resources);
  ag_map_free(&context->text_homes);
  ag_map_free(&context->text_values);
  if (AG_READS_FILES)
    ag_map_free(&context->malformed);
  ag_map_free(&context->built_enums);
  ag_map_free(&context->aside_readings);
  ag_context_free(context->aside);
  context->aside = NULL;
  ag_locator_free(&context->locator);
  if (AG_READS_FILES)
    reset_deferred(context);
}

void ag_context_free(ag_context *context) {
  if (!context)
    return;
  free_indexes(context);
  ag_table_free(context, &context->nodes);
  ag_table_free(context, &context->names);
  ag_free(context->allocator, context->sources.items);
  ag_free(context->allocator, context->malformed_uses.items);
  ag_free(context->allocator, (void *)context->formats.items);
  ag_arena_free(&context->arena);
  if (AG_READS_FILES)
    ag_arena_free(&context->deferred.arena);
  ag_allocator allocator = context->own_allocator;
  ag_free(context->allocator ? &allocator : NULL, context);
}

void ag_context_reset(ag_context *context) {
  if (!context)
    return;
  free_indexes(context);
  ag_table_clear(context, &context->nodes);
  ag_table_clear(context, &context->names);
  ag_arena_reset(&context->arena);
  context->sources.count = context->malformed_uses.count = 0;
  context->op_count = context->block_count = 0;
  context->distinct_count = 0;
  context->status = AG_OK;
}

ag_status ag_context_status(const ag_context *context) {
  return context ? context->status : AG_OUT_OF_MEMORY;
}

void *ag_context_fail(ag_context *context, ag_status status) {
  if (ag_context_is_usable(context))
    context->status = status;
  return NULL;
}

void *ag_context_exceed(ag_context *context, ag_limit limit) {
  if (ag_context_is_usable(context))
    context->passed_limit = limit;
  return ag_context_fail(context, AG_LIMIT_EXCEEDED);
}

_Static_assert(AG_MAX_NESTING == 2048 && AG_MAX_EXPANDED_SIZE == 67108864, "as in the messages");

const char *ag_context_failure(const ag_context *context) {
  static const char *const sentences[] = {
      [AG_LIMIT_NESTING] = "attributes, types and locations nest more than 2048 levels deep",
      [AG_LIMIT_EXPANDED_SIZE] = "an attribute or type expands to more than 67108864 parts",
      [AG_LIMIT_OP_PARTS] =
          "an op has more than 67108863 operands, results, regions, successors or attributes",
      [AG_LIMIT_ARGUMENTS] = "a block has 2147483648 arguments or more",
      [AG_LIMIT_OPS] = "there are more than 4294967295 ops or blocks",
      [AG_LIMIT_VALUES] = "there are more than 805306368 distinct attributes, types or names"};
  return context->status == AG_LIMIT_EXCEEDED ? sentences[context->passed_limit]
                                              : ag_status_text(context->status);
}

static void *checked(ag_context *context, void *block) {
  return block ? block : ag_context_fail(context, AG_OUT_OF_MEMORY);
}

void *ag_context_allocate(ag_context *context, size_t size) {
  if (!ag_context_is_usable(context))
    return NULL;
  return checked(context, ag_arena_allocate(&context->arena, size));
}

void *ag_context_array(ag_context *context, size_t count, size_t size) {
  if (!ag_context_is_usable(context))
    return NULL;
  return checked(context, ag_arena_array(&context->arena, count, size));
}

void *ag_context_scratch(ag_context *context, size_t count, size_t size) {
  if (!ag_context_is_usable(context))
    return NULL;
  const size_t room = sizeof context->small_scratch;
  if (context->small_scratch_is_taken || count > room || size > room || count * size > room)
    return checked(context, ag_allocate(context->allocator, count, size));
  context->small_scratch_is_taken = true;
  return memset(context->small_scratch, 0, count * size);
}

void ag_context_free_scratch(ag_context *context, void *scratch) {
  if (!scratch)
    return;
  if (scratch == context->small_scratch)
    context->small_scratch_is_taken = false;
  else
    ag_free(context->allocator, scratch);
}

void ag_context_set_resource(ag_context *context, ag_str key, ag_resource resource) {
  const ag_attr *kept_key = ag_attr_new_string(context, key);
  ag_resource *kept = ag_context_allocate(context, sizeof *kept);
  if (!kept)
    return;
  *kept = resource;
  void **place = checked(context, ag_map_at(&context->resources, ag_attr_text(kept_key)));
  if (place)
    *place = kept;
}

bool ag_context_get_resource(const ag_context *context, ag_str key, ag_resource *out) {
  const ag_resource *resource = context ? ag_map_get(&context->resources, key) : NULL;
  if (resource)
    *out = *resource;
  return resource;
}
