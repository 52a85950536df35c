// Compiling a model's C and loading it. The code finds the runtime among this program's exports.
//
// A .td file chooses the names of the functions that its rules call, so those must come from the
// user's files alone. They are declared hidden, which no shared library can satisfy, and no static
// part of libc is linked.
#include "cli/compile/products.h"

#include "base/file.h"
#include "base/words.h"
#include "cli/compile/headers.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

#define LIBRARY "rules.so"

// Empty if it cannot be read, which the compiler will report.
static ag_str text_of(ag_arena *arena, const char *path) {
  ag_buffer text = {.allocator = &memory_or_exit};
  (void)ag_file_read(path, &text);
  return memory_take(arena, &text);
}

// ---- Planning

static const char *header_of(ag_arena *arena, const char *path) {
  ag_str stem = ag_str_of(strcmp(path, "-") == 0 ? AG_STANDARD_INPUT_NAME : ag_file_name(path));
  ag_strip_suffix(&stem, AG_STR(".td"));
  const char *header = memory_format(arena, "%.*s.h", AG_STR_ARGS(stem)).data;
  return emit_header_name_problem(header) ? "rules.h" : header;
}

static void add_api(products *self, ag_arena *arena, const char *header, emit_mode mode) {
  for (size_t i = 0; i < self->apis.count; i++)
    if (strcmp(header, self->apis.items[i].header) == 0)
      return;
  products_api api = {mode, header, memory_format(arena, "%s.o", header).data};
  LIST_PUSH(arena, &self->apis, api);
  LIST_PUSH(arena, &self->names, api.header);
  LIST_PUSH(arena, &self->names, api.object);
}

// Each header has names of its own, so it costs a compilation of all the rules. The first file's is
// always there, and another only if the user's files name it.
products products_plan(ag_arena *arena, ag_words paths, ag_words with) {
  products self = {.with = with};
  if (with.count == 0) {
    LIST_PUSH(arena, &self.names, LIBRARY);
    return self;
  }
  add_api(&self, arena, header_of(arena, paths.items[0]), EMIT_LOADABLE);
  for (size_t i = 0; paths.count > 1 && i < with.count; i++) {
    ag_str code = text_of(arena, with.items[i]);
    for (size_t k = 1; k < paths.count; k++) {
      const char *header = header_of(arena, paths.items[k]);
      if (ag_str_contains(code, ag_str_of(header)))
        add_api(&self, arena, header, EMIT_LIBRARY);
    }
  }
  return self;
}

// ---- Running the compiler

const char *products_compiler(void) {
  const char *compiler = getenv("ATTRGEN_CC");
  return compiler && *compiler ? compiler : "cc";
}

static bool write_runtime_headers(products *self) {
  workshop *shop = &self->shop;
  bool is_written =
      workshop_make_folder(shop, "include") && workshop_make_folder(shop, "include/attrgen");
  for (size_t i = 0; i < header_file_count && is_written; i++) {
    const char *name = memory_format(shop->arena, "include/attrgen/%s", header_files[i].name).data;
    is_written = workshop_write(shop, name, header_files[i].text);
  }
  return self->has_runtime_headers = is_written;
}

// `arguments` end in NULL. Optimising would take longer than it saves: a run calls each predicate
// once for each distinct attribute, and the loops over ops are in the runtime.
static bool run_compiler(products *self, const char *output, const char *const arguments[]) {
  workshop *shop = &self->shop;
  const char *const common[] = {products_compiler(),
                                "-fPIC",
                                "-pipe",
                                "-O0",
                                "-I",
                                workshop_path(shop, "include"),
                                "-iquote",
                                workshop_path(shop, "."),
                                "-o",
                                workshop_path(shop, output)};
  ag_words words = {0};
  for (size_t i = 0; i < AG_COUNT(common); i++)
    LIST_PUSH(shop->arena, &words, common[i]);
  for (; *arguments; arguments++)
    LIST_PUSH(shop->arena, &words, *arguments);
  LIST_PUSH(shop->arena, &words, NULL);
  return (self->has_runtime_headers || write_runtime_headers(self)) &&
         workshop_run_compiler(shop, words.items);
}

static bool link_library(products *self, ag_words inputs) {
  ag_arena *arena = self->shop.arena;
  LIST_PUSH(arena, &inputs, "-shared");
  LIST_PUSH(arena, &inputs, "-nostdlib");
  LIST_PUSH(arena, &inputs, NULL);
  return run_compiler(self, LIBRARY, inputs.items);
}

// ---- Making

static bool make_library(products *self, const load *rules) {
  workshop *shop = &self->shop;
  emit_result c = emit_c(shop->arena, rules->model, &(emit_options){.mode = EMIT_LOADABLE});
  ag_words inputs = {0};
  LIST_PUSH(shop->arena, &inputs, workshop_path(shop, "rules.c"));
  return workshop_write(shop, "rules.c", c.source) && link_library(self, inputs);
}

static bool make_api(products *self, const load *rules, const products_api *api) {
  workshop *shop = &self->shop;
  emit_options options = {.mode = api->mode,
                          .prefix = emit_default_prefix(shop->arena, api->header),
                          .header_name = api->header,
                          .origin = rules->origin};
  emit_result c = emit_c(shop->arena, rules->model, &options);
  const char *source = memory_format(shop->arena, "%s.c", api->header).data;
  return workshop_write(shop, api->header, c.header) && workshop_write(shop, source, c.source) &&
         run_compiler(self, api->object,
                      (const char *const[]){"-c", workshop_path(shop, source), NULL});
}

bool products_make(products *self, const load *rules) {
  if (self->with.count == 0)
    return make_library(self, rules);
  for (size_t i = 0; i < self->apis.count; i++)
    if (!make_api(self, rules, &self->apis.items[i]))
      return false;
  return true;
}

// ---- Loading

// Whether an earlier `attrgen gen` left another version of `header` beside one of the user's files.
static bool has_old_copy(workshop *shop, const char *header, ag_words with) {
  for (size_t i = 0; i < with.count; i++) {
    int size = (int)(ag_file_name(with.items[i]) - with.items[i]);
    ag_str copy = text_of(shop->arena,
                          memory_format(shop->arena, "%.*s%s", size, with.items[i], header).data);
    if (ag_str_contains(copy, AG_STR("Generated by attrgen")) &&
        !ag_str_equal(copy, text_of(shop->arena, workshop_path(shop, header))))
      return true;
  }
  return false;
}

// The compiler would prefer an old header, whose accessors have old defaults. If ours is read
// first, the include guard keeps that one out.
static bool link_user_files(products *self) {
  workshop *shop = &self->shop;
  ag_words inputs = {0};
  for (const products_api *api = self->apis.items; api < LIST_END(&self->apis); api++) {
    LIST_PUSH(shop->arena, &inputs, workshop_path(shop, api->object));
    if (has_old_copy(shop, api->header, self->with)) {
      LIST_PUSH(shop->arena, &inputs, "-include");
      LIST_PUSH(shop->arena, &inputs, workshop_path(shop, api->header));
    }
  }
  for (size_t i = 0; i < self->with.count; i++) {
    const char *path = self->with.items[i];
    bool looks_like_option = path[0] == '-' || path[0] == '@';
    LIST_PUSH(shop->arena, &inputs,
              looks_like_option ? memory_format(shop->arena, "./%s", path).data : path);
  }
  LIST_PUSH(shop->arena, &inputs, "-lm");
  LIST_PUSH(shop->arena, &inputs, "-lgcc");
  return link_library(self, inputs);
}

bool products_load(products *self, compiled_rules *out) {
  if (self->with.count && !link_user_files(self))
    return false;
  out->library = dlopen(workshop_path(&self->shop, LIBRARY), RTLD_NOW | RTLD_LOCAL);
  const ag_rules *const *rules = out->library ? dlsym(out->library, EMIT_LOADABLE_SYMBOL) : NULL;
  out->rules = rules ? *rules : NULL;
  if (out->rules)
    return true;
  const char *reason = dlerror();
  ag_console_error(PROGRAM, "cannot load the compiled rules: %s", reason);
  if (!ag_str_contains(ag_str_of(reason), AG_STR("symbol")))
    ag_console_note(PROGRAM, "TMPDIR must name a folder that allows execution, and ATTRGEN_CC a "
                             "compiler for this machine");
  products_unload(out);
  return false;
}

void products_unload(compiled_rules *compiled) {
  if (compiled->library)
    dlclose(compiled->library);
}
