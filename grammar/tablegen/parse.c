// Runs TableGen's parser: passes it tokens, words its errors, and starts it again after one.
#include "grammar/tablegen/parse.h"

#include "base/ascii.h"
#include "grammar/tablegen_parser.h"
#include "grammar/tablegen_scanner.h"

#include <attrgen/str.h>
#include <string.h>

static void advance(td_parser *parser, TD_YYSTYPE *value) {
  td_reader *reader = &parser->reader;
  parser->previous_token = parser->token;
  parser->previous_span = parser->span;
  if (!reader->stopped)
    parser->token = td_yylex(value, parser->scanner);
  if (!reader->stopped && parser->nodes.size > (size_t)TD_MAX_STATEMENT_BYTES) {
    td_reader_error(reader, parser->span, "this statement takes more than %d MiB to parse",
                    TD_MAX_STATEMENT_BYTES >> 20);
    reader->stopped = true;
  }
  if (reader->stopped)
    parser->token = TOKEN_TD_YYerror;
  parser->span = td_reader_span(reader, reader->input.start, reader->input.at);
  reader->input.previous = reader->input.at;
  if (parser->token == '{')
    parser->open_braces++;
  else if (parser->token == '}' && parser->open_braces)
    parser->open_braces--;
}

int td_parser_next(TD_YYSTYPE *value, source_span *span, td_parser *parser) {
  if (!parser->repeats_token)
    advance(parser, value);
  parser->repeats_token = false;
  *span = parser->span;
  return parser->token;
}

bool td_parser_deliver(td_parser *parser, const td_clause *statement) {
  const td_parse_job *job = parser->reader.job;
  bool goes_on = parser->reader.errors || job->take(job->user, statement);
  ag_arena_reset(&parser->nodes);
  return goes_on;
}

// ---- Syntax errors

typedef struct token_set {
  const char *const *names;
  size_t count;
} token_set;

static bool holds(token_set tokens, const char *name) {
  for (size_t i = 0; i < tokens.count; i++)
    if (strcmp(tokens.names[i], name) == 0)
      return true;
  return false;
}

// A set of tokens that is better named as a whole. Its first token tells that it is meant.
typedef struct token_group {
  const char *name; // NULL: they would only lengthen the value before them, and go unsaid
  const char *tokens[16];
} token_group;

static const token_group groups[] = {
    {"a statement",
     {"'def'", "'assert'", "'class'", "'defm'", "'defset'", "'deftype'", "'defvar'", "'dump'",
      "'foreach'", "'if'", "'let'", "'multiclass'", "'else'", "the end of the file"}},
    {"a declaration",
     {"'field'", "'bit'", "'bits'", "'code'", "'dag'", "'int'", "'list'", "'string'", "a name",
      "'assert'", "'defvar'", "'dump'"}},
    {"a type", {"'bit'", "'bits'", "'code'", "'dag'", "'int'", "'list'", "'string'", "a name"}},
    {"a value",
     {"'?'", "a number", "a negative number", "a binary number", "a name", "a $name", "a string",
      "code", "an operator", "'!cond'", "'!switch'", "'('", "'['", "'{'"}},
    {NULL, {"'#'", "'.'", "'['", "'<'", "a string", "a negative number", "'-'", "'...'"}},
};

static token_set tokens_of(const token_group *group) {
  token_set tokens = {group->tokens, 0};
  while (group->tokens[tokens.count])
    tokens.count++;
  return tokens;
}

// Replaces the groups among `names` by their own names, and returns how many are left.
static size_t condense(const char **names, size_t count) {
  for (const token_group *group = groups; group < groups + AG_COUNT(groups); group++) {
    token_set all = {names, count};
    if (!holds(all, group->tokens[0]))
      continue;
    // After a value a brace selects bits, except after the name of a record, where it opens a body.
    bool drops_brace = !group->name && !(holds(all, "':'") && holds(all, "';'"));
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
      if (!holds(tokens_of(group), names[i]) && !(drops_brace && strcmp(names[i], "'{'") == 0))
        names[kept++] = names[i];
    count = kept;
    if (group->name) {
      memmove((void *)(names + 1), (const void *)names, count++ * sizeof *names);
      names[0] = group->name;
    }
  }
  return count;
}

static ag_str describe(td_parser *parser, const char *const *expected, size_t count) {
  const char **names = memory_copy(&parser->nodes, expected, count * sizeof *expected);
  if (holds((token_set){names, count}, "'='")) { // a name is wanted there only after `let append`
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
      if (strcmp(expected[i], "a name") != 0)
        names[kept++] = expected[i];
    count = kept;
  }
  count = condense(names, count);
  ag_buffer text = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < count; i++)
    ag_buffer_format(&text, "%s%s", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
  return memory_take(&parser->nodes, &text);
}

static bool starts_line(const td_parser *parser) {
  const source_set *sources = parser->reader.job->sources;
  source_position before = source_locate(sources, parser->previous_span);
  source_position here = source_locate(sources, parser->span);
  return before.file && (before.file != here.file || before.line != here.line);
}

// What is wrong with a token that stands where a statement should, if it is a habit from elsewhere.
static const char *habit_at(const td_parser *parser) {
  source_position here = source_locate(parser->reader.job->sources, parser->span);
  ag_str line = ag_trim(here.line_text);
  if (parser->token == ';' && ag_str_starts_with(line, AG_STR("include")))
    return "no ';' may follow an include";
  if (parser->token == ';' && parser->previous_token == '}')
    return "no ';' may follow the '}' of a body or block";
  if (parser->token == '#' && ag_str_starts_with(line, AG_STR("#include")))
    return "an include is written without '#'";
  return NULL;
}

// The advice, if any, for a syntax error at the current token.
static const char *advice_at(const td_parser *parser, token_set wanted) {
  bool follows_at_once = parser->previous_span.end == parser->span.begin;
  if (parser->token == '=' && parser->previous_token == TOKEN_NAME && parser->open_braces &&
      wanted.count == 1 && holds(wanted, "a name"))
    return "to set a field, put 'let' before its name";
  if (parser->token == TOKEN_NAME && parser->previous_token == TOKEN_QUOTED && follows_at_once)
    return "the '\"' before this ends a string; inside one, write \\\" or, in CEL, use single quotes";
  return NULL;
}

void td_parser_unexpected(td_parser *parser, const char *found, const char *const *expected,
                          size_t count) {
  td_reader *reader = &parser->reader;
  token_set wanted = {expected, count};
  const char *habit = holds(wanted, "'def'") ? habit_at(parser) : NULL;
  if (habit) {
    td_reader_error(reader, parser->span, "%s", habit);
    return;
  }
  if (parser->token == TOKEN_NAME)
    found = memory_format(&parser->nodes, "'%.*s'", AG_STR_ARGS(td_reader_word(reader).text)).data;
  const char *choices = describe(parser, expected, count).data;
  if (holds(wanted, "';'") && starts_line(parser)) {
    source_span gap = {parser->previous_span.end, parser->previous_span.end};
    td_reader_error(reader, gap, "expected %s", choices);
    report_note(reader->job->diagnostics, parser->span, "found %s", found);
  } else {
    td_reader_error(reader, parser->span, "expected %s, found %s", choices, found);
  }
  const char *advice = advice_at(parser, wanted);
  if (advice)
    report_note(reader->job->diagnostics, (source_span){0}, "%s", advice);
}

// ---- Resuming

// Only a keyword in the first column and outside all braces is sure to start afresh.
static bool starts_statement(const td_parser *parser) {
  switch (parser->token) {
  case TOKEN_CLASS:
  case TOKEN_DEF:
  case TOKEN_DEFM:
  case TOKEN_DEFSET:
  case TOKEN_DEFVAR:
  case TOKEN_FOREACH:
  case TOKEN_LET:
  case TOKEN_MULTICLASS:
    return !parser->open_braces &&
           source_locate(parser->reader.job->sources, parser->span).column == 1;
  default: return false;
  }
}

static bool find_next_statement(td_parser *parser) {
  ag_arena_reset(&parser->nodes);
  for (TD_YYSTYPE value; !starts_statement(parser); advance(parser, &value))
    if (parser->reader.stopped || parser->token == TOKEN_END)
      return false;
  parser->repeats_token = true;
  return !parser->reader.stopped;
}

void td_parse(const td_parse_job *job) {
  td_parser parser = {.nodes.allocator = &memory_or_exit};
  td_reader_start(&parser.reader, job);
  td_yylex_init_extra(&parser.reader, &parser.scanner);
  while (td_yyparse(&parser) != 0 && find_next_statement(&parser))
    continue;
  td_yylex_destroy(parser.scanner);
  td_reader_free(&parser.reader);
  ag_arena_free(&parser.nodes);
}
