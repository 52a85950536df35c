/* The context, which owns all IR built in it, and the rules that the whole IR API follows.

   Lifetime. Nothing in the IR is freed alone. Pointers and strings that the API returns stay valid
   until the context is reset or freed. What a builder is given is copied, unless it says "borrows".
   All parts of one piece of IR come from the same context.

   Failure is sticky. A builder or mutator that fails records why on the context. From then on
   builders return NULL, and NULL is accepted wherever IR is expected, so a caller may build a whole
   module and check ag_context_status once.

   Getters are total. Given NULL, a value of another kind or an index out of range, they answer
   false, 0, NULL or the empty string. A `get` function that returns false leaves its output alone.

   Threads. Functions that take only const IR change nothing, and any number may run at once. */
#ifndef ATTRGEN_CONTEXT_H
#define ATTRGEN_CONTEXT_H

#include <attrgen/base.h>

AG_BEGIN_DECLARATIONS

typedef struct ag_context ag_context;
typedef struct ag_type ag_type;
typedef struct ag_attr ag_attr;
typedef struct ag_op ag_op;
typedef struct ag_region ag_region;
typedef struct ag_block ag_block;
typedef struct ag_value ag_value;
typedef struct ag_use ag_use;

/* Builders fail with AG_LIMIT_EXCEEDED past these. Ops may nest to any depth. */
enum {
  /* Levels of attributes, types, locations and affine expressions inside one another. */
  AG_MAX_NESTING = 2048,
  /* The parts of one attribute or type, with a shared part counted each time it occurs and 16 bytes
   * of text or data counted as one part. A string or dense attribute on its own is exempt. */
  AG_MAX_EXPANDED_SIZE = 1 << 26
};

/* Returns NULL if memory runs out. The allocator is copied; NULL stands for malloc and free. */
AG_API AG_NODISCARD ag_context *ag_context_new(const ag_allocator *allocator_or_null);
AG_API void ag_context_free(ag_context *context);

/* Drops all IR and forgets any failure, but keeps some memory for the next use. */
AG_API void ag_context_reset(ag_context *context);

/* The first failure since the context was made or reset. AG_OUT_OF_MEMORY for a NULL context. */
AG_API AG_NODISCARD ag_status ag_context_status(const ag_context *context);

/* Uninitialised memory that lives as long as the IR, for data that a builder is to borrow. It is
   aligned for pointers and 64-bit numbers. */
AG_API void *ag_context_allocate(ag_context *context, size_t size);

/* The blob behind dense_resource<key>. */
typedef struct {
  ag_str data; /* borrowed */
  uint32_t alignment;
} ag_resource;

AG_API void ag_context_set_resource(ag_context *context, ag_str key, ag_resource resource);
AG_API bool ag_context_get_resource(const ag_context *context, ag_str key, ag_resource *out);

AG_END_DECLARATIONS

#endif
