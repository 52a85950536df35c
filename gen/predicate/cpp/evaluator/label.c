// A condition on an op shows the operands of its comparisons and calls, and the op's parts that
// they name. A constraint on one value, which its message quotes anyway, shows only what the user's
// own comparisons work out from that value.
#include "predicate/cpp/evaluator/label.h"

#include "base/placeholder.h"
#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"
#include "predicate/show.h"

#include <attrgen/str.h>

#include <string.h>

// What is larger would make a poor note, and much code.
enum {
  MOST_LABELS = 8,
  MOST_SYNTAX_DEPTH = 32,
  MOST_NODES = 200,
  MOST_NESTING = 3,
  MOST_CASES = 8
};

typedef struct {
  ag_str text;
  const pred *shown;
} label;

typedef struct {
  pred_translator *self;
  const cpp_frame *frame;
  bool is_users; // the text is not in a bundled file, so its reader knows its variables
  label items[MOST_LABELS];
  size_t count;
} labels;

static const pred *shown_of(pred_translator *self, const cpp_value *value, int nesting);

static const pred *shown_either(pred_translator *self, const pred *condition, const pred *then,
                                const pred *otherwise) {
  return then && otherwise ? pred_select(self->pool, condition, then, otherwise) : NULL;
}

static const pred *shown_integer(pred_pool *pool, const cpp_value *value) {
  if (pred_is_call(value->node, PRIMITIVE(ag_builtin_dimension)))
    return pred_shown_size(pool, value->node);
  const pred *shown = (value->is_unsigned ? pred_shown_unsigned : pred_shown)(pool, value->node);
  const td_value *cases = td_field(value->type ? value->type->enumeration : NULL, "enumerants");
  for (size_t i = td_count(cases) <= MOST_CASES ? td_count(cases) : 0; i-- > 0;) {
    const td_record *item = td_record_of(td_at(cases, i));
    const pred *is_it =
        pred_compare(pool, PRED_EQUAL, value->node, pred_int(pool, td_field_int(item, "value")));
    shown = pred_select(pool, is_it,
                        pred_shown(pool, pred_string(pool, td_field_string(item, "str"))), shown);
  }
  return shown;
}

static const pred *shown_range(pred_translator *self, const cpp_value *range, int nesting) {
  const pred *index = pred_variable(self->pool, PRED_SORT_INT);
  const pred *item = shown_of(
      self, cpp_call_function(self, range->first, CPP_VALUES(cpp_of(self, index))), nesting);
  return item ? pred_shown_list(self->pool, range->node, index, item) : NULL;
}

// An APInt or an optional.
static const pred *shown_object(pred_translator *self, const cpp_value *object, int nesting) {
  const cpp_call call = CPP_ON(NULL, object);
  const cpp_value *number = cpp_call_builtin_member(self, AG_STR("getSExtValue"), &call);
  if (number)
    return shown_of(self, number, nesting);
  const cpp_value *is_present = cpp_call_builtin_member(self, AG_STR("has_value"), &call);
  if (!is_present)
    return NULL;
  const cpp_value *content = cpp_call_builtin_member(self, AG_STR("value"), &call);
  return shown_either(self, cpp_settle(self, is_present), shown_of(self, content, nesting),
                      pred_shown_words(self->pool, "absent"));
}

// NULL if the value cannot be shown.
static const pred *shown_of(pred_translator *self, const cpp_value *value, int nesting) {
  if (nesting++ > MOST_NESTING)
    return NULL;
  switch (value->kind) {
  case CPP_INT: return shown_integer(self->pool, value);
  case CPP_NULL: return pred_shown_words(self->pool, "absent");
  case CPP_RANGE: return shown_range(self, value, nesting);
  case CPP_OBJECT: return shown_object(self, value, nesting);
  case CPP_CHOICE:
    return shown_either(self, value->node, shown_of(self, value->first, nesting),
                        shown_of(self, value->second, nesting));
  case CPP_OP:
    return pred_shown(self->pool, PRED_CALL_OF(self->pool, PRIMITIVE(ag_op_name), value->node));
  default: return cpp_has_node(value) ? pred_shown(self->pool, value->node) : NULL;
  }
}

// Whether it is the attribute or type under test, an element, or just the number or text in one.
static bool is_quoted_anyway(const pred *node) {
  static const pred_primitive *const readers[] = {
      PRIMITIVE(ag_attr_signed_value),   PRIMITIVE(ag_builtin_unsigned_value),
      PRIMITIVE(ag_builtin_float_value), PRIMITIVE(ag_builtin_apfloat),
      PRIMITIVE(ag_builtin_string),      PRIMITIVE(ag_builtin_integer_element)};
  for (size_t i = 0; node->kind == PRED_CALL && i < AG_COUNT(readers); i++)
    if (node->primitive == readers[i])
      return node->operands[0]->kind == PRED_VARIABLE;
  return node->kind == PRED_VARIABLE;
}

static void add(labels *all, const cpred_node *syntax, const cpp_value *value) {
  pred_translator *self = all->self;
  const pred *shown = all->count < MOST_LABELS ? shown_of(self, value, 0) : NULL;
  if (!shown || shown->variable_count == 0 || shown->has_unknown || shown->size > MOST_NODES)
    return;
  shown = pred_simplify(self->pool, shown);
  if (self->scope->self != PRED_SORT_OP && shown->kind == PRED_CALL &&
      is_quoted_anyway(shown->operands[0]))
    return;
  ag_str text = cpred_spell(&self->scratch, syntax);
  for (size_t i = 0; i < all->count; i++)
    if (ag_str_equal(all->items[i].text, text))
      return;
  all->items[all->count++] = (label){text, shown};
}

// A list in braces shows its items, and a test has labels of its own.
static void add_operand(labels *all, const cpred_node *syntax, const cpp_value *value) {
  if (syntax->kind == CPRED_LIST && value->kind == CPP_LIST) {
    const cpp_value *const *item = value->items;
    for (const cpred_node *each = syntax->items.head; each; each = each->next)
      add_operand(all, each, *item++);
    return;
  }
  bool is_variable = syntax->kind == CPRED_NAME && syntax->text.data[0] != '$';
  bool is_telling = value->kind == CPP_OP ? all->is_users && value->node->count > 0
                                          : all->is_users || !is_variable;
  if (is_telling && value->kind != CPP_BOOL)
    add(all, syntax, value);
}

static void add_operands(labels *all, const cpred_node *test, const cpp_value *const *operands) {
  if (test->kind == CPRED_BINARY) {
    add_operand(all, test->first, operands[0]);
    add_operand(all, test->second, operands[1]);
  } else if (test->kind == CPRED_CALL) {
    if (test->first->kind == CPRED_MEMBER)
      add_operand(all, test->first->first, operands[0]);
    for (const cpred_node *each = test->items.head; each; each = each->next)
      add_operand(all, each, *++operands);
  }
}

static void add_parts(labels *all, const cpred_node *node) {
  if (!node || node->kind == CPRED_LAMBDA)
    return;
  if (cpred_is_part(node))
    add(all, node, all->self->library->name(all->self, node, all->frame));
  add_parts(all, node->first);
  add_parts(all, node->second);
  add_parts(all, node->third);
  for (const cpred_node *each = node->items.head; each; each = each->next)
    add_parts(all, each);
}

// Two lists are compared in a loop, whose index is where they differ.
static const pred *mark_difference(pred_pool *pool, const pred *test) {
  if (test->kind != PRED_AND && test->kind != PRED_ALL)
    return test;
  const pred **operands = NEW_ARRAY(pred_pool_arena(pool), const pred *, test->count);
  for (size_t i = 0; i < test->count; i++)
    operands[i] =
        test->kind == PRED_AND ? mark_difference(pool, test->operands[i]) : test->operands[i];
  if (test->kind == PRED_ALL)
    operands[2] = pred_show_difference(pool, pred_bound(test), pred_body(test));
  return pred_with_operands(pool, test, operands);
}

static bool compares_lists(const labels *all, const cpred_node *test) {
  bool is_equality = test->kind == CPRED_BINARY
                         ? test->operation == CPRED_EQUAL
                         : test->kind == CPRED_CALL && test->first->kind == CPRED_NAME &&
                               ag_str_ends_with(test->first->text, AG_STR("equal"));
  return is_equality && all->count == 2 && all->items[0].shown->kind == PRED_SHOWN_LIST &&
         all->items[1].shown->kind == PRED_SHOWN_LIST;
}

static bool is_users(pred_translator *self, const cpred_node *test, const cpp_frame *frame) {
  const td_record *leaf = flat_piece_at((flat_place){frame->text, test->span.begin})->record;
  return !source_is_base(self->report->sources, td_span(leaf));
}

const cpp_value *cpp_label(pred_translator *self, const cpred_node *expression,
                           const cpp_frame *frame, const cpp_value *const *operands,
                           const cpp_value *result) {
  if (result->kind != CPP_BOOL || result->node->kind == PRED_BOOL || !frame->text ||
      frame->text != self->condition || expression->depth > MOST_SYNTAX_DEPTH)
    return result;
  labels all = {.self = self, .frame = frame, .is_users = is_users(self, expression, frame)};
  if (self->scope->self != PRED_SORT_OP && (!all.is_users || expression->kind != CPRED_BINARY))
    return result;
  add_operands(&all, expression, operands);
  size_t compared = all.count;
  const pred *test = result->node;
  if (compares_lists(&all, expression))
    test = mark_difference(self->pool, test);
  add_parts(&all, expression);
  for (size_t i = all.count; i-- > 0;)
    test = pred_show(self->pool, compared > 0 && i >= compared ? PRED_ROLE_LOOP : PRED_ROLE_SHOWN,
                     all.items[i].text, all.items[i].shown, test);
  cpp_value *labelled = cpp_copy(self, result);
  labelled->node = test;
  return labelled;
}

const pred *cpp_label_summary(pred_translator *self, const td_record *record,
                              const cpp_value *subject, const pred *test) {
  ag_str rest = td_field_string(record, "summary"), before, splice;
  for (size_t count = 0; count < MOST_LABELS && ag_summary_next(&rest, &before, &splice); count++) {
    if (ag_summary_is_self(splice) || memchr(splice.data, 0, splice.size))
      continue;
    const pred *shown =
        shown_of(self, cpp_evaluate_text(self, flat_parse(self, splice, record), subject), 0);
    if (!shown || shown->has_unknown || shown->size > MOST_NODES)
      continue;
    if (shown->kind == PRED_CALL && shown->operands[0]->sort == PRED_SORT_STRING)
      shown = pred_shown_text(self->pool, shown->operands[0]);
    test = pred_show(self->pool, PRED_ROLE_MESSAGE, splice, shown, test);
  }
  return test;
}
