// The engine runs left to right and never backtracks. A group is a jump, so it recurses only for
// keys, whose nesting the generator bounds.
#include "text/read/value/format.h"

#include "base/suggest.h"
#include "ir/value/declared.h"

bool ag_accept_token(ag_scanner *in, const char *token) {
  if (ag_scan_peek(in) != *token || !*token)
    return false;
  const char *at = in->at + 1, *rest = token + 1;
  for (; *rest; rest++, at++)
    if (at == in->end || *at != *rest)
      return false;
  if (at < in->end &&
      (ag_byte_is(*token, AG_BYTE_LETTER) ? ag_byte_is(*at, AG_BYTE_WORD)
                                          : *token == '-' && !token[1] && *at == '>'))
    return false;
  in->at = at;
  return true;
}

bool ag_sees_token(ag_scanner *in, const char *token) {
  const char *start = ag_scan_here(in);
  bool found = ag_accept_token(in, token);
  in->at = start;
  return found;
}

// MLIR reports a missing keyword at the token in its place, and punctuation after the last one.
bool ag_expect_token(ag_scanner *in, const char *token) {
  if (ag_accept_token(in, token))
    return true;
  char message[128];
  snprintf(message, sizeof message, "expected '%.100s'", token);
  (ag_byte_is(*token, AG_BYTE_LETTER) ? ag_scan_reject : ag_scan_missing)(in, message);
  return false;
}

void ag_give_up(ag_scanner *in, const char *reason) {
  if (ag_scan_ok(in)) {
    in->failed_at = ag_scan_here(in);
    in->obstacle = reason;
    in->status = AG_UNKNOWN_NAME;
  }
  in->at = in->end;
}

// Returns whether the function took a token.
static bool call(ag_parser *parser, const ag_format_step *step) {
  ag_scanner *in = &parser->reader->in;
  const char *start = parser->token = ag_scan_here(in);
  parser->call = step;
  (step->with.function ? step->with.function : parser->slots->directives[step->slot])(parser);
  ag_reader_built(parser->reader, start);
  return in->at != start;
}

// ---- Keys

// The key that comes next, or NULL. `*bit` stands for it among the others.
static const ag_format_step *next_key(ag_scanner *in, const ag_format_step *list, uint64_t *bit) {
  *bit = 1;
  for (const ag_format_step *key = list + 1; key < ag_step_after(list);
       key = ag_step_after(key), *bit <<= 1)
    if (ag_sees_token(in, key->with.text))
      return key;
  return NULL;
}

static void follow_key(ag_parser *parser, const ag_format_step *list, const ag_format_step *key) {
  ag_accept_token(&parser->reader->in, key->with.text);
  if (list->kind == AG_STEP_STRUCT)
    ag_expect_token(&parser->reader->in, "=");
  ag_follow_format(parser, key);
}

static void refuse_key(ag_scanner *in, const ag_format_step *list, bool is_repeated) {
  ag_str word = ag_scan_peek_word(in);
  if (word.size == 0) {
    ag_scan_reject(in, "expected a parameter name in struct");
    return;
  }
  ag_suggestion guess = ag_suggest(word);
  for (const ag_format_step *key = list + 1; !is_repeated && key < ag_step_after(list);
       key = ag_step_after(key))
    ag_suggest_consider(&guess, ag_str_of(key->with.text));
  if (ag_scan_fail(in, word.data, "duplicate or unknown struct parameter name: %.*s",
                   AG_QUOTE(word)) &&
      guess.found)
    ag_scan_note(in, NULL, "did you mean '%.*s'?", AG_QUOTE(guess.best));
}

static void follow_struct(ag_parser *parser, const ag_format_step *list) {
  ag_scanner *in = &parser->reader->in;
  uint64_t seen = 0, bit;
  for (bool may_end = true; !may_end || ag_scan_peek_word(in).size > 0;) {
    const ag_format_step *key = next_key(in, list, &bit);
    if (!key || seen & bit) {
      refuse_key(in, list, key);
      return;
    }
    seen |= bit;
    follow_key(parser, list, key);
    if (!ag_scan_accept(in, ','))
      break;
    may_end = list->flags & AG_STEP_OPTIONAL;
  }
  for (const ag_format_step *key = list + 1; key < ag_step_after(list);
       key = ag_step_after(key), seen >>= 1)
    if (!(seen & 1) && !(key->flags & AG_STEP_OPTIONAL))
      ag_scan_fail(in, ag_scan_here(in), "struct is missing required parameter: %s",
                   key->with.text);
}

// MLIR reports an op's repeated clause at the op's name.
static void follow_clauses(ag_parser *parser, const ag_format_step *list) {
  ag_scanner *in = &parser->reader->in;
  uint64_t seen = 0, bit;
  for (const ag_format_step *key; (key = next_key(in, list, &bit)); seen |= bit) {
    const char *at = in->at;
    if (!(seen & bit))
      follow_key(parser, list, key);
    else if (ag_scan_fail(
                 in, parser->op_name ? parser->op_name : at,
                 "`%s` clause can appear at most once in the expansion of the oilist directive",
                 key->with.text) &&
             parser->op_name)
      ag_scan_note(in, at, "it is repeated here");
  }
}

// ---- Groups

static bool sees(ag_parser *parser, const ag_format_step *step) {
  ag_scanner *in = &parser->reader->in;
  uint64_t bit;
  switch (step->kind) {
  case AG_STEP_TOKEN: return ag_sees_token(in, step->with.text);
  case AG_STEP_SLOT: return parser->slots->sees(parser, step);
  case AG_STEP_STRUCT: return ag_scan_peek_word(in).size > 0;
  case AG_STEP_CLAUSES: return next_key(in, step, &bit);
  default: return true;
  }
}

// The step to go on with.
static const ag_format_step *choose(ag_parser *parser, const ag_format_step *group) {
  const ag_format_step *first = group + 1;
  if (first->kind == AG_STEP_TOKEN)
    return ag_accept_token(&parser->reader->in, first->with.text) ? first + 1
                                                                  : ag_step_after(group);
  bool is_nested = false;
  for (;
       first < ag_step_after(group) && (first->kind == AG_STEP_SEQUENCE ||
                                        first->kind == AG_STEP_SPACE || first->kind == AG_STEP_IF);
       first++)
    is_nested |= first->kind == AG_STEP_IF;
  if (first == ag_step_after(group))
    return first;
  if (first->kind == AG_STEP_CALL && !is_nested)
    return ag_step_after(call(parser, first) ? first : group);
  return sees(parser, first) ? group + 1 : ag_step_after(group);
}

const ag_format_step *ag_follow_step(ag_parser *parser, const ag_format_step *step) {
  ag_scanner *in = &parser->reader->in;
  switch (step->kind) {
  case AG_STEP_SEQUENCE:
  case AG_STEP_KEY: return step + 1;
  case AG_STEP_IF: return choose(parser, step);
  case AG_STEP_SLOT: parser->slots->read(parser, step); break;
  case AG_STEP_TOKEN: ag_expect_token(in, step->with.text); break;
  case AG_STEP_CALL: call(parser, step); break;
  case AG_STEP_UNKNOWN: ag_give_up(in, step->with.text); break;
  case AG_STEP_STRUCT: follow_struct(parser, step); break;
  case AG_STEP_CLAUSES: follow_clauses(parser, step); break;
  default: break;
  }
  return ag_step_after(step);
}

void ag_follow_format(ag_parser *parser, const ag_format_step *format) {
  for (const ag_format_step *step = format;
       step < ag_step_after(format) && ag_reader_ok(parser->reader);)
    step = ag_follow_step(parser, step);
}
