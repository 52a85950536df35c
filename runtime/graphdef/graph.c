// A file as a module: a func.func for each graph and for each function of its library.
#include "graphdef/check/checks.h"

#include <attrgen/checker.h>
#include <attrgen/location.h>
#include <attrgen/str.h>
#include <stdio.h>

static const ag_attr *type_attr_of(ag_importer *self, const ag_block *body, const ag_op *end) {
  size_t input_count = ag_block_argument_count(body);
  size_t result_count = ag_op_operand_count(end);
  const ag_type **types = ag_document_array(&self->file, input_count + result_count, sizeof *types);
  if (!types)
    return NULL;
  for (size_t i = 0; i < input_count; i++)
    types[i] = ag_value_type(ag_block_argument(body, i));
  for (size_t i = 0; i < result_count; i++)
    types[input_count + i] = ag_value_type(ag_op_operand(end, i));
  return ag_attr_new_type(self->context, ag_type_new_function(self->context, types, input_count,
                                                              types + input_count, result_count));
}

// NULL if no argument has any.
static const ag_attr *argument_attrs(ag_importer *self, const AgTf__FunctionDef *function) {
  size_t count = function->n_arg_attr ? function->signature->n_input_arg : 0;
  const ag_attr **items = ag_document_array(&self->file, count, sizeof *items);
  if (!items || count == 0)
    return NULL;
  for (size_t i = 0; i < count; i++)
    items[i] = ag_importer_take_attrs(self);
  for (size_t i = 0; i < function->n_arg_attr; i++) {
    const AgTf__ArgAttrsEntry *entry = function->arg_attr[i];
    if (entry->key >= count || !entry->value)
      continue;
    ag_import_attrs(self, AG_STR("tf"), entry->value->attr, entry->value->n_attr);
    items[entry->key] = ag_importer_take_attrs(self);
  }
  return ag_attr_new_array(self->context, items, count);
}

static ag_op *import_function(ag_importer *self, ag_str name, ag_body body) {
  ag_context *context = self->context;
  const AgTf__FunctionDef *function = body.function;
  ag_region *region = ag_region_new(context);
  ag_block *block = ag_region_add_block(region);
  for (size_t i = 0; function && i < function->signature->n_input_arg; i++) {
    int32_t type = (int32_t)function->signature->input_arg[i]->type;
    ag_block_add_argument(block, ag_importer_tensor_type(self, type), NULL);
  }
  self->at.function = name;
  const ag_op *end = ag_import_body(self, body, block);
  ag_named_attr properties[4] = {{AG_STR("function_type"), type_attr_of(self, block, end)},
                                 {AG_STR("sym_name"), ag_attr_new_string(context, name)}};
  size_t count = 2;
  if (function) {
    properties[count++] =
        (ag_named_attr){AG_STR("sym_visibility"), ag_attr_new_string(context, AG_STR("private"))};
    properties[count] = (ag_named_attr){AG_STR("arg_attrs"), argument_attrs(self, function)};
    count += properties[count].value != NULL;
    ag_import_attrs(self, AG_STR("tf"), function->attr, function->n_attr);
    if (function->signature->is_stateful)
      ag_importer_add_attr(self, AG_STR("tf.signature.is_stateful"), ag_attr_new_unit(context));
  }
  return ag_importer_new_op(self, AG_STR("func.func"),
                            (ag_op_parts){.properties = properties,
                                          .property_count = count,
                                          .regions = &region,
                                          .region_count = 1});
}

static void import_library(ag_importer *self, const AgTf__FunctionDefLibrary *library,
                           ag_block *block) {
  for (size_t i = 0; library && i < library->n_function; i++) {
    const AgTf__FunctionDef *function = library->function[i];
    ag_str name = ag_function_name(function);
    self->at = (ag_subject){.offset = ag_message_offset(function)};
    if (name.size == 0) {
      ag_document_report(&self->file, self->at, "a function has no name");
      continue;
    }
    const AgTf__FunctionDef *first = ag_map_get(&self->functions, name);
    if (first && first != function) {
      if (ag_functions_are_equal(self, first, function)) // as when graphs were merged
        continue;
      ag_document_report(&self->file, self->at, "duplicate function name '%.*s'",
                         AG_STR_ARGS(name));
    }
    ag_body body = {function->node_def, function->n_node_def, function};
    ag_block_append(block, import_function(self, name, body));
  }
}

// "main", unless the library has a function of that name.
static ag_str free_name(ag_importer *self) {
  char name[32] = "main";
  for (size_t i = 0; ag_map_get(&self->functions, ag_str_of(name)); i++)
    snprintf(name, sizeof name, "main_%zu", i);
  return ag_importer_join(self, ag_str_of(name), "", (ag_str){0});
}

static const ag_attr *versions_attr(ag_importer *self, const AgTf__VersionDef *versions) {
  ag_context *context = self->context;
  const ag_type *i32 = ag_importer_data_type(self, AG_TF__DATA_TYPE__DT_INT32);
  size_t count = versions->n_bad_consumers;
  const ag_attr **bad = ag_document_array(&self->file, count, sizeof *bad);
  for (size_t i = 0; bad && i < count; i++)
    bad[i] = ag_attr_new_integer(context, i32, versions->bad_consumers[i]);
  const ag_named_attr entries[] = {
      {AG_STR("bad_consumers"), ag_attr_new_array(context, bad, count)},
      {AG_STR("min_consumer"), ag_attr_new_integer(context, i32, versions->min_consumer)},
      {AG_STR("producer"), ag_attr_new_integer(context, i32, versions->producer)},
  };
  return ag_attr_new_dictionary(context, entries, AG_COUNT(entries));
}

static ag_op *new_module(ag_importer *self, const void *message, ag_region *region) {
  self->at = (ag_subject){.offset = ag_message_offset(message)};
  return ag_importer_new_op(self, AG_STR("builtin.module"),
                            (ag_op_parts){.regions = &region, .region_count = 1});
}

static ag_op *import_graph(ag_importer *self, const AgTf__GraphDef *graph,
                           const AgTf__OpList *ops) {
  ag_signatures_start(self, graph, ops);
  if (self->has_registry)
    ag_check_graph(self, graph);
  ag_region *region = ag_region_new(self->context);
  ag_block *block = ag_region_add_block(region);
  self->at = (ag_subject){.offset = ag_message_offset(graph)};
  ag_block_append(
      block, import_function(self, free_name(self), (ag_body){graph->node, graph->n_node, NULL}));
  import_library(self, graph->library, block);
  if (graph->versions)
    ag_importer_add_attr(self, AG_STR("tf.versions"), versions_attr(self, graph->versions));
  return new_module(self, graph, region);
}

// loc("meta graph 1: serve, gpu")
static const ag_attr *origin_of(ag_importer *self, const AgTf__MetaInfoDef *info, size_t index) {
  ag_buffer text = {.allocator = self->context->allocator};
  ag_buffer_format(&text, "meta graph %zu", index);
  for (size_t i = 0; info && i < info->n_tags; i++) {
    ag_buffer_add_text(&text, i ? ", " : ": ");
    ag_buffer_add(&text, ag_str_of_bytes(info->tags[i]));
  }
  const ag_attr *origin = text.failed
                              ? ag_context_fail(self->context, AG_OUT_OF_MEMORY)
                              : ag_location_new_name(self->context, ag_buffer_text(&text), NULL);
  ag_buffer_free(&text);
  return origin;
}

static ag_op *import_meta_graph(ag_importer *self, const AgTf__MetaGraphDef *meta) {
  const AgTf__MetaInfoDef *info = meta->meta_info_def;
  return import_graph(self, meta->graph_def, info ? info->stripped_op_list : NULL);
}

// Several meta graphs give a module each, inside one more.
static ag_op *import_model(ag_importer *self, const AgTf__SavedModel *model) {
  if (model->n_meta_graphs == 1)
    return import_meta_graph(self, model->meta_graphs[0]);
  ag_region *region = ag_region_new(self->context);
  ag_block *block = ag_region_add_block(region);
  for (size_t i = 0; i < model->n_meta_graphs; i++) {
    const AgTf__MetaGraphDef *meta = model->meta_graphs[i];
    self->origin = origin_of(self, meta->meta_info_def, i);
    if (meta->graph_def)
      ag_block_append(block, import_meta_graph(self, meta));
    else
      ag_document_report(&self->file, (ag_subject){.offset = ag_message_offset(meta)},
                         "meta graph %zu has no graph", i);
  }
  return new_module(self, model, region);
}

static ag_op *import_file(ag_importer *self) {
  const ag_document *file = &self->file;
  if (file->graph)
    return import_graph(self, file->graph, NULL);
  return file->model ? import_model(self, file->model) : import_meta_graph(self, file->meta_graph);
}

ag_status ag_graph_read_with(ag_context *context, const ag_rules *const rules[], size_t count,
                             const char *file_name, ag_str bytes, ag_graph_format format,
                             const ag_sink *sink, ag_op **module) {
  *module = NULL;
  if (!ag_context_is_usable(context))
    return ag_context_status(context);
  for (size_t i = 0; i < count; i++)
    if (rules[i]->abi != AG_ABI)
      return AG_WRONG_ABI;
  ag_importer self = ag_importer_new(context, bytes, format, sink);
  ag_signatures_declare(&self, rules, count);
  if (ag_document_open(&self.file, file_name, AG_DOCUMENT_GRAPH))
    *module = import_file(&self);
  ag_importer_free(&self);
  ag_status status = ag_context_status(context);
  return status == AG_OK && self.file.has_errors ? AG_INVALID : status;
}

ag_status ag_graph_read(ag_context *context, const char *file_name, ag_str bytes,
                        ag_graph_format format, const ag_sink *sink, ag_op **module) {
  return ag_graph_read_with(context, NULL, 0, file_name, bytes, format, sink, module);
}

const ag_graph_readers ag_graphdef_readers = {ag_graph_read, ag_graph_read_with};
