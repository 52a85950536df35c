// Telling a TensorFlow graph from other files, and handing it to libattrgen-graphdef.
#include "graphdef/file/formats.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "graphdef/file/foreign.h"

#include <attrgen/str.h>

// Far enough to pass the first node's name, after which a binary graph has the byte 0x12.
enum { TELLING_BYTES = 4096 };

static const char *const protobuf_suffixes[] = {".pb",    ".binpb",     ".graphdef", ".pbtxt",
                                                ".txtpb", ".textproto", ".prototxt", ".meta"};

// What a graph or a registry in text starts with. No MLIR does.
static const char *const first_fields[] = {
    "node",          "library",   "version", "meta_graphs", "saved_model_schema_version",
    "meta_info_def", "graph_def", "op "};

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

static bool is_protobuf(const ag_input_part *file) {
  ag_str name = ag_str_of(file->file_name);
  ag_str start = ag_str_slice(file->bytes, 0, TELLING_BYTES);
  for (size_t i = 0; i < AG_COUNT(protobuf_suffixes); i++)
    if (ag_str_ends_with(name, ag_str_of(protobuf_suffixes[i])))
      return true;
  if (ag_foreign_format(file->file_name, start)) // so that the error says what it is
    return true;
  if (ag_str_ends_with(name, AG_STR(".mlir")))
    return false;
  // The tag of a GraphDef's first node, or of a SavedModel's version.
  bool starts_with_tag = start.size > 0 && (start.data[0] == 0x0a || start.data[0] == 0x08);
  return is_binary(start) ? starts_with_tag : starts_with_field(start);
}

ag_graph_format ag_graph_format_of(ag_str bytes) {
  return is_binary(ag_str_slice(bytes, 0, TELLING_BYTES)) ? AG_GRAPH_BINARY : AG_GRAPH_TEXT;
}

static bool is_binary_graph(const ag_input_part *file) {
  return is_protobuf(file) && ag_graph_format_of(file->bytes) == AG_GRAPH_BINARY;
}

static bool is_text_graph(const ag_input_part *file) {
  return is_protobuf(file) && ag_graph_format_of(file->bytes) == AG_GRAPH_TEXT;
}

static const char *obstacle(const ag_input_part *file) {
  if (file->libraries)
    return NULL;
  return ag_foreign_format(file->file_name, file->bytes)
             ? "it is no MLIR text, and this program was built without libattrgen-graphdef"
             : "it is a TensorFlow graph, and this program was built without libattrgen-graphdef";
}

static ag_op *read_as(ag_graph_format format, const ag_input_part *file, ag_context *context,
                      const ag_sink *sink) {
  ag_op *module;
  const ag_graph_readers *readers = file->libraries;
  if (readers->read_with)
    readers->read_with(context, file->rules, file->rule_count, file->file_name, file->bytes, format,
                       sink, &module);
  else
    readers->read(context, file->file_name, file->bytes, format, sink, &module);
  return module;
}

static ag_op *read_binary(const ag_input_part *file, ag_context *context, const ag_sink *sink) {
  return read_as(AG_GRAPH_BINARY, file, context, sink);
}

static ag_op *read_text(const ag_input_part *file, ag_context *context, const ag_sink *sink) {
  return read_as(AG_GRAPH_TEXT, file, context, sink);
}

const ag_input_format ag_binary_graph_format = {
    .word = "pb",
    .file_in_folder = "saved_model.pb",
    .recognises = is_binary_graph,
    .obstacle = obstacle,
    .read = read_binary,
};

const ag_input_format ag_text_graph_format = {
    .word = "pbtxt",
    .file_in_folder = "saved_model.pbtxt",
    .is_text = true,
    .recognises = is_text_graph,
    .obstacle = obstacle,
    .read = read_text,
};
