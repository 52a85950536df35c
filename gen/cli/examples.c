// attrgen examples: tests for the rules, from the rules.
#include "examples/examples.h"
#include "cli/compile/compile.h"

#include <attrgen/str.h>

static ag_str name_at(const model *all, size_t index) {
  return index < all->op_count ? all->ops[index].def_name
                               : all->rules.items[index - all->op_count].name;
}

// An entry for each op and then each rule. NULL after a mistake.
static const bool *choose(load *rules, ag_words names) {
  size_t count = rules->model->op_count + rules->model->rules.count;
  bool *is_wanted = NEW_ARRAY(&rules->arena, bool, count + 1);
  for (size_t i = 0; i < count; i++)
    is_wanted[i] = names.count == 0;
  for (size_t k = 0; k < names.count; k++) {
    ag_suggestion guess = ag_suggest(ag_str_of(names.items[k]));
    bool is_known = false;
    for (size_t i = 0; i < count; i++) {
      bool is_named = ag_str_equal(name_at(rules->model, i), guess.word);
      is_wanted[i] |= is_named;
      is_known |= is_named;
      ag_suggest_consider(&guess, name_at(rules->model, i));
    }
    if (is_known)
      continue;
    ag_console_error(PROGRAM, "no rule or op definition is named '%s'", names.items[k]);
    if (guess.found)
      ag_console_note(PROGRAM, "did you mean '%.*s'?", AG_STR_ARGS(guess.best));
    return NULL;
  }
  return is_wanted;
}

static ag_exit write_examples(load *rules, const compiled_rules *compiled, ag_words names,
                              size_t millions) {
  const bool *is_wanted = choose(rules, names);
  if (!is_wanted)
    return AG_EXIT_NOT_DONE;
  load_mention_unchecked(rules);
  trial *verifier = trial_new(&rules->arena, compiled->rules, false);
  uint64_t budget = (millions < 1000000 ? millions : 1000000) * UINT64_C(1000000);
  examples made = examples_make(rules->model, verifier, is_wanted, budget, &rules->diagnostics);
  trial_free(verifier);
  ag_exit status = ag_console_print(PROGRAM, made.text);
  if (!status)
    ag_console_note(PROGRAM, "%zu valid and %zu invalid examples; %zu missing", made.valid_count,
                    made.invalid_count, made.missing_count);
  return status;
}

ag_exit command_examples(int argc, char *argv[]) {
  load rules = load_new();
  ag_words with = {0}, names = {0};
  size_t budget = EXAMPLES_BUDGET / 1000000;
  compiled_rules compiled = {0};
  ag_command_line line = {
      .program = PROGRAM,
      .command = "examples",
      .usage = "RULES.td...",
      .about =
          "Prints a test file for 'attrgen verify --expect': valid IR for each op and rule, and\n"
          "invalid IR for each constraint. It warns of each example that it cannot make.",
      .example = "tpu.td > tests.mlir",
      .fewest_operands = 1,
      .most_operands = SIZE_MAX,
  };
  ag_options_add(&line, (ag_option){"rule", 0, "NAME",
                                    "only for this rule or op definition; may be repeated",
                                    .list = &names});
  ag_options_add(&line, (ag_option){"budget", 0, "N", "allow N million steps for each op and rule",
                                    .number = &budget});
  compile_add_options(&line, &rules, &with);
  ag_exit status;
  if (ag_options_parse(&line, argc, argv, &status) &&
      (status = compile_rules(&rules, line.operands, with, &compiled)) == AG_EXIT_FINE)
    status = write_examples(&rules, &compiled, names, budget);
  products_unload(&compiled);
  load_free(&rules);
  ag_options_free(&line);
  return status;
}
