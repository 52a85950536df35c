// Places in sources, and the diagnostics of a pass.
#include "fixture.h"

#include "ir/op/op.h"

#include <stdlib.h>

static void assert_place(ag_place place, const char *expected) {
  char text[128];
  snprintf(text, sizeof text, "%.*s:%zu:%zu:%.*s", AG_STR_ARGS(place.file), place.line,
           place.column, AG_STR_ARGS(place.line_text));
  ck_assert_str_eq(text, expected);
}

START_TEST(positions_become_lines_and_columns_in_any_order) {
  ag_position a =
      ag_source_add(ir(), (ag_source){.name = AG_STR("a"), .text = AG_STR("one\r\n\nthree")});
  ag_position b =
      ag_source_add(ir(), (ag_source){.name = AG_STR("b"), .text = AG_STR("\xEF\xBB\xBFxy\n")});
  ag_position binary = ag_source_add(ir(), (ag_source){.name = AG_STR("c")});
  ag_locator locator = ag_locator_new(ir(), NULL);
  assert_place(ag_locator_place(&locator, b + 4), "b:1:2:xy");
  assert_place(ag_locator_place(&locator, b), "b:1:1:xy");
  assert_place(ag_locator_place(&locator, b + 6), "b:2:1:");
  assert_place(ag_locator_place(&locator, a + 5), "a:2:1:");
  assert_place(ag_locator_place(&locator, a + 11), "a:3:6:three");
  assert_place(ag_locator_place(&locator, a + 2), "a:1:3:one");
  assert_place(ag_locator_place(&locator, binary), "c:0:0:");
  assert_place(ag_locator_place(&locator, 0), ":0:0:");
  ag_locator_free(&locator);
}

START_TEST(a_position_may_lie_past_4_gigabytes) {
  ag_position far = (UINT64_C(5) << 32) + 7;
  ag_op *op = ag_op_create(ag_name_intern(ir(), AG_STR("t.op")), &(ag_op_parts){0}, NULL, 0, far);
  ck_assert_uint_eq(ag_op_position(ag_op_clone(op)), far);
}

static void record(void *user, const ag_diagnostic *found) {
  ag_buffer *out = user;
  out->size = 0;
  ag_buffer_format(out, "%zu:%zu %s: %.*s [%.*s] %.*s/%.*s %s", found->place.line,
                   found->place.column, found->severity == AG_SEVERITY_ERROR ? "error" : "warning",
                   AG_STR_ARGS(found->message), AG_STR_ARGS(found->rule),
                   AG_STR_ARGS(found->function), AG_STR_ARGS(found->node),
                   found->user ? (const char *)found->user : "-");
  for (size_t i = 0; i < found->note_count; i++)
    ag_buffer_format(out, "; %.*s", AG_STR_ARGS(found->notes[i].message));
}

START_TEST(a_pass_reports_at_an_op_or_its_attribute) {
  ag_op *module = module_of("func.func @f() {\n"
                            "  \"t.a\"() {x = 1,\n y = 2} : () -> ()\n"
                            "  \"t.b\"() : () -> () loc(\"source\")\n}");
  ag_buffer out = {0};
  const ag_sink sink = {record, &out};
  ag_op *a = op_named(module, "t.a");
  ck_assert(ag_op_report(a, &sink, NULL, "has %d faults", 2) == AG_OK);
  assert_text(ag_buffer_text(&out), "2:3 error: 't.a' op has 2 faults [] / -");
  ag_report_options options = {AG_SEVERITY_WARNING, true, AG_STR("Rule"), AG_STR("y")};
  ag_op_report(a, &sink, &options, "odd");
  assert_text(ag_buffer_text(&out), "3:2 warning: odd [Rule] / -");
  ag_op *b = op_named(module, "t.b");
  ag_op_set_node_name(b, AG_STR("node"));
  ag_op_set_user(b, "mine");
  ag_op_report(b, &sink, &options, "odd");
  assert_text(ag_buffer_text(&out),
              "4:3 warning: odd [Rule] f/node mine; the op comes from loc(\"source\")");
  ag_op_set_node_name(b, AG_STR("source"));
  ag_op_report(b, &sink, &options, "odd");
  assert_text(ag_buffer_text(&out), "4:3 warning: odd [Rule] f/source mine");
  ag_op_report(new_op("t.built", 0), &sink, &options, "odd");
  assert_text(ag_buffer_text(&out), "0:0 warning: odd [Rule] / -");
  ck_assert(ag_op_report(NULL, &sink, NULL, "odd") == AG_INVALID_ARGUMENT);
  ck_assert(ag_op_report(a, NULL, NULL, "odd") == AG_INVALID_ARGUMENT);
  ag_buffer_free(&out);
}

START_TEST(a_stream_sink_prints_the_line_and_the_notes) {
  ag_op *op = op_named(module_of("\"t.a\"() {x} : () -> () loc(\"source\")"), "t.a");
  ag_op_set_node_name(op, AG_STR("node"));
  char *text = NULL;
  size_t size = 0;
  FILE *stream = open_memstream(&text, &size);
  ag_sink sink = ag_stream_sink(stream);
  ag_report_options options = {.rule = AG_STR("Rule"), .attribute = AG_STR("x")};
  ag_op_report(op, &sink, &options, "is \033odd");
  fclose(stream);
  ck_assert_str_eq(text, "test.mlir:1:10: error: 't.a' op is \\1Bodd [Rule]\n"
                         "\"t.a\"() {x} : () -> () loc(\"source\")\n"
                         "         ^\n"
                         "test.mlir:1:10: note: in node 'node'\n"
                         "test.mlir:1:10: note: the op comes from loc(\"source\")\n");
  free(text);
}

UNIT_SUITE("reports", a_stream_sink_prints_the_line_and_the_notes,
           positions_become_lines_and_columns_in_any_order, a_position_may_lie_past_4_gigabytes,
           a_pass_reports_at_an_op_or_its_attribute)
