// The entry point of every Check program.
#include "unit.h"

#include <stdlib.h>

Suite *unit_suite_of(const char *name, const TTest *const tests[]) {
  Suite *suite = suite_create(name);
  TCase *all = tcase_create(name);
  for (; *tests; tests++)
    tcase_add_test(all, *tests);
  suite_add_tcase(suite, all);
  return suite;
}

void unit_assert_text(ag_str actual, const char *expected, const char *file, int line) {
  ck_assert_msg(ag_str_equal(actual, ag_str_of(expected)), "%s:%d: got \"%.*s\", wanted \"%s\"",
                file, line, (int)actual.size, actual.data, expected);
}

size_t unit_random(uint64_t *seed, size_t limit) {
  *seed = *seed * 6364136223846793005U + 1442695040888963407U;
  return (size_t)(*seed >> 33) % limit;
}

int main(void) {
  SRunner *runner = srunner_create(unit_suite());
  srunner_run_all(runner, CK_NORMAL);
  int failed = srunner_ntests_failed(runner);
  srunner_free(runner);
  return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
