// The table of bang operators, and what they share.
#include "records/operator/operator.h"

#include <stdlib.h>

#define BIT &td_bit_type
#define INT &td_int_type
#define STRING &td_string_type
#define DAG &td_dag_type

enum {
  BINARY = TD_HEEDS_WANTED,
  ASSOCIATIVE = TD_HEEDS_WANTED | TD_REPEATS,
  FEW_OPERANDS = 6, // so many need no allocation
};

// By name.
static const td_operator operators[] = {
    {"add", "ii", INT, .apply = td_add, ASSOCIATIVE},
    {"and", "ii", INT, .flags = ASSOCIATIVE, .evaluate = td_and},
    {"cast", "a", .apply = td_cast_to, TD_NEEDS_TYPE},
    {"con", "dd", DAG, .apply = td_con, ASSOCIATIVE},
    {"cond", "aa", .flags = TD_REPEATS | TD_PASSES_WANTED, .typing = td_cond_type, td_cond},
    {"dag", "aLL", .apply = td_dag, .typing = td_dag_type_of},
    {"div", "ii", INT, .apply = td_div, BINARY},
    {"empty", "v", .apply = td_empty, .typing = td_size_type},
    {"eq", "vv", .apply = td_eq, BINARY, .typing = td_equality_type},
    {"exists", "s", INT, .apply = td_exists, TD_NEEDS_TYPE},
    {"filter", "xla", .variables = 1, td_filter_type, td_filter},
    {"find", "ss|n", INT, .apply = td_find, BINARY},
    {"foldl", "vlxxv", .variables = 2, td_foldl_type, td_foldl},
    {"foreach", "xva", .variables = 1, td_foreach_type, td_foreach},
    {"ge", "vv", .apply = td_ge, BINARY, .typing = td_order_type},
    {"getdagarg", "dk", .apply = td_getdagarg, BINARY | TD_NEEDS_TYPE},
    {"getdagname", "dn", STRING, .apply = td_getdagname, BINARY},
    {"getdagop", "d", .apply = td_getdagop, TD_MAY_HAVE_TYPE, .typing = td_getdagop_type},
    {"getdagopname", "d", STRING, .apply = td_getdagopname},
    {"gt", "vv", .apply = td_gt, BINARY, .typing = td_order_type},
    {"head", "l", .apply = td_head, .typing = td_head_type},
    {"if", "aaa", .flags = TD_PASSES_WANTED, .typing = td_if_type, td_if},
    {"initialized", "a", INT, .apply = td_initialized},
    {"instances", "|s", .apply = td_instances_of, TD_NEEDS_TYPE, .typing = td_instances_type},
    {"interleave", "ls", .apply = td_interleave, BINARY, .typing = td_interleave_type},
    {"isa", "a", INT, .apply = td_isa, TD_NEEDS_TYPE},
    {"le", "vv", .apply = td_le, BINARY, .typing = td_order_type},
    {"listconcat", "ll", .apply = td_join, TD_REPEATS | TD_PASSES_WANTED, .typing = td_lists_type},
    {"listflatten", "l", .apply = td_listflatten, .typing = td_listflatten_type},
    {"listremove", "ll", .apply = td_listremove, TD_PASSES_WANTED, .typing = td_lists_type},
    {"listsplat", "*n", .apply = td_listsplat, BINARY, .typing = td_listsplat_type},
    {"logtwo", "i", INT, .apply = td_logtwo},
    {"lt", "vv", .apply = td_lt, BINARY, .typing = td_order_type},
    {"match", "ss", BIT, .apply = td_match, BINARY},
    {"mul", "ii", INT, .apply = td_mul, ASSOCIATIVE},
    {"ne", "vv", .apply = td_ne, BINARY, .typing = td_equality_type},
    {"not", "i", INT, .apply = td_not},
    {"or", "ii", INT, .flags = ASSOCIATIVE, .evaluate = td_or},
    {"range", "v|nn", .apply = td_range, .typing = td_range_type},
    {"repr", "a", STRING, .apply = td_repr},
    {"setdagarg", "dk*", DAG, .apply = td_setdagarg},
    {"setdagname", "dkS", DAG, .apply = td_setdagname},
    {"setdagop", "dr", DAG, .apply = td_setdagop, BINARY},
    {"setdagopname", "ds", DAG, .apply = td_setdagopname, BINARY},
    {"shl", "ii", INT, .apply = td_shl, BINARY},
    {"size", "v", .apply = td_size, .typing = td_size_type},
    {"sort", "xlv", .variables = 1, td_sort_type, td_sort},
    {"sra", "ii", INT, .apply = td_sra, BINARY},
    {"srl", "ii", INT, .apply = td_srl, BINARY},
    {"strconcat", "ss", STRING, .apply = td_join, ASSOCIATIVE},
    {"sub", "ii", INT, .apply = td_sub, BINARY},
    {"subst", "aav", .apply = td_subst, .typing = td_subst_type},
    {"substr", "sn|n", STRING, .apply = td_substr, BINARY},
    {"switch", "vaaa", .flags = TD_REPEATS | TD_PASSES_WANTED, .typing = td_switch_type, td_switch},
    {"tail", "l", .apply = td_tail, .typing = td_lists_type},
    {"tolower", "s", STRING, .apply = td_tolower},
    {"toupper", "s", STRING, .apply = td_toupper},
    {"xor", "ii", INT, .apply = td_xor, ASSOCIATIVE},
};

static int compare_name(const void *name, const void *row) {
  return ag_str_compare(*(const ag_str *)name, ag_str_of(((const td_operator *)row)->name));
}

const td_operator *td_find_operator(ag_str name) {
  return bsearch(&name, operators, AG_COUNT(operators), sizeof *operators, compare_name);
}

void td_suggest_operator(report *diagnostics, td_word name) {
  ag_suggestion guess = ag_suggest(name.text);
  for (size_t i = 0; i < AG_COUNT(operators); i++)
    ag_suggest_consider(&guess, ag_str_of(operators[i].name));
  report_suggestion(diagnostics, name.span, &guess);
}

// ---- Operands

static char lower(char letter) { return (char)(letter | ' '); }

bool td_letter_allows(char letter, td_kind kind) {
  if (letter == '*' || kind == TD_UNRESOLVED)
    return letter == '*';
  if (kind == TD_UNSET)
    return letter == 'a' || letter != lower(letter);
  switch (lower(letter)) {
  case 'i': return td_is_number(kind);
  case 'n': return kind == TD_INT;
  case 's': return kind == TD_STRING;
  case 'l': return kind == TD_LIST;
  case 'd': return kind == TD_DAG;
  case 'r': return kind == TD_RECORD;
  case 'k': return kind == TD_STRING || kind == TD_INT;
  default: return true;
  }
}

const char *td_letter_name(char letter) {
  switch (lower(letter)) {
  case 'i': return "a number";
  case 'n': return "an int";
  case 's': return "a string";
  case 'l': return "a list";
  case 'd': return "a dag";
  case 'r': return "a record";
  case 'k': return "an index or a name";
  default: return "a value";
  }
}

// What syntax stands for has a name that starts with a blank.
static const char *bang(const td_expr *expr) { return expr->operation->name[0] == ' ' ? "" : "!"; }
static const char *name(const td_expr *expr) { return expr->operation->name + !*bang(expr); }

const td_value *td_wrong_operand(td_evaluator *evaluator, const td_expr *expr,
                                 const td_value *value, char letter) {
  if (value->kind == TD_UNRESOLVED)
    return value;
  return td_new_unresolved(evaluator, expr->span, "%s%s needs %s, but gets %s", bang(expr),
                           name(expr), td_letter_name(letter), td_describe(evaluator, value));
}

const td_type *td_wrong_type(td_evaluator *evaluator, const td_expr *expr, size_t index,
                             const char *wanted) {
  td_error(evaluator, expr->span, "%s%s needs %s, but gets '%s'", bang(expr), name(expr), wanted,
           td_type_name(evaluator, expr->operands[index]->type));
  return &td_failed_type;
}

const td_type *td_operands_type(td_evaluator *evaluator, const td_expr *expr, size_t first,
                                size_t step) {
  const td_type *type = &td_unset_type;
  for (size_t i = first; i < expr->count; i += step) {
    const td_type *common = td_common_type(evaluator, type, expr->operands[i]->type);
    if (!common) {
      td_error(evaluator, expr->span, "%s%s mixes the types '%s' and '%s'", bang(expr), name(expr),
               td_type_name(evaluator, type), td_type_name(evaluator, expr->operands[i]->type));
      return &td_failed_type;
    }
    type = common;
  }
  return type;
}

static bool suits(td_evaluator *evaluator, char letter, const td_value *value) {
  int64_t number;
  if (letter != 'i' || value->kind != TD_BITS)
    return td_letter_allows(letter, value->kind);
  td_spend(evaluator, value->count / 16);
  return td_to_int(value, &number);
}

const td_value *td_apply(const td_context *context, const td_expr *expr) {
  td_evaluator *evaluator = context->evaluator;
  const td_value *few[FEW_OPERANDS];
  const td_value **values =
      expr->count <= FEW_OPERANDS ? few : TD_ARRAY(evaluator, const td_value *, expr->count);
  const char *letter = expr->operation->operands;
  letter += *letter == '|';
  td_spend(evaluator, expr->count);
  for (size_t i = 0; i < expr->count; i++, letter = td_next_letter(letter)) {
    values[i] = td_value_of(context, expr->operands[i]);
    if (!suits(evaluator, *letter, values[i]))
      return td_wrong_operand(evaluator, expr, values[i], *letter);
  }
  return expr->operation->apply(
      &(td_application){evaluator, expr, values, expr->count, expr->span});
}
