// Making and erasing ops, and what identifies one.
#include "ir/op/op.h"

#include "base/inline.h"
#include "ir/op/uses.h"

#include <attrgen/str.h>
#include <attrgen/walk.h>
#include <string.h>

// Small enough that no count has AG_VALUE_ARGUMENT set, and no op's size overflows 32 bits.
enum { MOST_PARTS = 1 << 26 };

static bool are_valid_values(const ag_context *context, const ag_op_parts *parts) {
  for (size_t i = 0; i < parts->result_count; i++)
    if (!parts->result_types || !ag_context_owns(context, parts->result_types[i]))
      return false;
  return ag_is_location_or_null(context, parts->location);
}

static bool adopt_regions(ag_context *context, ag_op *op, ag_region *const given[], size_t count) {
  ag_region **regions = ag_context_array(context, count, sizeof *regions);
  size_t adopted = 0;
  for (; regions && adopted < count; adopted++) {
    ag_region *region = given ? given[adopted] : ag_region_new(context);
    if (!ag_context_require(context, region && region->context == context && !region->parent))
      break;
    region->parent = op;
    region->index = (uint32_t)adopted;
    regions[adopted] = region;
  }
  if (adopted < count) {
    while (adopted > 0)
      regions[--adopted]->parent = NULL;
    return false;
  }
  op->extra->regions = regions;
  op->extra->region_count = (uint32_t)count;
  return true;
}

static bool add_successors(ag_context *context, ag_op *op, ag_block *const given[], size_t count) {
  ag_block **successors = ag_context_array(context, count, sizeof *successors);
  if (!successors)
    return false;
  for (size_t i = 0; given && i < count; i++) {
    if (!ag_context_require(context, !given[i] || given[i]->context == context))
      return false;
    successors[i] = given[i];
  }
  op->extra->successors = successors;
  op->extra->successor_count = (uint32_t)count;
  return true;
}

static AG_NEVER_INLINE bool add_rare_parts(ag_op *op, const ag_op_parts *parts,
                                           ag_position position) {
  ag_context *context = op->name->context;
  if (!ag_op_ensure_extra(op))
    return false;
  op->extra->position_high = (uint32_t)(position >> 32);
  return add_successors(context, op, parts->successors, parts->successor_count) &&
         adopt_regions(context, op, parts->regions, parts->region_count);
}

static void add_values(ag_op *op, const ag_op_parts *parts) {
  ag_value *results = ag_op_results(op);
  ag_value **operands = ag_op_operands(op);
  for (size_t i = 0, count = parts->result_count; i < count; i++)
    results[i] = (ag_value){.type = parts->result_types[i]->node.id, .index = (uint32_t)i};
  for (size_t i = 0, count = parts->operand_count; i < count; i++)
    operands[i] = parts->operands ? parts->operands[i] : NULL;
}

ag_op *ag_op_create(const ag_name *name, const ag_op_parts *parts, const ag_entry entries[],
                    size_t entry_count, ag_position position) {
  ag_context *context = name ? name->context : NULL;
  if (!context)
    return NULL;
  if ((parts->result_count | parts->operand_count | parts->region_count | parts->successor_count |
       entry_count) >= MOST_PARTS)
    return ag_context_exceed(context, AG_LIMIT_OP_PARTS);
  if (context->op_count == UINT32_MAX)
    return ag_context_exceed(context, AG_LIMIT_OPS);
  if (!ag_context_require(context, are_valid_values(context, parts)))
    return NULL;
  size_t size = ag_op_size(parts->result_count, parts->operand_count, entry_count);
  ag_op *op = ag_links_allocate_op(context, parts->result_count, parts->operand_count, size);
  if (!op)
    return NULL;
  *op = (ag_op){.name = name,
                .serial = context->op_count,
                .location = parts->location ? parts->location->node.id : 0,
                .position_low = (uint32_t)position,
                .result_count = (uint32_t)parts->result_count,
                .operand_count = (uint32_t)parts->operand_count,
                .entry_count = (uint32_t)entry_count};
  if ((parts->region_count || parts->successor_count || position > UINT32_MAX) &&
      !add_rare_parts(op, parts, position))
    return NULL;
  add_values(op, parts);
  if (!ag_links_add_op(context, op, size))
    return NULL;
  context->op_count++;
  if (entry_count > 0)
    memcpy(ag_op_operands(op) + parts->operand_count, entries, entry_count * sizeof *entries);
  ag_op_order_entries(op);
  return op;
}

static bool are_own_operands(const ag_context *context, const ag_op_parts *parts) {
  for (size_t i = 0; parts->operands && i < parts->operand_count; i++)
    if (parts->operands[i] && ag_value_context(parts->operands[i]) != context)
      return false;
  return true;
}

ag_op *ag_op_new(ag_context *context, ag_str name, const ag_op_parts *parts_or_null) {
  const ag_op_parts *parts = parts_or_null ? parts_or_null : &(const ag_op_parts){0};
  if (!ag_context_require(context, name.size > 0 && are_own_operands(context, parts)))
    return NULL;
  ag_entry *entries =
      ag_context_scratch(context, parts->property_count + parts->attr_count, sizeof *entries);
  if (!entries)
    return NULL;
  size_t count = ag_entries_of(context, entries, parts->properties, parts->property_count, true);
  count += ag_entries_of(context, entries + count, parts->attrs, parts->attr_count, false);
  ag_op *op = ag_op_create(ag_name_intern(context, name), parts, entries, count, 0);
  ag_context_free_scratch(context, entries);
  return op;
}

ag_op_extra *ag_op_ensure_extra(ag_op *op) {
  if (op && !op->extra)
    op->extra = ag_context_array(op->name->context, 1, sizeof *op->extra);
  return op ? op->extra : NULL;
}

void ag_op_erase(ag_op *op) {
  ag_op_detach(op);
  for (ag_op *inner = op; inner; inner = ag_walk_next(op, inner))
    for (uint32_t i = 0; i < inner->operand_count; i++)
      ag_links_set_operand(inner, i, NULL);
}

ag_context *ag_op_context(const ag_op *op) { return op ? op->name->context : NULL; }

ag_str ag_op_name(const ag_op *op) { return op ? op->name->text : AG_STR(""); }

ag_str ag_op_dialect(const ag_op *op) {
  size_t dot = 0;
  ag_str_find(ag_op_name(op), AG_STR("."), &dot);
  return (ag_str){ag_op_name(op).data, dot};
}

bool ag_op_is(const ag_op *op, ag_str name) {
  return op && op->name->text.size == name.size && ag_str_equal(op->name->text, name);
}

bool ag_op_is_one_of(const ag_op *op, const ag_str names[], size_t count) {
  for (size_t i = 0; i < count; i++)
    if (ag_op_is(op, names[i]))
      return true;
  return false;
}

uint32_t ag_op_serial(const ag_op *op) { return op ? op->serial : 0; }

uint32_t ag_context_op_count(const ag_context *context) { return context ? context->op_count : 0; }

const ag_attr *ag_op_location(const ag_op *op) {
  return op && op->location ? ag_context_attr(op->name->context, op->location) : NULL;
}

void ag_op_set_location(ag_op *op, const ag_attr *location_or_null) {
  ag_context *context = ag_op_context(op);
  if (op && ag_context_require(context, ag_is_location_or_null(context, location_or_null)))
    op->location = location_or_null ? location_or_null->node.id : 0;
}

void *ag_op_user(const ag_op *op) { return op && op->extra ? op->extra->user : NULL; }

void ag_op_set_user(ag_op *op, void *user) {
  if (ag_op_ensure_extra(op))
    op->extra->user = user;
}

ag_str ag_op_node_name(const ag_op *op) {
  return ag_attr_text(op && op->extra ? op->extra->node_name : NULL);
}

void ag_op_set_node_name(ag_op *op, ag_str name) {
  const ag_attr *text = ag_attr_new_string(ag_op_context(op), name);
  if (text && ag_op_ensure_extra(op))
    op->extra->node_name = text;
}
