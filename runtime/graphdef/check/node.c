// What the importer asks of one node, beyond its op's declaration and the types of its edges.
#include "base/ascii.h"
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

static bool starts_part(char byte) { return ag_is_alphanumeric(byte) || byte == '.'; }

// A name is parts with '>' between them. Only inside a function may it start with '_'.
static bool is_node_name(ag_str name, bool is_in_function) {
  for (size_t i = 1; i < name.size; i++) {
    char byte = name.data[i];
    if ((byte >= 'a' && byte <= 'z') || byte == '_' || byte == '/' || byte == '-')
      continue;
    if (!starts_part(name.data[i + (byte == '>' && i + 1 < name.size)]))
      return false;
  }
  return starts_part(name.data[0]) || (name.data[0] == '_' && is_in_function);
}

static void check_name(ag_edges *edges) {
  ag_importer *self = edges->importer;
  ag_str name = self->at.node;
  if (name.size && !is_node_name(name, edges->body.function))
    ag_document_report(
        &self->file, ag_importer_at_text(self, name),
        "'%.*s' cannot be the name of a node, which starts with a letter, a digit or "
        "'.', and goes on with those and '_', '-' or '/'",
        AG_STR_ARGS(name));
  if (ag_map_get(&edges->arguments, name))
    ag_document_report(&self->file, ag_importer_at_text(self, name),
                       "the node '%.*s' has the name of an argument", AG_STR_ARGS(name));
}

static void check_removal(ag_importer *self, const ag_graph_node *node) {
  const AgTf__OpDeprecation *removal = node->signature->def->deprecation;
  int32_t producer = self->graph->versions ? self->graph->versions->producer : 0;
  if (!removal || node->signature->function || producer < removal->version)
    return;
  ag_str op = ag_str_of_bytes(node->def->op);
  ag_str advice = ag_str_of_bytes(removal->explanation);
  ag_document_report(&self->file, ag_importer_at_text(self, op),
                     "the op '%.*s' was removed in GraphDef version %d, and this graph has version "
                     "%d%s%.*s",
                     AG_STR_ARGS(op), (int)removal->version, (int)producer, advice.size ? ": " : "",
                     AG_STR_ARGS(advice));
}

static void check_colocation(ag_edges *edges, const AgTf__NodeDef *node) {
  ag_importer *self = edges->importer;
  ag_str name = AG_STR("_class");
  const AgTf__AttrValue *value = ag_find_attr_value(node->attr, node->n_attr, name);
  const AgTf__ListValue *groups = ag_list_of(value);
  if (value && (!groups || groups->n_s < ag_list_size(groups)))
    ag_document_report(&self->file, ag_importer_at_attr(self, node, name),
                       "attribute '_class' must be a list of strings");
  for (size_t i = 0; groups && i < groups->n_s; i++) {
    ag_str other = ag_str_of_bytes(groups->s[i]);
    ag_subject at = ag_importer_at_text(self, other);
    if (!ag_str_strip_prefix(&other, AG_STR("loc:@")) || ag_map_get(&edges->nodes, other))
      continue;
    at.attribute = name;
    at.meant = ag_edges_guess_node(edges, other);
    ag_document_report(&self->file, at, "'%.*s' is colocated with '%.*s', which does not exist",
                       AG_STR_ARGS(at.node), AG_STR_ARGS(other));
  }
}

// Why TensorFlow refuses the shape, or NULL.
static const char *shape_problem(const AgTf__TensorShapeProto *shape) {
  if (shape->unknown_rank && shape->n_dim)
    return "has dimensions and an unknown rank";
  if (shape->n_dim > AG_GRAPH_MOST_DIMENSIONS)
    return "has more than 254 dimensions";
  int64_t elements = 1; // 0 once a size is unknown
  for (size_t i = 0; i < shape->n_dim; i++) {
    int64_t size = shape->dim[i]->size;
    if (size < -1)
      return "has a size below -1";
    if (size > 0 && elements > INT64_MAX / size)
      return "has 2^63 elements or more";
    elements *= size < 0 ? 0 : size;
  }
  return NULL;
}

static void check_shapes(ag_importer *self, ag_str name, AgTf__TensorShapeProto *const shapes[],
                         size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char *problem = shape_problem(shapes[i]);
    if (!problem)
      continue;
    ag_subject at = self->at;
    at.attribute = name;
    at.offset = ag_message_offset(shapes[i]);
    ag_document_report(&self->file, at, "attribute '%.*s' holds a shape that %s", AG_STR_ARGS(name),
                       problem);
  }
}

// Shapes past the last output are ignored.
static void check_output_shapes(ag_importer *self, const ag_graph_node *node) {
  const AgTf__NodeDef *def = node->def;
  ag_str name = AG_STR("_output_shapes");
  const AgTf__ListValue *shapes = ag_list_of(ag_find_attr_value(def->attr, def->n_attr, name));
  if (!shapes || shapes->n_shape < ag_list_size(shapes))
    return;
  if (shapes->n_shape >= node->outputs.count)
    check_shapes(self, name, shapes->shape, node->outputs.count);
  else
    ag_document_report(&self->file, ag_importer_at_attr(self, def, name),
                       "attribute '_output_shapes' has shapes for %zu of the node's %zu outputs",
                       shapes->n_shape, node->outputs.count);
}

static void check_constant(ag_importer *self, const ag_graph_node *node) {
  const AgTf__NodeDef *def = node->def;
  if (!ag_str_equal(ag_str_of_bytes(def->op), AG_STR("Const")) || node->outputs.count != 1)
    return;
  const AgTf__AttrValue *value = ag_find_attr_value(def->attr, def->n_attr, AG_STR("value"));
  int32_t type = node->outputs.types[0];
  if (type && value && value->value_case == AG_TF__ATTR_VALUE__VALUE_TENSOR &&
      (int32_t)value->tensor->dtype != type)
    ag_document_report(&self->file, ag_importer_at_attr(self, def, AG_STR("value")),
                       "attribute 'value' holds a tensor of %s, but 'dtype' is %s",
                       ag_data_type_name((int32_t)value->tensor->dtype), ag_data_type_name(type));
}

static bool uses_attr(AgTf__ArgDef *const arguments[], size_t count, ag_str name) {
  for (size_t i = 0; i < count; i++)
    if (ag_str_equal(ag_str_of_bytes(arguments[i]->type_attr), name) ||
        ag_str_equal(ag_str_of_bytes(arguments[i]->number_attr), name) ||
        ag_str_equal(ag_str_of_bytes(arguments[i]->type_list_attr), name))
      return true;
  return false;
}

// Outside a function nothing fills a placeholder in. The importer minds that only if it needs the
// value for an input or an output; otherwise the node fails when it runs.
static void check_placeholder(ag_importer *self, const ag_graph_node *node, ag_str attr,
                              ag_str name) {
  const AgTf__OpDef *op = node->signature->def;
  if (self->scope && ag_is_bound(self, name))
    return;
  ag_subject at = ag_importer_at_text(self, attr);
  at.attribute = attr;
  at.is_warning =
      !self->scope && !(op && ag_importer_work(self, op->n_input_arg + op->n_output_arg) &&
                        (uses_attr(op->input_arg, op->n_input_arg, attr) ||
                         uses_attr(op->output_arg, op->n_output_arg, attr)));
  ag_document_report(&self->file, at, "attribute '%.*s' is a placeholder for '%.*s', %s",
                     AG_STR_ARGS(attr), AG_STR_ARGS(name),
                     self->scope ? "which is no attribute of the function"
                                 : "outside any function");
}

static bool is_worth_a_look(const AgTf__AttrValue *value) {
  const AgTf__ListValue *list = ag_list_of(value);
  return list ? list->n_shape || list->n_func
              : value && (value->value_case == AG_TF__ATTR_VALUE__VALUE_SHAPE ||
                          value->value_case == AG_TF__ATTR_VALUE__VALUE_FUNC ||
                          value->value_case == AG_TF__ATTR_VALUE__VALUE_PLACEHOLDER);
}

static void check_attr(ag_importer *self, const ag_graph_node *node, ag_str name,
                       const AgTf__AttrValue *value) {
  const AgTf__ListValue *list = ag_list_of(value);
  if (value->value_case == AG_TF__ATTR_VALUE__VALUE_PLACEHOLDER)
    check_placeholder(self, node, name, ag_str_of_bytes(value->placeholder));
  else if (ag_str_starts_with(name, AG_STR("_"))) // a marker, which may hold anything
    return;
  if (value->value_case == AG_TF__ATTR_VALUE__VALUE_SHAPE)
    check_shapes(self, name, &value->shape, 1);
  if (value->value_case == AG_TF__ATTR_VALUE__VALUE_FUNC)
    ag_check_callee(self, node->def, name, value->func);
  if (list)
    check_shapes(self, name, list->shape, list->n_shape);
  for (size_t i = 0; list && i < list->n_func; i++)
    ag_check_callee(self, node->def, name, list->func[i]);
}

void ag_check_node(ag_edges *edges, const ag_graph_node *node) {
  ag_importer *self = edges->importer;
  const AgTf__NodeDef *def = node->def;
  check_name(edges);
  if (node->signature->def) {
    check_removal(self, node);
    check_constant(self, node);
  }
  for (size_t i = 0; i < def->n_attr; i++) {
    ag_str name = ag_str_of_bytes(def->attr[i]->key);
    const AgTf__AttrValue *value = def->attr[i]->value;
    if (is_worth_a_look(value) && ag_importer_work(self, def->n_attr) &&
        value == ag_find_attr_value(def->attr, def->n_attr, name)) // no later entry replaces it
      check_attr(self, node, name, value);
  }
  if (!self->scope) {
    check_colocation(edges, def);
    check_output_shapes(self, node);
  }
}
