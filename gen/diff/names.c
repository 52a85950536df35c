// What breaks a C caller: names of the generated header that are gone, and functions whose types
// have changed. The two headers themselves are compared, so no kind of name can be missed.
#include "diff/parts.h"

#include "base/ascii.h"
#include "emit/c/emit.h"

#include <string.h>

enum { MOST_LISTED = 12 };

typedef struct {
  ag_str name;
  ag_str signature; // for a function, its first declaration up to the ')'; else empty
} declaration;

typedef struct {
  LIST(declaration *) all;
  ag_map by_name;
} header;

static size_t end_of(ag_str text, size_t start, const char *mark) {
  size_t offset = 0;
  return ag_str_find(ag_str_slice(text, start, text.size), ag_str_of(mark), &offset)
             ? start + offset + strlen(mark)
             : text.size;
}

static void add_name(ag_arena *arena, header *self, ag_str text, size_t line, size_t start,
                     size_t end) {
  declaration found = {.name = ag_str_slice(text, start, end)};
  void **known = ag_map_at(&self->by_name, found.name);
  if (*known)
    return;
  if (end < text.size && text.data[end] == '(' && text.data[line] != ' ')
    found.signature = ag_str_slice(text, line, end_of(text, end, ")"));
  LIST_PUSH(arena, &self->all, *known = memory_copy(arena, &found, sizeof found));
}

// The identifiers that start with `prefix`, in either case, outside comments and strings.
static header read_header(const diff *self, const model *all, const char *prefix) {
  emit_options options = {EMIT_LIBRARY, prefix, "rules.h", .origin = ""};
  ag_str text = emit_c(self->arena, all, &options).header;
  ag_str stem = memory_format(self->arena, "%s_", prefix);
  header found = {.by_name.allocator = &memory_or_exit};
  for (size_t at = 0, line = 0, end; at < text.size; at = end) {
    end = at + 1;
    if (text.data[at] == '\n')
      line = end;
    else if (text.data[at] == '/' && end < text.size && text.data[end] == '*')
      end = end_of(text, end + 1, "*/");
    while (ag_is_word_byte(text.data[at]) && end < text.size && ag_is_word_byte(text.data[end]))
      end++;
    if (end - at > stem.size &&
        ag_equal_ignoring_case(ag_str_slice(text, at, at + stem.size), stem))
      add_name(self->arena, &found, text, line, at, end);
  }
  return found;
}

// Declarations are the same however their lines are broken.
static bool are_alike(ag_str a, ag_str b) {
  for (;; a = ag_str_slice(a, 1, a.size), b = ag_str_slice(b, 1, b.size)) {
    a = ag_trim(a);
    b = ag_trim(b);
    if (a.size == 0 || b.size == 0 || *a.data != *b.data)
      return a.size == 0 && b.size == 0;
  }
}

typedef struct {
  ag_buffer text;
  size_t count;
} listing;

static void add(listing *self, ag_str name) {
  if (self->count++ < MOST_LISTED)
    ag_buffer_format(&self->text, "%s%.*s", self->count > 1 ? ", " : "", AG_STR_ARGS(name));
}

static void finish(listing *self, report *diagnostics, const char *what) {
  if (self->count > MOST_LISTED)
    ag_buffer_format(&self->text, " and %zu more", self->count - MOST_LISTED);
  if (self->count)
    report_warning(diagnostics, (source_span){0}, "%s: %s", what, ag_buffer_text(&self->text).data);
  ag_buffer_free(&self->text);
}

void diff_warn_of_names(const diff *self, const char *prefix, report *diagnostics) {
  header old = read_header(self, self->before, prefix);
  header new = read_header(self, self->after, prefix);
  listing gone = {.text.allocator = &memory_or_exit};
  listing retyped = gone;
  for (size_t i = 0; i < old.all.count; i++) {
    const declaration *was = old.all.items[i];
    const declaration *now = ag_map_get(&new.by_name, was->name);
    if (!now || !are_alike(was->signature, now->signature))
      add(now ? &retyped : &gone, was->name);
  }
  finish(&gone, diagnostics, "these generated C names are gone");
  finish(&retyped, diagnostics, "these generated C functions have other types");
  ag_map_free(&old.by_name);
  ag_map_free(&new.by_name);
}
