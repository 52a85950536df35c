// Printing a float.
#include "base/link.h"
#include "ir/print/parts.h"

AG_LINKABLE(float_printer);

bool ag_print_float(ag_printer *printer, ag_scalar number) {
  char text[AG_FLOAT_TEXT_SIZE];
  size_t size = ag_float_format(ag_scalar_format(number.type), ag_scalar_float_bits(number), text);
  ag_put(printer, (ag_str){text, size});
  return text[1] == 'x';
}
