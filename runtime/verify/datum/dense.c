// Dense attributes as values. Their builders link this, so it must not link the rest of this
// folder.
#include "verify/datum/dense.h"
#include "base/link.h"
#include "ir/value/attr.h"

AG_IF_LINKED(ag_datum_double);
AG_IF_LINKED(ag_datum_string);

AG_LINKABLE(dense_datums);

static const ag_type *element_type_of(const ag_attr *dense) {
  const ag_type *type = ag_attr_shaped_type(dense);
  return ag_type_is_shaped(type) ? ag_type_element(type) : type;
}

ag_datum ag_dense_element_at(const ag_attr *dense, uint64_t index) {
  int64_t integer = 0;
  double real = 0;
  ag_str text;
  const ag_type *type = element_type_of(dense);
  if (ag_attr_get_integer_element(dense, index, &integer))
    return ag_type_is_signless(type, 1) ? ag_datum_bool(integer != 0) : ag_datum_int(integer);
  if (ag_attr_get_float_element(dense, index, &real))
    return ag_datum_double(real);
  if (ag_attr_get_string_element(dense, index, &text))
    return ag_datum_string(text);
  return ag_datum_error(ag_type_is_integer(type) ? AG_ERROR_OVERFLOW : AG_ERROR_CONVERSION);
}

ag_datum ag_dense_run_of(const ag_attr *dense, size_t dimension, uint64_t first, uint64_t count) {
  if (ag_holds_words(element_type_of(dense)) && ag_attr_data(dense).size / 8 >= first + count)
    return ag_datum_view(AG_DATUM_WORDS, ag_attr_data(dense).data + 8 * first, 0, count);
  return ag_datum_view(AG_DATUM_ELEMENTS + (unsigned)dimension, dense, first, count);
}

ag_datum ag_dense_part_at(const ag_attr *dense, size_t dimension, uint64_t position) {
  ag_shape shape = ag_type_shape(ag_attr_shaped_type(dense));
  if (ag_attr_is_splat(dense))
    position = 0;
  if (dimension >= shape.rank)
    return ag_dense_element_at(dense, position);
  uint64_t count = (uint64_t)shape.dimensions[dimension];
  if (dimension + 1 == shape.rank)
    return ag_dense_run_of(dense, dimension, position * count, count);
  return ag_datum_view(AG_DATUM_ELEMENTS + (unsigned)dimension, dense, position * count, count);
}
