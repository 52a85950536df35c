// Brings a new affine expression into the form that MLIR gives it, so that the same maps are equal
// and print alike. Constants move to the right and outwards, and fold unless they would overflow.
//
// Each `simple_` function returns NULL if it finds nothing to do. It recurses only into operands,
// whose depth is limited.
#include "ir/context/context.h"
#include "ir/value/affine.h"

typedef const ag_affine_expr *expr;

// A quotient is spread over the terms of a sum only up to this weight, which is about 170
// variables. Otherwise a long sum that is divided again and again would take quadratic time and
// room.
enum { HEAVIEST_SPREAD_SUM = 1024 };

static bool is(expr e, ag_affine_kind kind) { return ag_affine_kind_of(e) == kind; }
static bool is_constant(expr e) { return is(e, AG_AFFINE_CONSTANT); }
static bool equals(expr e, int64_t value) { return is_constant(e) && ag_affine_value(e) == value; }

// Whether it is of that kind, with a constant on its right.
static bool is_by_constant(expr e, ag_affine_kind kind) {
  return is(e, kind) && is_constant(ag_affine_right(e));
}

static bool is_multiple(expr e, int64_t factor) {
  return ag_affine_facts_of(e)->divisor % ag_magnitude(factor) == 0;
}

static expr add(ag_context *context, expr left, expr right) {
  return ag_affine_new_binary(context, AG_AFFINE_ADD, left, right);
}

static expr multiply(ag_context *context, expr left, expr right) {
  return ag_affine_new_binary(context, AG_AFFINE_MUL, left, right);
}

static expr modulo(ag_context *context, expr left, expr right) {
  return ag_affine_new_binary(context, AG_AFFINE_MOD, left, right);
}

static expr folded_sum(ag_context *context, int64_t a, int64_t b) {
  bool overflows = b > 0 ? a > INT64_MAX - b : a < INT64_MIN - b;
  return overflows ? NULL : ag_affine_new_constant(context, a + b);
}

static expr folded_product(ag_context *context, int64_t a, int64_t b) {
  uint64_t most = (uint64_t)INT64_MAX + ((a < 0) != (b < 0));
  bool overflows = b != 0 && ag_magnitude(a) > most / ag_magnitude(b);
  return overflows ? NULL : ag_affine_new_constant(context, a * b);
}

static expr folded_quotient(ag_context *context, ag_affine_kind kind, int64_t a, int64_t b) {
  if (a == INT64_MIN && b == -1)
    return NULL;
  bool is_negative = (a < 0) != (b < 0);
  int64_t quotient = a / b;
  if (a % b != 0 && is_negative == (kind == AG_AFFINE_FLOOR_DIV))
    quotient += is_negative ? -1 : 1;
  return ag_affine_new_constant(context, quotient);
}

// (e + 2) + 3 is e + 5, and (e + 2) + f is (e + f) + 2. Likewise for products.
static expr constant_outwards(ag_context *context, expr left, expr right) {
  ag_affine_kind kind = ag_affine_kind_of(left);
  expr inner = ag_affine_left(left);
  expr constant = ag_affine_right(left);
  if (!is_constant(right))
    return ag_affine_new_binary(context, kind, ag_affine_new_binary(context, kind, inner, right),
                                constant);
  expr both = (kind == AG_AFFINE_ADD ? folded_sum : folded_product)(
      context, ag_affine_value(constant), ag_affine_value(right));
  return both ? ag_affine_new_binary(context, kind, inner, both) : NULL;
}

typedef struct {
  expr base;
  int64_t factor;
} term;

static term term_of(expr e) {
  if (is_by_constant(e, AG_AFFINE_MUL))
    return (term){ag_affine_left(e), ag_affine_value(ag_affine_right(e))};
  return (term){e, 1};
}

static bool is_quotient_of(expr e, expr dividend) {
  return is(e, AG_AFFINE_FLOOR_DIV) && ag_affine_left(e) == dividend;
}

static expr simple_sum(ag_context *context, expr left, expr right);

// e - (e floordiv q) * q is e mod q.
static expr as_remainder(ag_context *context, expr left, expr right) {
  expr inner = ag_affine_left(right);
  if (!is(right, AG_AFFINE_MUL))
    return NULL;
  if (equals(ag_affine_right(right), -1) && is(inner, AG_AFFINE_MUL)) {
    expr quotient = ag_affine_left(inner);
    bool fits =
        is_quotient_of(quotient, left) && ag_affine_right(quotient) == ag_affine_right(inner);
    return fits ? modulo(context, left, ag_affine_right(inner)) : NULL;
  }
  if (!is(inner, AG_AFFINE_FLOOR_DIV))
    return NULL;
  expr divisor = ag_affine_right(inner);
  if (is_quotient_of(inner, left) && is_constant(divisor) && ag_affine_value(divisor) > 0 &&
      equals(ag_affine_right(right), -ag_affine_value(divisor)))
    return modulo(context, left, divisor);
  expr tail = is(left, AG_AFFINE_ADD) ? simple_sum(context, ag_affine_right(left), right) : NULL;
  return tail ? add(context, ag_affine_left(left), tail) : NULL;
}

static expr simple_sum(ag_context *context, expr left, expr right) {
  if (is_constant(left) && is_constant(right))
    return folded_sum(context, ag_affine_value(left), ag_affine_value(right));
  if (is_constant(left) || (ag_affine_is_symbolic(left) && !ag_affine_is_symbolic(right)))
    return add(context, right, left);
  if (equals(right, 0))
    return left;
  term a = term_of(left);
  term b = term_of(right);
  if (a.base == b.base) {
    expr factor = folded_sum(context, a.factor, b.factor);
    return factor ? multiply(context, a.base, factor) : NULL;
  }
  if (is_by_constant(left, AG_AFFINE_ADD))
    return constant_outwards(context, left, right);
  return as_remainder(context, left, right);
}

static expr simple_product(ag_context *context, expr left, expr right) {
  if (is_constant(left) && is_constant(right))
    return folded_product(context, ag_affine_value(left), ag_affine_value(right));
  if (!ag_affine_is_symbolic(left) && !ag_affine_is_symbolic(right))
    return NULL;
  if (is_constant(left) || !ag_affine_is_symbolic(right))
    return multiply(context, right, left);
  if (equals(right, 1))
    return left;
  if (equals(right, 0))
    return right;
  return is_by_constant(left, AG_AFFINE_MUL) ? constant_outwards(context, left, right) : NULL;
}

static expr simple_quotient(ag_context *context, ag_affine_kind kind, expr left, expr right) {
  int64_t divisor = ag_affine_value(right);
  if (!is_constant(right) || divisor == 0)
    return NULL;
  if (is_constant(left))
    return folded_quotient(context, kind, ag_affine_value(left), divisor);
  if (divisor == 1)
    return left;
  expr first = ag_affine_left(left);
  expr second = ag_affine_right(left);
  if (is_by_constant(left, AG_AFFINE_MUL) && is_multiple(second, divisor)) {
    expr factor = folded_quotient(context, kind, ag_affine_value(second), divisor);
    return factor ? multiply(context, first, factor) : NULL;
  }
  if (kind != AG_AFFINE_FLOOR_DIV || !is(left, AG_AFFINE_ADD) ||
      ag_node_weight(&left->node) > HEAVIEST_SPREAD_SUM ||
      !(is_multiple(first, divisor) || is_multiple(second, divisor)))
    return NULL;
  first = ag_affine_new_binary(context, kind, first, right);
  return add(context, first, ag_affine_new_binary(context, kind, second, right));
}

static expr simple_remainder(ag_context *context, expr left, expr right) {
  int64_t divisor = ag_affine_value(right);
  if (!is_constant(right) || divisor < 1)
    return NULL;
  if (is_constant(left)) {
    int64_t rest = ag_affine_value(left) % divisor;
    return ag_affine_new_constant(context, rest < 0 ? rest + divisor : rest);
  }
  if (is_multiple(left, divisor))
    return ag_affine_new_constant(context, 0);
  expr first = ag_affine_left(left);
  expr second = ag_affine_right(left);
  if (is(left, AG_AFFINE_ADD) && is_multiple(first, divisor))
    return modulo(context, second, right);
  bool second_drops = is(left, AG_AFFINE_ADD) ||
                      (is_by_constant(left, AG_AFFINE_MOD) && ag_affine_value(second) >= 1);
  return second_drops && is_multiple(second, divisor) ? modulo(context, first, right) : NULL;
}

static expr simplified(ag_context *context, ag_affine_kind kind, expr left, expr right) {
  switch (kind) {
  case AG_AFFINE_ADD: return simple_sum(context, left, right);
  case AG_AFFINE_MUL: return simple_product(context, left, right);
  case AG_AFFINE_MOD: return simple_remainder(context, left, right);
  default: return simple_quotient(context, kind, left, right);
  }
}

// d1 + d0 is d0 + d1. Likewise for symbols and for products.
static bool is_out_of_order(ag_affine_kind kind, expr left, expr right) {
  return (kind == AG_AFFINE_ADD || kind == AG_AFFINE_MUL) &&
         (is(left, AG_AFFINE_DIMENSION) || is(left, AG_AFFINE_SYMBOL)) &&
         is(right, ag_affine_kind_of(left)) && ag_affine_value(left) > ag_affine_value(right);
}

const ag_affine_expr *ag_affine_new_binary(ag_context *context, ag_affine_kind kind,
                                           const ag_affine_expr *left,
                                           const ag_affine_expr *right) {
  if (!ag_context_require(context, kind >= AG_AFFINE_ADD && kind <= AG_AFFINE_CEIL_DIV &&
                                       ag_context_owns(context, left) &&
                                       ag_context_owns(context, right)))
    return NULL;
  expr simple = simplified(context, kind, left, right);
  if (simple)
    return simple;
  bool swap = is_out_of_order(kind, left, right);
  return ag_affine_new_unsimplified(context, kind, swap ? right : left, swap ? left : right);
}
