// Finds the names that rules and declarations ask about. They are read from the predicate IR, so it
// makes no difference whether they were written in the vocabulary, in CEL or in C++.
#include "base/ascii.h"
#include "base/placeholder.h"
#include "lint/linter.h"
#include "model/rule/parts.h"
#include "predicate/cel/value/operation.h"
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

enum { MOST_RECORDS_SEARCHED = 2000 };

static const model_names every_op = {&(const ag_str)AG_STR_INIT("*"), 1};

typedef struct {
  linter *lint;
  pred_pool *pool;
  const td_record *holder;
  mention_list found;
  const void **visited_for; // by node: the `ops` with which it was last visited
  const pred **bound;       // by variable: its value in the innermost PRED_LET
} finder;

static void add(finder *self, mention found) {
  found.holder = self->holder;
  if (lint_spend(self->lint, 1))
    LIST_PUSH(self->lint->arena, &self->found, found);
}

static void add_each(finder *self, mention common) {
  for (size_t i = 0; i < common.siblings.count; i++) {
    common.name = common.siblings.items[i];
    add(self, common);
  }
}

static const pred *value_of(const finder *self, const pred *node) {
  return self->bound[node->id] ? self->bound[node->id] : node;
}

// The first argument of `node`, if that is a call of `primitive`. Accepts NULL.
static const pred *inside(const finder *self, const pred *node, const pred_primitive *primitive) {
  return node ? cel_argument_of(value_of(self, node), primitive) : NULL;
}

static model_names ops_of(const finder *self, const pred *op, model_names subject_ops) {
  return op == pred_subject(self->pool, PRED_SORT_OP) ? subject_ops : every_op;
}

// `value` is compared with the constant strings in `set`, or with the one that `set` is.
static void add_comparison(finder *self, const pred *value, const pred *set, model_names ops) {
  size_t count = set->kind == PRED_SET ? set->count : set->kind == PRED_STRING;
  ag_str *texts = NEW_ARRAY(self->lint->arena, ag_str, count);
  for (size_t i = 0; i < count; i++)
    texts[i] = (set->kind == PRED_SET ? set->operands[i] : set)->text;
  if (inside(self, value, PRIMITIVE(ag_op_name)) ||
      inside(self, inside(self, value, &CEL_OPERATION(name)->primitive), CEL_PRIMITIVE(datum_op)) ||
      inside(self, inside(self, value, &CEL_OPERATION(name)->primitive),
             &CEL_OPERATION(parent)->primitive))
    add_each(self, (mention){MENTION_OP_TEXT, .siblings = {texts, count}});
  const pred *attr = inside(self, value, PRIMITIVE(ag_builtin_string));
  attr = attr ? attr : inside(self, value, CEL_PRIMITIVE(datum_attr));
  const pred *op = inside(self, attr, PRIMITIVE(ag_run_attr));
  if (op)
    add_each(self, (mention){MENTION_CASE, .ops = ops_of(self, op, ops), .siblings = {texts, count},
                             .attribute = value_of(self, attr)->operands[1]->text});
}

static void add_from_call(finder *self, const pred *call, model_names ops) {
  const pred_primitive *called = call->primitive;
  const pred *const *arguments = call->operands;
  if (called == PRIMITIVE(ag_run_attr))
    add(self,
        (mention){MENTION_ATTRIBUTE, arguments[1]->text, .ops = ops_of(self, arguments[0], ops)});
  else if (called == PRIMITIVE(ag_attr_find) && arguments[1]->kind == PRED_STRING)
    add(self, (mention){MENTION_ENTRY, .name = arguments[1]->text});
  else if (called == &vocabulary_glob)
    add(self, (mention){MENTION_OP, .name = arguments[1]->text});
  for (size_t i = 0; called == &CEL_OPERATION(equal_scalar)->primitive && i < 2; i++) {
    const pred *text = inside(self, arguments[i], CEL_PRIMITIVE(datum_string));
    if (text)
      add_comparison(self, arguments[!i], text, ops);
  }
}

// The ops for which `condition` can have `value`, if it names them.
static model_names narrow(finder *self, const pred *condition, bool value, model_names ops) {
  if (ops.items != every_op.items || !lint_spend(self->lint, condition->size))
    return ops;
  model_names named =
      rule_ops_needed(self->pool, value ? condition : pred_not(self->pool, condition));
  return named.count ? named : ops;
}

// `ops` are those that the op subject can be.
static void visit(finder *self, const pred *node, model_names ops) {
  if (!node || self->visited_for[node->id] == ops.items || !lint_spend(self->lint, 1))
    return;
  self->visited_for[node->id] = node->variable_count > 1 ? NULL : ops.items;
  switch (node->kind) {
  case PRED_FOCUS: visit(self, pred_body(node), ops); return;
  case PRED_LET: {
    const pred **place = &self->bound[pred_bound(node)->id], *outer = *place;
    visit(self, node->operands[0], ops);
    *place = value_of(self, node->operands[0]);
    visit(self, pred_body(node), ops);
    *place = outer;
    return;
  }
  case PRED_SOME:
    visit(self, node->operands[0], ops);
    visit(self, node->operands[1], ops);
    visit(self, pred_body(node), every_op);
    return;
  case PRED_RELATION:
    for (size_t i = 0; i < node->count; i++)
      if (node->operands[i]->kind == PRED_KEY)
        add(self, (mention){MENTION_ATTRIBUTE, node->operands[i]->text, .ops = i ? every_op : ops});
    ops = every_op;
    break;
  case PRED_AND:
  case PRED_OR: ops = narrow(self, node, node->kind == PRED_AND, ops); break;
  case PRED_ONE_OF: add_comparison(self, node->operands[0], node->operands[1], ops); break;
  case PRED_CALL: add_from_call(self, node, ops); break;
  default: break;
  }
  for (size_t i = 0; i < node->count; i++)
    visit(self, node->operands[i], ops);
}

static void visit_rule(finder *self, const model_rule *rule) {
  self->holder = rule->record;
  add_each(self, (mention){MENTION_OP, .siblings = rule->on});
  bool is_on_all = rule->on.count == 1 && ag_str_equal(rule->on.items[0], every_op.items[0]);
  model_names ops = narrow(self, rule->written, false, is_on_all ? every_op : rule->on);
  visit(self, rule->written, ops);
  visit(self, rule->report_at, ops);
  ag_str rest = rule->message;
  for (ag_message_part part; ag_message_next(&rest, &part);)
    if (part.kind == AG_PLACEHOLDER_NAMED)
      add(self, (mention){MENTION_ATTRIBUTE, part.text, .ops = ops});
}

static void visit_constraint(finder *self, const model_op *op, const model_constraint *constraint) {
  if (constraint->written->needs_run)
    visit(self, constraint->written, (model_names){&op->name, 1});
}

static void visit_op(finder *self, const model_op *op) {
  self->holder = op->record;
  for (size_t i = 0; i < op->attribute_count; i++)
    visit_constraint(self, op, op->attributes[i].constraint);
  for (size_t i = 0; i < op->condition_count; i++)
    visit_constraint(self, op, op->conditions[i]);
}

mention_list lint_mentions(linter *lint) {
  const model *all = lint->all;
  size_t node_count = pred_pool_size(all->pool);
  finder self = {lint, all->pool, .visited_for = NEW_ARRAY(lint->arena, const void *, node_count),
                 .bound = NEW_ARRAY(lint->arena, const pred *, node_count)};
  for (size_t i = 0; i < all->op_count; i++)
    visit_op(&self, &all->ops[i]);
  for (size_t i = 0; i < all->rules.count; i++)
    visit_rule(&self, &all->rules.items[i]);
  return self.found;
}

// ---- Where a name was written

// The place of `name` in `text`, where it is not part of a longer word.
static bool find_word(ag_str text, ag_str name, size_t *offset) {
  for (size_t from = 0; ag_str_find(ag_str_slice(text, from, text.size), name, offset);) {
    size_t start = *offset += from, end = start + name.size;
    if ((start == 0 || !ag_is_word_byte(text.data[start - 1])) &&
        (end == text.size || !ag_is_word_byte(text.data[end])))
      return true;
    from = start + 1;
  }
  return false;
}

source_span lint_site(linter *self, const mention *found) {
  static const char *const fields[] = {"on",       "when",      "require",   "reportAt",
                                       "traits",   "arguments", "predicate", "children",
                                       "bindings", "attrName",  "predExpr",  "message"};
  const source_set *sources = self->all->sources;
  source_span best = {0};
  LIST(const td_value *) pending = {0};
  const td_record *record = found->holder;
  for (size_t next = 0; next < MOST_RECORDS_SEARCHED && lint_spend(self, AG_COUNT(fields));) {
    for (size_t i = 0; i < AG_COUNT(fields); i++)
      if (td_field(record, fields[i]))
        LIST_PUSH(self->arena, &pending, td_field(record, fields[i]));
    if (next == pending.count)
      break;
    const td_value *value = pending.items[next++];
    for (size_t i = 0; i < td_count(value) && pending.count < MOST_RECORDS_SEARCHED; i++)
      LIST_PUSH(self->arena, &pending, td_at(value, i));
    record = td_record_of(value);
    size_t offset;
    if (td_kind_of(value) != TD_STRING || source_is_base(sources, td_value_span(value)))
      continue;
    if (ag_str_equal(td_string(value), found->name))
      return td_value_span(value);
    if (!best.end && find_word(td_string(value), found->name, &offset))
      best = vocabulary_text_site(sources, value, found->holder, offset, found->name.size);
  }
  return best.end ? best : td_site(found->holder);
}
