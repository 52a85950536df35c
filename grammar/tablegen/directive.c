// TableGen's preprocessor: #define, #ifdef, #ifndef, #else and #endif. Text that is ruled out is
// skipped line by line and never tokenised.
#include "grammar/tablegen/reader.h"

#include "base/ascii.h"

#include <attrgen/str.h>
#include <string.h>

typedef enum directive { DEFINE, IFDEF, IFNDEF, ELSE, ENDIF, NO_DIRECTIVE } directive;

static const ag_str spellings[NO_DIRECTIVE] = {
    AG_STR_INIT("#define"), AG_STR_INIT("#ifdef"), AG_STR_INIT("#ifndef"),
    AG_STR_INIT("#else"),   AG_STR_INIT("#endif"),
};

static bool is_blank(char byte) { return byte == ' ' || byte == '\t'; }

static bool starts_comment(const char *at) {
  return at[0] == '/' && (at[1] == '/' || at[1] == '*');
}

// Makes the directive at `start`, if one is there, the current token.
static directive take_directive(td_input *input, const char *start) {
  for (directive kind = DEFINE; *start == '#' && kind < NO_DIRECTIVE; kind++) {
    if (!ag_str_starts_with((ag_str){start, (size_t)(input->end - start)}, spellings[kind]))
      continue;
    const char *after = start + spellings[kind].size;
    if (after == input->end || is_blank(*after) || *after == '\n' || starts_comment(after)) {
      input->start = start;
      input->at = after;
      return kind;
    }
  }
  return NO_DIRECTIVE;
}

static bool skip_blanks_and_block_comments(td_reader *reader) {
  td_input *input = &reader->input;
  for (;;) {
    while (is_blank(*input->at))
      input->at++;
    if (input->at[0] != '/' || input->at[1] != '*')
      return true;
    input->at += 2;
    if (!td_read_block_comment(reader))
      return false;
  }
}

static bool take_macro(td_reader *reader, directive kind, ag_str *macro) {
  td_input *input = &reader->input;
  while (is_blank(*input->at))
    input->at++;
  const char *start = input->at;
  while (ag_is_word_byte(*input->at))
    input->at++;
  *macro = (ag_str){start, (size_t)(input->at - start)};
  if (macro->size && !ag_is_digit(*start))
    return true;
  return td_reader_error(reader, td_reader_span(reader, start, input->at),
                         "expected the name of a macro after %s", spellings[kind].data);
}

static bool take_line_end(td_reader *reader, directive kind) {
  if (!skip_blanks_and_block_comments(reader))
    return false;
  const char *at = reader->input.at;
  if (at == reader->input.end || *at == '\n' || starts_comment(at))
    return true;
  return td_reader_error(reader, td_reader_span(reader, at, at + 1),
                         "only a comment may follow %s%s", spellings[kind].data,
                         kind == DEFINE ? " NAME: macros have no value" : "");
}

// Reads the rest of the current directive and keeps the stack of conditionals.
static bool take_rest(td_reader *reader, directive kind, ag_str *macro) {
  source_span span = td_reader_word(reader).span;
  if ((kind < ELSE && !take_macro(reader, kind, macro)) || !take_line_end(reader, kind))
    return false;
  if (kind == IFDEF || kind == IFNDEF)
    LIST_PUSH(&reader->arena, &reader->conditionals, (td_conditional){.span = span});
  if (kind < ELSE)
    return true;
  if (reader->conditionals.count == reader->input.outer_conditionals)
    return td_reader_error(reader, span, "%s without #ifdef or #ifndef", spellings[kind].data);
  td_conditional *open = &reader->conditionals.items[reader->conditionals.count - 1];
  if (kind == ELSE && open->has_else)
    return td_reader_error(reader, span, "a second #else in one conditional");
  open->has_else = true;
  reader->conditionals.count -= kind == ENDIF;
  return true;
}

// The place for the end of the branch that starts here. Inclusions of a file share their text.
static void **branch_end(td_reader *reader) {
  const char **start = memory_copy(&reader->arena, (const void *)&reader->input.at, sizeof *start);
  return ag_map_at(&reader->branch_ends, (ag_str){(const char *)start, sizeof *start});
}

// Skips to the #else or #endif of the innermost conditional, or to the end of the file. A guarded
// file is included many times, so a branch is searched only once.
static bool skip_branch(td_reader *reader) {
  td_input *input = &reader->input;
  size_t depth = reader->conditionals.count;
  void **known_end = branch_end(reader);
  if (*known_end)
    input->at = *known_end;
  for (;;) {
    td_read_line_comment(reader);
    if (input->at == input->end)
      return true;
    const char *line_break = input->at++;
    if (!skip_blanks_and_block_comments(reader))
      return false;
    directive kind = take_directive(input, input->at);
    if (kind == NO_DIRECTIVE || kind == DEFINE)
      continue;
    ag_str macro;
    if (!take_rest(reader, kind, &macro))
      return false;
    if (reader->conditionals.count + (kind != ELSE) <= depth) {
      *known_end = (void *)line_break;
      return true;
    }
  }
}

static bool obey(td_reader *reader, directive kind) {
  ag_str macro = {0};
  if (!take_rest(reader, kind, &macro))
    return false;
  if (kind == DEFINE)
    *ag_map_at(&reader->macros, macro) = reader;
  if (kind == DEFINE || kind == ENDIF)
    return true;
  bool is_taken = kind != ELSE && (ag_map_get(&reader->macros, macro) != NULL) == (kind == IFDEF);
  return is_taken || skip_branch(reader);
}

bool td_read_directive(td_reader *reader) {
  td_input *input = &reader->input;
  if (input->previous && !memchr(input->previous, '\n', (size_t)(input->start - input->previous)))
    return false;
  directive kind = take_directive(input, input->start);
  if (kind == NO_DIRECTIVE)
    return false;
  if (!obey(reader, kind))
    reader->stopped = true;
  input->previous = NULL;
  return true;
}
