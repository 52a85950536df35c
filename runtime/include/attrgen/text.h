/* Reading and printing MLIR text: the generic form, and the custom forms that TensorFlow prints.
   For other custom forms, see ag_context_use_formats. */
#ifndef ATTRGEN_TEXT_H
#define ATTRGEN_TEXT_H

#include <attrgen/diagnostic.h>

#include <stdio.h>

AG_BEGIN_DECLARATIONS

/* The reader refuses text past these limits, and past those of context.h. */
enum {
  /* Levels of regions inside one another. */
  AG_MAX_REGION_NESTING = 2048,
  /* The bits in the magnitude of one integer literal. */
  AG_MAX_LITERAL_BITS = 1 << 16,
  /* The bytes that all of one file's literals of integer types wider than 128 bits may fill. */
  AG_MAX_WIDE_LITERAL_BYTES = 1 << 26,
  /* The parts that one file may imply without writing them out, beyond one for each of its bytes:
     results, properties, dimensions and fused locations that it copies from aliases, and the
     types that custom forms leave out. */
  AG_MAX_IMPLIED_PARTS = 1 << 22
};

/* Reads a file's text and returns its root: its one top-level "builtin.module", or else a new one
   that holds its ops. Nothing is verified beyond syntax, names and the types of uses.

   `text` is borrowed for as long as the IR lives, since diagnostics quote it. It need not end in a
   NUL. `file_name` is copied. Resources go to the context, where they replace those of the same
   key.

   Returns NULL on failure. If ag_context_status is then AG_OK, the text has an error, the first one
   went to the sink, and the context can still be used. */
AG_API ag_op *ag_read(ag_context *context, const char *file_name, ag_str text,
                      const ag_sink *sink_or_null);

/* ag_read for some whole lines of a file. Places count the `lines_before` them too. */
AG_API ag_op *ag_read_part(ag_context *context, const char *file_name, size_t lines_before,
                           ag_str text, const ag_sink *sink_or_null);

/* ag_read for the file at `path`, or for standard input if that is "-". The context keeps the text.
   A file that cannot be read is an error to the sink, whose place has no line. */
AG_API ag_op *ag_read_file(ag_context *context, const char *path, const ag_sink *sink_or_null);

/* Where printed text goes. `write` returns false if it did not take all the bytes. */
typedef struct ag_output {
  bool (*write)(void *user, ag_str bytes);
  void *user;
} ag_output;

/* Prints the op and all it holds in the generic form, with the locations, aliases and resources
   that reading it back needs. Ops may nest to any depth. The text goes out in pieces.

   Returns AG_OK, AG_WRITE_FAILED, AG_INVALID_ARGUMENT for a NULL op, AG_OUT_OF_MEMORY, or the
   status of a context that has failed. */
AG_API AG_NODISCARD ag_status ag_print_to(const ag_op *op, const ag_output *output);

/* The same to a stream, which is flushed. */
AG_API AG_NODISCARD ag_status ag_print(const ag_op *op, FILE *stream);

AG_END_DECLARATIONS

#endif
