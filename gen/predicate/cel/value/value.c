// Makes values: constants, the results of operations, and variables.
#include "predicate/cel/value/value.h"

#include "predicate/primitive.h"

// A larger result is left to be computed at run time, so that folding takes little time and memory.
enum { MOST_FOLDED_SIZE = 4096 };

cel_value *cel_new_value(cel_check *check, const cel_type *type, const pred *node) {
  return cel_copy(check, &(cel_value){.type = type, .node = node});
}

cel_value *cel_copy(cel_check *check, const cel_value *value) {
  return memory_copy(check->arena, value, sizeof *value);
}

const cel_value *cel_with_type(cel_check *check, const cel_value *value, const cel_type *type) {
  cel_value *typed = cel_copy(check, value);
  typed->type = type;
  return typed;
}

// ---- Constants

static const cel_value *with_constant(cel_check *check, const cel_value *value, ag_datum datum) {
  cel_value *known = cel_copy(check, value);
  known->constant = memory_copy(check->arena, &datum, sizeof datum);
  return known;
}

const cel_value *cel_scalar(cel_check *check, ag_datum datum) {
  const pred *node = pred_bool(check->pool, ag_datum_is_true(datum));
  if (ag_datum_is(datum, AG_DATUM_INT)) {
    node = pred_int(check->pool, datum.as.integer);
  } else if (ag_datum_is(datum, AG_DATUM_DOUBLE)) {
    node = pred_float(check->pool, datum.as.real);
  } else if (ag_datum_is(datum, AG_DATUM_STRING)) {
    node = pred_string(check->pool, ag_datum_as_string(datum));
    datum = ag_datum_string(node->text);
  }
  return with_constant(check, cel_of(check, node), datum);
}

const cel_value *cel_unknown(cel_check *check, const cel_type *type) {
  check->may_be_unknown = true;
  return cel_new_value(check, type, pred_call(check->pool, CEL_PRIMITIVE(datum_unknown), NULL, 0));
}

const cel_value *cel_collect(cel_check *check, cel_kind kind, const cel_value *const *items,
                             size_t count) {
  const pred **arguments = NEW_ARRAY(check->arena, const pred *, count + 2);
  ag_datum *constants = NEW_ARRAY(check->arena, ag_datum, count);
  bool is_map = kind == CEL_MAP;
  bool is_constant = !is_map;
  const cel_type *element = count ? items[count - 1]->type : cel_plain(CEL_DYN);
  arguments[0] = check->budget;
  arguments[1] = pred_int(check->pool, (int64_t)count);
  for (size_t i = 0; i < count; i++) {
    arguments[i + 2] = items[i]->node;
    if (!is_map || i % 2 == 1)
      element = cel_join(check->arena, element, items[i]->type);
    is_constant &= items[i]->constant && ag_datum_goes_on(*items[i]->constant);
    if (is_constant)
      constants[i] = *items[i]->constant;
  }
  const pred *node =
      pred_call(check->pool, is_map ? CEL_PRIMITIVE(datum_map) : CEL_PRIMITIVE(datum_list),
                arguments, count + 2);
  const cel_value *value = cel_new_value(check, cel_collection(check->arena, kind, element), node);
  return is_constant && node->size <= MOST_FOLDED_SIZE
             ? with_constant(
                   check, value,
                   (ag_datum){AG_DATUM_ITEMS | (uint64_t)count << 32, {.pointer = constants}})
             : value;
}

// The literal that spells `datum`, or NULL if it would be larger than `*room`.
static const cel_value *literal_of(cel_check *check, ag_datum datum, size_t *room) {
  size_t size = ag_datum_size_of(datum);
  if (size > *room || !translator_add_text(check->translator, size))
    return NULL;
  *room -= size;
  if (!ag_datum_is_list(datum))
    return cel_scalar(check, datum);
  const cel_value **items = NEW_ARRAY(check->arena, const cel_value *, size);
  for (size_t i = 0; i < size; i++)
    if (!(items[i] = literal_of(check, ag_datum_item(datum, (int64_t)i), room)))
      return NULL;
  return cel_collect(check, CEL_LIST, items, size);
}

// An error has no literal, so it keeps the call that gives it.
static const cel_value *fold(cel_check *check, const cel_operation *operation,
                             const ag_datum *operands, const cel_value *call) {
  ag_budget *budget = ag_allocate(&memory_or_exit, 1, sizeof *budget);
  ag_budget_begin(budget, NULL);
  ag_datum result = cel_fold(operation, budget, operands);
  const cel_value *value = NULL;
  if (!ag_datum_goes_on(result))
    value = with_constant(check, call, result);
  else if (operation != CEL_OPERATION(range)) // which is its own shortest form
    value = literal_of(check, result, &(size_t){MOST_FOLDED_SIZE});
  ag_budget_end(budget);
  ag_free(&memory_or_exit, budget);
  return value ? cel_with_type(check, value, call->type) : call;
}

// ---- From the other sorts

const cel_value *cel_of(cel_check *check, const pred *node) {
  static const struct {
    cel_kind kind;
    const pred_primitive *make;
  } sorts[] = {
      [PRED_SORT_BOOL] = {CEL_BOOL, CEL_PRIMITIVE(datum_bool)},
      [PRED_SORT_INT] = {CEL_INT, CEL_PRIMITIVE(datum_int)},
      [PRED_SORT_FLOAT] = {CEL_DOUBLE, CEL_PRIMITIVE(datum_double)},
      [PRED_SORT_STRING] = {CEL_STRING, CEL_PRIMITIVE(datum_string)},
      [PRED_SORT_TYPE] = {CEL_TYPE, CEL_PRIMITIVE(datum_type)},
      [PRED_SORT_OP] = {CEL_OP, CEL_PRIMITIVE(datum_op)},
      [PRED_SORT_REGION] = {CEL_REGION, CEL_PRIMITIVE(datum_region)},
      [PRED_SORT_BLOCK] = {CEL_BLOCK, CEL_PRIMITIVE(datum_block)},
  };
  if (node->sort == PRED_SORT_ATTR)
    return cel_of_attr(check, cel_plain(CEL_DYN), node, AG_STR("self"));
  if (node->sort == PRED_SORT_VALUE)
    node = PRED_CALL_OF(check->pool, PRIMITIVE(ag_value_type), node);
  return cel_new_value(check, cel_plain(sorts[node->sort].kind),
                       PRED_CALL_OF(check->pool, sorts[node->sort].make, node));
}

const cel_value *cel_read_as(cel_check *check, const cel_type *type, const pred *node) {
  check->may_be_unknown |= type->kind == CEL_DYN; // it may be elements that are not in the text
  if (type->enum_attr) {
    const pred_def *def = pred_def_of(&check->translator->defs, type->enum_attr);
    node = CEL_NODE(check, datum_spelling, pred_def_address(check->pool, def), node);
  }
  return cel_new_value(check, type, node);
}

const cel_value *cel_of_attr(cel_check *check, const cel_type *type, const pred *attr,
                             ag_str name) {
  const pred *node = CEL_NODE(check, datum_attr, attr, pred_string(check->pool, name));
  cel_value *value = cel_copy(check, cel_read_as(check, type, node));
  value->attr = attr;
  return value;
}

// ---- Operations

// The operation on plain C ints or bools, where its operands are such; or NULL.
static const pred *in_plain_c(cel_check *check, const cel_operation *operation,
                              const cel_value *const *operands, size_t count) {
  const pred *truth = cel_argument_of(operands[0]->node, CEL_PRIMITIVE(datum_bool));
  if (operation == CEL_OPERATION(not ) && truth)
    return pred_not(check->pool, truth);
  const pred *left = cel_argument_of(operands[0]->node, CEL_PRIMITIVE(datum_int));
  const pred *right = cel_argument_of(operands[count - 1]->node, CEL_PRIMITIVE(datum_int));
  if (!left || !right)
    return NULL;
  if (operation == CEL_OPERATION(equal_scalar))
    return pred_compare(check->pool, PRED_EQUAL, left, right);
  if (operation == CEL_OPERATION(less))
    return pred_compare(check->pool, PRED_LESS, left, right);
  if (operation == CEL_OPERATION(at_most))
    return pred_compare(check->pool, PRED_LESS_OR_EQUAL, left, right);
  return NULL;
}

static bool is_scalar(const cel_type *type) {
  return !cel_may_be(type, CEL_LIST) && !cel_may_be(type, CEL_MAP);
}

const cel_value *cel_apply(cel_check *check, const cel_operation *operation, const cel_type *type,
                           const cel_value *const *operands, size_t count) {
  if (operation == CEL_OPERATION(equal) &&
      (is_scalar(operands[0]->type) || is_scalar(operands[1]->type)))
    operation = CEL_OPERATION(equal_scalar);
  const pred *arguments[CEL_MAX_OPERANDS + 1] = {check->budget};
  ag_datum constants[CEL_MAX_OPERANDS] = {0};
  size_t known = 0;
  for (size_t i = 0; i < count; i++) {
    arguments[i + 1] = operands[i]->node;
    if (operands[i]->constant)
      constants[known++] = *operands[i]->constant;
  }
  bool spends = cel_spends(operation);
  cel_value *call = cel_new_value(
      check, type,
      pred_call(check->pool, &operation->primitive, arguments + !spends, count + spends));
  if (known == count)
    return fold(check, operation, constants, call);
  const pred *plain = in_plain_c(check, operation, operands, count);
  const pred *faster = plain ? cel_of(check, plain)->node : cel_fuse(check, operation, operands);
  call->node = faster ? faster : call->node;
  return call;
}

// `tests` ask a datum for false and for true.
static const pred *test(cel_check *check, const pred *node, bool outcome,
                        const pred_primitive *const tests[2]) {
  const pred *negated = cel_argument_of(node, &CEL_OPERATION(not )->primitive);
  if (negated)
    return test(check, negated, !outcome, tests);
  const pred *truth = cel_argument_of(node, CEL_PRIMITIVE(datum_bool));
  if (!truth)
    return PRED_CALL_OF(check->pool, tests[outcome], node);
  return outcome ? truth : pred_not(check->pool, truth);
}

const pred *cel_may_give(cel_check *check, const cel_value *condition, bool outcome) {
  static const pred_primitive *const tests[] = {CEL_PRIMITIVE(datum_may_fail),
                                                CEL_PRIMITIVE(datum_may_hold)};
  return condition->may_be[outcome] ? condition->may_be[outcome]
                                    : test(check, condition->node, outcome, tests);
}

const pred *cel_gives(cel_check *check, const cel_value *condition, bool outcome) {
  static const pred_primitive *const tests[] = {CEL_PRIMITIVE(datum_is_false),
                                                CEL_PRIMITIVE(datum_is_true)};
  return test(check, condition->node, outcome, tests);
}

// ---- Variables

static const cel_let *add_let(cel_check *check, const cel_let *outer, const pred *variable,
                              const pred *value) {
  return memory_copy(check->arena, &(cel_let){variable, value, outer}, sizeof(cel_let));
}

// A variable, or a datum made of no more than one.
static bool is_free_to_repeat(const pred *node) {
  // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): no operand is NULL
  return node->size == 1 || (node->size == 2 && node->operands[0]->sort != PRED_SORT_DATUM);
}

const pred *cel_hold_node(cel_check *check, const cel_let **lets, const pred *node) {
  if (is_free_to_repeat(node))
    return node;
  for (const cel_let *let = *lets; let && translator_add_text(check->translator, 1);
       let = let->outer)
    if (let->value == node)
      return let->variable;
  *lets = add_let(check, *lets, pred_variable(check->pool, node->sort), node);
  return (*lets)->variable;
}

const cel_value *cel_hold(cel_check *check, const cel_let **lets, const cel_value *value) {
  const pred *truth = cel_argument_of(value->node, CEL_PRIMITIVE(datum_bool));
  const pred *node = cel_hold_node(check, lets, truth ? truth : value->node);
  cel_value *held = cel_new_value(check, value->type, truth ? cel_of(check, node)->node : node);
  held->constant = value->constant;
  held->attr = value->attr;
  return held;
}

const pred *cel_node_within(cel_check *check, const cel_let *lets, const pred *body) {
  for (; lets && translator_admit(check->translator, body); lets = lets->outer)
    if (pred_mentions(body, lets->variable))
      body = pred_let(check->pool, lets->value, lets->variable, body);
  return body;
}

// `inner` in the scope of `outer`.
static const cel_let *nest(cel_check *check, const cel_let *inner, const cel_let *outer) {
  const cel_let *first = outer;
  for (const cel_let **link = &first; inner && translator_step(check->translator);
       inner = inner->outer) {
    cel_let *copy = memory_copy(check->arena, inner, sizeof *inner);
    copy->outer = outer;
    *link = copy;
    link = &copy->outer;
  }
  return first;
}

const cel_value *cel_within(cel_check *check, const cel_let *lets, const cel_value *body) {
  cel_value *value = cel_copy(check, body);
  value->node = cel_node_within(check, lets, body->node);
  for (int outcome = 0; outcome < 2 && body->may_be[outcome]; outcome++)
    value->may_be[outcome] = cel_node_within(check, lets, body->may_be[outcome]);
  if (body->loop) {
    cel_loop *loop = memory_copy(check->arena, body->loop, sizeof *loop);
    loop->lets = nest(check, loop->lets, lets);
    value->loop = loop;
  }
  return value;
}
