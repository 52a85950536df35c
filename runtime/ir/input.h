// The interface between the commands and the readers: what a kind of input file says about itself.
// A reader's folder defines an ag_input_format, and driver/formats.c lists it.
#ifndef AG_IR_INPUT_H
#define AG_IR_INPUT_H

#include <attrgen/checker.h>

// What is read as one module: a file, or some whole lines of it.
typedef struct ag_input_part {
  const char *file_name;
  ag_str bytes; // the IR borrows from them
  size_t lines_before;
  const ag_graph_readers *libraries; // the optional readers that the program links, or NULL
  const ag_rules *const *rules;      // what it will be verified with, which a reader may learn from
  size_t rule_count;
} ag_input_part;

// Only `word` and `read` are required.
typedef struct ag_input_format {
  const char *word;           // for --input-format
  const char *file_in_folder; // what to read if the input is a folder
  bool is_text;               // its lines may hold the comments of --expect
  bool can_be_split;          // at "// -----" lines

  // Whether a file is of this format, going by its name and its content.
  bool (*recognises)(const ag_input_part *file);

  // Why this program cannot read the format, or NULL if it can.
  const char *(*obstacle)(const ag_input_part *file);

  // Whether the file is valid but holds nothing, which the user is warned of.
  bool (*is_blank)(const ag_input_part *file);

  // Reports faults to `sink` and returns the root. It returns one after errors too, if what could
  // be read is worth verifying, and otherwise NULL.
  ag_op *(*read)(const ag_input_part *part, ag_context *context, const ag_sink *sink);
} ag_input_format;

#endif
