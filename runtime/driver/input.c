// Loading an input and handing it to its reader.
#include "driver/input.h"

#include "base/file.h"

#include <attrgen/str.h>
#include <attrgen/text.h>
#include <errno.h>
#include <string.h>

static const struct {
  const char *suffix;
  ag_input_format format;
} suffixes[] = {
    {".pb", AG_INPUT_BINARY_GRAPH},       {".binpb", AG_INPUT_BINARY_GRAPH},
    {".graphdef", AG_INPUT_BINARY_GRAPH}, {".pbtxt", AG_INPUT_TEXT_GRAPH},
    {".txtpb", AG_INPUT_TEXT_GRAPH},      {".textproto", AG_INPUT_TEXT_GRAPH},
    {".prototxt", AG_INPUT_TEXT_GRAPH},
};

void ag_input_add_option(ag_command_line *line, int *format) {
  ag_options_add(line, (ag_option){"input-format", .argument = "auto|mlir|pb|pbtxt",
                                   .help = "what the input holds (default: by its name)",
                                   .choice = format});
}

ag_input_format ag_input_format_of(const char *path) {
  for (size_t i = 0; i < AG_COUNT(suffixes); i++)
    if (ag_str_ends_with(ag_str_of(path), ag_str_of(suffixes[i].suffix)))
      return suffixes[i].format;
  return AG_INPUT_MLIR;
}

// Loads `path`, or the file of that name in it. Returns 0 or an errno.
static int load(ag_input *input, const char *path, const char *file_in_folder) {
  input->name.size = input->bytes.size = 0;
  input->bytes.failed = false;
  ag_buffer_add_text(&input->name, path);
  if (file_in_folder)
    ag_buffer_format(&input->name, "%s%s",
                     ag_str_ends_with(ag_str_of(path), AG_STR("/")) ? "" : "/", file_in_folder);
  return input->name.failed ? ENOMEM
                            : ag_file_read(ag_buffer_text(&input->name).data, &input->bytes);
}

bool ag_input_load(ag_input *input, const char *path, ag_input_format format, ag_buffer *problem) {
  int error = load(input, path, NULL);
  if (error == EISDIR && (error = load(input, path, "saved_model.pb")) == ENOENT &&
      (error = load(input, path, "saved_model.pbtxt")) == ENOENT) {
    ag_buffer_format(problem, "cannot read '%s': it is a folder, and holds no saved_model.pb",
                     path);
    return false;
  }
  const char *name = ag_buffer_text(&input->name).data;
  input->format = format == AG_INPUT_BY_NAME ? ag_input_format_of(name) : format;
  if (error) {
    ag_buffer_format(problem, "cannot read '%s': %s", name, strerror(error));
    return false;
  }
  if (input->format != AG_INPUT_MLIR && !input->graphs) {
    ag_buffer_format(problem,
                     "cannot read '%s': it is a TensorFlow graph, and this program was built "
                     "without libattrgen-graphdef",
                     name);
    return false;
  }
  if (strcmp(path, "-") == 0) {
    input->name.size = 0;
    ag_buffer_add_text(&input->name, "<stdin>");
  }
  return true;
}

ag_op *ag_input_read(const ag_input *input, ag_context *context, const ag_sink *sink) {
  const char *name = ag_buffer_text(&input->name).data;
  ag_str bytes = ag_buffer_text(&input->bytes);
  switch (input->format) {
  case AG_INPUT_BINARY_GRAPH: return input->graphs->read_binary(context, name, bytes, sink);
  case AG_INPUT_TEXT_GRAPH: return input->graphs->read_text(context, name, bytes, sink);
  default: return ag_read(context, name, bytes, sink);
  }
}

void ag_input_free(ag_input *input) {
  ag_buffer_free(&input->name);
  ag_buffer_free(&input->bytes);
}
