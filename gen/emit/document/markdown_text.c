// Users' text in Markdown. None of its markup is copied: what is kept is recognised and written
// anew, and all else is escaped, so no renderer can read it another way.
#include "emit/document/markdown_text.h"

#include "base/ascii.h"
#include "base/excerpt.h"

#include <attrgen/str.h>
#include <string.h>

static bool is_alphanumeric_at(ag_str text, size_t index) {
  return index < text.size && ag_is_alphanumeric(text.data[index]);
}

// The length of the run of `bytes` that starts `text`.
static size_t run_of(ag_str text, const char *bytes) {
  size_t size = 0;
  while (size < text.size && ag_is_one_of(text.data[size], bytes))
    size++;
  return size;
}

static ag_str after(ag_str text, size_t size) { return ag_str_slice(text, size, text.size); }

// The place of the byte that would make a list or a heading of a line that starts with `text`.
static size_t opening_mark(ag_str text) {
  size_t digits = run_of(text, "0123456789");
  return run_of(after(text, digits), digits ? ".)" : "-+=") ? digits : SIZE_MAX;
}

static void add_escaped(ag_buffer *out, ag_str raw) {
  ag_buffer printable = {.allocator = &memory_or_exit};
  ag_excerpt_add_printable(&printable, raw);
  ag_str text = ag_buffer_text(&printable);
  size_t opening = opening_mark(text);
  for (size_t i = 0; i < text.size; i++) {
    char byte = text.data[i];
    bool is_in_word = is_alphanumeric_at(text, i - 1) && is_alphanumeric_at(text, i + 1);
    if (i == opening || ag_is_one_of(byte, "\\`*[]<>&~#$") || (byte == '_' && !is_in_word))
      ag_buffer_add_char(out, '\\');
    if (byte == '|') // renderers disagree about a backslash before "\|"
      ag_buffer_add_text(out, "&#124;");
    else
      ag_buffer_add_char(out, byte);
  }
  ag_buffer_free(&printable);
}

void markdown_add_code(ag_buffer *out, ag_str text) {
  bool is_plain = text.size > 0 && !ag_str_contains(text, AG_STR("`")) &&
                  !ag_str_contains(text, AG_STR("|")) &&
                  !ag_str_ends_with(ag_buffer_text(out), AG_STR("`"));
  ag_buffer_add_text(out, is_plain ? "`" : "<code>");
  (is_plain ? ag_excerpt_add_printable : add_escaped)(out, text);
  ag_buffer_add_text(out, is_plain ? "`" : "</code>");
}

void markdown_add_quoted(ag_buffer *out, ag_str text) {
  ag_buffer quoted = {.allocator = &memory_or_exit};
  ag_buffer_add_char(&quoted, '"');
  for (size_t i = 0; i < text.size; i++)
    if (ag_is_one_of(text.data[i], "\"\\\t"))
      ag_buffer_format(&quoted, "\\%02X", (unsigned)text.data[i]);
    else
      ag_buffer_add_char(&quoted, text.data[i]);
  ag_buffer_add_char(&quoted, '"');
  markdown_add_code(out, ag_buffer_text(&quoted));
  ag_buffer_free(&quoted);
}

static void add_single_spaced(ag_buffer *out, ag_str text) {
  for (bool is_first = true; (text = after(text, run_of(text, " \t\r\n"))).size; is_first = false) {
    size_t size = 0;
    while (size < text.size && !ag_is_one_of(text.data[size], " \t\r\n"))
      size++;
    ag_buffer_add_text(out, is_first ? "" : " ");
    ag_buffer_add(out, ag_str_slice(text, 0, size));
    text = after(text, size);
  }
}

void markdown_add_words(ag_buffer *out, ag_str text) {
  ag_buffer spaced = {.allocator = &memory_or_exit};
  add_single_spaced(&spaced, text);
  ag_str rest = ag_buffer_text(&spaced);
  size_t open = 0;
  size_t size = 0;
  while (ag_str_find(rest, AG_STR("`"), &open) &&
         ag_str_find(after(rest, open + 1), AG_STR("`"), &size) && size > 0) {
    add_escaped(out, ag_str_slice(rest, 0, open));
    markdown_add_code(out, ag_str_slice(rest, open + 1, open + 1 + size));
    rest = after(rest, open + size + 2);
  }
  add_escaped(out, rest);
  ag_buffer_free(&spaced);
}

// ---- Descriptions

static ag_str first_line(ag_str text) {
  size_t end = text.size;
  ag_str_find(text, AG_STR("\n"), &end);
  return ag_str_slice(text, 0, end);
}

static ag_str unindented(ag_str line) { return after(line, run_of(line, " \t")); }
static bool is_blank(ag_str line) { return unindented(line).size == 0; }
static bool is_fence(ag_str line) { return run_of(unindented(line), "`") >= 3; }

// The size of the "-" or "1." that makes `line` a list item, or 0.
static size_t marker_size(ag_str line) {
  size_t digits = run_of(line, "0123456789");
  bool has_marker = digits < 10 && run_of(after(line, digits), digits ? "." : "-*+") == 1 &&
                    run_of(after(line, digits + 1), " ") > 0;
  return has_marker ? digits + 1 : 0;
}

static bool ends_paragraph(ag_str line) {
  return is_blank(line) || is_fence(line) || marker_size(unindented(line));
}

// Takes lines off the front of `*rest`, up to the first one that `ends` them.
static ag_str take_lines(ag_str *rest, bool (*ends)(ag_str line)) {
  ag_str all = *rest;
  while (rest->size && !ends(first_line(*rest)))
    *rest = after(*rest, first_line(*rest).size + 1);
  return ag_str_slice(all, 0, all.size - rest->size);
}

// The fence is longer than any run of backticks in `lines`.
static void add_verbatim(ag_buffer *out, ag_str lines, ag_str language) {
  size_t fence = 3;
  for (size_t i = 0, run = 0; i < lines.size; i++) {
    run = lines.data[i] == '`' ? run + 1 : 0;
    fence = run >= fence ? run + 1 : fence;
  }
  ag_buffer_add_repeated(out, '`', fence);
  ag_buffer_add(out, ag_str_slice(language, 0, run_of(language, "abcdefghijklmnopqrstuvwxyz+")));
  ag_buffer_add_char(out, '\n');
  for (; lines.size; lines = after(lines, first_line(lines).size + 1)) {
    ag_excerpt_add_printable(out, first_line(lines));
    ag_buffer_add_char(out, '\n');
  }
  ag_buffer_add_repeated(out, '`', fence);
}

// Takes one block off the front of `*rest`, whose first line is not blank.
static void add_block(ag_buffer *out, ag_str *rest) {
  ag_str line = first_line(*rest);
  ag_str content = unindented(line);
  size_t margin = line.size - content.size;
  size_t marker = marker_size(content);
  if (is_fence(line)) {
    *rest = after(*rest, line.size + 1);
    add_verbatim(out, take_lines(rest, is_fence), after(content, run_of(content, "`")));
    *rest = after(*rest, first_line(*rest).size + 1);
  } else if (!marker && (margin >= 4 || content.data[0] == '|')) {
    add_verbatim(out, take_lines(rest, is_blank), (ag_str){0});
  } else {
    ag_str text = after(*rest, margin + marker);
    *rest = after(*rest, line.size + 1);
    take_lines(rest, ends_paragraph);
    ag_buffer_add(out, ag_str_slice(content, 0, marker ? marker + 1 : 0));
    markdown_add_words(out, ag_str_slice(text, 0, text.size - rest->size));
  }
}

static bool is_filled(ag_str line) { return !is_blank(line); }

void markdown_add_description(ag_buffer *out, ag_str text) {
  for (bool was_item = false; take_lines(&text, is_filled), text.size;) {
    bool is_item = marker_size(unindented(first_line(text))) > 0;
    ag_buffer_add_text(out, was_item && is_item ? "" : "\n");
    add_block(out, &text);
    ag_buffer_add_char(out, '\n');
    was_item = is_item;
  }
}
