// What an attribute's, a property's or a type's record says about how a format reads it.
#include "base/ascii.h"
#include "model/constraint/constraint.h"
#include "model/constraint/enums.h"
#include "model/def/spell.h"
#include "model/form/draft.h"
#include "predicate/dialect/parameter.h"
#include "predicate/enumeration.h"
#include "predicate/ods.h"

#include <inttypes.h>

// Arrays and optionals inside one another.
enum { DEEPEST_PROPERTY = 8 };

static bool has_storage(const td_record *attr, const char *name) {
  ag_str storage = ag_trim(td_field_string(attr, "storageType"));
  return ag_str_strip_prefix(&storage, AG_STR("::mlir::")) &&
         ag_str_equal(storage, ag_str_of(name));
}

static model_syntax *new_syntax(const form_draft *self, model_syntax syntax) {
  return memory_copy(self->builder->arena, &syntax, sizeof syntax);
}

// NULL if text cannot hold a value of the C++ type.
static model_syntax *of_cpp_type(const form_draft *self, const td_record *record, ag_str cpp_type) {
  pred_parameter *parameter = NEW(self->builder->arena, pred_parameter);
  *parameter = (pred_parameter){.record = record, .cpp_type = ag_trim(cpp_type)};
  return pred_describe_type(self->builder->translator, self->cpp_namespace, parameter)
             ? new_syntax(self, (model_syntax){.value.declared = parameter})
             : NULL;
}

static model_syntax *of_kind(const form_draft *self, pred_parameter parameter) {
  return new_syntax(self, (model_syntax){.value.declared = memory_copy(
                                             self->builder->arena, &parameter, sizeof parameter)});
}

static model_syntax *of_enum(const form_draft *self, const td_record *info, unsigned flags) {
  model_syntax *syntax = of_kind(self, (pred_parameter){.kind = AG_PARAMETER_ENUM, .flags = flags});
  syntax->value.enumeration = model_enum_of(self->builder, info);
  syntax->type = memory_format(self->builder->arena, "i%u", syntax->value.enumeration->width);
  return syntax;
}

static void add_class_test(const form_draft *self, model_syntax *syntax, model_subject subject) {
  const pred_parameter *parameter = syntax->value.declared;
  if (parameter->item_class.size == 0 ||
      ag_str_equal(parameter->item_class,
                   subject == MODEL_ON_TYPE ? AG_STR("Type") : AG_STR("Attribute")))
    return;
  model_use use = {MODEL_PART_PARAMETER, self->op->name, .span = self->op->span};
  pred_scope scope = {.self = model_subject_sort(subject), .cpp_namespace = self->cpp_namespace};
  const model_constraint *test = model_constrain_parameter(
      self->builder,
      pred_class_test(self->builder->translator, parameter->cpp_type, &scope, self->record),
      subject, parameter->item_class, &use);
  syntax->value.cpp_class = test->test ? test : NULL;
}

// ---- Types and attributes

static const model_syntax *of_type(const form_draft *self, const td_record *constraint) {
  ag_str cpp_type =
      td_field_string(constraint, td_field(constraint, "cppType") ? "cppType" : "cppClassName");
  model_syntax *syntax = cpp_type.size ? of_cpp_type(self, constraint, cpp_type) : NULL;
  if (!syntax || syntax->value.declared->kind != AG_PARAMETER_TYPE)
    return NULL;
  add_class_test(self, syntax, MODEL_ON_TYPE);
  return syntax->value.cpp_class || syntax->value.declared->def ? syntax : NULL;
}

// The type that a number or a string has without saying so; or empty.
static ag_str value_type_of(const form_draft *self, const td_record *attr) {
  ag_str cpp = td_field_string(td_field_record(attr, "valueType"), "builderCall");
  pred_term_scope scope = {.cpp_namespace = self->cpp_namespace};
  return cpp.size ? pred_term_constant(pred_translate_type(self->builder->translator, cpp, &scope))
                  : cpp;
}

// The character that every such attribute starts with, or NUL.
static char opener_of(const td_record *attr) {
  if (has_storage(attr, "StringAttr"))
    return '"';
  if (has_storage(attr, "ArrayAttr"))
    return '[';
  if (has_storage(attr, "SymbolRefAttr") || has_storage(attr, "FlatSymbolRefAttr"))
    return '@';
  return '\0';
}

static const model_syntax *of_attr(const form_draft *self, const td_record *attr) {
  const td_record *base = ods_innermost(attr);
  if (td_is_a(base, "EnumAttrInfo") && enumeration_is(base))
    return of_enum(self, base, AG_PARAMETER_QUOTED);
  if (ag_str_equal(td_name(base), AG_STR("SymbolNameAttr")))
    return new_syntax(self, (model_syntax){.kind = AG_SYNTAX_SYMBOL});
  ag_str storage = td_field_string(attr, "storageType");
  model_syntax *syntax = storage.size ? of_cpp_type(self, attr, storage) : NULL;
  ag_parameter_kind kind = syntax ? syntax->value.declared->kind : AG_PARAMETER_TYPE;
  if (kind != AG_PARAMETER_ATTR && kind != AG_PARAMETER_INTEGERS && kind != AG_PARAMETER_FLOATS)
    syntax = of_kind(self, (pred_parameter){.kind = AG_PARAMETER_ATTR});
  add_class_test(self, syntax, MODEL_ON_ATTR);
  syntax->type = value_type_of(self, attr);
  syntax->opener = opener_of(attr);
  return syntax;
}

// ---- Properties

static const model_syntax *of_property(const form_draft *self, const td_record *property,
                                       int depth);

static const model_syntax *around(const form_draft *self, ag_syntax_kind kind, ag_str text,
                                  const model_syntax *item) {
  return item ? new_syntax(self, (model_syntax){kind, .text = text, .item = item}) : NULL;
}

static const model_syntax *of_array(const form_draft *self, const td_record *plain,
                                    const model_syntax *item) {
  if (!ods_property_argument(plain, "IntArrayProp", 0) || !item)
    return around(self, AG_SYNTAX_ARRAY, (ag_str){0}, item);
  model_syntax *dense = item->value.declared
                            ? of_kind(self, (pred_parameter){.kind = AG_PARAMETER_INTEGERS,
                                                             .width = item->value.declared->width})
                            : NULL;
  if (dense) {
    dense->opener = '[';
    dense->type = item->type;
  }
  return dense;
}

// An optional is written `some<value>` where `value` alone could be taken for its absence.
static const model_syntax *of_optional(const form_draft *self, const td_record *plain,
                                       const td_record *element, const model_syntax *item) {
  const td_value *may_delegate = ods_property_argument(plain, "OptionalProp", 1);
  bool is_bare = td_field_string(element, "defaultValue").size == 0 &&
                 (td_kind_of(may_delegate) == TD_UNSET || td_int(may_delegate));
  return around(self, AG_SYNTAX_OPTIONAL, (ag_str){0},
                is_bare ? item : around(self, AG_SYNTAX_NAMED, AG_STR("some"), item));
}

static const model_syntax *of_scalar(const form_draft *self, const td_record *plain) {
  model_syntax *syntax = of_cpp_type(self, plain, td_field_string(plain, "storageType"));
  const pred_parameter *value = syntax ? syntax->value.declared : NULL;
  if (!value || value->flags || value->kind < AG_PARAMETER_BOOL ||
      value->kind > AG_PARAMETER_STRING || value->kind == AG_PARAMETER_ENUM ||
      (value->width == 0 && value->kind != AG_PARAMETER_STRING))
    return NULL;
  if (value->kind != AG_PARAMETER_STRING)
    syntax->type = memory_format(self->builder->arena,
                                 value->kind == AG_PARAMETER_FLOAT ? "f%u" : "i%u", value->width);
  return syntax;
}

static bool is_users_code(const form_draft *self, const td_record *property, const char *field) {
  return !source_is_base(self->builder->diagnostics->sources,
                         td_value_span(td_field(property, field)));
}

// NULL if only C++ can read it.
static const model_syntax *of_property(const form_draft *self, const td_record *property,
                                       int depth) {
  const td_record *plain = ods_innermost(property);
  const td_record *info = td_field_record(plain, "enum");
  const td_record *item = td_record_of(ods_property_argument(plain, "ArrayProp", 0));
  const td_record *element = td_record_of(ods_property_argument(plain, "OptionalProp", 0));
  if (depth == DEEPEST_PROPERTY || (depth > 0 && is_users_code(self, property, "parser")) ||
      is_users_code(self, property, "convertToAttribute"))
    return NULL;
  if (ods_is_unit_property(plain))
    return new_syntax(self, (model_syntax){.kind = AG_SYNTAX_UNIT});
  if (item)
    return of_array(self, plain, of_property(self, item, depth + 1));
  if (element)
    return of_optional(self, plain, element, of_property(self, element, depth + 1));
  if (!enumeration_is(info))
    return of_scalar(self, plain);
  const model_syntax *cases =
      of_enum(self, info, td_field_int(info, "printBitEnumQuoted") ? AG_PARAMETER_QUOTED : 0);
  ag_str mnemonic = td_field_string(plain, "mnemonic");
  return mnemonic.size ? around(self, AG_SYNTAX_NAMED, mnemonic, cases) : cases;
}

// ---- For a slot

const model_syntax *form_syntax_of(const form_draft *self, const td_record *constraint,
                                   ag_slot_kind kind) {
  const void *known = *model_known(self->builder, KNOWN_SYNTAX, constraint, self->cpp_namespace);
  if (!known) {
    known = kind == AG_SLOT_PROPERTY ? of_property(self, constraint, 0)
            : kind == AG_SLOT_ATTR   ? of_attr(self, constraint)
                                     : of_type(self, constraint);
    known = known ? known : constraint; // which stands for none
    *model_known(self->builder, KNOWN_SYNTAX, constraint, self->cpp_namespace) = known;
  }
  return known == constraint ? NULL : known;
}

void form_describe_attribute(const form_draft *self, const td_record *constraint,
                             format_slot *slot) {
  bool is_property = slot->kind == AG_SLOT_PROPERTY;
  ag_str storage = td_field_string(constraint, "storageType");
  slot->is_nullable = !is_property && td_field_int(constraint, "isOptional");
  slot->is_optional = slot->is_nullable || td_field_string(constraint, "defaultValue").size > 0;
  slot->is_unit = is_property
                      ? ods_is_unit_property(constraint)
                      : ag_str_equal(td_name(ods_innermost(constraint)), AG_STR("UnitAttr"));
  slot->is_untyped = !is_property && (storage.size == 0 || has_storage(constraint, "Attribute")) &&
                     !td_field_string(td_field_record(constraint, "valueType"), "builderCall").size;
  slot->spellings = AG_STEP_KEYWORD;
  if (!is_property)
    return;
  slot->supply = pred_supply_of(self->job.supplies,
                                &(pred_parameter){.record = constraint, .cpp_type = storage});
  slot->is_plain = form_syntax_of(self, constraint, slot->kind);
  if (!slot->is_plain)
    slot->own_parser = memory_format(
        self->builder->arena,
        "only C++ can read a property of the type '%.*s'; a CustomParser in an OpFormat can stand in for that",
        AG_STR_ARGS(storage));
  else if (!slot->supply && is_users_code(self, constraint, "parser"))
    slot->own_parser = memory_format(
        self->builder->arena,
        "the property '%s' has a parser in C++; a ParameterFormat can stand in for that",
        td_name(constraint).data);
}

// ---- Defaults

static ag_str spell_property(const form_draft *self, const model_syntax *syntax, ag_str cpp) {
  model_spelling spelling = syntax->kind == AG_SYNTAX_ARRAY ? MODEL_SPELL_LIST : MODEL_SPELL_SCALAR;
  ag_str item;
  switch (syntax->kind) {
  case AG_SYNTAX_UNIT: return ag_str_equal(cpp, AG_STR("true")) ? AG_STR("unit") : AG_STR("false");
  case AG_SYNTAX_NAMED: return spell_property(self, syntax->item, cpp);
  case AG_SYNTAX_OPTIONAL:
    if (ag_str_ends_with(cpp, AG_STR("nullopt")) || ag_str_equal(cpp, AG_STR("{}")))
      return AG_STR("[]");
    item = spell_property(self, syntax->item, cpp);
    return item.size ? memory_format(self->builder->arena, "[%.*s]", AG_STR_ARGS(item)) : item;
  case AG_SYNTAX_ARRAY:
    syntax = syntax->item;
    if (syntax->kind != AG_SYNTAX_VALUE)
      return ag_str_equal(cpp, AG_STR("{}")) ? AG_STR("[]") : AG_STR("");
    break;
  default:
    spelling = syntax->value.declared->kind == AG_PARAMETER_INTEGERS ? MODEL_SPELL_DENSE : spelling;
  }
  return model_spell_constant(self->builder, cpp, self->cpp_namespace, syntax->type, spelling);
}

static ag_str spell_attr(const form_draft *self, const form_part *part, ag_str value) {
  const model_constraint *constraint = part->attribute->constraint;
  if (constraint->value_kind == MODEL_VALUE_INTEGER_ENUM)
    return part->attribute->default_value.kind == MODEL_DEFAULT_INTEGER
               ? memory_format(self->builder->arena, "%" PRIu64 " : i%u",
                               (uint64_t)part->attribute->default_value.integer,
                               constraint->enumeration->width)
               : AG_STR("");
  ag_str call = pred_fill_parameters(self->builder->arena,
                                     td_field_string(part->constraint, "constBuilderCall"),
                                     (pred_parameters){&value, 1, 1});
  return model_spell(self->builder, call, self->cpp_namespace);
}

ag_str form_default_of(const form_draft *self, const form_part *part, ag_slot_kind kind) {
  ag_str value = ag_trim(td_field_string(part->constraint, "defaultValue"));
  if (kind != AG_SLOT_PROPERTY)
    return value.size && !td_field_int(part->constraint, "isOptional")
               ? spell_attr(self, part, value)
               : AG_STR("");
  const model_syntax *syntax = form_syntax_of(self, part->constraint, kind);
  return syntax && value.size ? spell_property(self, syntax, value) : AG_STR("");
}
