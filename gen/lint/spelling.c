// Whether one word is a misspelling of another. A rule may name ops and attributes that no file
// declares, so this is more sparing than a suggestion for a name that is certainly wrong.
#include "base/ascii.h"
#include "lint/linter.h"

#include <attrgen/str.h>

enum { SHORTEST_LONG_WORD = 5 };

ag_str lint_dialect_of(ag_str name) {
  size_t dot;
  return ag_str_find(name, AG_STR("."), &dot) ? ag_str_slice(name, 0, dot) : name;
}

static bool is_same_letter(char a, char b) { return ag_to_lower(a) == ag_to_lower(b); }

// Nothing, digits, or a version such as "V2".
static bool is_number(ag_str text) {
  size_t start = text.size > 1 && is_same_letter(text.data[0], 'v');
  for (size_t i = start; i < text.size; i++)
    if (!ag_is_digit(text.data[i]))
      return false;
  return true;
}

static bool is_near(ag_str a, ag_str b, nearness limit) {
  size_t shorter = a.size < b.size ? a.size : b.size, head = 0, tail = 0;
  while (head < shorter && is_same_letter(a.data[head], b.data[head]))
    head++;
  while (head + tail < shorter &&
         is_same_letter(a.data[a.size - 1 - tail], b.data[b.size - 1 - tail]))
    tail++;
  a = ag_str_slice(a, head, a.size - tail);
  b = ag_str_slice(b, head, b.size - tail);
  if (a.size + b.size == 0)
    return true;
  if (is_number(a) && is_number(b))
    return false;
  bool is_swap = a.size == 2 && b.size == 2 && is_same_letter(a.data[0], b.data[1]) &&
                 is_same_letter(a.data[1], b.data[0]);
  if (is_swap || limit == NEAR_LOOSELY)
    return true;
  return a.size <= 1 && b.size <= 1 &&
         (limit == NEAR_BY_A_SLIP || (head > 0 && tail > 0 && shorter >= SHORTEST_LONG_WORD));
}

bool lint_consider(ag_suggestion *guess, ag_str candidate, nearness limit) {
  return is_near(guess->word, candidate, limit) && ag_suggest_consider(guess, candidate);
}
