// Hashing and comparing all that a local check can see of an op.
#include "verify/twins.h"

#include "verify/declaration/groups.h"

enum { BUCKET_BITS = 12 };

// The latest two ops that fell into it. Their hashes only save a look at an op that is no twin, so
// a collision costs time and cannot change a verdict.
typedef struct ag_twin_bucket {
  const ag_op *ops[2];
  uint32_t hashes[2];
} bucket;

// Of an operand that is unset, it is 0.
static uint32_t operand_type(const ag_op *op, uint32_t index) {
  const ag_value *value = ag_part_value(op, AG_OPERANDS, index);
  return value ? value->type : 0;
}

static uint64_t word_of(ag_entry entry) { return (uint64_t)entry.value << 32 | entry.key; }

static uint64_t mix(uint64_t hash, uint64_t word) { return (hash + word) * 0x9e3779b97f4a7c15U; }

static uint32_t hash_of(const ag_op *op) {
  uint64_t hash = mix(0, op->name->id);
  for (uint32_t i = 0; i < op->entry_count; i++)
    hash = mix(hash, word_of(ag_op_entries(op)[i]));
  for (uint32_t i = 0; i < op->operand_count; i++)
    hash = mix(hash, operand_type(op, i));
  for (uint32_t i = 0; i < op->result_count; i++)
    hash = mix(hash, ag_op_results(op)[i].type);
  return (uint32_t)(hash >> 32);
}

static bool is_twin(const ag_op *op, const ag_op *other) {
  if (!other || op->name != other->name || op->entry_count != other->entry_count ||
      op->operand_count != other->operand_count || op->result_count != other->result_count ||
      !op->extra != !other->extra)
    return false;
  for (uint32_t i = 0; i < op->entry_count; i++)
    if (word_of(ag_op_entries(op)[i]) != word_of(ag_op_entries(other)[i]))
      return false;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (operand_type(op, i) != operand_type(other, i))
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (ag_op_results(op)[i].type != ag_op_results(other)[i].type)
      return false;
  return true;
}

// An op with unknowns is spared some checks, so it says nothing about another.
bool ag_twins_find(ag_job *job, const ag_op *op, ag_twin_place *place) {
  *place = (ag_twin_place){0};
  if (ag_op_unknowns(op) || !ag_job_remembers(job))
    return false;
  uint32_t hash = hash_of(op);
  bucket *kept =
      ag_job_memo(job, &job->twins, 1 << BUCKET_BITS, hash >> (32 - BUCKET_BITS), sizeof *kept);
  for (size_t i = 0; kept && i < AG_COUNT(kept->ops); i++)
    if (kept->hashes[i] == hash && is_twin(op, kept->ops[i]))
      return true;
  *place = (ag_twin_place){kept, hash};
  return false;
}

void ag_twins_keep(ag_twin_place place, const ag_op *op) {
  if (place.bucket)
    *place.bucket = (bucket){{op, place.bucket->ops[0]}, {place.hash, place.bucket->hashes[0]}};
}
