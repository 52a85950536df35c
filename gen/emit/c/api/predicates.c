// A public predicate refuses NULL, and leaves the rest to the test that the verifier uses.
#include "emit/c/api/predicates.h"

#include "emit/c/predicate/function.h"

// A constraint without a name is shared by many uses, so no one line is its own.
ag_str predicates_comment(emitter *unit, const model_constraint *constraint) {
  source_span span = constraint->name.size ? constraint->span : (source_span){0};
  return emitter_about(unit, constraint->name, span, constraint->summary);
}

static const char *signature_of(emitter *unit, const model_constraint *constraint,
                                const char *name) {
  pred_sort sort = model_subject_sort(constraint->subject);
  return emitter_format(unit, "bool %s(%s%s%s)", name,
                        api_reads_op(constraint) ? "const ag_op *op, " : "", function_type_of(sort),
                        function_noun_of(sort));
}

void predicates_declare(emitter *unit, const api_names *api) {
  for (size_t i = 0; i < unit->model->constraint_count; i++) {
    const model_constraint *constraint = unit->model->constraints[i];
    if (!api->predicates[i])
      continue;
    writer_blank(&unit->file);
    writer_comment(&unit->file, predicates_comment(unit, constraint));
    if (constraint->is_partial)
      writer_comment(&unit->file,
                     AG_STR("Not all of it is checked, so it accepts more than that."));
    writer_line(&unit->file, "%s;", signature_of(unit, constraint, api->predicates[i]));
    if (api->aliases[i])
      writer_line(&unit->file, "%s;", signature_of(unit, constraint, api->aliases[i]));
  }
}

static void define(emitter *unit, const api_names *api, const model_constraint *constraint,
                   const char *name, const char *test, const char *more_arguments) {
  const char *subject = function_noun_of(model_subject_sort(constraint->subject));
  writer *out = &unit->file;
  writer_blank(out);
  writer_open(out, "%s {", signature_of(unit, constraint, name));
  if (api_reads_op(constraint))
    writer_line(out, "return attr != NULL && ag_spec_satisfies(&%s, %s, op, attr);", api->rules,
                unit->constraints[constraint->index]);
  else if (test)
    writer_line(out, "return %s != NULL && %s(%s%s);", subject, test, subject, more_arguments);
  else
    writer_line(out, "return %s != NULL;", subject);
  writer_close(out, "}");
}

void predicates_define(emitter *unit, const api_names *api, const model_constraint *constraint,
                       const char *test, const char *more_arguments) {
  define(unit, api, constraint, api->predicates[constraint->index], test, more_arguments);
  if (api->aliases[constraint->index])
    define(unit, api, constraint, api->aliases[constraint->index], test, more_arguments);
}
