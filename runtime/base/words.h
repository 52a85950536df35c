// Two small tests on names, beside those of <attrgen/str.h>.
#ifndef AG_BASE_WORDS_H
#define AG_BASE_WORDS_H

#include <attrgen/str.h>

// If `*text` ends with `suffix`, takes that off and returns true.
static inline bool ag_strip_suffix(ag_str *text, ag_str suffix) {
  bool has_suffix = ag_str_ends_with(*text, suffix);
  text->size -= has_suffix ? suffix.size : 0;
  return has_suffix;
}

// Whether `word` is one of `words`, which have spaces between them.
static inline bool ag_is_any_of(ag_str word, const char *words) {
  ag_splitter list = ag_str_split(ag_str_of(words), AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str each; ag_splitter_next(&list, &each);)
    if (ag_str_equal(word, each))
      return true;
  return false;
}

#endif
