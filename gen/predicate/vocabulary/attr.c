// The vocabulary's attribute constraints. The first argument of each is the attribute under test.
#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"
#include "regex/regex.h"

#include <attrgen/attr.h>
#include <attrgen/vocabulary.h>

// From <attrgen/vocabulary.h>.
static const pred_primitive is_pair = {"ag_vocabulary_is_pair", PRED_SORT_BOOL, false};
static const pred_primitive pair_key = {"ag_vocabulary_pair_key", PRED_SORT_STRING, false};
static const pred_primitive pair_value = {"ag_vocabulary_pair_value", PRED_SORT_STRING, false};
const pred_primitive vocabulary_is_device = {"ag_vocabulary_is_device_name", PRED_SORT_BOOL, false};
const pred_primitive vocabulary_is_full_device = {"ag_vocabulary_is_full_device_name",
                                                  PRED_SORT_BOOL, false};
const pred_primitive vocabulary_device_type = {"ag_vocabulary_device_type", PRED_SORT_STRING,
                                               false};
static const pred_primitive equal_to = {"ag_vocabulary_is_equal_to", PRED_SORT_BOOL, false};
static const pred_primitive count_is = {"ag_vocabulary_count_is", PRED_SORT_BOOL, false};
static const pred_primitive device_in = {"ag_run_device_in", PRED_SORT_BOOL, true};

static const pred *self(const pred_invocation *call) { return call->arguments[0].value; }

static const td_value *bound(const pred_invocation *call, size_t index) {
  return call->arguments[index].bound;
}

static const pred *bound_string(const pred_invocation *call, size_t index) {
  return pred_string(call->pool, td_string(bound(call, index)));
}

static const pred *text_of(const pred_invocation *call, const pred *attr) {
  return PRED_CALL_OF(call->pool, PRIMITIVE(ag_builtin_string), attr);
}

static const pred *self_text(const pred_invocation *call) { return text_of(call, self(call)); }

static const pred *is_kind_and(const pred_invocation *call, ag_attr_kind kind, const pred *test) {
  return pred_and(call->pool, pred_is(call->pool, self(call), PRED_KINDS(kind)), test);
}

static const pred *is_string_and(const pred_invocation *call, const pred *test) {
  return is_kind_and(call, AG_ATTR_STRING, test);
}

// ---- Strings

static const pred *lower_one_of(const pred_invocation *call) {
  if (td_count(bound(call, 1)) == 0)
    return vocabulary_refuse(call, bound(call, 1), "the set of strings is empty");
  const pred *set = vocabulary_set(call, bound(call, 1));
  return is_string_and(call, pred_one_of(call->pool, self_text(call), set));
}

static source_span remark_site(const pred_invocation *call, regex_remark remark) {
  return vocabulary_text_site(call->report->sources, bound(call, 1), call->user, remark.offset, 1);
}

// A constraint inside another is lowered at each use, but its pattern is compiled once.
static regex_result compile_pattern(const pred_invocation *call) {
  ag_arena *arena = pred_pool_arena(call->pool);
  ag_str pattern = bound_string(call, 1)->text;
  void **known = ag_map_at(call->memory, pattern);
  if (!*known) {
    regex_result result = regex_compile(arena, pattern);
    *known = memory_copy(arena, &result, sizeof result);
  }
  return *(const regex_result *)*known;
}

static const pred *lower_matches(const pred_invocation *call) {
  regex_result result = compile_pattern(call);
  if (!result.automaton) {
    report_error(call->report, remark_site(call, result.error),
                 "bad regular expression, at byte %zu: %s", result.error.offset + 1,
                 result.error.text);
    return vocabulary_stand_in(call->pool);
  }
  if (result.automaton->start == DFA_DEAD_STATE)
    return vocabulary_refuse(call, bound(call, 1), "no string matches this regular expression");
  if (result.warning.text)
    report_warning(call->report, remark_site(call, result.warning),
                   "in a regular expression, at byte %zu: %s", result.warning.offset + 1,
                   result.warning.text);
  return is_string_and(call, pred_matches(call->pool, self_text(call), result.automaton));
}

static const pred *lower_starts_with(const pred_invocation *call) {
  return is_string_and(call, PRED_CALL_OF(call->pool, PRIMITIVE(ag_str_starts_with),
                                          self_text(call), bound_string(call, 1)));
}

static const pred *lower_contains(const pred_invocation *call) {
  return is_string_and(call, PRED_CALL_OF(call->pool, PRIMITIVE(ag_str_contains), self_text(call),
                                          bound_string(call, 1)));
}

static const pred *lower_non_empty(const pred_invocation *call) {
  const pred *length = PRED_CALL_OF(call->pool, PRIMITIVE(ag_builtin_length), self_text(call));
  return is_string_and(call,
                       pred_compare(call->pool, PRED_GREATER, length, pred_int(call->pool, 0)));
}

// ---- Strings with parts

static const pred *refuse_separator(const pred_invocation *call, size_t index) {
  return vocabulary_refuse(call, bound(call, index), "the separator cannot be empty");
}

static const pred *each_piece(const pred_invocation *call, const pred *text, const pred *separator,
                              const td_value *constraint) {
  const pred *piece = pred_variable(call->pool, PRED_SORT_ATTR);
  const pred *test = vocabulary_satisfies(call, constraint, piece, "the pieces of a string");
  return pred_all_pieces(call->pool, text, separator, piece,
                         pred_focus(call->pool, PRED_ROLE_VALUE, piece, test));
}

static const pred *lower_list_of(const pred_invocation *call) {
  const pred *separator = bound_string(call, 2);
  if (separator->text.size == 0)
    return refuse_separator(call, 2);
  return is_string_and(call, each_piece(call, self_text(call), separator, bound(call, 1)));
}

// Without a separator a string is its own only piece, which makes it an attribute.
static const pred *half_satisfies(const pred_invocation *call, const pred_primitive *half,
                                  const td_value *constraint) {
  const pred *text = PRED_CALL_OF(call->pool, half, self_text(call), bound_string(call, 3));
  return each_piece(call, text, pred_string(call->pool, AG_STR("")), constraint);
}

static const pred *lower_pair_of(const pred_invocation *call) {
  const pred *separator = bound_string(call, 3);
  if (separator->text.size == 0)
    return refuse_separator(call, 3);
  const pred *tests[3] = {PRED_CALL_OF(call->pool, &is_pair, self_text(call), separator)};
  tests[1] = half_satisfies(call, &pair_key, bound(call, 1));
  tests[2] = half_satisfies(call, &pair_value, bound(call, 2));
  return is_string_and(call, pred_junction(call->pool, PRED_AND, tests, AG_COUNT(tests)));
}

// ---- Dictionaries

static const pred *part_satisfies(const pred_invocation *call, const pred *part,
                                  const td_value *constraint, const char *strings) {
  const pred *variable = pred_variable(call->pool, PRED_SORT_ATTR);
  const pred *test = vocabulary_satisfies(call, constraint, variable, strings);
  return pred_let(call->pool, part, variable,
                  pred_focus(call->pool, PRED_ROLE_VALUE, variable, test));
}

static const pred *lower_dictionary_of(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  const pred *index = pred_variable(pool, PRED_SORT_INT);
  const pred *key = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_entry_key), self(call), index);
  const pred *value = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_entry_value), self(call), index);
  const pred *key_test = part_satisfies(call, key, bound(call, 1), "the keys of a dictionary");
  const pred *value_test = pred_focus(pool, PRED_ROLE_INDEX, text_of(call, key),
                                      part_satisfies(call, value, bound(call, 2), NULL));
  const pred *body = pred_focus(pool, PRED_ROLE_INDEX, index, pred_and(pool, key_test, value_test));
  const pred *count = PRED_CALL_OF(pool, PRIMITIVE(ag_builtin_count), self(call));
  return is_kind_and(call, AG_ATTR_DICTIONARY, pred_all(pool, count, index, body));
}

static const pred *lower_has_entry(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  if (!vocabulary_key(call, bound(call, 1)))
    return vocabulary_stand_in(pool);
  const pred *name = bound_string(call, 1);
  const pred *entry = PRED_CALL_OF(pool, PRIMITIVE(ag_attr_find), self(call), name);
  const pred *test =
      pred_focus(pool, PRED_ROLE_INDEX, name, part_satisfies(call, entry, bound(call, 2), NULL));
  return is_kind_and(call, AG_ATTR_DICTIONARY, pred_and(pool, pred_present(pool, entry), test));
}

// ---- Devices

// Whether a device name can give this type: a letter, then letters, digits and '_'.
static bool is_device_type(ag_str type) {
  ag_buffer name = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&name, "/device:");
  ag_buffer_add(&name, type);
  bool is_type =
      type.size > 0 && ag_str_equal(ag_vocabulary_device_type(ag_buffer_text(&name)), type);
  ag_buffer_free(&name);
  return is_type;
}

static const pred *lower_device_name(const pred_invocation *call) {
  pred_pool *pool = call->pool;
  const td_value *types = bound(call, 1);
  const pred *text = self_text(call);
  for (size_t i = 0; i < td_count(types); i++)
    if (!is_device_type(td_string(td_at(types, i))))
      return vocabulary_refuse(call, td_at(types, i),
                               "no device has the type \"%.*s\"; a type is a word, such as \"GPU\"",
                               AG_STR_ARGS(td_string(td_at(types, i))));
  const pred *test = PRED_CALL_OF(
      pool, td_int(bound(call, 2)) ? &vocabulary_is_full_device : &vocabulary_is_device, text);
  if (td_count(types) > 0)
    test = pred_and(pool, test,
                    pred_one_of(pool, PRED_CALL_OF(pool, &vocabulary_device_type, text),
                                vocabulary_set(call, types)));
  return is_string_and(call, pred_focus(pool, PRED_ROLE_DEVICE, text, test));
}

// ---- Comparisons: (attribute, its op, AttrRef)

// `comparison` is false on any but these `kinds`. Saying so lets a wrong kind be reported.
static const pred *compare_with_reference(const pred_invocation *call, pred_kinds kinds,
                                          const pred_primitive *comparison) {
  pred_pool *pool = call->pool;
  const td_record *reference = td_record_of(bound(call, 2));
  const pred *key = vocabulary_key(call, td_field(reference, "attrName"));
  const pred *relation = key ? vocabulary_relation(call, td_field(reference, "owner")) : NULL;
  if (!relation)
    return vocabulary_stand_in(pool);
  const pred *owner = call->arguments[1].value;
  if (relation->relation != &pred_relation_itself)
    owner = pred_first(pool, owner, relation);
  const pred *other = pred_variable(pool, PRED_SORT_ATTR);
  const pred *agrees = pred_and(pool, pred_is(pool, self(call), kinds),
                                PRED_CALL_OF(pool, comparison, self(call), other));
  const pred *test = pred_implies(pool, pred_present(pool, other), agrees);
  return pred_let(pool, PRED_CALL_OF(pool, PRIMITIVE(ag_run_attr), owner, key), other,
                  pred_focus(pool, PRED_ROLE_EXPECTED, other, test));
}

static const pred *lower_equal_to(const pred_invocation *call) {
  return compare_with_reference(call, PRED_ANY_KIND, &equal_to);
}

static const pred *lower_count_is(const pred_invocation *call) {
  pred_kinds kinds = PRED_KINDS(AG_ATTR_ARRAY) | PRED_KINDS(AG_ATTR_DICTIONARY) |
                     PRED_KINDS(AG_ATTR_DENSE_ARRAY) | PRED_KINDS(AG_ATTR_DENSE_ELEMENTS) |
                     PRED_KINDS(AG_ATTR_DENSE_STRINGS) | PRED_KINDS(AG_ATTR_DENSE_RESOURCE) |
                     PRED_KINDS(AG_ATTR_SPARSE_ELEMENTS);
  return compare_with_reference(call, kinds, &count_is);
}

static const pred *lower_device_in(const pred_invocation *call) {
  return compare_with_reference(call, PRED_KINDS(AG_ATTR_STRING), &device_in);
}

static const pred *lower_satisfies(const pred_invocation *call) {
  return pred_user(call->pool, td_string(bound(call, 1)), self(call));
}

const vocabulary_function vocabulary_attr_functions[] = {
    {"isOneOf", "al", .lower = lower_one_of},
    {"matchesRegex", "as", .lower = lower_matches},
    {"startsWithText", "as", .lower = lower_starts_with},
    {"containsText", "as", .lower = lower_contains},
    {"isNonEmptyString", "a", .lower = lower_non_empty},
    {"isListOf", "ars", .lower = lower_list_of},
    {"isPairOf", "arrs", .lower = lower_pair_of},
    {"isDictionaryOf", "arr", .lower = lower_dictionary_of},
    {"hasEntry", "asr", .lower = lower_has_entry},
    {"isDeviceName", "alb", .lower = lower_device_name},
    {"isEqualTo", "aor", .lower = lower_equal_to},
    {"countIs", "aor", .lower = lower_count_is},
    {"isDeviceIn", "aor", .lower = lower_device_in},
    {"attrSatisfies", "as", .lower = lower_satisfies},
    {0},
};
