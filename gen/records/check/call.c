// Checking the arguments of a class or multiclass against its parameters.
#include "records/check/check.h"

#include "records/check/advice.h"

#include <string.h>

// The index of the parameter that a named argument is for, or the count after an error.
static size_t find_parameter(td_checker *checker, const td_term *term, td_word label,
                             const td_signature *signature) {
  td_spend(checker->evaluator, signature->count);
  for (size_t i = 0; i < signature->count; i++)
    if (ag_str_equal(signature->items[i].name->text, label.text))
      return i;
  td_error(checker->evaluator, label.span, "'%.*s' has no template argument '%.*s'",
           AG_STR_ARGS(term->word.text), AG_STR_ARGS(label.text));
  ag_suggestion guess = ag_suggest(label.text);
  for (size_t i = 0; i < signature->count; i++)
    ag_suggest_consider(&guess, signature->items[i].name->text);
  report_suggestion(checker->evaluator->diagnostics, label.span, &guess);
  return signature->count;
}

static void note_parameter(const td_checker *checker, const td_parameter *parameter) {
  report_note(checker->evaluator->diagnostics, parameter->span, "'%s' is declared here",
              parameter->name->text.data);
}

static const td_expr *check_argument(td_checker *checker, const td_term *argument,
                                     const td_parameter *parameter) {
  td_evaluator *evaluator = checker->evaluator;
  const td_expr *value = td_check(checker, argument, parameter->type);
  if (argument->label.span.begin && value->type == &td_unset_type)
    return td_reject(evaluator, argument->span, "a named argument cannot be unset");
  const td_expr *converted = td_cast(evaluator, value, parameter->type);
  if (converted)
    return converted;
  td_error(evaluator, argument->span, "the argument '%s' takes '%s', but the value has type '%s'",
           parameter->name->text.data, td_type_name(evaluator, parameter->type),
           td_type_name(evaluator, value->type));
  td_advise_on_type(evaluator, parameter->type, value->type);
  note_parameter(checker, parameter);
  return &td_failed_expr;
}

// Returns false if it could not tell which parameter each argument is for.
static bool match_arguments(td_checker *checker, td_call *call, const td_term *term,
                            const td_signature *signature) {
  td_evaluator *evaluator = checker->evaluator;
  size_t seen = 0;
  for (const td_term *argument = term->operands.first; argument; argument = argument->next) {
    td_word label = argument->label;
    if (seen == signature->count) {
      td_error(evaluator, argument->span, "too many template arguments: '%.*s' takes %zu",
               AG_STR_ARGS(term->word.text), signature->count);
      return false;
    }
    if (!label.span.begin && call->positional_count++ != seen) {
      td_error(evaluator, argument->span, "an argument without a name follows a named one");
      return false;
    }
    size_t index = label.span.begin ? find_parameter(checker, term, label, signature) : seen;
    if (index == signature->count)
      return false;
    if (call->arguments[index]) {
      td_error(evaluator, label.span, "the argument '%.*s' is given twice",
               AG_STR_ARGS(label.text));
      return false;
    }
    call->arguments[index] = check_argument(checker, argument, &signature->items[index]);
    seen++;
  }
  return true;
}

td_call *td_check_arguments(td_checker *checker, const td_term *term,
                            const td_signature *signature) {
  td_evaluator *evaluator = checker->evaluator;
  td_call *call = TD_NEW(evaluator, td_call);
  *call = (td_call){.arguments = TD_ARRAY(evaluator, const td_expr *, signature->count),
                    .count = signature->count,
                    .span = term->span};
  memset((void *)call->arguments, 0, call->count * sizeof *call->arguments);
  bool is_matched = match_arguments(checker, call, term, signature);
  for (size_t i = 0; i < call->count; i++) {
    const td_parameter *parameter = &signature->items[i];
    if (call->arguments[i] || (parameter->fallback && is_matched))
      continue;
    call->arguments[i] = &td_failed_expr;
    if (is_matched) {
      td_error(evaluator, term->span, "'%.*s' needs a value for its template argument '%s'",
               AG_STR_ARGS(term->word.text), parameter->name->text.data);
      note_parameter(checker, parameter);
    }
  }
  return call;
}

const td_call *td_check_call(td_checker *checker, const td_term *term) {
  const td_class *callee = td_intern(checker->evaluator, term->word.text)->as_class;
  if (!callee) {
    td_report_unknown(checker, term->word, TD_CLASSES);
    return NULL;
  }
  if (callee->stage == TD_AT_SIGNATURE) {
    td_error(checker->evaluator, term->span, "'%s' cannot be instantiated among its own parameters",
             callee->name->text.data);
    return NULL;
  }
  td_call *call = td_check_arguments(checker, term, &callee->signature);
  call->callee = callee;
  return call;
}
