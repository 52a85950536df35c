/* The tree of the IR: an op holds regions, a region holds blocks, and a block holds ops.

   A change that would put something inside itself fails with AG_INVALID_ARGUMENT. */
#ifndef ATTRGEN_BLOCK_H
#define ATTRGEN_BLOCK_H

#include <attrgen/op.h>

AG_BEGIN_DECLARATIONS

/* Ops. */

AG_API ag_block *ag_op_block(const ag_op *op);
AG_API ag_op *ag_op_parent(const ag_op *op);
/* The nearest op of that name around `op`, which itself does not count. */
AG_API ag_op *ag_op_find_ancestor(const ag_op *op, ag_str name);
/* Whether `inner` is `op` or lies inside it. */
AG_API bool ag_op_contains(const ag_op *op, const ag_op *inner);
AG_API ag_op *ag_op_next(const ag_op *op);
AG_API ag_op *ag_op_previous(const ag_op *op);

AG_API size_t ag_op_region_count(const ag_op *op);
AG_API ag_region *ag_op_region(const ag_op *op, size_t index);
/* The first block of the first region. */
AG_API ag_block *ag_op_body(const ag_op *op);
AG_API size_t ag_op_successor_count(const ag_op *op);
AG_API ag_block *ag_op_successor(const ag_op *op, size_t index);
AG_API void ag_op_set_successor(ag_op *op, size_t index, ag_block *block);

/* These place `op`, taking it out of the block that it was in. The anchor is in a block. */
AG_API void ag_block_append(ag_block *block, ag_op *op);
AG_API void ag_op_insert_before(ag_op *op, ag_op *anchor);
AG_API void ag_op_insert_after(ag_op *op, ag_op *anchor);
/* Takes the op out of its block and keeps its operands. */
AG_API void ag_op_detach(ag_op *op);

/* Regions. */

/* An empty region, to be filled and given to ag_op_new. */
AG_API ag_region *ag_region_new(ag_context *context);
AG_API ag_op *ag_region_parent(const ag_region *region);
AG_API size_t ag_region_block_count(const ag_region *region);
AG_API ag_block *ag_region_first_block(const ag_region *region);
AG_API ag_block *ag_region_last_block(const ag_region *region);
/* The block is in no region so far. */
AG_API void ag_region_append(ag_region *region, ag_block *block);
/* Makes an empty block and appends it. */
AG_API ag_block *ag_region_add_block(ag_region *region);

/* Blocks. */

/* An empty block in no region, which ops may already name as a successor. */
AG_API ag_block *ag_block_new(ag_context *context);
AG_API ag_region *ag_block_region(const ag_block *block);
AG_API ag_op *ag_block_parent(const ag_block *block);
AG_API ag_block *ag_block_next(const ag_block *block);
AG_API ag_op *ag_block_first_op(const ag_block *block);
AG_API ag_op *ag_block_last_op(const ag_block *block);

AG_API ag_value *ag_block_add_argument(ag_block *block, const ag_type *type,
                                       const ag_attr *location_or_null);
AG_API size_t ag_block_argument_count(const ag_block *block);
AG_API ag_value *ag_block_argument(const ag_block *block, size_t index);

AG_END_DECLARATIONS

#endif
