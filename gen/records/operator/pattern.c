// Puts a pattern as LLVM reads it into the stricter form that the regex compiler takes, which
// matches whole strings and refuses what POSIX leaves open.
#include "records/operator/pattern.h"

#include "base/ascii.h"
#include "regex/dfa.h"
#include "regex/regex.h"

#include <string.h>

enum { STEPS_A_STATE = 2000 };

static bool is_among(ag_str text, size_t at, const char *bytes) {
  return at < text.size && ag_is_one_of(text.data[at], bytes);
}

// The place of the ']' that closes the brackets at `at`, or else of the last byte.
static size_t end_of_brackets(ag_str pattern, size_t at) {
  at += 1 + is_among(pattern, at + 1, "^");
  at += is_among(pattern, at, "]");
  for (bool is_in_class = false; at < pattern.size; at++) {
    if (pattern.data[at] == ']' && !is_in_class)
      return at;
    if (pattern.data[at] == ']' || (pattern.data[at] == '[' && is_among(pattern, at + 1, ":.=")))
      is_in_class = pattern.data[at] == '[';
  }
  return pattern.size - 1;
}

// Adds the pattern without backslashes that mean nothing, and with one before each '{' that starts
// no count. Returns what is wrong with it, or NULL.
static const char *respell(ag_buffer *out, ag_str pattern) {
  size_t open_groups = 0;
  for (size_t at = 0; at < pattern.size; at++) {
    size_t start = at;
    char byte = pattern.data[at];
    if (byte == '[') {
      at = end_of_brackets(pattern, at);
    } else if (byte == '\\') {
      if (++at == pattern.size)
        return "it ends in a backslash";
      start += !is_among(pattern, at, "^.[]$()|*+?{}\\123456789");
    } else if (byte == '{' && !is_among(pattern, at + 1, "0123456789")) {
      ag_buffer_add_char(out, '\\');
    } else if (byte == ')' && open_groups-- == 0) {
      return "a ')' closes no group";
    }
    open_groups += byte == '(';
    ag_buffer_add(out, ag_str_slice(pattern, start, at + 1));
  }
  return pattern.size ? NULL : "it is empty";
}

// NULL, with `*problem` set, if the pattern is bad.
static const dfa *compile(td_evaluator *evaluator, ag_str pattern, const char **problem) {
  ag_buffer *whole = &evaluator->text;
  whole->size = 0;
  ag_buffer_add_text(whole, ".*(");
  *problem = respell(whole, pattern);
  if (*problem)
    return NULL;
  ag_buffer_add_text(whole, ").*");
  regex_result result = regex_compile(&evaluator->records->arena, ag_buffer_text(whole));
  *problem = result.error.text;
  return result.automaton;
}

const td_pattern *td_compile_pattern(td_evaluator *evaluator, const td_value *source) {
  td_spend(evaluator, source->count / 8);
  void **known = ag_map_at(&evaluator->patterns, td_text(source));
  if (*known)
    return *known;
  const char *problem;
  const dfa *automaton = compile(evaluator, td_text(source), &problem);
  if (!automaton)
    td_refuse(evaluator, source->span, "bad regular expression: %s", problem);
  td_reserve(evaluator, 0);
  td_spend(evaluator, (automaton->state_count + source->count) * STEPS_A_STATE);
  return *known = (void *)automaton;
}

bool td_pattern_occurs(td_evaluator *evaluator, const td_pattern *pattern, ag_str text) {
  td_spend(evaluator, text.size / 4);
  return dfa_matches(pattern, text);
}
