// Walks the include directories level by level, so that of two files the shallower is suggested.
#include "grammar/catalog.h"

#include "base/ascii.h"
#include "base/file.h"
#include "base/suggest.h"

#include <attrgen/str.h>
#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

enum { MAX_ENTRIES = 20000 };

typedef struct entry {
  const char *name; // for `include`; that of a folder is empty or ends in a slash
  const char *root; // the -I directory, or NULL if the file is embedded
  ag_str text;      // if it is embedded
} entry;

struct catalog {
  const source_set *sources;
  ag_arena arena;
  LIST(entry) files, folders;
  size_t entries_seen, bytes_seen;
  size_t skimmed;      // how many of `files` are in `declarations`
  ag_map declarations; // from a name to the first entry that declares it
};

static const char *path_of(catalog *self, const entry *item) {
  return memory_format(&self->arena, "%s/%s", item->root, item->name).data;
}

static void add_entry(catalog *self, entry folder, const char *name) {
  entry item = {memory_format(&self->arena, "%s%s", folder.name, name).data, .root = folder.root};
  struct stat status;
  if (name[0] == '.' || stat(path_of(self, &item), &status) != 0)
    return;
  if (S_ISDIR(status.st_mode)) {
    item.name = memory_format(&self->arena, "%s/", item.name).data;
    LIST_PUSH(&self->arena, &self->folders, item);
  } else if (S_ISREG(status.st_mode) && ag_str_ends_with(ag_str_of(name), AG_STR(".td")) &&
             (uint64_t)status.st_size < SOURCE_MAX_BYTES - self->bytes_seen) {
    self->bytes_seen += (size_t)status.st_size;
    LIST_PUSH(&self->arena, &self->files, item);
  }
}

static void list_folder(catalog *self, entry folder) {
  struct dirent **found;
  int count = scandir(path_of(self, &folder), &found, NULL, alphasort);
  for (int i = 0; i < count; i++) {
    if (self->entries_seen++ < MAX_ENTRIES)
      add_entry(self, folder, found[i]->d_name);
    free(found[i]);
  }
  if (count >= 0)
    free((void *)found);
}

catalog *catalog_new(const source_set *sources) {
  catalog *self = ag_allocate(&memory_or_exit, 1, sizeof *self);
  *self = (catalog){sources, .arena.allocator = &memory_or_exit,
                    .declarations.allocator = &memory_or_exit};
  const source_search *search = source_search_of(sources);
  const char *mlir = source_mlir_directory(sources);
  for (size_t i = 0; i < search->embedded_count; i++) {
    const source_embedded *file = &search->embedded[i];
    bool is_private = ag_str_starts_with(ag_str_of(file->name), AG_STR("attrgen/bundled/"));
    if (!is_private && (!mlir || !ag_str_starts_with(ag_str_of(file->name), AG_STR("mlir/"))))
      LIST_PUSH(&self->arena, &self->files, (entry){file->name, NULL, file->text});
  }
  if (mlir) // LLVM's own .td files, which lie beside these, are of no use to a dialect
    LIST_PUSH(&self->arena, &self->folders, (entry){"mlir/", .root = mlir});
  for (size_t i = 0; i < search->directory_count; i++)
    if (search->directories[i] != mlir && search->directories[i][0])
      LIST_PUSH(&self->arena, &self->folders, (entry){"", .root = search->directories[i]});
  for (size_t i = 0; i < self->folders.count && self->entries_seen < MAX_ENTRIES; i++)
    list_folder(self, self->folders.items[i]);
  return self;
}

void catalog_free(catalog *self) {
  if (!self)
    return;
  ag_map_free(&self->declarations);
  ag_arena_free(&self->arena);
  ag_free(&memory_or_exit, self);
}

// The bundled base has parts that MLIR lacks. A user includes the file that includes them.
static const char *public_name(const entry *file) {
  static const char *const wholes[][2] = {
      {"mlir/Weak/EnumAttr.td", "mlir/IR/EnumAttr.td"},
      {"mlir/Weak/InferTypeOpInterface.td", "mlir/Interfaces/InferTypeOpInterface.td"},
      {"mlir/Weak/", "mlir/IR/OpBase.td"},
      {"mlir/Base/", "mlir/IR/OpBase.td"}};
  for (size_t i = 0; !file->root && i < AG_COUNT(wholes); i++)
    if (ag_str_starts_with(ag_str_of(file->name), ag_str_of(wholes[i][0])))
      return wholes[i][1];
  return file->name;
}

const char *catalog_suggest_file(const catalog *self, ag_str name) {
  ag_str last = name;
  for (size_t i = 0; i < name.size; i++)
    if (name.data[i] == '/')
      last = ag_str_slice(name, i + 1, name.size);
  bool is_mlirs = ag_str_starts_with(name, AG_STR("mlir/"));
  ag_suggestion by_spelling = ag_suggest(last);
  const char *best = NULL;
  for (size_t i = 0; i < self->files.count; i++) {
    const char *file = self->files.items[i].name;
    ag_str file_name = ag_str_of(ag_file_name(file));
    if (public_name(&self->files.items[i]) != file || ag_str_equal(ag_str_of(file), name))
      continue;
    if (ag_str_equal(file_name, last) &&
        (!is_mlirs || ag_str_starts_with(ag_str_of(file), AG_STR("mlir/"))))
      return file;
    ag_str folder = {file, strlen(file) - file_name.size};
    if (ag_str_equal(folder, ag_str_slice(name, 0, name.size - last.size)) &&
        ag_suggest_consider(&by_spelling, file_name))
      best = file;
  }
  return best;
}

static ag_str skip_blanks(ag_str text) {
  while (text.size && ag_is_one_of(text.data[0], " \t"))
    text = ag_str_slice(text, 1, text.size);
  return text;
}

// What the line declares, or an empty string.
static ag_str declared_name(ag_str line) {
  static const char *const keywords[] = {"class ", "def ", "multiclass "};
  line = skip_blanks(line);
  for (size_t i = 0; i < AG_COUNT(keywords); i++) {
    if (!ag_str_strip_prefix(&line, ag_str_of(keywords[i])))
      continue;
    line = skip_blanks(line);
    size_t size = 0;
    while (size < line.size && ag_is_word_byte(line.data[size]))
      size++;
    return ag_str_slice(line, 0, size);
  }
  return AG_STR("");
}

static void skim(catalog *self, entry *file) {
  ag_buffer bytes = {.allocator = &memory_or_exit};
  if (file->root)
    (void)ag_file_read(path_of(self, file), &bytes);
  ag_splitter lines =
      ag_str_split(file->root ? ag_buffer_text(&bytes) : file->text, AG_STR("\n"), AG_KEEP_EMPTY);
  for (ag_str line; ag_splitter_next(&lines, &line);) {
    ag_str name = declared_name(line);
    if (name.size && !ag_map_get(&self->declarations, name))
      *ag_map_at(&self->declarations, ag_arena_copy(&self->arena, name)) = file;
  }
  ag_buffer_free(&bytes);
}

static bool has_been_read(catalog *self, const entry *file) {
  struct stat wanted;
  struct stat other;
  size_t count;
  const char *const *paths = source_disk_paths(self->sources, &count);
  if (!file->root || stat(path_of(self, file), &wanted) != 0)
    return false;
  for (size_t i = 0; i < count; i++)
    if (stat(paths[i], &other) == 0 && other.st_dev == wanted.st_dev &&
        other.st_ino == wanted.st_ino)
      return true;
  return false;
}

const char *catalog_find_declaration(catalog *self, ag_str name) {
  const entry *file;
  while (!(file = ag_map_get(&self->declarations, name)) && self->skimmed < self->files.count)
    skim(self, &self->files.items[self->skimmed++]);
  return file && !has_been_read(self, file) ? public_name(file) : NULL;
}
