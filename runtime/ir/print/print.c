// Where printed text goes, how it is cut, and its smallest pieces.
#include "ir/print/parts.h"
#include "ir/value/spelling.h"

#include <string.h>

static const char hex_digits[] = "0123456789ABCDEF";

// Room for the next `*size` bytes, which it lowers to what the limit leaves. NULL if there is none.
static char *take_room(ag_printer *printer, size_t *size) {
  if (printer->stopped)
    return NULL;
  if (printer->limited) {
    printer->stopped = *size > printer->room;
    *size = printer->stopped ? printer->room : *size;
    printer->room -= *size;
  }
  if (!printer->out) {
    printer->fixed += *size;
    return printer->fixed - *size;
  }
  char *room = ag_buffer_extend(printer->out, *size);
  printer->stopped |= !room;
  return room;
}

void ag_put(ag_printer *printer, ag_str text) {
  char *room = take_room(printer, &text.size);
  if (room && text.size)
    memcpy(room, text.data, text.size);
}

void ag_put_unsigned(ag_printer *printer, uint64_t value) {
  char digits[20];
  ag_put(printer, ag_decimal_of(value, digits + sizeof digits));
}

void ag_put_signed(ag_printer *printer, int64_t value) {
  if (value < 0)
    AG_PUT(printer, "-");
  ag_put_unsigned(printer, value < 0 ? 0 - (uint64_t)value : (uint64_t)value);
}

void ag_put_size(ag_printer *printer, int64_t size) {
  if (size == AG_DYNAMIC)
    AG_PUT(printer, "?");
  else
    ag_put_signed(printer, size);
}

void ag_print_hex(ag_printer *printer, ag_str bytes) {
  size_t size = 2 * bytes.size;
  char *room = take_room(printer, &size);
  if (!room)
    return;
  const unsigned char *data = (const unsigned char *)bytes.data;
  for (size_t i = 0; i < size / 2; i++) {
    unsigned byte = data[i];
    room[2 * i] = hex_digits[byte >> 4];
    room[2 * i + 1] = hex_digits[byte & 15];
  }
  if (size % 2)
    room[size - 1] = hex_digits[data[size / 2] >> 4];
}

static bool is_plain(char byte) {
  return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

void ag_print_string(ag_printer *printer, ag_str text) {
  text = ag_within_reach(printer, text);
  AG_PUT(printer, "\"");
  for (size_t at = 0; at < text.size; at++) {
    size_t first = at;
    while (at < text.size && is_plain(text.data[at]))
      at++;
    ag_put(printer, (ag_str){text.data + first, at - first});
    if (at == text.size)
      break;
    AG_PUT(printer, "\\");
    if (text.data[at] == '\\')
      AG_PUT(printer, "\\");
    else
      ag_print_hex(printer, (ag_str){text.data + at, 1});
  }
  AG_PUT(printer, "\"");
}

void ag_print_keyword(ag_printer *printer, ag_str text) {
  text = ag_within_reach(printer, text);
  if (text.size > 0 && ag_identifier_size(text) == text.size)
    ag_put(printer, text);
  else
    ag_print_string(printer, text);
}

// Ends text that was cut with dots, in place of its last whole characters. Returns the new size.
static size_t mark_cut(char *text, size_t size) {
  size_t dots = size < 3 ? size : 3;
  size_t kept = size - dots;
  while (kept > 0 && ((unsigned char)text[kept] & 0xC0) == 0x80)
    kept--;
  memset(text + kept, '.', dots);
  return kept + dots;
}

static ag_printer limited_to(ag_buffer *out, size_t limit) {
  return (ag_printer){.out = out, .limited = limit != SIZE_MAX, .room = limit};
}

static void finish_appending(const ag_printer *printer, size_t start) {
  ag_buffer *out = printer->out;
  if (printer->stopped && !out->failed)
    out->size = start + mark_cut(out->data + start, out->size - start);
}

void ag_append_attr(ag_buffer *out, const ag_attr *attr, size_t limit) {
  size_t start = out->size;
  ag_printer printer = limited_to(out, limit);
  ag_print_attr(&printer, attr);
  finish_appending(&printer, start);
}

void ag_append_type(ag_buffer *out, const ag_type *type, size_t limit) {
  size_t start = out->size;
  ag_printer printer = limited_to(out, limit);
  ag_print_type(&printer, type);
  finish_appending(&printer, start);
}

static const char *finish_formatting(const ag_printer *printer, char *buffer) {
  size_t size = (size_t)(printer->fixed - buffer);
  buffer[printer->stopped ? mark_cut(buffer, size) : size] = '\0';
  return buffer;
}

const char *ag_attr_format(const ag_attr *attr, char *buffer, size_t capacity) {
  if (capacity == 0)
    return buffer;
  ag_printer printer = {.limited = true, .room = capacity - 1, .fixed = buffer};
  ag_print_attr(&printer, attr);
  return finish_formatting(&printer, buffer);
}

const char *ag_type_format(const ag_type *type, char *buffer, size_t capacity) {
  if (capacity == 0)
    return buffer;
  ag_printer printer = {.limited = true, .room = capacity - 1, .fixed = buffer};
  ag_print_type(&printer, type);
  return finish_formatting(&printer, buffer);
}
