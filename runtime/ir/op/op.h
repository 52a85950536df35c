// The layout of ops, values, blocks and regions, for the runtime's own inline access, and the quick
// way for a reader to make an op.
//
// An op is one allocation: 56 bytes, then its results, its operands and its attribute entries.
// What few ops have lies in a separate ag_op_extra, and the links that lead back are in uses.h.
#ifndef AG_IR_OP_OP_H
#define AG_IR_OP_OP_H

#include <attrgen/block.h>

#include "ir/context/context.h"
#include "ir/context/source.h"

struct ag_value {
  uint32_t type;  // a node id
  uint32_t index; // with AG_VALUE_ARGUMENT set, the value starts an ag_argument
};

#define AG_VALUE_ARGUMENT 0x80000000U

typedef struct {
  ag_value value;
  ag_use *first_use; // see uses.h
  ag_block *block;
  const ag_attr *location; // or NULL; a reader may set it
} ag_argument;

// One property or attribute of an op.
typedef struct {
  uint32_t key;   // twice the name's id, plus 1 if it stands in {...}
  uint32_t value; // a node id
} ag_entry;

// An op with more entries than this keeps them sorted by key; others, in the order given.
enum { AG_UNSORTED_ENTRIES = 16 };

enum {
  AG_UNKNOWN_OPERAND_TYPES = 1 << 0,
  AG_UNKNOWN_OPERAND_COUNT = 1 << 1, // an operand may stand for a list; implies the above
  AG_UNKNOWN_RESULTS = 1 << 2        // their types, and whether it has more
};

typedef struct {
  ag_region **regions;
  ag_block **successors;
  uint32_t region_count, successor_count;
  ag_entry *entries; // if they have outgrown their place behind the op
  uint32_t entry_capacity;
  uint32_t position_high;
  // What stands in <...> if entries cannot say it: {} or an attribute that is no dictionary.
  const ag_attr *raw_properties;
  // For the root of a file: what the file holds beside its ops.
  const struct ag_file_metadata *file_metadata;
  const ag_attr *node_name;
  void *user;
  // What its reader could not know, and no declaration may hold against it: AG_UNKNOWN flags, and
  // an array of those values of its attributes that stand for one to be given later, or NULL.
  uint8_t unknowns;
  const ag_attr *placeholders;
  // Where the walk `walker` goes on after this op, if its visitor has put new ops in between.
  const void *walker;
  ag_op *resume;
} ag_op_extra;

struct ag_op {
  const ag_name *name;
  ag_op *next;
  ag_block *block;
  ag_op_extra *extra; // or NULL
  uint32_t serial;
  uint32_t location; // a node id, or 0
  uint32_t position_low;
  uint32_t result_count, operand_count, entry_count;
};

struct ag_block {
  ag_context *context;
  ag_region *region;
  ag_block *next;
  ag_op *first, *last;
  ag_argument **arguments;
  uint32_t argument_count;
  uint32_t serial; // from 0 and below the context's block_count
};

struct ag_region {
  ag_context *context;
  ag_op *parent;
  ag_block *first, *last;
  uint32_t block_count;
  uint32_t index; // among its parent's regions
};

static inline ag_value *ag_op_results(const ag_op *op) { return (ag_value *)(op + 1); }

// One is NULL while it is unset. Only uses.h changes them.
static inline ag_value **ag_op_operands(const ag_op *op) {
  return (ag_value **)(ag_op_results(op) + op->result_count);
}

static inline ag_op *ag_result_op(const ag_value *result) {
  return (ag_op *)(result - result->index) - 1;
}

// The block of an argument, or that of a result's op.
static inline const ag_block *ag_value_block(const ag_value *value) {
  if (value->index & AG_VALUE_ARGUMENT)
    return ((const ag_argument *)value)->block;
  return ag_result_op(value)->block;
}

static inline ag_entry *ag_op_entries(const ag_op *op) {
  if (op->extra && op->extra->entries)
    return op->extra->entries;
  return (ag_entry *)(ag_op_operands(op) + op->operand_count);
}

static inline unsigned ag_op_unknowns(const ag_op *op) {
  return AG_READS_FILES && op->extra ? op->extra->unknowns : 0;
}

static inline ag_position ag_op_position(const ag_op *op) {
  return (op->extra ? (ag_position)op->extra->position_high << 32 : 0) | op->position_low;
}

static inline uint32_t ag_entry_key(uint32_t name, bool is_property) {
  return name << 1 | !is_property;
}
static inline ag_entry ag_entry_new(const ag_name *name, const ag_attr *value, bool is_property) {
  return (ag_entry){ag_entry_key(name->id, is_property), value->node.id};
}
static inline uint32_t ag_entry_name(ag_entry entry) { return entry.key >> 1; }
static inline bool ag_entry_is_property(ag_entry entry) { return !(entry.key & 1); }

static inline bool ag_is_location_or_null(const ag_context *context, const ag_attr *attr) {
  return !attr || (ag_attr_has_kind(attr, AG_ATTR_LOCATION) && ag_context_owns(context, attr));
}

// ag_op_attr by the id of a name, and whether it is found in <{...}>. No name has the id 0.
const ag_attr *ag_op_attr_by_id(const ag_op *op, uint32_t name);
bool ag_op_has_property(const ag_op *op, uint32_t name);

// Writes an entry for each name, with its last value, and returns how many. The context may fail.
size_t ag_entries_of(ag_context *context, ag_entry out[], const ag_named_attr attrs[], size_t count,
                     bool are_properties);

// Puts the entries in the order that AG_UNSORTED_ENTRIES asks for.
void ag_op_order_entries(ag_op *op);

// Like ag_op_new, but with the attributes as entries, in any order and with distinct keys. Those of
// `parts` are ignored. A NULL name is accepted.
ag_op *ag_op_create(const ag_name *name, const ag_op_parts *parts, const ag_entry entries[],
                    size_t entry_count, ag_position position);

// The op's extra part, made if need be. NULL if the op is NULL or the context now fails.
ag_op_extra *ag_op_ensure_extra(ag_op *op);

// NULL for NULL.
ag_context *ag_value_context(const ag_value *value);

// Where the op's attribute is written, or else where the op is. The attribute may be empty and the
// op NULL.
ag_place ag_locator_op_place(ag_locator *locator, const ag_op *op, ag_str attribute);

// A diagnostic with `place`, `op`, `attribute`, `node`, `function` and `user` filled in. The
// attribute may be empty. The function is the nearest ancestor of a node that has a symbol name.
ag_diagnostic ag_locator_describe(ag_locator *locator, const ag_op *op, ag_str attribute);

#endif
