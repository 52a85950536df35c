// Finds the parts of an op by their names in its record.
#include "predicate/cpp/declared/op.h"

#include "predicate/cpp/declared/method.h"
#include "predicate/cpp/declared/parameter.h"
#include "predicate/cpp/declared/property.h"
#include "predicate/cpp/value/arithmetic.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

typedef enum { OPERAND, RESULT, REGION, SUCCESSOR, ATTRIBUTE, PROPERTY } part_kind;

typedef struct {
  part_kind kind;
  ag_str name;
  const td_record *constraint;
  int64_t group;    // its place among those of its kind
  bool has_shifted; // its place follows from the sizes of the groups before it
} part;

// Where the record declares each kind, and how the IR gives all or one of them.
static const struct {
  const char *field, *getter;
  const pred_primitive *item;
} lists[] = {
    [OPERAND] = {"arguments", "getOperands", PRIMITIVE(ag_builtin_operand)},
    [RESULT] = {"results", "getResults", PRIMITIVE(ag_builtin_result)},
    [REGION] = {"regions", "getRegions", PRIMITIVE(ag_builtin_region)},
    [SUCCESSOR] = {"successors", "getSuccessors", PRIMITIVE(ag_builtin_successor)},
};

typedef bool name_test(ag_str wanted, ag_str name);

static const td_record *current_op(pred_translator *self) {
  self->depends_on_op = true;
  return self->scope->op;
}

static bool is_variadic(const td_record *constraint) {
  return td_is_a(constraint, "Variadic") || td_is_a(constraint, "VariadicRegion") ||
         td_is_a(constraint, "VariadicSuccessor");
}

static const td_record *constraint_at(const td_value *dag, size_t index) {
  const td_record *record = td_record_of(td_at(dag, index));
  return td_is_a(record, "OpVariable") ? td_field_record(record, "constraint") : record;
}

// Where segment sizes are given, even a plain group may be empty and so move the later ones.
static part part_at(const td_value *dag, size_t index, part_kind kind) {
  part found = {kind, td_string(td_dag_name_at(dag, index)), constraint_at(dag, index), 0, false};
  if (kind == OPERAND && !td_is_a(found.constraint, "TypeConstraint"))
    found.kind = td_is_a(found.constraint, "Property") ? PROPERTY : ATTRIBUTE;
  for (size_t i = 0; i < index; i++)
    found.group += kind != OPERAND || td_is_a(constraint_at(dag, i), "TypeConstraint");
  for (size_t i = 0; found.group > 0 && i < td_count(dag); i++) {
    const td_record *other = constraint_at(dag, i);
    found.has_shifted |= is_variadic(other) || td_is_a(other, "Optional");
  }
  return found;
}

static bool find_part(pred_translator *self, ag_str wanted, name_test *matches, part *out) {
  for (part_kind kind = OPERAND; kind <= SUCCESSOR; kind++) {
    const td_value *dag = td_field(current_op(self), lists[kind].field);
    for (size_t i = 0; i < td_count(dag) && translator_add_text(self, 1); i++)
      if (matches(wanted, td_string(td_dag_name_at(dag, i)))) {
        *out = part_at(dag, i, kind);
        return true;
      }
  }
  return false;
}

static const pred *subject(pred_translator *self) { return pred_subject(self->pool, PRED_SORT_OP); }

static const cpp_name *own_class(pred_translator *self) {
  return cpp_find(self->names, AG_STR("OpState"), AG_STR(""));
}

const cpp_value *cpp_this(pred_translator *self) {
  if (!current_op(self))
    return cpp_unknown(self, AG_STR(""), "'this' has a meaning only in an op's definition");
  return cpp_with_type(self, cpp_of(self, subject(self)), own_class(self));
}

// ---- Operands, results, regions and successors

static const cpp_value *ask_group(pred_translator *self, const part *group,
                                  const pred_primitive *of_operands,
                                  const pred_primitive *of_results) {
  return cpp_of(self, PRED_CALL_OF(self->pool, group->kind == OPERAND ? of_operands : of_results,
                                   subject(self), pred_int(self->pool, group->group)));
}

static const cpp_value *group_value(pred_translator *self, const part *group) {
  const td_record *constraint = group->constraint;
  if (td_is_a(constraint, "VariadicOfVariadic"))
    return cpp_unknown(self, AG_STR(""), "'%.*s' is a list of lists", AG_STR_ARGS(group->name));

  const cpp_value *start = cpp_of(self, pred_int(self->pool, group->group));
  bool has_groups = group->kind == OPERAND || group->kind == RESULT;
  if (has_groups && group->has_shifted)
    start = ask_group(self, group, PRIMITIVE(ag_builtin_operand_group_start),
                      PRIMITIVE(ag_builtin_result_group_start));
  if (!is_variadic(constraint) && !td_is_a(constraint, "Optional"))
    return cpp_of(self,
                  PRED_CALL_OF(self->pool, lists[group->kind].item, subject(self), start->node));
  const cpp_value *all = cpp_call_member(self, ag_str_of(lists[group->kind].getter),
                                         CPP_VALUES(cpp_of(self, subject(self))));
  if (!has_groups)
    return cpp_call_member(self, AG_STR("drop_front"), CPP_VALUES(all, start));
  const cpp_value *size = ask_group(self, group, PRIMITIVE(ag_builtin_operand_group_size),
                                    PRIMITIVE(ag_builtin_result_group_size));
  const char *source = is_variadic(constraint)
                           ? "[](auto all, auto start, auto size) {"
                             "  return as<ValueRange>(part(all, start, size));"
                             "}"
                           : "[](auto all, auto start, auto size) {"
                             "  return size > 0 ? at(all, start) : as<Value>(nullptr);"
                             "}";
  return cpp_snippet(self, source, CPP_VALUES(all, start, size));
}

// ---- Attributes and properties

static const cpp_value *attribute_named(pred_translator *self, ag_str name) {
  return cpp_of(self, PRED_CALL_OF(self->pool, PRIMITIVE(ag_run_attr), subject(self),
                                   pred_key(self->pool, name)));
}

static const cpp_value *field_value(pred_translator *self, const td_record *record,
                                    const char *field, const cpp_value *subject_value) {
  return cpp_evaluate_text(self, flat_parse(self, td_field_string(record, field), record),
                           subject_value);
}

static const cpp_value *stored_attribute(pred_translator *self, const part *attribute) {
  translator_read_name(self, attribute->name);
  const cpp_value *attr = attribute_named(self, attribute->name);
  const cpp_value *typed =
      cpp_convert_as_declared(self, attr, attribute->constraint, "storageType");
  bool is_optional = td_field_int(attribute->constraint, "isOptional");
  if (!is_optional && td_field_string(attribute->constraint, "defaultValue").size == 0)
    return typed;
  // MLIR stores the default of one that is not optional, where the IR here has nothing.
  return cpp_merge(self, pred_present(self->pool, attr->node), typed,
                   CPP_NEW(self, .kind = is_optional ? CPP_NULL : CPP_UNKNOWN));
}

static bool returns_optional(const td_record *attribute) {
  return ag_str_starts_with(cpp_canonical(td_field_string(attribute, "returnType")),
                            AG_STR("optional<"));
}

static const cpp_value *attribute_value(pred_translator *self, const part *attribute) {
  const td_record *declared = attribute->constraint, *plain = declared;
  if (td_is_a(declared, "DerivedAttr"))
    return cpp_unknown(self, AG_STR(""), "'%.*s' is derived in C++", AG_STR_ARGS(attribute->name));
  while (returns_optional(plain) && td_field_record(plain, "baseAttr") && translator_step(self))
    plain = td_field_record(plain, "baseAttr");
  const cpp_value *attr = attribute_named(self, attribute->name);
  const cpp_value *value = field_value(self, plain, "convertFromStorage",
                                       cpp_convert_as_declared(self, attr, plain, "storageType"));
  value = cpp_convert_as_declared(self, value, plain, "returnType");
  if (value->kind == CPP_INT && value->is_unsigned &&
      td_is_a(td_field_record(plain, "valueType"), "I") && !value->type)
    value = cpp_mark_signless(self, value, attribute->name, declared);
  const cpp_value *present = cpp_of(self, pred_present(self->pool, attr->node));
  if (td_field_string(declared, "defaultValue").size) {
    const cpp_value *fallback = field_value(self, declared, "defaultValue", NULL);
    // MLIR hands the default to a builder, so "{}" is an empty array and not a null one.
    if (fallback->kind != CPP_LIST || value->kind != CPP_ATTR)
      fallback = cpp_convert_as_declared(self, fallback, plain, "returnType");
    return cpp_merge(self, present->node, value, fallback);
  }
  if (plain == declared)
    return value;
  return cpp_snippet(self, "[](auto present, auto value) { return optional{present, value}; }",
                     CPP_VALUES(present, value));
}

static const cpp_value *property_value(pred_translator *self, const part *property) {
  const td_record *declared = property->constraint;
  const cpp_value *attr = attribute_named(self, property->name);
  const cpp_value *fallback =
      td_field_string(declared, "defaultValue").size
          ? cpp_convert_as_declared(self, field_value(self, declared, "defaultValue", NULL),
                                    declared, "storageType")
          : CPP_NEW(self, .kind = CPP_UNKNOWN); // whatever the storage starts as
  return cpp_merge(self, pred_present(self->pool, attr->node),
                   cpp_property_value(self, declared, attr), fallback);
}

// ---- By name

static const cpp_value *value_of(pred_translator *self, const part *found) {
  switch (found->kind) {
  case ATTRIBUTE: return attribute_value(self, found);
  case PROPERTY: return property_value(self, found);
  default: return group_value(self, found);
  }
}

static const cpp_value *no_such_part(pred_translator *self, const char *prefix, ag_str name) {
  const td_record *op = current_op(self);
  if (name.data[0] != '_')
    translator_read_name(self, name);
  if (!op || name.data[0] == '_')
    return cpp_unknown(self, AG_STR(""), "'%s%.*s' has no meaning here", prefix, AG_STR_ARGS(name));
  ag_suggestion guess = ag_suggest(name);
  for (part_kind kind = OPERAND; kind <= SUCCESSOR; kind++) {
    const td_value *dag = td_field(op, lists[kind].field);
    for (size_t i = 0; i < td_count(dag); i++)
      ag_suggest_consider(&guess, td_string(td_dag_name_at(dag, i)));
  }
  ag_str hint =
      guess.found ? memory_format(&self->scratch, "; did you mean '%.*s'?", AG_STR_ARGS(guess.best))
                  : AG_STR("");
  return cpp_mistake(self, memory_format(&self->scratch, "the op has nothing named '%.*s'%.*s",
                                         AG_STR_ARGS(name), AG_STR_ARGS(hint)));
}

// A default may name the attribute that it belongs to, which only the limit would end.
static const cpp_value *value_within_limit(pred_translator *self, const part *found) {
  translator_read_name(self, found->name);
  if (!translator_enter_record(self))
    return cpp_undefined(self);
  const cpp_value *value = value_of(self, found);
  translator_leave_record(self);
  return value;
}

const cpp_value *cpp_op_placeholder(pred_translator *self, ag_str name) {
  part found;
  return find_part(self, name, ag_str_equal, &found) ? value_within_limit(self, &found)
                                                     : no_such_part(self, "$", name);
}

const cpp_value *cpp_op_stored(pred_translator *self, ag_str name) {
  part found;
  if (!find_part(self, name, ag_str_equal, &found) || found.kind < ATTRIBUTE)
    return no_such_part(self, "", name);
  return found.kind == ATTRIBUTE ? stored_attribute(self, &found)
                                 : value_within_limit(self, &found);
}

static bool find_attribute_getter(pred_translator *self, ag_str name, part *out) {
  ag_str suffix = AG_STR("Attr");
  return ag_str_ends_with(name, suffix) &&
         find_part(self, ag_str_slice(name, 0, name.size - suffix.size), cpp_is_getter, out) &&
         out->kind == ATTRIBUTE;
}

bool cpp_op_has_member(pred_translator *self, ag_str name) {
  part found;
  return cpp_has_member(own_class(self), name) || find_part(self, name, cpp_is_getter, &found) ||
         find_attribute_getter(self, name, &found) || cpp_find_method(self, current_op(self), name);
}

const cpp_value *cpp_op_member(pred_translator *self, ag_str name, const cpp_call *call) {
  if (call->arguments[0]->kind != CPP_OP || call->arguments[0]->type != own_class(self))
    return NULL;
  part found;
  if (call->count == 1 && find_part(self, name, cpp_is_getter, &found))
    return value_within_limit(self, &found);
  if (call->count == 1 && find_attribute_getter(self, name, &found))
    return stored_attribute(self, &found);
  const flat_text *method = cpp_find_method(self, current_op(self), name);
  if (!method)
    return NULL;
  return cpp_call_function(self, cpp_evaluate_text(self, method, NULL), call->arguments + 1,
                           call->count - 1);
}
