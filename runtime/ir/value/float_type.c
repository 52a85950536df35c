// Float types. Every float value has one, so only a program that links this needs the code for
// floats.
#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/number.h"

AG_LINK(float_printer);
AG_LINK(reals);

const ag_type *ag_type_new_float(ag_context *context, ag_float_kind kind) {
  if (!ag_context_require(context, kind != AG_FLOAT_NONE && (unsigned)kind <= AG_FLOAT_F128))
    return NULL;
  ag_number_type number = {ag_float_width(kind), kind};
  return ag_node_intern(
      context, &(ag_node_key){.kind = AG_NODE_TYPE + AG_TYPE_FLOAT, .bytes = AG_BYTES_OF(number)});
}
