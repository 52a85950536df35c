// The IR as unknowns. A cell is one attribute, type, value, op, region, block or dimension, which
// may be absent. Its parts are made when they are first read, together with what is true of them in
// all IR. As in the runtime, a part that a cell lacks reads as 0, "" or absent.
//
// In a plain circuit no type is a dialect's, or has an encoding, a layout or a memory space.
#ifndef SOLVE_IR_CELL_H
#define SOLVE_IR_CELL_H

#include "predicate/pred.h"
#include "solve/logic/loop.h"
#include "solve/string/text.h"

#include <attrgen/attr.h>

// Sets of kinds, across all sorts. A dimension has the sort INT, and a list of relatives STATIC.
enum { FIRST_TYPE_KIND = 24, FIRST_OTHER_KIND = 40 };
#define ATTRS(kind) (UINT64_C(1) << AG_ATTR_##kind)
#define TYPES(kind) (UINT64_C(1) << (FIRST_TYPE_KIND + AG_TYPE_##kind))
#define OTHERS(sort) (UINT64_C(1) << (FIRST_OTHER_KIND + PRED_SORT_##sort))
#define DENSE (ATTRS(DENSE_ELEMENTS) | ATTRS(DENSE_STRINGS))
#define SHAPED_ATTRS (DENSE | ATTRS(DENSE_RESOURCE) | ATTRS(SPARSE_ELEMENTS))
#define COUNTED (SHAPED_ATTRS | ATTRS(DENSE_ARRAY) | ATTRS(ARRAY) | ATTRS(DICTIONARY))
#define TENSORS (TYPES(RANKED_TENSOR) | TYPES(UNRANKED_TENSOR))
#define MEMREFS (TYPES(MEMREF) | TYPES(UNRANKED_MEMREF))
#define RANKED (TYPES(VECTOR) | TYPES(RANKED_TENSOR) | TYPES(MEMREF))
#define SHAPED (TYPES(VECTOR) | TENSORS | MEMREFS)

// The parts of cells. cell.c has a row for each.
typedef enum {
  // Numbers.
  SLOT_KIND,
  SLOT_IDENTITY, // equal for equal attributes or types
  SLOT_COUNT,
  SLOT_NUMBER,  // as ag_attr_signed_value
  SLOT_IS_HUGE, // that has saturated
  SLOT_REAL,
  SLOT_NAME_COUNT,
  SLOT_MAP_DIMENSIONS,
  SLOT_MAP_SYMBOLS,
  SLOT_IS_PROPERTY,
  SLOT_WIDTH,
  SLOT_SIGN,
  SLOT_FLOAT_KIND,
  SLOT_RANK,
  SLOT_ELEMENT_COUNT, // computed, but a part so that equal types agree in it without a proof
  SLOT_MEMBER_COUNT,
  SLOT_INPUT_COUNT,
  SLOT_OUTPUT_COUNT,
  SLOT_SIZE, // of a dimension; for a result of a map, as ag_builtin_map_position
  SLOT_IS_SCALABLE,
  SLOT_OPERAND_COUNT,
  SLOT_RESULT_COUNT,
  SLOT_REGION_COUNT,
  SLOT_SUCCESSOR_COUNT,
  SLOT_BLOCK_COUNT,
  SLOT_ARGUMENT_COUNT,
  SLOT_OP_COUNT,
  SLOT_DEPTH, // this and the next three are for solve/ir/relative.h
  SLOT_IS_AT_HOME,
  SLOT_IS_RESULT,
  SLOT_RELATIVE_COUNT,

  // Strings.
  SLOT_STRING,
  SLOT_DIALECT,
  SLOT_MNEMONIC,
  SLOT_BODY,
  SLOT_OP_NAME,

  // Cells.
  SLOT_TYPE,
  SLOT_HELD_TYPE,
  SLOT_HIDDEN_ELEMENT_TYPE, // of dense elements whose type is a dialect's
  SLOT_ELEMENT_TYPE,
  SLOT_ENCODING,
  SLOT_LAYOUT,
  SLOT_SPACE,
  SLOT_PARENT,
  SLOT_PRODUCER,

  // Cells by name.
  SLOT_ENTRY,
  SLOT_ATTRIBUTE,
  SLOT_PARAMETER,
  SLOT_SYMBOL,    // the op that this name, which need not be a constant, stands for
  SLOT_RELATIVES, // by a PRED_RELATION

  // Lists of cells.
  SLOT_ITEMS,
  SLOT_KEYS,
  SLOT_VALUES,
  SLOT_ELEMENTS,
  SLOT_NAMES,
  SLOT_MAP_RESULTS,
  SLOT_DIMENSIONS,
  SLOT_MEMBERS,
  SLOT_INPUTS,
  SLOT_OUTPUTS,
  SLOT_OPERANDS,
  SLOT_RESULTS,
  SLOT_REGIONS,
  SLOT_SUCCESSORS,
  SLOT_BLOCKS,
  SLOT_ARGUMENTS,
  SLOT_OPS,
  SLOT_RELATIVE,
  SLOT_TOTAL,

  SLOT_FIRST_STRING = SLOT_STRING,
  SLOT_FIRST_CELL = SLOT_TYPE,
  SLOT_FIRST_NAMED = SLOT_ENTRY,
  SLOT_FIRST_LIST = SLOT_ITEMS,
} slot;

typedef struct cell cell;

typedef struct part {
  slot place;
  const void *key; // an index as a word, a name as a constant text, a relation, or NULL
  const word *number;
  solve_text *string;
  cell *child;
} part;

struct cell {
  pred_sort sort;
  lit present;
  const char *obstacle; // if not NULL, its parts are opaque
  cell *owner;          // or NULL
  const part *origin;   // in its owner
  LIST(const part *) parts;
  uint64_t item_kinds; // from cell_narrow, or 0

  // If `then` is set, it is no cell of its own but a choice of two.
  lit condition;
  cell *then, *otherwise;
};

cell *cell_new(circuit *c, pred_sort sort, lit present, const char *obstacle);
cell *cell_absent(circuit *c, pred_sort sort);
cell *cell_of_string(circuit *c, solve_text *string); // an attribute without a type
cell *cell_choice(circuit *c, lit condition, cell *then, cell *otherwise);

// The cell that a choice comes to in the last solution.
cell *cell_chosen(const circuit *c, cell *self);

int cell_last_kind(const circuit *c, const cell *self); // of an attribute or a type
lit cell_is(circuit *c, cell *self, uint64_t kinds);

// The same, but it takes some trouble to give NO. That pays where much would be built on it.
lit cell_may_be(circuit *c, cell *self, uint64_t kinds);

// Makes it a fact that the attribute is absent, or of `kinds`, or with `is_list` an array of those.
void cell_narrow(circuit *c, cell *self, uint64_t kinds, bool is_list);

// The kinds of cell that have such a part.
uint64_t slot_kinds(slot place);
slot slot_of_length(slot list);

part cell_part(circuit *c, cell *self, slot place, const void *key);
const word *cell_number(circuit *c, cell *self, slot place);
lit cell_flag(circuit *c, cell *self, slot place);
solve_text *cell_text(circuit *c, cell *self, slot place);
cell *cell_child(circuit *c, cell *self, slot place);
cell *cell_named(circuit *c, cell *self, slot place, ag_str name);
cell *cell_at(circuit *c, cell *self, slot list, const word *index);
cell *cell_nth(circuit *c, cell *self, slot list, int64_t index);

// Whether it has been read.
bool cell_has_part(const cell *self, slot place);

#endif
