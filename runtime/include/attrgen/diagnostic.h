/* Diagnostics, and the sink through which the runtime hands them to its caller. */
#ifndef ATTRGEN_DIAGNOSTIC_H
#define ATTRGEN_DIAGNOSTIC_H

#include <attrgen/context.h>

#include <stdio.h>

AG_BEGIN_DECLARATIONS

typedef enum { AG_SEVERITY_ERROR, AG_SEVERITY_WARNING } ag_severity;

/* A point in a file. What is not known is empty or 0: a binary file has no lines, and IR that was
   built through the API has no file. */
typedef struct {
  ag_str file;
  size_t line, column; /* from 1; the column counts bytes */
  ag_str line_text;    /* without its line ending */
} ag_place;

typedef struct {
  ag_str message;
  ag_place place;
} ag_note;

/* It and all its strings are valid only during the call to the sink. Strings may hold any bytes.
   Fields that do not apply are empty or NULL. */
typedef struct ag_diagnostic {
  ag_severity severity;
  ag_str message;
  ag_place place;
  ag_str rule;      /* the name of the rule or op definition that failed */
  const ag_op *op;  /* the op at fault */
  ag_str attribute; /* the name of the one attribute at fault */
  ag_str node;      /* ag_op_node_name of the op */
  ag_str function;  /* the symbol name of the function that holds that node */
  void *user;       /* ag_op_user of the op */
  const ag_note *notes;
  size_t note_count;
} ag_diagnostic;

typedef struct ag_sink {
  void (*report)(void *user, const ag_diagnostic *diagnostic);
  void *user;
} ag_sink;

/* A sink that prints as `attrgen verify` does: the place, the message, the source line and the
   notes, in colour on a terminal unless NO_COLOR is set. Each diagnostic is one write, put together
   in memory from malloc. A failure to write shows in ferror(stream). */
AG_API ag_sink ag_stream_sink(FILE *stream);

/* The next two index the lines of the source on first use, so they take a mutable op. */

/* Where the op stands in the file that it was read from. */
AG_API ag_place ag_op_place(ag_op *op);

/* What a pass has to say about an op. All zero is an error that starts with "'name' op ". */
typedef struct {
  ag_severity severity;
  bool omit_op_prefix;
  ag_str rule;
  ag_str attribute; /* to point at, in place of the op */
} ag_report_options;

/* Sends one diagnostic, with a message as by printf. ag_attr_format and ag_type_format give text
   for %s. Returns AG_OK if the sink got it, AG_INVALID_ARGUMENT without an op or a sink, or
   AG_OUT_OF_MEMORY. */
AG_API ag_status ag_op_report(ag_op *op, const ag_sink *sink,
                              const ag_report_options *options_or_null, const char *format, ...)
    AG_PRINTF(4, 5);

/* The same for a function that BindVerifier names, with the sink that it was given. It only reads
   the op, and leaves the place and the rule for that sink to fill in. */
AG_API void ag_op_fault(const ag_op *op, const ag_sink *sink,
                        const ag_report_options *options_or_null, const char *format, ...)
    AG_PRINTF(4, 5);

AG_END_DECLARATIONS

#endif
