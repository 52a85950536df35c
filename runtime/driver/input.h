// An input named on the command line: which file it means, which reader takes it, and its parts.
#ifndef AG_DRIVER_INPUT_H
#define AG_DRIVER_INPUT_H

#include "base/file.h"
#include "driver/options.h"
#include "ir/input.h"

#define AG_PART_DIVIDER "// -----"

typedef struct ag_input_options {
  const ag_graph_readers *libraries;
  const ag_rules *const *rules;
  size_t rule_count;
  int format; // the place of its word in `format_words`
  bool split;
  char format_words[80];
} ag_input_options;

// Adds --input-format and --split-input-file.
void ag_input_add_options(ag_command_line *line, ag_input_options *options);

// It starts zeroed, and can load one input after another.
typedef struct ag_input {
  const ag_input_format *format;
  ag_input_part whole;
  bool is_split;
  ag_buffer path;
  ag_file_view file;
} ag_input;

// Loads the file at `path`, standard input for "-", or the file that a format keeps in the folder
// at `path`. If it cannot, it says why in `problem` and returns false. A blank input gets a
// warning.
bool ag_input_load(ag_input *input, const char *path, const ag_input_options *options,
                   const ag_sink *sink, ag_buffer *problem);

// Moves `part`, which starts zeroed, to the next part of the input. Returns false after the last.
// An input that is not split has one part, and each further part starts with its divider.
bool ag_input_next_part(const ag_input *input, ag_input_part *part);

void ag_input_free(ag_input *input);

#endif
