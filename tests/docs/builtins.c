// Prints docs/reference/builtins.md from the table of builtins and the bundled bindings.
#include "predicate/cpp/builtin/library.h"
#include "predicate/cpp/declared/definition.h"
#include "prelude/prelude.h"
#include "solve/conflict.h"

#include <attrgen/str.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char introduction[] =
    "# Builtins\n"
    "\n"
    "The C++ classes and functions that a [predicate](predicates.md) can use without a record or a\n"
    "binding. They mean what they do in MLIR 22, and may be written with or without `mlir::`,\n"
    "`llvm::` or `std::`. A class also has the members of its base, and one with an\n"
    "`operator ArrayRef` has those of `ArrayRef`.\n"
    "\n"
    "This page is made from the table in `gen/predicate/cpp/builtin/*.c` and the files in\n"
    "`gen/prelude/attrgen/bundled/dialects/`, by\n"
    "`build/tests/docs/builtins > docs/reference/builtins.md`.\n";

// attrgen parses a row only when it is called, so this is where a slip in any of them shows.
static void require_valid(const cpp_function *row) {
  ag_arena arena = {.allocator = &memory_or_exit};
  ag_str lambda =
      memory_format(&arena, "[](%s) { return %s; }", row->parameters ? row->parameters : "",
                    row->definition ? row->definition : "0");
  cpred_error error;
  if (!cpred_parse(&arena, lambda, &error)) {
    fprintf(stderr, "%s: %s\n", lambda.data, error.message.data);
    exit(1);
  }
  ag_arena_free(&arena);
}

static void print_functions(const cpp_function *rows, const char *separator) {
  for (const cpp_function *row = rows; row && row->name; row++) {
    require_valid(row);
    printf("%s`%s", row == rows ? "" : separator, row->name);
    if (row->parameters)
      printf("(%s)", row->parameters);
    printf("`");
  }
}

// Classes that differ in nothing but their names share a row.
static bool shares_row(const cpp_class *a, const cpp_class *b) {
  return b->name && !a->members && !b->members &&
         strcmp(a->base ? a->base : "", b->base ? b->base : "") == 0;
}

static void print_classes(const cpp_class *row) {
  printf("| Class | Base | Members |\n|---|---|---|\n");
  for (; row->name; row++) {
    printf("| `%s`", row->name);
    for (; shares_row(row, row + 1); row++)
      printf(", `%s`", row[1].name);
    printf(" |");
    if (row->base)
      printf(" `%s`", row->base);
    printf(" |%s", row->members ? " " : "");
    print_functions(row->members, ", ");
    printf(" |\n");
  }
}

static const char dialects_introduction[] =
    "\n## MLIR's dialects\n"
    "\n"
    "These names are [bound](bindings.md#mlirs-own-dialects) for you.\n"
    "\n"
    "| Namespace | Classes, functions and members |\n"
    "|---|---|\n";

// A bundled binding is not checked when it is read, so this is where a slip in one shows.
static void print_dialect(const td_records *records, ag_str cpp_namespace, report *diagnostics) {
  ag_arena arena = {.allocator = &memory_or_exit};
  pred_translator *translator =
      pred_translator_new(pred_pool_new(&arena), records, solve_has_plain_conflict, diagnostics);
  td_record_list bindings = td_instances(records, "Bundled", &arena);
  printf("| `%.*s` |", AG_STR_ARGS(cpp_namespace));
  for (size_t i = 0, shown = 0; i < bindings.count; i++) {
    if (cpp_is_definition(bindings.items[i]))
      cpp_check_definition(translator, bindings.items[i]);
    ag_str name = cpp_bound_name(bindings.items[i]);
    ag_str_strip_prefix(&name, memory_format(&arena, "%.*s::", AG_STR_ARGS(cpp_namespace)));
    if (!ag_str_starts_with(name, AG_STR("detail::")))
      printf("%s `%.*s`", shown++ ? "," : "", AG_STR_ARGS(name));
  }
  printf(" |\n");
  pred_translator_free(translator);
  ag_arena_free(&arena);
}

static bool print_dialects(void) {
  source_search search = {.embedded = prelude_files, .embedded_count = prelude_file_count};
  source_set *sources = source_set_new(&search);
  report diagnostics = report_to(stderr, sources);
  fputs(dialects_introduction, stdout);
  for (size_t i = 0; i < prelude_file_count; i++) {
    ag_str path = ag_str_of(prelude_files[i].name), name = path;
    if (!ag_str_strip_prefix(&name, AG_STR("attrgen/bundled/dialects/")))
      continue;
    td_records *records =
        td_evaluate(sources, source_add_embedded(sources, path), NULL, 0, &diagnostics);
    if (records)
      print_dialect(records, ag_str_slice(name, 0, name.size - strlen(".td")), &diagnostics);
    td_records_free(records);
  }
  source_set_free(sources);
  return diagnostics.errors == 0;
}

int main(void) {
  const cpp_section *const *sections = cpp_mlir_library.sections;
  fputs(introduction, stdout);
  for (size_t i = 0; sections[i]; i++) {
    printf("\n## %s\n\n", sections[i]->title);
    print_classes(sections[i]->classes);
    if (!sections[i]->functions)
      continue;
    printf("\nFunctions and constants:\n");
    print_functions(sections[i]->functions, ",\n");
    printf(".\n");
  }
  return print_dialects() ? 0 : 1;
}
