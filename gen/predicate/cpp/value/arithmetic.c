// Arithmetic and order. The IR has only int64_t, so an unsigned result is cut to its width, and
// unsigned operations are used only where an operand could have its highest bit set.
#include "predicate/cpp/value/arithmetic.h"

#include "predicate/cpp/value/names.h"
#include "predicate/enumeration.h"
#include "predicate/pass/unknown.h"
#include "predicate/primitive.h"

static const pred *call_of(pred_translator *self, const pred_primitive *primitive, const pred *left,
                           const pred *right) {
  return primitive_call(self->pool, primitive, (const pred *const[]){left, right}, right ? 2 : 1);
}

static bool is_count(const pred *node) {
  return node->kind == PRED_CALL && primitive_has_trait(node->primitive, PRIMITIVE_COUNTS);
}

// Whether the node reads the same as signed and as unsigned.
static bool is_small(const cpp_value *value) {
  const pred *node = value->node;
  return node->kind == PRED_INT ? node->number >= 0
                                : is_count(node) || (value->is_unsigned && value->width < 64);
}

static const cpp_value *integer(pred_translator *self, const pred *node, unsigned width,
                                bool is_unsigned) {
  return CPP_NEW(self, .kind = CPP_INT, .node = node, .width = (uint8_t)width,
                 .is_unsigned = is_unsigned);
}

static const cpp_value *real(pred_translator *self, const pred *node, unsigned width) {
  return CPP_NEW(self, .kind = CPP_FLOAT, .node = node, .width = width == 32 ? 32 : 64);
}

// The IR has only double, which is wide enough that rounding its result gives that of a float.
static const cpp_value *rounded(pred_translator *self, const pred *node, unsigned width) {
  return real(self, width == 32 ? call_of(self, PRIMITIVE(ag_float_to_single), node, NULL) : node,
              width);
}

static bool is_double(const cpp_value *value) {
  return value->kind == CPP_FLOAT && value->width == 64;
}

static const pred *cut(pred_translator *self, const pred *node, unsigned width, bool is_unsigned) {
  if (width >= 64)
    return node;
  return call_of(self, is_unsigned ? PRIMITIVE(ag_uint_truncate) : PRIMITIVE(ag_int_truncate), node,
                 pred_int(self->pool, width));
}

// Counts of operands, dimensions and the like are taken to fit an int.
static bool fits(const cpp_value *value, unsigned width, bool is_unsigned) {
  if (is_count(value->node))
    return width >= 32;
  return value->is_unsigned == is_unsigned ? value->width <= width
                                           : value->is_unsigned && value->width < width;
}

const cpp_value *cpp_to_integer(pred_translator *self, const cpp_value *value, unsigned width,
                                bool is_unsigned) {
  const cpp_value *result;
  if (value->kind == CPP_BOOL)
    result =
        cpp_merge(self, value->node, integer(self, pred_int(self->pool, 1), width, is_unsigned),
                  integer(self, pred_int(self->pool, 0), width, is_unsigned));
  else if (value->width == width && value->is_unsigned == is_unsigned && !value->type)
    return value;
  else
    result = integer(self,
                     fits(value, width, is_unsigned) ? value->node
                                                     : cut(self, value->node, width, is_unsigned),
                     width, is_unsigned);
  return cpp_guard(self, result, value->valid, value->opaque);
}

const cpp_value *cpp_to_float(pred_translator *self, const cpp_value *value, unsigned width) {
  const cpp_value *result;
  if (value->kind == CPP_BOOL) {
    result = cpp_merge(self, value->node, real(self, pred_float(self->pool, 1), width),
                       real(self, pred_float(self->pool, 0), width));
  } else if (value->kind == CPP_INT) {
    const pred_primitive *widen = value->is_unsigned && !is_small(value)
                                      ? PRIMITIVE(ag_float_of_uint)
                                      : PRIMITIVE(ag_float_of_int);
    result = rounded(self, call_of(self, widen, value->node, NULL), width);
  } else {
    result = is_double(value) ? rounded(self, value->node, width) : real(self, value->node, width);
  }
  return cpp_guard(self, result, value->valid, value->opaque);
}

static unsigned promoted_width(const cpp_value *value) {
  return value->kind == CPP_INT && value->width > 32 ? 64 : 32;
}

static bool promotes_to_unsigned(const cpp_value *value) {
  return value->kind == CPP_INT && value->is_unsigned && value->width >= 32;
}

static const cpp_value *promote(pred_translator *self, const cpp_value *value) {
  return cpp_to_integer(self, value, promoted_width(value), promotes_to_unsigned(value));
}

static void to_common_type(pred_translator *self, const cpp_value **left, const cpp_value **right) {
  if ((*left)->kind == CPP_FLOAT || (*right)->kind == CPP_FLOAT) {
    unsigned width = is_double(*left) || is_double(*right) ? 64 : 32;
    *left = cpp_to_float(self, *left, width);
    *right = cpp_to_float(self, *right, width);
    return;
  }
  unsigned left_width = promoted_width(*left), right_width = promoted_width(*right);
  unsigned width = left_width > right_width ? left_width : right_width;
  bool is_unsigned = (left_width == width && promotes_to_unsigned(*left)) ||
                     (right_width == width && promotes_to_unsigned(*right));
  *left = cpp_to_integer(self, *left, width, is_unsigned);
  *right = cpp_to_integer(self, *right, width, is_unsigned);
}

void cpp_balance(pred_translator *self, const cpp_value **left, const cpp_value **right) {
  const cpp_value *a = *left, *b = *right;
  if (cpp_is_number(a) && cpp_is_number(b) &&
      (a->kind != b->kind || a->width != b->width || a->is_unsigned != b->is_unsigned))
    to_common_type(self, left, right);
}

static bool comparison_of(int operation, pred_comparison *out) {
  switch (operation) {
  case CPRED_EQUAL: *out = PRED_EQUAL; return true;
  case '<': *out = PRED_LESS; return true;
  case '>': *out = PRED_GREATER; return true;
  case CPRED_LESS_EQUAL: *out = PRED_LESS_OR_EQUAL; return true;
  case CPRED_GREATER_EQUAL: *out = PRED_GREATER_OR_EQUAL; return true;
  default: return false;
  }
}

static bool needs_unsigned(const cpp_value *left, const cpp_value *right) {
  return left->is_unsigned && !(is_small(left) && is_small(right));
}

// C compilers warn of a choice between constants that is compared with a third.
static const pred *compare_folded(pred_translator *self, pred_comparison comparison, const pred *a,
                                  const pred *b) {
  if (b->kind != PRED_INT || a->kind != PRED_SELECT || a->operands[1]->kind != PRED_INT ||
      a->operands[2]->kind != PRED_INT)
    return pred_compare(self->pool, comparison, a, b);
  const cpp_value *then = cpp_of(self, pred_compare(self->pool, comparison, a->operands[1], b));
  const cpp_value *otherwise =
      cpp_of(self, pred_compare(self->pool, comparison, a->operands[2], b));
  return cpp_merge(self, a->operands[0], then, otherwise)->node;
}

// With its operands in a fixed order, "a == b && b == a" says one thing. A constant comes last.
static const pred *compare_in_order(pred_translator *self, pred_comparison comparison,
                                    const pred *a, const pred *b) {
  static const pred_comparison mirrored[] = {
      [PRED_EQUAL] = PRED_EQUAL,
      [PRED_LESS] = PRED_GREATER,
      [PRED_GREATER] = PRED_LESS,
      [PRED_LESS_OR_EQUAL] = PRED_GREATER_OR_EQUAL,
      [PRED_GREATER_OR_EQUAL] = PRED_LESS_OR_EQUAL,
  };
  bool swaps = b->count > 0 && (a->kind == PRED_INT || (comparison == PRED_EQUAL && a->id > b->id));
  return swaps ? compare_folded(self, mirrored[comparison], b, a)
               : compare_folded(self, comparison, a, b);
}

static const pred *compare(pred_translator *self, pred_comparison comparison, const cpp_value *left,
                           const cpp_value *right) {
  const pred *a = left->node, *b = right->node;
  if (comparison == PRED_EQUAL || !needs_unsigned(left, right))
    return compare_in_order(self, comparison, a, b);
  bool swaps = comparison == PRED_GREATER || comparison == PRED_LESS_OR_EQUAL;
  const pred *less = call_of(self, PRIMITIVE(ag_uint_less), swaps ? b : a, swaps ? a : b);
  return comparison == PRED_LESS || comparison == PRED_GREATER ? less : pred_not(self->pool, less);
}

static const pred *negated_float(pred_translator *self, const pred *node) {
  return call_of(self, PRIMITIVE(ag_float_multiply), node, pred_float(self->pool, -1));
}

// NULL if floats have no such operation.
static const pred *on_floats(pred_translator *self, int operation, const pred *a, const pred *b) {
  switch (operation) {
  case '+': return call_of(self, PRIMITIVE(ag_float_add), a, b);
  case '-': return call_of(self, PRIMITIVE(ag_float_add), a, negated_float(self, b));
  case '*': return call_of(self, PRIMITIVE(ag_float_multiply), a, b);
  case '/': return call_of(self, PRIMITIVE(ag_float_divide), a, b);
  default: return NULL;
  }
}

static const pred_primitive *integer_primitive(int operation, bool is_unsigned) {
  switch (operation) {
  case '+': return PRIMITIVE(ag_int_add);
  case '-': return PRIMITIVE(ag_int_subtract);
  case '*': return PRIMITIVE(ag_int_multiply);
  case '/': return is_unsigned ? PRIMITIVE(ag_uint_divide) : PRIMITIVE(ag_int_divide);
  case '%': return is_unsigned ? PRIMITIVE(ag_uint_remainder) : PRIMITIVE(ag_int_remainder);
  case '&': return PRIMITIVE(ag_int_and);
  case '|': return PRIMITIVE(ag_int_or);
  case '^': return PRIMITIVE(ag_int_xor);
  case CPRED_SHIFT_LEFT: return PRIMITIVE(ag_int_shift_left);
  default: return is_unsigned ? PRIMITIVE(ag_uint_shift_right) : PRIMITIVE(ag_int_shift_right);
  }
}

static bool is_zero(const pred *node) { return node->kind == PRED_INT && node->number == 0; }

static const cpp_value *on_integers(pred_translator *self, int operation, const cpp_value *left,
                                    const cpp_value *right) {
  if ((operation == '+' || operation == '-') && is_zero(right->node))
    return left;
  if (operation == '+' && is_zero(left->node))
    return right;
  const pred *node = call_of(self, integer_primitive(operation, needs_unsigned(left, right)),
                             left->node, right->node);
  bool wraps = operation == CPRED_SHIFT_LEFT ||
               (left->is_unsigned && (operation == '+' || operation == '-' || operation == '*'));
  if (wraps)
    node = cut(self, node, left->width, left->is_unsigned);
  const cpp_value *result = integer(self, node, left->width, left->is_unsigned);
  if (operation != '/' && operation != '%')
    return result;
  const pred *zero = pred_int(self->pool, 0);
  return cpp_guard(self, result, pred_compare(self->pool, PRED_NOT_EQUAL, right->node, zero), NULL);
}

static const cpp_value *unknown_operator(pred_translator *self, const cpp_value *operand) {
  ag_str type = cpp_describe(self->names, operand);
  return cpp_unknown(self, AG_STR(""), "unknown C++ operator on '%.*s'", AG_STR_ARGS(type));
}

// ---- Signless attributes

static const cpp_value *marked(pred_translator *self, const cpp_value *value,
                               const cpp_signless *signless) {
  if (value->signless == signless || value->kind != CPP_INT)
    return value;
  cpp_value *copy = cpp_copy(self, value);
  copy->signless = signless;
  return copy;
}

const cpp_value *cpp_mark_signless(pred_translator *self, const cpp_value *value, ag_str name,
                                   const td_record *constraint) {
  cpp_signless signless = {name, constraint, value->width};
  return marked(self, value, memory_copy(&self->scratch, &signless, sizeof signless));
}

// A wider type does not bring the sign back.
const cpp_value *cpp_cast_integer(pred_translator *self, const cpp_value *value, unsigned width,
                                  bool is_unsigned) {
  bool stays = value->signless && width > value->signless->width && !is_unsigned;
  return marked(self, cpp_to_integer(self, value, width, is_unsigned),
                stays ? value->signless : NULL);
}

static bool may_be_negative(pred_translator *self, const cpp_signless *signless) {
  pred_pool *pool = self->pool;
  const pred *number =
      call_of(self, PRIMITIVE(ag_attr_signed_value), pred_subject(pool, PRED_SORT_ATTR), NULL);
  const pred *allowed = translator_condition(self, signless->constraint, PRED_SORT_ATTR, false);
  return !self->is_impossible(pool,
                              pred_and(pool, pred_possibly(pool, allowed),
                                       pred_compare(pool, PRED_LESS, number, pred_int(pool, 0))));
}

// Whether `value operation other` would differ if the attribute in `value` were read as signed.
static bool depends_on_sign(int operation, const cpp_value *value, const cpp_value *other) {
  switch (operation) {
  case '<':
  case '>':
  case CPRED_LESS_EQUAL:
  case CPRED_GREATER_EQUAL:
  case '/':
  case CPRED_SHIFT_RIGHT: return true;
  case '%':
    return other->node->kind != PRED_INT ||
           __builtin_popcountll((uint64_t)other->node->number) != 1;
  case CPRED_EQUAL: // -1 is converted to the same bits, unless the comparison is wider
    return other->node->kind == PRED_INT && other->node->number < 0 &&
           promoted_width(other) > value->signless->width;
  default: return false;
  }
}

static bool warn_of_sign(pred_translator *self, int operation, const cpp_value *value,
                         const cpp_value *other) {
  const cpp_signless *signless = value->signless;
  if (!signless || !depends_on_sign(operation, value, other) || !may_be_negative(self, signless))
    return false;
  cpp_warn(
      self,
      memory_format(&self->scratch,
                    "the getter of '%.*s' returns an unsigned number, so -1 counts as %ju here",
                    AG_STR_ARGS(signless->name), (uintmax_t)(UINT64_MAX >> (64 - signless->width))),
      memory_format(&self->scratch,
                    "cast it to int%u_t to read it as signed, or to uint%u_t if unsigned is meant",
                    signless->width, signless->width));
  return true;
}

// ---- Operators

static bool is_flags(const cpp_value *value) {
  return value->type && enumeration_is_flags(value->type->enumeration);
}

// The operands have their common type.
static const cpp_value *operate(pred_translator *self, const cpp_call *call) {
  int operation = *(const int *)call->data;
  const cpp_value *left = call->arguments[0], *right = call->arguments[1];
  pred_comparison comparison;
  if (comparison_of(operation, &comparison))
    return cpp_of(self, compare(self, comparison, left, right));
  if (left->kind == CPP_INT)
    return on_integers(self, operation, left, right);
  const pred *node = on_floats(self, operation, left->node, right->node);
  return node ? rounded(self, node, left->width) : unknown_operator(self, left);
}

const cpp_value *cpp_arithmetic(pred_translator *self, int operation, const cpp_value *left,
                                const cpp_value *right) {
  if (!cpp_is_number(left) || !cpp_is_number(right))
    return unknown_operator(self, cpp_is_number(left) ? right : left);
  if (!warn_of_sign(self, operation, left, right))
    warn_of_sign(self, operation, right, left);
  const cpp_signless *signless = left->signless ? left->signless : right->signless;
  bool keeps_sign = operation == '+' || operation == '-' || operation == '*';
  bool gives_flags = is_flags(left) && left->type == right->type &&
                     (operation == '&' || operation == '|' || operation == '^');
  const cpp_name *flags = gives_flags ? left->type : NULL;
  bool shifts = operation == CPRED_SHIFT_LEFT || operation == CPRED_SHIFT_RIGHT;
  if (shifts && left->kind != CPP_FLOAT && right->kind != CPP_FLOAT) {
    left = promote(self, left);
    right = promote(self, right);
  } else {
    to_common_type(self, &left, &right);
  }
  const cpp_value *result = cpp_apply(self, operate, CPP_ON(&operation, left, right));
  return flags ? cpp_with_type(self, result, flags)
               : marked(self, result, keeps_sign ? signless : NULL);
}

// The `~` of a bit enum keeps to the bits that its cases have.
static const cpp_value *other_flags(pred_translator *self, const cpp_value *flags) {
  const td_value *cases = td_field(flags->type->enumeration, "enumerants");
  int64_t all = 0;
  for (size_t i = 0; i < td_count(cases); i++)
    all |= td_field_int(td_record_of(td_at(cases, i)), "value");
  const pred *mask = cut(self, pred_int(self->pool, all), flags->width, true);
  const pred *inverted = call_of(self, PRIMITIVE(ag_int_xor), flags->node, mask);
  return cpp_with_type(
      self, integer(self, call_of(self, PRIMITIVE(ag_int_and), inverted, mask), flags->width, true),
      flags->type);
}

const cpp_value *cpp_unary_arithmetic(pred_translator *self, int operation,
                                      const cpp_value *operand) {
  if (operation == '-' && operand->kind == CPP_FLOAT)
    return real(self, negated_float(self, operand->node), operand->width);
  if (operation == '~' && operand->kind == CPP_INT && is_flags(operand))
    return other_flags(self, operand);
  const pred *constant = pred_int(self->pool, operation == '-' ? 0 : -1);
  return cpp_arithmetic(self, '-', integer(self, constant, 32, false), operand);
}
