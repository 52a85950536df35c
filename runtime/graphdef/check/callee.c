// The functions that a node's attributes name. TensorFlow imports a graph with a fault in these,
// and fails only if it runs the node. So they are warnings.
#include "base/suggest.h"
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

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
