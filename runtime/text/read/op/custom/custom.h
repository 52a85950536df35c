// The custom forms that are read without any rules: those that TensorFlow prints around its ops,
// which are generic themselves.
#ifndef AG_TEXT_READ_OP_CUSTOM_CUSTOM_H
#define AG_TEXT_READ_OP_CUSTOM_CUSTOM_H

#include "text/read/op/operation.h"

#include <attrgen/format_tables.h>

typedef struct ag_builtin_form {
  ag_str name;
  void (*parse)(ag_reader *reader, ag_draft *draft);
  const char *inner_dialect; // may be left out of names in its regions; NULL: as around it
} ag_builtin_form;

// Those that a format can say, in the order of their names.
extern const ag_op_form ag_dataflow_forms[];
extern const uint32_t ag_dataflow_form_count;

// One of the others, or NULL.
const ag_builtin_form *ag_find_builtin_form(ag_str name);

// What follows the name of a function. The arrays of dictionaries are NULL if all are empty.
typedef struct ag_signature {
  const ag_attr *type, *argument_attrs, *result_attrs;
  ag_named_arguments arguments; // none if they have no names
} ag_signature;

// `(%a: T {...}) -> (R {...})`
ag_signature ag_parse_function_signature(ag_reader *reader);

// `{...}` if it comes next. The keys in `properties`, a list that ends in NULL and may be NULL,
// become properties. The draft's properties so far came from its syntax, and may not be set again.
void ag_parse_custom_attrs(ag_reader *reader, const ag_draft *draft,
                           const char *const properties[]);

// Appends an op that the form implies, which passes on the results of `source`, if there is one.
void ag_add_terminator(ag_reader *reader, const ag_draft *parent, ag_str name, ag_block *block,
                       const ag_op *source);

// Adds the region that was just read, or NULL. It ends in `terminator`, which may be left out if it
// passes nothing. Pushes the types that it passes, all but `left_out`.
void ag_add_body(ag_reader *reader, const ag_draft *draft, ag_region *body, ag_str terminator,
                 const ag_type *left_out);

// The forms. Each reads what follows the op's name.

void ag_form_module(ag_reader *reader, ag_draft *draft);
void ag_form_function(ag_reader *reader, ag_draft *draft);
void ag_form_call(ag_reader *reader, ag_draft *draft);

void ag_form_replicate(ag_reader *reader, ag_draft *draft);

void ag_form_graph(ag_reader *reader, ag_draft *draft);
void ag_form_island(ag_reader *reader, ag_draft *draft);

#endif
