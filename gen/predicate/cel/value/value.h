// What a CEL expression is lowered to, and the ways to build one from others.
//
// Every value has a datum. A condition also has two plain C tests, which are what a whole check
// becomes: whether it may be true, and whether it may be false. Unknown may be both and an error is
// neither, so &&, ||, !, all and exists need no datum between them. A list that a macro makes also
// has the loop that makes it, so that whoever takes it can join that loop and store nothing.
#ifndef PREDICATE_CEL_VALUE_VALUE_H
#define PREDICATE_CEL_VALUE_VALUE_H

#include "predicate/cel/value/operation.h"
#include "predicate/cel/value/type.h"
#include "predicate/translate/translator.h"

// Variables and their values, innermost first. A value may use the variables that follow it.
typedef struct cel_let {
  const pred *variable, *value;
  const struct cel_let *outer;
} cel_let;

typedef struct cel_loop {
  const cel_let *lets; // what stands before the loop
  const pred *visited; // the variable among them that holds the list
  const pred *index, *item;
  bool is_filtered; // `item` may be a mark of ag_datum_omit
} cel_loop;

typedef struct cel_value {
  const cel_type *type;
  const pred *node;
  const pred *may_be[2];    // false and true, with labels; NULL where they just test `node`
  const ag_datum *constant; // NULL unless it is known when generating
  const cel_loop *loop;
  const pred *attr; // the attribute that it was read from, or NULL
} cel_value;

// The state of one check.
typedef struct cel_check {
  pred_translator *translator;
  pred_pool *pool;
  ag_arena *arena;
  const td_record *holder; // the record that has its text
  const pred *budget;      // a variable
  const cel_value *self;   // NULL if there is none
  const cel_let *names;    // the names that it uses, each read once
  const pred *gaps;        // unknown if a part of it could not be translated, and else true
  size_t size, depth;      // the pieces of syntax lowered so far, and those under way
  // Set only while functions are tried without arguments: by td_index, whether one has been.
  bool *tried;
  bool may_be_unknown, has_failed;
} cel_check;

#define CEL_NODE(check, name, ...) PRED_CALL_OF((check)->pool, CEL_PRIMITIVE(name), __VA_ARGS__)

cel_value *cel_new_value(cel_check *check, const cel_type *type, const pred *node);
cel_value *cel_copy(cel_check *check, const cel_value *value);
const cel_value *cel_with_type(cel_check *check, const cel_value *value, const cel_type *type);

// A bool, a number or a string.
const cel_value *cel_scalar(cel_check *check, ag_datum datum);
const cel_value *cel_unknown(cel_check *check, const cel_type *type);

// `kind` is CEL_LIST, or CEL_MAP with keys and values in turn.
const cel_value *cel_collect(cel_check *check, cel_kind kind, const cel_value *const *items,
                             size_t count);

// The value that a node of any sort but a static one stands for.
const cel_value *cel_of(cel_check *check, const pred *node);

// `attr` as a value of `type`. If it is absent, that is an error which quotes `name`.
const cel_value *cel_of_attr(cel_check *check, const cel_type *type, const pred *attr, ag_str name);

// `node`, which was read from an attribute or a list, in the form that `type` promises.
const cel_value *cel_read_as(cel_check *check, const cel_type *type, const pred *node);

// The operation on as many operands as it takes. Constants are folded and loops joined.
const cel_value *cel_apply(cel_check *check, const cel_operation *operation, const cel_type *type,
                           const cel_value *const *operands, size_t count);
#define CEL_APPLY(check, name, type, ...)                                                          \
  cel_apply(check, CEL_OPERATION(name), type, (const cel_value *const[]){__VA_ARGS__},             \
            sizeof((const cel_value *const[]){__VA_ARGS__}) / sizeof(const cel_value *))

// Whether the condition may have the outcome, and whether it surely has.
const pred *cel_may_give(cel_check *check, const cel_value *condition, bool outcome);
const pred *cel_gives(cel_check *check, const cel_value *condition, bool outcome);

// ---- Variables

// A value that means `value` and costs nothing to repeat. It may add to `*lets`.
const cel_value *cel_hold(cel_check *check, const cel_let **lets, const cel_value *value);
const pred *cel_hold_node(cel_check *check, const cel_let **lets, const pred *node);

// `body` in the scope of `lets`.
const cel_value *cel_within(cel_check *check, const cel_let *lets, const cel_value *body);
const pred *cel_node_within(cel_check *check, const cel_let *lets, const pred *body);

// ---- Loops

// Starts a loop over `range`. The caller sets its item.
cel_loop *cel_visit(cel_check *check, const cel_value *range);

// The datum that `step` makes of the items. `initial` may use the loop's lets.
const pred *cel_reduce(cel_check *check, const cel_loop *loop, const pred_primitive *step,
                       const pred *initial);

// The list of the items, each of which is of type `element`.
const cel_value *cel_list_of(cel_check *check, const cel_loop *loop, const cel_type *element);

// What `operation` gives, computed in the loop of an operand; NULL if it cannot be.
const pred *cel_fuse(cel_check *check, const cel_operation *operation,
                     const cel_value *const *operands);

#endif
