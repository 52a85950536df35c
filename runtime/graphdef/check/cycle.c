// TensorFlow builds each node after those that it takes input from. The one exception is a loop: a
// Merge does not wait for a NextIteration. A depth-first search finds the cycles that remain.
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

enum { MOST_NAMES_SHOWN = 8 };

static bool has_op(const ag_graph_node *node, ag_str op, ag_str reference_op) {
  ag_str name = ag_str_of_bytes(node->def->op);
  return ag_str_equal(name, op) || ag_str_equal(name, reference_op);
}

static bool closes_loop(const ag_graph_node *node, const ag_edge *edge) {
  return !edge->is_control &&
         has_op(edge->node, AG_STR("NextIteration"), AG_STR("RefNextIteration")) &&
         (has_op(node, AG_STR("Merge"), AG_STR("RefMerge")) ||
          ag_str_equal(ag_str_of_bytes(node->def->op), AG_STR("_XlaMerge")));
}

// What the search knows of a node.
typedef struct {
  enum { UNSEEN, OPEN, DONE } state;
  size_t next_input, loop_inputs;
  size_t user; // the node that the search came from
  bool is_reported;
} visit;

typedef struct {
  ag_importer *importer;
  const ag_graph_node *nodes;
  visit *visits;
} search;

static ag_subject subject_of(const search *self, size_t node) {
  ag_subject at = self->importer->at;
  at.node = ag_str_of_bytes(self->nodes[node].def->name);
  at.offset = ag_message_offset(self->nodes[node].def);
  return at;
}

// `edge` leads into `last` from `first`, which the search has come through.
static void report_cycle(const search *self, size_t first, size_t last, const ag_edge *edge) {
  ag_document *file = &self->importer->file;
  ag_buffer path = {.allocator = file->context->allocator};
  size_t node = last;
  for (size_t shown = 0; node != first && shown < MOST_NAMES_SHOWN; shown++) {
    ag_buffer_format(&path, "'%.*s' -> ", AG_STR_ARGS(subject_of(self, node).node));
    node = self->visits[node].user;
  }
  ag_subject at = subject_of(self, last);
  ag_str start = subject_of(self, first).node;
  at.offset = ag_document_offset_of(file, edge->text, at.offset);
  ag_document_report(file, at,
                     "input '%.*s' closes a cycle that is no loop from NextIteration to Merge: "
                     "'%.*s' -> %s%s'%.*s'",
                     AG_STR_ARGS(edge->text), AG_STR_ARGS(start), ag_buffer_text(&path).data,
                     node == first ? "" : "... -> ", AG_STR_ARGS(start));
  if (path.failed)
    ag_context_fail(file->context, AG_OUT_OF_MEMORY);
  ag_buffer_free(&path);
}

// A loop needs one way in, which starts its first iteration.
static void check_loop_entry(const search *self, size_t node) {
  size_t loop_inputs = self->visits[node].loop_inputs;
  const ag_graph_node *merge = &self->nodes[node];
  if (loop_inputs && merge->operand_count != loop_inputs + 1 && !merge->has_open_list)
    ag_document_report(&self->importer->file, subject_of(self, node),
                       "the Merge of a loop needs one input that is no NextIteration, and has %zu",
                       merge->operand_count - loop_inputs);
}

// Follows one input of `node`, or leaves it. Returns the node to go on with.
static size_t step(const search *self, size_t node) {
  visit *here = &self->visits[node];
  here->state = OPEN;
  if (here->next_input == self->nodes[node].def->n_input) {
    here->state = DONE;
    check_loop_entry(self, node);
    return here->user;
  }
  const ag_edge *edge = &self->nodes[node].inputs[here->next_input++];
  if (!edge->node)
    return node;
  if (closes_loop(&self->nodes[node], edge)) {
    here->loop_inputs += edge->count;
    return node;
  }
  size_t source = (size_t)(edge->node - self->nodes);
  visit *there = &self->visits[source];
  if (there->state == UNSEEN) {
    there->user = node;
    return source;
  }
  if (there->state == OPEN && !there->is_reported) {
    there->is_reported = true;
    report_cycle(self, source, node, edge);
  }
  return node;
}

void ag_check_cycles(ag_importer *self, const ag_graph_node nodes[], size_t count) {
  search all = {self, nodes, ag_document_array(&self->file, count, sizeof(visit))};
  for (size_t root = 0; all.visits && root < count; root++)
    for (size_t node = root; all.visits[root].state != DONE;)
      node = step(&all, node);
}
