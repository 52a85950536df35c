// Making lists and maps, and the functions on whole lists.
#include "verify/datum/datum.h"

#include <stdarg.h>

static ag_datum collect(ag_budget *budget, int count, va_list items) {
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, (uint64_t)count, &room);
  for (int i = 0; room && i < count; i++) {
    room[i] = va_arg(items, ag_datum); // NOLINT(clang-analyzer-valist.Uninitialized)
    if (ag_datum_is(room[i], AG_DATUM_ERROR))
      return room[i];
  }
  return list;
}

ag_datum ag_datum_list(ag_budget *budget, int count, ...) {
  va_list items;
  va_start(items, count);
  ag_datum list = collect(budget, count, items);
  va_end(items);
  return list;
}

ag_datum ag_datum_map(ag_budget *budget, int count, ...) {
  va_list items;
  va_start(items, count);
  ag_datum list = collect(budget, count, items);
  va_end(items);
  ag_datum map = ag_datum_start(list, ag_datum_view(AG_DATUM_PAIRS, list.as.pointer, 0, 0));
  for (int64_t i = 0; i < ag_datum_count(list); i += 2) {
    ag_datum is_repeated = ag_datum_in(budget, ag_datum_item(list, i), map);
    if (!ag_datum_is_false(is_repeated))
      return ag_datum_is_true(is_repeated) ? ag_datum_error(AG_ERROR_REPEATED_KEY) : is_repeated;
    map = ag_datum_with_size(map, ag_datum_size_of(map) + 1);
  }
  return map;
}

ag_datum ag_datum_range(ag_datum count) {
  if (!ag_datum_is(count, AG_DATUM_INT))
    return AG_DATUM_REFUSE("lists.range()", count);
  if (count.as.integer < 0)
    return ag_datum_error(AG_ERROR_NEGATIVE);
  return ag_datum_view(AG_DATUM_RANGE, NULL, 0, (uint64_t)count.as.integer);
}

// ag_datum_visit, for lists only.
static ag_datum visit(ag_budget *budget, const char *operation, ag_datum list) {
  return ag_datum_is_list(list) ? ag_datum_visit(budget, list) : AG_DATUM_REFUSE(operation, list);
}

// ---- Loops

ag_datum ag_datum_start_list(ag_budget *budget, ag_datum visited) {
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, (uint64_t)ag_datum_count(visited), &room);
  return ag_datum_start(visited, ag_datum_with_size(list, 0));
}

ag_datum ag_datum_omit(ag_datum condition) {
  if (ag_datum_may_fail(condition))
    return ag_datum_of(ag_datum_is_false(condition) ? AG_DATUM_OMITTED : AG_DATUM_UNDECIDED, 0);
  return ag_datum_undecided(condition);
}

// Whether `item` is still to be taken into the result. An error or a filter's mark is dealt with.
static bool admit(ag_datum *result, ag_datum item) {
  if (ag_datum_is(*result, AG_DATUM_ERROR))
    return false;
  switch (ag_datum_kind_of(item)) {
  case AG_DATUM_ERROR: *result = item; return false;
  case AG_DATUM_UNDECIDED: *result = ag_datum_unknown(); return false;
  case AG_DATUM_OMITTED: return false;
  default: return !ag_datum_is(*result, AG_DATUM_UNKNOWN);
  }
}

ag_datum ag_datum_append(ag_datum list, ag_datum item) {
  if (!admit(&list, item))
    return list;
  size_t size = ag_datum_size_of(list);
  ((ag_datum *)list.as.pointer)[size] = item;
  return ag_datum_with_size(list, size + 1);
}

ag_datum ag_datum_take(ag_datum result, char sign, ag_datum item) {
  if (sign == '=' && ag_datum_goes_on(result))
    return ag_datum_goes_on(item) ? ag_datum_and(result, item) : item;
  if (!admit(&result, item))
    return result;
  if (sign == '#')
    return ag_datum_int(result.as.integer + 1);
  // A sum or product starts as an int, which a first double replaces.
  bool is_neutral = ag_datum_is(result, AG_DATUM_INT) && result.as.integer == (sign == '*');
  return is_neutral && ag_datum_is(item, AG_DATUM_DOUBLE) ? item
                                                          : ag_datum_compute(result, sign, item);
}

// ---- From a list to one value

static inline ag_datum total(ag_datum list, int64_t neutral, bool (*step)(ag_datum *, ag_datum)) {
  ag_datum result = ag_datum_start(list, ag_datum_int(neutral));
  for (int64_t i = 0; i < ag_datum_count(list); i++)
    step(&result, ag_datum_item(list, i));
  return result;
}

ag_datum ag_datum_sum(ag_budget *budget, ag_datum list) {
  return total(visit(budget, "sum()", list), 0, ag_reduce_sum);
}

ag_datum ag_datum_product(ag_budget *budget, ag_datum list) {
  return total(visit(budget, "product()", list), 1, ag_reduce_product);
}

// A number is its own extreme.
static ag_datum extreme(ag_budget *budget, ag_datum list, ag_datum (*choose)(ag_datum, ag_datum)) {
  if (!ag_datum_is_list(list))
    return choose(list, list);
  list = ag_datum_visit(budget, list);
  ag_datum result = ag_datum_index(list, ag_datum_int(0));
  for (int64_t i = 0; i < ag_datum_count(list); i++)
    result = choose(result, ag_datum_item(list, i));
  return result;
}

ag_datum ag_datum_min(ag_budget *budget, ag_datum list) {
  return extreme(budget, list, ag_datum_least);
}

ag_datum ag_datum_max(ag_budget *budget, ag_datum list) {
  return extreme(budget, list, ag_datum_greatest);
}

ag_datum ag_datum_in(ag_budget *budget, ag_datum item, ag_datum a) {
  if (ag_datum_is_map(a) && !ag_datum_spreads(item))
    return ag_datum_has(a, ag_datum_look_up(a, item));
  if (ag_datum_is_list(a))
    a = ag_datum_visit(budget, a);
  if (!ag_datum_is_list(a) || ag_datum_spreads(item))
    return AG_DATUM_REFUSE("'in'", item, a);
  ag_datum result = ag_datum_bool(false);
  for (int64_t i = 0; i < ag_datum_count(a); i++)
    if (!ag_reduce_any(&result, ag_datum_equal(budget, item, ag_datum_item(a, i))))
      break;
  return result;
}

ag_datum ag_datum_index_of(ag_budget *budget, ag_datum a, ag_datum item, ag_datum from) {
  if (!ag_datum_is_list(a))
    return ag_datum_find_text(budget, a, item, from);
  a = ag_datum_visit(budget, ag_datum_slice(a, from, ag_datum_size(a)));
  if (ag_datum_spreads(a) || ag_datum_spreads(item))
    return AG_DATUM_REFUSE("indexOf()", a, item);
  for (int64_t i = 0; i < ag_datum_count(a); i++) {
    ag_datum is_equal = ag_datum_equal(budget, item, ag_datum_item(a, i));
    if (!ag_datum_is_false(is_equal))
      return ag_datum_is_true(is_equal) ? ag_datum_int(from.as.integer + i) : is_equal;
  }
  return ag_datum_int(-1);
}

ag_datum ag_datum_is_sorted(ag_budget *budget, ag_datum list) {
  list = visit(budget, "isSorted()", list);
  ag_datum result = ag_datum_start(list, ag_datum_bool(true));
  for (int64_t i = 1; i < ag_datum_count(list); i++)
    ag_reduce_match(&result, ag_datum_at_most(ag_datum_item(list, i - 1), ag_datum_item(list, i)));
  return result;
}

// ---- From lists to a list

static ag_datum *put_all(ag_datum *room, ag_datum list) {
  for (int64_t i = 0; i < ag_datum_count(list); i++)
    *room++ = ag_datum_item(list, i);
  return room;
}

ag_datum ag_datum_concatenate(ag_budget *budget, ag_datum a, ag_datum b) {
  if (ag_datum_is(a, AG_DATUM_STRING) && ag_datum_is(b, AG_DATUM_STRING))
    return ag_datum_join(budget, ag_datum_view(AG_DATUM_ITEMS, (const ag_datum[]){a, b}, 0, 2),
                         ag_datum_string(AG_STR("")));
  if (!ag_datum_is_list(a) || !ag_datum_is_list(b))
    return ag_datum_add(a, b);
  ag_datum *room = NULL;
  ag_datum list =
      ag_datum_new_list(budget, (uint64_t)(ag_datum_count(a) + ag_datum_count(b)), &room);
  if (room)
    put_all(put_all(room, a), b);
  return list;
}

// The list in scratch memory, or an error or unknown with `*room` NULL.
static ag_datum copy(ag_budget *budget, const char *operation, ag_datum list, ag_datum **room) {
  *room = NULL;
  if (!ag_datum_is_list(list))
    return AG_DATUM_REFUSE(operation, list);
  ag_datum result = ag_datum_new_list(budget, ag_datum_size_of(list), room);
  if (*room)
    put_all(*room, list);
  return result;
}

ag_datum ag_datum_reverse(ag_budget *budget, ag_datum list) {
  ag_datum *room = NULL;
  ag_datum result = copy(budget, "reverse()", list, &room);
  for (int64_t i = 0, count = ag_datum_count(result); room && i < count; i++)
    room[i] = ag_datum_item(list, count - 1 - i);
  return result;
}

static int compare_items(const void *a, const void *b) {
  return ag_datum_compare(*(const ag_datum *)a, *(const ag_datum *)b);
}

ag_datum ag_datum_sort(ag_budget *budget, ag_datum list) {
  ag_datum *room = NULL;
  ag_datum result = copy(budget, "sort()", list, &room);
  if (!room)
    return result;
  for (int64_t i = 0; i < ag_datum_count(result); i++)
    if (ag_datum_compare(room[0], room[i]) >= AG_UNORDERED)
      return AG_DATUM_REFUSE("sort()", room[0], room[i]);
  ag_sort(room, ag_datum_size_of(result), sizeof *room, compare_items);
  return result;
}

// A long list without repeats is the usual case, and sorting shows that in less than square time.
static bool is_long_and_distinct(ag_budget *budget, ag_datum list) {
  enum { LONG = 64 };
  if (ag_datum_count(list) < LONG)
    return false;
  ag_datum sorted = ag_datum_sort(budget, list);
  for (int64_t i = 1; i < ag_datum_count(sorted); i++)
    if (ag_datum_compare(ag_datum_item(sorted, i - 1), ag_datum_item(sorted, i)) == 0)
      return false;
  return ag_datum_is_list(sorted);
}

ag_datum ag_datum_distinct(ag_budget *budget, ag_datum list) {
  if (is_long_and_distinct(budget, list))
    return list;
  list = visit(budget, "distinct()", list);
  ag_datum result = ag_datum_start_list(budget, list);
  for (int64_t i = 0; i < ag_datum_count(list); i++) {
    ag_datum item = ag_datum_item(list, i);
    ag_datum is_new = ag_datum_not(ag_datum_in(budget, item, result));
    if (!ag_reduce_list(&result, ag_datum_is_true(is_new) ? item : ag_datum_omit(is_new)))
      break;
  }
  return result;
}

// Adds to `*count` what lies `depth` lists deep in `list`, and stores it if there is `room`. Gives
// `list`, or the error or unknown that stopped it.
static ag_datum spread(ag_budget *budget, ag_datum list, int64_t depth, uint64_t *count,
                       ag_datum *room) {
  list = ag_datum_visit(budget, list);
  for (int64_t i = 0; i < ag_datum_count(list); i++) {
    ag_datum item = ag_datum_item(list, i);
    if (depth > 0 && (ag_datum_is_list(item) || ag_datum_spreads(item))) {
      item = spread(budget, item, depth - 1, count, room);
      if (ag_datum_spreads(item))
        return item;
    } else if (room) {
      room[(*count)++] = item;
    } else {
      ++*count;
    }
  }
  return list;
}

ag_datum ag_datum_flatten(ag_budget *budget, ag_datum list, ag_datum depth) {
  if (!ag_datum_is_list(list) || !ag_datum_is(depth, AG_DATUM_INT))
    return AG_DATUM_REFUSE("flatten()", list, depth);
  if (depth.as.integer < 0)
    return ag_datum_error(AG_ERROR_NEGATIVE);
  uint64_t count = 0;
  list = spread(budget, list, depth.as.integer, &count, NULL);
  ag_datum *room = NULL;
  ag_datum result = ag_datum_start(list, ag_datum_new_list(budget, count, &room));
  count = 0;
  return room ? ag_datum_start(spread(budget, list, depth.as.integer, &count, room), result)
              : result;
}
