// String sets. They are found in simplified predicates, so it does not matter how one was spelt.
#include "model/constraint/sets.h"

#include "predicate/ods.h"
#include "predicate/primitive.h"

// The attribute whose string `node` looks up in a set, or NULL if it does something else.
static const pred *attribute_tested(const pred *node) {
  if (node->kind != PRED_ONE_OF)
    return NULL;
  const pred *string = node->operands[0];
  bool is_text = pred_is_call(string, PRIMITIVE(ag_builtin_string));
  return is_text ? string->operands[0] : NULL;
}

static const pred *required_set(model_builder *builder, const pred *test) {
  const pred *subject = pred_subject(builder->pool, PRED_SORT_ATTR);
  const pred *const *parts = test->kind == PRED_AND ? test->operands : &test;
  size_t count = test->kind == PRED_AND ? test->count : 1;
  for (size_t i = 0; i < count; i++)
    if (attribute_tested(parts[i]) == subject)
      return parts[i]->operands[1];
  return NULL;
}

// The first set with these cases also stands for them wherever they are written without a name.
static const model_string_set *add_set(model_builder *builder, const pred *cases, ag_str name,
                                       bool is_named, source_span span) {
  model_admit(builder, cases->count, span);
  ag_str *texts = NEW_ARRAY(builder->arena, ag_str, cases->count);
  for (size_t i = 0; i < cases->count; i++)
    texts[i] = cases->operands[i]->text;
  model_string_set *set = NEW(builder->arena, model_string_set);
  *set = (model_string_set){builder->sets.count, name, is_named, span, texts, cases->count};
  LIST_PUSH(builder->arena, &builder->sets, set);
  const void **first = model_known(builder, KNOWN_SET, cases, (ag_str){0});
  if (!*first)
    *first = set;
  return set;
}

static const model_string_set *unnamed_set(model_builder *builder, const pred *cases,
                                           const model_use *use, ag_str attribute) {
  const model_string_set *set = *model_known(builder, KNOWN_SET, cases, (ag_str){0});
  if (set)
    return set;
  ag_str name = use->op ? td_field_string(use->op, "opName") : use->owner;
  if (name.size && attribute.size)
    name = memory_format(builder->arena, "%.*s_%.*s", AG_STR_ARGS(name), AG_STR_ARGS(attribute));
  return add_set(builder, cases, name.size ? name : attribute, false, use->span);
}

// The set of the def that `record` is or wraps, if that has these cases.
static const model_string_set *named_set(model_builder *builder, const td_record *record,
                                         const pred *cases) {
  for (int depth = 0; record && depth < ODS_MAX_WRAPPERS; depth++) {
    const model_string_set *set = *model_known(builder, KNOWN_SET, cases, td_name(record));
    if (set)
      return set;
    record = ods_unwrap(record);
  }
  return NULL;
}

const model_string_set *model_set_of(model_builder *builder, const td_record *record,
                                     const pred *test, const model_use *use) {
  const pred *cases = required_set(builder, test);
  if (!cases)
    return NULL;
  const model_string_set *set = named_set(builder, record, cases);
  if (set)
    return set;
  if (!model_is_users_def(builder, record))
    return unnamed_set(builder, cases, use, use->name);
  set = add_set(builder, cases, td_name(record), true, td_site(record));
  *model_known(builder, KNOWN_SET, cases, td_name(record)) = set;
  return set;
}

typedef struct {
  model_builder *builder;
  const model_use *use;
  ag_str attribute; // the latest that was named, which is the one that a set is most likely for
} collector;

static void collect(collector *self, const pred *node) {
  if (node->kind == PRED_KEY && !self->use->op)
    self->attribute = node->text;
  if (node->count == 0 || node->kind == PRED_SET)
    return;
  const void **searched = model_known(self->builder, KNOWN_SEARCHED, node, (ag_str){0});
  if (*searched && node->kind != PRED_CALL)
    return;
  *searched = node;
  for (size_t i = 0; i < node->count; i++)
    collect(self, node->operands[i]);
  if (attribute_tested(node) && node->operands[1]->count > 1)
    unnamed_set(self->builder, node->operands[1], self->use, self->attribute);
}

void model_collect_sets(model_builder *builder, const pred *test, const model_use *use) {
  bool names_attribute = use->part != MODEL_PART_CONDITION;
  collect(&(collector){builder, use, names_attribute ? use->name : (ag_str){0}}, test);
}

// The one string that `node` compares with, perhaps after testing a cast, or NULL.
static const pred *sole_case(const pred *node) {
  while (node->kind == PRED_AND || node->kind == PRED_FOCUS)
    node = pred_body(node);
  bool is_single = attribute_tested(node) && node->operands[1]->count == 1;
  return is_single ? node->operands[1]->operands[0] : NULL;
}

// The first case that the alternatives in `node` repeat, or NULL.
static const pred *repeated_case(model_builder *builder, const td_record *record,
                                 const pred *node) {
  if (node->kind == PRED_AND || node->kind == PRED_FOCUS)
    return repeated_case(builder, record, pred_body(node));
  for (size_t i = 0; node->kind == PRED_OR && i < node->count; i++) {
    const pred *branch = node->operands[i];
    const pred *string = sole_case(branch);
    const void **seen = model_known(builder, KNOWN_BRANCH, branch, (ag_str){0});
    if (string && *seen == record)
      return string;
    *seen = record;
  }
  return NULL;
}

void model_check_repeats(model_builder *builder, const td_record *record, const pred *written,
                         const model_use *use) {
  if (builder->partial || !td_is_a(td_field_record(record, "predicate"), "CPred"))
    return;
  const pred *string = repeated_case(builder, record, written);
  if (string)
    report_warning(builder->diagnostics, use->span, "the case \"%.*s\" is repeated in %s",
                   AG_STR_ARGS(string->text), model_describe_use(builder, use));
}
