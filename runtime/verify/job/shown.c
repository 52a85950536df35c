// The job's `shown` holds one entry after another: a NUL, the role, the label, a NUL and the value.
#include "verify/job/shown.h"

#include "ir/print/print.h"

#include <attrgen/attr.h>
#include <attrgen/type.h>

enum { MOST_VALUES = 12 }; // in one note

typedef enum { VALUE = 'v', POSITION = 'p', MESSAGE = 'm', DIFFERENCE = 'd', ERROR = 'e' } role;

static ag_buffer *begin(ag_fault *fault, role kind, const char *label) {
  if (!AG_MESSAGES || !fault)
    return NULL;
  ag_job *job = fault->job;
  if (label) {
    ag_buffer_add_char(&job->shown, '\0');
    job->latest_role = job->shown.size;
    ag_buffer_add_char(&job->shown, (char)kind);
    ag_buffer_add_text(&job->shown, label);
    ag_buffer_add_char(&job->shown, '\0');
    job->latest_value = job->shown.size;
  }
  return &job->shown;
}

ag_buffer *ag_shown_begin(ag_fault *fault, const char *label) { return begin(fault, VALUE, label); }

// ---- Values

bool ag_show_label(ag_fault *fault, const char *label) {
  begin(fault, VALUE, label);
  return false;
}

bool ag_show_words(ag_fault *fault, const char *label, ag_str words) {
  if (!AG_MESSAGES || !fault)
    return false;
  ag_buffer *out = begin(fault, VALUE, label);
  for (size_t i = 0; i < words.size && i < AG_QUOTED_TYPE_LIMIT; i++)
    ag_buffer_add(out, words.data[i] ? ag_str_slice(words, i, i + 1) : AG_STR("\\00"));
  ag_buffer_add_text(out, words.size > AG_QUOTED_TYPE_LIMIT ? "..." : "");
  return false;
}

bool ag_show_bool(ag_fault *fault, const char *label, bool value) {
  return ag_show_words(fault, label, value ? AG_STR("true") : AG_STR("false"));
}

bool ag_show_int(ag_fault *fault, const char *label, int64_t value) {
  if (AG_MESSAGES && fault)
    ag_buffer_format(begin(fault, VALUE, label), "%lld", (long long)value);
  return false;
}

bool ag_show_unsigned(ag_fault *fault, const char *label, int64_t bits) {
  if (AG_MESSAGES && fault)
    ag_buffer_format(begin(fault, VALUE, label), "%llu", (unsigned long long)bits);
  return false;
}

bool ag_show_size(ag_fault *fault, const char *label, int64_t size) {
  return size == AG_DYNAMIC ? ag_show_words(fault, label, AG_STR("?"))
                            : ag_show_int(fault, label, size);
}

bool ag_show_string(ag_fault *fault, const char *label, ag_str value) {
  ag_full_node piece;
  return AG_MESSAGES && fault && ag_show_attr(fault, label, ag_attr_piece(&piece, value));
}

void ag_quote_attr(ag_buffer *out, const ag_attr *attr) {
  size_t start = out->size;
  ag_append_attr(out, attr, AG_QUOTED_VALUE_LIMIT);
  const ag_type *type = ag_attr_kind_of(attr) == AG_ATTR_DENSE_ARRAY ? NULL : ag_attr_type_of(attr);
  if (type && out->size - start > AG_QUOTED_VALUE_LIMIT) {
    ag_buffer_add_text(out, " : ");
    ag_append_type(out, type, AG_QUOTED_VALUE_LIMIT);
  }
}

bool ag_show_attr(ag_fault *fault, const char *label, const ag_attr *value) {
  if (AG_MESSAGES && fault && value)
    ag_quote_attr(begin(fault, VALUE, label), value);
  return !value && ag_show_words(fault, label, AG_STR("absent"));
}

bool ag_show_type(ag_fault *fault, const char *label, const ag_type *value) {
  if (AG_MESSAGES && fault && value)
    ag_append_type(begin(fault, VALUE, label), value, AG_QUOTED_VALUE_LIMIT);
  return !value && ag_show_words(fault, label, AG_STR("absent"));
}

bool ag_show_item(ag_fault *fault, int64_t index, int64_t count) {
  ag_buffer *out = begin(fault, VALUE, NULL);
  if (!out || out->failed)
    return false;
  ag_buffer_add_text(out, index == 0 ? "[" : index < count ? ", " : "");
  if (index < count && out->size - fault->job->latest_value < AG_QUOTED_VALUE_LIMIT)
    return true;
  if (index < count)
    ag_buffer_format(out, "... %lld more", (long long)(count - index));
  ag_buffer_add_char(out, ']');
  return false;
}

static bool give_role(ag_fault *fault, role kind) {
  if (AG_MESSAGES && fault && !fault->job->shown.failed)
    fault->job->shown.data[fault->job->latest_role] = (char)kind;
  return false;
}

bool ag_show_as_position(ag_fault *fault) { return give_role(fault, POSITION); }
bool ag_show_in_message(ag_fault *fault) { return give_role(fault, MESSAGE); }

bool ag_show_difference(ag_fault *fault, int64_t index) {
  return index >= 0 && (ag_show_int(fault, "", index) || give_role(fault, DIFFERENCE));
}

ag_buffer *ag_shown_begin_error(ag_fault *fault) { return begin(fault, ERROR, ""); }

// ---- Wording

typedef struct {
  ag_str label, text;
} entry;

typedef struct {
  entry items[MOST_VALUES];
  size_t count;
} entries;

static ag_splitter parts_of(const ag_fault *fault) {
  ag_str all = ag_buffer_text(&fault->job->shown);
  size_t start = fault->job->shown.failed ? all.size : fault->shown_from + 1;
  return ag_str_split(ag_str_slice(all, start, all.size), (ag_str){"", 1}, AG_KEEP_EMPTY);
}

static bool next_entry(ag_splitter *parts, role kind, entry *out) {
  while (ag_splitter_next(parts, &out->label) && ag_splitter_next(parts, &out->text))
    if (ag_str_strip_prefix(&out->label, (ag_str){&(char){(char)kind}, 1}))
      return true;
  return false;
}

static bool holds_entry(const entries *list, entry sought) {
  for (size_t i = 0; i < list->count; i++)
    if (ag_str_equal(list->items[i].label, sought.label) &&
        ag_str_equal(list->items[i].text, sought.text))
      return true;
  return false;
}

// Without repeats, without those of `said`, and without a literal, which says nothing new.
static entries entries_of(const ag_fault *fault, role kind, const entries *said) {
  entries found = {.count = 0};
  ag_splitter parts = parts_of(fault);
  for (entry next; found.count < MOST_VALUES && next_entry(&parts, kind, &next);)
    if (!holds_entry(&found, next) && !(said && holds_entry(said, next)) &&
        !ag_str_equal(next.label, next.text))
      found.items[found.count++] = next;
  return found;
}

ag_str ag_shown_for_message(const ag_fault *fault, ag_str label) {
  ag_splitter parts = parts_of(fault);
  for (entry next; next_entry(&parts, MESSAGE, &next);)
    if (ag_str_equal(next.label, label))
      return next.text;
  return (ag_str){0};
}

bool ag_take_expression(ag_buffer *out, ag_str *text, const ag_fault *fault) {
  if (!ag_str_starts_with(*text, AG_STR("{")))
    return false;
  ag_splitter parts = parts_of(fault);
  for (entry next; next_entry(&parts, MESSAGE, &next);)
    if (ag_str_starts_with(next.label, AG_STR("{")) && ag_str_strip_prefix(text, next.label)) {
      ag_buffer_add(out, next.text);
      return true;
    }
  return false;
}

void ag_add_filled(ag_buffer *out, ag_str text, const ag_fault *fault) {
  if (!AG_MESSAGES)
    return;
  while (text.size > 0)
    if (!ag_take_expression(out, &text, fault)) {
      ag_buffer_add_char(out, text.data[0]);
      text = ag_str_slice(text, 1, text.size);
    }
}

static void add_entries(ag_buffer *out, const entries *list, bool is_reversed, const char *and) {
  for (size_t i = 0; i < list->count; i++) {
    const entry *each = &list->items[is_reversed ? list->count - 1 - i : i];
    ag_buffer_add_text(out, i == 0 ? "" : i + 1 == list->count ? and : ", ");
    ag_buffer_add(out, each->label);
    ag_buffer_add_text(out, " is ");
    ag_buffer_add(out, each->text);
  }
}

void ag_note_shown(const ag_fault *fault) {
  ag_job *job = fault->job;
  job->failed |= job->shown.failed;
  entries errors = entries_of(fault, ERROR, NULL);
  if (errors.count > 0)
    ag_buffer_format(ag_finding_note(job, NULL, (ag_str){0}), "the check ended in an error: %.*s",
                     AG_STR_ARGS(errors.items[0].text));
  entries positions = entries_of(fault, POSITION, NULL);
  entries values = entries_of(fault, VALUE, &positions);
  entries differences = entries_of(fault, DIFFERENCE, NULL);
  if (values.count == 0 && positions.count == 0)
    return;
  ag_buffer *out = ag_finding_note(job, NULL, (ag_str){0});
  add_entries(out, &values, false, ", and ");
  if (positions.count > 0)
    ag_buffer_add_text(out, values.count > 0 ? ", where " : "it fails where ");
  add_entries(out, &positions, true, " and ");
  if (differences.count == 1 && values.count <= 2) // else it is not clear which differ
    ag_buffer_format(out, "; they differ at index %.*s", AG_STR_ARGS(differences.items[0].text));
}
