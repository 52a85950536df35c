// A rule's message: checking the placeholders of the user's, or writing one where there is none.
#include "base/placeholder.h"
#include "model/rule/parts.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>

// What each placeholder is filled from, and why a rule may have nothing to fill it with.
static const struct {
  pred_role role;
  const char *lack;
} sources[] = {
    [AG_PLACEHOLDER_ATTR] = {PRED_ROLE_ATTRIBUTE, "no attribute is to blame when 'require' fails"},
    [AG_PLACEHOLDER_VALUE] = {PRED_ROLE_VALUE, "no value is to blame when 'require' fails"},
    [AG_PLACEHOLDER_INDEX] = {PRED_ROLE_INDEX,
                              "'require' tests no elements of an array, dictionary or list"},
    [AG_PLACEHOLDER_COUNT] = {PRED_ROLE_VALUE, "no value is to blame when 'require' fails"},
    [AG_PLACEHOLDER_EXPECTED] = {PRED_ROLE_EXPECTED,
                                 "'require' has no EqualTo, CountIs or DeviceIn"},
};

typedef struct {
  const model_rule *rule;
  const td_value *message;
  bool is_whole;
  report *diagnostics;
} checker;

static source_span site_of(const checker *c, const ag_message_part *part) {
  size_t offset = (size_t)(part->source.data - c->rule->message.data);
  return vocabulary_text_site(c->diagnostics->sources, c->message, c->rule->record, offset,
                              part->source.size);
}

static void refuse_unknown(const checker *c, const ag_message_part *part) {
  report_error(c->diagnostics, site_of(c, part), "unknown placeholder '%.*s'",
               AG_STR_ARGS(part->source));
  ag_suggestion guess = ag_suggest(part->text);
  for (ag_placeholder_kind kind = 0; kind < AG_PLACEHOLDER_UNKNOWN; kind++)
    ag_suggest_consider(&guess, ag_placeholder_word(kind));
  report_suggestion(c->diagnostics, site_of(c, part), &guess);
  if (!guess.found)
    report_note(c->diagnostics, (source_span){0},
                "there are {attr}, {value}, {index}, {count} and {expected}; {@%.*s} is the op's "
                "attribute of that name, and {%.*s} is text",
                AG_STR_ARGS(part->text), AG_STR_ARGS(part->source));
}

static void check_can_fill(const checker *c, const ag_message_part *part) {
  if (!c->is_whole || pred_can_note(c->rule->noted, sources[part->kind].role))
    return;
  report_error(c->diagnostics, site_of(c, part), "this rule can never fill '%.*s': %s",
               AG_STR_ARGS(part->source), sources[part->kind].lack);
  if (part->kind == AG_PLACEHOLDER_VALUE)
    report_note(c->diagnostics, (source_span){0}, "{@name} gives any attribute of the op");
}

static bool is_unclosed(ag_str text) {
  if (!ag_str_strip_prefix(&text, AG_STR("{")))
    return false;
  for (ag_placeholder_kind kind = 0; kind < AG_PLACEHOLDER_UNKNOWN; kind++)
    if (ag_str_starts_with(text, ag_placeholder_word(kind)) && !ag_str_contains(text, AG_STR("}")))
      return true;
  return ag_str_starts_with(text, AG_STR("@"));
}

// Whether `node` notes the value of the expression `label`.
static bool fills(const pred *node, ag_str label) {
  if (node->kind == PRED_FOCUS && node->role == PRED_ROLE_MESSAGE &&
      ag_str_equal(node->operands[1]->text, label))
    return true;
  for (size_t i = 0; node->has_focus && i < node->count; i++)
    if (fills(node->operands[i], label))
      return true;
  return false;
}

static void check_part(const checker *c, const ag_message_part *part) {
  if (part->kind < AG_PLACEHOLDER_UNKNOWN)
    check_can_fill(c, part);
  else if (part->kind == AG_PLACEHOLDER_UNKNOWN && !fills(c->rule->written, part->source))
    refuse_unknown(c, part);
  else if (part->kind == AG_PLACEHOLDER_NAMED && part->text.size == 0)
    report_error(c->diagnostics, site_of(c, part), "this placeholder needs an attribute's name");
  else if (part->kind == AG_PLACEHOLDER_TEXT && is_unclosed(part->text))
    report_error(c->diagnostics, site_of(c, part), "this placeholder is never closed");
}

// A message that reads `before`, `name`, `after` and `last`, whatever braces they hold. Only the
// expressions in a CelAttr's summary are filled.
static ag_str literal_message(const model_rule *rule, ag_arena *arena, const char *before,
                              ag_str name, const char *after, ag_str last) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_buffer_add_text(&text, before);
  ag_buffer_add(&text, name);
  ag_buffer_add_text(&text, after);
  ag_buffer_add(&text, last);
  ag_str rest = memory_take(arena, &text);
  for (ag_message_part part; ag_message_next(&rest, &part);) {
    bool is_text = part.kind == AG_PLACEHOLDER_TEXT || fills(rule->written, part.source);
    ag_buffer_add_text(&text, is_text ? "" : "{");
    ag_buffer_add(&text, part.source);
    ag_buffer_add_text(&text, is_text ? "" : "}");
  }
  return memory_take(arena, &text);
}

// A summary in the message may hold `{{$_self}}`, for which a rule has a placeholder.
static void replace_self(model_rule *rule, ag_arena *arena) {
  ag_buffer text = {.allocator = &memory_or_exit};
  ag_str rest = rule->message;
  for (ag_str before, expression; ag_summary_next(&rest, &before, &expression);) {
    ag_buffer_add(&text, before);
    if (!ag_summary_is_self(expression)) {
      ag_buffer_add(&text, (ag_str){expression.data - 2, expression.size + 4});
    } else if (rule->constraint && !ag_str_contains(rule->attribute, AG_STR("{")) &&
               !ag_str_contains(rule->attribute, AG_STR("}"))) {
      ag_buffer_format(&text, "{@%.*s}", AG_STR_ARGS(rule->attribute));
    } else {
      ag_buffer_add_text(&text, pred_can_note(rule->noted, PRED_ROLE_VALUE) ? "{value}" : "it");
    }
  }
  ag_buffer_add(&text, rest);
  rule->message = memory_take(arena, &text);
}

static void write_default(model_rule *rule, ag_arena *arena) {
  if (!rule->constraint) {
    rule->message = literal_message(
        rule, arena, rule->has_op_prefix ? "must " : "this op must ", rule->require_words,
        rule->when_words.size > 0 ? ", since it " : "", rule->when_words);
    return;
  }
  rule->notes_when = rule->when_words.size > 0;
  rule->message = literal_message(
      rule, arena, "attribute '", rule->attribute,
      "' failed to satisfy constraint: ", td_field_string(rule->constraint, "summary"));
  if (!td_is_a(td_field_record(rule->record, "require"), "HasAttr"))
    return;
  bool has_bad_values = pred_can_note(rule->noted, PRED_ROLE_VALUE);
  *(has_bad_values ? &rule->missing_message : &rule->message) =
      literal_message(rule, arena, "requires attribute '", rule->attribute, "'", AG_STR(""));
}

void rule_set_message(model_rule *rule, bool is_whole, ag_arena *arena, report *diagnostics) {
  checker c = {rule, td_field(rule->record, "message"), is_whole, diagnostics};
  ag_str rest = rule->message = td_string(c.message);
  if (rest.size == 0) {
    write_default(rule, arena);
    replace_self(rule, arena);
  }
  for (ag_message_part part; ag_message_next(&rest, &part);)
    check_part(&c, &part);
}
