// A protocol buffer does not say which message it is, and nearly any message decodes as any other.
// So a file is decoded as each kind in turn, and taken for the first that has something in it.
#include "graphdef/file/document.h"

#include "base/suggest.h"
#include "graphdef/file/foreign.h"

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

static bool is_meta_graph(const void *message, ag_graph_format format) {
  const AgTf__MetaGraphDef *meta = message;
  return meta->graph_def && is_graph(meta->graph_def, format);
}

static bool is_model(const void *message, ag_graph_format format) {
  const AgTf__SavedModel *model = message;
  for (size_t i = 0; i < model->n_meta_graphs; i++)
    if (is_meta_graph(model->meta_graphs[i], format))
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

// Of the fields that tensorflow.proto declares as bytes, those that are strings to TensorFlow.
static bool is_text(const ProtobufCMessageDescriptor *type, ag_field field) {
  if (type == &ag_tf__attr_value__descriptor)
    return field->id == AG_TF__ATTR_VALUE__VALUE_PLACEHOLDER;
  if (type == &ag_tf__any__descriptor || type == &ag_tf__variant_tensor_data_proto__descriptor)
    return field->id == 1;
  return type != &ag_tf__tensor_proto__descriptor && type != &ag_tf__list_value__descriptor &&
         type != &ag_tf__bytes_list__descriptor;
}

// The decoding that tells best what the file is, and what is wrong with it.
typedef struct {
  ag_decoder decoder;
  bool is_convincing; // as far as it went
} attempt;

// Binary of another type fails early. Text of another type is skipped, so its faults are seen late
// or never.
static bool explains_better(const ag_document *self, const attempt *other, const attempt *best) {
  const ag_decoder *first = &best->decoder;
  if (other->is_convincing || best->is_convincing)
    return !best->is_convincing;
  if (self->format == AG_GRAPH_BINARY)
    return other->decoder.problem_offset > first->problem_offset ||
           (other->decoder.problem[0] && !first->problem[0]);
  return other->decoder.problem[0] &&
         (!first->problem[0] || other->decoder.problem_offset < first->problem_offset);
}

// The message, if the file is one.
static const void *decode_as(ag_document *self, const ProtobufCMessageDescriptor *type,
                             bool (*is_convincing)(const void *, ag_graph_format), attempt *best) {
  if (!ag_context_is_usable(self->context))
    return NULL;
  ag_arena_reset(&self->scratch);
  // Dense attributes borrow their data, so unescaped strings must live as long as the IR.
  attempt next = {.decoder = {.input = self->input,
                              .tree = &self->scratch,
                              .strings = &self->context->arena,
                              .bulk_type = &ag_tf__tensor_proto__descriptor,
                              .is_text = is_text}};
  const void *message = self->format == AG_GRAPH_TEXT ? ag_decode_text(&next.decoder, type)
                                                      : ag_decode_binary(&next.decoder, type);
  if (next.decoder.is_out_of_memory)
    return ag_context_fail(self->context, AG_OUT_OF_MEMORY);
  next.is_convincing = next.decoder.root && is_convincing(next.decoder.root, self->format);
  if (explains_better(self, &next, best))
    *best = next;
  return next.is_convincing ? message : NULL;
}

static bool decode_graph(ag_document *self, attempt *best) {
  self->graph = decode_as(self, &ag_tf__graph_def__descriptor, is_graph, best);
  if (!best->is_convincing)
    self->model = decode_as(self, &ag_tf__saved_model__descriptor, is_model, best);
  if (!best->is_convincing)
    self->meta_graph = decode_as(self, &ag_tf__meta_graph_def__descriptor, is_meta_graph, best);
  return self->graph || self->model || self->meta_graph;
}

static bool decode_registry(ag_document *self, attempt *best) {
  self->registry = decode_as(self, &ag_tf__op_list__descriptor, is_registry, best);
  return self->registry;
}

static const struct {
  bool (*decode)(ag_document *self, attempt *best);
  const char *name, *parts, *command;
} kinds[] = {
    [AG_DOCUMENT_GRAPH] = {decode_graph, "a GraphDef or a SavedModel", "nodes", "verify"},
    [AG_DOCUMENT_REGISTRY] = {decode_registry, "an op registry (an OpList)", "ops", "import"},
};

static void refuse(ag_document *self, const char *file_name, ag_document_kind kind,
                   const ag_decoder *failure) {
  ag_document_kind other = kind == AG_DOCUMENT_GRAPH ? AG_DOCUMENT_REGISTRY : AG_DOCUMENT_GRAPH;
  const char *foreign = ag_foreign_format(file_name, self->input);
  ag_subject nowhere = {0};
  if (self->input.size == 0)
    ag_document_report(self, nowhere, "the file is empty, so it is not %s", kinds[kind].name);
  else if (foreign)
    ag_document_report(self, nowhere, "this is not %s but %s", kinds[kind].name, foreign);
  else if (kinds[other].decode(self, &(attempt){0}))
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

// A registry may come from a later TensorFlow, and nothing but attrgen has to read it.
static void report_strays(ag_document *self, const ag_stray_field *stray) {
  for (; stray; stray = stray->next) {
    ag_suggestion guess = ag_suggest(stray->name);
    for (unsigned i = 0; i < stray->type->n_fields; i++)
      ag_suggest_consider(&guess, ag_str_of(stray->type->fields[i].name));
    ag_subject at = {.offset = (size_t)(stray->name.data - self->input.data),
                     .meant = guess.best,
                     .is_warning = self->registry != NULL};
    ag_document_report(self, at, "%s has no field '%.*s'", stray->type->short_name,
                       AG_STR_ARGS(stray->name));
  }
}

bool ag_document_open(ag_document *self, const char *file_name, ag_document_kind kind) {
  self->scratch.allocator = self->context->allocator;
  self->locator = ag_locator_new(self->context, self->context->allocator);
  ag_source source = {.name = ag_str_of(file_name)};
  if (self->format == AG_GRAPH_TEXT)
    source = (ag_source){source.name, self->input, scan_node, 0};
  self->start = ag_source_add(self->context, source);
  attempt best = {0};
  if (!kinds[kind].decode(self, &best)) {
    refuse(self, file_name, kind, &best.decoder);
    return false;
  }
  if (self->format == AG_GRAPH_BINARY && self->input.size > INT32_MAX)
    ag_document_report(self, (ag_subject){0}, "protobuf reads no message of 2 GiB or more");
  report_strays(self, best.decoder.first_stray);
  return true;
}

void ag_document_close(ag_document *self) {
  ag_locator_free(&self->locator);
  ag_arena_free(&self->scratch);
}

void *ag_document_array(ag_document *self, size_t count, size_t size) {
  void *items = ag_arena_array(&self->scratch, count, size);
  return items ? items : ag_context_fail(self->context, AG_OUT_OF_MEMORY);
}
