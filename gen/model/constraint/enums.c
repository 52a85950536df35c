// Reading EnumInfo and EnumAttr records.
#include "model/constraint/enums.h"

#include "base/ascii.h"
#include "predicate/enumeration.h"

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
  if (!model_admit(builder, td_count(cases), td_site(info)))
    cases = NULL;
  ag_str separator = td_field_string(info, "separator");
  model_enum *enumeration = NEW(builder->arena, model_enum);
  *enumeration = (model_enum){
      .index = builder->enums.count,
      .name = td_field_string(info, "className"),
      .cpp_type = td_field_string(info, "cppType"),
      .summary = td_field_string(info, "summary"),
      .span = td_site(info),
      .width = enumeration_width(info),
      .is_flags = enumeration_is_flags(info),
      .separator = ag_str_contains(separator, AG_STR(",")) ? ',' : '|',
      .printed_separator = ag_trim(separator).size ? separator : AG_STR("|"),
      .prints_groups = td_field_int(info, "printBitEnumPrimaryGroups"),
      .cases = read_cases(builder, info, cases),
      .case_count = td_count(cases),
  };
  LIST_PUSH(builder->arena, &builder->enums, enumeration);
  return note->enumeration = enumeration;
}

const pred_def *model_enum_attr_of(model_builder *builder, const td_record *attr) {
  const pred_def *def = pred_def_of(pred_defs_of(builder->translator), attr);
  return def && pred_def_is_enum(def) ? def : NULL;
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
