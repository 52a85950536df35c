// What the primitives of <attrgen/builtins.h>, <attrgen/vocabulary.h> and the IR's headers mean.
#include "solve/encode/term.h"

#include "base/ascii.h"
#include "ir/float/float.h"
#include "solve/ir/equal.h"
#include "solve/ir/facts.h"
#include "solve/ir/relative.h"
#include "solve/logic/double.h"

#include <attrgen/str.h>
#include <stdlib.h>

term term_not_known(circuit *c, const call *args) {
  return term_opaque(c, args->sort, "it uses a function in a way that the solver does not know");
}

// ---- Numbers

static word_operation *const operations[] = {word_add,
                                             word_subtract,
                                             word_multiply,
                                             word_divide,
                                             word_remainder,
                                             word_and,
                                             word_or,
                                             word_xor,
                                             word_shift_left,
                                             word_shift_right,
                                             word_unsigned_divide,
                                             word_unsigned_remainder,
                                             word_unsigned_shift_right,
                                             word_unsigned_truncate,
                                             word_truncate};
enum {
  ADD,
  SUBTRACT,
  MULTIPLY,
  DIVIDE,
  REMAINDER,
  AND,
  OR,
  XOR,
  SHIFT_LEFT,
  SHIFT_RIGHT,
  UNSIGNED_DIVIDE,
  UNSIGNED_REMAINDER,
  UNSIGNED_SHIFT_RIGHT,
  UNSIGNED_TRUNCATE,
  TRUNCATE
};

static term arithmetic(circuit *c, const call *args) {
  return NUMBER(operations[args->detail](c, args->at[0].number, args->at[1].number));
}

static term float_arithmetic(circuit *c, const call *args) {
  static word_operation *const computed[] = {
      [ADD] = word_double_add, [MULTIPLY] = word_double_multiply, [DIVIDE] = word_double_divide};
  return NUMBER(word_when(c, YES, WORD_BITS,
                          args->count == 1 ? word_double_of_int : computed[args->detail],
                          args->at[0].number, args->at[args->count - 1].number));
}

static term unsigned_less(circuit *c, const call *args) {
  return TRUTH(word_below(c, args->at[0].number, args->at[1].number));
}

static term has_minus(circuit *c, const call *args) {
  (void)c;
  return TRUTH(word_sign(args->at[0].number));
}

// ---- Strings

static term length(circuit *c, const call *args) {
  return NUMBER(text_length(c, args->at[0].string, false));
}

static term equal_text(circuit *c, const call *args) {
  return TRUTH(text_equal(c, args->at[0].string, args->at[1].string));
}

term term_with_constant(circuit *c, const call *args) {
  static const char *const patterns[] = {[STARTS] = "%s.*", [ENDS] = ".*%s", [CONTAINS] = ".*%s.*"};
  solve_text *whole = args->at[0].string;
  ag_str constant;
  if (!text_get_constant(args->at[1].string, &constant))
    return term_not_known(c, args);
  switch (args->detail) {
  case GLOB: return TRUTH(text_glob(c, whole, constant));
  case PAIR_KEY: return STRING(text_pair_key(c, whole, constant));
  case PAIR_VALUE: return STRING(text_pair_value(c, whole, constant));
  case IS_PAIR: {
    lit has_one = text_matches(c, whole, patterns[CONTAINS], constant);
    lit has_two =
        text_matches(c, text_pair_value(c, whole, constant), patterns[CONTAINS], constant);
    return TRUTH(both(c, has_one, flip(has_two)));
  }
  default: return TRUTH(text_matches(c, whole, patterns[args->detail], constant));
  }
}

static term is_device(circuit *c, const call *args) {
  language *any_type = language_constant(&c->work, true);
  return TRUTH(text_in(c, args->at[0].string, language_devices(&c->work, args->detail, any_type)));
}

static term device_type(circuit *c, const call *args) {
  return STRING(text_device_type(c, args->at[0].string));
}

// ---- Parts. `detail` is the slot.

static term read_part(circuit *c, const call *args) {
  const void *key = args->count > 1 ? args->at[1].number : NULL;
  part found = cell_part(c, args->at[0].cell, (slot)args->detail, key);
  return (term){.number = found.number, .string = found.string, .cell = found.child};
}

static term read_named(circuit *c, const call *args) {
  ag_str name;
  if (!text_get_constant(args->at[1].string, &name))
    return term_not_known(c, args);
  return CELL(cell_named(c, args->at[0].cell, (slot)args->detail, name));
}

static term item_text(circuit *c, const call *args) {
  return STRING(cell_text(c, read_part(c, args).cell, SLOT_STRING));
}

static term flag(circuit *c, const call *args) {
  cell *owner = args->at[0].cell;
  if (args->count > 1)
    owner = cell_at(c, owner, SLOT_DIMENSIONS, args->at[1].number);
  return TRUTH(cell_flag(c, owner, (slot)args->detail));
}

static term end_of_list(circuit *c, const call *args) {
  slot list = (slot)abs(args->detail);
  const word *index = word_constant(c, 0);
  if (args->detail < 0)
    index = word_subtract(c, cell_number(c, args->at[0].cell, slot_of_length(list)),
                          word_constant(c, 1));
  return CELL(cell_at(c, args->at[0].cell, list, index));
}

// ---- Attributes

static term same(circuit *c, const call *args) {
  cell *a = args->at[0].cell;
  cell *b = args->at[1].cell;
  if (!b)
    return TRUTH(flip(a->present)); // compared with NULL
  if (a->sort != PRED_SORT_ATTR && a->sort != PRED_SORT_TYPE && a != b && b->present != NO)
    return term_not_known(c, args);
  return TRUTH(both(c, args->detail ? a->present : YES, cell_same(c, a, b)));
}

static term unsigned_value(circuit *c, const call *args) {
  return NUMBER(attr_unsigned_value(c, args->at[0].cell));
}

static term set_bit_count(circuit *c, const call *args) {
  cell *attr = args->at[0].cell;
  const word *count = word_bit_count(c, attr_unsigned_value(c, attr));
  lit is_wide = flip(word_at_most(c, type_width(c, cell_child(c, attr, SLOT_TYPE)), WORD_BITS));
  lit has_more = both(c, is_wide, word_sign(cell_number(c, attr, SLOT_NUMBER)));
  has_more = either(c, has_more, cell_flag(c, attr, SLOT_IS_HUGE));
  has_more = either(c, has_more, cell_is(c, attr, ATTRS(FLOAT)));
  return NUMBER(word_unless(c, has_more, "it counts the bits of a very large number", count));
}

static cell *attr_or_element(circuit *c, const call *args) {
  cell *attr = args->at[0].cell;
  return args->count > 1 ? cell_at(c, attr, SLOT_ELEMENTS, args->at[1].number) : attr;
}

static term float_value(circuit *c, const call *args) {
  return NUMBER(attr_float_value(c, attr_or_element(c, args)));
}

static term integer_element(circuit *c, const call *args) {
  cell *element = attr_or_element(c, args);
  lit fits;
  const word *value = attr_get_integer(c, element, &fits);
  return NUMBER(word_unless(c, cell_flag(c, element, SLOT_IS_HUGE),
                            "it needs a number of over 64 bits", value));
}

static term size_of_item(circuit *c, const call *args) {
  cell *item = read_part(c, args).cell;
  const word *absent = word_constant(c, args->detail == SLOT_MAP_RESULTS ? -1 : 0);
  return NUMBER(word_choice(c, item->present, cell_number(c, item, SLOT_SIZE), absent));
}

static lit is_own_position(circuit *c, const void *map, const word *index) {
  cell *result = cell_at(c, (cell *)map, SLOT_MAP_RESULTS, index);
  return word_equal(c, cell_number(c, result, SLOT_SIZE), index);
}

static term is_identity_map(circuit *c, const call *args) {
  cell *map = args->at[0].cell;
  lit is_map = cell_is(c, map, ATTRS(AFFINE_MAP));
  const word *count = cell_number(c, map, SLOT_COUNT);
  lit is_square = both(c, is_map, word_equal(c, count, cell_number(c, map, SLOT_MAP_DIMENSIONS)));
  return TRUTH(both(c, is_square, loop_all(c, count, is_own_position, map)));
}

static lit is_like_first(circuit *c, const void *dense, const word *index) {
  cell *first = cell_nth(c, (cell *)dense, SLOT_ELEMENTS, 0);
  return cell_same(c, first, cell_at(c, (cell *)dense, SLOT_ELEMENTS, index));
}

// Elements that are all equal are stored once. Complex ones have no cells to tell.
static term is_splat(circuit *c, const call *args) {
  cell *dense = args->at[0].cell;
  lit is_dense = cell_is(c, dense, DENSE);
  lit are_equal = loop_all(c, cell_number(c, dense, SLOT_COUNT), is_like_first, dense);
  lit is_told = cell_is(c, cell_nth(c, dense, SLOT_ELEMENTS, 0), ATTRS(INTEGER) | ATTRS(STRING));
  circuit_wish(c, WISH_EXACT, implies(c, is_dense, is_told));
  return TRUTH(both(c, is_dense, choice(c, is_told, are_equal, term_not_known(c, args).truth)));
}

static term count_is(circuit *c, const call *args) {
  cell *attr = args->at[0].cell;
  cell *other = args->at[1].cell;
  const word *count = cell_number(c, attr, SLOT_COUNT);
  lit is_number;
  lit is_given = word_equal(c, count, attr_get_integer(c, other, &is_number));
  lit is_shared = word_equal(c, count, cell_number(c, other, SLOT_COUNT));
  lit agrees = choice(c, is_number, is_given, both(c, cell_is(c, other, COUNTED), is_shared));
  return TRUTH(both(c, cell_is(c, attr, COUNTED), agrees));
}

// A device name selects itself. Whether it selects anything else is opaque.
static term device_in(circuit *c, const call *args) {
  cell *list = args->at[1].cell;
  solve_text *name = cell_text(c, args->at[0].cell, SLOT_STRING);
  lit may_select = is_device(c, &(call){&STRING(name), .count = 1}).truth;
  may_select = both(c, may_select, cell_is(c, args->at[0].cell, ATTRS(STRING)));
  may_select = both(c, may_select, cell_is(c, list, ATTRS(ARRAY) | ATTRS(DICTIONARY)));
  may_select = both(c, may_select, flip(word_is(c, cell_number(c, list, SLOT_COUNT), 0)));
  cell *first = cell_nth(c, list, SLOT_ITEMS, 0);
  first = cell_choice(c, first->present, first, cell_nth(c, list, SLOT_KEYS, 0));
  lit is_first = text_equal(c, name, cell_text(c, first, SLOT_STRING));
  is_first = both(c, is_first, cell_is(c, first, ATTRS(STRING)));
  lit is_other = circuit_opaque(c, "it depends on which devices a name selects");
  circuit_wish(c, WISH_EXACT, flip(is_other));
  return TRUTH(both(c, may_select, either(c, is_first, is_other)));
}

// ---- Types

static term kind_number(circuit *c, const call *args) {
  const word *format = cell_number(c, args->at[0].cell, SLOT_FLOAT_KIND);
  return NUMBER(word_or(c, word_shift_left(c, format, word_constant(c, 8)),
                        cell_number(c, args->at[0].cell, SLOT_KIND)));
}

// One dialect's type has a width too.
static term width(circuit *c, const call *args) {
  cell *type = args->at[0].cell;
  const word *builtin = type_width(c, type);
  lit is_pair = cell_is(c, type, TYPES(DIALECT));
  is_pair = both(c, is_pair, text_is(c, cell_text(c, type, SLOT_MNEMONIC), AG_STR("ppc_fp128")));
  is_pair = both(c, is_pair, text_is(c, cell_text(c, type, SLOT_DIALECT), AG_STR("llvm")));
  return NUMBER(word_choice(c, is_pair, word_constant(c, 128), builtin));
}

static term has_sign(circuit *c, const call *args) {
  static const char *const names[] = {
      [AG_SIGNLESS] = "AG_SIGNLESS", [AG_SIGNED] = "AG_SIGNED", [AG_UNSIGNED] = "AG_UNSIGNED"};
  for (size_t i = 0; args->at[1].node && i < AG_COUNT(names); i++)
    if (ag_str_equal(args->at[1].node->text, ag_str_of(names[i]))) {
      lit is_integer = cell_is(c, args->at[0].cell, TYPES(INTEGER));
      const word *sign = cell_number(c, args->at[0].cell, SLOT_SIGN);
      return TRUTH(both(c, is_integer, word_is(c, sign, (int64_t)i)));
    }
  return term_not_known(c, args);
}

static term is_float(circuit *c, const call *args) {
  ag_str name = args->at[1].node ? args->at[1].node->text : AG_STR("");
  ag_str_strip_prefix(&name, AG_STR("AG_FLOAT_"));
  for (ag_float_kind kind = AG_FLOAT_NONE + 1; kind <= AG_FLOAT_F128; kind++)
    if (ag_equal_ignoring_case(name, ag_float_name(kind)))
      return TRUTH(word_is(c, cell_number(c, args->at[0].cell, SLOT_FLOAT_KIND), kind));
  return term_not_known(c, args);
}

// Data that is one word is the mnemonic, and there is no body.
static term type_data(circuit *c, const call *args) {
  static const char obstacle[] = "it depends on the text of a dialect's type";
  cell *type = args->at[0].cell;
  lit is_more = both(c, cell_is(c, type, TYPES(DIALECT)), circuit_opaque(c, obstacle));
  solve_text *more = text_input(c, obstacle);
  circuit_fact(c, YES, flip(text_matches(c, more, "[a-zA-Z_][a-zA-Z0-9_]*", AG_STR(""))));
  circuit_fact(c, flip(is_more), text_is(c, cell_text(c, type, SLOT_BODY), AG_STR("")));
  circuit_wish(c, WISH_EXACT, flip(is_more));
  return STRING(text_choice(c, is_more, more, cell_text(c, type, SLOT_MNEMONIC)));
}

static term has_static_shape(circuit *c, const call *args) {
  return TRUTH(type_has_static_shape(c, args->at[0].cell));
}

static term element_or_self(circuit *c, const call *args) {
  return CELL(type_element_or_self(c, args->at[0].cell));
}

static lit is_no_tuple_at(circuit *c, const void *tuple, const word *index) {
  return flip(cell_is(c, cell_at(c, (cell *)tuple, SLOT_MEMBERS, index), TYPES(TUPLE)));
}

// The leaves of a tuple are its members, unless it holds a tuple. Then they are opaque, but for
// being no tuples, and for a tuple that only wraps a flat one.
static term leaves(circuit *c, const call *args) {
  cell *tuple = args->at[0].cell;
  cell *first = cell_nth(c, tuple, SLOT_MEMBERS, 0);
  lit wraps = word_is(c, cell_number(c, tuple, SLOT_MEMBER_COUNT), 1);
  tuple = cell_choice(c, both(c, wraps, cell_is(c, first, TYPES(TUPLE))), first, tuple);
  void **known = MEMO(&c->work, operations, KEY(tuple));
  if (!*known)
    *known = (void *)word_of_lit(
        c, loop_all(c, cell_number(c, tuple, SLOT_MEMBER_COUNT), is_no_tuple_at, tuple));
  lit is_flat = ((const word *)*known)->bit[0];
  circuit_wish(c, WISH_EXACT, is_flat);
  term other = term_opaque(c, args->sort, "it depends on tuples in tuples");
  if (other.cell)
    circuit_fact(c, YES, flip(cell_is(c, other.cell, TYPES(TUPLE))));
  const term flat[] = {CELL(tuple), args->at[args->count - 1]};
  return term_choice(c, is_flat, read_part(c, &(call){flat, args->count, .detail = args->detail}),
                     other);
}

// ---- Ops

static term parent(circuit *c, const call *args) { return CELL(op_parent(c, args->at[0].cell)); }

static term defining_op(circuit *c, const call *args) {
  return CELL(value_defining_op(c, args->at[0].cell));
}

static term holder(circuit *c, const call *args) {
  cell *inner = args->at[0].cell;
  cell *outer = cell_holder(inner, args->sort);
  return outer ? CELL(cell_choice(c, inner->present, outer, cell_absent(c, args->sort)))
               : term_not_known(c, args);
}

static term parameter(circuit *c, const call *args) {
  term held = read_named(c, args);
  cell_narrow(c, held.cell, (uint64_t)word_value(c, args->at[2].number), args->at[3].truth == YES);
  return held;
}

static term prefer(circuit *c, const call *args) {
  circuit_wish(c, WISH_ASKED, args->at[0].truth);
  return TRUTH(YES);
}

const meaning builtin_meanings[] = {
    {"ag_builtin_type_of", read_part, SLOT_TYPE},
    {"ag_builtin_has_sign", has_sign, 0},
    {"ag_builtin_width", width, 0},
    {"ag_builtin_is_float", is_float, 0},
    {"ag_builtin_string", read_part, SLOT_STRING},
    {"ag_run_attr", read_named, SLOT_ATTRIBUTE},
    {"ag_op_attr", read_named, SLOT_ATTRIBUTE},
    {"ag_attr_find", read_named, SLOT_ENTRY},
    {"ag_attr_signed_value", read_part, SLOT_NUMBER},
    {"ag_builtin_unsigned_value", unsigned_value, 0},
    {"ag_builtin_set_bit_count", set_bit_count, 0},
    {"ag_builtin_float_value", float_value, 0},
    {"ag_builtin_apfloat", float_value, 0},
    {"ag_builtin_float_element", float_value, 0},
    {"ag_builtin_integer_element", integer_element, 0},
    {"ag_builtin_string_element", item_text, SLOT_ELEMENTS},
    {"ag_builtin_type_value", read_part, SLOT_HELD_TYPE},
    {"ag_builtin_symbol_length", read_part, SLOT_NAME_COUNT},
    {"ag_builtin_symbol_name", item_text, SLOT_NAMES},
    {"ag_builtin_count", read_part, SLOT_COUNT},
    {"ag_builtin_item", read_part, SLOT_ITEMS},
    {"ag_builtin_entry_key", read_part, SLOT_KEYS},
    {"ag_builtin_entry_value", read_part, SLOT_VALUES},
    {"ag_builtin_map_dimensions", read_part, SLOT_MAP_DIMENSIONS},
    {"ag_builtin_map_symbols", read_part, SLOT_MAP_SYMBOLS},
    {"ag_builtin_map_position", size_of_item, SLOT_MAP_RESULTS},
    {"ag_attr_is_identity_map", is_identity_map, 0},
    {"ag_attr_is_splat", is_splat, 0},
    {"ag_builtin_attr_dialect", read_part, SLOT_DIALECT},
    {"ag_builtin_attr_mnemonic", read_part, SLOT_MNEMONIC},
    {"ag_builtin_same", same, false},
    {"ag_builtin_same_attr", same, false},
    {"ag_builtin_same_type", same, false},
    {"ag_vocabulary_is_equal_to", same, true},
    {"ag_vocabulary_count_is", count_is, 0},
    {"ag_run_device_in", device_in, 0},

    {"ag_builtin_kind", kind_number, 0},
    {"ag_builtin_rank", read_part, SLOT_RANK},
    {"ag_builtin_dimension", size_of_item, SLOT_DIMENSIONS},
    {"ag_builtin_is_scalable", flag, SLOT_IS_SCALABLE},
    {"ag_builtin_element_count", read_part, SLOT_ELEMENT_COUNT},
    {"ag_builtin_element_or_self", element_or_self, 0},
    {"ag_type_element", read_part, SLOT_ELEMENT_TYPE},
    {"ag_type_has_static_shape", has_static_shape, 0},
    {"ag_type_encoding", read_part, SLOT_ENCODING},
    {"ag_type_layout", read_part, SLOT_LAYOUT},
    {"ag_type_memory_space", read_part, SLOT_SPACE},
    {"ag_builtin_member_count", read_part, SLOT_MEMBER_COUNT},
    {"ag_builtin_member", read_part, SLOT_MEMBERS},
    {"ag_builtin_leaf_count", leaves, SLOT_MEMBER_COUNT},
    {"ag_builtin_leaf", leaves, SLOT_MEMBERS},
    {"ag_builtin_input_count", read_part, SLOT_INPUT_COUNT},
    {"ag_builtin_input", read_part, SLOT_INPUTS},
    {"ag_builtin_output_count", read_part, SLOT_OUTPUT_COUNT},
    {"ag_builtin_output", read_part, SLOT_OUTPUTS},
    {"ag_builtin_type_dialect", read_part, SLOT_DIALECT},
    {"ag_builtin_type_mnemonic", read_part, SLOT_MNEMONIC},
    {"ag_builtin_type_data", type_data, 0},
    {"ag_builtin_type_body", read_part, SLOT_BODY},

    {"ag_op_name", read_part, SLOT_OP_NAME},
    {"ag_value_type", read_part, SLOT_TYPE},
    {"ag_builtin_operand_count", read_part, SLOT_OPERAND_COUNT},
    {"ag_builtin_operand", read_part, SLOT_OPERANDS},
    {"ag_builtin_result_count", read_part, SLOT_RESULT_COUNT},
    {"ag_builtin_result", read_part, SLOT_RESULTS},
    {"ag_builtin_region_count", read_part, SLOT_REGION_COUNT},
    {"ag_builtin_region", read_part, SLOT_REGIONS},
    {"ag_builtin_successor_count", read_part, SLOT_SUCCESSOR_COUNT},
    {"ag_builtin_successor", read_part, SLOT_SUCCESSORS},
    {"ag_builtin_block_count", read_part, SLOT_BLOCK_COUNT},
    {"ag_builtin_argument_count", read_part, SLOT_ARGUMENT_COUNT},
    {"ag_builtin_argument", read_part, SLOT_ARGUMENTS},
    {"ag_builtin_op_count", read_part, SLOT_OP_COUNT},
    {"ag_region_first_block", end_of_list, SLOT_BLOCKS},
    {"ag_region_last_block", end_of_list, -SLOT_BLOCKS},
    {"ag_block_first_op", end_of_list, SLOT_OPS},
    {"ag_block_last_op", end_of_list, -SLOT_OPS},
    {"ag_op_parent", parent, 0},
    {"ag_value_defining_op", defining_op, 0},
    {"ag_op_block", holder, 0},
    {"ag_region_parent", holder, 0},
    {"ag_block_parent", holder, 0},
    {"ag_block_region", holder, 0},

    {"ag_int_add", arithmetic, ADD},
    {"ag_int_subtract", arithmetic, SUBTRACT},
    {"ag_int_multiply", arithmetic, MULTIPLY},
    {"ag_int_divide", arithmetic, DIVIDE},
    {"ag_int_remainder", arithmetic, REMAINDER},
    {"ag_int_and", arithmetic, AND},
    {"ag_int_or", arithmetic, OR},
    {"ag_int_xor", arithmetic, XOR},
    {"ag_int_shift_left", arithmetic, SHIFT_LEFT},
    {"ag_int_shift_right", arithmetic, SHIFT_RIGHT},
    {"ag_int_truncate", arithmetic, TRUNCATE},
    {"ag_uint_divide", arithmetic, UNSIGNED_DIVIDE},
    {"ag_uint_remainder", arithmetic, UNSIGNED_REMAINDER},
    {"ag_uint_shift_right", arithmetic, UNSIGNED_SHIFT_RIGHT},
    {"ag_uint_truncate", arithmetic, UNSIGNED_TRUNCATE},
    {"ag_uint_less", unsigned_less, 0},
    {"ag_float_add", float_arithmetic, ADD},
    {"ag_float_multiply", float_arithmetic, MULTIPLY},
    {"ag_float_divide", float_arithmetic, DIVIDE},
    {"ag_float_of_int", float_arithmetic, 0},
    {"ag_float_has_sign", has_minus, 0},

    {"ag_builtin_length", length, 0},
    {"ag_str_equal", equal_text, 0},
    {"ag_str_starts_with", term_with_constant, STARTS},
    {"ag_str_ends_with", term_with_constant, ENDS},
    {"ag_str_contains", term_with_constant, CONTAINS},
    {"ag_str_glob", term_with_constant, GLOB},
    {"ag_vocabulary_is_pair", term_with_constant, IS_PAIR},
    {"ag_vocabulary_pair_key", term_with_constant, PAIR_KEY},
    {"ag_vocabulary_pair_value", term_with_constant, PAIR_VALUE},
    {"ag_vocabulary_is_device_name", is_device, false},
    {"ag_vocabulary_is_full_device_name", is_device, true},
    {"ag_vocabulary_device_type", device_type, 0},

    {"solve_parameter", parameter, SLOT_PARAMETER},
    {"solve_prefer", prefer, 0},
    {"solve_is_property", flag, SLOT_IS_PROPERTY},
    {0},
};
