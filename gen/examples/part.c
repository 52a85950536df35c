// Writing comments, in which a user's text must stay text.
#include "examples/part.h"

#include <attrgen/str.h>

enum { LONGEST_MESSAGE = 160 };

// The size of the start of `text` that has nothing which would end a comment or start another.
static size_t harmless_size(ag_str text) {
  size_t size = 0;
  for (; size < text.size && (unsigned char)text.data[size] >= ' '; size++) {
    ag_str rest = ag_str_slice(text, size, text.size);
    if (ag_str_starts_with(rest, AG_STR("-----")) ||
        (rest.data[0] == '-' && ag_str_ends_with(ag_str_slice(text, 0, size), AG_STR("expected"))))
      break;
  }
  return size;
}

bool part_can_hold(ag_str ir) {
  return !ag_str_contains(ir, AG_STR("//")) || !ag_str_contains(ir, AG_STR("expected-"));
}

void part_add_comment(ag_buffer *out, ag_str text) {
  ag_buffer_add_text(out, "//");
  for (size_t size; text.size; text = ag_str_slice(text, size + 1, text.size)) {
    size = harmless_size(text);
    ag_buffer_add_char(out, ' ');
    ag_buffer_add(out, ag_str_slice(text, 0, size));
  }
  ag_buffer_add_char(out, '\n');
}

// A part of the message will do, so it is cut at the end of a word.
static void add_expectation(ag_buffer *out, const trial_fault *fault, const char *place,
                            size_t indent) {
  ag_str message = fault->message;
  size_t size = harmless_size(message);
  size = size < LONGEST_MESSAGE ? size : LONGEST_MESSAGE;
  while (size && size < message.size && (unsigned char)message.data[size] > ' ')
    size--;
  ag_buffer_add_repeated(out, ' ', indent);
  ag_buffer_format(out, "// expected-%s @%s {{%.*s}}\n", fault->is_warning ? "warning" : "error",
                   place, (int)size, message.data);
}

// The module that reading puts around the ops has no line of its own.
static size_t line_of(const trial_fault *fault, ag_str ir) {
  bool is_implicit = fault->line == 1 && ag_str_equal(fault->op, AG_STR("builtin.module")) &&
                     !ag_str_starts_with(ir, AG_STR("\"builtin.module\""));
  return is_implicit ? 0 : fault->line;
}

static void add_expectations(ag_buffer *out, ag_str ir, const trial_outcome *outcome, size_t line,
                             size_t indent) {
  for (size_t i = 0; i < outcome->faults.count; i++)
    if (line_of(&outcome->faults.items[i], ir) == line)
      add_expectation(out, &outcome->faults.items[i], line ? "below" : "unknown", indent);
}

void part_add(ag_buffer *out, ag_str title, ag_str ir, const trial_outcome *outcome) {
  ag_buffer_add_text(out, "\n// -----\n");
  part_add_comment(out, title);
  add_expectations(out, ir, outcome, 0, 0);
  ag_splitter lines = ag_str_split(ir, AG_STR("\n"), AG_DROP_EMPTY);
  size_t number = 0;
  for (ag_str line; ag_splitter_next(&lines, &line);) {
    size_t indent = 0;
    while (indent < line.size && line.data[indent] == ' ')
      indent++;
    add_expectations(out, ir, outcome, ++number, indent);
    ag_buffer_add(out, line);
    ag_buffer_add_char(out, '\n');
  }
}
