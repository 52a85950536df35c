// Advice on the mistakes of type that people often make with ODS's classes.
#include "records/check/advice.h"

#include <string.h>

static const struct {
  const char *wanted, *given, *advice;
} mistakes[] = {
    {"Type", "Attr",
     "this takes a type, such as I64; an optional attribute is an OptionalAttr<...>"},
    {"Attr", "Type",
     "this takes an attribute, such as I64Attr; an optional operand is an Optional<...>"},
    {"Type", "Variadic", "Variadic<...> must stand outermost"},
    {"Type", "Optional", "Optional<...> must stand outermost"},
    {"Pred", "string", "an expression is written CelPred<\"...\">, or in C++ CPred<\"...\">"},
    {"Trait", "Pred", "a condition becomes a trait in PredOpTrait<\"summary\", ...>"},
    {"RuleSeverity", "string", "write AsError or AsWarning, without quotes"},
};

// Whether `type` is called `name`, or derives from a class that is.
static bool is_a(td_evaluator *evaluator, const td_type *type, const char *name) {
  for (size_t i = 0; type->classes && i < type->count; i++) {
    const td_shape *shape = type->classes[i]->shape;
    for (size_t k = 0; k < shape->ancestor_count; k++)
      if (strcmp(shape->ancestors[k]->name->text.data, name) == 0)
        return true;
  }
  return strcmp(td_type_name(evaluator, type), name) == 0;
}

void td_advise_on_type(td_evaluator *evaluator, const td_type *wanted, const td_type *given) {
  for (size_t i = 0; i < AG_COUNT(mistakes); i++)
    if (strcmp(td_type_name(evaluator, wanted), mistakes[i].wanted) == 0 &&
        is_a(evaluator, given, mistakes[i].given))
      report_note(evaluator->diagnostics, (source_span){0}, "%s", mistakes[i].advice);
}
