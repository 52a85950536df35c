// The layout of a context, and what all builders share: memory, failure and look-up by id.
#ifndef AG_IR_CONTEXT_CONTEXT_H
#define AG_IR_CONTEXT_CONTEXT_H

#include "base/arena.h"
#include "base/lock.h"
#include "base/map.h"
#include "ir/context/deferred.h"
#include "ir/context/name.h"
#include "ir/context/node.h"
#include "ir/context/source.h"
#include "ir/context/table.h"

#include <attrgen/formats.h>
#include <stdatomic.h>

typedef struct {
  ag_source source;
  ag_position start;
} ag_source_entry;

typedef enum ag_limit {
  AG_LIMIT_NESTING,
  AG_LIMIT_EXPANDED_SIZE,
  AG_LIMIT_OP_PARTS,
  AG_LIMIT_ARGUMENTS,
  AG_LIMIT_OPS,
  AG_LIMIT_VALUES
} ag_limit;

// A place where a reader has met a dialect's value that is malformed, and has gone on.
typedef struct {
  const ag_node *value;
  ag_position position; // of the mistake
} ag_malformed_use;

struct ag_context {
  // Sticky. A reader that reports a refusal itself may set it back to AG_OK, unless it is
  // AG_OUT_OF_MEMORY: a refused builder has changed nothing.
  ag_status status;
  ag_limit passed_limit;         // if the status is AG_LIMIT_EXCEEDED
  const ag_allocator *allocator; // NULL, or `own_allocator`
  ag_allocator own_allocator;
  ag_arena arena;
  uint64_t seed;
  ag_table nodes, names;
  uint32_t op_count, block_count;
  ag_deferred_ops deferred;
  uint64_t distinct_count;
  AG_VECTOR(ag_source_entry) sources;
  ag_map resources;   // to ag_resource
  ag_locator locator; // for ag_op_place and ag_op_report
  struct ag_symbol_table *symbol_tables;
  // For dialects' values; see ir/value/dialect.h and declared.h.
  AG_VECTOR(const ag_formats *) formats;
  ag_map text_homes;  // by dialect: the home of its values that no format has looked at
  ag_map text_values; // from the id of such a value to what the formats have made of it
  // If set, a reader leaves malformed values for the verifier to report, with their op and
  // attribute.
  bool keeps_malformed;
  ag_map malformed;                           // from the id of such a value to its ag_reading
  AG_VECTOR(ag_malformed_use) malformed_uses; // in the order of reading
  ag_map built_enums; // from the id of one that a builder made to the array of its cases
  ag_context *aside;
  ag_map aside_readings;
  ag_lock aside_lock;         // guards those two
  atomic_uint aside_failures; // how often memory has run out there
  bool is_aside;
  // Serves the usual small request for scratch memory without the allocator.
  bool small_scratch_is_taken;
  uint64_t small_scratch[AG_FREESTANDING ? 4 : 128];
};

static inline bool ag_context_is_usable(const ag_context *context) {
  return context && context->status == AG_OK;
}

// Records the failure if it is the first, and returns NULL. Accepts a NULL context.
void *ag_context_fail(ag_context *context, ag_status status);

// The same for AG_LIMIT_EXCEEDED.
void *ag_context_exceed(ag_context *context, ag_limit limit);

// ag_status_text of the context's status, or else a sentence that names the limit that was passed.
const char *ag_context_failure(const ag_context *context);

// Fails with AG_INVALID_ARGUMENT unless the condition holds. Returns whether a builder may go on.
static inline bool ag_context_require(ag_context *context, bool condition) {
  if (!condition)
    ag_context_fail(context, AG_INVALID_ARGUMENT);
  return condition && ag_context_is_usable(context);
}

// `count` zeroed items that live as long as the IR. NULL if the context has failed or now fails.
void *ag_context_array(ag_context *context, size_t count, size_t size);

// The same for items that the caller gives back with ag_context_free_scratch.
void *ag_context_scratch(ag_context *context, size_t count, size_t size);
void ag_context_free_scratch(ag_context *context, void *scratch);

// One more than the highest id: the length of an array that is indexed by ids.
static inline uint32_t ag_context_node_limit(const ag_context *context) {
  return context->nodes.count + 1;
}
static inline uint32_t ag_context_name_limit(const ag_context *context) {
  return context->names.count + 1;
}

// Whether an attribute, type or expression is one of this context's. NULL is not.
static inline bool ag_context_owns(const ag_context *context, const void *node) {
  return context && node && ((const ag_node *)node)->id - 1 < context->nodes.count &&
         context->nodes.items[((const ag_node *)node)->id] == node;
}

// These take an id that the context gave.
static inline const ag_attr *ag_context_attr(const ag_context *context, uint32_t id) {
  return context->nodes.items[id];
}
static inline const ag_type *ag_context_type(const ag_context *context, uint32_t id) {
  return context->nodes.items[id];
}
static inline const ag_name *ag_context_name(const ag_context *context, uint32_t id) {
  return context->names.items[id];
}

#endif
