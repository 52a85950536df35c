// Writes C one line at a time. It indents, wraps what is too long, and keeps any text in a comment
// harmless. All generated C goes through here.
#ifndef EMIT_C_SYNTAX_WRITER_H
#define EMIT_C_SYNTAX_WRITER_H

#include "grammar/memory.h"

typedef struct {
  ag_buffer text;
  size_t depth;
  const char *heading; // not yet written
} writer;

// An empty writer. Its memory goes back in writer_append or writer_take.
writer writer_new(void);

// One statement, declaration or directive, formatted as by printf. It must hold no comment, and
// users' text only inside literals.
void writer_line(writer *out, const char *format, ...) AG_PRINTF(2, 3);

// A line that opens a level, such as "if (x) {", and one that closes it. NULL closes a level
// without writing a line.
void writer_open(writer *out, const char *format, ...) AG_PRINTF(2, 3);
void writer_close(writer *out, const char *line);

// `if (condition) return result;` on two lines.
void writer_guarded(writer *out, const char *condition, const char *result);

// An empty line, unless the text is empty or ends with one.
void writer_blank(writer *out);

// A comment of any bytes, wrapped at spaces. A newline starts a new line.
void writer_comment(writer *out, ag_str text);

// A comment at the end of the line just written.
void writer_remark(writer *out, ag_str text);

// A comment that heads a part of the file. It appears with the next writer_blank, so a part in
// which nothing is written has none.
void writer_heading(writer *out, const char *title);

// Moves all the text of `part` to the end of `out`.
void writer_append(writer *out, writer *part);

// Moves all the text into the arena.
ag_str writer_take(writer *out, ag_arena *arena);

#endif
