// Converts an attribute to a property's storage type, as MLIR's convertFromAttribute does.
#include "predicate/cpp/property.h"

#include "predicate/cpp/call.h"
#include "predicate/cpp/classes.h"
#include "predicate/cpp/convert.h"
#include "predicate/cpp/evaluate.h"
#include "predicate/cpp/overload.h"

#include <attrgen/str.h>

// In these, `T` is the template argument of the storage type.
static const char *conversion_to(const cpp_name *type) {
  switch (type->kind) {
  case CPP_BOOL: return "isa<UnitAttr>(attr) || cast<BoolAttr>(attr).getValue()";
  case CPP_INT:
    return type->enumeration ? "isa<IntegerAttr>(attr) ? ag_builtin_unsigned_value(attr) : unseen()"
                             : "cast<IntegerAttr>(attr).getInt()";
  case CPP_STRING: return "cast<StringAttr>(attr).getValue()";
  case CPP_RANGE:
    return "category<T>() == \"integer\" && isa<DenseArrayAttr>(attr)"
           "  ? range(ag_builtin_count(attr), [](auto i) { return integer_element(attr, i); })"
           "  : map_range(cast<ArrayAttr>(attr), [](auto item) { return property<T>(item); })";
  default:
    return ag_str_equal(type->text, AG_STR("optional"))
               ? "require(isa<ArrayAttr>(attr), optional{ag_builtin_count(attr) > 0,"
                 "                                       property<T>(ag_builtin_item(attr, 0))})"
               : NULL;
  }
}

static const cpp_value *convert(pred_translator *self, const cpp_value *attr,
                                const cpred_node *storage, const cpp_frame *frame) {
  bool is_name = storage && storage->kind == CPRED_NAME;
  const cpp_name *type = is_name ? cpp_resolve(self, storage->text, frame) : NULL;
  const char *conversion = type ? conversion_to(type) : NULL;
  if (!conversion)
    return cpp_unknown(self, AG_STR(""), "only C++ knows how an attribute gives this property");
  const cpp_frame *inner = cpp_bind(self, &cpp_builtin_frame, AG_STR("attr"), attr);
  inner = cpp_bind(self, inner, AG_STR("T"),
                   CPP_NEW(self, .kind = CPP_CLASSES, .syntax = storage, .frame = frame));
  const cpp_value *value = cpp_evaluate(self, cpp_builtin_syntax(self, conversion), inner);
  return cpp_convert(self, value, storage, frame);
}

const cpp_value *cpp_native_property(pred_translator *self, const cpp_call *call) {
  return convert(self, call->arguments[0], call->classes->syntax->items.head, call->classes->frame);
}

// An enum may also be written as the attribute that the property names.
static const cpp_value *with_attribute_form(pred_translator *self, const td_record *form,
                                            const cpp_value *attr, const cpp_value *plain) {
  const cpp_value *typed = cpp_convert_as_declared(self, attr, form, "storageType");
  if (!typed->valid)
    return plain;
  return cpp_merge(self, typed->valid, cpp_call_member(self, AG_STR("getValue"), &typed, 1), plain);
}

const cpp_value *cpp_property_value(pred_translator *self, const td_record *property,
                                    const cpp_value *attr) {
  const flat_text *storage = flat_parse(self, td_field_string(property, "storageType"), property);
  cpp_frame *frame = NEW(&self->scratch, cpp_frame);
  frame->text = storage;
  const cpp_value *value = convert(self, attr, storage->syntax, frame);
  while (!td_field(property, "attrForm") && td_field_record(property, "baseProperty") &&
         translator_step(self))
    property = td_field_record(property, "baseProperty");
  const td_record *form = td_field_record(property, "attrForm");
  return form ? with_attribute_form(self, form, attr, value) : value;
}
