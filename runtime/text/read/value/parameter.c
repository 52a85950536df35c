// Reading each kind of parameter, and checking one.
#include "text/read/value/parameter.h"

#include "ir/value/number.h"
#include "text/read/value/attribute.h"
#include "text/read/value/declared.h"
#include "text/read/value/format.h"
#include "text/read/value/number.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>

// ---- Numbers

static const ag_attr *new_integer(ag_context *context, const ag_parameter *spec, uint64_t bits) {
  if (spec->kind == AG_PARAMETER_BOOL)
    return ag_attr_new_bool(context, bits);
  ag_signedness sign = spec->kind == AG_PARAMETER_SIGNED ? AG_SIGNLESS : AG_UNSIGNED;
  return ag_attr_new_integer(context, ag_type_new_integer(context, 64, sign), (int64_t)bits);
}

static uint64_t all_ones(unsigned width) { return width ? UINT64_MAX >> (64 - width) : UINT64_MAX; }

// The greatest magnitude that the C++ type holds.
static uint64_t limit_of(const ag_parameter *spec, bool is_negative) {
  if (spec->kind == AG_PARAMETER_UNSIGNED || spec->kind == AG_PARAMETER_ENUM || spec->width == 1)
    return is_negative ? 0 : all_ones(spec->width);
  return all_ones(spec->width) / 2 + is_negative;
}

// MLIR compares a literal with the C++ integer in four bits for each digit. So `true` is -1, and a
// short negative number is taken for an unsigned one.
uint64_t ag_parse_integer(ag_scanner *in, const ag_parameter *spec) {
  const char *at = ag_scan_here(in);
  bool is_unsigned = spec->kind == AG_PARAMETER_UNSIGNED, truth;
  uint64_t mask = is_unsigned ? all_ones(spec->width) : UINT64_MAX, magnitude = 0;
  if (ag_scan_bool(in, &truth))
    return truth ? mask : 0;
  ag_number number = ag_scan_signed_number(in);
  if (number.form != AG_NUMBER_DECIMAL && number.form != AG_NUMBER_HEX) {
    ag_scan_fail(in, at, "expected integer value");
    return 0;
  }
  size_t digits = number.text.size - (number.form == AG_NUMBER_HEX ? 2 : 0);
  bool wraps = is_unsigned && digits <= spec->width / 4U;
  if (ag_number_fits(number, wraps ? mask : limit_of(spec, number.negative), &magnitude))
    return (number.negative ? 0 - magnitude : magnitude) & mask;
  if (spec->width == 0)
    ag_give_up(in, "a parameter holds at most 64 bits");
  ag_scan_fail(in, at, "integer value too large");
  return 0;
}

static const ag_type *float_type(ag_context *context, const ag_parameter *spec) {
  return ag_type_new_float(context, spec->width == 32 ? AG_FLOAT_F32 : AG_FLOAT_F64);
}

static const ag_attr *parse_float(ag_reader *reader, const ag_parameter *spec) {
  const ag_type *type = float_type(reader->context, spec);
  char raw[sizeof(uint64_t)] = {0};
  if (!ag_reader_built(reader, reader->in.at))
    return NULL;
  ag_parse_element(reader, type, raw);
  return ag_attr_new_float_bits(reader->context, type,
                                ag_scalar_word((ag_scalar){type, {raw, spec->width / 8U}}, 0), 0);
}

static const ag_type *element_type(ag_context *context, const ag_parameter *spec) {
  return spec->kind == AG_PARAMETER_FLOATS ? float_type(context, spec)
                                           : ag_type_new_integer(context, spec->width, AG_SIGNLESS);
}

static const ag_attr *parse_dense_array(ag_reader *reader, const ag_parameter *spec) {
  ag_scanner *in = &reader->in;
  const ag_type *type = element_type(reader->context, spec);
  ag_buffer data = {.allocator = reader->context->allocator};
  if (ag_reader_built(reader, in->at) && ag_scan_open(in, '[', ']', "expected '['")) {
    do {
      char *room = ag_buffer_extend(&data, ag_type_storage_size(type));
      if (!ag_reader_memory(reader, room))
        break;
      if (spec->kind == AG_PARAMETER_FLOATS || spec->width == 1)
        ag_parse_element(reader, type, room);
      else
        ag_scalar_store(room, spec->width / 8U, ag_parse_integer(in, spec), 0);
    } while (ag_scan_more(in, ']', "expected ']'"));
  }
  const ag_attr *array = ag_reader_ok(reader)
                             ? ag_attr_new_dense_array(reader->context, type, ag_buffer_text(&data))
                             : NULL;
  ag_buffer_free(&data);
  return array;
}

// ---- Items

static bool sees_number(ag_scanner *in) {
  char first = ag_scan_peek(in);
  return ag_byte_is(first, AG_BYTE_DIGIT) || (first == '-' && !ag_scan_sees(in, "->"));
}

static bool sees_integer(ag_scanner *in, unsigned flags) {
  ag_str word = ag_scan_peek_word(in);
  return sees_number(in) || ag_str_equal(word, AG_STR("true")) ||
         ag_str_equal(word, AG_STR("false")) ||
         (flags & (AG_STEP_SIZES | AG_STEP_SHAPE) && ag_scan_peek(in) == '?');
}

// Whether an attribute or type is read in the syntax that it has anywhere else.
static bool is_written_in_full(ag_scanner *in, const ag_parameter *spec) {
  bool has_shorter_form = spec->def || spec->flags & AG_PARAMETER_OPEN ||
                          spec->kind == AG_PARAMETER_INTEGERS || spec->kind == AG_PARAMETER_FLOATS;
  return !has_shorter_form || spec->flags & AG_PARAMETER_NULLABLE || ag_scan_peek(in) == '#' ||
         ag_scan_peek(in) == '!';
}

bool ag_sees_parameter(ag_reader *reader, const ag_parameter *spec, unsigned flags) {
  ag_scanner *in = &reader->in;
  char first = ag_scan_peek(in);
  switch ((ag_parameter_kind)spec->kind) {
  case AG_PARAMETER_BOOL:
  case AG_PARAMETER_SIGNED:
  case AG_PARAMETER_UNSIGNED: return sees_integer(in, flags);
  case AG_PARAMETER_FLOAT: return sees_number(in);
  case AG_PARAMETER_ENUM:
    return spec->flags & AG_PARAMETER_NULLABLE ? first == '"' || ag_scan_peek_word(in).size > 0
                                               : ag_sees_enum(in, spec->enumeration);
  case AG_PARAMETER_STRING:
    return first == '"' || (flags & AG_STEP_KEYWORD && ag_scan_peek_word(in).size > 0);
  case AG_PARAMETER_AFFINE_MAP: return first == '(';
  default: break;
  }
  if (!is_written_in_full(in, spec))
    return first && !ag_is_one_of(first, ">)]},:");
  return spec->kind == AG_PARAMETER_TYPE ? ag_sees_type(reader) : ag_sees_attr(reader);
}

static const ag_attr *parse_nested(ag_reader *reader, const ag_parameter *spec) {
  ag_context *context = reader->context;
  bool is_type = spec->kind == AG_PARAMETER_TYPE;
  if (is_written_in_full(&reader->in, spec))
    return is_type ? ag_attr_new_type(context, ag_parse_type(reader)) : ag_parse_attr(reader);
  if (spec->flags & AG_PARAMETER_OPEN) {
    ag_give_up(&reader->in, "only C++ knows the short form of this value; write it in full");
    return NULL;
  }
  if (!spec->def)
    return parse_dense_array(reader, spec);
  const void *value = ag_parse_stripped(reader, spec->def);
  return is_type ? ag_attr_new_type(context, value) : value;
}

static const ag_attr *parse_string(ag_reader *reader, unsigned flags) {
  ag_scanner *in = &reader->in;
  ag_str text = {"", 0};
  bool may_be_bare = flags & AG_STEP_KEYWORD;
  if ((!may_be_bare && ag_scan_peek(in) != '"') || !ag_scan_name(in, &text))
    ag_scan_reject(in, may_be_bare ? "expected valid keyword or string" : "expected string");
  return ag_attr_new_string(reader->context, text);
}

static const ag_attr *parse_item(ag_reader *reader, const ag_parameter *spec, unsigned flags) {
  ag_scanner *in = &reader->in;
  ag_context *context = reader->context;
  switch ((ag_parameter_kind)spec->kind) {
  case AG_PARAMETER_BOOL:
  case AG_PARAMETER_SIGNED:
  case AG_PARAMETER_UNSIGNED:
    return flags & AG_STEP_SIZES && ag_scan_accept(in, '?')
               ? ag_attr_new_i64(context, AG_DYNAMIC)
               : new_integer(context, spec, ag_parse_integer(in, spec));
  case AG_PARAMETER_ENUM:
    return new_integer(context, spec, ag_parse_enum(in, spec->enumeration, spec->flags));
  case AG_PARAMETER_FLOAT: return parse_float(reader, spec);
  case AG_PARAMETER_STRING: return parse_string(reader, flags);
  case AG_PARAMETER_AFFINE_MAP: return ag_parse_bare_affine_map(reader, ag_scan_here(in));
  default: return parse_nested(reader, spec);
  }
}

const ag_attr *ag_pop_list(ag_reader *reader, size_t base) {
  const ag_attr *list =
      ag_reader_ok(reader)
          ? ag_attr_new_array(reader->context, AG_ABOVE(reader->stacks.attrs, base))
          : NULL;
  reader->stacks.attrs.count = base;
  return list;
}

static const ag_attr *parse_shape(ag_reader *reader) {
  size_t base = reader->stacks.numbers.count;
  const char *at = ag_scan_here(&reader->in);
  if (!ag_parse_dimensions(reader))
    ag_scan_fail(&reader->in, at, "expected dimensions");
  const ag_attr *shape =
      ag_attr_new_integer_list(reader->context, AG_ABOVE(reader->stacks.numbers, base));
  reader->stacks.numbers.count = base;
  return shape;
}

static const ag_attr *parse_list(ag_reader *reader, const ag_parameter *spec, unsigned flags) {
  size_t base = reader->stacks.attrs.count;
  do {
    const ag_attr *item = parse_item(reader, spec, flags);
    AG_STACK(reader, attrs, item);
  } while (ag_scan_accept(&reader->in, ','));
  return ag_pop_list(reader, base);
}

const ag_attr *ag_parse_parameter(ag_reader *reader, const ag_parameter *spec, unsigned flags) {
  const char *at = ag_scan_here(&reader->in);
  if (spec->flags & AG_PARAMETER_NULLABLE && !ag_sees_parameter(reader, spec, flags))
    return NULL;
  const ag_attr *value = flags & AG_STEP_SHAPE             ? parse_shape(reader)
                         : spec->flags & AG_PARAMETER_LIST ? parse_list(reader, spec, flags)
                                                           : parse_item(reader, spec, flags);
  return ag_reader_built(reader, at) ? value : NULL;
}

const ag_attr *ag_parse_fallback(ag_reader *reader, const char *text) {
  ag_scanner *in = &reader->in;
  const char *at = in->at, *begin = in->begin, *end = in->end;
  if (!ag_scan_ok(in))
    return NULL;
  in->at = in->begin = text;
  in->end = text + strlen(text);
  reader->declared_nesting++; // so that no error in it is excused
  const ag_attr *value = ag_parse_attr(reader);
  reader->declared_nesting--;
  in->begin = begin;
  in->end = end;
  in->at = ag_scan_ok(in) ? at : end;
  in->error.at = at;
  in->note.at = NULL;
  return value;
}

// ---- Values that C functions have built

static bool is_in_enum(const ag_enum_spec *spec, uint64_t value) {
  uint64_t flags = 0;
  for (uint32_t i = 0; i < spec->case_count; i++) {
    if (spec->cases[i].value == value)
      return true;
    flags |= spec->cases[i].value;
  }
  return spec->separator && !(value & ~flags);
}

// NULL if the item is of another kind, or out of range.
static const ag_attr *convert_item(ag_context *context, const ag_parameter *spec,
                                   const ag_attr *item) {
  int64_t number = 0;
  double real = 0;
  bool is_integer = ag_attr_get_integer(item, &number), is_negative = number < 0;
  uint64_t bits = is_integer ? (uint64_t)number : ag_attr_unsigned_value(item);
  switch ((ag_parameter_kind)spec->kind) {
  case AG_PARAMETER_BOOL:
  case AG_PARAMETER_SIGNED:
  case AG_PARAMETER_UNSIGNED:
  case AG_PARAMETER_ENUM:
    return ag_attr_has_kind(item, AG_ATTR_INTEGER) &&
                   (is_negative ? 0 - bits : bits) <= limit_of(spec, is_negative) &&
                   (!spec->enumeration || is_in_enum(spec->enumeration, bits))
               ? new_integer(context, spec, bits)
               : NULL;
  case AG_PARAMETER_FLOAT:
    return ag_attr_get_float(item, &real)
               ? ag_attr_new_float(context, float_type(context, spec), real)
               : NULL;
  case AG_PARAMETER_STRING:
    return ag_attr_has_kind(item, AG_ATTR_STRING) ? ag_attr_new_string(context, ag_attr_text(item))
                                                  : NULL;
  case AG_PARAMETER_TYPE: return ag_attr_has_kind(item, AG_ATTR_TYPE) ? item : NULL;
  case AG_PARAMETER_AFFINE_MAP: return ag_attr_has_kind(item, AG_ATTR_AFFINE_MAP) ? item : NULL;
  default: return item;
  }
}

const ag_attr *ag_convert_parameter(ag_reader *reader, const ag_parameter *spec,
                                    const ag_attr *value, const char *at) {
  const ag_attr *result = NULL;
  if (!(spec->flags & AG_PARAMETER_LIST)) {
    result = convert_item(reader->context, spec, value);
  } else if (ag_attr_has_kind(value, AG_ATTR_ARRAY)) {
    size_t base = reader->stacks.attrs.count, done = 0;
    for (const ag_attr *item;
         done < ag_attr_count(value) &&
         (item = convert_item(reader->context, spec, ag_attr_item(value, done)));
         done++)
      AG_STACK(reader, attrs, item);
    result = ag_pop_list(reader, base);
    result = done == ag_attr_count(value) ? result : NULL;
  }
  if (ag_reader_built(reader, at) && !result)
    ag_scan_fail(&reader->in, at, "the parameter '%s' cannot be %s", spec->name,
                 ag_reader_show_attr(reader, value));
  return result;
}

// ---- Checks

bool ag_type_satisfies(const ag_constraint *test, const ag_type *type) {
  return test->flags & AG_CONSTRAINT_NOTES ? test->test.type_noting(type, NULL)
                                           : test->test.type(type);
}

bool ag_attr_satisfies(const ag_constraint *test, const ag_attr *attr) {
  ag_str text;
  if (test->flags & AG_CONSTRAINT_SET)
    return ag_attr_get_string(attr, &text) && ag_set_find(text, test->test.set) >= 0;
  return test->flags & AG_CONSTRAINT_NOTES ? test->test.attr_noting(attr, NULL)
                                           : test->test.attr(attr);
}

// `item` stands for the type that it holds if the parameter is a type.
static bool holds(const ag_constraint *test, const ag_parameter *spec, const ag_attr *item) {
  const ag_type *type = NULL;
  return spec->kind == AG_PARAMETER_TYPE && ag_attr_get_type(item, &type)
             ? ag_type_satisfies(test, type)
             : ag_attr_satisfies(test, item);
}

static void check_class(ag_reader *reader, const ag_constraint *test, const ag_parameter *spec,
                        const ag_attr *item, const char *at) {
  if (!holds(test, spec, item) &&
      ag_scan_fail(&reader->in, at, "invalid kind of %s specified",
                   spec->kind == AG_PARAMETER_TYPE ? "type" : "attribute"))
    ag_scan_note(&reader->in, NULL, "the parameter '%s' is of the C++ class %.*s", spec->name,
                 AG_QUOTE(test->summary));
}

void ag_check_parameter(ag_reader *reader, const ag_rules *rules, const ag_parameter *spec,
                        const ag_attr *value, const char *at) {
  bool is_list = spec->flags & AG_PARAMETER_LIST;
  for (size_t i = 0; spec->cpp_class && i < (is_list ? ag_attr_count(value) : 1); i++)
    check_class(reader, &rules->constraints[spec->cpp_class - 1], spec,
                is_list ? ag_attr_item(value, i) : value, at);
  const ag_constraint *constraint =
      spec->constraint ? &rules->constraints[spec->constraint - 1] : NULL;
  if (constraint && ag_reader_ok(reader) && !holds(constraint, spec, value))
    ag_scan_fail(&reader->in, at, "failed to verify '%s': %.*s", spec->name,
                 AG_STR_ARGS(constraint->summary));
}
