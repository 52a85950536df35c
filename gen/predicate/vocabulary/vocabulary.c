// Finds a vocabulary function, checks its arguments, and reports mistakes at the user's own text.
#include "predicate/vocabulary/vocabulary.h"

#include "predicate/pass/unknown.h"
#include "predicate/translate/translator.h"

#include <attrgen/attr.h>
#include <attrgen/str.h>
#include <string.h>

// The place in `literal`, the source text of a string, of the byte that it gives at `offset`.
static size_t place_in_literal(ag_str literal, size_t offset) {
  if (ag_str_starts_with(literal, AG_STR("[{")))
    return offset + 2;
  bool is_inside = false;
  size_t place = 0;
  for (; place < literal.size; place++) {
    if (literal.data[place] == '"')
      is_inside = !is_inside;
    else if (is_inside && offset-- == 0)
      break;
    else if (is_inside && literal.data[place] == '\\')
      place++;
  }
  return place;
}

source_span vocabulary_text_site(const source_set *sources, const td_value *value,
                                 const td_record *holder, size_t offset, size_t size) {
  source_span span = td_value_span(value);
  ag_str text = td_string(value);
  if (source_is_base(sources, span) || size == 0 || offset + size > text.size)
    return td_value_site(value, holder);
  const source_file *file = source_file_of(sources, span);
  ag_str literal = ag_str_slice(file->text, span.begin - file->offset, span.end - file->offset);
  size_t first = place_in_literal(literal, offset);
  size_t last = place_in_literal(literal, offset + size - 1);
  // A string that an operator made has the span of that operator, where its bytes are not.
  if (last >= literal.size ||
      (literal.data[first] != text.data[offset] && literal.data[first] != '\\'))
    return span;
  return (source_span){span.begin + (uint32_t)first, span.begin + (uint32_t)last + 1};
}

const pred *vocabulary_refuse(const pred_invocation *call, const td_value *value,
                              const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report_error_list(call->report, td_value_site(value, call->user), format, arguments);
  va_end(arguments);
  return vocabulary_stand_in(call->pool);
}

static const pred *references_exist(pred_pool *pool, const pred *node) {
  if (node->kind == PRED_LET) {
    const pred *body = pred_body(node);
    bool is_comparison = body->kind == PRED_FOCUS && body->role == PRED_ROLE_EXPECTED;
    return is_comparison ? pred_present(pool, node->operands[0]) : references_exist(pool, body);
  }
  const pred *all = pred_bool(pool, true);
  for (size_t i = 0; node->kind == PRED_AND && node->needs_run && i < node->count; i++)
    all = pred_and(pool, all, references_exist(pool, node->operands[i]));
  return all;
}

const pred *vocabulary_with_references(pred_pool *pool, const pred *constraint) {
  return pred_and(pool, references_exist(pool, constraint), constraint);
}

const pred *vocabulary_satisfies(const pred_invocation *call, const td_value *constraint,
                                 const pred *attr, const char *strings) {
  pred_pool *pool = call->pool;
  pred_refuter *is_impossible = call->translator->is_impossible;
  const td_record *record = td_record_of(constraint);
  const pred *condition = pred_translate_on(call, record, attr);
  if (!strings || pred_is_too_large(condition)) // which is for the translator to refuse
    return condition;
  const pred *is_string = pred_is(pool, attr, PRED_KINDS(AG_ATTR_STRING));
  if (!condition->has_unknown &&
      is_impossible(pool, pred_and(pool, is_string, pred_not(pool, condition))))
    return pred_bool(pool, true);
  // A constraint that nothing at all satisfies is the model's to report.
  const pred *possible = vocabulary_with_references(pool, pred_possibly(pool, condition));
  if (is_impossible(pool, possible) || !is_impossible(pool, pred_and(pool, is_string, possible)))
    return condition;
  return vocabulary_refuse(call, constraint, "%s are strings, so none can satisfy '%.*s'", strings,
                           AG_STR_ARGS(td_field_string(record, "summary")));
}

const pred *vocabulary_key(const pred_invocation *call, const td_value *name) {
  if (td_string(name).size > 0)
    return pred_key(call->pool, td_string(name));
  vocabulary_refuse(call, name, "the name of an attribute cannot be empty");
  return NULL;
}

const pred *vocabulary_set(const pred_invocation *call, const td_value *list) {
  size_t count = td_count(list);
  const pred **cases = NEW_ARRAY(pred_pool_arena(call->pool), const pred *, count);
  for (size_t i = 0; i < count; i++)
    cases[i] = pred_string(call->pool, td_string(td_at(list, i)));
  const pred *set = pred_set(call->pool, cases, count);
  for (size_t i = 0, distinct = 0; i < count; i++) {
    if (distinct < set->count && cases[i] == set->operands[distinct])
      distinct++;
    else
      vocabulary_refuse(call, td_at(list, i), "the case \"%.*s\" is repeated",
                        AG_STR_ARGS(cases[i]->text));
  }
  return set;
}

static bool is_list_of(const td_value *value, td_kind kind) {
  for (size_t i = 0; i < td_count(value); i++)
    if (td_kind_of(td_at(value, i)) != kind)
      return false;
  return td_kind_of(value) == TD_LIST;
}

// What `argument` should have been, or NULL if it suits `parameter`.
static const char *mismatch(char parameter, const pred_argument *argument) {
  td_kind kind = td_kind_of(argument->bound);
  pred_sort sort = argument->value ? argument->value->sort : PRED_SORT_STATIC;
  switch (parameter) {
  case '*': return NULL;
  case 'a': return sort == PRED_SORT_ATTR ? NULL : "an attribute";
  case 'o': return sort == PRED_SORT_OP ? NULL : "an op";
  case 's': return kind == TD_STRING ? NULL : "a string";
  case 'l': return is_list_of(argument->bound, TD_STRING) ? NULL : "a list of strings";
  case 'R': return is_list_of(argument->bound, TD_RECORD) ? NULL : "a list of records";
  case 'b': return kind == TD_BIT || kind == TD_INT ? NULL : "a bit";
  default: return kind == TD_RECORD ? NULL : "a record";
  }
}

static const pred *invoke(const vocabulary_function *function, const pred_invocation *call) {
  if (call->count != strlen(function->parameters))
    return vocabulary_refuse(call, NULL, "'%s' takes %zu arguments, not %zu", function->name,
                             strlen(function->parameters), call->count);
  for (size_t i = 0; i < call->count; i++) {
    const char *wanted = mismatch(function->parameters[i], &call->arguments[i]);
    if (wanted && function->parameters[i] == 'a')
      return vocabulary_refuse(call, NULL,
                               "an attribute constraint is applied to what is no attribute; to "
                               "test an op's attribute, use HasAttr");
    if (wanted && call->arguments[i].bound && td_kind_of(call->arguments[i].bound) == TD_UNSET)
      return vocabulary_refuse(call, call->arguments[i].bound, "expected %s, but this is not set",
                               wanted);
    if (wanted)
      return vocabulary_refuse(call, call->arguments[i].bound, "argument %zu of '%s' must be %s",
                               i + 1, function->name, wanted);
  }
  return function->lower(call);
}

const vocabulary_function *vocabulary_find(ag_str name) {
  static const vocabulary_function *const lists[] = {
      vocabulary_attr_functions, vocabulary_op_functions, vocabulary_relation_functions};
  for (size_t i = 0; i < AG_COUNT(lists); i++)
    for (const vocabulary_function *function = lists[i]; function->name; function++)
      if (ag_str_equal(name, ag_str_of(function->name)))
        return function;
  return NULL;
}

bool pred_is_vocabulary(ag_str name) { return vocabulary_find(name) != NULL; }

const pred *pred_lower_vocabulary(const pred_invocation *call) {
  return invoke(vocabulary_find(call->name), call);
}
