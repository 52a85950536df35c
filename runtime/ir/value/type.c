// Numbers, complex numbers and functions as types.
//
//   integer, float   bytes: an ag_number_type
//   complex          children: the element
//   function         bytes: the number of inputs; children: the inputs, then the results
#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/number.h"

AG_IF_LINKED(ag_float_width);

static const ag_number_type *number_of(const ag_type *type) { return ag_node_data(&type->node); }

const ag_type *ag_type_new_integer(ag_context *context, uint32_t width, ag_signedness sign) {
  if (!ag_context_require(context, width <= AG_MAX_INTEGER_WIDTH && (unsigned)sign <= AG_UNSIGNED))
    return NULL;
  ag_number_type number = {width, sign};
  return ag_node_intern(context, &(ag_node_key){.kind = AG_NODE_TYPE + AG_TYPE_INTEGER,
                                                .bytes = AG_BYTES_OF(number)});
}

const ag_type *ag_type_new_index(ag_context *context) {
  return ag_node_intern(context, &(ag_node_key){.kind = AG_NODE_TYPE + AG_TYPE_INDEX});
}

const ag_type *ag_type_new_none(ag_context *context) {
  return ag_node_intern(context, &(ag_node_key){.kind = AG_NODE_TYPE + AG_TYPE_NONE});
}

ag_type_kind ag_type_kind_of(const ag_type *type) {
  return type ? (ag_type_kind)(type->node.kind - AG_NODE_TYPE) : AG_TYPE_NULL;
}

bool ag_type_is_integer(const ag_type *type) { return ag_type_has_kind(type, AG_TYPE_INTEGER); }

uint32_t ag_type_width(const ag_type *type) {
  bool has_width = ag_type_is_integer(type) || ag_type_has_kind(type, AG_TYPE_FLOAT);
  return has_width ? number_of(type)->width : 0;
}

uint32_t ag_scalar_width(const ag_type *type) {
  if (ag_type_is_integer(type) || ag_type_has_kind(type, AG_TYPE_FLOAT))
    return number_of(type)->width;
  if (ag_type_has_kind(type, AG_TYPE_INDEX))
    return 64;
  return ag_scalar_format(type) ? ag_float_width(ag_scalar_format(type)) : 0;
}

ag_signedness ag_type_signedness(const ag_type *type) {
  return ag_type_is_integer(type) ? (ag_signedness)number_of(type)->variant : AG_SIGNLESS;
}

ag_float_kind ag_type_float_kind(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_FLOAT) ? (ag_float_kind)number_of(type)->variant
                                               : AG_FLOAT_NONE;
}

size_t ag_type_input_count(const ag_type *function) {
  if (!ag_type_has_kind(function, AG_TYPE_FUNCTION))
    return 0;
  return *(const size_t *)ag_node_data(&function->node);
}

const ag_type *ag_type_input(const ag_type *function, size_t index) {
  return index < ag_type_input_count(function) ? ag_node_child(&function->node, index) : NULL;
}

size_t ag_type_result_count(const ag_type *function) {
  if (!ag_type_has_kind(function, AG_TYPE_FUNCTION))
    return 0;
  return ag_node_full(&function->node)->count - ag_type_input_count(function);
}

const ag_type *ag_type_result(const ag_type *function, size_t index) {
  if (index >= ag_type_result_count(function))
    return NULL;
  return ag_node_child(&function->node, ag_type_input_count(function) + index);
}
