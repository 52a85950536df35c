// Comparing, searching and splitting strings.
#include <attrgen/str.h>

#include "base/config.h"

#include <string.h>

ag_str ag_str_of(const char *text) { return (ag_str){text, text ? strlen(text) : 0}; }

bool ag_str_equal(ag_str a, ag_str b) {
  return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

int ag_str_compare(ag_str a, ag_str b) {
  size_t common = a.size < b.size ? a.size : b.size;
  int order = common ? memcmp(a.data, b.data, common) : 0;
  return order ? order : (a.size > b.size) - (a.size < b.size);
}

ag_str ag_str_slice(ag_str text, size_t begin, size_t end) {
  end = end < text.size ? end : text.size;
  begin = begin < end ? begin : end;
  return (ag_str){begin ? text.data + begin : text.data, end - begin};
}

bool ag_str_starts_with(ag_str text, ag_str prefix) {
  return ag_str_equal(ag_str_slice(text, 0, prefix.size), prefix);
}

bool ag_str_ends_with(ag_str text, ag_str suffix) {
  return text.size >= suffix.size &&
         ag_str_equal(ag_str_slice(text, text.size - suffix.size, text.size), suffix);
}

bool ag_str_strip_prefix(ag_str *text, ag_str prefix) {
  if (!ag_str_starts_with(*text, prefix))
    return false;
  *text = ag_str_slice(*text, prefix.size, text->size);
  return true;
}

bool ag_str_find(ag_str text, ag_str part, size_t *offset) {
  if (part.size == 0) {
    *offset = 0;
    return true;
  }
  for (size_t at = 0; part.size <= text.size - at; at++) {
    const char *first = AG_FREESTANDING
                            ? text.data + at
                            : memchr(text.data + at, part.data[0], text.size - at - part.size + 1);
    if (!first)
      break;
    at = (size_t)(first - text.data);
    if (memcmp(first, part.data, part.size) == 0) {
      *offset = at;
      return true;
    }
  }
  return false;
}

bool ag_str_contains(ag_str text, ag_str part) {
  size_t offset;
  return ag_str_find(text, part, &offset);
}

// The pattern's first piece must start the text and its last must end it. For those between, the
// earliest place is always as good as any, so nothing is tried twice.
bool ag_str_glob(ag_str text, ag_str pattern) {
  size_t star;
  if (!ag_str_find(pattern, AG_STR("*"), &star))
    return ag_str_equal(text, pattern);
  if (!ag_str_strip_prefix(&text, ag_str_slice(pattern, 0, star)))
    return false;
  for (;;) {
    pattern = ag_str_slice(pattern, star + 1, pattern.size);
    if (!ag_str_find(pattern, AG_STR("*"), &star))
      return ag_str_ends_with(text, pattern);
    size_t place;
    if (!ag_str_find(text, ag_str_slice(pattern, 0, star), &place))
      return false;
    text = ag_str_slice(text, place + star, text.size);
  }
}

ag_splitter ag_str_split(ag_str text, ag_str separator, ag_split_mode mode) {
  return (ag_splitter){.rest = text, .separator = separator, .mode = mode, .done = text.size == 0};
}

bool ag_splitter_next(ag_splitter *splitter, ag_str *item) {
  while (!splitter->done) {
    ag_str rest = splitter->rest;
    size_t end = rest.size;
    splitter->done = !splitter->separator.size || !ag_str_find(rest, splitter->separator, &end);
    splitter->rest = ag_str_slice(rest, end + splitter->separator.size, rest.size);
    if (end > 0 || splitter->mode == AG_KEEP_EMPTY) {
      *item = ag_str_slice(rest, 0, end);
      return true;
    }
  }
  return false;
}
