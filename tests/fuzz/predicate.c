// Any text, as the C++ of an attribute, a type or an op, becomes a well-formed condition or is
// refused. Its first byte picks the subject.
#include "fuzz.h"

#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"
#include "predicate/translate/translate.h"
#include "solve/conflict.h"

#include <attrgen/str.h>
#include <stdlib.h>

// Just enough of ODS for each kind of name that records can give.
static const char definitions[] =
    "class Pred; class CPred<code text> : Pred { code predExpr = text; }\n"
    "class TypeConstraint; class Variadic : TypeConstraint; class Optional : TypeConstraint;\n"
    "class Property { string storageType = \"std::optional<SmallVector<int>>\"; }\n"
    "class Attr { string storageType = \"IntegerAttr\"; string returnType = \"uint32_t\";\n"
    "  string convertFromStorage = \"$_self.getInt()\"; string defaultValue = \"1\"; }\n"
    "class Case<string s, int v> { string symbol = s; string str = s; int value = v; }\n"
    "class EnumInfo<string name> { string className = name; int bitwidth = 32;\n"
    "  list<Case> enumerants = [Case<\"A\", 1>, Case<\"B\", 2>]; }\n"
    "class BitEnumBase; def : EnumInfo<\"E\">; def : EnumInfo<\"F\">, BitEnumBase;\n"
    "def ins; def D { string name = \"d\"; } class AttrOrTypeDef; class Op;\n"
    "def : AttrOrTypeDef { string cppType = \"T\"; string mnemonic = \"t\";\n"
    "  string assemblyFormat = \"<$n, $s, $e>\";\n"
    "  dag parameters = (ins \"int\":$n, \"StringRef\":$s, \"E\":$e); }\n"
    "def TheOp : Op { dag results = (ins TypeConstraint<>:$r); dag regions = (ins D:$g);\n"
    "  dag arguments = (ins Optional<>:$o, Variadic<>:$v, Attr<>:$a, Property<>:$p);\n"
    "  string extraClassDeclaration = \"int twice(int n) { return 2 * n; }\"; }\n";

static bool has_sorts(const pred *node, pred_sort first, pred_sort second) {
  return node->operands[0]->sort == first && node->operands[node->count - 1]->sort == second;
}

static bool is_well_sorted(const pred *node) {
  switch (node->kind) {
  case PRED_NOT:
  case PRED_AND:
  case PRED_OR: return has_sorts(node, PRED_SORT_BOOL, PRED_SORT_BOOL);
  case PRED_COMPARE:
    return has_sorts(node, PRED_SORT_INT, PRED_SORT_INT) ||
           has_sorts(node, PRED_SORT_FLOAT, PRED_SORT_FLOAT);
  case PRED_SELECT: return has_sorts(node, PRED_SORT_BOOL, node->sort);
  case PRED_IS:
    return has_sorts(node, PRED_SORT_ATTR, PRED_SORT_ATTR) ||
           has_sorts(node, PRED_SORT_TYPE, PRED_SORT_TYPE);
  case PRED_ONE_OF: return has_sorts(node, PRED_SORT_STRING, PRED_SORT_STATIC);
  case PRED_ALL: return has_sorts(node, PRED_SORT_INT, PRED_SORT_BOOL);
  default: return true;
  }
}

static void check(const pred *node) {
  if (!is_well_sorted(node))
    abort();
  for (size_t i = 0; i < node->count; i++)
    check(node->operands[i]);
}

static void translate(const td_records *records, pred_sort sort, ag_str text, report *diagnostics) {
  ag_arena arena = {.allocator = &memory_or_exit};
  pred_pool *pool = pred_pool_new(&arena);
  pred_translator *translator =
      pred_translator_new(pool, records, solve_has_plain_conflict, diagnostics);
  const td_record *op = td_find_record(records, AG_STR("TheOp"));
  const pred *condition = pred_translate(translator, td_find_record(records, AG_STR("P")),
                                         &(pred_scope){.self = sort, .op = op}, op);
  if (condition->sort != PRED_SORT_BOOL || pred_is_too_large(condition))
    abort();
  for (size_t i = 0; i < condition->variable_count; i++)
    if (condition->variables[i]->number != 0) // only subjects may be free
      abort();
  check(condition);
  check(pred_simplify(pool, pred_possibly(pool, condition)));
  pred_evaluate(translator, text, AG_STR(""));
  pred_translator_free(translator);
  ag_arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (size == 0)
    return 0;
  pred_sort sort = data[0] == 'a' ? PRED_SORT_ATTR : data[0] == 't' ? PRED_SORT_TYPE : PRED_SORT_OP;
  ag_str text = {(const char *)data + 1, size - 1};
  ag_buffer file = {.allocator = &memory_or_exit};
  ag_buffer_format(&file, "%sdef P : CPred<[{", definitions);
  ag_buffer_add(&file, text);
  ag_buffer_add_text(&file, " }]>;");

  source_set *sources = source_set_new(&(source_search){0});
  report diagnostics = report_to(NULL, sources);
  td_records *records = td_evaluate(
      sources, source_add_text(sources, "fuzz.td", ag_buffer_text(&file)), NULL, 0, &diagnostics);
  if (records) {
    translate(records, sort, text, &diagnostics);
    td_records_free(records);
  } else if (!ag_str_contains(text, AG_STR("}]")) && !ag_str_contains(text, (ag_str){"", 1})) {
    abort();
  }
  source_set_free(sources);
  ag_buffer_free(&file);
  return 0;
}
