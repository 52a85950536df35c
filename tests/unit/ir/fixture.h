// What the tests of the IR share: a context for each test, and ways to say IR as text.
#ifndef TESTS_IR_FIXTURE_H
#define TESTS_IR_FIXTURE_H

#include "../unit.h"

#include "base/memory.h"

#include <attrgen/attrgen.h>

// The running test's context, which is made on first use and freed when the test's process ends.
ag_context *ir(void);

// These read text into that context, and fail the test if it has an error.
ag_op *module_of(const char *text);
const ag_attr *attr_of(const char *text);
const ag_type *type_of(const char *text);

// The first op of that name in `root`, which must have one.
ag_op *op_named(ag_op *root, const char *name);

ag_op *new_op(const char *name, size_t region_count);

#define assert_attr(attr, text) ck_assert_str_eq(ag_attr_format(attr, (char[512]){0}, 512), text)
#define assert_type(type, text) ck_assert_str_eq(ag_type_format(type, (char[512]){0}, 512), text)

// Fails the test unless `call` makes the context fail with `status`. Then forgets that failure.
#define assert_fails(call, status) ((void)(call), take_failure(status, #call))
#define assert_refused(call) assert_fails(call, AG_INVALID_ARGUMENT)
void take_failure(ag_status status, const char *call);

#endif
