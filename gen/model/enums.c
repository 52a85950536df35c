// Reading EnumInfo and EnumAttr records.
#include "model/enums.h"

#include <string.h>

// Whether the `field` of the case `item` is new to the enum. Values may repeat, as aliases.
static bool is_distinct(model_builder *builder, const td_record *info, const td_value *item,
                        const char *field, model_table table) {
  ag_str text = td_field_string(td_record_of(item), field);
  const void **earlier = model_known(builder, table, info, text);
  if (*earlier)
    model_mistake(builder, td_value_site(item, info), "enum '%.*s' has the case '%.*s' twice",
                  AG_STR_ARGS(td_field_string(info, "className")), AG_STR_ARGS(text));
  bool is_first = !*earlier;
  *earlier = info;
  return is_first;
}

static const model_enum_case *read_cases(model_builder *builder, const td_record *info,
                                         const td_value *list) {
  model_enum_case *cases = NEW_ARRAY(builder->arena, model_enum_case, td_count(list));
  for (size_t i = 0; i < td_count(list); i++) {
    const td_record *record = td_record_of(td_at(list, i));
    cases[i] = (model_enum_case){td_field_string(record, "symbol"), td_field_string(record, "str"),
                                 (uint64_t)td_field_int(record, "value")};
    if (is_distinct(builder, info, td_at(list, i), "symbol", KNOWN_LOCAL_NAME))
      is_distinct(builder, info, td_at(list, i), "str", KNOWN_SPELLING);
  }
  return cases;
}

const model_enum *model_enum_of(model_builder *builder, const td_record *info) {
  record_note *note = model_note(builder, info);
  if (note->enumeration)
    return note->enumeration;
  const td_value *cases = td_field(info, "enumerants");
  model_enum *enumeration = NEW(builder->arena, model_enum);
  *enumeration = (model_enum){
      .index = builder->enums.count,
      .name = td_field_string(info, "className"),
      .cpp_type = td_field_string(info, "cppType"),
      .summary = td_field_string(info, "summary"),
      .span = td_site(info),
      .width = (unsigned)td_field_int(info, "bitwidth"),
      .is_flags = td_is_a(info, "BitEnumBase"),
      .separator = ag_str_contains(td_field_string(info, "separator"), AG_STR(",")) ? ',' : '|',
      .cases = read_cases(builder, info, cases),
      .case_count = td_count(cases),
  };
  LIST_PUSH(builder->arena, &builder->enums, enumeration);
  return note->enumeration = enumeration;
}

// Whether the assembly `format` is `wanted`, but for white space and the quotes around literals.
static bool format_is(ag_str format, const char *wanted) {
  for (size_t i = 0; i < format.size; i++)
    if (!strchr("` \t\n", format.data[i]) && format.data[i] != *wanted++)
      return false;
  return *wanted == '\0';
}

// An enum may bring a parser of its own. ODS's, which takes one keyword, is known by its message.
static bool has_own_parser(const td_record *attr, const td_record *info) {
  ag_str parser = td_field_string(info, "parameterParser");
  return td_field_int(attr, "hasCustomAssemblyFormat") ||
         (parser.size && !ag_str_contains(parser, AG_STR(" to be one of: ")));
}

const model_enum_attr *model_enum_attr_of(model_builder *builder, const td_record *attr) {
  record_note *note = model_note(builder, attr);
  if (note->enum_attr)
    return note->enum_attr;
  const td_record *info = td_field_record(attr, "enum");
  ag_str format = td_field_string(attr, "assemblyFormat");
  bool is_bracketed = format_is(format, "<$value>");
  if (!info || has_own_parser(attr, info) || !(is_bracketed || format_is(format, "$value")))
    return NULL;
  model_enum_attr *result = NEW(builder->arena, model_enum_attr);
  *result = (model_enum_attr){
      .index = builder->enum_attrs.count,
      .dialect = td_field_string(td_field_record(attr, "dialect"), "name"),
      .mnemonic = td_field_string(attr, "mnemonic"),
      .is_bracketed = is_bracketed,
      .enumeration = model_enum_of(builder, info),
  };
  LIST_PUSH(builder->arena, &builder->enum_attrs, result);
  return note->enum_attr = result;
}

bool model_enum_has(const model_enum *enumeration, uint64_t value) {
  uint64_t flags = 0;
  for (size_t i = 0; i < enumeration->case_count; i++) {
    if (enumeration->cases[i].value == value)
      return true;
    flags |= enumeration->cases[i].value;
  }
  return enumeration->is_flags && (value & ~flags) == 0;
}
