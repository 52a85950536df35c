// CEL's macros: calls whose arguments are not all values.
#include "predicate/cel/lower/lower.h"

#include "predicate/show.h"
#include "regex/regex.h"

#include <attrgen/str.h>

// ---- Loops

// One turn of a macro's loop.
typedef struct {
  cel_scope scope;           // with the macro's variables
  const cel_variable *outer; // the first variable that is not one of them
  const cel_value *range;
  cel_loop *loop;
  const cel_let *lets; // of the variables
} turn;

static void add_variable(turn *each, const cel_node *name, const cel_value *value) {
  cel_check *check = each->scope.check;
  if (name->kind != CEL_NAME || name->is_rooted)
    cel_refuse(&each->scope, name->span, NULL, "expected the name of a variable");
  else if (each->scope.variables != each->outer &&
           ag_str_equal(each->scope.variables->name, name->text))
    cel_refuse(&each->scope, name->span, NULL, "the two variables have one name");
  each->scope = cel_with_variable(
      &each->scope,
      (cel_variable){name->text, cel_hold(check, &each->lets, value), .is_of_loop = true});
}

// Starts the loop of `node`, which names one variable or two after its range.
static turn begin_loop(const cel_scope *scope, const cel_node *node, size_t variables) {
  cel_check *check = scope->check;
  const cel_node *const *written = node->operands.items;
  const cel_value *range = cel_lower(scope, written[0]);
  if (!cel_may_be(range->type, CEL_LIST) && range->type->kind != CEL_MAP)
    range = cel_refuse(scope, node->focus, NULL, "'%.*s' needs a list or a map, but has %s",
                       AG_STR_ARGS(node->text), cel_type_name(check->arena, range->type));
  turn each = {*scope, scope->variables, range, cel_visit(check, range), NULL};
  const pred *visited = each.loop->visited;
  const pred *index = each.loop->index;
  cel_kind kind = range->type->kind;
  const cel_value *key = cel_of(check, index);
  const cel_value *element = key;
  if (kind != CEL_LIST) {
    key = cel_new_value(check, cel_plain(kind == CEL_MAP ? CEL_STRING : CEL_DYN),
                        variables == 1 ? CEL_NODE(check, datum_item, visited, index)
                                       : CEL_NODE(check, datum_item_key, visited, index));
    element = variables == 1 ? key
                             : cel_read_as(check, cel_element(range->type),
                                           CEL_NODE(check, datum_item_value, visited, index));
  } else if (!cel_argument_of(range->node, &CEL_OPERATION(range)->primitive)) {
    element =
        cel_read_as(check, cel_element(range->type), CEL_NODE(check, datum_item, visited, index));
  }
  if (variables == 2)
    add_variable(&each, written[1], key);
  add_variable(&each, written[variables], element);
  return each;
}

static const cel_node *last_operand(const cel_node *node) {
  return node->operands.items[node->operands.count - 1];
}

// Whether `test` holds in every turn. Where it does not, the variables are shown.
static const pred *in_every_turn(const turn *each, const pred *test) {
  const cel_loop *loop = each->loop;
  cel_check *check = each->scope.check;
  for (const cel_variable *at = each->scope.variables; at != each->outer; at = at->outer)
    test = pred_show(check->pool, PRED_ROLE_LOOP, at->name,
                     CEL_NODE(check, show_datum, at->value->node), test);
  test = cel_node_within(check, each->lets, test);
  return pred_all(check->pool, CEL_NODE(check, datum_count, loop->visited), loop->index, test);
}

// Whether a loop that one turn with the outcome `deciding` ends may give `outcome`.
static const pred *quantifier_may_give(const cel_scope *scope, const cel_node *node,
                                       const turn *each, const cel_value *body, bool deciding,
                                       bool outcome) {
  cel_check *check = scope->check;
  pred_pool *pool = check->pool;
  const cel_loop *loop = each->loop;
  const pred *test = cel_may_give(check, body, outcome);
  if (outcome == deciding)
    test = pred_or(pool, CEL_NODE(check, datum_may_hold, loop->visited),
                   pred_not(pool, in_every_turn(each, pred_not(pool, test))));
  else
    test = pred_and(pool, CEL_NODE(check, datum_goes_on, loop->visited), in_every_turn(each, test));
  const cel_node *range = node->operands.items[0];
  if (cel_argument_of(each->range->node, &CEL_OPERATION(range)->primitive) || each->range->constant)
    test = cel_show_error(scope, range, loop->visited, test);
  else
    test = cel_show(scope, range, cel_new_value(check, each->range->type, loop->visited), test);
  return cel_node_within(check, loop->lets, test);
}

static const cel_value *quantify(const cel_scope *scope, const cel_node *node, bool deciding) {
  cel_check *check = scope->check;
  turn each = begin_loop(scope, node, node->operands.count - 2);
  const cel_value *body = cel_lower_condition(&each.scope, last_operand(node));
  each.loop->item = cel_node_within(check, each.lets, body->node);
  const pred *initial = CEL_NODE(check, datum_start, each.loop->visited,
                                 cel_scalar(check, ag_datum_bool(!deciding))->node);
  cel_value *value = cel_new_value(
      check, cel_plain(CEL_BOOL),
      cel_reduce(check, each.loop, deciding ? CEL_PRIMITIVE(reduce_any) : CEL_PRIMITIVE(reduce_all),
                 initial));
  for (int outcome = 0; outcome < 2; outcome++)
    value->may_be[outcome] = quantifier_may_give(scope, node, &each, body, deciding, outcome);
  return value;
}

static const cel_value *lower_all(const cel_scope *scope, const cel_node *node) {
  return quantify(scope, node, false);
}

static const cel_value *lower_exists(const cel_scope *scope, const cel_node *node) {
  return quantify(scope, node, true);
}

// The list of `item`, or of the elements if that is NULL, in the turns that pass `filter`, if any.
static const cel_value *collect(turn *each, const cel_node *filter, const cel_node *item) {
  cel_check *check = each->scope.check;
  const cel_value *kept =
      filter ? cel_hold(check, &each->lets, cel_lower_condition(&each->scope, filter)) : NULL;
  const cel_value *value = item ? cel_lower(&each->scope, item) : each->scope.variables->value;
  const pred *node = value->node;
  if (kept)
    node = pred_select(check->pool, cel_gives(check, kept, true), node,
                       CEL_NODE(check, datum_omit, kept->node));
  each->loop->item = cel_node_within(check, each->lets, node);
  each->loop->is_filtered = kept != NULL;
  return cel_list_of(check, each->loop, value->type);
}

static const cel_value *transform(const cel_scope *scope, const cel_node *node, size_t variables) {
  turn each = begin_loop(scope, node, variables);
  bool has_filter = node->operands.count == variables + 3;
  return collect(&each, has_filter ? node->operands.items[variables + 1] : NULL,
                 last_operand(node));
}

static const cel_value *lower_map(const cel_scope *scope, const cel_node *node) {
  return transform(scope, node, 1);
}

static const cel_value *lower_transform_list(const cel_scope *scope, const cel_node *node) {
  return transform(scope, node, 2);
}

static const cel_value *lower_filter(const cel_scope *scope, const cel_node *node) {
  turn each = begin_loop(scope, node, 1);
  return collect(&each, last_operand(node), NULL);
}

static const cel_value *lower_exists_one(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  turn each = begin_loop(scope, node, node->operands.count - 2);
  const cel_value *count =
      CEL_APPLY(check, size, cel_plain(CEL_INT), collect(&each, last_operand(node), NULL));
  cel_value *value = cel_copy(check, CEL_APPLY(check, equal, cel_plain(CEL_BOOL), count,
                                               cel_scalar(check, ag_datum_int(1))));
  for (int outcome = 0; outcome < 2; outcome++)
    value->may_be[outcome] = cel_show_error(
        scope, node, value->node,
        cel_show(scope, node->operands.items[0], each.range, cel_may_give(check, value, outcome)));
  return value;
}

// ---- The others

static const cel_value *lower_bind(const cel_scope *scope, const cel_node *node) {
  const cel_node *const *written = node->operands.items;
  if (written[1]->kind != CEL_NAME || written[1]->is_rooted)
    return cel_refuse(scope, written[1]->span, NULL, "expected the name of a variable");
  const cel_let *lets = NULL;
  const cel_value *value = cel_hold(scope->check, &lets, cel_lower(scope, written[2]));
  cel_scope inner = cel_with_variable(scope, (cel_variable){written[1]->text, .value = value});
  return cel_within(scope->check, lets, cel_lower(&inner, written[3]));
}

// A `?` is there, although it is unknown. But of a parameter that cannot be read, it is also
// unknown whether it is there.
static const cel_value *unless_unreadable(cel_check *check, const cel_value *asked,
                                          const cel_value *has) {
  bool is_unreadable = pred_is_call(asked->node, CEL_PRIMITIVE(datum_unknown));
  return is_unreadable ? cel_unknown(check, has->type) : has;
}

static const cel_value *lower_has(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  const cel_node *asked = node->operands.items[0];
  if (asked->kind == CEL_SELECTION) {
    const cel_value *owner = cel_lower(scope, asked->operands.items[0]);
    const cel_value *field = cel_select(scope, asked, owner);
    const cel_value *has = CEL_APPLY(check, has, cel_plain(CEL_BOOL), owner, field);
    has = cel_unless_hidden(check, owner, asked->text, unless_unreadable(check, field, has));
    return cel_explain(scope, node, has, NULL, 0);
  }
  if (asked->kind != CEL_NAME)
    return cel_refuse(scope, asked->span, NULL,
                      "has() takes a name or a field; for a key, write 'key' in map");
  const cel_value *has =
      scope->function || cel_find_variable(scope, asked) ? NULL : cel_has_name(check, asked->text);
  if (!has) {
    const cel_value *value = cel_lower(scope, asked);
    has = unless_unreadable(check, value, CEL_APPLY(check, is_there, cel_plain(CEL_BOOL), value));
  }
  return cel_explain(scope, node, has, NULL, 0);
}

// A pattern is compiled once, however many ops its check is lowered for.
static const regex_result *compile_pattern(cel_check *check, ag_str pattern) {
  ag_arena *arena = pred_pool_arena(check->pool);
  void **known = ag_map_at(&check->translator->searches, pattern);
  if (!*known) {
    regex_result result = regex_compile_search(arena, pattern);
    *known = memory_copy(arena, &result, sizeof result);
  }
  return *known;
}

static const cel_value *lower_matches(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  const cel_value **operands = cel_lower_operands(scope, node, 0);
  for (size_t i = 0; i < 2; i++)
    if (!cel_may_be(operands[i]->type, CEL_STRING))
      return cel_refuse(scope, node->operands.items[i]->span, NULL,
                        "expected a string, but this is of type %s",
                        cel_type_name(check->arena, operands[i]->type));
  const pred *pattern = cel_argument_of(operands[1]->node, CEL_PRIMITIVE(datum_string));
  if (!operands[1]->constant || !pattern)
    return check->tried // the pattern may be a parameter
               ? cel_unknown(check, cel_plain(CEL_BOOL))
               : cel_refuse(scope, last_operand(node)->span, NULL,
                            "the pattern must be a constant, since it is compiled when generating");
  const regex_result *compiled = compile_pattern(check, pattern->text);
  if (!compiled->automaton)
    return cel_refuse(scope, last_operand(node)->span, NULL,
                      "bad regular expression, at byte %zu: %s", compiled->error.offset + 1,
                      compiled->error.text);
  const pred *known = cel_argument_of(operands[0]->node, CEL_PRIMITIVE(datum_string));
  if (known && operands[0]->constant)
    return cel_scalar(check, ag_datum_bool(dfa_matches(compiled->automaton, known->text)));
  const cel_let *lets = NULL;
  const pred *text = cel_hold_node(check, &lets, operands[0]->node);
  const pred *found =
      pred_matches(check->pool, CEL_NODE(check, datum_as_string, text), compiled->automaton);
  const pred *verdict =
      CEL_NODE(check, datum_tested, text, pred_name(check->pool, "AG_DATUM_STRING"),
               cel_of(check, found)->node);
  return cel_explain(
      scope, node, cel_new_value(check, cel_plain(CEL_BOOL), cel_node_within(check, lets, verdict)),
      operands, 2);
}

typedef struct {
  const char *name;
  cel_syntax syntax;
  size_t least, most; // of the operands, with the receiver
  const cel_value *(*lower)(const cel_scope *scope, const cel_node *node);
  const char *usage;
} macro;

static const macro macros[] = {
    {"all", CEL_METHOD, 3, 4, lower_all, "list.all(x, condition) or list.all(i, x, condition)"},
    {"exists", CEL_METHOD, 3, 4, lower_exists,
     "list.exists(x, condition) or list.exists(i, x, condition)"},
    {"exists_one", CEL_METHOD, 3, 4, lower_exists_one, "list.exists_one(x, condition)"},
    {"existsOne", CEL_METHOD, 3, 4, lower_exists_one, "list.existsOne(i, x, condition)"},
    {"filter", CEL_METHOD, 3, 3, lower_filter, "list.filter(x, condition)"},
    {"map", CEL_METHOD, 3, 4, lower_map, "list.map(x, value) or list.map(x, condition, value)"},
    {"transformList", CEL_METHOD, 4, 5, lower_transform_list,
     "list.transformList(i, x, value) or list.transformList(i, x, condition, value)"},
    {"cel.bind", CEL_METHOD, 4, 4, lower_bind, "cel.bind(name, value, expression)"},
    {"has", CEL_CALL, 1, 1, lower_has, "has(name) or has(value.field)"},
    {"matches", CEL_METHOD, 2, 2, lower_matches, "text.matches(pattern)"},
    {"matches", CEL_CALL, 2, 2, lower_matches, "text.matches(pattern)"},
};

const cel_value *cel_lower_macro(const cel_scope *scope, const cel_node *node, ag_str name) {
  const char *usage = NULL;
  for (const macro *row = macros; row < macros + AG_COUNT(macros); row++) {
    if (!ag_str_equal(name, ag_str_of(row->name)))
      continue;
    if (node->kind == row->syntax && node->operands.count >= row->least &&
        node->operands.count <= row->most)
      return row->lower(scope, node);
    usage = row->usage;
  }
  return usage ? cel_refuse(scope, node->focus, NULL, "'%.*s' is written %s", AG_STR_ARGS(name),
                            usage)
               : NULL;
}

void cel_suggest_macros(ag_suggestion *guess) {
  for (size_t i = 0; i < AG_COUNT(macros); i++)
    ag_suggest_consider(guess, ag_str_of(macros[i].name));
}
