// dense<...>, sparse<...>, dense_resource<...> and array<...>.
#include "ir/value/attr.h"
#include "ir/value/number.h"
#include "text/read/value/attribute.h"
#include "text/read/value/literal.h"
#include "text/read/value/number.h"
#include "text/read/value/type.h"

#include <attrgen/elements.h>

// Reads the type of elements, and returns the builtin type that says their shape. If what was read
// is a dialect's type, it is left in `*of_dialect`.
static const ag_type *parse_shaped_type(ag_reader *reader, const ag_type **of_dialect) {
  ag_scan_expect(&reader->in, ':', "expected ':'");
  const ag_type *type = ag_parse_type(reader);
  const ag_type *tensor = ag_tensor_like(reader, type, reader->in.at);
  *of_dialect = tensor ? type : NULL;
  return tensor ? tensor : type;
}

static const ag_attr *as_written(ag_reader *reader, const ag_attr *attr,
                                 const ag_type *of_dialect) {
  return attr && of_dialect ? ag_attr_retype_elements(reader->context, attr, of_dialect) : attr;
}

static const ag_type *parse_elements_type(ag_reader *reader, const char *start,
                                          const ag_type **of_dialect) {
  ag_scan_expect(&reader->in, '>', "expected '>'");
  const ag_type *type = parse_shaped_type(reader, of_dialect);
  if (!ag_type_is_shaped(type))
    ag_scan_fail(&reader->in, start, "elements literal must be a shaped type");
  else if (!ag_type_has_static_shape(type))
    ag_scan_fail(&reader->in, start, "elements literal type must have static shape");
  ag_reader_imply(reader, start, ag_type_shape(type).rank);
  return type;
}

const ag_attr *ag_parse_dense(ag_reader *reader, const char *start) {
  ag_scan_expect(&reader->in, '<', "expected '<' after 'dense'");
  ag_literal literal =
      ag_scan_peek(&reader->in) == '>' ? ag_literal_empty(reader) : ag_literal_skim(reader);
  const ag_type *of_dialect;
  const ag_type *type = parse_elements_type(reader, start, &of_dialect);
  const ag_attr *attr = ag_literal_elements(reader, &literal, type, start);
  reader->stacks.numbers.count = literal.shape;
  return as_written(reader, attr, of_dialect);
}

// One half of a sparse attribute: a tensor of the literal's shape, or of `splat` if it has none.
static const ag_attr *sparse_part(ag_reader *reader, const ag_literal *literal, ag_shape splat,
                                  const ag_type *element, const char *start) {
  ag_shape shape = literal->rank > 0 ? ag_literal_shape(reader, literal) : splat;
  const ag_type *type = ag_type_new_tensor(reader->context, shape, element, NULL);
  return ag_literal_elements(reader, literal, type, start);
}

static void check_sparse_shapes(ag_reader *reader, ag_shape whole, ag_shape indices,
                                ag_shape values, const char *start) {
  bool indices_fit = indices.rank == 2 ? (uint64_t)indices.dimensions[1] == whole.rank
                                       : indices.rank == 1 && whole.rank == 1;
  if (values.rank != 1)
    ag_scan_fail(&reader->in, start, "expected 1-d tensor for sparse element values");
  else if (!indices_fit || indices.dimensions[0] != values.dimensions[0])
    ag_scan_fail(&reader->in, start,
                 "expected shape ([%s]); inferred shape of indices literal ([%s]); "
                 "inferred shape of values literal ([%s])",
                 ag_reader_show_shape(reader, whole), ag_reader_show_shape(reader, indices),
                 ag_reader_show_shape(reader, values));
}

static void check_sparse(ag_reader *reader, const ag_type *type, const ag_attr *indices,
                         const ag_attr *values, const char *start) {
  ag_shape whole = ag_type_shape(type);
  check_sparse_shapes(reader, whole, ag_type_shape(ag_attr_type_of(indices)),
                      ag_type_shape(ag_attr_type_of(values)), start);
  int64_t index = 0;
  for (size_t i = 0; ag_reader_ok(reader) && whole.rank > 0 && i < ag_attr_count(indices); i++)
    if (ag_attr_get_integer_element(indices, i, &index) &&
        (index < 0 || index >= whole.dimensions[i % whole.rank]))
      ag_scan_fail(&reader->in, start,
                   "sparse index #%zu is not contained within the value shape of type '%s'",
                   i / whole.rank, ag_reader_show_type(reader, type));
}

const ag_attr *ag_parse_sparse(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '<', "Expected '<' after 'sparse'");
  ag_literal where = ag_literal_empty(reader);
  ag_literal what = where;
  if (ag_scan_peek(in) == '"')
    ag_scan_reject(in, "expected integer literal");
  if (ag_scan_peek(in) != '>') {
    where = ag_literal_skim(reader);
    ag_scan_expect(in, ',', "expected ','");
    what = ag_literal_skim(reader);
  }
  const ag_type *of_dialect;
  const ag_type *type = parse_elements_type(reader, start, &of_dialect);
  int64_t count =
      where.rank > 0 ? ag_literal_shape(reader, &where).dimensions[0] : where.scalars > 0;
  const int64_t splat[] = {count, (int64_t)ag_type_shape(type).rank};
  const ag_type *i64 = ag_type_new_integer(reader->context, 64, AG_SIGNLESS);
  const ag_attr *indices = sparse_part(reader, &where, (ag_shape){splat, 2}, i64, start);
  const ag_attr *values =
      sparse_part(reader, &what, (ag_shape){splat, 1}, ag_type_element(type), start);
  reader->stacks.numbers.count = where.shape;
  if (ag_reader_built(reader, start))
    check_sparse(reader, type, indices, values, start);
  if (!ag_reader_ok(reader))
    return NULL;
  return as_written(reader, ag_attr_new_sparse(reader->context, type, indices, values), of_dialect);
}

const ag_attr *ag_parse_dense_resource(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  ag_str key;
  ag_scan_expect(in, '<', "expected '<' after 'dense_resource'");
  if (!ag_scan_name(in, &key))
    ag_scan_reject(in, "expected identifier key for 'resource' entry");
  ag_scan_expect(in, '>', "expected '>'");
  const char *type_at = ag_scan_here(in);
  const ag_type *of_dialect;
  const ag_type *type = parse_shaped_type(reader, &of_dialect);
  if (!ag_type_is_shaped(type))
    ag_scan_fail(in, type_at, "`dense_resource` expected a shaped type");
  if (!ag_reader_built(reader, start))
    return NULL;
  return as_written(reader, ag_attr_new_dense_resource(reader->context, type, key), of_dialect);
}

static const ag_type *parse_array_type(ag_reader *reader) {
  const char *at = ag_scan_here(&reader->in);
  const ag_type *type = ag_parse_type(reader);
  if (!ag_type_is_integer(type) && !ag_scalar_format(type))
    ag_scan_fail(&reader->in, at, "expected integer or float type, got: '%s'",
                 ag_reader_show_type(reader, type));
  else if (ag_type_width(type) % 8 && ag_type_width(type) != 1)
    ag_scan_fail(&reader->in, at, "element type bitwidth must be a multiple of 8");
  return type;
}

static void parse_array_element(ag_reader *reader, const ag_type *type, ag_buffer *data) {
  ag_scanner *in = &reader->in;
  if (ag_type_width(type) == 1 && !ag_scan_peek_word(in).size)
    ag_scan_reject(in, "expected 'true' or 'false' values for i1 type");
  if (!ag_number_afford(reader, ag_scan_here(in), type, 1))
    return;
  char *room = ag_buffer_extend(data, ag_type_storage_size(type));
  if (ag_reader_memory(reader, room))
    ag_parse_element(reader, type, room);
}

const ag_attr *ag_parse_dense_array(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '<', "expected '<' after 'array'");
  const ag_type *type = parse_array_type(reader);
  ag_buffer data = {.allocator = reader->context->allocator};
  if (!ag_scan_accept(in, '>')) {
    ag_scan_expect(in, ':', "expected ':' after dense array type");
    do
      parse_array_element(reader, type, &data);
    while (ag_scan_more(in, '>', "expected '>' to close an array attribute"));
  }
  const ag_attr *array = ag_reader_built(reader, start)
                             ? ag_attr_new_dense_array(reader->context, type, ag_buffer_text(&data))
                             : NULL;
  ag_buffer_free(&data);
  return array;
}
