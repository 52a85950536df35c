// Reading and matching the comments of a test file. A message is tried only against the comments
// whose literal it holds, since any number of them may be about its line, or about every line.
#include "driver/expect/expectation.h"

#include "base/ascii.h"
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
    if (!ag_str_contains(*rest, keyword) && ag_str_contains(*rest, AG_STR("{{")))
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

// In the "-re" forms, text is literal except between inner double braces. Returns the longest
// literal part.
static ag_str add_pattern(ag_buffer *pattern, ag_str text) {
  ag_str literal = ag_str_slice(text, 0, 0);
  ag_str longest = literal;
  while (text.size) {
    size_t end;
    if (ag_str_starts_with(text, AG_STR("{{")) && ag_str_find(text, AG_STR("}}"), &end)) {
      while (end + 2 < text.size && text.data[end + 2] == '}') // as in {{[0-9]{2}}}
        end++;
      ag_buffer_format(pattern, "(%.*s)", AG_STR_ARGS(ag_str_slice(text, 2, end)));
      text = ag_str_slice(text, end + 2, text.size);
      literal = ag_str_slice(text, 0, 0);
    } else {
      ag_buffer_add_text(pattern, strchr("\\^$.|?*+()[{", text.data[0]) ? "\\" : "");
      ag_buffer_add_char(pattern, text.data[0]);
      text = ag_str_slice(text, 1, text.size);
      longest = ++literal.size > longest.size ? literal : longest;
    }
  }
  return longest;
}

static const char *compile_pattern(ag_expectation *self) {
  ag_buffer source = {0};
  self->literal = add_pattern(&source, self->text);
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
  if (ag_str_contains(ag_trim(self->place.line_text), AG_STR("\r")))
    return "lines end in a lone carriage return here; save the file with LF or CRLF line ends";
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
  self->literal = self->text = ag_str_slice(rest, 0, rest.size - 2);
  return is_pattern ? compile_pattern(self) : NULL;
}

static int by_line(const void *left, const void *right) {
  const ag_expectation *a = left;
  const ag_expectation *b = right;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  return a->place.line < b->place.line ? -1 : 1;
}

static int compare_contents(const ag_expectation *a, const ag_expectation *b) {
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  int order = ag_str_compare(a->literal, b->literal);
  order = order ? order : ag_str_compare(a->text, b->text);
  order = order ? order : ag_str_compare(a->kind, b->kind);
  return order ? order : !a->pattern - !b->pattern;
}

static int by_contents(const void *left, const void *right) {
  return compare_contents(*(ag_expectation *const *)left, *(ag_expectation *const *)right);
}

static bool make_index(ag_expectations *all) {
  for (size_t i = 0; i < all->list.count; i++)
    if (!all->list.items[i].mistake && !AG_PUSH(NULL, &all->index, &all->list.items[i]))
      return false;
  ag_expectation **index = all->index.items;
  if (index)
    qsort((void *)index, all->index.count, sizeof(ag_expectation *), by_contents);
  size_t kept = 0;
  for (size_t i = 0; index && i < all->index.count; i++) {
    if (kept == 0 || compare_contents(index[kept - 1], index[i]) != 0)
      index[kept++] = index[i];
    index[i]->original = index[kept - 1];
  }
  all->index.count = kept;
  return true;
}

bool ag_expectations_read(ag_expectations *out, ag_str text, ag_place start) {
  size_t above = 0;
  size_t settled = 0; // those before it have their line
  ag_splitter lines = ag_str_split(text, AG_STR("\n"), AG_KEEP_EMPTY);
  for (ag_place place = start; ag_splitter_next(&lines, &place.line_text); place.line++) {
    ag_expectation found = {.line = place.line, .place = place};
    ag_str rest = place.line_text;
    if (find_keyword(&rest, &found)) {
      if (!AG_PUSH(NULL, &out->list, found))
        return false;
      ag_expectation *added = &out->list.items[out->list.count - 1];
      added->mistake = read_rest(added, rest, above);
      continue;
    }
    for (above = place.line; settled < out->list.count; settled++)
      if (out->list.items[settled].line == BELOW)
        out->list.items[settled].line = place.line;
  }
  if (out->list.count)
    qsort(out->list.items, out->list.count, sizeof *out->list.items, by_line);
  return make_index(out);
}

// A stretch of the index.
typedef struct {
  ag_expectation **first, **end;
} range;

// The index is sorted by key 0, the line, and then by keys 1 and up, the bytes of the literal.
static size_t key_at(const ag_expectation *self, size_t key) {
  return key == 0 ? self->line : (uint8_t)self->literal.data[key - 1];
}

static ag_expectation **lower_bound(range within, size_t key, size_t value) {
  while (within.first < within.end) {
    ag_expectation **middle = within.first + (within.end - within.first) / 2;
    if (key_at(*middle, key) < value)
      within.first = middle + 1;
    else
      within.end = middle;
  }
  return within.first;
}

static range narrow(range within, size_t key, size_t value) {
  return (range){lower_bound(within, key, value), lower_bound(within, key, value + 1)};
}

typedef struct {
  ag_str kind, message;
  bool is_expected;
} diagnostic;

// Tries those at the front of `within` whose literal has this size, and returns the others.
static range try_literals(range within, size_t size, diagnostic *found) {
  for (; within.first < within.end && (*within.first)->literal.size == size; within.first++) {
    ag_expectation *one = *within.first;
    if (!(one->is_met && found->is_expected) && ag_str_equal(one->kind, found->kind) &&
        (!one->pattern || regexec(one->pattern, found->message.data, 0, NULL, 0) == 0))
      found->is_expected = one->is_met = true;
  }
  return within;
}

static bool meet_at(ag_expectations *all, size_t line, diagnostic found) {
  range of_line = narrow((range){all->index.items, all->index.items + all->index.count}, 0, line);
  of_line = try_literals(of_line, 0, &found);
  for (size_t start = 0; of_line.first < of_line.end && start < found.message.size; start++) {
    range left = of_line;
    for (size_t size = 1; left.first < left.end && start + size <= found.message.size; size++)
      left = try_literals(narrow(left, size, (uint8_t)found.message.data[start + size - 1]), size,
                          &found);
  }
  return found.is_expected;
}

bool ag_expectations_meet(ag_expectations *all, ag_str kind, size_t line, ag_str message) {
  diagnostic found = {.kind = kind, .message = message};
  return all->index.count > 0 && (meet_at(all, line, found) || meet_at(all, 0, found));
}

void ag_expectations_free(ag_expectations *all) {
  for (size_t i = 0; i < all->list.count; i++)
    if (all->list.items[i].pattern) {
      regfree(all->list.items[i].pattern);
      ag_free(NULL, all->list.items[i].pattern);
    }
  ag_free(NULL, all->list.items);
  ag_free(NULL, (void *)all->index.items);
}
