// Reads a parameter from the text of an attribute or type, where the assemblyFormat of its record
// says which piece it is. Numbers, strings and enums can be read.
#include "predicate/cpp/declared/parameter.h"

#include "base/ascii.h"
#include "predicate/cpp/declared/classes.h"
#include "predicate/cpp/value/enums.h"
#include "predicate/enumeration.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

bool cpp_is_getter(ag_str getter, ag_str name) {
  if (!ag_str_strip_prefix(&getter, AG_STR("get")) || name.size == 0)
    return false;
  size_t at = 0;
  for (size_t i = 0; i < name.size; i++, at++) {
    bool joins = i > 0 && i + 1 < name.size && name.data[i] == '_' && ag_is_lower(name.data[i + 1]);
    bool is_capital = i == 0 || joins;
    char byte = name.data[i += joins];
    if (at == getter.size || getter.data[at] != (is_capital ? ag_to_upper(byte) : byte))
      return false;
  }
  return at == getter.size;
}

typedef struct {
  ag_str name, cpp_type;
  const td_record *record; // NULL if only its type is given
} parameter;

static parameter parameter_at(const td_record *definition, size_t index) {
  const td_value *all = td_field(definition, "parameters");
  const td_record *record = td_record_of(td_at(all, index));
  return (parameter){td_string(td_dag_name_at(all, index)),
                     record ? td_field_string(record, "cppType") : td_string(td_at(all, index)),
                     record};
}

// The format without its white space and the quotes around its literals.
static ag_str bare_format(pred_translator *self, const td_record *definition) {
  ag_str format = td_field_string(definition, "assemblyFormat");
  char *bare = NEW_ARRAY(&self->scratch, char, format.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < format.size; i++)
    if (format.data[i] != '`' && !ag_is_space(format.data[i]))
      bare[size++] = format.data[i];
  return (ag_str){bare, size};
}

static bool takes_variable(ag_str *format, ag_str name) {
  return ag_str_strip_prefix(format, AG_STR("$")) && ag_str_strip_prefix(format, name);
}

// Whether the parameter prints as exactly one piece, so that those after it keep their places.
static bool is_one_piece(pred_translator *self, parameter each) {
  const cpp_name *type = cpp_find(self->names, each.cpp_type, self->scope->cpp_namespace);
  return type && type->kind != CPP_RANGE && !enumeration_is_flags(type->enumeration) &&
         td_field_string(each.record, "defaultValue").size == 0;
}

// Whether the format is "$a", "<$a, $b ...", "<params>" or "(<$a^>)?" up to the parameter.
static bool is_in_its_place(pred_translator *self, const td_record *definition, size_t index) {
  ag_str format = bare_format(self, definition);
  ag_str name = parameter_at(definition, index).name;
  for (size_t i = 0; i < index; i++)
    if (!is_one_piece(self, parameter_at(definition, i)))
      return false;
  if (ag_str_equal(format, AG_STR("<params>")))
    return true;
  if (ag_str_strip_prefix(&format, AG_STR("(<")))
    return index == 0 && takes_variable(&format, name) && ag_str_equal(format, AG_STR("^>)?"));
  if (!ag_str_strip_prefix(&format, AG_STR("<")))
    return index == 0 && takes_variable(&format, name) && format.size == 0;
  for (size_t i = 0; i < index; i++)
    if (!takes_variable(&format, parameter_at(definition, i).name) ||
        !ag_str_strip_prefix(&format, AG_STR(",")))
      return false;
  return takes_variable(&format, name) &&
         (ag_str_starts_with(format, AG_STR(",")) || ag_str_starts_with(format, AG_STR(">")) ||
          ag_str_starts_with(format, AG_STR("(,")));
}

// NULL if a value of `type` cannot be read from text.
static const cpp_value *read_piece(pred_translator *self, const cpp_name *type,
                                   const cpp_value *piece) {
  if (type->enumeration)
    return cpp_enum_from_text(self, type, piece->node);
  if (type->kind == CPP_INT)
    return cpp_snippet(self,
                       "[](StringRef piece) {"
                       "  return ag_builtin_is_number(piece) ? ag_builtin_number(piece) : unseen();"
                       "}",
                       &piece, 1);
  if (type->kind != CPP_STRING)
    return NULL;
  return cpp_snippet(self,
                     "[](StringRef piece) {"
                     "  return ag_builtin_is_quoted(piece) ? ag_builtin_word(piece) : unseen();"
                     "}",
                     &piece, 1);
}

static const cpp_value *as_type_of(pred_translator *self, const cpp_value *value, parameter each,
                                   const td_record *definition) {
  const flat_text *type = flat_parse(self, each.cpp_type, definition);
  return cpp_convert(self, value, type->syntax, &(cpp_frame){.text = type});
}

static const cpp_value *read_parameter(pred_translator *self, const cpp_value *object,
                                       size_t index) {
  const td_record *definition = object->type->definition;
  parameter each = parameter_at(definition, index);
  const cpp_name *type = cpp_find(self->names, each.cpp_type, self->scope->cpp_namespace);
  const pred *body = PRED_CALL_OF(self->pool,
                                  object->kind == CPP_ATTR ? PRIMITIVE(ag_builtin_attr_body)
                                                           : PRIMITIVE(ag_builtin_type_body),
                                  object->node);
  bool is_alone = td_count(td_field(definition, "parameters")) == 1;
  const pred *piece = is_alone && type && enumeration_is_flags(type->enumeration)
                          ? body // commas may separate its flags
                          : PRED_CALL_OF(self->pool, PRIMITIVE(ag_builtin_parameter), body,
                                         pred_int(self->pool, (int64_t)index));
  bool is_readable = type && !td_field_int(definition, "hasCustomAssemblyFormat") &&
                     (type->enumeration || td_field_string(each.record, "parser").size == 0) &&
                     (is_alone || !enumeration_is_flags(type->enumeration)) &&
                     is_in_its_place(self, definition, index);
  const cpp_value *value = is_readable ? read_piece(self, type, cpp_of(self, piece)) : NULL;
  if (!value)
    return cpp_unknown(self, AG_STR(""), "the parameter '%.*s' of '%.*s' cannot be read from text",
                       AG_STR_ARGS(each.name), AG_STR_ARGS(object->type->text));
  ag_str fallback = td_field_string(each.record, "defaultValue");
  if (fallback.size)
    value = cpp_merge(self, cpp_is_text(self, piece, AG_STR("")),
                      cpp_evaluate_text(self, flat_parse(self, fallback, definition), NULL), value);
  return as_type_of(self, value, each, definition);
}

static const cpp_value *integer_enum_value(pred_translator *self, const cpp_value *object) {
  const pred *bits = PRED_CALL_OF(self->pool, PRIMITIVE(ag_builtin_unsigned_value), object->node);
  return cpp_convert_as_declared(self, cpp_of(self, bits), object->type->integer_enum, "cppType");
}

const cpp_value *cpp_parameter_getter(pred_translator *self, const cpp_value *object,
                                      ag_str getter) {
  if (!object->type || (object->kind != CPP_ATTR && object->kind != CPP_TYPE))
    return NULL;
  const td_record *definition = object->type->definition;
  for (size_t i = 0; i < td_count(td_field(definition, "parameters")); i++)
    if (cpp_is_getter(getter, parameter_at(definition, i).name))
      return read_parameter(self, object, i);
  if (object->type->integer_enum && ag_str_equal(getter, AG_STR("getValue")))
    return integer_enum_value(self, object);
  return NULL;
}

static const cpp_value *parameters_equal(pred_translator *self, const cpp_value *object,
                                         const cpp_value *const *arguments, size_t count) {
  const pred *all = self->yes;
  for (size_t i = 0; i < count; i++) {
    const cpp_value *actual = object->type->definition ? read_parameter(self, object, i)
                                                       : integer_enum_value(self, object);
    all = translator_and(self, all, cpp_settle(self, cpp_equal(self, actual, arguments[i])));
  }
  return cpp_of(self, all);
}

// The arguments are the pattern, its parameters, and a candidate.
const cpp_value *cpp_native_has_parameters(pred_translator *self, const cpp_call *call) {
  cpp_name *type = cpp_find(self->names, call->arguments[0]->type->text, AG_STR(""));
  const cpp_value *wanted = call->arguments[1], *candidate = call->arguments[2];
  const pred *belongs = cpp_settle(self, cpp_is(self, candidate, type));
  const cpp_value *equal =
      parameters_equal(self, cpp_with_type(self, candidate, type), wanted->items, wanted->count);
  return cpp_of(self, translator_and(self, belongs, equal->node));
}

static bool is_context(const cpp_value *value) {
  return value->kind == CPP_OBJECT && ag_str_equal(value->type->text, AG_STR("MLIRContext"));
}

static bool takes_parameters(const cpp_name *type, size_t count) {
  if (type->row)
    return type->row->is_singleton && count == 0;
  if (type->definition)
    return count == td_count(td_field(type->definition, "parameters"));
  return type->integer_enum ? count == 1
                            : type->bindings.count && type->kind != CPP_UNKNOWN && count == 0;
}

const cpp_value *cpp_make(pred_translator *self, cpp_name *type, const cpp_value *const *arguments,
                          size_t count) {
  size_t skipped = count > 0 && is_context(arguments[0]);
  if (!takes_parameters(type, count - skipped))
    return cpp_unknown(self, AG_STR(""), "unknown C++ function '%.*s::get'",
                       AG_STR_ARGS(type->text));
  const cpp_value *wanted =
      CPP_NEW(self, .kind = CPP_LIST, .count = count - skipped,
              .items = memory_copy(&self->scratch, (const void *)(arguments + skipped),
                                   (count - skipped) * sizeof *arguments));
  cpp_value *pattern = CPP_NEW(self, .kind = CPP_PATTERN, .type = type);
  pattern->first = cpp_snippet(self,
                               "[](auto made, auto wanted) {"
                               "  return [](auto x) { return has_parameters(made, wanted, x); };"
                               "}",
                               CPP_VALUES(pattern, wanted));
  return pattern;
}
