// Printing complex, tuple and function types.
#include "base/link.h"
#include "ir/print/parts.h"

AG_LINKABLE(compound_printer);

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

void ag_print_compound(ag_printer *printer, const ag_type *type) {
  switch (ag_type_kind_of(type)) {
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
  default: print_function(printer, type); break;
  }
}
