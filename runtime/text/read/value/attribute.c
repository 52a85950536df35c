// Strings, arrays, symbol references and distinct attributes, and the choice among all kinds.
#include "text/read/value/attribute.h"

#include "text/read/value/dialect.h"
#include "text/read/value/number.h"
#include "text/read/value/type.h"

static const ag_attr *parse_string(ag_reader *reader) {
  ag_str text = ag_scan_string(&reader->in);
  if (ag_scan_accept(&reader->in, ':'))
    return ag_attr_new_typed_string(reader->context, text, ag_parse_type(reader));
  return ag_attr_new_string(reader->context, text);
}

static const ag_attr *parse_array(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.attrs.count;
  if (ag_scan_open(in, '[', ']', "expected '['")) {
    do {
      const ag_attr *item = ag_parse_attr(reader);
      AG_STACK(reader, attrs, item);
    } while (ag_scan_more(in, ']', "expected ',' or ']'"));
  }
  const ag_attr *array = ag_attr_new_array(reader->context, AG_ABOVE(reader->stacks.attrs, base));
  reader->stacks.attrs.count = base;
  return array;
}

// Takes `::`, but leaves a single colon, which may start the type of an op.
static bool accept_double_colon(ag_scanner *in) {
  const char *start = in->at;
  if (!ag_scan_accept(in, ':'))
    return false;
  bool found = ag_scan_accept(in, ':');
  if (!found)
    in->at = start;
  return found;
}

static const ag_attr *parse_symbol_ref(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.strings.count;
  do {
    if (ag_scan_peek(in) != '@') {
      ag_scan_reject(in, "expected nested symbol reference identifier");
      break;
    }
    ag_str name = ag_scan_symbol(in);
    AG_STACK(reader, strings, name);
  } while (accept_double_colon(in));
  const ag_attr *reference =
      ag_attr_new_nested_symbol_ref(reader->context, AG_ABOVE(reader->stacks.strings, base));
  reader->stacks.strings.count = base;
  return reference;
}

static const ag_attr *find_distinct(ag_reader *reader, uint64_t id, const ag_attr *referenced) {
  ag_str key = ag_arena_copy(&reader->in.scratch, (ag_str){(const char *)&id, sizeof id});
  void **place = key.data ? ag_map_at(&reader->distinct, key) : NULL;
  if (!ag_reader_memory(reader, place))
    return NULL;
  if (!*place) {
    *place = (void *)ag_attr_new_distinct(reader->context, referenced);
    AG_APPEND(reader, &reader->distinct_order, (ag_kept_distinct){*place, id});
  }
  return *place;
}

static const ag_attr *parse_distinct(ag_reader *reader, const char *start) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '[', "expected '[' after 'distinct'");
  uint64_t id = ag_scan_unsigned(in, UINT64_MAX, "expected distinct ID");
  ag_scan_expect(in, ']', "expected ']' to close distinct ID");
  ag_scan_expect(in, '<', "expected '<' after distinct ID");
  const ag_attr *referenced =
      ag_scan_peek(in) == '>' ? ag_attr_new_unit(reader->context) : ag_parse_attr(reader);
  ag_scan_expect(in, '>', "expected '>' to close distinct attribute");
  const ag_attr *distinct = find_distinct(reader, id, referenced);
  if (distinct && ag_attr_referenced(distinct) != referenced)
    ag_scan_fail(in, start, "referenced attribute does not match previous definition: %s",
                 ag_reader_show_attr(reader, ag_attr_referenced(distinct)));
  return distinct;
}

static const struct {
  const char *word;
  const ag_attr *(*parse)(ag_reader *reader, const char *start);
} keywords[] = {
    {"dense", ag_parse_dense},           {"loc", ag_parse_location},
    {"array", ag_parse_dense_array},     {"affine_map", ag_parse_affine_map},
    {"affine_set", ag_parse_affine_set}, {"strided", ag_parse_strided},
    {"sparse", ag_parse_sparse},         {"dense_resource", ag_parse_dense_resource},
    {"distinct", parse_distinct},
};

// What starts with a keyword, and types.
static const ag_attr *parse_worded(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = in->at;
  for (size_t i = 0; i < AG_COUNT(keywords); i++)
    if (ag_scan_accept_word(in, keywords[i].word))
      return keywords[i].parse(reader, start);
  bool truth = false;
  if (ag_scan_bool(in, &truth))
    return ag_attr_new_bool(reader->context, truth);
  if (ag_scan_accept_word(in, "unit"))
    return ag_attr_new_unit(reader->context);
  if (ag_sees_type(reader))
    return ag_attr_new_type(reader->context, ag_parse_type(reader));
  ag_scan_missing(in, "expected attribute value");
  return NULL;
}

bool ag_sees_attr(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  char first = ag_scan_peek(in);
  ag_str word = ag_scan_peek_word(in);
  for (size_t i = 0; i < AG_COUNT(keywords); i++)
    if (ag_str_equal(word, ag_str_of(keywords[i].word)))
      return true;
  return ag_byte_is(first, AG_BYTE_DIGIT) || ag_is_one_of(first, "\"[{@#") ||
         (first == '-' && !ag_scan_sees(in, "->")) || ag_str_equal(word, AG_STR("true")) ||
         ag_str_equal(word, AG_STR("false")) || ag_str_equal(word, AG_STR("unit")) ||
         ag_sees_type(reader);
}

static const ag_attr *parse_any(ag_reader *reader) {
  char first = ag_scan_peek(&reader->in);
  switch (first) {
  case '"': return parse_string(reader);
  case '[': return parse_array(reader);
  case '{': return ag_parse_dictionary(reader);
  case '@': return parse_symbol_ref(reader);
  case '#': return ag_parse_dialect_attr(reader);
  case '-': return ag_parse_number(reader, NULL);
  default:
    return ag_byte_is(first, AG_BYTE_DIGIT) ? ag_parse_number(reader, NULL) : parse_worded(reader);
  }
}

const ag_attr *ag_parse_attr(ag_reader *reader) {
  const char *start = ag_scan_here(&reader->in);
  if (!ag_reader_enter(reader))
    return NULL;
  const ag_attr *attr = parse_any(reader);
  ag_reader_leave(reader);
  return ag_reader_built(reader, start) ? attr : NULL;
}
