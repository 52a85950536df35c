// Accessors. Each is a few calls of the runtime's total getters, so it is safe on any op.
#include "emit/c/api/accessors.h"

#include <attrgen/str.h>

#include "emit/c/api/conversion.h"
#include "emit/c/unit/literal.h"
#include "emit/prose.h"

static const char *enumerator_of(emitter *unit, const api_enum *type, int64_t value) {
  for (size_t i = 0; i < type->case_count; i++)
    if (type->cases[i].value == (uint64_t)value)
      return type->enumerators[i];
  return type->is_plain ? type->invalid : literal_unsigned(unit, (uint64_t)value);
}

// The constant for a default, or NULL if it has none in C.
static const char *constant_of(emitter *unit, const conversion *to, const model_default *value) {
  bool is_integer = value->kind == MODEL_DEFAULT_INTEGER;
  bool is_string = value->kind == MODEL_DEFAULT_STRING;
  if (to->enumeration)
    return is_integer || is_string ? enumerator_of(unit, to->enumeration, value->integer) : NULL;
  switch (to->kind) {
  case MODEL_VALUE_BOOL: return !is_integer ? NULL : value->integer ? "true" : "false";
  case MODEL_VALUE_SIGNED: return is_integer ? literal_signed(unit, value->integer) : NULL;
  case MODEL_VALUE_UNSIGNED:
    return is_integer ? literal_unsigned(unit, (uint64_t)value->integer) : NULL;
  case MODEL_VALUE_FLOAT:
    return value->kind == MODEL_DEFAULT_FLOAT ? literal_real(unit, value->real) : NULL;
  case MODEL_VALUE_STRING:
  case MODEL_VALUE_SYMBOL: return is_string ? literal_str(unit, value->string) : NULL;
  default: return NULL;
  }
}

// One attribute's accessors in the making. Constants come first, since they may define arrays.
typedef struct {
  emitter *unit;
  const model_attribute *attribute;
  const api_accessors *names;
  conversion to;
  const char *read;   // the attribute of `op`
  text_list defaults; // the default, or its elements
  bool applies_default;
} reader;

static void find_defaults(reader *code) {
  const model_default *value = &code->attribute->default_value;
  bool is_list = code->names->count != NULL;
  if (is_list != (value->kind == MODEL_DEFAULT_LIST))
    return;
  for (size_t i = 0; i < (is_list ? value->element_count : 1); i++) {
    const char *constant =
        constant_of(code->unit, &code->to, is_list ? &value->elements[i] : value);
    if (!constant) {
      code->defaults.count = 0;
      return;
    }
    LIST_PUSH(code->unit->arena, &code->defaults, constant);
  }
  code->applies_default = true;
}

static void write_comment(const reader *code) {
  emitter *unit = code->unit;
  const model_attribute *attribute = code->attribute;
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_add(&text, emitter_about(unit, attribute->name, (source_span){0},
                                     attribute->constraint->summary));
  if (attribute->default_value.kind != MODEL_DEFAULT_NONE && !code->applies_default &&
      code->to.kind != MODEL_VALUE_UNIT) {
    ag_buffer_add_text(&text, " Its default is not applied here: ");
    ag_buffer_add(&text, attribute->default_value.text);
  }
  ag_str description = prose_unindented(unit->arena, attribute->description);
  ag_buffer_add_text(&text, description.size ? "\n" : "");
  ag_buffer_add(&text, description);
  writer_blank(&unit->file);
  writer_comment(&unit->file, memory_take(unit->arena, &text));
}

static void open_accessor(emitter *unit, const char *type, const char *name, bool takes_index) {
  writer_open(&unit->file, "static inline %s%s(const ag_op *op%s) {", type, name,
              takes_index ? ", size_t index" : "");
}

static void close_accessor(emitter *unit, const char *result) {
  writer_line(&unit->file, "return %s;", result);
  writer_close(&unit->file, "}");
}

static const char *converted(const reader *code, const char *attribute) {
  return emitter_format(code->unit, "%s%s%s", code->to.before, attribute, code->to.after);
}

static void write_single(const reader *code) {
  emitter *unit = code->unit;
  open_accessor(unit, code->to.type, code->names->get, false);
  if (code->to.kind == MODEL_VALUE_UNIT &&
      code->attribute->constraint->subject == MODEL_ON_PROPERTY) {
    // It can also be written `true` or `false`.
    writer_line(&unit->file, "const ag_attr *attr = %s;", code->read);
    close_accessor(
        unit,
        emitter_format(
            unit,
            "attr ? ag_attr_kind_of(attr) == AG_ATTR_UNIT || ag_attr_unsigned_value(attr) != 0 : %s",
            code->attribute->default_value.integer ? "true" : "false"));
    return;
  }
  if (code->defaults.count == 0) {
    close_accessor(unit, converted(code, code->read));
    return;
  }
  writer_line(&unit->file, "const ag_attr *attr = %s;", code->read);
  close_accessor(unit, emitter_format(unit, "attr ? %s : %s", converted(code, "attr"),
                                      code->defaults.items[0]));
}

static void write_count(const reader *code) {
  emitter *unit = code->unit;
  open_accessor(unit, "size_t ", code->names->count, false);
  if (code->defaults.count == 0) {
    close_accessor(unit, emitter_format(unit, "(size_t)ag_attr_count(%s)", code->read));
    return;
  }
  writer_line(&unit->file, "const ag_attr *list = %s;", code->read);
  close_accessor(
      unit, emitter_format(unit, "list ? (size_t)ag_attr_count(list) : %zu", code->defaults.count));
}

static void write_default_element(const reader *code) {
  emitter *unit = code->unit;
  // In C an ag_str value is no constant, so an array of them cannot be static.
  bool is_text = code->to.kind == MODEL_VALUE_STRING || code->to.kind == MODEL_VALUE_SYMBOL;
  writer_open(&unit->file, "if (!list) {");
  writer_line(&unit->file, "%sconst %sdefaults[] = {%s};", is_text ? "" : "static ", code->to.type,
              emitter_join(unit, &code->defaults, ", "));
  writer_line(&unit->file, "return index < %zu ? defaults[index] : %s;", code->defaults.count,
              code->to.zero);
  writer_close(&unit->file, "}");
}

static void close_with_dense_element(const reader *code) {
  emitter *unit = code->unit;
  bool is_float = code->to.kind == MODEL_VALUE_FLOAT;
  writer_line(&unit->file, "%s element = 0;", is_float ? "double" : "int64_t");
  writer_line(&unit->file, "ag_attr_get_%s_element(list, index, &element);",
              is_float ? "float" : "integer");
  if (is_float || code->to.kind == MODEL_VALUE_SIGNED)
    close_accessor(unit, "element");
  else
    close_accessor(unit, code->to.kind == MODEL_VALUE_BOOL ? "element != 0" : "(uint64_t)element");
}

static void write_element(const reader *code) {
  open_accessor(code->unit, code->to.type, code->names->get, true);
  writer_line(&code->unit->file, "const ag_attr *list = %s;", code->read);
  if (code->defaults.count)
    write_default_element(code);
  if (code->attribute->constraint->value_kind == MODEL_VALUE_DENSE_ARRAY)
    close_with_dense_element(code);
  else
    close_accessor(code->unit, converted(code, "ag_attr_item(list, index)"));
}

void accessors_of_attributes(emitter *unit, const api_names *api, const model_op *op) {
  for (size_t i = 0; i < op->attribute_count + op->property_count; i++) {
    reader code = {.unit = unit, .attribute = api_attribute(op, i)};
    code.names = &api->ops[op->index].attributes[i];
    code.to = conversion_of(unit, api, code.attribute->constraint);
    const char *key = literal_str(unit, code.attribute->name);
    code.read = emitter_format(unit, "ag_op_attr(op, %s)", key);
    find_defaults(&code);
    write_comment(&code);
    (code.names->count ? write_element : write_single)(&code);
    if (code.names->count)
      write_count(&code);
    if (code.names->has) {
      open_accessor(unit, "bool ", code.names->has, false);
      close_accessor(unit, emitter_format(unit, "ag_op_has_attr(op, %s)", key));
    }
  }
}

static conversion conversion_of_parameter(emitter *unit, const api_names *api,
                                          const model_parameter *parameter) {
  static const model_value_kind kinds[] = {
      [AG_PARAMETER_TYPE] = MODEL_VALUE_TYPE,
      [AG_PARAMETER_BOOL] = MODEL_VALUE_BOOL,
      [AG_PARAMETER_SIGNED] = MODEL_VALUE_SIGNED,
      [AG_PARAMETER_UNSIGNED] = MODEL_VALUE_UNSIGNED,
      [AG_PARAMETER_ENUM] = MODEL_VALUE_INTEGER_ENUM,
      [AG_PARAMETER_FLOAT] = MODEL_VALUE_FLOAT,
      [AG_PARAMETER_STRING] = MODEL_VALUE_STRING,
      [AG_PARAMETER_FLOATS] = MODEL_VALUE_ATTR,
  };
  return conversion_of(unit, api,
                       &(model_constraint){.value_kind = kinds[parameter->declared->kind],
                                           .enumeration = parameter->enumeration});
}

void accessors_of_parameters(emitter *unit, const api_names *api, const model_def *def) {
  const pred_def *declared = def->declared;
  const char *noun = declared->is_type ? "type" : "attr";
  for (size_t i = 0; i < declared->parameter_count; i++) {
    const api_accessors *names = &api->defs[declared->index].parameters[i];
    if (!names->get)
      continue;
    reader code = {.unit = unit, .to = conversion_of_parameter(unit, api, &def->parameters[i])};
    const char *subject = emitter_format(unit, "const ag_%s *%s", noun, noun);
    const char *held = emitter_format(unit, "ag_%s_parameter(&%s.formats->defs[%zu], %s, %zu)",
                                      noun, api->rules, declared->index, noun, i);
    writer_open(&unit->file, "static inline %s%s(%s%s) {", code.to.type, names->get, subject,
                names->count ? ", size_t index" : "");
    close_accessor(
        unit, converted(&code, names->count ? emitter_format(unit, "ag_attr_item(%s, index)", held)
                                            : held));
    if (names->count) {
      writer_open(&unit->file, "static inline size_t %s(%s) {", names->count, subject);
      close_accessor(unit, emitter_format(unit, "(size_t)ag_attr_count(%s)", held));
    }
    if (names->has) {
      writer_open(&unit->file, "static inline bool %s(%s) {", names->has, subject);
      close_accessor(unit, emitter_format(unit, "%s != NULL", held));
    }
  }
}

static const char *const group_types[API_GROUP_KINDS] = {"ag_value *", "ag_value *", "ag_region *",
                                                         "ag_block *"};

// For groups whose place is known: all of an op with no other kind, and regions and successors, of
// which only the last can be variadic.
static void write_fixed_group(emitter *unit, const api_accessors *names, int kind, size_t first) {
  const char *noun = api_group_noun(kind);
  open_accessor(unit, group_types[kind], names->get, names->count != NULL);
  if (!names->count) {
    close_accessor(unit, emitter_format(unit, "ag_op_%s(op, %zu)", noun, first));
    return;
  }
  close_accessor(
      unit, emitter_format(unit, "index < ag_op_%s_count(op) ? ag_op_%s(op, %zu + index) : NULL",
                           noun, noun, first));
  open_accessor(unit, "size_t ", names->count, false);
  writer_line(&unit->file, "size_t total = ag_op_%s_count(op);", noun);
  close_accessor(unit, emitter_format(unit, "total > %zu ? total - %zu : 0", first, first));
}

static void write_dealt_group(emitter *unit, const api_accessors *names, int kind,
                              const char *range) {
  const char *noun = api_group_noun(kind);
  open_accessor(unit, group_types[kind], names->get, names->count != NULL);
  writer_line(&unit->file, "ag_range range = %s;", range);
  if (!names->count) {
    close_accessor(unit,
                   emitter_format(unit, "range.count ? ag_op_%s(op, range.first) : NULL", noun));
    return;
  }
  close_accessor(
      unit,
      emitter_format(unit, "index < range.count ? ag_op_%s(op, range.first + index) : NULL", noun));
  open_accessor(unit, "size_t ", names->count, false);
  close_accessor(unit, emitter_format(unit, "%s.count", range));
}

static void write_group_comment(emitter *unit, const model_group *group, int kind) {
  ag_str title = memory_format(unit->arena, "The %s %.*s", api_group_noun(kind),
                               (int)group->name.size, group->name.data);
  ag_str about = group->description.size ? group->description : group->constraint->summary;
  writer_blank(&unit->file);
  writer_comment(&unit->file, emitter_about(unit, title, (source_span){0}, about));
}

void accessors_of_groups(emitter *unit, const api_names *api, const model_op *op) {
  for (int kind = 0; kind < API_GROUP_KINDS; kind++) {
    const model_groups *groups = api_groups(op, kind);
    for (size_t i = 0; i < groups->count; i++) {
      const api_accessors *names = &api->ops[op->index].groups[kind][i];
      if (!names->get)
        continue;
      write_group_comment(unit, &groups->groups[i], kind);
      if (kind >= API_REGIONS || groups->sizing == MODEL_SIZING_FIXED)
        write_fixed_group(unit, names, kind, i);
      else
        write_dealt_group(unit, names, kind,
                          emitter_format(unit, "ag_spec_%ss(&%s.ops[%zu], op, %zu)",
                                         api_group_noun(kind), api->rules, op->index, i));
    }
  }
}
