// The signatures of other formats.
#include "graphdef/file/foreign.h"

#include "base/memory.h"
#include "base/utf8.h"

#include <attrgen/str.h>
#include <string.h>

// The first row that fits counts.
static const struct {
  const char *suffix; // of the file's name
  size_t offset;
  const char *mark; // the bytes at that offset
  const char *format;
} signatures[] = {
    {"", 0, "version https://git-lfs.", "a Git LFS pointer; run 'git lfs pull' to fetch the file"},
    {"", 4, "TFL3", "a TensorFlow Lite model"},
    {"", 0, "\x89HDF\r\n", "an HDF5 file, such as a Keras .h5 model; export it as a SavedModel"},
    {".keras", 0, "PK", "a Keras model; export it as a SavedModel"},
    {"", 0, "PK\3\4", "a ZIP archive, such as a Keras or PyTorch model"},
    {"", 0, "\x1f\x8b", "a file compressed with gzip"},
    {".onnx", 0, "\x08", "an ONNX model"},
};

// An ONNX model and a SavedModel both start with a version. ONNX's are from 3, TensorFlow's is 1.
// Then comes the producer's name or version, the domain, the model's version or text, or the graph.
static bool starts_as_onnx(ag_str bytes) {
  static const char next_tags[] = {0x12, 0x1a, 0x22, 0x28, 0x32, 0x3a};
  return bytes.size > 2 && bytes.data[0] == 0x08 && bytes.data[1] >= 3 && bytes.data[1] < 32 &&
         memchr(next_tags, bytes.data[2], sizeof next_tags);
}

const char *ag_foreign_format(const char *file_name, ag_str bytes) {
  bytes = ag_utf8_skip_mark(bytes);
  for (size_t i = 0; i < AG_COUNT(signatures); i++)
    if (ag_str_ends_with(ag_str_of(file_name), ag_str_of(signatures[i].suffix)) &&
        ag_str_starts_with(ag_str_slice(bytes, signatures[i].offset, bytes.size),
                           ag_str_of(signatures[i].mark)))
      return signatures[i].format;
  return starts_as_onnx(bytes) ? "an ONNX model" : NULL;
}
