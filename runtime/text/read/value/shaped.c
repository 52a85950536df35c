// Tensor, vector and memref types.
//
// What a dialect's type or attribute may be used for is up to that dialect, so each is taken as an
// element type, a memory space and a layout.
#include "text/read/value/attribute.h"
#include "text/read/value/type.h"

#define KIND(name) (1U << AG_TYPE_##name)

enum {
  VECTOR_ELEMENTS = KIND(INTEGER) | KIND(INDEX) | KIND(FLOAT) | KIND(DIALECT),
  TENSOR_ELEMENTS = VECTOR_ELEMENTS | KIND(COMPLEX) | KIND(VECTOR),
  MEMREF_ELEMENTS = TENSOR_ELEMENTS | KIND(MEMREF) | KIND(UNRANKED_MEMREF),
};

static bool is_among(const ag_type *type, unsigned kinds) {
  return kinds >> ag_type_kind_of(type) & 1;
}

// Takes the digits of a dimension. In `0x4xf32` they end before the first 'x'.
static bool accept_size(ag_scanner *in, int64_t *size) {
  const char *start = ag_scan_here(in);
  const char *end = ag_scan_past(in, start, AG_BYTE_DIGIT);
  if (end == start)
    return false;
  in->at = end;
  uint64_t value = 0;
  ag_number number = {.form = AG_NUMBER_DECIMAL, .text = ag_scan_since(in, start)};
  if (!ag_number_fits(number, INT64_MAX, &value))
    ag_scan_fail(in, start, "invalid dimension");
  *size = (int64_t)value;
  return ag_scan_ok(in);
}

static void expect_x(ag_scanner *in) { ag_scan_expect(in, 'x', "expected 'x' in dimension list"); }

static void parse_sizes(ag_reader *reader, ag_scanner *in) {
  for (int64_t size = AG_DYNAMIC; ag_scan_accept(in, '?') || accept_size(in, &size);
       size = AG_DYNAMIC) {
    AG_STACK(reader, numbers, size);
    expect_x(in);
  }
}

bool ag_parse_dimensions(ag_reader *reader) {
  bool ranked = !ag_scan_accept(&reader->in, '*');
  if (ranked)
    parse_sizes(reader, &reader->in);
  else
    expect_x(&reader->in);
  return ranked;
}

// Pops the dimensions from `base` on. They last until the next push.
static ag_shape pop_shape(ag_reader *reader, size_t base) {
  ag_shape shape = {AG_ABOVE(reader->stacks.numbers, base)};
  reader->stacks.numbers.count = base;
  return shape;
}

const ag_type *ag_parse_tensor(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.numbers.count;
  ag_scan_expect(in, '<', "expected '<' in tensor type");
  bool ranked = ag_parse_dimensions(reader);
  const char *element_at = ag_scan_here(in);
  const ag_type *element = ag_parse_type(reader);
  const ag_attr *encoding = NULL;
  if (ag_scan_accept(in, ',') && ag_scan_peek(in) != '>')
    encoding = ag_parse_attr(reader);
  ag_scan_expect(in, '>', "expected '>' in tensor type");
  ag_shape shape = pop_shape(reader, base);
  if (!is_among(element, TENSOR_ELEMENTS))
    ag_scan_fail(in, element_at, "invalid tensor element type");
  if (!ranked && encoding)
    ag_scan_reject(in, "cannot apply encoding to unranked tensor");
  if (!ag_reader_built(reader, start))
    return NULL;
  return ranked ? ag_type_new_tensor(reader->context, shape, element, encoding)
                : ag_type_new_unranked_tensor(reader->context, element);
}

const ag_type *ag_tensor_like(ag_reader *reader, const ag_type *type, const char *at) {
  ag_dialect_parts parts;
  if (!ag_type_get_dialect_parts(type, &parts) || !ag_reader_imply(reader, at, parts.body.size / 2))
    return NULL;
  size_t base = reader->stacks.numbers.count;
  ag_scanner body = ag_scanner_of(parts.body, reader->context->allocator);
  parse_sizes(reader, &body);
  const ag_type *element = ag_number_type_named(reader, ag_scan_word(&body));
  ag_reader_memory(reader, body.status != AG_OUT_OF_MEMORY);
  ag_scanner_free(&body);
  ag_shape shape = pop_shape(reader, base);
  return element && ag_reader_ok(reader) ? ag_type_new_tensor(reader->context, shape, element, NULL)
                                         : NULL;
}

// Pushes each dimension on the stack of numbers, and whether it is scalable on that of flags.
static void parse_vector_dimensions(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  for (int64_t size = 0;; expect_x(in)) {
    bool scalable = ag_scan_accept(in, '[');
    if (!accept_size(in, &size)) {
      if (scalable)
        ag_scan_reject(in, "invalid dimension");
      return;
    }
    if (scalable)
      ag_scan_expect(in, ']', "missing ']' closing scalable dimension");
    AG_STACK(reader, numbers, size);
    AG_STACK(reader, flags, scalable);
  }
}

const ag_type *ag_parse_vector(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.numbers.count;
  size_t flags = reader->stacks.flags.count;
  ag_scan_expect(in, '<', "expected '<' in vector type");
  parse_vector_dimensions(reader);
  const ag_type *element = ag_parse_type(reader);
  ag_scan_expect(in, '>', "expected '>' in vector type");
  ag_shape shape = pop_shape(reader, base);
  reader->stacks.flags.count = flags;
  if (!is_among(element, VECTOR_ELEMENTS))
    ag_scan_fail(in, start, "failed to verify 'elementType': VectorElementTypeInterface instance");
  for (size_t i = 0; i < shape.rank && ag_reader_ok(reader); i++)
    if (reader->stacks.numbers.items[base + i] == 0)
      ag_scan_fail(in, start, "vector types must have positive constant sizes but got %s",
                   ag_reader_show_shape(reader, shape));
  if (!ag_reader_ok(reader))
    return NULL;
  return ag_type_new_vector(reader->context, shape, element, AG_ITEMS(reader->stacks.flags, flags));
}

typedef struct {
  const ag_attr *layout, *space;
} memref_parts;

static memref_parts parse_memref_parts(ag_reader *reader, bool ranked) {
  ag_scanner *in = &reader->in;
  memref_parts parts = {0};
  while (ag_scan_accept(in, ',')) {
    const ag_attr *attr = ag_parse_attr(reader);
    if (ag_attr_has_kind(attr, AG_ATTR_AFFINE_MAP) ||
        ag_attr_has_kind(attr, AG_ATTR_STRIDED_LAYOUT)) {
      if (!ranked)
        ag_scan_reject(in, "cannot have affine map for unranked memref type");
      if (parts.space)
        ag_scan_reject(in, "expected memory space to be last in memref type");
      parts.layout = attr;
    } else if (ranked && !parts.layout && ag_attr_has_kind(parts.space, AG_ATTR_DIALECT)) {
      parts = (memref_parts){.layout = parts.space, .space = attr};
    } else {
      if (parts.space)
        ag_scan_reject(in, "multiple memory spaces specified in memref type");
      parts.space = attr;
    }
  }
  ag_scan_expect(in, '>', "expected ',' or '>' in memref type");
  return parts;
}

static void check_memref(ag_scanner *in, const char *start, memref_parts parts, size_t rank) {
  ag_strided_layout strided;
  if (ag_attr_get_strided_layout(parts.layout, &strided) && strided.rank != rank)
    ag_scan_fail(in, start, "expected the number of strides to match the rank");
  size_t dimensions = ag_attr_dimension_count(parts.layout);
  if (ag_attr_has_kind(parts.layout, AG_ATTR_AFFINE_MAP) && dimensions != rank)
    ag_scan_fail(in, start, "memref layout mismatch between rank and affine map: %zu != %zu", rank,
                 dimensions);
  ag_attr_kind kind = ag_attr_kind_of(parts.space);
  if (parts.space && kind != AG_ATTR_INTEGER && kind != AG_ATTR_STRING &&
      kind != AG_ATTR_DICTIONARY && kind != AG_ATTR_DIALECT)
    ag_scan_fail(in, start, "unsupported memory space Attribute");
}

const ag_type *ag_parse_memref(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.numbers.count;
  ag_scan_expect(in, '<', "expected '<' in memref type");
  bool ranked = ag_parse_dimensions(reader);
  const char *element_at = ag_scan_here(in);
  const ag_type *element = ag_parse_type(reader);
  if (!is_among(element, MEMREF_ELEMENTS))
    ag_scan_fail(in, element_at, "invalid memref element type");
  memref_parts parts = parse_memref_parts(reader, ranked);
  ag_shape shape = pop_shape(reader, base);
  check_memref(in, start, parts, shape.rank);
  if (!ag_reader_ok(reader))
    return NULL;
  return ranked ? ag_type_new_memref(reader->context, shape, element, parts.layout, parts.space)
                : ag_type_new_unranked_memref(reader->context, element, parts.space);
}
