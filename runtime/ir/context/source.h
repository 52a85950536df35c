// The files that IR was read from, and turning positions in them into lines and columns.
//
// An op stores only an offset. Lines are counted when a diagnostic needs them.
#ifndef AG_IR_CONTEXT_SOURCE_H
#define AG_IR_CONTEXT_SOURCE_H

#include <attrgen/diagnostic.h>

#include "base/buffer.h"

// A byte of one of a context's sources: the start of the source plus an offset. 0 is nowhere.
typedef uint64_t ag_position;

typedef void (*ag_attr_found)(void *user, ag_str name, size_t offset);

// Reads the op at `op_offset` again and calls `found` with the name and the offset of each of its
// attributes. A name need live only for that call. Of two with one name the first counts. It must
// not change the context, and takes any memory from `allocator`. Returns false if that ran out.
typedef bool (*ag_attr_scanner)(ag_str text, size_t op_offset, const ag_allocator *allocator,
                                ag_attr_found found, void *user);

typedef struct {
  ag_str name;                // copied
  ag_str text;                // borrowed; empty for a binary file, whose places have no line
  ag_attr_scanner scan_attrs; // or NULL
  size_t lines_before;        // in the file, if the text is a part of it
} ag_source;

// Returns the position of the source's first byte, or 0 if the context has failed or now fails.
// Offsets up to and including the size of the text may be added to it.
ag_position ag_source_add(ag_context *context, ag_source source);

// Finds places, each in logarithmic time once the text up to it has been scanned. It only reads
// the context, so each run has its own. If memory runs out it sets `failed` and gives less.
typedef struct {
  const ag_context *context;
  const ag_allocator *allocator;
  bool failed;
  struct ag_locator_cache *cache;
} ag_locator;

// Allocates nothing. The allocator must outlive the locator; NULL stands for malloc and free.
ag_locator ag_locator_new(const ag_context *context, const ag_allocator *allocator_or_null);
void ag_locator_free(ag_locator *locator);

ag_place ag_locator_place(ag_locator *locator, ag_position position);

// Where the op at `position` has that attribute, or else `position`. Calls in a row for one op scan
// it once.
ag_position ag_locator_find_attr(ag_locator *locator, ag_position position, ag_str name);

#endif
