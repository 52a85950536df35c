// The predicate IR as statements. A condition that holds loops or declarations becomes a list of
// requirements, each of which returns false when it is not met.
#include "emit/c/predicate/statement.h"

#include "emit/c/predicate/expression.h"
#include "predicate/primitive.h"

// A loop inside more levels than this moves to a function of its own.
enum { MOST_LEVELS = 4 };

// The name of the attribute that `value` reads from an op, or NULL.
static const pred *key_read_by(const pred *value) {
  bool reads = value->kind == PRED_CALL && value->sort == PRED_SORT_ATTR && value->count == 2;
  return reads && value->operands[1]->kind == PRED_KEY ? value->operands[1] : NULL;
}

static const char *noun_for(const pred *value) {
  const pred_primitive *getter = value->kind == PRED_CALL ? value->primitive : NULL;
  if (getter == PRIMITIVE(ag_builtin_item))
    return "item";
  if (getter == PRIMITIVE(ag_builtin_entry_key))
    return "key";
  if (getter == PRIMITIVE(ag_builtin_entry_value) || getter == PRIMITIVE(ag_attr_find))
    return "entry";
  return getter == PRIMITIVE(ag_type_element) ? "element" : function_noun_of(value->sort);
}

static void declare(function *code, const pred *let) {
  const pred *variable = pred_bound(let);
  const pred *key = key_read_by(let->operands[0]);
  const char *value = expression_of(code, let->operands[0]);
  const char *wanted = noun_for(let->operands[0]);
  if (key)
    wanted = emitter_format(code->unit, "attr_%s", names_words(code->unit->arena, key->text));
  const char *name = function_bind(code, variable, wanted);
  function_binding_of(code, variable)->is_interned = key != NULL;
  writer_line(&code->body, "%s%s = %s;", function_type_of(variable->sort), name, value);
}

static void open_index_loop(function *code, const pred *all) {
  const char *limit = expression_of(code, all->operands[0]);
  const char *index = function_bind(code, pred_bound(all), "index");
  const char *count = function_local(code, "count");
  writer_open(&code->body, "for (int64_t %s = 0, %s = %s; %s < %s; %s++) {", index, count, limit,
              index, count, index);
}

static void open_piece_loop(function *code, const pred *all) {
  const char *text = expression_of(code, all->operands[0]);
  const char *separator = expression_of(code, all->operands[1]);
  const char *pieces = function_local(code, "pieces");
  const char *piece = function_bind(code, pred_bound(all), "piece");
  writer_line(&code->body, "ag_pieces %s = ag_pieces_of(%s, %s);", pieces, text, separator);
  writer_open(&code->body, "for (const ag_attr *%s; (%s = ag_pieces_next(&%s)) != NULL;) {", piece,
              piece, pieces);
  function_binding_of(code, pred_bound(all))->pieces = pieces;
}

void statement_enter(function *code, const pred *binder) {
  if (binder->kind == PRED_LET)
    declare(code, binder);
  else if (binder->kind == PRED_ALL)
    open_index_loop(code, binder);
  else
    open_piece_loop(code, binder);
}

void statement_leave(function *code, const pred *binder) {
  code->bindings.count--;
  if (binder->kind != PRED_LET)
    writer_close(&code->body, "}");
}

static bool is_written_here(function *code, const pred *node) {
  return code->body.depth <= MOST_LEVELS && !expression_is_call(code, node);
}

static bool is_binder_here(function *code, const pred *node) {
  return pred_is_binder(node) && is_written_here(code, node);
}

static void require(function *code, const pred *condition) {
  if (is_binder_here(code, condition)) {
    statement_enter(code, condition);
    require(code, pred_body(condition));
    statement_leave(code, condition);
  } else if (condition->kind == PRED_AND && is_written_here(code, condition)) {
    for (size_t i = 0; i < condition->count; i++)
      require(code, condition->operands[i]);
  } else {
    writer_guarded(&code->body, expression_of_negation(code, condition), "false");
  }
}

// Whether statements would spare a junction a function for one of its operands.
static bool reads_better_as_statements(function *code, const pred *junction) {
  if (junction->count > EXPRESSION_MOST_OPERANDS)
    return true;
  for (size_t i = junction->kind == PRED_AND ? 0 : junction->count - 1; i < junction->count; i++)
    if (is_binder_here(code, junction->operands[i]))
      return true;
  return false;
}

static void return_part(function *code, const pred *node) {
  if (expression_is_call(code, node))
    writer_line(&code->body, "return %s;", expression_of(code, node));
  else
    statement_return(code, node);
}

static void return_junction(function *code, const pred *junction) {
  for (size_t i = 0; i + 1 < junction->count; i++) {
    if (junction->kind == PRED_AND)
      require(code, junction->operands[i]);
    else
      writer_guarded(&code->body, expression_of(code, junction->operands[i]), "true");
  }
  return_part(code, junction->operands[junction->count - 1]);
}

static void return_count(function *code, const pred *count) {
  const char *sum = function_local(code, "sum");
  writer_line(&code->body, "int64_t %s = 0;", sum);
  open_index_loop(code, count);
  writer_line(&code->body, "%s += %s;", sum, expression_of(code, pred_body(count)));
  statement_leave(code, count);
  writer_line(&code->body, "return %s;", sum);
}

void statement_return(function *code, const pred *node) {
  if (pred_is_junction(node) && reads_better_as_statements(code, node)) {
    return_junction(code, node);
  } else if (node->kind == PRED_LET) {
    statement_enter(code, node);
    return_part(code, pred_body(node));
    statement_leave(code, node);
  } else if (node->kind == PRED_COUNT) {
    return_count(code, node);
  } else if (pred_is_binder(node)) {
    statement_enter(code, node);
    require(code, pred_body(node));
    statement_leave(code, node);
    writer_line(&code->body, "return true;");
  } else {
    writer_line(&code->body, "return %s;", expression_in_place(code, node));
  }
}
