// The cases of enums. A case is a keyword or a string, and a bit enum has one or more of them.
#include "base/suggest.h"
#include "ir/value/declared.h"
#include "text/read/value/parameter.h"

static void refuse(ag_scanner *in, const char *at, const ag_enum_spec *spec, ag_str word) {
  if (!ag_scan_fail(in, at, "expected %.*s to be one of: ", AG_QUOTE(spec->cpp_type)))
    return;
  ag_suggestion guess = ag_suggest(word);
  for (uint32_t i = 0; i < spec->case_count; i++) {
    ag_buffer_add_text(&in->error.text, i ? ", " : "");
    ag_buffer_add(&in->error.text, spec->cases[i].spelling);
    ag_suggest_consider(&guess, spec->cases[i].spelling);
  }
  if (guess.found && !ag_str_equal(guess.best, word))
    ag_scan_note(in, NULL, "did you mean '%.*s'?", AG_QUOTE(guess.best));
}

static char separator_of(const ag_enum_spec *spec) {
  return *ag_trim(ag_str_of(spec->separator)).data;
}

// In a string of several flags, each must have a bit.
static uint64_t parse_word(ag_scanner *in, const ag_enum_spec *spec) {
  const char *at = ag_scan_here(in);
  ag_str word = {0};
  if (!ag_scan_name(in, &word)) {
    ag_scan_reject(in, "expected valid keyword or string");
    return 0;
  }
  const ag_enum_case *found = ag_enum_find(spec, word);
  if (found)
    return found->value;
  if (!spec->separator || word.size == 0) {
    refuse(in, at, spec, word);
    return 0;
  }
  uint64_t value = 0;
  const char separator = separator_of(spec);
  ag_splitter flags = ag_str_split(word, (ag_str){&separator, 1}, AG_KEEP_EMPTY);
  for (ag_str flag; ag_scan_ok(in) && ag_splitter_next(&flags, &flag);) {
    found = ag_enum_find(spec, ag_trim(flag));
    if (found && found->value)
      value |= found->value;
    else
      refuse(in, at, spec, ag_trim(flag));
  }
  return value;
}

uint64_t ag_parse_enum(ag_scanner *in, const ag_enum_spec *spec, unsigned flags) {
  uint64_t value = 0;
  do {
    if (flags & AG_PARAMETER_UNQUOTED && ag_scan_peek_word(in).size == 0)
      ag_scan_reject(in, "expected a keyword");
    value |= parse_word(in, spec);
  } while (spec->separator && !(flags & AG_PARAMETER_QUOTED) &&
           ag_scan_accept(in, separator_of(spec)));
  return value;
}

bool ag_sees_enum(ag_scanner *in, const ag_enum_spec *spec) {
  ag_str word = ag_scan_peek_word(in);
  return word.size > 0 ? ag_enum_find(spec, word) != NULL : ag_scan_peek(in) == '"';
}
