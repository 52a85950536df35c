// Putting a known value into a predicate. Each call that reads the value becomes a constant and
// each loop over it is unrolled; the simplifier does the rest. Whatever else the predicate asks
// stays open, so only "false" is an answer.
#include "model/constraint/specialise.h"

#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"

#include "regex/dfa.h"
#include <math.h>

// This also bounds the recursion.
enum { MOST_STEPS = 4000 };

typedef struct {
  pred_pool *pool;
  const model_constraint *constraint;
  const model_default *value;
  int steps;
} specialiser;

static const model_default *element_at(const model_default *list, const pred *index) {
  bool exists = list && index->kind == PRED_INT && (uint64_t)index->number < list->element_count;
  return exists ? &list->elements[index->number] : NULL;
}

// The value that the attribute `node` stands for, or NULL.
static const model_default *value_of(const specialiser *self, const pred *node) {
  const pred *subject = pred_subject(self->pool, PRED_SORT_ATTR);
  if (node == subject)
    return self->value;
  bool is_item = node->kind == PRED_CALL && node->primitive == PRIMITIVE(ag_builtin_item) &&
                 node->operands[0] == subject;
  return is_item ? element_at(self->value, node->operands[1]) : NULL;
}

// An integer's two readings agree if its highest bit is clear. Otherwise only its own is known.
static bool reads_as(const specialiser *self, const model_default *value, model_value_kind sign) {
  const model_constraint *constraint = self->constraint;
  model_value_kind kind = value == self->value ? constraint->value_kind : constraint->element_kind;
  unsigned width = constraint->width ? constraint->width : 64;
  return value->kind == MODEL_DEFAULT_INTEGER && kind != MODEL_VALUE_DIALECT_ENUM &&
         kind != MODEL_VALUE_INTEGER_ENUM &&
         (kind == sign || (uint64_t)value->integer >> (width - 1) == 0);
}

// What `call` gives when its first argument is `value`, or NULL if that is not known.
static const pred *read_value(const specialiser *self, const pred *call,
                              const model_default *value) {
  const pred_primitive *primitive = call->primitive;
  if (primitive == PRIMITIVE(ag_builtin_count) && value->kind == MODEL_DEFAULT_LIST)
    return pred_int(self->pool, (int64_t)value->element_count);
  if (primitive == PRIMITIVE(ag_builtin_string) && value->kind == MODEL_DEFAULT_STRING &&
      self->constraint->value_kind != MODEL_VALUE_SYMBOL)
    return pred_string(self->pool, value->string);
  if ((primitive == PRIMITIVE(ag_builtin_float_value) ||
       primitive == PRIMITIVE(ag_builtin_apfloat)) &&
      value->kind == MODEL_DEFAULT_FLOAT &&
      (float)value->real == value->real) // else the type's rounding could decide
    return pred_float(self->pool, value->real);
  if (primitive == PRIMITIVE(ag_builtin_set_bit_count) &&
      reads_as(self, value, MODEL_VALUE_UNSIGNED))
    return pred_int(self->pool, __builtin_popcountll((uint64_t)value->integer));
  if (primitive == PRIMITIVE(ag_builtin_integer_element))
    value = element_at(value, call->operands[1]);
  else if (primitive != PRIMITIVE(ag_attr_signed_value) &&
           primitive != PRIMITIVE(ag_builtin_unsigned_value))
    return NULL;
  bool is_unsigned = primitive == PRIMITIVE(ag_builtin_unsigned_value);
  return value && reads_as(self, value, is_unsigned ? MODEL_VALUE_UNSIGNED : MODEL_VALUE_SIGNED)
             ? pred_int(self->pool, value->integer)
             : NULL;
}

// Two floats compare as their order does with zero, unless one is NaN.
static const pred *compare_floats(pred_pool *pool, const pred *node) {
  double left = node->operands[0]->real;
  double right = node->operands[1]->real;
  if (isunordered(left, right))
    return node;
  return pred_compare(pool, node->comparison, pred_int(pool, (left > right) - (left < right)),
                      pred_int(pool, 0));
}

// `node` has specialised operands.
static const pred *fold(const specialiser *self, const pred *node) {
  if (node->kind == PRED_COMPARE && node->operands[0]->kind == PRED_FLOAT &&
      node->operands[1]->kind == PRED_FLOAT)
    return compare_floats(self->pool, node);
  if (node->kind == PRED_MATCHES && node->operands[0]->kind == PRED_STRING)
    return pred_bool(self->pool, dfa_matches(node->automaton, node->operands[0]->text));
  if (node->kind != PRED_CALL || node->count == 0)
    return node;
  const model_default *value = value_of(self, node->operands[0]);
  const pred *constant = value ? read_value(self, node, value) : NULL;
  return constant ? constant
                  : primitive_call(self->pool, node->primitive, node->operands, node->count);
}

static const pred *specialise(specialiser *self, const pred *node);

static const pred *specialise_body(specialiser *self, const pred *binder, const pred *value) {
  return specialise(self,
                    pred_substitute(self->pool, pred_body(binder), pred_bound(binder), value));
}

static const pred *unroll(specialiser *self, const pred *loop) {
  const pred *count = specialise(self, loop->operands[0]);
  if (count->kind != PRED_INT || count->number > MOST_STEPS)
    return loop;
  const pred *all = pred_bool(self->pool, true);
  for (int64_t i = 0; i < count->number; i++) {
    if (self->steps > MOST_STEPS)
      return loop;
    all = pred_and(self->pool, all, specialise_body(self, loop, pred_int(self->pool, i)));
  }
  return all;
}

static const pred *specialise(specialiser *self, const pred *node) {
  if (node->count == 0 || node->kind == PRED_SET || ++self->steps > MOST_STEPS)
    return node;
  if (node->kind == PRED_ALL)
    return unroll(self, node);
  if (node->kind == PRED_LET && !node->operands[0]->binders && node->size < MOST_STEPS)
    return specialise_body(self, node, specialise(self, node->operands[0]));
  if (pred_is_binder(node) || node->kind == PRED_SOME || node->kind == PRED_FIRST)
    return node;
  const pred **operands = NEW_ARRAY(pred_pool_arena(self->pool), const pred *, node->count);
  for (size_t i = 0; i < node->count; i++)
    operands[i] = specialise(self, node->operands[i]);
  return fold(self, pred_with_operands(self->pool, node, operands));
}

bool model_rejects(pred_pool *pool, const model_constraint *constraint,
                   const model_default *value) {
  // One that rejects everything has been reported for that.
  if (!constraint->test || pred_is_false(constraint->test) || value->kind == MODEL_DEFAULT_OPAQUE)
    return false;
  const pred *rest = specialise(&(specialiser){pool, constraint, value, 0}, constraint->test);
  return !pred_is_too_large(rest) && pred_is_false(pred_simplify(pool, rest));
}
