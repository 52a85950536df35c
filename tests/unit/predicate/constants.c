// Defaults written in C++, and the messages of text that is no expression.
#include "../unit.h"

#include "grammar/cpred.h"
#include "predicate/translate/translate.h"
#include "solve/conflict.h"

#include <inttypes.h>

static const char definitions[] =
    "class Case<string s, int v> { string symbol = s; int value = v; }\n"
    "class EnumInfo; def : EnumInfo {\n"
    "  string className = \"Mode\"; string cppNamespace = \"::mlir::a\"; int bitwidth = 32;\n"
    "  list<Case> enumerants = [Case<\"Fast\", 1>, Case<\"Safe\", 4>];\n"
    "}\n";

static void print(ag_buffer *out, const pred_constant *constant) {
  switch (constant->kind) {
  case PRED_CONSTANT_UNKNOWN: ag_buffer_add_text(out, "?"); break;
  case PRED_CONSTANT_INTEGER: ag_buffer_format(out, "%" PRId64, constant->integer); break;
  case PRED_CONSTANT_FLOAT: ag_buffer_format(out, "%#.9g", constant->real); break;
  case PRED_CONSTANT_STRING: ag_buffer_format(out, "'%.*s'", AG_STR_ARGS(constant->text)); break;
  case PRED_CONSTANT_LIST:
    ag_buffer_add_text(out, "[");
    for (size_t i = 0; i < constant->count; i++) {
      ag_buffer_add_text(out, i ? " " : "");
      print(out, &constant->items[i]);
    }
    ag_buffer_add_text(out, "]");
    break;
  }
}

START_TEST(evaluates_defaults) {
  static const char *const cases[][2] = {
      {"true", "1"},
      {"-9223372036854775807 - 1", "-9223372036854775808"},
      {"0xf", "15"},
      {"-1u", "4294967295"},
      {"static_cast<uint64_t>(-1)", "-1"},
      {"(unsigned int) -2", "4294967294"},
      {"1 << 4 | 7 / 2", "19"},
      {"std::numeric_limits<int32_t>::max()", "2147483647"},
      {"0.1f", "0.100000001"},
      {"-1e-3", "-0.00100000000"},
      {"::llvm::APFloat(0.5)", "0.500000000"},
      {"\"a\\tb\" /* and */ // more\n", "'a\tb'"},
      {"StringRef()", "''"},
      {"{}", "[]"},
      {"{ static_cast<int64_t>(1), {2,}, x }", "[1 [2] ?]"},
      {"::llvm::SmallVector<float, 2>{1, 2}", "[1.00000000 2.00000000]"},
      {"Mode::Safe", "4"},
      {"a::Mode::Fast | ::mlir::a::Mode::Safe", "5"},
      {"::Mode::Fast", "?"},
      {"Mode::Slow", "?"},
      {"1 / 0", "?"},
      {"$_self", "?"},
      {"Op::getDefault($_builder.getContext())", "?"},
      {"[] { auto a = {1, 1}; return 1 +; }()", "?"},
      {"", "?"},
  };
  ag_arena arena = {.allocator = &memory_or_exit};
  source_set *sources = source_set_new(&(source_search){0});
  report diagnostics = report_to(stderr, sources);
  td_records *records = td_evaluate(
      sources, source_add_text(sources, "a.td", ag_str_of(definitions)), NULL, 0, &diagnostics);
  pred_translator *translator =
      pred_translator_new(pred_pool_new(&arena), records, solve_has_plain_conflict, &diagnostics);
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    pred_constant constant =
        pred_evaluate(translator, ag_str_of(cases[i][0]), AG_STR("::mlir::a::inner"));
    ag_buffer text = {.allocator = &memory_or_exit};
    print(&text, &constant);
    assert_text(memory_take(&arena, &text), cases[i][1]);
  }
  ck_assert_uint_eq(diagnostics.errors, 0);
  pred_translator_free(translator);
  td_records_free(records);
  source_set_free(sources);
  ag_arena_free(&arena);
}
END_TEST

START_TEST(says_where_text_goes_wrong) {
  static const char *const cases[][2] = {
      {"a +", "3: unexpected end of text"},
      {"f(a; b)", "3: expected ')', found ';'"},
      {"a = 1", "2: unexpected '='"},
      {"\"open", "0: unexpected '\"'"},
      {"a /* open", "2: unexpected '/*'"},
      {"1 + \"\\q\"", "4: unknown escape in a literal"},
      {"18446744073709551616", "0: integer literal is out of range"},
  };
  ag_arena arena = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < AG_COUNT(cases); i++) {
    cpred_error error;
    ck_assert_ptr_null(cpred_parse(&arena, ag_str_of(cases[i][0]), &error));
    assert_text(memory_format(&arena, "%zu: %.*s", error.offset, AG_STR_ARGS(error.message)),
                cases[i][1]);
  }
  ag_arena_free(&arena);
}
END_TEST

UNIT_SUITE("constants", evaluates_defaults, says_where_text_goes_wrong)
