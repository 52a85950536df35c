// The inputs and outputs of a node. A node does not say how many it has, or of which types. The
// signature of its op does, together with the node's attributes.
#ifndef AG_GRAPHDEF_NODE_SIGNATURE_H
#define AG_GRAPHDEF_NODE_SIGNATURE_H

#include "graphdef/value/importer.h"

// What is known of one op name. All of it may be NULL.
typedef struct {
  const AgTf__OpDef *def;
  const ag_op_spec *declaration;     // in the rules; `def` is its signature, if it has one
  const AgTf__FunctionDef *function; // if the name is a library function's
} ag_signature;

// Finds the TensorFlow ops that `rules` declare. Call it once, before any graph.
void ag_signatures_declare(ag_importer *self, const ag_rules *const rules[], size_t count);

// Starts a graph, with the ops that its file lists, or NULL.
void ag_signatures_start(ag_importer *self, const AgTf__GraphDef *graph,
                         const AgTf__OpList *listed);

const ag_signature *ag_signature_of(ag_importer *self, ag_str op);

// Whether the rules have an op of this name from TensorFlow's registry.
bool ag_is_registered(const ag_importer *self, ag_str op);

static inline ag_str ag_function_name(const AgTf__FunctionDef *function) {
  return function->signature ? ag_str_of_bytes(function->signature->name) : (ag_str){0};
}

static inline bool ag_argument_is_list(const AgTf__ArgDef *argument) {
  return argument->number_attr.len || argument->type_list_attr.len;
}

// NULL if the signature has no such attribute.
const AgTf__AttrDef *ag_find_attr_def(const AgTf__OpDef *op, ag_str name);

// One input or output of a signature, as it is on one node.
typedef struct ag_port {
  const AgTf__ArgDef *def;
  uint64_t count;              // of tensors
  const AgTf__DataType *types; // one for each tensor; or NULL, and then
  int32_t type;                // that of all
} ag_port;

// False if the node's attributes do not tell how many tensors the port has.
bool ag_port_of(ag_importer *self, const AgTf__NodeDef *node, const AgTf__OpDef *op,
                const AgTf__ArgDef *argument, ag_port *out);

// The number of a data type, or of a reference to one. 0 if it is not known.
int32_t ag_port_type(const ag_port *port, size_t index);

// The results that one output stands for.
typedef struct {
  ag_str name;
  uint32_t first, count;
} ag_output_group;

typedef struct {
  bool is_known; // their number is; else all of this is empty
  ag_output_group *groups;
  size_t group_count;
  int32_t *types; // as by ag_port_type
  size_t count;
} ag_outputs;

// `op` may be NULL.
ag_outputs ag_outputs_of(ag_importer *self, const AgTf__NodeDef *node, const AgTf__OpDef *op);

#endif
