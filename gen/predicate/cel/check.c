// A whole check: from its text to a condition.
#include "predicate/cel/check.h"

#include "predicate/cel/lower/lower.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

static cel_check begin(pred_translator *translator, const td_record *holder) {
  return (cel_check){.translator = translator,
                     .pool = translator->pool,
                     .arena = &translator->scratch,
                     .holder = holder,
                     .budget = pred_variable(translator->pool, PRED_SORT_BUDGET),
                     .gaps = translator->yes};
}

// `node` in the scope of the names that it reads, and of the budget if it spends any. NULL after a
// mistake.
static const pred *enclose(cel_check *check, const pred *node) {
  node = cel_node_within(check, check->names, node);
  if (check->has_failed || !translator_admit(check->translator, node))
    return NULL;
  return pred_mentions(node, check->budget) ? pred_budget(check->pool, check->budget, node) : node;
}

static const pred *end(cel_check *check, const pred *test) {
  test = enclose(check, test);
  return test ? pred_and(check->pool, test, check->gaps) : vocabulary_stand_in(check->pool);
}

static const cel_value *self_of(cel_check *check, const pred *node, const td_record *base) {
  if (!node && check->translator->scope->property) // whose C++ value is a list
    node = pred_subject(check->pool, PRED_SORT_ATTR);
  if (!node || node->sort == PRED_SORT_STATIC)
    return NULL;
  if (!base)
    return cel_of(check, node);
  const cel_type *type = cel_declared_type(check->arena, base);
  return node->sort == PRED_SORT_ATTR ? cel_of_attr(check, type, node, AG_STR("self"))
                                      : cel_with_type(check, cel_of(check, node), type);
}

static void refuse_constant_error(const cel_scope *scope, const cel_node *node, ag_datum error) {
  ag_budget *budget = NEW(scope->check->arena, ag_budget);
  ag_budget_begin(budget, NULL);
  ag_str words = ag_datum_as_string(ag_datum_error_text(budget, error));
  cel_refuse(scope, node->span, NULL, "this check always ends in an error: %.*s",
             AG_STR_ARGS(words));
  ag_budget_end(budget);
}

static const pred *lower_test(const cel_scope *scope) {
  cel_check *check = scope->check;
  pred_pool *pool = check->pool;
  const cel_node *node = cel_read(scope);
  if (!node)
    return vocabulary_stand_in(pool);
  const cel_value *value = cel_lower_condition(scope, node);
  if (value->constant && !ag_datum_goes_on(*value->constant))
    refuse_constant_error(scope, node, *value->constant);
  const pred *test = cel_may_give(check, value, true);
  // A check that ends unknown lets the op pass, also where it is negated or is a rule's `when`.
  if (check->may_be_unknown)
    test = pred_and(
        pool, test,
        pred_or(pool, pred_dynamic(pool), pred_not(pool, cel_may_give(check, value, false))));
  return end(check, test);
}

// `condition` with the notes for `message`. `check` must be new.
static const pred *with_message(cel_check check, const td_value *message, bool is_of_rule,
                                const pred *condition) {
  const pred *noted = cel_fill_message(&check, message, is_of_rule, condition);
  return noted == condition ? condition : end(&check, noted);
}

const pred *cel_lower_check(const pred_invocation *call) {
  const td_value *text = call->arguments[1].bound;
  cel_check check = begin(call->translator, call->leaf);
  const pred *subject = call->arguments[0].value;
  const td_record *base = td_record_of(call->arguments[2].bound);
  check.self = self_of(&check, subject, base);
  if (call->scope->self == PRED_SORT_OP)
    translator_rely(call->translator);
  ag_str written = td_string(text);
  ag_str filled = pred_fill_parameters(check.arena, written, call->scope->parameters);
  // Once a trait's parameters are filled in, no place inside the string can be pointed at.
  cel_source source = {filled, text, ag_str_equal(filled, written) ? 0 : written.size, call->user};
  cel_check unused = check;
  const pred *test = lower_test(&(cel_scope){&check, .source = &source});
  if (base && subject)
    test = pred_and(call->pool, pred_translate_on(call, base, subject), test);
  return with_message(unused, call->arguments[3].bound, false, test);
}

const pred *cel_with_message(pred_translator *translator, const td_record *rule,
                             const pred_scope *scope, const pred *condition) {
  if (!td_find_class(translator->records, "AttrgenCelPred") || !pred_begin(translator, scope, rule))
    return condition;
  cel_check check = begin(translator, rule);
  check.self = cel_of(&check, pred_subject(check.pool, PRED_SORT_OP));
  condition = with_message(check, td_field(rule, "message"), true, condition);
  pred_end(translator);
  return condition;
}

bool cel_rejects_default(pred_translator *translator, const td_record *constraint,
                         pred_constant constant) {
  const td_record *predicate = td_field_record(constraint, "predicate");
  const pred_scope scope = {.self = PRED_SORT_ATTR, .cpp_namespace = AG_STR("*")};
  if (!td_is_a(predicate, "AttrgenCelPred") || translator->report->errors > 0 ||
      !pred_begin(translator, &scope, constraint))
    return false;
  cel_check check = begin(translator, predicate);
  const cel_type *type = cel_declared_type(check.arena, constraint);
  cel_value *self = cel_copy(&check, cel_default(&check, type, constant));
  self->type = type;
  self->attr = pred_subject(check.pool, PRED_SORT_ATTR);
  check.self = self;
  const td_value *text = td_field(predicate, "expression");
  cel_scope inside = {&check, .source = &(cel_source){td_string(text), text, 0, constraint}};
  const cel_node *node = cel_read(&inside);
  const ag_datum *verdict = node ? cel_lower(&inside, node)->constant : NULL;
  pred_end(translator);
  return verdict && !ag_datum_may_hold(*verdict);
}

// ---- BindCel

typedef struct {
  cel_kind kind;
  const char *datum_kind;
  const pred_primitive *unwrap;
} result_form;

static const result_form result_forms[] = {
    [PRED_SORT_INT] = {CEL_INT, "AG_DATUM_INT", CEL_PRIMITIVE(datum_as_int)},
    [PRED_SORT_FLOAT] = {CEL_DOUBLE, "AG_DATUM_DOUBLE", CEL_PRIMITIVE(datum_as_double)},
    [PRED_SORT_TYPE] = {CEL_TYPE, "AG_DATUM_TYPE", CEL_PRIMITIVE(datum_as_type)},
};

bool cel_can_give(pred_sort sort) {
  return sort == PRED_SORT_BOOL || (sort < AG_COUNT(result_forms) && result_forms[sort].unwrap);
}

static cel_outcome lower_value(const cel_scope *scope, const result_form *form) {
  cel_check *check = scope->check;
  pred_pool *pool = check->pool;
  const cel_node *node = cel_read(scope);
  const cel_value *value = node ? cel_lower(scope, node) : cel_unknown(check, cel_plain(CEL_DYN));
  if (node && !cel_may_be(value->type, form->kind))
    cel_refuse(scope, node->span, NULL, "the declaration gives %s, but this is of type %s",
               cel_type_name(check->arena, cel_plain(form->kind)),
               cel_type_name(check->arena, value->type));
  const pred *held = enclose(check, PRED_CALL_OF(pool, form->unwrap, value->node));
  if (!held)
    return (cel_outcome){0};
  const pred *has_kind =
      CEL_NODE(check, datum_tested, value->node, pred_name(pool, form->datum_kind),
               cel_of(check, check->translator->yes)->node);
  return (cel_outcome){held, end(check, CEL_NODE(check, datum_is_true, has_kind)),
                       check->may_be_unknown ? end(check, CEL_NODE(check, datum_may_fail, has_kind))
                                             : NULL};
}

cel_outcome cel_lower_binding(pred_translator *translator, const td_record *binding,
                              const cel_argument *arguments, size_t count, pred_sort sort) {
  const td_value *text = td_field(binding, "definition");
  cel_check check = begin(translator, binding);
  cel_source source = {td_string(text), text, 0, binding};
  cel_scope scope = {&check, .source = &source};
  for (size_t i = 0; i < count; i++) {
    const cel_argument *each = &arguments[i];
    const cel_value *value = each->node->sort == PRED_SORT_ATTR
                                 ? cel_of_attr(&check, cel_plain(CEL_DYN), each->node, each->name)
                                 : cel_of(&check, each->node);
    scope =
        cel_with_variable(&scope, (cel_variable){each->name, cel_hold(&check, &check.names, value),
                                                 .label = each->name});
  }
  return sort == PRED_SORT_BOOL ? (cel_outcome){.node = lower_test(&scope)}
                                : lower_value(&scope, &result_forms[sort]);
}

// ---- CelFunction

static void check_names(cel_check *check, const td_record *function) {
  report *diagnostics = check->translator->report;
  const td_value *name = td_field(function, "functionName");
  const td_value *parameters = td_field(function, "parameterNames");
  for (size_t i = 0; i <= td_count(parameters); i++) {
    const td_value *word = i < td_count(parameters) ? td_at(parameters, i) : name;
    const cel_node *node = cel_parse(check->arena, td_string(word), &(cel_error){0});
    if (!node || node->kind != CEL_NAME || node->text.size != td_string(word).size)
      report_error(diagnostics, td_value_site(word, function), "'%.*s' is not a name in CEL",
                   AG_STR_ARGS(td_string(word)));
    for (size_t j = 0; word != name && j < i && translator_add_text(check->translator, 1); j++)
      if (ag_str_equal(td_string(word), td_string(td_at(parameters, j))))
        report_error(diagnostics, td_value_site(word, function), "the parameter '%.*s' is repeated",
                     AG_STR_ARGS(td_string(word)));
  }
  const td_record *first = cel_find_function(check, function, td_string(name));
  if (first == function)
    return;
  report_error(diagnostics, td_value_site(name, function),
               "the CelFunction '%.*s' is defined twice", AG_STR_ARGS(td_string(name)));
  report_note(diagnostics, td_site(first), "first defined here");
}

static void check_function(pred_translator *translator, const td_record *function, bool *tried) {
  cel_check check = begin(translator, function);
  check.tried = tried;
  check_names(&check, function);
  size_t count = td_count(td_field(function, "parameterNames"));
  const cel_value **arguments = NEW_ARRAY(check.arena, const cel_value *, count);
  for (size_t i = 0; i < count; i++)
    arguments[i] = cel_unknown(&check, cel_plain(CEL_DYN));
  cel_expand(&(cel_scope){.check = &check}, NULL, function, arguments);
}

void cel_check_functions(pred_translator *translator) {
  const td_record_list functions = translator->cel_functions;
  const pred_scope scope = {.cpp_namespace = AG_STR("*")};
  bool *tried = NEW_ARRAY(&translator->arena, bool, td_record_count(translator->records));
  for (size_t i = 0; i < functions.count && pred_begin(translator, &scope, functions.items[i]);
       i++) {
    check_function(translator, functions.items[i], tried);
    pred_end(translator);
  }
}
