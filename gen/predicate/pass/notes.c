// Two walks. The first moves negations down through the foci, and decides which foci to keep. The
// second keeps the notes of an Or's alternatives apart, once no Or will be merged with another.
#include "predicate/pass/notes.h"

#include "predicate/pass/junction.h"
#include "predicate/pass/simplify.h"
#include "predicate/primitive.h"

typedef struct {
  pred_pool *pool;
  size_t count, blames; // of the foci kept: all of them, and those that are no label
  unsigned roles;
} placer;

// Where in the condition the first walk is.
typedef struct {
  bool wanted;       // the node must be this
  bool in_attribute; // an attribute is at fault, so no other attribute or op can be
  bool labels_only;  // the blame lies elsewhere
  unsigned nesting;
} position;

static const pred *place(placer *p, const pred *node, position at);

static const pred *without_notes(placer *p, const pred *node, position at) {
  return pred_simplify(p->pool, at.wanted ? node : pred_not(p->pool, node));
}

// A focus or a binder with another body.
static const pred *with_body(pred_pool *pool, const pred *node, const pred *body) {
  const pred **operands = NEW_ARRAY(pred_pool_arena(pool), const pred *, node->count);
  for (size_t i = 0; i + 1 < node->count; i++)
    operands[i] = pred_simplify(pool, node->operands[i]);
  operands[node->count - 1] = body;
  return pred_is_true(body) ? body : pred_with_operands(pool, node, operands);
}

static void count_focus(placer *p, pred_role role) {
  p->count++;
  p->blames += !pred_role_is_label(role);
}

static const pred *add_focus(placer *p, pred_role role, const pred *value, const pred *body) {
  count_focus(p, role);
  p->roles |= 1U << role;
  return pred_focus(p->pool, role, value, body);
}

// ---- Foci

// Whether a focus can put its value into a message. The key of an entry only goes into a note, and
// a value of which nothing but its presence is asked fails only by having none.
static bool fills_placeholder(placer *p, const pred *focus, position at) {
  const pred *value = focus->operands[0];
  if (focus->role == PRED_ROLE_INDEX)
    return value->sort == PRED_SORT_INT;
  return focus->role != PRED_ROLE_VALUE || !at.wanted || value->sort != PRED_SORT_ATTR ||
         pred_simplify(p->pool, focus) != pred_present(p->pool, value);
}

static const pred *place_focus(placer *p, const pred *focus, position at) {
  at.labels_only |= focus->role == PRED_ROLE_DEVICE && !at.wanted;
  at.labels_only |= focus->role == PRED_ROLE_ATTRIBUTE && at.in_attribute;
  if (at.labels_only && !pred_role_is_label(focus->role))
    return place(p, pred_body(focus), at);
  at.in_attribute |= focus->role == PRED_ROLE_ATTRIBUTE;
  count_focus(p, focus->role);
  p->roles |= (unsigned)fills_placeholder(p, focus, at) << focus->role;
  return with_body(p->pool, focus, place(p, pred_body(focus), at));
}

// ---- Junctions

static bool note_the_same(const pred *a, const pred *b) {
  return a->kind == PRED_FOCUS && b->kind == PRED_FOCUS && a->role == b->role &&
         a->role != PRED_ROLE_RELATIVE && a->operands[0] == b->operands[0] &&
         (a->count == 2 || a->operands[1] == b->operands[1]);
}

// Whether one of the last few of `earlier` has tested the same as `operand`.
static bool is_repeat(pred_pool *pool, pred_list earlier, const pred *operand) {
  enum { MOST_LOOKED_AT = 8 };
  for (size_t i = earlier.count; i-- > 0 && earlier.count - i <= MOST_LOOKED_AT;)
    if (pred_simplify(pool, earlier.items[i]) == pred_simplify(pool, operand))
      return true;
  return false;
}

// Neighbours that note the same value share one focus.
static const pred *conjoin(pred_pool *pool, pred_list operands, unsigned depth) {
  pred_list merged = {0};
  for (size_t i = 0; i < operands.count; i++) {
    const pred *operand = operands.items[i];
    if (depth < NOTES_MAX_NESTING && i + 1 < operands.count &&
        note_the_same(operand, operands.items[i + 1])) {
      pred_list bodies = {0};
      for (; i < operands.count && note_the_same(operand, operands.items[i]); i++)
        LIST_PUSH(pred_pool_arena(pool), &bodies, pred_body(operands.items[i]));
      i--;
      operand = with_body(pool, operand, conjoin(pool, bodies, depth + 1));
    }
    bool is_nest = operand->kind == PRED_AND;
    for (size_t j = 0; j < (is_nest ? operand->count : 1); j++)
      if (!is_repeat(pool, merged, is_nest ? operand->operands[j] : operand))
        LIST_PUSH(pred_pool_arena(pool), &merged, is_nest ? operand->operands[j] : operand);
  }
  return pred_simplify_junction(pool, PRED_AND, merged);
}

// A focus moves out of its alternative where it can, so that it costs nothing when a later one
// holds. A label always can, since a failed Or shows the values of all its alternatives.
static const pred *disjoin(pred_pool *pool, pred_list operands) {
  size_t noted = 0;
  for (size_t i = 0; i < operands.count; i++)
    noted += operands.items[i]->has_focus;
  pred_list lifted = {0};
  for (size_t i = 0; i < operands.count; i++)
    for (const pred **operand = &operands.items[i];
         (*operand)->kind == PRED_FOCUS && (*operand)->role != PRED_ROLE_RELATIVE &&
         (noted == 1 || pred_role_is_label((*operand)->role)) && lifted.count < NOTES_MAX_NESTING;
         *operand = pred_body(*operand)) {
      bool is_new = true;
      for (size_t j = 0; j < lifted.count; j++)
        is_new &= !note_the_same(lifted.items[j], *operand);
      if (is_new || !pred_role_is_label((*operand)->role))
        LIST_PUSH(pred_pool_arena(pool), &lifted, *operand);
    }
  const pred *result = pred_simplify_junction(pool, PRED_OR, operands);
  while (lifted.count > 0)
    result = with_body(pool, lifted.items[--lifted.count], result);
  return result;
}

// Whether `operand` fails because something that it rules out is the case, as the first half of
// "not A, or B" does. That only says why B was asked for.
static bool is_premise(const pred *operand, position at) {
  bool is_negated = !at.wanted;
  for (; operand->kind == PRED_NOT; operand = operand->operands[0])
    is_negated = !is_negated;
  return is_negated && operand->kind != PRED_SOME && operand->kind != PRED_ALL;
}

// Finds the foci in and around the operands of a nest of junctions. False unless all are labels.
static bool find_labels(pred_pool *pool, const pred *node, pred_list *labels) {
  for (; node->kind == PRED_FOCUS || node->kind == PRED_NOT; node = pred_body(node)) {
    if (node->kind == PRED_NOT)
      continue;
    bool is_new = true;
    for (size_t i = 0; i < labels->count; i++)
      is_new &= !note_the_same(labels->items[i], node);
    if (is_new)
      LIST_PUSH(pred_pool_arena(pool), labels, node);
    if (node->role != PRED_ROLE_SHOWN || labels->count > NOTES_MAX_NESTING)
      return false;
  }
  for (size_t i = 0; pred_is_junction(node) && node->has_focus && i < node->count; i++)
    if (!find_labels(pool, node->operands[i], labels))
      return false;
  return pred_is_junction(node) || !node->has_focus;
}

// Alternatives that come to one lookup in a set of strings stay one, with their labels around it.
// NULL for any others.
static const pred *place_set(placer *p, const pred *node, position at) {
  const pred *plain = without_notes(p, node, at);
  const pred *last = plain->kind == PRED_AND ? pred_body(plain) : plain;
  pred_list labels = {0};
  if (last->kind != PRED_ONE_OF || !node->has_focus || !find_labels(p->pool, node, &labels))
    return NULL;
  at.wanted = true;
  const pred *test = place(p, plain, at);
  while (labels.count > 0) {
    count_focus(p, PRED_ROLE_SHOWN);
    test = with_body(p->pool, labels.items[--labels.count], test);
  }
  return test;
}

static const pred *place_junction(placer *p, const pred *node, position at) {
  bool needs_all = (node->kind == PRED_AND) == at.wanted;
  const pred *set = needs_all ? NULL : place_set(p, node, at);
  if (set)
    return set;
  pred_list operands = {.items = NEW_ARRAY(pred_pool_arena(p->pool), const pred *, node->count),
                        .count = node->count};
  placer before = *p;
  at.nesting++;
  for (size_t i = 0; i < node->count; i++)
    if (needs_all || !is_premise(node->operands[i], at))
      operands.items[i] = place(p, node->operands[i], at);
  at.labels_only |= p->blames > before.blames;
  for (size_t i = 0; i < node->count; i++)
    if (!operands.items[i])
      operands.items[i] = place(p, node->operands[i], at);
  if (p->count == before.count)
    return without_notes(p, node, at);
  return needs_all ? conjoin(p->pool, operands, 0) : disjoin(p->pool, operands);
}

// ---- Binders and relations

static const pred *place_let(placer *p, const pred *let, position at) {
  const pred *variable = pred_bound(let);
  if (let->kind == PRED_LET && let->operands[0]->count == 0) // which needs no second name
    return place(p, pred_substitute(p->pool, pred_body(let), variable, let->operands[0]), at);
  const pred *body = place(p, pred_body(let), at);
  if (!body->has_focus)
    return without_notes(p, let, at);
  return pred_mentions(body, variable) ? with_body(p->pool, let, body) : body;
}

static const pred *place_loop(placer *p, const pred *loop, position at) {
  if (!at.wanted) // no one element is to blame that none was found
    return without_notes(p, loop, at);
  size_t blames = p->blames;
  at.nesting += 2;
  const pred *body = place(p, pred_body(loop), at);
  if (!body->has_focus)
    return without_notes(p, loop, at);
  if (loop->kind == PRED_ALL_PIECES && loop->operands[1]->text.size > 0 && p->blames > blames)
    body = add_focus(p, PRED_ROLE_INDEX, pred_bound(loop), body);
  return with_body(p->pool, loop, body);
}

// An op that should not have been found is to blame. Where none was found, only a relation of at
// most one op has a culprit.
static const pred *place_relatives(placer *p, const pred *some, position at) {
  bool is_single = some->operands[1]->relation->is_single;
  if (at.in_attribute || at.labels_only || (at.wanted && !is_single))
    return without_notes(p, some, at);
  at.nesting++;
  const pred *asked = place(p, pred_body(some), at);
  const pred *operands[] = {pred_simplify(p->pool, some->operands[0]),
                            pred_simplify(p->pool, some->operands[1]),
                            !asked->has_focus ? pred_simplify(p->pool, pred_body(some))
                            : at.wanted       ? asked
                                              : pred_not(p->pool, asked)};
  const pred *search = pred_with_operands(p->pool, some, operands);
  return add_focus(p, PRED_ROLE_RELATIVE, operands[0],
                   at.wanted ? search : pred_not(p->pool, search));
}

// ---- Single tests

// Only an attribute's own text gets a suggestion: TPU is no misspelling of the device type GPU.
static bool deserves_suggestion(const pred *test) {
  const pred *text = test->kind == PRED_ONE_OF ? test->operands[0] : NULL;
  return text && text->kind == PRED_CALL && text->count == 1 &&
         text->operands[0]->sort == PRED_SORT_ATTR;
}

static bool is_fixed_item(const pred *node) {
  return pred_is_call(node, PRIMITIVE(ag_builtin_item)) && node->operands[1]->kind == PRED_INT;
}

// The item at a fixed position that `test` is about, as in IntArrayNthElemEq, or NULL.
static const pred *item_under_test(const pred *test) {
  while (!is_fixed_item(test)) {
    if (test->count == 0 || (test->count > 1 && test->operands[1]->variable_count > 0))
      return NULL;
    test = test->operands[0];
  }
  return test;
}

static const pred *place_test(placer *p, const pred *node, position at) {
  const pred *test = without_notes(p, node, at);
  if (at.labels_only)
    return test;
  if (deserves_suggestion(test))
    test = add_focus(p, PRED_ROLE_CHOICES, test, test);
  const pred *item = at.in_attribute ? item_under_test(pred_simplify(p->pool, node)) : NULL;
  if (!item)
    return test;
  return add_focus(p, PRED_ROLE_INDEX, item->operands[1],
                   add_focus(p, PRED_ROLE_VALUE, item, test));
}

static const pred *place(placer *p, const pred *node, position at) {
  if (at.nesting > NOTES_MAX_NESTING || p->count > NOTES_MAX_COUNT || node->sort != PRED_SORT_BOOL)
    return without_notes(p, node, at);
  if (!node->has_focus && !node->needs_run) // all that is left to find is a set, in any spelling
    node = pred_simplify(p->pool, node);
  switch (node->kind) {
  case PRED_NOT: at.wanted = !at.wanted; return place(p, node->operands[0], at);
  case PRED_AND:
  case PRED_OR: return place_junction(p, node, at);
  case PRED_FOCUS: return place_focus(p, node, at);
  case PRED_LET:
  case PRED_BUDGET: return place_let(p, node, at);
  case PRED_ALL:
  case PRED_ALL_PIECES: return place_loop(p, node, at);
  case PRED_SOME: return place_relatives(p, node, at);
  default: return place_test(p, node, at);
  }
}

// ---- Alternatives

static bool is_quick(const pred *node) {
  enum { MOST_NODES = 64 };
  return !node->has_focus && !node->binders && !node->has_user && node->size <= MOST_NODES;
}

// An alternative, without asking again that those of `failed` are false.
static const pred *given_failures(pred_pool *pool, pred_list failed, const pred *alternative) {
  if (alternative->kind != PRED_AND)
    return alternative;
  pred_list kept = {0};
  for (size_t i = 0; i < alternative->count; i++)
    if (!is_repeat(pool, failed, pred_not(pool, alternative->operands[i])))
      LIST_PUSH(pred_pool_arena(pool), &kept, alternative->operands[i]);
  return kept.count ? pred_junction(pool, PRED_AND, kept.items, kept.count) : alternative;
}

// Quick alternatives without notes go first, since notes that nothing follows need no slot.
static pred_list in_best_order(pred_pool *pool, pred_list alternatives) {
  pred_list quick = {0}, others = {0};
  for (size_t i = 0; i < alternatives.count; i++) {
    const pred *each = alternatives.items[i];
    bool goes_first = others.count ? is_quick(each) : !each->has_focus;
    LIST_PUSH(pred_pool_arena(pool), goes_first ? &quick : &others, each);
  }
  for (size_t i = 0; i < others.count; i++) {
    const pred *each = given_failures(pool, quick, others.items[i]);
    LIST_PUSH(pred_pool_arena(pool), &quick, each);
  }
  return quick;
}

// An Or sets the notes of a failed alternative aside, in a slot that no Or inside it uses:
//
//     A || set_aside(1) || B || prefer(1)
static const pred *part_alternatives(pred_pool *pool, pred_list alternatives, int64_t slot) {
  const pred *no = pred_bool(pool, false);
  const pred *set_aside = pred_focus(pool, PRED_ROLE_SET_ASIDE, pred_int(pool, slot), no);
  const pred *prefer = pred_focus(pool, PRED_ROLE_PREFER, pred_int(pool, slot), no);
  pred_list parted = {0};
  bool is_aside = false;
  for (size_t i = 0; i < alternatives.count; i++) {
    const pred *alternative = alternatives.items[i];
    bool is_last = i + 1 == alternatives.count;
    LIST_PUSH(pred_pool_arena(pool), &parted, alternative);
    if (is_aside && (alternative->has_focus || is_last))
      LIST_PUSH(pred_pool_arena(pool), &parted, prefer);
    if (alternative->has_focus && !is_last)
      LIST_PUSH(pred_pool_arena(pool), &parted, set_aside);
    is_aside |= alternative->has_focus;
  }
  return pred_junction(pool, PRED_OR, parted.items, parted.count);
}

// Raises `*slots` to the number of slots that `node` uses.
static const pred *part(pred_pool *pool, const pred *node, int64_t *slots) {
  if (!node->has_focus)
    return node;
  int64_t inner = 0;
  pred_list operands = {0};
  for (size_t i = 0; i < node->count; i++) {
    const pred *operand = part(pool, node->operands[i], &inner);
    LIST_PUSH(pred_pool_arena(pool), &operands, operand);
  }
  node = node->kind == PRED_OR ? part_alternatives(pool, in_best_order(pool, operands), inner++)
                               : pred_with_operands(pool, node, operands.items);
  *slots = inner > *slots ? inner : *slots;
  return node;
}

pred_noted pred_with_notes(pred_pool *pool, const pred *excuse, const pred *condition) {
  placer p = {.pool = pool};
  position start = {.wanted = true,
                    .in_attribute = pred_mentions(condition, pred_subject(pool, PRED_SORT_ATTR)),
                    .labels_only = pred_mentions(condition, pred_subject(pool, PRED_SORT_TYPE))};
  const pred *test = place(&p, condition, start);
  if (excuse) {
    const pred *either[] = {pred_simplify(pool, excuse), test};
    test = disjoin(pool, (pred_list){.items = either, .count = AG_COUNT(either)});
  }
  return (pred_noted){part(pool, test, &(int64_t){0}), p.roles};
}
