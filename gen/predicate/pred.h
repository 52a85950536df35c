// The predicate IR: pure, total, typed expressions over the runtime's IR.
//
// Nodes are immutable and unique in their pool, so equal expressions are equal pointers, whatever
// their bound variables were called. Constructors fold constants and nothing more: the shape that
// the user wrote survives until predicate/pass/simplify.h is asked to change it.
//
// A whole predicate speaks of its subjects, one a sort: pred_subject(pool, PRED_SORT_ATTR) is the
// attribute under test and pred_subject(pool, PRED_SORT_OP) the op. To use it on another value,
// bind the subject with pred_let.
#ifndef PREDICATE_PRED_H
#define PREDICATE_PRED_H

#include "grammar/memory.h"

// Passes over a predicate recurse and generated C repeats what the IR shares. Whoever builds from
// users' input must refuse what pred_is_too_large, as it builds and before any pass sees it.
enum { PRED_MAX_DEPTH = 10000, PRED_MAX_SIZE = 1000000 };

typedef enum pred_sort {
  PRED_SORT_BOOL,
  PRED_SORT_INT,    // int64_t
  PRED_SORT_FLOAT,  // double
  PRED_SORT_STRING, // ag_str
  PRED_SORT_ATTR,   // this and the next five are pointers to const, NULL when absent
  PRED_SORT_TYPE,
  PRED_SORT_VALUE,
  PRED_SORT_OP,
  PRED_SORT_REGION,
  PRED_SORT_BLOCK,
  PRED_SORT_DATUM,  // ag_datum: any value of a check in CEL, an error or unknown
  PRED_SORT_BUDGET, // ag_budget *: only the variable of a PRED_BUDGET has it
  PRED_SORT_STATIC, // known when generating and never in a variable: keys, names, sets, relations
} pred_sort;

// Each kind with its operands, in order, and the field that it uses.
typedef enum pred_kind {
  PRED_BOOL,   // number: 0 or 1
  PRED_INT,    // number
  PRED_FLOAT,  // real
  PRED_STRING, // text
  PRED_KEY,    // text: an attribute's name, which a run binds once
  PRED_NAME,   // text: a constant of the runtime's headers, printed as it is
  PRED_SET,    // (case...): distinct PRED_STRINGs in the order written

  PRED_VARIABLE, // number: 0 for a subject
  PRED_UNKNOWN,  // gap: a condition that we cannot decide; (true) for pred_dynamic

  PRED_NOT,     // (condition)
  PRED_AND,     // (condition, condition...)
  PRED_OR,      // (condition, condition...)
  PRED_COMPARE, // (left, right), comparison: two ints or two floats
  PRED_SELECT,  // (condition, then, else) of any sort but bool
  PRED_CALL,    // (argument...), primitive
  PRED_USER,    // (argument...), text: the name of the user's C function
  PRED_IS,      // (attribute or type), kinds
  PRED_ONE_OF,  // (string, set)
  PRED_MATCHES, // (string), automaton

  // The binders. Their last two operands are the variable and the body.
  PRED_LET,        // (value, variable, body), of the body's sort: a condition or a datum
  PRED_ALL,        // (count, int variable, body): for each index from 0 below count
  PRED_COUNT,      // (count, int variable, body), an int: for how many such indices it holds
  PRED_ALL_PIECES, // (string, separator, attribute variable, body): for each piece as a string
                   // attribute. The empty string has none, and empty pieces are kept. With an empty
                   // separator there is always exactly one.
  PRED_SHOWN_LIST, // (count, int variable, shown): a list for a note; see predicate/show.h
  // (count, datum, int variable, item), primitive: a datum that starts as the second operand. For
  // each index from 0 below count, `primitive(&result, item)` takes in one more datum, and ends the
  // loop by returning false.
  PRED_REDUCE,
  // (budget variable, body), of the body's sort: the body between ag_budget_begin and
  // ag_budget_end.
  PRED_BUDGET,

  // A condition on related ops speaks only of the op subject, which is each related op in turn.
  PRED_RELATION, // (), (our key, their key), (base, filter) or (relation...); relation
  PRED_SOME,     // (op, relation, condition)
  PRED_FIRST,    // (op, relation): the first related op, or NULL

  // (value, body) or (shown, label, body), role: it means its body, and notes the value when that
  // is false.
  PRED_FOCUS,
} pred_kind;

// Each comparison stands beside its opposite.
typedef enum pred_comparison {
  PRED_EQUAL,
  PRED_NOT_EQUAL,
  PRED_LESS,
  PRED_GREATER_OR_EQUAL,
  PRED_GREATER,
  PRED_LESS_OR_EQUAL,
} pred_comparison;

// What holds of two ints when `comparison` does not.
static inline pred_comparison pred_opposite(pred_comparison comparison) {
  return (pred_comparison)(comparison ^ 1);
}

// A way from one op to a sequence of ops. Each is one static object, known by its address.
typedef struct pred_relation_kind {
  const char *name; // the runtime's object is ag_relation_NAME
  bool is_single;   // it gives at most one op
} pred_relation_kind;

// Those that have a meaning to the passes. The others are rows of vocabulary/relation.c.
extern const pred_relation_kind pred_relation_itself, pred_relation_first;

typedef enum pred_role {
  PRED_ROLE_ATTRIBUTE, // a key: the attribute at fault
  PRED_ROLE_VALUE,     // an attribute: the value under test
  PRED_ROLE_INDEX,     // an int: its position
  PRED_ROLE_EXPECTED,  // an attribute: what it was compared with
  PRED_ROLE_DEVICE,    // a string: it should be a device name

  // Only predicate/pass/notes.h adds these.
  PRED_ROLE_CHOICES,   // a PRED_ONE_OF: suggest one of its cases
  PRED_ROLE_RELATIVE,  // an op: the body is a PRED_SOME, or its negation, that blames a relative
  PRED_ROLE_SET_ASIDE, // an int: the slot that keeps the notes so far, while an Or goes on
  PRED_ROLE_PREFER,    // an int: the slot whose notes to take, unless the latest got further

  // The labels of predicate/show.h.
  PRED_ROLE_SHOWN,      // "lo is 371"
  PRED_ROLE_LOOP,       // "where d is 2"
  PRED_ROLE_MESSAGE,    // fills {label} in the message
  PRED_ROLE_DIFFERENCE, // an int
} pred_role;

static inline bool pred_role_is_label(pred_role role) { return role >= PRED_ROLE_SHOWN; }

// A set of ag_attr_kind or of ag_type_kind, a bit each. Kind 0 is the absent value.
typedef uint64_t pred_kinds;
#define PRED_KINDS(kind) ((pred_kinds)1 << (kind))

// A pure and total function of the runtime. Each is one static object, known by its address.
typedef struct pred_primitive {
  const char *name; // in C
  pred_sort sort;   // of its result
  bool takes_run;   // the ag_run comes before the arguments
} pred_primitive;

typedef struct pred pred;
struct pred {
  pred_kind kind;
  pred_sort sort;
  union {
    int64_t number;
    double real;
    ag_str text;
    pred_kinds kinds;
    pred_comparison comparison;
    const pred_relation_kind *relation;
    pred_role role;
    const pred_primitive *primitive;
    const struct dfa *automaton;
    const struct pred_gap *gap; // what and why; NULL where only the IR under test is opaque to us
  };
  const pred *const *operands;
  size_t count;

  // These follow from the fields above.
  size_t id;                    // dense in the pool, in order of creation
  const pred *const *variables; // the free ones, by id
  size_t variable_count;
  uint32_t depth, size; // as a tree, where a set counts as one node; they saturate
  uint32_t binders;     // the greatest number of a variable bound in it
  bool has_unknown, has_focus, has_user;
  bool needs_run; // it uses a relation or a primitive that takes the run
};

typedef LIST(const pred *) pred_list;
typedef struct pred_pool pred_pool;

// The pool and its nodes live in `arena`. Text is copied; other pointers must last as long.
pred_pool *pred_pool_new(ag_arena *arena);
ag_arena *pred_pool_arena(const pred_pool *pool);

// One more than the greatest id so far.
size_t pred_pool_size(const pred_pool *pool);

const pred *pred_bool(pred_pool *pool, bool value);
const pred *pred_int(pred_pool *pool, int64_t value);
const pred *pred_float(pred_pool *pool, double value);
const pred *pred_string(pred_pool *pool, ag_str text);
const pred *pred_key(pred_pool *pool, ag_str name);
const pred *pred_name(pred_pool *pool, const char *name);
const pred *pred_set(pred_pool *pool, const pred *const *cases, size_t count); // drops repeats
const pred *pred_unknown(pred_pool *pool, const struct pred_gap *gap);

// The unknown of a check that a dynamic size leaves undecided. Where neither value lets more IR
// pass, as in the filter of a relation, it is true.
const pred *pred_dynamic(pred_pool *pool);

const pred *pred_subject(pred_pool *pool, pred_sort sort);

// A new variable to build a binder's body with. The binder renames it, so read a binder's variable
// from its operands.
const pred *pred_variable(pred_pool *pool, pred_sort sort);

const pred *pred_not(pred_pool *pool, const pred *condition);

// `kind` is PRED_AND or PRED_OR. Operands that change nothing are dropped.
const pred *pred_junction(pred_pool *pool, pred_kind kind, const pred *const *operands,
                          size_t count);
const pred *pred_and(pred_pool *pool, const pred *left, const pred *right);
const pred *pred_or(pred_pool *pool, const pred *left, const pred *right);
const pred *pred_implies(pred_pool *pool, const pred *premise, const pred *conclusion);

const pred *pred_compare(pred_pool *pool, pred_comparison comparison, const pred *left,
                         const pred *right);

// On conditions this gives a junction.
const pred *pred_select(pred_pool *pool, const pred *condition, const pred *then,
                        const pred *otherwise);

const pred *pred_call(pred_pool *pool, const pred_primitive *primitive,
                      const pred *const *arguments, size_t count);
#define PRED_CALL_OF(pool, primitive, ...)                                                         \
  pred_call(pool, primitive, (const pred *const[]){__VA_ARGS__},                                   \
            sizeof((const pred *const[]){__VA_ARGS__}) / sizeof(const pred *))

// The user's C function, as a test of one argument and in general. pred_null is an absent argument.
const pred *pred_user(pred_pool *pool, ag_str function, const pred *argument);
const pred *pred_user_value(pred_pool *pool, ag_str function, pred_sort sort,
                            const pred *const *arguments, size_t count);
const pred *pred_null(pred_pool *pool, pred_sort sort);

// The tests that the simplifier understands, so prefer them to primitives. `kinds` must not hold
// the absent kind: negate pred_present for that. Equality with a constant string is a set of one.
const pred *pred_is(pred_pool *pool, const pred *value, pred_kinds kinds);
const pred *pred_present(pred_pool *pool, const pred *value);
const pred *pred_one_of(pred_pool *pool, const pred *string, const pred *set);
#define PRED_ANY_KIND (~PRED_KINDS(0))

const pred *pred_matches(pred_pool *pool, const pred *string, const struct dfa *automaton);

// `variable` is a subject or comes from pred_variable. Bodies are conditions, except that a
// let may have a datum.
const pred *pred_let(pred_pool *pool, const pred *value, const pred *variable, const pred *body);
const pred *pred_all(pred_pool *pool, const pred *count, const pred *variable, const pred *body);
const pred *pred_count(pred_pool *pool, const pred *count, const pred *variable, const pred *body);
const pred *pred_all_pieces(pred_pool *pool, const pred *string, const pred *separator,
                            const pred *variable, const pred *body);

const pred *pred_shown_list(pred_pool *pool, const pred *count, const pred *variable,
                            const pred *shown);

const pred *pred_reduce(pred_pool *pool, const pred_primitive *step, const pred *count,
                        const pred *initial, const pred *variable, const pred *item);
const pred *pred_budget(pred_pool *pool, const pred *variable, const pred *body);

const pred *pred_relation(pred_pool *pool, const pred_relation_kind *kind,
                          const pred *const *operands, size_t count);
const pred *pred_some(pred_pool *pool, const pred *op, const pred *relation, const pred *condition);
const pred *pred_first(pred_pool *pool, const pred *op, const pred *relation);

const pred *pred_focus(pred_pool *pool, pred_role role, const pred *value, const pred *body);

// `node` with as many other operands, folded as its constructor would. A binder keeps its variable.
const pred *pred_with_operands(pred_pool *pool, const pred *node, const pred *const *operands);

// `node` with `value` in place of the free `variable`.
const pred *pred_substitute(pred_pool *pool, const pred *node, const pred *variable,
                            const pred *value);

bool pred_mentions(const pred *node, const pred *variable);

// Whether it needs more than the value under test: the op subject, or the run.
bool pred_sees_op(pred_pool *pool, const pred *node);

// Each node in `roots` once, with a node before its operands. A root may be NULL.
pred_list pred_nodes_in(pred_pool *pool, pred_list roots);

// The node as a key of an ag_map. It lasts as long as the pool.
static inline ag_str pred_map_key(const pred *node) {
  return (ag_str){(const char *)&node->id, sizeof node->id};
}

static inline bool pred_is_true(const pred *node) {
  return node->kind == PRED_BOOL && node->number;
}
static inline bool pred_is_false(const pred *node) {
  return node->kind == PRED_BOOL && !node->number;
}
static inline bool pred_is_call(const pred *node, const pred_primitive *primitive) {
  return node->kind == PRED_CALL && node->primitive == primitive;
}

static inline bool pred_is_too_large(const pred *node) {
  return node->depth > PRED_MAX_DEPTH || node->size > PRED_MAX_SIZE;
}
static inline bool pred_is_junction(const pred *node) {
  return node->kind == PRED_AND || node->kind == PRED_OR;
}
static inline bool pred_is_binder(const pred *node) {
  return node->kind == PRED_LET || node->kind == PRED_ALL || node->kind == PRED_COUNT ||
         node->kind == PRED_ALL_PIECES || node->kind == PRED_SHOWN_LIST ||
         node->kind == PRED_REDUCE || node->kind == PRED_BUDGET;
}

// Whether the relation has a base and a filter.
static inline bool pred_is_filtered(const pred *relation) {
  return relation->count == 2 && relation->operands[1]->sort == PRED_SORT_BOOL;
}

// The body of a binder or a focus, or the condition of PRED_SOME.
static inline const pred *pred_body(const pred *node) { return node->operands[node->count - 1]; }
static inline const pred *pred_bound(const pred *binder) {
  return binder->operands[binder->count - 2];
}

#endif
