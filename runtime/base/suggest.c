// Edit distance for suggestions. Adding, dropping or changing a byte, or swapping two, is one edit,
// and one edit is allowed for every three bytes. Letter case is free, and only breaks ties.
#include "base/suggest.h"

#include "base/ascii.h"

#include <attrgen/str.h>

enum { LONGEST_WORD = 128, MOST_EDITS = 3, EDIT = LONGEST_WORD + 1, CASE_CHANGE = 1 };

static size_t least(size_t a, size_t b) { return a < b ? a : b; }

// The cost of turning `a` into `b`, or `bound` if it is that or more.
static size_t distance(ag_str a, ag_str b, size_t bound) {
  uint16_t rows[3][LONGEST_WORD + 1];
  for (size_t j = 0; j <= b.size; j++)
    rows[0][j] = (uint16_t)(j * EDIT);
  for (size_t i = 1; i <= a.size; i++) {
    uint16_t *row = rows[i % 3];
    const uint16_t *above = rows[(i + 2) % 3];
    size_t lowest = row[0] = (uint16_t)(i * EDIT);
    char ours = ag_to_lower(a.data[i - 1]);
    for (size_t j = 1; j <= b.size; j++) {
      char theirs = ag_to_lower(b.data[j - 1]);
      size_t change = ours != theirs ? EDIT : a.data[i - 1] != b.data[j - 1] ? CASE_CHANGE : 0;
      row[j] = (uint16_t)least(above[j - 1] + change, least(above[j], row[j - 1]) + EDIT);
      if (i > 1 && j > 1 && ours == ag_to_lower(b.data[j - 2]) &&
          theirs == ag_to_lower(a.data[i - 2]))
        row[j] = (uint16_t)least(row[j], rows[(i + 1) % 3][j - 2] + EDIT);
      lowest = least(lowest, row[j]);
    }
    if (lowest >= bound)
      return bound;
  }
  return least(rows[a.size % 3][b.size], bound);
}

ag_suggestion ag_suggest(ag_str word) {
  size_t edits = least(word.size / 3, MOST_EDITS);
  return (ag_suggestion){.word = word, .cost = (edits + 1) * EDIT};
}

bool ag_suggest_consider(ag_suggestion *suggestion, ag_str candidate) {
  ag_str word = suggestion->word;
  size_t longer = word.size > candidate.size ? word.size : candidate.size;
  size_t gap = longer - least(word.size, candidate.size);
  if (longer > LONGEST_WORD || gap * EDIT >= suggestion->cost || ag_str_equal(word, candidate))
    return false;
  size_t cost = distance(word, candidate, suggestion->cost);
  if (cost == suggestion->cost)
    return false;
  *suggestion = (ag_suggestion){.word = word, .best = candidate, .cost = cost, .found = true};
  return true;
}
