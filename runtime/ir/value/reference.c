// Making symbol references and distinct attributes.
#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"

AG_LINK(reference_printer);

const ag_attr *ag_attr_new_symbol_ref(ag_context *context, ag_str name) {
  return ag_attr_new_nested_symbol_ref(context, &name, 1);
}

const ag_attr *ag_attr_new_nested_symbol_ref(ag_context *context, const ag_str path[],
                                             size_t length) {
  if (!ag_context_require(context, length > 0))
    return NULL;
  return ag_attr_new_of_strings(context, AG_ATTR_SYMBOL_REF, NULL, path, length);
}

const ag_attr *ag_attr_new_distinct(ag_context *context, const ag_attr *referenced) {
  if (!context)
    return NULL;
  const ag_attr *attr =
      ag_attr_new_leaf(context, AG_ATTR_DISTINCT, AG_BYTES_OF(context->distinct_count), referenced);
  context->distinct_count += attr != NULL;
  return attr;
}
