// The predicate IR as statements. A condition that holds loops or declarations becomes a list of
// requirements. One that is not met returns false, by way of the notes of the foci around it.
#include "emit/c/predicate/statement.h"

#include "emit/c/predicate/define.h"
#include "emit/c/predicate/expression.h"
#include "emit/c/predicate/fault.h"
#include "emit/c/predicate/locals.h"

enum {
  MOST_LEVELS = 4, // a loop inside more levels than this moves to a function of its own
  MOST_FOCI = 16,  // and so does a test inside more foci, since each way out repeats their notes
  LOOKAHEAD = 8,   // how far into a condition to look for something that needs a statement
};

// What the statements for a node must do.
typedef enum {
  REQUIRE, // go on if it holds
  RETURN,  // return its value
} duty;

static void write_node(function *code, const pred *node, duty task);

static void declare_all(function *code, pred_list values) {
  for (size_t i = 0; i < values.count; i++)
    locals_declare(code, values.items[i]);
}

static const char *or_notes(function *code, const char *condition) {
  return fault_or_notes(code, condition, code->foci);
}

// ---- Binders

static void open_index_loop(function *code, const pred *loop) {
  const char *limit = expression_of(code, loop->operands[0], false);
  const char *index = function_local(code, "index");
  const char *count = function_local(code, "count");
  function_bind(code, (function_binding){.node = pred_bound(loop), .name = index, .noun = "index"});
  const char *test =
      loop->kind == PRED_SHOWN_LIST
          ? emitter_format(code->unit, "ag_show_item(%s, %s, %s)", code->fault, index, count)
          : emitter_format(code->unit, "%s < %s", index, count);
  writer_open(&code->body, "for (int64_t %s = 0, %s = %s; %s; %s++) {", index, count, limit, test,
              index);
}

static void open_piece_loop(function *code, const pred *all) {
  const char *text = expression_of(code, all->operands[0], false);
  const char *separator = expression_of(code, all->operands[1], false);
  const char *pieces = function_local(code, "pieces");
  const char *piece = function_local(code, "piece");
  writer_line(&code->body, "ag_pieces %s = ag_pieces_of(%s, %s);", pieces, text, separator);
  writer_open(&code->body, "for (const ag_attr *%s; (%s = ag_pieces_next(&%s)) != NULL;) {", piece,
              piece, pieces);
  function_bind(code,
                (function_binding){
                    .node = pred_bound(all), .name = piece, .noun = "piece", .pieces = pieces});
}

static void write_all(function *code, const pred *all, duty task) {
  size_t outer = code->bindings.count;
  if (all->kind == PRED_ALL)
    open_index_loop(code, all);
  else
    open_piece_loop(code, all);
  write_node(code, pred_body(all), REQUIRE);
  function_unbind(code, outer);
  writer_close(&code->body, "}");
  if (task == RETURN)
    writer_line(&code->body, "return true;");
}

static void write_let(function *code, const pred *let, duty task) {
  const char *name = locals_declare(code, let->operands[0]);
  size_t outer = code->bindings.count;
  function_bind(code, expression_binding(code, pred_bound(let), let->operands[0], name));
  write_node(code, pred_body(let), task);
  function_unbind(code, outer);
}

static void return_count(function *code, const pred *count) {
  const char *sum = function_local(code, "sum");
  writer_line(&code->body, "int64_t %s = 0;", sum);
  open_index_loop(code, count);
  writer_line(&code->body, "%s += %s;", sum, expression_of(code, pred_body(count), false));
  writer_close(&code->body, "}");
  writer_line(&code->body, "return %s;", sum);
}

static void show_list(function *code, const pred *list) {
  open_index_loop(code, list);
  writer_line(&code->body, "%s;", fault_show(code, pred_body(list), "NULL"));
  writer_close(&code->body, "}");
  writer_line(&code->body, "return false;");
}

// ---- Conditions

// A test of one value that has loops of its own reads better under a name than between notes.
static bool deserves_function(function *code, const pred *node) {
  return expression_is_call(code, node) ||
         (code->foci.count > 0 && node->binders && emitter_note(code->unit, node)->general);
}

// Whether statements would spare `node` a function, or a second computation.
static bool needs_statements(function *code, const pred *node, duty task, int lookahead) {
  if (lookahead == 0 || code->body.depth > MOST_LEVELS || deserves_function(code, node))
    return false;
  if (pred_is_binder(node) || fault_is_wrapper(node))
    return true;
  if (!pred_is_junction(node) || (node->kind == PRED_OR && task == REQUIRE))
    return false;
  for (size_t i = node->kind == PRED_AND ? 0 : node->count - 1; i < node->count; i++)
    if (needs_statements(code, node->operands[i], i + 1 < node->count ? REQUIRE : task,
                         lookahead - 1))
      return true;
  return node->count > EXPRESSION_MOST_OPERANDS;
}

typedef const char *speller(function *code, const pred *node, bool negated);

static const char *call_of(function *code, const pred *node, bool negated) {
  if (expression_is_call(code, node))
    return expression_of(code, node, negated);
  return emitter_format(code->unit, "%s%s", negated ? "!" : "", define_call(code, node));
}

static void write_test(function *code, const pred *node, duty task, speller *spell) {
  const char *test = spell(code, node, task == REQUIRE);
  if (task == REQUIRE)
    writer_guarded(&code->body, test, or_notes(code, "false"));
  else
    writer_line(&code->body, "return %s;", or_notes(code, test));
}

// Some neighbouring operands of `junction`, in one statement. Unless they end it, they leave the
// function if they decide it.
static void write_run(function *code, const pred *junction, size_t first, size_t end, duty task) {
  if (first == end)
    return;
  const pred *run = pred_junction(code->unit->model->pool, junction->kind,
                                  junction->operands + first, end - first);
  speller *spell = end - first > 1 ? expression_in_place : expression_of;
  if (end == junction->count)
    write_test(code, run, task, spell);
  else if (junction->kind == PRED_AND)
    write_test(code, run, REQUIRE, spell);
  else
    writer_guarded(&code->body, spell(code, run, false), "true");
}

// A statement ends where the next operand declares something or is a statement of its own.
static void write_junction(function *code, const pred *junction, duty task) {
  size_t first = 0;
  for (size_t i = 0; i < junction->count; i++) {
    const pred *operand = junction->operands[i];
    bool is_last = i + 1 == junction->count;
    duty its_task = is_last ? task : REQUIRE;
    bool is_expected = junction->kind == PRED_AND || is_last;
    bool stands_alone = is_expected && needs_statements(code, operand, its_task, LOOKAHEAD);
    pred_list values = locals_find(code, junction->operands + i, junction->count - i, is_expected);
    if (stands_alone || values.count > 0 || junction->count > EXPRESSION_MOST_OPERANDS) {
      write_run(code, junction, first, i, task);
      first = i;
    }
    declare_all(code, values);
    if (stands_alone) {
      write_node(code, operand, its_task);
      first++;
    }
  }
  write_run(code, junction, first, junction->count, task);
}

// Writes `node` itself, and no call of a function for it.
static void write_in_place(function *code, const pred *node, duty task) {
  size_t outer = code->bindings.count;
  bool is_split = node->kind == PRED_AND || (node->kind == PRED_OR && task == RETURN);
  // Each further statement would repeat the notes, so under a focus all is declared first.
  if (!fault_is_wrapper(node) && (!is_split || (node->kind == PRED_AND && code->foci.count > 0)))
    declare_all(code, locals_find(code, &node, 1, true));
  if (is_split) {
    write_junction(code, node, task);
  } else if (fault_is_wrapper(node)) {
    LIST_PUSH(code->unit->arena, &code->foci, node);
    write_node(code, pred_body(node), task);
    code->foci.count--;
  } else if (node->kind == PRED_LET) {
    write_let(code, node, task);
  } else if (node->kind == PRED_COUNT) {
    return_count(code, node);
  } else if (node->kind == PRED_SHOWN_LIST) {
    show_list(code, node);
  } else if (pred_is_binder(node)) {
    write_all(code, node, task);
  } else {
    write_test(code, node, task, node == code->whole ? expression_in_place : expression_of);
  }
  function_unbind(code, outer);
}

static void write_node(function *code, const pred *node, duty task) {
  bool is_too_deep = (code->body.depth > MOST_LEVELS && pred_is_binder(node)) ||
                     (code->foci.count >= MOST_FOCI && node->has_focus);
  if (is_too_deep || deserves_function(code, node))
    write_test(code, node, task, call_of);
  else
    write_in_place(code, node, task);
}

void statement_return(function *code, const pred *node) {
  code->whole = node;
  write_in_place(code, node, RETURN);
}
