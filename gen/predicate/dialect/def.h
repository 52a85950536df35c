// The AttrDefs and TypeDefs that have a mnemonic: their parameters, and their compiled formats.
// Predicates read parameters by these, and the model makes its tables of them.
#ifndef PREDICATE_DIALECT_DEF_H
#define PREDICATE_DIALECT_DEF_H

#include "format/compile.h"
#include "predicate/pred.h"

typedef struct pred_def pred_def;

typedef struct pred_parameter {
  ag_str name;
  const td_record *record; // NULL if only its C++ type is given
  source_span span;
  ag_str cpp_type;   // all of it: "::llvm::ArrayRef<int64_t>"
  ag_str item_type;  // without a list or an optional around it: "int64_t"
  ag_str item_class; // the canonical name of that; empty if attrgen does not know it

  // As in ag_parameter.
  ag_parameter_kind kind;
  unsigned flags, width;
  const td_record *enumeration; // an EnumInfo
  const pred_def *def;
} pred_parameter;

struct pred_def {
  size_t index; // in the order of ag_formats
  const td_record *record;
  bool is_type;
  ag_str dialect, mnemonic;
  ag_str name; // "#d.window"
  ag_str cpp_namespace;
  const pred_parameter *parameters;
  const format_slot *slots; // beside the parameters; one with an `obstacle` is never known
  size_t parameter_count;
  format_steps steps;
  bool can_give_up; // on some value, or on all
};

typedef struct pred_defs {
  const pred_def *items;
  size_t count;
  const pred_def **by_record; // by td_index; NULL for any other record
} pred_defs;

struct pred_translator;

// Sets the translator's `defs`, which live in the pool's arena. Mistakes in formats get warnings.
void pred_read_defs(struct pred_translator *translator);

// NULL unless the record is one of them.
static inline const pred_def *pred_def_of(const pred_defs *defs, const td_record *record) {
  return record ? defs->by_record[td_index(record)] : NULL;
}

// Whether it is an attribute whose one parameter is an enum that can be read.
static inline bool pred_def_is_enum(const pred_def *def) {
  return !def->is_type && def->parameter_count == 1 && def->parameters->enumeration &&
         !(def->parameters->flags & (AG_PARAMETER_LIST | AG_PARAMETER_NULLABLE)) &&
         def->slots->obstacle.size == 0;
}

// Whether it is a type that nothing in its record could make a ShapedType.
bool pred_def_is_unshaped(const pred_def *def);

// The address of the ag_def in generated code. `def` may be NULL.
const pred *pred_def_address(pred_pool *pool, const pred_def *def);

// The attribute that holds a parameter of `value`, or NULL if that is hidden or of another def.
const pred *pred_parameter_of(pred_pool *pool, const pred_def *def, size_t index,
                              const pred *value);

// The condition that `value` is of the def, but its parameter is hidden: the value is malformed, or
// reading it gave up. A test of the parameter is then unknown.
const pred *pred_hides_parameter(pred_pool *pool, const pred_def *def, size_t index,
                                 const pred *value);

// The def whose address `node` is, or NULL for any other node.
const pred_def *pred_def_named(const pred_defs *defs, const pred *node);

// The def that such a condition is about, or NULL for any other node.
const pred_def *pred_hiding_def(const pred_defs *defs, const pred *node);

// `#d.name<...>` or `#d<name ...>`, as format_synopsis gives it.
ag_str pred_def_synopsis(ag_arena *arena, const pred_def *def, ag_str value);

// Whether its values are printed in the first of those two ways.
bool pred_def_is_dotted(const pred_def *def);

#endif
