// Locations. The first child of one is its file, its name, or its metadata or NULL; the locations
// inside it follow. Its bytes are a `fields`, of which all but a file range keep only the kind.
#include <attrgen/location.h>

#include "base/link.h"
#include "ir/context/context.h"
#include "ir/value/attr.h"

AG_LINK(location_note);
AG_LINK(location_printer);

enum { MOST_SPLICED_PARTS = 256, MOST_SCANNED_PARTS = 16 };

typedef struct {
  uint32_t kind, line, column, end_line, end_column;
} fields;

static const ag_attr *new_location(ag_context *context, uint32_t kind,
                                   const ag_attr *const children[], size_t count) {
  ag_node_key key = {.kind = AG_ATTR_LOCATION,
                     .bytes = AG_BYTES_OF(kind),
                     .children = children,
                     .child_count = count,
                     .optional = 1};
  return ag_node_intern(context, &key);
}

static bool is_location(const ag_attr *attr) { return ag_attr_has_kind(attr, AG_ATTR_LOCATION); }

const ag_attr *ag_location_new_unknown(ag_context *context) {
  return new_location(context, AG_LOCATION_UNKNOWN, (const ag_attr *[]){NULL}, 1);
}

const ag_attr *ag_location_new_file(ag_context *context, ag_file_range range) {
  fields all = {AG_LOCATION_FILE, range.line, range.column, range.end_line, range.end_column};
  return ag_attr_new_leaf(context, AG_ATTR_LOCATION, AG_BYTES_OF(all),
                          ag_attr_new_string(context, range.file));
}

const ag_attr *ag_location_new_name(ag_context *context, ag_str name,
                                    const ag_attr *child_or_null) {
  if (!ag_context_require(context, !child_or_null || is_location(child_or_null)))
    return NULL;
  const ag_attr *children[] = {ag_attr_new_string(context, name), child_or_null};
  bool has_child = ag_location_kind_of(child_or_null) > AG_LOCATION_UNKNOWN;
  return new_location(context, AG_LOCATION_NAME, children, has_child ? 2 : 1);
}

const ag_attr *ag_location_new_call_site(ag_context *context, const ag_attr *callee,
                                         const ag_attr *caller) {
  if (!ag_context_require(context, is_location(callee) && is_location(caller)))
    return NULL;
  return new_location(context, AG_LOCATION_CALL_SITE, (const ag_attr *[]){NULL, callee, caller}, 3);
}

typedef struct {
  ag_context *context;
  const ag_attr **children; // the metadata, then the parts so far
  size_t count;
  bool is_long; // so that `seen` is worth keeping
  ag_map seen;
} fusion;

static bool is_repeated(fusion *fused, const ag_attr *part) {
  if (!fused->is_long) {
    for (size_t i = 1; i < fused->count; i++)
      if (fused->children[i] == part)
        return true;
    return false;
  }
  void **mark = ag_map_at(&fused->seen, AG_BYTES_OF(part->node.id));
  if (!mark) {
    ag_context_fail(fused->context, AG_OUT_OF_MEMORY);
    return true;
  }
  bool repeated = *mark;
  *mark = fused;
  return repeated;
}

static void add_part(fusion *fused, const ag_attr *part) {
  if (!is_repeated(fused, part))
    fused->children[fused->count++] = part;
}

static bool is_spliced(const ag_attr *part, const ag_attr *metadata) {
  return ag_location_kind_of(part) == AG_LOCATION_FUSED && ag_location_metadata(part) == metadata &&
         ag_location_child_count(part) <= MOST_SPLICED_PARTS;
}

static void add_parts(fusion *fused, const ag_attr *const parts[], size_t count) {
  for (size_t i = 0; i < count; i++) {
    bool splice = is_spliced(parts[i], fused->children[0]);
    for (size_t j = 0; j < (splice ? ag_location_child_count(parts[i]) : 1); j++) {
      const ag_attr *part = splice ? ag_location_child(parts[i], j) : parts[i];
      if (ag_location_kind_of(part) != AG_LOCATION_UNKNOWN)
        add_part(fused, part);
    }
  }
}

const ag_attr *ag_location_new_fused(ag_context *context, const ag_attr *const parts[],
                                     size_t count, const ag_attr *metadata_or_null) {
  size_t most = 0;
  for (size_t i = 0; i < count; i++) {
    if (!ag_context_require(context, parts && is_location(parts[i])))
      return NULL;
    most += is_spliced(parts[i], metadata_or_null) ? ag_location_child_count(parts[i]) : 1;
    if (most > AG_MAX_EXPANDED_SIZE)
      return ag_context_exceed(context, AG_LIMIT_EXPANDED_SIZE);
  }
  const ag_attr **children = ag_context_scratch(context, most + 2, sizeof *children);
  if (!children)
    return NULL;
  children[0] = metadata_or_null;
  fusion fused = {
      context, children, 1, most > MOST_SCANNED_PARTS, {.allocator = context->allocator}};
  add_parts(&fused, parts, count);
  if (fused.count == 1)
    children[fused.count++] = ag_location_new_unknown(context);
  const ag_attr *location = fused.count == 2 && !metadata_or_null
                                ? children[1]
                                : new_location(context, AG_LOCATION_FUSED, children, fused.count);
  ag_map_free(&fused.seen);
  ag_context_free_scratch(context, children);
  return ag_context_is_usable(context) ? location : NULL;
}

ag_location_kind ag_location_kind_of(const ag_attr *attr) {
  if (!is_location(attr))
    return AG_LOCATION_NULL;
  const uint32_t *kind = ag_node_data(&attr->node);
  return (ag_location_kind)*kind;
}

static const ag_attr *head_of(const ag_attr *location, ag_location_kind kind) {
  return ag_location_kind_of(location) == kind ? ag_node_child(&location->node, 0) : NULL;
}

bool ag_location_get_file(const ag_attr *location, ag_file_range *out) {
  const ag_attr *file = head_of(location, AG_LOCATION_FILE);
  if (!file)
    return false;
  const fields *all = ag_node_data(&location->node);
  *out =
      (ag_file_range){ag_attr_text(file), all->line, all->column, all->end_line, all->end_column};
  return true;
}

bool ag_location_get_name(const ag_attr *location, ag_str *out) {
  return ag_attr_get_string(head_of(location, AG_LOCATION_NAME), out);
}

size_t ag_location_child_count(const ag_attr *location) {
  return is_location(location) ? ag_node_full(&location->node)->count - 1 : 0;
}

const ag_attr *ag_location_child(const ag_attr *location, size_t index) {
  return index < ag_location_child_count(location) ? ag_node_child(&location->node, index + 1)
                                                   : NULL;
}

const ag_attr *ag_location_metadata(const ag_attr *location) {
  return head_of(location, AG_LOCATION_FUSED);
}
