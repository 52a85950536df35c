// The tokens of protobuf's text format, and the strings and numbers that they spell.
#ifndef AG_GRAPHDEF_PROTOBUF_TOKEN_H
#define AG_GRAPHDEF_PROTOBUF_TOKEN_H

#include "graphdef/protobuf/message.h"

// Any other token is one byte, whose value is its kind.
enum { AG_PROTO_END = 256, AG_PROTO_WORD, AG_PROTO_STRING, AG_PROTO_OPEN_STRING };

// A word is a name or a number. A string's text has its quotes; an open string lacks the last.
typedef struct {
  int kind;
  size_t offset;
  ag_str text;
} ag_proto_token;

// The first token at or after `offset`.
ag_proto_token ag_proto_token_at(ag_str input, size_t offset);

static inline ag_proto_token ag_proto_token_after(ag_str input, ag_proto_token token) {
  return ag_proto_token_at(input, token.offset + token.text.size);
}

// Joins the strings that start at `*token`, and moves past them.
bool ag_proto_read_string(ag_decoder *decoder, ag_proto_token *token, ag_str *out);

// A number without a sign: decimal, octal or hexadecimal. False if it is none or too large.
bool ag_proto_parse_integer(ag_str word, uint64_t *out);
bool ag_proto_parse_float(ag_str word, double *out);

#endif
