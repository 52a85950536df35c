// Printing symbol references and distinct attributes.
#include "base/link.h"
#include "ir/print/parts.h"
#include "ir/value/attr.h"

AG_LINKABLE(reference_printer);

void ag_print_symbol_ref(ag_printer *printer, const ag_attr *attr) {
  for (size_t i = 0; i < ag_attr_symbol_length(attr) && !printer->stopped; i++) {
    ag_put(printer, i ? AG_STR("::@") : AG_STR("@"));
    ag_print_keyword(printer, ag_attr_symbol_name(attr, i));
  }
}

void ag_print_distinct(ag_printer *printer, const ag_attr *attr) {
  AG_PUT(printer, "distinct[");
  ag_put_unsigned(printer, printer->number_distinct ? printer->number_distinct(printer->user, attr)
                                                    : ag_attr_distinct_number(attr));
  AG_PUT(printer, "]<");
  if (!ag_attr_has_kind(ag_attr_referenced(attr), AG_ATTR_UNIT))
    ag_print_attr(printer, ag_attr_referenced(attr));
  AG_PUT(printer, ">");
}
