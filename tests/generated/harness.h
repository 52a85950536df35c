// What the tests of generated code share. They cannot use Check, which a cross build lacks.
#ifndef TESTS_GENERATED_HARNESS_H
#define TESTS_GENERATED_HARNESS_H

#include <attrgen/attrgen.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Each ends the program with a message unless it holds.
#define EXPECT(condition) ((condition) ? (void)0 : fail_at(__FILE__, __LINE__, #condition))
#define EXPECT_TEXT(actual, literal) expect_text_at(__FILE__, __LINE__, actual, AG_STR(literal))

_Noreturn void fail_at(const char *file, int line, const char *what);
void expect_text_at(const char *file, int line, ag_str actual, ag_str expected);

// The module that `text` spells, and the last op in it. The text must be well formed.
ag_op *read_module(ag_context *context, const char *text);
ag_op *read_op(ag_context *context, const char *text);

// Diagnostics as lines of "LINE: MESSAGE [RULE]", with "warning: " before a warning's message.
typedef struct {
  char text[16384];
  size_t size;
} record;

// Empties `kept` and gives a sink that adds to it.
ag_sink record_sink(record *kept);
ag_str record_text(const record *kept);

#endif
