// Primitives are pure and total, so a value can be computed earlier than its first use. That is
// done only where the likely path would have computed it anyway.
#include "emit/c/predicate/locals.h"

#include "base/ascii.h"
#include "emit/c/predicate/expression.h"
#include "emit/c/predicate/naming.h"
#include "predicate/cel/value/operation.h"

// The search is repeated for each statement, so it looks at no more nodes than this.
enum { MOST_NODES = 500 };

// It also asks of each node whether it has a name already, so it ends once there are this many.
enum { MOST_NAMES = 100 };

typedef struct {
  const pred *value;
  unsigned uses;
  bool is_needed; // whenever the first node has the expected value
} candidate;

typedef struct {
  function *code;
  const pred *whole; // which is no candidate
  LIST(candidate) candidates;
  size_t visits;
} search;

// How a node is met.
typedef struct {
  unsigned weight; // 2 in a loop
  bool is_needed;
  bool is_in_loop; // in the test of one that is needed
  bool holds;      // the value that a condition is expected to have
  bool is_written; // it is the start of a reduction, which fills it, so no other use may share it
} use;

bool locals_can_spell(function *code, const pred *value) {
  return pred_is_binder(value) && value->sort == PRED_SORT_DATUM && !function_is_deep(code) &&
         !function_binding_of(code, value) && !expression_is_call(code, value);
}

// A number or a constant string as a datum is as short as any name, and costs next to nothing.
static bool is_trivial(const pred *node) {
  const pred *number = cel_argument_of(node, CEL_PRIMITIVE(datum_int));
  const pred *text = cel_argument_of(node, CEL_PRIMITIVE(datum_string));
  return (number && number->count == 0) || (text && text->kind == PRED_STRING);
}

static bool is_nameable(const function *code, const pred *node) {
  if (is_trivial(node))
    return false;
  if (node->count == 0 || node->sort == PRED_SORT_BOOL || node->sort == PRED_SORT_STATIC ||
      cel_is_payment(node))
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

static bool is_cheap(const pred *node) {
  for (size_t i = 0; i < node->variable_count; i++)
    if (node->variables[i]->sort == PRED_SORT_BUDGET)
      return false;
  return !node->binders && !node->has_user;
}

static candidate *candidate_for(search *s, const pred *node) {
  for (size_t i = 0; i < s->candidates.count; i++)
    if (s->candidates.items[i].value == node)
      return &s->candidates.items[i];
  return NULL;
}

// How many operands of `node`, from the first, this function computes.
static size_t operands_here(search *s, const pred *node, bool is_spelt) {
  bool is_function = expression_is_call(s->code, node) || node->kind == PRED_BUDGET ||
                     (pred_is_binder(node) && node->sort != PRED_SORT_BOOL && !is_spelt);
  if (is_function && node != s->whole)
    return 0;
  return node->kind == PRED_SOME || node->kind == PRED_FIRST ? 1 : node->count;
}

static void visit(search *s, const pred *node, use how) {
  if (node->kind == PRED_SET || ++s->visits > MOST_NODES || function_binding_of(s->code, node))
    return;
  bool is_candidate = node != s->whole && !how.is_written && is_nameable(s->code, node);
  // What a loop would work out again and again is worth having even if it is not always used.
  how.is_needed |=
      how.is_in_loop && is_candidate && node->sort == PRED_SORT_DATUM && is_cheap(node);
  candidate *known = is_candidate ? candidate_for(s, node) : NULL;
  if (known) {
    known->uses += how.weight;
    known->is_needed |= how.is_needed;
    return;
  }
  bool is_spelt = how.is_needed && locals_can_spell(s->code, node);
  size_t count = operands_here(s, node, is_spelt);
  for (size_t n = 0; n < count; n++) {
    size_t i = node->kind == PRED_FOCUS ? count - 1 - n : n; // the test comes before its notes
    bool is_repeated = pred_is_binder(node) && node->kind != PRED_LET && i + 1 == count;
    visit(s, node->operands[i],
          (use){.weight = is_repeated    ? 2
                          : is_candidate ? 1
                                         : how.weight,
                .is_needed = how.is_needed && is_always_reached(node, i, how.holds),
                .is_in_loop = (how.is_in_loop || (is_repeated && how.is_needed)) &&
                              (node->kind != PRED_FOCUS || i + 1 == count),
                .holds = how.holds != (node->kind == PRED_NOT),
                .is_written = node->kind == PRED_REDUCE && i == 1});
  }
  if (is_candidate) // a loop that is used once gets a name too, which spares it a function
    LIST_PUSH(s->code->unit->arena, &s->candidates,
              (candidate){node, how.weight + is_spelt, how.is_needed});
}

static pred_list worth_naming(const search *s) {
  pred_list found = {0};
  for (size_t i = 0; i < s->candidates.count; i++)
    if (s->candidates.items[i].is_needed && s->candidates.items[i].uses > 1)
      LIST_PUSH(s->code->unit->arena, &found, s->candidates.items[i].value);
  return found;
}

pred_list locals_find(function *code, const pred *const *nodes, size_t count, bool expected) {
  if (code->bindings.count > MOST_NAMES)
    return (pred_list){0};
  search s = {.code = code, .whole = code->whole};
  for (size_t i = 0; i < count && s.visits < MOST_NODES; i++)
    visit(&s, nodes[i], (use){.weight = 1, .is_needed = i == 0, .holds = expected});
  for (size_t i = 0; i < code->foci.count && s.candidates.count > 0; i++)
    visit(&s, code->foci.items[i]->operands[0], (use){.weight = 1});
  return worth_naming(&s);
}

pred_list locals_find_before(function *code, const pred *let) {
  search s = {.code = code, .whole = let};
  visit(&s, let->operands[0], (use){.weight = 1, .is_needed = true});
  size_t count = s.candidates.count;
  visit(&s, pred_body(let), (use){.weight = 1});
  s.candidates.count = count;
  return worth_naming(&s);
}

pred_list locals_find_parts(function *code, const pred *value) {
  search s = {.code = code, .whole = value};
  visit(&s, value, (use){.weight = 1, .is_needed = true});
  return worth_naming(&s);
}

// The label under which a note in `node` shows `value`, or an empty one.
static ag_str label_of(const pred *node, const pred *value, size_t *visits) {
  if (!node->has_focus || ++*visits > MOST_NODES)
    return (ag_str){0};
  if (node->kind == PRED_FOCUS && node->count == 3) {
    const pred *shown = node->operands[0];
    while (shown->kind == PRED_SELECT)
      shown = shown->operands[1];
    if (shown->kind == PRED_CALL && shown->operands[0] == value)
      return node->operands[1]->text;
  }
  ag_str label = {0};
  for (size_t i = 0; i < node->count && label.size == 0; i++)
    label = label_of(node->operands[i], value, visits);
  return label;
}

// A value that a note shows is called after its label, if that is a name or a path of names. The
// ending keeps it from being a keyword or a macro.
static const char *name_for(function *code, const pred *value) {
  enum { MOST_LETTERS = 32 };
  ag_str label = label_of(code->whole, value, &(size_t){0});
  bool is_path = label.size > 0 && label.size <= MOST_LETTERS && ag_is_letter(label.data[0]);
  for (size_t i = 0; is_path && i < label.size; i++)
    is_path = ag_is_word_byte(label.data[i]) || label.data[i] == '.';
  if (!is_path)
    return naming_of_value(code->unit, value);
  return emitter_format(code->unit, "%s_%s", names_words(code->unit->arena, label),
                        value->sort == PRED_SORT_TYPE ? "type" : "value");
}

const char *locals_name(function *code, const pred *value) {
  return function_local(code, name_for(code, value));
}
