// What lies under TableGen's scanner: the stack of included files, the preprocessor, and the tokens
// whose end a search finds sooner than an automaton (comments, strings and code).
//
// The scanner is fed copies of the text, so it never writes to a source file. A function here that
// moves `at` leaves it to the scanner to drop what it has buffered.
#ifndef GRAMMAR_TABLEGEN_READER_H
#define GRAMMAR_TABLEGEN_READER_H

#include "grammar/tablegen.h"

// An #ifdef or #ifndef whose #endif has not come yet.
typedef struct td_conditional {
  source_span span;
  bool has_else;
} td_conditional;

typedef struct td_input {
  const source_file *file;
  const char *start, *at; // the current token
  const char *end;
  const char *previous; // the end of the token before it; NULL at the start of the file
  size_t outer_conditionals;
} td_input;

typedef struct td_reader {
  const td_parse_job *job;
  ag_arena arena;
  td_input input;
  LIST(td_input) includers;
  size_t include_count;
  const char *fed; // how far the scanner has been given text
  size_t portion;  // how much it gets next
  ag_map macros;
  ag_map
      branch_ends; // from where a skipped branch starts to the line of the directive that ends it
  LIST(td_conditional) conditionals;
  size_t errors;
  bool stopped; // nothing that follows could be understood
} td_reader;

void td_reader_start(td_reader *reader, const td_parse_job *job);
void td_reader_free(td_reader *reader);

// Copies the next portion of the current file, at most `room` bytes, and returns its size.
size_t td_reader_feed(td_reader *reader, char *buffer, size_t room);

// Makes feeding go on from `input.at`.
void td_reader_refeed(td_reader *reader);

source_span td_reader_span(const td_reader *reader, const char *begin, const char *end);

// The current token.
td_word td_reader_word(const td_reader *reader);

// Reports a syntax error and returns false.
bool td_reader_error(td_reader *reader, source_span span, const char *format, ...) AG_PRINTF(3, 4);

// Each of these is called with its opener as the current token and takes in the rest. Those with a
// result return false after an error.
void td_read_line_comment(td_reader *reader);
bool td_read_block_comment(td_reader *reader);
bool td_read_string(td_reader *reader, td_word *out);
bool td_read_code(td_reader *reader, td_word *out);

// The value of the current token, whose digits follow `prefix` bytes.
bool td_read_number(td_reader *reader, size_t prefix, unsigned base, int64_t *out);

// Reports the current token, a byte that begins none.
void td_read_stray(td_reader *reader);

// Goes on in the named file, or stops the reader.
void td_reader_include(td_reader *reader, td_word name);

// At the end of a file, goes back to its includer. Returns false if there is none.
bool td_reader_leave(td_reader *reader);

// With "#" as the current token, obeys the directive that starts there and skips the text that it
// rules out. Returns false if the "#" is no directive but a paste.
bool td_read_directive(td_reader *reader);

#endif
