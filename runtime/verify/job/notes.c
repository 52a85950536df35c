// Wording the notes about bad attributes.
#include "verify/job/notes.h"

#include "base/link.h"
#include "base/placeholder.h"
#include "base/suggest.h"
#include "ir/print/print.h"
#include "verify/job/shown.h"

AG_IF_LINKED(ag_note_device);

static ag_buffer *begin_note(ag_job *job, const char *text) {
  ag_buffer *out = ag_finding_note(job, NULL, (ag_str){0});
  ag_buffer_add_text(out, text);
  return out;
}

void ag_add_string(ag_buffer *out, ag_str text) {
  ag_full_node piece;
  ag_append_attr(out, ag_attr_piece(&piece, text), AG_QUOTED_VALUE_LIMIT);
}

static void note_value(ag_job *job, const ag_fault *fault) {
  ag_buffer *out = begin_note(job, "got ");
  if (fault->attr)
    ag_quote_attr(out, fault->attr);
  else if (fault->value_kind == AG_FAULT_STRING)
    ag_add_string(out, fault->text);
  else
    ag_buffer_format(out, "%lld", (long long)fault->integer);
  if (fault->has_index)
    ag_buffer_format(out, " at index %zu", fault->index);
  if (fault->entry.data) {
    ag_buffer_add_text(out, " in the entry ");
    ag_add_string(out, fault->entry);
  }
}

void ag_note_string_meant(ag_job *job, ag_str text) {
  ag_buffer *out = begin_note(job, "did you mean ");
  ag_add_string(out, text);
  ag_buffer_add_char(out, '?');
}

void ag_note_fault(ag_fault *fault) {
  if (!AG_MESSAGES)
    return;
  ag_job *job = fault->job;
  if (fault->value_kind != AG_FAULT_NO_VALUE)
    note_value(job, fault);
  if (fault->expected)
    ag_quote_attr(begin_note(job, "compared with "), fault->expected);
  ag_note_shown(fault);
  if (fault->device.data && fault->value_kind == AG_FAULT_STRING)
    ag_note_device(job, fault->device);
  if (ag_fault_suggestion(fault).data)
    ag_note_string_meant(job, ag_fault_suggestion(fault));
}

void ag_add_summary(ag_buffer *out, ag_str summary, const ag_fault *fault, const ag_attr *attr,
                    const ag_type *type) {
  if (!AG_MESSAGES)
    return;
  for (ag_str before, expression; ag_summary_next(&summary, &before, &expression);) {
    ag_add_filled(out, before, fault);
    ag_str value = ag_shown_for_message(fault, expression);
    if (value.data) {
      ag_buffer_add(out, value);
    } else if (!ag_summary_is_self(expression)) {
      ag_buffer_format(out, "{{%.*s}}", AG_STR_ARGS(expression));
    } else if (attr) {
      ag_quote_attr(out, attr);
    } else {
      ag_buffer_add_char(out, '\'');
      ag_append_type(out, type, AG_QUOTED_TYPE_LIMIT);
      ag_buffer_add_char(out, '\'');
    }
  }
  ag_add_filled(out, summary, fault);
}

void ag_note_meant(ag_job *job, ag_str name) {
  if (!AG_MESSAGES)
    return;
  ag_buffer *out = begin_note(job, "did you mean ");
  ag_add_quoted(out, name);
  ag_buffer_add_char(out, '?');
}

void ag_note_misspelt_key(ag_job *job, const ag_op *op, ag_str missing,
                          bool (*is_known)(void *user, uint32_t name), void *user) {
  if (!AG_MESSAGES)
    return;
  if (!ag_job_may_guess(job, op->entry_count))
    return;
  ag_suggestion guess = ag_suggest(missing);
  for (uint32_t i = 0; i < op->entry_count; i++) {
    uint32_t name = ag_entry_name(ag_op_entries(op)[i]);
    if (!is_known(user, name))
      ag_suggest_consider(&guess, ag_context_name(job->context, name)->text);
  }
  if (!guess.found)
    return;
  ag_buffer *out = ag_finding_note(job, op, guess.best);
  ag_buffer_add_text(out, "found ");
  ag_add_quoted(out, guess.best);
  ag_buffer_add_text(out, "; did you mean ");
  ag_add_quoted(out, missing);
  ag_buffer_add_char(out, '?');
}
