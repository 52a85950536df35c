// Keeping compiled rules from one run to the next.
//
// An entry's key is all that is known before a .td file is read: this program, the compiler and the
// options. The entry lists each file that was read, with its whole text, and each place where one
// was looked for. It is used only if all of that is still so. The user's C files are compiled on
// every run, since only the compiler knows what they include.
#include "cli/compile/recall.h"

#include "base/file.h"
#include "cli/compile/cache.h"
#include "emit/document/coverage.h"

#include <attrgen/str.h>
#include <stdlib.h>
#include <sys/stat.h>

// The strings of an entry. After the products come two for each probe: its path with one of the
// marks before it, and its text.
enum { WARNINGS, UNCHECKED, FIRST_PRODUCT };
enum { ABSENT = '-', PRESENT = '+', READ = '=' };

void recall_add_options(ag_command_line *line, recall *self) {
  compile_add_options(line, &self->rules, &self->with);
  ag_options_add(line, (ag_option){"no-cache", .help = "neither use nor keep compiled rules",
                                   .flag = &self->avoids_cache});
}

static void add_words(ag_buffer *key, ag_words words) {
  for (size_t i = 0; i < words.count; i++)
    ag_buffer_format(key, "%zu:%s", strlen(words.items[i]), words.items[i]);
  ag_buffer_add_char(key, '\n');
}

// Returns whether the program exists.
static bool add_program(ag_buffer *key, const char *path) {
  struct stat facts;
  if (stat(path, &facts) != 0)
    return false;
  ag_buffer_format(key, "%ju %ju %jd %jd.%ld\n", (uintmax_t)facts.st_dev, (uintmax_t)facts.st_ino,
                   (intmax_t)facts.st_size, (intmax_t)facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec);
  return true;
}

static void add_compiler(ag_buffer *key, ag_arena *arena) {
  const char *name = products_compiler(), *path = getenv("PATH");
  ag_buffer_format(key, "%s\n", name);
  add_program(key, name);
  ag_splitter folders = ag_str_split(ag_str_of(path), AG_STR(":"), AG_DROP_EMPTY);
  for (ag_str folder; ag_splitter_next(&folders, &folder);)
    add_program(key, memory_format(arena, "%.*s/%s", AG_STR_ARGS(folder), name).data);
}

// Empty if the cache cannot serve this run, as when a rule file is a pipe.
static ag_str key_of(recall *self, ag_words paths, const products *files) {
  load *rules = &self->rules;
  ag_buffer key = {.allocator = &memory_or_exit};
  bool can_serve = add_program(&key, "/proc/self/exe");
  for (size_t i = 0; i < paths.count; i++) {
    char *real = strcmp(paths.items[i], "-") == 0 ? NULL : realpath(paths.items[i], NULL);
    can_serve &= real && source_probe_holds(&(source_probe){real, .is_file = true});
    ag_buffer_format(&key, "%s\n", real ? real : ""); // so that two projects do not share an entry
    free(real);
  }
  add_compiler(&key, &rules->arena);
  add_words(&key, paths);
  add_words(&key, files->names);
  add_words(&key, rules->directories);
  add_words(&key, rules->macros);
  ag_buffer_format(&key, "%d %d %d", rules->partial, rules->warnings_are_errors,
                   ag_excerpt_wants_colour(stderr));
  ag_str text = memory_take(&rules->arena, &key);
  return can_serve ? text : (ag_str){0};
}

static bool is_current(cache_entry entry, size_t first_probe) {
  for (size_t i = first_probe; i + 1 < entry.count; i += 2) {
    char mark = entry.items[i].data[0];
    source_probe old = {entry.items[i].data + 1, mark != ABSENT,
                        mark == READ ? entry.items[i + 1] : (ag_str){0}};
    if (!source_probe_holds(&old))
      return false;
  }
  return entry.count > first_probe;
}

static void keep(recall *self, ag_str key, ag_str warnings, const products *files) {
  ag_arena *arena = &self->rules.arena;
  cache_entry entry = {0};
  LIST_PUSH(arena, &entry, warnings);
  LIST_PUSH(arena, &entry, self->unchecked);
  int error = 0;
  for (size_t i = 0; !error && i < files->names.count; i++) {
    ag_buffer product = {.allocator = &memory_or_exit};
    error = ag_file_read(workshop_path(&files->shop, files->names.items[i]), &product);
    LIST_PUSH(arena, &entry, memory_take(arena, &product));
  }
  size_t count;
  const source_probe *probes = source_probes(self->rules.sources, &count);
  for (size_t i = 0; i < count; i++) {
    int mark = probes[i].text.data ? READ : probes[i].is_file ? PRESENT : ABSENT;
    LIST_PUSH(arena, &entry, memory_format(arena, "%c%s", mark, probes[i].path));
    LIST_PUSH(arena, &entry, probes[i].text);
  }
  if (!error)
    cache_put(arena, key, entry);
}

// Prints the diagnostics, and gives a copy of them in `*printed`.
static bool load_and_record(recall *self, ag_words paths, ag_str *printed) {
  load *rules = &self->rules;
  char *text = NULL;
  size_t size = 0;
  rules->stream = open_memstream(&text, &size);
  if (!rules->stream)
    return !ag_console_error(PROGRAM, "out of memory");
  bool is_loaded = compile_load_model(rules, paths, self->with);
  fclose(rules->stream);
  rules->stream = rules->diagnostics.stream = stderr;
  fwrite(text, 1, size, stderr);
  *printed = ag_arena_copy(&rules->arena, (ag_str){text, size});
  free(text);
  if (is_loaded && rules->model->unchecked_count)
    self->unchecked = emit_coverage_summary(&rules->arena, rules->model);
  return is_loaded;
}

static bool compile_and_keep(recall *self, ag_words paths, products *files, ag_str key) {
  ag_str warnings = {0};
  if (!load_and_record(self, paths, &warnings))
    return false;
  bool is_loaded = workshop_open(&files->shop, &self->rules.arena) &&
                   products_make(files, &self->rules) && products_load(files, &self->compiled);
  if (is_loaded && key.size)
    keep(self, key, warnings, files);
  workshop_close(&files->shop);
  return is_loaded;
}

// The products are copied out of the cache, so what is loaded is what was checked.
static bool restore(recall *self, cache_entry entry, products *files) {
  fwrite(entry.items[WARNINGS].data, 1, entry.items[WARNINGS].size, stderr);
  self->unchecked = entry.items[UNCHECKED];
  bool is_loaded = workshop_open(&files->shop, &self->rules.arena);
  for (size_t i = 0; is_loaded && i < files->names.count; i++)
    is_loaded = workshop_write(&files->shop, files->names.items[i], entry.items[FIRST_PRODUCT + i]);
  is_loaded = is_loaded && products_load(files, &self->compiled);
  workshop_close(&files->shop);
  return is_loaded;
}

ag_exit recall_rules(recall *self, ag_words paths) {
  ag_arena *arena = &self->rules.arena;
  products files = products_plan(arena, paths, self->with);
  ag_str key = self->avoids_cache ? (ag_str){0} : key_of(self, paths, &files);
  cache_entry entry = key.size ? cache_get(arena, key) : (cache_entry){0};
  bool is_loaded = is_current(entry, FIRST_PRODUCT + files.names.count)
                       ? restore(self, entry, &files)
                       : compile_and_keep(self, paths, &files, key);
  return is_loaded ? AG_EXIT_FINE : AG_EXIT_NOT_DONE;
}

void recall_free(recall *self) {
  products_unload(&self->compiled);
  load_free(&self->rules);
}
