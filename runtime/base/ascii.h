// Classes of ASCII bytes, which unlike those of <ctype.h> ignore the locale and take any char.
#ifndef AG_BASE_ASCII_H
#define AG_BASE_ASCII_H

#include <attrgen/base.h>
#include <string.h>

static inline bool ag_is_digit(char byte) { return byte >= '0' && byte <= '9'; }
static inline bool ag_is_lower(char byte) { return byte >= 'a' && byte <= 'z'; }
static inline bool ag_is_upper(char byte) { return byte >= 'A' && byte <= 'Z'; }
static inline bool ag_is_letter(char byte) { return ag_is_lower(byte) || ag_is_upper(byte); }
static inline bool ag_is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }
static inline bool ag_is_alphanumeric(char byte) { return ag_is_letter(byte) || ag_is_digit(byte); }

// A letter, a digit or '_'.
static inline bool ag_is_word_byte(char byte) {
  return ag_is_letter(byte) || ag_is_digit(byte) || byte == '_';
}

// No set holds NUL.
static inline bool ag_is_one_of(char byte, const char *set) { return byte && strchr(set, byte); }

static inline char ag_to_lower(char byte) { return (char)(ag_is_upper(byte) ? byte | 0x20 : byte); }
static inline char ag_to_upper(char byte) { return (char)(ag_is_lower(byte) ? byte ^ 0x20 : byte); }

// The value of a byte that is known to be a decimal or hexadecimal digit.
static inline unsigned ag_digit_value(char byte) {
  return ((unsigned)byte & 15) + 9 * ((unsigned)byte >> 6 & 1);
}

// `text` without the white space at its ends.
static inline ag_str ag_trim(ag_str text) {
  while (text.size > 0 && ag_is_space(text.data[0]))
    text = (ag_str){text.data + 1, text.size - 1};
  while (text.size > 0 && ag_is_space(text.data[text.size - 1]))
    text.size--;
  return text;
}

static inline bool ag_equal_ignoring_case(ag_str a, ag_str b) {
  for (size_t i = 0; a.size == b.size && i < a.size; i++)
    if (ag_to_lower(a.data[i]) != ag_to_lower(b.data[i]))
      return false;
  return a.size == b.size;
}

#endif
