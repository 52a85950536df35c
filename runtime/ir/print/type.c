// Printing types.
#include "ir/print/parts.h"
#include "ir/value/dialect.h"
#include "ir/value/spelling.h"

#include <attrgen/str.h>
#include <string.h>

// Whether the data can follow a dot: a name, and perhaps one pair of brackets.
static bool is_pretty(const ag_printer *printer, ag_str data) {
  ag_str shown = ag_within_reach(printer, data);
  size_t name = ag_identifier_size(shown);
  if (name == 0 || data.data[0] == '_' || memchr(data.data, '$', name))
    return false;
  if (name == shown.size)
    return true;
  // Text that will be cut need not read back, and is not worth scanning to its end.
  return shown.size < data.size ? data.data[name] == '<'
                                : ag_is_bracketed(ag_str_slice(data, name, data.size));
}

void ag_print_dialect(ag_printer *printer, ag_str sigil, const ag_node *node) {
  ag_put(printer, sigil);
  ag_put(printer, ag_dialect_of(node));
  if (ag_prints_by_format(node)) {
    ag_print_declared(printer, node);
    return;
  }
  ag_str data = ag_node_bytes(node);
  // After a '-' the closing bracket would read as an arrow.
  bool dotted = is_pretty(printer, data) || ag_str_ends_with(data, AG_STR("-"));
  ag_put(printer, dotted ? AG_STR(".") : AG_STR("<"));
  ag_put(printer, data);
  if (!dotted)
    AG_PUT(printer, ">");
}

static void print_integer(ag_printer *printer, const ag_type *type) {
  static const ag_str prefixes[] = {[AG_SIGNLESS] = AG_STR_INIT("i"),
                                    [AG_SIGNED] = AG_STR_INIT("si"),
                                    [AG_UNSIGNED] = AG_STR_INIT("ui")};
  ag_put(printer, prefixes[ag_type_signedness(type)]);
  ag_put_unsigned(printer, ag_type_width(type));
}

static void print_list(ag_printer *printer, const ag_type *type, size_t count,
                       const ag_type *(*item)(const ag_type *, size_t)) {
  for (size_t i = 0; ag_put_next(printer, i, count); i++)
    ag_print_type(printer, item(type, i));
}

static void print_function(ag_printer *printer, const ag_type *type) {
  size_t count = ag_type_result_count(type);
  bool wrapped = count != 1 || ag_type_has_kind(ag_type_result(type, 0), AG_TYPE_FUNCTION);
  AG_PUT(printer, "(");
  print_list(printer, type, ag_type_input_count(type), ag_type_input);
  ag_put(printer, wrapped ? AG_STR(") -> (") : AG_STR(") -> "));
  print_list(printer, type, count, ag_type_result);
  if (wrapped)
    AG_PUT(printer, ")");
}

static void print_dimensions(ag_printer *printer, const ag_type *type) {
  if (!ag_type_has_rank(type))
    AG_PUT(printer, "*x");
  ag_shape shape = ag_type_shape(type);
  for (size_t i = 0; i < shape.rank && !printer->stopped; i++) {
    bool scalable = ag_type_is_scalable_dimension(type, i);
    if (scalable)
      AG_PUT(printer, "[");
    ag_put_size(printer, shape.dimensions[i]);
    ag_put(printer, scalable ? AG_STR("]x") : AG_STR("x"));
  }
}

static void print_shaped(ag_printer *printer, ag_str opening, const ag_type *type) {
  ag_put(printer, opening);
  print_dimensions(printer, type);
  ag_print_type(printer, ag_type_element(type));
  const ag_attr *detail = ag_type_encoding(type) ? ag_type_encoding(type) : ag_type_layout(type);
  if (detail) {
    AG_PUT(printer, ", ");
    ag_print_attr(printer, detail);
  }
  if (ag_type_memory_space(type)) {
    AG_PUT(printer, ", ");
    ag_print_brief_attr(printer, ag_type_memory_space(type));
  }
  AG_PUT(printer, ">");
}

void ag_print_type(ag_printer *printer, const ag_type *type) {
  if (printer->stopped || ag_print_substitute(printer, type))
    return;
  switch (ag_type_kind_of(type)) {
  case AG_TYPE_NULL: AG_PUT(printer, "<<NULL TYPE>>"); break;
  case AG_TYPE_INTEGER: print_integer(printer, type); break;
  case AG_TYPE_INDEX: AG_PUT(printer, "index"); break;
  case AG_TYPE_FLOAT: ag_put(printer, ag_float_name(ag_type_float_kind(type))); break;
  case AG_TYPE_NONE: AG_PUT(printer, "none"); break;
  case AG_TYPE_COMPLEX:
    AG_PUT(printer, "complex<");
    ag_print_type(printer, ag_type_element(type));
    AG_PUT(printer, ">");
    break;
  case AG_TYPE_TUPLE:
    AG_PUT(printer, "tuple<");
    print_list(printer, type, ag_type_member_count(type), ag_type_member);
    AG_PUT(printer, ">");
    break;
  case AG_TYPE_FUNCTION: print_function(printer, type); break;
  case AG_TYPE_VECTOR: print_shaped(printer, AG_STR("vector<"), type); break;
  case AG_TYPE_RANKED_TENSOR:
  case AG_TYPE_UNRANKED_TENSOR: print_shaped(printer, AG_STR("tensor<"), type); break;
  case AG_TYPE_MEMREF:
  case AG_TYPE_UNRANKED_MEMREF: print_shaped(printer, AG_STR("memref<"), type); break;
  case AG_TYPE_DIALECT: ag_print_dialect(printer, AG_STR("!"), &type->node); break;
  }
}
