// Finds what a call means: a CelFunction, a macro, a built-in function, or a constraint's def.
#include "predicate/cel/lower/lower.h"

#include "base/words.h"
#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"

#include <attrgen/str.h>

// ---- CelFunction. Its body is lowered anew at each call, with the types of the arguments.

static const td_record *holder_of(const cel_scope *scope) {
  return scope->function ? scope->function : scope->check->holder;
}

const td_record *cel_find_function(cel_check *check, const td_record *holder, ag_str name) {
  const td_record_list *namesakes = ag_map_get(&check->translator->cel_functions_by_name, name);
  for (size_t i = 0; namesakes && i < namesakes->count; i++)
    if (td_share_a_file(namesakes->items[i], holder))
      return namesakes->items[i];
  return NULL;
}

static ag_str argument_label(const cel_scope *scope, const cel_node *argument) {
  ag_str label = cel_label(scope, argument);
  bool is_loose = argument->kind == CEL_OPERATOR && !ag_str_equal(argument->text, AG_STR("[]"));
  return is_loose ? memory_format(scope->check->arena, "(%.*s)", AG_STR_ARGS(label)) : label;
}

const cel_value *cel_expand(const cel_scope *scope, const cel_node *call, const td_record *function,
                            const cel_value *const *arguments) {
  cel_check *check = scope->check;
  const td_value *body = td_field(function, "expression");
  const td_value *parameters = td_field(function, "parameterNames");
  cel_source source = {td_string(body), body, 0, function};
  cel_scope inner = {check, &source, .function = function, .call = call, .caller = scope};
  const cel_let *lets = NULL;
  for (size_t i = 0; i < td_count(parameters); i++) {
    const cel_variable *passed = call ? cel_find_variable(scope, call->operands.items[i]) : NULL;
    inner = cel_with_variable(
        &inner,
        (cel_variable){td_string(td_at(parameters, i)), cel_hold(check, &lets, arguments[i]),
                       call ? argument_label(scope, call->operands.items[i]) : AG_STR(""),
                       .is_of_loop = passed && passed->is_of_loop});
  }
  const cel_node *node = cel_read(&inner);
  const cel_value *value = node ? cel_lower(&inner, node) : cel_unknown(check, cel_plain(CEL_DYN));
  if (check->tried)
    check->tried[td_index(function)] = true;
  return cel_within(check, lets, value);
}

static const cel_value *call_function(const cel_scope *scope, const cel_node *node,
                                      const td_record *function) {
  size_t wanted = td_count(td_field(function, "parameterNames"));
  if (node->operands.count != wanted)
    return cel_refuse(scope, node->focus, NULL, "'%.*s' takes %zu argument%s, not %zu",
                      AG_STR_ARGS(node->text), wanted, wanted == 1 ? "" : "s",
                      node->operands.count);
  for (const cel_scope *at = scope; at; at = at->caller)
    if (at->function == function)
      return cel_refuse(scope, node->focus, NULL, "'%.*s' calls itself, and CEL has no recursion",
                        AG_STR_ARGS(node->text));
  const cel_value **arguments = cel_lower_operands(scope, node, 0);
  cel_check *check = scope->check;
  // One mistake in a body is not reported for every call.
  if (check->has_failed || (check->tried && check->tried[td_index(function)]))
    return cel_unknown(check, cel_plain(CEL_DYN));
  return cel_expand(scope, node, function, arguments);
}

// ---- Constraints and Preds, which are called by the names of their defs

typedef struct {
  const char *class_name, *noun, *datum_kind;
  cel_kind kind;
  const pred_primitive *unwrap;
} testable;

static const testable testables[] = {
    {"TypeConstraint", "a type", "AG_DATUM_TYPE", CEL_TYPE, CEL_PRIMITIVE(datum_as_type)},
    {"RegionConstraint", "a region", "AG_DATUM_REGION", CEL_REGION, CEL_PRIMITIVE(datum_as_region)},
    {"Pred", "an op", "AG_DATUM_OP", CEL_OP, CEL_PRIMITIVE(datum_as_op)},
    {"AttrConstraint", "an attribute by its name", NULL, CEL_DYN, NULL},
};

static const testable *testable_of(const td_record *record) {
  for (size_t i = 0; i < AG_COUNT(testables); i++)
    if (td_is_a(record, testables[i].class_name))
      return &testables[i];
  return NULL;
}

// Whether `subject` satisfies `record`, as a datum. What cannot be decided is unknown.
static const pred *verdict_of(cel_check *check, const td_record *record, const pred *subject) {
  pred_pool *pool = check->pool;
  const pred *condition = translator_condition(check->translator, record, subject->sort, false);
  if (!translator_admit(check->translator, condition))
    return cel_unknown(check, cel_plain(CEL_BOOL))->node;
  condition = pred_let(pool, subject, pred_subject(pool, subject->sort), condition);
  pred_list gaps = pred_gaps(pool, condition);
  check->gaps = pred_and(pool, check->gaps, pred_junction(pool, PRED_AND, gaps.items, gaps.count));
  const pred *verdict = cel_of(check, pred_simplify(pool, pred_certainly(pool, condition)))->node;
  if (!condition->has_unknown)
    return verdict;
  const pred *undecided =
      pred_and(pool, pred_possibly(pool, condition), pred_not(pool, verdict->operands[0]));
  return pred_select(pool, pred_simplify(pool, undecided),
                     cel_unknown(check, cel_plain(CEL_BOOL))->node, verdict);
}

static const cel_value *call_constraint(const cel_scope *scope, const cel_node *node,
                                        const td_record *record, const testable *on) {
  cel_check *check = scope->check;
  const cel_value **operands = cel_lower_operands(scope, node, 0);
  const cel_value *operand = node->operands.count == 1 ? operands[0] : NULL;
  if (operand && !on->unwrap && !operand->attr && (check->has_failed || check->tried))
    return cel_unknown(check, cel_plain(CEL_BOOL));
  if (!operand || !(on->unwrap ? cel_may_be(operand->type, on->kind) : operand->attr != NULL))
    return cel_refuse(scope, node->focus, NULL, "'%.*s' takes one argument, which is %s",
                      AG_STR_ARGS(node->text), on->noun);
  const cel_let *lets = NULL;
  const pred *held = cel_hold_node(check, &lets, operand->node);
  const pred *verdict = NULL;
  if (on->unwrap) {
    verdict = CEL_NODE(check, datum_tested, held, pred_name(check->pool, on->datum_kind),
                       verdict_of(check, record, PRED_CALL_OF(check->pool, on->unwrap, held)));
  } else { // a default is no attribute, so nothing can be said of it
    verdict = pred_select(check->pool, pred_present(check->pool, operand->attr),
                          verdict_of(check, record, operand->attr),
                          pred_select(check->pool, CEL_NODE(check, datum_goes_on, held),
                                      cel_unknown(check, cel_plain(CEL_BOOL))->node, held));
  }
  return cel_explain(
      scope, node, cel_new_value(check, cel_plain(CEL_BOOL), cel_node_within(check, lets, verdict)),
      operands, 1);
}

// ---- By name

// "math.abs" for a method of what is only a namespace; else empty.
static ag_str qualified_name(const cel_scope *scope, const cel_node *node) {
  static const char namespaces[] = "cel math lists strings sets optional base64 regex";
  const cel_node *receiver = node->kind == CEL_METHOD ? node->operands.items[0] : NULL;
  if (!receiver || receiver->kind != CEL_NAME || !ag_is_any_of(receiver->text, namespaces))
    return AG_STR("");
  ag_str name = memory_format(scope->check->arena, "%.*s.%.*s", AG_STR_ARGS(receiver->text),
                              AG_STR_ARGS(node->text));
  bool is_value = cel_find_variable(scope, receiver) ||
                  (!scope->function && cel_has_name(scope->check, receiver->text));
  return is_value && !cel_is_builtin(name) && !ag_str_equal(name, AG_STR("cel.bind")) ? AG_STR("")
                                                                                      : name;
}

static const cel_value *refuse_call(const cel_scope *scope, const cel_node *node, ag_str name,
                                    bool is_method) {
  static const char left_out[] =
      "uint bytes type timestamp duration charAt lastIndexOf lowerAscii "
      "upperAscii replace trim format sortBy transformMap transformMapEntry getFullYear getSeconds hasValue";
  cel_check *check = scope->check;
  if (ag_is_any_of(name, left_out))
    return cel_refuse(scope, node->focus, NULL, "checks do not have CEL's function '%.*s'",
                      AG_STR_ARGS(name));
  if (is_method && cel_find_function(check, holder_of(scope), name))
    return cel_refuse(scope, node->focus, NULL,
                      "'%.*s' is a CelFunction, so it is written %.*s(...)", AG_STR_ARGS(name),
                      AG_STR_ARGS(name));
  ag_suggestion guess = ag_suggest(name);
  const td_record_list *functions = &check->translator->cel_functions;
  for (size_t i = 0; !is_method && i < functions->count; i++)
    ag_suggest_consider(&guess, td_field_string(functions->items[i], "functionName"));
  cel_suggest_builtins(&guess, is_method);
  cel_suggest_macros(&guess);
  const td_records *records = check->translator->records;
  for (size_t i = 0; !is_method && i < td_record_count(records); i++)
    if (!td_is_anonymous(td_record_at(records, i)) && testable_of(td_record_at(records, i)))
      ag_suggest_consider(&guess, td_name(td_record_at(records, i)));
  const char *way = cel_way_to_write(name);
  return cel_refuse(scope, node->focus, *way ? NULL : &guess, "unknown function '%.*s'%s",
                    AG_STR_ARGS(name), way);
}

// math.least and math.greatest take any number of operands, two at a time.
static const cel_value *call_builtin(const cel_scope *scope, const cel_node *node, ag_str name,
                                     bool is_qualified) {
  size_t count = node->operands.count - is_qualified;
  const cel_value **operands = cel_lower_operands(scope, node, is_qualified);
  bool is_chain =
      ag_str_equal(name, AG_STR("math.least")) || ag_str_equal(name, AG_STR("math.greatest"));
  for (; is_chain && count > 2; count--, operands++)
    operands[1] = cel_call_builtin(scope, node, name, false, operands, 2);
  bool is_method = node->kind == CEL_METHOD && !is_qualified;
  return cel_explain(scope, node, cel_call_builtin(scope, node, name, is_method, operands, count),
                     operands, count);
}

// The user's names come first, so that a new built-in function changes no check.
const cel_value *cel_lower_call(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  bool is_plain = node->kind == CEL_CALL;
  const td_record *record =
      is_plain ? cel_find_function(check, holder_of(scope), node->text) : NULL;
  if (record)
    return call_function(scope, node, record);
  record = is_plain ? td_find_record(check->translator->records, node->text) : NULL;
  if (testable_of(record))
    return call_constraint(scope, node, record, testable_of(record));
  ag_str qualified = qualified_name(scope, node);
  ag_str name = qualified.size > 0 ? qualified : node->text;
  const cel_value *value = cel_lower_macro(scope, node, name);
  if (value)
    return value;
  return cel_is_builtin(name) ? call_builtin(scope, node, name, qualified.size > 0)
                              : refuse_call(scope, node, name, !is_plain && qualified.size == 0);
}
