// Reading, consulting and updating a baseline.
#include "driver/policy/baseline.h"

#include "base/ascii.h"
#include "base/file.h"
#include "base/replace.h"
#include "base/utf8.h"
#include "driver/policy/identity.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>
#include <errno.h>
#include <stdlib.h>

#define HEADER "attrgen baseline "
#define VERSION "1"

static int compare_lines(const void *a, const void *b) {
  return ag_str_compare(*(const ag_str *)a, *(const ag_str *)b);
}

static void sort(ag_lines *lines) {
  if (lines->count)
    qsort(lines->items, lines->count, sizeof(ag_str), compare_lines);
}

static ag_str trim_end(ag_str line) {
  while (line.size && ag_is_space(line.data[line.size - 1]))
    line.size--;
  return line;
}

static ag_exit refuse(const ag_baseline *self, size_t line, const char *message) {
  ag_buffer out = {0};
  ag_excerpt excerpt = {.file = ag_str_of(self->path), .line = line, .message = ag_str_of(message)};
  ag_excerpt_add(&out, &excerpt, ag_excerpt_wants_colour(stderr));
  fputs(ag_buffer_text(&out).data, stderr);
  ag_buffer_free(&out);
  return AG_EXIT_NOT_DONE;
}

static ag_exit read_lines(ag_baseline *self, ag_str text) {
  if (ag_utf8_is_wide(text))
    return refuse(self, 1, "this file is in UTF-16 or UTF-32; save it as UTF-8");
  ag_splitter lines = ag_str_split(ag_utf8_skip_mark(text), AG_STR("\n"), AG_KEEP_EMPTY);
  ag_str line = {0};
  if (!ag_splitter_next(&lines, &line) || !ag_str_strip_prefix(&line, AG_STR(HEADER)))
    return refuse(self, 1, "this is no baseline: its first line is not '" HEADER VERSION "'");
  if (!ag_str_equal(trim_end(line), AG_STR(VERSION)))
    return refuse(self, 1, "this attrgen reads only version " VERSION " of the baseline format");
  for (size_t number = 2; ag_splitter_next(&lines, &line); number++) {
    line = trim_end(line);
    if (!line.size)
      continue;
    if (!ag_identity_field(line, AG_IDENTITY_FIELDS - 1).size ||
        ag_identity_field(line, AG_IDENTITY_FIELDS).size)
      return refuse(self, number, "expected a known fault: five fields with tabs between them");
    if (!AG_PUSH(NULL, &self->known, line))
      return ag_console_error(self->program, "out of memory");
  }
  sort(&self->known);
  return AG_EXIT_FINE;
}

ag_exit ag_baseline_open(ag_baseline *self) {
  int error = ag_file_read(self->path, &self->text);
  if (self->is_updating && (error == ENOENT || (!error && !self->text.size)))
    return AG_EXIT_FINE;
  if (!error)
    return read_lines(self, ag_buffer_text(&self->text));
  ag_console_error(self->program, "cannot read '%s': %s", self->path, strerror(error));
  if (error == ENOENT)
    ag_console_note(self->program, "add --update-baseline to write it");
  return AG_EXIT_NOT_DONE;
}

// The place of the first line that is not less than `line`, or with `after` that is greater.
static size_t find(const ag_lines *lines, ag_str line, bool after) {
  size_t low = 0, high = lines->count;
  while (low < high) {
    size_t middle = low + (high - low) / 2;
    if (ag_str_compare(lines->items[middle], line) < (int)after)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Uses up one of the known lines that equal `line`, if any is left.
static bool use_known(const ag_baseline *self, ag_baseline_use *use, ag_str line, size_t *alike) {
  size_t first = find(&self->known, line, false);
  *alike = find(&self->known, line, true) - first;
  if (!*alike)
    return false;
  if (!use->counts)
    use->counts = ag_allocate(NULL, self->known.count, sizeof *use->counts);
  use->has_failed |= !use->counts;
  return use->counts && use->counts[first]++ < *alike;
}

bool ag_baseline_admits(const ag_baseline *self, ag_baseline_use *use, const ag_diagnostic *fault,
                        size_t *alike) {
  size_t start = use->met.size;
  ag_buffer_add(&use->met, ag_buffer_text(&use->file));
  ag_identity_add_fault(&use->met, fault);
  ag_str line = ag_str_slice(ag_buffer_text(&use->met), start, use->met.size);
  bool is_admitted = self->is_updating || use_known(self, use, line, alike);
  if (is_admitted)
    ag_buffer_add_char(&use->met, '\n');
  else
    use->met.size = start;
  use->has_failed |= use->file.failed || use->met.failed;
  return is_admitted;
}

void ag_baseline_take(ag_baseline *self, const ag_baseline_use *use) {
  ag_str file = ag_arena_copy(&self->arena, ag_buffer_text(&use->file));
  ag_str met = ag_arena_copy(&self->arena, ag_buffer_text(&use->met));
  void **checked = file.data && met.data ? ag_map_at(&self->checked, file) : NULL;
  self->has_failed |= !checked || use->file.failed;
  if (!checked || *checked) // a file that is named twice counts once
    return;
  *checked = self;
  ag_splitter lines = ag_str_split(met, AG_STR("\n"), AG_DROP_EMPTY);
  for (ag_str line; ag_splitter_next(&lines, &line);)
    self->has_failed |= !AG_PUSH(NULL, &self->met, line);
}

// Counts as met each known fault that this run could not have found.
static void keep_unchecked(ag_baseline *self, const ag_verifier *verifier) {
  ag_map idle_rules = {0};
  ag_rule_info rule;
  for (size_t i = 0; ag_verifier_describe(verifier, i, &rule); i++) {
    void **idle = rule.is_selected ? NULL : ag_map_at(&idle_rules, ag_str_of(rule.name));
    self->has_failed |= !rule.is_selected && !idle;
    if (idle)
      *idle = self;
  }
  for (size_t i = 0; i < self->known.count; i++) {
    ag_str line = self->known.items[i];
    if (!ag_map_get(&self->checked, ag_identity_field(line, AG_IDENTITY_FILE)) ||
        ag_map_get(&idle_rules, ag_identity_field(line, AG_IDENTITY_RULE)))
      self->has_failed |= !AG_PUSH(NULL, &self->met, line);
  }
  ag_map_free(&idle_rules);
}

static ag_exit write_met(ag_baseline *self) {
  sort(&self->met);
  ag_buffer text = {0};
  ag_buffer_add_text(&text, HEADER VERSION "\n");
  for (size_t i = 0; i < self->met.count; i++) {
    ag_buffer_add(&text, self->met.items[i]);
    ag_buffer_add_char(&text, '\n');
  }
  int error = text.failed ? ENOMEM : ag_file_replace(self->path, ag_buffer_text(&text));
  ag_buffer_free(&text);
  if (error)
    return ag_console_error(self->program, "cannot write '%s': %s", self->path, strerror(error));
  ag_console_note(self->path, "known faults: %zu before, %zu now", self->known.count,
                  self->met.count);
  return AG_EXIT_FINE;
}

ag_exit ag_baseline_close(ag_baseline *self, const ag_verifier *verifier) {
  keep_unchecked(self, verifier);
  if (self->has_failed)
    return ag_console_error(self->program, "out of memory");
  if (self->is_updating)
    return write_met(self);
  if (self->met.count < self->known.count)
    ag_console_note(self->path, "known faults that are gone: %zu; --update-baseline removes them",
                    self->known.count - self->met.count);
  return AG_EXIT_FINE;
}

void ag_baseline_use_free(ag_baseline_use *use) {
  ag_buffer_free(&use->file);
  ag_buffer_free(&use->met);
  ag_free(NULL, use->counts);
}

void ag_baseline_free(ag_baseline *self) {
  ag_buffer_free(&self->text);
  ag_free(NULL, self->known.items);
  ag_free(NULL, self->met.items);
  ag_map_free(&self->checked);
  ag_arena_free(&self->arena);
}
