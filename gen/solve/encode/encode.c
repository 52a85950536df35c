// One case for each kind of node. A node is encoded once for each choice of values for its free
// variables, and a call once for each choice of arguments. So what two predicates share is one
// piece of the circuit, and agrees with itself even if it is opaque.
#include "solve/encode/encode.h"

#include "solve/encode/datum.h"
#include "solve/ir/relative.h"
#include "solve/logic/double.h"

#include <string.h>

enum { MOST_DEPTH = 1000 };

typedef struct scope {
  const pred *variable; // NULL for the subject of the value's sort
  term value;
  const struct scope *outer;
} scope;

// The body of a binder, with the values of the variables around it.
typedef struct {
  const pred *binder;
  const scope *outer;
} closure;

static term encode(circuit *c, const pred *node, const scope *in);

// ---- Terms

term term_opaque(circuit *c, pred_sort sort, const char *obstacle) {
  switch (sort) {
  case PRED_SORT_BOOL: return TRUTH(circuit_opaque(c, obstacle));
  case PRED_SORT_INT: {
    const word *number = word_input(c, WORD_BITS, obstacle);
    word_wish_small(c, WISH_FEW, number); // since it may be the length of a loop
    return NUMBER(number);
  }
  case PRED_SORT_FLOAT: return NUMBER(word_any_bits(c, WORD_BITS, obstacle));
  case PRED_SORT_STRING: return STRING(text_input(c, obstacle));
  case PRED_SORT_DATUM: return DATUM(datum_opaque(c, obstacle));
  case PRED_SORT_BUDGET:
  case PRED_SORT_STATIC: return (term){0};
  default: return CELL(cell_new(c, sort, circuit_opaque(c, obstacle), obstacle));
  }
}

term term_choice(circuit *c, lit condition, term then, term otherwise) {
  if (then.number)
    return NUMBER(word_choice(c, condition, then.number, otherwise.number));
  if (then.string)
    return STRING(text_choice(c, condition, then.string, otherwise.string));
  if (then.cell)
    return CELL(cell_choice(c, condition, then.cell, otherwise.cell));
  if (then.datum)
    return DATUM(datum_choice(c, condition, then.datum, otherwise.datum));
  return TRUTH(choice(c, condition, then.truth, otherwise.truth));
}

lit term_less(circuit *c, const word *a, const word *b) {
  if (word_is_constant(b) && word_value(c, b) > INT64_MIN)
    return text_length_at_most(c, a, word_value(c, b) - 1);
  return word_is_constant(a) ? flip(text_length_at_most(c, b, word_value(c, a)))
                             : word_less(c, a, b);
}

lit term_equal(circuit *c, const word *a, const word *b) {
  if (!text_is_length(c, a) && !text_is_length(c, b))
    return word_equal(c, a, b);
  lit is_less = term_less(c, a, b);
  return flip(either(c, is_less, term_less(c, b, a)));
}

// The place that is kept for `topic` with one more term.
static void **memo_with(circuit *c, const void *topic, term a) {
  return MEMO(&c->work, topic, a.truth,
              KEY(a.number) | KEY(a.string) | KEY(a.cell) | KEY(a.datum) | KEY(a.node));
}

// ---- Variables

static term value_of(circuit *c, const pred *variable, const scope *in) {
  for (; in; in = in->outer)
    if (in->variable ? in->variable == variable
                     : variable->number == 0 && variable->sort == in->value.cell->sort)
      return in->value;
  void **known = MEMO(&c->work, variable, 0);
  if (!*known) {
    term anything = term_opaque(c, variable->sort, "it speaks of more than its subject");
    *known = memory_copy(&c->work.arena, &anything, sizeof anything);
  }
  return *(term *)*known;
}

static term body_with(circuit *c, const closure *self, term value) {
  const scope *in = LASTING(c, scope, pred_bound(self->binder), value, self->outer);
  return encode(c, pred_body(self->binder), in);
}

lit encode_condition(circuit *c, const pred *condition, cell *subject) {
  return encode(c, condition, subject ? LASTING(c, scope, .value.cell = subject) : NULL).truth;
}

// ---- Loops

static lit holds_at(circuit *c, const void *context, const word *index) {
  return body_with(c, context, NUMBER(index)).truth;
}

static loop_state count_at(circuit *c, const void *context, loop_state before, const word *index) {
  const word *one = word_of_lit(c, holds_at(c, context, index));
  return (loop_state){.number = word_add(c, before.number, one)};
}

static const datum *datum_at(circuit *c, const void *context, const word *index) {
  return body_with(c, context, NUMBER(index)).datum;
}

static bool may_omit(const pred *node) {
  if (node->kind == PRED_SELECT)
    return may_omit(node->operands[1]) || may_omit(node->operands[2]);
  return node->kind == PRED_LET
             ? may_omit(pred_body(node))
             : node->kind == PRED_CALL && strcmp(node->primitive->name, "ag_datum_omit") == 0;
}

static term encode_loop(circuit *c, const pred *node, const scope *in) {
  const word *count = encode(c, node->operands[0], in).number;
  const closure *body = LASTING(c, closure, node, in);
  if (node->kind == PRED_ALL)
    return TRUTH(loop_all(c, count, holds_at, body));
  if (node->kind == PRED_COUNT)
    return NUMBER(
        loop_fold(c, count, (loop_state){.number = word_constant(c, 0)}, count_at, body).number);
  const datum *first = encode(c, node->operands[1], in).datum;
  return DATUM(datum_reduce(c, node->primitive->name, first,
                            LASTING(c, sequence, count, datum_at, .context = body),
                            may_omit(pred_body(node))));
}

// What the body asks of one piece is a language, and so is what the loop asks of the whole.
static lit encode_pieces(circuit *c, const pred *node, const scope *in) {
  solve_text *whole = encode(c, node->operands[0], in).string;
  ag_str separator = node->operands[1]->text;
  if (separator.size == 0)
    return body_with(c, &(closure){node, in}, CELL(cell_of_string(c, whole))).truth;
  solve_text *piece = text_input(c, NULL);
  lit fits = body_with(c, &(closure){node, in}, CELL(cell_of_string(c, piece))).truth;
  language *pieces = text_language_of(c, piece, fits);
  lit all = pieces ? text_in(c, whole, language_pieces(&c->work, separator, pieces))
                   : circuit_opaque(c, "it asks more of a string's pieces than a pattern can");
  return either(c, all, text_is(c, whole, AG_STR("")));
}

// ---- Tests

static lit encode_junction(circuit *c, const pred *node, const scope *in) {
  lit deciding = lit_of(node->kind == PRED_OR);
  lit undecided = YES;
  for (size_t i = 0; i < node->count && undecided != NO; i++)
    undecided = both(c, undecided, encode(c, node->operands[i], in).truth ^ deciding);
  return undecided ^ deciding;
}

static lit encode_comparison(circuit *c, const pred *node, const scope *in) {
  if (node->operands[0]->kind == PRED_NAME || node->operands[1]->kind == PRED_NAME)
    return circuit_opaque(c, "it uses a constant that the solver does not know");
  const word *a = encode(c, node->operands[0], in).number;
  const word *b = encode(c, node->operands[1], in).number;
  bool are_ints = node->operands[0]->sort == PRED_SORT_INT;
  lit (*less)(circuit *, const word *, const word *) = are_ints ? term_less : word_double_less;
  lit (*equal)(circuit *, const word *, const word *) = are_ints ? term_equal : word_double_equal;
  switch (node->comparison) {
  case PRED_EQUAL: return equal(c, a, b);
  case PRED_NOT_EQUAL: return flip(equal(c, a, b));
  case PRED_LESS: return less(c, a, b);
  case PRED_GREATER: return less(c, b, a);
  case PRED_LESS_OR_EQUAL:
    return are_ints ? flip(less(c, b, a)) : either(c, less(c, a, b), equal(c, a, b));
  default: return are_ints ? flip(less(c, a, b)) : either(c, less(c, b, a), equal(c, a, b));
  }
}

static language *language_of_set(circuit *c, const pred *set) {
  void **known = MEMO(&c->work, set, 0);
  if (!*known) {
    ag_str *cases = NEW_ARRAY(&c->work.arena, ag_str, set->count);
    for (size_t i = 0; i < set->count; i++)
      cases[i] = set->operands[i]->text;
    *known = language_of_texts(&c->work, cases, set->count);
  }
  return *known;
}

// ---- Calls

static const meaning *meaning_of(const char *name) {
  const meaning *const tables[] = {builtin_meanings, scalar_meanings, field_meanings,
                                   list_meanings};
  for (size_t i = 0; i < AG_COUNT(tables); i++)
    for (const meaning *row = tables[i]; row->name; row++)
      if (strcmp(row->name, name) == 0)
        return row;
  return NULL;
}

static term encode_call(circuit *c, const pred *node, const scope *in) {
  static const char of_users;
  bool is_users = node->kind == PRED_USER;
  void **known = is_users ? effort_memo(&c->work, &of_users, node->text.data, node->text.size)
                          : MEMO(&c->work, node->primitive, 0);
  term *arguments = NEW_ARRAY(&c->work.arena, term, node->count);
  size_t count = 0;
  for (size_t i = 0; i < node->count; i++)
    if (node->operands[i]->sort != PRED_SORT_BUDGET) {
      arguments[count] = encode(c, node->operands[i], in);
      known = memo_with(c, known, arguments[count++]);
    }
  known = MEMO(&c->work, known, node->sort);
  if (!*known) {
    const meaning *row = is_users ? NULL : meaning_of(node->primitive->name);
    effort_spend(&c->work, 128);
    term result = row ? row->encode(c, &(call){arguments, count, node->sort, row->detail})
                      : term_opaque(c, node->sort,
                                    is_users ? "it depends on a check that is written in C"
                                             : "it uses a function that the solver does not know");
    *known = memory_copy(&c->work.arena, &result, sizeof result);
  }
  return *(term *)*known;
}

// ---- Any node

static term encode_leaf(circuit *c, const pred *node, const scope *in) {
  switch (node->kind) {
  case PRED_BOOL: return TRUTH(lit_of(node->number));
  case PRED_INT: return NUMBER(word_constant(c, node->number));
  case PRED_FLOAT: return NUMBER(word_of_double(c, node->real));
  case PRED_STRING:
  case PRED_KEY: return STRING(text_constant(c, node->text));
  case PRED_VARIABLE: return value_of(c, node, in);
  default:
    if (node->sort == PRED_SORT_STATIC)
      return (term){.node = node};
    return node->kind == PRED_NAME ? CELL(cell_absent(c, node->sort))
                                   : term_opaque(c, node->sort, "a part of it is not translated");
  }
}

static term encode_node(circuit *c, const pred *node, const scope *in) {
  const pred *const *operands = node->operands;
  switch (node->kind) {
  case PRED_NOT: return TRUTH(flip(encode(c, operands[0], in).truth));
  case PRED_AND:
  case PRED_OR: return TRUTH(encode_junction(c, node, in));
  case PRED_COMPARE: return TRUTH(encode_comparison(c, node, in));
  case PRED_SELECT: {
    lit condition = encode(c, operands[0], in).truth;
    term then = encode(c, operands[condition == NO ? 2 : 1], in);
    return condition <= YES ? then : term_choice(c, condition, then, encode(c, operands[2], in));
  }
  case PRED_CALL:
  case PRED_USER: return encode_call(c, node, in);
  case PRED_IS: {
    cell *value = encode(c, operands[0], in).cell;
    uint64_t kinds = value->sort == PRED_SORT_TYPE ? node->kinds << FIRST_TYPE_KIND : node->kinds;
    return TRUTH(cell_is(c, value, kinds));
  }
  case PRED_ONE_OF:
    return TRUTH(text_in(c, encode(c, operands[0], in).string, language_of_set(c, operands[1])));
  case PRED_MATCHES:
    return TRUTH(
        text_in(c, encode(c, operands[0], in).string, language_of_dfa(&c->work, node->automaton)));
  case PRED_LET: return body_with(c, &(closure){node, in}, encode(c, operands[0], in));
  case PRED_ALL:
  case PRED_COUNT:
  case PRED_REDUCE: return encode_loop(c, node, in);
  case PRED_ALL_PIECES: return TRUTH(encode_pieces(c, node, in));
  case PRED_BUDGET:
  case PRED_FOCUS: return encode(c, pred_body(node), in);
  case PRED_SOME:
    return TRUTH(relative_some(c, encode(c, operands[0], in).cell, operands[1], operands[2],
                               encode_condition));
  case PRED_FIRST:
    return CELL(relative_first(c, encode(c, operands[0], in).cell, operands[1], encode_condition));
  default: return encode_leaf(c, node, in);
  }
}

static term encode(circuit *c, const pred *node, const scope *in) {
  if (node->count == 0 && node->kind != PRED_CALL && node->kind != PRED_USER)
    return encode_leaf(c, node, in);
  if (node->depth > MOST_DEPTH)
    effort_give_up(&c->work);
  void **known = MEMO(&c->work, node, 1);
  for (size_t i = 0; i < node->variable_count; i++)
    known = memo_with(c, known, value_of(c, node->variables[i], in));
  if (!*known) {
    term result = encode_node(c, node, in);
    *known = memory_copy(&c->work.arena, &result, sizeof result);
  }
  return *(term *)*known;
}
