// Filling protobuf-c's structs through their descriptors. It knows the field types that
// tensorflow.proto uses. A word before each message holds its offset in the input, and a word
// before each array its capacity.
#include "graphdef/protobuf/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool ag_decoder_fail(ag_decoder *decoder, size_t offset, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(decoder->problem, sizeof decoder->problem, format, arguments);
  va_end(arguments);
  decoder->problem_offset = offset;
  return false;
}

bool ag_decoder_run_out(ag_decoder *decoder) {
  decoder->is_out_of_memory = true;
  return false;
}

bool ag_decoder_check_depth(ag_decoder *decoder, size_t depth, int limit, size_t offset) {
  return depth < (size_t)limit ||
         ag_decoder_fail(decoder, offset, "messages are nested more than %d deep", limit);
}

static void *allocate_after(ag_decoder *decoder, uint64_t word, size_t count, size_t size) {
  uint64_t *block = count < SIZE_MAX / 2 / size
                        ? ag_arena_allocate(decoder->tree, sizeof word + count * size)
                        : NULL;
  if (!block) {
    ag_decoder_run_out(decoder);
    return NULL;
  }
  *block = word;
  return block + 1;
}

static size_t word_before(const void *block) { return (size_t)((const uint64_t *)block)[-1]; }

size_t ag_message_offset(const void *message) { return word_before(message); }

ProtobufCMessage *ag_message_new(ag_decoder *decoder, const ProtobufCMessageDescriptor *type,
                                 size_t offset) {
  ProtobufCMessage *message = allocate_after(decoder, offset, 1, type->sizeof_message);
  if (message)
    protobuf_c_message_init(type, message);
  return message;
}

size_t ag_field_fixed_size(ag_field field) {
  if (field->type == PROTOBUF_C_TYPE_FLOAT)
    return 4;
  return field->type == PROTOBUF_C_TYPE_DOUBLE || field->type == PROTOBUF_C_TYPE_FIXED64 ? 8 : 0;
}

static size_t item_size(ag_field field) {
  switch (field->type) {
  case PROTOBUF_C_TYPE_MESSAGE: return sizeof(ProtobufCMessage *);
  case PROTOBUF_C_TYPE_BYTES: return sizeof(ProtobufCBinaryData);
  case PROTOBUF_C_TYPE_INT64:
  case PROTOBUF_C_TYPE_SINT64:
  case PROTOBUF_C_TYPE_UINT64:
  case PROTOBUF_C_TYPE_FIXED64:
  case PROTOBUF_C_TYPE_DOUBLE: return 8;
  default: return 4;
  }
}

static void *member(const ProtobufCMessage *message, size_t offset) {
  return (char *)message + offset;
}

static bool is_in_oneof(ag_field field) { return field->flags & PROTOBUF_C_FIELD_FLAG_ONEOF; }

// The number of the field that the oneof around `field` holds, or 0.
static uint32_t *oneof_case(const ProtobufCMessage *message, ag_field field) {
  return member(message, field->quantifier_offset);
}

static void *pointer_in(const ProtobufCMessage *message, ag_field field) {
  void *pointer;
  memcpy(&pointer, member(message, field->offset), sizeof pointer);
  return pointer;
}

bool ag_message_has(const ProtobufCMessage *message, ag_field field) {
  if (field->label == PROTOBUF_C_LABEL_REPEATED)
    return false;
  static const char unset[sizeof(ProtobufCBinaryData)];
  return is_in_oneof(field) ? *oneof_case(message, field) != 0
                            : memcmp(member(message, field->offset), unset, item_size(field)) != 0;
}

static void store_number(void *place, ag_field field, uint64_t number) {
  uint32_t narrow = field->type == PROTOBUF_C_TYPE_BOOL ? number != 0 : (uint32_t)number;
  if (field->label == PROTOBUF_C_LABEL_REPEATED && ag_field_fixed_size(field))
    ag_store_little_endian(place, item_size(field), number);
  else
    memcpy(place, item_size(field) == 4 ? (void *)&narrow : &number, item_size(field));
}

static void unpack(char *items, ag_field field, const char *run, size_t count) {
  size_t size = item_size(field);
  if (ag_field_fixed_size(field))
    memcpy(items, run, count * size);
  else
    for (size_t i = 0; i < count; i++)
      store_number(items + i * size, field, ag_next_varint(&run));
}

// Room for `added` more items of a repeated field.
static void *extend(ag_decoder *decoder, ProtobufCMessage *message, ag_field field, size_t added) {
  size_t *count = member(message, field->quantifier_offset);
  size_t size = item_size(field);
  char *items = pointer_in(message, field);
  size_t needed = *count + added;
  bool is_borrowed = items && ag_points_into(decoder->input, items);
  if (!items || is_borrowed || needed > word_before(items)) {
    size_t capacity = needed > 2 * *count ? needed : 2 * *count;
    char *grown = allocate_after(decoder, capacity, capacity, size);
    if (!grown)
      return NULL;
    if (is_borrowed)
      unpack(grown, field, items, *count);
    else if (items)
      memcpy(grown, items, *count * size);
    items = grown;
    memcpy(member(message, field->offset), &items, sizeof items);
  }
  *count = needed;
  return items + (needed - added) * size;
}

static bool put(ag_decoder *decoder, ProtobufCMessage *message, ag_field field, const void *item) {
  void *place = member(message, field->offset);
  if (field->label == PROTOBUF_C_LABEL_REPEATED)
    place = extend(decoder, message, field, 1);
  else if (is_in_oneof(field))
    *oneof_case(message, field) = field->id;
  if (place)
    memcpy(place, item, item_size(field));
  return place != NULL;
}

bool ag_message_put_number(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                           uint64_t number) {
  char item[sizeof number];
  store_number(item, field, number);
  return put(decoder, message, field, item);
}

bool ag_message_put_bytes(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                          ag_str bytes) {
  return put(decoder, message, field, &(ProtobufCBinaryData){bytes.size, (uint8_t *)bytes.data});
}

bool ag_message_put_run(ag_decoder *decoder, ProtobufCMessage *message, ag_field field,
                        const char *run, size_t count) {
  if (count == 0)
    return true;
  if (!pointer_in(message, field) &&
      (ag_field_fixed_size(field) || message->descriptor == decoder->bulk_type)) {
    memcpy(member(message, field->offset), &run, sizeof run);
    *(size_t *)member(message, field->quantifier_offset) = count;
    return true;
  }
  char *place = extend(decoder, message, field, count);
  if (place)
    unpack(place, field, run, count);
  return place != NULL;
}

ProtobufCMessage *ag_message_put_message(ag_decoder *decoder, ProtobufCMessage *message,
                                         ag_field field, size_t offset) {
  if (is_in_oneof(field) ? *oneof_case(message, field) == field->id
                         : ag_message_has(message, field))
    return pointer_in(message, field);
  ProtobufCMessage *added = ag_message_new(decoder, field->descriptor, offset);
  return added && put(decoder, message, field, &added) ? added : NULL;
}
