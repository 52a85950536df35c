/* What the builders of `attrgen gen --builders` need. The two macros are for programs. The rest is
   only for generated code, and changes with AG_ABI. */
#ifndef ATTRGEN_BUILDERS_H
#define ATTRGEN_BUILDERS_H

#include <attrgen/op.h>

/* Initialises the field of an optional attribute: `.axis = AG_GIVEN(0)`. */
#define AG_GIVEN(value)                                                                            \
  { value, true }

/* Initialises the field of a list, in C: `.window = AG_LIST(int64_t, 2, 2)`. The items last until
   the end of the enclosing block. */
#define AG_LIST(type, ...)                                                                         \
  { (type const[]){__VA_ARGS__}, sizeof((type const[]){__VA_ARGS__}) / sizeof(type) }

AG_BEGIN_DECLARATIONS

/* All of these fail as context.h says. A value that its attribute cannot hold is not cut to fit: it
   becomes an attribute of another type, which the verifier then reports. */

AG_API const ag_attr *ag_build_signed(ag_context *context, const ag_type *type, int64_t value);
AG_API const ag_attr *ag_build_unsigned(ag_context *context, const ag_type *type, uint64_t value);

/* `items` are numbers. */
AG_API const ag_attr *ag_build_dense_array(ag_context *context, const ag_type *element,
                                           const ag_attr *const items[], size_t count);

/* How a dialect's attribute spells an enum: `before`, the case and `after` follow "#dialect.". */
typedef struct {
  const char *dialect, *before, *after;
} ag_build_spelling;

/* `name` is that of the case `value`, or empty if there is none. */
AG_API const ag_attr *ag_build_case(ag_context *context, const ag_build_spelling *spelling,
                                    int64_t value, ag_str name);
AG_API const ag_attr *ag_build_flags(ag_context *context, const ag_build_spelling *spelling,
                                     uint64_t value, ag_str (*name_of)(uint64_t), char separator);

/* Room for `count` items that lasts as long as the IR. It is NULL only on failure. */
AG_API void *ag_build_items(ag_context *context, size_t count, size_t size);

typedef enum {
  AG_BUILD_OPERANDS,
  AG_BUILD_RESULTS,
  AG_BUILD_REGIONS,
  AG_BUILD_SUCCESSORS
} ag_build_part;

/* One declared operand, result, region or successor. Its items are as in ag_op_parts. */
typedef struct {
  ag_build_part part;
  const void *items;
  size_t count;
} ag_build_group;

/* An op with these groups. `segments` has the bit 1 << part for each part whose groups' sizes are
   kept in a property. */
AG_API ag_op *ag_build_op(ag_context *context, ag_str name, const ag_build_group groups[],
                          size_t count, unsigned segments);

AG_END_DECLARATIONS

#endif
