// Equality, and whether a value is known throughout.
#include "verify/datum/datum.h"

ag_datum ag_datum_known(ag_budget *budget, ag_datum a) {
  if (!ag_datum_is_collection(a))
    return ag_datum_is(a, AG_DATUM_ERROR) ? a : ag_datum_bool(!ag_datum_is(a, AG_DATUM_UNKNOWN));
  a = ag_datum_visit(budget, a);
  ag_datum result = ag_datum_start(a, ag_datum_bool(true));
  for (int64_t i = 0; i < ag_datum_count(a) && ag_datum_is_true(result); i++)
    result = ag_datum_known(budget, ag_datum_item_value(a, i));
  return result;
}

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

ag_datum ag_datum_equal_text(ag_datum a, ag_str text) {
  if (!AG_FREESTANDING && ag_datum_is(a, AG_DATUM_STRING))
    return ag_datum_bool(ag_str_equal((ag_str){a.as.pointer, ag_datum_size_of(a)}, text));
  return ag_datum_match(NULL, a, ag_datum_string(text));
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
