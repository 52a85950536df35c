// Metadata has three levels: sections, their groups, and each group's keys with their values.
#include "text/read/file/metadata.h"

#include "base/endian.h"
#include "text/read/value/number.h"

enum { ALIGNMENT_SIZE = 4 };

// A copy that lives as long as the IR, or NULL.
static const void *lasting(ag_reader *reader, const void *data, size_t size) {
  void *copy = size > 0 ? ag_context_allocate(reader->context, size) : NULL;
  return copy ? memcpy(copy, data, size) : NULL;
}

static ag_str lasting_text(ag_reader *reader, ag_str text) {
  return (ag_str){lasting(reader, text.data, text.size), text.size};
}

// A blob is its alignment, as four little-endian bytes, and then its data.
static ag_resource decode_blob(ag_reader *reader, ag_str key, ag_str text, const char *at) {
  ag_str bytes = {0};
  if (!ag_decode_hex(reader, text, &bytes))
    ag_scan_fail(&reader->in, at, "expected hex string blob for key '%.*s'", AG_QUOTE(key));
  if (bytes.size < ALIGNMENT_SIZE || !ag_reader_ok(reader)) {
    ag_scan_fail(&reader->in, at,
                 "expected hex string blob for key '%.*s' to encode alignment in first 4 bytes",
                 AG_QUOTE(key));
    return (ag_resource){0};
  }
  uint32_t alignment = (uint32_t)ag_load_little_endian(bytes.data, ALIGNMENT_SIZE);
  if (alignment & (alignment - 1))
    ag_scan_fail(&reader->in, at,
                 "expected hex string blob for key '%.*s' to encode alignment in first 4 bytes, "
                 "but got non-power-of-2 value: %lu",
                 AG_QUOTE(key), (unsigned long)alignment);
  return (ag_resource){ag_str_slice(bytes, ALIGNMENT_SIZE, bytes.size), alignment};
}

// `key: value`. It is copied to `kept`, or if that is NULL it is a blob for the context.
static void parse_resource(ag_reader *reader, ag_buffer *kept) {
  ag_scanner *in = &reader->in;
  const char *key_at = ag_scan_here(in);
  ag_str key;
  if (!ag_scan_name(in, &key))
    ag_scan_reject(in, "expected identifier key for 'resource' entry");
  ag_str written_key = ag_scan_since(in, key_at);
  ag_scan_expect(in, ':', "expected ':'");
  const char *at = ag_scan_here(in);
  ag_str text = {0};
  if (ag_scan_peek(in) == '"')
    text = ag_scan_raw_string(in);
  else if (kept && !ag_scan_bool(in, &(bool){false}))
    ag_scan_fail(in, at, "expected string value for key '%.*s'", AG_QUOTE(key));
  bool is_blob = !kept || ag_str_starts_with(text, AG_STR("0x"));
  ag_resource blob = is_blob ? decode_blob(reader, key, text, at) : (ag_resource){0};
  if (!ag_scan_ok(in))
    return;
  if (!kept) {
    ag_context_set_resource(reader->context, key, blob);
    AG_APPEND(reader, &reader->blob_keys, lasting_text(reader, key));
    return;
  }
  ag_buffer_add_text(kept, "\n      ");
  ag_buffer_add(kept, written_key);
  ag_buffer_add_text(kept, ": ");
  ag_buffer_add(kept, ag_scan_since(in, at));
}

static void keep_group(ag_reader *reader, ag_str name, ag_buffer *kept) {
  ag_buffer_format(kept, "%s    %.*s: {", kept->size ? ",\n" : "", AG_STR_ARGS(name));
  parse_resource(reader, kept);
  while (ag_scan_accept(&reader->in, ',')) {
    ag_buffer_add_char(kept, ',');
    parse_resource(reader, kept);
  }
  ag_buffer_add_text(kept, "\n    }");
}

// `name: {resources}`
static void parse_group(ag_reader *reader, bool is_external) {
  ag_scanner *in = &reader->in;
  ag_str name = ag_scan_word(in);
  if (name.size == 0)
    ag_scan_reject(in, "expected identifier key for 'resource' entry");
  ag_scan_expect(in, ':', "expected ':'");
  if (!ag_scan_open(in, '{', '}', "expected '{'"))
    return;
  bool is_builtin = !is_external && ag_str_equal(name, AG_STR("builtin"));
  ag_buffer *section = is_external ? &reader->external_resources : &reader->dialect_resources;
  if (is_builtin) {
    do
      parse_resource(reader, NULL);
    while (ag_scan_accept(in, ','));
  } else {
    keep_group(reader, name, section);
  }
  ag_scan_expect(in, '}', "expected ',' or '}'");
}

// `name: {groups}`
static void parse_section(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_str name = ag_scan_word(in);
  bool is_external = ag_str_equal(name, AG_STR("external_resources"));
  if (name.size == 0)
    ag_scan_reject(in, "expected identifier key in file metadata dictionary");
  ag_scan_expect(in, ':', "expected ':'");
  if (!is_external && !ag_str_equal(name, AG_STR("dialect_resources")))
    ag_scan_fail(in, name.data, "unknown key '%.*s' in file metadata dictionary", AG_QUOTE(name));
  if (!ag_scan_open(in, '{', '}', "expected '{'"))
    return;
  do
    parse_group(reader, is_external);
  while (ag_scan_more(in, '}', "expected ',' or '}'"));
}

void ag_parse_metadata(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (ag_scan_accept_text(in, "#-}"))
    return;
  do
    parse_section(reader);
  while (ag_scan_accept(in, ','));
  if (!ag_scan_accept_text(in, "#-}"))
    ag_scan_missing(in, "expected ',' or '#-}'");
}

static const ag_alias *lasting_aliases(ag_reader *reader) {
  ag_alias *kept = ag_context_array(reader->context, reader->alias_order.count, sizeof *kept);
  for (size_t i = 0; kept && i < reader->alias_order.count; i++)
    kept[i] = *reader->alias_order.items[i];
  return kept;
}

void ag_attach_metadata(ag_reader *reader, ag_op *root) {
  const ag_buffer *dialect = &reader->dialect_resources;
  const ag_buffer *external = &reader->external_resources;
  ag_reader_memory(reader, !dialect->failed && !external->failed);
  ag_file_metadata kept = {
      .aliases = lasting_aliases(reader),
      .alias_count = reader->alias_order.count,
      .distincts = lasting(reader, reader->distinct_order.items,
                           reader->distinct_order.count * sizeof(ag_kept_distinct)),
      .distinct_count = reader->distinct_order.count,
      .blob_keys =
          lasting(reader, reader->blob_keys.items, reader->blob_keys.count * sizeof(ag_str)),
      .blob_count = reader->blob_keys.count,
      .dialect_resources = lasting_text(reader, ag_buffer_text(dialect)),
      .external_resources = lasting_text(reader, ag_buffer_text(external))};

  ag_op_extra *extra = ag_op_ensure_extra(root);
  if (extra)
    extra->file_metadata = lasting(reader, &kept, sizeof kept);
}
