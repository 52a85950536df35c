// The classes and fields that the versions of ODS give an enum.
#include "predicate/enumeration.h"

#include <attrgen/str.h>

bool enumeration_is(const td_record *record) {
  return td_is_a(record, "EnumInfo") || td_is_a(record, "EnumAttrInfo");
}

bool enumeration_is_case(const td_record *record) {
  return td_is_a(record, "EnumCase") || td_is_a(record, "EnumAttrCaseInfo");
}

td_record_list enumeration_all(const td_records *records, ag_arena *arena) {
  const td_class *current = td_find_class(records, "EnumInfo");
  const td_class *older = td_find_class(records, "EnumAttrInfo");
  td_record_list found = {0};
  for (size_t i = 0; (current || older) && i < td_record_count(records); i++) {
    const td_record *record = td_record_at(records, i);
    if (td_derives_from(record, current) || td_derives_from(record, older))
      LIST_PUSH(arena, &found, record);
  }
  return found;
}

bool enumeration_is_flags(const td_record *info) {
  return td_is_a(info, "BitEnumBase") || td_is_a(info, "BitEnumAttr");
}

unsigned enumeration_width(const td_record *info) {
  const td_record *holder = td_field(info, "bitwidth") ? info : td_field_record(info, "valueType");
  int64_t width = td_field_int(holder, "bitwidth");
  return width < 0 ? 0 : (unsigned)width;
}

bool enumeration_has_own_parser(const td_record *info) {
  ag_str setter = td_field_setter(info, "parameterParser");
  return td_field_string(info, "parameterParser").size > 0 &&
         !ag_str_equal(setter, AG_STR("IntEnumAttr")) &&
         !ag_str_equal(setter, AG_STR("BitEnumAttr"));
}
