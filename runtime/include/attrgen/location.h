/* Locations: the attributes written loc(...), which say where the producer of the IR got an op
   from. Where the op stands in the file that was read is its place; see diagnostic.h. */
#ifndef ATTRGEN_LOCATION_H
#define ATTRGEN_LOCATION_H

#include <attrgen/attr.h>

AG_BEGIN_DECLARATIONS

typedef enum {
  AG_LOCATION_NULL, /* not a location */
  AG_LOCATION_UNKNOWN,
  AG_LOCATION_FILE,
  AG_LOCATION_NAME,
  AG_LOCATION_CALL_SITE,
  AG_LOCATION_FUSED
} ag_location_kind;

/* For a single point, the end equals the start. */
typedef struct {
  ag_str file;
  uint32_t line, column, end_line, end_column;
} ag_file_range;

AG_API const ag_attr *ag_location_new_unknown(ag_context *context);
AG_API const ag_attr *ag_location_new_file(ag_context *context, ag_file_range range);
/* An unknown child is the same as none. */
AG_API const ag_attr *ag_location_new_name(ag_context *context, ag_str name,
                                           const ag_attr *child_or_null);
AG_API const ag_attr *ag_location_new_call_site(ag_context *context, const ag_attr *callee,
                                                const ag_attr *caller);
/* As in MLIR, unknown and repeated parts are dropped, parts fused under the same metadata are
   spliced in, and without metadata a single part stands for itself. Unlike in MLIR, a part that
   itself has more than 256 parts stays whole, so that fusing again and again takes linear room. */
AG_API const ag_attr *ag_location_new_fused(ag_context *context, const ag_attr *const parts[],
                                            size_t count, const ag_attr *metadata_or_null);

AG_API ag_location_kind ag_location_kind_of(const ag_attr *attr);
AG_API bool ag_location_get_file(const ag_attr *location, ag_file_range *out);
AG_API bool ag_location_get_name(const ag_attr *location, ag_str *out);
/* A name's child; a call site's callee and caller; the parts of a fused location. */
AG_API size_t ag_location_child_count(const ag_attr *location);
AG_API const ag_attr *ag_location_child(const ag_attr *location, size_t index);
AG_API const ag_attr *ag_location_metadata(const ag_attr *location);

AG_END_DECLARATIONS

#endif
