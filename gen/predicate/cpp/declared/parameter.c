// The getters of a dialect's attributes and types, and what their `get` builds.
#include "predicate/cpp/declared/parameter.h"

#include "base/ascii.h"
#include "predicate/cpp/declared/classes.h"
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

// How the attribute that holds a parameter, or an item of one, becomes its C++ value.
static const char *const readers[] = {
    [AG_PARAMETER_TYPE] = "[](auto held) { return ag_builtin_type_value(held); }",
    [AG_PARAMETER_BOOL] = "[](auto held) { return ag_builtin_unsigned_value(held) != 0; }",
    [AG_PARAMETER_SIGNED] = "[](auto held) { return ag_attr_signed_value(held); }",
    [AG_PARAMETER_UNSIGNED] = "[](auto held) { return ag_builtin_unsigned_value(held); }",
    [AG_PARAMETER_ENUM] = "[](auto held) { return ag_builtin_unsigned_value(held); }",
    [AG_PARAMETER_FLOAT] = "[](auto held) { return ag_builtin_float_value(held); }",
    [AG_PARAMETER_STRING] = "[](auto held) { return ag_builtin_string(held); }",
    [AG_PARAMETER_FLOATS] = NULL,
};

static const cpp_value *read_item(pred_translator *self, const pred_parameter *parameter,
                                  const cpp_value *held) {
  if (parameter->kind == AG_PARAMETER_SIGNED && parameter->width == 0)
    return cpp_snippet(self, "[](auto held) { return APInt(64, ag_attr_signed_value(held)); }",
                       &held, 1);
  const char *reader = readers[parameter->kind];
  const cpp_value *value = reader ? cpp_snippet(self, reader, &held, 1) : held;
  const cpp_name *type = cpp_declared(self->names, parameter->item_class);
  if (!type)
    return value;
  // Reading has tested the class, unless that is an interface whose members are C++.
  if (value->kind >= CPP_ATTR && !type->trait)
    return cpp_with_type(self, value, type);
  if (value->kind >= CPP_ATTR)
    return value;
  cpred_node name = {.kind = CPRED_NAME, .text = type->text};
  return cpp_convert(self, value, &name, &cpp_builtin_frame);
}

// The arguments are the attribute or type, the index of its parameter, and what holds an item of
// it.
const cpp_value *cpp_native_parameter_item(pred_translator *self, const cpp_call *call) {
  const pred_def *def = pred_def_of(&self->defs, call->arguments[0]->type->definition);
  return read_item(self, &def->parameters[call->arguments[1]->node->number], call->arguments[2]);
}

// Whether the parameter is plain, and hidden only by a mistake in the format or by the parser of
// one before it. A test of it is then lenient, so that the file still compiles without --partial.
static bool is_behind_obstacle(const pred_def *def, size_t index) {
  const format_slot *slot = &def->slots[index];
  if (slot->own_parser.size || td_field_int(def->record, "hasCustomAssemblyFormat") ||
      td_field_string(def->record, "assemblyFormat").size == 0)
    return false;
  for (size_t i = 0; i < index; i++)
    if (def->slots[i].own_parser.data == slot->obstacle.data)
      return true;
  return def->steps.items[0].kind == AG_STEP_UNKNOWN;
}

static const cpp_value *read_parameter(pred_translator *self, const cpp_value *object,
                                       size_t index) {
  const td_record *definition = object->type->definition;
  const pred_def *def = pred_def_of(&self->defs, definition);
  ag_str obstacle = !def || index >= def->parameter_count
                        ? AG_STR("its def has no syntax of its own")
                        : def->slots[index].obstacle;
  if (obstacle.size && !(def && index < def->parameter_count && is_behind_obstacle(def, index)))
    return cpp_unknown(
        self, AG_STR(""), "the parameter '%.*s' of '%.*s' cannot be read: %.*s",
        AG_STR_ARGS(td_string(td_dag_name_at(td_field(definition, "parameters"), index))),
        AG_STR_ARGS(object->type->text), AG_STR_ARGS(obstacle));
  unsigned flags = def->parameters[index].flags;
  const char *source =
      flags & AG_PARAMETER_LIST
          ? "[](auto object, auto index, auto held) {"
            "  return range(ag_builtin_count(held), [](auto i) {"
            "    return parameter_item(object, index, ag_builtin_item(held, i));"
            "  });"
            "}"
      : flags & AG_PARAMETER_NULLABLE
          ? "[](auto object, auto index, auto held) {"
            "  return optional{bool(held), parameter_item(object, index, held)};"
            "}"
          : "[](auto object, auto index, auto held) { return parameter_item(object, index, held); }";
  const cpp_value *value = cpp_snippet(
      self, source,
      CPP_VALUES(object, cpp_of(self, pred_int(self->pool, (int64_t)index)),
                 cpp_of(self, pred_parameter_of(self->pool, def, index, object->node))));
  const pred *is_hidden = pred_hides_parameter(self->pool, def, index, object->node);
  return cpp_guard(self, value, pred_not(self->pool, is_hidden), is_hidden);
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
  const td_value *parameters = object->type->row ? NULL : td_field(definition, "parameters");
  for (size_t i = 0; i < td_count(parameters); i++)
    if (cpp_is_getter(getter, td_string(td_dag_name_at(parameters, i))))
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
