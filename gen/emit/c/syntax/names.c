// Making identifiers, and keeping them distinct.
#include "emit/c/syntax/names.h"

#include "base/ascii.h"

#include <attrgen/str.h>

#include <string.h>

// Long enough for any name a person gives. The suffix tells apart names that agree this far.
enum { MOST_LETTERS = 80 };

// Whether a word starts at `at`, which is not 0: after a gap, at the B of "fooBar" or "FOOBar".
static bool starts_word(ag_str text, size_t at) {
  char before = text.data[at - 1];
  bool lower_follows = at + 1 < text.size && ag_is_lower(text.data[at + 1]);
  return !ag_is_alphanumeric(before) ||
         (ag_is_upper(text.data[at]) && (ag_is_lower(before) || lower_follows));
}

static const char *name_without_letters(ag_arena *arena, ag_str text) {
  ag_buffer name = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&name, text.size ? "x" : "empty");
  for (size_t at = 0; at < text.size && name.size < MOST_LETTERS; at++)
    ag_buffer_format(&name, "%02x", (unsigned char)text.data[at]);
  return memory_take(arena, &name).data;
}

const char *names_words(ag_arena *arena, ag_str text) {
  char words[MOST_LETTERS + 2];
  size_t size = 0;
  for (size_t at = 0; at < text.size && size < MOST_LETTERS; at++) {
    if (!ag_is_alphanumeric(text.data[at]))
      continue;
    if (size && starts_word(text, at))
      words[size++] = '_';
    words[size++] = ag_to_lower(text.data[at]);
  }
  words[size] = '\0';
  return size ? memory_copy(arena, words, size + 1) : name_without_letters(arena, text);
}

const char *names_upper(ag_arena *arena, const char *name) {
  char *upper = memory_copy(arena, name, strlen(name) + 1);
  for (char *byte = upper; *byte; byte++)
    *byte = ag_to_upper(*byte);
  return upper;
}

// Every name that we make at file scope has an underscore in it, so only such names are listed. A
// '*' stands for any run of characters after the first two.
// clang-format off
static const char *const reserved[] = {
    "ag_*", "AG_*", "INT*_MAX", "INT*_MIN", "INT*_C", "INT*_WIDTH", "UINT*_MAX", "UINT*_C",
    "UINT*_WIDTH", "SIG_ATOMIC_*", "LDBL_*", "DBL_*", "FLT_*", "aligned_alloc", "and_eq",
    "at_quick_exit", "char*_t", "co_await", "co_return", "co_yield", "const_cast", "double_t",
    "dynamic_cast", "float_t", "int*_t", "jmp_buf", "locale_t", "max_align_t", "not_eq",
    "nullptr_t", "or_eq", "posix_memalign", "ptrdiff_t", "quick_exit", "reinterpret_cast", "size_t",
    "static_assert", "static_cast", "thread_local", "timespec_get", "typeof_unqual", "uint*_t",
    "va_arg", "va_copy", "va_end", "va_list", "va_start", "wchar_t", "xor_eq"};
// clang-format on

// Whether C, C++, the standard headers or the runtime may give `name` a meaning.
static bool is_reserved(const char *name) {
  for (size_t i = 0; i < AG_COUNT(reserved); i++)
    if (reserved[i][0] == name[0] && reserved[i][1] == name[1] &&
        ag_str_glob(ag_str_of(name), ag_str_of(reserved[i])))
      return true;
  return false;
}

name_scope names_new_scope(ag_arena *arena) {
  return (name_scope){.arena = arena, .taken.allocator = &memory_or_exit};
}

void names_free_scope(name_scope *scope) { ag_map_free(&scope->taken); }

bool names_is_taken(const name_scope *scope, const char *name) {
  return ag_map_get(&scope->taken, ag_str_of(name)) != NULL;
}

static bool is_free(const name_scope *scope, const char *name) {
  return !names_is_taken(scope, name) && !is_reserved(name);
}

// Returns the last number tried after the name, which is kept so that taking one name many times
// is linear.
static size_t *mark_taken(name_scope *scope, const char *name) {
  void **place = ag_map_at(&scope->taken, ag_str_of(name));
  if (!*place)
    *place = memory_copy(scope->arena, &(size_t){1}, sizeof(size_t));
  return *place;
}

const char *names_take(name_scope *scope, const char *wanted) {
  bool is_first = is_free(scope, wanted);
  size_t *number = mark_taken(scope, wanted);
  if (is_first)
    return wanted;
  const char *name;
  do
    name = memory_format(scope->arena, "%s_%zu", wanted, ++*number).data;
  while (names_is_taken(scope, name));
  mark_taken(scope, name);
  return name;
}

// 2 if the name ends with the spelling, 1 if it does so but for case, else 0.
static int closeness(const name_wish *wish) {
  ag_str name = ag_str_of(wish->wanted);
  ag_str spelling = wish->spelling;
  if (spelling.size == 0 || spelling.size > name.size)
    return 0;
  for (size_t back = 1; back <= spelling.size; back++)
    if (ag_to_lower(name.data[name.size - back]) !=
        ag_to_lower(spelling.data[spelling.size - back]))
      return 0;
  return ag_str_ends_with(name, spelling) ? 2 : 1;
}

typedef struct {
  int closeness;
  const name_wish *winner; // NULL in a tie
} contest;

static void enter(ag_arena *arena, ag_map *contests, const name_wish *wish) {
  void **place = ag_map_at(contests, ag_str_of(wish->wanted));
  contest entry = {closeness(wish), wish};
  contest *best = *place;
  if (!best)
    *place = memory_copy(arena, &entry, sizeof entry);
  else if (entry.closeness > best->closeness)
    *best = entry;
  else if (entry.closeness == best->closeness)
    best->winner = NULL;
}

// The suffix is FNV-1a, folded. It is part of the generated API and must never change.
static const char *with_suffix(ag_arena *arena, const name_wish *wish) {
  uint32_t hash = 2166136261u;
  for (size_t i = 0; i < wish->spelling.size; i++)
    hash = (hash ^ (unsigned char)wish->spelling.data[i]) * 16777619u;
  unsigned suffix = (hash >> 24 ^ hash) & 0xffffff;
  const char *name = memory_format(arena, "%s_%06x", wish->wanted, suffix).data;
  return strcmp(wish->wanted, names_upper(arena, wish->wanted)) == 0 ? names_upper(arena, name)
                                                                     : name;
}

void names_grant(name_scope *scope, const name_wishes *wishes) {
  ag_map contests = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < wishes->count; i++)
    enter(scope->arena, &contests, &wishes->items[i]);
  for (size_t i = 0; i < wishes->count; i++) {
    const name_wish *wish = &wishes->items[i];
    const contest *best = ag_map_get(&contests, ag_str_of(wish->wanted));
    bool wins = best->winner == wish && is_free(scope, wish->wanted);
    *wish->result = wins ? wish->wanted : NULL;
    if (wins)
      mark_taken(scope, wish->wanted);
  }
  for (size_t i = 0; i < wishes->count; i++) {
    const name_wish *wish = &wishes->items[i];
    if (!*wish->result)
      *wish->result = names_take(scope, with_suffix(scope->arena, wish));
  }
  ag_map_free(&contests);
}
