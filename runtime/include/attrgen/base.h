/* What every other header builds on: strings, statuses and allocators. */
#ifndef ATTRGEN_BASE_H
#define ATTRGEN_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Ties generated code to the runtime. Code generated for another number must be regenerated. */
#define AG_ABI 2

#ifdef __GNUC__
#define AG_API __attribute__((visibility("default")))
#define AG_NODISCARD __attribute__((warn_unused_result))
#define AG_PRINTF(text, first) __attribute__((format(printf, text, first)))
#else
#define AG_API
#define AG_NODISCARD
#define AG_PRINTF(text, first)
#endif

/* AG_STR("text") is the ag_str of a string literal. AG_STR_INIT is the same for the initialiser of
   a static object. */
#define AG_STR_INIT(literal)                                                                       \
  { "" literal, sizeof(literal) - 1 }
#ifdef __cplusplus
#define AG_STR(literal) (ag_str AG_STR_INIT(literal))
#define AG_BEGIN_DECLARATIONS extern "C" {
#define AG_END_DECLARATIONS }
#else
#define AG_STR(literal) ((ag_str)AG_STR_INIT(literal))
#define AG_BEGIN_DECLARATIONS
#define AG_END_DECLARATIONS
#endif

AG_BEGIN_DECLARATIONS

/* Bytes that someone else owns. They may hold NUL and need not end in one. `data` may be NULL when
   `size` is 0. A header of enums alone defines it too, under the same guard. */
#ifndef AG_STR_DEFINED
#define AG_STR_DEFINED
typedef struct ag_str {
  const char *data;
  size_t size;
} ag_str;
#endif

typedef enum ag_status {
  AG_OK,               /* done; there may have been warnings */
  AG_INVALID,          /* the input has errors, which went to the sink */
  AG_OUT_OF_MEMORY,    /* an allocation failed, so there is no verdict */
  AG_INVALID_ARGUMENT, /* a builder was given something that it cannot take */
  AG_LIMIT_EXCEEDED,   /* the IR would pass a stated limit */
  AG_WRONG_ABI,        /* code was generated for another AG_ABI */
  AG_UNKNOWN_NAME,     /* no rule or stage has the name asked for */
  AG_WRITE_FAILED      /* the output did not take all that was written */
} ag_status;

/* A few words for `status`, such as "out of memory". The text is static. */
AG_API const char *ag_status_text(ag_status status);

/* Where memory comes from. Wherever a function takes an allocator, NULL stands for malloc. */
typedef struct ag_allocator {
  /* Works as realloc does: `block` may be NULL, and a failure returns NULL and leaves it intact.
     A `size` of 0 frees the block. */
  void *(*reallocate)(void *user, void *block, size_t size);
  void *user;
} ag_allocator;

/* An allocator that hands out parts of `buffer`, and keeps its own state there too. The buffer
   needs no alignment, and must outlive all that is allocated. What is freed is used again. It has
   no lock, and suits kilobytes rather than megabytes: each call looks at the blocks in use. */
AG_API ag_allocator ag_fixed_allocator(void *buffer, size_t size);

/* The size of buffer that such an allocator has needed so far, for the requests that it could meet.
 */
AG_API size_t ag_fixed_allocator_peak(const ag_allocator *allocator);

AG_END_DECLARATIONS

#endif
