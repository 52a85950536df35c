// Finding where an op's attributes are written, after a fault. The reader keeps only the position
// of each op, and this looks at that op's text again.
#ifndef AG_TEXT_READ_FILE_LOCATE_H
#define AG_TEXT_READ_FILE_LOCATE_H

#include "ir/context/source.h"

// An ag_attr_scanner. It does not look past a region that is long or has several lines.
bool ag_locate_attrs(ag_str text, size_t op_offset, const ag_allocator *allocator,
                     ag_attr_found found, void *user);

#endif
