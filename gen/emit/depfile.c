// Dependency files. Make and Ninja read one file, but not alike: Ninja undoes few escapes, and
// ends a name at most punctuation. So a character gets the escape that Make wants only if Ninja
// undoes it, or could not have read the character anyway.
#include "emit/depfile.h"

#include <fnmatch.h>
#include <string.h>

#include "grammar/memory.h"

const char *emit_depfile_problem(const char *path) {
  if (strpbrk(path, "\n\r\t"))
    return "a dependency file cannot hold a name with a line break or a tab";
  if (ag_str_ends_with(ag_str_of(path), AG_STR("\\")))
    return "a dependency file cannot hold a name that ends with a backslash";
  return NULL;
}

// Patterns of fnmatch, for the names that no spelling saves.
static const char *const misread_by_make[] = {"*[=%\v\f]*", "*\\[*]*",     "*(*)",        "~*",
                                              "*[ &]",      "*\\\\*[*?]*", "*[*?]*\\\\*", NULL};
static const char *const misread_by_ninja[] = {"*[\"&'*;<>?^`|[:cntrl:]]*", "*:", "*\\\\[#$:]*",
                                               NULL};

bool emit_depfile_is_misread(const char *path, emit_depfile_reader reader) {
  const char *const *pattern = reader == EMIT_DEPFILE_MAKE ? misread_by_make : misread_by_ninja;
  while (*pattern && fnmatch(*pattern, path, 0) != 0)
    pattern++;
  return *pattern != NULL;
}

static void add_path(ag_buffer *out, const char *path, bool is_target) {
  size_t backslashes = 0;
  for (; *path; path++) {
    // Backslashes stand for themselves, except just before a character that is escaped.
    if (strchr(is_target ? " #:*" : " #:*|", *path))
      ag_buffer_add_repeated(out, '\\', backslashes + 1);
    else if (*path == ';') // Make looks for a recipe twice, and undoes escapes each time
      ag_buffer_add_repeated(out, '\\', 3 * backslashes + 3);
    else if (*path == '$')
      ag_buffer_add_char(out, '$');
    ag_buffer_add_char(out, *path);
    backslashes = *path == '\\' ? backslashes + 1 : 0;
  }
}

ag_str emit_depfile(ag_arena *arena, const char *target, const char *const *inputs,
                    size_t input_count) {
  ag_buffer out = {.allocator = &memory_or_exit};
  add_path(&out, target, true);
  ag_buffer_add_char(&out, ':');
  for (size_t i = 0; i < input_count; i++) {
    ag_buffer_add_text(&out, i ? " \\\n  " : " ");
    add_path(&out, inputs[i], false);
  }
  ag_buffer_add_char(&out, '\n');
  for (size_t i = 1; i < input_count; i++) {
    add_path(&out, inputs[i], true);
    ag_buffer_add_text(&out, ":\n");
  }
  return memory_take(arena, &out);
}
