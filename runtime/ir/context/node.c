// Interning nodes. Every attribute, type and affine expression is made here, so this is also where
// the limits on their depth and size are kept.
#include "ir/context/node.h"

#include "base/hash.h"
#include "ir/context/context.h"
#include "ir/context/string.h"

#include <attrgen/str.h>
#include <string.h>

// The caller's array may be of any of the three pointer types.
static const ag_node *child_of(const ag_node_key *key, size_t index) {
  const ag_node *child;
  memcpy(&child, (const char *)key->children + index * sizeof child, sizeof child);
  return child;
}

static uint64_t hash_of(const ag_context *context, const ag_node_key *key) {
  uint64_t hash = ag_hash_data(context->seed + ((uint64_t)key->kind << 32), key->bytes);
  if (key->child_count > 0)
    hash = ag_hash_text(hash, (ag_str){key->children, key->child_count * sizeof(void *)});
  return hash;
}

static bool same_bytes(const void *a, const void *b, size_t size) {
  return size == 0 || memcmp(a, b, size) == 0;
}

static bool matches(const void *item, const void *wanted) {
  const ag_full_node *full = item;
  const ag_node_key *key = wanted;
  const ag_node *node = item;
  return node->kind == key->kind && !node->compact && full->count == key->child_count &&
         full->bytes.size == key->bytes.size &&
         same_bytes(full + 1, key->children, key->child_count * sizeof(void *)) &&
         same_bytes(full->bytes.data, key->bytes.data, key->bytes.size);
}

static uint32_t saturated(uint64_t weight) {
  return weight > AG_MAX_EXPANDED_SIZE ? AG_MAX_EXPANDED_SIZE + 1 : (uint32_t)weight;
}

// These hold all that they expand to, so their size is no surprise.
static bool is_exempt(int kind) {
  return kind == AG_ATTR_STRING || kind == AG_ATTR_DENSE_ARRAY || kind == AG_ATTR_DENSE_ELEMENTS ||
         kind == AG_ATTR_DENSE_STRINGS;
}

static bool may_be_null(const ag_node_key *key, size_t index) {
  const size_t last = 8 * sizeof key->optional - 1;
  return key->optional >> (index < last ? index : last) & 1;
}

// Finds the depth and weight of a new node, or fails if there can be none.
static bool measure(ag_context *context, const ag_node_key *key, uint16_t *depth, uint32_t *whole) {
  uint64_t weight = 1 + key->bytes.size / AG_BYTES_PER_PART;
  unsigned below = 0;
  for (size_t i = 0; i < key->child_count; i++) {
    const ag_node *child = child_of(key, i);
    if (!child && may_be_null(key, i))
      continue;
    if (!child || !ag_context_owns(context, child))
      return ag_context_fail(context, AG_INVALID_ARGUMENT);
    weight += ag_node_weight(child);
    below = ag_node_depth(child) > below ? ag_node_depth(child) : below;
  }
  if (below >= AG_MAX_NESTING)
    return ag_context_exceed(context, AG_LIMIT_NESTING);
  if (key->child_count >= UINT32_MAX || (weight > AG_MAX_EXPANDED_SIZE && !is_exempt(key->kind)))
    return ag_context_exceed(context, AG_LIMIT_EXPANDED_SIZE);
  *depth = (uint16_t)(below + 1);
  *whole = saturated(weight);
  return true;
}

static const void *enter(ag_context *context, ag_node *node, uint64_t hash) {
  node->is_aside = context->is_aside;
  node->id = ag_table_add(context, &context->nodes, node, hash);
  return node->id ? node : NULL;
}

static const void *add(ag_context *context, const ag_node_key *key, uint64_t hash) {
  uint16_t depth = 0;
  uint32_t weight = 0;
  if (!measure(context, key, &depth, &weight))
    return NULL;
  size_t children_size = key->child_count * sizeof(void *);
  size_t bytes_at = (sizeof(ag_full_node) + children_size + 7) & ~(size_t)7;
  size_t copied = key->borrow ? 0 : key->bytes.size;
  ag_full_node *full = ag_context_allocate(context, bytes_at + copied);
  if (!full)
    return NULL;
  char *bytes = (char *)full + bytes_at;
  *full = (ag_full_node){.node = {.kind = (uint8_t)key->kind, .depth = depth},
                         .weight = weight,
                         .count = (uint32_t)key->child_count,
                         .bytes = {key->borrow ? key->bytes.data : bytes, key->bytes.size}};
  if (children_size)
    memcpy(full + 1, key->children, children_size);
  if (copied)
    memcpy(bytes, key->bytes.data, copied);
  return enter(context, &full->node, hash);
}

const void *ag_node_intern(ag_context *context, const ag_node_key *key) {
  if (!ag_context_require(context, (key->children || key->child_count == 0) &&
                                       (key->bytes.data || key->bytes.size == 0)))
    return NULL;
  uint64_t hash = hash_of(context, key);
  const void *found = ag_table_find(&context->nodes, hash, matches, key);
  return found ? found : add(context, key, hash);
}

static bool has_children(const void *item, const void *wanted) {
  const ag_node_key *key = wanted;
  const ag_node *node = item;
  return node->kind == key->kind && ag_node_child_count(node) == key->child_count &&
         same_bytes((const ag_full_node *)item + 1, key->children,
                    key->child_count * sizeof(void *));
}

const void *ag_node_intern_by_children(ag_context *context, const ag_node_key *key) {
  if (!ag_context_is_usable(context))
    return NULL;
  uint64_t hash =
      ag_hash_text(context->seed, (ag_str){key->children, key->child_count * sizeof(void *)});
  const void *found = ag_table_find(&context->nodes, hash, has_children, key);
  return found ? found : add(context, key, hash);
}

// Plain strings are most of what a large input adds, so they have a shorter form and path.

static bool matches_text(const void *item, const void *wanted) {
  const ag_node *node = item;
  const ag_str *text = wanted;
  return node->compact && node->size == text->size && same_bytes(node + 1, text->data, text->size);
}

static const ag_attr *add_text(ag_context *context, ag_str text, uint64_t hash) {
  ag_node *node = ag_context_allocate(context, sizeof *node + text.size);
  if (!node)
    return NULL;
  *node = (ag_node){.kind = AG_ATTR_STRING, .compact = true, .size = (uint16_t)text.size};
  if (text.size)
    memcpy(node + 1, text.data, text.size);
  return enter(context, node, hash);
}

uint64_t ag_string_prepare(const ag_context *context, ag_str text) {
  uint64_t hash = ag_hash_text(context->seed, text);
  ag_table_fetch(&context->nodes, hash);
  return hash;
}

const ag_attr *ag_string_intern(ag_context *context, ag_str text, uint64_t prepared) {
  const ag_attr *found = ag_table_find(&context->nodes, prepared, matches_text, &text);
  return found ? found : add_text(context, text, prepared);
}

const ag_attr *ag_attr_new_string(ag_context *context, ag_str text) {
  if (!ag_context_require(context, text.data || text.size == 0))
    return NULL;
  if (text.size > UINT16_MAX)
    return ag_node_intern(context, &(ag_node_key){.kind = AG_ATTR_STRING, .bytes = text});
  return ag_string_intern(context, text, ag_hash_text(context->seed, text));
}

static bool is_plain_string(const ag_attr *attr) {
  return ag_attr_has_kind(attr, AG_ATTR_STRING) && ag_node_child_count(&attr->node) == 0;
}

bool ag_attr_equal(const ag_attr *a, const ag_attr *b) {
  return a == b || (is_plain_string(a) && is_plain_string(b) && !(a->node.id && b->node.id) &&
                    ag_str_equal(ag_attr_text(a), ag_attr_text(b)));
}
