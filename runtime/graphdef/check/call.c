// A node calls a function by naming it as its op, or in an attribute.
#include "base/suggest.h"
#include "graphdef/check/checks.h"

#include <attrgen/str.h>
#include <stddef.h>

// The attributes of a call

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

// Functions in attributes. TensorFlow imports a graph with a fault in these, and fails only if it
// runs the node. So they are warnings.

// The ops that hand their inputs to a function, by the end of their names, and the attributes with
// the types that it must take and give.
static const struct {
  const char *op, *attr, *inputs, *outputs;
} callers[] = {
    {"PartitionedCall", "f", "Tin", "Tout"},
    {"RemoteCall", "f", "Tin", "Tout"},
    {"If", "then_branch", "Tin", "Tout"},
    {"If", "else_branch", "Tin", "Tout"},
    {"Case", "branches", "Tin", "Tout"},
    {"While", "body", "T", "T"},
    {"While", "cond", "T", ""},
};

// One side of the function that the attribute `at` names.
typedef struct {
  ag_subject at;
  ag_str function;
  const char *noun;
  AgTf__ArgDef *const *arguments;
  size_t count;
} side;

static void check_side(ag_importer *self, const AgTf__NodeDef *node, const char *attr, side is) {
  if (!ag_importer_work(self, is.count + node->n_attr))
    return;
  const AgTf__ListValue *list =
      ag_list_of(ag_find_attr_value(node->attr, node->n_attr, ag_str_of(attr)));
  if (!list)
    return;
  for (size_t i = 0; i < is.count; i++)
    if (ag_argument_is_list(is.arguments[i]))
      return;
  if (list->n_type != is.count) {
    ag_document_report(&self->file, is.at, "'%.*s' has %zu %s%s, but attribute '%s' lists %zu",
                       AG_STR_ARGS(is.function), is.count, is.noun, is.count == 1 ? "" : "s", attr,
                       list->n_type);
    return;
  }
  size_t i = 0;
  while (i < is.count && (!is.arguments[i]->type || is.arguments[i]->type == list->type[i]))
    i++;
  if (i < is.count)
    ag_document_report(&self->file, is.at,
                       "%s %zu of '%.*s' is of type %s, but attribute '%s' lists %s", is.noun, i,
                       AG_STR_ARGS(is.function), ag_data_type_name((int32_t)is.arguments[i]->type),
                       attr, ag_data_type_name((int32_t)list->type[i]));
}

static ag_str guess_function(ag_importer *self, ag_str name) {
  const AgTf__FunctionDefLibrary *library = self->graph->library;
  ag_suggestion guess = ag_suggest(name);
  size_t count = library && ag_importer_may_guess(self) ? library->n_function : 0;
  for (size_t i = 0; i < count; i++)
    ag_suggest_consider(&guess, ag_function_name(library->function[i]));
  return guess.best;
}

void ag_check_callee(ag_importer *self, const AgTf__NodeDef *node, ag_str attr,
                     const AgTf__NameAttrList *callee) {
  ag_str name = ag_str_of_bytes(callee->name);
  ag_subject at = ag_importer_at_text(self, name);
  at.attribute = attr;
  at.is_warning = true;
  const AgTf__FunctionDef *function = ag_map_get(&self->functions, name);
  if (!function && name.size && !ag_map_get(&self->declarations, name)) {
    at.meant = guess_function(self, name);
    ag_document_report(&self->file, at,
                       "attribute '%.*s' names the function '%.*s', which the library lacks",
                       AG_STR_ARGS(attr), AG_STR_ARGS(name));
  }
  for (size_t i = 0; function && i < AG_COUNT(callers); i++) {
    if (!ag_str_ends_with(ag_str_of_bytes(node->op), ag_str_of(callers[i].op)) ||
        !ag_str_equal(attr, ag_str_of(callers[i].attr)))
      continue;
    const AgTf__OpDef *op = function->signature;
    check_side(self, node, callers[i].inputs,
               (side){at, name, "input", op->input_arg, op->n_input_arg});
    check_side(self, node, callers[i].outputs,
               (side){at, name, "output", op->output_arg, op->n_output_arg});
  }
}

// Placeholders

// Attributes are listed under the address of their function's signature and their name.
static ag_str binding_key(ag_importer *self, const AgTf__OpDef *function, ag_str name) {
  return ag_importer_join(self, (ag_str){(const char *)&function, sizeof function}, "", name);
}

static void bind(ag_importer *self, ProtobufCBinaryData callee, AgTf__AttrEntry *const attrs[],
                 size_t count) {
  const AgTf__FunctionDef *function = ag_map_get(&self->functions, ag_str_of_bytes(callee));
  for (size_t i = 0; function && i < count; i++) {
    ag_str key = binding_key(self, function->signature, ag_str_of_bytes(attrs[i]->key));
    void **slot = ag_importer_slot(self, &self->bindings, key);
    if (slot)
      *slot = attrs[i];
  }
}

static void bind_all(ag_importer *self, AgTf__NodeDef *const nodes[], size_t count) {
  for (size_t i = 0; i < count; i++) {
    bind(self, nodes[i]->op, nodes[i]->attr, nodes[i]->n_attr);
    for (size_t j = 0; j < nodes[i]->n_attr; j++) {
      const AgTf__AttrValue *value = nodes[i]->attr[j]->value;
      const AgTf__ListValue *list = ag_list_of(value);
      if (value && value->value_case == AG_TF__ATTR_VALUE__VALUE_FUNC)
        bind(self, value->func->name, value->func->attr, value->func->n_attr);
      for (size_t k = 0; list && k < list->n_func; k++)
        bind(self, list->func[k]->name, list->func[k]->attr, list->func[k]->n_attr);
    }
  }
}

bool ag_is_bound(ag_importer *self, ag_str name) {
  if (!ag_importer_work(self, self->scope->n_attr) || ag_find_attr_def(self->scope, name))
    return true;
  const AgTf__FunctionDefLibrary *library = self->graph->library;
  // The empty key shows that the calls have been listed.
  if (self->bindings.count == 0 && ag_importer_slot(self, &self->bindings, AG_STR(""))) {
    bind_all(self, self->graph->node, self->graph->n_node);
    for (size_t i = 0; i < library->n_function; i++)
      bind_all(self, library->function[i]->node_def, library->function[i]->n_node_def);
  }
  return ag_map_get(&self->bindings, binding_key(self, self->scope, name));
}
