// A key is a row of tokens, each a tag and then its bytes in one spelling. A long string or group
// in brackets is folded: it is kept once, and stands in keys as its address. So an alias has a
// short key however much it expands to, and the time taken is linear in the text.
#include "text/scan/key.h"

#include "ir/float/float.h"

enum { WORD = 'w', MARK = 'm', INTEGER = 'i', FLOAT = 'f', STRING = 's', FOLDED = '&' };

enum { LONGEST_GROUP = 64, LONGEST_ALIAS = 8 * LONGEST_GROUP, LARGEST_EXPONENT = 1 << 30 };

// MLIR's tokens depend on their context in shapes, where `0x4xi8` is `0 x 4 x i8`.
typedef enum { AFTER_OTHER, AFTER_DIMENSION, BEFORE_DIMENSION } position;

typedef struct {
  ag_keys *keys;
  ag_scanner *file;
  ag_scanner in;
  position position;
} lexer;

ag_keys ag_keys_new(const ag_allocator *allocator) {
  return (ag_keys){
      .key.allocator = allocator, .folded.allocator = allocator, .aliases.allocator = allocator};
}

void ag_keys_free(ag_keys *keys) {
  ag_free(keys->key.allocator, keys->open.items);
  ag_free(keys->key.allocator, keys->definitions.items);
  ag_map_free(&keys->folded);
  ag_map_free(&keys->aliases);
  ag_buffer_free(&keys->key);
}

static void add_token(lexer *self, char tag, const void *bytes, size_t size) {
  char *room = ag_buffer_extend(&self->keys->key, 1 + size);
  if (room) {
    *room = tag;
    memcpy(room + 1, bytes, size);
  }
}

static void add_word(lexer *self, const char *start) {
  add_token(self, WORD, start, (size_t)(self->in.at - start));
  ag_buffer_add_char(&self->keys->key, ' ');
}

// A copy of the key from `start` on, which is cut off. Empty if memory ran out.
static ag_str take_key(ag_keys *keys, ag_scanner *file, size_t start) {
  ag_str copy =
      ag_arena_copy(&file->scratch, ag_str_slice(ag_buffer_text(&keys->key), start, SIZE_MAX));
  keys->key.size = start;
  return ag_scan_memory(file, copy.data && !keys->key.failed) ? copy : AG_STR("");
}

static void fold(lexer *self, size_t start, size_t longest) {
  if (self->keys->key.size - start <= longest)
    return;
  ag_str part = take_key(self->keys, self->file, start);
  void **place = ag_map_at(&self->keys->folded, part);
  if (!ag_scan_memory(self->file, place))
    return;
  if (!*place)
    *place = (void *)part.data;
  add_token(self, FOLDED, (const void *)place, sizeof *place);
}

static void add_string(lexer *self) {
  size_t start = self->keys->key.size;
  ag_str text = ag_scan_string(&self->in);
  add_token(self, STRING, &text.size, sizeof text.size);
  ag_buffer_add(&self->keys->key, text);
  fold(self, start, LONGEST_GROUP);
}

// Adds its significant digits and the power of ten of the first. False if that is out of reach.
static bool add_float(lexer *self, ag_str text) {
  const char *point = ag_scan_past(&self->in, text.data, AG_BYTE_DIGIT);
  const char *end = ag_scan_past(&self->in, point + 1, AG_BYTE_DIGIT);
  ag_str exponent = ag_str_slice(text, (size_t)(end + 1 - text.data), text.size);
  bool is_negative = ag_str_strip_prefix(&exponent, AG_STR("-"));
  ag_str_strip_prefix(&exponent, AG_STR("+"));
  uint64_t magnitude;
  if (!ag_number_fits((ag_number){.form = AG_NUMBER_DECIMAL, .text = exponent}, LARGEST_EXPONENT,
                      &magnitude))
    return false;
  const char *first = text.data;
  while (first < end && (*first == '0' || *first == '.'))
    first++;
  while (end > first && (end[-1] == '0' || end[-1] == '.'))
    end--;
  int64_t power =
      (is_negative ? -(int64_t)magnitude : (int64_t)magnitude) + (point - first) + (first > point);
  add_token(self, FLOAT, first < end ? &power : &(int64_t){0}, sizeof power);
  if (first < point && point < end) {
    ag_buffer_add(&self->keys->key, (ag_str){first, (size_t)(point - first)});
    first = point + 1;
  }
  ag_buffer_add(&self->keys->key, (ag_str){first, (size_t)(end - first)});
  ag_buffer_add_char(&self->keys->key, ' ');
  return true;
}

// Whether what was taken for a hexadecimal number starts with a dimension of 0, as in `0x4xi8`,
// `0xf32` and TensorFlow's `shape<0x3>`.
static bool starts_with_dimension(const lexer *self, ag_str hex) {
  ag_str key = ag_buffer_text(&self->keys->key);
  return self->position == BEFORE_DIMENSION ||
         ag_scan_past(&self->in, self->in.at, AG_BYTE_WORD) > self->in.at ||
         ag_float_kind_named(ag_str_slice(hex, 2, hex.size)) ||
         ag_str_ends_with(key, AG_STR("shape m<"));
}

static position add_number(lexer *self) {
  ag_scanner *in = &self->in;
  ag_number number = ag_scan_number(in);
  if (number.form == AG_NUMBER_HEX && starts_with_dimension(self, number.text)) {
    number.form = AG_NUMBER_DECIMAL;
    number.text.size = 1;
    in->at = number.text.data + 1;
  }
  uint64_t value;
  if (in->at < in->end && *in->at != 'x' && ag_byte_is(*in->at, AG_BYTE_WORD)) {
    in->at = ag_scan_past(in, in->at, AG_BYTE_WORD); // no number, but something like 1.10.2 or 07ab
  } else if (ag_number_fits(number, UINT64_MAX, &value)) {
    add_token(self, INTEGER, &value, sizeof value);
    return AFTER_DIMENSION;
  } else if (number.form == AG_NUMBER_FLOAT && add_float(self, number.text)) {
    return AFTER_OTHER;
  }
  add_word(self, number.text.data);
  return AFTER_OTHER;
}

static void add_name_or_alias(lexer *self) {
  ag_scanner *in = &self->in;
  const char *start = in->at;
  const char *digits = ag_scan_past(in, start + 1, AG_BYTE_DIGIT);
  in->at = digits > start + 1 ? digits : ag_scan_past(in, digits, AG_BYTE_SUFFIX);
  bool has_body = in->at < in->end && *in->at == '<';
  const ag_str *key = has_body ? NULL : ag_map_get(&self->keys->aliases, ag_scan_since(in, start));
  if (key)
    ag_buffer_add(&self->keys->key, *key);
  else
    add_word(self, start);
}

static position add_mark(lexer *self) {
  ag_keys *keys = self->keys;
  char mark = *self->in.at++;
  if (mark == '<' || mark == '(' || mark == '[' || mark == '{')
    ag_scan_memory(self->file, AG_PUSH(keys->key.allocator, &keys->open, keys->key.size));
  add_token(self, MARK, &mark, 1);
  size_t start = keys->open.count > 0 ? keys->open.items[keys->open.count - 1] : 0;
  if (keys->open.count > 0 && !keys->key.failed &&
      ag_opening_bracket(mark) == keys->key.data[start + 1]) {
    keys->open.count--;
    fold(self, start, LONGEST_GROUP);
  }
  return mark == '?' || mark == '*' || mark == ']' ? AFTER_DIMENSION : AFTER_OTHER;
}

static position add_next(lexer *self) {
  ag_scanner *in = &self->in;
  const char *start = in->at;
  if (*start == 'x' && self->position == AFTER_DIMENSION) {
    in->at++;
    add_word(self, start);
    return BEFORE_DIMENSION;
  }
  if (ag_byte_is(*start, AG_BYTE_DIGIT))
    return add_number(self);
  if (*start == '"')
    add_string(self);
  else if (*start == '#' || *start == '!')
    add_name_or_alias(self);
  else if (ag_scan_word(in).size > 0 || ag_scan_take(in, "->"))
    add_word(self, start);
  else
    return add_mark(self);
  return AFTER_OTHER;
}

// Adds the tokens of `text`, or else its bytes. A comment that no line break ends may be no
// comment, as in `url<http://a>`, and a quote in a comment may leave a string open.
static void add_text(ag_keys *keys, ag_scanner *file, ag_str text, size_t longest) {
  lexer self = {keys, file, ag_scanner_of(text, keys->key.allocator), AFTER_OTHER};
  size_t start = keys->key.size;
  keys->open.count = 0;
  const char *end = text.data;
  for (; ag_scan_peek(&self.in); end = self.in.at)
    self.position = add_next(&self);
  ag_scan_memory(file, self.in.status != AG_OUT_OF_MEMORY);
  ag_str rest = ag_scan_since(&self.in, end);
  while (rest.size > 0 && (rest.data[rest.size - 1] == ' ' || rest.data[rest.size - 1] == '\t'))
    rest.size--;
  if (!ag_scan_ok(&self.in) || (rest.size > 0 && !ag_str_ends_with(rest, AG_STR("\n")))) {
    keys->key.size = start;
    add_word(&self, text.data);
  }
  fold(&self, start, longest);
  ag_scanner_free(&self.in);
}

void ag_keys_define(ag_keys *keys, ag_scanner *in, ag_str definition) {
  ag_scan_memory(in, AG_PUSH(keys->key.allocator, &keys->definitions, definition));
}

// In the order of the file, so that each finds those that it mentions without recursion.
static void key_definitions(ag_keys *keys, ag_scanner *file) {
  for (; keys->keyed_definitions < keys->definitions.count; keys->keyed_definitions++) {
    ag_scanner in = ag_scanner_of(keys->definitions.items[keys->keyed_definitions], NULL);
    ag_str name = ag_scan_prefixed(&in);
    ag_scan_accept(&in, '=');
    add_text(keys, file, (ag_str){in.at, (size_t)(in.end - in.at)}, LONGEST_ALIAS);
    ag_str *key = ag_arena_allocate(&file->scratch, sizeof *key);
    void **place = ag_map_at(&keys->aliases, name);
    if (!key || !place) {
      ag_scan_memory(file, false);
      return;
    }
    *key = take_key(keys, file, 0);
    *place = key;
  }
}

ag_str ag_key_of(ag_keys *keys, ag_scanner *in, ag_str prefix, ag_str text) {
  if (memchr(text.data, '#', text.size) || memchr(text.data, '!', text.size))
    key_definitions(keys, in);
  ag_buffer_add(&keys->key, prefix);
  add_text(keys, in, text, SIZE_MAX);
  return take_key(keys, in, 0);
}
