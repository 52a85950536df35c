// A dialect's enum attribute for generated builders, which is made from its text. Its cases are
// noted too, so that a program needs no reader of text to verify it.
#include "ir/value/declared.h"
#include "ir/value/spelling.h"

#include <attrgen/builders.h>
#include <attrgen/str.h>
#include <limits.h>

static void add_case(ag_buffer *text, ag_str name) {
  static const char digits[] = "0123456789ABCDEF";
  if (ag_identifier_size(name) == name.size) {
    ag_buffer_add(text, name);
    return;
  }
  ag_buffer_add_char(text, '"');
  for (size_t i = 0; i < name.size; i++) {
    uint8_t byte = (uint8_t)name.data[i];
    if (byte < ' ' || byte == '"' || byte == '\\')
      ag_buffer_add(text, (ag_str){(const char[]){'\\', digits[byte >> 4], digits[byte & 15]}, 3});
    else
      ag_buffer_add_char(text, name.data[i]);
  }
  ag_buffer_add_char(text, '"');
}

static const ag_attr *spell(ag_context *context, const ag_build_spelling *spelling,
                            const ag_attr *names, char separator) {
  ag_buffer text = {.allocator = context->allocator};
  ag_buffer_add_text(&text, spelling->before);
  for (size_t i = 0; i < ag_attr_count(names); i++) {
    ag_buffer_add_repeated(&text, separator, i > 0);
    add_case(&text, ag_attr_text(ag_attr_item(names, i)));
  }
  ag_buffer_add_text(&text, spelling->after);
  const ag_attr *attr = text.failed ? ag_context_fail(context, AG_OUT_OF_MEMORY)
                                    : ag_dialect_new(context, false, ag_str_of(spelling->dialect),
                                                     ag_buffer_text(&text), NULL);
  ag_buffer_free(&text);
  return attr;
}

static const ag_attr *build(ag_context *context, const ag_build_spelling *spelling,
                            const ag_attr *const cases[], size_t count, char separator) {
  const ag_attr *names = ag_attr_new_array(context, cases, count);
  const ag_attr *attr = names ? spell(context, spelling, names, separator) : NULL;
  if (!attr)
    return NULL;
  context->built_enums.allocator = context->allocator;
  void **place = ag_map_at(&context->built_enums, AG_BYTES_OF(attr->node.id));
  if (!place)
    return ag_context_fail(context, AG_OUT_OF_MEMORY);
  *place = (void *)names;
  return attr;
}

const ag_attr *ag_build_case(ag_context *context, const ag_build_spelling *spelling, int64_t value,
                             ag_str name) {
  if (!name.size)
    return ag_attr_new_i64(context, value);
  const ag_attr *only = ag_attr_new_string(context, name);
  return build(context, spelling, &only, 1, 0);
}

const ag_attr *ag_build_flags(ag_context *context, const ag_build_spelling *spelling,
                              uint64_t value, ag_str (*name_of)(uint64_t), char separator) {
  bool has_names = value != 0;
  for (uint64_t rest = value; rest; rest &= rest - 1)
    has_names &= name_of(rest & -rest).size > 0;
  if (!has_names || name_of(value).size)
    return ag_build_case(context, spelling, (int64_t)value, name_of(value));
  const ag_attr *cases[sizeof value * CHAR_BIT];
  size_t count = 0;
  for (uint64_t rest = value; rest; rest &= rest - 1)
    cases[count++] = ag_attr_new_string(context, name_of(rest & -rest));
  return build(context, spelling, cases, count, separator);
}

// The cases are looked up by name, since `def` may be another rule set's than the builder's.
void ag_read_built_enum(const ag_def *def, ag_reading *reading) {
  ag_context *context = reading->context;
  const ag_attr *names =
      ag_map_get(&ag_home_of(reading->text)->context->built_enums, AG_BYTES_OF(reading->text->id));
  const ag_enum_spec *spec = def->parameter_count == 1 ? def->parameters->enumeration : NULL;
  uint64_t value = 0;
  for (size_t i = 0; i < ag_attr_count(names); i++) {
    const ag_enum_case *found =
        spec ? ag_enum_find(spec, ag_attr_text(ag_attr_item(names, i))) : NULL;
    if (!found) {
      reading->error = AG_STR("the attribute was built with a case that its def does not have");
      return;
    }
    value |= found->value;
  }
  const ag_attr *number =
      ag_attr_new_integer(context, ag_type_new_integer(context, 64, AG_UNSIGNED), (int64_t)value);
  reading->value = ag_dialect_new_declared(context, def, (ag_outcome){.known = 1, .is_whole = true},
                                           ag_node_bytes(reading->text), NULL, &number);
}
