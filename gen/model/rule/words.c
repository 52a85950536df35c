// Puts a condition into English. It reads the records, which still know what the user called
// things.
#include "model/rule/parts.h"

#include <attrgen/str.h>

typedef struct {
  ag_buffer text;
  size_t visits; // records can form a cycle that adds no text
} speaker;

typedef struct {
  rule_grammar grammar;
  bool is_negated;
  bool is_nested; // in a longer phrase, where a list needs parentheses
} mood;

// Each by is_negated and rule_grammar.
typedef const char *const verb[2][3];
static verb be = {{"be", "is", "are"}, {"not be", "is not", "are not"}};
static verb have = {{"have", "has", "have"}, {"not have", "does not have", "do not have"}};
static verb satisfy = {{"satisfy", "satisfies", "satisfy"},
                       {"not satisfy", "does not satisfy", "do not satisfy"}};
static verb occur = {{"occur", "occurs", "occur"}, {"not occur", "does not occur", "do not occur"}};

static void say_condition(speaker *s, const td_record *condition, mood m);

static bool has_room(speaker *s) {
  return s->text.size <= RULE_MAX_WORDS && ++s->visits <= RULE_MAX_WORDS;
}

static void say(speaker *s, const char *text) { ag_buffer_add_text(&s->text, text); }
static void say_verb(speaker *s, verb forms, mood m) { say(s, forms[m.is_negated][m.grammar]); }

static void say_between(speaker *s, const char *before, ag_str text, const char *after) {
  say(s, before);
  ag_buffer_add(&s->text, text);
  say(s, after);
}

static bool is_def(const td_record *record, const char *name) {
  return ag_str_equal(td_name(record), ag_str_of(name));
}

static mood clause(rule_grammar grammar, bool is_negated) {
  return (mood){grammar, is_negated, true};
}

// ---- Relations

static const td_record *base_of(const td_record *relation) {
  return td_field_record(relation, "base");
}

static bool is_filtered(const td_record *relation) {
  return td_is_a(relation, "First") || td_is_a(relation, "UpTo");
}

static const char *noun_of(const td_record *relation) {
  static const char *const nouns[][2] = {{"Parent", "parent"},         {"Ancestor", "ancestor"},
                                         {"Descendant", "descendant"}, {"User", "user"},
                                         {"Producer", "producer"},     {"Callee", "callee"}};
  for (size_t depth = 0; is_filtered(relation) && depth < RULE_MAX_WORDS; depth++)
    relation = base_of(relation);
  for (size_t i = 0; i < AG_COUNT(nouns); i++)
    if (is_def(relation, nouns[i][0]))
      return nouns[i][1];
  return td_is_a(relation, "Peer") ? "peer" : "op";
}

static void say_relation(speaker *s, const td_record *relation, bool is_plural);

static bool is_always(const td_record *condition) {
  return td_is_a(condition, "And") && td_count(td_field(condition, "children")) == 0;
}

static void say_filter(speaker *s, const td_record *filter, bool is_first) {
  if (!has_room(s))
    return;
  say(s, is_first ? " (the first" : " (up to one");
  if (!is_always(filter)) {
    say(s, " that ");
    say_condition(s, filter, (mood){.grammar = RULE_AFTER_IT});
  }
  say(s, ")");
}

// What narrows down the noun, each part in parentheses.
static void say_qualifiers(speaker *s, const td_record *relation) {
  if (!has_room(s))
    return;
  if (is_filtered(relation)) {
    say_qualifiers(s, base_of(relation));
    say_filter(s, td_field_record(relation, "filter"), td_is_a(relation, "First"));
  } else if (td_is_a(relation, "Peer")) {
    say_between(s, " (whose '", td_field_string(relation, "theirKey"), "' equals its '");
    say_between(s, "", td_field_string(relation, "ourKey"), "')");
  } else if (td_is_a(relation, "Reachable")) {
    const td_value *steps = td_field(relation, "steps");
    for (size_t i = 0; i < td_count(steps) && has_room(s); i++) {
      say(s, i == 0 ? " (reached through " : " or ");
      say_relation(s, td_record_of(td_at(steps, i)), true);
    }
    say(s, ")");
  } else if (is_def(relation, "Itself")) {
    say(s, " (itself)");
  }
}

static void say_relation(speaker *s, const td_record *relation, bool is_plural) {
  say(s, noun_of(relation));
  say(s, is_plural ? "s" : "");
  say_qualifiers(s, relation);
}

// ---- Conditions

static void say_quantifier(speaker *s, const td_record *quantifier, mood m) {
  const td_record *relation = td_field_record(quantifier, "relation");
  const td_record *condition = td_field_record(quantifier, "condition");
  bool is_every = td_is_a(quantifier, "Every");
  bool must_exist = td_is_a(quantifier, "Some") != m.is_negated;
  if (is_def(relation, "Itself")) {
    m.is_negated = must_exist == is_every;
    say_condition(s, condition, m);
    return;
  }
  bool is_single = is_def(relation, "Parent") || td_is_a(relation, "First");
  bool says_only = is_every && !must_exist && !is_single;
  bool takes_an = noun_of(relation)[0] == 'a' || noun_of(relation)[0] == 'o';
  say_verb(s, have, clause(m.grammar, false));
  say(s, says_only ? " only " : !must_exist ? " no " : takes_an ? " an " : " a ");
  say_relation(s, relation, says_only);
  if (is_always(condition) && !is_every)
    return;
  say(s, " that ");
  say_condition(s, condition,
                says_only ? clause(RULE_AFTER_THEY, false) : clause(RULE_AFTER_IT, is_every));
}

static void say_junction(speaker *s, const td_record *junction, mood m) {
  const td_value *children = td_field(junction, "children");
  size_t count = td_count(children);
  bool is_and = td_is_a(junction, "And") != m.is_negated;
  if (count == 0)
    say_verb(s, occur, clause(m.grammar, !is_and));
  bool is_enclosed = m.is_nested && count > 1;
  m.is_nested |= count > 1;
  say(s, is_enclosed ? "(" : "");
  for (size_t i = 0; i < count && has_room(s); i++) {
    say(s, i == 0 ? "" : is_and ? ", and " : ", or ");
    say_condition(s, td_record_of(td_at(children, i)), m);
  }
  say(s, is_enclosed ? ")" : "");
}

static void say_op_names(speaker *s, const td_value *names, mood m) {
  size_t count = td_count(names);
  if (count == 0)
    say_verb(s, occur, clause(m.grammar, !m.is_negated));
  else
    say_verb(s, be, m);
  for (size_t i = 0; i < count && has_room(s); i++)
    say_between(s,
                i == 0          ? " '"
                : i + 1 < count ? ", '"
                                : " or '",
                td_string(td_at(names, i)), "'");
}

// Any other Pred goes by the name of its def, or else by that of its class or by its text.
static void say_name(speaker *s, const td_record *condition, mood m) {
  const td_class *parent = td_superclass_at(condition, td_superclass_count(condition) - 1);
  say_verb(s, satisfy, m);
  if (td_is_a(condition, "OpSatisfies"))
    say_between(s, " ", td_field_string(condition, "function"), "()");
  else if (!td_is_anonymous(condition))
    say_between(s, " ", td_name(condition), "");
  else if (ag_str_equal(td_class_name(parent), AG_STR("CPred")))
    say_between(s, " ", td_field_string(condition, "predExpr"), "");
  else
    say_between(s, " ", td_class_name(parent), "");
}

// Looks at no more than `*budget` records.
static bool uses_vocabulary(const td_record *condition, size_t *budget) {
  const td_value *children = td_field(condition, "children");
  for (size_t i = 0; i < td_count(children) && *budget > 0; i++) {
    --*budget;
    if (uses_vocabulary(td_record_of(td_at(children, i)), budget))
      return true;
  }
  return td_is_a(condition, "OpCondition");
}

// Whether to spell out an And or an Or. One of C++ leaves, such as ODS's TCresVTEtIsSameAsOp, is
// better known by its name.
static bool is_spelt_out(const td_record *junction) {
  if (!td_is_a(junction, "And") && !td_is_a(junction, "Or"))
    return false;
  if (uses_vocabulary(junction, &(size_t){RULE_MAX_WORDS}))
    return true;
  ag_str parent = td_class_name(td_superclass_at(junction, td_superclass_count(junction) - 1));
  return td_is_anonymous(junction) &&
         (ag_str_equal(parent, AG_STR("And")) || ag_str_equal(parent, AG_STR("Or")));
}

static void say_possession(speaker *s, const td_record *condition, mood m) {
  const td_record *constraint = td_field_record(condition, "constraint");
  say_verb(s, have, m);
  if (td_is_a(condition, "HasAttr"))
    say_between(s, " attribute '", td_field_string(condition, "attrName"), "'");
  else
    say(s, td_is_a(condition, "RegionsAre") ? " only regions of this kind"
                                            : " an operand or result of this type");
  if (!is_def(constraint, "AnyAttr"))
    say_between(s, " (", td_field_string(constraint, "summary"), ")");
}

static void say_condition(speaker *s, const td_record *condition, mood m) {
  if (!has_room(s))
    return;
  if (td_is_a(condition, "Neg")) {
    m.is_negated = !m.is_negated;
    say_condition(s, td_record_of(td_at(td_field(condition, "children"), 0)), m);
  } else if (is_spelt_out(condition)) {
    say_junction(s, condition, m);
  } else if (td_is_a(condition, "OpQuantifier")) {
    say_quantifier(s, condition, m);
  } else if (td_is_a(condition, "OpIs")) {
    say_op_names(s, td_field(condition, "patterns"), m);
  } else if (td_is_a(condition, "HasAttr") || td_is_a(condition, "HasValueOfType") ||
             td_is_a(condition, "RegionsAre")) {
    say_possession(s, condition, m);
  } else {
    say_name(s, condition, m);
  }
}

ag_str rule_words(ag_arena *arena, const td_record *condition, rule_grammar grammar) {
  speaker s = {.text.allocator = &memory_or_exit};
  say_condition(&s, condition, (mood){.grammar = grammar});
  if (!has_room(&s))
    say(&s, ag_str_ends_with(ag_buffer_text(&s.text), AG_STR(" ")) ? "..." : " ...");
  return memory_take(arena, &s.text);
}
