// Groups and their sizes, worked out as the accessors that ODS generates do.
#include "verify/declaration/groups.h"
#include "base/link.h"

#include <attrgen/elements.h>
#include <attrgen/str.h>

AG_IF_LINKED(ag_attr_get_integer_element);

ag_groups ag_groups_of(const ag_op_spec *spec, ag_part part) {
  const uint32_t counts[] = {spec->operand_count, spec->result_count, spec->region_count,
                             spec->successor_count};
  ag_groups groups = {.specs = spec->groups, .count = counts[part]};
  for (size_t before = 0; groups.count && before < part; before++)
    groups.specs += counts[before];
  for (uint32_t i = 0; i < groups.count; i++)
    groups.single_count += groups.specs[i].arity == AG_ARITY_SINGLE;
  groups.most_spare = groups.single_count < groups.count ? UINT32_MAX - groups.single_count : 0;
  if (part == AG_OPERANDS && spec->flags & AG_OP_OPERAND_SEGMENTS) {
    groups.sizes_key = "operandSegmentSizes";
    groups.old_sizes_key = "operand_segment_sizes";
  } else if (part == AG_RESULTS && spec->flags & AG_OP_RESULT_SEGMENTS) {
    groups.sizes_key = "resultSegmentSizes";
    groups.old_sizes_key = "result_segment_sizes";
  }
  return groups;
}

static bool is_i32_array(const ag_attr *attr) {
  const ag_type *element = ag_attr_type_of(attr);
  return ag_attr_has_kind(attr, AG_ATTR_DENSE_ARRAY) && ag_type_is_integer(element) &&
         ag_type_width(element) == 32 && ag_type_signedness(element) == AG_SIGNLESS;
}

static int64_t size_at(const ag_attr *sizes, uint64_t index) {
  int64_t size = 0;
  if (sizes)
    ag_attr_get_integer_element(sizes, index, &size);
  return size;
}

ag_sizes ag_sizes_from(ag_str key, const ag_attr *attr, size_t size) {
  if (attr && !is_i32_array(attr))
    return (ag_sizes){key, attr, 0, AG_SIZES_WRONG_KIND};
  uint64_t total = 0;
  for (uint64_t i = 0, count = ag_attr_count(attr); i < count; i++) {
    int64_t one = size_at(attr, i);
    if (one < 0)
      return (ag_sizes){key, attr, 0, AG_SIZES_NEGATIVE};
    total += (uint64_t)one;
  }
  return (ag_sizes){key, attr, total, total == size ? AG_SIZES_FINE : AG_SIZES_WRONG_TOTAL};
}

ag_sizes ag_segment_sizes(const ag_groups *groups, const ag_op *op, size_t size) {
  ag_str key = ag_str_of(groups->sizes_key);
  const ag_attr *attr = ag_op_attr(op, key);
  if (!attr && (attr = ag_op_attr(op, ag_str_of(groups->old_sizes_key))) != NULL)
    key = ag_str_of(groups->old_sizes_key);
  if (!attr || (is_i32_array(attr) && ag_attr_count(attr) == groups->count))
    return ag_sizes_from(key, attr, size);
  // MLIR refuses an unfit value among the properties, and drops one in {...}.
  if (!ag_op_has_property(op, ag_name_find(op->name->context, key)->id))
    return ag_sizes_from(key, NULL, size);
  return (ag_sizes){key, attr, 0, is_i32_array(attr) ? AG_SIZES_WRONG_LENGTH : AG_SIZES_WRONG_KIND};
}

ag_dealer ag_dealer_start(const ag_groups *groups, const ag_op *op, size_t size) {
  ag_dealer dealer = {.groups = groups};
  if (groups->sizes_key)
    dealer.sizes = ag_segment_sizes(groups, op, size);
  else if (groups->count > groups->single_count)
    dealer.share = (size - groups->single_count) / (groups->count - groups->single_count);
  return dealer;
}

ag_range ag_deal(ag_dealer *dealer) {
  uint32_t group = dealer->dealt++;
  ag_range range = {dealer->next, dealer->share};
  if (dealer->groups->sizes_key)
    range.count = (size_t)size_at(dealer->sizes.attr, group);
  else if (dealer->groups->specs[group].arity == AG_ARITY_SINGLE)
    range.count = 1;
  dealer->next += range.count;
  return range;
}

static ag_range range_of(const ag_op_spec *spec, const ag_op *op, ag_part part, uint32_t group) {
  ag_groups groups = ag_groups_of(spec, part);
  ag_range range = {0};
  if (!op || group >= groups.count || !ag_groups_fit(&groups, ag_part_size(op, part)))
    return range;
  ag_dealer dealer = ag_dealer_start(&groups, op, ag_part_size(op, part));
  while (dealer.sizes.problem == AG_SIZES_FINE && dealer.dealt <= group)
    range = ag_deal(&dealer);
  return range;
}

ag_range ag_spec_operands(const ag_op_spec *spec, const ag_op *op, uint32_t group) {
  return range_of(spec, op, AG_OPERANDS, group);
}

ag_range ag_spec_results(const ag_op_spec *spec, const ag_op *op, uint32_t group) {
  return range_of(spec, op, AG_RESULTS, group);
}
