// Settles who gets a name that both a user and a weak file declare.
#include "records/check/weak.h"

#include "records/evaluate/evaluate.h"

static bool is_weak(const td_evaluator *evaluator, source_span span) {
  const source_file *file = source_file_of(evaluator->records->sources, span);
  return file && file->is_weak;
}

static td_symbol *private_name(td_evaluator *evaluator, ag_str name) {
  return td_intern(evaluator,
                   memory_format(&evaluator->records->arena, "Prelude_%.*s", AG_STR_ARGS(name)));
}

td_symbol *td_name_for_type(td_evaluator *evaluator, ag_str name, source_span span) {
  td_symbol *symbol = td_intern(evaluator, name);
  if (!symbol->as_class && !symbol->as_type) {
    symbol->has_weak_class = is_weak(evaluator, span);
  } else if (is_weak(evaluator, span)) {
    return private_name(evaluator, name);
  } else if (symbol->as_class && symbol->has_weak_class) {
    td_symbol *refuge = private_name(evaluator, name);
    refuge->as_class = symbol->as_class;
    refuge->as_class->name = refuge;
    symbol->as_class = NULL;
    symbol->has_weak_class = false;
  }
  return symbol;
}

td_symbol *td_name_for_value(td_evaluator *evaluator, ag_str name, source_span span) {
  td_symbol *symbol = td_intern(evaluator, name);
  if (!symbol->as_record && !symbol->as_global) {
    symbol->has_weak_value = is_weak(evaluator, span);
  } else if (is_weak(evaluator, span)) {
    return private_name(evaluator, name);
  } else if (symbol->has_weak_value) {
    td_symbol *refuge = private_name(evaluator, name);
    refuge->as_record = symbol->as_record;
    if (refuge->as_record)
      ((td_record *)refuge->as_record)->name = refuge->text;
    symbol->as_record = NULL;
    symbol->as_global = NULL;
    symbol->has_weak_value = false;
  }
  return symbol;
}
