// Setters. Each makes an attribute of the type that its constraint asks for. None checks the value:
// that is the verifier's job, so a value that does not fit becomes an attribute that it will
// report.
#include "emit/c/api/setters.h"

#include <string.h>

#include "emit/c/unit/literal.h"
#include "format/synopsis.h"

conversion setters_conversion(emitter *unit, const api_names *api,
                              const model_attribute *attribute) {
  conversion to = conversion_of(unit, api, attribute->constraint);
  if (to.kind == MODEL_VALUE_UNIT && attribute->constraint->subject == MODEL_ON_PROPERTY &&
      attribute->default_value.integer)
    to.kind = MODEL_VALUE_BOOL;
  return to;
}

const char *setters_pointer_to(emitter *unit, const char *type) {
  return emitter_format(unit, strchr(type, '*') ? "%sconst *" : "const %s*", type);
}

static const char *number_type(emitter *unit, const model_constraint *constraint, conversion to) {
  static const char *const signs[] = {[MODEL_NUMBER_PLAIN] = "SIGNLESS",
                                      [MODEL_NUMBER_SIGNED] = "SIGNED",
                                      [MODEL_NUMBER_UNSIGNED] = "UNSIGNED"};
  unsigned width = constraint->enumeration ? constraint->enumeration->width : constraint->width;
  width = width ? width : 64;
  if (constraint->number_kind == MODEL_NUMBER_INDEX)
    return "ag_type_new_index(context)";
  if (constraint->number_kind == MODEL_NUMBER_BFLOAT)
    return "ag_type_new_float(context, AG_FLOAT_BF16)";
  if (to.kind == MODEL_VALUE_FLOAT)
    return emitter_format(unit, "ag_type_new_float(context, AG_FLOAT_F%u)",
                          width == 16 || width == 32 || width == 80 || width == 128 ? width : 64);
  return emitter_format(unit, "ag_type_new_integer(context, %u, AG_%s)", width,
                        signs[constraint->number_kind]);
}

static const char *spelling_of(emitter *unit, const pred_def *def) {
  ag_str body = format_synopsis(unit->arena, def->steps, def->slots, AG_STR("\n"));
  size_t place = 0;
  ag_str_find(body, AG_STR("\n"), &place);
  ag_str before =
      memory_format(unit->arena, "%.*s%.*s", AG_STR_ARGS(def->mnemonic), (int)place, body.data);
  return emitter_format(unit, "{%s, %s, %s}", literal_chars(unit, def->dialect),
                        literal_chars(unit, before),
                        literal_chars(unit, ag_str_slice(body, place + 1, body.size)));
}

static const char *enum_attribute(emitter *unit, const model_constraint *constraint, conversion to,
                                  const char *value) {
  const api_enum *type = to.enumeration;
  if (to.kind == MODEL_VALUE_STRING_SET)
    return emitter_format(
        unit,
        "(size_t)%s < %zu ? ag_attr_new_string(context, %s(%s)) : ag_attr_new_i64(context, %s)",
        value, type->case_count, type->name, value, value);
  if (to.kind == MODEL_VALUE_INTEGER_ENUM)
    return emitter_format(unit, "ag_build_unsigned(context, %s, (uint64_t)%s)",
                          number_type(unit, constraint, to), value);
  if (type->enumeration->is_flags)
    return emitter_format(unit, "ag_build_flags(context, &spelling, %s, %s, '%c')", value,
                          type->name, type->enumeration->separator);
  return emitter_format(unit, "ag_build_case(context, &spelling, (int64_t)%s, %s(%s))", value,
                        type->name, value);
}

// The attribute that holds `value`.
static const char *attribute_of(emitter *unit, const model_constraint *constraint, conversion to,
                                const char *value) {
  static const char *const plain[] = {[MODEL_VALUE_BOOL] = "bool",
                                      [MODEL_VALUE_STRING] = "string",
                                      [MODEL_VALUE_SYMBOL] = "symbol_ref",
                                      [MODEL_VALUE_TYPE] = "type"};
  static const char *const numbers[] = {[MODEL_VALUE_SIGNED] = "ag_build_signed",
                                        [MODEL_VALUE_UNSIGNED] = "ag_build_unsigned",
                                        [MODEL_VALUE_FLOAT] = "ag_attr_new_float"};
  if (to.enumeration)
    return enum_attribute(unit, constraint, to, value);
  if (to.kind == MODEL_VALUE_UNIT) // in a list
    return emitter_format(unit, "%s ? ag_attr_new_unit(context) : ag_attr_new_bool(context, false)",
                          value);
  if (to.kind < AG_COUNT(plain) && plain[to.kind])
    return emitter_format(unit, "ag_attr_new_%s(context, %s)", plain[to.kind], value);
  if (to.kind < AG_COUNT(numbers) && numbers[to.kind])
    return emitter_format(unit, "%s(context, %s, %s)", numbers[to.kind],
                          number_type(unit, constraint, to), value);
  return value;
}

static const char *write_list(emitter *unit, const model_constraint *constraint, conversion to) {
  writer *out = &unit->file;
  writer_line(
      out,
      "const ag_attr **items = (const ag_attr **)ag_build_items(context, count, sizeof *items);");
  writer_open(out, "for (size_t i = 0; items && i < count; i++)");
  writer_line(out, "items[i] = %s;", attribute_of(unit, constraint, to, "values[i]"));
  writer_close(out, NULL);
  if (constraint->value_kind == MODEL_VALUE_ARRAY)
    return "ag_attr_new_array(context, items, count)";
  return emitter_format(unit, "ag_build_dense_array(context, %s, items, count)",
                        number_type(unit, constraint, to));
}

static void write_setter(emitter *unit, const api_names *api, const model_attribute *attribute,
                         const char *name) {
  writer *out = &unit->file;
  const model_constraint *constraint = attribute->constraint;
  conversion to = setters_conversion(unit, api, attribute);
  bool is_list = api_is_list(constraint);
  const char *key = literal_str(unit, attribute->name);
  const char *spelling = to.enumeration && to.kind == MODEL_VALUE_DIALECT_ENUM
                             ? spelling_of(unit, constraint->enum_attr)
                             : NULL;
  writer_open(out, "static inline void %s(ag_op *op, %s%s) {", name,
              is_list ? setters_pointer_to(unit, to.type) : to.type,
              is_list ? "values, size_t count" : "value");
  if (spelling)
    writer_line(out, "static const ag_build_spelling spelling = %s;", spelling);
  const char *made = attribute_of(unit, constraint, to, "value");
  if (is_list || strcmp(made, "value") != 0)
    writer_line(out, "ag_context *context = ag_op_context(op);");
  if (is_list) {
    made = write_list(unit, constraint, to);
  } else if (to.kind == MODEL_VALUE_UNIT) {
    made = "ag_attr_new_unit(context)";
    writer_line(out, "ag_op_erase_attr(op, %s);", key);
    writer_guarded(out, "!value", "");
  }
  writer_line(out, "ag_op_set_property(op, %s, %s);", key, made);
  writer_close(out, "}");
}

void setters_of_op(emitter *unit, const api_names *api, const model_op *op) {
  writer_blank(&unit->file);
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++)
    write_setter(unit, api, api_attribute(op, i), api->ops[op->index].attributes[i].set);
}
