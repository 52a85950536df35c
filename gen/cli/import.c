// attrgen import: TensorFlow's op registry as TableGen.
#include "import/import.h"
#include "base/file.h"
#include "cli/commands.h"
#include "driver/report/tally.h"
#include "graphdef/file/formats.h"

#ifdef AG_WITH_GRAPHDEF
static ag_exit convert(const char *name, ag_str bytes) {
  ag_transcript transcript = {.colour = ag_excerpt_wants_colour(stderr),
                              .text = {.allocator = &memory_or_exit}};
  ag_sink sink = ag_transcript_sink(&transcript);
  ag_buffer tablegen = {.allocator = &memory_or_exit};
  bool is_imported = import_registry(name, bytes, ag_graph_format_of(bytes), &sink, &tablegen);
  ag_tally tally = {.program = PROGRAM};
  ag_tally_show(&tally, &transcript);
  ag_exit status = ag_tally_close(&tally);
  if (is_imported && !status)
    status = ag_console_print(PROGRAM, ag_buffer_text(&tablegen));
  ag_buffer_free(&tablegen);
  ag_transcript_free(&transcript);
  return status;
}

static ag_exit import_file(const char *path) {
  ag_file_view file = {0};
  int error = ag_file_view_open(&file, path);
  ag_exit status =
      error ? ag_console_error(PROGRAM, "cannot read '%s': %s", path, strerror(error))
            : convert(strcmp(path, "-") == 0 ? AG_STANDARD_INPUT_NAME : path, file.bytes);
  ag_file_view_close(&file);
  return status;
}
#else
static ag_exit import_file(const char *path) {
  return ag_console_error(
      PROGRAM, "cannot import '%s': this program was built without libattrgen-graphdef", path);
}
#endif

ag_exit command_import(int argc, char *argv[]) {
  ag_command_line line = {
      .program = PROGRAM,
      .command = "import",
      .usage = "OPS",
      .about =
          "Prints TableGen for TensorFlow's op registry: an OpList, binary or text. The result\n"
          "checks graphs, and with -D TF_MLIR it checks TensorFlow's MLIR.",
      .example = "ops.pbtxt > tensorflow.td",
      .fewest_operands = 1,
      .most_operands = 1,
  };
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = import_file(line.operands.items[0]);
  ag_options_free(&line);
  return status;
}
