// An op registry, checked and ready to print: each attribute with its kind and its set, and each
// def with its name.
#ifndef IMPORT_REGISTRY_H
#define IMPORT_REGISTRY_H

#include "grammar/memory.h"
#include "graphdef/value/importer.h"

typedef enum {
  IMPORT_ANY, // a kind that we do not know
  IMPORT_STRING,
  IMPORT_INT,
  IMPORT_FLOAT,
  IMPORT_BOOL,
  IMPORT_TYPE,
  IMPORT_SHAPE,
  IMPORT_TENSOR,
  IMPORT_FUNC,
} import_kind;

// The allowed values of one or more attributes: strings or data types, without repeats.
typedef struct {
  ag_str name;
  LIST(ag_str) strings;
  LIST(int32_t) types;
  size_t index; // in order of first use
  size_t use_count;
  ag_str op, attr; // the use that it is named after
} import_set;

typedef struct {
  const AgTf__AttrDef *def;
  ag_str name;
  import_kind kind; // of the value, or of a list's elements
  bool is_list;
  bool is_derived;              // TensorFlow's MLIR may leave it out
  const import_set *set;        // or NULL
  const ag_attr *default_value; // or NULL
} import_attr;

typedef struct {
  const AgTf__OpDef *def;
  ag_str name, def_name;
  import_attr *attrs; // as many as `def` has
  ag_map attrs_by_name;
} import_op;

typedef struct {
  ag_importer importer;
  ag_arena arena;
  import_op *ops;
  size_t op_count;
  LIST(import_set *) sets;           // the most used first
  bool has_type[AG_DATA_TYPE_LIMIT]; // which data types this TensorFlow has
} import_model;

// Fills in the rest from the importer's open file, to which it reports faults.
void import_model_build(import_model *self);
void import_model_free(import_model *self);

// sets.c

// The set with the attribute's allowed values, which `sets` is an index of. NULL if it has none.
const import_set *import_set_of(import_model *self, ag_map *sets, const import_op *op,
                                const import_attr *attr);

// names.c

// The def of a type attribute without a set.
#define IMPORT_ANY_TYPE "TF_AnyType"

// Orders the sets, and names them and the ops.
void import_choose_names(import_model *self);

// `text` with '_' for each byte that no identifier may hold.
ag_str import_identifier(ag_arena *arena, ag_str text);

// `name`, with a number after it if `taken` has it already. It is then taken.
ag_str import_free_name(ag_arena *arena, ag_map *taken, ag_str name);

#endif
