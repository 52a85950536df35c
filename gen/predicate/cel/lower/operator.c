// The operators that are more than one call: logic, choice, equality, membership and indexing.
#include "predicate/cel/lower/lower.h"

#include "base/words.h"
#include "predicate/enumeration.h"

#include <attrgen/str.h>

// Up to so many constants, `in` is a chain of comparisons.
enum { MOST_COMPARED = 8 };

static bool is_sign(const cel_node *node, const char *sign) {
  return ag_str_equal(node->text, ag_str_of(sign));
}

// ---- Logic

static const cel_value *negation(cel_check *check, const cel_value *condition) {
  cel_value *value = cel_copy(check, CEL_APPLY(check, not, cel_plain(CEL_BOOL), condition));
  for (int outcome = 0; outcome < 2; outcome++)
    value->may_be[outcome] = condition->may_be[!outcome];
  return value;
}

// `left || right` if the outcome that is `deciding` is true, and else `left && right`.
static const cel_value *join(cel_check *check, bool deciding, const cel_value *left,
                             const cel_value *right) {
  const cel_value *decided = cel_scalar(check, ag_datum_bool(deciding));
  if (left->node == decided->node || right->node == decided->node)
    return decided;
  const pred *first = cel_argument_of(left->node, CEL_PRIMITIVE(datum_bool));
  const pred *second = cel_argument_of(right->node, CEL_PRIMITIVE(datum_bool));
  if (first && second && !(left->constant && right->constant))
    return cel_of(check, (deciding ? pred_or : pred_and)(check->pool, first, second));
  const cel_let *lets = NULL;
  const cel_value *both[] = {cel_hold(check, &lets, left), right};
  cel_value *value =
      cel_copy(check, cel_apply(check, deciding ? CEL_OPERATION(or) : CEL_OPERATION(and),
                                cel_plain(CEL_BOOL), both, 2));
  if (!value->constant)
    value->node =
        pred_select(check->pool, cel_gives(check, both[0], deciding), decided->node, value->node);
  return cel_within(check, lets, value);
}

// Halving keeps the datum of a long chain shallow.
static const cel_value *join_all(cel_check *check, bool deciding, const cel_value *const *operands,
                                 size_t count) {
  if (count == 1)
    return operands[0];
  const cel_value *left = join_all(check, deciding, operands, count / 2);
  return join(check, deciding, left,
              join_all(check, deciding, operands + count / 2, count - count / 2));
}

static const cel_value *junction(const cel_scope *scope, const cel_node *node, bool deciding) {
  cel_check *check = scope->check;
  size_t count = node->operands.count;
  const cel_value **operands = NEW_ARRAY(check->arena, const cel_value *, count);
  for (size_t i = 0; i < count; i++)
    operands[i] = cel_lower_condition(scope, node->operands.items[i]);
  cel_value *value = cel_copy(check, join_all(check, deciding, operands, count));
  const pred **tests = NEW_ARRAY(check->arena, const pred *, count);
  for (int outcome = 0; outcome < 2 && !value->constant; outcome++) {
    for (size_t i = 0; i < count; i++)
      tests[i] = cel_may_give(check, operands[i], outcome);
    value->may_be[outcome] =
        pred_junction(check->pool, outcome == deciding ? PRED_OR : PRED_AND, tests, count);
  }
  return value;
}

// ---- Choice

// `condition ? then : otherwise` as a datum.
static const pred *choose(cel_check *check, const cel_value *condition, const pred *then,
                          const pred *otherwise) {
  if (!cel_argument_of(condition->node, CEL_PRIMITIVE(datum_bool)))
    otherwise = pred_select(check->pool, cel_gives(check, condition, false), otherwise,
                            CEL_NODE(check, datum_undecided, condition->node));
  return pred_select(check->pool, cel_gives(check, condition, true), then, otherwise);
}

// Whether the choice may have `outcome`: its condition is no error, and the side that it takes may.
static const pred *choice_may_give(const cel_scope *scope, const cel_node *node,
                                   const cel_value *condition, const cel_value *const *sides,
                                   bool outcome) {
  cel_check *check = scope->check;
  pred_pool *pool = check->pool;
  const pred *test =
      pred_or(pool, cel_may_give(check, condition, true), cel_may_give(check, condition, false));
  test = cel_show_error(scope, node->operands.items[0], condition->node, test);
  for (int side = 0; side < 2; side++)
    test = pred_and(pool, test,
                    pred_implies(pool, cel_gives(check, condition, side == 0),
                                 cel_may_give(check, sides[side], outcome)));
  return test;
}

static const cel_value *choice(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  const cel_value *condition = cel_lower_condition(scope, node->operands.items[0]);
  const cel_value **sides = cel_lower_operands(scope, node, 1);
  if (!cel_are_comparable(sides[0]->type, sides[1]->type))
    return cel_refuse(scope, node->focus, NULL, "the two sides of '?:' are of types %s and %s",
                      cel_type_name(check->arena, sides[0]->type),
                      cel_type_name(check->arena, sides[1]->type));
  const cel_type *type = cel_join(check->arena, sides[0]->type, sides[1]->type);
  if (condition->constant && ag_datum_is_bool(*condition->constant))
    return cel_with_type(check, sides[ag_datum_is_false(*condition->constant)], type);
  const cel_let *lets = NULL;
  condition = cel_hold(check, &lets, condition);
  cel_value *value =
      cel_new_value(check, type, choose(check, condition, sides[0]->node, sides[1]->node));
  for (int outcome = 0; outcome < 2 && (sides[0]->may_be[true] || sides[1]->may_be[true]);
       outcome++)
    value->may_be[outcome] = choice_may_give(scope, node, condition, sides, outcome);
  return cel_within(check, lets, value);
}

// ---- Equality and membership

// A constant that is compared with an enum names a case, by its spelling or by its value. Gives it
// in the form that the enum has.
static const cel_value *as_case_of(const cel_scope *scope, const cel_node *node,
                                   const cel_type *type, const cel_value *value) {
  const td_value *cases = td_field(type->record, "enumerants");
  if (!cases || !value->constant)
    return value;
  ag_datum datum = *value->constant;
  bool is_spelt = ag_datum_is(datum, AG_DATUM_STRING);
  const td_record *found = is_spelt ? cel_case_spelt(type, ag_datum_as_string(datum))
                           : ag_datum_is(datum, AG_DATUM_INT)
                               ? cel_case_valued(type, datum.as.integer)
                               : NULL;
  if (found)
    return cel_scalar(scope->check, type->kind == CEL_INT
                                        ? ag_datum_int(td_field_int(found, "value"))
                                        : ag_datum_string(td_field_string(found, "str")));
  if (!is_spelt || enumeration_is_flags(type->record))
    return value;
  ag_suggestion guess = ag_suggest(ag_datum_as_string(datum));
  for (size_t i = 0; i < td_count(cases); i++)
    ag_suggest_consider(&guess, td_field_string(td_record_of(td_at(cases, i)), "str"));
  return cel_refuse(scope, node->span, &guess, "enum '%.*s' has no case '%.*s'",
                    AG_STR_ARGS(td_field_string(type->record, "className")),
                    AG_STR_ARGS(guess.word));
}

// The same for each item of a list of constants that is compared with a list of `type`.
static const cel_value *as_cases_of(const cel_scope *scope, const cel_node *node,
                                    const cel_type *type, const cel_value *list) {
  if (!td_field(type->record, "enumerants") || node->kind != CEL_LIST_LITERAL || !list->constant)
    return list;
  const cel_value **items = cel_lower_operands(scope, node, 0);
  for (size_t i = 0; i < node->operands.count; i++)
    items[i] = as_case_of(scope, node->operands.items[i], type, items[i]);
  return cel_collect(scope->check, CEL_LIST, items, node->operands.count);
}

// A misspelt `kind` or `signedness` would make a comparison false for every type.
static void check_word(const cel_scope *scope, const cel_node *written, const cel_value *field) {
  for (size_t i = 0; written->kind == CEL_LIST_LITERAL && i < written->operands.count; i++)
    check_word(scope, written->operands.items[i], field);
  bool is_kind = cel_argument_of(field->node, &CEL_OPERATION(kind_name)->primitive);
  const char *words = is_kind
                          ? "integer index float complex none tuple function tensor vector memref"
                      : cel_argument_of(field->node, &CEL_OPERATION(signedness)->primitive)
                          ? "signless signed unsigned"
                          : NULL;
  if (!words || field->type->kind != CEL_STRING || written->kind != CEL_STRING_LITERAL ||
      ag_is_any_of(written->text, words) ||
      (is_kind && ag_str_contains(written->text, AG_STR("."))))
    return;
  ag_suggestion guess = ag_suggest(written->text);
  ag_splitter each = ag_str_split(ag_str_of(words), AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str word; ag_splitter_next(&each, &word);)
    ag_suggest_consider(&guess, word);
  cel_refuse(scope, written->span, &guess, "nothing has the %s '%.*s'%s",
             is_kind ? "kind" : "signedness", AG_STR_ARGS(written->text),
             is_kind && !guess.found ? "; string(t) gives the spelling of a type" : "");
}

static const cel_value *refuse_comparison(const cel_scope *scope, const cel_node *node,
                                          const cel_type *a, const cel_type *b) {
  bool is_type_and_string = (a->kind == CEL_TYPE && b->kind == CEL_STRING) ||
                            (a->kind == CEL_STRING && b->kind == CEL_TYPE);
  return cel_refuse(scope, node->focus, NULL, "'%.*s' cannot compare %s with %s%s",
                    AG_STR_ARGS(node->text), cel_type_name(scope->check->arena, a),
                    cel_type_name(scope->check->arena, b),
                    is_type_and_string ? "; string(t) gives the spelling of a type" : "");
}

static const cel_value *equality(const cel_scope *scope, const cel_node *node,
                                 const cel_value **operands) {
  for (int side = 0; side < 2; side++) {
    const cel_node *written = node->operands.items[side];
    const cel_type *other = operands[1 - side]->type;
    check_word(scope, written, operands[1 - side]);
    operands[side] = other->element ? as_cases_of(scope, written, other->element, operands[side])
                                    : as_case_of(scope, written, other, operands[side]);
  }
  if (!cel_are_comparable(operands[0]->type, operands[1]->type))
    return refuse_comparison(scope, node, operands[0]->type, operands[1]->type);
  const cel_value *equal =
      cel_apply(scope->check, CEL_OPERATION(equal), cel_plain(CEL_BOOL), operands, 2);
  return is_sign(node, "==") ? equal : negation(scope->check, equal);
}

// Whether `item` is one of a few scalar `constants`; NULL if they are not such.
static const cel_value *one_of(cel_check *check, const cel_value *item, ag_datum constants) {
  int64_t count = ag_datum_count(constants);
  if (count == 0 || count > MOST_COMPARED)
    return NULL;
  const cel_value *tests[MOST_COMPARED];
  const cel_let *lets = NULL;
  item = cel_hold(check, &lets, item);
  for (int64_t i = 0; i < count; i++) {
    ag_datum constant = ag_datum_item(constants, i);
    if (ag_datum_is_collection(constant))
      return NULL;
    tests[i] = CEL_APPLY(check, equal, cel_plain(CEL_BOOL), item, cel_scalar(check, constant));
  }
  return cel_within(check, lets, join_all(check, true, tests, (size_t)count));
}

static const cel_value *membership(const cel_scope *scope, const cel_node *node,
                                   const cel_value **operands) {
  if (operands[1]->type->kind == CEL_LIST) {
    check_word(scope, node->operands.items[1], operands[0]);
    operands[0] =
        as_case_of(scope, node->operands.items[0], cel_element(operands[1]->type), operands[0]);
    operands[1] = as_cases_of(scope, node->operands.items[1], operands[0]->type, operands[1]);
    const cel_type *element = cel_element(operands[1]->type);
    if (!cel_are_comparable(operands[0]->type, element))
      return refuse_comparison(scope, node, operands[0]->type, element);
  }
  const cel_value *chain = operands[1]->constant && !operands[0]->constant
                               ? one_of(scope->check, operands[0], *operands[1]->constant)
                               : NULL;
  return chain ? chain : cel_call_builtin(scope, node, node->text, false, operands, 2);
}

// ---- All operators

static const cel_value *indexing(const cel_scope *scope, const cel_node *node,
                                 const cel_value *const *operands) {
  const ag_datum *key = operands[1]->constant;
  const cel_value *value =
      key ? cel_op_attribute(scope->check, operands[0], ag_datum_as_string(*key)) : NULL;
  if (value)
    return value;
  if (key && !operands[0]->constant && ag_datum_as_int(*key) < 0)
    cel_warn(scope, node->operands.items[1]->span,
             "an index cannot be negative; the last element is xs[size(xs) - 1]");
  value = cel_call_builtin(scope, node, node->text, false, operands, 2);
  return value->constant ? value : cel_read_as(scope->check, value->type, value->node);
}

const cel_value *cel_lower_operator(const cel_scope *scope, const cel_node *node) {
  if (is_sign(node, "&&") || is_sign(node, "||"))
    return junction(scope, node, is_sign(node, "||"));
  if (is_sign(node, "!"))
    return negation(scope->check, cel_lower_condition(scope, node->operands.items[0]));
  if (is_sign(node, "?:"))
    return choice(scope, node);
  size_t count = node->operands.count;
  const cel_value **operands = cel_lower_operands(scope, node, 0);
  if (is_sign(node, "[]"))
    return indexing(scope, node, operands);
  const cel_value *result =
      is_sign(node, "==") || is_sign(node, "!=") ? equality(scope, node, operands)
      : is_sign(node, "in")                      ? membership(scope, node, operands)
                            : cel_call_builtin(scope, node, node->text, false, operands, count);
  return cel_explain(scope, node, result, operands, count);
}
