// Showing a float in a note, which links the code that formats floats.
#include "base/config.h"
#include "ir/float/float.h"

#include <attrgen/fault.h>

bool ag_show_float(ag_fault *fault, const char *label, double value) {
  if (!AG_MESSAGES || !fault)
    return false;
  char text[AG_FLOAT_TEXT_SIZE];
  size_t size = ag_float_format(AG_FLOAT_F64, ag_float_encode(AG_FLOAT_F64, value), text);
  return ag_show_words(fault, label, (ag_str){text, size});
}
