// Printing vectors, tensors and memrefs.
#include "base/link.h"
#include "ir/print/parts.h"

AG_LINKABLE(shape_printer);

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

void ag_print_shaped(ag_printer *printer, ag_str opening, const ag_type *type) {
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
