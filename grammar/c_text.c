// Escapes bytes for the literals of C and C++.
#include "grammar/c_text.h"

#include "base/ascii.h"
#include "base/words.h"

#include <attrgen/str.h>

#include <string.h>

static bool is_plain(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' && byte != '?';
}

void c_text_add_character(ag_buffer *out, char byte, char quote) {
  if (byte == quote || byte == '\\')
    ag_buffer_format(out, "\\%c", byte);
  else if (byte == '\n')
    ag_buffer_add_text(out, "\\n");
  else if (byte < ' ' || byte > '~')
    ag_buffer_format(out, "\\%03o", (unsigned char)byte); // \x would swallow a digit that follows
  else
    ag_buffer_add_char(out, byte);
}

const char *c_text_quote(ag_arena *arena, ag_str text) {
  size_t i = 0;
  while (i < text.size && is_plain(text.data[i]))
    i++;
  if (i == text.size) {
    char *quoted = NEW_ARRAY(arena, char, i + sizeof "\"\"");
    quoted[0] = quoted[i + 1] = '"';
    if (i)
      memcpy(quoted + 1, text.data, i);
    return quoted;
  }
  ag_buffer out = {.allocator = &memory_or_exit};
  ag_buffer_add_char(&out, '"');
  ag_buffer_add(&out, (ag_str){text.data, i});
  for (; i < text.size; i++) {
    if (i && text.data[i] == '?' && text.data[i - 1] == '?')
      ag_buffer_add_char(&out, '\\'); // or it could start a trigraph
    c_text_add_character(&out, text.data[i], '"');
  }
  ag_buffer_add_char(&out, '"');
  return memory_take(arena, &out).data;
}

static const char keywords[] =
    "NULL alignas alignof and and_eq asm assert auto bitand bitor bool break case catch char class "
    "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit "
    "continue decltype default delete do double dynamic_cast else enum errno explicit export extern "
    "false float for friend goto if inline int linux long mutable namespace new noexcept not not_eq "
    "nullptr offsetof operator or or_eq private protected public register reinterpret_cast requires "
    "restrict return short signed sizeof static static_assert static_cast std struct switch "
    "template this thread_local throw true try typedef typeid typename typeof union unix unsigned "
    "using virtual void volatile while xor xor_eq ";

bool c_text_is_keyword(ag_str name) { return ag_is_any_of(name, keywords); }

bool c_text_is_identifier(ag_str name) {
  for (size_t i = 0; i < name.size; i++)
    if (!ag_is_word_byte(name.data[i]))
      return false;
  return name.size > 0 && !ag_is_digit(name.data[0]);
}
