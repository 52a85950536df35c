// What a file holds beside its ops, and the printer needs in order to lose nothing.
//
// The bodies of dialects' attributes and types are kept as text, so the aliases, the numbers of
// distinct attributes and the resources that they may mention must keep their names.
#ifndef AG_IR_OP_METADATA_H
#define AG_IR_OP_METADATA_H

#include <attrgen/op.h>

// What `#name` or `!name` stands for.
typedef struct ag_alias {
  ag_str name;       // with its '#' or '!'; it points into the text
  const void *value; // an attribute or a type
} ag_alias;

typedef struct ag_kept_distinct {
  const ag_attr *attr;
  uint64_t number;
} ag_kept_distinct;

// It lives in the context, and the file's root op points to it.
typedef struct ag_file_metadata {
  const ag_alias *aliases; // in the order of the file
  const ag_kept_distinct *distincts;
  const ag_str *blob_keys; // of the builtin dialect's resources, which the context holds
  size_t alias_count, distinct_count, blob_count;
  ag_str dialect_resources, external_resources; // the other groups of `{-# #-}`, ready to print
} ag_file_metadata;

#endif
