// The native traits that compare the types of an op's operands and results.
//
// A dialect's type with parameters may be a shaped one, whose shape and element type only its C++
// class knows. Where that could make an op valid, the op passes, unless the type's def rules it
// out.
#include "ir/print/print.h"
#include "ir/value/dialect.h"
#include "verify/job/run.h"
#include "verify/job/wording.h"

#include <attrgen/builtins.h>

// The types of an op's operands, then those of its results.
typedef struct {
  ag_job *job;
  ag_blame blame;
  size_t operand_count, count;
} signature;

static const ag_type *type_at(const signature *types, size_t index) {
  const ag_op *op = types->blame.op;
  const ag_value *value = index < types->operand_count
                              ? ag_op_operands(op)[index]
                              : &ag_op_results(op)[index - types->operand_count];
  return value ? ag_context_type(types->job->context, value->type) : NULL;
}

static bool fail(const signature *types, const char *message) {
  return ag_fail(types->job, types->blame, "%s", message);
}

static bool has_operand(const signature *types) {
  return types->operand_count > 0 || fail(types, "expected 1 or more operands, but found 0");
}

static bool has_operand_and_result(const signature *types) {
  return has_operand(types) &&
         (types->count > types->operand_count || fail(types, "expected 1 or more results"));
}

static bool is_opaque(const ag_type *type) {
  ag_dialect_parts parts;
  if (!ag_type_get_dialect_parts(type, &parts) || parts.body.size == 0)
    return false;
  // Only a value that was read whole is one pointer in all its spellings.
  const ag_home *home = ag_home_of((const ag_node *)type);
  return !home->outcome.is_whole || !(home->def->flags & AG_DEF_IS_UNSHAPED);
}

static bool may_be_shaped(const ag_type *type) {
  return ag_type_is_shaped(type) || is_opaque(type);
}

static bool is_vector(const ag_type *type) { return ag_type_has_kind(type, AG_TYPE_VECTOR); }

static bool is_ranked_tensor(const ag_type *type) {
  return ag_type_has_kind(type, AG_TYPE_RANKED_TENSOR);
}

static bool is_tensor(const ag_type *type) {
  return is_ranked_tensor(type) || ag_type_has_kind(type, AG_TYPE_UNRANKED_TENSOR);
}

static bool is_scalable(const ag_type *type) {
  for (size_t i = 0; is_vector(type) && i < ag_type_shape(type).rank; i++)
    if (ag_type_is_scalable_dimension(type, i))
      return true;
  return false;
}

static size_t count_where(const signature *types, size_t first, size_t end,
                          bool (*test)(const ag_type *)) {
  size_t count = 0;
  for (size_t i = first; i < end; i++)
    count += test(type_at(types, i));
  return count;
}

static bool any(const signature *types, bool (*test)(const ag_type *)) {
  return count_where(types, 0, types->count, test) > 0;
}

static bool are_compatible(ag_shape a, ag_shape b) {
  for (size_t i = 0; a.rank == b.rank && i < a.rank; i++)
    if (a.dimensions[i] != b.dimensions[i] && a.dimensions[i] != AG_DYNAMIC &&
        b.dimensions[i] != AG_DYNAMIC)
      return false;
  return a.rank == b.rank;
}

static bool have_compatible_shapes(const ag_type *a, const ag_type *b) {
  if (ag_type_has_rank(a) && ag_type_has_rank(b))
    return are_compatible(ag_type_shape(a), ag_type_shape(b));
  return ag_type_is_shaped(a) == ag_type_is_shaped(b);
}

// Whether one size of dimension `index` suits all the ranked types that are `included`.
static bool dimension_agrees(const signature *types, bool (*included)(const ag_type *),
                             size_t index) {
  int64_t known = AG_DYNAMIC;
  for (size_t i = 0; i < types->count; i++) {
    const ag_type *type = type_at(types, i);
    if (!included(type) || !ag_type_has_rank(type))
      continue;
    int64_t size = ag_type_shape(type).dimensions[index];
    if (known == AG_DYNAMIC)
      known = size;
    else if (size != AG_DYNAMIC && size != known)
      return false;
  }
  return true;
}

// Whether one shape suits all the shaped types that are `included`.
static bool shapes_agree(const signature *types, bool (*included)(const ag_type *)) {
  const ag_type *first = NULL;
  const ag_type *ranked = NULL;
  bool are_equal = true;
  for (size_t i = 0; i < types->count; i++) {
    const ag_type *type = type_at(types, i);
    if (!included(type))
      continue;
    first = first ? first : type;
    if (type != first && is_scalable(type) != is_scalable(first))
      return false;
    are_equal &= type == first;
    if (!ag_type_has_rank(type))
      continue;
    ranked = ranked ? ranked : type;
    if (ag_type_shape(type).rank != ag_type_shape(ranked).rank)
      return false;
  }
  for (size_t i = 0; !are_equal && i < ag_type_shape(ranked).rank; i++)
    if (!dimension_agrees(types, included, i))
      return false;
  return true;
}

static bool check_like_result(const signature *types, const ag_type *type) {
  const ag_type *result = type_at(types, types->operand_count);
  if (type == result ||
      (may_be_shaped(type) && may_be_shaped(result) && (is_opaque(type) || is_opaque(result))))
    return true;
  if (ag_builtin_element_or_self(type) != ag_builtin_element_or_self(result) ||
      !have_compatible_shapes(type, result))
    return fail(types, "requires the same type for all operands and results");
  const ag_attr *encoding = ag_type_encoding(result);
  return !encoding || !is_ranked_tensor(type) || ag_type_encoding(type) == encoding ||
         fail(types, "requires the same encoding for all operands and results");
}

static bool check_same_type(const signature *types) {
  if (!has_operand_and_result(types))
    return false;
  for (size_t i = 1; i < types->count; i++) // the results come first
    if (!check_like_result(types, type_at(types, (types->operand_count + i) % types->count)))
      return false;
  return true;
}

static bool have_one_shape(const signature *types) {
  return !any(types, ag_type_is_shaped) ||
         (count_where(types, 0, types->count, may_be_shaped) == types->count &&
          shapes_agree(types, ag_type_is_shaped));
}

static bool check_same_shape(const signature *types) {
  return has_operand_and_result(types) &&
         (have_one_shape(types) ||
          fail(types, "requires the same shape for all operands and results"));
}

static bool check_same_operand_shape(const signature *types) {
  signature operands = *types;
  operands.count = operands.operand_count;
  return has_operand(types) &&
         (have_one_shape(&operands) || fail(types, "requires the same shape for all operands"));
}

// Adds a type for each result: its own, or else `inferred`.
static void add_result_types(ag_buffer *out, const signature *types, const ag_type *inferred) {
  for (size_t i = types->operand_count; i < types->count; i++) {
    ag_buffer_add_text(out, i > types->operand_count ? ", '" : "'");
    ag_append_type(out, inferred ? inferred : type_at(types, i), AG_QUOTED_TYPE_LIMIT);
    ag_buffer_add_char(out, '\'');
  }
}

// Each result has the very type of the first operand.
static bool check_inferred(const signature *types) {
  const ag_type *inferred = types->operand_count ? type_at(types, 0) : NULL;
  size_t i = types->operand_count;
  while (inferred && i < types->count && type_at(types, i) == inferred)
    i++;
  if (!inferred || i == types->count)
    return true;
  ag_buffer *out = ag_finding_begin(types->job, types->blame);
  ag_buffer_add_text(out, "inferred type(s) ");
  add_result_types(out, types, inferred);
  ag_buffer_add_text(out, " are incompatible with return type(s) of operation ");
  add_result_types(out, types, NULL);
  return ag_finding_end(types->job);
}

static bool check_same_rank(const signature *types) {
  if (!has_operand(types))
    return false;
  const ag_type *first = NULL;
  for (size_t i = 0; i < types->count; i++) {
    const ag_type *type = type_at(types, i);
    if (!ag_type_has_rank(type))
      continue;
    first = first ? first : type;
    if (ag_type_shape(type).rank != ag_type_shape(first).rank)
      return fail(types, i < types->operand_count ? "operands don't have matching ranks"
                                                  : "result type has different rank than operands");
  }
  return true;
}

static bool is_non_scalar(const ag_type *type) { return is_vector(type) || is_tensor(type); }

static bool have_one_kind(const signature *types) {
  size_t kinds = any(types, is_vector);
  size_t ranked = count_where(types, 0, types->count, is_ranked_tensor);
  kinds += ranked > 0;
  kinds += count_where(types, 0, types->count, is_tensor) > ranked;
  return kinds == 1;
}

static bool check_elementwise(const signature *types) {
  size_t operands = count_where(types, 0, types->operand_count, is_non_scalar);
  size_t results = count_where(types, types->operand_count, types->count, is_non_scalar);
  if (!operands)
    return !results ||
           fail(types, "if a result is non-scalar, then at least one operand must be non-scalar");
  if (!results)
    return fail(types,
                "if an operand is non-scalar, then there must be at least one non-scalar result");
  if (results != types->count - types->operand_count)
    return fail(types, "if an operand is non-scalar, then all results must be non-scalar");
  return (have_one_kind(types) && shapes_agree(types, is_non_scalar)) ||
         fail(types, "all non-scalar operands/results must have the same shape and base type");
}

// The size that the ranked operands broadcast to in dimension `back`, counted from the last as 1.
// False if they conflict.
static bool broadcast_dimension(const signature *types, size_t back, int64_t *out) {
  *out = 1;
  for (size_t i = 0; i < types->operand_count; i++) {
    ag_shape shape = ag_type_shape(type_at(types, i));
    if (!is_ranked_tensor(type_at(types, i)) || shape.rank < back)
      continue;
    int64_t size = shape.dimensions[shape.rank - back];
    if (size == *out || size == 1)
      continue;
    if (*out == 1)
      *out = size;
    else if (*out != AG_DYNAMIC && size != AG_DYNAMIC)
      return false;
    else // an unknown size yields to one above 1, but not to 0
      *out = size > 1 ? size : *out > 1 ? *out : AG_DYNAMIC;
  }
  return true;
}

static bool suits_broadcast(const signature *types, ag_shape result, size_t rank) {
  for (size_t back = 1; result.rank >= rank && back <= rank; back++) {
    int64_t size;
    broadcast_dimension(types, back, &size);
    ag_shape actual = {&result.dimensions[result.rank - back], 1};
    if (!are_compatible((ag_shape){&size, 1}, actual))
      return false;
  }
  return result.rank >= rank;
}

static void add_dimension(ag_buffer *out, int64_t size, bool is_first) {
  ag_buffer_add_text(out, is_first ? "" : "x");
  if (size == AG_DYNAMIC)
    ag_buffer_add_char(out, '?');
  else
    ag_buffer_format(out, "%lld", (long long)size);
}

static bool report_broadcast(const signature *types, ag_shape result, size_t rank) {
  ag_buffer *out = ag_finding_begin(types->job, types->blame);
  ag_buffer_add_text(out, "result type '");
  for (size_t i = 0; i < result.rank; i++)
    add_dimension(out, result.dimensions[i], i == 0);
  ag_buffer_add_text(out, "' not broadcast compatible with broadcasted operands's shapes '");
  for (size_t back = rank; back > 0; back--) {
    int64_t size;
    broadcast_dimension(types, back, &size);
    add_dimension(out, size, back == rank);
  }
  ag_buffer_add_char(out, '\'');
  return ag_finding_end(types->job);
}

static bool check_broadcast(const signature *types) {
  if (any(types, is_vector) && any(types, is_tensor)) {
    ag_blame blame = types->blame;
    blame.is_bare = true;
    return ag_fail(types->job, blame, "cannot broadcast vector with tensor");
  }
  size_t rank = 0;
  for (size_t i = 0; i < types->operand_count; i++)
    if (is_ranked_tensor(type_at(types, i)) && ag_type_shape(type_at(types, i)).rank > rank)
      rank = ag_type_shape(type_at(types, i)).rank;
  int64_t size;
  for (size_t back = 1; back <= rank; back++)
    if (!broadcast_dimension(types, back, &size))
      return fail(types, "operands don't have broadcast-compatible shapes");
  for (size_t i = types->operand_count; i < types->count; i++) {
    const ag_type *result = type_at(types, i);
    if (is_ranked_tensor(result) && !suits_broadcast(types, ag_type_shape(result), rank))
      return report_broadcast(types, ag_type_shape(result), rank);
  }
  return true;
}

// Operands and results of one type, the usual case, satisfy every one of these traits.
static bool is_uniform(const signature *types) {
  for (size_t i = 1; i < types->count; i++)
    if (type_at(types, i) != type_at(types, 0))
      return false;
  return types->operand_count > 0 && types->count > types->operand_count;
}

static bool check_types(ag_run *run, const ag_op *op, bool (*check)(const signature *)) {
  signature types = {run->job, ag_run_blame(run, op), op->operand_count,
                     (size_t)op->operand_count + op->result_count};
  return is_uniform(&types) || check(&types);
}

#define TYPE_TRAIT(name, check)                                                                    \
  bool name(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {                            \
    (void)trait;                                                                                   \
    return check_types(run, op, check);                                                            \
  }

TYPE_TRAIT(ag_trait_same_type, check_same_type)
TYPE_TRAIT(ag_trait_same_shape, check_same_shape)
TYPE_TRAIT(ag_trait_same_operand_shape, check_same_operand_shape)
TYPE_TRAIT(ag_trait_same_rank, check_same_rank)
TYPE_TRAIT(ag_trait_inferred_types, check_inferred)
TYPE_TRAIT(ag_trait_broadcastable, check_broadcast)
TYPE_TRAIT(ag_trait_elementwise, check_elementwise)
