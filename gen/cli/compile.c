// Compiling a model's C and loading it. The code finds the runtime among this program's exports.
//
// A .td file chooses the names of the functions that its rules call, so those must come from the
// user's files alone. They are declared hidden, which no shared library can satisfy, and no static
// part of libc is linked.
#include "cli/compile.h"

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

// The typed API, for the user's files to call.
static bool add_api(command *self, const model *decided, const char *origin) {
  ag_str stem = ag_str_of(origin);
  stem.size -= ag_str_ends_with(stem, AG_STR(".td")) ? 3 : 0;
  const char *header = memory_format(self->arena, "%.*s.h", AG_STR_ARGS(stem)).data;
  if (emit_header_name_problem(header))
    header = "rules.h";
  emit_options options = {EMIT_LIBRARY, emit_default_prefix(self->arena, header), header, origin};
  emit_result api = emit_c(self->arena, decided, &options);
  const char *folder = workshop_path(self->shop, "api");
  add_words(self, (const char *const[]){"-iquote", folder, NULL});
  return workshop_make_folder(self->shop, "api") &&
         workshop_write(self->shop, memory_format(self->arena, "api/%s", header).data,
                        api.header) &&
         add_source(self, "api/api.c", api.source);
}

static bool add_user_files(command *self, const model *decided, const char *origin, ag_words with) {
  for (size_t i = 0; i < with.count; i++) {
    const char *path = with.items[i];
    bool looks_like_option = path[0] == '-' || path[0] == '@';
    add_word(self, looks_like_option ? memory_format(self->arena, "./%s", path).data : path);
  }
  bool is_added = add_api(self, decided, origin);
  add_words(self, (const char *const[]){"-lm", "-lgcc", NULL});
  return is_added;
}

// Optimising would take longer than it saves: a run calls each predicate once for each distinct
// attribute, and the loops over ops are in the runtime.
static bool compile(workshop *shop, ag_arena *arena, const model *decided, const char *origin,
                    ag_words with) {
  const char *compiler = getenv("ATTRGEN_CC");
  command line = {shop, arena, {0}};
  add_word(&line, compiler && *compiler ? compiler : "cc");
  add_words(&line, (const char *const[]){"-shared", "-fPIC", "-nostdlib", "-pipe", "-O0", "-I",
                                         workshop_path(shop, "."), "-o",
                                         workshop_path(shop, "rules.so"), NULL});
  emit_result c = emit_c(arena, decided, &(emit_options){.mode = EMIT_LOADABLE});
  if (!write_runtime_headers(&line) || !add_source(&line, "rules.c", c.source) ||
      (with.count && !add_user_files(&line, decided, origin, with)))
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

ag_exit compile_rules(ag_arena *arena, const model *decided, const char *origin, ag_words with,
                      compiled_rules *out) {
  workshop shop;
  bool is_loaded = workshop_open(&shop, arena) && compile(&shop, arena, decided, origin, with) &&
                   load_library(&shop, out);
  workshop_close(&shop);
  return is_loaded ? AG_EXIT_FINE : AG_EXIT_NOT_DONE;
}

void compile_unload(compiled_rules *compiled) {
  if (compiled->library)
    dlclose(compiled->library);
}
