/* Affine maps, integer sets and strided layouts: the attributes that describe index spaces. */
#ifndef ATTRGEN_AFFINE_H
#define ATTRGEN_AFFINE_H

#include <attrgen/attr.h>

AG_BEGIN_DECLARATIONS

/* Immutable and interned, like an attribute. */
typedef struct ag_affine_expr ag_affine_expr;

typedef enum {
  AG_AFFINE_NULL, /* the kind of a NULL pointer */
  AG_AFFINE_CONSTANT,
  AG_AFFINE_DIMENSION,
  AG_AFFINE_SYMBOL,
  AG_AFFINE_ADD,
  AG_AFFINE_MUL,
  AG_AFFINE_MOD,
  AG_AFFINE_FLOOR_DIV,
  AG_AFFINE_CEIL_DIV
} ag_affine_kind;

AG_API const ag_affine_expr *ag_affine_new_constant(ag_context *context, int64_t value);
AG_API const ag_affine_expr *ag_affine_new_dimension(ag_context *context, uint32_t position);
AG_API const ag_affine_expr *ag_affine_new_symbol(ag_context *context, uint32_t position);
/* Simplifies as MLIR does, so the result may be of another kind. `a - b` is `a + b * -1`.
   Unlike in MLIR, a floordiv is not spread over a sum of more than about 170 operands. */
AG_API const ag_affine_expr *ag_affine_new_binary(ag_context *context, ag_affine_kind kind,
                                                  const ag_affine_expr *left,
                                                  const ag_affine_expr *right);

AG_API ag_affine_kind ag_affine_kind_of(const ag_affine_expr *expr);
/* A constant's value, or the position of a dimension or symbol. */
AG_API int64_t ag_affine_value(const ag_affine_expr *expr);
AG_API const ag_affine_expr *ag_affine_left(const ag_affine_expr *expr);
AG_API const ag_affine_expr *ag_affine_right(const ag_affine_expr *expr);
/* Whether it is made of symbols and constants alone. */
AG_API bool ag_affine_is_symbolic(const ag_affine_expr *expr);

/* The parts of a map or a set. The expressions name only dimensions and symbols that it has. */
typedef struct {
  uint32_t dimension_count, symbol_count;
  const ag_affine_expr *const *exprs; /* a map's results, or a set's constraints */
  size_t expr_count;
} ag_affine_parts;

AG_API const ag_attr *ag_attr_new_affine_map(ag_context *context, const ag_affine_parts *parts);
/* Each constraint is `expr == 0` where its flag is set, else `expr >= 0`. */
AG_API const ag_attr *ag_attr_new_integer_set(ag_context *context, const ag_affine_parts *parts,
                                              const bool is_equality[]);

/* Of a map or a set. ag_attr_count gives the number of expressions. */
AG_API uint32_t ag_attr_dimension_count(const ag_attr *attr);
AG_API uint32_t ag_attr_symbol_count(const ag_attr *attr);
AG_API const ag_affine_expr *ag_attr_affine_expr(const ag_attr *attr, size_t index);
AG_API bool ag_attr_is_equality(const ag_attr *set, size_t index);
AG_API bool ag_attr_is_identity_map(const ag_attr *attr);

/* strided<[strides], offset: offset>. Each number may be AG_DYNAMIC. */
typedef struct {
  int64_t offset;
  const int64_t *strides;
  size_t rank;
} ag_strided_layout;

AG_API const ag_attr *ag_attr_new_strided_layout(ag_context *context, ag_strided_layout layout);
AG_API bool ag_attr_get_strided_layout(const ag_attr *attr, ag_strided_layout *out);

AG_END_DECLARATIONS

#endif
