// The fields of types, attributes, ops, regions, blocks and maps.
#include "predicate/cel/lower/lower.h"

#include "predicate/primitive.h"
#include "predicate/translate/part.h"

#include <attrgen/str.h>

enum {
  TYPES = 1 << CEL_TYPE,
  ATTRS = 1 << CEL_ATTR,
  OPS = 1 << CEL_OP,
  BODIES = 1 << CEL_REGION | 1 << CEL_BLOCK,
};

typedef struct {
  const char *name;
  unsigned owners;
  const cel_operation *operation;
  cel_kind kind, element;
} field;

static const field fields[] = {
    {"rank", TYPES, CEL_OPERATION(rank), CEL_INT, CEL_DYN},
    {"shape", TYPES, CEL_OPERATION(shape), CEL_LIST, CEL_INT},
    {"element", TYPES, CEL_OPERATION(element), CEL_TYPE, CEL_DYN},
    {"width", TYPES, CEL_OPERATION(width), CEL_INT, CEL_DYN},
    {"signedness", TYPES, CEL_OPERATION(signedness), CEL_STRING, CEL_DYN},
    {"encoding", TYPES, CEL_OPERATION(encoding), CEL_DYN, CEL_DYN},
    {"members", TYPES, CEL_OPERATION(members), CEL_LIST, CEL_TYPE},
    {"inputs", TYPES, CEL_OPERATION(inputs), CEL_LIST, CEL_TYPE},
    {"kind", TYPES | ATTRS, CEL_OPERATION(kind_name), CEL_STRING, CEL_DYN},
    {"dialect", TYPES | ATTRS, CEL_OPERATION(dialect), CEL_STRING, CEL_DYN},
    {"name", OPS, CEL_OPERATION(name), CEL_STRING, CEL_DYN},
    {"attrs", OPS, CEL_OPERATION(attrs), CEL_MAP, CEL_DYN},
    {"operands", OPS, CEL_OPERATION(operands), CEL_LIST, CEL_TYPE},
    {"regions", OPS, CEL_OPERATION(regions), CEL_LIST, CEL_REGION},
    {"producers", OPS, CEL_OPERATION(producers), CEL_LIST, CEL_OP},
    {"parent", OPS, CEL_OPERATION(parent), CEL_OP, CEL_DYN},
    {"results", OPS | TYPES | BODIES, CEL_OPERATION(results), CEL_LIST, CEL_TYPE},
    {"arguments", BODIES, CEL_OPERATION(arguments), CEL_LIST, CEL_TYPE},
    {"terminator", BODIES, CEL_OPERATION(terminator), CEL_OP, CEL_DYN},
    {"ops", BODIES, CEL_OPERATION(ops), CEL_LIST, CEL_OP},
    {"blocks", 1 << CEL_REGION, CEL_OPERATION(blocks), CEL_LIST, CEL_BLOCK},
};

static bool belongs_to(const field *row, const cel_type *owner) {
  return owner->kind == CEL_DYN || row->owners >> owner->kind & 1;
}

// NULL if no such value has the field.
static const cel_value *built_in(cel_check *check, const cel_value *owner, ag_str name) {
  for (const field *row = fields; row < fields + AG_COUNT(fields); row++) {
    if (!belongs_to(row, owner->type) || !ag_str_equal(name, ag_str_of(row->name)))
      continue;
    check->may_be_unknown |=
        row->operation == CEL_OPERATION(rank) || row->operation == CEL_OPERATION(shape);
    const cel_type *type = owner->type->kind == CEL_DYN // it may be a dictionary
                               ? owner->type
                               : cel_collection(check->arena, row->kind, cel_plain(row->element));
    return cel_apply(check, row->operation, type, &owner, 1);
  }
  return NULL;
}

static const cel_value *by_name(cel_check *check, const cel_value *owner, ag_str name) {
  return cel_read_as(check, cel_element(owner->type),
                     CEL_NODE(check, datum_field, owner->node, pred_string(check->pool, name)));
}

const cel_value *cel_op_attribute(cel_check *check, const cel_value *attrs, ag_str name) {
  const pred *owner = cel_argument_of(attrs->node, &CEL_OPERATION(attrs)->primitive);
  const pred *op = owner ? cel_argument_of(owner, CEL_PRIMITIVE(datum_op)) : NULL;
  if (op != pred_subject(check->pool, PRED_SORT_OP) || name.size == 0)
    return NULL;
  return cel_of_attr(check, cel_plain(CEL_DYN), part_attribute(check->translator, name), name);
}

static const cel_value *refuse_field(const cel_scope *scope, const cel_node *node,
                                     const cel_type *owner) {
  cel_check *check = scope->check;
  ag_suggestion guess = ag_suggest(node->text);
  for (const field *row = fields; row < fields + AG_COUNT(fields); row++)
    if (belongs_to(row, owner))
      ag_suggest_consider(&guess, ag_str_of(row->name));
  cel_suggest_parameters(check, owner, &guess);
  if (owner->kind == CEL_TYPE && !owner->record && !guess.found) // another file might declare it
    return cel_give_up(scope, memory_format(check->arena,
                                            "no type that is declared has a parameter '%.*s'%s",
                                            AG_STR_ARGS(node->text), cel_way_to_write(node->text)));
  const char *hint = cel_is_builtin(node->text) ? "; it is a function, so add '()'"
                     : owner->kind == CEL_OP    ? "; its attributes are in 'attrs'"
                     : owner->element           ? cel_way_to_write(node->text)
                                                : "";
  return cel_refuse(scope, node->focus, &guess, "this %s has no field '%.*s'%s",
                    cel_type_name(check->arena, owner), AG_STR_ARGS(node->text), hint);
}

const cel_value *cel_select(const cel_scope *scope, const cel_node *node, const cel_value *owner) {
  cel_check *check = scope->check;
  ag_str name = node->text;
  cel_kind kind = owner->type->kind;
  const cel_value *value =
      kind == CEL_MAP ? cel_op_attribute(check, owner, name) : built_in(check, owner, name);
  if (kind != CEL_MAP && owner->attr && ag_str_equal(name, AG_STR("type")))
    value = cel_of(check, PRED_CALL_OF(check->pool, PRIMITIVE(ag_builtin_type_of), owner->attr));
  const cel_value *parameter = cel_parameter(scope, owner, name, value);
  if (parameter || value)
    return parameter ? parameter : value;
  if (kind == CEL_MAP || kind == CEL_DYN)
    return by_name(check, owner, name);
  if (cel_argument_of(owner->node, CEL_PRIMITIVE(datum_op)) ==
      pred_subject(check->pool, PRED_SORT_OP))
    value = cel_declared_name(check, name);
  return value ? value : refuse_field(scope, node, owner->type);
}
