// The edges of one graph or function: from the text of an input to the result that it names.
#ifndef AG_GRAPHDEF_EDGES_H
#define AG_GRAPHDEF_EDGES_H

#include "graphdef/importer.h"

typedef enum {
  AG_EDGE_FINE,
  AG_EDGE_MALFORMED,
  AG_EDGE_NO_NODE,
  AG_EDGE_NO_OUTPUT,
  AG_EDGE_TOO_MANY_RESULTS
} ag_edge_problem;

typedef struct ag_graph_node ag_graph_node;

typedef struct {
  ag_str text;
  bool is_control;
  ag_edge_problem problem;
  ag_value *argument;           // if it comes from one of the function's
  ag_graph_node *node;          // else where it comes from
  const ag_output_group *group; // if the text names an output
  uint32_t index;               // within the group, or else among the node's results
} ag_edge;

struct ag_graph_node {
  const AgTf__NodeDef *def;
  ag_outputs outputs;
  size_t numbered_count, named_count; // the results that edges of the two kinds ask for
  ag_edge *inputs;
  ag_op *op;
};

// Set the first two fields and the maps' allocators, and fill the first two maps.
typedef struct {
  ag_importer *importer;
  ag_body body;
  ag_map nodes;     // to ag_graph_node
  ag_map arguments; // to ag_value
  ag_map groups;    // from "node:output" to ag_output_group
  struct ag_open_group *first_open, *last_open;
} ag_edges;

// Says what `text` names, and makes sure that the node will have that result.
ag_edge ag_edge_resolve(ag_edges *self, ag_str text);

// Call it when all edges are resolved, to number the results of nodes whose outputs are not known.
void ag_edges_number_results(ag_edges *self);
size_t ag_node_result_count(const ag_graph_node *node);

// Reports the edge's problem, if it has one. `role` is what the message calls it.
void ag_edge_report(ag_edges *self, const ag_edge *edge, const char *role);

// Once the nodes have their ops. NULL if the edge has a problem.
ag_value *ag_edge_value(const ag_edge *edge);

void ag_edges_free(ag_edges *self);

#endif
