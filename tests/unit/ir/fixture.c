// What the tests of the IR share.
#include "fixture.h"

#include "ir/context/context.h"

#include <stdlib.h>
#include <string.h>

static ag_context *context;

static void free_context(void) { ag_context_free(context); }

ag_context *ir(void) {
  if (!context) {
    context = ag_context_new(NULL);
    atexit(free_context);
  }
  return context;
}

static void abort_test(void *user, const ag_diagnostic *diagnostic) {
  ck_abort_msg("%s: %.*s", (const char *)user, AG_STR_ARGS(diagnostic->message));
}

ag_op *module_of(const char *text) {
  ag_op *module = ag_read(ir(), "test.mlir", ag_str_of(text), &(ag_sink){abort_test, (void *)text});
  ck_assert_ptr_nonnull(module);
  return module;
}

const ag_attr *attr_of(const char *text) {
  size_t size = strlen(text) + 64;
  char *op = ag_context_allocate(ir(), size);
  ck_assert_ptr_nonnull(op);
  snprintf(op, size, "\"t.op\"() {a = %s} : () -> ()", text);
  return ag_op_attr(op_named(module_of(op), "t.op"), AG_STR("a"));
}

const ag_type *type_of(const char *text) {
  const ag_type *type = NULL;
  ck_assert(ag_attr_get_type(attr_of(text), &type));
  return type;
}

ag_op *op_named(ag_op *root, const char *name) {
  ag_op *op = root;
  while (op && !ag_op_is(op, ag_str_of(name)))
    op = ag_walk_next(root, op);
  ck_assert_msg(op, "no op is named %s", name);
  return op;
}

ag_op *new_op(const char *name, size_t region_count) {
  ag_op *op = ag_op_new(ir(), ag_str_of(name), &(ag_op_parts){.region_count = region_count});
  for (size_t i = 0; i < region_count; i++)
    ag_region_add_block(ag_op_region(op, i));
  return op;
}

void take_failure(ag_status status, const char *call) {
  ck_assert_msg(ir()->status == status, "%s: %s", call, ag_status_text(ir()->status));
  ir()->status = AG_OK;
}
