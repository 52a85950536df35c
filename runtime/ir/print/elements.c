// Printing dense arrays, and dense and sparse elements.
#include "base/link.h"
#include "ir/print/parts.h"
#include "ir/value/attr.h"

#include <attrgen/elements.h>

AG_LINKABLE(element_printer);

// MLIR gives more numbers than this as one string of hexadecimal digits.
enum { MOST_LISTED_NUMBERS = 100 };

static void print_part(ag_printer *printer, const ag_type *type, const char *data) {
  if (ag_type_width(type) == 1)
    ag_put(printer, *data ? AG_STR("true") : AG_STR("false"));
  else
    ag_print_scalar(printer, (ag_scalar){type, {data, ag_type_storage_size(type)}});
}

static void print_raw(ag_printer *printer, const ag_type *element, ag_str data, uint64_t index) {
  size_t size = ag_type_storage_size(element);
  const char *at = data.data + index * size;
  if (!ag_type_has_kind(element, AG_TYPE_COMPLEX)) {
    print_part(printer, element, at);
    return;
  }
  AG_PUT(printer, "(");
  print_part(printer, ag_type_element(element), at);
  AG_PUT(printer, ",");
  print_part(printer, ag_type_element(element), at + size / 2);
  AG_PUT(printer, ")");
}

static void print_array_elements(ag_printer *printer, const ag_attr *attr) {
  for (uint64_t i = 0, count = ag_attr_count(attr); ag_put_next(printer, i, count); i++)
    print_raw(printer, ag_attr_type_of(attr), ag_attr_data(attr), i);
}

void ag_print_dense_array(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "array<");
  ag_print_type(printer, ag_attr_type_of(attr));
  if (ag_attr_count(attr) > 0)
    AG_PUT(printer, ": ");
  print_array_elements(printer, attr);
  AG_PUT(printer, ">");
}

void ag_print_bare_dense_array(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "[");
  print_array_elements(printer, attr);
  AG_PUT(printer, "]");
}

static void print_element(ag_printer *printer, const ag_attr *attr, uint64_t index) {
  if (ag_attr_is_splat(attr))
    index = 0;
  if (ag_attr_has_kind(attr, AG_ATTR_DENSE_STRINGS))
    ag_print_string(printer, ag_attr_stored_string(attr, (size_t)index));
  else
    print_raw(printer, ag_type_element(ag_attr_shaped_type(attr)), ag_attr_data(attr), index);
}

// One bracket for each dimension that has a boundary just before the element at `index`.
static void print_brackets(ag_printer *printer, ag_str bracket, ag_shape shape, uint64_t index) {
  for (size_t i = shape.rank; i-- > 0 && !printer->stopped;) {
    if (index % (uint64_t)shape.dimensions[i] != 0)
      return;
    index /= (uint64_t)shape.dimensions[i];
    ag_put(printer, bracket);
  }
}

static void print_nested_lists(ag_printer *printer, const ag_attr *attr) {
  ag_shape shape = ag_type_shape(ag_attr_shaped_type(attr));
  uint64_t count = ag_attr_count(attr);
  for (uint64_t i = 0; ag_put_next(printer, i, count); i++) {
    print_brackets(printer, AG_STR("["), shape, i);
    print_element(printer, attr, i);
    print_brackets(printer, AG_STR("]"), shape, i + 1);
  }
}

// In hexadecimal an i1 takes one bit.
static void print_packed_bits(ag_printer *printer, ag_str data) {
  for (size_t first = 0; first < data.size && !printer->stopped; first += 8) {
    unsigned char byte = 0;
    for (size_t i = first; i < first + 8 && i < data.size; i++)
      byte |= (unsigned char)(data.data[i] << (i - first));
    ag_print_hex(printer, AG_BYTES_OF(byte));
  }
}

static void print_literal(ag_printer *printer, const ag_attr *attr) {
  if (ag_attr_is_splat(attr))
    print_element(printer, attr, 0);
  else if (ag_attr_has_kind(attr, AG_ATTR_DENSE_STRINGS) ||
           ag_attr_count(attr) <= MOST_LISTED_NUMBERS)
    print_nested_lists(printer, attr);
  else {
    AG_PUT(printer, "\"0x");
    if (ag_type_width(ag_type_element(ag_attr_shaped_type(attr))) == 1)
      print_packed_bits(printer, ag_attr_data(attr));
    else
      ag_print_hex(printer, ag_attr_data(attr));
    AG_PUT(printer, "\"");
  }
}

void ag_print_dense(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "dense<");
  print_literal(printer, attr);
  AG_PUT(printer, ">");
}

// A lone number reads back as one index, so only then may a splat be short.
static void print_indices(ag_printer *printer, const ag_attr *indices, uint64_t value_count) {
  if (ag_attr_count(indices) == 0) { // into a tensor of rank 0
    AG_PUT(printer, "[");
    for (uint64_t i = 0; ag_put_next(printer, i, value_count); i++)
      AG_PUT(printer, "[]");
    AG_PUT(printer, "]");
  } else if (value_count == 1 && ag_attr_is_splat(indices))
    print_element(printer, indices, 0);
  else
    print_nested_lists(printer, indices);
}

void ag_print_sparse(ag_printer *printer, const ag_attr *attr) {
  const ag_attr *values = ag_attr_sparse_values(attr);
  AG_PUT(printer, "sparse<");
  if (ag_attr_count(values) > 0) {
    print_indices(printer, ag_attr_sparse_indices(attr), ag_attr_count(values));
    AG_PUT(printer, ", ");
    print_literal(printer, values);
  }
  AG_PUT(printer, ">");
}
