// Printing attributes: the simple kinds and containers.
#include "ir/value/attr.h"
#include "base/link.h"
#include "ir/print/parts.h"

#include <attrgen/elements.h>

AG_IF_LINKED(ag_attr_resource_key);
AG_IF_LINKED(ag_print_affine_map);
AG_IF_LINKED(ag_print_dense);
AG_IF_LINKED(ag_print_dense_array);
AG_IF_LINKED(ag_print_dialect);
AG_IF_LINKED(ag_print_distinct);
AG_IF_LINKED(ag_print_integer_set);
AG_IF_LINKED(ag_print_location);
AG_IF_LINKED(ag_print_sparse);
AG_IF_LINKED(ag_print_strided_layout);
AG_IF_LINKED(ag_print_symbol_ref);

static void print_array(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "[");
  for (size_t i = 0; ag_put_next(printer, i, ag_attr_count(attr)); i++)
    ag_print_brief_attr(printer, ag_attr_item(attr, i));
  AG_PUT(printer, "]");
}

void ag_print_entry(ag_printer *printer, ag_str name, const ag_attr *value) {
  ag_print_keyword(printer, name);
  if (ag_attr_has_kind(value, AG_ATTR_UNIT))
    return;
  AG_PUT(printer, " = ");
  ag_print_attr(printer, value);
}

static void print_dictionary(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "{");
  for (size_t i = 0; ag_put_next(printer, i, ag_attr_count(attr)); i++) {
    ag_named_attr entry = ag_attr_entry(attr, i);
    ag_print_entry(printer, entry.name, entry.value);
  }
  AG_PUT(printer, "}");
}

static void print_type_attr(ag_printer *printer, const ag_attr *attr) {
  const ag_type *value = NULL;
  ag_attr_get_type(attr, &value);
  ag_print_type(printer, value);
}

// Returns whether the type must follow.
static bool print_number(ag_printer *printer, const ag_attr *attr, bool brief) {
  bool truth;
  if (ag_attr_get_bool(attr, &truth)) {
    ag_put(printer, truth ? AG_STR("true") : AG_STR("false"));
    return false;
  }
  ag_scalar number = ag_scalar_of(attr);
  bool in_hex = ag_print_scalar(printer, number);
  return !brief || in_hex || ag_type_width(number.type) != 64 ||
         ag_type_signedness(number.type) != AG_SIGNLESS;
}

// Returns whether the attribute's type, if it has one, must follow.
static bool print_value(ag_printer *printer, const ag_attr *attr, bool brief) {
  switch (ag_attr_kind_of(attr)) {
  case AG_ATTR_NULL: AG_PUT(printer, "<<NULL ATTRIBUTE>>"); break;
  case AG_ATTR_UNIT: AG_PUT(printer, "unit"); break;
  case AG_ATTR_INTEGER:
  case AG_ATTR_FLOAT: return print_number(printer, attr, brief);
  case AG_ATTR_STRING: ag_print_string(printer, ag_attr_text(attr)); break;
  case AG_ATTR_TYPE: print_type_attr(printer, attr); break;
  case AG_ATTR_SYMBOL_REF: ag_print_symbol_ref(printer, attr); break;
  case AG_ATTR_ARRAY: print_array(printer, attr); break;
  case AG_ATTR_DICTIONARY: print_dictionary(printer, attr); break;
  case AG_ATTR_DENSE_ARRAY: ag_print_dense_array(printer, attr); return false;
  case AG_ATTR_DENSE_ELEMENTS:
  case AG_ATTR_DENSE_STRINGS: ag_print_dense(printer, attr); break;
  case AG_ATTR_DENSE_RESOURCE:
    AG_PUT(printer, "dense_resource<");
    ag_print_keyword(printer, ag_attr_resource_key(attr));
    AG_PUT(printer, ">");
    break;
  case AG_ATTR_SPARSE_ELEMENTS: ag_print_sparse(printer, attr); break;
  case AG_ATTR_AFFINE_MAP: ag_print_affine_map(printer, attr); break;
  case AG_ATTR_INTEGER_SET: ag_print_integer_set(printer, attr); break;
  case AG_ATTR_STRIDED_LAYOUT: ag_print_strided_layout(printer, attr); break;
  case AG_ATTR_LOCATION: ag_print_location(printer, attr); break;
  case AG_ATTR_DISTINCT: ag_print_distinct(printer, attr); break;
  case AG_ATTR_DIALECT: ag_print_dialect(printer, AG_STR("#"), &attr->node); break;
  }
  return true;
}

static void print(ag_printer *printer, const ag_attr *attr, bool brief) {
  if (printer->stopped || ag_print_substitute(printer, attr))
    return;
  if (print_value(printer, attr, brief) && ag_attr_type_of(attr)) {
    AG_PUT(printer, " : ");
    ag_print_type(printer, ag_attr_type_of(attr));
  }
}

void ag_print_attr(ag_printer *printer, const ag_attr *attr) { print(printer, attr, false); }

void ag_print_brief_attr(ag_printer *printer, const ag_attr *attr) { print(printer, attr, true); }
