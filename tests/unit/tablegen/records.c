// The API of finished records: what it finds, where it points, and that it takes NULL.
#include "../unit.h"

#include "records/record.h"

static const source_embedded base[] = {
    {"base.td", AG_STR_INIT("class Part<string s> { string text = s # \"!\"; }\n"
                            "class Whole<list<string> l> {\n"
                            "  list<string> cases = l;\n"
                            "  Part part = Part<l[0]>;\n"
                            "}\n")}};

typedef struct evaluation {
  source_set *sources;
  td_records *records;
} evaluation;

static evaluation evaluate(const char *text) {
  source_set *sources = source_set_new(&(source_search){.embedded = base, .embedded_count = 1});
  report diagnostics = report_to(stderr, sources);
  const source_file *file = source_add_text(sources, "user.td", ag_str_of(text));
  td_records *records = td_evaluate(sources, file, NULL, 0, &diagnostics);
  ck_assert_ptr_nonnull(records);
  return (evaluation){sources, records};
}

static void release(evaluation done) {
  td_records_free(done.records);
  source_set_free(done.sources);
}

static ag_str text_at(evaluation done, source_span span) {
  const source_file *file = source_file_of(done.sources, span);
  ck_assert_ptr_nonnull(file);
  return ag_str_slice(file->text, span.begin - file->offset, span.end - file->offset);
}

START_TEST(fields_and_values) {
  evaluation done = evaluate("class A; class B : A; def op;"
                             "def d : B { bits<3> n = 5; dag g = (op 1:$one, \"s\"); int unset; }");
  const td_record *record = td_find_record(done.records, AG_STR("d"));
  ck_assert(td_is_a(record, "A") && !td_is_a(record, "op") && !td_is_anonymous(record));
  assert_text(td_class_name(td_superclass_at(record, 1)), "B");
  ck_assert_int_eq(td_field_int(record, "n"), 5);
  ck_assert_ptr_nonnull(td_field(record, "unset"));
  ck_assert_ptr_null(td_field(record, "op"));
  assert_text(td_field_name_at(record, 1), "g");
  const td_value *dag = td_field_at(record, 1);
  assert_text(td_name(td_record_of(td_dag_operator(dag))), "op");
  assert_text(td_string(td_dag_name_at(dag, 0)), "one");
  assert_text(td_string(td_at(dag, 1)), "s");
  ck_assert(!td_dag_name_at(dag, 1) && !td_dag_name_at(dag, 2) && !td_at(dag, 2));
  release(done);
}
END_TEST

START_TEST(instances_come_in_the_order_of_finishing) {
  evaluation done = evaluate("class C<int n>; def z : C<1> { C inner = C<2>; } def : C<3>; def o;");
  ag_arena arena = {.allocator = &memory_or_exit};
  td_record_list found = td_instances(done.records, "C", &arena);
  ck_assert_uint_eq(found.count, 3);
  ck_assert(td_is_inline(found.items[0]));
  assert_text(td_name(found.items[1]), "z");
  ck_assert(td_is_anonymous(found.items[2]) && !td_is_inline(found.items[2]));
  ck_assert_ptr_eq(td_record_at(done.records, td_index(found.items[2])), found.items[2]);
  ck_assert_uint_eq(td_instances(done.records, "Missing", &arena).count, 0);
  ag_arena_free(&arena);
  release(done);
}
END_TEST

START_TEST(places_lead_to_the_users_text) {
  evaluation done = evaluate("include \"base.td\" def mine : Whole<[\"A\", \"B\"]>;"
                             "multiclass M { def _w : Whole<[\"C\"]>; } defm m : M;");
  const td_record *mine = td_find_record(done.records, AG_STR("mine"));
  const td_record *part = td_field_record(mine, "part");
  assert_text(text_at(done, td_value_site(td_at(td_field(mine, "cases"), 1), mine)), "\"B\"");
  assert_text(text_at(done, td_span(part)), "Part<l[0]>");
  assert_text(text_at(done, td_site(part)), "mine");
  assert_text(text_at(done, td_value_site(td_field(part, "text"), part)), "mine");
  assert_text(text_at(done, td_site(td_find_record(done.records, AG_STR("m_w")))), "M");
  release(done);
}
END_TEST

START_TEST(look_ups_chain_through_null) {
  ck_assert_ptr_null(td_field_record(td_record_at(NULL, 0), "a"));
  ck_assert_ptr_null(td_find_class(NULL, "C"));
  ck_assert_ptr_null(td_at(td_dag_operator(td_field_at(NULL, 0)), 0));
  ck_assert_int_eq(td_kind_of(NULL), TD_UNSET);
  ck_assert_int_eq(td_field_int(NULL, "a"), 0);
  ck_assert_uint_eq(td_value_site(NULL, NULL).begin, 0);
  ck_assert(!td_is_a(NULL, "C"));
  assert_text(td_field_string(NULL, "a"), "");
  assert_text(td_name(NULL), "");
}
END_TEST

UNIT_SUITE("records", fields_and_values, instances_come_in_the_order_of_finishing,
           places_lead_to_the_users_text, look_ups_chain_through_null)
