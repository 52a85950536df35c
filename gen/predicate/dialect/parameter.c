// MLIR reads a parameter with the FieldParser of its C++ type, unless its record has a parser.
#include "predicate/dialect/parameter.h"

#include "predicate/cpp/value/names.h"
#include "predicate/enumeration.h"

#include <attrgen/str.h>

// The classes that are not written as they are elsewhere.
static const struct {
  const char *name;
  ag_parameter_kind kind;
  unsigned width;
} special_classes[] = {
    {"APInt", AG_PARAMETER_SIGNED, 0},
    {"AffineMap", AG_PARAMETER_AFFINE_MAP, 0},
    {"DenseBoolArrayAttr", AG_PARAMETER_INTEGERS, 1},
    {"DenseI8ArrayAttr", AG_PARAMETER_INTEGERS, 8},
    {"DenseI16ArrayAttr", AG_PARAMETER_INTEGERS, 16},
    {"DenseI32ArrayAttr", AG_PARAMETER_INTEGERS, 32},
    {"DenseI64ArrayAttr", AG_PARAMETER_INTEGERS, 64},
    {"DenseF32ArrayAttr", AG_PARAMETER_FLOATS, 32},
    {"DenseF64ArrayAttr", AG_PARAMETER_FLOATS, 64},
};

static void describe_enum(pred_parameter *parameter, const td_record *info) {
  parameter->kind = AG_PARAMETER_ENUM;
  parameter->enumeration = info;
  parameter->width = 64;
  bool has_loop = td_is_a(parameter->record, "EnumParameter") && td_is_a(info, "EnumAttrInfo");
  bool is_quoted =
      !td_field(info, "printBitEnumQuoted") || td_field_int(info, "printBitEnumQuoted");
  if (enumeration_is_flags(info) && !has_loop)
    parameter->flags |= is_quoted ? AG_PARAMETER_QUOTED : AG_PARAMETER_UNQUOTED;
}

// A class with a parser of its own may be written without its `#dialect.mnemonic`.
static void describe_handle(pred_translator *self, pred_parameter *parameter,
                            const cpp_name *name) {
  const td_record *record = name->row ? NULL : name->definition;
  bool has_parser = td_field_string(record, "assemblyFormat").size > 0 ||
                    td_field_int(record, "hasCustomAssemblyFormat");
  parameter->kind = name->kind == CPP_TYPE ? AG_PARAMETER_TYPE : AG_PARAMETER_ATTR;
  parameter->def = has_parser ? pred_def_of(&self->defs, record) : NULL;
  if (record ? has_parser && !parameter->def : !name->row && !name->trait && !name->integer_enum)
    parameter->flags |= AG_PARAMETER_OPEN;
}

// False if text cannot hold such a value.
static bool describe_item(pred_translator *self, pred_parameter *parameter, const cpp_name *name) {
  for (size_t i = 0; i < AG_COUNT(special_classes); i++)
    if (ag_str_equal(name->text, ag_str_of(special_classes[i].name))) {
      parameter->kind = special_classes[i].kind;
      parameter->width = special_classes[i].width;
      return true;
    }
  if (name->enumeration) {
    describe_enum(parameter, name->enumeration);
    return true;
  }
  parameter->width = name->kind == CPP_BOOL ? 1 : name->row ? name->row->width : 0;
  switch (name->kind) {
  case CPP_BOOL: parameter->kind = AG_PARAMETER_BOOL; return true;
  case CPP_INT:
    parameter->kind =
        name->row && name->row->is_unsigned ? AG_PARAMETER_UNSIGNED : AG_PARAMETER_SIGNED;
    return name->row;
  case CPP_FLOAT: parameter->kind = AG_PARAMETER_FLOAT; return true;
  case CPP_STRING: parameter->kind = AG_PARAMETER_STRING; return true;
  case CPP_ATTR:
  case CPP_TYPE: describe_handle(self, parameter, name); return true;
  default: return false;
  }
}

// A dialect may keep an enum in a namespace inside its own, and bring it out with `using`.
static const cpp_name *inner_enum(pred_translator *self, ag_str cpp_namespace, ag_str name) {
  td_record_list infos = enumeration_all(self->records, &self->scratch);
  ag_str outer = memory_format(&self->scratch, "%.*s::", AG_STR_ARGS(cpp_namespace));
  const cpp_name *found = NULL;
  for (size_t i = 0; i < infos.count; i++) {
    ag_str full = cpp_canonical(td_field_string(infos.items[i], "cppType"));
    if (!ag_str_equal(name, td_field_string(infos.items[i], "className")) ||
        !ag_str_starts_with(full, outer))
      continue;
    if (found)
      return NULL;
    found = cpp_declared(self->names, full);
  }
  return found;
}

static const cpp_name *class_of(pred_translator *self, ag_str cpp_namespace,
                                const cpred_node *type) {
  if (!type || type->kind != CPRED_NAME)
    return NULL;
  const cpp_name *name = cpp_find(self->names, type->text, cpp_namespace);
  return name && name->kind != CPP_UNKNOWN ? name : inner_enum(self, cpp_namespace, type->text);
}

// What attrgen does not know is taken for an attribute or a type wherever it looks like one.
bool pred_describe_type(pred_translator *self, ag_str cpp_namespace, pred_parameter *parameter) {
  cpred_error error;
  const cpred_node *type = cpred_parse(&self->scratch, parameter->cpp_type, &error);
  const cpp_name *name = class_of(self, cpp_namespace, type);
  bool is_optional = name && ag_str_equal(name->text, AG_STR("optional"));
  parameter->item_type = parameter->cpp_type;
  if (name && (name->kind == CPP_RANGE || is_optional) && type->items.count > 0) {
    parameter->flags |= is_optional ? AG_PARAMETER_NULLABLE : AG_PARAMETER_LIST;
    type = type->items.head;
    parameter->item_type = ag_str_slice(parameter->cpp_type, type->span.begin, type->span.end);
    name = class_of(self, cpp_namespace, type);
  }
  if (name && describe_item(self, parameter, name)) {
    parameter->item_class = ag_arena_copy(pred_pool_arena(self->pool), name->text);
    return true;
  }
  parameter->kind =
      td_is_a(parameter->record, "TypeConstraint") ? AG_PARAMETER_TYPE : AG_PARAMETER_ATTR;
  parameter->flags |= AG_PARAMETER_OPEN;
  return !name && !is_optional;
}

const td_record *pred_supply_of(format_supplies *supplies, const pred_parameter *parameter) {
  const td_record *record = parameter->record, *found = NULL;
  if (supplies->by_name[FORMAT_FOR_PARAMETER].count == 0)
    return NULL;
  if (record && !td_is_anonymous(record))
    found = format_supply(supplies, FORMAT_FOR_PARAMETER, td_name(record));
  for (size_t i = td_superclass_count(record); !found && i-- > 0;)
    found =
        format_supply(supplies, FORMAT_FOR_PARAMETER, td_class_name(td_superclass_at(record, i)));
  return found ? found : format_supply(supplies, FORMAT_FOR_PARAMETER, parameter->cpp_type);
}

static ag_str cpp_type_of(const td_value *argument) {
  const td_record *record = td_record_of(argument);
  ag_str type = record ? td_field_string(record, "cppType") : td_string(argument);
  return type.size ? type : td_field_string(record, "storageType");
}

// An EnumParameter copies the parser of its enum.
static bool has_own_parser(const pred_parameter *parameter) {
  ag_str parser = td_field_string(parameter->record, "parser");
  const td_record *info =
      td_is_a(parameter->record, "EnumParameter") ? parameter->enumeration : NULL;
  bool is_copy =
      info && (parser.size == 0 || ag_str_equal(parser, td_field_string(info, "parameterParser")));
  return is_copy ? enumeration_has_own_parser(info) : parser.size > 0;
}

static unsigned spellings_of(const pred_parameter *parameter) {
  if (parameter->kind == AG_PARAMETER_STRING)
    return AG_STEP_KEYWORD;
  if (parameter->kind != AG_PARAMETER_SIGNED || parameter->width != 64)
    return 0;
  return AG_STEP_SIZES | (parameter->flags & AG_PARAMETER_LIST ? AG_STEP_SHAPE : 0);
}

void pred_describe_parameter(pred_translator *translator, format_supplies *supplies,
                             const pred_def *def, size_t index, pred_parameter *parameter,
                             format_slot *slot) {
  const td_value *all = td_field(def->record, "parameters");
  const td_value *name = td_dag_name_at(all, index);
  const td_record *record = td_record_of(td_at(all, index));
  *parameter = (pred_parameter){td_string(name), record, td_value_site(name, def->record),
                                .cpp_type = cpp_type_of(td_at(all, index))};
  const td_record *supply = pred_supply_of(supplies, parameter);
  if (td_field_string(supply, "cppType").size)
    parameter->cpp_type = td_field_string(supply, "cppType");
  const td_record *info =
      td_is_a(record, "EnumParameter") && !supply ? td_field_record(def->record, "enum") : NULL;
  bool is_known = info || pred_describe_type(translator, def->cpp_namespace, parameter);
  if (info) {
    parameter->item_type = parameter->item_class = cpp_canonical(parameter->cpp_type);
    describe_enum(parameter, info);
  }
  if (td_is_a(record, "AttributeSelfTypeParameter")) {
    parameter->kind = AG_PARAMETER_TYPE;
    parameter->flags |= AG_PARAMETER_SELF_TYPE;
  }
  *slot = (format_slot){.name = parameter->name,
                        .is_optional = td_field_string(record, "defaultValue").size > 0,
                        .is_nullable = parameter->flags & AG_PARAMETER_NULLABLE,
                        .is_outside = parameter->flags & AG_PARAMETER_SELF_TYPE,
                        .is_plain = is_known,
                        .spellings = spellings_of(parameter),
                        .supply = supply};
  ag_arena *arena = supplies->arena;
  if (!supply && has_own_parser(parameter))
    slot->own_parser = AG_STR("it has a parser in C++; a ParameterFormat can stand in for that");
  else if (!is_known)
    slot->own_parser =
        memory_format(arena, "only C++ can read a '%.*s'; a ParameterFormat can stand in for that",
                      AG_STR_ARGS(parameter->cpp_type));
}
