// Users' text in Markdown. Whatever it holds, it cannot become HTML, a link or a heading, end a
// table cell, or steer a terminal.
#ifndef EMIT_DOCUMENT_MARKDOWN_TEXT_H
#define EMIT_DOCUMENT_MARKDOWN_TEXT_H

#include "grammar/memory.h"

// These three add to the current line, which may be a row of a table.

// `text` as words: each run of white space is one space, and `code` in backticks stays code.
void markdown_add_words(ag_buffer *out, ag_str text);

void markdown_add_code(ag_buffer *out, ag_str text);

// `text` as code, in quotes and with the escapes of a string in the IR.
void markdown_add_quoted(ag_buffer *out, ag_str text);

// Adds whole blocks, each after a blank line. Of the Markdown in `text` they keep paragraphs, list
// items, code in backticks, and fenced or indented blocks; a table is shown as it was typed.
void markdown_add_description(ag_buffer *out, ag_str text);

#endif
