// Keeping diagnostics in the format that was asked for.
#include "driver/report/transcript.h"

#include "driver/report/json.h"
#include "driver/report/sarif.h"
#include "ir/diagnostic/text.h"

static void record(void *user, const ag_diagnostic *diagnostic) {
  ag_transcript *self = user;
  bool is_error = diagnostic->severity == AG_SEVERITY_ERROR;
  bool is_shown = !self->max_errors || self->errors < self->max_errors;
  ++*(is_error ? &self->errors : &self->warnings);
  if (!is_shown)
    return;
  if (self->format == AG_FORMAT_JSON)
    ag_append_json_line(&self->text, diagnostic);
  else if (self->format == AG_FORMAT_SARIF)
    ag_append_sarif_result(&self->text, diagnostic);
  else
    ag_append_diagnostic(&self->text, diagnostic, self->colour);
  if (is_error && !AG_PUSH(NULL, &self->error_ends, self->text.size))
    self->text.failed = true;
}

ag_sink ag_transcript_sink(ag_transcript *transcript) {
  return (ag_sink){.report = record, .user = transcript};
}

ag_str ag_transcript_text(const ag_transcript *transcript, size_t errors) {
  ag_str text = ag_buffer_text(&transcript->text);
  if (errors <= transcript->error_ends.count)
    text.size = errors ? transcript->error_ends.items[errors - 1] : 0;
  return text;
}

void ag_transcript_free(ag_transcript *transcript) {
  ag_buffer_free(&transcript->text);
  ag_free(NULL, transcript->error_ends.items);
}
