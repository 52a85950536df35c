// The look-up of a random set accepts exactly its members, and reads no byte outside its argument.
#include "harness.h"
#include "random.h"
#include "random_cases.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
  const ag_str *cases;
  int count;
  int (*parse)(ag_str text);
  ag_str (*name)(int value);
} set;

#define DEFINE_SET(stem, ...)                                                                      \
  static const ag_str stem##_cases[] = {__VA_ARGS__};                                              \
  static int stem##_parse(ag_str text) { return random_##stem##_parse(text); }                     \
  static ag_str stem##_name(int value) { return random_##stem##_name((random_##stem)value); }
SETS(DEFINE_SET)

#define LIST_SET(stem, ...) {stem##_cases, COUNT(stem##_cases), stem##_parse, stem##_name},
static const set sets[] = {SETS(LIST_SET)};

static int search(const set *tested, ag_str text) {
  for (int i = 0; i < tested->count; i++)
    if (text.size == tested->cases[i].size && ag_str_equal(text, tested->cases[i]))
      return i;
  return -1;
}

// The copy has no byte to spare, so that a sanitizer sees any read past its ends.
static void try_text(const set *tested, const char *bytes, size_t size) {
  char *copy = size ? malloc(size) : NULL;
  EXPECT(copy || !size);
  if (copy)
    memcpy(copy, bytes, size);
  EXPECT(tested->parse((ag_str){copy, size}) == search(tested, (ag_str){copy, size}));
  free(copy);
}

static void try_neighbours(const set *tested, ag_str member) {
  char text[256] = {0};
  memcpy(text, member.data, member.size);
  for (size_t size = 0; size <= member.size + 5; size++)
    try_text(tested, text, size);
  for (size_t at = 0; at < member.size; at++) {
    try_text(tested, text + at, member.size - at);
    const char changes[] = {'a', 'b', '\0', (char)(member.data[at] ^ 0x80), member.data[at]};
    for (size_t i = 0; i < COUNT(changes); i++) {
      text[at] = changes[i];
      try_text(tested, text, member.size);
    }
  }
  memcpy(text + member.size, member.data, member.size);
  try_text(tested, text, 2 * member.size);
}

int main(void) {
  for (const set *tested = sets; tested < sets + COUNT(sets); tested++) {
    for (int i = 0; i < tested->count; i++) {
      ag_str name = tested->name(i);
      EXPECT(ag_str_equal(name, tested->cases[i]) && name.data[name.size] == '\0');
      try_neighbours(tested, tested->cases[i]);
    }
    EXPECT_TEXT(tested->name(-1), "");
    EXPECT_TEXT(tested->name(tested->count), "");
  }
  return 0;
}
