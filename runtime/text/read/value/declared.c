// Reading a value by its def's format. The slots are the def's parameters.
#include "text/read/value/declared.h"

#include "base/link.h"
#include "ir/print/parts.h"
#include "ir/print/print.h"
#include "ir/value/declared.h"
#include "ir/value/spelling.h"
#include "text/read/value/attribute.h"
#include "text/read/value/dialect.h"
#include "text/read/value/format.h"
#include "text/read/value/parameter.h"
#include "text/read/value/type.h"

AG_LINKABLE(codec);

enum {
  // Aliases can make a short text stand for a vast value, as they do in debug information. Past
  // these a value stays text, so that what holds it stays within the IR's limits.
  HEAVIEST = 1 << 16,
  DEEPEST = AG_MAX_NESTING / 2,
};

typedef struct {
  ag_parser parser;
  const ag_def *def;
  size_t base; // of the parameters on the stack of attributes
  ag_outcome outcome;
} draft;

static const ag_parameter *spec_of(const ag_parser *parser, const ag_format_step *slot) {
  return &((const draft *)parser)->def->parameters[slot->slot];
}

static const ag_attr **parameters_of(const draft *self) {
  return AG_ITEMS(self->parser.reader->stacks.attrs, self->base);
}

static void store(draft *self, size_t index, const ag_attr *value, const char *at) {
  ag_reader *reader = self->parser.reader;
  if (value && ag_reader_ok(reader))
    ag_check_parameter(reader, self->def->formats->rules, &self->def->parameters[index], value, at);
  if (!ag_reader_ok(reader))
    return;
  parameters_of(self)[index] = value;
  self->outcome.known |= UINT64_C(1) << index;
}

static bool sees_slot(ag_parser *parser, const ag_format_step *slot) {
  return ag_sees_parameter(parser->reader, spec_of(parser, slot), slot->flags);
}

static void read_slot(ag_parser *parser, const ag_format_step *slot) {
  const char *at = ag_scan_here(&parser->reader->in);
  store((draft *)parser, slot->slot,
        ag_parse_parameter(parser->reader, spec_of(parser, slot), slot->flags), at);
}

static const ag_attr *get_slot(const ag_parser *parser, const ag_format_step *slot) {
  return parameters_of((const draft *)parser)[slot->slot];
}

static void set_slot(ag_parser *parser, const ag_format_step *slot, const ag_attr *value) {
  store((draft *)parser, slot->slot,
        ag_convert_parameter(parser->reader, spec_of(parser, slot), value, parser->token),
        parser->token);
}

static const ag_slots slots = {sees_slot, read_slot, get_slot, set_slot, NULL};

static void apply_defaults(draft *self) {
  ag_reader *reader = self->parser.reader;
  for (size_t i = 0; i < self->def->parameter_count && ag_reader_ok(reader); i++) {
    const ag_parameter *spec = &self->def->parameters[i];
    const ag_attr *fallback = spec->fallback ? ag_parse_fallback(reader, spec->fallback) : NULL;
    uint64_t bit = UINT64_C(1) << i;
    if (!(self->outcome.known & bit))
      parameters_of(self)[i] = fallback;
    if (!(spec->flags & AG_PARAMETER_OPAQUE_DEFAULT))
      self->outcome.known |= bit;
    if (parameters_of(self)[i] == fallback)
      self->outcome.defaults |= bit;
  }
  self->outcome.is_whole = ag_reader_ok(reader);
}

// Gives the type to the parameter that takes it. Returns whether there is one.
static bool take_type(draft *self, const ag_type *type, const char *at) {
  for (size_t i = 0; i < self->def->parameter_count; i++)
    if (self->def->parameters[i].flags & AG_PARAMETER_SELF_TYPE) {
      store(self, i, ag_attr_new_type(self->parser.reader->context, type), at);
      return true;
    }
  return false;
}

// A value inside another has its text scanned and kept once more.
static void afford(ag_reader *reader, ag_str text) {
  if (reader->declared_nesting > 0)
    ag_reader_imply(reader, text.data, text.size / AG_BYTES_PER_PART);
}

static draft start(ag_reader *reader, const ag_def *def) {
  draft self = {{.reader = reader, .slots = &slots}, def, reader->stacks.attrs.count, {0}};
  for (size_t i = 0; i < def->parameter_count; i++)
    AG_STACK(reader, attrs, NULL);
  return self;
}

static void follow(draft *self) {
  ag_reader *reader = self->parser.reader;
  if (!ag_reader_enter(reader))
    return;
  reader->declared_nesting++;
  ag_follow_format(&self->parser, self->def->format);
  apply_defaults(self);
  reader->declared_nesting--;
  ag_reader_leave(reader);
  if (reader->in.status == AG_INVALID && reader->in.note.text.size == 0)
    ag_scan_note(&reader->in, NULL, "this %s is written %s",
                 self->def->flags & AG_DEF_IS_TYPE ? "type" : "attribute", self->def->synopsis);
}

static bool is_vast(const draft *self, ag_str data) {
  uint64_t weight = 0;
  for (size_t i = 0; i < self->def->parameter_count; i++) {
    const ag_attr *parameter = parameters_of(self)[i];
    if (parameter && ag_node_depth(&parameter->node) > DEEPEST)
      return true;
    weight += parameter ? ag_node_weight(&parameter->node) : 0;
  }
  return weight > HEAVIEST + (uint64_t)data.size;
}

// The user's verifier trusts the getters, so it sees only a value whose parameters are all known.
static void verify(const draft *self, ag_str data, const ag_type *type, const char *at) {
  ag_reader *reader = self->parser.reader;
  const ag_def *def = self->def;
  if ((!def->verify_attr && !def->verify_type) || !ag_reader_ok(reader) ||
      !self->outcome.is_whole || is_vast(self, data))
    return;
  for (size_t i = 0; i < def->parameter_count; i++)
    if (!(self->outcome.known >> i & 1))
      return;
  const void *value =
      ag_dialect_new_declared(reader->context, def, self->outcome, ag_plain_line_ends(reader, data),
                              type, parameters_of(self));
  const char *fault = !value             ? NULL
                      : def->verify_attr ? def->verify_attr(value)
                                         : def->verify_type(value);
  if (fault)
    ag_scan_fail(&reader->in, at, "%s", fault);
}

static const ag_node *finish(draft *self, ag_str data, const ag_type *type) {
  ag_reader *reader = self->parser.reader;
  const ag_node *value = NULL;
  if (ag_reader_ok(reader)) {
    if (is_vast(self, data))
      self->outcome = (ag_outcome){0};
    value = ag_dialect_new_declared(reader->context, self->def, self->outcome,
                                    ag_plain_line_ends(reader, data), type,
                                    self->outcome.known ? parameters_of(self) : NULL);
  }
  reader->stacks.attrs.count = self->base;
  return self->outcome.is_whole ? value : ag_first_spelling(reader, value);
}

// Builders were given NULL after the scanner stopped, and may have objected.
static void resume(ag_reader *reader) {
  if (!ag_reader_memory(reader, reader->context->status != AG_OUT_OF_MEMORY))
    reader->in.status = AG_OUT_OF_MEMORY;
  else
    reader->in.status = reader->context->status = AG_OK;
}

static ag_str kept(ag_context *context, const ag_buffer *text) {
  if (text->failed)
    ag_context_fail(context, AG_OUT_OF_MEMORY);
  return ag_attr_text(ag_attr_new_string(context, ag_buffer_text(text)));
}

// Takes the scanner's error and notes it as that of `value`.
static void keep_error(ag_reader *reader, const ag_node *value) {
  ag_context *context = reader->context;
  ag_scanner *in = &reader->in;
  ag_reading *reading = ag_context_array(context, 1, sizeof *reading);
  void **place = value && reading ? ag_map_at(&context->malformed, AG_BYTES_OF(value->id)) : NULL;
  if (ag_reader_memory(reader, place)) {
    *reading = (ag_reading){.error = kept(context, &in->error.text),
                            .note = kept(context, &in->note.text)};
    *place = reading;
    AG_APPEND(reader, &context->malformed_uses,
              (ag_malformed_use){value, ag_reader_position(reader, in->error.at)});
  }
  in->error.text.size = in->note.text.size = 0;
  in->note.at = NULL;
}

// The end of a malformed value is known, so the rest of the file can still be read. Returns whether
// it will be.
static bool excuse(draft *self, ag_str data) {
  ag_reader *reader = self->parser.reader;
  if (reader->in.status != AG_INVALID || reader->declared_nesting > 0 || !reader->excuse)
    return false;
  if (!reader->context->keeps_malformed)
    reader->excuse(reader);
  if (reader->in.status != AG_OUT_OF_MEMORY)
    resume(reader);
  reader->in.excused = data.data;
  self->outcome = (ag_outcome){0};
  return true;
}

// MLIR does not look at what follows a complete value. But a def without parameters may belong to a
// dialect that reads all its values by hand, so there it counts as part of the value.
static const ag_node *parse(ag_reader *reader, const ag_def *def, ag_str data,
                            const ag_type *type_or_null) {
  ag_scanner *in = &reader->in;
  const char *at = in->at, *end = in->end;
  afford(reader, data);
  draft self = start(reader, def);
  bool keeps_type = type_or_null && take_type(&self, type_or_null, data.data);
  in->end = data.data + data.size;
  in->at = ag_scan_ok(in) ? data.data : in->end;
  ag_scan_word(in);
  follow(&self);
  self.outcome.is_whole &= def->parameter_count > 0 || !ag_scan_peek(in);
  in->end = end;
  if (ag_gave_up(in))
    resume(reader);
  verify(&self, data, keeps_type ? type_or_null : NULL, data.data);
  bool is_malformed = excuse(&self, data);
  in->at = ag_scan_ok(in) ? at : end;
  const ag_node *value =
      finish(&self, data, keeps_type || !self.outcome.is_whole ? type_or_null : NULL);
  if (is_malformed && reader->context->keeps_malformed && ag_reader_built(reader, data.data))
    keep_error(reader, value);
  return value;
}

static const ag_node *parse_stripped(ag_reader *reader, const ag_def *def) {
  ag_scanner *in = &reader->in;
  const char *at = ag_scan_here(in);
  draft self = start(reader, def);
  follow(&self);
  if (ag_gave_up(in) && reader->declared_nesting == 0 && at < in->end && *at == '<') {
    resume(reader);
    in->at = at;
    ag_scan_body(in);
  }
  ag_str body = ag_scan_ok(in) ? ag_scan_since(in, at) : AG_STR("");
  afford(reader, body);
  ag_buffer data = {.allocator = reader->context->allocator};
  ag_buffer_add(&data, def->mnemonic);
  ag_buffer_add_text(&data, body.size == 0 || *body.data == '<' ? "" : " ");
  ag_buffer_add(&data, body);
  ag_reader_memory(reader, !data.failed);
  verify(&self, ag_buffer_text(&data), NULL, at);
  const ag_node *value = finish(&self, ag_buffer_text(&data), NULL);
  ag_buffer_free(&data);
  return value;
}

// ---- A value without its file

static void read_value(ag_reading *reading) {
  ag_context *context = reading->context;
  bool is_type = reading->text->kind >= AG_NODE_TYPE;
  ag_buffer text = {.allocator = context->allocator};
  if (is_type)
    ag_append_type(&text, (const ag_type *)reading->text, SIZE_MAX);
  else
    ag_append_attr(&text, (const ag_attr *)reading->text, SIZE_MAX);
  ag_reader reader;
  ag_reader_start(&reader, context, ag_buffer_text(&text), 0);
  reader.formats = reading->formats;
  ag_reader_memory(&reader, !text.failed);
  const void *value = is_type ? (const void *)ag_parse_type(&reader) : ag_parse_attr(&reader);
  bool has_memory = reader.in.status != AG_OUT_OF_MEMORY && context->status != AG_OUT_OF_MEMORY;
  bool needs_file = reader.needs_file || reader.distinct.count > 0;
  context->status = has_memory ? AG_OK : AG_OUT_OF_MEMORY;
  if (ag_reader_ok(&reader) && !needs_file && !ag_scan_peek(&reader.in))
    reading->value = value;
  if (reader.in.status == AG_INVALID && !needs_file) {
    reading->error = kept(context, &reader.in.error.text);
    reading->note = kept(context, &reader.in.note.text);
  }
  ag_reader_free(&reader);
  ag_buffer_free(&text);
}

const ag_codec ag_format_codec = {read_value, ag_print_declared, parse, parse_stripped};
