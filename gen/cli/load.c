// Loading .td files.
#include "cli/load.h"

#include "emit/document/coverage.h"
#include "lint/lint.h"
#include "prelude/prelude.h"

#include <stdlib.h>
#include <string.h>

// Later errors in a .td file tend to follow from the first ones.
enum { DEFAULT_MAX_ERRORS = 50 };

load load_new(void) { return (load){.stream = stderr, .arena = {.allocator = &memory_or_exit}}; }

void load_free(load *self) {
  ag_arena_free(&self->arena);
  if (self->records)
    td_records_free(self->records);
  if (self->sources)
    source_set_free(self->sources);
}

void load_add_options(ag_command_line *line, load *self) {
  ag_options_add(line, (ag_option){"include-dir", 'I', "DIR", "look for included files in DIR too",
                                   .list = &self->directories});
  ag_options_add(
      line, (ag_option){"define", 'D', "NAME", "define a macro for #ifdef", .list = &self->macros});
}

void load_add_partial_option(ag_command_line *line, load *self) {
  ag_options_add(line,
                 (ag_option){"partial", .help = "leave C++ that cannot be translated unchecked",
                             .flag = &self->partial});
}

static ag_exit close_with_count(const load *self) {
  size_t errors = report_error_count(&self->diagnostics);
  size_t limit = self->diagnostics.max_errors;
  if (errors > limit)
    fprintf(self->stream, "%zu errors (%zu not shown)\n", errors, errors - limit);
  else if (errors > 1)
    fprintf(self->stream, "%zu errors\n", errors);
  return AG_EXIT_INVALID;
}

static int by_path(const void *a, const void *b) {
  return strcmp((*(const source_file *const *)a)->path, (*(const source_file *const *)b)->path);
}

// Going by their paths keeps the order of the command line out of every result.
static bool evaluate_files(load *self) {
  size_t count = self->files.count;
  const source_file **files = memory_copy(&self->arena, self->files.items, count * sizeof *files);
  qsort(files, count, sizeof *files, by_path);
  td_records **parts = NEW_ARRAY(&self->arena, td_records *, count);
  ag_buffer names = {.allocator = &memory_or_exit};
  size_t done = 0;
  for (; done < count; done++) {
    parts[done] = td_evaluate(self->sources, files[done], self->macros.items, self->macros.count,
                              &self->diagnostics);
    if (!parts[done])
      break;
    ag_buffer_format(&names, "%s%s", done ? ", " : "", files[done]->name);
  }
  self->origin = memory_take(&self->arena, &names).data;
  self->records = done ? td_join_files(parts, done) : NULL;
  return done == count;
}

ag_exit load_records(load *self, ag_words paths) {
  for (size_t i = 0; i < self->macros.count; i++)
    if (strchr(self->macros.items[i], '='))
      return ag_console_error(PROGRAM, "-D %s: a TableGen macro has a name and no value",
                              self->macros.items[i]);
  self->search = (source_search){self->directories.items, self->directories.count, prelude_files,
                                 prelude_file_count};
  self->sources = source_set_new(&self->search);
  for (size_t i = 0; i < paths.count; i++) {
    const source_file *file;
    int error = source_open(self->sources, paths.items[i], &file);
    if (error)
      return ag_console_error(PROGRAM, "cannot read '%s': %s", paths.items[i], strerror(error));
    LIST_PUSH(&self->arena, &self->files, file);
  }
  self->diagnostics = report_to(stderr, self->sources);
  self->diagnostics.stream = self->stream;
  self->diagnostics.warnings_are_errors = self->warnings_are_errors;
  self->diagnostics.max_errors = self->max_errors ? self->max_errors : DEFAULT_MAX_ERRORS;
  return evaluate_files(self) ? AG_EXIT_FINE : close_with_count(self);
}

ag_exit load_judge_warnings(const load *self) {
  return self->warnings_are_errors && self->diagnostics.warnings ? AG_EXIT_INVALID : AG_EXIT_FINE;
}

ag_exit load_model(load *self, ag_words paths) {
  ag_exit status = load_records(self, paths);
  if (status)
    return status;
  self->model = model_build(&self->arena, self->records, self->partial, &self->diagnostics);
  if (!self->model)
    return close_with_count(self);
  lint_model(self->model, self->records, &self->diagnostics);
  return load_judge_warnings(self);
}

void load_split_operands(load *self, ag_words operands, ag_words *rules, ag_words *inputs) {
  *rules = *inputs = (ag_words){0};
  for (size_t i = 0; i < operands.count; i++) {
    ag_words *list = ag_str_ends_with(ag_str_of(operands.items[i]), AG_STR(".td")) ? rules : inputs;
    LIST_PUSH(&self->arena, list, operands.items[i]);
  }
}

void load_mention_unchecked(load *self) {
  if (self->model->unchecked_count)
    ag_console_note(self->files.count == 1 ? self->files.items[0]->path : PROGRAM, "%s",
                    emit_coverage_summary(&self->arena, self->model).data);
}
