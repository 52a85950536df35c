// Tidies the text of summaries and descriptions.
#include "emit/prose.h"

#include <attrgen/str.h>

static bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r'; }

static ag_str without_trailing_blanks(ag_str line) {
  while (line.size && is_blank(line.data[line.size - 1]))
    line.size--;
  return line;
}

static size_t margin_of(ag_str line) {
  size_t margin = 0;
  while (margin < line.size && is_blank(line.data[margin]))
    margin++;
  return margin;
}

static size_t shared_margin(ag_splitter lines) {
  size_t least = SIZE_MAX;
  for (ag_str line; ag_splitter_next(&lines, &line);) {
    size_t margin = margin_of(line);
    if (margin < line.size && margin < least)
      least = margin;
  }
  return least;
}

ag_str prose_unindented(ag_arena *arena, ag_str text) {
  ag_buffer out = {.allocator = &memory_or_exit};
  ag_splitter lines = ag_str_split(text, AG_STR("\n"), AG_KEEP_EMPTY);
  ag_str line = {0};
  ag_splitter_next(&lines, &line);
  ag_buffer_add(&out, without_trailing_blanks(ag_str_slice(line, margin_of(line), line.size)));
  size_t margin = shared_margin(lines);
  for (size_t breaks = 1; ag_splitter_next(&lines, &line); breaks++) {
    line = without_trailing_blanks(ag_str_slice(line, margin, SIZE_MAX));
    if (line.size == 0)
      continue;
    ag_buffer_add_repeated(&out, '\n', out.size ? breaks : 0);
    ag_buffer_add(&out, line);
    breaks = 0;
  }
  return memory_take(arena, &out);
}
