// What the C function behind a custom directive can call.
#include "text/read/value/attribute.h"
#include "text/read/value/format.h"
#include "text/read/value/parameter.h"
#include "text/read/value/type.h"

#include <stdio.h>

// Notes the next token as the place of a failure.
static ag_scanner *look(ag_parser *parser) {
  ag_scanner *in = &parser->reader->in;
  parser->token = ag_scan_here(in);
  return in;
}

bool ag_parser_accept(ag_parser *parser, const char *token) {
  return ag_accept_token(look(parser), token);
}

bool ag_parser_sees(ag_parser *parser, const char *token) {
  return ag_sees_token(look(parser), token);
}

bool ag_parser_accept_keyword(ag_parser *parser, ag_str *out) {
  ag_str word = ag_scan_word(look(parser));
  if (word.size > 0)
    *out = word;
  return word.size > 0;
}

// Takes nothing.
static ag_number_form next_number(ag_parser *parser) {
  ag_scanner *in = look(parser);
  ag_number_form form = ag_scan_signed_number(in).form;
  in->at = ag_scan_ok(in) ? parser->token : in->end;
  return form;
}

bool ag_parser_accept_integer(ag_parser *parser, int64_t *out) {
  static const ag_parameter spec = {.kind = AG_PARAMETER_SIGNED, .width = 64};
  ag_number_form form = next_number(parser);
  if (form != AG_NUMBER_DECIMAL && form != AG_NUMBER_HEX)
    return false;
  uint64_t bits = ag_parse_integer(&parser->reader->in, &spec);
  if (ag_reader_ok(parser->reader))
    *out = (int64_t)bits;
  return ag_reader_ok(parser->reader);
}

bool ag_parser_accept_float(ag_parser *parser, double *out) {
  static const ag_parameter spec = {.kind = AG_PARAMETER_FLOAT, .width = 64};
  ag_number_form form = next_number(parser);
  return (form == AG_NUMBER_FLOAT || form == AG_NUMBER_HEX) &&
         ag_attr_get_float(ag_parse_parameter(parser->reader, &spec, 0), out);
}

bool ag_parser_expect(ag_parser *parser, const char *token) {
  return ag_expect_token(look(parser), token);
}

const ag_attr *ag_parser_expect_attr(ag_parser *parser) {
  look(parser);
  return ag_parse_attr(parser->reader);
}

const ag_type *ag_parser_expect_type(ag_parser *parser) {
  look(parser);
  return ag_parse_type(parser->reader);
}

void ag_parser_fail(ag_parser *parser, const char *format, ...) {
  ag_scanner *in = &parser->reader->in;
  if (!ag_scan_fail(in, parser->token, "%s", ""))
    return;
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(&in->error.text, format, arguments);
  va_end(arguments);
}

ag_context *ag_parser_context(const ag_parser *parser) { return parser->reader->context; }

size_t ag_parser_argument_count(const ag_parser *parser) { return parser->call->inner; }

const ag_attr *ag_parser_get(const ag_parser *parser, size_t argument) {
  const ag_format_step *step = argument < parser->call->inner ? parser->call + 1 + argument : NULL;
  if (step && step->kind == AG_STEP_TOKEN)
    return ag_attr_new_string(parser->reader->context, ag_str_of(step->with.text));
  return step ? parser->slots->get(parser, step) : NULL;
}

const ag_format_step *ag_parser_slot(ag_parser *parser, size_t argument) {
  if (argument >= parser->call->inner)
    ag_parser_fail(parser, "the directive has no argument %zu", argument);
  else if (parser->call[1 + argument].kind != AG_STEP_SLOT)
    ag_parser_fail(parser, "argument %zu of the directive is only text", argument);
  return ag_reader_built(parser->reader, parser->token) ? parser->call + 1 + argument : NULL;
}

void ag_parser_set(ag_parser *parser, size_t argument, const ag_attr *value) {
  const ag_format_step *slot = ag_parser_slot(parser, argument);
  if (slot && value)
    parser->slots->set(parser, slot, value);
}

void ag_parser_read(ag_parser *parser, size_t argument) {
  look(parser);
  const ag_format_step *slot = ag_parser_slot(parser, argument);
  if (slot)
    parser->slots->read(parser, slot);
}
