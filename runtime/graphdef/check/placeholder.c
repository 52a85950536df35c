// Which placeholders in a function are filled in, by its own attributes or by some call of it.
#include "graphdef/check/checks.h"

#include <attrgen/str.h>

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
