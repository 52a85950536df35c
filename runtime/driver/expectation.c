// Reading and matching the comments of a test file.
#include "driver/expectation.h"

#include "base/buffer.h"

#include <attrgen/str.h>
#include <stdlib.h>
#include <string.h>

// The `line` of an "@below" until the next line without an expectation is known.
#define BELOW SIZE_MAX

static void skip_blanks(ag_str *text) {
  while (ag_str_strip_prefix(text, AG_STR(" ")) || ag_str_strip_prefix(text, AG_STR("\t")))
    continue;
}

// Drops the keyword that starts an expectation, such as "expected-error", and all before it.
static bool find_keyword(ag_str *rest, ag_expectation *out) {
  static const ag_str kinds[] = {AG_STR_INIT("error"), AG_STR_INIT("warning"), AG_STR_INIT("note"),
                                 AG_STR_INIT("remark")};
  const ag_str keyword = AG_STR("expected-");
  size_t offset;
  if (!ag_str_find(*rest, AG_STR("//"), &offset))
    return false;
  *rest = ag_str_slice(*rest, offset, rest->size);
  while (ag_str_find(*rest, keyword, &offset)) {
    out->place.column = (size_t)(rest->data - out->place.line_text.data) + offset + 1;
    *rest = ag_str_slice(*rest, offset + keyword.size, rest->size);
    for (size_t i = 0; i < AG_COUNT(kinds); i++)
      if (ag_str_strip_prefix(rest, kinds[i])) {
        out->kind = kinds[i];
        return true;
      }
    if (ag_str_contains(*rest, AG_STR("{{")) && !ag_str_contains(*rest, keyword))
      return true; // without a kind
  }
  return false;
}

static bool read_offset(ag_str *rest, size_t *line) {
  bool is_forward = ag_str_strip_prefix(rest, AG_STR("+"));
  if (!is_forward && !ag_str_strip_prefix(rest, AG_STR("-")))
    return false;
  size_t distance = 0;
  size_t digits = 0;
  for (; digits < rest->size && digits < 9; digits++) {
    if (rest->data[digits] < '0' || rest->data[digits] > '9')
      break;
    distance = distance * 10 + (size_t)(rest->data[digits] - '0');
  }
  *rest = ag_str_slice(*rest, digits, rest->size);
  if (digits == 0 || (!is_forward && distance >= *line))
    return false;
  *line = is_forward ? *line + distance : *line - distance;
  return true;
}

// `above` is the last line without an expectation, or 0.
static bool read_target(ag_str *rest, size_t above, size_t *line) {
  if (!ag_str_strip_prefix(rest, AG_STR("@")))
    return true;
  if (ag_str_strip_prefix(rest, AG_STR("below")))
    *line = BELOW;
  else if (ag_str_strip_prefix(rest, AG_STR("unknown")))
    *line = 0;
  else if (above && ag_str_strip_prefix(rest, AG_STR("above")))
    *line = above;
  else
    return read_offset(rest, line);
  return true;
}

// In the "-re" forms, text is literal except between inner double braces.
static void add_pattern(ag_buffer *pattern, ag_str text) {
  while (text.size) {
    size_t end;
    if (ag_str_starts_with(text, AG_STR("{{")) && ag_str_find(text, AG_STR("}}"), &end)) {
      while (end + 2 < text.size && text.data[end + 2] == '}') // as in {{[0-9]{2}}}
        end++;
      ag_buffer_format(pattern, "(%.*s)", AG_STR_ARGS(ag_str_slice(text, 2, end)));
      text = ag_str_slice(text, end + 2, text.size);
    } else {
      ag_buffer_add_text(pattern, strchr("\\^$.|?*+()[{", text.data[0]) ? "\\" : "");
      ag_buffer_add_char(pattern, text.data[0]);
      text = ag_str_slice(text, 1, text.size);
    }
  }
}

static const char *compile_pattern(ag_expectation *self) {
  ag_buffer source = {0};
  add_pattern(&source, self->text);
  self->pattern = source.failed ? NULL : ag_allocate(NULL, 1, sizeof(regex_t));
  if (self->pattern &&
      regcomp(self->pattern, ag_buffer_text(&source).data, REG_EXTENDED | REG_NOSUB) != 0) {
    ag_free(NULL, self->pattern);
    self->pattern = NULL;
  }
  ag_buffer_free(&source);
  return self->pattern ? NULL : "this regular expression cannot be compiled";
}

// Reads what follows the keyword, and returns the mistake in it or NULL.
static const char *read_rest(ag_expectation *self, ag_str rest, size_t above) {
  if (!self->kind.size)
    return "expected 'error', 'warning' or 'note' after 'expected-'";
  bool is_pattern = ag_str_strip_prefix(&rest, AG_STR("-re"));
  skip_blanks(&rest);
  if (!read_target(&rest, above, &self->line))
    return "expected @+N, @-N, @above or @below, with a line there";
  skip_blanks(&rest);
  while (rest.size && !ag_str_ends_with(rest, AG_STR("}}")))
    rest.size--;
  if (!ag_str_strip_prefix(&rest, AG_STR("{{")))
    return "expected a part of the message between {{ and }}";
  self->text = ag_str_slice(rest, 0, rest.size - 2);
  return is_pattern ? compile_pattern(self) : NULL;
}

static int by_line(const void *left, const void *right) {
  const ag_expectation *a = left;
  const ag_expectation *b = right;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  return a->place.line < b->place.line ? -1 : 1;
}

bool ag_expectations_read(ag_expectations *out, ag_str text, ag_place start) {
  size_t above = 0;
  size_t settled = 0; // those before it have their line
  ag_splitter lines = ag_str_split(text, AG_STR("\n"), AG_KEEP_EMPTY);
  for (ag_place place = start; ag_splitter_next(&lines, &place.line_text); place.line++) {
    ag_expectation found = {.line = place.line, .place = place};
    ag_str rest = place.line_text;
    if (find_keyword(&rest, &found)) {
      if (!AG_PUSH(NULL, out, found))
        return false;
      ag_expectation *added = &out->items[out->count - 1];
      added->mistake = read_rest(added, rest, above);
      continue;
    }
    for (above = place.line; settled < out->count; settled++)
      if (out->items[settled].line == BELOW)
        out->items[settled].line = place.line;
  }
  if (out->count)
    qsort(out->items, out->count, sizeof *out->items, by_line);
  return true;
}

static bool matches(const ag_expectation *self, ag_str kind, ag_str message) {
  if (self->mistake || !ag_str_equal(self->kind, kind))
    return false;
  return self->pattern ? regexec(self->pattern, message.data, 0, NULL, 0) == 0
                       : ag_str_contains(message, self->text);
}

static bool meet_at(ag_expectations *all, ag_str kind, size_t line, ag_str message) {
  size_t first = 0;
  for (size_t end = all->count; first < end;) {
    size_t middle = first + (end - first) / 2;
    if (all->items[middle].line < line)
      first = middle + 1;
    else
      end = middle;
  }
  bool is_expected = false;
  for (size_t i = first; i < all->count && all->items[i].line == line; i++)
    if (matches(&all->items[i], kind, message))
      is_expected = all->items[i].is_met = true;
  return is_expected;
}

bool ag_expectations_meet(ag_expectations *all, ag_str kind, size_t line, ag_str message) {
  return meet_at(all, kind, line, message) || meet_at(all, kind, 0, message);
}

void ag_expectations_free(ag_expectations *all) {
  for (size_t i = 0; i < all->count; i++)
    if (all->items[i].pattern) {
      regfree(all->items[i].pattern);
      ag_free(NULL, all->items[i].pattern);
    }
  ag_free(NULL, all->items);
}
