// Converts an attribute to a property's storage type, as MLIR's convertFromAttribute does.
#include "predicate/cpp/declared/property.h"

#include <attrgen/str.h>

// Two expressions about `attr`. `T` is the template argument of the storage type.
typedef struct {
  const char *test, *value;
} conversion;

#define HAS_DENSE_ITEMS "category<T>() == \"integer\" && isa<DenseArrayAttr>(attr)"
#define HAS_ITEMS "all_of(cast<ArrayAttr>(attr), [](auto item) { return is_property<T>(item); })"

static conversion conversion_to(const cpp_name *type) {
  switch (type ? type->kind : CPP_UNKNOWN) {
  case CPP_BOOL:
    return (conversion){"isa<UnitAttr, BoolAttr>(attr)",
                        "isa<UnitAttr>(attr) || cast<BoolAttr>(attr).getValue()"};
  case CPP_INT:
    return (conversion){"isa<IntegerAttr>(attr)", type->enumeration
                                                      ? "cast<IntegerAttr>(attr).getUInt()"
                                                      : "cast<IntegerAttr>(attr).getInt()"};
  case CPP_STRING:
    return (conversion){"isa<StringAttr>(attr)", "cast<StringAttr>(attr).getValue()"};
  case CPP_RANGE:
    return (conversion){
        "(" HAS_DENSE_ITEMS
        " && ag_builtin_type_of(attr).isSignlessInteger(width<T>())) || " HAS_ITEMS,
        HAS_DENSE_ITEMS
        " ? range(ag_builtin_count(attr), [](auto i) { return integer_element(attr, i); })"
        " : map_range(cast<ArrayAttr>(attr), [](auto item) { return property<T>(item); })"};
  default:
    if (!type || !ag_str_equal(type->text, AG_STR("optional")))
      return (conversion){0};
    return (conversion){
        HAS_ITEMS " && ag_builtin_count(attr) <= 1",
        "require(isa<ArrayAttr>(attr),"
        "  optional{ag_builtin_count(attr) > 0, property<T>(ag_builtin_item(attr, 0))})"};
  }
}

static const cpp_value *only_cpp_knows(pred_translator *self) {
  return cpp_unknown(self, AG_STR(""), "only C++ knows how an attribute gives this property");
}

static const cpp_value *convert(pred_translator *self, const cpp_value *attr,
                                const cpred_node *storage, const cpp_frame *frame,
                                bool only_tests) {
  bool is_name = storage && storage->kind == CPRED_NAME;
  conversion way = conversion_to(is_name ? cpp_resolve(self, storage->text, frame) : NULL);
  if (!way.test)
    return only_cpp_knows(self);
  const cpp_frame *inner = cpp_bind(self, &cpp_builtin_frame, AG_STR("attr"), attr);
  inner = cpp_bind(self, inner, AG_STR("T"),
                   CPP_NEW(self, .kind = CPP_CLASSES, .syntax = storage, .frame = frame));
  const cpp_value *value =
      cpp_evaluate(self, cpp_builtin_syntax(self, only_tests ? way.test : way.value), inner);
  return only_tests ? value : cpp_convert(self, value, storage, frame);
}

const cpp_value *cpp_native_is_property(pred_translator *self, const cpp_call *call) {
  const cpp_value *classes = call->classes;
  return convert(self, call->arguments[0], classes->syntax->items.head, classes->frame, true);
}

const cpp_value *cpp_native_property(pred_translator *self, const cpp_call *call) {
  const cpp_value *classes = call->classes;
  return convert(self, call->arguments[0], classes->syntax->items.head, classes->frame, false);
}

static const td_record *unwrap(pred_translator *self, const td_record *property) {
  while (td_field_record(property, "baseProperty") && translator_step(self))
    property = td_field_record(property, "baseProperty");
  return property;
}

static bool has_own_conversion(pred_translator *self, const td_record *property) {
  const td_value *code = td_field(property, "convertFromAttribute");
  return !source_is_base(self->report->sources, td_value_span(code));
}

static const cpp_value *convert_as(pred_translator *self, const td_record *property,
                                   const cpp_value *attr, bool only_tests) {
  const td_record *plain = unwrap(self, property);
  if (has_own_conversion(self, property) || has_own_conversion(self, plain))
    return only_cpp_knows(self);
  const flat_text *storage = flat_parse(self, td_field_string(property, "storageType"), property);
  cpp_frame *frame = NEW(&self->scratch, cpp_frame);
  frame->text = storage;
  const cpp_value *result = convert(self, attr, storage->syntax, frame, only_tests);

  // An enum may also be written as the attribute that the property names.
  const td_record *form = td_field_record(plain, "attrForm");
  if (!form)
    return result;
  const cpp_value *typed = cpp_convert_as_declared(self, attr, form, "storageType");
  if (!typed->valid)
    return only_cpp_knows(self);
  const cpp_value *as_form =
      only_tests ? cpp_of(self, self->yes) : cpp_call_member(self, AG_STR("getValue"), &typed, 1);
  return cpp_merge(self, typed->valid, as_form, result);
}

const cpp_value *cpp_property_value(pred_translator *self, const td_record *property,
                                    const cpp_value *attr) {
  return convert_as(self, property, attr, false);
}

// Where properties of one storage type take different attributes, the one that `plain` does not.
static const char *excluded_by(const td_record *plain) {
  if (td_is_a(plain, "IntArrayProp"))
    return "[](auto attr) { return isa<ArrayAttr>(attr); }";
  if (td_is_a(plain, "ArrayProp"))
    return "[](auto attr) { return isa<DenseArrayAttr>(attr); }";
  return td_is_a(plain, "IntProp") ? "[](auto attr) { return isa<UnitAttr>(attr); }" : NULL;
}

const pred *cpp_property_accepts(pred_translator *self, const td_record *property) {
  self->place = (flat_place){flat_parse(self, AG_STR("0"), property), 0};
  const cpp_value *attr = cpp_of(self, pred_subject(self->pool, PRED_SORT_ATTR));
  const pred *accepts = cpp_settle(self, convert_as(self, property, attr, true));
  const char *excluded = accepts->kind == PRED_UNKNOWN ? NULL : excluded_by(unwrap(self, property));
  if (!excluded)
    return accepts;
  const cpp_value *is_excluded = cpp_snippet(self, excluded, &attr, 1);
  return translator_and(self, cpp_settle(self, cpp_not(self, is_excluded)), accepts);
}
