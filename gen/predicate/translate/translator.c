// Keeps the translation within its limits, and makes equal gaps one object.
#include "predicate/translate/translator.h"

#include <string.h>

// Expanding and parsing so many bytes takes about as long as one step.
enum { BYTES_A_STEP = 4 };

ag_str translator_intern(pred_translator *self, ag_str name) {
  ag_str *known = ag_map_get(&self->interned, name);
  if (!known) {
    known = NEW(&self->arena, ag_str);
    *known = ag_arena_copy(&self->arena, name);
    *ag_map_at(&self->interned, *known) = known;
  }
  return *known;
}

void translator_begin(pred_translator *self, const td_record *user) {
  self->user = user;
  self->reads = (pred_reads){0};
  self->steps = self->text_size = 0;
  self->limit = (ag_str){0};
  ag_arena_reset(&self->scratch);
}

bool translator_report_limit(pred_translator *self) {
  if (self->limit.size)
    report_error(self->report, td_site(self->user), "%s", self->limit.data);
  return self->gave_up = self->limit.size > 0;
}

bool pred_begin(pred_translator *translator, const pred_scope *scope, const td_record *user) {
  if (translator->gave_up)
    return false;
  translator_begin(translator, user);
  pred_scope *interned = memory_copy(&translator->scratch, scope, sizeof *scope);
  interned->cpp_namespace = translator_intern(translator, scope->cpp_namespace);
  translator->scope = interned;
  return true;
}

void pred_end(pred_translator *translator) {
  translator->scope = NULL;
  translator_report_limit(translator);
}

void translator_stop(pred_translator *self, ag_str message) {
  if (self->limit.size == 0)
    self->limit = message;
}

static bool within(pred_translator *self, size_t used, size_t most, const char *what,
                   const char *unit) {
  if (used > most && self->limit.size == 0)
    self->limit = memory_format(&self->arena, "%s more than %zu %s", what, most, unit);
  return self->limit.size == 0;
}

static bool add_work(pred_translator *self, size_t steps) {
  self->work += steps;
  return within(self, self->work, TRANSLATE_MAX_WORK, "translating all predicates takes", "steps");
}

bool translator_step(pred_translator *self) {
  return within(self, ++self->steps, TRANSLATE_MAX_STEPS, "translating the predicate takes",
                "steps") &&
         add_work(self, 1);
}

bool translator_add_text(pred_translator *self, size_t size) {
  self->text_size += size;
  return within(self, self->text_size, TRANSLATE_MAX_TEXT, "predicate expands to",
                "bytes of C++") &&
         add_work(self, size / BYTES_A_STEP);
}

bool translator_admit(pred_translator *self, const pred *node) {
  return within(self, node->depth, PRED_MAX_DEPTH, "the translated predicate nests", "deep") &&
         within(self, node->size, PRED_MAX_SIZE, "predicate expands to", "operations");
}

bool translator_enter(pred_translator *self) {
  if (!translator_step(self) ||
      !within(self, self->depth + 1, TRANSLATE_MAX_DEPTH, "evaluating the C++ nests", "deep"))
    return false;
  self->depth++;
  return true;
}

bool translator_enter_record(pred_translator *self) {
  if (!translator_step(self) ||
      !within(self, self->nesting + 1, TRANSLATE_MAX_NESTING, "Pred records nest", "deep"))
    return false;
  self->nesting++;
  return true;
}

typedef struct {
  pred_gap gap;
  bool is_mistake;
} gap_entry;

const pred_gap *translator_gap(pred_translator *self, const td_record *leaf, ag_str reason,
                               ag_str name, bool is_mistake) {
  ag_str key = memory_format(&self->scratch, "%zu %.*s", td_index(leaf), AG_STR_ARGS(reason));
  gap_entry *entry = ag_map_get(&self->gaps, key);
  if (!entry) {
    ag_arena *lasting = pred_pool_arena(self->pool);
    entry = NEW(lasting, gap_entry);
    *entry = (gap_entry){
        {ag_arena_copy(lasting, reason), ag_arena_copy(lasting, name), leaf, td_span(leaf), {0}},
        is_mistake};
    *ag_map_at(&self->gaps, ag_arena_copy(&self->arena, key)) = entry;
    self->has_mistakes |= is_mistake;
  }
  return &entry->gap;
}

void translator_declare_gap(pred_translator *self, const pred_gap *gap, ag_str declaration) {
  if (gap->declaration.size == 0)
    ((pred_gap *)gap)->declaration = ag_arena_copy(pred_pool_arena(self->pool), declaration);
}

bool translator_is_mistake(const pred_gap *gap) { return ((const gap_entry *)gap)->is_mistake; }

static size_t count_of(const pred *names) { return names ? names->count : 0; }

pred_reads pred_join_reads(pred_pool *pool, pred_reads a, pred_reads b) {
  if (!a.names || !b.names || a.names == b.names)
    return (pred_reads){a.names ? a.names : b.names, a.relies || b.relies};
  size_t count = a.names->count + b.names->count;
  const pred **names = ag_allocate(&memory_or_exit, count, sizeof *names);
  memcpy(names, a.names->operands, a.names->count * sizeof *names);
  memcpy(names + a.names->count, b.names->operands, b.names->count * sizeof *names);
  pred_reads both = {pred_set(pool, names, count), a.relies || b.relies};
  ag_free(&memory_or_exit, names);
  return both;
}

void translator_add_reads(pred_translator *self, pred_reads reads) {
  if (!reads.names || add_work(self, count_of(self->reads.names) / BYTES_A_STEP))
    self->reads = pred_join_reads(self->pool, self->reads, reads);
}

void translator_read_name(pred_translator *self, ag_str name) {
  const pred *text = pred_string(self->pool, name);
  self->depends_on_op = true;
  translator_add_reads(self, (pred_reads){pred_set(self->pool, &text, 1), false});
}

const pred *translator_condition(pred_translator *self, const td_record *record, pred_sort sort,
                                 bool sees_op) {
  pred_scope scope = {.self = sort,
                      .op = sees_op ? self->scope->op : NULL,
                      .cpp_namespace = self->scope->cpp_namespace,
                      .parameters = self->scope->parameters};
  return self->condition_in(self, record, &scope);
}

const pred *pred_translate_on(const pred_invocation *call, const td_record *record,
                              const pred *value) {
  pred_translator *self = call->translator;
  // A condition on an op may be asked of any related op, whose operands have other names.
  const pred *condition =
      translator_condition(self, record, value->sort, value->sort != PRED_SORT_OP);
  const pred *subject = pred_subject(self->pool, value->sort);
  return value == subject ? condition : pred_let(self->pool, value, subject, condition);
}

static bool has_part(const pred *whole, pred_kind kind, const pred *part) {
  return whole == part || (whole->kind == kind && whole->count == 2 &&
                           (whole->operands[0] == part || whole->operands[1] == part));
}

static const pred *join(pred_translator *self, pred_kind kind, const pred *left,
                        const pred *right) {
  const pred *deciding = kind == PRED_AND ? self->no : self->yes;
  if (left == deciding || right == deciding)
    return deciding;
  if (right->kind == PRED_BOOL || has_part(left, kind, right))
    return left;
  if (left->kind == PRED_BOOL || has_part(right, kind, left))
    return right;
  return pred_junction(self->pool, kind, (const pred *const[]){left, right}, 2);
}

const pred *translator_and(pred_translator *self, const pred *left, const pred *right) {
  return join(self, PRED_AND, left, right);
}

const pred *translator_or(pred_translator *self, const pred *left, const pred *right) {
  return join(self, PRED_OR, left, right);
}
