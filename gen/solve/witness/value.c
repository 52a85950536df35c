// Attributes and types of a solution, built in the runtime's IR.
#include "solve/witness/witness.h"

#include "ir/float/float.h"
#include "solve/encode/encode.h"
#include "solve/ir/facts.h"
#include "solve/logic/double.h"

#include <attrgen/affine.h>
#include <attrgen/elements.h>
#include <attrgen/location.h>
#include <attrgen/str.h>
#include <string.h>

enum { MOST_DEPTH = 32 };

static const char unwritable[] = "it needs a value that the solver cannot write";

#define NEW_LIST(self, type, count) NEW_ARRAY(&(self)->c->work.arena, type, (count) + 1)

static int64_t number_of(witness *self, cell *owner, slot place) {
  return word_value(self->c, cell_number(self->c, owner, place));
}

size_t witness_count(witness *self, cell *owner, slot place) {
  uint64_t count = (uint64_t)number_of(self, owner, place);
  effort_spend(&self->c->work, count > UINT32_MAX ? UINT64_MAX : 256 * count);
  return (size_t)count;
}

static ag_str text_of(witness *self, cell *owner, slot place) {
  return text_value(self->c, cell_text(self->c, owner, place));
}

// Where `owner` is of these kinds, a witness needs `condition`.
static void need(witness *self, cell *owner, uint64_t kinds, lit condition) {
  circuit_need(self->c, implies(self->c, cell_is(self->c, owner, kinds), condition), unwritable);
}

// ---- Dialects' values

static lit is_spelt(witness *self, cell *value, slot place, const char *pattern,
                    const char *usual) {
  solve_text *spelling = cell_text(self->c, value, place);
  circuit_wish(self->c, WISH_FEW, text_is(self->c, spelling, ag_str_of(usual)));
  return text_matches(self->c, spelling, pattern, AG_STR(""));
}

static void read_parameters(witness *self, cell *value, solve_dialect_value *out) {
  size_t count = value->parts.count;
  ag_named_attr *parameters = NEW_LIST(self, ag_named_attr, count);
  for (size_t i = 0; i < count; i++) {
    const part *next = value->parts.items[i];
    const ag_attr *held = next->place == SLOT_PARAMETER ? witness_attr(self, next->child) : NULL;
    if (held)
      parameters[out->parameter_count++] =
          (ag_named_attr){text_value(self->c, (solve_text *)next->key), held};
  }
  out->parameters = parameters;
}

// What stands in `#dialect<...>`.
static ag_str data_of(witness *self, cell *value) {
  circuit *c = self->c;
  const uint64_t kinds = slot_kinds(SLOT_DIALECT);
  need(self, value, kinds, is_spelt(self, value, SLOT_DIALECT, "[a-zA-Z_][a-zA-Z0-9_]*", "test"));
  need(self, value, kinds, is_spelt(self, value, SLOT_MNEMONIC, "[a-zA-Z][a-zA-Z0-9_.]*", "value"));
  solve_dialect_value named = {value->sort, text_of(self, value, SLOT_DIALECT),
                               .mnemonic = text_of(self, value, SLOT_MNEMONIC)};
  const pred *form = self->world->form ? self->world->form(self->world->user, &named) : NULL;
  if (form) {
    lit is_named = both(c, text_is(c, cell_text(c, value, SLOT_DIALECT), named.dialect),
                        text_is(c, cell_text(c, value, SLOT_MNEMONIC), named.mnemonic));
    circuit_fact(c, both(c, is_named, cell_is(c, value, kinds)), encode_condition(c, form, value));
  }
  read_parameters(self, value, &named);
  const char *spelt = self->world->spell ? self->world->spell(self->world->user, &named) : NULL;
  if (spelt || named.parameter_count)
    circuit_need(c, NO, "it depends on how a dialect's value is read");
  if (spelt)
    return ag_str_of(spelt);
  need(self, value, kinds,
       is_spelt(self, value, SLOT_BODY, "([a-zA-Z0-9_]([a-zA-Z0-9_,:. ]*[a-zA-Z0-9_])?)?", ""));
  ag_str body = text_of(self, value, SLOT_BODY);
  return body.size ? memory_format(&c->work.arena, "%.*s<%.*s>", AG_STR_ARGS(named.mnemonic),
                                   AG_STR_ARGS(body))
                   : named.mnemonic;
}

// ---- Types

static const ag_type **types_of(witness *self, cell *owner, slot list, size_t *count) {
  *count = witness_count(self, owner, slot_of_length(list));
  const ag_type **types = NEW_LIST(self, const ag_type *, *count);
  for (size_t i = 0; i < *count; i++)
    types[i] = witness_type(self, cell_nth(self->c, owner, list, (int64_t)i));
  return types;
}

static const ag_attr *layout_of(witness *self, cell *type, ag_shape shape) {
  cell *layout = cell_child(self->c, type, SLOT_LAYOUT);
  need(self, layout, ~ATTRS(STRIDED_LAYOUT), NO);
  int64_t *strides = NEW_LIST(self, int64_t, shape.rank);
  for (size_t i = 0; i < shape.rank; i++)
    strides[i] = AG_DYNAMIC;
  return holds(self->c, layout->present)
             ? ag_attr_new_strided_layout(self->context,
                                          (ag_strided_layout){0, strides, shape.rank})
             : NULL;
}

// The integer 0 would read as no space at all.
static const ag_attr *space_of(witness *self, cell *type) {
  cell *space = cell_child(self->c, type, SLOT_SPACE);
  if (holds(self->c, space->present))
    need(self, space, ATTRS(INTEGER),
         flip(word_is(self->c, cell_number(self->c, space, SLOT_NUMBER), 0)));
  return witness_attr(self, space);
}

static const ag_type *shaped_type(witness *self, cell *type, ag_type_kind kind) {
  circuit *c = self->c;
  size_t rank = witness_count(self, type, SLOT_RANK);
  int64_t *sizes = NEW_LIST(self, int64_t, rank);
  bool *scalable = NEW_LIST(self, bool, rank);
  for (size_t i = 0; i < rank; i++) {
    cell *dimension = cell_nth(c, type, SLOT_DIMENSIONS, (int64_t)i);
    sizes[i] = number_of(self, dimension, SLOT_SIZE);
    scalable[i] = number_of(self, dimension, SLOT_IS_SCALABLE);
  }
  ag_shape shape = {sizes, rank};
  const ag_type *element = witness_type(self, cell_child(c, type, SLOT_ELEMENT_TYPE));
  switch (kind) {
  case AG_TYPE_COMPLEX: return ag_type_new_complex(self->context, element);
  case AG_TYPE_VECTOR: return ag_type_new_vector(self->context, shape, element, scalable);
  case AG_TYPE_UNRANKED_TENSOR: return ag_type_new_unranked_tensor(self->context, element);
  case AG_TYPE_RANKED_TENSOR:
    return ag_type_new_tensor(self->context, shape, element,
                              witness_attr(self, cell_child(c, type, SLOT_ENCODING)));
  case AG_TYPE_UNRANKED_MEMREF:
    return ag_type_new_unranked_memref(self->context, element, space_of(self, type));
  default: {
    const ag_attr *layout = layout_of(self, type, shape);
    return ag_type_new_memref(self->context, shape, element, layout, space_of(self, type));
  }
  }
}

static const ag_type *build_type(witness *self, cell *type) {
  ag_context *context = self->context;
  ag_type_kind kind = (ag_type_kind)number_of(self, type, SLOT_KIND);
  size_t count, output_count;
  switch (kind) {
  case AG_TYPE_NULL: return NULL;
  case AG_TYPE_INTEGER: {
    uint32_t width = (uint32_t)number_of(self, type, SLOT_WIDTH);
    return ag_type_new_integer(context, width, (ag_signedness)number_of(self, type, SLOT_SIGN));
  }
  case AG_TYPE_INDEX: return ag_type_new_index(context);
  case AG_TYPE_NONE: return ag_type_new_none(context);
  case AG_TYPE_FLOAT:
    return ag_type_new_float(context, (ag_float_kind)number_of(self, type, SLOT_FLOAT_KIND));
  case AG_TYPE_TUPLE: {
    const ag_type **members = types_of(self, type, SLOT_MEMBERS, &count);
    return ag_type_new_tuple(context, members, count);
  }
  case AG_TYPE_FUNCTION: {
    const ag_type **inputs = types_of(self, type, SLOT_INPUTS, &count);
    const ag_type **outputs = types_of(self, type, SLOT_OUTPUTS, &output_count);
    return ag_type_new_function(context, inputs, count, outputs, output_count);
  }
  case AG_TYPE_DIALECT: {
    ag_str data = data_of(self, type);
    return ag_type_new_dialect(context, text_of(self, type, SLOT_DIALECT), data);
  }
  default: return shaped_type(self, type, kind);
  }
}

// ---- Numbers

static const ag_attr *float_attr(witness *self, cell *attr) {
  enum { FRACTION_BITS = 52, BIAS = 1023 };
  circuit *c = self->c;
  cell *type = cell_child(c, attr, SLOT_TYPE);
  need(self, attr, ATTRS(FLOAT), cell_is(c, type, TYPES(FLOAT)));
  const word *real = cell_number(c, attr, SLOT_REAL);
  const ag_type *format = witness_type(self, type);
  double wanted = word_double_value(c, real);
  double kept = 0;
  const ag_attr *made = ag_attr_new_float(self->context, format, wanted);
  if (!ag_attr_get_float(made, &kept) ||
      word_of_double(c, kept) == word_constant(c, word_value(c, real)))
    return made;

  // The type cannot hold it. It has no more bits than these, and it has this exponent no more.
  ag_float_kind kind = ag_type_float_kind(format);
  lit is_of_kind = word_is(c, cell_number(c, type, SLOT_FLOAT_KIND), kind);
  int precision = ag_float_precision(kind);
  int spare = FRACTION_BITS + 1 - (precision < 2 ? 2 : precision); // a NaN sets one bit
  lit is_short =
      word_is(c, word_unsigned_truncate(c, real, word_constant(c, spare > 0 ? spare : 0)), 0);
  if (!holds(c, is_short)) {
    circuit_fact(c, is_of_kind, is_short);
    return made;
  }
  const word *exponent = word_unsigned_truncate(
      c, word_unsigned_shift_right(c, real, word_constant(c, FRACTION_BITS)), word_constant(c, 11));
  int64_t limit = word_value(c, exponent);
  lit is_nearer =
      limit < BIAS ? flip(word_at_most(c, exponent, limit)) : word_at_most(c, exponent, limit - 1);
  circuit_need(c,
               implies(c, is_of_kind,
                       either(c, is_nearer, both(c, word_is(c, real, 0), lit_of(wanted != 0)))),
               unwritable);
  return made;
}

static ag_str bytes_of(witness *self, cell *attr, const ag_type *element, size_t count) {
  size_t size = ag_type_storage_size(element);
  effort_spend(&self->c->work, size * (uint64_t)count);
  char *bytes = NEW_LIST(self, char, size *count);
  for (size_t i = 0; cell_has_part(attr, SLOT_ELEMENTS) && i < count; i++) {
    const ag_attr *number = witness_attr(self, cell_nth(self->c, attr, SLOT_ELEMENTS, (int64_t)i));
    for (size_t k = 0; k < size; k++)
      bytes[i * size + k] = (char)(ag_attr_word(number, k / 8) >> k % 8 * 8);
  }
  return (ag_str){bytes, size * count};
}

static const ag_attr *dense_array(witness *self, cell *attr) {
  circuit *c = self->c;
  cell *type = cell_child(c, attr, SLOT_TYPE);
  const word *width = type_width(c, type);
  lit is_in_bytes = word_is(c, word_unsigned_truncate(c, width, word_constant(c, 3)), 0);
  is_in_bytes = both(c, is_in_bytes, flip(word_is(c, width, 0)));
  need(self, attr, ATTRS(DENSE_ARRAY), either(c, is_in_bytes, type_is_bool(c, type)));
  need(self, attr, ATTRS(DENSE_ARRAY), cell_is(c, type, TYPES(INTEGER) | TYPES(FLOAT)));
  const ag_type *element = witness_type(self, type);
  return ag_attr_new_dense_array(
      self->context, element, bytes_of(self, attr, element, witness_count(self, attr, SLOT_COUNT)));
}

// Elements that nothing has read are one zero for all.
static const ag_attr *dense_elements(witness *self, cell *attr, ag_attr_kind kind) {
  circuit *c = self->c;
  cell *type = cell_child(c, attr, SLOT_TYPE);
  cell *element = cell_child(c, type, SLOT_ELEMENT_TYPE);
  need(self, attr, SHAPED_ATTRS, cell_is(c, type, TYPES(RANKED_TENSOR) | TYPES(VECTOR)));
  need(self, attr, SHAPED_ATTRS, type_has_static_shape(c, type));
  need(self, attr, ATTRS(DENSE_STRINGS), cell_is(c, element, TYPES(DIALECT)));
  need(self, attr, SHAPED_ATTRS & ~ATTRS(DENSE_STRINGS),
       cell_is(c, element, TYPES(INTEGER) | TYPES(INDEX) | TYPES(FLOAT) | TYPES(COMPLEX)));
  const ag_type *shaped = witness_type(self, type);
  if (kind == AG_ATTR_DENSE_RESOURCE)
    return ag_attr_new_dense_resource(self->context, shaped, AG_STR("blob"));
  bool is_read = cell_has_part(attr, SLOT_ELEMENTS);
  size_t count = is_read ? witness_count(self, attr, SLOT_COUNT) : 1;
  if (kind == AG_ATTR_DENSE_ELEMENTS)
    return ag_attr_new_dense(self->context, shaped,
                             bytes_of(self, attr, ag_type_element(shaped), count), AG_COPY);
  ag_str *strings = NEW_LIST(self, ag_str, count);
  for (size_t i = 0; i < count; i++)
    strings[i] = is_read ? text_of(self, cell_nth(c, attr, SLOT_ELEMENTS, (int64_t)i), SLOT_STRING)
                         : AG_STR("");
  return ag_attr_new_dense_strings(self->context, shaped, strings, count);
}

// ---- Other attributes

static const ag_attr *affine_attr(witness *self, cell *attr, ag_attr_kind kind) {
  circuit *c = self->c;
  need(self, attr, ATTRS(INTEGER_SET), flip(word_is(c, cell_number(c, attr, SLOT_COUNT), 0)));
  size_t count = witness_count(self, attr, SLOT_COUNT);
  const ag_affine_expr **results = NEW_LIST(self, const ag_affine_expr *, count);
  for (size_t i = 0; i < count; i++) {
    int64_t position = number_of(self, cell_nth(c, attr, SLOT_MAP_RESULTS, (int64_t)i), SLOT_SIZE);
    results[i] = position < 0 ? ag_affine_new_constant(self->context, 0)
                              : ag_affine_new_dimension(self->context, (uint32_t)position);
  }
  ag_affine_parts parts = {(uint32_t)witness_count(self, attr, SLOT_MAP_DIMENSIONS), 0, results,
                           count};
  parts.symbol_count = (uint32_t)witness_count(self, attr, SLOT_MAP_SYMBOLS);
  return kind == AG_ATTR_AFFINE_MAP
             ? ag_attr_new_affine_map(self->context, &parts)
             : ag_attr_new_integer_set(self->context, &parts, NEW_LIST(self, bool, count));
}

static const ag_attr *container(witness *self, cell *attr, ag_attr_kind kind) {
  circuit *c = self->c;
  slot list = kind == AG_ATTR_ARRAY        ? SLOT_ITEMS
              : kind == AG_ATTR_DICTIONARY ? SLOT_KEYS
                                           : SLOT_NAMES;
  size_t count = witness_count(self, attr, slot_of_length(list));
  const ag_attr **items = NEW_LIST(self, const ag_attr *, count);
  ag_str *names = NEW_LIST(self, ag_str, count);
  ag_named_attr *entries = NEW_LIST(self, ag_named_attr, count);
  for (size_t i = 0; i < count; i++) {
    cell *item = cell_nth(c, attr, list, (int64_t)i);
    if (list == SLOT_NAMES)
      circuit_wish(c, WISH_FEW, flip(text_is(c, cell_text(c, item, SLOT_STRING), AG_STR(""))));
    if (list != SLOT_ITEMS)
      names[i] = text_of(self, item, SLOT_STRING);
    if (list != SLOT_NAMES)
      items[i] = witness_attr(
          self, list == SLOT_ITEMS ? item : cell_nth(c, attr, SLOT_VALUES, (int64_t)i));
    entries[i] = (ag_named_attr){names[i], items[i]};
  }
  return list == SLOT_ITEMS  ? ag_attr_new_array(self->context, items, count)
         : list == SLOT_KEYS ? ag_attr_new_dictionary(self->context, entries, count)
                             : ag_attr_new_nested_symbol_ref(self->context, names, count);
}

static const ag_attr *build_attr(witness *self, cell *attr) {
  circuit *c = self->c;
  ag_context *context = self->context;
  ag_attr_kind kind = (ag_attr_kind)number_of(self, attr, SLOT_KIND);
  switch (kind) {
  case AG_ATTR_NULL: return NULL;
  case AG_ATTR_UNIT: return ag_attr_new_unit(context);
  case AG_ATTR_INTEGER: {
    if (cell_has_part(attr, SLOT_IS_HUGE))
      need(self, attr, ATTRS(INTEGER), flip(cell_flag(c, attr, SLOT_IS_HUGE)));
    const ag_type *type = witness_type(self, cell_child(c, attr, SLOT_TYPE));
    return ag_attr_new_integer(context, type, number_of(self, attr, SLOT_NUMBER));
  }
  case AG_ATTR_FLOAT: return float_attr(self, attr);
  case AG_ATTR_STRING: {
    const ag_type *type = witness_type(self, cell_child(c, attr, SLOT_TYPE));
    return ag_attr_new_typed_string(context, text_of(self, attr, SLOT_STRING), type);
  }
  case AG_ATTR_TYPE:
    return ag_attr_new_type(context, witness_type(self, cell_child(c, attr, SLOT_HELD_TYPE)));
  case AG_ATTR_SYMBOL_REF:
  case AG_ATTR_ARRAY:
  case AG_ATTR_DICTIONARY: return container(self, attr, kind);
  case AG_ATTR_DENSE_ARRAY: return dense_array(self, attr);
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS:
  case AG_ATTR_DENSE_RESOURCE: return dense_elements(self, attr, kind);
  case AG_ATTR_AFFINE_MAP:
  case AG_ATTR_INTEGER_SET: return affine_attr(self, attr, kind);
  case AG_ATTR_STRIDED_LAYOUT: return ag_attr_new_strided_layout(context, (ag_strided_layout){0});
  case AG_ATTR_LOCATION: return ag_location_new_unknown(context);
  case AG_ATTR_DIALECT: {
    ag_str data = data_of(self, attr);
    const ag_type *type = witness_type(self, cell_child(c, attr, SLOT_TYPE));
    return ag_attr_new_dialect(context, text_of(self, attr, SLOT_DIALECT), data, type);
  }
  default:
    need(self, attr, ATTRS(SPARSE_ELEMENTS) | ATTRS(DISTINCT), NO);
    return ag_attr_new_distinct(context, ag_attr_new_unit(context));
  }
}

// NULL if the cell is absent.
static cell *enter(witness *self, cell *value) {
  value = cell_chosen(self->c, value);
  if (++self->depth > MOST_DEPTH)
    effort_give_up(&self->c->work);
  return holds(self->c, value->present) ? value : NULL;
}

const ag_attr *witness_attr(witness *self, cell *attr) {
  attr = enter(self, attr);
  const ag_attr *made = attr ? build_attr(self, attr) : NULL;
  self->depth--;
  return made;
}

const ag_type *witness_type(witness *self, cell *type) {
  type = enter(self, type);
  const ag_type *made = type ? build_type(self, type) : NULL;
  self->depth--;
  return made;
}
