// What every Check suite includes.
#ifndef TESTS_UNIT_H
#define TESTS_UNIT_H

#include <attrgen/str.h>
#include <check.h>

// The suite of this test program. Each test file defines it.
Suite *unit_suite(void);

// A suite of one test case that holds `tests`, a list ended by NULL.
Suite *unit_suite_of(const char *name, const TTest *const tests[]);

// Defines unit_suite() as the given tests.
#define UNIT_SUITE(name, ...)                                                                      \
  Suite *unit_suite(void) { return unit_suite_of(name, (const TTest *const[]){__VA_ARGS__, NULL}); }

// Fails the test unless `actual` holds exactly the bytes of `expected`.
#define assert_text(actual, expected) unit_assert_text(actual, expected, __FILE__, __LINE__)
void unit_assert_text(ag_str actual, const char *expected, const char *file, int line);

// The next number below `limit` of the sequence that the first `*seed` gives.
size_t unit_random(uint64_t *seed, size_t limit);

#endif
