// A shown value is a call of the function of <attrgen/fault.h> that prints it.
#include "predicate/show.h"

#include "predicate/pool.h"
#include "predicate/primitive.h"

#include <attrgen/str.h>

enum { MOST_LABEL_BYTES = 120 };

// `text` on one line, and cut between two characters if it is long.
static ag_str one_line(ag_arena *arena, ag_str text) {
  ag_buffer line = {.allocator = &memory_or_exit};
  bool follows_space = false;
  for (size_t i = 0; i < text.size; i++) {
    unsigned char byte = (unsigned char)text.data[i];
    if (line.size >= MOST_LABEL_BYTES && (byte & 0xc0) != 0x80) {
      ag_buffer_add_text(&line, "...");
      break;
    }
    if (byte > ' ') {
      ag_buffer_add_text(&line, follows_space && line.size ? " " : "");
      ag_buffer_add_char(&line, text.data[i]);
    }
    follows_space = byte <= ' ';
  }
  return memory_take(arena, &line);
}

const pred *pred_show(pred_pool *pool, pred_role role, ag_str label, const pred *shown,
                      const pred *body) {
  if (role != PRED_ROLE_MESSAGE)
    label = one_line(pred_pool_arena(pool), label);
  const pred *operands[] = {shown, pred_string(pool, label), body};
  return pred_intern(pool, &(pred){.kind = PRED_FOCUS,
                                   .sort = PRED_SORT_BOOL,
                                   .role = role,
                                   .operands = operands,
                                   .count = AG_COUNT(operands)});
}

const pred *pred_show_difference(pred_pool *pool, const pred *index, const pred *body) {
  return pred_focus(pool, PRED_ROLE_DIFFERENCE, index, body);
}

#define PRINTER(name)                                                                              \
  { "ag_show_" #name, PRED_SORT_STATIC, false }

const pred *pred_shown(pred_pool *pool, const pred *value) {
  static const pred_primitive printers[PRED_SORT_STATIC + 1] = {
      [PRED_SORT_BOOL] = PRINTER(bool),   [PRED_SORT_INT] = PRINTER(int),
      [PRED_SORT_FLOAT] = PRINTER(float), [PRED_SORT_STRING] = PRINTER(string),
      [PRED_SORT_ATTR] = PRINTER(attr),   [PRED_SORT_TYPE] = PRINTER(type),
  };
  if (value->sort == PRED_SORT_VALUE)
    value = PRED_CALL_OF(pool, PRIMITIVE(ag_value_type), value);
  return printers[value->sort].name ? PRED_CALL_OF(pool, &printers[value->sort], value) : NULL;
}

const pred *pred_shown_unsigned(pred_pool *pool, const pred *bits) {
  static const pred_primitive printer = PRINTER(unsigned);
  return PRED_CALL_OF(pool, &printer, bits);
}

const pred *pred_shown_size(pred_pool *pool, const pred *size) {
  static const pred_primitive printer = PRINTER(size);
  return PRED_CALL_OF(pool, &printer, size);
}

const pred *pred_shown_text(pred_pool *pool, const pred *string) {
  static const pred_primitive printer = PRINTER(words);
  return PRED_CALL_OF(pool, &printer, string);
}

const pred *pred_shown_words(pred_pool *pool, const char *words) {
  return pred_shown_text(pool, pred_string(pool, ag_str_of(words)));
}
