/* Reading TensorFlow's graphs. This is libattrgen-graphdef, which needs protobuf-c. */
#ifndef ATTRGEN_GRAPHDEF_H
#define ATTRGEN_GRAPHDEF_H

#include <attrgen/verify.h>

AG_BEGIN_DECLARATIONS

/* Protobuf's two encodings: a .pb file, and a .pbtxt file. */
typedef enum { AG_GRAPH_BINARY, AG_GRAPH_TEXT } ag_graph_format;

/* Reads a GraphDef, a MetaGraphDef or a SavedModel from `bytes`, which it borrows, and sets
   `*module`.

   Faults go to `sink`, unless NULL, and give AG_INVALID. After a fault in single nodes, such as an
   edge to a missing one, there is still a module, in which that operand is unset, so that it can be
   verified for the rest. `*module` is NULL if the bytes hold no graph, or if the context has
   failed, whose status is then returned. */
AG_API AG_NODISCARD ag_status ag_graph_read(ag_context *context, const char *file_name,
                                            ag_str bytes, ag_graph_format format,
                                            const ag_sink *sink, ag_op **module);

/* The same for a graph that is to be verified with `rules`. If they hold an imported op registry,
   each node gets the results and types that its op declares, and what TensorFlow's importer refuses
   in the graph as a whole, such as an edge of the wrong type, is a fault. Gives AG_WRONG_ABI as
   ag_verifier_new does. */
AG_API AG_NODISCARD ag_status ag_graph_read_with(ag_context *context, const ag_rules *const rules[],
                                                 size_t count, const char *file_name, ag_str bytes,
                                                 ag_graph_format format, const ag_sink *sink,
                                                 ag_op **module);

AG_END_DECLARATIONS

#endif
