// Finding the attributes that allow the same values, in whatever order they list them.
#include "import/registry.h"

#include <attrgen/str.h>
#include <stdlib.h>

static int by_bytes(const void *a, const void *b) {
  return ag_str_compare(*(const ag_str *)a, *(const ag_str *)b);
}

// Equal for equal sets. A data type counts as the bytes of its number.
static ag_str key_of(ag_arena *arena, const import_set *set) {
  size_t count = set->strings.count + set->types.count;
  ag_str *members = NEW_ARRAY(arena, ag_str, count);
  for (size_t i = 0; i < count; i++)
    members[i] = set->types.count ? (ag_str){(const char *)&set->types.items[i], sizeof(int32_t)}
                                  : set->strings.items[i];
  qsort(members, count, sizeof *members, by_bytes);
  ag_buffer key = {.allocator = &memory_or_exit};
  ag_buffer_add_char(&key, set->types.count ? 't' : 's');
  for (size_t i = 0; i < count; i++) {
    ag_buffer_format(&key, "%zu:", members[i].size);
    ag_buffer_add(&key, members[i]);
  }
  return memory_take(arena, &key);
}

static bool is_new(ag_map *seen, ag_str member) {
  void **slot = ag_map_at(seen, member);
  bool was_seen = *slot != NULL;
  *slot = seen;
  return !was_seen;
}

static import_set members_of(import_model *self, import_kind kind, const AgTf__ListValue *allowed) {
  import_set set = {0};
  ag_map seen = {.allocator = &memory_or_exit};
  for (size_t i = 0; kind == IMPORT_STRING && i < allowed->n_s; i++)
    if (is_new(&seen, ag_str_of_bytes(allowed->s[i])))
      LIST_PUSH(&self->arena, &set.strings, ag_str_of_bytes(allowed->s[i]));
  for (size_t i = 0; kind == IMPORT_TYPE && i < allowed->n_type; i++) {
    int32_t number = (int32_t)allowed->type[i];
    if (is_new(&seen, (ag_str){(const char *)&allowed->type[i], sizeof allowed->type[i]}))
      LIST_PUSH(&self->arena, &set.types, number);
    if (ag_data_type_of(number))
      self->has_type[number] = true;
  }
  ag_map_free(&seen);
  return set;
}

// A short name tends to be that of the best known op. One that starts with '_' is internal.
static bool is_better_namesake(ag_str op, ag_str other) {
  bool is_internal = ag_str_starts_with(op, AG_STR("_"));
  return is_internal == ag_str_starts_with(other, AG_STR("_")) ? op.size < other.size
                                                               : !is_internal;
}

const import_set *import_set_of(import_model *self, ag_map *sets, const import_op *op,
                                const import_attr *attr) {
  const AgTf__AttrValue *allowed = attr->def->allowed_values;
  if (!allowed || allowed->value_case != AG_TF__ATTR_VALUE__VALUE_LIST)
    return NULL;
  import_set members = members_of(self, attr->kind, allowed->list);
  if (members.strings.count + members.types.count == 0)
    return NULL;
  void **slot = ag_map_at(sets, key_of(&self->arena, &members));
  if (!*slot) {
    members.index = self->sets.count;
    *slot = memory_copy(&self->arena, &members, sizeof members);
    LIST_PUSH(&self->arena, &self->sets, *slot);
  }
  import_set *set = *slot;
  if (set->use_count++ == 0 || is_better_namesake(op->name, set->op)) {
    set->op = op->name;
    set->attr = attr->name;
  }
  return set;
}
