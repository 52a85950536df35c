// Converts an attribute to a property's storage type, as MLIR's convertFromAttribute does.
#include "predicate/cpp/declared/property.h"

#include "predicate/ods.h"

#include <attrgen/str.h>

// Two expressions about `attr`. `T` is the template argument of the storage type, and `element` the
// Property that it comes from, as a td_index, or -1.
typedef struct {
  const char *test, *value;
} conversion;

#define HAS_DENSE_ITEMS "category<T>() == \"integer\" && isa<DenseArrayAttr>(attr)"
#define DENSE_TEST HAS_DENSE_ITEMS " && ag_builtin_type_of(attr).isSignlessInteger(width<T>())"
#define DENSE_VALUE "range(ag_builtin_count(attr), [](auto i) { return integer_element(attr, i); })"
#define ITEMS_TEST                                                                                 \
  "all_of(cast<ArrayAttr>(attr), [](auto item) { return is_property<T>(item, element); })"
#define ITEMS_VALUE                                                                                \
  "map_range(cast<ArrayAttr>(attr), [](auto item) { return property<T>(item, element); })"

// Properties of one storage type can take different attributes. `plain` is NULL if only the type is
// known.
static conversion array_conversion(const td_record *plain) {
  if (td_is_a(plain, "IntArrayProp") || td_is_a(plain, "IntArrayProperty"))
    return (conversion){DENSE_TEST, DENSE_VALUE};
  if (td_is_a(plain, "ArrayProp") || td_is_a(plain, "ArrayProperty"))
    return (conversion){ITEMS_TEST, ITEMS_VALUE};
  return (conversion){"(" DENSE_TEST ") || " ITEMS_TEST,
                      HAS_DENSE_ITEMS " ? " DENSE_VALUE " : " ITEMS_VALUE};
}

static conversion conversion_to(const cpp_name *type, const td_record *plain) {
  switch (type ? type->kind : CPP_UNKNOWN) {
  case CPP_BOOL:
    if (plain && !ods_is_unit_property(plain))
      return (conversion){"isa<BoolAttr>(attr)", "cast<BoolAttr>(attr).getValue()"};
    return (conversion){"isa<UnitAttr, BoolAttr>(attr)",
                        "isa<UnitAttr>(attr) || cast<BoolAttr>(attr).getValue()"};
  case CPP_INT:
    return (conversion){"isa<IntegerAttr>(attr)", type->enumeration
                                                      ? "cast<IntegerAttr>(attr).getUInt()"
                                                      : "cast<IntegerAttr>(attr).getInt()"};
  case CPP_STRING:
    return (conversion){"isa<StringAttr>(attr)", "cast<StringAttr>(attr).getValue()"};
  case CPP_RANGE: return array_conversion(plain);
  default:
    if (!type || !ag_str_equal(type->text, AG_STR("optional")))
      return (conversion){0};
    return (conversion){
        ITEMS_TEST " && ag_builtin_count(attr) <= 1",
        "require(isa<ArrayAttr>(attr),"
        "  optional{ag_builtin_count(attr) > 0, property<T>(ag_builtin_item(attr, 0), element)})"};
  }
}

static const cpp_value *only_cpp_knows(pred_translator *self) {
  return cpp_unknown(self, AG_STR(""), "only C++ knows how an attribute gives this property");
}

// What an array or an optional holds. ODS keeps it in no field.
static const td_record *element_of(const td_record *plain) {
  const td_value *item = ods_property_argument(plain, "ArrayProp", 0);
  return td_record_of(item ? item : ods_property_argument(plain, "OptionalProp", 0));
}

static const cpp_value *convert(pred_translator *self, const cpp_value *attr,
                                const td_record *plain, const cpred_node *storage,
                                const cpp_frame *frame, bool only_tests) {
  bool is_name = storage && storage->kind == CPRED_NAME;
  conversion way = conversion_to(is_name ? cpp_resolve(self, storage->text, frame) : NULL, plain);
  if (!way.test)
    return only_cpp_knows(self);
  const td_record *element = element_of(plain);
  const cpp_frame *inner = cpp_bind(self, &cpp_builtin_frame, AG_STR("attr"), attr);
  inner = cpp_bind(self, inner, AG_STR("element"),
                   cpp_of(self, pred_int(self->pool, element ? (int64_t)td_index(element) : -1)));
  inner = cpp_bind(self, inner, AG_STR("T"),
                   CPP_NEW(self, .kind = CPP_CLASSES, .syntax = storage, .frame = frame));
  const cpp_value *value =
      cpp_evaluate(self, cpp_builtin_syntax(self, only_tests ? way.test : way.value), inner);
  return only_tests ? value : cpp_convert(self, value, storage, frame);
}

static bool has_own_conversion(pred_translator *self, const td_record *property) {
  const td_value *code = td_field(property, "convertFromAttribute");
  return !source_is_base(self->report->sources, td_value_span(code));
}

static const cpp_value *convert_as(pred_translator *self, const td_record *property,
                                   const cpp_value *attr, bool only_tests) {
  const td_record *plain = ods_innermost(property);
  if (has_own_conversion(self, property) || has_own_conversion(self, plain))
    return only_cpp_knows(self);
  const flat_text *storage = flat_parse(self, td_field_string(property, "storageType"), property);
  cpp_frame *frame = NEW(&self->scratch, cpp_frame);
  frame->text = storage;
  const cpp_value *result = convert(self, attr, plain, storage->syntax, frame, only_tests);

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

static const cpp_value *convert_element(pred_translator *self, const cpp_call *call,
                                        bool only_tests) {
  const pred *index = call->arguments[1]->node;
  const td_record *element = index && index->kind == PRED_INT && index->number >= 0
                                 ? td_record_at(self->records, (size_t)index->number)
                                 : NULL;
  const cpp_value *classes = call->classes;
  return element ? convert_as(self, element, call->arguments[0], only_tests)
                 : convert(self, call->arguments[0], NULL, classes->syntax->items.head,
                           classes->frame, only_tests);
}

const cpp_value *cpp_native_is_property(pred_translator *self, const cpp_call *call) {
  return convert_element(self, call, true);
}

const cpp_value *cpp_native_property(pred_translator *self, const cpp_call *call) {
  return convert_element(self, call, false);
}

const cpp_value *cpp_property_value(pred_translator *self, const td_record *property,
                                    const cpp_value *attr) {
  return convert_as(self, property, attr, false);
}

const cpp_value *cpp_property_initial(pred_translator *self, const td_record *property) {
  ag_str text = td_field_string(property, "storageTypeValueOverride");
  text = text.size ? text : td_field_string(property, "defaultValue");
  if (text.size && !ag_str_equal(text, AG_STR("{}"))) {
    const cpp_value *value = cpp_evaluate_text(self, flat_parse(self, text, property), NULL);
    return cpp_convert_as_declared(self, value, property, "storageType");
  }
  const flat_text *storage = flat_parse(self, td_field_string(property, "storageType"), property);
  const cpp_value *zero =
      storage->syntax ? cpp_construct(self, storage->syntax, &(cpp_frame){.text = storage}, NULL, 0)
                      : NULL;
  return zero ? zero : CPP_NEW(self, .kind = CPP_UNKNOWN);
}

const pred *cpp_property_accepts(pred_translator *self, const td_record *property) {
  self->place = (flat_place){flat_parse(self, AG_STR("0"), property), 0};
  const cpp_value *attr = cpp_of(self, pred_subject(self->pool, PRED_SORT_ATTR));
  return cpp_settle(self, convert_as(self, property, attr, true));
}
