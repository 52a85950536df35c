// The const tables of <attrgen/tables.h>: ops, rules, and the rule set that holds everything.
#ifndef EMIT_C_TABLE_TABLES_H
#define EMIT_C_TABLE_TABLES_H

#include "emit/c/api/api.h"

// The test of each rule. Ask before any predicate is written, so that they can share their parts.
const entry_point *tables_survey_rules(emitter *unit);

// Writes the tests of constraints, with their rows and, unless `api` is NULL, public predicates.
void tables_define_constraints(emitter *unit, const api_names *api);

// Each writes what its row refers to, and returns the row. An op's constraints must be defined.
const char *tables_op_row(emitter *unit, const model_op *op);
const char *tables_rule_row(emitter *unit, const model_rule *rule, const entry_point *test);

// The defs and the formats that hold them. Predicates call them ag_defs and ag_own_formats, so
// their declarations stand above all definitions. Their constraints must be defined. `public_name`
// is that of the formats that a program gives to a context, or NULL. The result is what the rule
// set points to. In a library that lacks the ops' forms, which only programs that read text need.
void tables_declare_defs(emitter *unit, writer *out);
const char *tables_define_formats(emitter *unit, const char *rule_set, const char *public_name);

// Writes the tables, and the ag_rules called `name`. No row may be added to a table afterwards.
void tables_define(emitter *unit, const char *name, const char *formats, const text_list *ops,
                   const text_list *rules);

// The enumerators by which the code above the tables knows their rows.
void tables_write_enumerators(emitter *unit, writer *out);

// What the parts above share.

// Adds the field `pointer`, an array of `items`, and the field `count`, unless there are none.
typedef struct {
  const char *pointer, *count; // `count` may be NULL
  const char *type;
  bool one_a_line;
} array_field;
void tables_add_array(emitter *unit, text_list *fields, array_field field, const text_list *items,
                      ag_str subject);

// The initialisers of `names` as ag_str, and their enumerators as keys.
text_list tables_strings(emitter *unit, const ag_str *names, size_t count);
text_list tables_keys(emitter *unit, model_names names);

// The initialiser of an ag_dialect_spec.
const char *tables_dialect_row(emitter *unit, ag_str name, bool warns_of_unknown);

// Defines an array of ag_format_step, and returns its name.
const char *tables_steps(emitter *unit, format_steps steps, ag_str subject);

// The initialiser of an ag_parameter.
const char *tables_parameter_row(emitter *unit, const model_parameter *parameter);

// Adds the ops' forms to the fields of an ag_formats.
void tables_add_forms(emitter *unit, text_list *fields);

// The value of a field, or NULL for 0. `names` are those of the flags, in the order of their bits.
const char *tables_number(emitter *unit, size_t number);
const char *tables_flags(emitter *unit, unsigned flags, const char *const names[]);

// The initialiser of an ag_origin, or NULL if the span is nowhere.
const char *tables_origin(emitter *unit, source_span span);

#endif
