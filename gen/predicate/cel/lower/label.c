// Puts labels on tests, so that a failed check shows the values that it compared.
#include "predicate/cel/lower/lower.h"

#include "base/ascii.h"
#include "predicate/cel/check.h"
#include "predicate/show.h"

#include <attrgen/str.h>

// A note cuts a label well before this.
enum { MOST_LABEL_BYTES = 400 };

// The size of the string literal that `text` starts with, or of all that is left if it was cut.
static size_t literal_size(ag_str text, bool is_raw) {
  bool is_triple = text.size > 2 && text.data[1] == text.data[0] && text.data[2] == text.data[0];
  ag_str quotes = ag_str_slice(text, 0, is_triple ? 3 : 1);
  size_t size = quotes.size;
  while (size < text.size && !ag_str_starts_with(ag_str_slice(text, size, text.size), quotes))
    size += text.data[size] == '\\' && !is_raw ? 2 : 1;
  return size + quotes.size;
}

ag_str cel_one_line(ag_arena *arena, ag_str text) {
  char *line = NEW_ARRAY(arena, char, text.size + 1);
  size_t size = 0, literal_end = 0;
  bool follows_space = false;
  for (size_t i = 0; i < text.size; i++) {
    bool is_code = i >= literal_end;
    if (is_code && (text.data[i] == '\'' || text.data[i] == '"'))
      literal_end = i + literal_size(ag_str_slice(text, i, text.size),
                                     i > 0 && ag_is_one_of(text.data[i - 1], "rR"));
    if (is_code && text.data[i] == '/' && i + 1 < text.size && text.data[i + 1] == '/')
      while (i < text.size && text.data[i] != '\n')
        i++;
    bool is_space =
        i == text.size || (ag_is_space(text.data[i]) && (is_code || text.data[i] != ' '));
    if (!is_space && follows_space && size > 0)
      line[size++] = ' ';
    if (!is_space)
      line[size++] = text.data[i];
    follows_space = is_space;
  }
  return (ag_str){line, size};
}

typedef struct {
  const cel_scope *scope;
  ag_buffer text;
  size_t copied; // of the source
} labeller;

static void copy_up_to(labeller *label, size_t end) {
  size_t most = label->copied + MOST_LABEL_BYTES;
  ag_buffer_add(&label->text,
                ag_str_slice(label->scope->source->text, label->copied, end < most ? end : most));
  label->copied = end;
}

static void put_arguments(labeller *label, const cel_node *node) {
  const cel_variable *variable = cel_find_variable(label->scope, node);
  if (variable && variable->label.size > 0) {
    copy_up_to(label, node->span.begin);
    ag_buffer_add(&label->text, variable->label);
    label->copied = node->span.end;
  }
  for (size_t i = 0; i < node->operands.count && label->text.size < MOST_LABEL_BYTES; i++)
    put_arguments(label, node->operands.items[i]);
}

ag_str cel_label(const cel_scope *scope, const cel_node *node) {
  labeller label = {scope, {.allocator = &memory_or_exit}, node->span.begin};
  if (scope->function)
    put_arguments(&label, node);
  copy_up_to(&label, node->span.end);
  ag_str line = cel_one_line(scope->check->arena, ag_buffer_text(&label.text));
  ag_buffer_free(&label.text);
  return ag_str_slice(line, 0, MOST_LABEL_BYTES);
}

const pred *cel_show(const cel_scope *scope, const cel_node *node, const cel_value *value,
                     const pred *test) {
  cel_check *check = scope->check;
  const cel_variable *variable = cel_find_variable(scope, node);
  if ((value->constant && ag_datum_goes_on(*value->constant)) ||
      (variable && variable->is_of_loop) || cel_argument_of(value->node, CEL_PRIMITIVE(datum_op)))
    return test;
  return pred_show(check->pool, PRED_ROLE_SHOWN, cel_label(scope, node),
                   CEL_NODE(check, show_datum, value->node), test);
}

const pred *cel_show_error(const cel_scope *scope, const cel_node *node, const pred *datum,
                           const pred *test) {
  if (cel_argument_of(datum, CEL_PRIMITIVE(datum_bool)))
    return test;
  return pred_show(scope->check->pool, PRED_ROLE_SHOWN, cel_label(scope, node),
                   CEL_NODE(scope->check, show_datum_error, datum), test);
}

// The outcome of `node` that requires two lists to be equal, or -1.
static int outcome_of_equal_lists(const cel_node *node, const cel_value *const *operands) {
  bool is_equal = ag_str_equal(node->text, AG_STR("=="));
  if (!is_equal && !ag_str_equal(node->text, AG_STR("!=")))
    return -1;
  return cel_may_be(operands[0]->type, CEL_LIST) && cel_may_be(operands[1]->type, CEL_LIST) &&
                 !operands[0]->constant && !operands[1]->constant
             ? is_equal
             : -1;
}

const cel_value *cel_explain(const cel_scope *scope, const cel_node *node, const cel_value *result,
                             const cel_value *const *operands, size_t count) {
  cel_check *check = scope->check;
  if (result->type->kind != CEL_BOOL || result->constant)
    return result;
  const cel_node *const *written = node->operands.items + node->operands.count - count;
  cel_value *explained = cel_copy(check, result);
  for (int outcome = 0; outcome < 2; outcome++) {
    const pred *test = cel_may_give(check, result, outcome);
    if (outcome == outcome_of_equal_lists(node, operands))
      test = pred_show_difference(
          check->pool,
          CEL_NODE(check, datum_first_difference, operands[0]->node, operands[1]->node), test);
    test = cel_show_error(scope, node, result->node, test);
    for (size_t i = count; i-- > 0;)
      test = cel_show(scope, written[i], operands[i], test);
    explained->may_be[outcome] = test;
  }
  return explained;
}
