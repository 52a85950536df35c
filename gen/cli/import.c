// attrgen import: TensorFlow's op registry as TableGen.
#include "import/import.h"
#include "cli/commands.h"
#include "driver/input.h"
#include "driver/tally.h"

#ifdef AG_WITH_GRAPHDEF
static ag_exit convert(const ag_input *input) {
  ag_transcript transcript = {.colour = ag_excerpt_wants_colour(stderr),
                              .text = {.allocator = &memory_or_exit}};
  ag_sink sink = ag_transcript_sink(&transcript);
  ag_buffer tablegen = {.allocator = &memory_or_exit};
  bool is_imported = import_registry(ag_buffer_text(&input->name).data, input->file.bytes,
                                     ag_input_graph_format(input), &sink, &tablegen);
  ag_tally tally = {.program = PROGRAM};
  ag_tally_show(&tally, &transcript);
  ag_exit status = ag_tally_close(&tally, AG_FORMAT_TEXT);
  if (is_imported && !status)
    status = ag_console_print(PROGRAM, ag_buffer_text(&tablegen));
  ag_buffer_free(&tablegen);
  ag_transcript_free(&transcript);
  return status;
}

static ag_exit import_file(const char *path) {
  ag_input input = {.graphs = AG_GRAPH_READERS};
  ag_buffer problem = {.allocator = &memory_or_exit};
  ag_exit status = ag_input_load(&input, path, AG_INPUT_ANY_PROTOBUF, &problem)
                       ? convert(&input)
                       : ag_console_error(PROGRAM, "%s", ag_buffer_text(&problem).data);
  ag_buffer_free(&problem);
  ag_input_free(&input);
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
