// Puts a condition into English. It reads the records, which still know what the user called
// things. The classes of attrgen.td give their own phrases, in the field `attrgenWords`.
#include "model/rule/parts.h"
#include "predicate/cel/check.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/str.h>
#include <stdio.h>
#include <string.h>

typedef struct {
  ag_arena *arena;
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

// ---- The phrases of attrgen.td

static void say_relation(speaker *s, const td_record *relation, bool is_plural);

static bool is_always(const td_record *condition) {
  return td_is_a(condition, "And") && td_count(td_field(condition, "children")) == 0;
}

static void say_value(speaker *s, const td_value *value, bool is_plural) {
  const td_record *record = td_record_of(value);
  size_t count = td_kind_of(value) == TD_LIST ? td_count(value) : 0;
  for (size_t i = 0; i < count && has_room(s); i++) {
    const td_value *item = td_at(value, i);
    say(s, i == 0 ? "" : i + 1 < count && !td_record_of(item) ? ", " : " or ");
    if (td_record_of(item))
      say_value(s, item, true);
    else
      say_between(s, "'", td_string(item), "'");
  }
  if (!record) {
    ag_buffer_add(&s->text, td_string(value));
  } else if (td_is_a(record, "OpRelation")) {
    say_relation(s, record, is_plural);
  } else if (td_is_a(record, "Constraint")) {
    if (!is_def(record, "AnyAttr"))
      say_between(s, " (", td_field_string(record, "summary"), ")");
  } else if (!is_always(record)) {
    say(s, " that ");
    say_condition(s, record, (mood){.grammar = RULE_AFTER_IT});
  }
}

// Says `phrase` with the value of each {field} of `record`.
static void say_phrase(speaker *s, const td_record *record, ag_str phrase, bool is_plural) {
  ag_splitter parts = ag_str_split(phrase, AG_STR("{"), AG_DROP_EMPTY);
  for (ag_str part; ag_splitter_next(&parts, &part);) {
    size_t end = 0;
    if (ag_str_find(part, AG_STR("}"), &end)) {
      char field[64];
      snprintf(field, sizeof field, "%.*s", (int)end++, part.data);
      say_value(s, td_field(record, field), is_plural);
    }
    ag_buffer_add(&s->text, ag_str_slice(part, end, part.size));
  }
}

// Takes the first word off `phrase`. It is empty if a field comes first.
static ag_str take_word(ag_str *phrase) {
  size_t size = 0;
  while (size < phrase->size && phrase->data[size] != ' ' && phrase->data[size] != '{')
    size++;
  ag_str word = ag_str_slice(*phrase, 0, size);
  *phrase = ag_str_slice(*phrase, size, phrase->size);
  return word;
}

static ag_str phrase_of(const td_record *record) { return td_field_string(record, "attrgenWords"); }

static void say_relation(speaker *s, const td_record *relation, bool is_plural) {
  ag_str rest = phrase_of(relation);
  ag_str noun = take_word(&rest);
  say_between(s, "", noun, noun.size && is_plural ? "s" : "");
  if (rest.size > 0 && has_room(s))
    say_phrase(s, relation, rest, is_plural);
}

static bool takes_an(const speaker *s, const td_record *relation) {
  speaker aside = {s->arena, .text.allocator = &memory_or_exit};
  say_relation(&aside, relation, false);
  bool has_vowel = aside.text.size > 0 && strchr("aeio", ag_buffer_text(&aside.text).data[0]);
  ag_buffer_free(&aside.text);
  return has_vowel;
}

static void say_predicate(speaker *s, const td_record *condition, mood m) {
  static verb *const verbs[] = {&be, &have, &satisfy};
  ag_str rest = phrase_of(condition);
  ag_str word = take_word(&rest);
  for (size_t i = 0; i < AG_COUNT(verbs); i++)
    if (ag_str_equal(word, ag_str_of((*verbs[i])[false][RULE_AFTER_MUST])))
      say_verb(s, *verbs[i], m);
  say_phrase(s, condition, rest, false);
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
  bool says_only = is_every && !must_exist && !vocabulary_is_single(relation);
  say_verb(s, have, clause(m.grammar, false));
  say(s, says_only ? " only " : !must_exist ? " no " : takes_an(s, relation) ? " an " : " a ");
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

// CEL goes by its text. Any other Pred goes by the name of its def, or else by that of its class or
// by its text.
static void say_name(speaker *s, const td_record *condition, mood m) {
  const td_class *parent = td_superclass_at(condition, td_superclass_count(condition) - 1);
  say_verb(s, satisfy, m);
  if (td_is_a(condition, "AttrgenCelPred"))
    say_between(s, " `", cel_one_line(s->arena, td_field_string(condition, "expression")), "`");
  else if (!td_is_anonymous(condition))
    say_between(s, " ", td_name(condition), "");
  else if (ag_str_equal(td_class_name(parent), AG_STR("CPred")))
    say_between(s, " ", td_field_string(condition, "predExpr"), "");
  else
    say_between(s, " ", td_class_name(parent), "");
}

// Whether it, or a part of it, is of the class. Looks at no more than `*budget` records.
static bool uses(const td_record *condition, const char *class_name, size_t *budget) {
  const td_value *children = td_field(condition, "children");
  for (size_t i = 0; i < td_count(children) && *budget > 0; i++) {
    --*budget;
    if (uses(td_record_of(td_at(children, i)), class_name, budget))
      return true;
  }
  return td_is_a(condition, class_name);
}

static bool uses_cel(const td_record *condition) {
  return uses(condition, "AttrgenCelPred", &(size_t){RULE_MAX_WORDS});
}

// Whether to spell out an And or an Or. One of C++ leaves, such as ODS's TCresVTEtIsSameAsOp, is
// better known by its name.
static bool is_spelt_out(const td_record *junction) {
  if (!td_is_a(junction, "And") && !td_is_a(junction, "Or"))
    return false;
  if (uses(junction, "OpCondition", &(size_t){RULE_MAX_WORDS}) || uses_cel(junction))
    return true;
  ag_str parent = td_class_name(td_superclass_at(junction, td_superclass_count(junction) - 1));
  return td_is_anonymous(junction) &&
         (ag_str_equal(parent, AG_STR("And")) || ag_str_equal(parent, AG_STR("Or")));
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
  } else if (td_is_a(condition, "OpIs") && td_count(td_field(condition, "patterns")) == 0) {
    say_verb(s, occur, clause(m.grammar, !m.is_negated));
  } else if (phrase_of(condition).size > 0) {
    say_predicate(s, condition, m);
  } else {
    say_name(s, condition, m);
  }
}

ag_str rule_words(ag_arena *arena, const td_record *condition, rule_grammar grammar) {
  speaker s = {arena, .text.allocator = &memory_or_exit};
  say_condition(&s, condition, (mood){.grammar = grammar});
  if (!has_room(&s))
    say(&s, ag_str_ends_with(ag_buffer_text(&s.text), AG_STR(" ")) ? "..." : " ...");
  return memory_take(arena, &s.text);
}

ag_str rule_words_of_checks(ag_arena *arena, const td_record *condition) {
  bool is_combined = uses_cel(condition) && !td_is_a(condition, "AttrgenCelPred");
  return is_combined ? rule_words(arena, condition, RULE_AFTER_MUST) : AG_STR("");
}
