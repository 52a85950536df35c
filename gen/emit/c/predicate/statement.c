// The predicate IR as statements. A condition that holds loops or declarations becomes a list of
// requirements. One that is not met returns false, by way of the notes of the foci around it.
#include "emit/c/predicate/statement.h"

#include "emit/c/predicate/define.h"
#include "emit/c/predicate/expression.h"
#include "emit/c/predicate/fault.h"
#include "emit/c/predicate/locals.h"

enum {
  MOST_FOCI = 16, // a test inside more moves to a function, since each way out repeats their notes
  LOOKAHEAD = 8,  // how far into a condition to look for something that needs a statement
};

// What the statements for a node must do.
typedef enum {
  REQUIRE, // go on if it holds
  RETURN,  // return its value
} duty;

static void write_node(function *code, const pred *node, duty task);

static const char *declare(function *code, const pred *value);

static void declare_all(function *code, pred_list values) {
  for (size_t i = 0; i < values.count; i++)
    declare(code, values.items[i]);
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

static void enter_let(function *code, const pred *let) {
  const char *name = declare(code, let->operands[0]);
  function_bind(code, expression_binding(code, pred_bound(let), let->operands[0], name));
}

// Declares the variables around a datum, and returns what is left of it.
static const pred *enter_lets(function *code, const pred *value) {
  for (; value->kind == PRED_LET && locals_can_spell(code, value); value = pred_body(value))
    enter_let(code, value);
  return value;
}

// Writes the declarations that `value` needs, and returns an expression. The caller unbinds them.
static const char *prepare(function *code, const pred *value) {
  value = enter_lets(code, value);
  declare_all(code, locals_find(code, &value, 1, true));
  return expression_of(code, value, false);
}

static void write_reduction(function *code, const pred *reduce, const char *result) {
  writer_line(&code->body, "ag_datum %s = %s;", result,
              expression_of(code, reduce->operands[1], false));
  size_t outer = code->bindings.count;
  open_index_loop(code, reduce);
  const char *item = prepare(code, pred_body(reduce));
  writer_open(&code->body, "if (!%s(&%s, %s))", reduce->primitive->name, result, item);
  writer_line(&code->body, "break;");
  writer_close(&code->body, NULL);
  function_unbind(code, outer);
  writer_close(&code->body, "}");
}

// Declares a variable that holds `value`, unless there is one, and binds the value to it.
static const char *declare(function *code, const pred *value) {
  const function_binding *known = function_binding_of(code, value);
  if (known)
    return known->name;
  if (locals_can_spell(code, value))
    declare_all(code, locals_find_parts(code, value));
  function_binding binding = expression_binding(code, value, value, locals_name(code, value));
  size_t outer = code->bindings.count;
  binding.start = code->body.text.size;
  const pred *core = enter_lets(code, value);
  if (core->kind == PRED_REDUCE && locals_can_spell(code, core)) {
    declare_all(code, locals_find_parts(code, core));
    write_reduction(code, core, binding.name);
  } else {
    const char *text = core != value ? prepare(code, core) : expression_of(code, value, false);
    writer_line(&code->body, "%s%s = %s;", function_type_of(value->sort), binding.name, text);
  }
  function_unbind(code, outer);
  binding.end = code->body.text.size;
  function_bind(code, binding);
  return binding.name;
}

static void return_reduction(function *code, const pred *reduce) {
  const char *result = function_local(code, "result");
  write_reduction(code, reduce, result);
  writer_line(&code->body, "return %s;", result);
}

// The body has one way out, so that the budget's memory is always given back.
static void return_within_budget(function *code, const pred *node) {
  const char *budget = function_local(code, "budget");
  const char *result = function_local(code, function_noun_of(node->sort));
  writer_line(&code->body, "ag_budget %s;", budget);
  writer_line(&code->body, "ag_budget_begin(&%s, %s);", budget, code->run ? code->run : "NULL");
  function_bind(code, (function_binding){.node = pred_bound(node),
                                         .name = emitter_format(code->unit, "&%s", budget)});
  writer_line(&code->body, "%s%s = %s;", function_type_of(node->sort), result,
              define_body_call(code, node));
  writer_line(&code->body, "ag_budget_end(&%s);", budget);
  writer_line(&code->body, "return %s;", result);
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
  return expression_is_call(code, node) || node->kind == PRED_BUDGET ||
         (code->foci.count > 0 && node->binders && emitter_note(code->unit, node)->general);
}

// Whether statements would spare `node` a function, or a second computation.
static bool needs_statements(function *code, const pred *node, duty task, int lookahead) {
  if (lookahead == 0 || function_is_deep(code) || deserves_function(code, node))
    return false;
  if (pred_is_binder(node) || fault_is_wrapper(node))
    return !pred_is_false(pred_body(node));
  if (!pred_is_junction(node))
    return false;
  for (size_t i = node->kind == PRED_AND ? 0 : node->count - 1; i < node->count; i++)
    if (needs_statements(code, node->operands[i], i + 1 < node->count ? REQUIRE : task,
                         lookahead - 1))
      return true;
  return node->count > EXPRESSION_MOST_OPERANDS && (node->kind == PRED_AND || task == RETURN);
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

// Where the other alternatives fail, the last is required.
static void require_last(function *code, const pred *either) {
  const pred *others =
      pred_junction(code->unit->model->pool, PRED_OR, either->operands, either->count - 1);
  writer_open(&code->body, "if (%s) {", expression_of(code, others, true));
  write_node(code, pred_body(either), REQUIRE);
  writer_close(&code->body, "}");
}

// Writes `node` itself, and no call of a function for it.
static void write_in_place(function *code, const pred *node, duty task) {
  size_t outer = code->bindings.count;
  bool is_split = node->kind == PRED_AND || (node->kind == PRED_OR && task == RETURN);
  // Each further statement would repeat the notes, so under a focus all is declared first,
  // unless the operands have notes of their own and so are statements anyway.
  if (node->kind == PRED_LET)
    declare_all(code, locals_find_before(code, node));
  else if (!fault_is_wrapper(node) && node->kind != PRED_BUDGET &&
           (!is_split || (node->kind == PRED_AND && code->foci.count > 0 && !node->has_focus)))
    declare_all(code, locals_find(code, &node, 1, true));
  if (function_binding_of(code, node)) {
    write_test(code, node, task, expression_of);
  } else if (is_split) {
    write_junction(code, node, task);
  } else if (node->kind == PRED_OR && needs_statements(code, node, task, LOOKAHEAD)) {
    require_last(code, node);
  } else if (fault_is_wrapper(node)) {
    LIST_PUSH(code->unit->arena, &code->foci, node);
    write_node(code, pred_body(node), task);
    code->foci.count--;
  } else if (node->kind == PRED_LET) {
    enter_let(code, node);
    write_node(code, pred_body(node), task);
  } else if (node->kind == PRED_REDUCE) {
    return_reduction(code, node);
  } else if (node->kind == PRED_BUDGET) {
    return_within_budget(code, node);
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

// Each statement of a conjunction has a way out, on which the labels around it would be spelt
// again.
static bool would_repeat_labels(function *code, const pred *node, duty task) {
  size_t labels = 0;
  for (size_t i = 0; i < code->foci.count; i++)
    labels += pred_role_is_label(code->foci.items[i]->role);
  return labels > 1 && node->kind == PRED_AND && node->binders &&
         needs_statements(code, node, task, LOOKAHEAD);
}

static void write_node(function *code, const pred *node, duty task) {
  bool is_too_deep = (function_is_deep(code) && pred_is_binder(node)) ||
                     (code->foci.count >= MOST_FOCI && node->has_focus);
  if (is_too_deep || deserves_function(code, node) || would_repeat_labels(code, node, task))
    write_test(code, node, task, call_of);
  else
    write_in_place(code, node, task);
}

void statement_return(function *code, const pred *node) {
  code->whole = node;
  write_in_place(code, node, RETURN);
}
