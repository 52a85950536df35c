// Prints docs/reference/builtins.md from the table of builtins.
#include "predicate/cpp/builtin/library.h"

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
    "This page is made from the table in `gen/predicate/cpp/builtin/*.c`, by\n"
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
  return 0;
}
