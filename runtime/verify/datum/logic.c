// Errors, conditions, equality and order.
#include "verify/datum/datum.h"

ag_datum ag_datum_refuse(const char *operation, const ag_datum *operands, size_t count) {
  bool is_unknown = false;
  uint64_t kinds = 0;
  for (size_t i = 0; i < count; i++) {
    if (ag_datum_is(operands[i], AG_DATUM_ERROR))
      return operands[i];
    is_unknown |= ag_datum_is(operands[i], AG_DATUM_UNKNOWN);
    kinds |= (uint64_t)ag_datum_kind_of(operands[i]) << 8 * i;
  }
  return is_unknown ? ag_datum_unknown()
                    : ag_datum_view(AG_DATUM_ERROR, operation, AG_ERROR_WRONG_KIND, kinds);
}

ag_datum ag_datum_absent(ag_str name) {
  return ag_datum_view(AG_DATUM_ERROR, name.data, AG_ERROR_ABSENT, name.size);
}

ag_datum ag_datum_is_there(ag_datum a) {
  if (ag_datum_goes_on(a))
    return ag_datum_bool(true);
  return ag_datum_start_of(a) == AG_ERROR_ABSENT ? ag_datum_bool(false) : a;
}

ag_datum ag_datum_has(ag_datum owner, ag_datum field) {
  return ag_datum_spreads(owner) ? owner : ag_datum_is_there(field);
}

ag_datum ag_datum_tested(ag_datum a, ag_datum_kind kind, ag_datum verdict) {
  return ag_datum_is(a, kind) ? verdict : AG_DATUM_REFUSE("the test", a);
}

// ---- Conditions

ag_datum ag_datum_undecided(ag_datum a) { return AG_DATUM_REFUSE("a condition", a); }

static ag_datum as_condition(ag_datum a) { return ag_datum_is_bool(a) ? a : ag_datum_undecided(a); }

// The deciding outcome is possible if it is for either side, and the other if it is for both.
ag_datum ag_datum_combine(ag_datum a, ag_datum b, ag_datum_kind deciding) {
  a = as_condition(a);
  b = as_condition(b);
  unsigned left = ag_datum_kind_of(a);
  unsigned right = ag_datum_kind_of(b);
  unsigned outcomes = ((left | right) & deciding) | (left & right);
  if (outcomes)
    return ag_datum_of(outcomes, 0);
  return left == AG_DATUM_ERROR ? a : b;
}

ag_datum ag_datum_known(ag_budget *budget, ag_datum a) {
  if (!ag_datum_is_collection(a))
    return ag_datum_is(a, AG_DATUM_ERROR) ? a : ag_datum_bool(!ag_datum_is(a, AG_DATUM_UNKNOWN));
  a = ag_datum_visit(budget, a);
  ag_datum result = ag_datum_start(a, ag_datum_bool(true));
  for (int64_t i = 0; i < ag_datum_count(a) && ag_datum_is_true(result); i++)
    result = ag_datum_known(budget, ag_datum_item_value(a, i));
  return result;
}

// ---- Order

#define COMPARE(a, b) ((a) < (b) ? -1 : (a) > (b) ? 1 : (a) == (b) ? 0 : AG_UNORDERED)

static double real_of(ag_datum number) {
  return ag_datum_is(number, AG_DATUM_INT) ? (double)number.as.integer : number.as.real;
}

int ag_datum_compare(ag_datum a, ag_datum b) {
  if (ag_datum_are_ints(a, b))
    return COMPARE(a.as.integer, b.as.integer);
  if (ag_datum_is_number(a) && ag_datum_is_number(b))
    return COMPARE(real_of(a), real_of(b));
  if (ag_datum_is_bool(a) && ag_datum_is_bool(b))
    return ag_datum_is_true(a) - ag_datum_is_true(b);
  if (!ag_datum_is(a, AG_DATUM_STRING) || !ag_datum_is(b, AG_DATUM_STRING))
    return AG_INCOMPARABLE;
  int order = ag_str_compare(ag_datum_as_string(a), ag_datum_as_string(b));
  return COMPARE(order, 0);
}

ag_datum ag_datum_order(ag_datum a, char sign, ag_datum b) {
  int order = ag_datum_compare(a, b);
  if (order == AG_INCOMPARABLE)
    return AG_DATUM_REFUSE("a comparison", a, b);
  return ag_datum_bool(sign == '<' ? order < 0 : order <= 0);
}

// ---- Equality

ag_datum ag_datum_start_match(ag_datum visited, ag_datum other) {
  if (ag_datum_spreads(visited) || ag_datum_spreads(other))
    return AG_DATUM_REFUSE("'=='", visited, other);
  return ag_datum_bool(ag_datum_is_list(other) && ag_datum_count(other) == ag_datum_count(visited));
}

static ag_datum match_lists(ag_budget *budget, ag_datum a, ag_datum b) {
  ag_datum result = ag_datum_start_match(ag_datum_visit(budget, a), b);
  for (int64_t i = 0; i < ag_datum_count(a) && ag_datum_may_hold(result); i++)
    ag_reduce_match(&result, ag_datum_equal(budget, ag_datum_item(a, i), ag_datum_item(b, i)));
  return result;
}

static ag_datum match_maps(ag_budget *budget, ag_datum a, ag_datum b) {
  ag_datum result = ag_datum_start(ag_datum_visit(budget, a),
                                   ag_datum_bool(ag_datum_count(a) == ag_datum_count(b)));
  for (int64_t i = 0; i < ag_datum_count(a) && ag_datum_may_hold(result); i++) {
    ag_datum theirs = ag_datum_look_up(b, ag_datum_item(a, i));
    ag_datum is_there = ag_datum_has(b, theirs);
    ag_reduce_match(&result, ag_datum_is_true(is_there)
                                 ? ag_datum_equal(budget, ag_datum_item_value(a, i), theirs)
                                 : is_there);
  }
  return result;
}

// Where nothing said that an attribute is an enum's, being compared with a string does.
static ag_datum spelt_like(ag_datum a, ag_datum other) {
  if (!ag_datum_is(a, AG_DATUM_ATTR) || !ag_datum_is(other, AG_DATUM_STRING))
    return a;
  ag_datum spelling = ag_datum_spelling(NULL, a);
  return ag_datum_spreads(spelling) ? a : spelling;
}

ag_datum ag_datum_match(ag_budget *budget, ag_datum a, ag_datum b) {
  unsigned kind = ag_datum_kind_of(a);
  if (kind == AG_DATUM_ATTR && a.tag == b.tag)
    return ag_datum_bool(ag_builtin_same_attr(a.as.pointer, b.as.pointer));
  if (kind >= AG_DATUM_OP && kind <= AG_DATUM_BLOCK && a.tag == b.tag)
    return ag_datum_bool(a.as.pointer == b.as.pointer);
  if (ag_datum_spreads(a) || ag_datum_spreads(b))
    return AG_DATUM_REFUSE("'=='", a, b);
  if (ag_datum_is_list(a) && ag_datum_is_list(b))
    return budget ? match_lists(budget, a, b) : AG_DATUM_REFUSE("'=='", a, b);
  if (ag_datum_is_map(a) && ag_datum_is_map(b))
    return budget ? match_maps(budget, a, b) : AG_DATUM_REFUSE("'=='", a, b);
  return ag_datum_bool(ag_datum_compare(spelt_like(a, b), spelt_like(b, a)) == 0);
}

int64_t ag_datum_first_difference(ag_datum a, ag_datum b) {
  if (!ag_datum_is_list(a) || !ag_datum_is_list(b) || ag_datum_count(a) != ag_datum_count(b))
    return -1;
  ag_budget budget;
  ag_budget_begin(&budget, NULL); // comparing takes no memory
  int64_t count = ag_datum_count(ag_datum_visit(&budget, a));
  for (int64_t i = 0; i < count; i++)
    if (ag_datum_is_false(ag_datum_equal(&budget, ag_datum_item(a, i), ag_datum_item(b, i))))
      return i;
  return -1;
}
