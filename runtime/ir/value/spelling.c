// Identifiers and bracketed text, whatever the locale.
#include "ir/value/spelling.h"

#include "base/ascii.h"

static bool starts_identifier(char byte) { return ag_is_letter(byte) || byte == '_'; }

static bool continues_identifier(char byte) {
  return ag_is_word_byte(byte) || byte == '$' || byte == '.';
}

size_t ag_identifier_size(ag_str text) {
  if (text.size == 0 || !starts_identifier(text.data[0]))
    return 0;
  size_t size = 1;
  while (size < text.size && continues_identifier(text.data[size]))
    size++;
  return size;
}

static size_t closing_quote(ag_str text, size_t opening) {
  size_t at = opening + 1;
  while (at < text.size && text.data[at] != '"')
    at += text.data[at] == '\\' ? 2 : 1;
  return at;
}

bool ag_is_bracketed(ag_str text) {
  if (text.size == 0 || text.data[0] != '<')
    return false;
  size_t depth = 1;
  for (size_t at = 1; at < text.size; at++) {
    char byte = text.data[at];
    if (byte == '"')
      at = closing_quote(text, at);
    else if (byte == '<')
      depth++;
    else if (byte == '>' && text.data[at - 1] != '-' && --depth == 0)
      return at + 1 == text.size;
  }
  return false;
}
