// Conflict-driven clause learning. Each clause watches its first two literals. A conflict is cut at
// its first unique implication point, and its variables move to the front of the order of choice.
#include "solve/logic/sat.h"

enum { FEW_CONFLICTS = 40, MANY_CONFLICTS = 2000, CONFLICTS_TO_RESTART = 200 };

typedef struct clause {
  struct clause *next[2]; // among those that watch literals[0], and literals[1]
  uint32_t count;
  lit literals[];
} clause;

typedef struct {
  clause *watchers[2]; // of it and of its negation
  clause *reason;
  uint32_t level, older, newer;
  uint64_t stamp; // rises along the order
  bool is_set, value, solution, is_seen;
} variable;

typedef struct {
  size_t trail, wish; // how far each had got before the choice
} level;

struct sat {
  effort *work;
  LIST(variable) variables;
  LIST(lit) trail, learnt, seen;
  LIST(level) levels;
  size_t propagated, wish;
  uint32_t newest, cursor; // every variable that is newer than the cursor is set
  uint64_t stamp;
  bool is_refuted;
};

static variable *variable_of(const sat *self, lit a) { return &self->variables.items[a >> 1]; }

static bool is_true(const sat *self, lit a) {
  const variable *v = &self->variables.items[a >> 1];
  return v->is_set && v->value != (a & 1);
}

static void make_newest(sat *self, uint32_t index) {
  variable *all = self->variables.items;
  all[index].older = self->newest;
  all[index].newer = 0;
  all[index].stamp = ++self->stamp;
  all[self->newest].newer = index;
  self->newest = index;
  if (!all[index].is_set)
    self->cursor = index;
}

static void bump(sat *self, uint32_t index) {
  variable *all = self->variables.items;
  if (index == self->newest)
    return;
  all[all[index].newer].older = all[index].older;
  all[all[index].older].newer = all[index].newer;
  make_newest(self, index);
}

sat *sat_new(effort *work) {
  sat *self = NEW(&work->arena, sat);
  self->work = work;
  LIST_PUSH(&work->arena, &self->variables, (variable){.is_set = true});
  return self;
}

lit sat_variable(sat *self, bool value) {
  effort_spend(self->work, 32);
  uint32_t index = (uint32_t)self->variables.count;
  LIST_PUSH(&self->work->arena, &self->variables, (variable){.value = value, .solution = value});
  make_newest(self, index);
  return 2 * index;
}

bool sat_value(const sat *self, lit a) { return variable_of(self, a)->solution != (a & 1); }

static void assign(sat *self, lit a, clause *reason) {
  variable *v = variable_of(self, a);
  v->is_set = true;
  v->value = !(a & 1);
  v->level = (uint32_t)self->levels.count;
  v->reason = reason;
  LIST_PUSH(&self->work->arena, &self->trail, a);
}

static void watch(sat *self, clause *c, size_t side) {
  clause **first = &variable_of(self, c->literals[side])->watchers[c->literals[side] & 1];
  c->next[side] = *first;
  *first = c;
}

// Of `learnt`, whose first literal is not set. A single literal needs no clause.
static clause *store(sat *self) {
  size_t count = self->learnt.count;
  if (count == 1)
    return NULL;
  effort_spend(self->work, 8 + 2 * count);
  clause *c = memory_array(&self->work->arena, 1, sizeof *c + count * sizeof(lit));
  c->count = (uint32_t)count;
  for (size_t i = 0; i < count; i++)
    c->literals[i] = self->learnt.items[i];
  watch(self, c, 0);
  watch(self, c, 1);
  return c;
}

void sat_add(sat *self, const lit *literals, size_t count) {
  self->learnt.count = 0;
  for (size_t i = 0; i < count; i++) {
    bool is_needless = is_true(self, flip(literals[i]));
    for (size_t k = 0; k < self->learnt.count; k++)
      is_needless |= self->learnt.items[k] == literals[i];
    if (is_true(self, literals[i]))
      return;
    if (!is_needless)
      LIST_PUSH(&self->work->arena, &self->learnt, literals[i]);
  }
  if (self->learnt.count == 0)
    self->is_refuted = true;
  else if (!store(self))
    assign(self, self->learnt.items[0], NULL);
}

// Visits the clauses that watch a literal which has become false. Returns one that fails, or NULL.
static clause *visit_watchers(sat *self, lit fallen) {
  for (clause **link = &variable_of(self, fallen)->watchers[fallen & 1]; *link;) {
    clause *c = *link;
    size_t side = c->literals[1] == fallen;
    lit other = c->literals[!side];
    size_t spare = is_true(self, other) ? c->count : 2;
    while (spare < c->count && is_true(self, flip(c->literals[spare])))
      spare++;
    effort_spend(self->work, 1 + spare / 16);
    if (spare < c->count) {
      *link = c->next[side];
      c->literals[side] = c->literals[spare];
      c->literals[spare] = fallen;
      watch(self, c, side);
      continue;
    }
    if (is_true(self, flip(other)))
      return c;
    if (!is_true(self, other))
      assign(self, other, c);
    link = &c->next[side];
  }
  return NULL;
}

static clause *propagate(sat *self) {
  clause *conflict = NULL;
  while (!conflict && self->propagated < self->trail.count)
    conflict = visit_watchers(self, flip(self->trail.items[self->propagated++]));
  return conflict;
}

bool sat_is_refuted(sat *self) { return self->is_refuted = self->is_refuted || propagate(self); }

lit sat_settled(sat *self, lit a) {
  return !sat_is_refuted(self) && variable_of(self, a)->is_set ? lit_of(is_true(self, a)) : a;
}

static void go_back(sat *self, size_t depth) {
  if (depth >= self->levels.count)
    return;
  level start = self->levels.items[depth];
  effort_spend(self->work, self->trail.count - start.trail);
  while (self->trail.count > start.trail) {
    uint32_t index = self->trail.items[--self->trail.count] >> 1;
    self->variables.items[index].is_set = false;
    if (self->variables.items[index].stamp > self->variables.items[self->cursor].stamp)
      self->cursor = index;
  }
  self->propagated = start.trail;
  self->wish = start.wish;
  self->levels.count = depth;
}

static void decide(sat *self, lit a) {
  LIST_PUSH(&self->work->arena, &self->levels, (level){self->trail.count, self->wish});
  assign(self, a, NULL);
}

bool sat_rules_out(sat *self, lit a) {
  a = sat_settled(self, a);
  if (a <= YES || self->is_refuted)
    return a != YES;
  decide(self, a);
  bool fails = propagate(self);
  go_back(self, 0);
  if (fails)
    assign(self, flip(a), NULL);
  return fails;
}

// Takes the literals of `c` into the clause being learnt. Returns how many are of the last level.
static size_t resolve(sat *self, const clause *c) {
  size_t open = 0;
  for (size_t i = 0; c && i < c->count; i++) {
    effort_spend(self->work, 1);
    variable *v = variable_of(self, c->literals[i]);
    if (v->is_seen || v->level == 0)
      continue;
    v->is_seen = true;
    LIST_PUSH(&self->work->arena, &self->seen, c->literals[i]);
    if (v->level == self->levels.count)
      open++;
    else
      LIST_PUSH(&self->work->arena, &self->learnt, c->literals[i]);
  }
  return open;
}

static bool follows_from_others(const sat *self, lit a) {
  const clause *reason = variable_of(self, a)->reason;
  for (size_t i = 0; reason && i < reason->count; i++) {
    const variable *v = variable_of(self, reason->literals[i]);
    if (!v->is_seen && v->level > 0)
      return false;
  }
  return reason != NULL;
}

// Drops the needless literals of `learnt` and puts the latest second. Returns its level.
static size_t tidy(sat *self) {
  lit *items = self->learnt.items;
  size_t kept = 1;
  for (size_t i = 1; i < self->learnt.count; i++) {
    lit next = items[i];
    if (follows_from_others(self, next))
      continue;
    bool is_latest =
        kept > 1 && variable_of(self, next)->level > variable_of(self, items[1])->level;
    items[kept++] = is_latest ? items[1] : next;
    if (is_latest)
      items[1] = next;
  }
  self->learnt.count = kept;
  return kept > 1 ? variable_of(self, items[1])->level : 0;
}

static void learn(sat *self, const clause *conflict) {
  self->learnt.count = self->seen.count = 0;
  LIST_PUSH(&self->work->arena, &self->learnt, NO);
  size_t at = self->trail.count;
  for (size_t open = resolve(self, conflict);;) {
    while (!variable_of(self, self->trail.items[--at])->is_seen) {
    }
    if (--open == 0)
      break;
    open += resolve(self, variable_of(self, self->trail.items[at])->reason);
  }
  self->learnt.items[0] = flip(self->trail.items[at]);
  size_t depth = tidy(self);
  for (size_t i = self->seen.count; i-- > 0;) {
    variable_of(self, self->seen.items[i])->is_seen = false;
    bump(self, self->seen.items[i] >> 1);
  }
  go_back(self, depth);
  assign(self, self->learnt.items[0], store(self));
}

// NO if every variable is set.
static lit choose(sat *self, const lit *wishes, size_t count) {
  for (; self->wish < count; self->wish++, effort_spend(self->work, 1))
    if (!variable_of(self, wishes[self->wish])->is_set)
      return wishes[self->wish];
  const variable *all = self->variables.items;
  for (; self->cursor && all[self->cursor].is_set; effort_spend(self->work, 1))
    self->cursor = all[self->cursor].older;
  return self->cursor ? 2 * self->cursor + !all[self->cursor].value : NO;
}

// Returns false if it meets `limit` conflicts before it has a solution or a proof.
static bool search(sat *self, const lit *wishes, size_t count, size_t limit) {
  go_back(self, 0);
  self->wish = 0;
  for (size_t conflicts = 0; !self->is_refuted;) {
    const clause *conflict = propagate(self);
    if (conflict && self->levels.count == 0) {
      self->is_refuted = true;
    } else if (conflict) {
      learn(self, conflict);
      if (++conflicts == limit)
        return false;
      if (count == 0 && conflicts % CONFLICTS_TO_RESTART == 0)
        go_back(self, 0);
    } else {
      lit choice = choose(self, wishes, count);
      if (choice == NO)
        break;
      decide(self, choice);
    }
  }
  return true;
}

// Wishes make a proof slow, so a search that is not over soon first asks whether there is one.
bool sat_run(sat *self, const lit *wishes, size_t count, size_t firm_count) {
  if (!search(self, wishes, count, FEW_CONFLICTS) && search(self, NULL, 0, SIZE_MAX) &&
      !search(self, wishes, count, MANY_CONFLICTS))
    search(self, wishes, firm_count, SIZE_MAX);
  effort_spend(self->work, self->variables.count);
  for (size_t i = 0; i < self->variables.count; i++)
    self->variables.items[i].solution = self->variables.items[i].value;
  go_back(self, 0);
  return !self->is_refuted;
}
