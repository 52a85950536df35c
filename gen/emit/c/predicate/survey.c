// Counts the uses of nodes, and links those that one function can compute.
#include "emit/c/predicate/survey.h"

#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"

// A smaller node is repeated rather than called. A call of a def's test is worth it sooner, since
// its name says what it is. One that reads an op is worth it later, since it must fetch the op's
// parts again.
enum { LEAST_SHARED_SIZE = 12, LEAST_NAMED_SIZE = 7, LEAST_SHARED_OP_SIZE = 48 };

static const pred *without_notes(emitter *unit, const pred *node) {
  return node->has_focus ? pred_simplify(unit->model->pool, node) : node;
}

static void offer_notes(emitter *unit, const pred *noted) {
  const pred *plain = without_notes(unit, noted);
  if (plain != noted && !emitter_note(unit, plain)->noted &&
      plain->variable_count == noted->variable_count && plain->needs_run == noted->needs_run)
    emitter_note(unit, plain)->noted = noted;
}

// A function can take the variables of `node` by their sorts, and one of them is a datum.
static bool reads_a_datum_and_no_sort_twice(const pred *node) {
  unsigned sorts = 0;
  for (size_t i = 0; i < node->variable_count; i++) {
    if (sorts >> node->variables[i]->sort & 1)
      return false;
    sorts |= 1U << node->variables[i]->sort;
  }
  return sorts >> PRED_SORT_DATUM & 1;
}

// The one form of all nodes that differ from this only in which variables they read.
static const pred *general_form(emitter *unit, const pred *node) {
  const node_note *note = emitter_note(unit, node);
  if (note->general || note->of_subjects)
    return note->general ? note->general : note->of_subjects;
  if (node->size < LEAST_SHARED_SIZE || node->kind == PRED_NOT || node->kind == PRED_FOCUS ||
      node->sort == PRED_SORT_STATIC || !reads_a_datum_and_no_sort_twice(node))
    return node;
  pred_pool *pool = unit->model->pool;
  const pred *general = node;
  for (size_t i = 0; i < node->variable_count; i++)
    if (node->variables[i]->number != 0)
      general = pred_substitute(pool, general, node->variables[i],
                                pred_subject(pool, node->variables[i]->sort));
  return emitter_note(unit, node)->of_subjects = general;
}

static void count_use(emitter *unit, const pred *node);

static bool is_test_of_one_value(const pred *node) {
  return node->sort == PRED_SORT_BOOL && node->kind != PRED_FOCUS && node->variable_count == 1 &&
         node->variables[0]->number != 0 && node->variables[0]->sort != PRED_SORT_OP &&
         node->variables[0]->sort != PRED_SORT_BUDGET;
}

static void count_body(emitter *unit, const pred *body) {
  pred_pool *pool = unit->model->pool;
  if (is_test_of_one_value(body) && !emitter_note(unit, body)->general) {
    const pred *variable = body->variables[0];
    const pred *general = pred_substitute(pool, body, variable, pred_subject(pool, variable->sort));
    emitter_note(unit, body)->general = general;
    offer_notes(unit, general);
  }
  count_use(unit, body);
}

static void count_use(emitter *unit, const pred *node) {
  if (emitter_note(unit, general_form(unit, node))->uses++ > 0 && node->kind != PRED_NOT &&
      node->kind != PRED_FOCUS)
    return;
  bool has_body = node->kind == PRED_FOCUS || pred_is_binder(node);
  for (size_t i = 0; node->kind != PRED_FOCUS && i + has_body < node->count; i++)
    count_use(unit, node->operands[i]);
  if (has_body)
    count_body(unit, pred_body(node));
}

static void survey_entry(emitter *unit, const entry_point *entry) {
  if (!emitter_note(unit, entry->test)->entry)
    emitter_note(unit, entry->test)->entry = entry;
  node_note *plain = emitter_note(unit, without_notes(unit, entry->test));
  if (!plain->namesake || (entry->is_def && !plain->namesake->is_def))
    plain->namesake = entry;
  offer_notes(unit, entry->test);
  count_use(unit, entry->test);
}

// `test`, with its first operands made one if they are the whole test of a def.
static const pred *regrouped(emitter *unit, const pred *test) {
  enum { MOST_OPERANDS = 16 };
  pred_pool *pool = unit->model->pool;
  if (test->kind != PRED_AND || test->count > MOST_OPERANDS)
    return test;
  for (size_t count = test->count - 1; count > 1; count--) {
    const pred *base = pred_junction(pool, PRED_AND, test->operands, count);
    if (!emitter_note(unit, base)->is_of_def)
      continue;
    pred_list operands = {0};
    LIST_PUSH(unit->arena, &operands, regrouped(unit, base));
    for (size_t i = count; i < test->count; i++)
      LIST_PUSH(unit->arena, &operands, test->operands[i]);
    return pred_junction(pool, PRED_AND, operands.items, operands.count);
  }
  return test;
}

void survey_entries(emitter *unit, entry_point *entries, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (entries[i].test)
      emitter_note(unit, entries[i].test)->is_of_def |= entries[i].is_def;
  for (size_t i = 0; i < count; i++) {
    if (!entries[i].test)
      continue;
    entries[i].test = regrouped(unit, entries[i].test);
    survey_entry(unit, &entries[i]);
  }
}

const pred *survey_callee(emitter *unit, const pred *node) {
  node = general_form(unit, node);
  const pred *noted = emitter_note(unit, node)->noted;
  return noted && !emitter_note(unit, noted)->is_under_way ? noted : node; // it may hold `node`
}

const entry_point *survey_namesake(emitter *unit, const pred *node) {
  return emitter_note(unit, without_notes(unit, node))->namesake;
}

// The size of `node` as it is written: a datum that has a function is no more than a call.
// It stops counting where no decision depends on it.
static uint32_t written_size(emitter *unit, const pred *node) {
  if (node->size < LEAST_SHARED_SIZE)
    return node->size;
  uint32_t size = emitter_note(unit, node)->written_size;
  if (size)
    return size;
  size = 1;
  for (size_t i = 0; i < node->count; i++) {
    const pred *operand = node->operands[i];
    bool is_call = operand->sort == PRED_SORT_DATUM && survey_is_shared(unit, operand);
    size += is_call ? 1 + (uint32_t)operand->variable_count : written_size(unit, operand);
    size = size < LEAST_SHARED_OP_SIZE ? size : LEAST_SHARED_OP_SIZE;
  }
  return emitter_note(unit, node)->written_size = size;
}

bool survey_is_shared(emitter *unit, const pred *node) {
  if (node->kind == PRED_NOT || node->kind == PRED_FOCUS || node->sort == PRED_SORT_STATIC ||
      node->size < LEAST_NAMED_SIZE)
    return false;
  const pred *callee = survey_callee(unit, node);
  const pred *plain = without_notes(unit, callee);
  unsigned uses = emitter_note(unit, callee)->uses;
  if (emitter_note(unit, plain)->noted == callee)
    uses += emitter_note(unit, plain)->uses;
  const entry_point *entry = emitter_note(unit, callee)->entry;
  if (uses < 2)
    return false;
  bool reads_op = pred_mentions(plain, pred_subject(unit->model->pool, PRED_SORT_OP));
  return written_size(unit, plain) >= (entry && entry->is_def ? LEAST_NAMED_SIZE
                                       : reads_op             ? LEAST_SHARED_OP_SIZE
                                                              : LEAST_SHARED_SIZE);
}

static bool counts_results(const pred *node) {
  return node->kind == PRED_CALL && (node->primitive == PRIMITIVE(ag_builtin_result_count) ||
                                     node->primitive == PRIMITIVE(ag_builtin_result_group_size));
}

unsigned survey_habits(emitter *unit, const pred *node) {
  if (emitter_note(unit, node)->has_habits)
    return emitter_note(unit, node)->habits;
  unsigned habits = 0;
  if ((pred_is_binder(node) && node->kind != PRED_LET) || node->sort == PRED_SORT_STRING)
    habits |= SURVEY_IS_COSTLY;
  if (node->kind == PRED_KEY)
    habits |= SURVEY_READS_ATTRS;
  if (node->sort == PRED_SORT_VALUE || counts_results(node))
    habits |= SURVEY_READS_VALUES;
  for (size_t i = node->kind == PRED_FOCUS ? node->count - 1 : 0; i < node->count; i++)
    habits |= survey_habits(unit, node->operands[i]);
  emitter_note(unit, node)->has_habits = true;
  return emitter_note(unit, node)->habits = habits;
}
