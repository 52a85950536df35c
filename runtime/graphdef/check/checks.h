// What TensorFlow asks of a graph as a whole when it imports it, and of a function when it calls
// it. What it asks of one node's attributes is in the op's declaration, and is the verifier's to
// check.
//
// These run only if the rules hold a registry. Each reports to the importer's file, about the
// function and the node that the importer is at.
#ifndef AG_GRAPHDEF_CHECK_CHECKS_H
#define AG_GRAPHDEF_CHECK_CHECKS_H

#include "graphdef/node/edges.h"

// node.c: a node's name, its op's age, and the attributes that the importer itself reads.
void ag_check_node(ag_edges *edges, const ag_graph_node *node);

// types.c: the data types of the edges into a node, and of those that a function returns.
void ag_check_input_types(ag_importer *self, const ag_graph_node *node);
void ag_check_result_type(ag_importer *self, const AgTf__ArgDef *output, const ag_edge *edge);

// call.c: the attributes of a node whose op has a signature in the file, and no declaration.
void ag_check_call_attrs(ag_importer *self, const ag_graph_node *node);
// callee.c: whether a function that the node's attribute names exists, and fits its inputs and
// outputs.
void ag_check_callee(ag_importer *self, const AgTf__NodeDef *node, ag_str attr,
                     const AgTf__NameAttrList *callee);
// placeholder.c: whether the function at hand declares an attribute of this name, or some call
// gives it one.
bool ag_is_bound(ag_importer *self, ag_str name);

// cycle.c
void ag_check_cycles(ag_importer *self, const ag_graph_node nodes[], size_t count);

// library.c

// The graph's versions, its functions' names and its gradients.
void ag_check_graph(ag_importer *self, const AgTf__GraphDef *graph);

// Whether TensorFlow takes `b` for the same function as `a`, the first of its name. This needs no
// registry and reports nothing.
bool ag_functions_are_equal(ag_importer *self, const AgTf__FunctionDef *a,
                            const AgTf__FunctionDef *b);

#endif
