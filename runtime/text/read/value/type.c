// Types other than the shaped ones, and the choice among all.
#include "text/read/value/type.h"

#include "ir/value/number.h"
#include "text/read/value/dialect.h"
#include "text/scan/search.h"

static void push_type(ag_reader *reader) {
  const ag_type *type = ag_parse_type(reader);
  AG_STACK(reader, types, type);
}

void ag_parse_types(ag_reader *reader) {
  do
    push_type(reader);
  while (ag_scan_accept(&reader->in, ','));
}

static void parse_type_list(ag_reader *reader) {
  if (!ag_scan_open(&reader->in, '(', ')', "expected '('"))
    return;
  do
    push_type(reader);
  while (ag_scan_more(&reader->in, ')', "expected ')'"));
}

void ag_parse_result_types(ag_reader *reader) {
  if (ag_scan_peek(&reader->in) == '(')
    parse_type_list(reader);
  else
    push_type(reader);
}

static const ag_type *parse_function(ag_reader *reader) {
  ag_stacks *stacks = &reader->stacks;
  size_t inputs = stacks->types.count;
  parse_type_list(reader);
  size_t results = stacks->types.count;
  ag_scan_expect_arrow(&reader->in, "expected '->' in function type");
  ag_parse_result_types(reader);
  const ag_type *type = ag_type_new_function(reader->context, AG_ITEMS(stacks->types, inputs),
                                             results - inputs, AG_ABOVE(stacks->types, results));
  stacks->types.count = inputs;
  return type;
}

static const ag_type *parse_tuple(ag_reader *reader, const char *start) {
  size_t base = reader->stacks.types.count;
  if (ag_scan_open(&reader->in, '<', '>', "expected '<' in tuple type")) {
    ag_parse_types(reader);
    ag_scan_expect(&reader->in, '>', "expected '>' in tuple type");
  }
  const ag_type *type = ag_type_new_tuple(reader->context, AG_ABOVE(reader->stacks.types, base));
  reader->stacks.types.count = base;
  return ag_reader_built(reader, start) ? type : NULL;
}

static const ag_type *parse_complex(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '<', "expected '<' in complex type");
  const char *element_at = ag_scan_here(in);
  const ag_type *element = ag_parse_type(reader);
  ag_scan_expect(in, '>', "expected '>' in complex type");
  if (!ag_type_is_integer(element) && !ag_scalar_format(element))
    ag_scan_fail(in, element_at, "invalid element type for complex");
  return ag_reader_built(reader, start) ? ag_type_new_complex(reader->context, element) : NULL;
}

static const ag_type *parse_index(ag_reader *reader, const char *start) {
  (void)start;
  return ag_type_new_index(reader->context);
}

static const ag_type *parse_none(ag_reader *reader, const char *start) {
  (void)start;
  return ag_type_new_none(reader->context);
}

typedef struct {
  ag_str word;
  const ag_type *(*parse)(ag_reader *reader, const char *start);
} keyword;

static const keyword keywords[] = {
    {AG_STR_INIT("tensor"), ag_parse_tensor}, {AG_STR_INIT("vector"), ag_parse_vector},
    {AG_STR_INIT("memref"), ag_parse_memref}, {AG_STR_INIT("index"), parse_index},
    {AG_STR_INIT("complex"), parse_complex},  {AG_STR_INIT("tuple"), parse_tuple},
    {AG_STR_INIT("none"), parse_none},
};

static const keyword *find_keyword(ag_str word) {
  for (size_t i = 0; i < AG_COUNT(keywords); i++)
    if (ag_str_equal(word, keywords[i].word))
      return &keywords[i];
  return NULL;
}

// The digits of `i32`, `si32` or `ui32`; empty for any other word.
static ag_str integer_width(const ag_scanner *in, ag_str word) {
  bool is_integer = ag_str_strip_prefix(&word, AG_STR("i")) ||
                    ag_str_strip_prefix(&word, AG_STR("si")) ||
                    ag_str_strip_prefix(&word, AG_STR("ui"));
  if (!is_integer || ag_scan_past(in, word.data, AG_BYTE_DIGIT) != word.data + word.size)
    word.size = 0;
  return word;
}

static const ag_type *integer_type(ag_reader *reader, ag_str word, ag_str digits) {
  uint64_t width = 0;
  ag_number number = {.form = AG_NUMBER_DECIMAL, .text = digits};
  if (!ag_number_fits(number, AG_MAX_INTEGER_WIDTH, &width)) {
    ag_scan_fail(&reader->in, word.data, "integer bitwidth is limited to %d bits",
                 AG_MAX_INTEGER_WIDTH);
    return NULL;
  }
  ag_signedness sign = *word.data == 's'   ? AG_SIGNED
                       : *word.data == 'u' ? AG_UNSIGNED
                                           : AG_SIGNLESS;
  return ag_type_new_integer(reader->context, (uint32_t)width, sign);
}

const ag_type *ag_number_type_named(ag_reader *reader, ag_str word) {
  ag_scanner in = ag_scanner_of(word, NULL);
  ag_str digits = integer_width(&in, word);
  if (ag_number_fits((ag_number){.form = AG_NUMBER_DECIMAL, .text = digits}, AG_MAX_INTEGER_WIDTH,
                     &(uint64_t){0}) &&
      digits.size > 0)
    return integer_type(reader, word, digits);
  if (ag_str_equal(word, AG_STR("index")))
    return ag_type_new_index(reader->context);
  ag_float_kind kind = ag_float_kind_named(word);
  return kind ? ag_type_new_float(reader->context, kind) : NULL;
}

bool ag_sees_type(ag_reader *reader) {
  char first = ag_scan_peek(&reader->in);
  ag_str word = ag_scan_peek_word(&reader->in);
  return first == '!' || first == '(' || find_keyword(word) ||
         integer_width(&reader->in, word).size > 0 || ag_float_kind_named(word);
}

static const ag_type *parse_any(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  char first = ag_scan_peek(in);
  if (first == '!')
    return ag_parse_dialect_type(reader);
  if (first == '(')
    return parse_function(reader);
  ag_str word = ag_scan_word(in);
  const keyword *found = find_keyword(word);
  if (found)
    return found->parse(reader, word.data);
  ag_str digits = integer_width(in, word);
  if (digits.size > 0)
    return integer_type(reader, word, digits);
  ag_float_kind kind = ag_float_kind_named(word);
  if (kind)
    return ag_type_new_float(reader->context, kind);
  in->at = word.data;
  ag_scan_missing(in, "expected non-function type");
  return NULL;
}

// Where the type at the cursor probably ends. Tensors, vectors and memrefs all have their '<' after
// six letters, and mostly close all their brackets at once, as in tensor<?x!t.list<f32>>.
static const char *guess_end(const char *at) {
  const char *limit = at + AG_CACHE_LONGEST;
  if (at[6] != '<')
    return ag_search(at, limit, ',', ')', ' ' + 1);
  const char *end = ag_search(at, limit, '>', '>', 0);
  while (end < limit && *end == '>')
    end++;
  return end;
}

static const ag_type *parse_afresh(ag_reader *reader) {
  const char *start = reader->in.at;
  if (!ag_reader_enter(reader))
    return NULL;
  const ag_type *type = parse_any(reader);
  ag_reader_leave(reader);
  return ag_reader_built(reader, start) ? type : NULL;
}

const ag_type *ag_parse_type(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_scan_peek(in);
  if (!ag_cache_has_room(in))
    return parse_afresh(reader);
  ag_str text = ag_cache_stretch(in, guess_end(in->at));
  const ag_meaning *known = ag_cache_recall(&reader->type_cache, in, text);
  if (known)
    return known->type;
  const ag_type *type = parse_afresh(reader);
  ag_cache_keep(&reader->type_cache, in, text, (ag_meaning){.type = type});
  return type;
}
