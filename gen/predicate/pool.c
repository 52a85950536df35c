// Interning predicate nodes, and working out what follows from a node's operands.
#include "predicate/pool.h"

#include "base/hash.h"

#include <attrgen/str.h>

typedef struct entry {
  pred node;
  pred_memo memo;
  uint64_t hash;
  struct entry *next; // in its bucket
} entry;

struct pred_pool {
  ag_arena *arena;
  LIST(entry *) entries; // by id
  entry **buckets;
  size_t bucket_count, numbers;
  uint64_t seed;
  const pred *truths[2];
};

pred_pool *pred_pool_new(ag_arena *arena) {
  pred_pool *pool = NEW(arena, pred_pool);
  pool->arena = arena;
  pool->seed = ag_hash_seed(pool);
  for (int value = 0; value < 2; value++)
    pool->truths[value] = pred_intern(pool, &(pred){PRED_BOOL, PRED_SORT_BOOL, .number = value});
  return pool;
}

const pred *pred_bool(pred_pool *pool, bool value) { return pool->truths[value]; }

ag_arena *pred_pool_arena(const pred_pool *pool) { return pool->arena; }

size_t pred_pool_size(const pred_pool *pool) { return pool->entries.count; }

size_t pred_next_number(pred_pool *pool) { return ++pool->numbers; }

pred_memo *pred_memo_of(pred_pool *pool, const pred *node) {
  return &pool->entries.items[node->id]->memo;
}

static bool holds_text(pred_kind kind) {
  return kind == PRED_STRING || kind == PRED_KEY || kind == PRED_NAME || kind == PRED_USER;
}

// The field that the node's kind uses, unless that is text.
static uint64_t word_of(const pred *node) {
  switch (node->kind) {
  case PRED_BOOL:
  case PRED_INT:
  case PRED_FLOAT: // its bits
  case PRED_VARIABLE: return (uint64_t)node->number;
  case PRED_UNKNOWN: return (uintptr_t)node->gap;
  case PRED_COMPARE: return node->comparison;
  case PRED_CALL:
  case PRED_REDUCE: return (uintptr_t)node->primitive;
  case PRED_IS: return node->kinds;
  case PRED_MATCHES: return (uintptr_t)node->automaton;
  case PRED_RELATION: return (uintptr_t)node->relation;
  case PRED_FOCUS: return node->role;
  default: return 0;
  }
}

static uint64_t hash_of(const pred_pool *pool, const pred *node) {
  uint64_t hash = ag_hash_word(pool->seed, (uint64_t)node->kind << 8 | node->sort);
  hash =
      holds_text(node->kind) ? ag_hash_text(hash, node->text) : ag_hash_word(hash, word_of(node));
  for (size_t i = 0; i < node->count; i++)
    hash = ag_hash_word(hash, (uintptr_t)node->operands[i]);
  return hash;
}

static bool same(const pred *a, const pred *b) {
  if (a->kind != b->kind || a->sort != b->sort || a->count != b->count)
    return false;
  for (size_t i = 0; i < a->count; i++)
    if (a->operands[i] != b->operands[i])
      return false;
  return holds_text(a->kind) ? ag_str_equal(a->text, b->text) : word_of(a) == word_of(b);
}

bool pred_mentions(const pred *node, const pred *variable) {
  for (size_t i = 0; i < node->variable_count; i++)
    if (node->variables[i] == variable)
      return true;
  return false;
}

// Merges the free variables of `operand`, other than `bound`, into those of `node`.
static void add_variables(pred_pool *pool, pred *node, const pred *operand, const pred *bound) {
  size_t added = 0;
  for (size_t i = 0; i < operand->variable_count; i++)
    added += operand->variables[i] != bound && !pred_mentions(node, operand->variables[i]);
  if (added == 0)
    return;
  if (added == operand->variable_count && node->variable_count == 0) {
    node->variables = operand->variables;
    node->variable_count = added;
    return;
  }
  const pred **merged = NEW_ARRAY(pool->arena, const pred *, node->variable_count + added);
  size_t count = 0;
  size_t ours = 0;
  for (size_t i = 0; i < operand->variable_count; i++) {
    const pred *next = operand->variables[i];
    while (ours < node->variable_count && node->variables[ours]->id <= next->id)
      merged[count++] = node->variables[ours++];
    if (next != bound && (count == 0 || merged[count - 1] != next))
      merged[count++] = next;
  }
  while (ours < node->variable_count)
    merged[count++] = node->variables[ours++];
  node->variables = merged;
  node->variable_count = count;
}

static uint32_t greater(uint32_t a, uint32_t b) { return a > b ? a : b; }

static uint32_t saturating_sum(uint32_t a, uint32_t b) { return a + b < a ? UINT32_MAX : a + b; }

static void inherit(pred_pool *pool, pred *node, size_t index) {
  const pred *operand = node->operands[index];
  node->depth = greater(node->depth, saturating_sum(operand->depth, 1));
  node->size = saturating_sum(node->size, operand->size);
  node->binders = greater(node->binders, operand->binders);
  node->has_unknown |= operand->has_unknown;
  node->has_focus |= operand->has_focus;
  node->has_user |= operand->has_user;
  node->needs_run |= operand->needs_run;
  bool in_scope = pred_is_binder(node) && index + 2 >= node->count;
  if (!pred_operand_is_closed(node, index))
    add_variables(pool, node, operand, in_scope ? pred_bound(node) : NULL);
}

static void derive(pred_pool *pool, pred *node) {
  node->depth = node->size = 1;
  node->binders = pred_is_binder(node) ? (uint32_t)pred_bound(node)->number : 0;
  node->has_unknown = node->kind == PRED_UNKNOWN;
  node->has_focus = node->kind == PRED_FOCUS;
  node->has_user = node->kind == PRED_USER;
  node->needs_run =
      node->kind == PRED_RELATION || (node->kind == PRED_CALL && node->primitive->takes_run);
  node->variable_count = node->kind == PRED_VARIABLE;
  node->variables = node->variable_count ? memory_copy(pool->arena, &node, sizeof node) : NULL;
  for (size_t i = 0; i < node->count && node->kind != PRED_SET; i++)
    inherit(pool, node, i);
  for (size_t i = 0; node->kind == PRED_BUDGET && i < node->variable_count; i++)
    node->needs_run |= node->variables[i]->sort == PRED_SORT_OP; // for the user's allocator
}

static void file_in_bucket(pred_pool *pool, entry *filed) {
  entry **bucket = &pool->buckets[filed->hash & (pool->bucket_count - 1)];
  filed->next = *bucket;
  *bucket = filed;
}

static void grow(pred_pool *pool) {
  pool->bucket_count = pool->bucket_count ? pool->bucket_count * 4 : 256;
  pool->buckets = NEW_ARRAY(pool->arena, entry *, pool->bucket_count);
  for (size_t i = 0; i < pool->entries.count; i++)
    file_in_bucket(pool, pool->entries.items[i]);
}

const pred *pred_intern(pred_pool *pool, const pred *shape) {
  if (pool->entries.count == pool->bucket_count)
    grow(pool);
  uint64_t hash = hash_of(pool, shape);
  for (entry *known = pool->buckets[hash & (pool->bucket_count - 1)]; known; known = known->next)
    if (known->hash == hash && same(&known->node, shape))
      return &known->node;

  entry *added = NEW(pool->arena, entry);
  added->hash = hash;
  added->node = *shape;
  added->node.id = pool->entries.count;
  added->node.operands =
      memory_copy(pool->arena, shape->operands, shape->count * sizeof *shape->operands);
  if (holds_text(shape->kind))
    added->node.text = ag_arena_copy(pool->arena, shape->text);
  derive(pool, &added->node);
  LIST_PUSH(pool->arena, &pool->entries, added);
  file_in_bucket(pool, added);
  return &added->node;
}
