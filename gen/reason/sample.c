// IR that passes, and IR that fails, each native trait that the solver cannot see into. These steer
// the search for an example, which a verifier then judges. No proof rests on them.
#include "reason/reasoner.h"

#include <attrgen/str.h>
#include <attrgen/type.h>

#define EQUAL(self, a, b) pred_compare((self)->pool, PRED_EQUAL, a, b)
#define DIFFER(self, a, b) pred_compare((self)->pool, PRED_NOT_EQUAL, a, b)
#define JOIN(self, kind, ...)                                                                      \
  pred_junction((self)->pool, kind, (const pred *const[]){__VA_ARGS__},                            \
                sizeof((const pred *const[]){__VA_ARGS__}) / sizeof(const pred *))
#define ALL_OF(self, ...) JOIN(self, PRED_AND, __VA_ARGS__)
#define ONE_OF(self, ...) JOIN(self, PRED_OR, __VA_ARGS__)

static const pred_kinds mapped = PRED_KINDS(AG_TYPE_VECTOR) | PRED_KINDS(AG_TYPE_RANKED_TENSOR);
static const pred_kinds ranked =
    PRED_KINDS(AG_TYPE_VECTOR) | PRED_KINDS(AG_TYPE_RANKED_TENSOR) | PRED_KINDS(AG_TYPE_MEMREF);
static const pred_kinds scalar = PRED_KINDS(AG_TYPE_INTEGER) | PRED_KINDS(AG_TYPE_INDEX) |
                                 PRED_KINDS(AG_TYPE_FLOAT) | PRED_KINDS(AG_TYPE_COMPLEX);

// ---- Types

typedef const pred *relation(reasoner *self, const pred *a, const pred *b);

static const pred *operand_type(reasoner *self, const pred *index) {
  return CALL(self, ag_value_type, CALL(self, ag_builtin_operand, self->op, index));
}

static const pred *result_type(reasoner *self, const pred *index) {
  return CALL(self, ag_value_type, CALL(self, ag_builtin_result, self->op, index));
}

// Whether the type of each operand, or of each result, is so related to that of the first operand.
static const pred *each(reasoner *self, bool of_results, relation *related) {
  const pred *index = pred_variable(self->pool, PRED_SORT_INT);
  const pred *count = of_results ? CALL(self, ag_builtin_result_count, self->op)
                                 : CALL(self, ag_builtin_operand_count, self->op);
  const pred *type = (of_results ? result_type : operand_type)(self, index);
  return ALL_OF(
      self, DIFFER(self, count, INT(self, 0)),
      pred_all(self->pool, count, index, related(self, operand_type(self, INT(self, 0)), type)));
}

static const pred *all(reasoner *self, relation *related) {
  return ALL_OF(self, each(self, false, related), each(self, true, related));
}

static const pred *with_result(reasoner *self, relation *related) {
  return related(self, operand_type(self, INT(self, 0)), result_type(self, INT(self, 0)));
}

static const pred *with_operand(reasoner *self, relation *related) {
  return related(self, operand_type(self, INT(self, 0)), operand_type(self, INT(self, 1)));
}

static const pred *both_are(reasoner *self, const pred *a, const pred *b, pred_kinds kinds) {
  return ALL_OF(self, pred_is(self->pool, a, kinds), pred_is(self->pool, b, kinds));
}

static const pred *same(reasoner *self, const pred *a, const pred *b) {
  return CALL(self, ag_builtin_same_type, a, b);
}

static const pred *same_elements(reasoner *self, const pred *a, const pred *b) {
  return same(self, CALL(self, ag_builtin_element_or_self, a),
              CALL(self, ag_builtin_element_or_self, b));
}

static const pred *same_rank(reasoner *self, const pred *a, const pred *b) {
  return EQUAL(self, CALL(self, ag_builtin_rank, a), CALL(self, ag_builtin_rank, b));
}

static const pred *same_form(reasoner *self, const pred *a, const pred *b) {
  return ALL_OF(self, both_are(self, a, b, ranked), same_rank(self, a, b),
                EQUAL(self, CALL(self, ag_builtin_kind, a), CALL(self, ag_builtin_kind, b)));
}

static const pred *same_shape(reasoner *self, const pred *a, const pred *b) {
  const pred *index = pred_variable(self->pool, PRED_SORT_INT);
  const pred *agrees = EQUAL(self, CALL(self, ag_builtin_dimension, a, index),
                             CALL(self, ag_builtin_dimension, b, index));
  return ONE_OF(self, same(self, a, b), both_are(self, a, b, scalar),
                ALL_OF(self, same_form(self, a, b),
                       pred_all(self->pool, CALL(self, ag_builtin_rank, a), index, agrees)));
}

static const pred *have_sizes(reasoner *self, const pred *a, const pred *b, int64_t first,
                              int64_t second) {
  const pred *last = CALL(self, ag_int_add, CALL(self, ag_builtin_rank, a), INT(self, -1));
  return ALL_OF(self, same_form(self, a, b),
                DIFFER(self, CALL(self, ag_builtin_rank, a), INT(self, 0)),
                EQUAL(self, CALL(self, ag_builtin_dimension, a, last), INT(self, first)),
                EQUAL(self, CALL(self, ag_builtin_dimension, b, last), INT(self, second)));
}

static const pred *other_sizes(reasoner *self, const pred *a, const pred *b) {
  return have_sizes(self, a, b, 2, 3);
}

static const pred *other_ranks(reasoner *self, const pred *a, const pred *b) {
  return ALL_OF(self, both_are(self, a, b, ranked), pred_not(self->pool, same_rank(self, a, b)));
}

static const pred *other_shapes(reasoner *self, const pred *a, const pred *b) {
  return ONE_OF(self, other_sizes(self, a, b), other_ranks(self, a, b));
}

static const pred *other_types(reasoner *self, const pred *a, const pred *b) {
  pred_kinds opaque = PRED_KINDS(AG_TYPE_DIALECT);
  return ONE_OF(self, other_shapes(self, a, b),
                ALL_OF(self, both_are(self, a, b, PRED_ANY_KIND & ~opaque),
                       pred_not(self->pool, same_elements(self, a, b))));
}

static const pred *one_type(reasoner *self) { return all(self, same); }
static const pred *one_shape(reasoner *self) { return all(self, same_shape); }
static const pred *one_operand_shape(reasoner *self) { return each(self, false, same_shape); }
static const pred *two_operand_shapes(reasoner *self) { return with_operand(self, other_shapes); }

static const pred *two(reasoner *self, relation *related) {
  return ONE_OF(self, with_result(self, related), with_operand(self, related));
}

static const pred *two_types(reasoner *self) { return two(self, other_types); }
static const pred *two_shapes(reasoner *self) { return two(self, other_shapes); }
static const pred *two_ranks(reasoner *self) { return two(self, other_ranks); }

static const pred *not_elementwise(reasoner *self) {
  return ALL_OF(
      self, pred_is(self->pool, operand_type(self, INT(self, 0)), mapped),
      ONE_OF(self, two_shapes(self), pred_is(self->pool, result_type(self, INT(self, 0)), scalar)));
}

static const pred *not_broadcastable(reasoner *self) {
  return ALL_OF(
      self,
      pred_is(self->pool, operand_type(self, INT(self, 0)), PRED_KINDS(AG_TYPE_RANKED_TENSOR)),
      two(self, other_sizes));
}

// Types that SameOperandsAndResultType takes for the same.
static const pred *not_as_inferred(reasoner *self) {
  const pred *a = operand_type(self, INT(self, 0)), *b = result_type(self, INT(self, 0));
  return ALL_OF(self, each(self, false, same), same_elements(self, a, b),
                EQUAL(self, CALL(self, ag_builtin_rank, a), INT(self, 1)),
                have_sizes(self, a, b, 2, AG_DYNAMIC));
}

// ---- Symbols and functions

static const pred *lacks(reasoner *self, const char *name) {
  return pred_not(self->pool, pred_present(self->pool, reasoner_attribute(self, ag_str_of(name))));
}

static const pred *is_string(reasoner *self, const char *name, const char *text) {
  ag_str wanted = ag_str_of(text);
  const pred *value = reasoner_attribute(self, ag_str_of(name));
  return ALL_OF(self, pred_is(self->pool, value, PRED_KINDS(AG_ATTR_STRING)),
                reasoner_is_among(self, CALL(self, ag_builtin_string, value), &wanted, 1));
}

static const pred *body(reasoner *self) {
  return CALL(self, ag_builtin_region, self->op, INT(self, 0));
}

static const pred *has_blocks(reasoner *self, int64_t count) {
  return EQUAL(self, CALL(self, ag_builtin_block_count, body(self)), INT(self, count));
}

static const pred *one_block(reasoner *self) { return has_blocks(self, 1); }
static const pred *no_block(reasoner *self) { return has_blocks(self, 0); }
static const pred *two_blocks(reasoner *self) { return has_blocks(self, 2); }
static const pred *named(reasoner *self) { return is_string(self, "sym_name", "name"); }
static const pred *nameless(reasoner *self) { return lacks(self, "sym_name"); }

static const pred *visible(reasoner *self) {
  return ONE_OF(self, lacks(self, "sym_visibility"), is_string(self, "sym_visibility", "private"));
}

static const pred *oddly_visible(reasoner *self) {
  return ALL_OF(self, named(self), is_string(self, "sym_visibility", "odd"));
}

static const pred *only_declared(reasoner *self) {
  return ALL_OF(self, named(self), lacks(self, "sym_visibility"), no_block(self));
}

static const pred *signature(reasoner *self) {
  return CALL(self, ag_builtin_type_value, reasoner_attribute(self, AG_STR("function_type")));
}

static const pred *takes(reasoner *self, int64_t inputs, int64_t arguments) {
  const pred *entry = CALL(self, ag_region_first_block, body(self));
  return ALL_OF(self,
                EQUAL(self, CALL(self, ag_builtin_input_count, signature(self)), INT(self, inputs)),
                one_block(self),
                EQUAL(self, CALL(self, ag_builtin_argument_count, entry), INT(self, arguments)));
}

static const pred *takes_nothing(reasoner *self) { return takes(self, 0, 0); }
static const pred *lacks_an_argument(reasoner *self) { return takes(self, 1, 0); }

static const pred *has_other_count(reasoner *self, const char *name, const pred *count) {
  const pred *list = reasoner_attribute(self, ag_str_of(name));
  return ALL_OF(self, pred_is(self->pool, list, PRED_KINDS(AG_ATTR_ARRAY)),
                pred_is(self->pool, signature(self), PRED_KINDS(AG_TYPE_FUNCTION)),
                DIFFER(self, CALL(self, ag_builtin_count, list), count));
}

static const pred *no_argument_attrs(reasoner *self) { return lacks(self, "arg_attrs"); }
static const pred *no_result_attrs(reasoner *self) { return lacks(self, "res_attrs"); }

static const pred *odd_argument_attrs(reasoner *self) {
  return has_other_count(self, "arg_attrs", CALL(self, ag_builtin_input_count, signature(self)));
}

static const pred *odd_result_attrs(reasoner *self) {
  return has_other_count(self, "res_attrs", CALL(self, ag_builtin_output_count, signature(self)));
}

static const struct {
  const char *check;
  const pred *(*passes)(reasoner *), *(*fails)(reasoner *);
} samples[] = {
    {"ag_trait_argument_attrs", no_argument_attrs, odd_argument_attrs},
    {"ag_trait_broadcastable", one_shape, not_broadcastable},
    {"ag_trait_elementwise", one_shape, not_elementwise},
    {"ag_trait_function_body", takes_nothing, lacks_an_argument},
    {"ag_trait_graph_regions", one_block, two_blocks},
    {"ag_trait_inferred_types", one_type, not_as_inferred},
    {"ag_trait_result_attrs", no_result_attrs, odd_result_attrs},
    {"ag_trait_same_operand_shape", one_operand_shape, two_operand_shapes},
    {"ag_trait_same_rank", one_shape, two_ranks},
    {"ag_trait_same_shape", one_shape, two_shapes},
    {"ag_trait_same_type", one_type, two_types},
    {"ag_trait_symbol_attrs", visible, oddly_visible},
    {"ag_trait_symbol_defined", one_block, only_declared},
    {"ag_trait_symbol_named", named, nameless},
    {"ag_trait_symbol_table", one_block, no_block},
};

const pred *reasoner_trait_sample(reasoner *self, const pred *holds, bool passes) {
  for (size_t i = 0; i < AG_COUNT(samples) && holds->kind == PRED_USER; i++)
    if (ag_str_equal(holds->text, ag_str_of(samples[i].check)))
      return (passes ? samples[i].passes : samples[i].fails)(self);
  return NULL;
}
