// A dialect's enum attribute for generated builders, which is made from its text.
#include "ir/context/context.h"
#include "ir/value/spelling.h"

#include <attrgen/builders.h>
#include <attrgen/str.h>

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

static ag_buffer open_text(ag_context *context, const ag_build_spelling *spelling) {
  ag_buffer text = {.allocator = context->allocator};
  ag_buffer_add_text(&text, spelling->before);
  return text;
}

static const ag_attr *close_text(ag_context *context, const ag_build_spelling *spelling,
                                 ag_buffer *text) {
  ag_buffer_add_text(text, spelling->after);
  const ag_attr *attr = text->failed ? ag_context_fail(context, AG_OUT_OF_MEMORY)
                                     : ag_attr_new_dialect(context, ag_str_of(spelling->dialect),
                                                           ag_buffer_text(text), NULL);
  ag_buffer_free(text);
  return attr;
}

const ag_attr *ag_build_case(ag_context *context, const ag_build_spelling *spelling, int64_t value,
                             ag_str name) {
  if (!name.size || !ag_context_is_usable(context))
    return ag_attr_new_i64(context, value);
  ag_buffer text = open_text(context, spelling);
  add_case(&text, name);
  return close_text(context, spelling, &text);
}

const ag_attr *ag_build_flags(ag_context *context, const ag_build_spelling *spelling,
                              uint64_t value, ag_str (*name_of)(uint64_t), char separator) {
  bool has_names = value != 0 && ag_context_is_usable(context);
  for (uint64_t rest = value; rest; rest &= rest - 1)
    has_names &= name_of(rest & -rest).size > 0;
  if (!has_names || name_of(value).size)
    return ag_build_case(context, spelling, (int64_t)value, name_of(value));
  ag_buffer text = open_text(context, spelling);
  for (uint64_t rest = value; rest; rest &= rest - 1) {
    ag_buffer_add_repeated(&text, separator, rest != value);
    ag_buffer_add(&text, name_of(rest & -rest));
  }
  return close_text(context, spelling, &text);
}
