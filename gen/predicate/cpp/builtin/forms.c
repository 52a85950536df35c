// The forms that definitions of builtins use to say what C++ cannot.
#include "predicate/cpp/builtin/library.h"

#include "predicate/cpp/declared/parameter.h"
#include "predicate/cpp/declared/property.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

static const cpp_value *require(pred_translator *self, const cpp_call *call) {
  return cpp_guard(self, call->arguments[1], cpp_settle(self, call->arguments[0]), NULL);
}

static const cpp_value *unseen(pred_translator *self, const cpp_call *call) {
  (void)call;
  return CPP_NEW(self, .kind = CPP_UNKNOWN);
}

static const cpp_value *unseen_if(pred_translator *self, const cpp_call *call) {
  const pred *condition = cpp_settle(self, call->arguments[0]);
  const cpp_value *value = call->arguments[1];
  return cpp_guard(self, value, pred_not(self->pool, condition), condition);
}

static const cpp_value *is_same(pred_translator *self, const cpp_call *call) {
  return cpp_of(self, pred_bool(self->pool, call->arguments[0]->node == call->arguments[1]->node));
}

static const cpp_value *is_constant(pred_translator *self, const cpp_call *call) {
  return cpp_of(self, pred_bool(self->pool, call->arguments[0]->node->kind == PRED_INT));
}

static const cpp_value *is_builtin(pred_translator *self, const cpp_call *call) {
  if (!cpp_has_node(call->arguments[0]))
    return cpp_unreadable(self, call->arguments[0]);
  pred_kinds kinds = cpp_first_class(self, call)->row->kinds;
  return cpp_of(self, pred_is(self->pool, call->arguments[0]->node, kinds));
}

static const cpp_value *untranslated(pred_translator *self, const cpp_call *call) {
  return cpp_unknown(self, AG_STR(""), "%.*s", AG_STR_ARGS(call->arguments[0]->node->text));
}

static const cpp_value *null(pred_translator *self, const cpp_call *call) {
  (void)call;
  return CPP_NEW(self, .kind = CPP_NULL);
}

static const cpp_value *as(pred_translator *self, const cpp_call *call) {
  if (call->arguments[0]->kind == CPP_PATTERN)
    return call->arguments[0];
  return cpp_with_type(self, call->arguments[0], cpp_first_class(self, call));
}

static const cpp_value *like(pred_translator *self, const cpp_call *call) {
  return CPP_NEW(self, .kind = CPP_PATTERN, .type = cpp_first_class(self, call),
                 .first = call->arguments[0]);
}

static const cpp_value *range(pred_translator *self, const cpp_call *call) {
  const cpp_value *count = call->arguments[0];
  if (count->kind != CPP_INT)
    return cpp_unknown(self, AG_STR(""), "the length of a range is not a number");
  bool may_be_splat = call->count > 2 && call->arguments[2]->node != self->no;
  return CPP_NEW(self, .kind = CPP_RANGE, .node = count->node, .first = call->arguments[1],
                 .second = may_be_splat ? call->arguments[2] : NULL);
}

static const cpp_value *is_splat(pred_translator *self, const cpp_call *call) {
  const cpp_value *items = call->arguments[0];
  return items->kind == CPP_RANGE && items->second ? items->second : cpp_of(self, self->no);
}

static const cpp_value *attribute_of(pred_translator *self, const cpp_call *call) {
  if (!cpp_has_node(call->arguments[1]))
    return cpp_unreadable(self, call->arguments[1]);
  const pred *op = call->arguments[0]->node, *name = call->arguments[1]->node;
  if (name->kind != PRED_STRING || name->text.size == 0)
    return cpp_of(self, PRED_CALL_OF(self->pool, PRIMITIVE(ag_op_attr), op, name));
  return cpp_of(
      self, PRED_CALL_OF(self->pool, PRIMITIVE(ag_run_attr), op, pred_key(self->pool, name->text)));
}

static const cpp_value *made(pred_translator *self, const cpp_call *call) {
  cpp_name *type = cpp_first_class(self, call);
  return type ? cpp_make(self, type, call->arguments, call->count) : cpp_native_cast(self, call);
}

static const cpp_value *category(pred_translator *self, const cpp_call *call) {
  const cpp_name *type = cpp_first_class(self, call);
  ag_str word = call->classes->syntax->items.count ? AG_STR("") : AG_STR("none");
  if (type && (type->kind == CPP_INT || type->kind == CPP_BOOL))
    word = AG_STR("integer");
  else if (type)
    word = type->kind == CPP_FLOAT ? AG_STR("float") : type->text;
  return cpp_of(self, pred_string(self->pool, word));
}

static const cpp_value *width(pred_translator *self, const cpp_call *call) {
  const cpp_name *type = cpp_first_class(self, call);
  return cpp_of(self, pred_int(self->pool, type && type->row ? type->row->width : 0));
}

static const cpp_value *limit(pred_translator *self, const cpp_call *call) {
  const cpp_name *type = cpp_first_class(self, call);
  if (!type || type->kind != CPP_INT || !type->row)
    return cpp_unknown(self, AG_STR(""), "numeric_limits is known only of integers");
  const cpp_class *row = type->row;
  uint64_t greatest = UINT64_MAX >> (64 - row->width + !row->is_unsigned);
  uint64_t least = row->is_unsigned ? 0 : ~greatest;
  uint64_t bits = pred_is_true(call->arguments[0]->node) ? greatest : least;
  return CPP_NEW(self, .kind = CPP_INT, .width = row->width, .is_unsigned = row->is_unsigned,
                 .node = pred_int(self->pool, (int64_t)bits));
}

const cpp_function cpp_forms[] = {
    // `value`, which is undefined unless `condition` holds.
    CPP_NATIVE("require", "auto condition, auto value", require),
    // A value that exists, in text that we do not read.
    CPP_NATIVE("unseen", "", unseen),
    CPP_NATIVE("unseen_if", "auto condition, auto value", unseen_if),
    // What is known of numbers when generating.
    CPP_NATIVE("is_constant", "int64_t number", is_constant),
    CPP_NATIVE("is_same", "auto a, auto b", is_same),
    // A gap.
    CPP_NATIVE("untranslated", "StringRef reason", untranslated),
    CPP_NATIVE("null", "", null),
    // `value` as a T, which it is known to be.
    CPP_NATIVE("as", "auto value", as),
    // The T for which `test` holds.
    CPP_NATIVE("like", "auto test", like),
    // T::get of a class that a record describes, or that has one value.
    CPP_NATIVE("made", "auto context", made),
    CPP_NATIVE("made", "auto context, auto parameter", made),
    CPP_NATIVE("parameter_item", "auto object, auto index, auto held", cpp_native_parameter_item),
    CPP_NATIVE("has_parameters", "auto made, auto wanted, auto value", cpp_native_has_parameters),
    // "integer", "float", the name of T, "" if T is not known, or "none" if there is no T.
    CPP_NATIVE("category", "", category),
    CPP_NATIVE("limit", "bool is_upper", limit),
    CPP_NATIVE("width", "", width),
    CPP_NATIVE("is_property", "auto attr, auto element", cpp_native_is_property),
    CPP_NATIVE("property", "auto attr, auto element", cpp_native_property),
    CPP_NATIVE("attribute_of", "auto op, auto name", attribute_of),

    // `item(0)` up to `item(count - 1)`.
    CPP_NATIVE("range", "auto count, auto item", range),
    CPP_NATIVE("range", "auto count, auto item, bool is_splat", range),
    CPP_NATIVE("is_splat", "auto items", is_splat),
    // These trust their positions.
    CPP_NATIVE("at", "auto items, auto index", cpp_native_at),
    CPP_DEFINE("part", "auto items, int64_t start, int64_t count",
               "range(count, [](auto i) { return at(items, start + i); }, is_splat(items))"),
    CPP_DEFINE("between", "iterator begin, iterator end",
               "part(begin.items, begin.index, end.index - begin.index)"),
    CPP_DEFINE("without", "auto items, auto index",
               "range(length(items) - 1, [](auto i) { return at(items, i < index ? i : i + 1); })"),
    CPP_DEFINE("indices", "auto count", "range(count, [](auto i) { return i; })"),
    CPP_DEFINE("all_neighbours", "auto items, auto test",
               "all_of(range(length(items) - 1, [](auto i) { return i; }, is_splat(items)),"
               "       [](auto i) { return test(at(items, i), at(items, i + 1)); })"),
    CPP_DEFINE("length", "auto items", "int64_t(items.size())"),

    CPP_DEFINE("integer_element", "auto attr, auto index",
               "ag_int_truncate(ag_builtin_integer_element(attr, index), element_width(attr))"),
    CPP_DEFINE("element_width", "auto attr",
               "width_of(isa<DenseArrayAttr>(attr) ? ag_builtin_type_of(attr)"
               "                                   : ag_type_element(ag_builtin_type_of(attr)))"),
    CPP_DEFINE("width_of", "auto type", "isa<IndexType>(type) ? 64L : ag_builtin_width(type)"),
    CPP_DEFINE(
        "element", "auto attr, auto index",
        "category<T>() == \"integer\" || category<T>() == \"APInt\" ? integer_of<T>(attr, index)"
        ": category<T>() == \"float\" ? static_cast<T>(ag_builtin_float_element(attr, index))"
        ": category<T>() == \"StringRef\" ? ag_builtin_string_element(attr, index)"
        ": untranslated(\"elements can be read as numbers and strings only\")"),
    CPP_DEFINE("integer_of", "auto attr, auto index",
               "unseen_if(element_width(attr) > 64, category<T>() == \"APInt\""
               "  ? APInt(element_width(attr), ag_builtin_integer_element(attr, index))"
               "  : static_cast<T>(ag_builtin_integer_element(attr, index)))"),
    CPP_DEFINE("can_broadcast", "auto a, auto b",
               "all_of(indices(min(length(a), length(b))), [](auto i) {"
               "  auto x = at(a, length(a) - 1 - i);"
               "  auto y = at(b, length(b) - 1 - i);"
               "  return x == y || x == 1 || y == 1 || x < 0 || y < 0;"
               "})"),
    CPP_DEFINE("defining_op", "auto op", "category<T>() == \"none\" ? op : dyn_cast<T>(op)"),

    CPP_NATIVE("is_of_a_dialect", "auto value", cpp_native_is_of_a_dialect),
    // Whether the value is of a builtin kind of T, whatever else may implement T.
    CPP_NATIVE("is_builtin", "auto value", is_builtin),
    CPP_DEFINE("is_from", "Type type, auto dialect",
               "is_of_a_dialect(type) && ag_builtin_type_dialect(type) == dialect"),
    CPP_DEFINE("is_spelt", "Type type, auto dialect, auto mnemonic",
               "is_from(type, dialect) && ag_builtin_type_mnemonic(type) == mnemonic"),
    CPP_DEFINE("is_spelt", "Attribute attr, auto dialect, auto mnemonic",
               "is_of_a_dialect(attr) && ag_builtin_attr_dialect(attr) == dialect &&"
               "ag_builtin_attr_mnemonic(attr) == mnemonic"),
    CPP_DEFINE("is_one_of", "Type type, auto dialect, auto mnemonics",
               "is_from(type, dialect) && is_contained(mnemonics, ag_builtin_type_mnemonic(type))"),
    // A piece of the text of a type that no def describes, and the type that such text spells.
    CPP_DEFINE("piece", "Type type, int index",
               "ag_builtin_parameter(ag_builtin_type_body(type), index)"),
    CPP_DEFINE("scalar_in", "StringRef text",
               "unseen_if(!ag_builtin_scalar_type(text), ag_builtin_scalar_type(text))"),
    // The type of a comparison of two values of `type`.
    CPP_DEFINE("with_bool_elements", "Type type",
               "[](auto i1) {"
               "  return isa<ShapedType>(type) ? cast<ShapedType>(type).clone(i1) : i1;"
               "}(IntegerType::get(MLIRContext{}, 1))"),
    // A type without parameters has nowhere to keep a shape.
    CPP_DEFINE("may_be_shaped", "auto type",
               "is_of_a_dialect(type) && !ag_builtin_type_body(type).empty()"),
    CPP_DEFINE("is_alias", "auto type",
               "is_of_a_dialect(type) && ag_builtin_type_mnemonic(type).ends_with(\"alias\")"),
    {0},
};
