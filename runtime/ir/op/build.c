// Making an op from its declared groups, for generated builders.
#include "ir/context/context.h"

#include <attrgen/block.h>
#include <attrgen/builders.h>
#include <attrgen/elements.h>
#include <string.h>

typedef struct {
  ag_context *context;
  const ag_build_group *groups, *end;
} builder;

// The items of all groups of one part, one after another.
static void *join(const builder *self, ag_build_part part, size_t *count) {
  for (const ag_build_group *group = self->groups; group < self->end; group++)
    if (group->part == part && ag_context_require(self->context, group->items || !group->count))
      *count += group->count;
  void **items = *count ? ag_context_scratch(self->context, *count, sizeof *items) : NULL;
  size_t done = 0;
  for (const ag_build_group *group = self->groups; items && group < self->end; group++) {
    if (group->part != part || !group->items)
      continue;
    memcpy(items + done, group->items, group->count * sizeof *items);
    done += group->count;
  }
  return items;
}

static void set_segments(const builder *self, ag_op *op, ag_build_part part, ag_str name) {
  int64_t *sizes =
      ag_context_scratch(self->context, (size_t)(self->end - self->groups), sizeof *sizes);
  size_t count = 0;
  for (const ag_build_group *group = self->groups; sizes && group < self->end; group++)
    if (group->part == part)
      sizes[count++] = (int64_t)group->count;
  const ag_type *i32 = ag_type_new_integer(self->context, 32, AG_SIGNLESS);
  ag_op_set_property(op, name, ag_attr_new_dense_integer_array(self->context, i32, sizes, count));
  ag_context_free_scratch(self->context, sizes);
}

ag_op *ag_build_op(ag_context *context, ag_str name, const ag_build_group groups[], size_t count,
                   unsigned segments) {
  if (!ag_context_is_usable(context))
    return NULL;
  const builder self = {context, groups, groups + count};
  ag_op_parts parts = {0};
  void *lists[] = {join(&self, AG_BUILD_OPERANDS, &parts.operand_count),
                   join(&self, AG_BUILD_RESULTS, &parts.result_count),
                   join(&self, AG_BUILD_REGIONS, &parts.region_count),
                   join(&self, AG_BUILD_SUCCESSORS, &parts.successor_count)};
  parts.operands = lists[AG_BUILD_OPERANDS];
  parts.result_types = lists[AG_BUILD_RESULTS];
  ag_region **regions = lists[AG_BUILD_REGIONS];
  for (size_t i = 0; regions && i < parts.region_count; i++)
    regions[i] = regions[i] ? regions[i] : ag_region_new(context);
  parts.regions = regions;
  parts.successors = lists[AG_BUILD_SUCCESSORS];
  ag_op *op = ag_op_new(context, name, &parts);
  for (size_t i = 0; i < AG_COUNT(lists); i++)
    ag_context_free_scratch(context, lists[i]);
  if (segments & 1u << AG_BUILD_OPERANDS)
    set_segments(&self, op, AG_BUILD_OPERANDS, AG_STR("operandSegmentSizes"));
  if (segments & 1u << AG_BUILD_RESULTS)
    set_segments(&self, op, AG_BUILD_RESULTS, AG_STR("resultSegmentSizes"));
  return op;
}
