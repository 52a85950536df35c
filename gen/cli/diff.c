// attrgen diff: says whether new rules accept all that old ones do.
#include "diff/diff.h"
#include "cli/compile/compile.h"
#include "driver/report/transcript.h"
#include "emit/c/emit.h"

enum { BEFORE, AFTER, SIDES };

typedef struct {
  load both; // only its options are used
  load sides[SIDES];
  ag_words directories[SIDES], with;
  bool is_strict;
  int format;
  size_t budget; // in millions of steps
} job;

// A side's own directories are searched first.
static bool load_side(job *self, int side, const char **path) {
  load *rules = &self->sides[side];
  const ag_words lists[] = {self->directories[side], self->both.directories};
  for (size_t i = 0; i < AG_COUNT(lists); i++)
    for (size_t k = 0; k < lists[i].count; k++)
      LIST_PUSH(&rules->arena, &rules->directories, lists[i].items[k]);
  rules->macros = self->both.macros;
  rules->partial = self->both.partial;
  return load_model(rules, (ag_words){.items = path, .count = 1}) == AG_EXIT_FINE;
}

// Without its C functions a verifier cannot run, and then no example is confirmed.
static bool confirm(job *self, diff *changes, ag_words paths) {
  if (self->with.count == 0 &&
      (changes->before->rules.function_count || changes->after->rules.function_count)) {
    for (size_t i = 0; i < changes->findings.count; i++)
      changes->findings.items[i].obstacle =
          "the rules call C functions; name their file with --with";
    return true;
  }
  compiled_rules compiled[SIDES] = {{0}};
  bool is_compiled = true;
  for (int side = BEFORE; is_compiled && side < SIDES; side++)
    is_compiled =
        compile_model(&self->sides[side], (ag_words){.items = paths.items + side, .count = 1},
                      self->with, &compiled[side]);
  if (is_compiled) {
    trial *old = trial_new(changes->arena, compiled[BEFORE].rules, self->is_strict);
    trial *new = trial_new(changes->arena, compiled[AFTER].rules, self->is_strict);
    diff_confirm(changes, old, new);
    trial_free(old);
    trial_free(new);
  }
  products_unload(&compiled[BEFORE]);
  products_unload(&compiled[AFTER]);
  return is_compiled;
}

static ag_exit show(const job *self, const diff *changes) {
  if (self->format == AG_FORMAT_TEXT)
    diff_print_findings(changes, stdout);
  ag_exit status = ag_console_print(
      PROGRAM, self->format == AG_FORMAT_JSON ? diff_json(changes) : diff_summary(changes));
  return status ? status : changes->findings.count ? AG_EXIT_INVALID : AG_EXIT_FINE;
}

static ag_exit run(job *self, ag_words paths) {
  if (!load_side(self, BEFORE, &paths.items[BEFORE]) ||
      !load_side(self, AFTER, &paths.items[AFTER]))
    return AG_EXIT_NOT_DONE;
  load *old = &self->sides[BEFORE];
  load *new = &self->sides[AFTER];
  uint64_t budget = self->budget < UINT32_MAX ? self->budget : UINT32_MAX;
  diff changes = {&self->both.arena, old->model, new->model, self->is_strict,
                  .budget = budget * 1000000};
  diff_compare(&changes);
  if (diff_needs_trials(&changes) && !confirm(self, &changes, paths))
    return AG_EXIT_NOT_DONE;
  diff_warn(&changes, emit_default_prefix(changes.arena, new->files.items[0]->name),
            &old->diagnostics, &new->diagnostics);
  load_mention_unchecked(new);
  return show(self, &changes);
}

ag_exit command_diff(int argc, char *argv[]) {
  job self = {load_new(), {load_new(), load_new()}, .budget = SOLVE_THOROUGHLY / 1000000};
  ag_command_line line = {
      .program = PROGRAM,
      .command = "diff",
      .usage = "OLD.td NEW.td",
      .about =
          "Proves that NEW.td accepts all IR that OLD.td accepts, or shows IR that it does not.\n"
          "It also warns of changes to defaults, to enums' numbers and to generated C names.\n"
          "Examples are tried on both verifiers, compiled with $ATTRGEN_CC, or else cc.",
      .example = "v1/tpu.td v2/tpu.td",
      .fewest_operands = 2,
      .most_operands = 2,
  };
  const ag_option options[] = {
      {"format", 0, "text|json", "how to print what may reject more", .choice = &self.format},
      {"strict", .help = "consider only IR that keeps to what is declared",
       .flag = &self.is_strict},
      {"budget", 0, "N", "give up on one question after N million steps", .number = &self.budget},
      {"old-include-dir", 0, "DIR", "as -I, for OLD.td alone", .list = &self.directories[BEFORE]},
      {"new-include-dir", 0, "DIR", "as -I, for NEW.td alone", .list = &self.directories[AFTER]},
  };
  ag_options_add_all(&line, options, AG_COUNT(options));
  compile_add_options(&line, &self.both, &self.with);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status))
    status = run(&self, line.operands);
  load_free(&self.both);
  load_free(&self.sides[BEFORE]);
  load_free(&self.sides[AFTER]);
  ag_options_free(&line);
  return status;
}
