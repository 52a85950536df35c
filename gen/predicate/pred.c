// The constructors of the predicate IR, substitution, and walks over it.
//
// A binder's variable is numbered one above every binder in its body. That number depends on the
// body alone, which makes equal expressions equal nodes. It also falls from the outside in, so a
// value that is moved under a binder cannot be captured by it.
#include "predicate/pool.h"

#include <attrgen/str.h>

#define OPERANDS(...)                                                                              \
  .operands = (const pred *const[]){__VA_ARGS__},                                                  \
  .count = sizeof((const pred *const[]){__VA_ARGS__}) / sizeof(const pred *)

#define NODE(pool, of_kind, of_sort, ...)                                                          \
  make(pool, &(pred){.kind = (of_kind), .sort = (of_sort), __VA_ARGS__})

// A node's operands are copied when it is interned, so most lists of them can be on the stack.
enum { FEW_OPERANDS = 4 };

static const pred **room_for(pred_pool *pool, size_t count, const pred *few[FEW_OPERANDS]) {
  return count <= FEW_OPERANDS ? few : NEW_ARRAY(pred_pool_arena(pool), const pred *, count);
}

static bool compare(pred_comparison comparison, int64_t left, int64_t right) {
  switch (comparison) {
  case PRED_EQUAL: return left == right;
  case PRED_NOT_EQUAL: return left != right;
  case PRED_LESS: return left < right;
  case PRED_GREATER_OR_EQUAL: return left >= right;
  case PRED_GREATER: return left > right;
  default: return left <= right;
  }
}

// What `shape` comes to if its operands are constants, or NULL.
static const pred *fold(pred_pool *pool, const pred *shape) {
  const pred *const *operands = shape->operands;
  switch (shape->kind) {
  case PRED_NOT:
    return operands[0]->kind == PRED_BOOL ? pred_bool(pool, !operands[0]->number) : NULL;
  case PRED_COMPARE:
    if (operands[0]->kind != PRED_INT || operands[1]->kind != PRED_INT)
      return NULL;
    return pred_bool(pool, compare(shape->comparison, operands[0]->number, operands[1]->number));
  case PRED_SELECT:
    return operands[0]->kind == PRED_BOOL ? operands[operands[0]->number ? 1 : 2] : NULL;
  default: return NULL;
  }
}

static const pred *make(pred_pool *pool, const pred *shape) {
  const pred *folded = fold(pool, shape);
  return folded ? folded : pred_intern(pool, shape);
}

const pred *pred_int(pred_pool *pool, int64_t value) {
  return NODE(pool, PRED_INT, PRED_SORT_INT, .number = value);
}

const pred *pred_float(pred_pool *pool, double value) {
  return NODE(pool, PRED_FLOAT, PRED_SORT_FLOAT, .real = value);
}

const pred *pred_string(pred_pool *pool, ag_str text) {
  return NODE(pool, PRED_STRING, PRED_SORT_STRING, .text = text);
}

const pred *pred_key(pred_pool *pool, ag_str name) {
  return NODE(pool, PRED_KEY, PRED_SORT_STATIC, .text = name);
}

const pred *pred_name(pred_pool *pool, const char *name) {
  return NODE(pool, PRED_NAME, PRED_SORT_STATIC, .text = ag_str_of(name));
}

const pred *pred_set(pred_pool *pool, const pred *const *cases, size_t count) {
  size_t visit = pred_next_number(pool);
  const pred **distinct = NEW_ARRAY(pred_pool_arena(pool), const pred *, count);
  size_t kept = 0;
  for (size_t i = 0; i < count; i++) {
    pred_memo *memo = pred_memo_of(pool, cases[i]);
    if (memo->visit != visit)
      distinct[kept++] = cases[i];
    memo->visit = visit;
  }
  return NODE(pool, PRED_SET, PRED_SORT_STATIC, .operands = distinct, .count = kept);
}

const pred *pred_unknown(pred_pool *pool, const struct pred_gap *gap) {
  return NODE(pool, PRED_UNKNOWN, PRED_SORT_BOOL, .gap = gap);
}

const pred *pred_dynamic(pred_pool *pool) {
  return NODE(pool, PRED_UNKNOWN, PRED_SORT_BOOL, OPERANDS(pred_bool(pool, true)));
}

const pred *pred_subject(pred_pool *pool, pred_sort sort) {
  return NODE(pool, PRED_VARIABLE, sort, .number = 0);
}

const pred *pred_variable(pred_pool *pool, pred_sort sort) {
  return NODE(pool, PRED_VARIABLE, sort, .number = -(int64_t)pred_next_number(pool));
}

const pred *pred_not(pred_pool *pool, const pred *condition) {
  return NODE(pool, PRED_NOT, PRED_SORT_BOOL, OPERANDS(condition));
}

const pred *pred_junction(pred_pool *pool, pred_kind kind, const pred *const *operands,
                          size_t count) {
  const pred *neutral = pred_bool(pool, kind == PRED_AND);
  const pred *few[FEW_OPERANDS], **kept = room_for(pool, count, few);
  size_t kept_count = 0;
  for (size_t i = 0; i < count; i++)
    if (operands[i] != neutral)
      kept[kept_count++] = operands[i];
  if (kept_count < 2)
    return kept_count ? kept[0] : neutral;
  return NODE(pool, kind, PRED_SORT_BOOL, .operands = kept, .count = kept_count);
}

const pred *pred_and(pred_pool *pool, const pred *left, const pred *right) {
  return pred_junction(pool, PRED_AND, (const pred *const[]){left, right}, 2);
}

const pred *pred_or(pred_pool *pool, const pred *left, const pred *right) {
  return pred_junction(pool, PRED_OR, (const pred *const[]){left, right}, 2);
}

const pred *pred_implies(pred_pool *pool, const pred *premise, const pred *conclusion) {
  return pred_or(pool, pred_not(pool, premise), conclusion);
}

const pred *pred_compare(pred_pool *pool, pred_comparison comparison, const pred *left,
                         const pred *right) {
  return NODE(pool, PRED_COMPARE, PRED_SORT_BOOL, .comparison = comparison, OPERANDS(left, right));
}

const pred *pred_select(pred_pool *pool, const pred *condition, const pred *then,
                        const pred *otherwise) {
  if (then->sort != PRED_SORT_BOOL || condition->kind == PRED_BOOL)
    return NODE(pool, PRED_SELECT, then->sort, OPERANDS(condition, then, otherwise));
  return pred_or(pool, pred_and(pool, condition, then),
                 pred_and(pool, pred_not(pool, condition), otherwise));
}

const pred *pred_call(pred_pool *pool, const pred_primitive *primitive,
                      const pred *const *arguments, size_t count) {
  return NODE(pool, PRED_CALL, primitive->sort, .primitive = primitive, .operands = arguments,
              .count = count);
}

const pred *pred_user(pred_pool *pool, ag_str function, const pred *argument) {
  return pred_user_value(pool, function, PRED_SORT_BOOL, &argument, 1);
}

const pred *pred_user_value(pred_pool *pool, ag_str function, pred_sort sort,
                            const pred *const *arguments, size_t count) {
  return NODE(pool, PRED_USER, sort, .text = function, .operands = arguments, .count = count);
}

const pred *pred_null(pred_pool *pool, pred_sort sort) {
  return NODE(pool, PRED_NAME, sort, .text = AG_STR("NULL"));
}

const pred *pred_is(pred_pool *pool, const pred *value, pred_kinds kinds) {
  return NODE(pool, PRED_IS, PRED_SORT_BOOL, .kinds = kinds, OPERANDS(value));
}

const pred *pred_present(pred_pool *pool, const pred *value) {
  return pred_is(pool, value, PRED_ANY_KIND);
}

const pred *pred_one_of(pred_pool *pool, const pred *string, const pred *set) {
  return NODE(pool, PRED_ONE_OF, PRED_SORT_BOOL, OPERANDS(string, set));
}

const pred *pred_matches(pred_pool *pool, const pred *string, const struct dfa *automaton) {
  return NODE(pool, PRED_MATCHES, PRED_SORT_BOOL, .automaton = automaton, OPERANDS(string));
}

const pred_relation_kind pred_relation_itself = {"itself", true};
const pred_relation_kind pred_relation_first = {"first", true};

const pred *pred_relation(pred_pool *pool, const pred_relation_kind *kind,
                          const pred *const *operands, size_t count) {
  return NODE(pool, PRED_RELATION, PRED_SORT_STATIC, .relation = kind, .operands = operands,
              .count = count);
}

const pred *pred_some(pred_pool *pool, const pred *op, const pred *relation,
                      const pred *condition) {
  return NODE(pool, PRED_SOME, PRED_SORT_BOOL, OPERANDS(op, relation, condition));
}

const pred *pred_first(pred_pool *pool, const pred *op, const pred *relation) {
  return NODE(pool, PRED_FIRST, PRED_SORT_OP, OPERANDS(op, relation));
}

const pred *pred_focus(pred_pool *pool, pred_role role, const pred *value, const pred *body) {
  return NODE(pool, PRED_FOCUS, PRED_SORT_BOOL, .role = role, OPERANDS(value, body));
}

// Gives `variable` its final name, in `*body` too.
static const pred *bind(pred_pool *pool, const pred *variable, const pred **body) {
  const pred *bound = NODE(pool, PRED_VARIABLE, variable->sort, .number = (*body)->binders + 1);
  *body = pred_substitute(pool, *body, variable, bound);
  return bound;
}

const pred *pred_let(pred_pool *pool, const pred *value, const pred *variable, const pred *body) {
  variable = bind(pool, variable, &body);
  return NODE(pool, PRED_LET, body->sort, OPERANDS(value, variable, body));
}

const pred *pred_all(pred_pool *pool, const pred *count, const pred *variable, const pred *body) {
  variable = bind(pool, variable, &body);
  return NODE(pool, PRED_ALL, PRED_SORT_BOOL, OPERANDS(count, variable, body));
}

const pred *pred_count(pred_pool *pool, const pred *count, const pred *variable, const pred *body) {
  variable = bind(pool, variable, &body);
  return NODE(pool, PRED_COUNT, PRED_SORT_INT, OPERANDS(count, variable, body));
}

const pred *pred_all_pieces(pred_pool *pool, const pred *string, const pred *separator,
                            const pred *variable, const pred *body) {
  variable = bind(pool, variable, &body);
  return NODE(pool, PRED_ALL_PIECES, PRED_SORT_BOOL, OPERANDS(string, separator, variable, body));
}

const pred *pred_shown_list(pred_pool *pool, const pred *count, const pred *variable,
                            const pred *shown) {
  variable = bind(pool, variable, &shown);
  return NODE(pool, PRED_SHOWN_LIST, PRED_SORT_STATIC, OPERANDS(count, variable, shown));
}

const pred *pred_reduce(pred_pool *pool, const pred_primitive *step, const pred *count,
                        const pred *initial, const pred *variable, const pred *item) {
  variable = bind(pool, variable, &item);
  return NODE(pool, PRED_REDUCE, PRED_SORT_DATUM, .primitive = step,
              OPERANDS(count, initial, variable, item));
}

const pred *pred_budget(pred_pool *pool, const pred *variable, const pred *body) {
  variable = bind(pool, variable, &body);
  return NODE(pool, PRED_BUDGET, body->sort, OPERANDS(variable, body));
}

const pred *pred_with_operands(pred_pool *pool, const pred *node, const pred *const *operands) {
  if (pred_is_junction(node))
    return pred_junction(pool, node->kind, operands, node->count);
  pred shape = *node;
  shape.operands = operands;
  return make(pool, &shape);
}

typedef struct {
  pred_pool *pool;
  const pred *variable, *value;
  size_t visit;
} substitution;

static const pred *substitute(const substitution *change, const pred *node) {
  if (node == change->variable)
    return change->value;
  pred_memo *memo = pred_memo_of(change->pool, node);
  if (memo->visit == change->visit)
    return memo->result;
  if (node->count == 0 || !pred_mentions(node, change->variable))
    return node;
  bool shadowed = pred_is_binder(node) && pred_bound(node) == change->variable;
  const pred *few[FEW_OPERANDS], **operands = room_for(change->pool, node->count, few);
  for (size_t i = 0; i < node->count; i++) {
    bool kept = pred_operand_is_closed(node, i) || (shadowed && i + 2 >= node->count);
    operands[i] = kept ? node->operands[i] : substitute(change, node->operands[i]);
  }
  memo->visit = change->visit;
  return memo->result = pred_with_operands(change->pool, node, operands);
}

// The same change goes on with the same traversal, and so finds what that has made already.
const pred *pred_substitute(pred_pool *pool, const pred *node, const pred *variable,
                            const pred *value) {
  pred_memo *memo = pred_memo_of(pool, variable);
  if (memo->replacement != value)
    memo->replacing_visit = pred_next_number(pool);
  memo->replacement = value;
  return substitute(&(substitution){pool, variable, value, memo->replacing_visit}, node);
}

bool pred_sees_op(pred_pool *pool, const pred *node) {
  return node->needs_run || pred_mentions(node, pred_subject(pool, PRED_SORT_OP));
}

static void add_nodes(pred_pool *pool, const pred *node, size_t visit, pred_list *found) {
  if (!node || pred_memo_of(pool, node)->visit == visit)
    return;
  pred_memo_of(pool, node)->visit = visit;
  LIST_PUSH(pred_pool_arena(pool), found, node);
  for (size_t i = 0; i < node->count; i++)
    add_nodes(pool, node->operands[i], visit, found);
}

pred_list pred_nodes_in(pred_pool *pool, pred_list roots) {
  pred_list found = {0};
  size_t visit = pred_next_number(pool);
  for (size_t i = 0; i < roots.count; i++)
    add_nodes(pool, roots.items[i], visit, &found);
  return found;
}
