// Formatting into a buffer. A freestanding build does without printf, which is large and, in a
// small C library, may lack 64-bit numbers.
#include "base/buffer.h"

#include <attrgen/str.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

// A small processor would need a library routine to divide 64 bits, so it takes 16 at a time.
static uint64_t tenth_of(uint64_t number) {
  if (!AG_FREESTANDING)
    return number / 10;
  uint32_t high = (uint32_t)(number >> 32);
  uint32_t middle = high % 10 << 16 | (uint32_t)number >> 16;
  uint32_t low = middle % 10 << 16 | ((uint32_t)number & 0xFFFF);
  return (uint64_t)(high / 10) << 32 | middle / 10 << 16 | low / 10;
}

ag_str ag_decimal_of(uint64_t number, char *end) {
  char *start = end;
  do {
    uint64_t tenth = tenth_of(number);
    *--start = (char)('0' + number - 10 * tenth);
    number = tenth;
  } while (number);
  return (ag_str){start, (size_t)(end - start)};
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): it misses va_start in all but its first file

// From the first other conversion on, the rest of the format is left to vsnprintf.
int ag_format_into(char *to, size_t room, const char *format, va_list arguments) {
  size_t size = 0;
  char digits[3 * sizeof(size_t)];
  for (ag_str piece;; size += piece.size) {
    for (; *format && *format != '%'; format++, size++)
      if (size < room)
        to[size] = *format;
    if (format[0] && format[1] == 's') {
      piece = ag_str_of(va_arg(arguments, const char *));
      format += strlen("%s");
    } else if (format[0] && format[1] == 'z' && format[2] == 'u') {
      piece = ag_decimal_of(va_arg(arguments, size_t), digits + sizeof digits);
      format += strlen("%zu");
    } else if (format[0] && format[1] == '.' && format[2] == '*' && format[3] == 's') {
      size_t most = (size_t)va_arg(arguments, int); // a negative one is no limit
      piece.data = va_arg(arguments, const char *);
      const char *end = most ? memchr(piece.data, 0, most) : NULL;
      piece.size = end ? (size_t)(end - piece.data) : most;
      format += strlen("%.*s");
    } else {
      break;
    }
    if (size < room && piece.size)
      memcpy(to + size, piece.data, piece.size < room - size ? piece.size : room - size);
  }
  size_t left = size < room ? room - size : 0;
  if (room)
    to[left ? size : room - 1] = '\0';
  int rest = *format ? vsnprintf(left ? to + size : NULL, left, format, arguments) : 0;
  return rest < 0 || size > (size_t)(INT_MAX - rest) ? -1 : (int)size + rest;
}

void ag_buffer_print_list(ag_buffer *buffer, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  size_t room = buffer->capacity - buffer->size;
  int size = ag_format_into(room ? buffer->data + buffer->size : NULL, room, format, arguments);
  buffer->failed |= size < 0;
  char *added = ag_buffer_extend(buffer, (size_t)size);
  if (added && (size_t)size >= room)
    ag_format_into(added, (size_t)size + 1, format, again);
  va_end(again);
}

static void add_number(ag_buffer *buffer, unsigned long long value, bool is_signed) {
  char digits[20];
  if (is_signed && value > LLONG_MAX) {
    ag_buffer_add_char(buffer, '-');
    value = 0 - value;
  }
  ag_buffer_add(buffer, ag_decimal_of(value, digits + sizeof digits));
}

// Adds the conversion that follows a '%', and returns what comes after it.
static const char *add_conversion(ag_buffer *buffer, const char *at, va_list *arguments) {
  if (*at == 's' || *at == '.') {
    size_t most = *at == '.' ? (size_t)va_arg(*arguments, int) : SIZE_MAX;
    for (const char *text = va_arg(*arguments, const char *); most-- > 0 && *text; text++)
      ag_buffer_add_char(buffer, *text);
    return at + (*at == '.' ? 3 : 1);
  }
  if (*at == 'l') {
    add_number(buffer, va_arg(*arguments, unsigned long long), at[2] == 'd');
    return at + 3;
  }
  if (*at == 'z') {
    add_number(buffer, va_arg(*arguments, size_t), false);
    return at + 2;
  }
  int value = va_arg(*arguments, int);
  add_number(buffer, *at == 'd' ? (unsigned long long)value : (unsigned)value, *at == 'd');
  return at + 1;
}

void ag_buffer_format_list(ag_buffer *buffer, const char *format, va_list arguments) {
  if (!AG_FREESTANDING) {
    ag_buffer_print_list(buffer, format, arguments);
    return;
  }
  va_list rest;
  va_copy(rest, arguments);
  while (*format)
    if (*format++ == '%')
      format = add_conversion(buffer, format, &rest);
    else
      ag_buffer_add_char(buffer, format[-1]);
  va_end(rest);
}

void ag_buffer_format(ag_buffer *buffer, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(buffer, format, arguments);
  va_end(arguments);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)
