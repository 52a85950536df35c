// The classes and fields in which ODS describes an op's parts.
#include "predicate/ods.h"

#include <attrgen/str.h>

ag_str ods_op_name(ag_arena *arena, const td_record *op) {
  ag_str dialect = td_field_string(td_field_record(op, "opDialect"), "name");
  ag_buffer name = {.allocator = &memory_or_exit};
  ag_buffer_add(&name, dialect);
  ag_buffer_add_text(&name, dialect.size ? "." : "");
  ag_buffer_add(&name, td_field_string(op, "opName"));
  return memory_take(arena, &name);
}

ag_str ods_op_class(ag_str def_name) {
  size_t joint = 0;
  bool has_prefix = ag_str_find(def_name, AG_STR("_"), &joint) && joint > 0;
  return has_prefix ? ag_str_slice(def_name, joint + 1, def_name.size) : def_name;
}

const td_record *ods_constraint_at(const td_value *dag, size_t index) {
  const td_record *entry = td_record_of(td_at(dag, index));
  return td_is_a(entry, "OpVariable") ? td_field_record(entry, "constraint") : entry;
}

bool ods_is_variadic(const td_record *constraint) {
  return td_is_a(constraint, "Variadic") || td_is_a(constraint, "VariadicRegion") ||
         td_is_a(constraint, "VariadicSuccessor");
}

const td_record *ods_unwrap(const td_record *record) {
  const td_record *base = td_field_record(record, "baseAttr");
  return base ? base : td_field_record(record, "baseProperty");
}

const td_record *ods_innermost(const td_record *record) {
  for (int depth = 0; depth < ODS_MAX_WRAPPERS && ods_unwrap(record); depth++)
    record = ods_unwrap(record);
  return record;
}

bool ods_is_unit_property(const td_record *property) {
  const td_record *plain = ods_innermost(property);
  return ag_str_equal(td_name(plain), AG_STR("UnitProp")) ||
         ag_str_equal(td_name(plain), AG_STR("UnitProperty")) || td_is_a(plain, "_cls_UnitProp");
}

const td_value *ods_property_argument(const td_record *property, const char *class_name,
                                      size_t index) {
  char old_name[32];
  snprintf(old_name, sizeof old_name, "%serty", class_name);
  const td_value *value = td_argument(property, class_name, index);
  return value ? value : td_argument(property, old_name, index);
}
