// Compiling a model's C and loading it. The code finds the runtime among this program's exports.
//
// A .td file chooses the names of the functions that its rules call, so those must come from the
// user's files alone. They are declared hidden, which no shared library can satisfy, and no static
// part of libc is linked.
#include "cli/compile/compile.h"

#include "base/file.h"
#include "cli/compile/headers.h"
#include "emit/c/emit.h"

#include <attrgen/str.h>
#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LIBRARY "rules.so"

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

static bool write_runtime_headers(workshop *shop) {
  if (access(workshop_path(shop, "include"), F_OK) == 0)
    return true;
  bool is_written =
      workshop_make_folder(shop, "include") && workshop_make_folder(shop, "include/attrgen");
  for (size_t i = 0; i < header_file_count && is_written; i++) {
    const char *name = memory_format(shop->arena, "include/attrgen/%s", header_files[i].name).data;
    is_written = workshop_write(shop, name, header_files[i].text);
  }
  return is_written;
}

static const char *header_of(ag_arena *arena, const char *path) {
  ag_str stem = ag_str_of(strcmp(path, "-") == 0 ? AG_STANDARD_INPUT_NAME : ag_file_name(path));
  stem.size -= ag_str_ends_with(stem, AG_STR(".td")) ? 3 : 0;
  const char *header = memory_format(arena, "%.*s.h", AG_STR_ARGS(stem)).data;
  return emit_header_name_problem(header) ? "rules.h" : header;
}

// Each header has names of its own, so it costs a compilation of all the rules. The first
// file's is always there, and another only if the user's files name it.
ag_words compile_products(ag_arena *arena, ag_words paths, ag_words with) {
  ag_words products = {0};
  if (with.count == 0)
    LIST_PUSH(arena, &products, LIBRARY);
  ag_buffer users_code = {.allocator = &memory_or_exit};
  for (size_t i = 0; paths.count > 1 && i < with.count; i++)
    (void)ag_file_read(with.items[i], &users_code); // the compiler reports what cannot be read
  for (size_t i = 0; with.count && i < paths.count; i++) {
    const char *header = header_of(arena, paths.items[i]);
    bool is_wanted = i == 0 || ag_str_contains(ag_buffer_text(&users_code), ag_str_of(header));
    for (size_t k = 0; k < i; k++)
      is_wanted &= strcmp(header, header_of(arena, paths.items[k])) != 0;
    if (!is_wanted)
      continue;
    LIST_PUSH(arena, &products, header);
    LIST_PUSH(arena, &products, memory_format(arena, "%s.o", header).data);
  }
  ag_buffer_free(&users_code);
  return products;
}

const char *compile_compiler(void) {
  const char *compiler = getenv("ATTRGEN_CC");
  return compiler && *compiler ? compiler : "cc";
}

static bool is_object(const char *product) {
  return ag_str_ends_with(ag_str_of(product), AG_STR(".o"));
}

// Optimising would take longer than it saves: a run calls each predicate once for each distinct
// attribute, and the loops over ops are in the runtime.
static command start_command(workshop *shop, const char *product) {
  command line = {shop, shop->arena, {0}};
  add_words(&line, (const char *const[]){
                       compile_compiler(), is_object(product) ? "-c" : "-shared", "-fPIC", "-pipe",
                       "-O0", "-I", workshop_path(shop, "include"), "-iquote",
                       workshop_path(shop, "."), "-o", workshop_path(shop, product), NULL});
  if (!is_object(product))
    add_word(&line, "-nostdlib");
  return line;
}

static bool run(command *self) {
  add_word(self, NULL);
  return workshop_run_compiler(self->shop, self->words.items);
}

static bool make_product(workshop *shop, const char *product, const char *name, ag_str source) {
  command line = start_command(shop, product);
  add_word(&line, workshop_path(shop, name));
  return workshop_write(shop, name, source) && run(&line);
}

// The typed API, for the user's files to call.
static bool make_api(workshop *shop, const load *rules, emit_mode mode, const char *header,
                     const char *object) {
  emit_options options = {.mode = mode,
                          .prefix = emit_default_prefix(shop->arena, header),
                          .header_name = header,
                          .origin = rules->origin};
  emit_result api = emit_c(shop->arena, rules->model, &options);
  return workshop_write(shop, header, api.header) &&
         make_product(shop, object, memory_format(shop->arena, "%s.c", header).data, api.source);
}

bool compile_make_products(workshop *shop, const load *rules, ag_words products) {
  bool is_made = write_runtime_headers(shop);
  if (is_made && products.count == 1) {
    emit_result c = emit_c(shop->arena, rules->model, &(emit_options){.mode = EMIT_LOADABLE});
    return make_product(shop, LIBRARY, "rules.c", c.source);
  }
  for (size_t i = 0; is_made && i < products.count; i += 2)
    is_made = make_api(shop, rules, i ? EMIT_LIBRARY : EMIT_LOADABLE, products.items[i],
                       products.items[i + 1]);
  return is_made;
}

static ag_str text_of(ag_arena *arena, const char *path) {
  ag_buffer text = {.allocator = &memory_or_exit};
  (void)ag_file_read(path, &text);
  return memory_take(arena, &text);
}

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
static bool link_user_files(workshop *shop, ag_words products, ag_words with) {
  command line = start_command(shop, LIBRARY);
  for (size_t i = 0; i < products.count; i++) {
    const char *path = workshop_path(shop, products.items[i]);
    if (is_object(path))
      add_word(&line, path);
    else if (has_old_copy(shop, products.items[i], with))
      add_words(&line, (const char *const[]){"-include", path, NULL});
  }
  for (size_t i = 0; i < with.count; i++) {
    const char *path = with.items[i];
    bool looks_like_option = path[0] == '-' || path[0] == '@';
    add_word(&line, looks_like_option ? memory_format(shop->arena, "./%s", path).data : path);
  }
  add_words(&line, (const char *const[]){"-lm", "-lgcc", NULL});
  return write_runtime_headers(shop) && run(&line);
}

bool compile_load_products(workshop *shop, ag_words products, ag_words with, compiled_rules *out) {
  if (with.count && !link_user_files(shop, products, with))
    return false;
  out->library = dlopen(workshop_path(shop, LIBRARY), RTLD_NOW | RTLD_LOCAL);
  const ag_rules *const *rules = out->library ? dlsym(out->library, EMIT_LOADABLE_SYMBOL) : NULL;
  out->rules = rules ? *rules : NULL;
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

bool compile_load_model(load *rules, ag_words paths, ag_words with) {
  if (load_model(rules, paths))
    return false;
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

bool compile_model(load *rules, ag_words paths, ag_words with, compiled_rules *out) {
  ag_words products = compile_products(&rules->arena, paths, with);
  workshop shop;
  bool is_loaded = workshop_open(&shop, &rules->arena) &&
                   compile_make_products(&shop, rules, products) &&
                   compile_load_products(&shop, products, with, out);
  workshop_close(&shop);
  return is_loaded;
}

ag_exit compile_rules(load *rules, ag_words paths, ag_words with, compiled_rules *out) {
  bool is_loaded = compile_load_model(rules, paths, with) && compile_model(rules, paths, with, out);
  return is_loaded ? AG_EXIT_FINE : AG_EXIT_NOT_DONE;
}

void compile_unload(compiled_rules *compiled) {
  if (compiled->library)
    dlclose(compiled->library);
}
