// The importer's memory, types and op builder.
#include "graphdef/value/importer.h"

#include <attrgen/str.h>
#include <string.h>

ag_importer ag_importer_new(ag_context *context, ag_str input, ag_graph_format format,
                            const ag_sink *sink) {
  ag_map empty = {.allocator = context->allocator};
  return (ag_importer){
      .file = {.context = context, .sink = sink, .input = input, .format = format},
      .context = context,
      .spare_results = (uint64_t)AG_GRAPH_SPARE_RESULTS + input.size,
      .spare_name_bytes = (uint64_t)AG_GRAPH_SPARE_BYTES + input.size,
      .spare_tensor_bytes = AG_GRAPH_SPARE_BYTES,
      .spare_steps = AG_GRAPH_SPARE_STEPS + (uint64_t)AG_GRAPH_STEPS_PER_BYTE * input.size,
      .dialect_attrs = empty,
      .declarations = empty,
      .bindings = empty,
      .functions = empty,
      .function_keys = empty,
      .listed_ops = empty,
      .signatures = empty,
  };
}

void ag_importer_free(ag_importer *self) {
  ag_document_close(&self->file);
  ag_map_free(&self->dialect_attrs);
  ag_map_free(&self->declarations);
  ag_map_free(&self->bindings);
  ag_map_free(&self->functions);
  ag_map_free(&self->function_keys);
  ag_map_free(&self->listed_ops);
  ag_map_free(&self->signatures);
  ag_free(self->context->allocator, self->attrs.items);
  ag_free(self->context->allocator, self->placeholders.items);
  ag_free(self->context->allocator, self->ports.items);
}

void **ag_importer_slot(ag_importer *self, ag_map *map, ag_str key) {
  void **slot = ag_map_at(map, key);
  return slot ? slot : ag_context_fail(self->context, AG_OUT_OF_MEMORY);
}

bool ag_importer_spend(uint64_t *spare, uint64_t amount) {
  if (amount > *spare)
    return false;
  *spare -= amount;
  return true;
}

bool ag_importer_work(ag_importer *self, uint64_t steps) {
  if (steps < self->spare_steps)
    return ag_importer_spend(&self->spare_steps, steps);
  if (self->spare_steps)
    ag_document_report(&self->file, self->at,
                       "the signatures of the nodes are too long for a file of this size");
  self->spare_steps = 0;
  return false;
}

bool ag_importer_may_guess(ag_importer *self) {
  enum { MOST_GUESSES = 32 };
  if (self->guesses == MOST_GUESSES)
    return false;
  self->guesses++;
  return true;
}

ag_subject ag_importer_at_text(const ag_importer *self, ag_str text) {
  ag_subject at = self->at;
  at.offset = ag_document_offset_of(&self->file, text, at.offset);
  return at;
}

ag_subject ag_importer_at_attr(const ag_importer *self, const AgTf__NodeDef *node, ag_str name) {
  ag_subject at = self->at;
  for (size_t i = 0; i < node->n_attr; i++)
    if (ag_str_equal(ag_str_of_bytes(node->attr[i]->key), name))
      at = ag_importer_at_text(self, ag_str_of_bytes(node->attr[i]->key));
  at.attribute = name;
  return at;
}

ag_str ag_importer_join(ag_importer *self, ag_str first, const char *between, ag_str second) {
  const ag_str parts[] = {first, ag_str_of(between), second};
  char *bytes = ag_document_array(&self->file, first.size + parts[1].size + second.size, 1);
  size_t size = 0;
  for (size_t i = 0; bytes && i < AG_COUNT(parts); size += parts[i++].size)
    if (parts[i].size)
      memcpy(bytes + size, parts[i].data, parts[i].size);
  return (ag_str){bytes, size};
}

const ag_type *ag_importer_data_type(ag_importer *self, int64_t number) {
  if (!ag_data_type_of(number))
    return ag_data_type_to_mlir(self->context, number);
  if (!self->data_types[number])
    self->data_types[number] = ag_data_type_to_mlir(self->context, number);
  return self->data_types[number];
}

const ag_type *ag_importer_tensor_type(ag_importer *self, int64_t number) {
  ag_context *context = self->context;
  if (number != 0 && !ag_data_type_of(number))
    return ag_type_new_unranked_tensor(context, ag_data_type_to_mlir(context, number));
  if (!self->tensor_types[number])
    self->tensor_types[number] = ag_type_new_unranked_tensor(
        context, number ? ag_importer_data_type(self, number)
                        : ag_type_new_dialect(context, AG_STR("tf_type"), AG_STR("unknown")));
  return self->tensor_types[number];
}

void ag_importer_add_attr(ag_importer *self, ag_str name, const ag_attr *value) {
  if (!AG_PUSH(self->context->allocator, &self->attrs, (ag_named_attr){name, value}))
    ag_context_fail(self->context, AG_OUT_OF_MEMORY);
}

const ag_attr *ag_importer_take_attrs(ag_importer *self) {
  size_t count = self->attrs.count;
  self->attrs.count = 0;
  return ag_attr_new_dictionary(self->context, self->attrs.items, count);
}

ag_op *ag_importer_new_op(ag_importer *self, ag_str name, ag_op_parts parts) {
  parts.attrs = self->attrs.items;
  parts.attr_count = self->attrs.count;
  self->attrs.count = 0;
  ag_op *op = ag_op_new(self->context, name, &parts);
  ag_op_extra *extra = ag_op_ensure_extra(op);
  if (!extra)
    return NULL;
  ag_position position = ag_document_position(&self->file, self->at.offset);
  op->position_low = (uint32_t)position;
  extra->position_high = (uint32_t)(position >> 32);
  return op;
}
