// Printing locations.
#include "base/link.h"
#include "ir/print/parts.h"

#include <attrgen/location.h>

AG_LINKABLE(location_printer);

static void print_file_range(ag_printer *printer, const ag_attr *location) {
  ag_file_range range = {0};
  ag_location_get_file(location, &range);
  ag_print_string(printer, range.file);
  AG_PUT(printer, ":");
  ag_put_unsigned(printer, range.line);
  AG_PUT(printer, ":");
  ag_put_unsigned(printer, range.column);
  if (range.end_line == range.line && range.end_column == range.column)
    return;
  AG_PUT(printer, " to ");
  if (range.end_line != range.line)
    ag_put_unsigned(printer, range.end_line);
  AG_PUT(printer, ":");
  ag_put_unsigned(printer, range.end_column);
}

static void print_location(ag_printer *printer, const ag_attr *location);

static void print_child(ag_printer *printer, const ag_attr *location, size_t index) {
  const ag_attr *child = ag_location_child(location, index);
  if (!printer->stopped && !ag_print_substitute(printer, child))
    print_location(printer, child);
}

static void print_name(ag_printer *printer, const ag_attr *location) {
  ag_str name = {0};
  ag_location_get_name(location, &name);
  ag_print_string(printer, name);
  if (ag_location_child_count(location) > 0) {
    AG_PUT(printer, "(");
    print_child(printer, location, 0);
    AG_PUT(printer, ")");
  }
}

static void print_fused(ag_printer *printer, const ag_attr *location) {
  AG_PUT(printer, "fused");
  if (ag_location_metadata(location)) {
    AG_PUT(printer, "<");
    ag_print_attr(printer, ag_location_metadata(location));
    AG_PUT(printer, ">");
  }
  AG_PUT(printer, "[");
  for (size_t i = 0; ag_put_next(printer, i, ag_location_child_count(location)); i++)
    print_child(printer, location, i);
  AG_PUT(printer, "]");
}

static void print_location(ag_printer *printer, const ag_attr *location) {
  switch (ag_location_kind_of(location)) {
  case AG_LOCATION_FILE: print_file_range(printer, location); break;
  case AG_LOCATION_NAME: print_name(printer, location); break;
  case AG_LOCATION_FUSED: print_fused(printer, location); break;
  case AG_LOCATION_CALL_SITE:
    AG_PUT(printer, "callsite(");
    print_child(printer, location, 0);
    AG_PUT(printer, " at ");
    print_child(printer, location, 1);
    AG_PUT(printer, ")");
    break;
  default: AG_PUT(printer, "unknown"); break;
  }
}

void ag_print_location(ag_printer *printer, const ag_attr *location) {
  AG_PUT(printer, "loc(");
  print_location(printer, location);
  AG_PUT(printer, ")");
}
