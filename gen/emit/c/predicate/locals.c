// Primitives are pure and total, so a value can be computed earlier than its first use. That is
// done only where the likely path would have computed it anyway.
#include "emit/c/predicate/locals.h"

#include "base/ascii.h"
#include "emit/c/predicate/expression.h"
#include "emit/c/predicate/naming.h"

// The search is repeated for each statement, so it is left out for larger ones.
enum { MOST_NODES = 400 };

typedef struct {
  const pred *value;
  unsigned uses;
  bool is_needed; // whenever the first node has the expected value
} candidate;

typedef struct {
  function *code;
  LIST(candidate) candidates;
} search;

static bool is_nameable(const function *code, const pred *node) {
  if (node == code->whole || node->count == 0 || node->sort == PRED_SORT_BOOL ||
      node->sort == PRED_SORT_STATIC)
    return false;
  for (size_t i = 0; i < node->variable_count; i++)
    if (!function_binding_of(code, node->variables[i]))
      return false;
  return true;
}

// Whether the operand is computed whenever `node` is computed and has the value `holds`.
static bool is_always_reached(const pred *node, size_t index, bool holds) {
  if (node->kind == PRED_FOCUS)
    return index + 1 == node->count;
  if (pred_is_junction(node))
    return index == 0 || holds == (node->kind == PRED_AND);
  return index == 0 || node->kind != PRED_SELECT;
}

static void visit(search *s, const pred *node, unsigned weight, bool is_needed, bool holds) {
  if (node->kind == PRED_SET || function_binding_of(s->code, node))
    return;
  bool is_candidate = is_nameable(s->code, node);
  for (size_t i = 0; is_candidate && i < s->candidates.count; i++) {
    candidate *known = &s->candidates.items[i];
    if (known->value == node) {
      known->uses += weight;
      known->is_needed |= is_needed;
      return;
    }
  }
  bool is_elsewhere =
      node != s->code->whole &&
      (expression_is_call(s->code, node) || (pred_is_binder(node) && node->sort != PRED_SORT_BOOL));
  size_t count = is_elsewhere                                          ? 0
                 : node->kind == PRED_SOME || node->kind == PRED_FIRST ? 1
                                                                       : node->count;
  for (size_t i = 0; i < count; i++) {
    bool is_repeated = pred_is_binder(node) && node->kind != PRED_LET && i + 1 == count;
    visit(s, node->operands[i],
          is_repeated    ? 2
          : is_candidate ? 1
                         : weight,
          is_needed && is_always_reached(node, i, holds), holds != (node->kind == PRED_NOT));
  }
  if (is_candidate)
    LIST_PUSH(s->code->unit->arena, &s->candidates, (candidate){node, weight, is_needed});
}

pred_list locals_find(function *code, const pred *const *nodes, size_t count, bool expected) {
  search s = {.code = code};
  size_t size = 0;
  for (size_t i = 0; i < count && (size += nodes[i]->size) <= MOST_NODES; i++)
    visit(&s, nodes[i], 1, i == 0, expected);
  for (size_t i = 0; i < code->foci.count && s.candidates.count > 0; i++)
    if ((size += code->foci.items[i]->operands[0]->size) <= MOST_NODES)
      visit(&s, code->foci.items[i]->operands[0], 1, false, true);
  pred_list found = {0};
  for (size_t i = 0; i < s.candidates.count; i++)
    if (s.candidates.items[i].is_needed && s.candidates.items[i].uses > 1)
      LIST_PUSH(code->unit->arena, &found, s.candidates.items[i].value);
  return found;
}

// A value that a note shows is called after its label, if that makes a short name.
static const char *name_for(function *code, const pred *value) {
  enum { MOST_LETTERS = 24 };
  for (size_t i = code->foci.count; i-- > 0;) {
    const pred *focus = code->foci.items[i];
    const pred *shown = focus->operands[0];
    while (shown->kind == PRED_SELECT)
      shown = shown->operands[1];
    if (focus->count != 3 || shown->kind != PRED_CALL || shown->operands[0] != value)
      continue;
    ag_str label = focus->operands[1]->text;
    const char *words = names_words(code->unit->arena, label);
    if (label.size <= MOST_LETTERS && ag_is_letter(words[0]))
      return emitter_format(code->unit, "%s_value", words);
  }
  return naming_of_value(code->unit, value);
}

const char *locals_declare(function *code, const pred *value) {
  const function_binding *known = function_binding_of(code, value);
  if (known)
    return known->name;
  const char *text = expression_of(code, value, false);
  function_binding binding =
      expression_binding(code, value, value, function_local(code, name_for(code, value)));
  binding.start = code->body.text.size;
  writer_line(&code->body, "%s%s = %s;", function_type_of(value->sort), binding.name, text);
  binding.end = code->body.text.size;
  function_bind(code, binding);
  return binding.name;
}
