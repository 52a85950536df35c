// A literal is read twice, because its type follows it: first for its shape alone, then for its
// values, which go straight to where they stay.
#include "text/read/value/literal.h"

#include "ir/value/number.h"
#include "text/read/value/number.h"

#include <attrgen/elements.h>

ag_shape ag_literal_shape(const ag_reader *reader, const ag_literal *literal) {
  return (ag_shape){AG_ITEMS(reader->stacks.numbers, literal->shape), literal->rank};
}

static void skim_scalar(ag_scanner *in, ag_literal *literal) {
  literal->scalars++;
  if (ag_scan_peek(in) == '"') {
    literal->string = ag_scan_raw_string(in);
    return;
  }
  if (ag_scan_bool(in, &(bool){false}))
    return;
  ag_number number = ag_scan_signed_number(in);
  if (number.form == AG_NUMBER_NONE)
    ag_scan_reject(in, number.negative ? "expected integer or floating point literal"
                                       : "expected element literal of primitive type");
}

static void skim_element(ag_scanner *in, ag_literal *literal) {
  bool is_complex = ag_scan_peek(in) == '(' && ag_scan_accept(in, '(');
  skim_scalar(in, literal);
  if (!is_complex)
    return;
  ag_scan_expect(in, ',', "expected ',' between complex elements");
  skim_scalar(in, literal);
  ag_scan_expect(in, ')', "expected ')' after complex elements");
}

static void report_ragged(ag_scanner *in) {
  ag_scan_reject(in, "tensor literal is invalid; ranks are not consistent between elements");
}

// The first list at each depth sets that dimension, and the first scalar sets the rank.
static void skim_list(ag_reader *reader, ag_literal *literal, size_t depth) {
  ag_scanner *in = &reader->in;
  if (depth == literal->rank && literal->scalars > 0)
    report_ragged(in);
  if (depth == literal->rank && AG_STACK(reader, numbers, AG_DYNAMIC))
    literal->rank++;
  if (!ag_reader_enter(reader))
    return;
  int64_t count = 0;
  if (ag_scan_open(in, '[', ']', "expected '['")) {
    do {
      if (ag_scan_peek(in) == '[')
        skim_list(reader, literal, depth + 1);
      else if (depth + 1 < literal->rank && ag_scan_peek(in) != ']')
        report_ragged(in);
      else
        skim_element(in, literal);
      count++;
    } while (ag_scan_more(in, ']', "expected ']'"));
  }
  ag_reader_leave(reader);
  int64_t *dimension = &reader->stacks.numbers.items[literal->shape + depth];
  if (*dimension != AG_DYNAMIC && *dimension != count)
    report_ragged(in);
  *dimension = count;
}

ag_literal ag_literal_empty(ag_reader *reader) {
  return (ag_literal){.at = ag_scan_here(&reader->in), .shape = reader->stacks.numbers.count};
}

ag_literal ag_literal_skim(ag_reader *reader) {
  ag_literal literal = ag_literal_empty(reader);
  if (ag_scan_peek(&reader->in) == '[')
    skim_list(reader, &literal, 0);
  else
    skim_element(&reader->in, &literal);
  return literal;
}

// Moves on to the next scalar of a literal that is known to be well formed.
static char next_scalar(ag_scanner *in) {
  ag_scan_take(in, ", ");
  char next = ag_scan_peek(in);
  for (; next == ',' || next == '[' || next == ']' || next == '(' || next == ')';
       next = ag_scan_peek(in))
    in->at++;
  return next;
}

static const ag_attr *string_elements(ag_reader *reader, const ag_literal *literal,
                                      const ag_type *type) {
  ag_scanner *in = &reader->in;
  reader->stacks.strings.count = 0;
  for (size_t i = 0; i < literal->scalars && ag_scan_ok(in); i++) {
    if (next_scalar(in) != '"') {
      ag_scan_reject(in, "expected string token");
      return NULL;
    }
    ag_str text = ag_scan_string(in);
    AG_STACK(reader, strings, text);
  }
  return ag_attr_new_dense_strings(reader->context, type, reader->stacks.strings.items,
                                   reader->stacks.strings.count);
}

static const ag_attr *number_elements(ag_reader *reader, const ag_literal *literal,
                                      const ag_type *type, const ag_type *scalar) {
  ag_scanner *in = &reader->in;
  size_t size = ag_type_storage_size(scalar);
  bool is_unsigned = ag_type_signedness(scalar) == AG_UNSIGNED;
  if (!ag_number_afford(reader, literal->at, scalar, literal->scalars))
    return NULL;
  char *data = ag_context_array(reader->context, literal->scalars, size);
  for (size_t i = 0; i < literal->scalars && ag_reader_built(reader, literal->at); i++) {
    if (next_scalar(in) == '-' && is_unsigned)
      ag_scan_reject(in, "expected unsigned integer elements, but parsed negative value");
    ag_parse_element(reader, scalar, data + i * size);
  }
  return ag_attr_new_dense(reader->context, type, (ag_str){data, literal->scalars * size},
                           AG_BORROW);
}

// In hexadecimal an i1 takes one bit, and a lone 00 or FF stands for all. Returns a byte for each
// element, or nothing if the size is wrong.
static ag_str unpack_bits(ag_reader *reader, ag_str packed, uint64_t count) {
  if (packed.size == 1 && (count == 1 || !packed.data[0] || (uint8_t)packed.data[0] == UINT8_MAX))
    return packed.data[0] ? AG_STR("\1") : AG_STR("\0");
  char *bytes =
      packed.size == (count + 7) / 8 ? ag_context_array(reader->context, packed.size, 8) : NULL;
  for (size_t i = 0; bytes && i < count; i++)
    bytes[i] = (char)((uint8_t)packed.data[i / 8] >> i % 8 & 1);
  return (ag_str){bytes, bytes ? (size_t)count : 0};
}

static const ag_attr *hex_elements(ag_reader *reader, const ag_literal *literal,
                                   const ag_type *type, uint64_t count, const char *start) {
  const ag_type *element = ag_type_element(type);
  size_t size = ag_type_storage_size(element);
  ag_str data = {0};
  if (!ag_decode_hex(reader, literal->string, &data))
    ag_scan_fail(&reader->in, literal->at,
                 "expected string containing hex digits starting with `0x`");
  bool fits = data.size == size || (size && data.size % size == 0 && data.size / size == count);
  if (ag_type_width(element) == 1 && data.size > 0) {
    data = unpack_bits(reader, data, count);
    fits = data.size > 0;
  }
  if (ag_reader_built(reader, start) && !fits)
    ag_scan_fail(&reader->in, start, "elements hex data size is invalid for provided type: '%s'",
                 ag_reader_show_type(reader, type));
  return ag_reader_ok(reader) ? ag_attr_new_dense(reader->context, type, data, AG_BORROW) : NULL;
}

static bool has_shape(const ag_reader *reader, const ag_literal *literal, ag_shape shape) {
  bool same = literal->rank == shape.rank;
  for (size_t i = 0; same && i < shape.rank; i++)
    same = reader->stacks.numbers.items[literal->shape + i] == shape.dimensions[i];
  return same;
}

// The number of elements, or more than any literal has.
static uint64_t count_of(const ag_type *type) {
  int64_t count = INT64_MAX;
  ag_type_get_element_count(type, &count);
  return (uint64_t)count;
}

static void check_counts(ag_reader *reader, const ag_literal *literal, const ag_type *type,
                         const char *start) {
  uint64_t count = count_of(type);
  uint64_t parts = ag_type_has_kind(ag_type_element(type), AG_TYPE_COMPLEX) ? 2 : 1;
  if (literal->rank > 0 && !has_shape(reader, literal, ag_type_shape(type)))
    ag_scan_fail(&reader->in, start,
                 "inferred shape of elements literal ([%s]) does not match type ([%s])",
                 ag_reader_show_shape(reader, ag_literal_shape(reader, literal)),
                 ag_reader_show_shape(reader, ag_type_shape(type)));
  else if (literal->scalars == 0 && count > 0)
    ag_scan_fail(&reader->in, start, "parsed zero elements, but type ('%s') expected at least 1",
                 ag_reader_show_type(reader, type));
  else if (literal->scalars != count * parts && (literal->rank > 0 || literal->scalars != parts))
    ag_scan_fail(&reader->in, start, "parsed %zu elements, but type ('%s') expected %s",
                 literal->scalars, ag_reader_show_type(reader, type),
                 parts == 2 ? "complex numbers" : "no complex numbers");
}

const ag_attr *ag_literal_elements(ag_reader *reader, const ag_literal *literal,
                                   const ag_type *type, const char *start) {
  if (!ag_reader_built(reader, start))
    return NULL;
  const ag_type *scalar = ag_type_element(type);
  if (ag_type_has_kind(scalar, AG_TYPE_COMPLEX))
    scalar = ag_type_element(scalar);
  bool is_number = ag_type_is_integer_or_index(scalar) || ag_scalar_format(scalar);
  if (is_number && *literal->at == '"')
    return hex_elements(reader, literal, type, count_of(type), start);
  check_counts(reader, literal, type, start);
  if (!ag_reader_ok(reader))
    return NULL;
  const char *end = reader->in.at;
  reader->in.at = literal->at;
  const ag_attr *attr = is_number ? number_elements(reader, literal, type, scalar)
                                  : string_elements(reader, literal, type);
  if (ag_reader_built(reader, start))
    reader->in.at = end;
  return attr;
}
