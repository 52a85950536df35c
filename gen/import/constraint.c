// An attribute's kind, minimum and default as an ODS constraint.
#include "import/constraint.h"

#include "import/quote.h"

#include <attrgen/str.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const struct {
  const char *one, *list; // NULL: ODS has no def for the list
} kinds[] = {
    [IMPORT_ANY] = {"AnyAttr", "ArrayAttr"},       [IMPORT_STRING] = {"StrAttr", "StrArrayAttr"},
    [IMPORT_INT] = {"I64Attr", "I64ArrayAttr"},    [IMPORT_FLOAT] = {"F32Attr", "F32ArrayAttr"},
    [IMPORT_BOOL] = {"BoolAttr", "BoolArrayAttr"}, [IMPORT_TYPE] = {IMPORT_ANY_TYPE, NULL},
    [IMPORT_SHAPE] = {"TF_ShapeAttr", NULL},       [IMPORT_TENSOR] = {"TF_TensorAttr", NULL},
    [IMPORT_FUNC] = {"TF_FuncAttr", NULL},
};

static const char *kind_of(ag_arena *arena, const import_attr *attr) {
  const char *one = attr->set ? attr->set->name.data : kinds[attr->kind].one;
  if (!attr->is_list)
    return one;
  return kinds[attr->kind].list && !attr->set ? kinds[attr->kind].list
                                              : memory_format(arena, "ArrayAttrOf<%s>", one).data;
}

static const char *with_minimum(ag_arena *arena, const import_attr *attr, const char *inner) {
  int64_t minimum = attr->def->minimum;
  bool bounds_anything =
      attr->is_list ? minimum > 0 : attr->kind == IMPORT_INT && minimum > INT64_MIN;
  if (!attr->def->has_minimum || !bounds_anything)
    return inner;
  return memory_format(arena, "ConfinedAttr<%s, [%s<%lld>]>", inner,
                       attr->is_list ? "ArrayMinCount" : "IntMinValue", (long long)minimum)
      .data;
}

// The shortest literal that gives the value back.
static const char *float_literal(ag_arena *arena, float value) {
  const char *text = "";
  for (int digits = 1; digits <= 9 && (!*text || strtof(text, NULL) != value); digits++)
    text = memory_format(arena, "%.*g", digits, value).data;
  if (fabsf(value) >= 1 && fabsf(value) < 1e9F && strchr(text, 'e'))
    text = memory_format(arena, "%.0f", value).data;
  return memory_format(arena, "%s%sf", text, strpbrk(text, ".e") ? "" : ".0").data;
}

// NULL unless the value is of the kind and C++ has a literal for it.
static const char *scalar_literal(ag_arena *arena, import_kind kind, const ag_attr *value) {
  ag_str text;
  int64_t integer;
  double real;
  bool truth;
  if (ag_attr_get_bool(value, &truth))
    return kind != IMPORT_BOOL ? NULL : truth ? "true" : "false";
  if (kind == IMPORT_STRING && ag_attr_get_string(value, &text))
    return import_quote_cpp(arena, text);
  if (kind == IMPORT_INT && ag_attr_get_integer(value, &integer))
    return integer == INT64_MIN ? "-9223372036854775807 - 1"
                                : memory_format(arena, "%lld", (long long)integer).data;
  if (kind == IMPORT_FLOAT && ag_attr_get_float(value, &real) && isfinite(real))
    return float_literal(arena, (float)real);
  return NULL;
}

// The default in C++, or NULL.
static const char *default_literal(ag_arena *arena, const import_attr *attr) {
  const ag_attr *value = attr->default_value;
  if (!attr->is_list)
    return scalar_literal(arena, attr->kind, value);
  if (ag_attr_kind_of(value) != AG_ATTR_ARRAY)
    return NULL;
  ag_buffer list = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < ag_attr_count(value); i++) {
    const char *item = scalar_literal(arena, attr->kind, ag_attr_item(value, i));
    if (!item) {
      ag_buffer_free(&list);
      return NULL;
    }
    ag_buffer_format(&list, "%s%s", i ? ", " : "", item);
  }
  return memory_format(arena, "{%s}", memory_take(arena, &list).data).data;
}

// The default as "DT_FLOAT" or ["DT_FLOAT", ...], in quotes. NULL unless it is of data types.
static const char *default_types(ag_arena *arena, const import_attr *attr) {
  const AgTf__AttrValue *value = attr->def->default_value;
  if (attr->kind != IMPORT_TYPE ||
      value->value_case !=
          (attr->is_list ? AG_TF__ATTR_VALUE__VALUE_LIST : AG_TF__ATTR_VALUE__VALUE_TYPE))
    return NULL;
  const AgTf__DataType *types = attr->is_list ? value->list->type : &value->type;
  size_t count = attr->is_list ? value->list->n_type : 1;
  bool are_known = count > 0;
  ag_buffer names = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < count; i++) {
    are_known &= ag_data_type_of((int32_t)types[i]) != NULL;
    ag_buffer_format(&names, "%s\"%s\"", i ? ", " : "", ag_data_type_name((int32_t)types[i]));
  }
  const char *text = memory_take(arena, &names).data;
  return !are_known ? NULL : attr->is_list ? memory_format(arena, "[%s]", text).data : text;
}

static const char *with_default(ag_arena *arena, const import_attr *attr, const char *inner) {
  const char *types = default_types(arena, attr);
  if (types)
    return memory_format(arena, "GraphDefaultType%s<%s, %s>", attr->is_list ? "s" : "", inner,
                         types)
        .data;
  const char *literal = default_literal(arena, attr);
  const char *wrapper = literal ? "DefaultValuedOptionalAttr" : "TF_Default";
  char words[200];
  ag_str text =
      ag_str_of(literal ? literal : ag_attr_format(attr->default_value, words, sizeof words));
  if (literal && literal[0] == '"') {
    wrapper = "DefaultValuedOptionalStrAttr";
    text = ag_str_slice(text, 1, text.size - 1);
  }
  return memory_format(arena, "%s<%s, %s>", wrapper, inner, import_quote(arena, text)).data;
}

const char *import_constraint(ag_arena *arena, const import_attr *attr) {
  const char *inner = with_minimum(arena, attr, kind_of(arena, attr));
  if (attr->default_value)
    return with_default(arena, attr, inner);
  return attr->is_derived ? memory_format(arena, "TF_Derived<%s>", inner).data : inner;
}

bool import_is_always_readable(ag_arena *arena, const import_attr *attr) {
  return !attr->default_value || default_literal(arena, attr);
}
