/* Ops: their names, attributes, operands and results, and the uses of values.

   The IR need not be valid: an op may have no parent, an operand may be unset, and uses may form
   cycles. As with strchr, getters take const IR and return pointers through which it can be
   changed. context.h says how builders fail and what getters answer for NULL. */
#ifndef ATTRGEN_OP_H
#define ATTRGEN_OP_H

#include <attrgen/attr.h>

AG_BEGIN_DECLARATIONS

/* What an op is made of. Zero it and fill in what you need. The numbers of operands, results,
   regions and successors are fixed once the op exists. */
typedef struct {
  ag_value *const *operands; /* the array, or any of them, may be NULL and set later */
  size_t operand_count;
  const ag_type *const *result_types;
  size_t result_count;
  const ag_named_attr *properties; /* <{...}> */
  size_t property_count;
  const ag_named_attr *attrs; /* {...} */
  size_t attr_count;
  ag_region *const *regions; /* without a parent so far; for NULL, empty ones are made */
  size_t region_count;
  ag_block *const *successors;
  size_t successor_count;
  const ag_attr *location; /* or NULL */
} ag_op_parts;

/* A new op without a parent. `name` is "dialect.op". */
AG_API ag_op *ag_op_new(ag_context *context, ag_str name, const ag_op_parts *parts_or_null);

/* A deep copy without a parent. Values and blocks from outside `op` are shared with it. */
AG_API ag_op *ag_op_clone(const ag_op *op);

/* Takes the op out of its block and unsets every operand in it, at any depth. Its memory stays
   readable. Replace the uses of its results first. */
AG_API void ag_op_erase(ag_op *op);

/* Identity. */

AG_API ag_context *ag_op_context(const ag_op *op);
AG_API ag_str ag_op_name(const ag_op *op);
/* The name up to its first dot. Empty if it has none. */
AG_API ag_str ag_op_dialect(const ag_op *op);
AG_API bool ag_op_is(const ag_op *op, ag_str name);
AG_API bool ag_op_is_one_of(const ag_op *op, const ag_str names[], size_t count);

/* Ops are numbered from 0 in order of creation, so a pass can keep its own data in an array. */
AG_API uint32_t ag_op_serial(const ag_op *op);
AG_API uint32_t ag_context_op_count(const ag_context *context);

/* The op's loc(...), or NULL. */
AG_API const ag_attr *ag_op_location(const ag_op *op);
AG_API void ag_op_set_location(ag_op *op, const ag_attr *location_or_null);

/* A pointer of the caller's, which comes back in each diagnostic about the op. */
AG_API void *ag_op_user(const ag_op *op);
AG_API void ag_op_set_user(ag_op *op, void *user);

/* The name of the graph node that the op stands for, which diagnostics give. */
AG_API ag_str ag_op_node_name(const ag_op *op);
AG_API void ag_op_set_node_name(ag_op *op, ag_str name);

/* Attributes. An op keeps its properties, <{...}>, apart from its other attributes, {...}, but
   look-ups see both. If both have a name, the property is found. */

AG_API const ag_attr *ag_op_attr(const ag_op *op, ag_str name);
AG_API bool ag_op_has_attr(const ag_op *op, ag_str name);
AG_API bool ag_op_has_attr_of_kind(const ag_op *op, ag_str name, ag_attr_kind kind);

/* Each is the ag_attr_get function of that name, applied to ag_op_attr. */
AG_API bool ag_op_get_bool(const ag_op *op, ag_str name, bool *out);
AG_API bool ag_op_get_integer(const ag_op *op, ag_str name, int64_t *out);
AG_API bool ag_op_get_float(const ag_op *op, ag_str name, double *out);
AG_API bool ag_op_get_string(const ag_op *op, ag_str name, ag_str *out);
AG_API bool ag_op_get_type(const ag_op *op, ag_str name, const ag_type **out);
AG_API bool ag_op_get_string_list(const ag_op *op, ag_str name, ag_str items[], size_t capacity,
                                  size_t *count);
AG_API bool ag_op_get_integer_list(const ag_op *op, ag_str name, int64_t items[], size_t capacity,
                                   size_t *count);
/* A tensor: dense, sparse or resource elements. */
AG_API bool ag_op_get_elements(const ag_op *op, ag_str name, const ag_attr **out);

/* Properties and other attributes together, in an order that any change to them may alter. */
AG_API size_t ag_op_attr_count(const ag_op *op);
AG_API ag_named_attr ag_op_attr_at(const ag_op *op, size_t index);
AG_API bool ag_op_attr_is_property(const ag_op *op, size_t index);

/* Replaces what ag_op_attr would find, or else adds to {...}. The name is not empty. */
AG_API void ag_op_set_attr(ag_op *op, ag_str name, const ag_attr *value);
/* Sets the name in <{...}> and takes it out of {...}. */
AG_API void ag_op_set_property(ag_op *op, ag_str name, const ag_attr *value);
/* Takes the name out of both. Returns whether it was there. */
AG_API bool ag_op_erase_attr(ag_op *op, ag_str name);
/* Sets the attribute on `to` if `from` has it. Returns whether it had. */
AG_API bool ag_op_copy_attr(ag_op *to, const ag_op *from, ag_str name);

/* All that ag_op_attr finds, as a dictionary: a detached list that ag_attr_with_entry edits. */
AG_API const ag_attr *ag_op_collect_attrs(ag_op *op);
/* ag_op_set_attr for each entry of the dictionary. */
AG_API void ag_op_set_attrs(ag_op *op, const ag_attr *dictionary);

/* Operands and results. */

AG_API size_t ag_op_operand_count(const ag_op *op);
AG_API ag_value *ag_op_operand(const ag_op *op, size_t index);
AG_API void ag_op_set_operand(ag_op *op, size_t index, ag_value *value_or_null);
AG_API size_t ag_op_result_count(const ag_op *op);
AG_API ag_value *ag_op_result(const ag_op *op, size_t index);

/* Values: the results of ops and the arguments of blocks. */

AG_API const ag_type *ag_value_type(const ag_value *value);
AG_API void ag_value_set_type(ag_value *value, const ag_type *type);
/* Its number among its op's results or its block's arguments. */
AG_API size_t ag_value_index(const ag_value *value);
/* NULL for a block's argument. */
AG_API ag_op *ag_value_defining_op(const ag_value *value);
/* NULL for a result. */
AG_API ag_block *ag_value_defining_block(const ag_value *value);
/* The defining op or, for an argument, the op that holds its block. */
AG_API ag_op *ag_value_owner(const ag_value *value);
/* An argument's loc(...), or that of a result's op. NULL if there is none. */
AG_API const ag_attr *ag_value_location(const ag_value *value);

/* Uses: each is one operand of one op. The latest comes first. */

AG_API ag_use *ag_value_first_use(const ag_value *value);
AG_API ag_use *ag_use_next(const ag_use *use);
AG_API ag_op *ag_use_op(const ag_use *use);
AG_API size_t ag_use_operand_index(const ag_use *use);
AG_API void ag_value_replace_uses(ag_value *value, ag_value *replacement);

AG_END_DECLARATIONS

#endif
