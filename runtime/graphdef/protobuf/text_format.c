// The text format of protocol buffers. An unknown field has a NULL descriptor, and an unknown
// message is NULL: their text is checked and dropped, and the outermost is listed as a stray.
#include "base/suggest.h"
#include "base/utf8.h"
#include "graphdef/protobuf/token.h"
#include "ir/float/float.h"

#include <attrgen/str.h>

enum { LONGEST_QUOTE = 60 };

typedef struct {
  ProtobufCMessage *message;
  int closer;     // the kind of token that ends it
  size_t offset;  // where it starts
  ag_field field; // the field that holds it
  bool is_listed; // it stands between [ and ]
} frame;

typedef struct {
  ag_decoder *decoder;
  ag_proto_token token;
  AG_VECTOR(frame) frames;
} parser;

static void advance(parser *self) {
  self->token = ag_proto_token_after(self->decoder->input, self->token);
}

static bool accept(parser *self, int kind) {
  if (self->token.kind != kind)
    return false;
  advance(self);
  return true;
}

static frame *top(const parser *self) { return &self->frames.items[self->frames.count - 1]; }

static bool fail_expecting(const parser *self, const char *wanted) {
  ag_proto_token found = self->token;
  if (found.kind == AG_PROTO_OPEN_STRING)
    return ag_decoder_fail(self->decoder, found.offset, "this string does not end on its line");
  if (found.kind == AG_PROTO_END)
    return ag_decoder_fail(self->decoder, found.offset, "expected %s, but the file ends", wanted);
  if (found.kind < AG_PROTO_END && (found.kind < ' ' || found.kind > '~'))
    return ag_decoder_fail(self->decoder, found.offset, "expected %s, but found the byte 0x%02X",
                           wanted, (unsigned)found.kind);
  ag_str shown = ag_str_slice(found.text, 0, LONGEST_QUOTE);
  return ag_decoder_fail(self->decoder, found.offset, "expected %s, but found '%.*s'", wanted,
                         AG_STR_ARGS(shown));
}

// Scalars

static bool parse_integer(ag_str word, bool is_negative, ProtobufCType type, uint64_t *out) {
  bool is_unsigned = type == PROTOBUF_C_TYPE_UINT32 || type == PROTOBUF_C_TYPE_UINT64 ||
                     type == PROTOBUF_C_TYPE_FIXED64;
  bool is_narrow = type == PROTOBUF_C_TYPE_INT32 || type == PROTOBUF_C_TYPE_UINT32 ||
                   type == PROTOBUF_C_TYPE_ENUM;
  uint64_t largest = is_narrow ? UINT32_MAX : UINT64_MAX;
  if (!is_unsigned)
    largest = largest / 2 + is_negative;
  if (!ag_proto_parse_integer(word, out) || *out > largest || (is_unsigned && is_negative))
    return false;
  *out = is_negative ? 0 - *out : *out;
  return true;
}

static bool parse_float(ag_str word, bool is_negative, ag_float_kind kind, uint64_t *out) {
  double value;
  if (!ag_proto_parse_float(word, &value))
    return false;
  *out = ag_float_encode(kind, is_negative ? -value : value).low;
  return true;
}

static bool parse_bool(ag_str word, uint64_t *out) {
  static const char *const words[] = {"false", "true", "False", "True", "f", "t"};
  for (size_t i = 0; i < AG_COUNT(words); i++) {
    *out = i % 2;
    if (ag_str_equal(word, ag_str_of(words[i])))
      return true;
  }
  return ag_proto_parse_integer(word, out) && *out <= 1;
}

static bool parse_enum(const parser *self, const ProtobufCEnumDescriptor *type, uint64_t *out) {
  for (unsigned i = 0; i < type->n_values; i++) {
    *out = (uint64_t)type->values[i].value;
    if (ag_str_equal(self->token.text, ag_str_of(type->values[i].name)))
      return true;
  }
  ag_suggestion guess = ag_suggest(self->token.text);
  for (unsigned i = 0; i < type->n_values; i++)
    ag_suggest_consider(&guess, ag_str_of(type->values[i].name));
  ag_str shown = ag_str_slice(self->token.text, 0, LONGEST_QUOTE);
  return ag_decoder_fail(self->decoder, self->token.offset, "'%.*s' is no %s%s%.*s%s",
                         AG_STR_ARGS(shown), type->short_name,
                         guess.found ? "; did you mean '" : "", AG_STR_ARGS(guess.best),
                         guess.found ? "'?" : "");
}

static bool parse_number(const parser *self, ag_field field, bool is_negative, uint64_t *out) {
  ag_str word = self->token.text;
  switch (field->type) {
  case PROTOBUF_C_TYPE_FLOAT:
    return parse_float(word, is_negative, AG_FLOAT_F32, out) || fail_expecting(self, "a number");
  case PROTOBUF_C_TYPE_DOUBLE:
    return parse_float(word, is_negative, AG_FLOAT_F64, out) || fail_expecting(self, "a number");
  case PROTOBUF_C_TYPE_BOOL:
    return (!is_negative && parse_bool(word, out)) || fail_expecting(self, "true or false");
  case PROTOBUF_C_TYPE_ENUM:
    return parse_integer(word, is_negative, field->type, out) ||
           (is_negative ? fail_expecting(self, "an integer")
                        : parse_enum(self, field->descriptor, out));
  default:
    return parse_integer(word, is_negative, field->type, out) ||
           fail_expecting(self, "an integer that fits the field");
  }
}

static bool skip_scalar(parser *self) {
  if (self->token.kind != AG_PROTO_STRING) {
    accept(self, '-');
    return accept(self, AG_PROTO_WORD) || fail_expecting(self, "a value");
  }
  while (self->token.kind == AG_PROTO_STRING)
    advance(self);
  return true;
}

static bool read_scalar(parser *self, ag_field field) {
  ProtobufCMessage *message = top(self)->message;
  if (!field)
    return skip_scalar(self);
  if (field->type == PROTOBUF_C_TYPE_BYTES) {
    ag_str bytes;
    if (self->token.kind != AG_PROTO_STRING)
      return fail_expecting(self, "a string in quotes");
    return ag_proto_read_string(self->decoder, &self->token, &bytes) &&
           ag_message_put_bytes(self->decoder, message, field, bytes);
  }
  bool is_negative = accept(self, '-');
  uint64_t number = 0;
  if (self->token.kind != AG_PROTO_WORD)
    return fail_expecting(self, "a value without quotes");
  return parse_number(self, field, is_negative, &number) && accept(self, AG_PROTO_WORD) &&
         ag_message_put_number(self->decoder, message, field, number);
}

// Messages

static bool push(parser *self, frame next) {
  return AG_PUSH(self->decoder->tree->allocator, &self->frames, next) ||
         ag_decoder_run_out(self->decoder);
}

static int closer_of(int opener) { return opener == '{' ? '}' : opener == '<' ? '>' : 0; }

static bool open_message(parser *self, ag_field field, size_t offset, bool is_listed) {
  frame inner = {NULL, closer_of(self->token.kind), offset, field, is_listed};
  if (!inner.closer)
    return fail_expecting(self, "'{'");
  if (!ag_decoder_check_depth(self->decoder, self->frames.count - 1, AG_MAX_TEXT_DEPTH, offset))
    return false;
  advance(self);
  if (field)
    inner.message = ag_message_put_message(self->decoder, top(self)->message, field, offset);
  return (!field || inner.message) && push(self, inner);
}

static bool end_field(parser *self) {
  if (!accept(self, ','))
    accept(self, ';');
  return true;
}

static bool end_list(parser *self) {
  return accept(self, ']') ? end_field(self) : fail_expecting(self, "',' or ']'");
}

static bool close_message(parser *self) {
  frame closed = self->frames.items[--self->frames.count];
  if (self->frames.count == 0)
    return true;
  advance(self);
  if (!closed.is_listed)
    return end_field(self);
  return accept(self, ',') ? open_message(self, closed.field, self->token.offset, true)
                           : end_list(self);
}

static bool holds_message(const parser *self, ag_field field) {
  return field ? field->type == PROTOBUF_C_TYPE_MESSAGE : closer_of(self->token.kind) != 0;
}

static bool read_list(parser *self, ag_field field) {
  if (field && field->label != PROTOBUF_C_LABEL_REPEATED)
    return ag_decoder_fail(self->decoder, self->token.offset, "'%s' takes one value, not a list",
                           field->name);
  advance(self);
  if (self->token.kind == ']')
    return end_list(self);
  if (holds_message(self, field))
    return open_message(self, field, self->token.offset, true);
  do {
    if (!read_scalar(self, field))
      return false;
  } while (accept(self, ','));
  return end_list(self);
}

static ag_field field_named(const ProtobufCMessage *message, ag_str name) {
  for (unsigned i = 0; message && i < message->descriptor->n_fields; i++) {
    ag_field field = &message->descriptor->fields[i];
    if (field->name[0] == name.data[0] && ag_str_equal(name, ag_str_of(field->name)))
      return field;
  }
  return NULL;
}

static bool add_stray(const parser *self, ag_str name) {
  ag_decoder *decoder = self->decoder;
  if (!top(self)->message)
    return true;
  ag_stray_field *stray = ag_arena_allocate(decoder->tree, sizeof *stray);
  if (!stray)
    return ag_decoder_run_out(decoder);
  *stray = (ag_stray_field){name, top(self)->message->descriptor, NULL};
  *(decoder->last_stray ? &decoder->last_stray->next : &decoder->first_stray) = stray;
  decoder->last_stray = stray;
  return true;
}

// The name of an extension, which no message here has, or of the type in an Any: [host/a.Name].
static bool read_bracketed_name(parser *self, ag_proto_token opener) {
  while (accept(self, AG_PROTO_WORD) || accept(self, '/') || accept(self, '-'))
    continue;
  ag_str name = {opener.text.data, self->token.offset + 1 - opener.offset};
  if (!accept(self, ']'))
    return fail_expecting(self, "']'");
  return field_named(top(self)->message, AG_STR("type_url")) || add_stray(self, name);
}

static bool read_name(parser *self, ag_field *field) {
  const frame *outer = top(self);
  ag_proto_token name = self->token;
  if (accept(self, '['))
    return read_bracketed_name(self, name);
  if (name.kind == AG_PROTO_END)
    return ag_decoder_fail(self->decoder, outer->offset,
                           "the file ends before this message is closed");
  if (!accept(self, AG_PROTO_WORD))
    return fail_expecting(self, "the name of a field");
  *field = field_named(outer->message, name.text);
  if (!*field)
    return add_stray(self, name.text);
  return !ag_message_has(outer->message, *field) ||
         ag_decoder_fail(self->decoder, name.offset, "this %s already has %s '%s'",
                         outer->message->descriptor->short_name,
                         (*field)->flags & PROTOBUF_C_FIELD_FLAG_ONEOF ? "a value, so it takes no"
                                                                       : "its",
                         (*field)->name);
}

static bool read_field(parser *self) {
  size_t offset = self->token.offset;
  ag_field field = NULL;
  if (!read_name(self, &field))
    return false;
  bool has_colon = accept(self, ':');
  if (self->token.kind == '[' && (has_colon || !field || holds_message(self, field)))
    return read_list(self, field);
  if (holds_message(self, field))
    return open_message(self, field, offset, false);
  if (!has_colon)
    return fail_expecting(self, field ? "':'" : "':' or '{'");
  return read_scalar(self, field) && end_field(self);
}

static void *read_message(parser *self, const ProtobufCMessageDescriptor *type, size_t offset,
                          int closer) {
  ProtobufCMessage *root = ag_message_new(self->decoder, type, offset);
  self->decoder->root = root;
  bool is_fine = root && push(self, (frame){.message = root, .closer = closer, .offset = offset});
  while (is_fine && self->frames.count)
    is_fine = self->token.kind == top(self)->closer ? close_message(self) : read_field(self);
  ag_free(self->decoder->tree->allocator, self->frames.items);
  return is_fine ? root : NULL;
}

void *ag_decode_text(ag_decoder *decoder, const ProtobufCMessageDescriptor *type) {
  ag_str input = decoder->input;
  if (ag_utf8_is_wide(input)) {
    ag_decoder_fail(decoder, 0, "the file is in UTF-16 or UTF-32; save it as UTF-8");
    return NULL;
  }
  parser self = {.decoder = decoder,
                 .token = ag_proto_token_at(input, input.size - ag_utf8_skip_mark(input).size)};
  return read_message(&self, type, self.token.offset, AG_PROTO_END);
}

void *ag_decode_text_at(ag_decoder *decoder, const ProtobufCMessageDescriptor *type,
                        size_t offset) {
  parser self = {.decoder = decoder, .token = ag_proto_token_at(decoder->input, offset)};
  accept(&self, AG_PROTO_WORD);
  accept(&self, ':');
  int closer = closer_of(self.token.kind);
  advance(&self);
  return read_message(&self, type, offset, closer);
}
