// The names of the defs. A string set is named after its attribute, TF_Padding, and a type set
// after its members if that is brief, TF_FloatOrInt32. Any other takes an op's name too.
#include "base/ascii.h"
#include "import/preamble.h"
#include "import/registry.h"

#include <attrgen/str.h>
#include <stdlib.h>

enum { LONGEST_NAME_BY_MEMBERS = 30 };

#define BIT(number) ((uint64_t)1 << (number))
#define DT(name) BIT(AG_TF__DATA_TYPE__DT_##name)

typedef struct {
  const char *name;
  uint64_t members;
} family;

static const family families[] = {
    {"Float", DT(HALF) | DT(BFLOAT16) | DT(FLOAT) | DT(DOUBLE)},
    {"Complex", DT(COMPLEX64) | DT(COMPLEX128)},
    {"Quantized", DT(QINT8) | DT(QUINT8) | DT(QINT16) | DT(QUINT16) | DT(QINT32)},
    {"Int", DT(INT8) | DT(INT16) | DT(INT32) | DT(INT64) | DT(UINT8) | DT(UINT16) | DT(UINT32) |
                DT(UINT64)},
};

ag_str import_identifier(ag_arena *arena, ag_str text) {
  ag_buffer name = {.allocator = &memory_or_exit};
  if (text.size == 0 || ag_is_digit(text.data[0]))
    ag_buffer_add_char(&name, '_');
  for (size_t i = 0; i < text.size; i++)
    ag_buffer_add_char(&name, (char)(ag_is_alphanumeric(text.data[i]) ? text.data[i] : '_'));
  return memory_take(arena, &name);
}

ag_str import_free_name(ag_arena *arena, ag_map *taken, ag_str name) {
  size_t *repeats = ag_map_get(taken, name);
  ag_str chosen = name;
  while (repeats && ag_map_get(taken, chosen))
    chosen = memory_format(arena, "%.*s_%zu", AG_STR_ARGS(name), ++*repeats + 1);
  *ag_map_at(taken, chosen) = NEW(arena, size_t);
  return chosen;
}

// "data_format" gives "DataFormat".
static const char *camel_case(ag_arena *arena, ag_str text) {
  ag_buffer name = {.allocator = &memory_or_exit};
  bool starts_word = true;
  for (size_t i = 0; i < text.size; i++) {
    char byte = text.data[i];
    if (ag_is_alphanumeric(byte))
      ag_buffer_add_char(&name, (char)(starts_word ? ag_to_upper(byte) : byte));
    starts_word = !ag_is_alphanumeric(byte);
  }
  return memory_take(arena, &name).data;
}

// The family of which the set holds `type` and every other member, or NULL.
static const family *whole_family_of(uint64_t members, uint64_t type) {
  for (const family *next = families; next < families + AG_COUNT(families); next++)
    if (next->members & type && (next->members & members) == next->members)
      return next;
  return NULL;
}

// Empty if that would be too long.
static ag_str name_by_members(ag_arena *arena, const import_set *set) {
  uint64_t unnamed = 0;
  for (size_t i = 0; i < set->types.count; i++) {
    if (!ag_data_type_of(set->types.items[i]))
      return (ag_str){0};
    unnamed |= BIT(set->types.items[i]);
  }
  ag_str name = {0};
  size_t word_count = 0;
  for (const int32_t *type = set->types.items; unnamed; type++) {
    if (!(unnamed & BIT(*type)))
      continue;
    const family *whole = whole_family_of(unnamed, BIT(*type));
    unnamed &= ~(whole ? whole->members : BIT(*type));
    name = memory_format(arena, "%.*s%s%s", AG_STR_ARGS(name), word_count++ ? "Or" : "",
                         whole ? whole->name : ag_data_type_of(*type)->name);
  }
  const char *alone = set->types.count == 1 ? "Only" : "Any";
  return name.size > LONGEST_NAME_BY_MEMBERS
             ? (ag_str){0}
             : memory_format(arena, "TF_%s%s", word_count == 1 ? alone : "", name.data);
}

static ag_str name_of_set(ag_arena *arena, const ag_map *taken, const import_set *set) {
  const char *op = camel_case(arena, set->op);
  const char *attr = camel_case(arena, set->attr);
  ag_str brief =
      set->types.count ? name_by_members(arena, set) : memory_format(arena, "TF_%s", attr);
  if (brief.size && !ag_map_get(taken, brief))
    return brief;
  if (set->types.count && ag_str_equal(set->attr, AG_STR("T")))
    return memory_format(arena, "TF_%sTypes", op);
  return memory_format(arena, "TF_%s%s", op, attr);
}

static int by_use(const void *a, const void *b) {
  const import_set *first = *(import_set *const *)a;
  const import_set *second = *(import_set *const *)b;
  if (first->use_count != second->use_count)
    return first->use_count > second->use_count ? -1 : 1;
  return first->index < second->index ? -1 : 1;
}

static void take_fixed_names(ag_arena *arena, ag_map *taken) {
  ag_splitter words = ag_str_split(preamble_files[0].text, AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str word; ag_splitter_next(&words, &word);)
    if (ag_str_starts_with(word, AG_STR("TF_")))
      import_free_name(arena, taken, word);
  import_free_name(arena, taken, AG_STR(IMPORT_ANY_TYPE));
  for (int32_t number = 1; number < AG_DATA_TYPE_LIMIT; number++)
    import_free_name(arena, taken, memory_format(arena, "TF_%s", ag_data_type_of(number)->name));
}

void import_choose_names(import_model *self) {
  ag_arena *arena = &self->arena;
  ag_map taken = {.allocator = &memory_or_exit};
  take_fixed_names(arena, &taken);
  for (import_op *op = self->ops; op < self->ops + self->op_count; op++) {
    ag_str name = memory_format(arena, "TF_%.*sOp", AG_STR_ARGS(op->name));
    op->def_name = import_free_name(arena, &taken, import_identifier(arena, name));
  }
  if (self->sets.count > 1)
    qsort(self->sets.items, self->sets.count, sizeof *self->sets.items, by_use);
  for (size_t i = 0; i < self->sets.count; i++) {
    import_set *set = self->sets.items[i];
    set->name = import_free_name(arena, &taken, name_of_set(arena, &taken, set));
  }
  ag_map_free(&taken);
}
