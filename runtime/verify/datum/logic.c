// Errors, conditions and order.
#include "base/link.h"
#include "verify/datum/datum.h"

AG_IF_LINKED(ag_datum_compare_reals);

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

// ---- Order

int ag_datum_compare(ag_datum a, ag_datum b) {
  if (ag_datum_are_ints(a, b))
    return AG_COMPARE(a.as.integer, b.as.integer);
  if (ag_datum_is_number(a) && ag_datum_is_number(b))
    return ag_datum_compare_reals(a, b);
  if (ag_datum_is_bool(a) && ag_datum_is_bool(b))
    return ag_datum_is_true(a) - ag_datum_is_true(b);
  if (!ag_datum_is(a, AG_DATUM_STRING) || !ag_datum_is(b, AG_DATUM_STRING))
    return AG_INCOMPARABLE;
  int order = ag_str_compare(ag_datum_as_string(a), ag_datum_as_string(b));
  return AG_COMPARE(order, 0);
}

ag_datum ag_datum_order(ag_datum a, char sign, ag_datum b) {
  int order = ag_datum_compare(a, b);
  if (order == AG_INCOMPARABLE)
    return AG_DATUM_REFUSE("a comparison", a, b);
  return ag_datum_bool(sign == '<' ? order < 0 : order <= 0);
}
