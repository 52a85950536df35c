// The grammar of attributes.
#ifndef AG_TEXT_READ_VALUE_ATTRIBUTE_H
#define AG_TEXT_READ_VALUE_ATTRIBUTE_H

#include "text/read/reader.h"

// The entry as a property, or as another attribute.
static inline ag_entry ag_entry_as(ag_entry entry, bool is_property) {
  return (ag_entry){ag_entry_key(ag_entry_name(entry), is_property), entry.value};
}

const ag_attr *ag_parse_attr(ag_reader *reader);

// Whether an attribute starts at the next token.
bool ag_sees_attr(ag_reader *reader);

// `(d0) -> (d0)`, which starts at `start`.
const ag_attr *ag_parse_bare_affine_map(ag_reader *reader, const char *start);

// `{key = value, ...}` as an attribute.
const ag_attr *ag_parse_dictionary(ag_reader *reader);

// The same as an op's properties or other attributes, pushed on the stack of entries.
void ag_parse_entries(ag_reader *reader, bool are_properties);

// The same, but one entry may lack its value until ag_novel_settle.
void ag_start_entries(ag_reader *reader, bool are_properties);

// What follows the keyword, which stands at `start`.
const ag_attr *ag_parse_dense(ag_reader *reader, const char *start);
const ag_attr *ag_parse_sparse(ag_reader *reader, const char *start);
const ag_attr *ag_parse_dense_resource(ag_reader *reader, const char *start);
const ag_attr *ag_parse_dense_array(ag_reader *reader, const char *start);
const ag_attr *ag_parse_affine_map(ag_reader *reader, const char *start);
const ag_attr *ag_parse_affine_set(ag_reader *reader, const char *start);
const ag_attr *ag_parse_strided(ag_reader *reader, const char *start);
const ag_attr *ag_parse_location(ag_reader *reader, const char *start);

#endif
