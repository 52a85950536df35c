// Hands each kind of syntax to the file that knows it, and lowers literals.
#include "predicate/cel/lower/lower.h"

#include <attrgen/str.h>

// The body of a function is parsed once, however often it is called.
const cel_node *cel_read(const cel_scope *scope) {
  pred_translator *translator = scope->check->translator;
  ag_str text = scope->source->text;
  if (!translator_add_text(translator, text.size))
    return NULL;
  void **known = scope->function ? ag_map_at(&translator->expressions, text) : NULL;
  if (known && *known)
    return *known;
  cel_error error = {0};
  const cel_node *node = cel_parse(known ? &translator->arena : scope->check->arena, text, &error);
  if (known)
    *known = (void *)node;
  if (!node)
    cel_refuse(scope, error.span, NULL, "%.*s", AG_STR_ARGS(error.message));
  return node;
}

cel_scope cel_with_variable(const cel_scope *scope, cel_variable variable) {
  cel_scope inner = *scope;
  variable.outer = scope->variables;
  inner.variables = memory_copy(scope->check->arena, &variable, sizeof variable);
  return inner;
}

const cel_variable *cel_find_variable(const cel_scope *scope, const cel_node *node) {
  const cel_variable *variable =
      node->kind == CEL_NAME && !node->is_rooted ? scope->variables : NULL;
  while (variable && !ag_str_equal(variable->name, node->text))
    variable = variable->outer;
  return variable;
}

const cel_value **cel_lower_operands(const cel_scope *scope, const cel_node *node, size_t first) {
  const cel_value **values =
      NEW_ARRAY(scope->check->arena, const cel_value *, node->operands.count);
  for (size_t i = first; i < node->operands.count; i++)
    values[i - first] = cel_lower(scope, node->operands.items[i]);
  return values;
}

static const cel_value *lower_int(const cel_scope *scope, const cel_node *node) {
  if (node->magnitude > (uint64_t)INT64_MAX + node->is_negative)
    return cel_refuse(scope, node->span, NULL, "this number is too large for an int");
  int64_t value = (int64_t)(node->magnitude & INT64_MAX);
  if (node->is_negative)
    value = node->magnitude > INT64_MAX ? INT64_MIN : -value;
  return cel_scalar(scope->check, ag_datum_int(value));
}

static const cel_value *lower_collection(const cel_scope *scope, const cel_node *node,
                                         cel_kind kind) {
  const cel_value **items = cel_lower_operands(scope, node, 0);
  for (size_t i = 0; kind == CEL_MAP && i < node->operands.count; i += 2)
    if (!cel_may_be(items[i]->type, CEL_STRING))
      return cel_refuse(scope, node->operands.items[i]->span, NULL,
                        "the keys of a map must be strings, as those of a dictionary are");
  return cel_collect(scope->check, kind, items, node->operands.count);
}

static const cel_value *lower(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  switch (node->kind) {
  case CEL_BOOL_LITERAL: return cel_scalar(check, ag_datum_bool(node->magnitude));
  case CEL_INT_LITERAL: return lower_int(scope, node);
  case CEL_DOUBLE_LITERAL: return cel_scalar(check, ag_datum_double(node->real));
  case CEL_STRING_LITERAL: return cel_scalar(check, ag_datum_string(node->text));
  case CEL_LIST_LITERAL: return lower_collection(scope, node, CEL_LIST);
  case CEL_MAP_LITERAL: return lower_collection(scope, node, CEL_MAP);
  case CEL_NAME: return cel_lower_name(scope, node);
  case CEL_SELECTION: return cel_select(scope, node, cel_lower(scope, node->operands.items[0]));
  case CEL_OPERATOR: return cel_lower_operator(scope, node);
  default: return cel_lower_call(scope, node);
  }
}

static void keep_within(cel_check *check, size_t used, size_t most, const char *unit) {
  pred_translator *translator = check->translator;
  if (used > most && translator->limit.size == 0)
    translator_stop(
        translator,
        memory_format(&translator->arena,
                      "with its functions written out, the expression has more than %zu %s", most,
                      unit));
}

const cel_value *cel_lower(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  pred_translator *translator = check->translator;
  keep_within(check, ++check->size, CEL_MAX_SIZE, "parts");
  keep_within(check, ++check->depth, CEL_MAX_NESTING, "levels");
  const cel_value *value = NULL;
  if (translator_enter_record(translator)) {
    value = lower(scope, node);
    translator_leave_record(translator);
  }
  check->depth--;
  if (value && translator_admit(translator, value->node) &&
      (!value->may_be[true] || translator_admit(translator, value->may_be[true])))
    return value;
  check->has_failed = true;
  return cel_unknown(check, cel_plain(CEL_DYN));
}

const cel_value *cel_lower_condition(const cel_scope *scope, const cel_node *node) {
  const cel_value *value = cel_lower(scope, node);
  if (!cel_may_be(value->type, CEL_BOOL))
    return cel_refuse(scope, node->span, NULL, "expected a bool, but this is of type %s",
                      cel_type_name(scope->check->arena, value->type));
  if (value->may_be[true] || value->constant)
    return value;
  cel_value *shown = cel_copy(scope->check, value);
  const pred *verdict = CEL_APPLY(scope->check, not, value->type, value)->node;
  for (int outcome = 0; outcome < 2; outcome++)
    shown->may_be[outcome] =
        cel_show_error(scope, node, verdict,
                       cel_show(scope, node, value, cel_may_give(scope->check, value, outcome)));
  return shown;
}
