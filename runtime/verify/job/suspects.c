// Keeping the names that errors were about. Only an op with an error pays for this.
#include "verify/job/suspects.h"

#include <attrgen/str.h>

static ag_splitter each_of(ag_str names) { return ag_str_split(names, AG_STR(" "), AG_DROP_EMPTY); }

static bool has_name(const ag_suspects *suspects, ag_str name) {
  for (size_t i = 0; i < suspects->names.count; i++)
    if (ag_str_equal(suspects->names.items[i], name))
      return true;
  return false;
}

bool ag_suspects_add(ag_suspects *suspects, const ag_allocator *allocator, const ag_op *op,
                     ag_str names) {
  // An op with more is past helping, and the search must not grow with the input.
  enum { MOST_NAMES = 64 };
  if (suspects->op != op) {
    suspects->op = op;
    suspects->is_whole = false;
    suspects->names.count = 0;
  }
  suspects->is_whole |= names.size == 0;
  ag_splitter each = each_of(names);
  for (ag_str name; !suspects->is_whole && ag_splitter_next(&each, &name);) {
    if (!has_name(suspects, name) && !AG_PUSH(allocator, &suspects->names, name))
      return false;
    suspects->is_whole = suspects->names.count > MOST_NAMES;
  }
  return true;
}

bool ag_suspects_include(const ag_suspects *suspects, const ag_op *op, const char *names) {
  if (suspects->op != op)
    return false;
  if (suspects->is_whole || !names)
    return true;
  ag_splitter each = each_of(ag_str_of(names));
  for (ag_str name; ag_splitter_next(&each, &name);)
    if (has_name(suspects, name))
      return true;
  return false;
}
