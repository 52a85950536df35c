// Telling UTF-8 from other bytes.
#include "base/utf8.h"

#include <attrgen/str.h>
#include <string.h>

size_t ag_utf8_decode(ag_str text, uint32_t *code) {
  static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
  if (text.size == 0)
    return 0;
  const unsigned char *bytes = (const unsigned char *)text.data;
  size_t size = bytes[0] < 0x80 ? 1 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
  if (size > text.size || (bytes[0] & 0xc0) == 0x80 || bytes[0] > 0xf4)
    return 0;
  uint32_t value = size == 1 ? bytes[0] : bytes[0] & (0x7fu >> size);
  for (size_t i = 1; i < size; i++) {
    if ((bytes[i] & 0xc0) != 0x80)
      return 0;
    value = value << 6 | (bytes[i] & 0x3fu);
  }
  if (value < least[size] || value > 0x10ffff || (value >= 0xd800 && value <= 0xdfff))
    return 0;
  *code = value;
  return size;
}

bool ag_utf8_is_valid(ag_str text) {
  size_t at = 0;
  for (uint64_t word; at + sizeof word <= text.size; at += sizeof word) {
    memcpy(&word, text.data + at, sizeof word);
    if (word & 0x8080808080808080U)
      break;
  }
  while (at < text.size) {
    uint32_t code;
    size_t size = (uint8_t)text.data[at] < 0x80
                      ? 1
                      : ag_utf8_decode(ag_str_slice(text, at, text.size), &code);
    if (size == 0)
      return false;
    at += size;
  }
  return true;
}

ag_str ag_utf8_encode(uint32_t code, char bytes[AG_UTF8_MAX_SIZE]) {
  static const unsigned leads[] = {0x00, 0xc0, 0xe0, 0xf0};
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
    return (ag_str){bytes, 0};
  size_t last = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  for (size_t i = last; i > 0; i--, code >>= 6)
    bytes[i] = (char)(0x80 | (code & 0x3f));
  bytes[0] = (char)(leads[last] | code);
  return (ag_str){bytes, last + 1};
}

ag_str ag_utf8_skip_mark(ag_str text) {
  ag_str_strip_prefix(&text, AG_STR("\xef\xbb\xbf"));
  return text;
}

bool ag_utf8_is_wide(ag_str text) {
  return ag_str_starts_with(text, AG_STR("\xff\xfe")) ||
         ag_str_starts_with(text, AG_STR("\xfe\xff"));
}
