// What a name means: a variable, `self`, `op`, or a part that the op declares.
#include "predicate/cel/lower/lower.h"

#include "predicate/primitive.h"
#include "predicate/translate/part.h"

#include <attrgen/str.h>

static const pred *subject(cel_check *check) { return pred_subject(check->pool, PRED_SORT_OP); }

static bool is_about_op(const cel_check *check) {
  return check->translator->scope->self == PRED_SORT_OP;
}

// ---- Attributes

const cel_value *cel_default(cel_check *check, const cel_type *type, pred_constant constant) {
  bool is_empty = pred_is_empty_list(&constant);
  bool is_integer = constant.kind == PRED_CONSTANT_INTEGER || is_empty;
  const td_record *named = is_integer ? cel_case_valued(type, constant.integer) : NULL;
  if (type->kind == CEL_STRING && named)
    return cel_scalar(check, ag_datum_string(td_field_string(named, "str")));
  if (type->kind == CEL_BOOL && is_integer)
    return cel_scalar(check, ag_datum_bool(constant.integer != 0));
  if (type->kind == CEL_DOUBLE && is_integer)
    return cel_scalar(check, ag_datum_double((double)constant.integer));
  if (type->kind == CEL_MAP && is_empty)
    return cel_collect(check, CEL_MAP, NULL, 0);
  if (constant.kind == PRED_CONSTANT_LIST ? cel_may_be(type, CEL_LIST) : type->kind == CEL_LIST) {
    bool is_list = constant.kind == PRED_CONSTANT_LIST; // one value makes an array of one
    size_t count = is_list ? constant.count : constant.kind != PRED_CONSTANT_UNKNOWN;
    const cel_value **items = NEW_ARRAY(check->arena, const cel_value *, count);
    for (size_t i = 0; i < count; i++)
      items[i] = cel_default(check, cel_element(type), is_list ? constant.items[i] : constant);
    return is_list || count ? cel_collect(check, CEL_LIST, items, count) : cel_unknown(check, type);
  }
  if (cel_may_be(type, CEL_INT) && is_integer)
    return cel_scalar(check, ag_datum_int(constant.integer));
  if (cel_may_be(type, CEL_DOUBLE) && constant.kind == PRED_CONSTANT_FLOAT)
    return cel_scalar(check, ag_datum_double(constant.real));
  if (cel_may_be(type, CEL_STRING) && !type->record &&
      (constant.kind == PRED_CONSTANT_STRING || is_empty))
    return cel_scalar(check, ag_datum_string(constant.text));
  return cel_unknown(check, type);
}

// A UnitProp can also be written `true` or `false`, and have either as its default.
static const pred *is_set(pred_pool *pool, const op_part *flag, const pred *attr) {
  if (flag->kind != PART_PROPERTY)
    return pred_present(pool, attr);
  const pred *number = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_unsigned_value), attr);
  const pred *written = pred_or(pool, pred_is(pool, attr, PRED_KINDS(AG_ATTR_UNIT)),
                                pred_compare(pool, PRED_NOT_EQUAL, number, pred_int(pool, 0)));
  bool starts_set = ag_str_equal(td_field_string(flag->constraint, "defaultValue"), AG_STR("true"));
  return starts_set ? pred_implies(pool, pred_present(pool, attr), written) : written;
}

static const cel_value *attribute_value(cel_check *check, const op_part *part) {
  const pred *attr = part_attribute(check->translator, part->name);
  if (cel_is_unit(part->constraint))
    return cel_of(check, is_set(check->pool, part, attr));
  const cel_type *type = cel_declared_type(check->arena, part->constraint);
  ag_str fallback = td_field_string(part->constraint, "defaultValue");
  if (fallback.size == 0 && part->kind == PART_PROPERTY) // it starts as the zero of its type
    fallback = AG_STR("{}");
  if (fallback.size == 0 || ag_str_ends_with(fallback, AG_STR("nullopt")) ||
      ag_str_equal(fallback, AG_STR("nullptr")))
    return cel_of_attr(check, type, attr, part->name);
  const cel_value *otherwise =
      cel_default(check, type, pred_evaluate_within(check->translator, fallback));
  cel_value *value = cel_copy(check, cel_of_attr(check, type, attr, part->name));
  value->node = CEL_APPLY(check, or_value, type, value, otherwise)->node;
  return value;
}

// ---- Operands, results, regions and successors

static const cel_value *member_at(cel_check *check, const op_part *part, const pred *index) {
  return cel_of(check, part_member(check->translator, part, index));
}

static const cel_value *list_of_members(cel_check *check, const op_part *part) {
  const pred *size = part_size(check->translator, part);
  if (part->kind > PART_RESULT) {
    cel_loop *loop =
        cel_visit(check, CEL_APPLY(check, range, cel_plain(CEL_LIST), cel_of(check, size)));
    const cel_value *member = member_at(check, part, loop->index);
    loop->item = member->node;
    return cel_list_of(check, loop, member->type);
  }
  const pred *list = PRED_CALL_OF(check->pool,
                                  part->kind == PART_OPERAND ? CEL_PRIMITIVE(datum_operand_group)
                                                             : CEL_PRIMITIVE(datum_result_group),
                                  subject(check), part_start(check->translator, part), size);
  const cel_type *element = cel_declared_type(check->arena, part->constraint);
  return cel_new_value(check, cel_collection(check->arena, CEL_LIST, element), list);
}

// The operands of a VariadicOfVariadic, cut into as many lists as its attribute has sizes.
static const cel_value *cut_into_segments(cel_check *check, const cel_value *all, ag_str name) {
  const cel_type *number = cel_plain(CEL_INT);
  const cel_type *list = cel_plain(CEL_LIST);
  const cel_value *sizes = cel_of_attr(check, list, part_attribute(check->translator, name), name);
  cel_loop *loop = cel_visit(check, sizes);
  const cel_value *index = cel_of(check, loop->index);
  const cel_value *earlier =
      CEL_APPLY(check, slice, list, sizes, cel_scalar(check, ag_datum_int(0)), index);
  const cel_value *begin = CEL_APPLY(check, sum, number, earlier);
  const cel_value *end =
      CEL_APPLY(check, add, number, begin, CEL_APPLY(check, index, number, sizes, index));
  loop->item = CEL_APPLY(check, slice, list, all, begin, end)->node;
  return cel_list_of(check, loop, all->type);
}

static const pred *has_members(cel_check *check, const op_part *part) {
  return pred_compare(check->pool, PRED_GREATER, part_size(check->translator, part),
                      pred_int(check->pool, 0));
}

static const cel_value *group_value(cel_check *check, const op_part *part) {
  if (td_is_a(part->constraint, "VariadicOfVariadic"))
    return cut_into_segments(check, list_of_members(check, part),
                             td_field_string(part->constraint, "segmentAttrName"));
  if (part->is_variadic)
    return list_of_members(check, part);
  cel_value *value = cel_copy(check, member_at(check, part, pred_int(check->pool, 0)));
  if (part->kind <= PART_RESULT)
    value->type = cel_declared_type(check->arena, part->constraint);
  value->node = pred_select(check->pool, has_members(check, part), value->node,
                            CEL_NODE(check, datum_absent, pred_string(check->pool, part->name)));
  return value;
}

// ---- By name

static bool find_part(cel_check *check, ag_str name, op_part *part) {
  if (!is_about_op(check) || !part_find(check->translator, name, ag_str_equal, part))
    return false;
  translator_read_name(check->translator, name);
  return true;
}

const cel_value *cel_declared_name(cel_check *check, ag_str name) {
  op_part part;
  if (!find_part(check, name, &part))
    return NULL;
  return cel_hold(check, &check->names,
                  part.kind >= PART_ATTRIBUTE ? attribute_value(check, &part)
                                              : group_value(check, &part));
}

const cel_value *cel_has_name(cel_check *check, ag_str name) {
  op_part part;
  if (!find_part(check, name, &part))
    return NULL;
  return cel_of(check, part.kind >= PART_ATTRIBUTE
                           ? pred_present(check->pool, part_attribute(check->translator, name))
                           : has_members(check, &part));
}

static const cel_value *refuse_name(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  pred_translator *translator = check->translator;
  ag_suggestion guess = ag_suggest(node->text);
  for (const cel_variable *variable = scope->variables; variable; variable = variable->outer)
    ag_suggest_consider(&guess, variable->name);
  if (scope->function)
    return cel_refuse(scope, node->focus, &guess,
                      "unknown name '%.*s'; a CelFunction sees only its parameters",
                      AG_STR_ARGS(node->text));
  ag_suggest_consider(&guess, AG_STR("self"));
  if (!is_about_op(check))
    return cel_refuse(scope, node->focus, &guess,
                      "unknown name '%.*s'; a constraint sees only its value, as 'self'",
                      AG_STR_ARGS(node->text));
  translator_read_name(translator, node->text);
  if (!part_owner(translator))
    return cel_give_up(scope, memory_format(check->arena, "%s; any op's attributes are in op.attrs",
                                            part_needs_owner(translator, node->text).data));
  part_suggest(translator, &guess);
  ag_suggest_consider(&guess, AG_STR("op"));
  return cel_refuse(scope, node->focus, &guess, "the op has nothing named '%.*s'%s",
                    AG_STR_ARGS(node->text), guess.found ? "" : cel_way_to_write(node->text));
}

const cel_value *cel_lower_name(const cel_scope *scope, const cel_node *node) {
  cel_check *check = scope->check;
  const cel_variable *variable = cel_find_variable(scope, node);
  if (variable || scope->function)
    return variable ? variable->value : refuse_name(scope, node);
  const cel_value *declared = cel_declared_name(check, node->text);
  if (declared)
    return declared;
  if (check->self && ag_str_equal(node->text, AG_STR("self")))
    return cel_hold(check, &check->names, check->self);
  if (is_about_op(check) && ag_str_equal(node->text, AG_STR("op")))
    return cel_of(check, subject(check));
  return refuse_name(scope, node);
}
