// A signature is an OpDef. It comes from the rules, from the graph's library, or from the ops that
// a meta graph lists, in that order.
#include "graphdef/node/signature.h"

#include <attrgen/str.h>

// Finding signatures

// For when nothing else describes the two ops that every graph starts from.
static const char source_signature[] = "output_arg { name: 'output' type_attr: 'dtype' }";

static void index_first(ag_importer *self, ag_map *map, ag_str name, const void *value) {
  void **slot = name.size ? ag_importer_slot(self, map, name) : NULL;
  if (slot && !*slot)
    *slot = (void *)value;
}

void ag_signatures_declare(ag_importer *self, const ag_rules *const rules[], size_t count) {
  for (size_t set = 0; set < count; set++)
    for (uint32_t i = 0; i < rules[set]->op_count; i++) {
      const ag_op_spec *spec = &rules[set]->ops[i];
      ag_str name = spec->name;
      void **slot = ag_str_strip_prefix(&name, AG_STR("tf."))
                        ? ag_importer_slot(self, &self->declarations, name)
                        : NULL;
      if (slot && (!*slot || spec->signature))
        *slot = (void *)spec;
      self->has_registry |= slot && spec->signature;
    }
}

bool ag_is_registered(const ag_importer *self, ag_str op) {
  const ag_op_spec *spec = ag_map_get(&self->declarations, op);
  return spec && spec->signature;
}

void ag_signatures_start(ag_importer *self, const AgTf__GraphDef *graph,
                         const AgTf__OpList *listed) {
  const AgTf__FunctionDefLibrary *library = graph->library;
  ag_map_free(&self->functions);
  ag_map_free(&self->listed_ops);
  ag_map_free(&self->signatures);
  ag_map_free(&self->function_keys);
  ag_map_free(&self->bindings);
  self->graph = graph;
  for (size_t i = 0; library && i < library->n_function; i++)
    index_first(self, &self->functions, ag_function_name(library->function[i]),
                library->function[i]);
  for (size_t i = 0; listed && i < listed->n_op; i++)
    index_first(self, &self->listed_ops, ag_str_of_bytes(listed->op[i]->name), listed->op[i]);
}

static const AgTf__OpDef *decode(ag_importer *self, const char *text) {
  ag_arena *arena = &self->file.scratch;
  ag_decoder decoder = {.input = ag_str_of(text), .tree = arena, .strings = arena};
  const AgTf__OpDef *def = ag_decode_text(&decoder, &ag_tf__op_def__descriptor);
  return decoder.is_out_of_memory ? ag_context_fail(self->context, AG_OUT_OF_MEMORY) : def;
}

static ag_signature look_up(ag_importer *self, ag_str op) {
  const ag_op_spec *spec = ag_map_get(&self->declarations, op);
  if (spec && spec->signature)
    return (ag_signature){decode(self, spec->signature), spec, NULL};
  const AgTf__FunctionDef *function = ag_map_get(&self->functions, op);
  if (function)
    return (ag_signature){function->signature, NULL, function};
  const AgTf__OpDef *def = ag_map_get(&self->listed_ops, op);
  if (!def && (ag_str_equal(op, AG_STR("Const")) || ag_str_equal(op, AG_STR("Placeholder"))))
    def = decode(self, source_signature);
  return (ag_signature){def, spec, NULL};
}

const ag_signature *ag_signature_of(ag_importer *self, ag_str op) {
  static const ag_signature unknown = {0};
  void **slot = ag_importer_slot(self, &self->signatures, op);
  if (slot && !*slot && (*slot = ag_document_array(&self->file, 1, sizeof unknown)) != NULL)
    *(ag_signature *)*slot = look_up(self, op);
  return slot && *slot ? *slot : &unknown;
}

// Applying them

// The value that the node gives an attribute, or else its default, or NULL.
static const AgTf__AttrValue *value_of(ag_importer *self, const AgTf__NodeDef *node,
                                       const AgTf__OpDef *op, ProtobufCBinaryData key) {
  ag_str name = ag_str_of_bytes(key);
  if (!ag_importer_work(self, node->n_attr + op->n_attr))
    return NULL;
  const AgTf__AttrValue *value = ag_find_attr_value(node->attr, node->n_attr, name);
  const AgTf__AttrDef *def = value ? NULL : ag_find_attr_def(op, name);
  return def ? def->default_value : value;
}

const AgTf__AttrDef *ag_find_attr_def(const AgTf__OpDef *op, ag_str name) {
  for (size_t i = 0; i < op->n_attr; i++)
    if (ag_str_equal(ag_str_of_bytes(op->attr[i]->name), name))
      return op->attr[i];
  return NULL;
}

bool ag_port_of(ag_importer *self, const AgTf__NodeDef *node, const AgTf__OpDef *op,
                const AgTf__ArgDef *argument, ag_port *out) {
  *out = (ag_port){.def = argument, .count = 1, .type = (int32_t)argument->type};
  if (argument->type_list_attr.len) {
    const AgTf__ListValue *list = ag_list_of(value_of(self, node, op, argument->type_list_attr));
    out->count = list ? list->n_type : 0;
    out->types = list ? list->type : NULL;
    return list && ag_list_size(list) == out->count;
  }
  if (argument->type_attr.len) {
    const AgTf__AttrValue *type = value_of(self, node, op, argument->type_attr);
    out->type = type && type->value_case == AG_TF__ATTR_VALUE__VALUE_TYPE ? (int32_t)type->type : 0;
  }
  if (!argument->number_attr.len)
    return true;
  const AgTf__AttrValue *count = value_of(self, node, op, argument->number_attr);
  if (!count || count->value_case != AG_TF__ATTR_VALUE__VALUE_I || count->i < 0)
    return false;
  out->count = (uint64_t)count->i;
  return true;
}

int32_t ag_port_type(const ag_port *port, size_t index) {
  int32_t type = port->types ? (int32_t)port->types[index] : port->type;
  return !ag_data_type_of(type) ? 0 : port->def->is_ref ? type + AG_DATA_TYPE_REFERENCE : type;
}

ag_outputs ag_outputs_of(ag_importer *self, const AgTf__NodeDef *node, const AgTf__OpDef *op) {
  const ag_outputs unknown = {0};
  if (!op || !ag_importer_spend(&self->spare_results, op->n_output_arg))
    return unknown;
  ag_outputs outputs = {.is_known = true, .group_count = op->n_output_arg};
  ag_port *ports = ag_document_array(&self->file, outputs.group_count, sizeof *ports);
  outputs.groups = ag_document_array(&self->file, outputs.group_count, sizeof *outputs.groups);
  for (size_t i = 0; i < outputs.group_count; i++) {
    if (!ports || !outputs.groups || !ag_port_of(self, node, op, op->output_arg[i], &ports[i]) ||
        (ports[i].count > 1 && !ag_importer_spend(&self->spare_results, ports[i].count - 1)))
      return unknown;
    outputs.groups[i] = (ag_output_group){ag_str_of_bytes(op->output_arg[i]->name),
                                          (uint32_t)outputs.count, (uint32_t)ports[i].count};
    outputs.count += (size_t)ports[i].count;
  }
  outputs.types = ag_document_array(&self->file, outputs.count, sizeof *outputs.types);
  if (!outputs.types)
    return unknown;
  for (size_t i = 0; i < outputs.group_count; i++)
    for (size_t j = 0; j < outputs.groups[i].count; j++)
      outputs.types[outputs.groups[i].first + j] = ag_port_type(&ports[i], j);
  return outputs;
}
