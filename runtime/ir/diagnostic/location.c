// The note that says where an op comes from.
#include "base/link.h"
#include "ir/diagnostic/text.h"
#include "ir/print/print.h"

#include <attrgen/location.h>
#include <attrgen/op.h>
#include <attrgen/str.h>

AG_LINKABLE(location_note);

enum { MOST_LOCATION_BYTES = 200 };

bool ag_append_location_note(ag_buffer *out, const ag_op *op) {
  const ag_attr *location = ag_op_location(op);
  ag_str name;
  bool is_node_name = ag_location_get_name(location, &name) &&
                      ag_str_equal(name, ag_op_node_name(op)) &&
                      ag_location_child_count(location) == 0;
  if (is_node_name || ag_location_kind_of(location) <= AG_LOCATION_UNKNOWN)
    return false;
  ag_buffer_add_text(out, "the op comes from ");
  ag_append_attr(out, location, MOST_LOCATION_BYTES);
  return true;
}
