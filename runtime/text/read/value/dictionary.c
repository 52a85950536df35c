// Dictionaries. Those of ops are most of a file's bytes, so each `key = value` is looked up whole
// before it is parsed.
#include "text/read/name.h"
#include "text/read/value/attribute.h"
#include "text/read/value/novel.h"
#include "text/scan/search.h"

#define UNCLOSED "expected '}' in attribute dictionary"

enum { LONG_DICTIONARY = 64 }; // pairs

// A pair is an entry whose key has a place among the reader's marks. It is all zero after a
// failure.
static ag_entry parse_pair_afresh(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *at = in->at;
  const ag_name *key = ag_parse_key(reader);
  const ag_attr *value = ag_scan_take(in, " = ") || ag_scan_accept(in, '=')
                             ? ag_parse_attr(reader)
                             : ag_attr_new_unit(reader->context);
  while (ag_reader_built(reader, at) && reader->key_marks.count <= key->id)
    AG_APPEND(reader, &reader->key_marks, (ag_key_marks){0});
  return ag_reader_ok(reader) ? ag_entry_new(key, value, true) : (ag_entry){0};
}

// A value that is new to the context may never come again, like the name of a node, so it is not
// worth the slot of another before its second time.
static ag_entry parse_and_keep_pair(ag_reader *reader, ag_str text) {
  uint32_t first_new = ag_context_node_limit(reader->context);
  ag_entry pair = parse_pair_afresh(reader);
  if (pair.value < first_new)
    ag_cache_keep(&reader->pair_cache, &reader->in, text, (ag_meaning){.entry = pair});
  else
    ag_novel_offer(reader, text.data, pair);
  return pair;
}

// `open_pairs` have been read in this dictionary and those around it.
static AG_ALWAYS_INLINE ag_entry parse_pair(ag_reader *reader, size_t open_pairs) {
  ag_scanner *in = &reader->in;
  if (!ag_cache_has_room(in))
    return parse_pair_afresh(reader);
  ag_str text = ag_cache_stretch(in, ag_search_pair_end(in->at, in->at + AG_CACHE_LONGEST));
  const ag_meaning *known = open_pairs < LONG_DICTIONARY
                                ? ag_cache_recall(&reader->pair_cache, in, text)
                                : ag_cache_recall_in_order(&reader->pair_cache, in, text);
  return known ? known->entry : parse_and_keep_pair(reader, text);
}

static void report_repeat(ag_reader *reader, ag_entry pair, const char *at) {
  ag_str key = ag_context_name(reader->context, ag_entry_name(pair))->text;
  ag_scan_fail(&reader->in, at, "duplicate key '%.*s' in dictionary attribute", AG_QUOTE(key));
}

static inline bool open_dictionary(ag_scanner *in) {
  if (ag_scan_peek(in) != '{')
    return ag_scan_expect(in, '{', "expected '{' in attribute dictionary");
  in->at++;
  return ag_scan_peek(in) != '}' || !ag_scan_accept(in, '}');
}

void ag_start_entries(ag_reader *reader, bool are_properties) {
  ag_scanner *in = &reader->in;
  size_t dictionary = ++reader->dictionary_count;
  for (bool more = open_dictionary(in); more; more = ag_scan_more(in, '}', UNCLOSED)) {
    const char *at = ag_scan_here(in);
    ag_entry pair = ag_cache_has_room(in) && ag_novel_is_likely(reader) && ag_novel_take(reader)
                        ? (ag_entry){.key = reader->novel.key}
                        : parse_pair(reader, reader->stacks.entries.count);
    if (!pair.key)
      return;
    size_t *mark = &reader->key_marks.items[ag_entry_name(pair)].in_op;
    if (*mark == dictionary)
      report_repeat(reader, pair, at);
    *mark = dictionary;
    AG_STACK(reader, entries, ag_entry_as(pair, are_properties));
  }
}

void ag_parse_entries(ag_reader *reader, bool are_properties) {
  ag_start_entries(reader, are_properties);
  ag_novel_settle(reader);
}

// The keys are marked only now, when no dictionary in a value can come between them.
static const ag_attr *build_dictionary(ag_reader *reader, size_t base) {
  const ag_pair *pairs = reader->stacks.pairs.items;
  size_t dictionary = ++reader->dictionary_count;
  reader->stacks.named_attrs.count = 0;
  for (size_t i = base; i < reader->stacks.pairs.count && ag_reader_ok(reader); i++) {
    const ag_name *key = ag_context_name(reader->context, ag_entry_name(pairs[i].entry));
    size_t *mark = &reader->key_marks.items[key->id].in_attr;
    if (*mark == dictionary)
      report_repeat(reader, pairs[i].entry, pairs[i].at);
    *mark = dictionary;
    AG_STACK(reader, named_attrs,
             (ag_named_attr){key->text, ag_context_attr(reader->context, pairs[i].entry.value)});
  }
  return ag_attr_new_dictionary(reader->context, AG_ABOVE(reader->stacks.named_attrs, 0));
}

const ag_attr *ag_parse_dictionary(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = ag_scan_here(in);
  size_t base = reader->stacks.pairs.count;
  for (bool more = open_dictionary(in); more; more = ag_scan_more(in, '}', UNCLOSED)) {
    const char *at = ag_scan_here(in);
    ag_entry entry = parse_pair(reader, reader->stacks.pairs.count);
    AG_STACK(reader, pairs, (ag_pair){entry, at});
  }
  const ag_attr *dictionary = build_dictionary(reader, base);
  reader->stacks.pairs.count = base;
  return ag_reader_built(reader, start) ? dictionary : NULL;
}
