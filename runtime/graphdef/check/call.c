// A node whose op is a function, or is only listed in the file, has no declaration for the verifier
// to follow. So its attributes are checked here, against the signature.
#include "graphdef/check/checks.h"

#include <attrgen/str.h>
#include <stddef.h>

#define KIND(word, CASE, field)                                                                    \
  { word, "list(" word ")", AG_TF__ATTR_VALUE__VALUE_##CASE, offsetof(AgTf__ListValue, n_##field) }

static const struct kind {
  const char *one, *list;
  AgTf__AttrValue__ValueCase value_case;
  size_t count_offset;
} kinds[] = {
    KIND("string", S, s),
    KIND("int", I, i),
    KIND("float", F, f),
    KIND("bool", B, b),
    KIND("type", TYPE, type),
    KIND("shape", SHAPE, shape),
    KIND("tensor", TENSOR, tensor),
    KIND("func", FUNC, func),
};

// The value as a list, of one item if it is none. False if it is not of the declared kind.
static bool read_as(const AgTf__AttrValue *value, ag_str declared, AgTf__ListValue *out) {
  AgTf__AttrValue__ValueCase given = value->value_case;
  *out = given == AG_TF__ATTR_VALUE__VALUE_LIST ? *value->list : (AgTf__ListValue){.n_s = 0};
  for (const struct kind *kind = kinds; kind < kinds + AG_COUNT(kinds); kind++) {
    if (ag_str_equal(declared, ag_str_of(kind->list)))
      return (given == AG_TF__ATTR_VALUE__VALUE_LIST || !given) &&
             *(const size_t *)((const char *)out + kind->count_offset) == ag_list_size(out);
    if (!ag_str_equal(declared, ag_str_of(kind->one)))
      continue;
    *out = (AgTf__ListValue){.n_s = given == AG_TF__ATTR_VALUE__VALUE_S,
                             .s = (ProtobufCBinaryData *)&value->s,
                             .n_type = given == AG_TF__ATTR_VALUE__VALUE_TYPE,
                             .type = (AgTf__DataType *)&value->type};
    return given == kind->value_case;
  }
  return false;
}

static bool allows_type(const AgTf__ListValue *allowed, AgTf__DataType type) {
  for (size_t i = 0; allowed && i < allowed->n_type; i++)
    if (allowed->type[i] == type)
      return true;
  return !allowed && ag_data_type_of((int32_t)type);
}

static bool allows_string(const AgTf__ListValue *allowed, ag_str text) {
  for (size_t i = 0; allowed && i < allowed->n_s; i++)
    if (ag_str_equal(ag_str_of_bytes(allowed->s[i]), text))
      return true;
  return !allowed;
}

// The first item that the attribute does not allow. Its `data` is NULL if there is none.
static ag_str find_stranger(ag_importer *self, const AgTf__AttrDef *def,
                            const AgTf__ListValue *items) {
  const AgTf__ListValue *allowed = ag_list_of(def->allowed_values);
  size_t cost = allowed ? ag_list_size(allowed) : 0;
  for (size_t i = 0; i < items->n_type && ag_importer_work(self, cost); i++)
    if (!allows_type(allowed, items->type[i]))
      return ag_str_of(ag_data_type_name((int32_t)items->type[i]));
  for (size_t i = 0; i < items->n_s && ag_importer_work(self, cost); i++)
    if (!allows_string(allowed, ag_str_of_bytes(items->s[i])))
      return items->s[i].len ? ag_str_of_bytes(items->s[i]) : AG_STR("");
  return (ag_str){0};
}

static void check_attr(ag_importer *self, const AgTf__NodeDef *node, const AgTf__AttrDef *def) {
  ag_str name = ag_str_of_bytes(def->name);
  ag_str op = ag_str_of_bytes(node->op);
  ag_str kind = ag_str_of_bytes(def->type);
  ag_subject at = ag_importer_at_attr(self, node, name);
  const AgTf__AttrValue *value = ag_find_attr_value(node->attr, node->n_attr, name);
  if (!value && !def->default_value)
    ag_document_report(&self->file, at, "'%.*s' requires attribute '%.*s'", AG_STR_ARGS(op),
                       AG_STR_ARGS(name));
  if (!value || value->value_case == AG_TF__ATTR_VALUE__VALUE_PLACEHOLDER)
    return;
  AgTf__ListValue items;
  if (!read_as(value, kind, &items)) {
    ag_document_report(&self->file, at, "attribute '%.*s' of '%.*s' must be of the kind '%.*s'",
                       AG_STR_ARGS(name), AG_STR_ARGS(op), AG_STR_ARGS(kind));
    return;
  }
  bool is_int = value->value_case == AG_TF__ATTR_VALUE__VALUE_I;
  if (def->has_minimum && (is_int ? value->i : (int64_t)ag_list_size(&items)) < def->minimum)
    ag_document_report(&self->file, at, "%sattribute '%.*s' of '%.*s' must be at least %lld",
                       is_int ? "" : "the length of ", AG_STR_ARGS(name), AG_STR_ARGS(op),
                       (long long)def->minimum);
  ag_str stranger = find_stranger(self, def, &items);
  if (stranger.data)
    ag_document_report(&self->file, at, "attribute '%.*s' of '%.*s' does not allow '%.*s'",
                       AG_STR_ARGS(name), AG_STR_ARGS(op), AG_STR_ARGS(stranger));
}

static bool declares(const AgTf__OpDef *op, ProtobufCBinaryData name) {
  return !name.len || ag_find_attr_def(op, ag_str_of_bytes(name));
}

// Reports the first argument whose type or length the signature does not give.
static void check_arguments(ag_importer *self, const ag_graph_node *node,
                            AgTf__ArgDef *const arguments[], size_t count) {
  const AgTf__OpDef *op = node->signature->def;
  for (size_t i = 0; i < count; i++) {
    const AgTf__ArgDef *argument = arguments[i];
    bool has_attr = argument->type_attr.len || argument->type_list_attr.len;
    if (!ag_importer_work(self, 1 + op->n_attr))
      return;
    if ((has_attr || argument->type) && declares(op, argument->type_attr) &&
        declares(op, argument->number_attr) && declares(op, argument->type_list_attr))
      continue;
    ag_document_report(&self->file, self->at,
                       "the signature of '%.*s' does not give the type or the length of '%.*s'",
                       AG_STR_ARGS(ag_str_of_bytes(node->def->op)),
                       AG_STR_ARGS(ag_str_of_bytes(argument->name)));
    return;
  }
}

void ag_check_call_attrs(ag_importer *self, const ag_graph_node *node) {
  const AgTf__OpDef *op = node->signature->def;
  if (!op || node->signature->declaration)
    return;
  for (size_t i = 0; i < op->n_attr && ag_importer_work(self, 1 + node->def->n_attr); i++)
    check_attr(self, node->def, op->attr[i]);
  check_arguments(self, node, op->input_arg, op->n_input_arg);
  check_arguments(self, node, op->output_arg, op->n_output_arg);
}
