// The binary format of protocol buffers.
#include "base/utf8.h"
#include "graphdef/protobuf/message.h"

typedef enum { VARINT, FIXED64, DELIMITED, GROUP_START, GROUP_END, FIXED32 } wire_type;

typedef struct {
  ProtobufCMessage *message; // NULL for a group, which is skipped
  size_t end;
  uint64_t closing_tag; // of a group
} frame;

typedef struct {
  ag_decoder *decoder;
  size_t at;
  size_t field_start;
  frame top;
  AG_VECTOR(frame) outer;
} reader;

static bool fail(const reader *self, const char *problem) {
  return ag_decoder_fail(self->decoder, self->field_start, "%s", problem);
}

static bool fail_at_end(const reader *self) {
  return fail(self, self->outer.count ? "a field runs past the end of its message"
                                      : "a field runs past the end of the file");
}

static bool read_varint(reader *self, size_t end, uint64_t *out) {
  *out = 0;
  for (unsigned shift = 0; shift < 64; shift += 7) {
    if (self->at == end)
      return fail_at_end(self);
    uint8_t byte = (uint8_t)self->decoder->input.data[self->at++];
    *out |= (uint64_t)(byte & 0x7f) << shift;
    if (byte < 0x80)
      return true;
  }
  return fail(self, "a number is longer than ten bytes");
}

// A tag or a length.
static inline bool read_short_varint(reader *self, uint64_t *out) {
  size_t start = self->at;
  if (start < self->top.end && (*out = (uint8_t)self->decoder->input.data[start]) < 0x80) {
    self->at++;
    return true;
  }
  return read_varint(self, self->top.end, out) &&
         (self->at - start <= 5 || fail(self, "a tag or a length is longer than five bytes"));
}

static bool read_bytes(reader *self, uint64_t size, ag_str *out) {
  if (size > self->top.end - self->at)
    return fail_at_end(self);
  *out = (ag_str){self->decoder->input.data + self->at, (size_t)size};
  self->at += out->size;
  return true;
}

static bool enter(reader *self, frame inner) {
  if (!ag_decoder_check_depth(self->decoder, self->outer.count, AG_MAX_BINARY_DEPTH,
                              self->field_start))
    return false;
  if (!AG_PUSH(self->decoder->tree->allocator, &self->outer, self->top))
    return ag_decoder_run_out(self->decoder);
  self->top = inner;
  return true;
}

static void leave(reader *self) { self->top = self->outer.items[--self->outer.count]; }

static wire_type wire_type_of(ag_field field) {
  switch (field->type) {
  case PROTOBUF_C_TYPE_MESSAGE:
  case PROTOBUF_C_TYPE_BYTES: return DELIMITED;
  case PROTOBUF_C_TYPE_FLOAT: return FIXED32;
  case PROTOBUF_C_TYPE_FIXED64:
  case PROTOBUF_C_TYPE_DOUBLE: return FIXED64;
  default: return VARINT;
  }
}

static bool put_number(const reader *self, ag_field field, uint64_t number) {
  return !field || ag_message_put_number(self->decoder, self->top.message, field, number);
}

// `run` has just been read.
static bool put_packed(reader *self, ag_field field, ag_str run) {
  size_t size = ag_field_fixed_size(field);
  if (size && run.size % size)
    return fail(self, "a list of numbers ends in part of one");
  size_t count = size ? run.size / size : 0;
  size_t end = self->at;
  uint64_t number;
  for (self->at -= size ? 0 : run.size; self->at < end; count++)
    if (!read_varint(self, end, &number))
      return false;
  return ag_message_put_run(self->decoder, self->top.message, field, run.data, count);
}

static bool put_bytes(const reader *self, ag_field field, ag_str bytes) {
  const ProtobufCMessageDescriptor *type = self->top.message->descriptor;
  if (self->decoder->is_text(type, field) && !ag_utf8_is_valid(bytes))
    return ag_decoder_fail(self->decoder, self->field_start, "%s.%s is not UTF-8", type->short_name,
                           field->name);
  return ag_message_put_bytes(self->decoder, self->top.message, field, bytes);
}

static bool read_delimited(reader *self, ag_field field) {
  uint64_t size;
  ag_str bytes = {0};
  if (!read_short_varint(self, &size) || !read_bytes(self, size, &bytes))
    return false;
  if (!field)
    return true;
  if (field->type == PROTOBUF_C_TYPE_BYTES)
    return put_bytes(self, field, bytes);
  if (field->type != PROTOBUF_C_TYPE_MESSAGE)
    return put_packed(self, field, bytes);
  ProtobufCMessage *inner =
      ag_message_put_message(self->decoder, self->top.message, field, self->field_start);
  self->at -= bytes.size;
  return inner && enter(self, (frame){inner, self->at + bytes.size, 0});
}

// `field` is NULL if it is unknown.
static bool read_value(reader *self, ag_field field, uint64_t tag) {
  uint64_t type = tag & 7;
  uint64_t number;
  ag_str bytes = {0};
  switch (type) {
  case VARINT: return read_varint(self, self->top.end, &number) && put_number(self, field, number);
  case FIXED32:
  case FIXED64:
    return read_bytes(self, type == FIXED32 ? 4 : 8, &bytes) &&
           put_number(self, field, ag_load_little_endian(bytes.data, bytes.size));
  case DELIMITED: return read_delimited(self, field);
  case GROUP_START: return enter(self, (frame){NULL, self->top.end, tag - type + GROUP_END});
  default:
    if (tag != self->top.closing_tag)
      return fail(self, "no field starts like this");
    leave(self);
    return true;
  }
}

static bool read_field(reader *self) {
  uint64_t tag;
  self->field_start = self->at;
  if (!read_short_varint(self, &tag))
    return false;
  if (tag >> 3 == 0 || tag > UINT32_MAX)
    return fail(self, "no field starts like this");
  const ProtobufCMessage *message = self->top.message;
  ag_field field =
      message ? protobuf_c_message_descriptor_get_field(message->descriptor, (unsigned)(tag >> 3))
              : NULL;
  // To protobuf, a known number with another wire type is an unknown field.
  bool is_known = field && ((tag & 7) == wire_type_of(field) ||
                            ((tag & 7) == DELIMITED && field->label == PROTOBUF_C_LABEL_REPEATED));
  return read_value(self, is_known ? field : NULL, tag);
}

static bool read_all(reader *self) {
  for (;;) {
    if (self->at < self->top.end || !self->top.message) {
      if (!read_field(self))
        return false;
    } else if (self->outer.count) {
      leave(self);
    } else {
      return true;
    }
  }
}

void *ag_decode_binary(ag_decoder *decoder, const ProtobufCMessageDescriptor *type) {
  ProtobufCMessage *root = ag_message_new(decoder, type, 0);
  reader self = {.decoder = decoder, .top = {root, decoder->input.size, 0}};
  decoder->root = root;
  bool is_read = root && read_all(&self);
  ag_free(decoder->tree->allocator, self.outer.items);
  return is_read ? root : NULL;
}
