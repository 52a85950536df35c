// Lines and comments of generated C.
#include "emit/c/syntax/writer.h"

#include <attrgen/str.h>

#include "base/utf8.h"
#include "emit/c/syntax/layout.h"

enum { INDENT = 2 };

writer writer_new(void) { return (writer){.text.allocator = &memory_or_exit}; }

static size_t indent(writer *out) {
  ag_buffer_add_repeated(&out->text, ' ', out->depth * INDENT);
  return out->depth * INDENT;
}

AG_PRINTF(2, 0) static void add_line(writer *out, const char *format, va_list arguments) {
  size_t column = indent(out);
  size_t start = out->text.size;
  ag_buffer_format_list(&out->text, format, arguments);
  size_t size = out->text.size - start;
  if (column + size > LAYOUT_WIDTH && out->text.data[start] != '#') {
    ag_buffer line = {.allocator = &memory_or_exit};
    ag_buffer_add(&line, (ag_str){out->text.data + start, size});
    out->text.size = start;
    layout_statement(&out->text, ag_buffer_text(&line), column);
    ag_buffer_free(&line);
  }
  ag_buffer_add_char(&out->text, '\n');
}

void writer_line(writer *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_line(out, format, arguments);
  va_end(arguments);
}

void writer_open(writer *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add_line(out, format, arguments);
  va_end(arguments);
  out->depth++;
}

void writer_close(writer *out, const char *line) {
  out->depth--;
  if (line)
    writer_line(out, "%s", line);
}

void writer_guarded(writer *out, const char *condition, const char *result) {
  writer_open(out, "if (%s)", condition);
  writer_line(out, "return %s;", result);
  writer_close(out, NULL);
}

void writer_blank(writer *out) {
  if (out->text.size && !ag_str_ends_with(ag_buffer_text(&out->text), AG_STR("\n\n")))
    ag_buffer_add_char(&out->text, '\n');
  if (out->heading)
    ag_buffer_format(&out->text, "/* ---- %s ---- */\n\n", out->heading);
  out->heading = NULL;
}

// Control characters, and those that end a line or turn the direction of writing in an editor.
static bool is_invisible(uint32_t code) {
  return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0x61c || code == 0x200e ||
         code == 0x200f || (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

// Whether a compiler would see more than two characters: a comment's start or end, or a trigraph.
static bool must_be_parted(char first, uint32_t second) {
  return (first == '*' && second == '/') || (first == '/' && second == '*') ||
         (first == '?' && second == '?');
}

// Letters come first, since they are the most.
static bool is_harmless(char byte) {
  return (byte > '?' && byte <= '~') || (byte >= ' ' && byte < '?' && byte != '*' && byte != '/');
}

// Adds the first character of `rest`, and returns its size.
static size_t add_comment_character(ag_buffer *text, ag_str rest) {
  uint32_t code = 0;
  size_t size = ag_utf8_decode(rest, &code);
  if (size && code == '\t') {
    ag_buffer_add_char(text, ' ');
  } else if (size == 0 || is_invisible(code)) {
    size = 1;
    ag_buffer_format(text, "\\x%02x", (unsigned char)rest.data[0]);
  } else {
    if (must_be_parted(text->data[text->size - 1], code))
      ag_buffer_add_char(text, '\\');
    ag_buffer_add(text, ag_str_slice(rest, 0, size));
  }
  return size;
}

static void add_comment_text(ag_buffer *text, ag_str words) {
  for (size_t at = 0; at < words.size;) {
    size_t start = at;
    while (at < words.size && is_harmless(words.data[at]))
      at++;
    ag_buffer_add(text, (ag_str){words.data + start, at - start});
    if (at < words.size)
      at += add_comment_character(text, ag_str_slice(words, at, words.size));
  }
}

// Starts the next line of a comment, and returns where that line begins.
static size_t continue_comment(writer *out) {
  ag_buffer_add_char(&out->text, '\n');
  size_t start = out->text.size;
  indent(out);
  ag_buffer_add_text(&out->text, " *");
  return start;
}

// Whether a space, `text` and the comment's end fit on the line that begins at `start`.
static bool has_room(const writer *out, size_t start, ag_str text) {
  return out->text.size - start + text.size + sizeof " */" <= LAYOUT_WIDTH;
}

// Adds one line of a comment's text. What does not fit goes on below, as far indented.
static void add_comment_line(writer *out, ag_str line, size_t start) {
  if (line.size && has_room(out, start, line)) {
    ag_buffer_add_char(&out->text, ' ');
    add_comment_text(&out->text, line);
    return;
  }
  size_t margin = 0;
  while (margin < line.size && line.data[margin] == ' ')
    margin++;
  ag_splitter words = ag_str_split(line, AG_STR(" "), AG_DROP_EMPTY);
  bool is_first = true;
  for (ag_str word; ag_splitter_next(&words, &word); is_first = false) {
    bool wraps = !is_first && !has_room(out, start, word);
    if (wraps)
      start = continue_comment(out);
    ag_buffer_add_repeated(&out->text, ' ', is_first || wraps ? margin + 1 : 1);
    add_comment_text(&out->text, word);
  }
}

void writer_comment(writer *out, ag_str text) {
  size_t start = out->text.size;
  indent(out);
  ag_buffer_add_text(&out->text, "/*");
  ag_splitter lines = ag_str_split(text, AG_STR("\n"), AG_KEEP_EMPTY);
  bool is_first = true;
  for (ag_str line; ag_splitter_next(&lines, &line); is_first = false)
    add_comment_line(out, line, is_first ? start : continue_comment(out));
  ag_buffer_add_text(&out->text, " */\n");
}

void writer_remark(writer *out, ag_str text) {
  out->text.size--;
  ag_buffer_add_text(&out->text, " /* ");
  add_comment_text(&out->text, text);
  ag_buffer_add_text(&out->text, " */\n");
}

void writer_heading(writer *out, const char *title) { out->heading = title; }

void writer_append(writer *out, writer *part) {
  ag_buffer_add(&out->text, ag_buffer_text(&part->text));
  ag_buffer_free(&part->text);
}

ag_str writer_take(writer *out, ag_arena *arena) { return memory_take(arena, &out->text); }
