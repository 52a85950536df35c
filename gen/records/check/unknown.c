// Reports a name that means nothing here, with advice on what was meant.
#include "records/check/scope.h"

#include "grammar/renamed.h"

#include <attrgen/str.h>

enum { STEPS_TO_SEARCH_FILES = 10000 };

static bool is_in(const td_symbol *symbol, td_name_space space) {
  switch (space) {
  case TD_VALUES: return symbol->as_local || symbol->as_global || symbol->as_record;
  case TD_CLASSES: return symbol->as_class;
  case TD_TYPES: return symbol->as_class || symbol->as_type;
  default: return symbol->as_multiclass;
  }
}

// What the name is, if it is known but of no use here.
static const char *other_meaning(const td_symbol *symbol, td_name_space space) {
  if (symbol->as_class)
    return space == TD_VALUES ? "a class; a value of it needs <>" : "a class";
  return symbol->as_multiclass ? "a multiclass, for defm" : symbol->as_record ? "a def" : NULL;
}

// Names the file that would declare `name`, if there is one.
static bool suggest_include(td_evaluator *evaluator, ag_str name) {
  if (!evaluator->catalog)
    evaluator->catalog = catalog_new(evaluator->records->sources);
  td_spend(evaluator, STEPS_TO_SEARCH_FILES);
  const char *file = catalog_find_declaration(evaluator->catalog, name);
  if (file)
    report_note(evaluator->diagnostics, (source_span){0}, "include \"%s\" declares it", file);
  return file != NULL;
}

void td_report_unknown(td_checker *checker, td_word name, td_name_space space) {
  static const char *const nouns[] = {[TD_VALUES] = "name",
                                      [TD_CLASSES] = "class",
                                      [TD_TYPES] = "type",
                                      [TD_MULTICLASSES] = "multiclass"};
  td_evaluator *evaluator = checker->evaluator;
  const td_symbol *symbol = td_intern(evaluator, name.text);
  const char *meaning = other_meaning(symbol, space);
  td_error(evaluator, name.span, "unknown %s '%s'", nouns[space], symbol->text.data);
  if (meaning) {
    report_note(evaluator->diagnostics, (source_span){0}, "'%s' is %s", symbol->text.data, meaning);
    return;
  }
  bool is_ods = td_intern(evaluator, AG_STR("Op"))->as_class;
  if ((is_ods && renamed_explain(evaluator->diagnostics, name.text)) ||
      suggest_include(evaluator, name.text))
    return;
  ag_suggestion guess = ag_suggest(name.text);
  if (space == TD_VALUES && checker->shape)
    td_shape_suggest(checker->shape, &guess);
  const td_records *records = evaluator->records;
  td_spend(evaluator, 10 * records->symbols.count);
  for (size_t i = 0; i < records->symbols.count; i++)
    if (is_in(records->symbols.items[i], space))
      ag_suggest_consider(&guess, records->symbols.items[i]->text);
  if (ag_str_equal(name.text, AG_STR("Not")) && td_intern(evaluator, AG_STR("Neg"))->as_class)
    guess = (ag_suggestion){.best = AG_STR("Neg"), .found = true};
  report_suggestion(evaluator->diagnostics, name.span, &guess);
}
