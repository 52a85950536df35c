// The IR as CEL sees it: attributes as values, and the fields of types, ops and regions.
#include "solve/encode/datum.h"

#include "ir/float/float.h"
#include "solve/ir/equal.h"
#include "solve/ir/facts.h"
#include "solve/ir/relative.h"

#include <attrgen/str.h>

#define A (args->at[0].datum)

// ---- Lists of cells

typedef struct {
  cell *owner;
  slot list;
  const word *first; // or NULL
} stretch;

static const datum *number_of(circuit *c, cell *attr, const datum *otherwise) {
  lit is_integer = cell_may_be(c, attr, ATTRS(INTEGER));
  if (is_integer != NO) {
    lit fits;
    const word *value = attr_get_integer(c, attr, &fits);
    const datum *number = datum_choice(c, fits, datum_int(c, value), datum_plain(c, IS_FAULT));
    number = datum_choice(c, type_is_bool(c, cell_child(c, attr, SLOT_TYPE)),
                          datum_bool(c, value->bit[0]), number);
    otherwise = datum_choice(c, is_integer, number, otherwise);
  }
  lit is_float = cell_may_be(c, attr, ATTRS(FLOAT));
  otherwise =
      DATUM_IF(c, is_float, datum_of(c, IS_DOUBLE, NUMBER(attr_float_value(c, attr))), otherwise);
  lit is_string = cell_may_be(c, attr, ATTRS(STRING));
  return DATUM_IF(c, is_string, datum_of(c, IS_STRING, STRING(cell_text(c, attr, SLOT_STRING))),
                  otherwise);
}

static const datum *member_at(circuit *c, const void *context, const word *index) {
  const stretch *self = context;
  cell *item =
      cell_at(c, self->owner, self->list, self->first ? word_add(c, self->first, index) : index);
  switch (item->sort) {
  case PRED_SORT_ATTR:
    return self->list == SLOT_ELEMENTS ? number_of(c, item, datum_plain(c, IS_FAULT))
                                       : datum_of_attr(c, item);
  case PRED_SORT_INT: {
    const word *size = cell_number(c, item, SLOT_SIZE);
    return datum_choice(c, word_sign(size), datum_plain(c, IS_UNKNOWN),
                        datum_int(c, word_without_sign(c, size)));
  }
  case PRED_SORT_VALUE: return datum_of(c, IS_TYPE, CELL(cell_child(c, item, SLOT_TYPE)));
  case PRED_SORT_TYPE: return datum_of(c, IS_TYPE, CELL(item));
  case PRED_SORT_OP: return datum_of(c, IS_OP, CELL(item));
  case PRED_SORT_REGION: return datum_of(c, IS_REGION, CELL(item));
  default: return datum_of(c, IS_BLOCK, CELL(item));
  }
}

static sequence members_of(circuit *c, cell *owner, slot list) {
  return (sequence){cell_number(c, owner, slot_of_length(list)), member_at,
                    .context = LASTING(c, stretch, owner, .list = list)};
}

// The list where `owner` has one, and else `otherwise`.
static const datum *list_or(circuit *c, lit applies, cell *owner, slot list,
                            const datum *otherwise) {
  applies = applies == NO ? NO : both(c, applies, cell_is(c, owner, slot_kinds(list)));
  return DATUM_IF(c, applies, datum_list(c, members_of(c, owner, list)), otherwise);
}

static term group(circuit *c, const call *args) {
  const stretch *members =
      LASTING(c, stretch, args->at[0].cell, (slot)args->detail, args->at[1].number);
  return DATUM(datum_list(c, (sequence){args->at[2].number, member_at, .context = members}));
}

// ---- Attributes

static solve_text *key_at(circuit *c, const void *context, const word *index) {
  const stretch *self = context;
  if (self->owner->sort == PRED_SORT_OP)
    return text_input(c, "it goes through all attributes of an op");
  return cell_text(c, cell_at(c, self->owner, SLOT_KEYS, index), SLOT_STRING);
}

static const datum *any_attribute(circuit *c, const void *context, const word *index) {
  (void)context, (void)index;
  return datum_opaque(c, "it goes through all attributes of an op");
}

static const datum *entry_under(circuit *c, const void *context, solve_text *key) {
  const stretch *self = context;
  ag_str name;
  if (!text_get_constant(key, &name))
    return datum_opaque(c, "it looks up a key that is not a constant");
  slot place = self->owner->sort == PRED_SORT_OP ? SLOT_ATTRIBUTE : SLOT_ENTRY;
  return datum_of_attr(c, cell_named(c, self->owner, place, name));
}

// Elements of rank 0 are their one value, and those of rank 1 a list.
static const datum *dense_of(circuit *c, cell *attr) {
  cell *type = cell_child(c, attr, SLOT_TYPE);
  const word *rank = cell_number(c, type, SLOT_RANK);
  const datum *sole = number_of(c, cell_nth(c, attr, SLOT_ELEMENTS, 0), datum_plain(c, IS_FAULT));
  sequence row = members_of(c, attr, SLOT_ELEMENTS);
  const datum *flat = datum_choice(c, word_is(c, rank, 0), sole, datum_list(c, row));
  lit is_flat = both(c, cell_is(c, type, RANKED), word_at_most(c, rank, 1));
  return datum_unless(c, both(c, cell_is(c, attr, DENSE), flip(is_flat)), flat);
}

static const datum *read_attr(circuit *c, cell *attr) {
  const uint64_t hidden = ATTRS(DENSE_RESOURCE) | ATTRS(SPARSE_ELEMENTS);
  const uint64_t converted = hidden | ATTRS(UNIT) | ATTRS(INTEGER) | ATTRS(FLOAT) | ATTRS(STRING) |
                             ATTRS(TYPE) | ATTRS(ARRAY) | ATTRS(DENSE_ARRAY) | DENSE |
                             ATTRS(DICTIONARY);
  const uint64_t all = ((uint64_t)ATTRS(DIALECT) << 1) - 2;
  const datum *result = cell_may_be(c, attr, all & ~converted) == NO
                            ? datum_plain(c, IS_ABSENT)
                            : datum_of(c, IS_ATTR, CELL(attr));
  result = number_of(c, attr, result);
  result = datum_choice(c, cell_may_be(c, attr, ATTRS(UNIT)), datum_bool(c, YES), result);
  result = datum_choice(c, cell_may_be(c, attr, hidden), datum_plain(c, IS_UNKNOWN), result);
  lit is_type = cell_may_be(c, attr, ATTRS(TYPE));
  result =
      DATUM_IF(c, is_type, datum_of(c, IS_TYPE, CELL(cell_child(c, attr, SLOT_HELD_TYPE))), result);
  result = list_or(c, cell_may_be(c, attr, ATTRS(ARRAY)), attr, SLOT_ITEMS, result);
  result = list_or(c, cell_may_be(c, attr, ATTRS(DENSE_ARRAY)), attr, SLOT_ELEMENTS, result);
  lit is_dense = cell_may_be(c, attr, DENSE);
  result = DATUM_IF(c, is_dense, dense_of(c, attr), result);
  lit is_map = cell_may_be(c, attr, ATTRS(DICTIONARY));
  if (is_map != NO) {
    sequence values = members_of(c, attr, SLOT_VALUES);
    values.key_at = key_at;
    values.look_up = entry_under;
    result = datum_choice(c, is_map, datum_map(c, values), result);
  }
  if (cell_may_be(c, attr, ATTRS(SYMBOL_REF)) == NO)
    return result;
  solve_text *name = cell_text(c, cell_nth(c, attr, SLOT_NAMES, 0), SLOT_STRING);
  return datum_choice(c, word_is(c, cell_number(c, attr, SLOT_NAME_COUNT), 1),
                      datum_of(c, IS_STRING, STRING(name)), result);
}

const datum *datum_of_attr(circuit *c, cell *attr) {
  static const char topic;
  void **known = MEMO(&c->work, &topic, KEY(attr));
  return *known ? *known : (*known = (void *)read_attr(c, attr));
}

static const datum *as_size(circuit *c, const datum *a) {
  lit is_dynamic = a->is[IS_INT] == NO
                       ? NO
                       : both(c, a->is[IS_INT], word_is(c, a->as[IS_INT].number, AG_DYNAMIC));
  return datum_choice(c, is_dynamic, datum_plain(c, IS_UNKNOWN), a);
}

static const datum *size_at(circuit *c, const void *items, const word *index) {
  return as_size(c, sequence_at(c, items, index));
}

static term sizes(circuit *c, const call *args) {
  return DATUM(DATUM_IF(c, A->is[IS_LIST],
                        datum_list(c, (sequence){A->list->count, size_at, .context = A->list}),
                        as_size(c, A)));
}

static term attribute(circuit *c, const call *args) {
  return DATUM(datum_of_attr(c, args->at[0].cell));
}

// ---- Fields

static cell *held(circuit *c, const datum *a, datum_kind kind, pred_sort sort) {
  cell *none = cell_absent(c, sort);
  return a->is[kind] == NO ? none : cell_choice(c, a->is[kind], a->as[kind].cell, none);
}

static cell *type_in(circuit *c, const datum *a) { return held(c, a, IS_TYPE, PRED_SORT_TYPE); }
static cell *op_in(circuit *c, const datum *a) { return held(c, a, IS_OP, PRED_SORT_OP); }

// ag_datum_field.
static const datum *entry_or_absent(circuit *c, const datum *a, solve_text *name) {
  lit is_ir = NO;
  for (datum_kind kind = IS_TYPE; kind <= IS_BLOCK; kind++)
    is_ir = either(c, is_ir, a->is[kind]);
  const datum *result = datum_choice(c, is_ir, datum_plain(c, IS_ABSENT), datum_refuse(c, a, NULL));
  return DATUM_IF(c, a->is[IS_MAP], a->map->look_up(c, a->map->context, name), result);
}

static term field(circuit *c, const call *args) {
  return DATUM(entry_or_absent(c, A, args->at[1].string));
}

static const datum *named(circuit *c, const datum *a, const char *name) {
  return entry_or_absent(c, a, text_constant(c, ag_str_of(name)));
}

static const datum *shape_or(circuit *c, cell *type, bool wants_rank, const datum *otherwise) {
  otherwise =
      datum_choice(c, cell_is(c, type, SHAPED & ~RANKED), datum_plain(c, IS_UNKNOWN), otherwise);
  if (!wants_rank)
    return list_or(c, YES, type, SLOT_DIMENSIONS, otherwise);
  lit is_ranked = cell_is(c, type, RANKED);
  return datum_choice(c, is_ranked, datum_int(c, cell_number(c, type, SLOT_RANK)), otherwise);
}

static term shape(circuit *c, const call *args) {
  const datum *otherwise = named(c, A, args->detail ? "rank" : "shape");
  return DATUM(shape_or(c, type_in(c, A), args->detail, otherwise));
}

static term element(circuit *c, const call *args) {
  cell *type = type_in(c, A);
  cell *inner = cell_child(c, type, SLOT_ELEMENT_TYPE);
  const datum *builtin = datum_of(c, IS_TYPE, CELL(cell_choice(c, inner->present, inner, type)));
  return DATUM(datum_choice(c, type->present, builtin, named(c, A, "element")));
}

static term width(circuit *c, const call *args) {
  cell *type = type_in(c, A);
  const datum *number = datum_int(c, type_width(c, type));
  lit has_one = cell_is(c, type, TYPES(INTEGER) | TYPES(FLOAT));
  return DATUM(datum_choice(c, has_one, number, named(c, A, "width")));
}

static const datum *word_for(circuit *c, const word *number, const char *const *words,
                             size_t count) {
  solve_text *chosen = text_constant(c, AG_STR(""));
  for (size_t i = 0; i < count; i++)
    chosen = text_choice(c, word_is(c, number, (int64_t)i), text_constant(c, ag_str_of(words[i])),
                         chosen);
  return datum_of(c, IS_STRING, STRING(chosen));
}

static term signedness(circuit *c, const call *args) {
  static const char *const words[] = {
      [AG_SIGNLESS] = "signless", [AG_SIGNED] = "signed", [AG_UNSIGNED] = "unsigned"};
  cell *type = type_in(c, A);
  const datum *sign = word_for(c, cell_number(c, type, SLOT_SIGN), words, AG_COUNT(words));
  lit is_integer = cell_is(c, type, TYPES(INTEGER));
  return DATUM(datum_choice(c, is_integer, sign, named(c, A, "signedness")));
}

// `detail`: its dialect instead.
static term kind_name(circuit *c, const call *args) {
  static const char *const words[] = {"",        "integer", "index",    "float",  "none",
                                      "complex", "tuple",   "function", "vector", "tensor",
                                      "tensor",  "memref",  "memref"};
  _Static_assert(AG_COUNT(words) == AG_TYPE_DIALECT, "a word for each builtin kind");
  cell *type = type_in(c, A);
  const datum *builtin = args->detail
                             ? datum_of(c, IS_STRING, STRING(text_constant(c, AG_STR("builtin"))))
                             : word_for(c, cell_number(c, type, SLOT_KIND), words, AG_COUNT(words));
  lit is_builtin = cell_is(c, type, ~TYPES(DIALECT));
  const datum *result =
      datum_choice(c, is_builtin, builtin, named(c, A, args->detail ? "dialect" : "kind"));
  cell *const values[] = {type, held(c, A, IS_ATTR, PRED_SORT_ATTR)};
  for (size_t i = 0; i < AG_COUNT(values); i++) {
    lit is_of_dialect = cell_is(c, values[i], slot_kinds(SLOT_DIALECT));
    solve_text *name = cell_text(c, values[i], SLOT_DIALECT);
    if (!args->detail)
      name = text_dotted(c, name, cell_text(c, values[i], SLOT_MNEMONIC));
    result = datum_choice(c, is_of_dialect, datum_of(c, IS_STRING, STRING(name)), result);
  }
  return DATUM(result);
}

// It is known for strings, and for the usual types of numbers.
static term to_string(circuit *c, const call *args) {
  static const char *const signs[] = {[AG_SIGNLESS] = "", [AG_SIGNED] = "s", [AG_UNSIGNED] = "u"};
  static const int widths[] = {1, 4, 8, 16, 32, 64};
  cell *type = type_in(c, A);
  const char *floats[AG_FLOAT_F128 + 1] = {"index"};
  for (ag_float_kind kind = AG_FLOAT_NONE + 1; kind <= AG_FLOAT_F128; kind++)
    floats[kind] = ag_float_name(kind).data;
  lit is_known = cell_is(c, type, TYPES(FLOAT) | TYPES(INDEX));
  const datum *result = datum_choice(
      c, is_known, word_for(c, cell_number(c, type, SLOT_FLOAT_KIND), floats, AG_COUNT(floats)), A);
  for (size_t i = 0; i < AG_COUNT(widths); i++) {
    const char *names[AG_COUNT(signs)];
    for (size_t k = 0; k < AG_COUNT(signs); k++)
      names[k] = memory_format(&c->work.arena, "%si%d", signs[k], widths[i]).data;
    lit has_width = word_is(c, cell_number(c, type, SLOT_WIDTH), widths[i]);
    result = datum_choice(
        c, has_width, word_for(c, cell_number(c, type, SLOT_SIGN), names, AG_COUNT(names)), result);
    is_known = either(c, is_known, has_width);
  }
  is_known = either(c, is_known, either(c, A->is[IS_STRING], datum_spreads(c, A)));
  return DATUM(datum_unless(c, flip(is_known), result));
}

static term encoding(circuit *c, const call *args) {
  cell *attr = cell_child(c, type_in(c, A), SLOT_ENCODING);
  const datum *value = datum_of_attr(c, attr);
  return DATUM(datum_choice(c, attr->present, value, named(c, A, "encoding")));
}

static term name(circuit *c, const call *args) {
  const datum *value = datum_of(c, IS_STRING, STRING(cell_text(c, op_in(c, A), SLOT_OP_NAME)));
  return DATUM(datum_choice(c, A->is[IS_OP], value, named(c, A, "name")));
}

static term attributes(circuit *c, const call *args) {
  const word *count = word_input(c, 32, "it goes through all attributes of an op");
  word_wish_small(c, WISH_FEW, count);
  const datum *map =
      datum_map(c, (sequence){count, any_attribute, LASTING(c, stretch, .owner = op_in(c, A)),
                              key_at, entry_under});
  return DATUM(datum_choice(c, A->is[IS_OP], map, named(c, A, "attrs")));
}

static term parent(circuit *c, const call *args) {
  cell *op = op_parent(c, op_in(c, A));
  return DATUM(datum_choice(c, op->present, datum_of(c, IS_OP, CELL(op)), named(c, A, "parent")));
}

static const datum *producer_at(circuit *c, const void *op, const word *index) {
  cell *operand = cell_at(c, (cell *)op, SLOT_OPERANDS, index);
  return datum_of(c, IS_OP, CELL(cell_child(c, operand, SLOT_PRODUCER)));
}

static term producers(circuit *c, const call *args) {
  cell *op = op_in(c, A);
  sequence ops = {cell_number(c, op, SLOT_OPERAND_COUNT), producer_at, .context = op};
  return DATUM(datum_choice(c, A->is[IS_OP], datum_list(c, ops), named(c, A, "producers")));
}

// A nested symbol is an attribute, and what it names is not known.
static term resolve(circuit *c, const call *args) {
  const datum *symbol = args->at[1].datum;
  const datum *result = datum_refuse(c, A, symbol);
  lit applies = both(c, A->is[IS_OP], symbol->is[IS_STRING]);
  if (applies != NO) {
    cell *found = cell_part(c, op_in(c, A), SLOT_SYMBOL, symbol->as[IS_STRING].string).child;
    result = datum_choice(c, applies, datum_of(c, IS_OP, CELL(found)), result);
  }
  return DATUM(datum_unless(c, both(c, A->is[IS_OP], symbol->is[IS_ATTR]), result));
}

static cell *end_of(circuit *c, cell *owner, slot list, bool is_last) {
  const word *count = cell_number(c, owner, slot_of_length(list));
  return cell_at(c, owner, list,
                 is_last ? word_subtract(c, count, word_constant(c, 1)) : word_constant(c, 0));
}

static cell *block_in(circuit *c, const datum *a, bool is_last) {
  cell *of_region = end_of(c, held(c, a, IS_REGION, PRED_SORT_REGION), SLOT_BLOCKS, is_last);
  return cell_choice(c, a->is[IS_REGION], of_region, held(c, a, IS_BLOCK, PRED_SORT_BLOCK));
}

static cell *terminator_of(circuit *c, const datum *a) {
  return end_of(c, block_in(c, a, true), SLOT_OPS, true);
}

static term terminator(circuit *c, const call *args) {
  cell *op = terminator_of(c, A);
  return DATUM(
      datum_choice(c, op->present, datum_of(c, IS_OP, CELL(op)), named(c, A, "terminator")));
}

static term list_field(circuit *c, const call *args) {
  static const char *const names[SLOT_TOTAL] = {
      [SLOT_MEMBERS] = "members", [SLOT_INPUTS] = "inputs",       [SLOT_OPERANDS] = "operands",
      [SLOT_REGIONS] = "regions", [SLOT_ARGUMENTS] = "arguments", [SLOT_BLOCKS] = "blocks",
      [SLOT_OPS] = "ops",         [SLOT_RESULTS] = "results"};
  slot list = (slot)args->detail;
  uint64_t owners = slot_kinds(list);
  const datum *otherwise = named(c, A, names[list]);
  if (list == SLOT_RESULTS) {
    otherwise = list_or(c, YES, terminator_of(c, A), SLOT_OPERANDS, otherwise);
    otherwise = list_or(c, YES, type_in(c, A), SLOT_OUTPUTS, otherwise);
  }
  cell *owner = owners == OTHERS(OP)       ? op_in(c, A)
                : owners == OTHERS(REGION) ? held(c, A, IS_REGION, PRED_SORT_REGION)
                : owners == OTHERS(BLOCK)  ? block_in(c, A, false)
                                           : type_in(c, A);
  return DATUM(list_or(c, YES, owner, list, otherwise));
}

// ---- Compatible types

static const datum *compatible(circuit *c, const datum *a, const datum *b) {
  cell *left = type_in(c, a);
  cell *right = type_in(c, b);
  lit are_alike = both(c, cell_is(c, left, MEMREFS), cell_is(c, right, MEMREFS));
  if (are_alike != NO) {
    cell *space = cell_child(c, left, SLOT_SPACE);
    are_alike = both(c, are_alike, cell_same(c, space, cell_child(c, right, SLOT_SPACE)));
  }
  are_alike = either(c, are_alike, both(c, cell_is(c, left, TENSORS), cell_is(c, right, TENSORS)));
  cell *inner = cell_child(c, left, SLOT_ELEMENT_TYPE);
  are_alike = both(c, are_alike, cell_same(c, inner, cell_child(c, right, SLOT_ELEMENT_TYPE)));
  const datum *fault = datum_plain(c, IS_FAULT);
  const datum *ours = shape_or(c, left, false, fault);
  lit may_match = datum_may_hold(c, datum_equal(c, ours, shape_or(c, right, false, fault)));
  const datum *result = datum_bool(c, both(c, are_alike, may_match));
  lit are_tuples = both(c, cell_is(c, left, TYPES(TUPLE)), cell_is(c, right, TYPES(TUPLE)));
  ours = list_or(c, are_tuples, left, SLOT_MEMBERS, fault);
  const datum *theirs = list_or(c, are_tuples, right, SLOT_MEMBERS, fault);
  result = DATUM_IF(c, are_tuples, datum_match_lists(c, ours, theirs, compatible), result);
  result = datum_choice(c, cell_same(c, left, right), datum_bool(c, YES), result);
  result = datum_choice(c, both(c, left->present, right->present), result, datum_refuse(c, a, b));
  lit are_lists = both(c, a->is[IS_LIST], b->is[IS_LIST]);
  return DATUM_IF(c, are_lists, datum_match_lists(c, a, b, compatible), result);
}

static term are_compatible(circuit *c, const call *args) {
  return DATUM(compatible(c, A, args->at[1].datum));
}

const meaning field_meanings[] = {
    {"ag_datum_attr", attribute, 0},
    {"ag_datum_sizes", sizes, 0},
    {"ag_datum_operand_group", group, SLOT_OPERANDS},
    {"ag_datum_result_group", group, SLOT_RESULTS},
    {"ag_datum_field", field, 0},
    {"ag_datum_shape", shape, false},
    {"ag_datum_rank", shape, true},
    {"ag_datum_element", element, 0},
    {"ag_datum_width", width, 0},
    {"ag_datum_signedness", signedness, 0},
    {"ag_datum_kind_name", kind_name, false},
    {"ag_datum_dialect", kind_name, true},
    {"ag_datum_to_string", to_string, 0},
    {"ag_datum_encoding", encoding, 0},
    {"ag_datum_name", name, 0},
    {"ag_datum_attrs", attributes, 0},
    {"ag_datum_parent", parent, 0},
    {"ag_datum_producers", producers, 0},
    {"ag_datum_resolve", resolve, 0},
    {"ag_datum_terminator", terminator, 0},
    {"ag_datum_members", list_field, SLOT_MEMBERS},
    {"ag_datum_inputs", list_field, SLOT_INPUTS},
    {"ag_datum_operands", list_field, SLOT_OPERANDS},
    {"ag_datum_results", list_field, SLOT_RESULTS},
    {"ag_datum_regions", list_field, SLOT_REGIONS},
    {"ag_datum_arguments", list_field, SLOT_ARGUMENTS},
    {"ag_datum_blocks", list_field, SLOT_BLOCKS},
    {"ag_datum_ops", list_field, SLOT_OPS},
    {"ag_datum_compatible", are_compatible, 0},
    {0},
};
