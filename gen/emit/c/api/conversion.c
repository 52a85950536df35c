// From a constraint's kind of value to a C type.
#include "emit/c/api/conversion.h"

static const conversion conversions[] = {
    [MODEL_VALUE_ATTR] = {.type = "const ag_attr *", .before = "", .after = "", .zero = "NULL"},
    [MODEL_VALUE_UNIT] = {.type = "bool ", .before = "", .after = " != NULL", .zero = "false"},
    [MODEL_VALUE_BOOL] = {.type = "bool ",
                          .before = "ag_attr_unsigned_value(",
                          .after = ") != 0",
                          .zero = "false"},
    [MODEL_VALUE_SIGNED] = {.type = "int64_t ",
                            .before = "ag_attr_signed_value(",
                            .after = ")",
                            .zero = "0"},
    [MODEL_VALUE_UNSIGNED] = {.type = "uint64_t ",
                              .before = "ag_attr_unsigned_value(",
                              .after = ")",
                              .zero = "0"},
    [MODEL_VALUE_FLOAT] = {.type = "double ",
                           .before = "ag_builtin_float_value(",
                           .after = ")",
                           .zero = "0.0"},
    [MODEL_VALUE_STRING] = {.type = "ag_str ",
                            .before = "ag_builtin_string(",
                            .after = ")",
                            .zero = "AG_STR(\"\")"},
    [MODEL_VALUE_SYMBOL] = {.type = "ag_str ",
                            .before = "ag_attr_symbol_name(",
                            .after = ", 0)",
                            .zero = "AG_STR(\"\")"},
    [MODEL_VALUE_TYPE] = {.type = "const ag_type *",
                          .before = "ag_builtin_type_value(",
                          .after = ")",
                          .zero = "NULL"},
};

static const api_enum *enum_of(const emitter *unit, const api_names *api,
                               const model_constraint *constraint, model_value_kind kind) {
  if (kind == MODEL_VALUE_STRING_SET)
    return &api->enums[constraint->set->index];
  if (kind == MODEL_VALUE_INTEGER_ENUM || kind == MODEL_VALUE_DIALECT_ENUM)
    return &api->enums[unit->model->set_count + constraint->enumeration->index];
  return NULL;
}

conversion conversion_of(emitter *unit, const api_names *api, const model_constraint *constraint) {
  model_value_kind kind =
      api_is_list(constraint) ? constraint->element_kind : constraint->value_kind;
  const api_enum *type = enum_of(unit, api, constraint, kind);
  if (type && type->case_count)
    return (conversion){.type = emitter_format(unit, "%s ", type->type),
                        .before = emitter_format(unit, "%s(", type->of),
                        .after = ")",
                        .zero = type->invalid,
                        .kind = kind,
                        .enumeration = type};
  kind = kind < sizeof conversions / sizeof *conversions ? kind : MODEL_VALUE_ATTR;
  conversion plain = conversions[kind];
  plain.kind = kind;
  return plain;
}
