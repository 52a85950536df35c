// Cuts a message into text and placeholders.
#include "base/placeholder.h"

#include "base/ascii.h"

#include <attrgen/str.h>

ag_str ag_placeholder_word(ag_placeholder_kind kind) {
  static const char *const words[] = {"attr", "value", "index", "count", "expected"};
  return ag_str_of(words[kind]);
}

// The size of the placeholder that `text` starts with, or 0.
static size_t measure(ag_str text) {
  if (text.size < 3 || text.data[0] != '{')
    return 0;
  bool is_named = text.data[1] == '@';
  size_t end = 1;
  while (end < text.size && (is_named ? text.data[end] != '{' && text.data[end] != '}'
                                      : ag_is_word_byte(text.data[end])))
    end++;
  return end > 1 && end < text.size && text.data[end] == '}' ? end + 1 : 0;
}

static ag_str inside(ag_str braces) { return ag_str_slice(braces, 1, braces.size - 1); }

static ag_message_part placeholder(ag_str source) {
  ag_message_part part = {AG_PLACEHOLDER_ATTR, source, inside(source)};
  if (ag_str_strip_prefix(&part.text, AG_STR("@")))
    part.kind = AG_PLACEHOLDER_NAMED;
  while (part.kind < AG_PLACEHOLDER_UNKNOWN &&
         !ag_str_equal(part.text, ag_placeholder_word(part.kind)))
    part.kind++;
  return part;
}

static ag_message_part first_part(ag_str text) {
  size_t size = measure(text);
  if (size > 0)
    return placeholder(ag_str_slice(text, 0, size));
  size = text.data[0] == '{' ? measure(ag_str_slice(text, 1, text.size)) : 0;
  if (size > 0 && size + 1 < text.size && text.data[size + 1] == '}') {
    ag_str source = ag_str_slice(text, 0, size + 2);
    return (ag_message_part){AG_PLACEHOLDER_ESCAPED, source, inside(source)};
  }
  size = 1;
  while (size < text.size && text.data[size] != '{')
    size++;
  ag_str source = ag_str_slice(text, 0, size);
  return (ag_message_part){AG_PLACEHOLDER_TEXT, source, source};
}

bool ag_message_next(ag_str *rest, ag_message_part *part) {
  if (rest->size == 0)
    return false;
  *part = first_part(*rest);
  *rest = ag_str_slice(*rest, part->source.size, rest->size);
  return true;
}

bool ag_summary_next(ag_str *rest, ag_str *before, ag_str *expression) {
  size_t start = 0, size = 0;
  if (!ag_str_find(*rest, AG_STR("{{"), &start))
    return false;
  ag_str after = ag_str_slice(*rest, start + 2, rest->size);
  if (!ag_str_find(after, AG_STR("}}"), &size))
    return false;
  *before = ag_str_slice(*rest, 0, start);
  *expression = ag_str_slice(after, 0, size);
  *rest = ag_str_slice(after, size + 2, after.size);
  return true;
}

bool ag_summary_is_self(ag_str expression) { return ag_str_equal(expression, AG_STR("$_self")); }
