// From .td files to rules that can run.
#include "cli/compile/compile.h"

bool compile_load_model(load *rules, ag_words paths, ag_words with) {
  if (load_model(rules, paths))
    return false;
  const model_rules *all = &rules->model->rules;
  for (size_t i = 0; with.count == 0 && i < all->function_count; i++)
    report_error(&rules->diagnostics, all->functions[i].span,
                 "the C function '%s' is not defined: name its file with --with FILE.c",
                 all->functions[i].name.data);
  return with.count > 0 || all->function_count == 0;
}

void compile_add_options(ag_command_line *line, load *rules, ag_words *with) {
  ag_options_add(line, (ag_option){"with", 0, "FILE.c",
                                   "link C functions that the rules call; may be repeated",
                                   .list = with});
  load_add_options(line, rules);
  load_add_partial_option(line, rules);
}

bool compile_model(load *rules, ag_words paths, ag_words with, compiled_rules *out) {
  products files = products_plan(&rules->arena, paths, with);
  bool is_loaded = workshop_open(&files.shop, &rules->arena) && products_make(&files, rules) &&
                   products_load(&files, out);
  workshop_close(&files.shop);
  return is_loaded;
}

ag_exit compile_rules(load *rules, ag_words paths, ag_words with, compiled_rules *out) {
  bool is_loaded = compile_load_model(rules, paths, with) && compile_model(rules, paths, with, out);
  return is_loaded ? AG_EXIT_FINE : AG_EXIT_NOT_DONE;
}
