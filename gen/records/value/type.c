// TableGen's types: making them, and how they relate.
#include "records/value/type.h"

#include "records/check/shape.h"

#include <stdlib.h>

const td_type td_unset_type = {.kind = TD_UNSET};
const td_type td_failed_type = {.kind = TD_UNRESOLVED};
const td_type td_bit_type = {.kind = TD_BIT};
const td_type td_int_type = {.kind = TD_INT};
const td_type td_string_type = {.kind = TD_STRING};
const td_type td_dag_type = {.kind = TD_DAG};
const td_type td_any_record_type = {.kind = TD_RECORD};

static const td_type *intern(td_evaluator *evaluator, ag_map *map, ag_str key, td_type type) {
  td_type *found = ag_map_get(map, key);
  if (found)
    return found;
  void *bytes = td_copy(evaluator, key.data, key.size, key.size);
  found = TD_NEW(evaluator, td_type);
  *found = type;
  if (type.kind == TD_RECORD)
    found->classes = (const td_class *const *)bytes;
  *ag_map_at(map, (ag_str){bytes, key.size}) = found;
  return found;
}

const td_type *td_bits_type(td_evaluator *evaluator, uint64_t width, source_span span) {
  if (width > TD_MAX_BITS)
    td_refuse(evaluator, span, "this has more than %d bits", TD_MAX_BITS);
  return intern(evaluator, &evaluator->bits_types, (ag_str){(const char *)&width, sizeof width},
                (td_type){.kind = TD_BITS, .count = (uint32_t)width});
}

const td_type *td_list_type(td_evaluator *evaluator, const td_type *element, source_span span) {
  if (element == &td_failed_type)
    return element;
  if (element->depth == TD_MAX_NESTING)
    td_refuse(evaluator, span, "this nests more than %d deep", TD_MAX_NESTING);
  return intern(evaluator, &evaluator->list_types, (ag_str){(const char *)&element, sizeof element},
                (td_type){.kind = TD_LIST, .depth = element->depth + 1, .element = element});
}

static bool class_is_a(td_evaluator *evaluator, const td_class *derived, const td_class *ancestor) {
  td_spend(evaluator, derived->shape->ancestor_count / 8);
  return derived == ancestor || td_shape_derives_from(derived->shape, ancestor);
}

static bool any_is_a(td_evaluator *evaluator, const td_class *const *classes, size_t count,
                     const td_class *ancestor) {
  td_spend(evaluator, count);
  for (size_t i = 0; i < count; i++)
    if (class_is_a(evaluator, classes[i], ancestor))
      return true;
  return false;
}

static int compare_classes(const void *a, const void *b) {
  return ag_str_compare(td_class_name(*(const td_class *const *)a),
                        td_class_name(*(const td_class *const *)b));
}

const td_type *td_record_type(td_evaluator *evaluator, const td_class *const *classes,
                              size_t count) {
  if (count <= 1)
    return count ? &classes[0]->type : &td_any_record_type;
  const td_class **kept = TD_ARRAY(evaluator, const td_class *, count);
  size_t kept_count = 0;
  for (size_t i = 0; i < count; i++)
    if (!any_is_a(evaluator, kept, kept_count, classes[i]) &&
        !any_is_a(evaluator, classes + i + 1, count - i - 1, classes[i]))
      kept[kept_count++] = classes[i];
  if (kept_count == 1)
    return &kept[0]->type;
  qsort((void *)kept, kept_count, sizeof *kept, compare_classes);
  return intern(evaluator, &evaluator->record_types,
                (ag_str){(const char *)kept, kept_count * sizeof *kept},
                (td_type){.kind = TD_RECORD, .count = (uint32_t)kept_count});
}

static bool is_broken(const td_type *type) {
  for (size_t i = 0; type->kind == TD_RECORD && i < type->count; i++)
    if (type->classes[i]->shape->is_broken)
      return true;
  return type->kind == TD_UNRESOLVED;
}

static bool numbers_convert(const td_type *type, const td_type *wanted) {
  if (!td_is_number(type->kind) || !td_is_number(wanted->kind))
    return false;
  if (type->kind == TD_INT || wanted->kind == TD_INT)
    return true;
  return type->kind != wanted->kind && type->count + wanted->count == 1; // bit and bits<1>
}

static bool fits(td_evaluator *evaluator, const td_type *type, const td_type *wanted,
                 bool may_convert) {
  for (; type != wanted && type->kind == TD_LIST && wanted->kind == TD_LIST;
       wanted = wanted->element) {
    td_spend(evaluator, 1);
    type = type->element;
  }
  if (type == wanted || type->kind == TD_UNSET || wanted->kind == TD_UNRESOLVED)
    return true;
  if (type->kind != TD_RECORD || wanted->kind != TD_RECORD)
    return type->kind == TD_UNRESOLVED || (may_convert && numbers_convert(type, wanted));
  for (size_t i = 0; i < wanted->count; i++)
    if (!any_is_a(evaluator, type->classes, type->count, wanted->classes[i]))
      return is_broken(type);
  return true;
}

bool td_type_is_a(td_evaluator *evaluator, const td_type *type, const td_type *wanted) {
  return type == wanted || fits(evaluator, type, wanted, false);
}

bool td_type_converts(td_evaluator *evaluator, const td_type *type, const td_type *wanted) {
  return type == wanted || fits(evaluator, type, wanted, true);
}

static const td_type *common_ancestors(td_evaluator *evaluator, const td_type *a,
                                       const td_type *b) {
  LIST(const td_class *) common = {0};
  for (size_t i = 0; i < a->count; i++) {
    const td_shape *shape = a->classes[i]->shape;
    // Backwards, a class comes before its ancestors, which then add nothing.
    for (size_t j = shape->ancestor_count; j-- > 0;)
      if (any_is_a(evaluator, b->classes, b->count, shape->ancestors[j]) &&
          !any_is_a(evaluator, common.items, common.count, shape->ancestors[j]))
        TD_PUSH(evaluator, &common, shape->ancestors[j]);
  }
  return td_record_type(evaluator, common.items, common.count);
}

const td_type *td_common_type(td_evaluator *evaluator, const td_type *a, const td_type *b) {
  if (a->kind == TD_UNRESOLVED || b->kind == TD_UNSET)
    return a;
  if (td_type_converts(evaluator, a, b))
    return b;
  if (td_type_converts(evaluator, b, a))
    return a;
  if (a->kind == TD_RECORD && b->kind == TD_RECORD)
    return common_ancestors(evaluator, a, b);
  if (a->kind != TD_LIST || b->kind != TD_LIST)
    return NULL;
  const td_type *element = td_common_type(evaluator, a->element, b->element);
  return element ? td_list_type(evaluator, element, evaluator->statement) : NULL;
}

static void add_classes(ag_buffer *out, const td_type *type) {
  ag_buffer_add_text(out, type->count == 0 ? "record" : type->count == 1 ? "" : "{");
  for (size_t i = 0; i < type->count; i++)
    ag_buffer_format(out, "%s%s", i ? ", " : "", td_class_name(type->classes[i]).data);
  ag_buffer_add_text(out, type->count <= 1 ? "" : "}");
}

const char *td_type_name(td_evaluator *evaluator, const td_type *type) {
  static const char *const names[] = {
      [TD_UNSET] = "?", [TD_BIT] = "bit",       [TD_INT] = "int",
      [TD_DAG] = "dag", [TD_STRING] = "string", [TD_UNRESOLVED] = "?"};
  ag_buffer name = {.allocator = &memory_or_exit};
  size_t depth = type->depth;
  for (; type->kind == TD_LIST; type = type->element)
    ag_buffer_add_text(&name, "list<");
  if (type->kind == TD_BITS)
    ag_buffer_format(&name, "bits<%u>", type->count);
  else if (type->kind == TD_RECORD)
    add_classes(&name, type);
  else
    ag_buffer_add_text(&name, names[type->kind]);
  ag_buffer_add_repeated(&name, '>', depth);
  return memory_take(&evaluator->records->arena, &name).data;
}
