// attrgen print: IR in MLIR's generic form.
#include "cli/compile/recall.h"
#include "driver/input.h"
#include "driver/report/tally.h"
#include "ir/context/context.h"
#include "text/read/file/read.h"

#include <attrgen/str.h>
#include <attrgen/tables.h>
#include <attrgen/text.h>
#include <attrgen/walk.h>

static void settle_op(const ag_rules *rules, const ag_op_spec *spec, ag_op *op) {
  for (size_t i = 0; i < spec->attr_count; i++) {
    ag_str name = rules->keys[spec->attrs[i].key];
    const ag_attr *value = ag_op_attr(op, name);
    if (value && (spec->attrs[i].use == AG_USE_OPTIONAL || spec->attrs[i].use == AG_USE_REQUIRED))
      ag_op_set_property(op, name, value);
  }
}

// The generic form lets an op's declared attributes stand in {...}. MLIR prints them in <{...}>.
static void settle_attributes(const ag_rules *rules, ag_op *root) {
  ag_map specs = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < rules->op_count; i++)
    if (!(rules->ops[i].flags & AG_OP_NO_PROPERTIES))
      *ag_map_at(&specs, rules->ops[i].name) = (void *)&rules->ops[i];
  for (ag_op *op = root; op; op = ag_walk_next(root, op)) {
    const ag_op_spec *spec = ag_map_get(&specs, ag_op_name(op));
    if (spec)
      settle_op(rules, spec, op);
  }
  ag_map_free(&specs);
}

static ag_exit print_ir(const ag_op *root) {
  ag_status status = ag_print(root, stdout);
  if (status == AG_WRITE_FAILED || fflush(stdout) != 0)
    return ag_console_write_failed(PROGRAM);
  return status == AG_OK ? AG_EXIT_FINE : ag_console_error(PROGRAM, "%s", ag_status_text(status));
}

// Shows the diagnostics so far, and empties the transcript.
static void show(ag_tally *tally, ag_transcript *transcript) {
  ag_tally_show(tally, transcript);
  ag_transcript_free(transcript);
  *transcript = (ag_transcript){.colour = transcript->colour};
}

static void print_parts(const ag_input *input, const ag_rules *rules, ag_transcript *transcript,
                        ag_tally *tally) {
  ag_sink sink = ag_transcript_sink(transcript);
  ag_context *context = ag_context_new(NULL);
  if (rules && rules->formats && ag_context_use_formats(context, rules->formats) != AG_OK)
    ag_tally_fail(tally, ag_status_text(AG_OUT_OF_MEMORY));
  ag_input_part part = {0};
  for (size_t i = 0; !tally->has_failed && ag_input_next_part(input, &part); i++) {
    ag_context_reset(context);
    ag_op *root = input->format->read(&part, context, &sink);
    bool has_errors = transcript->errors > 0;
    show(tally, transcript);
    if (root && rules && input->format == &ag_mlir_format)
      settle_attributes(rules, root);
    if ((!root && !has_errors) || ag_context_status(context) == AG_OUT_OF_MEMORY)
      ag_tally_fail(tally, ag_context_failure(context));
    if (!tally->has_failed && i > 0)
      tally->has_failed = ag_console_print(PROGRAM, AG_STR(AG_PART_DIVIDER "\n"));
    if (!tally->has_failed && !has_errors)
      tally->has_failed = print_ir(root);
  }
  ag_context_free(context);
}

static ag_exit print_file(const char *path, const ag_rules *rules,
                          const ag_input_options *options) {
  ag_transcript transcript = {.colour = ag_excerpt_wants_colour(stderr)};
  ag_sink sink = ag_transcript_sink(&transcript);
  ag_tally tally = {.program = PROGRAM};
  ag_input input = {0};
  ag_buffer problem = {0};
  if (ag_input_load(&input, path, options, &sink, &problem))
    print_parts(&input, rules, &transcript, &tally);
  else
    ag_tally_fail(&tally, ag_buffer_text(&problem).data);
  ag_buffer_free(&problem);
  ag_input_free(&input);
  ag_transcript_free(&transcript);
  return ag_tally_close(&tally);
}

static ag_exit print(const ag_command_line *line, const ag_input_options *options, recall *job) {
  ag_words paths, inputs;
  load_split_operands(&job->rules, line->operands, &paths, &inputs);
  if (inputs.count != 1)
    return ag_options_mistake(line, "give one INPUT; a name that ends in .td is a rule file");
  if (paths.count > 0 && recall_rules(job, paths))
    return AG_EXIT_NOT_DONE;
  const ag_rules *rules = job->compiled.rules;
  ag_input_options with_rules = *options;
  with_rules.rules = &rules;
  with_rules.rule_count = rules != NULL;
  return print_file(inputs.items[0], rules, &with_rules);
}

ag_exit command_print(int argc, char *argv[]) {
  recall job = {.rules = load_new()};
  ag_input_options options = {.libraries = AG_GRAPH_READERS};
  ag_command_line line = {
      .program = PROGRAM,
      .command = "print",
      .usage = "[RULES.td...] INPUT",
      .about = "Prints MLIR text, a TensorFlow graph or a SavedModel in MLIR's generic form.",
      .example = "saved_model/ > model.mlir",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  ag_input_add_options(&line, &options);
  recall_add_options(&line, &job);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = print(&line, &options, &job);
  recall_free(&job);
  ag_options_free(&line);
  return status;
}
