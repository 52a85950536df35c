// A declaration's attributes, bound to the names of one context. With them one pass over an op's
// entries accepts nearly all ops from integers alone.
#ifndef AG_VERIFY_DECLARATION_KEYS_H
#define AG_VERIFY_DECLARATION_KEYS_H

#include "verify/declaration/groups.h"
#include "verify/job/run.h"

// What a declaration says of one name in one place, <{...}> or {...}. All zero if it says nothing.
typedef struct {
  // Those of its constraint, once the run has them. If any value will do they have every node, so
  // that no branch has to tell such an entry from the others.
  const ag_passes *passes;
  uint32_t weight; // 0 unless it is required and tested
  unsigned constraint : 30;
  bool is_declared : 1;
  bool is_tested : 1;
} ag_key_use;

typedef struct {
  const ag_key_use *first_uses; // the first page of `uses`, once the job remembers
  uint32_t first_count;
  bool warns_of_unknown; // as the op's dialect does
  // A name can stand in both places, so counting the required entries would not do. A property
  // weighs 1 and another entry more than all of them, so that a sum tells how many stand in each.
  uint64_t weight_of_properties, weight_of_others;
  ag_run *run;
  const ag_check *check;
  ag_memo uses; // by the key of an entry
} ag_keys;

// `groups` are those of each ag_part.
void ag_keys_bind(ag_keys *keys, ag_run *run, const ag_check *check, const ag_groups groups[]);

bool ag_keys_declare(const ag_keys *keys, uint32_t name);

// Whether `entry` is undeclared, and to be reported as such.
bool ag_keys_object_to(const ag_keys *keys, ag_entry entry);

// The use of an entry that `first_uses` does not know to have passed. NULL if it is at fault.
const ag_key_use *ag_keys_judge(ag_keys *keys, const ag_op *op, ag_entry entry);

// True only if no entry of `op` is at fault, and none is missing.
static AG_ALWAYS_INLINE bool ag_keys_accept(ag_keys *keys, const ag_op *op) {
  const ag_key_use *first = keys->first_uses;
  const uint32_t count = keys->first_count;
  const ag_entry *entry = ag_op_entries(op);
  uint64_t weight = 0;
  for (const ag_entry *end = entry + op->entry_count; entry < end; entry++) {
    bool has_passed =
        AG_USUALLY(entry->key < count) && ag_passes_have(first[entry->key].passes, entry->value);
    const ag_key_use *use = has_passed ? &first[entry->key] : ag_keys_judge(keys, op, *entry);
    if (!has_passed && !use)
      return false;
    weight += use->weight;
  }
  return (weight == keys->weight_of_properties) | (weight == keys->weight_of_others);
}

static inline bool ag_is_attribute(const ag_attr_spec *attr) {
  return attr->use == AG_USE_OPTIONAL || attr->use == AG_USE_REQUIRED;
}

static inline bool ag_is_property(const ag_attr_spec *attr) {
  return attr->use == AG_USE_PROPERTY || attr->use == AG_USE_NEEDED_PROPERTY;
}

#endif
