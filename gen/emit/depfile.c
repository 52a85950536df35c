// Dependency files, escaped as GCC escapes them, and at colons too.
#include "emit/depfile.h"

#include <string.h>

#include "grammar/memory.h"

const char *emit_depfile_problem(const char *path) {
  if (strpbrk(path, "\n\r\t"))
    return "a dependency file cannot hold a name with a line break or a tab";
  if (ag_str_ends_with(ag_str_of(path), AG_STR("\\")))
    return "a dependency file cannot hold a name that ends with a backslash";
  return NULL;
}

static void add_path(ag_buffer *out, const char *path) {
  size_t backslashes = 0;
  for (; *path; path++) {
    // Backslashes stand for themselves, except just before a character that is escaped.
    if (strchr(" #:", *path))
      ag_buffer_add_repeated(out, '\\', backslashes + 1);
    else if (*path == '$')
      ag_buffer_add_char(out, '$');
    ag_buffer_add_char(out, *path);
    backslashes = *path == '\\' ? backslashes + 1 : 0;
  }
}

ag_str emit_depfile(ag_arena *arena, const char *target, const char *const *inputs,
                    size_t input_count) {
  ag_buffer out = {.allocator = &memory_or_exit};
  add_path(&out, target);
  ag_buffer_add_char(&out, ':');
  for (size_t i = 0; i < input_count; i++) {
    ag_buffer_add_text(&out, i ? " \\\n  " : " ");
    add_path(&out, inputs[i]);
  }
  ag_buffer_add_char(&out, '\n');
  for (size_t i = 1; i < input_count; i++) {
    add_path(&out, inputs[i]);
    ag_buffer_add_text(&out, ":\n");
  }
  return memory_take(arena, &out);
}
