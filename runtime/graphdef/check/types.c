// An edge must have the data type that its end asks for. A reference may stand for its value.
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

static bool fits(int32_t given, int32_t wanted) {
  return !given || !wanted || given == wanted || given == wanted + AG_DATA_TYPE_REFERENCE;
}

// A place among the tensors of a node's data inputs.
typedef struct {
  const ag_edge *edge;
  uint32_t index;  // within the edge
  size_t position; // among all
} cursor;

static void report_type(ag_importer *self, const ag_graph_node *node, const ag_port *port,
                        cursor at, int32_t wanted) {
  ag_subject subject = ag_importer_at_text(self, at.edge->text);
  ag_str attribute =
      ag_str_of_bytes(port->types ? port->def->type_list_attr : port->def->type_attr);
  int32_t given = ag_edge_type(at.edge, at.index);
  if (given + AG_DATA_TYPE_REFERENCE == wanted)
    attribute.size = 0;
  ag_document_report(
      &self->file, subject,
      "input %zu of '%.*s' is '%.*s', of type %s, but '%.*s' of %.*s takes %s%s%.*s%s", at.position,
      AG_STR_ARGS(subject.node), AG_STR_ARGS(at.edge->text), ag_data_type_name(given),
      AG_STR_ARGS(ag_str_of_bytes(port->def->name)), AG_STR_ARGS(ag_str_of_bytes(node->def->op)),
      ag_data_type_name(wanted), attribute.size ? ", as attribute '" : "", AG_STR_ARGS(attribute),
      attribute.size ? "' says" : "");
}

// The node has the tensors that the port takes. Returns false if it cannot go on to the next port.
static bool check_port(ag_importer *self, const ag_graph_node *node, const ag_port *port,
                       cursor *at) {
  const ag_edge *faulty = NULL;
  for (size_t i = 0; i < port->count; i++, at->index++, at->position++) {
    for (; at->index == at->edge->count; at->index = 0)
      at->edge++;
    int32_t wanted = ag_port_type(port, i);
    if (at->edge != faulty && !fits(ag_edge_type(at->edge, at->index), wanted)) {
      report_type(self, node, port, *at, wanted);
      faulty = at->edge;
    }
  }
  if (at->index == 0 || at->index == at->edge->count)
    return true;
  ag_document_report(&self->file, ag_importer_at_text(self, at->edge->text),
                     "input '%.*s' is a list of %u tensors, which runs past the end of '%.*s'",
                     AG_STR_ARGS(at->edge->text), (unsigned)at->edge->count,
                     AG_STR_ARGS(ag_str_of_bytes(port->def->name)));
  return false;
}

// False if the node's attributes do not tell. The count saturates.
static bool count_inputs(ag_importer *self, const ag_graph_node *node, ag_port ports[],
                         uint64_t *count) {
  const AgTf__OpDef *op = node->signature->def;
  for (size_t i = 0; i < op->n_input_arg; i++) {
    if (!ag_port_of(self, node->def, op, op->input_arg[i], &ports[i]))
      return false;
    *count = ports[i].count < UINT64_MAX - *count ? *count + ports[i].count : UINT64_MAX;
  }
  return true;
}

// Whether the verifier reports the node's wrong number of inputs. A declaration without a
// TF_InputCount lets a list have any length.
static bool verifier_counts(const ag_graph_node *node) {
  const ag_op_spec *spec = node->signature->declaration;
  if (!spec || spec->flags & AG_OP_COUNTS_INPUTS || !spec->signature)
    return spec;
  size_t single_count = 0;
  for (uint32_t i = 0; i < spec->operand_count; i++)
    single_count += spec->groups[i].arity == AG_ARITY_SINGLE;
  return single_count == spec->operand_count || node->operand_count < single_count;
}

void ag_check_input_types(ag_importer *self, const ag_graph_node *node) {
  const AgTf__OpDef *op = node->signature->def;
  if (!op || node->has_open_list || !ag_importer_work(self, op->n_input_arg))
    return;
  while (self->ports.count < op->n_input_arg)
    if (!AG_PUSH(self->context->allocator, &self->ports, (ag_port){0})) {
      ag_context_fail(self->context, AG_OUT_OF_MEMORY);
      return;
    }
  ag_port *ports = self->ports.items;
  uint64_t wanted = 0;
  if (!count_inputs(self, node, ports, &wanted))
    return;
  if (wanted != node->operand_count && !verifier_counts(node))
    ag_document_report(
        &self->file, self->at, "'%.*s' gives %zu input%s to '%.*s', which takes %llu",
        AG_STR_ARGS(self->at.node), node->operand_count, node->operand_count == 1 ? "" : "s",
        AG_STR_ARGS(ag_str_of_bytes(node->def->op)), (unsigned long long)wanted);
  cursor at = {.edge = node->inputs};
  for (size_t i = 0; wanted == node->operand_count && i < op->n_input_arg; i++)
    if (!check_port(self, node, &ports[i], &at))
      return;
}

void ag_check_result_type(ag_importer *self, const AgTf__ArgDef *output, const ag_edge *edge) {
  ag_subject at = ag_importer_at_text(self, edge->text);
  ag_str name = ag_str_of_bytes(output->name);
  int32_t wanted = ag_data_type_of((int32_t)output->type) ? (int32_t)output->type : 0;
  if (edge->count != 1 && !ag_argument_is_list(output))
    ag_document_report(&self->file, at,
                       "result '%.*s' is a list of %u tensors, but the output '%.*s' is one",
                       AG_STR_ARGS(edge->text), (unsigned)edge->count, AG_STR_ARGS(name));
  else if (edge->count > 0 && !fits(ag_edge_type(edge, 0), wanted))
    ag_document_report(&self->file, at,
                       "result '%.*s' is of type %s, but the output '%.*s' takes %s",
                       AG_STR_ARGS(edge->text), ag_data_type_name(ag_edge_type(edge, 0)),
                       AG_STR_ARGS(name), ag_data_type_name(wanted));
}
