// C constants for text of any length and for numbers.
#include "emit/c/unit/literal.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static const char *define_characters(emitter *unit, ag_str text) {
  ag_buffer out = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < text.size; i++) {
    ag_buffer_add_char(&out, '\'');
    c_text_add_character(&out, text.data[i], '\'');
    ag_buffer_add_text(&out, "', ");
  }
  ag_buffer_add_char(&out, '0');
  const char *characters = memory_take(unit->arena, &out).data;
  const text_list items = {.items = &characters, .count = 1};
  return emitter_array(unit, "char", &items, false, "long_text", (ag_str){0});
}

const char *literal_chars(emitter *unit, ag_str text) {
  return text.size > LITERAL_MOST_BYTES ? define_characters(unit, text)
                                        : c_text_quote(unit->arena, text);
}

const char *literal_str(emitter *unit, ag_str text) {
  if (text.size <= LITERAL_MOST_BYTES)
    return emitter_format(unit, "AG_STR(%s)", c_text_quote(unit->arena, text));
  const char *initializer = literal_str_initializer(unit, text);
  const text_list items = {.items = &initializer, .count = 1};
  return emitter_format(unit, "%s[0]",
                        emitter_array(unit, "ag_str", &items, false, "long_str", (ag_str){0}));
}

const char *literal_str_initializer(emitter *unit, ag_str text) {
  return emitter_format(unit, "{%s, %zu}", literal_chars(unit, text), text.size);
}

const char *literal_signed(emitter *unit, int64_t value) {
  if (value == INT64_MIN)
    return "INT64_MIN";
  if (value < -INT32_MAX || value > INT32_MAX)
    return emitter_format(unit, "%sINT64_C(%" PRId64 ")", value < 0 ? "-" : "",
                          value < 0 ? -value : value);
  return emitter_format(unit, "%" PRId64, value);
}

const char *literal_unsigned(emitter *unit, uint64_t value) {
  return value > INT32_MAX ? emitter_format(unit, "UINT64_C(%" PRIu64 ")", value)
                           : emitter_format(unit, "%zu", (size_t)value);
}

const char *literal_real(emitter *unit, double value) {
  if (!isfinite(value)) {
    unit->needs_math = true;
    return isnan(value) ? "(double)NAN" : value < 0 ? "-HUGE_VAL" : "HUGE_VAL";
  }
  const char *digits = emitter_format(unit, "%.15g", value);
  if (strtod(digits, NULL) != value)
    digits = emitter_format(unit, "%.17g", value);
  return strpbrk(digits, ".e") ? digits : emitter_format(unit, "%s.0", digits);
}

const char *literal_words(emitter *unit, const pred *set) {
  ag_buffer words = {.allocator = &memory_or_exit};
  for (size_t i = 0; set && i < set->count; i++) {
    ag_buffer_add_text(&words, i ? " " : "");
    ag_buffer_add(&words, set->operands[i]->text);
  }
  return set ? literal_chars(unit, memory_take(unit->arena, &words)) : NULL;
}
