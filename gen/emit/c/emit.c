// Puts the generated source together. Its definitions are written first, because only then is it
// known which includes and enumerators must stand above them.
#include "emit/c/emit.h"

#include <string.h>
#include <strings.h>

#include "base/ascii.h"
#include "base/file.h"
#include "emit/c/api/enums.h"
#include "emit/c/api/header.h"
#include "emit/c/table/tables.h"

static void write_definitions(emitter *unit, const api_names *api, const char *rule_set) {
  const model *all = unit->model;
  if (api) {
    writer_heading(&unit->file, "Enums");
    enums_define(unit, api);
  }
  const entry_point *rule_tests = tables_survey_rules(unit);
  writer_heading(&unit->file, "Constraints");
  tables_define_constraints(unit, api);

  writer_heading(&unit->file, "Formats");
  const char *formats = tables_define_formats(unit, rule_set, api ? api->formats : NULL);

  text_list ops = {0};
  writer_heading(&unit->file, "Ops");
  for (size_t i = 0; i < all->op_count; i++)
    LIST_PUSH(unit->arena, &ops, tables_op_row(unit, &all->ops[i]));

  text_list rules = {0};
  writer_heading(&unit->file, "Rules");
  for (size_t i = 0; i < all->rules.count; i++)
    LIST_PUSH(unit->arena, &rules, tables_rule_row(unit, &all->rules.items[i], &rule_tests[i]));

  writer_heading(&unit->file, "The rule set");
  tables_define(unit, rule_set, formats, &ops, &rules);
}

static void write_main(writer *out, const char *rule_set) {
  writer_blank(out);
  writer_open(out, "int main(int argc, char **argv) {");
  writer_line(out, "static const ag_rules *const rule_sets[] = {&%s};", rule_set);
  writer_line(out, "return ag_checker_main(argc, argv, rule_sets, 1, AG_GRAPH_READERS);");
  writer_close(out, "}");
}

static void write_includes(emitter *unit, writer *out) {
  writer_blank(out);
  writer_line(out, "#include <attrgen/builtins.h>");
  if (unit->options->mode == EMIT_CHECKER)
    writer_line(out, "#include <attrgen/checker.h>");
  if (unit->needs_datum)
    writer_line(out, "#include <attrgen/datum.h>");
  writer_line(out, "#include <attrgen/fault.h>");
  writer_line(out, "#include <attrgen/vocabulary.h>");
  header_write_system_includes(unit, out);
}

// Merely parsing the ops' inline functions would take a third of the time to compile the source.
// The guard is lifted again for builds that join several sources into one.
static void include_header(emitter *unit, const api_names *api, writer *out) {
  const char *name = unit->options->header_name;
  if (unit->options->mode == EMIT_ENUMS_ONLY || unit->model->op_count == 0) {
    writer_line(out, "#include \"%s\"", name);
    return;
  }
  writer_line(out, "#ifndef %s", api->ops_guard);
  writer_line(out, "#define %s", api->ops_guard);
  writer_remark(out, AG_STR("this file needs no accessors, and compiles sooner without"));
  writer_line(out, "#include \"%s\"", name);
  writer_line(out, "#undef %s", api->ops_guard);
  writer_line(out, "#endif");
}

static void write_exports(emitter *unit, writer *out, const char *rule_set) {
  writer_blank(out);
  writer_line(out, "AG_API const ag_rules *const %s = &%s;", EMIT_LOADABLE_SYMBOL, rule_set);
  header_write_user_functions(unit, out, "__attribute__((visibility(\"hidden\"))) ");
}

static ag_str library_source(emitter *unit, const api_names *api) {
  writer out = writer_new();
  header_write_notice(unit, &out);
  include_header(unit, api, &out);
  if (unit->options->mode == EMIT_ENUMS_ONLY)
    return writer_take(&out, unit->arena);
  write_definitions(unit, api, api->rules);
  write_includes(unit, &out);
  if (unit->options->mode == EMIT_LOADABLE)
    write_exports(unit, &out, api->rules);
  tables_write_enumerators(unit, &out);
  tables_declare_defs(unit, &out);
  writer_blank(&out);
  writer_append(&out, &unit->file);
  if (unit->options->mode == EMIT_CHECKER)
    write_main(&out, api->rules);
  return writer_take(&out, unit->arena);
}

static ag_str loadable_source(emitter *unit) {
  writer out = writer_new();
  const char *rule_set = EMIT_LOADABLE_SYMBOL "_rule_set";
  write_definitions(unit, NULL, rule_set);
  header_write_notice(unit, &out);
  write_includes(unit, &out);
  writer_line(&out, "extern const ag_rules %s;", rule_set);
  write_exports(unit, &out, rule_set);
  tables_write_enumerators(unit, &out);
  tables_declare_defs(unit, &out);
  writer_blank(&out);
  writer_append(&out, &unit->file);
  return writer_take(&out, unit->arena);
}

// Users may or may not end a prefix with the underscore that follows it.
static const char *trimmed_prefix(ag_arena *arena, const char *prefix) {
  size_t size = strlen(prefix);
  while (prefix[size - 1] == '_')
    size--;
  return memory_format(arena, "%.*s", (int)size, prefix).data;
}

emit_result emit_c(ag_arena *arena, const model *all, const emit_options *options) {
  emitter unit = {
      .arena = arena,
      .model = all,
      .options = options,
      .names = names_new_scope(arena),
      .file = writer_new(),
      .definitions.allocator = &memory_or_exit,
      .tables.files.enumerator_prefix = "FILE",
      .tables.keys.enumerator_prefix = "KEY",
      .tables.constraints.enumerator_prefix = "CHECK",
      .tables.relations.enumerator_prefix = "RELATION",
  };
  for (size_t i = 0; i < all->rules.function_count; i++)
    names_take(&unit.names, all->rules.functions[i].name.data);
  emit_result result = {0};
  if (!options->header_name) {
    result.source = loadable_source(&unit);
  } else {
    unit.prefix = trimmed_prefix(arena, options->prefix);
    api_names api = api_decide(&unit);
    result.header = header_text(&unit, &api);
    ag_map_free(&unit.definitions); // the source does not see all of the header
    result.source = library_source(&unit, &api);
  }
  names_free_scope(&unit.names);
  ag_map_free(&unit.definitions);
  return result;
}

const char *emit_default_prefix(ag_arena *arena, const char *output_path) {
  const char *name = ag_file_name(output_path);
  const char *dot = strrchr(name, '.');
  const char *words = names_words(arena, (ag_str){name, dot ? (size_t)(dot - name) : strlen(name)});
  return emit_prefix_problem(words) ? memory_format(arena, "generated_%s", words).data : words;
}

const char *emit_prefix_problem(const char *prefix) {
  if (!ag_is_letter(prefix[0]))
    return "a prefix must start with a letter";
  for (const char *at = prefix; *at; at++)
    if (!ag_is_word_byte(*at))
      return "a prefix may hold only letters, digits and underscores";
  if (strcasecmp(prefix, "ag") == 0 || strncasecmp(prefix, "ag_", 3) == 0)
    return "names that start with 'ag_' belong to the runtime";
  return NULL;
}

const char *emit_header_name_problem(const char *header_name) {
  if (strpbrk(header_name, "\"\\\n\r"))
    return "an #include cannot name a file with a quote, a backslash or a line break";
  for (const char *at = header_name; (at = strstr(at, "??")); at++)
    if (at[2] && strchr("=/'()!<>-", at[2]))
      return "in an #include, C would read the name's '?\?' as the start of a trigraph";
  return NULL;
}
