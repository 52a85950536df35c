// Loading a .td file.
#include "cli/load.h"

#include "emit/document/coverage.h"
#include "prelude/prelude.h"

#include <string.h>

// Later errors in a .td file tend to follow from the first ones.
enum { DEFAULT_MAX_ERRORS = 50 };

load load_new(void) { return (load){.arena = {.allocator = &memory_or_exit}}; }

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
    fprintf(stderr, "%zu errors (%zu not shown)\n", errors, errors - limit);
  else if (errors > 1)
    fprintf(stderr, "%zu errors\n", errors);
  return AG_EXIT_INVALID;
}

ag_exit load_records(load *self, const char *path) {
  for (size_t i = 0; i < self->macros.count; i++)
    if (strchr(self->macros.items[i], '='))
      return ag_console_error(PROGRAM, "-D %s: a TableGen macro has a name and no value",
                              self->macros.items[i]);
  self->search = (source_search){self->directories.items, self->directories.count, prelude_files,
                                 prelude_file_count};
  self->sources = source_set_new(&self->search);
  int error = source_open(self->sources, path, &self->file);
  if (error)
    return ag_console_error(PROGRAM, "cannot read '%s': %s", path, strerror(error));
  self->diagnostics = report_to(stderr, self->sources);
  self->diagnostics.max_errors = self->max_errors ? self->max_errors : DEFAULT_MAX_ERRORS;
  self->records = td_evaluate(self->sources, self->file, self->macros.items, self->macros.count,
                              &self->diagnostics);
  return self->records ? AG_EXIT_FINE : close_with_count(self);
}

ag_exit load_model(load *self, const char *path) {
  ag_exit status = load_records(self, path);
  if (status)
    return status;
  self->model = model_build(&self->arena, self->records, self->partial, &self->diagnostics);
  return self->model ? AG_EXIT_FINE : close_with_count(self);
}

void load_mention_unchecked(load *self) {
  if (self->model->unchecked_count)
    ag_console_note(self->file->path, "%s", emit_coverage_summary(&self->arena, self->model).data);
}
