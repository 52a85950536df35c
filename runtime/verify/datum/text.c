// Strings.
#include "verify/datum/datum.h"

#include "base/link.h"
#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

AG_IF_LINKED(ag_datum_format_double);

static bool are_strings(ag_datum a, ag_datum b) {
  return ag_datum_is(a, AG_DATUM_STRING) && ag_datum_is(b, AG_DATUM_STRING);
}

static ag_str after(ag_str text, size_t offset) { return ag_str_slice(text, offset, text.size); }

// Of a text that is not empty.
static size_t first_character_size(ag_str text) {
  uint32_t code = 0;
  size_t size = ag_utf8_decode(text, &code);
  return size ? size : 1;
}

static size_t length_of(ag_str text) {
  size_t length = 0;
  for (; text.size > 0; length++)
    text = after(text, first_character_size(text));
  return length;
}

// Finds where the character numbered `position` starts. The end of the text counts as one.
static bool find_offset(ag_str text, int64_t position, size_t *offset) {
  for (*offset = 0; position > 0 && *offset < text.size; position--)
    *offset += first_character_size(after(text, *offset));
  return position == 0;
}

ag_datum ag_datum_measure(ag_datum a) {
  return ag_datum_is(a, AG_DATUM_STRING) ? ag_datum_int((int64_t)length_of(ag_datum_as_string(a)))
                                         : AG_DATUM_REFUSE("size()", a);
}

ag_datum ag_datum_starts_with(ag_datum text, ag_datum part) {
  if (!are_strings(text, part))
    return AG_DATUM_REFUSE("startsWith()", text, part);
  return ag_datum_bool(ag_str_starts_with(ag_datum_as_string(text), ag_datum_as_string(part)));
}

ag_datum ag_datum_ends_with(ag_datum text, ag_datum part) {
  if (!are_strings(text, part))
    return AG_DATUM_REFUSE("endsWith()", text, part);
  return ag_datum_bool(ag_str_ends_with(ag_datum_as_string(text), ag_datum_as_string(part)));
}

ag_datum ag_datum_contains(ag_budget *budget, ag_datum text, ag_datum part) {
  if (!are_strings(text, part))
    return AG_DATUM_REFUSE("contains()", text, part);
  if (!ag_budget_spend(budget, ag_datum_size_of(text)))
    return ag_datum_error(AG_ERROR_STEPS);
  return ag_datum_bool(ag_str_contains(ag_datum_as_string(text), ag_datum_as_string(part)));
}

ag_datum ag_datum_find_text(ag_budget *budget, ag_datum text, ag_datum part, ag_datum from) {
  if (!are_strings(text, part) || !ag_datum_is(from, AG_DATUM_INT))
    return AG_DATUM_REFUSE("indexOf()", text, part, from);
  ag_str rest = ag_datum_as_string(text);
  size_t offset = 0;
  if (!ag_budget_spend(budget, rest.size))
    return ag_datum_error(AG_ERROR_STEPS);
  if (!find_offset(rest, from.as.integer, &offset))
    return ag_datum_out_of_range(from.as.integer, length_of(rest));
  rest = after(rest, offset);
  if (!ag_str_find(rest, ag_datum_as_string(part), &offset))
    return ag_datum_int(-1);
  return ag_datum_int(from.as.integer + (int64_t)length_of(ag_str_slice(rest, 0, offset)));
}

ag_datum ag_datum_substring(ag_datum text, ag_datum begin, ag_datum end) {
  if (!ag_datum_is(text, AG_DATUM_STRING) || !ag_datum_are_ints(begin, end))
    return AG_DATUM_REFUSE("substring()", text, begin, end);
  ag_str whole = ag_datum_as_string(text);
  size_t first = 0;
  size_t last = 0;
  if (!find_offset(whole, begin.as.integer, &first))
    return ag_datum_out_of_range(begin.as.integer, length_of(whole));
  if (!find_offset(whole, end.as.integer, &last))
    return ag_datum_out_of_range(end.as.integer, length_of(whole));
  return first > last ? ag_datum_error(AG_ERROR_NEGATIVE)
                      : ag_datum_string(ag_str_slice(whole, first, last));
}

ag_datum ag_datum_suffix(ag_datum text, ag_datum begin) {
  return ag_datum_substring(text, begin, ag_datum_size(text));
}

// Counts the pieces, of which the one numbered `most` takes all that is left, and stores them if
// there is `room`. The empty separator stands between characters.
static uint64_t cut(ag_str rest, ag_str separator, uint64_t most, ag_datum *room) {
  uint64_t count = 0;
  for (bool has_more = most > 0 && (rest.size > 0 || separator.size > 0); has_more; count++) {
    size_t size = separator.size ? 0 : first_character_size(rest);
    has_more = count + 1 < most &&
               (separator.size ? ag_str_find(rest, separator, &size) : size < rest.size);
    if (room)
      room[count] = ag_datum_string(has_more ? ag_str_slice(rest, 0, size) : rest);
    rest = after(rest, size + separator.size);
  }
  return count;
}

ag_datum ag_datum_split(ag_budget *budget, ag_datum text, ag_datum separator, ag_datum most) {
  if (!are_strings(text, separator) || !ag_datum_is(most, AG_DATUM_INT))
    return AG_DATUM_REFUSE("split()", text, separator, most);
  if (!ag_budget_spend(budget, ag_datum_size_of(text)))
    return ag_datum_error(AG_ERROR_STEPS);
  ag_str whole = ag_datum_as_string(text);
  ag_str between = ag_datum_as_string(separator);
  uint64_t limit = (uint64_t)most.as.integer; // a negative one is none
  ag_datum *room = NULL;
  ag_datum list = ag_datum_new_list(budget, cut(whole, between, limit, NULL), &room);
  cut(whole, between, limit, room);
  return list;
}

static char *put(char *room, ag_datum text) {
  memcpy(room, text.as.pointer, ag_datum_size_of(text));
  return room + ag_datum_size_of(text);
}

ag_datum ag_datum_join(ag_budget *budget, ag_datum list, ag_datum separator) {
  list = ag_datum_visit(budget, list);
  if (!ag_datum_is_list(list) || !ag_datum_is(separator, AG_DATUM_STRING))
    return AG_DATUM_REFUSE("join()", list, separator);
  uint64_t size = 0;
  for (int64_t i = 0; i < ag_datum_count(list); i++) {
    ag_datum item = ag_datum_item(list, i);
    if (!ag_datum_is(item, AG_DATUM_STRING))
      return AG_DATUM_REFUSE("join()", item);
    size += (uint64_t)ag_datum_size_of(item) + (i ? ag_datum_size_of(separator) : 0);
  }
  char *room = NULL;
  ag_datum text = ag_datum_new_string(budget, size, &room);
  for (int64_t i = 0; room && i < ag_datum_count(list); i++)
    room = put(i ? put(room, separator) : room, ag_datum_item(list, i));
  return text;
}

static ag_datum copy(ag_budget *budget, ag_str text) {
  char *room = NULL;
  ag_datum result = ag_datum_new_string(budget, text.size, &room);
  if (room)
    put(room, ag_datum_string(text));
  return result;
}

// Prints into ever more room until all of it fits.
static ag_datum print_ir(ag_budget *budget, ag_datum a) {
  for (size_t capacity = 64;; capacity *= 4) {
    char *room = NULL;
    ag_datum text = ag_datum_new_string(budget, capacity, &room);
    if (!room)
      return text;
    size_t size =
        strlen(ag_datum_is(a, AG_DATUM_TYPE) ? ag_type_format(a.as.pointer, room, capacity)
                                             : ag_attr_format(a.as.pointer, room, capacity));
    if (size < capacity / 2)
      return ag_datum_with_size(text, size);
  }
}

ag_datum ag_datum_to_string(ag_budget *budget, ag_datum a) {
  char digits[AG_DOUBLE_TEXT_SIZE];
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_STRING: return a;
  case AG_DATUM_TRUE: return ag_datum_string(AG_STR("true"));
  case AG_DATUM_FALSE: return ag_datum_string(AG_STR("false"));
  case AG_DATUM_INT:
    snprintf(digits, sizeof digits, "%lld", (long long)a.as.integer);
    return copy(budget, ag_str_of(digits));
  case AG_DATUM_DOUBLE: return copy(budget, ag_datum_format_double(a.as.real, digits));
  case AG_DATUM_TYPE:
  case AG_DATUM_ATTR: return print_ir(budget, a);
  default: return AG_DATUM_REFUSE("string()", a);
  }
}
