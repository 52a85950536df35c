// Printing random IR and reading it gives the same IR. Both are in one context, where attributes
// and types are equal exactly if their pointers are.
#include "../unit.h"
#include "outcome.h"

#include <attrgen/block.h>
#include <attrgen/elements.h>
#include <attrgen/location.h>
#include <attrgen/walk.h>
#include <string.h>

enum { MOST = 4, DEPTH = 3, MODULES = 1500, MOST_VISIBLE = 256 };

typedef struct {
  ag_context *context;
  uint64_t seed;
  ag_value *visible[MOST_VISIBLE];
  size_t visible_count;
} maker;

static size_t below(maker *make, size_t limit) { return unit_random(&make->seed, limit); }

// Mostly zeros and ones, which make the edge cases of numbers.
static ag_str random_bytes(maker *make, size_t size) {
  char *bytes = ag_context_allocate(make->context, size + 1);
  for (size_t i = 0; i < size; i++)
    bytes[i] = (char)(below(make, 2) ? below(make, 256) : below(make, 2) * 255);
  return (ag_str){bytes, size};
}

static uint64_t random_word(maker *make) {
  uint64_t word = 0;
  memcpy(&word, random_bytes(make, sizeof word).data, sizeof word);
  return word >> below(make, 2) * below(make, 64);
}

static ag_str random_name(maker *make) {
  static const char *const names[] = {"a",         "b.c", "i32", "loc", "0",
                                      "a, b = 1}", ">",   "\"",  "//",  "\\"};
  return below(make, 4) ? ag_str_of(names[below(make, AG_COUNT(names))])
                        : random_bytes(make, 1 + below(make, 20));
}

static ag_str random_dialect_data(maker *make) {
  static const char *const data[] = {"a", "a<b>", "a b", "a<\">\", c>", "a<() -> [{}]>",
                                     "",  "a<b>c"};
  return ag_str_of(data[below(make, AG_COUNT(data))]);
}

static const ag_type *integer_type(maker *make) {
  static const uint32_t widths[] = {1, 2, 8, 13, 32, 63, 64, 65, 128, 130};
  uint32_t width = widths[below(make, AG_COUNT(widths))];
  return ag_type_new_integer(make->context, width, (ag_signedness)below(make, 3));
}

static const ag_type *float_type(maker *make) {
  return ag_type_new_float(make->context, (ag_float_kind)(1 + below(make, AG_FLOAT_F128)));
}

static const ag_type *number_type(maker *make) {
  return below(make, 2) ? integer_type(make) : float_type(make);
}

static const ag_type *element_type(maker *make) {
  switch (below(make, 6)) {
  case 0: return ag_type_new_index(make->context);
  case 1: return ag_type_new_complex(make->context, number_type(make));
  default: return number_type(make);
  }
}

// Its dimensions are from 1 to 6, or else `odd`.
static ag_shape random_shape(maker *make, int64_t odd) {
  size_t rank = below(make, MOST);
  int64_t *dimensions = ag_context_allocate(make->context, MOST * sizeof *dimensions);
  for (size_t i = 0; i < rank; i++)
    dimensions[i] = below(make, 8) ? 1 + (int64_t)below(make, 6) : odd;
  return (ag_shape){dimensions, rank};
}

static const ag_attr *random_attr(maker *make, int depth);

static const ag_type *random_type(maker *make, int depth) {
  ag_context *context = make->context;
  const ag_type *parts[2 * MOST];
  size_t kind = below(make, depth > 0 ? 10 : 7);
  for (size_t i = 0; kind >= 8 && i < AG_COUNT(parts); i++)
    parts[i] = random_type(make, depth - 1);
  const ag_type *element = element_type(make);
  ag_shape shape = random_shape(make, kind == 3 ? 100 : AG_DYNAMIC);
  size_t count = below(make, MOST);
  switch (kind) {
  case 0: return element;
  case 1: return ag_type_new_none(context);
  case 2: return ag_type_new_dialect(context, AG_STR("t"), random_dialect_data(make));
  case 3:
    return ag_type_new_vector(context, shape, number_type(make),
                              (const bool[MOST]){count & 1, count & 2});
  case 4: return ag_type_new_unranked_tensor(context, element);
  case 5:
    return ag_type_new_memref(context, shape, element, NULL,
                              ag_attr_new_i64(context, (int64_t)count));
  case 6: return ag_type_new_tensor(context, shape, element, NULL);
  case 7: return ag_type_new_tensor(context, shape, element, random_attr(make, depth - 1));
  case 8: return ag_type_new_tuple(context, parts, count);
  default: return ag_type_new_function(context, parts, count, parts + MOST, below(make, MOST));
  }
}

static const ag_attr *random_location(maker *make, int depth) {
  const ag_attr *parts[2];
  size_t kind = below(make, depth > 0 ? 5 : 2);
  for (size_t i = 0; kind >= 2 && i < AG_COUNT(parts); i++)
    parts[i] = random_location(make, depth - 1);
  ag_file_range range = {random_name(make), 1, 2, 1, 2};
  range.end_line += (uint32_t)below(make, 2);
  range.end_column += (uint32_t)below(make, 2);
  switch (kind) {
  case 0: return ag_location_new_unknown(make->context);
  case 1: return ag_location_new_file(make->context, range);
  case 2: return ag_location_new_name(make->context, range.file, parts[0]);
  case 3: return ag_location_new_call_site(make->context, parts[0], parts[1]);
  default:
    return ag_location_new_fused(make->context, parts, 2,
                                 below(make, 2) ? random_attr(make, 0) : NULL);
  }
}

static const ag_attr *random_dense(maker *make) {
  const ag_type *element = element_type(make);
  const ag_type *type = ag_type_new_tensor(make->context, random_shape(make, 0), element, NULL);
  int64_t count = 1;
  if (below(make, 4))
    ag_type_get_element_count(type, &count);
  ag_str data = random_bytes(make, (size_t)count * ag_type_storage_size(element));
  return ag_attr_new_dense(make->context, type, data, AG_COPY);
}

static const ag_attr *random_number(maker *make) {
  uint64_t words[3];
  for (size_t i = 0; i < AG_COUNT(words); i++)
    words[i] = random_word(make);
  if (below(make, 2))
    return ag_attr_new_float_bits(make->context, float_type(make), words[0], words[1]);
  return ag_attr_new_wide_integer(make->context, integer_type(make), words, AG_COUNT(words));
}

static void random_entries(maker *make, int depth, ag_named_attr entries[MOST]) {
  for (size_t i = 0; i < MOST; i++) {
    entries[i].name = random_name(make);
    entries[i].value = random_attr(make, depth);
  }
}

static const ag_attr *random_attr(maker *make, int depth) {
  ag_context *context = make->context;
  ag_named_attr entries[MOST];
  size_t kind = below(make, depth > 0 ? 12 : 7);
  if (kind >= 10)
    random_entries(make, depth - 1, entries);
  const ag_str names[] = {random_name(make), AG_STR("b")};
  const ag_type *i16 = ag_type_new_integer(context, 16, AG_SIGNLESS);
  switch (kind) {
  case 0: return ag_attr_new_unit(context);
  case 1: return random_number(make);
  case 2: return ag_attr_new_string(context, names[0]);
  case 3: return ag_attr_new_nested_symbol_ref(context, names, 1 + below(make, 2));
  case 4: return ag_attr_new_dialect(context, AG_STR("t"), random_dialect_data(make), NULL);
  case 5: return ag_attr_new_dense_array(context, i16, random_bytes(make, 2 * below(make, MOST)));
  case 6: return random_dense(make);
  case 7: return ag_attr_new_type(context, random_type(make, depth - 1));
  case 8: return ag_attr_new_typed_string(context, names[0], random_type(make, depth - 1));
  case 9: return random_location(make, depth - 1);
  case 10: return ag_attr_new_dictionary(context, entries, below(make, MOST));
  default:
    return ag_attr_new_array(context, (const ag_attr *[]){entries[0].value, entries[1].value},
                             below(make, 3));
  }
}

static const ag_attr *maybe_location(maker *make) {
  return below(make, 2) ? random_location(make, 2) : NULL;
}

static void make_visible(maker *make, ag_value *value) {
  if (make->visible_count < MOST_VISIBLE)
    make->visible[make->visible_count++] = value;
}

static ag_region *random_region(maker *make, int depth);

static ag_op *random_op(maker *make, int depth, ag_block *successor_or_null) {
  ag_value *operands[MOST];
  const ag_type *types[MOST];
  ag_region *regions[2];
  ag_named_attr entries[MOST];
  ag_op_parts parts = {.operands = operands,
                       .result_types = types,
                       .regions = regions,
                       .properties = entries,
                       .attrs = entries + MOST / 2,
                       .successors = &successor_or_null,
                       .successor_count = successor_or_null != NULL};
  random_entries(make, 2, entries);
  parts.property_count = below(make, 3);
  parts.attr_count = below(make, 3);
  for (size_t count = make->visible_count ? below(make, MOST) : 0; parts.operand_count < count;)
    operands[parts.operand_count++] = make->visible[below(make, make->visible_count)];
  for (size_t count = below(make, MOST); parts.result_count < count;)
    types[parts.result_count++] = random_type(make, 1);
  for (size_t count = depth > 0 ? below(make, 3) : 0; parts.region_count < count;)
    regions[parts.region_count++] = random_region(make, depth - 1);
  parts.location = maybe_location(make);
  ag_op *op = ag_op_new(make->context, AG_STR("t.op"), &parts);
  for (size_t i = 0; i < parts.result_count; i++)
    make_visible(make, ag_op_result(op, i));
  return op;
}

static ag_region *random_region(maker *make, int depth) {
  size_t visible_outside = make->visible_count;
  ag_region *region = ag_region_new(make->context);
  for (size_t count = below(make, 3); count > 0; count--)
    ag_region_add_block(region);
  for (ag_block *block = ag_region_first_block(region); block; block = ag_block_next(block)) {
    for (size_t count = below(make, 3); count > 0; count--) {
      const ag_type *type = random_type(make, 1);
      make_visible(make, ag_block_add_argument(block, type, maybe_location(make)));
    }
    ag_op *first = below(make, 2) ? random_op(make, depth, NULL) : NULL;
    ag_op *last = random_op(make, depth, ag_block_next(block));
    if (first)
      ag_block_append(block, first);
    ag_block_append(block, last);
    if (first && ag_op_operand_count(first) > 0 && ag_op_result_count(last) > 0)
      ag_op_set_operand(first, 0, ag_op_result(last, 0));
  }
  make->visible_count = visible_outside;
  return region;
}

// Ops that were built point to their twins by their user pointers.

static const ag_block *twin_block(const ag_block *block) {
  return ag_op_block(ag_op_user(ag_block_first_op(block)));
}

static bool same_value(const ag_value *built, const ag_value *read) {
  const ag_op *op = ag_value_defining_op(built);
  size_t index = ag_value_index(built);
  return ag_value_type(built) == ag_value_type(read) &&
         ag_value_location(built) == ag_value_location(read) &&
         read == (op ? ag_op_result(ag_op_user(op), index)
                     : ag_block_argument(twin_block(ag_value_defining_block(built)), index));
}

static bool has_entry(const ag_op *op, ag_named_attr wanted, bool is_property) {
  for (size_t i = 0; i < ag_op_attr_count(op); i++)
    if (ag_op_attr_is_property(op, i) == is_property &&
        ag_str_equal(ag_op_attr_at(op, i).name, wanted.name))
      return ag_op_attr_at(op, i).value == wanted.value;
  return false;
}

static bool same_op(const ag_op *built, const ag_op *read) {
  const ag_block *block = ag_op_block(built);
  const ag_block *successor = ag_op_successor(built, 0);
  bool same = ag_op_is(read, ag_op_name(built)) && ag_op_location(built) == ag_op_location(read) &&
              ag_op_attr_count(built) == ag_op_attr_count(read) &&
              ag_op_operand_count(built) == ag_op_operand_count(read) &&
              ag_op_result_count(built) == ag_op_result_count(read) &&
              ag_op_region_count(built) == ag_op_region_count(read) &&
              ag_block_argument_count(block) == ag_block_argument_count(ag_op_block(read)) &&
              ag_op_user(ag_op_parent(built)) == ag_op_parent(read) &&
              ag_op_successor(read, 0) == (successor ? twin_block(successor) : NULL);
  for (size_t i = 0; i < ag_op_attr_count(built); i++)
    same = same && has_entry(read, ag_op_attr_at(built, i), ag_op_attr_is_property(built, i));
  for (size_t i = 0; i < ag_op_operand_count(built); i++)
    same = same && same_value(ag_op_operand(built, i), ag_op_operand(read, i));
  for (size_t i = 0; i < ag_op_result_count(built); i++)
    same = same && same_value(ag_op_result(built, i), ag_op_result(read, i));
  for (size_t i = 0; i < ag_block_argument_count(block); i++)
    same = same && same_value(ag_block_argument(block, i), ag_block_argument(ag_op_block(read), i));
  return same;
}

static void check_round_trip(uint64_t seed) {
  maker make = {.context = ag_context_new(NULL), .seed = seed};
  ag_region *body = random_region(&make, (int)(seed % DEPTH));
  ag_op *built = ag_op_new(make.context, AG_STR("builtin.module"),
                           &(ag_op_parts){.regions = &body, .region_count = 1});
  ag_buffer text = {0};
  ag_buffer errors = {0};
  ag_sink sink = outcome_sink(&errors);
  ck_assert_int_eq(outcome_print(built, &text), AG_OK);
  ag_op *read = ag_read(make.context, "printed", ag_buffer_text(&text), &sink);
  ck_assert_msg(read, "seed %d: %s%.2000s", (int)seed, ag_buffer_text(&errors).data, text.data);
  ag_op *twin = read;
  for (ag_op *op = built; op; op = ag_walk_next(built, op), twin = ag_walk_next(read, twin))
    ag_op_set_user(op, twin);
  ck_assert_ptr_null(twin);
  for (ag_op *op = built; op; op = ag_walk_next(built, op))
    if (!same_op(op, ag_op_user(op)))
      ck_abort_msg("seed %d changes %.2000s", (int)seed,
                   ag_op_place(ag_op_user(op)).line_text.data);
  ag_context_free(make.context);
  ag_buffer_free(&text);
}

START_TEST(printing_then_reading_gives_the_same_ir) {
  for (uint64_t seed = 1; seed <= MODULES; seed++)
    check_round_trip(seed);
}

UNIT_SUITE("text round trip", printing_then_reading_gives_the_same_ir)
