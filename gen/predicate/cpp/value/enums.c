// Finds the cases of an enum by their C++ symbol.
#include "predicate/cpp/value/enums.h"

#include "predicate/enumeration.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

static const td_value *cases_of(const cpp_name *type) {
  return td_field(type->enumeration, "enumerants");
}

static const cpp_value *enum_value(pred_translator *self, const cpp_name *type, const pred *node) {
  return CPP_NEW(self, .kind = CPP_INT, .type = type, .node = node, .is_unsigned = true,
                 .width = enumeration_width(type->enumeration) > 32 ? 64 : 32);
}

static const pred *number_of(pred_translator *self, const cpp_name *type, const td_record *item) {
  int64_t width = enumeration_width(type->enumeration);
  const pred *number = pred_int(self->pool, td_field_int(item, "value"));
  return primitive_call(self->pool, PRIMITIVE(ag_uint_truncate),
                        (const pred *const[]){number, pred_int(self->pool, width)}, 2);
}

const cpp_value *cpp_enum_case(pred_translator *self, ag_str name, const cpp_frame *frame) {
  ag_str symbol, outer = cpp_split_name(name, &symbol);
  const cpp_name *type = outer.size ? cpp_resolve(self, outer, frame) : NULL;
  if (!type)
    return NULL;
  const td_value *cases = cases_of(type);
  for (size_t i = 0; i < td_count(cases); i++) {
    const td_record *item = td_record_of(td_at(cases, i));
    if (ag_str_equal(td_field_string(item, "symbol"), symbol))
      return enum_value(self, type, number_of(self, type, item));
  }
  return NULL;
}
