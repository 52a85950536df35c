// Only an input has tests of its own. A test of a choice is a choice of tests, and a test of a part
// of a string is a test of the whole against another language.
#include "solve/string/text.h"

#include "base/utf8.h"
#include "regex/regex.h"
#include "solve/logic/loop.h"

#include <attrgen/vocabulary.h>
#include <string.h>

typedef enum { INPUT, CONSTANT, CHOICE, PAIR_KEY, PAIR_VALUE, DEVICE_TYPE } text_form;

typedef struct {
  language *set;
  lit holds;
} test;

struct solve_text {
  text_form form;
  lit condition;
  solve_text *a, *b;
  ag_str bytes; // a constant, a separator, or an input's value in `round`
  uint64_t round;
  const char *obstacle;
  LIST(test) tests;
  solve_text *halves[2]; // of text_dotted
};

static const char of_tests, of_lengths;

// ---- Finding a string

// The tests of `self` with these indexes, as they came out in the solution.
static language *common_to(circuit *c, const solve_text *self, const size_t *indexes, size_t count,
                           size_t left_out) {
  language *all = language_constant(&c->work, true);
  for (size_t i = 0; i < count; i++) {
    test one = self->tests.items[indexes[i]];
    if (i != left_out)
      all = language_and(&c->work, all,
                         holds(c, one.holds) ? one.set : language_not(&c->work, one.set));
  }
  return all;
}

// Says that as few as possible of these tests cannot come out as they did.
static void rule_out(circuit *c, const solve_text *self, size_t *indexes, size_t count) {
  ag_str first;
  for (size_t i = count - 1; i-- > 0;)
    if (!language_first(&c->work, common_to(c, self, indexes, count, i), &first))
      indexes[i] = indexes[--count];
  lit all = YES;
  for (size_t i = 0; i < count; i++) {
    lit one = self->tests.items[indexes[i]].holds;
    all = both(c, all, holds(c, one) ? one : flip(one));
  }
  circuit_fact(c, all, NO);
}

// The index of a test that `self->bytes` gets wrong, or their count. One that should hold comes
// first, since it tends to leave fewer strings.
static size_t first_unmet(circuit *c, const solve_text *self) {
  size_t unmet = self->tests.count;
  for (size_t i = 0; i < self->tests.count; i++) {
    test one = self->tests.items[i];
    if (language_has(&c->work, one.set, self->bytes) == holds(c, one.holds))
      continue;
    if (holds(c, one.holds))
      return i;
    unmet = unmet < i ? unmet : i;
  }
  return unmet;
}

// Most tests are met by chance, so only those that are not go into the search.
static void find_string(circuit *c, void *subject) {
  solve_text *self = subject;
  if (self->round == c->round)
    return;
  self->round = c->round;
  self->bytes = AG_STR("");
  LIST(size_t) used = {0};
  for (size_t unmet; (unmet = first_unmet(c, self)) < self->tests.count;) {
    LIST_PUSH(&c->work.arena, &used, unmet);
    ag_str first;
    if (!language_first(&c->work, common_to(c, self, used.items, used.count, SIZE_MAX), &first)) {
      rule_out(c, self, used.items, used.count);
      return;
    }
    self->bytes = first;
  }
}

ag_str text_value(circuit *c, solve_text *self) {
  switch (self->form) {
  case CHOICE: return text_value(c, holds(c, self->condition) ? self->a : self->b);
  case PAIR_KEY: return ag_vocabulary_pair_key(text_value(c, self->a), self->bytes);
  case PAIR_VALUE: return ag_vocabulary_pair_value(text_value(c, self->a), self->bytes);
  case DEVICE_TYPE: return ag_vocabulary_device_type(text_value(c, self->a));
  case INPUT: find_string(c, self); return self->bytes;
  default: return self->bytes;
  }
}

// Why nothing can be known of some string that it is made from, or NULL.
static const char *obstacle_of(const solve_text *self) {
  const char *first = self->a ? obstacle_of(self->a) : self->obstacle;
  return first || !self->b ? first : obstacle_of(self->b);
}

// ---- Making strings

solve_text *text_input(circuit *c, const char *obstacle) {
  solve_text *self =
      LASTING(c, solve_text, INPUT, .bytes = AG_STR(""), .round = c->round, .obstacle = obstacle);
  circuit_oblige(c, find_string, self);
  return self;
}

static solve_text *shared(circuit *c, solve_text shape) {
  static const char topic;
  void **bytes = effort_memo(&c->work, &topic, shape.bytes.data, shape.bytes.size);
  void **known = MEMO(&c->work, bytes, shape.form, shape.condition, KEY(shape.a), KEY(shape.b));
  if (!*known)
    *known = memory_copy(&c->work.arena, &shape, sizeof shape);
  return *known;
}

solve_text *text_constant(circuit *c, ag_str bytes) {
  return shared(c, (solve_text){CONSTANT, .bytes = bytes});
}

solve_text *text_choice(circuit *c, lit condition, solve_text *then, solve_text *otherwise) {
  if (condition <= YES || then == otherwise)
    return condition ? then : otherwise;
  return shared(c, (solve_text){CHOICE, condition, then, .b = otherwise});
}

solve_text *text_pair_key(circuit *c, solve_text *whole, ag_str separator) {
  return shared(c, (solve_text){PAIR_KEY, .a = whole, .bytes = separator});
}

solve_text *text_pair_value(circuit *c, solve_text *whole, ag_str separator) {
  return shared(c, (solve_text){PAIR_VALUE, .a = whole, .bytes = separator});
}

solve_text *text_device_type(circuit *c, solve_text *name) {
  return shared(c, (solve_text){DEVICE_TYPE, .a = name});
}

solve_text *text_dotted(circuit *c, solve_text *a, solve_text *b) {
  solve_text *self = text_input(c, "it depends on the kind of a dialect's value");
  self->halves[0] = a;
  self->halves[1] = b;
  return self;
}

bool text_get_constant(const solve_text *self, ag_str *out) {
  *out = self->bytes;
  return self->form == CONSTANT;
}

// ---- Tests

static lit test_input(circuit *c, solve_text *self, language *set) {
  void **known = MEMO(&c->work, self, KEY(set));
  if (!*known) {
    lit input = circuit_opaque(c, self->obstacle);
    lit added = language_has(&c->work, set, self->bytes) ? flip(input) : input;
    circuit_wish(c, WISH_SMALL, flip(input)); // a new test is no reason for the string to change
    LIST_PUSH(&c->work.arena, &self->tests, (test){set, added});
    *known = LASTING(c, test, set, added);
    *MEMO(&c->work, &of_tests, KEY(self), added >> 1) = *known;
  }
  return ((test *)*known)->holds;
}

static lit test_device_type(circuit *c, solve_text *name, language *set) {
  lit fits = text_in(c, name, language_devices(&c->work, false, set));
  if (!language_has(&c->work, set, AG_STR("")))
    return fits;
  language *names = language_devices(&c->work, false, language_constant(&c->work, true));
  return implies(c, text_in(c, name, names), fits);
}

lit text_in(circuit *c, solve_text *self, language *set) {
  effort *work = &c->work;
  switch (self->form) {
  case CONSTANT: return lit_of(language_has(work, set, self->bytes));
  case CHOICE: {
    lit then = text_in(c, self->a, set);
    return choice(c, self->condition, then, text_in(c, self->b, set));
  }
  case PAIR_KEY:
    return text_in(c, self->a,
                   language_split(work, self->bytes, set, language_constant(work, true)));
  case PAIR_VALUE:
    return text_in(c, self->a,
                   language_split(work, self->bytes, language_constant(work, true), set));
  case DEVICE_TYPE: return test_device_type(c, self->a, set);
  default: return test_input(c, self, set);
  }
}

lit text_is(circuit *c, solve_text *self, ag_str bytes) {
  size_t dot = 0;
  if (!self->halves[0])
    return text_in(c, self, language_of_texts(&c->work, &bytes, 1));
  if (!ag_str_find(bytes, AG_STR("."), &dot))
    return NO;
  lit starts_so = text_is(c, self->halves[0], ag_str_slice(bytes, 0, dot));
  return both(c, starts_so, text_is(c, self->halves[1], ag_str_slice(bytes, dot + 1, bytes.size)));
}

static ag_str quoted(circuit *c, ag_str part, bool keeps_star) {
  char *out = NEW_ARRAY(&c->work.arena, char, 2 * part.size + 1);
  size_t size = 0;
  for (size_t i = 0; i < part.size; out[size++] = part.data[i++])
    if (part.data[i] && strchr("\\^$.[]|()*+?{}", part.data[i]))
      out[size++] = keeps_star && part.data[i] == '*' ? '.' : '\\';
  return (ag_str){out, size};
}

static lit matches(circuit *c, solve_text *self, const char *pattern, ag_str part) {
  static const char topic;
  const char *gap = strstr(pattern, "%s");
  size_t before = gap ? (size_t)(gap - pattern) : strlen(pattern);
  size_t after = gap ? strlen(gap + 2) : 0;
  size_t size = before + part.size + after;
  char *whole = NEW_ARRAY(&c->work.arena, char, size + 1);
  memcpy(whole, pattern, before); // NOLINT(bugprone-not-null-terminated-result): more follows
  memcpy(whole + before, part.data, part.size);
  memcpy(whole + before + part.size, pattern + strlen(pattern) - after, after + 1);
  void **known = effort_memo(&c->work, &topic, whole, size);
  if (!*known) {
    effort_spend(&c->work, 4096 + 16 * (uint64_t)size * size);
    const dfa *automaton = regex_compile(&c->work.arena, (ag_str){whole, size}).automaton;
    if (!automaton)
      effort_give_up(&c->work);
    *known = language_of_dfa(&c->work, automaton);
  }
  return text_in(c, self, *known);
}

lit text_matches(circuit *c, solve_text *self, const char *pattern, ag_str part) {
  return matches(c, self, pattern, quoted(c, part, false));
}

lit text_glob(circuit *c, solve_text *self, ag_str pattern) {
  return matches(c, self, "%s", quoted(c, pattern, true));
}

language *text_language_of(circuit *c, solve_text *self, lit outcome) {
  if (outcome <= YES)
    return language_constant(&c->work, outcome);
  const test *found = *MEMO(&c->work, &of_tests, KEY(self), outcome >> 1);
  if (found)
    return found->holds == outcome ? found->set : language_not(&c->work, found->set);
  void **known = MEMO(&c->work, self, 0, outcome);
  lit operands[3];
  if (*known || !circuit_get_operands(c, outcome, operands))
    return *known;
  language *parts[3];
  for (size_t i = 0; i < AG_COUNT(parts); i++)
    if (!(parts[i] = text_language_of(c, self, operands[i])))
      return NULL;
  return *known = language_choice(&c->work, parts[0], parts[1], parts[2]);
}

// ---- Lengths

typedef struct {
  solve_text *subject;
  bool in_characters;
  const word *number;
} length;

static int64_t measure(ag_str bytes, bool in_characters) {
  int64_t count = 0;
  for (uint32_t code; bytes.size > 0; count++) {
    size_t size = in_characters ? ag_utf8_decode(bytes, &code) : 1;
    bytes = ag_str_slice(bytes, size ? size : 1, bytes.size);
  }
  return count;
}

static lit tie(circuit *c, const length *self, int64_t most) {
  if (most < 0)
    return NO;
  lit is_short = text_in(c, self->subject, language_short(&c->work, most, self->in_characters));
  circuit_fact(c, YES, agree(c, is_short, word_at_most(c, self->number, most)));
  return is_short;
}

static void check_length(circuit *c, void *subject) {
  const length *self = subject;
  const int64_t lengths[] = {measure(text_value(c, self->subject), self->in_characters),
                             word_value(c, self->number)};
  for (size_t i = 0; lengths[0] != lengths[1] && i < 4; i++)
    tie(c, self, lengths[i / 2] - (int64_t)(i % 2));
}

const word *text_length(circuit *c, solve_text *self, bool in_characters) {
  if (self->form == CONSTANT)
    return word_constant(c, measure(self->bytes, in_characters));
  if (self->form == CHOICE) {
    const word *then = text_length(c, self->a, in_characters);
    return word_choice(c, self->condition, then, text_length(c, self->b, in_characters));
  }
  void **known = MEMO(&c->work, &of_lengths, KEY(self), in_characters);
  if (!*known) {
    length *made = LASTING(c, length, self, in_characters, word_input(c, 48, obstacle_of(self)));
    word_wish_small(c, WISH_SMALL, made->number);
    circuit_oblige(c, check_length, made);
    *known = *MEMO(&c->work, &of_lengths, KEY(made->number)) = made;
  }
  return ((length *)*known)->number;
}

bool text_is_length(circuit *c, const word *a) { return *MEMO(&c->work, &of_lengths, KEY(a)); }

lit text_length_at_most(circuit *c, const word *a, int64_t most) {
  const length *found = *MEMO(&c->work, &of_lengths, KEY(a));
  return found && most < INT32_MAX ? tie(c, found, most) : word_at_most(c, a, most);
}

// ---- Equality

static void share_tests(circuit *c, lit when, solve_text *from, solve_text *to) {
  for (size_t i = 0, count = from->tests.count; i < count; i++) {
    test one = from->tests.items[i];
    circuit_fact(c, when, agree(c, one.holds, text_in(c, to, one.set)));
  }
}

void text_link(circuit *c, lit when, solve_text *a, solve_text *b) {
  if (a->form == CHOICE) {
    bool is_first = holds(c, a->condition);
    text_link(c, both(c, when, is_first ? a->condition : flip(a->condition)),
              is_first ? a->a : a->b, b);
    return;
  }
  if (b->form == CHOICE) {
    text_link(c, when, b, a);
    return;
  }
  const ag_str values[] = {text_value(c, a), text_value(c, b)};
  if (ag_str_equal(values[0], values[1]))
    return;
  uint64_t changes = c->changes;
  share_tests(c, when, a, b);
  share_tests(c, when, b, a);
  for (size_t i = 0; i < AG_COUNT(values) && (i || changes == c->changes); i++) {
    lit is_ours = text_is(c, a, values[i]);
    circuit_fact(c, when, agree(c, is_ours, text_is(c, b, values[i])));
  }
}

typedef struct {
  solve_text *a, *b;
  lit holds;
} equation;

static void check_equation(circuit *c, void *subject) {
  const equation *self = subject;
  ag_str value = text_value(c, self->a);
  if (holds(c, self->holds)) {
    text_link(c, self->holds, self->a, self->b);
  } else if (ag_str_equal(value, text_value(c, self->b))) {
    lit is_ours = text_is(c, self->a, value);
    circuit_fact(c, both(c, is_ours, text_is(c, self->b, value)), self->holds);
  }
}

lit text_equal(circuit *c, solve_text *a, solve_text *b) {
  static const char topic;
  if (a == b)
    return YES;
  if (b->form == CONSTANT && a->form != CHOICE)
    return text_is(c, a, b->bytes);
  if (a->form == CHOICE) {
    lit then = text_equal(c, a->a, b);
    return choice(c, a->condition, then, text_equal(c, a->b, b));
  }
  if (a->form == CONSTANT || b->form == CHOICE)
    return text_equal(c, b, a);
  void **known = MEMO(&c->work, &topic, KEY(a), KEY(b));
  if (!*known) {
    lit equal = circuit_opaque(c, obstacle_of(a) ? obstacle_of(a) : obstacle_of(b));
    circuit_wish(c, WISH_SMALL, equal);
    circuit_oblige(c, check_equation, *known = LASTING(c, equation, a, b, equal));
    *MEMO(&c->work, &topic, KEY(b), KEY(a)) = *known;
  }
  return ((equation *)*known)->holds;
}
