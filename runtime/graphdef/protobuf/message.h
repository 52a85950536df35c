// Decoding protocol buffers, binary or text, into protobuf-c's structs by their descriptors.
//
// protobuf-c's own decoder reads no text, copies every tensor, recurses without a limit and does
// not say why it failed. These two borrow from the input, keep their own stack and name the fault.
#ifndef AG_GRAPHDEF_PROTOBUF_MESSAGE_H
#define AG_GRAPHDEF_PROTOBUF_MESSAGE_H

#include "base/arena.h"
#include "base/endian.h"

#include <protobuf-c/protobuf-c.h>

// Levels of messages inside one another. An attribute of a function attribute takes three. The
// limit for binary is protobuf's own.
enum { AG_MAX_BINARY_DEPTH = 100, AG_MAX_TEXT_DEPTH = 4096 };

typedef const ProtobufCFieldDescriptor *ag_field;

// A field of a text that its message does not have.
typedef struct ag_stray_field {
  ag_str name; // in the input
  const ProtobufCMessageDescriptor *type;
  struct ag_stray_field *next;
} ag_stray_field;

// Set the fields up to `is_text`, and leave the rest zero.
typedef struct {
  ag_str input;
  ag_arena *tree;                              // takes the messages
  ag_arena *strings;                           // takes the strings that cannot point into the input
  const ProtobufCMessageDescriptor *bulk_type; // the message that holds weights, or NULL
  // For binary: whether a field of bytes must be UTF-8.
  bool (*is_text)(const ProtobufCMessageDescriptor *type, ag_field field);
  const void *root; // the message, as far as it has been read
  ag_stray_field *first_stray, *last_stray;
  bool is_out_of_memory;
  size_t problem_offset;
  char problem[256]; // why the input was refused
} ag_decoder;

// Each returns a message of the given type, or NULL. Unknown fields are skipped, and those of a
// text are listed.
//
// So that weights need no copy, some repeated numbers stay as they are on the wire. Floats and
// doubles are little-endian and perhaps unaligned: read them with ag_load_little_endian. Integers
// of `bulk_type` whose array points into the input are varints: read them with ag_next_varint.
void *ag_decode_binary(ag_decoder *decoder, const ProtobufCMessageDescriptor *type);
void *ag_decode_text(ag_decoder *decoder, const ProtobufCMessageDescriptor *type);

// Reads again the one message whose ag_message_offset is `offset`.
void *ag_decode_text_at(ag_decoder *decoder, const ProtobufCMessageDescriptor *type, size_t offset);

// Where the field that holds a decoded message starts in the input.
size_t ag_message_offset(const void *message);

static inline ag_str ag_str_of_bytes(ProtobufCBinaryData bytes) {
  return (ag_str){(const char *)bytes.data, bytes.len};
}

static inline bool ag_points_into(ag_str text, const void *pointer) {
  return (uintptr_t)pointer - (uintptr_t)text.data < text.size;
}

// Reads a varint that is known to be whole, and moves past it.
static inline uint64_t ag_next_varint(const char **cursor) {
  uint64_t number = 0;
  uint8_t byte = 0x80;
  for (unsigned shift = 0; byte & 0x80; shift += 7) {
    byte = (uint8_t) * (*cursor)++;
    number |= (uint64_t)(byte & 0x7f) << shift;
  }
  return number;
}

// What the two decoders share. Each returns false or NULL when it fails.

bool ag_decoder_fail(ag_decoder *decoder, size_t offset, const char *format, ...) AG_PRINTF(3, 4);
bool ag_decoder_run_out(ag_decoder *decoder);

// Fails if a message may not start at `offset`, with `depth` messages around it.
bool ag_decoder_check_depth(ag_decoder *decoder, size_t depth, int limit, size_t offset);

ProtobufCMessage *ag_message_new(ag_decoder *decoder, const ProtobufCMessageDescriptor *type,
                                 size_t offset);

// Whether a field that is not repeated has been set to other than 0, or its oneof has a value.
bool ag_message_has(const ProtobufCMessage *message, ag_field field);

// The bytes of a number that is no varint; 0 for any other field.
size_t ag_field_fixed_size(ag_field field);

// These set a field, or add to a repeated one. A float or a double is given by its encoding.
bool ag_message_put_number(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                           uint64_t number);
bool ag_message_put_bytes(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                          ag_str bytes);
// Adds `count` packed numbers, which lie in the input and have been checked.
bool ag_message_put_run(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                        const char *run, size_t count);
// The message to fill: a new one, or the one that a field which is not repeated has already.
ProtobufCMessage *ag_message_put_message(ag_decoder *decoder, ProtobufCMessage *message,
                                         ag_field field, size_t offset);

#endif
