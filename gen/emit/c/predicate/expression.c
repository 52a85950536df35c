// The predicate IR as C expressions, with no more parentheses than a reader or a compiler's
// warnings ask for. Negation is pushed into comparisons.
#include "emit/c/predicate/expression.h"

#include <attrgen/str.h>

#include <assert.h>

#include "emit/c/predicate/define.h"
#include "emit/c/predicate/fault.h"
#include "emit/c/predicate/naming.h"
#include "emit/c/predicate/relation.h"
#include "emit/c/predicate/survey.h"
#include "emit/c/string/automaton.h"
#include "emit/c/string/lookup.h"
#include "emit/c/unit/literal.h"
#include "predicate/cel/value/operation.h"
#include "predicate/primitive.h"

enum { MOST_NESTING = 10 }; // of brackets in one expression

// How tightly a piece of text holds together, loosest first.
typedef enum { CHOICE, JUNCTION, COMPARISON, PRIMARY } strength;

typedef struct {
  const char *text;
  strength strength;
} term;

typedef struct {
  function *code;
  emitter *unit;
  unsigned nesting;
} place;

static term spell(place at, const pred *node, bool negated);

static const char *as_operand(place at, term operand, strength needed) {
  return operand.strength < needed ? emitter_format(at.unit, "(%s)", operand.text) : operand.text;
}

static const char *operand_of(place at, const pred *node, size_t index, strength needed) {
  at.nesting++;
  return as_operand(at, spell(at, node->operands[index], false), needed);
}

static const char *argument_of(place at, const pred *node, size_t index) {
  return operand_of(at, node, index, CHOICE);
}

static term negated_if(place at, term condition, bool negated) {
  if (!negated)
    return condition;
  return (term){emitter_format(at.unit, "!%s", as_operand(at, condition, PRIMARY)), PRIMARY};
}

static term equality(place at, const char *left, bool is_equal, const char *right) {
  return (term){emitter_format(at.unit, "%s %s %s", left, is_equal ? "==" : "!=", right),
                COMPARISON};
}

static term junction(place at, const pred *node, bool negated) {
  text_list operands = {0};
  at.nesting++;
  for (size_t i = 0; i < node->count; i++) {
    bool is_part = node->kind == PRED_OR && !negated && fault_is_wrapper(node->operands[i]) &&
                   !pred_is_false(pred_body(node->operands[i]));
    LIST_PUSH(
        at.unit->arena, &operands,
        as_operand(at, spell(at, node->operands[i], negated), is_part ? JUNCTION : COMPARISON));
  }
  const char *sign = (node->kind == PRED_AND) != negated ? " && " : " || ";
  return (term){emitter_join(at.unit, &operands, sign), JUNCTION};
}

static term comparison(place at, const pred *node, bool negated) {
  static const char *const signs[][2] = {
      [PRED_EQUAL] = {"==", "!="},  [PRED_NOT_EQUAL] = {"!=", "=="},
      [PRED_LESS] = {"<", ">="},    [PRED_GREATER_OR_EQUAL] = {">=", "<"},
      [PRED_GREATER] = {">", "<="}, [PRED_LESS_OR_EQUAL] = {"<=", ">"},
  };
  // With a NaN, the opposite comparison is false too.
  bool inverts = negated && node->operands[0]->sort != PRED_SORT_FLOAT;
  const char *left = operand_of(at, node, 0, PRIMARY);
  const char *right = operand_of(at, node, 1, PRIMARY);
  term compared = {
      emitter_format(at.unit, "%s %s %s", left, signs[node->comparison][inverts], right),
      COMPARISON};
  return negated_if(at, compared, negated != inverts);
}

// A test for several kinds is a function. `is_whole` says that the one being written is it.
static term kind_test(place at, const pred *node, bool negated, bool is_whole) {
  emitter *unit = at.unit;
  pred_sort sort = node->operands[0]->sort;
  text_list kinds = {0};
  text_list others = {0};
  naming_of_kinds(unit, node, &kinds, &others);
  if (kinds.count == 0)
    return (term){negated ? "true" : "false", PRIMARY};
  if (others.count == 1) // the absent kind is always among them
    return equality(at, operand_of(at, node, 0, PRIMARY), negated, "NULL");
  bool lists_others = others.count < kinds.count;
  kinds = lists_others ? others : kinds;
  negated ^= lists_others;
  const char *value = argument_of(at, node, 0);
  const char *noun = function_noun_of(sort);
  const char *kind = emitter_format(unit, "ag_%s_kind_of(%s)", noun, value);
  if (kinds.count == 1)
    return equality(at, kind, !negated, kinds.items[0]);
  if (!is_whole) {
    pred_pool *pool = unit->model->pool;
    const pred *test = pred_is(pool, pred_subject(pool, sort), node->kinds);
    test = lists_others ? pred_not(pool, test) : test;
    return negated_if(at, (term){define_call_on(at.code, test, value), PRIMARY}, negated);
  }
  const char *local = function_local(at.code, "kind");
  writer_line(&at.code->body, "ag_%s_kind %s = %s;", noun, local, kind);
  for (size_t i = 0; i < kinds.count; i++)
    kinds.items[i] = equality(at, local, !negated, kinds.items[i]).text;
  return (term){emitter_join(unit, &kinds, negated ? " && " : " || "), JUNCTION};
}

static term membership(place at, const pred *node, bool negated) {
  const pred *set = node->operands[1];
  if (set->count == 0)
    return (term){negated ? "true" : "false", PRIMARY};
  const char *text = argument_of(at, node, 0);
  if (set->count == 1) {
    const char *only = literal_str(at.unit, set->operands[0]->text);
    term equal = {emitter_format(at.unit, "ag_str_equal(%s, %s)", text, only), PRIMARY};
    return negated_if(at, equal, negated);
  }
  const char *cases = lookup_for_set(at.unit, set);
  return (term){
      emitter_format(at.unit, "ag_set_find(%s, &%s) %s 0", text, cases, negated ? "<" : ">="),
      COMPARISON};
}

static const char *call(place at, const char *name, bool takes_run, const pred *const *arguments,
                        size_t count) {
  text_list list = {0};
  at.nesting++;
  if (takes_run)
    LIST_PUSH(at.unit->arena, &list, at.code->run);
  for (size_t i = 0; i < count; i++)
    LIST_PUSH(at.unit->arena, &list, spell(at, arguments[i], false).text);
  return emitter_format(at.unit, "%s(%s)", name, emitter_join(at.unit, &list, ", "));
}

// A PRED_SOME, or its negation, that blames a relative in `fault` when it is false.
static const char *search(place at, const pred *test, const char *fault) {
  const pred *some = test->kind == PRED_NOT ? test->operands[0] : test;
  const pred *condition = pred_body(some);
  const char *quantifier = some == test ? "some" : "none";
  if (some != test && condition->kind == PRED_NOT) {
    quantifier = "every";
    condition = condition->operands[0];
  }
  const char *op = argument_of(at, some, 0);
  const char *relation = relation_row(at.unit, some->operands[1]);
  return emitter_format(at.unit, "ag_run_%s(%s, %s, %s, %s, %s)", quantifier, at.code->run,
                        relation, op, define_condition(at.unit, condition), fault);
}

static const char *first_relative(place at, const pred *node) {
  const char *op = argument_of(at, node, 0);
  return emitter_format(at.unit, "ag_run_first(%s, %s, %s)", at.code->run,
                        relation_row(at.unit, node->operands[1]), op);
}

// The first argument of `node`, if that is a call of `primitive` whose value has no name yet.
static const pred *inside(place at, const pred *node, const pred_primitive *primitive) {
  const pred *argument = node ? cel_argument_of(node, primitive) : NULL;
  return argument && !function_binding_of(at.code, argument) ? argument : NULL;
}

// The commonest nests of calls in CEL have one function each, which reads and compiles faster. NULL
// for any other node.
static const char *short_call(place at, const pred *node) {
  const pred *value =
      inside(at, inside(at, node, CEL_PRIMITIVE(datum_type)), PRIMITIVE(ag_value_type));
  if (value && pred_is_call(value, PRIMITIVE(ag_builtin_operand)))
    return call(at, "ag_datum_operand", false, value->operands, 2);
  if (value && pred_is_call(value, PRIMITIVE(ag_builtin_result)))
    return call(at, "ag_datum_result", false, value->operands, 2);
  const pred *attr = inside(at, node, CEL_PRIMITIVE(datum_attr));
  if (attr && pred_is_call(attr, PRIMITIVE(ag_run_attr)) &&
      ag_str_equal(attr->operands[1]->text, node->operands[1]->text))
    return call(at, "ag_datum_key", true, attr->operands, 2);
  const pred *text = pred_is_call(node, &CEL_OPERATION(equal_scalar)->primitive)
                         ? cel_argument_of(node->operands[1], CEL_PRIMITIVE(datum_string))
                         : NULL;
  return text ? call(at, "ag_datum_equal_text", false, (const pred *[]){node->operands[0], text}, 2)
              : NULL;
}

static const char *primary(place at, const pred *node) {
  emitter *unit = at.unit;
  switch (node->kind) {
  case PRED_INT: return literal_signed(unit, node->number);
  case PRED_FLOAT: return literal_real(unit, node->real);
  case PRED_STRING: return literal_str(unit, node->text);
  case PRED_KEY: return emitter_key(unit, node->text);
  case PRED_NAME: return emitter_format(unit, "%.*s", (int)node->text.size, node->text.data);
  case PRED_SOME: return search(at, node, "NULL");
  case PRED_FIRST: return first_relative(at, node);
  case PRED_CALL: {
    unit->needs_datum |= node->sort == PRED_SORT_DATUM;
    const char *text = short_call(at, node);
    return text ? text
                : call(at, node->primitive->name, node->primitive->takes_run, node->operands,
                       node->count);
  }
  case PRED_USER:
    return call(at, emitter_format(unit, "%.*s", (int)node->text.size, node->text.data), false,
                node->operands, node->count);
  default:
    assert(node->kind == PRED_MATCHES);
    const char *automaton = automaton_define(unit, node->automaton);
    return emitter_format(unit, "ag_automaton_matches(&%s, %s)", automaton,
                          argument_of(at, node, 0));
  }
}

static term choice(place at, const pred *node) {
  const char *condition = operand_of(at, node, 0, JUNCTION);
  const char *then = operand_of(at, node, 1, JUNCTION);
  const char *otherwise = operand_of(at, node, 2, JUNCTION);
  return (term){emitter_format(at.unit, "%s ? %s : %s", condition, then, otherwise), CHOICE};
}

// The body, or else its notes, which are false.
static term noted(place at, const pred *node) {
  if (!fault_is_wrapper(node))
    return (term){search(at, pred_body(node), at.code->fault), PRIMARY};
  pred_list foci = {0};
  for (; fault_is_wrapper(node); node = pred_body(node))
    LIST_PUSH(at.unit->arena, &foci, node);
  at.nesting++;
  const char *body = spell(at, node, false).text;
  bool is_one_call =
      pred_is_false(node) && foci.count == 1 && !pred_role_is_label(foci.items[0]->role);
  return (term){fault_or_notes(at.code, body, foci), is_one_call ? PRIMARY : JUNCTION};
}

// A declaration that needs no statement: its value has a name, or only one call uses it.
static bool is_inline_let(function *code, const pred *node) {
  if (node->kind != PRED_LET)
    return false;
  const pred *body = pred_body(node);
  body = body->kind == PRED_NOT ? body->operands[0] : body;
  size_t outer = code->bindings.count;
  function_bind(code, expression_binding(code, pred_bound(node), node->operands[0], ""));
  bool is_one_call = !body->has_focus && expression_is_call(code, body);
  function_unbind(code, outer);
  return is_one_call || function_binding_of(code, node->operands[0]);
}

static term inline_let(place at, const pred *let, bool negated) {
  size_t outer = at.code->bindings.count;
  const char *value = operand_of(at, let, 0, PRIMARY);
  function_bind(at.code, expression_binding(at.code, pred_bound(let), let->operands[0], value));
  at.nesting++;
  term body = spell(at, pred_body(let), negated);
  function_unbind(at.code, outer);
  return body;
}

static term spell_in_place(place at, const pred *node, bool negated) {
  switch (node->kind) {
  case PRED_BOOL: return (term){(node->number != 0) != negated ? "true" : "false", PRIMARY};
  case PRED_NOT: return spell(at, node->operands[0], !negated);
  case PRED_FOCUS: return negated_if(at, noted(at, node), negated);
  case PRED_LET: return inline_let(at, node, negated);
  case PRED_AND:
  case PRED_OR: return junction(at, node, negated);
  case PRED_COMPARE: return comparison(at, node, negated);
  case PRED_SELECT: return choice(at, node);
  case PRED_IS: return kind_test(at, node, negated, false);
  case PRED_ONE_OF: return membership(at, node, negated);
  default: return negated_if(at, (term){primary(at, node), PRIMARY}, negated);
  }
}

// A costly test of one attribute of an op: the run works it out once for each distinct attribute.
static bool is_remembered(function *code, const pred *node) {
  if (!code->run || node->sort != PRED_SORT_BOOL || node->needs_run || node->variable_count != 1 ||
      node->kind == PRED_FOCUS || node->kind == PRED_NOT)
    return false;
  const function_binding *attr = function_binding_of(code, node->variables[0]);
  return attr && attr->is_interned && survey_habits(code->unit, node) & SURVEY_IS_COSTLY;
}

bool expression_is_call(function *code, const pred *node) {
  return survey_is_shared(code->unit, node) || is_remembered(code, node);
}

static bool needs_function(place at, const pred *node) {
  if (at.nesting >= MOST_NESTING && node->depth > 3 && node->sort != PRED_SORT_STATIC)
    return true;
  if (is_inline_let(at.code, node))
    return false;
  return pred_is_binder(node) ||
         (pred_is_junction(node) && node->count > EXPRESSION_MOST_OPERANDS) ||
         expression_is_call(at.code, node);
}

static term spell(place at, const pred *node, bool negated) {
  const function_binding *binding = function_binding_of(at.code, node);
  if (!binding && !needs_function(at, node))
    return spell_in_place(at, node, negated);
  const char *text = binding                        ? binding->name
                     : is_remembered(at.code, node) ? define_remembered_call(at.code, node)
                                                    : define_call(at.code, node);
  return negated_if(at, (term){text, PRIMARY}, negated);
}

function_binding expression_binding(function *code, const pred *node, const pred *value,
                                    const char *name) {
  return (function_binding){.node = node,
                            .name = name,
                            .noun = naming_of_value(code->unit, value),
                            .is_interned = naming_key_read_by(value) != NULL};
}

const char *expression_of(function *code, const pred *node, bool negated) {
  return spell((place){code, code->unit, 0}, node, negated).text;
}

const char *expression_in_place(function *code, const pred *node, bool negated) {
  place at = {code, code->unit, 0};
  const pred *atom = node->kind == PRED_NOT ? node->operands[0] : node;
  if (atom->kind == PRED_IS && atom->operands[0]->kind == PRED_VARIABLE)
    return kind_test(at, atom, negated != (atom != node), true).text;
  const function_binding *binding = function_binding_of(code, node);
  return (binding ? spell : spell_in_place)(at, node, negated).text;
}
