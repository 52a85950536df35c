// Any text, as a check on an op and as its message, becomes a closed condition or is refused.
#include "fuzz.h"

#include "grammar/cel.h"
#include "predicate/pass/notes.h"
#include "predicate/pass/unknown.h"
#include "predicate/translate/translate.h"
#include "solve/conflict.h"

#include <attrgen/str.h>
#include <stdlib.h>

// Just enough of ODS for a name of each kind.
static const char definitions[] =
    "class Pred; class CPred<code text> : Pred { code predExpr = text; } def with;\n"
    "class BoundPred<code text, dag d> : CPred<text> { dag bindings = d; }\n"
    "class Check<code text>\n"
    "    : BoundPred<\"holdsInCel($_self, $a, $b, $a)\", (with text:$a, 0:$b)>;\n"
    "class CelFunction { string functionName = \"f\"; list<string> parameterNames = [\"a\", \"b\"];\n"
    "  code expression = \"a.map(x, x + b)\"; } def : CelFunction;\n"
    "class TypeConstraint { Pred predicate = Check<\"self.rank > 1\">; } def T : TypeConstraint;\n"
    "class Variadic : TypeConstraint; class Optional : TypeConstraint;\n"
    "class Attr<string type, string value = \"\"> { string storageType = type;\n"
    "  string defaultValue = value; }\n"
    "class EnumInfo : Attr<\"\"> { list<Pred> enumerants = []; } class Op;\n"
    "def TheOp : Op { dag results = (with T:$t); dag regions = (with with:$body);\n"
    "  dag arguments = (with Optional<>:$o, Variadic<>:$v, Attr<\"int\", \"1\">:$n, EnumInfo<>:$e,\n"
    "    Attr<\"StringAttr\">:$s, Attr<\"DenseI64ArrayAttr\", \"{1, 2}\">:$xs, Attr<\"\">:$any); }\n";

static void check_spans(const cel_node *node, size_t size) {
  if (node->span.begin > node->span.end || node->span.end > size || node->depth > CEL_MAX_DEPTH)
    abort();
  for (size_t i = 0; i < node->operands.count; i++)
    check_spans(node->operands.items[i], size);
}

static void lower(ag_arena *arena, const td_records *records, report *diagnostics) {
  pred_pool *pool = pred_pool_new(arena);
  pred_translator *translator =
      pred_translator_new(pool, records, solve_has_plain_conflict, diagnostics);
  const td_record *op = td_find_record(records, AG_STR("TheOp"));
  const pred *condition = pred_translate(translator, td_find_record(records, AG_STR("P")),
                                         &(pred_scope){.self = PRED_SORT_OP, .op = op}, op);
  const pred *test = pred_with_notes(pool, NULL, pred_possibly(pool, condition)).test;
  if (test->sort != PRED_SORT_BOOL || test->has_unknown || pred_is_too_large(condition) ||
      test->variable_count > pred_mentions(test, pred_subject(pool, PRED_SORT_OP)))
    abort();
  pred_translator_free(translator);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_str text = {(const char *)data, size};
  ag_arena arena = {.allocator = &memory_or_exit};
  cel_error error;
  const cel_node *node = cel_parse(&arena, text, &error);
  if (node)
    check_spans(node, size);
  else if (error.message.size == 0 || error.span.end > size)
    abort();

  if (!node && size % 8 != 0) { // a few syntax errors are enough to test how they are reported
    ag_arena_free(&arena);
    return 0;
  }
  ag_str file =
      memory_format(&arena, "%sdef P : Check<[{%.*s }]>;", definitions, AG_STR_ARGS(text));
  source_set *sources = source_set_new(&(source_search){0});
  report diagnostics = report_to(NULL, sources);
  td_records *records =
      td_evaluate(sources, source_add_text(sources, "fuzz.td", file), NULL, 0, &diagnostics);
  if (records) {
    lower(&arena, records, &diagnostics);
    td_records_free(records);
  } else if (!ag_str_contains(text, AG_STR("}]"))) {
    abort();
  }
  source_set_free(sources);
  ag_arena_free(&arena);
  return 0;
}
