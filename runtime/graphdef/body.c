// The nodes of a graph or a function as ops. They keep their order, inside a tf_executor.graph,
// whose region allows cycles and uses before definitions.
#include "graphdef/check/checks.h"

#include <attrgen/device.h>
#include <attrgen/location.h>
#include <attrgen/str.h>

static void index_arguments(ag_edges *self, const ag_block *block) {
  ag_importer *importer = self->importer;
  const AgTf__OpDef *signature = importer->scope;
  size_t count = signature ? signature->n_input_arg : 0;
  ag_graph_argument *arguments = ag_document_array(&importer->file, count, sizeof *arguments);
  for (size_t i = 0; arguments && i < count; i++) {
    arguments[i] = (ag_graph_argument){signature->input_arg[i], ag_block_argument(block, i)};
    ag_str name = ag_str_of_bytes(signature->input_arg[i]->name);
    void **slot = ag_importer_slot(importer, &self->arguments, name);
    if (slot && *slot && importer->has_registry)
      ag_document_report(&importer->file, ag_importer_at_text(importer, name),
                         "duplicate argument name '%.*s'", AG_STR_ARGS(name));
    if (slot)
      *slot = &arguments[i];
  }
}

// Of nodes with one name, edges find the first.
static void index_nodes(ag_edges *self, ag_graph_node nodes[]) {
  for (size_t i = 0; i < self->body.node_count; i++) {
    const AgTf__NodeDef *def = self->body.nodes[i];
    const ag_signature *signature = ag_signature_of(self->importer, ag_str_of_bytes(def->op));
    nodes[i] = (ag_graph_node){def, signature,
                               .outputs = ag_outputs_of(self->importer, def, signature->def)};
    void **slot = ag_importer_slot(self->importer, &self->nodes, ag_str_of_bytes(def->name));
    if (slot && !*slot)
      *slot = &nodes[i];
  }
}

static void resolve_inputs(ag_edges *self, ag_graph_node *node) {
  node->inputs = ag_document_array(&self->importer->file, node->def->n_input, sizeof(ag_edge));
  for (size_t i = 0; node->inputs && i < node->def->n_input; i++) {
    node->inputs[i] = ag_edge_resolve(self, ag_str_of_bytes(node->def->input[i]));
    node->operand_count += node->inputs[i].count;
    node->has_open_list |= node->inputs[i].is_open_list;
  }
}

// One edge for each output of the signature. Without an entry in `ret`, its text is NULL.
static ag_edge *resolve_results(ag_edges *self, size_t count) {
  ag_importer *importer = self->importer;
  const AgTf__FunctionDef *function = self->body.function;
  ag_map sources = {.allocator = importer->context->allocator};
  for (size_t i = 0; function && i < function->n_ret; i++) {
    void **slot = ag_importer_slot(importer, &sources, ag_str_of_bytes(function->ret[i]->key));
    if (slot)
      *slot = &function->ret[i]->value;
  }
  ag_edge *results = ag_document_array(&importer->file, count, sizeof *results);
  for (size_t i = 0; results && function && i < count; i++) {
    const ProtobufCBinaryData *source =
        ag_map_get(&sources, ag_str_of_bytes(function->signature->output_arg[i]->name));
    results[i] = ag_edge_resolve(self, source ? ag_str_of_bytes(*source) : (ag_str){0});
    if (results[i].is_control)
      results[i] = (ag_edge){.text = results[i].text, .count = 1, .problem = AG_EDGE_MALFORMED};
  }
  ag_map_free(&sources);
  return results;
}

// Nodes

static void check_names(ag_edges *self, const ag_graph_node *node) {
  ag_document *file = &self->importer->file;
  ag_subject at = self->importer->at;
  ag_str op = ag_str_of_bytes(node->def->op);
  if (!ag_is_plain_name(op))
    ag_document_report(file, at, op.size ? "the node's op is not a name" : "the node has no op");
  at.offset = ag_document_offset_of(file, at.node, at.offset);
  if (at.node.size == 0)
    ag_document_report(file, at, "a '%.*s' node has no name", AG_STR_ARGS(op));
  else if (ag_map_get(&self->nodes, at.node) != node)
    ag_document_report(file, at, "duplicate node name '%.*s'", AG_STR_ARGS(at.node));
}

// Control inputs become an attribute, since they are no operands in TensorFlow's MLIR either.
static void check_inputs(ag_edges *self, const ag_graph_node *node) {
  ag_importer *importer = self->importer;
  size_t count = node->def->n_input;
  ag_str *controls = NULL;
  size_t control_count = 0;
  for (const ag_edge *edge = node->inputs; edge < node->inputs + count; edge++) {
    ag_edge_report(self, edge, "input");
    if (edge->is_control) {
      if (!controls && !(controls = ag_document_array(&importer->file, count, sizeof *controls)))
        return;
      controls[control_count++] = ag_edge_source_name(edge);
    } else if (controls) {
      ag_document_report(&importer->file, ag_importer_at_text(importer, edge->text),
                         "input '%.*s' follows a control input", AG_STR_ARGS(edge->text));
    }
  }
  if (controls)
    ag_importer_add_attr(importer, AG_STR("_control_inputs"),
                         ag_attr_new_string_list(importer->context, controls, control_count));
}

// In its canonical form, as in TensorFlow's MLIR. A bad name stays as it is, for a rule to report.
static const ag_attr *device_attr(ag_importer *self, ag_str text) {
  ag_device device;
  char canonical[256];
  size_t size = text.size && ag_device_parse(text, &device)
                    ? ag_device_format(&device, canonical, sizeof canonical)
                    : sizeof canonical;
  return ag_attr_new_string(self->context,
                            size < sizeof canonical ? (ag_str){canonical, size} : text);
}

// Of attributes with one name the last counts. Returns the op's name.
static ag_str add_attrs(ag_importer *self, const ag_graph_node *node) {
  const AgTf__NodeDef *def = node->def;
  ag_str op = ag_str_of_bytes(def->op);
  self->placeholders.count = 0;
  ag_import_attrs(self, (ag_str){0}, def->attr, def->n_attr);
  if (def->device.len || !ag_find_attr_value(def->attr, def->n_attr, AG_STR("device")))
    ag_importer_add_attr(self, AG_STR("device"), device_attr(self, ag_str_of_bytes(def->device)));
  if (!node->signature->function)
    return ag_importer_join(self, AG_STR("tf"), ".", op);
  ag_importer_add_attr(self, AG_STR("f"), ag_attr_new_symbol_ref(self->context, op));
  return AG_STR("tf.LegacyCall");
}

static const ag_type **result_types(ag_importer *self, const ag_graph_node *node, size_t count) {
  const ag_type **types = ag_document_array(&self->file, count, sizeof *types);
  for (size_t i = 0; types && i < count; i++)
    types[i] = ag_importer_tensor_type(self, node->outputs.is_known ? node->outputs.types[i] : 0);
  return types;
}

// A declaration without a signature is one for MLIR text, where tensors have shapes. What a graph
// tells of them is not enough for it.
static uint8_t unknowns_of(const ag_graph_node *node) {
  const ag_op_spec *declaration = node->signature->declaration;
  bool has_results = declaration && declaration->signature && node->outputs.is_known;
  bool has_operand_types = declaration && declaration->signature && !node->has_open_list;
  for (size_t i = 0; i < node->outputs.count; i++)
    has_results &= node->outputs.types[i] != 0;
  for (const ag_edge *edge = node->inputs; edge < node->inputs + node->def->n_input; edge++)
    for (uint32_t i = 0; i < edge->count; i++)
      has_operand_types &= ag_edge_type(edge, i) != 0;
  return (uint8_t)((node->has_open_list ? AG_UNKNOWN_OPERAND_COUNT : 0) |
                   (has_operand_types ? 0 : AG_UNKNOWN_OPERAND_TYPES) |
                   (has_results ? 0 : AG_UNKNOWN_RESULTS));
}

static void build_node(ag_edges *self, ag_graph_node *node, ag_block *block) {
  ag_importer *importer = self->importer;
  ag_str name = importer->at.node = ag_str_of_bytes(node->def->name);
  importer->at.offset = ag_message_offset(node->def);
  check_names(self, node);
  check_inputs(self, node);
  ag_op_parts parts = {.operand_count = node->operand_count,
                       .result_count = ag_node_result_count(node),
                       .location = ag_location_new_name(importer->context, name, importer->origin)};
  parts.result_types = result_types(importer, node, parts.result_count);
  node->op = ag_importer_new_op(importer, add_attrs(importer, node), parts);
  if (!node->op)
    return;
  node->op->extra->unknowns = unknowns_of(node);
  if (importer->placeholders.count)
    node->op->extra->placeholders = ag_attr_new_array(
        importer->context, importer->placeholders.items, importer->placeholders.count);
  ag_op_set_node_name(node->op, name);
  ag_block_append(block, node->op);
  if (!importer->has_registry)
    return;
  ag_check_node(self, node);
  ag_check_call_attrs(importer, node);
  ag_check_input_types(importer, node);
}

static void connect(ag_op *op, const ag_edge edges[], size_t count) {
  size_t operand = 0;
  for (size_t i = 0; i < count; i++)
    for (uint32_t j = 0; j < edges[i].count; j++)
      ag_op_set_operand(op, operand++, ag_edge_value(&edges[i], j));
}

// Results

static void check_results(ag_edges *self, const ag_edge results[]) {
  ag_importer *importer = self->importer;
  const AgTf__FunctionDef *function = self->body.function;
  for (size_t i = 0; i < function->signature->n_output_arg; i++) {
    ag_str name = ag_str_of_bytes(function->signature->output_arg[i]->name);
    if (importer->has_registry)
      ag_check_result_type(importer, function->signature->output_arg[i], &results[i]);
    if (results[i].text.size)
      ag_edge_report(self, &results[i], "result");
    else
      ag_document_report(&importer->file, importer->at, "no 'ret' gives the output '%.*s'",
                         AG_STR_ARGS(name));
  }
  for (size_t i = 0; i < function->n_control_ret; i++) {
    ag_edge edge = {.text = ag_str_of_bytes(function->control_ret[i]->value)};
    edge.problem = ag_map_get(&self->nodes, edge.text) ? AG_EDGE_FINE : AG_EDGE_NO_NODE;
    ag_edge_report(self, &edge, "control result");
  }
}

// Ends `inner` with a fetch of the results, and `outer` with the graph and a return.
static const ag_op *finish(ag_importer *self, const ag_edge results[], size_t edge_count,
                           ag_block *inner, ag_block *outer) {
  size_t count = 0;
  for (size_t i = 0; i < edge_count; i++)
    count += results[i].count;
  ag_op_parts takes = {.operand_count = count};
  ag_op *fetch = ag_importer_new_op(self, AG_STR("tf_executor.fetch"), takes);
  connect(fetch, results, edge_count);
  ag_block_append(inner, fetch);
  const ag_type **types = ag_document_array(&self->file, count, sizeof *types);
  for (size_t i = 0; types && i < count; i++) {
    const ag_type *type = ag_value_type(ag_op_operand(fetch, i));
    types[i] = type ? type : ag_importer_tensor_type(self, 0);
  }
  ag_region *region = ag_block_region(inner);
  ag_op *graph = ag_importer_new_op(
      self, AG_STR("tf_executor.graph"),
      (ag_op_parts){
          .result_types = types, .result_count = count, .regions = &region, .region_count = 1});
  ag_op *end = ag_importer_new_op(self, AG_STR("func.return"), takes);
  for (size_t i = 0; i < count; i++)
    ag_op_set_operand(end, i, ag_op_result(graph, i));
  ag_block_append(outer, graph);
  ag_block_append(outer, end);
  return end;
}

static const ag_op *build(ag_edges *self, ag_graph_node nodes[], ag_block *block) {
  ag_importer *importer = self->importer;
  ag_graph_node *end = nodes + self->body.node_count;
  size_t result_count = self->body.function ? self->body.function->signature->n_output_arg : 0;
  index_arguments(self, block);
  index_nodes(self, nodes);
  for (ag_graph_node *node = nodes; node < end; node++)
    resolve_inputs(self, node);
  const ag_edge *results = resolve_results(self, result_count);
  ag_edges_number_results(self);

  ag_subject owner = importer->at;
  ag_block *inner = ag_region_add_block(ag_region_new(importer->context));
  for (ag_graph_node *node = nodes; node < end && ag_context_is_usable(importer->context); node++)
    build_node(self, node, inner);
  importer->at = owner;
  if (!ag_context_is_usable(importer->context))
    return NULL;
  for (const ag_graph_node *node = nodes; node < end; node++)
    connect(node->op, node->inputs, node->def->n_input);
  if (importer->has_registry)
    ag_check_cycles(importer, nodes, self->body.node_count);
  if (self->body.function)
    check_results(self, results);
  return finish(importer, results, result_count, inner, block);
}

const ag_op *ag_import_body(ag_importer *self, ag_body body, ag_block *block) {
  ag_map empty = {.allocator = self->context->allocator};
  ag_edges edges = {self, body, .nodes = empty, .arguments = empty, .groups = empty};
  ag_graph_node *nodes = ag_document_array(&self->file, body.node_count, sizeof *nodes);
  self->scope = body.function ? body.function->signature : NULL;
  const ag_op *end = nodes ? build(&edges, nodes, block) : NULL;
  ag_edges_free(&edges);
  return end;
}
