// Builders. A designated initialiser leaves the other fields zero, so zero must mean "absent" for
// every optional attribute. Where zero is also a value, the field has a flag beside it.
#include "emit/c/api/builders.h"

#include <string.h>

#include "emit/c/api/setters.h"
#include "emit/c/unit/literal.h"

typedef enum {
  FIELD_PLAIN,    // always set
  FIELD_NULLABLE, // set unless it is false, NULL, or a string without data
  FIELD_FLAGGED,  // {value, is_given}
  FIELD_LIST,     // {items, count}
} field_shape;

typedef struct {
  const model_attribute *attribute;
  const api_accessors *names;
  const char *type;
  field_shape shape;
  bool is_string;
} field;

static field field_of(emitter *unit, const api_names *api, const model_op *op, size_t index) {
  const model_attribute *attribute = api_attribute(op, index);
  conversion to = setters_conversion(unit, api, attribute);
  bool is_string = to.kind == MODEL_VALUE_STRING || to.kind == MODEL_VALUE_SYMBOL;
  field_shape shape = api_is_list(attribute->constraint)                    ? FIELD_LIST
                      : to.kind == MODEL_VALUE_UNIT || strchr(to.type, '*') ? FIELD_NULLABLE
                      : !attribute->is_required                             ? FIELD_FLAGGED
                      : is_string                                           ? FIELD_NULLABLE
                                                                            : FIELD_PLAIN;
  return (field){attribute, &api->ops[op->index].attributes[index], to.type, shape, is_string};
}

static size_t field_count(const model_op *op) { return op->attribute_count + op->property_count; }

static size_t group_count(const model_op *op) {
  return op->operands.count + op->results.count + op->regions.count + op->successors.count;
}

// ---- The struct

static void declare_field(emitter *unit, field_shape shape, const char *type, const char *name) {
  writer *out = &unit->file;
  if (shape == FIELD_LIST)
    writer_line(out, "struct { %sitems; size_t count; } %s;", setters_pointer_to(unit, type), name);
  else if (shape == FIELD_FLAGGED)
    writer_line(out, "struct { %svalue; bool is_given; } %s;", type, name);
  else
    writer_line(out, "%s%s;", type, name);
}

static void declare_struct(emitter *unit, const api_names *api, const model_op *op) {
  static const char *const types[API_GROUP_KINDS] = {"ag_value *", "const ag_type *", "ag_region *",
                                                     "ag_block *"};
  const api_op *names = &api->ops[op->index];
  writer *out = &unit->file;
  writer_blank(out);
  writer_open(out, "typedef struct {");
  for (size_t i = 0; i < field_count(op); i++) {
    field each = field_of(unit, api, op, i);
    declare_field(unit, each.shape, each.type, each.names->field);
  }
  for (int kind = 0; kind < API_GROUP_KINDS; kind++)
    for (size_t i = 0; i < api_groups(op, kind)->count; i++)
      declare_field(
          unit, api_groups(op, kind)->groups[i].arity >= MODEL_VARIADIC ? FIELD_LIST : FIELD_PLAIN,
          types[kind], names->groups[kind][i].field);
  if (field_count(op) + group_count(op) == 0)
    writer_line(out, "char unused;");
  writer_close(out, emitter_format(unit, "} %s;", names->fields));
}

// ---- Making the op

static void write_groups(emitter *unit, const model_op *op, const api_op *names) {
  static const char *const members[] = {
      [MODEL_SINGLE] = "&fields->%s, 1", [MODEL_OPTIONAL] = "&fields->%s, fields->%s ? 1u : 0u"};
  writer_open(&unit->file, "const ag_build_group groups[] = {");
  for (int kind = 0; kind < API_GROUP_KINDS; kind++) {
    const char *part = names_upper(unit->arena, api_group_noun(kind));
    for (size_t i = 0; i < api_groups(op, kind)->count; i++) {
      model_arity arity = api_groups(op, kind)->groups[i].arity;
      const char *name = names->groups[kind][i].field;
      writer_line(&unit->file, "{AG_BUILD_%sS, %s},", part,
                  emitter_format(unit,
                                 arity < MODEL_VARIADIC ? members[arity]
                                                        : "fields->%s.items, fields->%s.count",
                                 name, name));
    }
  }
  writer_close(&unit->file, "};");
}

static const char *segments_of(const model_op *op) {
  bool operands = op->operands.sizing == MODEL_SIZING_SEGMENTS;
  if (op->results.sizing == MODEL_SIZING_SEGMENTS)
    return operands ? "1 << AG_BUILD_OPERANDS | 1 << AG_BUILD_RESULTS" : "1 << AG_BUILD_RESULTS";
  return operands ? "1 << AG_BUILD_OPERANDS" : "0";
}

static void write_setting(emitter *unit, const field *each) {
  writer *out = &unit->file;
  const char *held = emitter_format(unit, "fields->%s", each->names->field);
  const char *test = each->shape == FIELD_FLAGGED    ? ".is_given"
                     : each->shape == FIELD_NULLABLE ? (each->is_string ? ".data" : "")
                     : !each->attribute->is_required ? ".items"
                                                     : NULL;
  if (test)
    writer_open(out, "if (%s%s)", held, test);
  if (each->shape == FIELD_LIST)
    writer_line(out, "%s(op, %s.items, %s.count);", each->names->set, held, held);
  else
    writer_line(out, "%s(op, %s%s);", each->names->set, held,
                each->shape == FIELD_FLAGGED ? ".value" : "");
  if (test)
    writer_close(out, NULL);
}

static void write_maker(emitter *unit, const api_names *api, const model_op *op) {
  const api_op *names = &api->ops[op->index];
  writer *out = &unit->file;
  const char *name = literal_str(unit, op->name);
  writer_open(out, "static inline ag_op *%s(ag_context *context, const %s *fields) {", names->make,
              names->fields);
  if (group_count(op)) {
    write_groups(unit, op, names);
    writer_line(out, "ag_op *op = ag_build_op(context, %s, groups, %zu, %s);", name,
                group_count(op), segments_of(op));
  } else {
    writer_line(out, "ag_op *op = ag_op_new(context, %s, NULL);", name);
  }
  for (size_t i = 0; i < field_count(op); i++) {
    field each = field_of(unit, api, op, i);
    write_setting(unit, &each);
  }
  if (field_count(op) + group_count(op) == 0)
    writer_line(out, "(void)fields;");
  writer_line(out, "return op;");
  writer_close(out, "}");
}

// ---- Reading it

static void write_list_reading(emitter *unit, const field *each) {
  writer *out = &unit->file;
  const api_accessors *names = each->names;
  writer_line(out, "fields->%s.count = %s(op);", names->field, names->count);
  if (names->has)
    writer_open(out, "if (fields->%s.count || %s(op)) {", names->field, names->has);
  else
    writer_open(out, "{");
  writer_line(out,
              "%s*items = (%s*)ag_build_items(ag_op_context(op), fields->%s.count, sizeof *items);",
              each->type, each->type, names->field);
  writer_guarded(out, "!items", "AG_OUT_OF_MEMORY");
  writer_open(out, "for (size_t i = 0; i < fields->%s.count; i++)", names->field);
  writer_line(out, "items[i] = %s(op, i);", names->get);
  writer_close(out, NULL);
  writer_line(out, "fields->%s.items = items;", names->field);
  writer_close(out, "}");
}

static void write_reader(emitter *unit, const api_names *api, const model_op *op) {
  const api_op *names = &api->ops[op->index];
  writer *out = &unit->file;
  unit->needs_string_h = true;
  writer_open(out, "AG_NODISCARD static inline ag_status %s(ag_op *op, %s *fields) {",
              names->get_fields, names->fields);
  writer_line(out, "memset(fields, 0, sizeof *fields);");
  writer_guarded(out, emitter_format(unit, "!%s(op)", names->is), "AG_INVALID_ARGUMENT");
  for (size_t i = 0; i < field_count(op); i++) {
    field each = field_of(unit, api, op, i);
    const char *name = each.names->field;
    if (each.shape == FIELD_LIST)
      write_list_reading(unit, &each);
    else
      writer_line(out, "fields->%s%s = %s(op);", name, each.shape == FIELD_FLAGGED ? ".value" : "",
                  each.names->get);
    if (each.shape == FIELD_FLAGGED)
      writer_line(out, "fields->%s.is_given = %s(op);", name, each.names->has);
  }
  writer_line(out, "return AG_OK;");
  writer_close(out, "}");
}

void builders_of_op(emitter *unit, const api_names *api, const model_op *op) {
  setters_of_op(unit, api, op);
  declare_struct(unit, api, op);
  write_maker(unit, api, op);
  write_reader(unit, api, op);
}
