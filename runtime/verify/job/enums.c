// Reading the case of an enum out of a dialect attribute's text, as the parsers that ODS generates
// do: a keyword or a quoted string, or for a bit enum several of them.
#include "verify/job/enums.h"

#include "base/ascii.h"
#include "base/suggest.h"
#include "ir/value/spelling.h"
#include "verify/job/notes.h"

typedef struct {
  const ag_enum_spec *spec;
  ag_str rest;
  uint64_t value;
  const char *syntax_error; // MLIR's message
  ag_str missing;           // the token that it goes on to quote, if any
  ag_str word;              // the last one read, with its escapes
} reader;

static void advance(ag_str *text, size_t size) { *text = ag_str_slice(*text, size, text->size); }

static void skip_blanks(ag_str *text) {
  for (bool in_comment = false; text->size; advance(text, 1)) {
    in_comment = (in_comment && text->data[0] != '\n') || ag_str_starts_with(*text, AG_STR("//"));
    if (!in_comment && !ag_is_one_of(text->data[0], " \t\r\n"))
      return;
  }
}

static bool accept(reader *r, char byte) {
  skip_blanks(&r->rest);
  return ag_str_strip_prefix(&r->rest, (ag_str){&byte, 1});
}

static bool refuse(reader *r, const char *message) {
  r->syntax_error = message;
  return false;
}

// Takes one byte, which may be an escape, from a text that is not empty.
static char take_byte(ag_str *text) {
  const char *at = text->data;
  if (at[0] != '\\' || text->size < 2) {
    advance(text, 1);
    return at[0];
  }
  if (text->size < 3 || ag_is_one_of(at[1], "nt\\\"")) {
    advance(text, 2);
    return (char)(at[1] == 'n' ? '\n' : at[1] == 't' ? '\t' : at[1]);
  }
  advance(text, 3);
  return (char)(ag_digit_value(at[1]) << 4 | ag_digit_value(at[2]));
}

static bool spells(ag_str word, ag_str spelling) {
  size_t size = 0;
  while (word.size && size < spelling.size)
    if (take_byte(&word) != spelling.data[size++])
      return false;
  return !word.size && size == spelling.size;
}

static bool add_case(reader *r, ag_str word) {
  r->word = word;
  bool (*matches)(ag_str, ag_str) = ag_str_contains(word, AG_STR("\\")) ? spells : ag_str_equal;
  for (uint32_t i = 0; i < r->spec->case_count; i++)
    if (matches(word, r->spec->cases[i].spelling)) {
      r->value |= r->spec->cases[i].value;
      return true;
    }
  return false;
}

static ag_str trimmed(ag_str text) {
  skip_blanks(&text);
  while (text.size && text.data[text.size - 1] == ' ')
    text.size--;
  return text;
}

static bool read_string(reader *r) {
  ag_str text = r->rest;
  while (r->rest.size && r->rest.data[0] != '"')
    take_byte(&r->rest);
  text.size -= r->rest.size;
  advance(&r->rest, 1);
  if (!r->spec->separator || !text.size)
    return add_case(r, text);
  ag_splitter flags = ag_str_split(text, (ag_str){&r->spec->separator, 1}, AG_KEEP_EMPTY);
  for (ag_str flag; ag_splitter_next(&flags, &flag);)
    if (!add_case(r, trimmed(flag)))
      return false;
  return true;
}

static bool read_word(reader *r) {
  if (accept(r, '"'))
    return read_string(r);
  ag_str word = {r->rest.data, ag_identifier_size(r->rest)};
  advance(&r->rest, word.size);
  return word.size ? add_case(r, word) : refuse(r, "expected valid keyword or string");
}

static bool read_tokens(reader *r, const char *tokens) {
  ag_splitter each = ag_str_split(ag_str_of(tokens), AG_STR(" "), AG_DROP_EMPTY);
  for (ag_str token; ag_splitter_next(&each, &token);) {
    skip_blanks(&r->rest);
    if (ag_identifier_size(r->rest) > token.size || !ag_str_strip_prefix(&r->rest, token)) {
      r->missing = token;
      return refuse(r, "expected");
    }
  }
  return true;
}

// MLIR does not look at what follows a complete value, so neither does this.
static bool read_value(reader *r, const ag_attr *attr) {
  ag_dialect_parts parts = {0};
  ag_attr_get_dialect_parts(attr, &parts);
  r->rest = parts.data;
  skip_blanks(&r->rest);
  advance(&r->rest, parts.mnemonic.size);
  if (!read_tokens(r, r->spec->before))
    return false;
  do {
    if (!read_word(r))
      return false;
  } while (r->spec->separator && accept(r, r->spec->separator));
  return read_tokens(r, r->spec->after);
}

bool ag_enum_read(const ag_enum_spec *spec, const ag_attr *attr, uint64_t *value) {
  reader r = {.spec = spec};
  if (!ag_attr_is_dialect(attr, spec->dialect, spec->mnemonic) || !read_value(&r, attr))
    return false;
  *value = r.value;
  return true;
}

static const ag_enum_spec *enum_of(const ag_rules *rules, const ag_attr *attr) {
  ag_dialect_parts parts = {0};
  ag_attr_get_dialect_parts(attr, &parts);
  for (uint32_t i = 0; i < rules->enum_count; i++)
    if (ag_str_equal(rules->enums[i].mnemonic, parts.mnemonic) &&
        ag_str_equal(rules->enums[i].dialect, parts.dialect))
      return &rules->enums[i];
  return NULL;
}

static const ag_attr *search(ag_run *run, const ag_attr *attr) {
  if (ag_attr_has_kind(attr, AG_ATTR_DIALECT)) {
    reader r = {.spec = enum_of(run->rules, attr)};
    return r.spec && !read_value(&r, attr) ? attr : NULL;
  }
  const ag_attr *found = NULL;
  for (size_t i = 0, count = (size_t)ag_attr_count(attr); i < count && !found; i++)
    found = ag_find_misspelt_enum(run, ag_attr_has_kind(attr, AG_ATTR_ARRAY)
                                           ? ag_attr_item(attr, i)
                                           : ag_attr_entry(attr, i).value);
  return found;
}

// The depth of this recursion is bounded by AG_MAX_NESTING.
const ag_attr *ag_find_misspelt_enum(ag_run *run, const ag_attr *attr) {
  static const ag_attr none;
  if (!run->rules->enum_count ||
      !(ag_attr_has_kind(attr, AG_ATTR_DIALECT) || ag_attr_has_kind(attr, AG_ATTR_ARRAY) ||
        ag_attr_has_kind(attr, AG_ATTR_DICTIONARY)))
    return NULL;
  const ag_attr **known =
      ag_job_node_memo(run->job, &run->misspelt_enums, attr->node.id, sizeof *known);
  if (known && !*known) {
    const ag_attr *found = search(run, attr);
    *known = found ? found : &none;
  }
  return known && *known != &none ? *known : NULL;
}

static void add_cases(ag_buffer *out, const ag_enum_spec *spec) {
  ag_buffer_add_text(out, "expected ");
  ag_buffer_add(out, spec->cpp_type);
  ag_buffer_add_text(out, " to be one of: ");
  for (uint32_t i = 0; i < spec->case_count; i++) {
    ag_buffer_add_text(out, i ? ", " : "");
    ag_buffer_add(out, spec->cases[i].spelling);
  }
}

static void note_form(ag_job *job, const ag_enum_spec *spec) {
  ag_str before = ag_str_of(spec->before);
  ag_str after = ag_str_of(spec->after);
  ag_buffer *out = ag_finding_note(job, NULL, (ag_str){0});
  ag_buffer_format(out, "this attribute is written #%.*s", AG_STR_ARGS(spec->dialect));
  if (ag_str_equal(before, AG_STR("<")) && ag_str_equal(after, AG_STR(">")))
    ag_buffer_format(out, ".%.*s<CASE>", AG_STR_ARGS(spec->mnemonic));
  else
    ag_buffer_format(out, "<%.*s %.*s%sCASE%s%.*s>", AG_STR_ARGS(spec->mnemonic),
                     AG_STR_ARGS(before), before.size ? " " : "", after.size ? " " : "",
                     AG_STR_ARGS(after));
}

bool ag_report_misspelt_enum(ag_run *run, ag_blame blame, const ag_attr *misspelt) {
  reader r = {.spec = enum_of(run->rules, misspelt)};
  if (!r.spec) // memory ran out, so the search came to nothing
    return false;
  read_value(&r, misspelt);
  blame.is_bare = blame.is_shared = true;
  ag_buffer *out = ag_finding_begin(run->job, blame);
  if (r.syntax_error)
    ag_buffer_add_text(out, r.syntax_error);
  else
    add_cases(out, r.spec);
  if (r.missing.size)
    ag_buffer_format(out, " '%.*s'", AG_STR_ARGS(r.missing));
  ag_fault fault = ag_fault_begin(run->job);
  ag_fault_at_value(&fault, misspelt);
  ag_note_fault(&fault);
  if (r.syntax_error)
    note_form(run->job, r.spec);
  ag_suggestion guess = ag_suggest(r.word);
  for (uint32_t i = 0; !r.syntax_error && i < r.spec->case_count; i++)
    ag_suggest_consider(&guess, r.spec->cases[i].spelling);
  if (guess.found)
    ag_note_meant(run->job, guess.best);
  return ag_finding_end(run->job);
}
