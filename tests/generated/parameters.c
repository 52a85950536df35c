// The getters of dialects' types and attributes, in contexts with the formats and without.
#include "every.h"
#include "harness.h"

#include <stdlib.h>
#include <string.h>

static const ag_attr *attr_of(ag_context *context, const char *data) {
  return ag_attr_new_dialect(context, AG_STR("d"), ag_str_of(data), NULL);
}

static const ag_type *type_of(ag_context *context, const char *data) {
  return ag_type_new_dialect(context, AG_STR("d"), ag_str_of(data));
}

static void test_getters(ag_context *context) {
  const ag_attr *window = attr_of(context, "window<size = -3>");
  EXPECT(every_window_attr_is(window) && !every_nest_attr_is(window));
  EXPECT(every_window_attr_size(window) == -3 && every_window_attr_stride(window) == 1);
  EXPECT(!every_window_attr_wraps(window));

  const ag_attr *file = attr_of(context, "file<\"a\\2Eb\", \"run|read\">");
  EXPECT(ag_str_equal(every_file_attr_name(file), AG_STR("a.b")));
  EXPECT(every_file_attr_mode(file) == (EVERY_ACCESS_READ | EVERY_ACCESS_RUN));
  EXPECT(!every_file_attr_has_side(file) && every_file_attr_side(file) == EVERY_SIDE_INVALID);

  const ag_attr *nest = attr_of(context, "nest<window = <size = 7>>");
  EXPECT(every_window_attr_size(every_nest_attr_window(nest)) == 7);
  EXPECT(every_side_of(every_nest_attr_side(nest)) == EVERY_SIDE_RIGHT);
  EXPECT(!every_nest_attr_inner(nest));

  const ag_attr *order = attr_of(context, "order<[5, b, 6] * 0.5>");
  EXPECT(every_order_attr_batch(order) == 1 && every_order_attr_gain(order) == 0.5);
  EXPECT(every_order_attr_spatial_count(order) == 2 && every_order_attr_spatial(order, 1) == 6);
  EXPECT(every_half_attr_known(attr_of(context, "half<4, by four>")) == 4);

  const ag_type *array = type_of(context, "array<?x4xf32>");
  EXPECT(every_array_type_shape(array, 0) == AG_DYNAMIC);
  EXPECT(ag_type_width(every_array_type_element(array)) == 32);

  EXPECT(every_window_attr_stride(attr_of(context, "window<stride = 2>")) == 0);
  EXPECT(every_window_attr_size(file) == 0 && every_window_attr_size(NULL) == 0);
}

static ag_status verdict_on(ag_context *context, const char *text) {
  ag_verifier *verifier = NULL;
  EXPECT(ag_verifier_new((const ag_rules *[]){&every_rules}, 1, &verifier) == AG_OK);
  const ag_op *root = ag_read(context, "input", ag_str_of(text), NULL);
  ag_status status = root ? ag_verify(verifier, root, NULL) : AG_INVALID;
  ag_verifier_free(verifier);
  return status;
}

#define LOAD(pointer, value)                                                                       \
  "%0 = \"t.make\"() : () -> " pointer "\n%1 = \"d.load\"(%0) : (" pointer ") -> " value

static void test_verdicts(ag_context *context) {
  EXPECT(verdict_on(context, LOAD("!d.ptr<tuple<!d.ptr<i8>>>", "tuple<!d.ptr<i8 in 0>>")) == AG_OK);
  EXPECT(verdict_on(context, LOAD("!d.ptr<tuple<!d.ptr<i8>>>", "tuple<!d.ptr<i1>>")) == AG_INVALID);
  EXPECT(verdict_on(context, "!b = i8\n" LOAD("!d.ptr<!b>", "i8")) == AG_OK);
  EXPECT(verdict_on(context, LOAD("!d.ptr<!x.y<0.01>>", "!x.y<1.0e-2>")) == AG_OK);
  EXPECT(verdict_on(context, "%0 = \"t.make\"() : () -> tensor<!d.ptr<3>>") == AG_INVALID);
  EXPECT(verdict_on(context, "\"t.op\"() {a = [#d.window<>]} : () -> ()") == AG_INVALID);
}

static void test_built_values(ag_context *context) {
  EXPECT(attr_of(context, "window<size=1>") == attr_of(context, "window<stride = 1, size = 0x1>"));
  EXPECT(attr_of(context, "order<[b, 1]>") == attr_of(context, "order<[b,0x1] * 1.0>"));
  EXPECT(every_ptr_type_pointee(type_of(context, "ptr<index>")) == ag_type_new_index(context));
  char text[32];
  ag_attr_format(attr_of(context, "window<stride=1,size=2>"), text, sizeof text);
  EXPECT(strcmp(text, "#d.window<size = 2>") == 0);

  ag_op *root = ag_read(context, "input", AG_STR("\"d.use\"() : () -> ()"), NULL);
  ag_op *use = ag_walk_next(root, root);
  ag_op_set_attr(use, AG_STR("a"), attr_of(context, "window<>"));
  EXPECT(every_use_verify(use, NULL) == AG_INVALID);
}

static void *rationed(void *left, void *block, size_t size) {
  if (size == 0) {
    free(block);
    return NULL;
  }
  return --*(long *)left == 0 ? NULL : realloc(block, size);
}

// Each request for memory fails in turn. There is then no verdict, or else the right one.
static void test_lack_of_memory(bool uses_formats) {
  static const char text[] =
      "\"t.op\"() {a = #d.nest<inner = <window = <size = 1>>, any = #d.order<[b]>>,"
      "            b = #d.half<1, x>, c = #d.map<(x) -> (x), [1]>} : () -> ()\n" LOAD("!d.ptr<i8>",
                                                                                      "i1");
  ag_verifier *verifier = NULL;
  EXPECT(ag_verifier_new((const ag_rules *[]){&every_rules}, 1, &verifier) == AG_OK);
  for (long failing = 1, left = 0; left <= 0; failing++) {
    left = failing;
    ag_context *context = ag_context_new(&(ag_allocator){.reallocate = rationed, .user = &left});
    if (!uses_formats || ag_context_use_formats(context, &every_formats) == AG_OK) {
      const ag_op *root = ag_read(context, "input", ag_str_of(text), NULL);
      ag_status status = root ? ag_verify(verifier, root, NULL) : ag_context_status(context);
      EXPECT(status == AG_INVALID || (status == AG_OUT_OF_MEMORY && left <= 0));
    }
    ag_context_free(context);
  }
  ag_verifier_free(verifier);
}

int main(void) {
  test_lack_of_memory(false);
  test_lack_of_memory(true);
  ag_context *context = ag_context_new(NULL);
  test_getters(context);
  test_verdicts(context);
  EXPECT(ag_context_use_formats(context, &every_formats) == AG_OK);
  ag_context_reset(context);
  test_getters(context);
  test_verdicts(context);
  test_built_values(context);
  ag_context_free(context);
  return 0;
}
