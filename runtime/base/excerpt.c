// A diagnostic's heading, source line and caret.
#include "base/excerpt.h"

#include "base/utf8.h"

#include <attrgen/str.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// A line of more than LONGEST_LINE bytes shows that many, BEFORE_CARET of them left of the caret.
enum { LONGEST_LINE = 140, BEFORE_CARET = 50, TAB_WIDTH = 4 };

#define BOLD "\033[1m"
#define GREEN "\033[1;32m"
#define PLAIN "\033[0m"

static const struct {
  const char *word, *style;
} kinds[] = {
    [AG_EXCERPT_ERROR] = {"error: ", "\033[1;31m"},
    [AG_EXCERPT_WARNING] = {"warning: ", "\033[1;35m"},
    [AG_EXCERPT_NOTE] = {"note: ", "\033[1;36m"},
};

// Controls, and the marks that reorder text on the screen.
static bool steers_terminal(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x202a && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

// The cells that a character takes. wcwidth would need the host program to have set a locale.
static size_t cells(uint32_t code) {
  static const uint32_t wide[][2] = {{0x1100, 0x115f},  {0x2e80, 0xa4cf}, {0xac00, 0xd7a3},
                                     {0xf900, 0xfaff},  {0xff00, 0xff60}, {0x1f300, 0x1faff},
                                     {0x20000, 0x3fffd}};
  for (size_t i = 0; i < AG_COUNT(wide) && code >= wide[i][0]; i++)
    if (code <= wide[i][1])
      return 2;
  return code >= 0x300 && code < 0x370 ? 0 : 1;
}

static size_t plain_prefix_size(ag_str text) {
  size_t size = 0;
  while (size < text.size && text.data[size] >= ' ' && text.data[size] <= '~')
    size++;
  return size;
}

// Returns the cells that the text takes.
static size_t add_printable(ag_buffer *out, ag_str text) {
  size_t width = 0;
  while (text.size) {
    uint32_t code = 0;
    size_t plain = plain_prefix_size(text);
    size_t size = plain ? plain : ag_utf8_decode(text, &code);
    if (plain) {
      ag_buffer_add(out, ag_str_slice(text, 0, size));
      width += size;
    } else if (code == '\t') {
      ag_buffer_add_repeated(out, ' ', TAB_WIDTH);
      width += TAB_WIDTH;
    } else if (steers_terminal(code)) {
      ag_buffer_format(out, "\\%02X", (unsigned)(uint8_t)text.data[0]);
      width += 3;
      size = 1;
    } else {
      ag_buffer_add(out, ag_str_slice(text, 0, size));
      width += cells(code);
    }
    text = ag_str_slice(text, size, text.size);
  }
  return width;
}

void ag_excerpt_add_printable(ag_buffer *out, ag_str text) { add_printable(out, text); }

static void set_style(ag_buffer *out, bool colour, const char *style) {
  if (colour)
    ag_buffer_add_text(out, style);
}

// A message keeps its line breaks, as MLIR's do.
static void add_message(ag_buffer *out, ag_str message) {
  ag_splitter lines = ag_str_split(message, AG_STR("\n"), AG_DROP_EMPTY);
  ag_str line;
  for (const char *between = ""; ag_splitter_next(&lines, &line); between = "\n  ") {
    ag_buffer_add_text(out, between);
    add_printable(out, line);
  }
}

static void add_heading(ag_buffer *out, const ag_excerpt *excerpt, bool colour) {
  set_style(out, colour, BOLD);
  if (excerpt->file.size) {
    add_printable(out, excerpt->file);
    if (excerpt->line)
      ag_buffer_format(out, ":%zu", excerpt->line);
    if (excerpt->line && excerpt->column)
      ag_buffer_format(out, ":%zu", excerpt->column);
    ag_buffer_add_text(out, ": ");
  }
  set_style(out, colour, kinds[excerpt->kind].style);
  ag_buffer_add_text(out, kinds[excerpt->kind].word);
  set_style(out, colour, excerpt->kind == AG_EXCERPT_NOTE ? PLAIN : PLAIN BOLD);
  add_message(out, excerpt->message);
  set_style(out, colour, PLAIN);
  if (excerpt->tag.size) {
    ag_buffer_add_text(out, " [");
    add_printable(out, excerpt->tag);
    ag_buffer_add_char(out, ']');
  }
  ag_buffer_add_char(out, '\n');
}

// `offset`, moved back to the start of the character that it falls in.
static size_t character_start(ag_str line, size_t offset) {
  for (int i = 0; i < 3 && offset > 0 && offset < line.size; i++)
    offset -= (line.data[offset] & 0xc0) == 0x80;
  return offset < line.size ? offset : line.size;
}

// `text` up to its first line break, looked for only where it could show.
static ag_str visible_line(ag_str text, size_t caret) {
  size_t end;
  text = ag_str_slice(text, 0, caret + LONGEST_LINE + 2);
  if (ag_str_find(ag_str_slice(text, caret, text.size), AG_STR("\n"), &end))
    text.size = caret + end;
  text.size -= ag_str_ends_with(text, AG_STR("\r"));
  return text;
}

static void add_line(ag_buffer *out, const ag_excerpt *excerpt, bool colour) {
  ag_str line = visible_line(excerpt->source_line, excerpt->column - 1);
  size_t caret = character_start(line, excerpt->column - 1);
  size_t begin = 0;
  if (line.size > LONGEST_LINE && caret > BEFORE_CARET)
    begin = caret - BEFORE_CARET < line.size - LONGEST_LINE ? caret - BEFORE_CARET
                                                            : line.size - LONGEST_LINE;
  size_t end = character_start(line, begin + LONGEST_LINE);
  size_t marked = excerpt->length < end - caret ? caret + excerpt->length : end;
  marked = character_start(line, marked);

  size_t indent = add_printable(out, begin ? AG_STR("...") : AG_STR(""));
  indent += add_printable(out, ag_str_slice(line, character_start(line, begin), caret));
  size_t width = add_printable(out, ag_str_slice(line, caret, marked));
  add_printable(out, ag_str_slice(line, marked, end));
  ag_buffer_add_text(out, end < line.size ? "...\n" : "\n");
  ag_buffer_add_repeated(out, ' ', indent);
  set_style(out, colour, GREEN);
  ag_buffer_add_char(out, '^');
  ag_buffer_add_repeated(out, '~', width ? width - 1 : 0);
  set_style(out, colour, PLAIN);
  ag_buffer_add_char(out, '\n');
}

void ag_excerpt_add(ag_buffer *out, const ag_excerpt *excerpt, bool colour) {
  add_heading(out, excerpt, colour);
  if (excerpt->source_line.size && excerpt->column)
    add_line(out, excerpt, colour);
}

bool ag_excerpt_wants_colour(FILE *stream) {
  return isatty(fileno(stream)) && ag_str_of(getenv("NO_COLOR")).size == 0 &&
         !ag_str_equal(ag_str_of(getenv("TERM")), AG_STR("dumb"));
}
