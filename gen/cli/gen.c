// attrgen gen: C from a .td file.
#include "base/file.h"
#include "cli/load.h"
#include "cli/system/output.h"
#include "driver/huge_pages.h"
#include "emit/c/emit.h"
#include "emit/depfile.h"

#include <attrgen/str.h>

typedef struct {
  const char *source, *header, *depfile, *depfile_target, *prefix;
  bool main, builders, enums_only;
} gen_options;

// Works out the names that were not given, and checks them all.
static ag_exit settle(const ag_command_line *line, gen_options *options, ag_arena *arena) {
  if (!options->source)
    return ag_options_mistake(line, "the output is missing: give -o NAME.c");
  if (options->main && options->enums_only)
    return ag_options_mistake(line, "--main and --enums-only do not go together");
  if (options->builders && options->enums_only)
    return ag_options_mistake(line, "--builders and --enums-only do not go together");
  ag_str name = ag_str_of(options->source);
  if (!options->prefix)
    options->prefix = emit_default_prefix(arena, options->source);
  if (options->enums_only && !options->header && ag_str_ends_with(name, AG_STR(".h"))) {
    options->header = options->source;
    options->source = NULL;
  } else if (!options->header) {
    if (!ag_str_ends_with(name, AG_STR(".c")))
      return ag_options_mistake(line, "the output must be named NAME.c, unless --header is given");
    options->header = memory_format(arena, "%.*s.h", (int)name.size - 2, name.data).data;
  }
  const char *problem = emit_prefix_problem(options->prefix);
  if (problem)
    return ag_console_error(PROGRAM, "cannot use the prefix '%s': %s", options->prefix, problem);
  problem = emit_header_name_problem(ag_file_name(options->header));
  if (problem)
    return ag_console_error(PROGRAM, "cannot name a header '%s': %s", options->header, problem);
  return AG_EXIT_FINE;
}

// Nothing tells which tool will read the depfile, so a name that only one misreads is no error.
static ag_exit check_fit_for_depfile(load *rules, const char *target, const char *const inputs[],
                                     size_t input_count) {
  static const char *const readers[] = {
      [EMIT_DEPFILE_MAKE] = "Make", [EMIT_DEPFILE_NINJA] = "Ninja"};
  bool has_warned[AG_COUNT(readers)] = {false};
  for (size_t i = 0; i <= input_count; i++) {
    const char *path = i ? inputs[i - 1] : target;
    const char *problem = emit_depfile_problem(path);
    if (problem)
      return ag_console_error(PROGRAM, "a depfile cannot name '%s': %s", path, problem);
    for (size_t reader = 0; reader < AG_COUNT(readers); reader++) {
      if (has_warned[reader] || !emit_depfile_is_misread(path, (emit_depfile_reader)reader))
        continue;
      has_warned[reader] = true;
      report_warning(
          &rules->diagnostics, (source_span){0},
          "a depfile cannot escape '%s' for %s, which may then rebuild at the wrong times", path,
          readers[reader]);
    }
  }
  return load_judge_warnings(rules);
}

static ag_exit write_outputs(const gen_options *options, load *rules) {
  emit_options wanted = {.mode = options->enums_only ? EMIT_ENUMS_ONLY
                                 : options->main     ? EMIT_CHECKER
                                                     : EMIT_LIBRARY,
                         .has_builders = options->builders,
                         .prefix = options->prefix,
                         .header_name = ag_file_name(options->header),
                         .origin = rules->origin,
                         .diagnostics = &rules->diagnostics};
  emit_result c = emit_c(&rules->arena, rules->model, &wanted);
  if (load_judge_warnings(rules))
    return AG_EXIT_NOT_DONE;
  size_t input_count;
  const char *const *inputs = source_disk_paths(rules->sources, &input_count);
  output outputs[3] = {{options->header, c.header}};
  size_t count = 1;
  if (options->source)
    outputs[count++] = (output){options->source, c.source};
  if (options->depfile) {
    const char *target =
        options->depfile_target ? options->depfile_target : outputs[count - 1].path;
    if (check_fit_for_depfile(rules, target, inputs, input_count))
      return AG_EXIT_NOT_DONE;
    outputs[count++] =
        (output){options->depfile, emit_depfile(&rules->arena, target, inputs, input_count)};
  }
  return output_write_all(&rules->arena, outputs, count, inputs, input_count);
}

static ag_exit generate(const ag_command_line *line, gen_options *options, load *rules) {
  ag_exit status = settle(line, options, &rules->arena);
  rules->partial |= options->enums_only; // nothing is checked, so nothing can be skipped
  if (!status)
    status = load_model(rules, line->operands);
  if (!status)
    status = write_outputs(options, rules);
  if (!status && !options->enums_only)
    load_mention_unchecked(rules);
  return status;
}

ag_exit command_gen(int argc, char *argv[]) {
  ag_put_heap_in_huge_pages();
  gen_options options = {0};
  load rules = load_new();
  ag_command_line line = {
      .program = PROGRAM,
      .command = "gen",
      .usage = "RULES.td... -o NAME.c",
      .about =
          "Writes NAME.c and NAME.h: enums, predicates, verifiers and accessors for RULES.td.\n"
          "A file that would not change is not touched.",
      .example = "tfl.td -I include -o tfl.c -d tfl.d",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  const ag_option table[] = {
      {"output", 'o', "NAME.c", "the source file to write", .text = &options.source},
      {"header", 0, "FILE", "the header to write (default: NAME.h)", .text = &options.header},
      {"depfile", 'd', "FILE", "list the files read, for Make or Ninja", .text = &options.depfile},
      {"depfile-target", 0, "FILE", "what depends on them (default: NAME.c)",
       .text = &options.depfile_target},
      {"prefix", 0, "PREFIX", "start each public name so (default: NAME)", .text = &options.prefix},
      {"main", .help = "add a main, which makes a checker like 'attrgen verify'",
       .flag = &options.main},
      {"builders", .help = "add functions that make ops and set their attributes",
       .flag = &options.builders},
      {"enums-only", .help = "write only enums, which need no runtime; -o NAME.h will do",
       .flag = &options.enums_only},
      {"Werror", .help = "treat warnings as errors", .flag = &rules.warnings_are_errors},
  };
  ag_options_add_all(&line, table, AG_COUNT(table));
  load_add_options(&line, &rules);
  load_add_partial_option(&line, &rules);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = generate(&line, &options, &rules);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
