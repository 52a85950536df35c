// A name with a dot or a body belongs to a dialect, and is kept as text unless a def declares it.
// Any other is an alias.
#include "text/read/value/dialect.h"

#include "base/link.h"
#include "base/suggest.h"
#include "ir/value/declared.h"
#include "text/read/value/attribute.h"
#include "text/read/value/declared.h"
#include "text/read/value/type.h"

AG_LINK(codec);

typedef struct {
  ag_str dialect, data;
} symbol;

static bool has_dot(ag_str name) { return memchr(name.data, '.', name.size); }

static const char *noun_of(ag_str name) { return *name.data == '#' ? "attribute" : "type"; }

static bool at_body(const ag_scanner *in) { return in->at < in->end && *in->at == '<'; }

static void report_undefined(ag_reader *reader, ag_str name) {
  ag_str bare = ag_str_slice(name, 1, name.size);
  if (!ag_scan_fail(&reader->in, name.data, "undefined symbol alias id '%.*s'", AG_QUOTE(bare)))
    return;
  ag_suggestion guess = ag_suggest(name);
  for (size_t i = 0; i < reader->alias_order.count; i++)
    if (*reader->alias_order.items[i]->name.data == *name.data)
      ag_suggest_consider(&guess, reader->alias_order.items[i]->name);
  if (guess.found)
    ag_scan_note(&reader->in, guess.best.data, "did you mean '%.*s'?", AG_QUOTE(guess.best));
}

static const void *alias_value(ag_reader *reader, ag_str name) {
  const ag_alias *alias = ag_map_get(&reader->aliases, name);
  reader->needs_file |= !alias && ag_reader_ok(reader);
  if (!alias)
    report_undefined(reader, name);
  return alias ? alias->value : NULL;
}

ag_str ag_plain_line_ends(ag_reader *reader, ag_str text) {
  char *copy = text.data && memchr(text.data, '\r', text.size)
                   ? ag_reader_allocate(reader, text.size)
                   : NULL;
  if (!copy)
    return text;
  size_t size = 0;
  for (size_t i = 0; i < text.size; i++) {
    while (text.data[i] == '\n' && size > 0 && copy[size - 1] == '\r')
      size--; // a file that was converted twice has two
    copy[size++] = text.data[i];
  }
  return (ag_str){copy, size};
}

static void check_dialect(ag_scanner *in, ag_str name, ag_str dialect) {
  if (!dialect.size || !ag_byte_is(*dialect.data, AG_BYTE_LETTER) ||
      memchr(dialect.data, '-', dialect.size))
    ag_scan_fail(in, name.data, "invalid dialect namespace '%.*s'", AG_QUOTE(dialect));
  if (ag_str_equal(dialect, AG_STR("builtin")))
    ag_scan_fail(in, name.data, "dialect 'builtin' provides no %s parsing hook", noun_of(name));
}

// The rest of `#dialect.data`, `#dialect.name<body>` or `#dialect<data>`, after its name.
static symbol parse_symbol(ag_reader *reader, ag_str name) {
  ag_scanner *in = &reader->in;
  const char *name_end = name.data + name.size;
  const char *dot = memchr(name.data, '.', name.size);
  const char *separator = dot ? dot : name_end;
  if (at_body(in))
    ag_scan_body(in);
  ag_str dialect = {name.data + 1, (size_t)(separator - name.data - 1)};
  check_dialect(in, name, dialect);
  if (!ag_scan_ok(in))
    return (symbol){0};

  ag_str data = ag_scan_since(in, separator + 1);
  data.size -= !dot;
  return (symbol){dialect, data};
}

const ag_node *ag_first_spelling(ag_reader *reader, const ag_node *node) {
  void *first = node ? ag_map_get(&reader->first_spellings, AG_BYTES_OF(node->id)) : NULL;
  if (first || !node || !ag_reader_ok(reader))
    return first;
  // Without its file, nothing says which spelling of this value the IR holds.
  reader->needs_file |= reader->context->is_aside && reader->declared_nesting > 0 &&
                        ag_mnemonic_of(node).size < ag_node_bytes(node).size;
  const uintptr_t others[] = {node->kind, (uintptr_t)ag_node_child(node, 0), // its type
                              (uintptr_t)ag_dialect_of(node).data};
  ag_str key = ag_key_of(&reader->keys, &reader->in, AG_BYTES_OF(others), ag_node_bytes(node));
  void **place = ag_map_at(&reader->first_spellings, key);
  if (!ag_reader_memory(reader, place))
    return NULL;
  first = *place = *place ? *place : (void *)node;
  place = ag_map_at(&reader->first_spellings, AG_BYTES_OF(node->id));
  return ag_reader_memory(reader, place) ? *place = first : NULL;
}

static const ag_def *find_def(ag_reader *reader, bool is_type, symbol parts) {
  if (reader->context->formats.count == 0 && !reader->formats)
    return NULL;
  ag_scanner text = {.at = parts.data.data, .end = parts.data.data + parts.data.size};
  ag_str mnemonic = ag_scan_peek_word(&text);
  const ag_def *def = ag_context_find_def(reader->context, is_type, parts.dialect, mnemonic);
  return def || !reader->formats
             ? def
             : ag_formats_find(reader->formats, is_type, parts.dialect, mnemonic);
}

// Following a format is slow, so a value that has come twice is then looked up by its text.
static const ag_node *recall_or_follow(ag_reader *reader, const ag_def *def, ag_str text,
                                       ag_str data) {
  const ag_node *value = ag_map_get(&reader->declared, text);
  if (value)
    return value;
  uint32_t first_new = ag_context_node_limit(reader->context);
  const char *excused = reader->in.excused;
  value = ag_parse_declared(reader, def, data, NULL);
  if (!value || value->id >= first_new || reader->in.excused != excused || !ag_reader_ok(reader))
    return value;
  void **place = ag_map_at(&reader->declared, text);
  return ag_reader_memory(reader, place) ? *place = (void *)value : NULL;
}

static const void *parse_value(ag_reader *reader, bool is_type) {
  ag_str name = ag_scan_prefixed(&reader->in);
  if (!has_dot(name) && !at_body(&reader->in))
    return alias_value(reader, name);
  symbol parts = parse_symbol(reader, name);
  ag_str text = ag_scan_since(&reader->in, name.data);
  const ag_type *type = !is_type && ag_scan_accept(&reader->in, ':') ? ag_parse_type(reader) : NULL;
  if (!ag_reader_ok(reader))
    return NULL;
  const ag_def *def = find_def(reader, is_type, parts);
  if (def)
    return type ? ag_parse_declared(reader, def, parts.data, type)
                : recall_or_follow(reader, def, text, parts.data);
  return ag_first_spelling(reader,
                           ag_dialect_new_text(reader->context, is_type, parts.dialect,
                                               ag_plain_line_ends(reader, parts.data), type));
}

const ag_attr *ag_parse_dialect_attr(ag_reader *reader) { return parse_value(reader, false); }

const ag_type *ag_parse_dialect_type(ag_reader *reader) { return parse_value(reader, true); }

static void check_new_alias(ag_reader *reader, ag_str name) {
  ag_scanner *in = &reader->in;
  ag_str bare = ag_str_slice(name, 1, name.size);
  const ag_alias *earlier = ag_map_get(&reader->aliases, name);
  if (earlier && ag_scan_fail(in, name.data, "redefinition of %s alias id '%.*s'", noun_of(name),
                              AG_QUOTE(bare)))
    ag_scan_note(in, earlier->name.data, "previously defined here");
  if (has_dot(name))
    ag_scan_fail(in, name.data, "%s names with a '.' are reserved for dialect-defined names",
                 noun_of(name));
}

void ag_parse_alias_definition(ag_reader *reader) {
  ag_str name = ag_scan_prefixed(&reader->in);
  bool is_attr = *name.data == '#';
  check_new_alias(reader, name);
  ag_scan_expect(&reader->in, '=',
                 is_attr ? "expected '=' in attribute alias definition"
                         : "expected '=' in type alias definition");
  const void *value = is_attr ? (const void *)ag_parse_attr(reader) : ag_parse_type(reader);
  ag_alias *alias = ag_reader_allocate(reader, sizeof *alias);
  void **place = ag_map_at(&reader->aliases, name);
  if (!ag_reader_memory(reader, place) || !alias)
    return;
  *alias = (ag_alias){.name = name, .value = value};
  *place = alias;
  AG_APPEND(reader, &reader->alias_order, alias);
  ag_keys_define(&reader->keys, &reader->in, ag_scan_since(&reader->in, name.data));
}
