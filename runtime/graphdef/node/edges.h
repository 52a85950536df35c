// The edges of one graph or function: from the text of an input to the result that it names.
#ifndef AG_GRAPHDEF_NODE_EDGES_H
#define AG_GRAPHDEF_NODE_EDGES_H

#include "graphdef/node/signature.h"

typedef enum {
  AG_EDGE_FINE,
  AG_EDGE_MALFORMED,
  AG_EDGE_NO_NODE,
  AG_EDGE_NO_OUTPUT,
  AG_EDGE_TOO_MANY_RESULTS
} ag_edge_problem;

typedef struct ag_graph_node ag_graph_node;

// An input of the function. A list is one value too, since only a call tells its length.
typedef struct {
  const AgTf__ArgDef *def;
  ag_value *value;
} ag_graph_argument;

// An edge carries one tensor. A control edge carries none, and one in a function may carry a list.
typedef struct {
  ag_str text;
  const ag_graph_argument *argument; // if it comes from one of the function's
  ag_graph_node *node;               // else where it comes from
  const ag_output_group *group;      // if the text names an output
  uint32_t index;                    // within the group, or else among the node's results
  uint32_t count;                    // of tensors
  ag_edge_problem problem;
  bool is_control;
  bool is_open_list; // it may carry any number of tensors; `count` is then 1
} ag_edge;

struct ag_graph_node {
  const AgTf__NodeDef *def;
  const ag_signature *signature;
  ag_outputs outputs;
  size_t numbered_count, named_count; // the results that edges of the two kinds ask for
  ag_edge *inputs;
  size_t operand_count; // the tensors that they carry
  bool has_open_list;   // among them
  ag_op *op;
};

// Set the first two fields and the maps' allocators, and fill the first two maps.
typedef struct {
  ag_importer *importer;
  ag_body body;
  ag_map nodes;     // to ag_graph_node
  ag_map arguments; // to ag_graph_argument
  ag_map groups;    // from "node:output" to ag_output_group
  struct ag_open_group *first_open, *last_open;
} ag_edges;

// Says what `text` names, and makes sure that the node will have that result.
ag_edge ag_edge_resolve(ag_edges *self, ag_str text);

// The name of the node or the argument in its text.
ag_str ag_edge_source_name(const ag_edge *edge);

// Call it when all edges are resolved, to number the results of nodes whose outputs are not known.
void ag_edges_number_results(ag_edges *self);
size_t ag_node_result_count(const ag_graph_node *node);

// Reports the edge's problem, if it has one. `role` is what the message calls it.
void ag_edge_report(ag_edges *self, const ag_edge *edge, const char *role);

// The name of a node or an argument that is spelt nearly as `name`, or an empty one.
ag_str ag_edges_guess_node(ag_edges *self, ag_str name);

// The data type of one of the edge's tensors, as by ag_port_type.
int32_t ag_edge_type(const ag_edge *edge, uint32_t index);

// Its value, once the nodes have their ops. NULL if the edge has a problem.
ag_value *ag_edge_value(const ag_edge *edge, uint32_t index);

void ag_edges_free(ag_edges *self);

#endif
