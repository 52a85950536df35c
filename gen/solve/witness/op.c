// An op of a solution in MLIR's generic form, with the ops that it needs around it.
//
// Operands come from an op named "test.source", unless the solution says more of their producers.
// Ancestors wrap the op, descendants open its first block, and users and peers stand beside it.
// Callees and other symbols stand in the nearest module.
#include "solve/witness/witness.h"

#include "ir/print/print.h"
#include "solve/encode/encode.h"
#include "solve/ir/equal.h"
#include "solve/ir/relative.h"

#include <attrgen/str.h>

enum { MOST_NESTING = 16, MOST_GENERATIONS = 3 };

static const char unplaceable[] = "it needs ops that the solver cannot place";

// An op and where it stands.
typedef struct place {
  cell *op;
  unsigned indent;
  const struct place *inner; // the op that it wraps, or NULL
  unsigned used;             // if not 0, its first operand is the first result of this op
} place;

typedef struct {
  unsigned op;
  size_t index;
  bool is_one_of_many;
} value_name;

static unsigned write_op(witness *self, place at);

static void begin_line(witness *self, unsigned indent) {
  ag_buffer_add_repeated(&self->text, ' ', 2 * (size_t)indent);
}

static size_t count_of(witness *self, cell *owner, slot list) {
  slot length = slot_of_length(list);
  return cell_has_part(owner, length) ? witness_count(self, owner, length) : 0;
}

static void need_some(witness *self, cell *owner, slot length) {
  circuit *c = self->c;
  circuit_need(c, implies(c, owner->present, flip(word_is(c, cell_number(c, owner, length), 0))),
               unplaceable);
}

static cell *type_at(witness *self, cell *owner, slot list, size_t index) {
  return cell_child(self->c, cell_nth(self->c, owner, list, (int64_t)index), SLOT_TYPE);
}

static void add_type(witness *self, cell *type) {
  const ag_type *made = witness_type(self, type);
  if (made)
    ag_append_type(&self->text, made, SIZE_MAX);
}

static void add_types(witness *self, cell *op, slot list) {
  size_t count = count_of(self, op, list);
  bool is_bare = list == SLOT_RESULTS && count == 1 &&
                 !holds(self->c, cell_is(self->c, type_at(self, op, list, 0), TYPES(FUNCTION)));
  ag_buffer_add_text(&self->text, is_bare ? "" : "(");
  for (size_t i = 0; i < count; i++) {
    ag_buffer_add_text(&self->text, i ? ", " : "");
    add_type(self, type_at(self, op, list, i));
  }
  ag_buffer_add_text(&self->text, is_bare ? "" : ")");
}

// ---- Names

static unsigned generation_of(const cell *op) {
  unsigned generation = 0;
  for (; op->owner; op = op->owner)
    generation += op->sort == PRED_SORT_OP;
  return generation;
}

static ag_str name_of(witness *self, cell *op) {
  circuit *c = self->c;
  solve_text *name = cell_text(c, op, SLOT_OP_NAME);
  lit is_fit = text_matches(c, name, "[a-zA-Z_][a-zA-Z0-9_]*\\.[^\"\\]+", AG_STR(""));
  // An ancestor may as well be the module, and the op of a block its terminator.
  slot origin = op->origin ? op->origin->place : SLOT_TOTAL;
  circuit_wish(c, origin == SLOT_PARENT || origin == SLOT_OPS ? WISH_FEW : WISH_PLAIN,
               implies(c, op->present, text_is(c, name, AG_STR("test.op"))));
  circuit_need(c, implies(c, op->present, is_fit), unplaceable);
  ag_str spelling = text_value(c, name);
  bool is_valid =
      op == self->subject ? self->query->is_subject_valid : generation_of(op) <= MOST_GENERATIONS;
  const pred *validity =
      is_valid && self->world->validity ? self->world->validity(self->world->user, spelling) : NULL;
  if (validity) {
    lit is_named = text_is(c, name, spelling);
    lit holds_there = encode_condition(c, validity, op);
    circuit_fact(c, is_named, holds_there);
    c->obstacle = c->obstacle ? c->obstacle : circuit_doubt(c, holds_there);
  }
  return spelling;
}

static bool is_module(witness *self, cell *op) {
  return ag_str_equal(name_of(self, op), AG_STR("builtin.module"));
}

// ---- Relatives

// Its relatives along the relations of this name.
typedef LIST(cell *) cell_list;

static cell_list relatives_of(witness *self, cell *op, const char *relation) {
  cell_list found = {0};
  for (size_t i = 0; i < op->parts.count; i++) {
    const part *next = op->parts.items[i];
    if (next->place != SLOT_RELATIVES || !relation_is(next->key, relation))
      continue;
    for (size_t k = 0, count = count_of(self, next->child, SLOT_RELATIVE); k < count; k++)
      LIST_PUSH(&self->c->work.arena, &found,
                cell_nth(self->c, next->child, SLOT_RELATIVE, (int64_t)k));
  }
  return found;
}

static void need_same_type(witness *self, cell *value, cell *op, slot list) {
  circuit *c = self->c;
  need_some(self, op, slot_of_length(list));
  cell *ours = cell_child(c, value, SLOT_TYPE);
  circuit_need(c,
               implies(c, both(c, value->present, op->present),
                       cell_same(c, ours, type_at(self, op, list, 0))),
               unplaceable);
}

static void write_callees(witness *self, unsigned indent) {
  for (; self->callees < self->pending_callees.count; self->callees++)
    write_op(self, (place){self->pending_callees.items[self->callees], .indent = indent});
}

// ---- Operands

static value_name *write_sources(witness *self, place at, size_t count) {
  value_name *names = NEW_ARRAY(&self->c->work.arena, value_name, count + 1);
  size_t plain = 0;
  for (size_t i = 0; i < count; i++) {
    cell *value = cell_nth(self->c, at.op, SLOT_OPERANDS, (int64_t)i);
    if (i == 0 && at.used) {
      names[i] = (value_name){at.used, .is_one_of_many = true};
    } else if (cell_has_part(value, SLOT_PRODUCER)) {
      cell *producer = cell_child(self->c, value, SLOT_PRODUCER);
      need_same_type(self, value, producer, SLOT_RESULTS);
      names[i].op = write_op(self, (place){producer, .indent = at.indent});
      names[i].is_one_of_many = count_of(self, producer, SLOT_RESULTS) > 1;
    } else {
      names[i].index = plain++;
    }
  }
  if (plain == 0)
    return names;
  begin_line(self, at.indent);
  ag_buffer_format(&self->text, plain > 1 ? "%%%u:%zu" : "%%%u", self->values++, plain);
  ag_buffer_add_text(&self->text, " = \"test.source\"() : () -> (");
  for (size_t i = 0; i < count; i++)
    if (!names[i].op) {
      ag_buffer_add_text(&self->text, names[i].index ? ", " : "");
      add_type(self, type_at(self, at.op, SLOT_OPERANDS, i));
      names[i] = (value_name){self->values, names[i].index, plain > 1};
    }
  ag_buffer_add_text(&self->text, ")\n");
  return names;
}

// ---- Regions

static void write_label(witness *self, unsigned indent, const char *stem, size_t number,
                        cell *block) {
  size_t count = block ? count_of(self, block, SLOT_ARGUMENTS) : 0;
  begin_line(self, indent);
  ag_buffer_format(&self->text, "^%s%zu", stem, number);
  for (size_t i = 0; i < count; i++) {
    ag_buffer_format(&self->text, "%s%%%u: ", i ? ", " : "(", self->values++);
    add_type(self, type_at(self, block, SLOT_ARGUMENTS, i));
  }
  ag_buffer_add_text(&self->text, count ? "):\n" : ":\n");
}

// The blocks that `op`, which was the last to be written, may branch to.
static void write_successors(witness *self, cell *op, unsigned indent) {
  for (size_t i = 0, count = count_of(self, op, SLOT_SUCCESSORS); i < count; i++) {
    write_label(self, indent, "next", i, cell_nth(self->c, op, SLOT_SUCCESSORS, (int64_t)i));
    begin_line(self, indent + 1);
    ag_buffer_add_text(&self->text, "\"test.end\"() : () -> ()\n");
  }
}

// The wrapped op opens the block, or takes the place of its last op if that has its name.
static void write_block(witness *self, place at, cell *block, bool is_first) {
  circuit *c = self->c;
  size_t count = count_of(self, block, SLOT_OPS);
  place within = {.indent = at.indent + 1};
  cell_list descendants = is_first ? relatives_of(self, at.op, "descendant") : (cell_list){0};
  for (size_t i = 0; i < descendants.count; i++)
    write_op(self, (place){descendants.items[i], .indent = within.indent});
  const place *inner = is_first ? at.inner : NULL;
  bool is_last = inner && count > 0 &&
                 ag_str_equal(name_of(self, inner->op),
                              name_of(self, cell_nth(c, block, SLOT_OPS, (int64_t)count - 1)));
  for (size_t i = 0; i <= count - is_last; i++) {
    if (inner && i == (is_last ? count - 1 : 0))
      write_op(self, (place){inner->op, within.indent, .inner = inner->inner});
    if (i < count - is_last)
      write_op(self, (place){cell_nth(c, block, SLOT_OPS, (int64_t)i), .indent = within.indent});
  }
  if (is_first && is_module(self, at.op))
    write_callees(self, within.indent);
  if (inner)
    write_successors(self, inner->op, at.indent);
}

static void write_regions(witness *self, place at) {
  circuit *c = self->c;
  if (at.inner || relatives_of(self, at.op, "descendant").count) {
    need_some(self, at.op, SLOT_REGION_COUNT);
    need_some(self, cell_nth(c, at.op, SLOT_REGIONS, 0), SLOT_BLOCK_COUNT);
  }
  size_t count = count_of(self, at.op, SLOT_REGIONS);
  for (size_t i = 0; i < count; i++) {
    cell *region = cell_nth(c, at.op, SLOT_REGIONS, (int64_t)i);
    ag_buffer_add_text(&self->text, i ? ", {\n" : " ({\n");
    for (size_t k = 0, blocks = count_of(self, region, SLOT_BLOCKS); k < blocks; k++) {
      cell *block = cell_nth(c, region, SLOT_BLOCKS, (int64_t)k);
      if (blocks > 1) // only a sole block may be empty
        circuit_need(c,
                     implies(c, cell_nth(c, region, SLOT_BLOCKS, 1)->present,
                             implies(c, block->present,
                                     flip(word_is(c, cell_number(c, block, SLOT_OP_COUNT), 0)))),
                     unplaceable);
      bool has_ops = (i == 0 && at.inner) || count_of(self, block, SLOT_OPS);
      if (k > 0 || !has_ops || count_of(self, block, SLOT_ARGUMENTS))
        write_label(self, at.indent, "bb", k, block);
      write_block(self, at, block, i == 0 && k == 0);
    }
    begin_line(self, at.indent);
    ag_buffer_add_text(&self->text, i + 1 < count ? "}" : "})");
  }
}

// ---- Attributes

typedef LIST(ag_named_attr) entry_list;

static void add_entries(witness *self, entry_list entries, const char *before, const char *after) {
  if (entries.count == 0)
    return;
  const ag_attr *sorted = ag_attr_new_dictionary(self->context, entries.items, entries.count);
  ag_buffer_add_text(&self->text, before);
  if (sorted)
    ag_append_attr(&self->text, sorted, SIZE_MAX);
  ag_buffer_add_text(&self->text, after);
}

static entry_list attributes_of(witness *self, cell *op, bool are_properties) {
  circuit *c = self->c;
  entry_list entries = {0};
  for (size_t i = 0; i < op->parts.count; i++) {
    const part *next = op->parts.items[i];
    if (next->place != SLOT_ATTRIBUTE || !holds(c, next->child->present))
      continue;
    bool is_property = cell_has_part(next->child, SLOT_IS_PROPERTY) &&
                       holds(c, cell_flag(c, next->child, SLOT_IS_PROPERTY));
    if (is_property == are_properties)
      LIST_PUSH(
          &c->work.arena, &entries,
          (ag_named_attr){text_value(c, (solve_text *)next->key), witness_attr(self, next->child)});
  }
  return entries;
}

// Has the op written as a symbol, and returns a reference to it.
static ag_named_attr add_callee(witness *self, cell *op) {
  circuit *c = self->c;
  LIST_PUSH(&c->work.arena, &self->pending_callees, op);
  ag_str key = memory_format(&c->work.arena, "_callee%zu", self->pending_callees.count);
  ag_str name = ag_str_slice(key, 1, key.size);
  cell *own = cell_named(c, op, SLOT_ATTRIBUTE, AG_STR("sym_name"));
  circuit_need(c, implies(c, op->present, text_is(c, cell_text(c, own, SLOT_STRING), name)),
               unplaceable);
  return (ag_named_attr){key, ag_attr_new_symbol_ref(self->context, name)};
}

static void add_attributes(witness *self, cell *op) {
  ag_arena *arena = &self->c->work.arena;
  entry_list entries = attributes_of(self, op, false);
  cell_list callees = relatives_of(self, op, "callee");
  for (size_t i = 0; i < callees.count; i++)
    LIST_PUSH(arena, &entries, add_callee(self, callees.items[i]));
  for (size_t i = 0; i < op->parts.count; i++) {
    const part *next = op->parts.items[i];
    if (next->place == SLOT_SYMBOL && holds(self->c, next->child->present))
      LIST_PUSH(arena, &self->pending_callees, next->child);
  }
  add_entries(self, entries, " ", "");
}

// ---- Ops

static void write_line(witness *self, place at, const value_name *operands, size_t count) {
  ag_buffer *out = &self->text;
  ag_print_string(&(ag_printer){.out = out}, name_of(self, at.op));
  ag_buffer_add_char(out, '(');
  for (size_t i = 0; i < count; i++) {
    ag_buffer_format(out, "%s%%%u", i ? ", " : "", operands[i].op - 1);
    if (operands[i].is_one_of_many)
      ag_buffer_format(out, "#%zu", operands[i].index);
  }
  ag_buffer_add_char(out, ')');
  for (size_t i = 0, successors = count_of(self, at.op, SLOT_SUCCESSORS); i < successors; i++)
    ag_buffer_format(out, "%s^next%zu%s", i ? ", " : " [", i, i + 1 == successors ? "]" : "");
  add_entries(self, attributes_of(self, at.op, true), " <", ">");
  write_regions(self, at);
  add_attributes(self, at.op);
  ag_buffer_add_text(out, " : ");
  add_types(self, at.op, SLOT_OPERANDS);
  ag_buffer_add_text(out, " -> ");
  add_types(self, at.op, SLOT_RESULTS);
  ag_buffer_add_char(out, '\n');
}

// Returns one more than the number in the name of its results.
static unsigned write_op(witness *self, place at) {
  circuit *c = self->c;
  if (at.indent > MOST_NESTING || generation_of(at.op) > MOST_NESTING)
    effort_give_up(&c->work);
  if (at.op != self->subject && cell_has_part(at.op, SLOT_SUCCESSOR_COUNT))
    circuit_need(c, word_is(c, cell_number(c, at.op, SLOT_SUCCESSOR_COUNT), 0), unplaceable);
  cell_list peers = relatives_of(self, at.op, "peer");
  for (size_t i = 0; i < peers.count; i++)
    write_op(self, (place){peers.items[i], .indent = at.indent});
  size_t count = count_of(self, at.op, SLOT_OPERANDS);
  const value_name *operands = write_sources(self, at, count);
  size_t results = count_of(self, at.op, SLOT_RESULTS);
  begin_line(self, at.indent);
  if (results > 0)
    ag_buffer_format(&self->text, results > 1 ? "%%%u:%zu = " : "%%%u = ", self->values++, results);
  unsigned number = self->values;
  write_line(self, at, operands, count);
  if (at.op == self->subject && self->query->variant % 4 == 1) { // for checks of its place
    begin_line(self, at.indent);
    ag_buffer_add_text(&self->text, "\"test.next\"() : () -> ()\n");
  }
  cell_list users = relatives_of(self, at.op, "user");
  for (size_t i = 0; i < users.count; i++) {
    need_same_type(self, cell_nth(c, at.op, SLOT_RESULTS, 0), users.items[i], SLOT_OPERANDS);
    write_op(self, (place){users.items[i], at.indent, .used = number});
  }
  return number;
}

// Reading puts a module of one block around all ops. Returns whether `op` is no more than that.
static bool need_root(witness *self, cell *op) {
  circuit *c = self->c;
  cell *region = cell_nth(c, op, SLOT_REGIONS, 0);
  lit is_root = text_is(c, cell_text(c, op, SLOT_OP_NAME), AG_STR("builtin.module"));
  is_root = both(c, is_root, word_is(c, cell_number(c, op, SLOT_REGION_COUNT), 1));
  is_root = both(c, is_root, word_is(c, cell_number(c, region, SLOT_BLOCK_COUNT), 1));
  lit is_outermost = both(c, op->present, flip(cell_child(c, op, SLOT_PARENT)->present));
  circuit_need(c, implies(c, is_outermost, is_root), unplaceable);
  return attributes_of(self, op, false).count == 0 &&
         relatives_of(self, op, "descendant").count == 0;
}

static void write_from(witness *self, place at) {
  circuit *c = self->c;
  if (cell_has_part(at.op, SLOT_DEPTH)) {
    cell *parent = cell_child(c, at.op, SLOT_PARENT);
    if (at.op == self->subject)
      circuit_wish(c, WISH_EXACT, parent->present);
    if (holds(c, parent->present) && generation_of(parent) <= MOST_NESTING) {
      cell_number(c, parent, SLOT_DEPTH);
      write_from(self, (place){parent, .inner = &at});
      return;
    }
    if (need_root(self, at.op) && at.inner && !is_module(self, at.inner->op))
      at = *at.inner;
  }
  if (count_of(self, at.op, SLOT_SUCCESSORS) == 0) {
    write_op(self, at);
  } else {
    ag_buffer_add_text(&self->text, "\"test.region\"() ({\n");
    write_op(self, (place){at.op, 1, .inner = at.inner});
    write_successors(self, at.op, 0);
    ag_buffer_add_text(&self->text, "}) : () -> ()\n");
  }
  write_callees(self, 0);
}

void witness_write(circuit *c, void *subject) {
  witness *self = subject;
  ag_context_reset(self->context);
  self->text.size = self->pending_callees.count = 0;
  self->values = self->callees = 0;
  if (self->subject->sort == PRED_SORT_OP) {
    write_from(self, (place){.op = self->subject});
  } else if (self->subject->sort == PRED_SORT_TYPE) {
    add_type(self, self->subject);
  } else {
    const ag_attr *attr = witness_attr(self, self->subject);
    if (attr)
      ag_append_attr(&self->text, attr, SIZE_MAX);
  }
  effort_spend(&c->work, 8 * (uint64_t)self->text.size);
  if (ag_context_status(self->context) != AG_OK)
    circuit_need(c, NO, "it needs a value that the solver cannot write");
}
