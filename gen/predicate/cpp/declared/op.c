// The parts of an op, as the C++ class that ODS generates gives them.
#include "predicate/cpp/declared/op.h"

#include "grammar/members.h"
#include "predicate/cpp/declared/parameter.h"
#include "predicate/cpp/declared/property.h"
#include "predicate/cpp/value/arithmetic.h"
#include "predicate/translate/part.h"

#include <attrgen/str.h>

static const pred *subject(pred_translator *self) { return pred_subject(self->pool, PRED_SORT_OP); }

static const cpp_name *own_class(pred_translator *self) {
  return cpp_find(self->names, AG_STR("OpState"), AG_STR(""));
}

const cpp_value *cpp_this(pred_translator *self) {
  if (!part_owner(self))
    return cpp_unknown(self, AG_STR(""), "'this' has a meaning only in an op's definition");
  return cpp_with_type(self, cpp_of(self, subject(self)), own_class(self));
}

// ---- Operands, results, regions and successors

static const cpp_value *group_value(pred_translator *self, const op_part *group) {
  static const char *const getters[] = {[PART_OPERAND] = "getOperands",
                                        [PART_RESULT] = "getResults",
                                        [PART_REGION] = "getRegions",
                                        [PART_SUCCESSOR] = "getSuccessors"};
  if (td_is_a(group->constraint, "VariadicOfVariadic"))
    return cpp_unknown(self, AG_STR(""), "'%.*s' is a list of lists", AG_STR_ARGS(group->name));
  if (!group->is_variadic && !group->is_optional)
    return cpp_of(self, part_member(self, group, pred_int(self->pool, 0)));

  const cpp_value *start = cpp_of(self, part_start(self, group));
  const cpp_value *all = cpp_call_member(self, ag_str_of(getters[group->kind]),
                                         CPP_VALUES(cpp_of(self, subject(self))));
  if (group->kind >= PART_REGION)
    return cpp_call_member(self, AG_STR("drop_front"), CPP_VALUES(all, start));
  const cpp_value *size = cpp_of(self, part_size(self, group));
  const char *source = group->is_variadic
                           ? "[](auto all, auto start, auto size) {"
                             "  return as<ValueRange>(part(all, start, size));"
                             "}"
                           : "[](auto all, auto start, auto size) {"
                             "  return size > 0 ? at(all, start) : as<Value>(nullptr);"
                             "}";
  return cpp_snippet(self, source, CPP_VALUES(all, start, size));
}

// ---- Attributes and properties

static const cpp_value *field_value(pred_translator *self, const td_record *record,
                                    const char *field, const cpp_value *subject_value) {
  return cpp_evaluate_text(self, flat_parse(self, td_field_string(record, field), record),
                           subject_value);
}

static const cpp_value *stored_attribute(pred_translator *self, const op_part *attribute) {
  translator_read_name(self, attribute->name);
  const cpp_value *attr = cpp_of(self, part_attribute(self, attribute->name));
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

static const cpp_value *attribute_value(pred_translator *self, const op_part *attribute) {
  const td_record *declared = attribute->constraint, *plain = declared;
  if (td_is_a(declared, "DerivedAttr"))
    return cpp_unknown(self, AG_STR(""), "'%.*s' is derived in C++", AG_STR_ARGS(attribute->name));
  while (returns_optional(plain) && td_field_record(plain, "baseAttr") && translator_step(self))
    plain = td_field_record(plain, "baseAttr");
  const cpp_value *attr = cpp_of(self, part_attribute(self, attribute->name));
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

static const cpp_value *property_value(pred_translator *self, const op_part *property) {
  const td_record *declared = property->constraint;
  const cpp_value *attr = cpp_of(self, part_attribute(self, property->name));
  return cpp_merge(self, pred_present(self->pool, attr->node),
                   cpp_property_value(self, declared, attr), cpp_property_initial(self, declared));
}

// ---- By name

static const cpp_value *value_of(pred_translator *self, const op_part *found) {
  switch (found->kind) {
  case PART_ATTRIBUTE: return attribute_value(self, found);
  case PART_PROPERTY: return property_value(self, found);
  default: return group_value(self, found);
  }
}

static const cpp_value *no_such_part(pred_translator *self, const char *prefix, ag_str name) {
  ag_str spelling = memory_format(&self->scratch, "%s%.*s", prefix, AG_STR_ARGS(name));
  if (name.data[0] == '_')
    return cpp_unknown(self, AG_STR(""), "'%s' has no meaning here", spelling.data);
  translator_read_name(self, name);
  if (!part_owner(self))
    return cpp_unknown(self, AG_STR(""), "%s", part_needs_owner(self, spelling).data);
  ag_suggestion guess = ag_suggest(name);
  part_suggest(self, &guess);
  ag_str hint =
      guess.found ? memory_format(&self->scratch, "; did you mean '%.*s'?", AG_STR_ARGS(guess.best))
                  : AG_STR("");
  return cpp_mistake(self, memory_format(&self->scratch, "the op has nothing named '%.*s'%.*s",
                                         AG_STR_ARGS(name), AG_STR_ARGS(hint)));
}

// A default may name the attribute that it belongs to, which only the limit would end.
static const cpp_value *value_within_limit(pred_translator *self, const op_part *found) {
  translator_read_name(self, found->name);
  if (!translator_enter_record(self))
    return cpp_undefined(self);
  const cpp_value *value = value_of(self, found);
  translator_leave_record(self);
  return value;
}

const cpp_value *cpp_op_placeholder(pred_translator *self, ag_str name) {
  op_part found;
  return part_find(self, name, ag_str_equal, &found) ? value_within_limit(self, &found)
                                                     : no_such_part(self, "$", name);
}

const cpp_value *cpp_op_stored(pred_translator *self, ag_str name) {
  op_part found;
  if (!part_find(self, name, ag_str_equal, &found) || found.kind < PART_ATTRIBUTE)
    return no_such_part(self, "", name);
  return found.kind == PART_ATTRIBUTE ? stored_attribute(self, &found)
                                      : value_within_limit(self, &found);
}

static bool find_attribute_getter(pred_translator *self, ag_str name, op_part *out) {
  ag_str suffix = AG_STR("Attr");
  return ag_str_ends_with(name, suffix) &&
         part_find(self, ag_str_slice(name, 0, name.size - suffix.size), cpp_is_getter, out) &&
         out->kind == PART_ATTRIBUTE;
}

// The member `name` in the extraClassDeclaration of `op`, as a lambda. NULL unless it is declared
// just once, with its body, in the C++ subset.
static const flat_text *find_method(pred_translator *self, const td_record *op, ag_str name) {
  ag_str text = td_field_string(op, "extraClassDeclaration");
  if (!translator_add_text(self, text.size))
    return NULL;
  class_member found = members_find(text, name);
  if (found.overloads != 1 || found.body.size == 0)
    return NULL;
  ag_str lambda = memory_format(&self->scratch, "[]%.*s -> %.*s%.*s", AG_STR_ARGS(found.parameters),
                                AG_STR_ARGS(found.result), AG_STR_ARGS(found.body));
  const flat_text *result = flat_parse(self, lambda, op);
  return result->syntax ? result : NULL;
}

bool cpp_op_has_member(pred_translator *self, ag_str name) {
  op_part found;
  return cpp_has_member(own_class(self), name) || part_find(self, name, cpp_is_getter, &found) ||
         find_attribute_getter(self, name, &found) || find_method(self, part_owner(self), name);
}

const cpp_value *cpp_op_member(pred_translator *self, ag_str name, const cpp_call *call) {
  if (call->arguments[0]->kind != CPP_OP || call->arguments[0]->type != own_class(self))
    return NULL;
  op_part found;
  if (call->count == 1 && part_find(self, name, cpp_is_getter, &found))
    return value_within_limit(self, &found);
  if (call->count == 1 && find_attribute_getter(self, name, &found))
    return stored_attribute(self, &found);
  const flat_text *method = find_method(self, part_owner(self), name);
  if (!method)
    return NULL;
  return cpp_call_function(self, cpp_evaluate_text(self, method, NULL), call->arguments + 1,
                           call->count - 1);
}
