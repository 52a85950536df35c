// Cuts one member out of the text of a class. Only brackets, comments and literals are understood
// here; the member itself goes through the predicate parser.
#include "predicate/cpp/declared/method.h"

#include "base/ascii.h"

#include <attrgen/str.h>

static size_t past(ag_str text, size_t from, ag_str closer) {
  size_t offset = 0;
  return ag_str_find(ag_str_slice(text, from, text.size), closer, &offset)
             ? from + offset + closer.size
             : text.size;
}

// The end of the word, comment, literal or single byte at `at`.
static size_t token_end(ag_str text, size_t at) {
  ag_str rest = ag_str_slice(text, at, text.size);
  char first = rest.data[0];
  if (ag_str_starts_with(rest, AG_STR("//")))
    return past(text, at, AG_STR("\n"));
  if (ag_str_starts_with(rest, AG_STR("/*")))
    return past(text, at + 2, AG_STR("*/"));
  size_t end = at + 1;
  if (first == '"' || first == '\'') {
    while (end < text.size && text.data[end] != first)
      end += text.data[end] == '\\' ? 2 : 1;
    return end < text.size ? end + 1 : text.size;
  }
  while (ag_is_word_byte(first) && end < text.size && ag_is_word_byte(text.data[end]))
    end++;
  return end;
}

// Offsets in the text of a class.
typedef struct {
  size_t type, name, parameters, body, end; // `body` is 0 if it has none
} member;

// The member that starts at `at` and ends with a ';' or its body.
static member next_member(ag_str text, size_t at) {
  member found = {.type = at, .end = text.size};
  size_t depth = 0, word = at;
  for (size_t end; at < text.size; at = end) {
    end = token_end(text, at);
    char byte = text.data[at];
    if (depth == 0 && ag_is_word_byte(byte))
      word = at;
    if (depth == 0 && byte == '(' && !found.parameters)
      found.name = word, found.parameters = at;
    if (depth == 0 && byte == '{')
      found.body = at;
    if (byte == '(' || byte == '{')
      depth++;
    else if ((byte == ')' || byte == '}') && depth > 0)
      depth--;
    if (depth == 0 && (byte == ';' || byte == '}')) {
      found.end = end;
      break;
    }
  }
  return found;
}

static const flat_text *as_lambda(pred_translator *self, const td_record *op, ag_str text,
                                  member found) {
  ag_str parameters = ag_str_slice(text, found.parameters, found.body);
  ag_str type = ag_str_slice(text, found.type, found.name);
  ag_str body = ag_str_slice(text, found.body, found.end);
  ag_str lambda = memory_format(&self->scratch, "[]%.*s -> %.*s%.*s", AG_STR_ARGS(parameters),
                                AG_STR_ARGS(type), AG_STR_ARGS(body));
  const flat_text *result = flat_parse(self, lambda, op);
  return result->syntax ? result : NULL;
}

const flat_text *cpp_find_method(pred_translator *self, const td_record *op, ag_str name) {
  ag_str text = td_field_string(op, "extraClassDeclaration");
  if (!translator_add_text(self, text.size) || !ag_str_contains(text, name))
    return NULL;
  member chosen = {0};
  size_t count = 0;
  for (size_t at = 0; at < text.size;) {
    member each = next_member(text, at);
    if (each.parameters &&
        ag_str_equal(ag_str_slice(text, each.name, token_end(text, each.name)), name)) {
      chosen = each;
      count++;
    }
    at = each.end;
  }
  return count == 1 && chosen.body ? as_lambda(self, op, text, chosen) : NULL;
}
