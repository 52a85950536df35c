// The predicate IR as C expressions, with no more parentheses than a reader or a compiler's
// warnings ask for. Negation is pushed into comparisons.
#include "emit/c/predicate/expression.h"

#include <attrgen/attr.h>

#include <assert.h>

#include "emit/c/predicate/helper.h"
#include "emit/c/string/automaton.h"
#include "emit/c/string/lookup.h"
#include "emit/c/unit/literal.h"

enum {
  MOST_NESTING = 10,      // of brackets in one expression
  LEAST_SHARED_SIZE = 12, // a smaller node is repeated rather than called
};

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
  for (size_t i = 0; i < node->count; i++)
    LIST_PUSH(at.unit->arena, &operands,
              as_operand(at, spell(at, node->operands[i], negated), COMPARISON));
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

#define NAMED(kind) [kind] = #kind

static const char *const attr_kinds[64] = {
    NAMED(AG_ATTR_NULL),           NAMED(AG_ATTR_UNIT),
    NAMED(AG_ATTR_INTEGER),        NAMED(AG_ATTR_FLOAT),
    NAMED(AG_ATTR_STRING),         NAMED(AG_ATTR_TYPE),
    NAMED(AG_ATTR_SYMBOL_REF),     NAMED(AG_ATTR_ARRAY),
    NAMED(AG_ATTR_DICTIONARY),     NAMED(AG_ATTR_DENSE_ARRAY),
    NAMED(AG_ATTR_DENSE_ELEMENTS), NAMED(AG_ATTR_DENSE_STRINGS),
    NAMED(AG_ATTR_DENSE_RESOURCE), NAMED(AG_ATTR_SPARSE_ELEMENTS),
    NAMED(AG_ATTR_AFFINE_MAP),     NAMED(AG_ATTR_INTEGER_SET),
    NAMED(AG_ATTR_STRIDED_LAYOUT), NAMED(AG_ATTR_LOCATION),
    NAMED(AG_ATTR_DISTINCT),       NAMED(AG_ATTR_DIALECT),
};

static const char *const type_kinds[64] = {
    NAMED(AG_TYPE_NULL),
    NAMED(AG_TYPE_INTEGER),
    NAMED(AG_TYPE_INDEX),
    NAMED(AG_TYPE_FLOAT),
    NAMED(AG_TYPE_NONE),
    NAMED(AG_TYPE_COMPLEX),
    NAMED(AG_TYPE_TUPLE),
    NAMED(AG_TYPE_FUNCTION),
    NAMED(AG_TYPE_VECTOR),
    NAMED(AG_TYPE_RANKED_TENSOR),
    NAMED(AG_TYPE_UNRANKED_TENSOR),
    NAMED(AG_TYPE_MEMREF),
    NAMED(AG_TYPE_UNRANKED_MEMREF),
    NAMED(AG_TYPE_DIALECT),
};

static term kind_test(place at, const pred *node, bool negated) {
  pred_sort sort = node->operands[0]->sort;
  const char *const *names = sort == PRED_SORT_ATTR ? attr_kinds : type_kinds;
  text_list kinds = {0};
  text_list others = {0};
  for (unsigned kind = 0; kind < 64; kind++) {
    text_list *list = node->kinds & PRED_KINDS(kind) ? &kinds : &others;
    if (names[kind])
      LIST_PUSH(at.unit->arena, list, names[kind]);
  }
  if (kinds.count == 0)
    return (term){negated ? "true" : "false", PRIMARY};
  if (others.count == 1) // the absent kind is always among them
    return equality(at, operand_of(at, node, 0, PRIMARY), negated, "NULL");
  if (others.count < kinds.count) {
    kinds = others;
    negated = !negated;
  }
  const char *value = argument_of(at, node, 0);
  if (kinds.count == 1)
    return equality(at, emitter_format(at.unit, "ag_%s_kind_of(%s)", function_noun_of(sort), value),
                    !negated, kinds.items[0]);
  const char *test = helper_for_kinds(at.unit, sort, &kinds);
  return negated_if(at, (term){emitter_format(at.unit, "%s(%s)", test, value), PRIMARY}, negated);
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
  const char *finder = lookup_for_set(at.unit, set);
  return (term){emitter_format(at.unit, "%s(%s) %s 0", finder, text, negated ? "<" : ">="),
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

static const char *related(place at, const pred *node) {
  const char *op = argument_of(at, node, 0);
  const char *relation = helper_for_relation(at.unit, node->operands[1]);
  if (node->kind == PRED_FIRST)
    return emitter_format(at.unit, "ag_run_first(%s, %s, %s)", at.code->run, relation, op);
  const char *condition = helper_for_condition(at.unit, pred_body(node));
  return emitter_format(at.unit, "ag_run_some(%s, %s, %s, %s)", at.code->run, relation, op,
                        condition);
}

static const char *primary(place at, const pred *node) {
  emitter *unit = at.unit;
  switch (node->kind) {
  case PRED_INT: return literal_signed(unit, node->number);
  case PRED_FLOAT: return literal_real(unit, node->real);
  case PRED_STRING: return literal_str(unit, node->text);
  case PRED_KEY: return emitter_key(unit, node->text);
  case PRED_NAME: return emitter_format(unit, "%.*s", (int)node->text.size, node->text.data);
  case PRED_VARIABLE: return function_binding_of(at.code, node)->name;
  case PRED_SOME:
  case PRED_FIRST: return related(at, node);
  case PRED_CALL:
    return call(at, node->primitive->name, node->primitive->takes_run, node->operands, node->count);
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

static term spell_in_place(place at, const pred *node, bool negated) {
  switch (node->kind) {
  case PRED_BOOL: return (term){(node->number != 0) != negated ? "true" : "false", PRIMARY};
  case PRED_NOT: return spell(at, node->operands[0], !negated);
  case PRED_FOCUS: return spell(at, pred_body(node), negated);
  case PRED_AND:
  case PRED_OR: return junction(at, node, negated);
  case PRED_COMPARE: return comparison(at, node, negated);
  case PRED_SELECT: return choice(at, node);
  case PRED_IS: return kind_test(at, node, negated);
  case PRED_ONE_OF: return membership(at, node, negated);
  default: return negated_if(at, (term){primary(at, node), PRIMARY}, negated);
  }
}

// A costly test of one attribute of an op: the run works it out once for each distinct attribute.
static bool is_remembered(function *code, const pred *node) {
  return code->run && node->sort == PRED_SORT_BOOL && !node->needs_run &&
         node->variable_count == 1 && emitter_note(code->unit, node)->is_costly &&
         function_binding_of(code, node->variables[0])->is_interned;
}

bool expression_is_call(function *code, const pred *node) {
  bool is_shared = node->size >= LEAST_SHARED_SIZE && emitter_note(code->unit, node)->uses > 1;
  return node->sort != PRED_SORT_STATIC && (is_shared || is_remembered(code, node));
}

static bool needs_function(place at, const pred *node) {
  bool is_too_deep = at.nesting >= MOST_NESTING && node->depth > 3;
  return pred_is_binder(node) ||
         (pred_is_junction(node) && node->count > EXPRESSION_MOST_OPERANDS) || is_too_deep ||
         expression_is_call(at.code, node);
}

static const char *call_of_function(place at, const pred *node) {
  if (is_remembered(at.code, node))
    return emitter_format(at.unit, "ag_run_satisfies(%s, NULL, %s, %s)", at.code->run,
                          function_binding_of(at.code, node->variables[0])->name,
                          helper_for_remembering(at.unit, node));
  return call(at, helper_for_node(at.unit, node), node->needs_run, node->variables,
              node->variable_count);
}

static term spell(place at, const pred *node, bool negated) {
  if (needs_function(at, node))
    return negated_if(at, (term){call_of_function(at, node), PRIMARY}, negated);
  return spell_in_place(at, node, negated);
}

const char *expression_of(function *code, const pred *node) {
  return spell((place){code, code->unit, 0}, node, false).text;
}

const char *expression_of_negation(function *code, const pred *condition) {
  return spell((place){code, code->unit, 0}, condition, true).text;
}

const char *expression_in_place(function *code, const pred *node) {
  return spell_in_place((place){code, code->unit, 0}, node, false).text;
}
