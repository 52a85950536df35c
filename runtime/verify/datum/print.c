// Values and errors as a message shows them.
#include "verify/datum/datum.h"

#include "base/link.h"
#include "ir/print/print.h"
#include "verify/job/shown.h"

#include <attrgen/fault.h>
#include <string.h>

AG_IF_LINKED(ag_datum_format_double);

static const char *noun_of(unsigned kind) {
  static const char *const nouns[] = {
      [AG_DATUM_TRUE] = "a bool",       [AG_DATUM_FALSE] = "a bool",
      [AG_DATUM_INT] = "an int",        [AG_DATUM_DOUBLE] = "a double",
      [AG_DATUM_STRING] = "a string",   [AG_DATUM_TYPE] = "a type",
      [AG_DATUM_ATTR] = "an attribute", [AG_DATUM_OP] = "an op",
      [AG_DATUM_REGION] = "a region",   [AG_DATUM_BLOCK] = "a block",
  };
  return kind >= AG_DATUM_ITEMS ? "a list" : kind >= AG_COUNT(nouns) ? "a map" : nouns[kind];
}

// A shown value cannot hold a NUL.
static void append_unquoted(ag_buffer *out, ag_str text) {
  for (size_t i = 0; i < text.size && i < AG_QUOTED_VALUE_LIMIT; i++)
    ag_buffer_add(out, text.data[i] ? ag_str_slice(text, i, i + 1) : AG_STR("\\00"));
  ag_buffer_add_text(out, text.size > AG_QUOTED_VALUE_LIMIT ? "..." : "");
}

static void append_wrong_kinds(ag_buffer *out, const char *operation, size_t kinds) {
  ag_buffer_format(out, "%s cannot take %s", operation, noun_of(kinds & AG_DATUM_MAX_KIND));
  while (kinds >>= 8)
    ag_buffer_format(out, "%s%s", kinds >> 8 ? ", " : " and ", noun_of(kinds & AG_DATUM_MAX_KIND));
}

void ag_datum_append_error(ag_buffer *out, ag_datum error) {
  static const char *const words[] = {
      [AG_ERROR_OVERFLOW] = "integer overflow",
      [AG_ERROR_DIVISION] = "division by zero",
      [AG_ERROR_CONVERSION] = "the value cannot be converted",
      [AG_ERROR_NEGATIVE] = "the length or depth is negative",
      [AG_ERROR_REPEATED_KEY] = "the map has a key twice",
      [AG_ERROR_TOO_LONG] = "the list or string is too large for a check to read",
  };
  size_t size = ag_datum_size_of(error);
  switch (ag_datum_start_of(error)) {
  case AG_ERROR_ABSENT:
    ag_buffer_add_text(out, "there is no '");
    append_unquoted(out, (ag_str){error.as.pointer, size});
    ag_buffer_add_char(out, '\'');
    break;
  case AG_ERROR_WRONG_KIND: append_wrong_kinds(out, error.as.pointer, size); break;
  case AG_ERROR_OUT_OF_RANGE:
    ag_buffer_format(out, "index %lld is out of range for size %zu", (long long)error.as.integer,
                     size);
    break;
  case AG_ERROR_STEPS:
    ag_buffer_format(out, "the check takes more than %d steps", AG_CHECK_MAX_STEPS);
    break;
  case AG_ERROR_SCRATCH:
    ag_buffer_format(out, "the check needs more than %d MiB of scratch memory",
                     AG_CHECK_MAX_SCRATCH >> 20);
    break;
  default: ag_buffer_add_text(out, words[ag_datum_start_of(error)]);
  }
}

// It does not look like an int.
static void append_double(ag_buffer *out, double value) {
  char room[AG_DOUBLE_TEXT_SIZE];
  ag_str text = ag_datum_format_double(value, room);
  ag_buffer_add(out, text);
  ag_buffer_add_text(out, strspn(text.data, "-0123456789") == text.size ? ".0" : "");
}

// Each of these stops soon after `out` has passed `end` bytes.
static void append(ag_buffer *out, ag_datum a, size_t end);

static void append_collection(ag_buffer *out, ag_datum a, size_t end) {
  bool is_map = ag_datum_is_map(a);
  ag_buffer_add_char(out, is_map ? '{' : '[');
  for (int64_t i = 0; i < ag_datum_count(a) && out->size <= end && !out->failed; i++) {
    ag_buffer_add_text(out, i ? ", " : "");
    append(out, ag_datum_item(a, i), end);
    if (is_map) {
      ag_buffer_add_text(out, ": ");
      append(out, ag_datum_item_value(a, i), end);
    }
  }
  ag_buffer_add_char(out, is_map ? '}' : ']');
}

static void append(ag_buffer *out, ag_datum a, size_t end) {
  size_t room = (out->size < end ? end - out->size : 0) + sizeof "...";
  switch (ag_datum_kind_of(a)) {
  case AG_DATUM_ERROR: ag_datum_append_error(out, a); break;
  case AG_DATUM_TRUE: ag_buffer_add_text(out, "true"); break;
  case AG_DATUM_FALSE: ag_buffer_add_text(out, "false"); break;
  case AG_DATUM_INT: ag_buffer_format(out, "%lld", (long long)a.as.integer); break;
  case AG_DATUM_DOUBLE: append_double(out, a.as.real); break;
  case AG_DATUM_STRING:
    ag_print_string(&(ag_printer){.out = out}, ag_str_slice(ag_datum_as_string(a), 0, room));
    break;
  case AG_DATUM_TYPE: ag_append_type(out, a.as.pointer, room); break;
  case AG_DATUM_ATTR: ag_append_attr(out, a.as.pointer, room); break;
  case AG_DATUM_OP: ag_buffer_format(out, "'%.*s'", AG_STR_ARGS(ag_op_name(a.as.pointer))); break;
  case AG_DATUM_REGION:
  case AG_DATUM_BLOCK: ag_buffer_add_text(out, noun_of(ag_datum_kind_of(a))); break;
  default:
    if (ag_datum_is_collection(a))
      append_collection(out, a, end);
    else
      ag_buffer_add_char(out, '?');
  }
}

// Appends the value as CEL writes it, `?` for unknown, or the words for an error. A long one is
// cut.
static void quote(ag_buffer *out, ag_datum a) {
  size_t end = out->size + AG_QUOTED_VALUE_LIMIT;
  append(out, a, end);
  if (out->size > end) {
    out->size = end;
    ag_buffer_add_text(out, "...");
  }
}

// ---- After a failure

static void show_error(ag_fault *fault, const char *label, ag_datum a) {
  ag_buffer *out = ag_shown_begin_error(fault);
  quote(out, a);
  if (!ag_datum_is_false(ag_datum_is_there(a)) ||
      !ag_str_equal((ag_str){a.as.pointer, ag_datum_size_of(a)}, ag_str_of(label)))
    ag_buffer_format(out, ", in %s", label);
}

bool ag_show_datum(ag_fault *fault, const char *label, ag_datum a) {
  // A constraint that has no run takes its scratch memory from malloc. Without that, there is no
  // verdict.
  if (AG_FREESTANDING && fault && a.tag == ag_datum_error(AG_ERROR_SCRATCH).tag)
    fault->job->failed = true;
  if (AG_MESSAGES && fault && ag_datum_goes_on(a))
    quote(ag_shown_begin(fault, label), a);
  else if (AG_MESSAGES && fault)
    show_error(fault, label, a);
  return false;
}

bool ag_show_datum_error(ag_fault *fault, const char *label, ag_datum a) {
  return !ag_datum_goes_on(a) && ag_show_datum(fault, label, a);
}

bool ag_show_datum_text(ag_fault *fault, const char *label, ag_datum a) {
  if (!AG_MESSAGES || !fault)
    return false;
  ag_buffer *out = ag_shown_begin(fault, label);
  if (ag_datum_is(a, AG_DATUM_STRING))
    append_unquoted(out, ag_datum_as_string(a));
  else
    quote(out, a);
  return false;
}
