// Putting a known value into a predicate. Each call that reads the value becomes a constant and
// each loop over it is unrolled; the simplifier does the rest. Whatever else the predicate asks
// stays open, so only "false" is an answer.
#include "model/constraint/specialise.h"

#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"
#include "regex/dfa.h"

#include <attrgen/builtins.h>
#include <math.h>

// This also bounds the recursion.
enum { MOST_STEPS = 4000 };
enum { MOST_FACTS = 200 };

typedef struct {
  pred_pool *pool;
  const model_constraint *constraint;
  const model_default *value;
  bool looks_closely;
  pred_list facts; // what the earlier operands of the enclosing conjunctions ask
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
  bool is_item = pred_is_call(node, PRIMITIVE(ag_builtin_item)) && node->operands[0] == subject;
  return is_item ? element_at(self->value, node->operands[1]) : NULL;
}

// An integer's two readings agree if its highest bit is clear. Otherwise only its own is known.
static bool reads_as(const specialiser *self, const model_default *value, model_value_kind sign) {
  const model_constraint *constraint = self->constraint;
  model_value_kind kind = value == self->value ? constraint->value_kind : constraint->element_kind;
  unsigned width = constraint->width ? constraint->width : 64;
  if (self->looks_closely && kind == MODEL_VALUE_ATTR && value->integer < 0)
    kind = MODEL_VALUE_SIGNED;
  return value->kind == MODEL_DEFAULT_INTEGER && kind != MODEL_VALUE_DIALECT_ENUM &&
         (kind != MODEL_VALUE_INTEGER_ENUM || self->looks_closely) &&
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

// ---- Looking closely

// The kinds of attribute that a builder could make of the value. An array may hold just the one,
// and a dialect's attribute may be made of anything.
static pred_kinds kinds_made_of(const model_default *value) {
  const pred_kinds numbers = PRED_KINDS(AG_ATTR_INTEGER) | PRED_KINDS(AG_ATTR_FLOAT);
  const pred_kinds texts = PRED_KINDS(AG_ATTR_STRING) | PRED_KINDS(AG_ATTR_SYMBOL_REF);
  const pred_kinds others = PRED_KINDS(AG_ATTR_TYPE) | PRED_KINDS(AG_ATTR_DICTIONARY) |
                            PRED_KINDS(AG_ATTR_AFFINE_MAP) | PRED_KINDS(AG_ATTR_INTEGER_SET);
  switch (value->kind) {
  case MODEL_DEFAULT_INTEGER: return ~(texts | others);
  case MODEL_DEFAULT_FLOAT: return ~(texts | others | PRED_KINDS(AG_ATTR_INTEGER));
  case MODEL_DEFAULT_STRING: return ~(numbers | others);
  case MODEL_DEFAULT_LIST: return ~(numbers | texts);
  default: return PRED_ANY_KIND;
  }
}

// The width of `type` if the facts say that it is f32 or f64; else 0.
static int float_width(const specialiser *self, const pred *type) {
  for (size_t i = 0; i < self->facts.count; i++) {
    const pred *fact = self->facts.items[i];
    if (pred_is_call(fact, PRIMITIVE(ag_builtin_is_float)) && fact->operands[0] == type)
      return fact->operands[1] == pred_name(self->pool, "AG_FLOAT_F32")   ? 32
             : fact->operands[1] == pred_name(self->pool, "AG_FLOAT_F64") ? 64
                                                                          : 0;
  }
  return 0;
}

// What `node` is wherever the facts hold, or NULL.
static const pred *deduce(const specialiser *self, const pred *node) {
  for (size_t i = 0; i < self->facts.count; i++) {
    const pred *fact = self->facts.items[i];
    if (fact == node)
      return pred_bool(self->pool, true);
    if (fact->kind == PRED_COMPARE && fact->comparison == PRED_EQUAL && fact->operands[0] == node &&
        fact->operands[1]->kind == PRED_INT)
      return fact->operands[1];
    if (fact->kind == PRED_IS && node->kind == PRED_IS && fact->operands[0] == node->operands[0] &&
        !(fact->kinds & node->kinds))
      return pred_bool(self->pool, false);
  }
  if (pred_is_call(node, PRIMITIVE(ag_builtin_width)) && float_width(self, node->operands[0]))
    return pred_int(self->pool, float_width(self, node->operands[0]));
  bool is_other_float =
      pred_is_call(node, PRIMITIVE(ag_builtin_is_float)) && float_width(self, node->operands[0]);
  return is_other_float ? pred_bool(self->pool, false) : NULL;
}

// The float `value`, as the type of the attribute `holder` rounds it.
static const pred *read_float(const specialiser *self, const pred *holder,
                              const model_default *value) {
  int width = float_width(self, PRED_CALL_OF(self->pool, PRIMITIVE(ag_builtin_type_of), holder));
  if (!value || !width ||
      (value->kind != MODEL_DEFAULT_FLOAT && value->kind != MODEL_DEFAULT_INTEGER))
    return NULL;
  double real = value->kind == MODEL_DEFAULT_FLOAT ? value->real : (double)value->integer;
  return pred_float(self->pool, width == 32 ? ag_float_to_single(real) : real);
}

// As read_value, for any node with specialised operands.
static const pred *read_closely(const specialiser *self, const pred *node) {
  const pred *first = node->operands[0];
  if (pred_is_call(node, PRIMITIVE(ag_float_has_sign)) && first->kind == PRED_FLOAT)
    return pred_bool(self->pool, signbit(first->real));
  if (pred_is_call(node, PRIMITIVE(ag_float_to_single)) && first->kind == PRED_FLOAT)
    return pred_float(self->pool, ag_float_to_single(first->real));
  const model_default *value = value_of(self, first);
  if (!value)
    return NULL;
  if (node->kind == PRED_IS && !(node->kinds & kinds_made_of(value)))
    return pred_bool(self->pool, false);
  if (pred_is_call(node, PRIMITIVE(ag_builtin_float_value)) ||
      pred_is_call(node, PRIMITIVE(ag_builtin_apfloat)))
    return read_float(self, first, value);
  if (pred_is_call(node, PRIMITIVE(ag_builtin_float_element)))
    return read_float(self, first, element_at(value, node->operands[1]));
  bool is_root = pred_is_call(node, PRIMITIVE(ag_builtin_symbol_name)) &&
                 node->operands[1] == pred_int(self->pool, 0);
  return is_root && value->kind == MODEL_DEFAULT_STRING ? pred_string(self->pool, value->string)
                                                        : NULL;
}

// ---- The walk

// `node` has specialised operands.
static const pred *fold(const specialiser *self, const pred *node) {
  const pred *known = self->looks_closely ? deduce(self, node) : NULL;
  if (!known && self->looks_closely && node->count > 0)
    known = read_closely(self, node);
  if (known)
    return known;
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

static void assume(specialiser *self, const pred *condition) {
  if (condition->kind != PRED_AND && self->facts.count < MOST_FACTS)
    LIST_PUSH(pred_pool_arena(self->pool), &self->facts, condition);
  for (size_t i = 0;
       condition->kind == PRED_AND && i < condition->count && self->facts.count < MOST_FACTS; i++)
    assume(self, condition->operands[i]);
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
  size_t outer_facts = self->facts.count;
  for (size_t i = 0; i < node->count; i++) {
    operands[i] = specialise(self, node->operands[i]);
    if (node->kind == PRED_AND && self->looks_closely)
      assume(self, operands[i]);
  }
  self->facts.count = outer_facts;
  return fold(self, pred_with_operands(self->pool, node, operands));
}

bool model_rejects(pred_pool *pool, const model_constraint *constraint, const model_default *value,
                   model_look look) {
  // One that rejects everything has been reported for that.
  if (!constraint->test || pred_is_false(constraint->test) || value->kind == MODEL_DEFAULT_OPAQUE)
    return false;
  specialiser self = {pool, constraint, value, .looks_closely = look == MODEL_LOOK_CLOSELY};
  const pred *rest = specialise(&self, constraint->test);
  return !pred_is_too_large(rest) && pred_is_false(pred_simplify(pool, rest));
}
