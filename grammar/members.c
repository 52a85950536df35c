// Cuts the text of a class into tokens, and those into members.
#include "grammar/members.h"

#include "base/ascii.h"

static ag_str after(ag_str text, size_t size) { return ag_str_slice(text, size, text.size); }

static ag_str past(ag_str text, ag_str closer) {
  size_t offset = 0;
  return after(text, ag_str_find(text, closer, &offset) ? offset + closer.size : text.size);
}

static ag_str skip_blanks(ag_str text) {
  for (;;) {
    if (text.size > 0 && ag_is_space(text.data[0]))
      text = after(text, 1);
    else if (ag_str_strip_prefix(&text, AG_STR("//")))
      text = past(text, AG_STR("\n"));
    else if (ag_str_strip_prefix(&text, AG_STR("/*")))
      text = past(text, AG_STR("*/"));
    else
      return text;
  }
}

// `text` is not empty. The result may lie past its end if a literal is not closed.
static size_t token_size(ag_str text) {
  char first = text.data[0];
  size_t size = 1;
  if (first == '"' || first == '\'') {
    while (size < text.size && text.data[size] != first)
      size += text.data[size] == '\\' ? 2 : 1;
    return size + 1;
  }
  // A number may have digit separators, as in 1'000.
  while (ag_is_word_byte(first) && size < text.size &&
         (ag_is_word_byte(text.data[size]) || (ag_is_digit(first) && text.data[size] == '\'')))
    size++;
  return size;
}

ag_str members_take_token(ag_str *text) {
  *text = skip_blanks(*text);
  ag_str token = ag_str_slice(*text, 0, text->size > 0 ? token_size(*text) : 0);
  *text = after(*text, token.size);
  return token;
}

bool members_start_with(ag_str text, ag_str start) {
  for (ag_str token; (token = members_take_token(&start)).size > 0;)
    if (!ag_str_equal(token, members_take_token(&text)))
      return false;
  return true;
}

bool members_have_token(ag_str text, ag_str token) {
  for (ag_str each; (each = members_take_token(&text)).size > 0;)
    if (ag_str_equal(each, token))
      return true;
  return false;
}

static ag_str between(const char *begin, const char *end) {
  return (ag_str){begin, (size_t)(end - begin)};
}

// Takes one member off `text`, up to its ';' or the end of its body, and notes it if it has `name`.
static void take_member(ag_str *text, ag_str name, class_member *found) {
  const char *start = text->data, *named = NULL, *body = NULL;
  size_t depth = 0;
  for (ag_str token; (token = members_take_token(text)).size > 0;) {
    char byte = token.data[0];
    if (depth == 0 && !named && ag_str_equal(token, name)) {
      found->is_declared = true;
      named = members_start_with(*text, AG_STR("(")) ? token.data : NULL;
    }
    if (depth == 0 && byte == '{')
      body = token.data;
    if (byte == '(' || byte == '{')
      depth++;
    else if ((byte == ')' || byte == '}') && depth > 0)
      depth--;
    if (depth == 0 && (byte == ';' || byte == '}'))
      break;
  }
  if (!named)
    return;
  body = body ? body : text->data;
  found->overloads++;
  found->result = between(start, named);
  found->parameters = between(named + name.size, body);
  found->body = between(body, text->data);
}

class_member members_find(ag_str text, ag_str name) {
  class_member found = {0};
  if (!ag_str_contains(text, name))
    return found;
  while (text.size > 0)
    take_member(&text, name, &found);
  return found;
}
