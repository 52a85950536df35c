// Dictionaries. Those of ops are most of a file's bytes, so each `key = value` is looked up whole
// before it is parsed.
#include "text/attribute.h"
#include "text/search.h"

// A comma that is followed by a bare key. Those in a list of numbers or strings are not.
static bool ends_pair(const ag_scanner *in, const char *comma) {
  return in->end - comma > 2 && ag_byte_is(comma[1 + (comma[1] == ' ')], AG_BYTE_LETTER);
}

// The text from the cursor to the ',' or '}' that probably ends the pair. Empty if none is near.
static ag_str guess_extent(const ag_scanner *in) {
  const char *limit = in->end - in->at > AG_MEMO_LONGEST ? in->at + AG_MEMO_LONGEST : in->end;
  const char *end = ag_search(in->at, limit, ',', '}');
  while (end < limit && *end == ',' && !ends_pair(in, end))
    end = ag_search(end + 1, limit, ',', '}');
  bool found = end < limit && (*end == ',' || *end == '}');
  return (ag_str){in->at, found ? (size_t)(end - in->at) : 0};
}

static ag_pair parse_pair_afresh(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_pair pair = {.at = in->at};
  ag_str key;
  if (!ag_scan_name(in, &key))
    ag_scan_missing(in, "expected attribute name");
  else if (key.size == 0)
    ag_scan_fail(in, pair.at, "expected valid attribute name");
  pair.key = ag_name_intern(reader->context, key);
  pair.value = ag_scan_accept(in, '=') ? ag_parse_attr(reader) : ag_attr_new_unit(reader->context);
  ag_reader_built(reader, pair.at);
  return pair;
}

static ag_pair parse_pair(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_scan_peek(in);
  ag_str text = guess_extent(in);
  ag_memo_slot *slot = ag_memo_find(&reader->pair_memo, text);
  if (ag_memo_holds(slot, text)) {
    in->at += text.size;
    return (ag_pair){slot->key, slot->value, text.data};
  }
  ag_pair pair = parse_pair_afresh(reader);
  if (ag_scan_ok(in) && in->at == text.data + text.size)
    *slot = (ag_memo_slot){text, pair.key, pair.value};
  return pair;
}

// Marks each key with the number of this dictionary, which takes linear time for any keys.
static void check_keys(ag_reader *reader, const ag_pair pairs[], size_t count) {
  while (reader->key_marks.count < ag_context_name_limit(reader->context))
    if (!AG_APPEND(reader, &reader->key_marks, 0))
      return;
  size_t dictionary = ++reader->dictionary_count;
  for (size_t i = 0; i < count; i++) {
    size_t *mark = &reader->key_marks.items[pairs[i].key->id];
    if (*mark == dictionary)
      ag_scan_fail(&reader->in, pairs[i].at, "duplicate key '%.*s' in dictionary attribute",
                   AG_QUOTE(pairs[i].key->text));
    *mark = dictionary;
  }
}

void ag_parse_pairs(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  size_t base = reader->stacks.pairs.count;
  if (!ag_scan_open(in, '{', '}', "expected '{' in attribute dictionary"))
    return;
  do {
    ag_pair pair = parse_pair(reader);
    AG_STACK(reader, pairs, pair);
  } while (ag_scan_accept(in, ','));
  if (ag_scan_ok(in))
    check_keys(reader, reader->stacks.pairs.items + base, reader->stacks.pairs.count - base);
  if (!ag_scan_expect(in, '}', "expected '}' in attribute dictionary"))
    reader->stacks.pairs.count = base;
}

const ag_attr *ag_parse_dictionary(ag_reader *reader) {
  ag_stacks *stacks = &reader->stacks;
  const char *start = ag_scan_here(&reader->in);
  size_t base = stacks->pairs.count;
  ag_parse_pairs(reader);
  stacks->named_attrs.count = 0;
  for (size_t i = base; i < stacks->pairs.count; i++)
    AG_STACK(reader, named_attrs,
             (ag_named_attr){stacks->pairs.items[i].key->text, stacks->pairs.items[i].value});
  stacks->pairs.count = base;
  const ag_attr *dictionary =
      ag_attr_new_dictionary(reader->context, stacks->named_attrs.items, stacks->named_attrs.count);
  return ag_reader_built(reader, start) ? dictionary : NULL;
}
