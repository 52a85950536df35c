// A protocol buffer does not say which message it is, and nearly any message decodes as any other.
// So a file is decoded as each kind in turn, and taken for the first that has something in it.
#include "graphdef/document.h"

#include "base/utf8.h"

#include <attrgen/str.h>

bool ag_is_plain_name(ag_str text) {
  for (size_t i = 0; i < text.size; i++)
    if ((uint8_t)text.data[i] < ' ')
      return false;
  return text.size > 0;
}

// Text names its fields, so one part is proof enough. In binary the parts must look right.

static bool has_node(AgTf__NodeDef *const nodes[], size_t count, ag_graph_format format) {
  for (size_t i = 0; i < count; i++)
    if (format == AG_GRAPH_TEXT || ag_is_plain_name(ag_str_of_bytes(nodes[i]->op)))
      return true;
  return false;
}

static bool is_graph(const void *message, ag_graph_format format) {
  const AgTf__GraphDef *graph = message;
  for (size_t i = 0; graph->library && i < graph->library->n_function; i++) {
    const AgTf__FunctionDef *function = graph->library->function[i];
    if (function->signature && ag_is_plain_name(ag_str_of_bytes(function->signature->name)) &&
        (function->n_ret || has_node(function->node_def, function->n_node_def, format)))
      return true;
  }
  return has_node(graph->node, graph->n_node, format);
}

static bool is_model(const void *message, ag_graph_format format) {
  const AgTf__SavedModel *model = message;
  for (size_t i = 0; i < model->n_meta_graphs; i++)
    if (model->meta_graphs[i]->graph_def && is_graph(model->meta_graphs[i]->graph_def, format))
      return true;
  return false;
}

// A graph can decode as a registry, with each node's op as an input that has no name.
static bool is_registry(const void *message, ag_graph_format format) {
  const AgTf__OpList *registry = message;
  if (format == AG_GRAPH_TEXT)
    return registry->n_op > 0;
  bool has_op = false;
  for (size_t i = 0; i < registry->n_op; i++) {
    const AgTf__OpDef *op = registry->op[i];
    if (op->n_input_arg && op->input_arg[0]->name.len == 0)
      return false;
    has_op |= ag_is_plain_name(ag_str_of_bytes(op->name));
  }
  return has_op;
}

// Places

static size_t offset_in(ag_str input, ag_str text, size_t otherwise) {
  return ag_points_into(input, text.data) ? (size_t)(text.data - input.data) - 1 : otherwise;
}

size_t ag_document_offset_of(const ag_document *self, ag_str text, size_t otherwise) {
  return offset_in(self->input, text, otherwise);
}

// An ag_attr_scanner. A function is not read again: it may be large, and so may be the number of
// diagnostics at it.
static bool scan_node(ag_str text, size_t offset, const ag_allocator *allocator,
                      ag_attr_found found, void *user) {
  ag_str rest = ag_str_slice(text, offset, text.size);
  if (ag_str_starts_with(rest, AG_STR("function")) || ag_str_starts_with(rest, AG_STR("graph_def")))
    return true;
  ag_arena arena = {.allocator = allocator};
  ag_decoder decoder = {.input = text, .tree = &arena, .strings = &arena};
  const AgTf__NodeDef *node = ag_decode_text_at(&decoder, &ag_tf__node_def__descriptor, offset);
  if (node && node->device.len)
    found(user, AG_STR("device"), offset_in(text, ag_str_of_bytes(node->device), offset));
  for (size_t i = node ? node->n_attr : 0; i-- > 0;) {
    ag_str key = ag_str_of_bytes(node->attr[i]->key);
    found(user, key, offset_in(text, key, ag_message_offset(node->attr[i])));
  }
  ag_arena_free(&arena);
  return !decoder.is_out_of_memory;
}

void ag_document_report(ag_document *self, ag_subject subject, const char *format, ...) {
  self->has_errors |= !subject.is_warning;
  if (!self->sink || !self->sink->report || !ag_context_is_usable(self->context))
    return;
  ag_buffer message = {.allocator = self->context->allocator};
  ag_buffer where = message;
  ag_buffer hint = message;
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(&message, format, arguments);
  va_end(arguments);
  if (subject.function.size && !subject.node.size)
    ag_buffer_format(&where, "in function '%.*s'", AG_STR_ARGS(subject.function));
  if (subject.meant.size)
    ag_buffer_format(&hint, "did you mean '%.*s'?", AG_STR_ARGS(subject.meant));
  const ag_note notes[] = {{.message = ag_buffer_text(&where)}, {.message = ag_buffer_text(&hint)}};
  ag_diagnostic diagnostic = {
      .severity = subject.is_warning ? AG_SEVERITY_WARNING : AG_SEVERITY_ERROR,
      .message = ag_buffer_text(&message),
      .place = ag_locator_place(&self->locator, ag_document_position(self, subject.offset)),
      .attribute = subject.attribute,
      .node = subject.node,
      .function = subject.function,
      .notes = where.size ? notes : notes + 1,
      .note_count = (size_t)(where.size > 0) + (hint.size > 0),
  };
  if (message.failed || where.failed || hint.failed || self->locator.failed)
    ag_context_fail(self->context, AG_OUT_OF_MEMORY);
  else
    self->sink->report(self->sink->user, &diagnostic);
  ag_buffer_free(&message);
  ag_buffer_free(&where);
  ag_buffer_free(&hint);
}

// Decoding

// The message, if the file is one. Otherwise `decoder` may say why not.
static const void *decode_as(ag_document *self, const ProtobufCMessageDescriptor *type,
                             bool (*is_convincing)(const void *, ag_graph_format),
                             ag_decoder *decoder) {
  if (!ag_context_is_usable(self->context))
    return NULL;
  ag_arena_reset(&self->scratch);
  // Dense attributes borrow their data, so unescaped strings must live as long as the IR.
  *decoder = (ag_decoder){.input = self->input,
                          .tree = &self->scratch,
                          .strings = &self->context->arena,
                          .bulk_type = &ag_tf__tensor_proto__descriptor};
  const void *message = self->format == AG_GRAPH_TEXT ? ag_decode_text(decoder, type)
                                                      : ag_decode_binary(decoder, type);
  if (decoder->is_out_of_memory)
    ag_context_fail(self->context, AG_OUT_OF_MEMORY);
  return message && is_convincing(message, self->format) ? message : NULL;
}

// Whether `other` failed because the file is of its type and has a fault. Binary of another type
// fails at once. Text of another type is skipped, so its faults are seen late or never.
static bool explains_better(const ag_document *self, const ag_decoder *other,
                            const ag_decoder *first) {
  if (self->format == AG_GRAPH_BINARY)
    return other->problem_offset > first->problem_offset;
  return other->problem[0] && (!first->problem[0] || other->problem_offset < first->problem_offset);
}

static bool decode_graph(ag_document *self, ag_decoder *failure) {
  self->graph = decode_as(self, &ag_tf__graph_def__descriptor, is_graph, failure);
  if (self->graph)
    return true;
  ag_decoder other = {0};
  self->model = decode_as(self, &ag_tf__saved_model__descriptor, is_model, &other);
  if (explains_better(self, &other, failure))
    *failure = other;
  return self->model;
}

static bool decode_registry(ag_document *self, ag_decoder *failure) {
  self->registry = decode_as(self, &ag_tf__op_list__descriptor, is_registry, failure);
  return self->registry;
}

static const struct {
  bool (*decode)(ag_document *self, ag_decoder *failure);
  const char *name, *parts, *command;
} kinds[] = {
    [AG_DOCUMENT_GRAPH] = {decode_graph, "a GraphDef or a SavedModel", "nodes", "verify"},
    [AG_DOCUMENT_REGISTRY] = {decode_registry, "an op registry (an OpList)", "ops", "import"},
};

static void refuse(ag_document *self, ag_document_kind kind, const ag_decoder *failure) {
  ag_document_kind other = kind == AG_DOCUMENT_GRAPH ? AG_DOCUMENT_REGISTRY : AG_DOCUMENT_GRAPH;
  ag_subject nowhere = {0};
  if (self->input.size == 0)
    ag_document_report(self, nowhere, "the file is empty, so it is not %s", kinds[kind].name);
  else if (kinds[other].decode(self, &(ag_decoder){0}))
    ag_document_report(self, nowhere, "this is not %s but %s, which 'attrgen %s' takes",
                       kinds[kind].name, kinds[other].name, kinds[other].command);
  else if (!failure->problem[0])
    ag_document_report(self, nowhere, "this is not %s, or it is one without %s", kinds[kind].name,
                       kinds[kind].parts);
  else if (self->format == AG_GRAPH_TEXT)
    ag_document_report(self, (ag_subject){.offset = failure->problem_offset}, "%s",
                       failure->problem);
  else
    ag_document_report(self, nowhere, "this is not %s, or it is damaged: at byte %zu, %s",
                       kinds[kind].name, failure->problem_offset, failure->problem);
}

bool ag_document_open(ag_document *self, const char *file_name, ag_document_kind kind) {
  self->scratch.allocator = self->context->allocator;
  self->locator = ag_locator_new(self->context, self->context->allocator);
  ag_source source = {.name = ag_str_of(file_name)};
  if (self->format == AG_GRAPH_TEXT)
    source = (ag_source){source.name, self->input, scan_node, 0};
  self->start = ag_source_add(self->context, source);
  ag_decoder failure = {0};
  if (kinds[kind].decode(self, &failure))
    return true;
  refuse(self, kind, &failure);
  return false;
}

void ag_document_close(ag_document *self) {
  ag_locator_free(&self->locator);
  ag_arena_free(&self->scratch);
}

void *ag_document_array(ag_document *self, size_t count, size_t size) {
  void *items = ag_arena_array(&self->scratch, count, size);
  return items ? items : ag_context_fail(self->context, AG_OUT_OF_MEMORY);
}
