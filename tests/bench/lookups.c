// Times the contenders of sets.py on the words of standard input, of which the first half are
// members. Prints a line for each round, with the nanoseconds of a look-up by each contender.
#include "probe.h"

#include <stdlib.h>
#include <string.h>

enum { WORDS = 2048, LOOKUPS = 1 << 20, ROUNDS = 15 };

// Each is in an object of its own, and gives a negative number for a word that is no member.
typedef int contender(const char *text, size_t size);
contender chain, gperf, re2c, linked, alone;

static char words[WORDS][32];
static size_t sizes[WORDS];
static unsigned short order[LOOKUPS];

static double nanoseconds_of(contender *lookup, int members) {
  double start = probe_seconds();
  for (int i = 0; i < LOOKUPS; i++)
    members -= lookup(words[order[i]], sizes[order[i]]) >= 0;
  if (members != 0)
    exit(EXIT_FAILURE);
  return (probe_seconds() - start) * 1e9 / LOOKUPS;
}

int main(void) {
  for (int i = 0; i < WORDS; i++) {
    if (scanf("%31s", words[i]) != 1)
      return EXIT_FAILURE;
    sizes[i] = strlen(words[i]);
  }
  int members = 0;
  for (int i = 0; i < LOOKUPS; i++) {
    order[i] = (unsigned short)(random() % WORDS);
    members += order[i] < WORDS / 2;
  }
  contender *const all[] = {chain, gperf, re2c, linked, alone};
  for (int round = 0; round < ROUNDS; round++) {
    for (size_t i = 0; i < sizeof all / sizeof *all; i++)
      printf("%f ", nanoseconds_of(all[i], members));
    putchar('\n');
  }
  return EXIT_SUCCESS;
}
