// The source files of one run. A file is read and tidied once, however often it is included.
#include "grammar/source.h"

#include "base/file.h"
#include "base/utf8.h"

#include <attrgen/str.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct source_content {
  const char *path;
  bool is_embedded;
  ag_buffer bytes;
  ag_str text;                     // within `bytes`
  AG_VECTOR(uint32_t) line_starts; // filled when a position is first asked for
} source_content;

struct source_set {
  source_search search;
  ag_arena arena;
  ag_map by_path, by_include; // to a source_content
  LIST(source_content *) contents;
  LIST(const source_file *) files; // by rising offset
  LIST(const char *) disk_paths;
  ag_map by_probe;
  LIST(source_probe) probes;
  uint32_t next_offset;
};

source_set *source_set_new(const source_search *search) {
  source_set *sources = ag_allocate(&memory_or_exit, 1, sizeof *sources);
  *sources = (source_set){.search = *search,
                          .arena.allocator = &memory_or_exit,
                          .by_path.allocator = &memory_or_exit,
                          .by_include.allocator = &memory_or_exit,
                          .by_probe.allocator = &memory_or_exit,
                          .next_offset = 1};
  return sources;
}

void source_set_free(source_set *sources) {
  for (size_t i = 0; i < sources->contents.count; i++) {
    ag_buffer_free(&sources->contents.items[i]->bytes);
    ag_free(&memory_or_exit, sources->contents.items[i]->line_starts.items);
  }
  ag_map_free(&sources->by_path);
  ag_map_free(&sources->by_include);
  ag_map_free(&sources->by_probe);
  ag_arena_free(&sources->arena);
  ag_free(&memory_or_exit, sources);
}

// ---- Reading

// Turns "\r\n" and "\r" into "\n", so that code literals do not depend on the editor.
static void unify_line_ends(ag_buffer *bytes) {
  char *out = bytes->size ? memchr(bytes->data, '\r', bytes->size) : NULL;
  if (!out)
    return;
  const char *end = bytes->data + bytes->size;
  for (const char *in = out; in < end; in++) {
    if (*in != '\r')
      *out++ = *in;
    else if (in + 1 == end || in[1] != '\n')
      *out++ = '\n';
  }
  bytes->size = (size_t)(out - bytes->data);
}

// Takes over `bytes`.
static source_content *keep(source_set *sources, const char *path, ag_buffer bytes) {
  unify_line_ends(&bytes);
  ag_buffer_add_repeated(&bytes, '\0', 2);
  source_content *content = NEW(&sources->arena, source_content);
  content->path = memory_format(&sources->arena, "%s", path).data;
  content->bytes = bytes;
  content->text = ag_utf8_skip_mark((ag_str){bytes.data, bytes.size - 2});
  LIST_PUSH(&sources->arena, &sources->contents, content);
  return content;
}

static source_content *keep_copy(source_set *sources, const char *path, ag_str text) {
  ag_buffer bytes = {.allocator = &memory_or_exit};
  ag_buffer_add(&bytes, text);
  return keep(sources, path, bytes);
}

static int read_content(source_set *sources, const char *path, source_content **out) {
  *out = ag_map_get(&sources->by_path, ag_str_of(path));
  if (*out)
    return 0;
  ag_buffer bytes = {.allocator = &memory_or_exit};
  int error = ag_file_read(path, &bytes);
  if (error) {
    ag_buffer_free(&bytes);
    return error;
  }
  bool is_input = strcmp(path, "-") == 0;
  *out = keep(sources, is_input ? AG_STANDARD_INPUT_NAME : path, bytes);
  if (!is_input) {
    *ag_map_at(&sources->by_path, ag_str_of((*out)->path)) = *out;
    LIST_PUSH(&sources->arena, &sources->disk_paths, (*out)->path);
    LIST_PUSH(&sources->arena, &sources->probes, (source_probe){(*out)->path, true, (*out)->text});
  }
  return 0;
}

// NULL past the limit.
static source_file *add_file(source_set *sources, source_content *content) {
  if (sources->next_offset + content->text.size > SOURCE_MAX_BYTES)
    return NULL;
  source_file *file = NEW(&sources->arena, source_file);
  *file = (source_file){.path = content->path,
                        .name = ag_file_name(content->path),
                        .text = content->text,
                        .offset = sources->next_offset,
                        .content = content};
  sources->next_offset += (uint32_t)content->text.size + 1; // the end of a file has an offset too
  LIST_PUSH(&sources->arena, &sources->files, file);
  return file;
}

int source_open(source_set *sources, const char *path, const source_file **out) {
  source_content *content;
  int error = read_content(sources, path, &content);
  if (error)
    return error;
  *out = add_file(sources, content);
  return *out ? 0 : EFBIG;
}

const source_file *source_add_text(source_set *sources, const char *name, ag_str text) {
  return add_file(sources, keep_copy(sources, name, text));
}

// ---- Searching

// Devices and pipes are passed over, since reading one may never end.
static bool is_regular_file(const char *path) {
  struct stat status;
  return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool probe(source_set *sources, const char *path) {
  bool is_file = is_regular_file(path);
  if (!ag_map_get(&sources->by_probe, ag_str_of(path))) {
    ag_str copy = memory_format(&sources->arena, "%s", path);
    *ag_map_at(&sources->by_probe, copy) = sources;
    LIST_PUSH(&sources->arena, &sources->probes, (source_probe){copy.data, .is_file = is_file});
  }
  return is_file;
}

const source_probe *source_probes(const source_set *sources, size_t *count) {
  *count = sources->probes.count;
  return sources->probes.items;
}

bool source_probe_holds(const source_probe *old) {
  if (is_regular_file(old->path) != old->is_file)
    return false;
  if (!old->text.data)
    return true;
  source_set *sources = source_set_new(&(source_search){0});
  source_content *now;
  bool is_same = read_content(sources, old->path, &now) == 0 && ag_str_equal(now->text, old->text);
  source_set_free(sources);
  return is_same;
}

static const char *find_on_disk(source_set *sources, const char *name) {
  if (probe(sources, name))
    return strcmp(name, "-") == 0 ? "./-" : name;
  for (size_t i = 0; name[0] != '/' && i < sources->search.directory_count; i++) {
    const char *directory = sources->search.directories[i];
    const char *slash = ag_str_ends_with(ag_str_of(directory), AG_STR("/")) ? "" : "/";
    const char *path = memory_format(&sources->arena, "%s%s%s", directory, slash, name).data;
    if (directory[0] && probe(sources, path))
      return path;
  }
  return NULL;
}

const char *source_mlir_directory(const source_set *sources) {
  ag_buffer path = {.allocator = &memory_or_exit};
  const char *found = NULL;
  for (size_t i = 0; !found && i <= sources->search.directory_count; i++) {
    const char *directory = i ? sources->search.directories[i - 1] : ".";
    path.size = 0;
    ag_buffer_format(&path, "%s/mlir/IR/OpBase.td%c", directory, '\0');
    found = directory[0] && is_regular_file(path.data) ? directory : NULL;
  }
  ag_buffer_free(&path);
  return found;
}

static source_content *find_embedded(source_set *sources, const char *name) {
  if (ag_str_starts_with(ag_str_of(name), AG_STR("mlir/")) &&
      find_on_disk(sources, "mlir/IR/OpBase.td"))
    return NULL;
  for (size_t i = 0; i < sources->search.embedded_count; i++) {
    const source_embedded *file = &sources->search.embedded[i];
    if (strcmp(file->name, name) == 0) {
      const char *path = memory_format(&sources->arena, "<built-in>/%s", name).data;
      source_content *content = keep_copy(sources, path, file->text);
      content->is_embedded = true;
      return content;
    }
  }
  return NULL;
}

static int find_content(source_set *sources, ag_str name, source_content **out) {
  *out = ag_map_get(&sources->by_include, name);
  if (*out)
    return 0;
  if (strlen(name.data) != name.size)
    return ENOENT;
  const char *path = find_on_disk(sources, name.data);
  int error = path ? read_content(sources, path, out) : ENOENT;
  if (!path && (*out = find_embedded(sources, name.data)) != NULL)
    error = 0;
  if (!error)
    *ag_map_at(&sources->by_include, name) = *out;
  return error;
}

int source_include(source_set *sources, ag_str name, source_span at, const source_file **out) {
  name = ag_arena_copy(&sources->arena, name);
  source_content *content;
  int error = find_content(sources, name, &content);
  if (error)
    return error;
  source_file *file = add_file(sources, content);
  if (!file)
    return EFBIG;
  file->included_at = at;
  if (name.data[0] != '/')
    file->name = name.data;
  file->is_base = content->is_embedded || ag_str_starts_with(name, AG_STR("mlir/IR/")) ||
                  ag_str_starts_with(name, AG_STR("mlir/Interfaces/"));
  file->is_weak = content->is_embedded && ag_str_starts_with(name, AG_STR("mlir/Weak/"));
  *out = file;
  return 0;
}

const source_file *source_add_embedded(source_set *sources, ag_str name) {
  source_content *content = find_embedded(sources, ag_arena_copy(&sources->arena, name).data);
  source_file *file = content ? add_file(sources, content) : NULL;
  if (file)
    file->is_base = true;
  return file;
}

const source_search *source_search_of(const source_set *sources) { return &sources->search; }

const char *const *source_disk_paths(const source_set *sources, size_t *count) {
  *count = sources->disk_paths.count;
  return sources->disk_paths.items;
}

// ---- Positions

const source_file *source_file_of(const source_set *sources, source_span span) {
  size_t low = 0;
  for (size_t high = sources->files.count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (sources->files.items[middle]->offset <= span.begin)
      low = middle + 1;
    else
      high = middle;
  }
  return low ? sources->files.items[low - 1] : NULL;
}

// The last start is that of an imaginary line after the text.
static void index_lines(source_content *content) {
  const char *text = content->text.data;
  const char *end = text + content->text.size;
  for (const char *line = text; line;) {
    (void)AG_PUSH(&memory_or_exit, &content->line_starts, (uint32_t)(line - text));
    line = memchr(line, '\n', (size_t)(end - line));
    line = line ? line + 1 : NULL;
  }
  (void)AG_PUSH(&memory_or_exit, &content->line_starts, (uint32_t)content->text.size + 1);
}

source_position source_locate(const source_set *sources, source_span span) {
  const source_file *file = source_file_of(sources, span);
  if (!file)
    return (source_position){0};
  if (!file->content->line_starts.count)
    index_lines(file->content);
  const uint32_t *starts = file->content->line_starts.items;
  uint32_t offset = span.begin - file->offset;
  size_t line = 0;
  for (size_t high = file->content->line_starts.count - 1; line + 1 < high;) {
    size_t middle = line + (high - line) / 2;
    if (starts[middle] <= offset)
      line = middle;
    else
      high = middle;
  }
  return (source_position){file, line + 1, offset - starts[line] + 1,
                           ag_str_slice(file->text, starts[line], starts[line + 1] - 1)};
}

bool source_is_base(const source_set *sources, source_span span) {
  const source_file *file = source_file_of(sources, span);
  return !file || file->is_base;
}
