// The rule set: the one object that holds all tables.
#include "emit/c/table/tables.h"

#include <attrgen/str.h>

#include "emit/c/api/api.h"
#include "emit/c/unit/literal.h"

#include <string.h>

void tables_add_array(emitter *unit, text_list *fields, array_field field, const text_list *items,
                      ag_str subject) {
  if (items->count == 0)
    return;
  const char *role = emitter_format(unit, subject.size ? "%s_of" : "all_%s", field.pointer);
  emitter_field(unit, fields, field.pointer,
                emitter_array(unit, field.type, items, field.one_a_line, role, subject));
  if (field.count)
    emitter_field(unit, fields, field.count, literal_unsigned(unit, items->count));
}

text_list tables_strings(emitter *unit, const ag_str *names, size_t count) {
  text_list items = {0};
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(unit->arena, &items, literal_str_initializer(unit, names[i]));
  return items;
}

text_list tables_keys(emitter *unit, model_names names) {
  text_list items = {0};
  for (size_t i = 0; i < names.count; i++)
    LIST_PUSH(unit->arena, &items, emitter_key(unit, names.items[i]));
  return items;
}

const char *tables_origin(emitter *unit, source_span span) {
  source_position position = source_locate(unit->model->sources, span);
  if (!position.file)
    return NULL;
  ag_str name = ag_str_of(position.file->name);
  const char *file = emitter_row(unit, &unit->tables.files, literal_chars(unit, name), name);
  return emitter_format(unit, "{%s, %zu}", file, position.line);
}

const char *tables_dialect_row(emitter *unit, ag_str name, bool warns_of_unknown) {
  text_list fields = {0};
  emitter_field(unit, &fields, "name", literal_str_initializer(unit, name));
  emitter_field(unit, &fields, "warns_of_unknown", warns_of_unknown ? "true" : NULL);
  return emitter_braced(unit, &fields);
}

// Each row stands under its enumerator, so that a reader can follow a reference to it.
static text_list labelled_rows(emitter *unit, const table *rows) {
  text_list labelled = {0};
  for (size_t i = 0; i < rows->rows.count; i++)
    LIST_PUSH(unit->arena, &labelled,
              emitter_format(unit, "[%s] = %s", rows->enumerators.items[i], rows->rows.items[i]));
  return labelled;
}

static void add_table(emitter *unit, text_list *fields, array_field field, text_list rows) {
  tables_add_array(unit, fields, field, &rows, (ag_str){0});
}

static void add_model_tables(emitter *unit, text_list *fields) {
  const model *all = unit->model;
  text_list dialects = {0};
  for (size_t i = 0; i < all->dialect_count; i++)
    LIST_PUSH(unit->arena, &dialects,
              tables_dialect_row(unit, all->dialects[i]->name, all->dialects[i]->warns_of_unknown));
  add_table(unit, fields, (array_field){"dialects", "dialect_count", "ag_dialect_spec", true},
            dialects);
  add_table(unit, fields, (array_field){"mentioned_keys", "mentioned_key_count", "uint32_t", false},
            tables_keys(unit, all->rules.mentioned_keys));
  add_table(unit, fields, (array_field){"mentioned_ops", "mentioned_op_count", "ag_str", false},
            tables_strings(unit, all->rules.mentioned_ops.items, all->rules.mentioned_ops.count));
  add_table(unit, fields, (array_field){"key_owners", "key_owner_count", "ag_str", false},
            tables_strings(unit, all->rules.key_owners.items, all->rules.key_owners.count));
}

static void add_grown_tables(emitter *unit, text_list *fields) {
  add_table(unit, fields, (array_field){"files", NULL, "char *", true},
            labelled_rows(unit, &unit->tables.files));
  add_table(unit, fields, (array_field){"keys", "key_count", "ag_str", true},
            labelled_rows(unit, &unit->tables.keys));
  add_table(unit, fields, (array_field){"constraints", "constraint_count", "ag_constraint", true},
            labelled_rows(unit, &unit->tables.constraints));
  add_table(unit, fields, (array_field){"relations", "relation_count", "ag_relation_spec", true},
            labelled_rows(unit, &unit->tables.relations));
}

static void add_uses(emitter *unit, text_list *fields) {
  const model *all = unit->model;
  bool has_groups = false, isolates = false, has_traits = false, has_verifiers = false;
  bool has_forms = false;
  for (const model_op *op = all->ops; op && op < all->ops + all->op_count; op++) {
    for (int kind = 0; kind < API_GROUP_KINDS; kind++)
      has_groups |= api_groups(op, kind)->count > 0;
    has_groups |=
        op->operands.sizing == MODEL_SIZING_SEGMENTS || op->results.sizing == MODEL_SIZING_SEGMENTS;
    for (size_t i = 0; i < op->trait_count; i++)
      isolates |= op->traits[i].op_flag && strstr(op->traits[i].op_flag, "AG_OP_ISOLATED");
    has_traits |= op->trait_count > 0;
    has_verifiers |= op->verifier != NULL;
    has_forms |= op->form.steps.count > 0 && unit->options->mode != EMIT_LIBRARY;
  }
  bool has_rules = all->rules.count || all->rules.mentioned_keys.count ||
                   all->rules.mentioned_ops.count || all->rules.key_owners.count;
  const struct {
    const char *address;
    bool is_used;
  } parts[] = {{"&ag_uses_formats", all->declared_defs.count > 0},
               {"&ag_uses_forms", has_forms},
               {"&ag_uses_groups", has_groups},
               {"&ag_uses_isolation", isolates},
               {"&ag_uses_rules", has_rules},
               {"&ag_uses_traits", has_traits},
               {"&ag_uses_verifiers", has_verifiers}};
  text_list rows = {0};
  for (size_t i = 0; i < AG_COUNT(parts); i++)
    if (parts[i].is_used)
      LIST_PUSH(unit->arena, &rows, parts[i].address);
  add_table(unit, fields, (array_field){"uses", NULL, "char *", false}, rows);
}

void tables_define(emitter *unit, const char *name, const char *formats, const text_list *ops,
                   const text_list *rules) {
  text_list fields = {0};
  emitter_field(unit, &fields, "abi", literal_unsigned(unit, AG_ABI));
  add_table(unit, &fields, (array_field){"ops", "op_count", "ag_op_spec", true}, *ops);
  add_table(unit, &fields, (array_field){"rules", "rule_count", "ag_rule_spec", true}, *rules);
  emitter_field(unit, &fields, "formats", formats);
  add_model_tables(unit, &fields);
  add_grown_tables(unit, &fields);
  add_uses(unit, &fields);
  writer_blank(&unit->file);
  writer_open(&unit->file, "const ag_rules %s = {", name);
  for (size_t i = 0; i < fields.count; i++)
    writer_line(&unit->file, "%s,", fields.items[i]);
  writer_close(&unit->file, "};");
}

void tables_write_enumerators(emitter *unit, writer *out) {
  const table *const tables[] = {&unit->tables.files, &unit->tables.keys, &unit->tables.constraints,
                                 &unit->tables.relations};
  for (size_t i = 0; i < sizeof tables / sizeof *tables; i++) {
    if (tables[i]->rows.count == 0)
      continue;
    writer_blank(out);
    writer_line(out, "enum {%s};", emitter_join(unit, &tables[i]->enumerators, ", "));
  }
}
