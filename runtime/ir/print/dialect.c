// Printing a dialect's type or attribute.
#include "ir/value/dialect.h"
#include "base/link.h"
#include "ir/print/parts.h"
#include "ir/value/declared.h"
#include "ir/value/spelling.h"

#include <attrgen/str.h>
#include <string.h>

AG_LINKABLE(dialect_printer);

// Whether the data can follow a dot: a name, and perhaps one pair of brackets.
static bool is_pretty(const ag_printer *printer, ag_str data) {
  ag_str shown = ag_within_reach(printer, data);
  size_t name = ag_identifier_size(shown);
  if (name == 0 || data.data[0] == '_' || memchr(data.data, '$', name))
    return false;
  if (name == shown.size)
    return true;
  // Text that will be cut need not read back, and is not worth scanning to its end.
  return shown.size < data.size ? data.data[name] == '<'
                                : ag_is_bracketed(ag_str_slice(data, name, data.size));
}

void ag_print_dialect(ag_printer *printer, ag_str sigil, const ag_node *node) {
  ag_put(printer, sigil);
  ag_put(printer, ag_dialect_of(node));
  const ag_codec *codec = ag_prints_by_format(node) ? ag_home_of(node)->def->formats->codec : NULL;
  if (codec) {
    codec->print(printer, node);
    return;
  }
  ag_str data = ag_node_bytes(node);
  // After a '-' the closing bracket would read as an arrow.
  bool dotted = is_pretty(printer, data) || ag_str_ends_with(data, AG_STR("-"));
  ag_put(printer, dotted ? AG_STR(".") : AG_STR("<"));
  ag_put(printer, data);
  if (!dotted)
    AG_PUT(printer, ">");
}
