// Both kinds of name share a cache, in which quotes mark those of ops.
#include "text/read/name.h"

#include "text/scan/search.h"

static const ag_name *parse_op_name_afresh(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *at = in->at;
  if (ag_scan_peek(in) != '"') {
    ag_scan_missing(in, "expected operation name in quotes");
    return NULL;
  }
  ag_str name = ag_scan_string(in);
  if (name.size == 0)
    ag_scan_fail(in, at, "empty operation name is invalid");
  else if (memchr(name.data, 0, name.size))
    ag_scan_fail(in, at, "null character not allowed in operation name");
  return ag_name_intern(reader->context, name);
}

static const ag_name *parse_key_afresh(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *at = in->at;
  ag_str name;
  if (!ag_scan_name(in, &name))
    ag_scan_missing(in, "expected attribute name");
  else if (name.size == 0)
    ag_scan_fail(in, at, "expected valid attribute name");
  return ag_name_intern(reader->context, name);
}

static const ag_name *recall_or_parse(ag_reader *reader, const ag_name *(*parse)(ag_reader *)) {
  ag_scanner *in = &reader->in;
  ag_str text = ag_cache_stretch(in, ag_search(in->at, in->at + AG_CACHE_LONGEST, '(', ' ', 0));
  const ag_meaning *known = ag_cache_recall(&reader->name_cache, in, text);
  if (known)
    return known->name;
  const ag_name *name = parse(reader);
  ag_cache_keep(&reader->name_cache, in, text, (ag_meaning){.name = name});
  return name;
}

const ag_name *ag_parse_op_name(ag_reader *reader) {
  return ag_cache_has_room(&reader->in) && *reader->in.at == '"'
             ? recall_or_parse(reader, parse_op_name_afresh)
             : parse_op_name_afresh(reader);
}

const ag_name *ag_parse_key(ag_reader *reader) {
  return ag_cache_has_room(&reader->in) && *reader->in.at != '"'
             ? recall_or_parse(reader, parse_key_afresh)
             : parse_key_afresh(reader);
}
