/* Types: MLIR's builtin ones in full, and those of dialects as opaque text.

   Types are immutable and interned: two of one context are equal exactly if their pointers are.
   context.h says how builders fail and what getters answer for a type of another kind. */
#ifndef ATTRGEN_TYPE_H
#define ATTRGEN_TYPE_H

#include <attrgen/context.h>

AG_BEGIN_DECLARATIONS

typedef enum {
  AG_TYPE_NULL, /* the kind of a NULL pointer */
  AG_TYPE_INTEGER,
  AG_TYPE_INDEX,
  AG_TYPE_FLOAT,
  AG_TYPE_NONE,
  AG_TYPE_COMPLEX,
  AG_TYPE_TUPLE,
  AG_TYPE_FUNCTION,
  AG_TYPE_VECTOR,
  AG_TYPE_RANKED_TENSOR,
  AG_TYPE_UNRANKED_TENSOR,
  AG_TYPE_MEMREF,
  AG_TYPE_UNRANKED_MEMREF,
  AG_TYPE_DIALECT
} ag_type_kind;

typedef enum { AG_SIGNLESS, AG_SIGNED, AG_UNSIGNED } ag_signedness;

typedef enum {
  AG_FLOAT_NONE, /* not a float type */
  AG_FLOAT_F4E2M1FN,
  AG_FLOAT_F6E2M3FN,
  AG_FLOAT_F6E3M2FN,
  AG_FLOAT_F8E3M4,
  AG_FLOAT_F8E4M3,
  AG_FLOAT_F8E4M3FN,
  AG_FLOAT_F8E4M3FNUZ,
  AG_FLOAT_F8E4M3B11FNUZ,
  AG_FLOAT_F8E5M2,
  AG_FLOAT_F8E5M2FNUZ,
  AG_FLOAT_F8E8M0FNU,
  AG_FLOAT_BF16,
  AG_FLOAT_F16,
  AG_FLOAT_TF32,
  AG_FLOAT_F32,
  AG_FLOAT_F64,
  AG_FLOAT_F80,
  AG_FLOAT_F128
} ag_float_kind;

/* A dimension, stride or offset that is written `?`. */
#define AG_DYNAMIC INT64_MIN

enum { AG_MAX_INTEGER_WIDTH = (1 << 24) - 1 };

/* The dimensions of a ranked type, each at least 0 or AG_DYNAMIC. */
typedef struct {
  const int64_t *dimensions;
  size_t rank;
} ag_shape;

/* Builders. They do not judge which element types a container may hold. */

AG_API const ag_type *ag_type_new_integer(ag_context *context, uint32_t width, ag_signedness sign);
AG_API const ag_type *ag_type_new_index(ag_context *context);
AG_API const ag_type *ag_type_new_float(ag_context *context, ag_float_kind kind);
AG_API const ag_type *ag_type_new_none(ag_context *context);
AG_API const ag_type *ag_type_new_complex(ag_context *context, const ag_type *element);
AG_API const ag_type *ag_type_new_tuple(ag_context *context, const ag_type *const members[],
                                        size_t count);
AG_API const ag_type *ag_type_new_function(ag_context *context, const ag_type *const inputs[],
                                           size_t input_count, const ag_type *const results[],
                                           size_t result_count);

/* Dimensions are positive. `scalable_or_null` has a flag for each. */
AG_API const ag_type *ag_type_new_vector(ag_context *context, ag_shape shape,
                                         const ag_type *element, const bool scalable_or_null[]);
AG_API const ag_type *ag_type_new_tensor(ag_context *context, ag_shape shape,
                                         const ag_type *element, const ag_attr *encoding_or_null);
AG_API const ag_type *ag_type_new_unranked_tensor(ag_context *context, const ag_type *element);

/* As in MLIR, an identity map is the same as no layout, and the integer 0 the same as no space. */
AG_API const ag_type *ag_type_new_memref(ag_context *context, ag_shape shape,
                                         const ag_type *element, const ag_attr *layout_or_null,
                                         const ag_attr *space_or_null);
AG_API const ag_type *ag_type_new_unranked_memref(ag_context *context, const ag_type *element,
                                                  const ag_attr *space_or_null);

/* `!dialect.data`, or `!dialect<data>`, which is the same type. */
AG_API const ag_type *ag_type_new_dialect(ag_context *context, ag_str dialect, ag_str data);

/* Any type. */

AG_API ag_type_kind ag_type_kind_of(const ag_type *type);

/* Writes the type as MLIR prints it, and a NUL, and returns `buffer`. Text that does not fit is cut
   and ends in "...". Allocates nothing. */
AG_API const char *ag_type_format(const ag_type *type, char *buffer, size_t capacity);

/* Numbers. */

AG_API bool ag_type_is_integer(const ag_type *type);
/* The bits of an integer or float type. 0 for any other, index included. */
AG_API uint32_t ag_type_width(const ag_type *type);
AG_API ag_signedness ag_type_signedness(const ag_type *type);
AG_API ag_float_kind ag_type_float_kind(const ag_type *type);

/* Shaped types: vectors, tensors and memrefs. */

AG_API bool ag_type_is_shaped(const ag_type *type);
AG_API bool ag_type_has_rank(const ag_type *type);
AG_API bool ag_type_has_static_shape(const ag_type *type);
AG_API ag_shape ag_type_shape(const ag_type *type);
/* False without a static shape, or if the product of the dimensions overflows. */
AG_API bool ag_type_get_element_count(const ag_type *type, int64_t *out);
/* The element type of a shaped or complex type. */
AG_API const ag_type *ag_type_element(const ag_type *type);
AG_API bool ag_type_is_scalable_dimension(const ag_type *vector, size_t index);
AG_API const ag_attr *ag_type_encoding(const ag_type *tensor);
AG_API const ag_attr *ag_type_layout(const ag_type *memref);
AG_API const ag_attr *ag_type_memory_space(const ag_type *memref);

/* Tuples and functions. */

AG_API size_t ag_type_member_count(const ag_type *tuple);
AG_API const ag_type *ag_type_member(const ag_type *tuple, size_t index);
AG_API size_t ag_type_input_count(const ag_type *function);
AG_API const ag_type *ag_type_input(const ag_type *function, size_t index);
AG_API size_t ag_type_result_count(const ag_type *function);
AG_API const ag_type *ag_type_result(const ag_type *function, size_t index);

/* The text of a dialect's type or attribute, in parts:

                        dialect   data          mnemonic   body
     !t.ptr<i8>         t         ptr<i8>       ptr        i8
     #gpu<dim x>        gpu       dim x         dim        x
     !async.coro.id     async     coro.id       coro.id
 */
typedef struct {
  ag_str dialect, data, mnemonic, body;
} ag_dialect_parts;

AG_API bool ag_type_get_dialect_parts(const ag_type *type, ag_dialect_parts *out);
AG_API bool ag_type_is_dialect(const ag_type *type, ag_str dialect, ag_str mnemonic);

AG_END_DECLARATIONS

#endif
