// What the parts that turn a graph into IR share. None of them stops at a fault of the graph. When
// memory runs out the context fails, and they give NULL as its builders do.
#ifndef AG_GRAPHDEF_VALUE_IMPORTER_H
#define AG_GRAPHDEF_VALUE_IMPORTER_H

#include "graphdef/file/document.h"
#include "graphdef/value/data_type.h"
#include "ir/op/op.h"

#include <attrgen/tables.h>

// A few bytes of a graph can stand for many of the IR: an edge from output 2,000,000,000, or a
// tensor that repeats its last value. Padding may take this many bytes. Results and the names of
// nested attributes may take this much plus the size of the file.
enum { AG_GRAPH_SPARE_RESULTS = 1 << 20, AG_GRAPH_SPARE_BYTES = 1 << 24 };

// Each node is held against its signature, and both may be long. That may take this many steps,
// plus so many for each byte of the file.
enum { AG_GRAPH_SPARE_STEPS = 1 << 24, AG_GRAPH_STEPS_PER_BYTE = 64 };

typedef struct {
  ag_document file;
  ag_context *context;
  ag_subject at; // what is being imported
  uint64_t spare_results, spare_tensor_bytes, spare_name_bytes, spare_steps;
  unsigned guesses;                                                                 // made so far
  const ag_type *data_types[AG_DATA_TYPE_LIMIT], *tensor_types[AG_DATA_TYPE_LIMIT]; // or NULL
  ag_map dialect_attrs;                                                             // by their text

  // Of the rules.
  ag_map declarations; // from a TensorFlow op's name to its ag_op_spec
  bool has_registry;   // some of those have signatures, so the checks of check/ run

  // Of the current graph.
  const AgTf__GraphDef *graph;
  ag_map bindings;       // for ag_is_bound
  ag_map functions;      // to FunctionDef
  ag_map function_keys;  // for ag_functions_are_equal
  ag_map listed_ops;     // to OpDef, for the ops that the file describes
  ag_map signatures;     // to ag_signature, for the names that have been asked for
  const ag_attr *origin; // a location that tells one meta graph from the others, or NULL

  // Of the op being built.
  const AgTf__OpDef *scope; // the signature of the function that it is a node of, or NULL
  AG_VECTOR(ag_named_attr) attrs;
  AG_VECTOR(const ag_attr *) placeholders; // among the values of `attrs`
  AG_VECTOR(struct ag_port) ports;         // room for its inputs
} ag_importer;

// importer.c

// Its file is still to be opened. Free it whether or not that succeeds.
ag_importer ag_importer_new(ag_context *context, ag_str input, ag_graph_format format,
                            const ag_sink *sink);
void ag_importer_free(ag_importer *self);

// The place of the value under `key`, as by ag_map_at, or NULL.
void **ag_importer_slot(ag_importer *self, ag_map *map, ag_str key);

// Takes `amount` from `*spare`, if it has that much.
bool ag_importer_spend(uint64_t *spare, uint64_t amount);

// Spends steps. Once they have run out it says so, the first time in an error.
bool ag_importer_work(ag_importer *self, uint64_t steps);

// Whether to look for a "did you mean". Each look reads every name, so there are only so many.
bool ag_importer_may_guess(ag_importer *self);

// `at`, moved to a decoded string, or to the node's attribute if it has that.
ag_subject ag_importer_at_text(const ag_importer *self, ag_str text);
ag_subject ag_importer_at_attr(const ag_importer *self, const AgTf__NodeDef *node, ag_str name);

// The parts, joined in memory that lives as long as the file.
ag_str ag_importer_join(ag_importer *self, ag_str first, const char *between, ag_str second);

const ag_type *ag_importer_data_type(ag_importer *self, int64_t number);
// An unranked tensor of that data type, or of !tf_type.unknown for 0.
const ag_type *ag_importer_tensor_type(ag_importer *self, int64_t number);

void ag_importer_add_attr(ag_importer *self, ag_str name, const ag_attr *value);
// The attributes added so far, which are then forgotten.
const ag_attr *ag_importer_take_attrs(ag_importer *self);

// An op with the attributes added so far, which stands where `at` says.
ag_op *ag_importer_new_op(ag_importer *self, ag_str name, ag_op_parts parts);

// attrs.c

// The value of the last entry with that key, or NULL if there is no such entry.
const AgTf__AttrValue *ag_find_attr_value(AgTf__AttrEntry *const entries[], size_t count,
                                          ag_str key);

// NULL if the value is NULL or no list. A value that is not set is an empty list.
const AgTf__ListValue *ag_list_of(const AgTf__AttrValue *value);

// The number of its items, of all kinds.
size_t ag_list_size(const AgTf__ListValue *list);

// The value alone, without the attributes of a function that it names.
const ag_attr *ag_import_value(ag_importer *self, ag_str name, const AgTf__AttrValue *value);

// Adds an attribute for each entry, named "PREFIX.key" unless the prefix is empty.
void ag_import_attrs(ag_importer *self, ag_str prefix, AgTf__AttrEntry *const entries[],
                     size_t count);

// tensor.c

enum { AG_GRAPH_MOST_DIMENSIONS = 254 };

const ag_attr *ag_import_tensor(ag_importer *self, const AgTf__TensorProto *tensor);

// body.c

// The values that a body starts from and gives back. A graph has none.
typedef struct {
  AgTf__NodeDef *const *nodes;
  size_t node_count;
  const AgTf__FunctionDef *function; // or NULL
} ag_body;

// Fills `block`, which has the function's arguments. Returns its func.return.
const ag_op *ag_import_body(ag_importer *self, ag_body body, ag_block *block);

#endif
