// The grammar of attributes.
#ifndef AG_TEXT_ATTRIBUTE_H
#define AG_TEXT_ATTRIBUTE_H

#include "text/reader.h"

const ag_attr *ag_parse_attr(ag_reader *reader);

// `{key = value, ...}` as an attribute.
const ag_attr *ag_parse_dictionary(ag_reader *reader);

// The same, pushed on the stack of pairs. The keys are distinct.
void ag_parse_pairs(ag_reader *reader);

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
