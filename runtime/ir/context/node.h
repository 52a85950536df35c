// The one representation behind attributes, types and affine expressions, and its interning.
//
// A node is a kind, some bytes and some child nodes. What those hold for each kind is known only to
// the file that builds that kind, except that an attribute's type is always its first child.
#ifndef AG_IR_CONTEXT_NODE_H
#define AG_IR_CONTEXT_NODE_H

#include <attrgen/affine.h>
#include <attrgen/attr.h>

// A node's kind is its public kind plus the base of its family.
enum { AG_NODE_ATTR = 0, AG_NODE_TYPE = 32, AG_NODE_AFFINE = 64, AG_NODE_HOME = 96 };

// Weights count bytes in parts of this size.
enum { AG_BYTES_PER_PART = 16 };

typedef struct {
  uint8_t kind;
  bool compact : 1;  // a short plain string, whose bytes follow at once; else an ag_full_node
  bool is_aside : 1; // its context is another's `aside`, so its id means nothing to a verifier
  union {
    uint16_t size;  // if it is compact
    uint16_t depth; // if not
  };
  uint32_t id; // from 1 and below ag_context_node_limit, one series for all families
} ag_node;

// The pointers to its children follow it. A child may be NULL where a part is optional.
typedef struct {
  ag_node node;
  uint32_t weight;
  uint32_t count; // of children
  ag_str bytes;   // aligned for 64-bit numbers, unless borrowed
} ag_full_node;

struct ag_attr {
  ag_node node;
};
struct ag_type {
  ag_node node;
};
struct ag_affine_expr {
  ag_node node;
};

// For a node that is not compact.
static inline const ag_full_node *ag_node_full(const ag_node *node) {
  return (const ag_full_node *)node;
}

static inline ag_str ag_node_bytes(const ag_node *node) {
  return node->compact ? (ag_str){(const char *)(node + 1), node->size} : ag_node_full(node)->bytes;
}

static inline size_t ag_node_child_count(const ag_node *node) {
  return node->compact ? 0 : ag_node_full(node)->count;
}

// 1 without children; at most AG_MAX_NESTING.
static inline unsigned ag_node_depth(const ag_node *node) {
  return node->compact ? 1 : node->depth;
}

// The size that AG_MAX_EXPANDED_SIZE bounds.
static inline uint32_t ag_node_weight(const ag_node *node) {
  return node->compact ? 1U + node->size / AG_BYTES_PER_PART : ag_node_full(node)->weight;
}

// NULL if the index is out of range. Points to an ag_attr, an ag_type or an ag_affine_expr.
static inline const void *ag_node_child(const ag_node *node, size_t index) {
  if (index >= ag_node_child_count(node))
    return NULL;
  return ((const void *const *)(ag_node_full(node) + 1))[index];
}

static inline bool ag_attr_has_kind(const ag_attr *attr, ag_attr_kind kind) {
  return attr && attr->node.kind == AG_NODE_ATTR + kind;
}

static inline bool ag_type_has_kind(const ag_type *type, ag_type_kind kind) {
  return type && type->node.kind == AG_NODE_TYPE + kind;
}

// A string attribute over borrowed text that belongs to no context, for applying a predicate to
// part of a string. It works with every getter and with printing. Its id is 0, it must not be
// built into IR, and it equals another attribute only by ag_attr_equal.
static inline const ag_attr *ag_attr_piece(ag_full_node *storage, ag_str text) {
  *storage = (ag_full_node){{.kind = AG_ATTR_STRING, .depth = 1}, .weight = 1, .bytes = text};
  return (const ag_attr *)storage;
}

// Pointer equality, extended to pieces.
bool ag_attr_equal(const ag_attr *a, const ag_attr *b);

// The text of a string attribute. Empty for any other.
static inline ag_str ag_attr_text(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_STRING) ? ag_node_bytes(&attr->node) : (ag_str){"", 0};
}

// The bytes of an object that has no padding, or of an array.
#define AG_BYTES_OF(object) ((ag_str){(const char *)&(object), sizeof(object)})
#define AG_BYTES_OF_ARRAY(items, count) ((ag_str){(const char *)(items), (count) * sizeof *(items)})

// The bytes of a node that is not compact, as the object that they were made from.
static inline const void *ag_node_data(const ag_node *node) {
  return ag_node_full(node)->bytes.data;
}

// What a node is to hold.
typedef struct {
  int kind;
  ag_str bytes;
  bool borrow;          // keep `bytes` by reference
  const void *children; // an array of pointers to attributes, types or expressions
  size_t child_count;
  unsigned
      optional; // a bit for each of the first children that may be NULL; the last is for all others
} ag_node_key;

// The node with that content, made if it is new. NULL if the context has failed or now fails,
// as it does for a child that is missing or belongs to another context.
const void *ag_node_intern(ag_context *context, const ag_node_key *key);

// The same, but the bytes play no part in finding the node. It keeps those that it was made with.
const void *ag_node_intern_by_children(ag_context *context, const ag_node_key *key);

// The id under which a verifier may remember something about the node, or else 0.
static inline uint32_t ag_node_memo_id(const ag_node *node) {
  return node && !node->is_aside ? node->id : 0;
}

#endif
