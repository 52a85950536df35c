// How many results a node has, and of which types. A node does not say; its OpDef does, and the
// file has that only for library functions and, in a SavedModel, for the ops that it uses.
#include "graphdef/importer.h"

#include <attrgen/str.h>

// A signature with more outputs or attributes is ignored, so that a node costs linear time.
enum { LARGEST_SIGNATURE = 128 };

// The value that the node gives an attribute, or else its default. NULL unless of that kind.
static const AgTf__AttrValue *value_of(const AgTf__NodeDef *node, const AgTf__OpDef *op,
                                       ProtobufCBinaryData key, AgTf__AttrValue__ValueCase kind) {
  ag_str name = ag_str_of_bytes(key);
  const AgTf__AttrValue *value =
      name.size ? ag_find_attr_value(node->attr, node->n_attr, name) : NULL;
  for (size_t i = 0; name.size && !value && i < op->n_attr; i++)
    if (ag_str_equal(ag_str_of_bytes(op->attr[i]->name), name))
      value = op->attr[i]->default_value;
  return value && value->value_case == kind ? value : NULL;
}

static const AgTf__ListValue *types_of(const AgTf__NodeDef *node, const AgTf__OpDef *op,
                                       const AgTf__ArgDef *output) {
  const AgTf__AttrValue *types =
      value_of(node, op, output->type_list_attr, AG_TF__ATTR_VALUE__VALUE_LIST);
  return types ? types->list : NULL;
}

// Negative if the node does not tell.
static int64_t count_of(const AgTf__NodeDef *node, const AgTf__OpDef *op,
                        const AgTf__ArgDef *output) {
  if (output->type_list_attr.len) {
    const AgTf__ListValue *types = types_of(node, op, output);
    return types ? (int64_t)types->n_type : -1;
  }
  const AgTf__AttrValue *count =
      value_of(node, op, output->number_attr, AG_TF__ATTR_VALUE__VALUE_I);
  return count ? count->i : output->number_attr.len ? -1 : 1;
}

static void set_types(ag_importer *self, const AgTf__NodeDef *node, const AgTf__OpDef *op,
                      const AgTf__ArgDef *output, const ag_type *types[], size_t count) {
  const AgTf__ListValue *listed = types_of(node, op, output);
  const AgTf__AttrValue *named =
      value_of(node, op, output->type_attr, AG_TF__ATTR_VALUE__VALUE_TYPE);
  for (size_t i = 0; i < count; i++) {
    int64_t number = (int32_t)(listed ? listed->type[i] : named ? named->type : output->type);
    if (number && output->is_ref)
      number += AG_DATA_TYPE_REFERENCE;
    types[i] = ag_importer_tensor_type(self, number);
  }
}

static ag_outputs declared_outputs(ag_importer *self, const AgTf__NodeDef *node,
                                   const AgTf__OpDef *op) {
  ag_outputs outputs = {.is_known = true, .group_count = op->n_output_arg};
  if (!ag_importer_spend(&self->spare_results, outputs.group_count))
    return (ag_outputs){0};
  outputs.groups = ag_document_array(&self->file, outputs.group_count, sizeof *outputs.groups);
  for (size_t i = 0; i < outputs.group_count; i++) {
    int64_t count = count_of(node, op, op->output_arg[i]);
    if (!outputs.groups || count < 0 || !ag_importer_spend(&self->spare_results, (uint64_t)count))
      return (ag_outputs){0};
    outputs.groups[i] = (ag_output_group){ag_str_of_bytes(op->output_arg[i]->name),
                                          (uint32_t)outputs.count, (uint32_t)count};
    outputs.count += (size_t)count;
  }
  outputs.types = ag_document_array(&self->file, outputs.count, sizeof *outputs.types);
  if (!outputs.types)
    return (ag_outputs){0};
  for (size_t i = 0; i < outputs.group_count; i++)
    set_types(self, node, op, op->output_arg[i], outputs.types + outputs.groups[i].first,
              outputs.groups[i].count);
  return outputs;
}

// The two ops that every graph starts from have one output, of the type `dtype`.
static ag_outputs source_outputs(ag_importer *self, const AgTf__NodeDef *node) {
  AgTf__ArgDef output = AG_TF__ARG_DEF__INIT;
  output.name = (ProtobufCBinaryData){sizeof "output" - 1, (uint8_t *)"output"};
  output.type_attr = (ProtobufCBinaryData){sizeof "dtype" - 1, (uint8_t *)"dtype"};
  AgTf__OpDef op = {.n_output_arg = 1, .output_arg = (AgTf__ArgDef *[]){&output}};
  return declared_outputs(self, node, &op);
}

ag_outputs ag_outputs_of(ag_importer *self, const AgTf__NodeDef *node) {
  ag_str name = ag_str_of_bytes(node->op);
  const AgTf__OpDef *op = ag_map_get(&self->signatures, name);
  if (op && op->n_output_arg <= LARGEST_SIGNATURE && op->n_attr <= LARGEST_SIGNATURE)
    return declared_outputs(self, node, op);
  if (!op && (ag_str_equal(name, AG_STR("Const")) || ag_str_equal(name, AG_STR("Placeholder"))))
    return source_outputs(self, node);
  return (ag_outputs){0};
}
