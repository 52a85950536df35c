// Places and diagnostics for a pass.
#include "ir/diagnostic/text.h"
#include "ir/op/op.h"

#include <attrgen/str.h>

ag_place ag_op_place(ag_op *op) {
  return op ? ag_locator_place(&op->name->context->locator, ag_op_position(op)) : (ag_place){0};
}

// `text` holds the message, and takes that of the note behind it.
static ag_status deliver(ag_op *op, const ag_sink *sink, const ag_report_options *options,
                         ag_buffer *text) {
  size_t message_size = text->size;
  bool has_note = ag_append_location_note(text, op);
  ag_locator *locator = &op->name->context->locator;
  locator->failed = false;
  ag_diagnostic diagnostic = ag_locator_describe(locator, op, options->attribute);
  if (text->failed || locator->failed)
    return AG_OUT_OF_MEMORY;
  ag_str all = ag_buffer_text(text);
  ag_note note = {.message = ag_str_slice(all, message_size, all.size)};
  diagnostic.severity = options->severity;
  diagnostic.message = ag_str_slice(all, 0, message_size);
  diagnostic.rule = options->rule;
  diagnostic.notes = has_note ? &note : NULL;
  diagnostic.note_count = has_note;
  sink->report(sink->user, &diagnostic);
  return AG_OK;
}

static const ag_report_options no_options = {0};

static ag_buffer message_of(const ag_op *op, const ag_report_options *options, const char *format,
                            va_list arguments) AG_PRINTF(3, 0);

static ag_buffer message_of(const ag_op *op, const ag_report_options *options, const char *format,
                            va_list arguments) {
  ag_buffer text = {.allocator = op->name->context->allocator};
  if (!options->omit_op_prefix) {
    ag_buffer_add_char(&text, '\'');
    ag_buffer_add(&text, op->name->text);
    ag_buffer_add_text(&text, "' op ");
  }
  ag_buffer_print_list(&text, format, arguments);
  return text;
}

ag_status ag_op_report(ag_op *op, const ag_sink *sink, const ag_report_options *options_or_null,
                       const char *format, ...) {
  if (!op || !sink || !sink->report)
    return AG_INVALID_ARGUMENT;
  const ag_report_options *options = options_or_null ? options_or_null : &no_options;
  va_list arguments;
  va_start(arguments, format);
  ag_buffer text = message_of(op, options, format, arguments);
  va_end(arguments);
  ag_status status = deliver(op, sink, options, &text);
  ag_buffer_free(&text);
  return status;
}

// A fault that is lost would let the op pass, so it is sent even if its words cannot be.
void ag_op_fault(const ag_op *op, const ag_sink *sink, const ag_report_options *options_or_null,
                 const char *format, ...) {
  if (!op || !sink || !sink->report)
    return;
  const ag_report_options *options = options_or_null ? options_or_null : &no_options;
  va_list arguments;
  va_start(arguments, format);
  ag_buffer text = message_of(op, options, format, arguments);
  va_end(arguments);
  ag_diagnostic diagnostic = {.severity = options->severity,
                              .message = text.failed
                                             ? AG_STR("no memory is left to describe a fault")
                                             : ag_buffer_text(&text),
                              .rule = options->rule,
                              .op = op,
                              .attribute = options->attribute};
  sink->report(sink->user, &diagnostic);
  ag_buffer_free(&text);
}
