// Comparing what is reported with what a test file expects.
#include "driver/expect/expect.h"

#include "base/arena.h"
#include "base/buffer.h"
#include "base/map.h"
#include "driver/expect/expectation.h"

#include <attrgen/str.h>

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
  for (size_t i = 0; i < self->expectations.list.count; i++) {
    const ag_expectation *unmet = &self->expectations.list.items[i];
    if (!unmet->mistake && unmet->original->is_met)
      continue;
    ag_diagnostic diagnostic = {.place = unmet->place, .message = ag_str_of(unmet->mistake)};
    if (!unmet->mistake)
      diagnostic.message = set_message(self, "expected %s \"%.*s\" was not produced",
                                       unmet->kind.data, AG_STR_ARGS(unmet->text));
    self->sink->report(self->sink->user, &diagnostic);
  }
}

ag_status ag_expect_check(const ag_verifier *verifier, const ag_input_format *format,
                          const ag_input_part *part, ag_context *context, const ag_sink *sink,
                          bool failed[]) {
  comparison self = {.sink = sink};
  ag_sink comparing = {.report = compare, .user = &self};
  ag_place start = {.file = ag_str_of(part->file_name), .line = part->lines_before + 1};
  ag_status status = AG_OUT_OF_MEMORY;
  if (!format->is_text || ag_expectations_read(&self.expectations, part->bytes, start)) {
    const ag_op *root = format->read(part, context, &comparing);
    status =
        root ? ag_verify_tracking(verifier, root, &comparing, failed) : ag_context_status(context);
    report_unmet(&self);
  }
  bool ran_out = status == AG_OUT_OF_MEMORY || self.message.failed;
  ag_expectations_free(&self.expectations);
  ag_buffer_free(&self.message);
  return ran_out ? AG_OUT_OF_MEMORY : AG_OK;
}

// Past this many untested ops, a file gets one warning for them all. It is then most likely a whole
// dialect or an imported registry, which would bury the rules that are being tested.
enum { MOST_LISTED_OPS = 10 };

// The untested ops of one file.
typedef struct {
  size_t count;
  const char *names[MOST_LISTED_OPS];
} untested_ops;

static bool count_untested_op(ag_map *by_file, ag_arena *arena, ag_rule_info rule) {
  void **place = ag_map_at(by_file, ag_str_of(rule.file));
  if (place && !*place)
    *place = ag_arena_array(arena, 1, sizeof(untested_ops));
  untested_ops *ops = place ? *place : NULL;
  if (ops && ops->count++ < MOST_LISTED_OPS)
    ops->names[ops->count - 1] = rule.name;
  return ops;
}

static void warn_of_untested(comparison *self, ag_rule_info rule, const untested_ops *ops) {
  ag_diagnostic warning = {.severity = AG_SEVERITY_WARNING,
                           .place = {.file = ag_str_of(rule.file), .line = rule.line}};
  if (!ops || ops->count <= MOST_LISTED_OPS) {
    warning.rule = ag_str_of(rule.name);
    set_message(self, "this %s never failed, so no test shows that it works",
                rule.is_op ? "op's verifier" : "rule");
  } else if (ops->names[0] == rule.name) {
    set_message(self, "the verifiers of %zu ops in this file never failed: ", ops->count);
    for (size_t i = 0; i < MOST_LISTED_OPS; i++)
      ag_buffer_format(&self->message, "%s, ", ops->names[i]);
    ag_buffer_add_text(&self->message, "...");
  } else {
    return;
  }
  warning.message = ag_buffer_text(&self->message);
  self->sink->report(self->sink->user, &warning);
}

ag_status ag_expect_list_untested(const ag_verifier *verifier, const bool failed[],
                                  const ag_sink *sink) {
  comparison self = {.sink = sink};
  ag_map by_file = {0};
  ag_arena arena = {0};
  bool ran_out = false;
  for (size_t i = 0; i < ag_verifier_rule_count(verifier); i++) {
    ag_rule_info rule = ag_verifier_rule(verifier, i);
    if (rule.is_selected && !failed[i] && rule.is_op)
      ran_out |= !count_untested_op(&by_file, &arena, rule);
  }
  for (size_t i = 0; i < ag_verifier_rule_count(verifier); i++) {
    ag_rule_info rule = ag_verifier_rule(verifier, i);
    if (rule.is_selected && !failed[i])
      warn_of_untested(&self, rule, rule.is_op ? ag_map_get(&by_file, ag_str_of(rule.file)) : NULL);
  }
  ran_out |= self.message.failed;
  ag_buffer_free(&self.message);
  ag_map_free(&by_file);
  ag_arena_free(&arena);
  return ran_out ? AG_OUT_OF_MEMORY : AG_OK;
}
