// Printing one attribute or type as MLIR does, in a form that reads back, under any locale.
#ifndef AG_IR_PRINT_PRINT_H
#define AG_IR_PRINT_PRINT_H

#include <attrgen/attr.h>

#include "base/buffer.h"
#include "ir/context/node.h"

// These append to a buffer. Text longer than `limit` bytes is cut and ends in "..."; the time
// taken is bounded by the limit too. SIZE_MAX is no limit.
void ag_append_attr(ag_buffer *out, const ag_attr *attr, size_t limit);
void ag_append_type(ag_buffer *out, const ag_type *type, size_t limit);

// For printing many attributes into one text. Zero it and set `out`.
typedef struct ag_printer {
  ag_buffer *out;
  // If set, called before each attribute and type at any depth, locations included. It returns true
  // if it has written something in the node's place, such as an alias.
  bool (*substitute)(void *user, const ag_node *node);
  // If set, gives the N of distinct[N]. Otherwise they count in order of creation.
  uint64_t (*number_distinct)(void *user, const ag_attr *distinct);
  void *user;

  // The rest is the printer's own.
  bool limited, stopped;
  size_t room; // if limited, the bytes that may still be written
  char *fixed; // where they go if there is no buffer
} ag_printer;

void ag_print_attr(ag_printer *printer, const ag_attr *attr);
void ag_print_type(ag_printer *printer, const ag_type *type);

// One entry of a dictionary: `name = value`, or the name alone for a unit.
void ag_print_entry(ag_printer *printer, ag_str name, const ag_attr *value);
// In quotes, with MLIR's escapes.
void ag_print_string(ag_printer *printer, ag_str text);
// Bare if it is an identifier, else as a string.
void ag_print_keyword(ag_printer *printer, ag_str text);
// In decimal.
void ag_put_unsigned(ag_printer *printer, uint64_t value);
// Two upper-case digits for each byte.
void ag_print_hex(ag_printer *printer, ag_str bytes);

#endif
