// Gates, each a choice between two literals, and the rounds of solving and checking.
#include "solve/logic/circuit.h"

#include "base/hash.h"

typedef struct gate {
  lit condition, then, otherwise; // the condition is NO for an input
  const char *obstacle;           // of an opaque input that is not defined
  const char *doubt;
  uint64_t doubt_round;
  bool is_fact[2];
  uint16_t wished[2]; // a bit for each rank
} gate;

typedef struct shared {
  lit condition, then, otherwise, out; // `out` is NO in a free place
} shared;

typedef struct duty {
  obligation *check;
  void *subject;
} duty;

#define CLAUSE(c, ...)                                                                             \
  sat_add((c)->clauses, (const lit[]){__VA_ARGS__},                                                \
          sizeof((const lit[]){__VA_ARGS__}) / sizeof(lit))

static gate *gate_of(const circuit *c, lit a) { return &c->gates.items[a >> 1]; }

void circuit_start(circuit *c) {
  c->clauses = sat_new(&c->work);
  LIST_PUSH(&c->work.arena, &c->gates, (gate){0});
}

static lit add_gate(circuit *c, gate shape, bool value) {
  LIST_PUSH(&c->work.arena, &c->gates, shape);
  return sat_variable(c->clauses, value);
}

lit circuit_opaque(circuit *c, const char *obstacle) {
  c->changes++;
  return add_gate(c, (gate){.obstacle = obstacle}, false);
}

void circuit_define(circuit *c, lit opaque, lit value) {
  *gate_of(c, opaque) = (gate){.condition = YES, .then = value};
  CLAUSE(c, opaque, flip(value));
  CLAUSE(c, flip(opaque), value);
  c->changes++;
}

static shared *place_of(const circuit *c, shared key) {
  uint64_t hash = ag_hash_word(key.condition, (uint64_t)key.then << 32 | key.otherwise);
  for (size_t i = (size_t)hash;; i++) {
    shared *at = &c->shared[i & (c->shared_size - 1)];
    if (at->out == NO ||
        (at->condition == key.condition && at->then == key.then && at->otherwise == key.otherwise))
      return at;
  }
}

static void grow_shared(circuit *c) {
  const shared *old = c->shared;
  size_t old_size = c->shared_size;
  for (c->shared_size = 64; c->shared_size < 3 * c->gates.count;)
    c->shared_size *= 2;
  c->shared = NEW_ARRAY(&c->work.arena, shared, c->shared_size);
  for (size_t i = 0; i < old_size; i++)
    if (old[i].out != NO)
      *place_of(c, old[i]) = old[i];
}

static lit shared_gate(circuit *c, lit condition, lit then, lit otherwise) {
  effort_spend(&c->work, 2);
  if (3 * c->gates.count > 2 * c->shared_size)
    grow_shared(c);
  shared *known = place_of(c, (shared){condition, then, otherwise, NO});
  if (known->out != NO)
    return known->out;
  lit out = add_gate(c, (gate){.condition = condition, .then = then, .otherwise = otherwise},
                     holds(c, holds(c, condition) ? then : otherwise));
  CLAUSE(c, flip(condition), flip(then), out);
  CLAUSE(c, condition, otherwise, flip(out));
  if (then != flip(otherwise))
    CLAUSE(c, then, otherwise, flip(out));
  if (otherwise != NO) {
    CLAUSE(c, flip(condition), then, flip(out));
    CLAUSE(c, condition, flip(otherwise), out);
  }
  *known = (shared){condition, then, otherwise, out};
  return out;
}

static lit conjunction(circuit *c, lit a, lit b) {
  lit low = a < b ? a : b;
  lit high = a < b ? b : a;
  return low == NO ? NO : low == YES ? high : shared_gate(c, low, high, NO);
}

lit choice(circuit *c, lit condition, lit then, lit otherwise) {
  if (condition <= YES || then == otherwise)
    return condition ? then : otherwise;
  if (condition & 1)
    return choice(c, flip(condition), otherwise, then);
  if (then >> 1 == condition >> 1)
    return choice(c, condition, lit_of(then == condition), otherwise);
  if (otherwise >> 1 == condition >> 1)
    return choice(c, condition, then, lit_of(otherwise != condition));
  if (otherwise <= YES)
    return conjunction(c, condition, then ^ otherwise) ^ otherwise;
  if (then <= YES)
    return conjunction(c, flip(condition), otherwise ^ then) ^ then;
  if (then & 1)
    return flip(choice(c, condition, flip(then), flip(otherwise)));
  if (then == flip(otherwise) && then < condition)
    return shared_gate(c, then, condition, flip(condition));
  return shared_gate(c, condition, then, otherwise);
}

bool circuit_get_operands(const circuit *c, lit a, lit operands[3]) {
  const gate *g = gate_of(c, a);
  operands[0] = g->condition;
  operands[1] = g->then ^ (a & 1);
  operands[2] = g->otherwise ^ (a & 1);
  return g->condition != NO;
}

void circuit_fact(circuit *c, lit when, lit then) {
  lit fact = implies(c, when, then);
  bool *is_known = &gate_of(c, fact)->is_fact[fact & 1];
  if (fact == YES || *is_known)
    return;
  *is_known = true;
  CLAUSE(c, fact);
  c->changes++;
}

// Whether to turn the next wish round. It is seldom, so that witnesses stay small.
static bool is_upset(circuit *c, wish_rank rank) {
  c->noise ^= c->noise << 13;
  c->noise ^= c->noise >> 7;
  c->noise ^= c->noise << 17;
  return rank >= WISH_FEW && (c->noise >> 20) % (rank == WISH_FEW ? 5 : 24) == 1;
}

void circuit_wish(circuit *c, wish_rank rank, lit wish) {
  uint16_t *wished = &gate_of(c, wish)->wished[wish & 1];
  if (wish <= YES || *wished >> rank & 1)
    return;
  *wished |= (uint16_t)(1 << rank);
  LIST_PUSH(&c->work.arena, &c->wishes[rank], is_upset(c, rank) ? flip(wish) : wish);
  c->changes += !holds(c, wish);
}

void circuit_need(circuit *c, lit a, const char *obstacle) {
  circuit_wish(c, WISH_WRITABLE, a);
  if (!holds(c, a) && !c->obstacle)
    c->obstacle = obstacle;
}

void circuit_oblige(circuit *c, obligation *check, void *subject) {
  LIST_PUSH(&c->work.arena, &c->duties, (duty){check, subject});
  c->changes++;
}

bool circuit_solve(circuit *c) {
  LIST(lit) wishes = {0};
  uint64_t changes;
  do {
    size_t firm_count = wishes.count = 0;
    for (wish_rank rank = 0; rank < WISH_RANKS; rank++) {
      for (size_t i = 0; i < c->wishes[rank].count; i++)
        LIST_PUSH(&c->work.arena, &wishes, c->wishes[rank].items[i]);
      firm_count = rank < WISH_FEW ? wishes.count : firm_count;
    }
    if (!sat_run(c->clauses, wishes.items, wishes.count, firm_count))
      return false;
    changes = c->changes;
    c->round++;
    c->obstacle = NULL;
    for (size_t i = 0, count = c->duties.count; i < count; i++) {
      effort_spend(&c->work, 16);
      c->duties.items[i].check(c, c->duties.items[i].subject);
    }
  } while (c->changes != changes);
  return true;
}

// ---- Doubt: the circuit in three-valued logic

// Sets the doubt of `g`, or returns an operand whose doubt must be found first.
static lit settle(circuit *c, gate *g) {
  const lit operands[] = {g->condition, g->then, g->otherwise};
  for (size_t i = 0; i < AG_COUNT(operands); i++)
    if (operands[i] > YES && gate_of(c, operands[i])->doubt_round != c->round)
      return operands[i];
  const char *of_condition = gate_of(c, g->condition)->doubt;
  const char *of_then = gate_of(c, g->then)->doubt;
  const char *of_otherwise = gate_of(c, g->otherwise)->doubt;
  bool is_moot = !of_then && !of_otherwise && holds(c, g->then) == holds(c, g->otherwise);
  g->doubt = g->condition == NO         ? g->obstacle
             : of_condition && !is_moot ? of_condition
             : holds(c, g->condition)   ? of_then
                                        : of_otherwise;
  g->doubt_round = c->round;
  return NO;
}

const char *circuit_doubt(circuit *c, lit a) {
  LIST(lit) pending = {0};
  if (a > YES && gate_of(c, a)->doubt_round != c->round)
    LIST_PUSH(&c->work.arena, &pending, a);
  while (pending.count > 0) {
    effort_spend(&c->work, 1);
    lit first = settle(c, gate_of(c, pending.items[pending.count - 1]));
    if (first == NO)
      pending.count--;
    else
      LIST_PUSH(&c->work.arena, &pending, first);
  }
  return gate_of(c, a)->doubt;
}
