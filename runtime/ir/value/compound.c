// Making the types that hold other types and have no shape.
#include "base/link.h"
#include "ir/context/context.h"

AG_LINK(compound_printer);

const ag_type *ag_type_new_complex(ag_context *context, const ag_type *element) {
  ag_node_key key = {
      .kind = AG_NODE_TYPE + AG_TYPE_COMPLEX, .children = &element, .child_count = 1};
  return ag_node_intern(context, &key);
}

const ag_type *ag_type_new_function(ag_context *context, const ag_type *const inputs[],
                                    size_t input_count, const ag_type *const results[],
                                    size_t result_count) {
  if (!ag_context_require(context, (inputs || !input_count) && (results || !result_count)))
    return NULL;
  const ag_type **all = ag_context_scratch(context, input_count + result_count, sizeof *all);
  if (!all)
    return NULL;
  for (size_t i = 0; i < input_count; i++)
    all[i] = inputs[i];
  for (size_t i = 0; i < result_count; i++)
    all[input_count + i] = results[i];
  const ag_type *type =
      ag_node_intern(context, &(ag_node_key){.kind = AG_NODE_TYPE + AG_TYPE_FUNCTION,
                                             .bytes = AG_BYTES_OF(input_count),
                                             .children = all,
                                             .child_count = input_count + result_count});
  ag_context_free_scratch(context, all);
  return type;
}
