// Making a dialect's type or attribute from any text, which takes the codec.
#include "base/link.h"
#include "ir/value/declared.h"
#include "ir/value/number.h"

AG_LINK(codec);
AG_LINK(float_printer);
AG_LINK(reals);

const ag_type *ag_type_new_dialect(ag_context *context, ag_str dialect, ag_str data) {
  return ag_dialect_new(context, true, dialect, data, NULL);
}

const ag_attr *ag_attr_new_dialect(ag_context *context, ag_str dialect, ag_str data,
                                   const ag_type *type_or_null) {
  return ag_dialect_new(context, false, dialect, data, type_or_null);
}
