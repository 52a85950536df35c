// Loading an input, telling its format, and handing it to its reader.
#include "driver/input.h"

#include "base/utf8.h"

#include <attrgen/str.h>
#include <attrgen/text.h>
#include <errno.h>
#include <string.h>

// Far enough to pass the first node's name, after which a binary graph has the byte 0x12.
enum { TELLING_BYTES = 4096 };

static const char *const protobuf_suffixes[] = {".pb",    ".binpb",     ".graphdef", ".pbtxt",
                                                ".txtpb", ".textproto", ".prototxt"};

// What a graph or a registry in text starts with. No MLIR does.
static const char *const first_fields[] = {
    "node", "library", "version", "meta_graphs", "saved_model_schema_version", "op "};

void ag_input_add_option(ag_command_line *line, int *format) {
  ag_options_add(line, (ag_option){"input-format", .argument = "auto|mlir|pb|pbtxt",
                                   .help = "what the input holds (default: by name and content)",
                                   .choice = format});
}

static bool starts_with_field(ag_str start) {
  ag_splitter lines = ag_str_split(ag_utf8_skip_mark(start), AG_STR("\n"), AG_DROP_EMPTY);
  ag_str line = {0};
  while ((line.size == 0 || line.data[0] == '#') && ag_splitter_next(&lines, &line))
    while (line.size > 0 && (uint8_t)line.data[0] <= ' ')
      line = ag_str_slice(line, 1, line.size);
  for (size_t i = 0; i < AG_COUNT(first_fields); i++)
    if (ag_str_starts_with(line, ag_str_of(first_fields[i])))
      return true;
  return false;
}

// Text with a stray control byte is still text, so that its error has a line. A first line feed
// may be the tag of a node, though, and what follows it that node's name.
static bool is_binary(ag_str start) {
  if (ag_utf8_is_wide(start) || (starts_with_field(start) && start.data[0] != '\n'))
    return false;
  for (size_t i = 0; i < start.size; i++)
    if ((uint8_t)start.data[i] < '\t' || (start.data[i] > '\r' && start.data[i] < '\033'))
      return true;
  return false;
}

static bool is_protobuf(ag_str name, ag_str start) {
  for (size_t i = 0; i < AG_COUNT(protobuf_suffixes); i++)
    if (ag_str_ends_with(name, ag_str_of(protobuf_suffixes[i])))
      return true;
  if (ag_str_ends_with(name, AG_STR(".mlir")))
    return false;
  // The tag of a GraphDef's first node, or of a SavedModel's version.
  bool starts_with_tag = start.size > 0 && (start.data[0] == 0x0a || start.data[0] == 0x08);
  return is_binary(start) ? starts_with_tag : starts_with_field(start);
}

// The name does not tell protobuf's text from its binary: TensorFlow's write_graph saves text under
// any name.
static ag_input_format format_of(const ag_input *input, ag_input_format asked) {
  ag_str start = ag_str_slice(input->file.bytes, 0, TELLING_BYTES);
  if (asked != AG_INPUT_AUTOMATIC && asked != AG_INPUT_ANY_PROTOBUF)
    return asked;
  if (asked == AG_INPUT_AUTOMATIC && !is_protobuf(ag_buffer_text(&input->name), start))
    return AG_INPUT_MLIR;
  return is_binary(start) ? AG_INPUT_BINARY_GRAPH : AG_INPUT_TEXT_GRAPH;
}

// Loads `path`, or the file of that name in it. Returns 0 or an errno.
static int load(ag_input *input, const char *path, const char *file_in_folder) {
  input->name.size = 0;
  ag_buffer_add_text(&input->name, path);
  if (file_in_folder)
    ag_buffer_format(&input->name, "%s%s",
                     ag_str_ends_with(ag_str_of(path), AG_STR("/")) ? "" : "/", file_in_folder);
  return input->name.failed ? ENOMEM
                            : ag_file_view_open(&input->file, ag_buffer_text(&input->name).data);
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
  if (error) {
    ag_buffer_format(problem, "cannot read '%s': %s", name, strerror(error));
    return false;
  }
  input->format = format_of(input, format);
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

ag_graph_format ag_input_graph_format(const ag_input *input) {
  return input->format == AG_INPUT_TEXT_GRAPH ? AG_GRAPH_TEXT : AG_GRAPH_BINARY;
}

ag_op *ag_input_read(const ag_input *input, ag_context *context, const ag_sink *sink) {
  const char *name = ag_buffer_text(&input->name).data;
  ag_str bytes = input->file.bytes;
  if (input->format == AG_INPUT_MLIR)
    return ag_read(context, name, bytes, sink);
  ag_op *module;
  input->graphs->read(context, name, bytes, ag_input_graph_format(input), sink, &module);
  return module;
}

void ag_input_free(ag_input *input) {
  ag_buffer_free(&input->name);
  ag_file_view_close(&input->file);
}
