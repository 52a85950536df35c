// What the importer asks of a graph before it comes to the nodes.
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

// The GraphDef version of TensorFlow 2.19.
enum { CONSUMER = 2129 };

static void check_versions(ag_importer *self, const AgTf__VersionDef *versions) {
  ag_subject at = {.offset = ag_message_offset(versions)};
  if (versions->producer < 0)
    ag_document_report(&self->file, at, "the graph's 'producer' version is negative");
  if (versions->min_consumer > CONSUMER)
    ag_document_report(&self->file, at,
                       "the graph's 'min_consumer' is %d, and TensorFlow 2.19 has version %d",
                       (int)versions->min_consumer, CONSUMER);
  for (size_t i = 0; i < versions->n_bad_consumers; i++)
    if (versions->bad_consumers[i] == CONSUMER)
      ag_document_report(&self->file, at,
                         "the graph's 'bad_consumers' has %d, the version of TensorFlow 2.19",
                         CONSUMER);
}

static void check_gradient(ag_importer *self, ag_map *gradients, AgTf__GradientDef *gradient) {
  ag_subject at = {.offset = ag_message_offset(gradient)};
  const ag_str names[] = {ag_str_of_bytes(gradient->function_name),
                          ag_str_of_bytes(gradient->gradient_func)};
  for (size_t i = 0; self->functions.count && i < AG_COUNT(names); i++)
    if (!ag_map_get(&self->functions, names[i]))
      ag_document_report(&self->file, at,
                         "a gradient names the function '%.*s', which the library lacks",
                         AG_STR_ARGS(names[i]));
  void **slot = ag_importer_slot(self, gradients, names[0]);
  const AgTf__GradientDef *earlier = slot ? *slot : NULL;
  if (earlier && !ag_str_equal(ag_str_of_bytes(earlier->gradient_func), names[1]))
    ag_document_report(&self->file, at, "'%.*s' already has the gradient '%.*s'",
                       AG_STR_ARGS(names[0]), AG_STR_ARGS(ag_str_of_bytes(earlier->gradient_func)));
  else if (slot)
    *slot = gradient;
}

void ag_check_graph(ag_importer *self, const AgTf__GraphDef *graph) {
  const AgTf__FunctionDefLibrary *library = graph->library;
  if (graph->versions)
    check_versions(self, graph->versions);
  for (size_t i = 0; library && i < library->n_function; i++) {
    ag_str name = ag_function_name(library->function[i]);
    if (ag_is_registered(self, name))
      ag_document_report(&self->file,
                         (ag_subject){.offset = ag_message_offset(library->function[i])},
                         "the function '%.*s' has the name of an op", AG_STR_ARGS(name));
  }
  ag_map gradients = {.allocator = self->context->allocator};
  for (size_t i = 0; library && i < library->n_gradient; i++)
    check_gradient(self, &gradients, library->gradient[i]);
  bool has_start = false; // Python's importer starts from the functions without a gradient
  for (size_t i = 0; library && i < library->n_function; i++)
    has_start |= !ag_map_get(&gradients, ag_function_name(library->function[i]));
  if (self->functions.count && !has_start)
    ag_document_report(&self->file, (ag_subject){.offset = ag_message_offset(library)},
                       "every function has a gradient, so the gradients form a cycle");
  ag_map_free(&gradients);
}

// Equal functions. Each is turned into one attribute, in which all that has no order is a
// dictionary. Attributes are interned, so equal ones are the same.

static const ag_attr *text_of(ag_importer *self, ProtobufCBinaryData bytes) {
  return ag_attr_new_string(self->context, ag_str_of_bytes(bytes));
}

// Adds an entry. Its key starts with `role`, so that it is not empty and keys of two roles differ.
static void add(ag_importer *self, const char *role, ProtobufCBinaryData key,
                const ag_attr *value) {
  ag_importer_add_attr(self, ag_importer_join(self, ag_str_of(role), " ", ag_str_of_bytes(key)),
                       value);
}

// Attributes that start with '_', and the order of control inputs, do not count.
static const ag_attr *node_key(ag_importer *self, const AgTf__NodeDef *node) {
  for (size_t i = 0; i < node->n_attr; i++)
    if (!ag_str_starts_with(ag_str_of_bytes(node->attr[i]->key), AG_STR("_")))
      ag_import_attrs(self, AG_STR("attr"), &node->attr[i], 1);
  ag_str *inputs = ag_document_array(&self->file, node->n_input, sizeof *inputs);
  size_t count = 0;
  for (size_t i = 0; inputs && i < node->n_input; i++)
    if (ag_str_starts_with(ag_str_of_bytes(node->input[i]), AG_STR("^")))
      add(self, "after", node->input[i], ag_attr_new_unit(self->context));
    else
      inputs[count++] = ag_str_of_bytes(node->input[i]);
  add(self, "op", node->op, ag_attr_new_string_list(self->context, inputs, count));
  add(self, "device", node->device, ag_attr_new_unit(self->context));
  return ag_importer_take_attrs(self);
}

static const ag_attr *arguments_key(ag_importer *self, AgTf__ArgDef *const arguments[],
                                    size_t count) {
  const ag_attr **items = ag_document_array(&self->file, count, sizeof *items);
  for (size_t i = 0; items && i < count; i++) {
    const AgTf__ArgDef *argument = arguments[i];
    const ag_attr *parts[] = {
        text_of(self, argument->name),           ag_attr_new_i64(self->context, argument->type),
        text_of(self, argument->type_attr),      text_of(self, argument->number_attr),
        text_of(self, argument->type_list_attr), ag_attr_new_bool(self->context, argument->is_ref)};
    items[i] = ag_attr_new_array(self->context, parts, AG_COUNT(parts));
  }
  return ag_attr_new_array(self->context, items, count);
}

static const ag_attr *attr_def_key(ag_importer *self, const AgTf__AttrDef *def) {
  const ag_attr *parts[] = {text_of(self, def->type),
                            ag_import_value(self, AG_STR("_"), def->default_value),
                            ag_import_value(self, AG_STR("_"), def->allowed_values),
                            ag_attr_new_bool(self->context, def->has_minimum),
                            ag_attr_new_i64(self->context, def->minimum)};
  return ag_attr_new_array(self->context, parts, AG_COUNT(parts));
}

static const ag_attr *function_key(ag_importer *self, const AgTf__FunctionDef *function) {
  const AgTf__OpDef *op = function->signature;
  const ag_attr **nodes = ag_document_array(&self->file, function->n_node_def, sizeof *nodes);
  if (!nodes)
    return NULL;
  for (size_t i = 0; i < function->n_node_def; i++)
    nodes[i] = node_key(self, function->node_def[i]);
  for (size_t i = 0; i < function->n_node_def; i++)
    add(self, "node", function->node_def[i]->name, nodes[i]);
  for (size_t i = 0; i < function->n_ret; i++)
    add(self, "ret", function->ret[i]->key, text_of(self, function->ret[i]->value));
  for (size_t i = 0; i < function->n_control_ret; i++)
    add(self, "control", function->control_ret[i]->key,
        text_of(self, function->control_ret[i]->value));
  for (size_t i = 0; i < op->n_attr; i++)
    add(self, "takes", op->attr[i]->name, attr_def_key(self, op->attr[i]));
  ag_import_attrs(self, AG_STR("attr"), function->attr, function->n_attr);
  const ag_attr *parts[] = {ag_importer_take_attrs(self),
                            arguments_key(self, op->input_arg, op->n_input_arg),
                            arguments_key(self, op->output_arg, op->n_output_arg),
                            ag_attr_new_bool(self->context, op->is_stateful)};
  return ag_attr_new_array(self->context, parts, AG_COUNT(parts));
}

bool ag_functions_are_equal(ag_importer *self, const AgTf__FunctionDef *a,
                            const AgTf__FunctionDef *b) {
  const ag_importer before = *self;
  self->file.sink = NULL;
  void **known = ag_importer_slot(self, &self->function_keys, ag_function_name(a));
  if (known && !*known)
    *known = (void *)function_key(self, a);
  bool are_equal = known && *known == function_key(self, b);
  self->file.sink = before.file.sink;
  self->file.has_errors = before.file.has_errors;
  self->at = before.at;
  return are_equal;
}
