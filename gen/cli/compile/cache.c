// Each entry is one file, named after a hash of its key. It holds the key in full, so keys with one
// hash cannot be confused, and ends in a checksum, so a damaged file is not used. It is replaced by
// renaming, so concurrent runs see the old entry or the new one.
#include "cli/compile/cache.h"

#include "base/file.h"
#include "base/hash.h"
#include "base/replace.h"

#include <attrgen/str.h>
#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

static uint64_t hash_of(ag_str text) { return ag_hash_text(0x243f6a8885a308d3u, text); }

// NULL unless only this user can write to it, since its entries hold code that will be run.
static const char *open_folder(ag_arena *arena) {
  const char *parent = getenv("XDG_CACHE_HOME"), *home = getenv("HOME");
  if (!parent || parent[0] != '/')
    parent = home && home[0] == '/' ? memory_format(arena, "%s/.cache", home).data : NULL;
  if (!parent)
    return NULL;
  const char *folder = memory_format(arena, "%s/attrgen", parent).data;
  mkdir(parent, 0700);
  mkdir(folder, 0700);
  struct stat facts;
  bool is_private = lstat(folder, &facts) == 0 && S_ISDIR(facts.st_mode) &&
                    facts.st_uid == geteuid() && !(facts.st_mode & (S_IWGRP | S_IWOTH));
  return is_private ? folder : NULL;
}

static const char *path_of(ag_arena *arena, const char *folder, ag_str key) {
  return memory_format(arena, "%s/%016" PRIx64 ".entry", folder, hash_of(key)).data;
}

static void add_number(ag_buffer *out, uint64_t number) {
  ag_buffer_add(out, (ag_str){(const char *)&number, sizeof number});
}

static void add_string(ag_buffer *out, ag_str text) {
  add_number(out, text.size);
  ag_buffer_add(out, text);
  ag_buffer_add_char(out, '\0');
}

static bool take_string(ag_str *rest, ag_str *text) {
  uint64_t size = rest->size > sizeof size ? ag_hash_load(rest->data, sizeof size) : 0;
  if (rest->size <= sizeof size || size >= rest->size - sizeof size)
    return false;
  *text = (ag_str){rest->data + sizeof size, (size_t)size};
  *rest = ag_str_slice(*rest, sizeof size + text->size + 1, rest->size);
  return true;
}

static bool strip_checksum(ag_str *bytes) {
  if (bytes->size < sizeof(uint64_t))
    return false;
  bytes->size -= sizeof(uint64_t);
  return ag_hash_load(bytes->data + bytes->size, sizeof(uint64_t)) == hash_of(*bytes);
}

cache_entry cache_get(ag_arena *arena, ag_str key) {
  cache_entry entry = {0};
  const char *folder = open_folder(arena);
  if (!folder)
    return entry;
  const char *path = path_of(arena, folder, key);
  ag_buffer file = {.allocator = &memory_or_exit};
  (void)ag_file_read(path, &file);
  ag_str rest = memory_take(arena, &file), text;
  if (!strip_checksum(&rest) || !take_string(&rest, &text) || !ag_str_equal(text, key))
    return entry;
  while (take_string(&rest, &text))
    LIST_PUSH(arena, &entry, text);
  utimensat(AT_FDCWD, path, NULL, 0);
  return entry;
}

typedef struct {
  const char *path;
  struct stat facts;
} listed;

static int newest_first(const void *a, const void *b) {
  time_t first = ((const listed *)a)->facts.st_mtime, second = ((const listed *)b)->facts.st_mtime;
  return (first < second) - (first > second);
}

// The draft that an interrupted run left behind goes the same way as an entry.
static void trim(ag_arena *arena, const char *folder) {
  LIST(listed) files = {0};
  DIR *listing = opendir(folder);
  for (const struct dirent *item; listing && (item = readdir(listing)) != NULL;) {
    listed file = {.path = memory_format(arena, "%s/%s", folder, item->d_name).data};
    bool is_ours = strstr(item->d_name, ".entry") || strstr(item->d_name, AG_DRAFT_PREFIX);
    if (is_ours && lstat(file.path, &file.facts) == 0)
      LIST_PUSH(arena, &files, file);
  }
  if (listing)
    closedir(listing);
  if (files.count)
    qsort(files.items, files.count, sizeof(listed), newest_first);
  off_t size = 0;
  for (size_t i = 0; i < files.count; i++) {
    size += files.items[i].facts.st_size;
    if (size > CACHE_MAX_BYTES || i >= CACHE_MAX_ENTRIES)
      unlink(files.items[i].path);
  }
}

void cache_put(ag_arena *arena, ag_str key, cache_entry entry) {
  const char *folder = open_folder(arena);
  if (!folder)
    return;
  ag_buffer file = {.allocator = &memory_or_exit};
  add_string(&file, key);
  for (size_t i = 0; i < entry.count; i++)
    add_string(&file, entry.items[i]);
  add_number(&file, hash_of(ag_buffer_text(&file)));
  (void)ag_file_replace(path_of(arena, folder, key), ag_buffer_text(&file));
  ag_buffer_free(&file);
  trim(arena, folder);
}
