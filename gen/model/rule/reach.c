// Which ops and attributes a rule is about, so that a verifier tries it on no others.
#include "model/mentions.h"
#include "model/rule/parts.h"
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

// ---- What an op needs for a condition to hold

typedef struct search search;
struct search {
  pred_pool *pool;
  // If `test` can be true only for an op with one of some names, adds those and is true.
  bool (*add_names_of)(search *, const pred *test);
  model_name_list names;
};

static void add_name(search *s, ag_str name) {
  LIST_PUSH(pred_pool_arena(s->pool), &s->names, name);
}

static bool reads_subject(pred_pool *pool, const pred *node, const pred_primitive *primitive) {
  return pred_is_call(node, primitive) && node->operands[0] == pred_subject(pool, PRED_SORT_OP);
}

// Its second operand is a set of names or a pattern.
static bool is_name_test(pred_pool *pool, const pred *test) {
  return (test->kind == PRED_ONE_OF || pred_is_call(test, &vocabulary_glob)) &&
         reads_subject(pool, test->operands[0], PRIMITIVE(ag_op_name));
}

// An op without `ours` has no peers.
static bool add_key_of_relation(search *s, const pred *relation) {
  while (pred_is_filtered(relation))
    relation = relation->operands[0];
  bool is_keyed = relation->count > 0 && relation->operands[0]->kind == PRED_KEY;
  if (is_keyed)
    add_name(s, relation->operands[0]->text);
  return is_keyed;
}

static bool add_key_of(search *s, const pred *test) {
  if (test->kind == PRED_SOME && test->operands[0] == pred_subject(s->pool, PRED_SORT_OP))
    return add_key_of_relation(s, test->operands[1]);
  if (test->kind != PRED_IS || !reads_subject(s->pool, test->operands[0], PRIMITIVE(ag_run_attr)))
    return false;
  add_name(s, test->operands[0]->operands[1]->text);
  return true;
}

static bool add_ops_of(search *s, const pred *test) {
  if (!is_name_test(s->pool, test))
    return false;
  const pred *names = test->operands[1];
  if (names->kind == PRED_STRING)
    add_name(s, names->text);
  for (size_t i = 0; i < names->count; i++)
    add_name(s, names->operands[i]->text);
  return true;
}

static bool add_needed(search *s, const pred *node, bool value);

// When all operands must have the value, the needs of any one will do. Authors tend to put the
// rarest first.
static bool add_needs_of_one(search *s, const pred *junction, bool value) {
  size_t count = s->names.count;
  for (size_t i = 0; i < junction->count; i++) {
    if (add_needed(s, junction->operands[i], value))
      return true;
    s->names.count = count;
  }
  return false;
}

static bool add_needs_of_all(search *s, const pred *junction, bool value) {
  for (size_t i = 0; i < junction->count; i++)
    if (!add_needed(s, junction->operands[i], value))
      return false;
  return true;
}

// Adds names of which an op needs one for `node` to have `value`. False if there are no such names;
// some may have been added even so.
static bool add_needed(search *s, const pred *node, bool value) {
  switch (node->kind) {
  case PRED_BOOL: return (node->number != 0) != value;
  case PRED_NOT: return add_needed(s, node->operands[0], !value);
  case PRED_FOCUS: return add_needed(s, pred_body(node), value);
  case PRED_AND: return (value ? add_needs_of_one : add_needs_of_all)(s, node, value);
  case PRED_OR: return (value ? add_needs_of_all : add_needs_of_one)(s, node, value);
  case PRED_LET:
    return reads_subject(s->pool, node->operands[0], PRIMITIVE(ag_run_attr)) &&
           add_needed(
               s, pred_substitute(s->pool, pred_body(node), pred_bound(node), node->operands[0]),
               value);
  default: return value && s->add_names_of(s, node);
  }
}

static model_names needed(search s, const pred *condition) {
  return add_needed(&s, condition, true) ? model_without_repeats(s.names) : (model_names){0};
}

model_names rule_keys_needed(pred_pool *pool, const pred *condition) {
  return needed((search){.pool = pool, .add_names_of = add_key_of}, condition);
}

model_names rule_ops_needed(pred_pool *pool, const pred *condition) {
  return needed((search){.pool = pool, .add_names_of = add_ops_of}, condition);
}

// ---- Patterns

// With a star in each, anything can stand in the middle, so only the two ends must agree.
static bool overlap(ag_str a, ag_str b) {
  if (!rule_is_pattern(a) || !rule_is_pattern(b))
    return rule_is_pattern(a) ? ag_str_glob(b, a) : ag_str_glob(a, b);
  for (size_t i = 0; a.data[i] != '*' && b.data[i] != '*'; i++)
    if (a.data[i] != b.data[i])
      return false;
  for (size_t i = 1; a.data[a.size - i] != '*' && b.data[b.size - i] != '*'; i++)
    if (a.data[a.size - i] != b.data[b.size - i])
      return false;
  return true;
}

// Whether the names that match `pattern` settle a test of the name as `value`. A star of `pattern`
// can only be matched by a star of the test, which then matches whatever that one stands for.
static bool settles_name_test(ag_str pattern, const pred *test, bool value) {
  const pred *names = test->operands[1];
  if (names->kind == PRED_STRING)
    return value ? ag_str_glob(pattern, names->text) : !overlap(pattern, names->text);
  for (size_t i = 0; i < names->count; i++)
    if (ag_str_glob(names->operands[i]->text, pattern))
      return value && !rule_is_pattern(pattern);
  return !value;
}

// Whether `node` has `value` for every op whose name matches `pattern`.
static bool settles(pred_pool *pool, ag_str pattern, const pred *node, bool value) {
  if (node->kind == PRED_NOT)
    return settles(pool, pattern, node->operands[0], !value);
  if (node->kind != PRED_AND && node->kind != PRED_OR)
    return is_name_test(pool, node) && settles_name_test(pattern, node, value);
  bool needs_all = (node->kind == PRED_AND) == value;
  for (size_t i = 0; i < node->count; i++)
    if (settles(pool, pattern, node->operands[i], value) != needs_all)
      return !needs_all;
  return needs_all;
}

bool rule_names_rule_out(pred_pool *pool, model_names patterns, const pred *condition) {
  for (size_t i = 0; i < patterns.count; i++)
    if (!settles(pool, patterns.items[i], condition, false))
      return false;
  return patterns.count > 0;
}
