// The state of one reading of a text, which all parts of the grammar share.
//
// The grammar is recursive descent over a scanner whose failure is sticky. A function that returns
// IR returns NULL after a failure; builders accept that, so results are checked only where they are
// looked into.
#ifndef AG_TEXT_READ_READER_H
#define AG_TEXT_READ_READER_H

#include "ir/op/metadata.h"
#include "ir/op/op.h"
#include "text/read/cache.h"
#include "text/read/scope.h"
#include "text/scan/key.h"

#include <attrgen/text.h>

// `key = value` in a dictionary that is still being read.
typedef struct ag_pair {
  ag_entry entry;
  const char *at;
} ag_pair;

// The numbers of the last dictionaries that had a key, by which a repeat is found at once.
typedef struct ag_key_marks {
  size_t in_op, in_attr;
} ag_key_marks;

// A trailing loc(#alias) whose alias is not defined yet.
typedef struct ag_late_location {
  ag_str alias;
  ag_op *op;
  ag_value *argument; // if there is no op
} ag_late_location;

// The key that value/novel.h watches for. All zero is none.
typedef struct ag_novel_key {
  ag_str lead;    // `key = "`
  char start[4];  // of that
  uint32_t key;   // as in an entry
  bool is_in_use; // it has come since another was last offered
  ag_str waiting; // a string that is still to be interned, or none
  uint64_t prepared;
  size_t entry; // on the stack, which waits for that string
} ag_novel_key;

// A name to the left of an op's '='.
typedef struct ag_result_group {
  ag_value_name name;
  uint32_t count;
} ag_result_group;

// Lists that nest are gathered on stacks. A function notes a stack's count, pushes its items, takes
// them with AG_ABOVE, and sets the count back.
typedef struct ag_stacks {
  AG_VECTOR(const ag_attr *) attrs;
  AG_VECTOR(const ag_type *) types;
  AG_VECTOR(const ag_affine_expr *) exprs;
  AG_VECTOR(int64_t) numbers;
  AG_VECTOR(bool) flags;
  AG_VECTOR(ag_str) strings;
  AG_VECTOR(ag_pair) pairs;
  AG_VECTOR(ag_named_attr) named_attrs;
  AG_VECTOR(ag_entry) entries;
  AG_VECTOR(ag_result_group) groups;
  AG_VECTOR(ag_operand) operands;
  AG_VECTOR(ag_value *) values;
  AG_VECTOR(ag_block *) successors;
  AG_VECTOR(ag_region *) regions;
  AG_VECTOR(uint64_t) words;
} ag_stacks;

typedef struct ag_reader {
  ag_scanner in;
  ag_context *context;
  ag_position start; // of in.begin
  ag_stacks stacks;
  ag_scopes scopes;
  ag_cache name_cache, type_cache, pair_cache;
  ag_novel_key novel;
  // For custom forms; see op/form/plan.h.
  ag_cache plan_cache;
  AG_VECTOR(ag_cache *) value_caches; // those in `syntaxes`
  ag_map plans, syntaxes, inferred;
  struct ag_constant *constants;
  struct ag_membership *memberships;
  const struct ag_op_plan *failed_plan; // of the op in whose own text the error is
  ag_map aliases;                       // to ag_alias
  AG_VECTOR(ag_alias *) alias_order;
  ag_keys keys;
  ag_map first_spellings; // of undeclared dialect values, by key and by each spelling's id
  ag_map declared;        // from the text of a declared value that repeats to the value
  ag_map distinct;        // from the bytes of a number to its attribute
  AG_VECTOR(ag_kept_distinct) distinct_order;
  AG_VECTOR(ag_str) blob_keys;
  AG_VECTOR(ag_late_location) late_locations;
  AG_VECTOR(ag_key_marks) key_marks; // by the id of a name
  size_t dictionary_count;
  ag_buffer dialect_resources, external_resources; // those that only printing cares about
  const char *default_dialect;                     // of a custom form whose name has none
  const ag_type *i64, *control;                    // implied so often that they are kept once made
  unsigned nesting, region_nesting, declared_nesting;
  // If set, it reports the scanner's error to `sink` and clears it, so that reading can go on.
  void (*excuse)(struct ag_reader *reader);
  const ag_sink *sink;
  // When one value is read without its file: formats beside the context's, and whether its text
  // has a part that only the file can explain.
  const ag_formats *formats;
  bool needs_file;
  uint64_t wide_literal_bytes, implied_parts; // so far, against their limits
} ag_reader;

#define AG_APPEND(reader, vector, ...)                                                             \
  ag_reader_memory(reader, AG_PUSH((reader)->context->allocator, vector, __VA_ARGS__))
#define AG_STACK(reader, stack, ...) AG_APPEND(reader, &(reader)->stacks.stack, __VA_ARGS__)

// The items from `base` on, and their number: two arguments.
#define AG_ABOVE(stack, base) AG_ITEMS(stack, base), (stack).count - (base)
#define AG_ITEMS(stack, base) ((stack).items ? (stack).items + (base) : NULL)

// `text` is part of a source whose byte at `text.data` has the position `start`. The reader must
// be freed.
void ag_reader_start(ag_reader *reader, ag_context *context, ag_str text, ag_position start);
void ag_reader_free(ag_reader *reader);

static inline bool ag_reader_ok(const ag_reader *reader) { return ag_scan_ok(&reader->in); }

static inline bool ag_reader_memory(ag_reader *reader, bool allocated) {
  if (!allocated)
    ag_scan_memory(&reader->in, false);
  return allocated;
}

static inline ag_position ag_reader_position(const ag_reader *reader, const char *at) {
  return reader->start + (size_t)(at - reader->in.begin);
}

// `size` zeroed bytes that live as long as the reader, or NULL.
void *ag_reader_allocate(ag_reader *reader, size_t size);

// Turns a builder's refusal into an error at `at`.
void ag_reader_refused(ag_reader *reader, const char *at);

// Whether all is well after building what the text at `at` says.
static inline bool ag_reader_built(ag_reader *reader, const char *at) {
  if (reader->context->status != AG_OK)
    ag_reader_refused(reader, at);
  return ag_reader_ok(reader);
}

// The value that `operand` names. NULL if it is not defined yet, or if that is an error.
static inline ag_value *ag_scope_find(ag_reader *reader, const ag_operand *operand) {
  const ag_definition *named = ag_scope_definition(&reader->scopes, operand->name.id);
  if (!named)
    return NULL;
  if (operand->number < named->count &&
      named->values[operand->number].type == operand->type->node.id)
    return &named->values[operand->number];
  ag_scope_refuse(reader, operand);
  return NULL;
}

void ag_reader_too_deep(ag_reader *reader);

// Every recursion of attributes, types, locations and expressions stands between these two. If
// entering is false, the reader has failed and there is nothing to leave.
static inline bool ag_reader_enter(ag_reader *reader) {
  if (reader->nesting == AG_MAX_NESTING)
    ag_reader_too_deep(reader);
  reader->nesting += ag_reader_ok(reader);
  return ag_reader_ok(reader);
}
static inline void ag_reader_leave(ag_reader *reader) { reader->nesting--; }

// Counts parts that the text at `at` implies against AG_MAX_IMPLIED_PARTS. False after a failure.
bool ag_reader_imply(ag_reader *reader, const char *at, uint64_t count);

// Text for the %s of a message. It lives as long as the reader.
const char *ag_reader_show_type(ag_reader *reader, const ag_type *type);
const char *ag_reader_show_attr(ag_reader *reader, const ag_attr *attr);
const char *ag_reader_show_shape(ag_reader *reader, ag_shape shape);

#endif
