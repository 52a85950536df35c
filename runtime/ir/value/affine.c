// Affine expressions, and the attributes that describe index spaces.
//
//   expression   bytes: its ag_affine_facts; children: its two operands, if it has any
//   map, set     bytes: a `space`, with a flag for each constraint of a set; children: expressions
//   strided      bytes: the offset, then the strides
#include "ir/value/affine.h"

#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"

#include <string.h>

AG_LINK(affine_printer);

static const ag_affine_expr *new_expr(ag_context *context, ag_affine_kind kind,
                                      ag_affine_facts facts,
                                      const ag_affine_expr *const *operands) {
  ag_node_key key = {.kind = AG_NODE_AFFINE + (int)kind,
                     .bytes = AG_BYTES_OF(facts),
                     .children = operands,
                     .child_count = operands ? 2 : 0};
  return ag_node_intern(context, &key);
}

const ag_affine_expr *ag_affine_new_constant(ag_context *context, int64_t value) {
  ag_affine_facts facts = {.value = value, .divisor = ag_magnitude(value)};
  return new_expr(context, AG_AFFINE_CONSTANT, facts, NULL);
}

const ag_affine_expr *ag_affine_new_dimension(ag_context *context, uint32_t position) {
  ag_affine_facts facts = {position, 1, .dimensions_needed = (uint64_t)position + 1};
  return new_expr(context, AG_AFFINE_DIMENSION, facts, NULL);
}

const ag_affine_expr *ag_affine_new_symbol(ag_context *context, uint32_t position) {
  ag_affine_facts facts = {position, 1, .symbols_needed = (uint64_t)position + 1};
  return new_expr(context, AG_AFFINE_SYMBOL, facts, NULL);
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
  while (b) {
    uint64_t rest = a % b;
    a = b;
    b = rest;
  }
  return a;
}

static uint64_t known_divisor(ag_affine_kind kind, uint64_t left, const ag_affine_expr *right) {
  uint64_t other = ag_affine_facts_of(right)->divisor;
  if (kind == AG_AFFINE_ADD || kind == AG_AFFINE_MOD)
    return common_divisor(left, other);
  if (kind == AG_AFFINE_MUL)
    return other && left > UINT64_MAX / other ? left : left * other;
  bool is_exact = ag_affine_kind_of(right) == AG_AFFINE_CONSTANT && other && left % other == 0;
  return is_exact ? left / other : 1;
}

static uint64_t larger(uint64_t a, uint64_t b) { return a > b ? a : b; }

const ag_affine_expr *ag_affine_new_unsimplified(ag_context *context, ag_affine_kind kind,
                                                 const ag_affine_expr *left,
                                                 const ag_affine_expr *right) {
  if (!ag_context_require(context, left && right))
    return NULL;
  const ag_affine_facts *a = ag_affine_facts_of(left);
  const ag_affine_facts *b = ag_affine_facts_of(right);
  ag_affine_facts facts = {.divisor = known_divisor(kind, a->divisor, right),
                           .dimensions_needed = larger(a->dimensions_needed, b->dimensions_needed),
                           .symbols_needed = larger(a->symbols_needed, b->symbols_needed)};
  return new_expr(context, kind, facts, (const ag_affine_expr *[]){left, right});
}

ag_affine_kind ag_affine_kind_of(const ag_affine_expr *expr) {
  return expr ? (ag_affine_kind)(expr->node.kind - AG_NODE_AFFINE) : AG_AFFINE_NULL;
}

int64_t ag_affine_value(const ag_affine_expr *expr) {
  return expr ? ag_affine_facts_of(expr)->value : 0;
}

const ag_affine_expr *ag_affine_left(const ag_affine_expr *expr) {
  return expr ? ag_node_child(&expr->node, 0) : NULL;
}

const ag_affine_expr *ag_affine_right(const ag_affine_expr *expr) {
  return expr ? ag_node_child(&expr->node, 1) : NULL;
}

bool ag_affine_is_symbolic(const ag_affine_expr *expr) {
  return expr && ag_affine_facts_of(expr)->dimensions_needed == 0;
}

typedef struct {
  uint32_t dimension_count, symbol_count;
  bool is_equality[];
} space;

static bool is_closed(const ag_affine_parts *parts) {
  for (size_t i = 0; i < parts->expr_count; i++) {
    if (!parts->exprs || !parts->exprs[i])
      return false;
    const ag_affine_facts *facts = ag_affine_facts_of(parts->exprs[i]);
    if (facts->dimensions_needed > parts->dimension_count ||
        facts->symbols_needed > parts->symbol_count)
      return false;
  }
  return true;
}

static const ag_attr *new_space(ag_context *context, ag_attr_kind kind,
                                const ag_affine_parts *parts, const bool flags[]) {
  if (!ag_context_require(context, parts && is_closed(parts)))
    return NULL;
  // Each dimension and symbol is printed, though it takes no room here.
  if ((uint64_t)parts->dimension_count + parts->symbol_count > AG_MAX_EXPANDED_SIZE)
    return ag_context_exceed(context, AG_LIMIT_EXPANDED_SIZE);
  size_t flags_size = flags ? parts->expr_count * sizeof *flags : 0;
  space *head = ag_context_scratch(context, 1, sizeof *head + flags_size);
  if (!head)
    return NULL;
  *head = (space){parts->dimension_count, parts->symbol_count};
  if (flags)
    memcpy(head->is_equality, flags, flags_size);
  ag_node_key key = {.kind = (int)kind,
                     .bytes = {(const char *)head, sizeof *head + flags_size},
                     .children = parts->exprs,
                     .child_count = parts->expr_count};
  const ag_attr *attr = ag_node_intern(context, &key);
  ag_context_free_scratch(context, head);
  return attr;
}

const ag_attr *ag_attr_new_affine_map(ag_context *context, const ag_affine_parts *parts) {
  return new_space(context, AG_ATTR_AFFINE_MAP, parts, NULL);
}

const ag_attr *ag_attr_new_integer_set(ag_context *context, const ag_affine_parts *parts,
                                       const bool is_equality[]) {
  if (!ag_context_require(context, parts && (is_equality || parts->expr_count == 0)))
    return NULL;
  return new_space(context, AG_ATTR_INTEGER_SET, parts, is_equality);
}

static const space *space_of(const ag_attr *attr) {
  bool has_space =
      ag_attr_has_kind(attr, AG_ATTR_AFFINE_MAP) || ag_attr_has_kind(attr, AG_ATTR_INTEGER_SET);
  return has_space ? ag_node_data(&attr->node) : NULL;
}

uint32_t ag_attr_dimension_count(const ag_attr *attr) {
  return space_of(attr) ? space_of(attr)->dimension_count : 0;
}

uint32_t ag_attr_symbol_count(const ag_attr *attr) {
  return space_of(attr) ? space_of(attr)->symbol_count : 0;
}

const ag_affine_expr *ag_attr_affine_expr(const ag_attr *attr, size_t index) {
  return space_of(attr) ? ag_node_child(&attr->node, index) : NULL;
}

bool ag_attr_is_equality(const ag_attr *set, size_t index) {
  return ag_attr_child(set, AG_ATTR_INTEGER_SET, index) && space_of(set)->is_equality[index];
}

bool ag_attr_is_identity_map(const ag_attr *attr) {
  if (!ag_attr_has_kind(attr, AG_ATTR_AFFINE_MAP) ||
      ag_attr_dimension_count(attr) != ag_node_full(&attr->node)->count)
    return false;
  for (uint32_t i = 0; i < ag_node_full(&attr->node)->count; i++) {
    const ag_affine_expr *result = ag_attr_affine_expr(attr, i);
    if (ag_affine_kind_of(result) != AG_AFFINE_DIMENSION || ag_affine_value(result) != i)
      return false;
  }
  return true;
}

const ag_attr *ag_attr_new_strided_layout(ag_context *context, ag_strided_layout layout) {
  if (!ag_context_require(context, layout.strides || layout.rank == 0))
    return NULL;
  int64_t *numbers = ag_context_scratch(context, layout.rank + 1, sizeof *numbers);
  if (!numbers)
    return NULL;
  numbers[0] = layout.offset;
  for (size_t i = 0; i < layout.rank; i++)
    numbers[i + 1] = layout.strides[i];
  ag_node_key key = {.kind = AG_ATTR_STRIDED_LAYOUT,
                     .bytes = AG_BYTES_OF_ARRAY(numbers, layout.rank + 1)};
  const ag_attr *attr = ag_node_intern(context, &key);
  ag_context_free_scratch(context, numbers);
  return attr;
}

bool ag_attr_get_strided_layout(const ag_attr *attr, ag_strided_layout *out) {
  if (!ag_attr_has_kind(attr, AG_ATTR_STRIDED_LAYOUT))
    return false;
  const int64_t *numbers = ag_node_data(&attr->node);
  size_t count = ag_node_bytes(&attr->node).size / sizeof *numbers;
  *out = (ag_strided_layout){numbers[0], numbers + 1, count - 1};
  return true;
}
