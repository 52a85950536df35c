// Comparing what is reported with what a test file expects.
#include "driver/expect.h"

#include "base/ascii.h"
#include "driver/expectation.h"

#include <attrgen/str.h>
#include <attrgen/text.h>

typedef struct {
  const ag_sink *sink;
  ag_expectations expectations;
  ag_buffer message;
} comparison;

static ag_str set_message(comparison *self, const char *format, ...) AG_PRINTF(2, 3);
static ag_str set_message(comparison *self, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  self->message.size = 0;
  ag_buffer_format_list(&self->message, format, arguments);
  va_end(arguments);
  return ag_buffer_text(&self->message);
}

static bool meet(comparison *self, ag_str kind, size_t line, ag_str message) {
  self->message.size = 0;
  ag_buffer_add(&self->message, message);
  return ag_expectations_meet(&self->expectations, kind, line, ag_buffer_text(&self->message));
}

// Notes need not be expected, since nearly every diagnostic has some. One that stands in another
// file, such as the rule's, counts for the line of its diagnostic.
static void compare(void *user, const ag_diagnostic *diagnostic) {
  comparison *self = user;
  for (size_t i = 0; i < diagnostic->note_count; i++) {
    const ag_note *note = &diagnostic->notes[i];
    bool is_here = ag_str_equal(note->place.file, diagnostic->place.file);
    meet(self, AG_STR("note"), (is_here ? note->place : diagnostic->place).line, note->message);
  }
  ag_str kind = ag_str_of(diagnostic->severity == AG_SEVERITY_ERROR ? "error" : "warning");
  if (meet(self, kind, diagnostic->place.line, diagnostic->message))
    return;
  ag_diagnostic unexpected = *diagnostic;
  unexpected.severity = AG_SEVERITY_ERROR;
  unexpected.message =
      set_message(self, "unexpected %s: %.*s", kind.data, AG_STR_ARGS(diagnostic->message));
  self->sink->report(self->sink->user, &unexpected);
}

static void report_unmet(comparison *self) {
  for (size_t i = 0; i < self->expectations.count; i++) {
    const ag_expectation *unmet = &self->expectations.items[i];
    if (unmet->is_met)
      continue;
    ag_diagnostic diagnostic = {.place = unmet->place, .message = ag_str_of(unmet->mistake)};
    if (!unmet->mistake)
      diagnostic.message = set_message(self, "expected %s \"%.*s\" was not produced",
                                       unmet->kind.data, AG_STR_ARGS(unmet->text));
    self->sink->report(self->sink->user, &diagnostic);
  }
}

// The lines of the input from `start`.
typedef struct {
  ag_place start;
  size_t begin, end;
} part;

static ag_status check_part(const ag_verifier *verifier, const ag_input *input, part piece,
                            ag_context *context, const ag_sink *sink, bool failed[]) {
  comparison self = {.sink = sink};
  ag_sink comparing = {.report = compare, .user = &self};
  ag_str text = ag_str_slice(input->file.bytes, piece.begin, piece.end);
  ag_status status = AG_OUT_OF_MEMORY;
  if (ag_expectations_read(&self.expectations, text, piece.start)) {
    const ag_op *root =
        input->format == AG_INPUT_MLIR
            ? ag_read_part(context, piece.start.file.data, piece.start.line - 1, text, &comparing)
            : ag_input_read(input, context, &comparing);
    status =
        root ? ag_verify_tracking(verifier, root, &comparing, failed) : ag_context_status(context);
    report_unmet(&self);
  }
  bool ran_out = status == AG_OUT_OF_MEMORY || self.message.failed;
  ag_expectations_free(&self.expectations);
  ag_buffer_free(&self.message);
  ag_context_reset(context);
  return ran_out ? AG_OUT_OF_MEMORY : AG_OK;
}

static bool is_divider(ag_str line) { return ag_str_equal(ag_trim(line), AG_STR("// -----")); }

ag_status ag_expect_check(const ag_verifier *verifier, const ag_input *input, ag_context *context,
                          const ag_sink *sink, bool failed[]) {
  ag_str text = input->file.bytes;
  part piece = {.start = {.file = ag_buffer_text(&input->name), .line = 1}};
  if (input->format == AG_INPUT_BINARY_GRAPH) // it has no comments, so it expects nothing
    return check_part(verifier, input, piece, context, sink, failed);
  ag_splitter lines = ag_str_split(text, AG_STR("\n"), AG_KEEP_EMPTY);
  ag_str line;
  for (size_t number = 1; input->format == AG_INPUT_MLIR && ag_splitter_next(&lines, &line);
       number++) {
    if (!is_divider(line))
      continue;
    piece.end = (size_t)(line.data - text.data);
    if (check_part(verifier, input, piece, context, sink, failed) != AG_OK)
      return AG_OUT_OF_MEMORY;
    piece.begin = piece.end;
    piece.start.line = number;
  }
  piece.end = text.size;
  return check_part(verifier, input, piece, context, sink, failed);
}

ag_status ag_expect_list_untested(const ag_verifier *verifier, const bool failed[],
                                  const ag_sink *sink) {
  comparison self = {0};
  for (size_t i = 0; i < ag_verifier_rule_count(verifier); i++) {
    ag_rule_info rule = ag_verifier_rule(verifier, i);
    if (!rule.is_selected || failed[i])
      continue;
    ag_diagnostic warning = {.severity = AG_SEVERITY_WARNING,
                             .place = {.file = ag_str_of(rule.file), .line = rule.line},
                             .rule = ag_str_of(rule.name)};
    warning.message = set_message(&self, "this %s never failed, so no test shows that it works",
                                  rule.is_op ? "op's verifier" : "rule");
    sink->report(sink->user, &warning);
  }
  bool ran_out = self.message.failed;
  ag_buffer_free(&self.message);
  return ran_out ? AG_OUT_OF_MEMORY : AG_OK;
}
