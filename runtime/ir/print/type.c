// Printing types.
#include "base/link.h"
#include "ir/print/parts.h"

AG_IF_LINKED(ag_float_name);
AG_IF_LINKED(ag_print_compound);
AG_IF_LINKED(ag_print_dialect);
AG_IF_LINKED(ag_print_shaped);

static void print_integer(ag_printer *printer, const ag_type *type) {
  static const ag_str prefixes[] = {[AG_SIGNLESS] = AG_STR_INIT("i"),
                                    [AG_SIGNED] = AG_STR_INIT("si"),
                                    [AG_UNSIGNED] = AG_STR_INIT("ui")};
  ag_put(printer, prefixes[ag_type_signedness(type)]);
  ag_put_unsigned(printer, ag_type_width(type));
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
  case AG_TYPE_TUPLE:
  case AG_TYPE_FUNCTION: ag_print_compound(printer, type); break;
  case AG_TYPE_VECTOR: ag_print_shaped(printer, AG_STR("vector<"), type); break;
  case AG_TYPE_RANKED_TENSOR:
  case AG_TYPE_UNRANKED_TENSOR: ag_print_shaped(printer, AG_STR("tensor<"), type); break;
  case AG_TYPE_MEMREF:
  case AG_TYPE_UNRANKED_MEMREF: ag_print_shaped(printer, AG_STR("memref<"), type); break;
  case AG_TYPE_DIALECT: ag_print_dialect(printer, AG_STR("!"), &type->node); break;
  }
}
