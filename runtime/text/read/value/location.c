// The grammar of locations.
#include "text/read/value/location.h"

#include "text/read/value/attribute.h"

#include <attrgen/location.h>

static const ag_attr *parse_instance(ag_reader *reader);

static const ag_attr *require_location(ag_reader *reader, const ag_attr *attr, const char *at) {
  if (!ag_attr_has_kind(attr, AG_ATTR_LOCATION))
    ag_scan_fail(&reader->in, at, "expected location, but found '%s'",
                 ag_reader_show_attr(reader, attr));
  return ag_reader_ok(reader) ? attr : NULL;
}

static uint32_t parse_line(ag_scanner *in) {
  return (uint32_t)ag_scan_unsigned(in, UINT32_MAX,
                                    "expected integer line number in FileLineColRange");
}

static uint32_t parse_column(ag_scanner *in) {
  return (uint32_t)ag_scan_unsigned(in, UINT32_MAX,
                                    "expected integer column number in FileLineColRange");
}

// What follows `"file":`. It is `line`, `line:column`, or that and `to [line]:column`.
static ag_file_range parse_range(ag_scanner *in, ag_str file) {
  ag_file_range range = {.file = file};
  range.line = range.end_line = parse_line(in);
  if (!ag_scan_accept(in, ':'))
    return range;
  range.column = range.end_column = parse_column(in);
  if (!ag_scan_accept_word(in, "to"))
    return range;
  if (ag_byte_is(ag_scan_peek(in), AG_BYTE_DIGIT))
    range.end_line = parse_line(in);
  ag_scan_expect(in, ':', "expected either integer or `:` post `to` in FileLineColRange");
  range.end_column = parse_column(in);
  return range;
}

static const ag_attr *parse_name_or_file(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_str text = ag_scan_string(in);
  if (ag_scan_accept(in, ':'))
    return ag_location_new_file(reader->context, parse_range(in, text));
  const ag_attr *child = NULL;
  if (ag_scan_accept(in, '(')) {
    child = parse_instance(reader);
    ag_scan_expect(in, ')', "expected ')' after child location of NameLoc");
  }
  return ag_location_new_name(reader->context, text, child);
}

static const ag_attr *parse_call_site(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  ag_scan_expect(in, '(', "expected '(' in callsite location");
  const ag_attr *callee = parse_instance(reader);
  if (!ag_scan_accept_word(in, "at"))
    ag_scan_missing(in, "expected 'at' in callsite location");
  const ag_attr *caller = parse_instance(reader);
  ag_scan_expect(in, ')', "expected ')' in callsite location");
  return ag_location_new_call_site(reader->context, callee, caller);
}

static const ag_attr *parse_fused(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const ag_attr *metadata = NULL;
  if (ag_scan_accept(in, '<')) {
    metadata = ag_parse_attr(reader);
    ag_scan_expect(in, '>', "expected '>' after fused location metadata");
  }
  size_t base = reader->stacks.attrs.count;
  if (ag_scan_open(in, '[', ']', "expected '[' in fused location")) {
    do {
      const char *at = ag_scan_here(in);
      const ag_attr *part = parse_instance(reader);
      if (ag_reader_imply(reader, at, ag_location_child_count(part)))
        AG_STACK(reader, attrs, part);
    } while (ag_scan_more(in, ']', "expected ']' in fused location"));
  }
  const ag_attr *fused =
      ag_location_new_fused(reader->context, AG_ABOVE(reader->stacks.attrs, base), metadata);
  reader->stacks.attrs.count = base;
  return fused;
}

static const ag_attr *parse_any(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  const char *start = in->at;
  if (ag_scan_peek(in) == '#')
    return require_location(reader, ag_parse_attr(reader), start);
  if (ag_scan_peek(in) == '"')
    return parse_name_or_file(reader);
  if (ag_scan_accept_word(in, "callsite"))
    return parse_call_site(reader);
  if (ag_scan_accept_word(in, "fused"))
    return parse_fused(reader);
  if (!ag_scan_accept_word(in, "unknown"))
    ag_scan_missing(in, "expected location instance");
  return ag_location_new_unknown(reader->context);
}

static const ag_attr *parse_instance(ag_reader *reader) {
  const char *start = ag_scan_here(&reader->in);
  if (!ag_reader_enter(reader))
    return NULL;
  const ag_attr *location = parse_any(reader);
  ag_reader_leave(reader);
  return ag_reader_built(reader, start) ? location : NULL;
}

const ag_attr *ag_parse_location(ag_reader *reader, const char *start) {
  ag_scan_expect(&reader->in, '(', "expected '(' in inline location");
  const ag_attr *location = parse_instance(reader);
  ag_scan_expect(&reader->in, ')', "expected ')' in inline location");
  return ag_reader_built(reader, start) ? location : NULL;
}

// Takes an alias that has no definition so far, or returns an empty string.
static ag_str accept_late_alias(ag_reader *reader) {
  ag_scanner *in = &reader->in;
  if (ag_scan_peek(in) != '#')
    return (ag_str){0};
  ag_str name = ag_scan_prefixed(in);
  if (!ag_scan_ok(in) ||
      (!memchr(name.data, '.', name.size) && !ag_map_get(&reader->aliases, name)))
    return name;
  in->at = name.data;
  return (ag_str){0};
}

ag_trailing_location ag_parse_trailing_location(ag_reader *reader) {
  ag_trailing_location location = {0};
  if (!ag_scan_accept_word(&reader->in, "loc"))
    return location;
  ag_scan_expect(&reader->in, '(', "expected '(' in location");
  location.alias = accept_late_alias(reader);
  if (location.alias.size == 0)
    location.known = parse_instance(reader);
  ag_scan_expect(&reader->in, ')', "expected ')' in location");
  return location;
}

void ag_attach_location(ag_reader *reader, ag_trailing_location location, ag_op *op,
                        ag_value *argument) {
  if (location.alias.size > 0)
    AG_APPEND(reader, &reader->late_locations, (ag_late_location){location.alias, op, argument});
  else if (location.known && op)
    ag_op_set_location(op, location.known);
  else if (location.known && argument)
    ((ag_argument *)argument)->location = location.known;
}

void ag_attach_late_locations(ag_reader *reader) {
  for (size_t i = 0; i < reader->late_locations.count && ag_reader_ok(reader); i++) {
    ag_late_location late = reader->late_locations.items[i];
    const ag_alias *alias = ag_map_get(&reader->aliases, late.alias);
    if (!alias) {
      ag_scan_fail(&reader->in, late.alias.data, "operation location alias was never defined");
      ag_scan_note(&reader->in, NULL,
                   "such aliases stand at the end of the input; was it cut short?");
      return;
    }
    ag_trailing_location location = {.known =
                                         require_location(reader, alias->value, late.alias.data)};
    ag_attach_location(reader, location, late.op, late.argument);
  }
}
