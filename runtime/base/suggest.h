// "Did you mean": the candidate that is nearest to a misspelt word, if one is near enough.
//
//     ag_suggestion guess = ag_suggest(word);
//     for (each candidate)
//       ag_suggest_consider(&guess, candidate);
//     if (guess.found) ... guess.best ...
#ifndef AG_BASE_SUGGEST_H
#define AG_BASE_SUGGEST_H

#include <attrgen/base.h>

typedef struct ag_suggestion {
  ag_str word, best;
  size_t cost; // of `best`; a candidate must cost less
  bool found;
} ag_suggestion;

ag_suggestion ag_suggest(ag_str word);

// Returns whether `candidate` became the best. Of equally near ones the first stays.
bool ag_suggest_consider(ag_suggestion *suggestion, ag_str candidate);

#endif
