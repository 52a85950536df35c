// An input is "^node", "node" or "node:2". In a function it is "^node", "argument",
// "node:output:2", or "node:output" for all the tensors of that output.
//
// Where a node's outputs are not known, it gets as many results as its edges ask for, and named
// outputs are numbered in the order of their first use.
#include "graphdef/node/edges.h"

#include "base/ascii.h"
#include "base/suggest.h"

#include <attrgen/str.h>

// An output that only its uses tell of.
typedef struct ag_open_group {
  ag_output_group group;
  ag_graph_node *node;
  struct ag_open_group *next;
} open_group;

ag_str ag_edge_source_name(const ag_edge *edge) {
  ag_str text = edge->text;
  ag_str_strip_prefix(&text, AG_STR("^"));
  size_t colon = text.size;
  ag_str_find(text, AG_STR(":"), &colon);
  return ag_str_slice(text, 0, colon);
}

// Takes a trailing ":NUMBER" off `text`. The number saturates.
static uint32_t strip_index(ag_str *text) {
  size_t start = text->size;
  while (start > 0 && ag_is_digit(text->data[start - 1]))
    start--;
  if (start == text->size || start == 0 || text->data[start - 1] != ':')
    return 0;
  uint64_t index = 0;
  for (size_t i = start; i < text->size && index < INT32_MAX; i++)
    index = index * 10 + (uint64_t)(text->data[i] - '0');
  text->size = start - 1;
  return index < INT32_MAX ? (uint32_t)index : INT32_MAX;
}

static ag_output_group *find_group(ag_edges *self, ag_graph_node *node, ag_str name) {
  const AgTf__OpDef *op = node->signature->def;
  if (op && !ag_importer_work(self->importer, op->n_output_arg))
    return NULL;
  bool is_declared = !op;
  for (size_t i = 0; op && i < op->n_output_arg; i++)
    is_declared |= ag_str_equal(ag_str_of_bytes(op->output_arg[i]->name), name);
  for (size_t i = 0; i < node->outputs.group_count; i++)
    if (ag_str_equal(node->outputs.groups[i].name, name))
      return &node->outputs.groups[i];
  open_group *added =
      is_declared ? ag_document_array(&self->importer->file, 1, sizeof *added) : NULL;
  if (!added)
    return NULL;
  added->node = node;
  *(self->last_open ? &self->last_open->next : &self->first_open) = added;
  self->last_open = added;
  return &added->group;
}

// How many results must be added to `count` so that `index` is one of them.
static size_t missing(size_t count, uint32_t index) {
  return index < count ? 0 : index + 1 - count;
}

static ag_edge_problem claim(ag_edges *self, const ag_graph_node *node, size_t added) {
  if (added && node->outputs.is_known)
    return AG_EDGE_NO_OUTPUT;
  return ag_importer_spend(&self->importer->spare_results, added) ? AG_EDGE_FINE
                                                                  : AG_EDGE_TOO_MANY_RESULTS;
}

static ag_edge_problem resolve_numbered(ag_edges *self, ag_graph_node *node, uint32_t index) {
  size_t added = missing(node->outputs.count + node->numbered_count, index);
  ag_edge_problem problem = claim(self, node, added);
  node->numbered_count += problem ? 0 : added;
  return problem;
}

static ag_edge_problem resolve_named(ag_edges *self, ag_edge *edge, ag_str path, ag_str name) {
  void **slot = ag_importer_slot(self->importer, &self->groups, path);
  if (slot && !*slot)
    *slot = find_group(self, edge->node, name);
  ag_output_group *group = slot ? *slot : NULL;
  if (!group)
    return AG_EDGE_NO_OUTPUT;
  edge->group = group;
  if (edge->is_open_list && edge->node->outputs.is_known) {
    if (group->count > 1 && !ag_importer_spend(&self->importer->spare_results, group->count))
      return AG_EDGE_TOO_MANY_RESULTS;
    edge->count = group->count;
    edge->is_open_list = false;
    return AG_EDGE_FINE;
  }
  size_t added = missing(group->count, edge->index);
  ag_edge_problem problem = claim(self, edge->node, added);
  group->count += problem ? 0 : (uint32_t)added;
  return problem;
}

static ag_edge_problem resolve_argument(ag_edge *edge, bool has_index) {
  bool is_list = ag_argument_is_list(edge->argument->def);
  edge->is_open_list = is_list && !has_index && !edge->is_control;
  return is_list || edge->index == 0 ? AG_EDGE_FINE : AG_EDGE_NO_OUTPUT;
}

static ag_edge_problem resolve(ag_edges *self, ag_edge *edge) {
  ag_str name = ag_edge_source_name(edge);
  ag_str path = ag_str_slice(edge->text, edge->is_control, edge->text.size);
  if (name.size == 0 || (edge->is_control && name.size < path.size && !self->body.function))
    return AG_EDGE_MALFORMED;
  size_t whole_size = path.size;
  edge->index = strip_index(&path);
  bool has_index = path.size < whole_size;
  // In a function an edge is looked up as it is spelt, so an index has no leading zero.
  if (self->body.function && whole_size - path.size > 2 && path.data[path.size + 1] == '0')
    return AG_EDGE_MALFORMED;
  ag_str output = ag_str_slice(path, name.size + 1, path.size);
  bool is_named = name.size < path.size;
  if (is_named && (!self->body.function || !output.size || ag_str_contains(output, AG_STR(":"))))
    return AG_EDGE_MALFORMED;
  if (!is_named && (edge->argument = ag_map_get(&self->arguments, name)) != NULL)
    return resolve_argument(edge, has_index);
  edge->is_open_list = is_named && !has_index && !edge->is_control;
  if (!(edge->node = ag_map_get(&self->nodes, name)))
    return AG_EDGE_NO_NODE;
  if (edge->is_control && name.size == whole_size)
    return AG_EDGE_FINE;
  if (!is_named && self->body.function && self->importer->has_registry)
    return AG_EDGE_MALFORMED;
  return is_named ? resolve_named(self, edge, path, output)
                  : resolve_numbered(self, edge->node, edge->index);
}

ag_edge ag_edge_resolve(ag_edges *self, ag_str text) {
  ag_edge edge = {.text = text, .is_control = ag_str_starts_with(text, AG_STR("^"))};
  edge.count = !edge.is_control;
  edge.problem = resolve(self, &edge);
  return edge;
}

void ag_edges_number_results(ag_edges *self) {
  for (open_group *open = self->first_open; open; open = open->next) {
    open->group.first = (uint32_t)open->node->named_count;
    open->node->named_count += open->group.count;
  }
}

size_t ag_node_result_count(const ag_graph_node *node) {
  return node->outputs.count +
         (node->numbered_count > node->named_count ? node->numbered_count : node->named_count);
}

static size_t result_index(const ag_edge *edge, uint32_t index) {
  return (size_t)edge->index + index + (edge->group ? edge->group->first : 0);
}

int32_t ag_edge_type(const ag_edge *edge, uint32_t index) {
  if (edge->problem)
    return 0;
  if (edge->argument)
    return ag_port_type(&(ag_port){edge->argument->def, .type = (int32_t)edge->argument->def->type},
                        0);
  return edge->node->outputs.is_known ? edge->node->outputs.types[result_index(edge, index)] : 0;
}

ag_value *ag_edge_value(const ag_edge *edge, uint32_t index) {
  if (edge->problem)
    return NULL;
  return edge->argument ? edge->argument->value
                        : ag_op_result(edge->node->op, result_index(edge, index));
}

ag_str ag_edges_guess_node(ag_edges *self, ag_str name) {
  ag_body body = self->body;
  ag_suggestion guess = ag_suggest(name);
  if (!ag_importer_may_guess(self->importer))
    return guess.best;
  for (size_t i = 0; i < body.node_count; i++)
    ag_suggest_consider(&guess, ag_str_of_bytes(body.nodes[i]->name));
  for (size_t i = 0; body.function && i < body.function->signature->n_input_arg; i++)
    ag_suggest_consider(&guess, ag_str_of_bytes(body.function->signature->input_arg[i]->name));
  return guess.best;
}

void ag_edge_report(ag_edges *self, const ag_edge *edge, const char *role) {
  static const char *const problems[] = {
      [AG_EDGE_MALFORMED] = "is not NODE, NODE:INDEX or ^NODE",
      [AG_EDGE_NO_NODE] = "names a node that does not exist",
      [AG_EDGE_NO_OUTPUT] = "names an output that its node does not have",
      [AG_EDGE_TOO_MANY_RESULTS] = "gives the graph more outputs than a file of its size may have",
  };
  if (!edge->problem)
    return;
  ag_importer *importer = self->importer;
  ag_subject at = ag_importer_at_text(importer, edge->text);
  if (edge->problem == AG_EDGE_NO_NODE)
    at.meant = ag_edges_guess_node(self, ag_edge_source_name(edge));
  const AgTf__OpDef *source = edge->node ? edge->node->signature->def : NULL;
  if (self->body.function && source && source->n_output_arg == 1 && !edge->group)
    at.meant = ag_importer_join(
        importer, ag_edge_source_name(edge), ":",
        ag_importer_join(importer, ag_str_of_bytes(source->output_arg[0]->name), ":", AG_STR("0")));
  ag_document_report(&importer->file, at, "%s '%.*s' %s", role, AG_STR_ARGS(edge->text),
                     edge->problem == AG_EDGE_MALFORMED && self->body.function
                         ? "is not ARGUMENT, NODE:OUTPUT:INDEX or ^NODE"
                         : problems[edge->problem]);
}

void ag_edges_free(ag_edges *self) {
  ag_map_free(&self->nodes);
  ag_map_free(&self->arguments);
  ag_map_free(&self->groups);
}
