// Compiling a model's C and loading it. The code finds the runtime among this program's exports.
//
// A .td file chooses the names of the functions that its rules call, so those must come from the
// user's files alone. They are declared hidden, which no shared library can satisfy, and no static
// part of libc is linked.
#include "cli/compile.h"

#include "base/file.h"
#include "cli/headers.h"
#include "cli/workshop.h"
#include "emit/c/emit.h"

#include <attrgen/str.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  workshop *shop;
  ag_arena *arena;
  LIST(const char *) words;
} command;

static void add_word(command *self, const char *word) {
  LIST_PUSH(self->arena, &self->words, word);
}

static void add_words(command *self, const char *const words[]) {
  for (; *words; words++)
    add_word(self, *words);
}

static bool add_source(command *self, const char *name, ag_str text) {
  add_word(self, workshop_path(self->shop, name));
  return workshop_write(self->shop, name, text);
}

static bool write_runtime_headers(command *self) {
  bool is_written = workshop_make_folder(self->shop, "attrgen");
  for (size_t i = 0; i < header_file_count && is_written; i++) {
    const char *name = memory_format(self->arena, "attrgen/%s", header_files[i].name).data;
    is_written = workshop_write(self->shop, name, header_files[i].text);
  }
  return is_written;
}

static const char *header_of(command *self, const source_file *file) {
  ag_str stem = ag_str_of(file->name);
  stem.size -= ag_str_ends_with(stem, AG_STR(".td")) ? 3 : 0;
  const char *header = memory_format(self->arena, "%.*s.h", AG_STR_ARGS(stem)).data;
  return emit_header_name_problem(header) ? "rules.h" : header;
}

// The typed API, for the user's files to call.
static bool add_api(command *self, const load *rules, const char *header) {
  emit_options options = {.mode = EMIT_LIBRARY,
                          .prefix = emit_default_prefix(self->arena, header),
                          .header_name = header,
                          .origin = rules->origin};
  emit_result api = emit_c(self->arena, rules->model, &options);
  const char *name = memory_format(self->arena, "api/%s", header).data;
  return workshop_write(self->shop, name, api.header) &&
         add_source(self, memory_format(self->arena, "%s.c", name).data, api.source);
}

// Each header has names of its own, so it costs one more compilation of all the rules. The first
// file's is always there, and another only if the user's files name it.
static bool add_apis(command *self, const load *rules, ag_words with) {
  ag_buffer users_code = {.allocator = &memory_or_exit};
  for (size_t i = 0; rules->files.count > 1 && i < with.count; i++)
    (void)ag_file_read(with.items[i], &users_code); // the compiler reports what cannot be read
  add_words(self, (const char *const[]){"-iquote", workshop_path(self->shop, "api"), NULL});
  bool is_added = workshop_make_folder(self->shop, "api");
  for (size_t i = 0; is_added && i < rules->files.count; i++) {
    const char *header = header_of(self, rules->files.items[i]);
    bool is_wanted = i == 0 || ag_str_contains(ag_buffer_text(&users_code), ag_str_of(header));
    for (size_t k = 0; k < i; k++)
      is_wanted &= strcmp(header, header_of(self, rules->files.items[k])) != 0;
    is_added = !is_wanted || add_api(self, rules, header);
  }
  ag_buffer_free(&users_code);
  return is_added;
}

static bool add_user_files(command *self, const load *rules, ag_words with) {
  for (size_t i = 0; i < with.count; i++) {
    const char *path = with.items[i];
    bool looks_like_option = path[0] == '-' || path[0] == '@';
    add_word(self, looks_like_option ? memory_format(self->arena, "./%s", path).data : path);
  }
  bool is_added = add_apis(self, rules, with);
  add_words(self, (const char *const[]){"-lm", "-lgcc", NULL});
  return is_added;
}

// Optimising would take longer than it saves: a run calls each predicate once for each distinct
// attribute, and the loops over ops are in the runtime.
static bool compile(workshop *shop, load *rules, ag_words with) {
  const char *compiler = getenv("ATTRGEN_CC");
  command line = {shop, &rules->arena, {0}};
  add_word(&line, compiler && *compiler ? compiler : "cc");
  add_words(&line, (const char *const[]){"-shared", "-fPIC", "-nostdlib", "-pipe", "-O0", "-I",
                                         workshop_path(shop, "."), "-o",
                                         workshop_path(shop, "rules.so"), NULL});
  emit_result c = emit_c(&rules->arena, rules->model, &(emit_options){.mode = EMIT_LOADABLE});
  if (!write_runtime_headers(&line) || !add_source(&line, "rules.c", c.source) ||
      (with.count && !add_user_files(&line, rules, with)))
    return false;
  add_word(&line, NULL);
  return workshop_run_compiler(shop, line.words.items);
}

static bool load_library(workshop *shop, compiled_rules *out) {
  out->library = dlopen(workshop_path(shop, "rules.so"), RTLD_NOW | RTLD_LOCAL);
  out->rules = out->library ? dlsym(out->library, EMIT_LOADABLE_SYMBOL) : NULL;
  if (out->rules)
    return true;
  const char *reason = dlerror();
  ag_console_error(PROGRAM, "cannot load the compiled rules: %s", reason);
  if (!ag_str_contains(ag_str_of(reason), AG_STR("symbol")))
    ag_console_note(PROGRAM, "TMPDIR must name a folder that allows execution, and ATTRGEN_CC a "
                             "compiler for this machine");
  compile_unload(out);
  return false;
}

static bool has_its_functions(load *rules, ag_words with) {
  const model_rules *all = &rules->model->rules;
  for (size_t i = 0; with.count == 0 && i < all->function_count; i++)
    report_error(&rules->diagnostics, all->functions[i].span,
                 "the C function '%s' is not defined: name its file with --with FILE.c",
                 all->functions[i].name.data);
  return with.count > 0 || all->function_count == 0;
}

void compile_add_options(ag_command_line *line, load *rules, ag_words *with) {
  ag_options_add(line, (ag_option){"with", 0, "FILE.c",
                                   "link C functions that the rules call; may be repeated",
                                   .list = with});
  load_add_options(line, rules);
  load_add_partial_option(line, rules);
}

ag_exit compile_rules(load *rules, ag_words paths, ag_words with, compiled_rules *out) {
  if (load_model(rules, paths) || !has_its_functions(rules, with))
    return AG_EXIT_NOT_DONE;
  workshop shop;
  bool is_loaded = workshop_open(&shop, &rules->arena) && compile(&shop, rules, with) &&
                   load_library(&shop, out);
  workshop_close(&shop);
  return is_loaded ? AG_EXIT_FINE : AG_EXIT_NOT_DONE;
}

void compile_unload(compiled_rules *compiled) {
  if (compiled->library)
    dlclose(compiled->library);
}
