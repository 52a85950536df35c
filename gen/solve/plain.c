// Most conditions only narrow down parts of a value that have no bearing on each other: its kind,
// its width, its dialect. This sketches such a value test by test. Alternatives wait until all else
// is met, and are then tried in turn. A test that it does not know cannot be met. A mistake here
// can cost a warning, but never a verdict.
#include "solve/plain.h"

#include "predicate/primitive.h"
#include "predicate/vocabulary/vocabulary.h"

#include <attrgen/attr.h>
#include <attrgen/str.h>

#include <string.h>

enum { MOST_PARTS = 48, MOST_SCOPES = 256, MOST_CHOICES = 64, MOST_STEPS = 4000, MOST_DEPTH = 64 };

#define ATTR(kind) PRED_KINDS(AG_ATTR_##kind)
#define TYPE(kind) PRED_KINDS(AG_TYPE_##kind)
#define ATTRS (ATTR(DIALECT) * 2 - 2)
#define TYPES (TYPE(DIALECT) * 2 - 2)
#define RANKED (TYPE(VECTOR) | TYPE(RANKED_TENSOR) | TYPE(MEMREF))
#define SHAPED (RANKED | TYPE(UNRANKED_TENSOR) | TYPE(UNRANKED_MEMREF))
#define ABSENT PRED_KINDS(0)

// In a value of the kinds `owners`, what `reader` reads can be of any of `kinds`, or any number
// from `least` to `most`, or any name, whatever the value's other parts are.
typedef struct {
  const pred_primitive *reader;
  pred_kinds owners, kinds;
  int64_t least, most;
} freedom;

static const freedom freedoms[] = {
    {PRIMITIVE(ag_run_attr), PRED_ANY_KIND, .kinds = ATTRS | ABSENT},
    {PRIMITIVE(ag_op_name), .owners = PRED_ANY_KIND},
    {PRIMITIVE(ag_builtin_type_of), ATTR(INTEGER), .kinds = TYPE(INTEGER) | TYPE(INDEX)},
    {PRIMITIVE(ag_builtin_type_of), ATTR(FLOAT), .kinds = TYPE(FLOAT)},
    {PRIMITIVE(ag_builtin_type_of), ATTR(DENSE_ARRAY), .kinds = TYPE(INTEGER) | TYPE(FLOAT)},
    {PRIMITIVE(ag_builtin_type_of), ATTR(DENSE_ELEMENTS), .kinds = TYPE(RANKED_TENSOR)},
    {PRIMITIVE(ag_attr_signed_value), ATTR(INTEGER), .least = INT8_MIN, .most = INT8_MAX},
    {PRIMITIVE(ag_builtin_set_bit_count), ATTR(INTEGER), .least = 1, .most = 1},
    {PRIMITIVE(ag_builtin_string), ATTR(STRING), .kinds = ATTR(STRING)},
    {&vocabulary_device_type, .owners = ATTR(STRING)},
    {PRIMITIVE(ag_builtin_type_value), ATTR(TYPE), .kinds = TYPES},
    {PRIMITIVE(ag_builtin_count), ATTR(ARRAY) | ATTR(DICTIONARY) | ATTR(DENSE_ARRAY), .most = 64},
    {PRIMITIVE(ag_builtin_symbol_length), ATTR(SYMBOL_REF), .least = 1, .most = 8},
    {PRIMITIVE(ag_builtin_block_count), PRED_ANY_KIND, .most = 8},
    {PRIMITIVE(ag_builtin_attr_dialect), .owners = ATTR(DIALECT)},
    {PRIMITIVE(ag_builtin_attr_mnemonic), .owners = ATTR(DIALECT)},
    {PRIMITIVE(ag_builtin_width), TYPE(INTEGER), .least = 1, .most = 128},
    {PRIMITIVE(ag_builtin_has_sign), .owners = TYPE(INTEGER)},
    {PRIMITIVE(ag_builtin_is_float), .owners = TYPE(FLOAT)},
    {PRIMITIVE(ag_type_element), SHAPED | TYPE(COMPLEX),
     .kinds = TYPE(INTEGER) | TYPE(FLOAT) | TYPE(DIALECT)},
    {PRIMITIVE(ag_builtin_rank), RANKED, .least = 1, .most = 8},
    {PRIMITIVE(ag_builtin_element_count), RANKED, .least = 1, .most = 1 << 20},
    {PRIMITIVE(ag_type_has_static_shape), .owners = RANKED},
    {PRIMITIVE(ag_builtin_type_dialect), .owners = TYPE(DIALECT)},
    {PRIMITIVE(ag_builtin_type_mnemonic), .owners = TYPE(DIALECT)},
};

// A subject, or what `reader` and `key` find in `owner`; and what is still open about it.
typedef struct part {
  const struct part *owner;
  const pred_primitive *reader;
  const pred *key;
  pred_kinds kinds;
  int64_t least, most;
  const pred *choice; // a string or a name; or the one test of a string that has been decided
  bool passes;        // that test
} part;

typedef struct scope {
  const pred *let; // or NULL, where the op subject stands for a relative
  part *relative;
  const struct scope *outer;
} scope;

// A junction, one of whose operands must come out as `wanted`.
typedef struct {
  const pred *junction;
  bool wanted;
  const scope *within;
} choice;

typedef struct {
  part parts[MOST_PARTS];
  scope scopes[MOST_SCOPES];
  choice choices[MOST_CHOICES];
  size_t count, scope_count, choice_count, steps;
} sketch;

static bool meet(sketch *self, const pred *node, bool wanted, const scope *within);
static bool shun(sketch *self, part *op, const pred *relation, const pred *condition);

static bool meet_in(sketch *self, const pred *node, bool wanted, scope inner) {
  if (self->scope_count == MOST_SCOPES)
    return false;
  self->scopes[self->scope_count] = inner;
  return meet(self, node, wanted, &self->scopes[self->scope_count++]);
}

// ---- Parts

static part *find_or_add(sketch *self, part wanted) {
  for (part *at = self->parts; at < self->parts + self->count; at++)
    if (at->owner == wanted.owner && at->reader == wanted.reader && at->key == wanted.key)
      return at;
  if (self->count == MOST_PARTS)
    return NULL;
  self->parts[self->count] = wanted;
  return &self->parts[self->count++];
}

static bool narrow(part *number, int64_t least, int64_t most) {
  if (!number)
    return false;
  number->least = least > number->least ? least : number->least;
  number->most = most < number->most ? most : number->most;
  return number->least <= number->most;
}

static part *read_part(sketch *self, part *owner, const pred_primitive *reader, const pred *key) {
  for (const freedom *row = freedoms; owner && row < freedoms + AG_COUNT(freedoms); row++) {
    if (row->reader != reader || !(owner->kinds & row->owners))
      continue;
    owner->kinds &= row->owners;
    return find_or_add(self, (part){owner, reader, key, row->kinds, row->least, .most = row->most});
  }
  return NULL;
}

// The numbers in the table need eight bits.
static bool make_room_for_value(sketch *self, part *attr) {
  part *type = read_part(self, attr, PRIMITIVE(ag_builtin_type_of), NULL);
  return narrow(read_part(self, type, PRIMITIVE(ag_builtin_width), NULL), 8, INT64_MAX);
}

static part *part_of(sketch *self, const pred *node, const scope *within) {
  for (; node->kind == PRED_VARIABLE && within; within = within->outer)
    if (within->let ? pred_bound(within->let) == node : node->sort == PRED_SORT_OP)
      return within->let ? part_of(self, within->let->operands[0], within->outer)
                         : within->relative;
  if (node->kind == PRED_VARIABLE || (node->kind == PRED_USER && node->count == 0)) {
    pred_kinds kinds = node->sort == PRED_SORT_TYPE ? TYPES : ATTRS;
    return find_or_add(self, (part){.key = node,
                                    .kinds = node->kind == PRED_USER ? kinds | ABSENT : kinds,
                                    .least = INT64_MIN,
                                    .most = INT64_MAX});
  }
  if (node->kind != PRED_CALL || node->count == 0)
    return NULL;
  const pred *first = node->operands[0];
  if (first->kind == PRED_FIRST &&
      node->primitive == PRIMITIVE(ag_run_attr)) { // taken to be absent
    part *op = part_of(self, first->operands[0], within);
    bool is_absent = shun(self, op, first->operands[1], node->operands[1]);
    return is_absent ? find_or_add(self, (part){.kinds = ABSENT}) : NULL;
  }
  part *owner = part_of(self, first, within);
  if (node->primitive == PRIMITIVE(ag_attr_signed_value) && !make_room_for_value(self, owner))
    return NULL;
  if (node->primitive == PRIMITIVE(ag_builtin_set_bit_count) &&
      !narrow(read_part(self, owner, PRIMITIVE(ag_attr_signed_value), NULL), 1, 1))
    return NULL;
  bool has_key = node->count > 1 && node->operands[1]->kind == PRED_KEY;
  return read_part(self, owner, node->primitive, has_key ? node->operands[1] : NULL);
}

// ---- Relatives. An op has one for each relation that must give one, and no others. Any two
// relations may overlap, so what the op shuns in one it shuns in all. Both are parts of the op: a
// relative under its relation, and what is shunned under its condition or its attribute's key.

static bool may_give_itself(const pred *relation) {
  bool found = relation->relation == &pred_relation_itself;
  for (size_t i = 0; i < relation->count; i++)
    found |= relation->operands[i]->kind == PRED_RELATION && may_give_itself(relation->operands[i]);
  return found;
}

static bool avoids(sketch *self, part *relative, const pred *shunned) {
  if (shunned->kind != PRED_KEY)
    return meet_in(self, shunned, false, (scope){.relative = relative});
  part *attr = read_part(self, relative, PRIMITIVE(ag_run_attr), shunned);
  return attr && (attr->kinds &= ABSENT);
}

static bool keeps_apart(sketch *self, part *op) {
  for (part *one = self->parts; one < self->parts + self->count; one++) {
    if (one->owner != op || one->reader || one->key->kind != PRED_RELATION)
      continue;
    for (const part *other = self->parts; other < self->parts + self->count; other++)
      if (other->owner == op && !other->reader && other->key->kind != PRED_RELATION &&
          !avoids(self, one, other->key))
        return false;
  }
  return true;
}

static bool shun(sketch *self, part *op, const pred *relation, const pred *condition) {
  return op && !may_give_itself(relation) && find_or_add(self, (part){op, .key = condition}) &&
         keeps_apart(self, op);
}

static bool has_attribute(sketch *self, part *op, const pred *key) {
  part *attr = read_part(self, op, PRIMITIVE(ag_run_attr), key);
  return attr && (attr->kinds &= ~ABSENT);
}

static bool have(sketch *self, part *op, const pred *relation, const pred *condition) {
  bool is_first = relation->relation == &pred_relation_first && pred_is_filtered(relation);
  const pred *base = is_first ? relation->operands[0] : relation;
  while (base->count > 0 && base->operands[0]->kind == PRED_RELATION && !pred_is_filtered(base))
    base = base->operands[0]; // what one step gives can be reached
  bool is_peer = base->count == 2 && base->operands[0]->kind == PRED_KEY;
  if (!op || may_give_itself(relation) || (base->count > 0 && !is_peer))
    return false;
  const scope inner = {.relative = find_or_add(self, (part){op, .key = base, .kinds = ~ABSENT})};
  return inner.relative &&
         (!is_peer || (has_attribute(self, op, base->operands[0]) &&
                       has_attribute(self, inner.relative, base->operands[1]))) &&
         (!is_first || meet_in(self, pred_body(relation), true, inner)) &&
         meet_in(self, condition, true, inner) && keeps_apart(self, op);
}

// ---- Tests. Each narrows a part, which may be NULL, so that the test comes out as `wanted`.

static bool meet_kinds(part *value, pred_kinds kinds, bool wanted) {
  return value && (value->kinds &= wanted ? kinds : ~kinds);
}

static bool meet_bound(part *number, pred_comparison comparison, int64_t bound) {
  bool has_less = number && number->least < bound, has_more = number && number->most > bound;
  switch (comparison) {
  case PRED_EQUAL: return narrow(number, bound, bound);
  case PRED_LESS_OR_EQUAL: return narrow(number, INT64_MIN, bound);
  case PRED_GREATER_OR_EQUAL: return narrow(number, bound, INT64_MAX);
  case PRED_LESS: return has_less && narrow(number, INT64_MIN, bound - 1);
  case PRED_GREATER: return has_more && narrow(number, bound + 1, INT64_MAX);
  default:
    return (has_less || has_more) && meet_bound(number, has_more ? PRED_GREATER : PRED_LESS, bound);
  }
}

// A string that is in no set, or that passes or fails one test, is in no other set either.
static bool meet_set(part *text, const pred *set, bool wanted) {
  if (!text || set->count == 0)
    return false;
  if (!text->choice)
    text->choice = wanted ? set->operands[0] : set;
  else if (wanted && pred_is_call(text->choice, &vocabulary_glob) &&
           ag_str_glob(set->operands[0]->text, text->choice->operands[1]->text))
    text->choice = set->operands[0];
  bool is_member = false;
  for (size_t i = 0; i < set->count; i++)
    is_member |= set->operands[i] == text->choice;
  return is_member == wanted;
}

static const pred *argument_of(const pred *call) {
  return call->count > 1 ? call->operands[1] : NULL;
}

// Some strings match a pattern of op names, or are device names, and others are not.
static bool meet_shape(part *text, const pred *test, bool wanted) {
  bool is_glob = test->primitive == &vocabulary_glob;
  if (!text || (!text->choice && is_glob && !wanted))
    return false;
  if (!text->choice) {
    text->choice = test;
    text->passes = wanted;
  }
  const pred *chosen = text->choice;
  if (chosen->kind == PRED_STRING && is_glob)
    return ag_str_glob(chosen->text, argument_of(test)->text) == wanted;
  return chosen->kind == PRED_CALL && chosen->primitive == test->primitive &&
         argument_of(chosen) == argument_of(test) && text->passes == wanted;
}

// A type has one sign, or one format.
static bool meet_name(part *named, const pred *name, bool wanted) {
  if (!named || (name && name->kind != PRED_NAME) || (!wanted && !named->choice))
    return false;
  named->choice = named->choice ? named->choice : name;
  return (named->choice == name) == wanted;
}

// Any string but a chosen one can be taken to be not empty.
static bool meet_length(const part *text, pred_comparison comparison, int64_t bound) {
  const pred *chosen = text ? text->choice : NULL;
  return text && bound == 0 && (comparison == PRED_GREATER || comparison == PRED_NOT_EQUAL) &&
         !(chosen && chosen->kind == PRED_STRING && chosen->text.size == 0);
}

static bool meet_comparison(sketch *self, const pred *test, bool wanted, const scope *within) {
  const pred *left = test->operands[0], *right = test->operands[1];
  pred_comparison comparison = wanted ? test->comparison : pred_opposite(test->comparison);
  if (right->kind != PRED_INT)
    return false;
  if (pred_is_call(left, PRIMITIVE(ag_builtin_length)))
    return meet_length(part_of(self, left->operands[0], within), comparison, right->number);
  return meet_bound(part_of(self, left, within), comparison, right->number);
}

// No sketch has a scalable dimension.
static bool denies_scaling(const pred *test) {
  return test->kind == PRED_NOT &&
         pred_is_call(test->operands[0], PRIMITIVE(ag_builtin_is_scalable));
}

static bool meet_test(sketch *self, const pred *test, bool wanted, const scope *within) {
  const pred *const *operands = test->operands;
  switch (test->kind) {
  case PRED_BOOL: return pred_is_true(test) == wanted;
  case PRED_USER: return meet_kinds(part_of(self, test, within), ABSENT, wanted);
  case PRED_IS: return meet_kinds(part_of(self, operands[0], within), test->kinds, wanted);
  case PRED_ONE_OF: return meet_set(part_of(self, operands[0], within), operands[1], wanted);
  case PRED_COMPARE: return meet_comparison(self, test, wanted, within);
  case PRED_SOME:
    return (wanted ? have : shun)(self, part_of(self, operands[0], within), operands[1],
                                  pred_body(test));
  case PRED_ALL:
    return wanted &&
           (denies_scaling(pred_body(test)) || narrow(part_of(self, operands[0], within), 0, 0));
  case PRED_CALL:
    if ((test->primitive == PRIMITIVE(ag_str_starts_with) && wanted) ||
        test->primitive == &vocabulary_glob || test->primitive == &vocabulary_is_device ||
        test->primitive == &vocabulary_is_full_device)
      return meet_shape(part_of(self, operands[0], within), test, wanted);
    return meet_name(part_of(self, test, within), argument_of(test), wanted);
  default: return false;
  }
}

// ---- Logic

// Meets the tests that `node` cannot do without, and lists its choices.
static bool meet(sketch *self, const pred *node, bool wanted, const scope *within) {
  if (++self->steps > MOST_STEPS)
    return false;
  if (node->kind == PRED_NOT || node->kind == PRED_FOCUS)
    return meet(self, pred_body(node), wanted != (node->kind == PRED_NOT), within);
  if (node->kind == PRED_LET)
    return meet_in(self, pred_body(node), wanted, (scope){node, .outer = within});
  if (!pred_is_junction(node))
    return meet_test(self, node, wanted, within);
  if (wanted == (node->kind == PRED_OR)) {
    if (self->choice_count == MOST_CHOICES)
      return false;
    self->choices[self->choice_count++] = (choice){node, wanted, within};
    return true;
  }
  for (size_t i = 0; i < node->count; i++)
    if (!meet(self, node->operands[i], wanted, within))
      return false;
  return true;
}

// Makes the choices from `index` on, with those that they lead to.
static bool choose(sketch *self, size_t index) {
  if (index == self->choice_count)
    return true;
  const choice *each = &self->choices[index];
  part before[MOST_PARTS];
  size_t count = self->count, scope_count = self->scope_count, choice_count = self->choice_count;
  memcpy(before, self->parts, count * sizeof *before);
  for (size_t i = 0; i < each->junction->count && self->steps <= MOST_STEPS; i++) {
    if (meet(self, each->junction->operands[i], each->wanted, each->within) &&
        choose(self, index + 1))
      return true;
    self->count = count;
    self->scope_count = scope_count;
    self->choice_count = choice_count;
    memcpy(self->parts, before, count * sizeof *before);
  }
  return false;
}

bool solve_is_plainly_possible(const pred *condition) {
  sketch self;
  self.count = self.scope_count = self.choice_count = self.steps = 0;
  return condition->depth <= MOST_DEPTH && meet(&self, condition, true, NULL) && choose(&self, 0);
}
