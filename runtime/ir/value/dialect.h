// The inside of a dialect's attribute or type.
//
// Its bytes are its text, without the dialect's name. Its children are an attribute's type or NULL,
// its home, and then its parameters if a format has read it. A value that was read whole is
// interned by its children alone, so its text is the first of its spellings.
#ifndef AG_IR_VALUE_DIALECT_H
#define AG_IR_VALUE_DIALECT_H

#include "ir/context/context.h"

#include <attrgen/format_tables.h>

enum { AG_DIALECT_TYPE, AG_DIALECT_HOME, AG_DIALECT_PARAMETERS };

// What a format has made of a value. The masks have a bit for each parameter.
typedef struct ag_outcome {
  uint64_t known, defaults;
  bool is_whole; // the parameters say all that the text does
} ag_outcome;

// What many values have in common. It is the bytes of a node.
typedef struct ag_home {
  ag_context *context;
  const ag_attr *dialect;
  const ag_def *def; // NULL if no format has looked at the value
  ag_outcome outcome;
} ag_home;

static inline bool ag_node_is_dialect(const ag_node *node) {
  return node && (node->kind == AG_NODE_ATTR + AG_ATTR_DIALECT ||
                  node->kind == AG_NODE_TYPE + AG_TYPE_DIALECT);
}

// The functions below take only such a node.

static inline const ag_home *ag_home_of(const ag_node *value) {
  return ag_node_data(ag_node_child(value, AG_DIALECT_HOME));
}

static inline ag_str ag_dialect_of(const ag_node *value) {
  return ag_attr_text(ag_home_of(value)->dialect);
}

ag_str ag_mnemonic_of(const ag_node *value);

static inline const ag_attr *ag_parameter_of(const ag_node *value, size_t index) {
  return ag_node_child(value, AG_DIALECT_PARAMETERS + index);
}

static inline bool ag_prints_by_format(const ag_node *value) {
  const ag_home *home = ag_home_of(value);
  return home->outcome.is_whole && !(home->def->flags & AG_DEF_PRINTS_TEXT);
}

// A value that no format has looked at.
const ag_node *ag_dialect_new_text(ag_context *context, bool is_type, ag_str dialect, ag_str data,
                                   const ag_type *type_or_null);

// One that the format of `def` has. `parameters` may be NULL if none is known.
const ag_node *ag_dialect_new_declared(ag_context *context, const ag_def *def, ag_outcome outcome,
                                       ag_str data, const ag_type *type_or_null,
                                       const ag_attr *const parameters[]);

#endif
