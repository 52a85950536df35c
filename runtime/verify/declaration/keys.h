// A declaration's attributes, bound to the names of one context. With them one pass over an op's
// entries accepts nearly all ops from integers alone.
#ifndef AG_VERIFY_DECLARATION_KEYS_H
#define AG_VERIFY_DECLARATION_KEYS_H

#include "verify/declaration/groups.h"
#include "verify/job/run.h"

// What a declaration says of one name in one place, <{...}> or {...}. All zero if it says nothing.
typedef struct {
  // Those of its constraint, shared with the run once that has any. If any value will do, they may
  // be those of a constraint that nothing fails, so that no branch has to tell such an entry from
  // the others.
  ag_memo verdicts;
  uint32_t weight; // 0 unless it is required and tested
  unsigned constraint : 30;
  bool is_declared : 1;
  bool is_tested : 1;
} ag_key_use;

typedef struct {
  ag_memo uses; // by the key of an entry
  // A name can stand in both places, so counting the required entries would not do. A property
  // weighs 1 and another entry more than all of them, so that a sum tells how many stand in each.
  uint64_t weight_of_properties, weight_of_others;
  bool warns_of_unknown; // as the op's dialect does
  ag_run *run;
} ag_keys;

// `groups` are those of each ag_part.
void ag_keys_bind(ag_keys *keys, ag_run *run, const ag_op_spec *spec, const ag_groups groups[]);

bool ag_keys_declare(const ag_keys *keys, uint32_t name);

// Whether `entry` is undeclared, and to be reported as such.
bool ag_keys_object_to(const ag_keys *keys, ag_entry entry);

// Whether `entry` of `op`, about which nothing is remembered, is without fault.
bool ag_keys_accept_anew(const ag_keys *keys, const ag_op *op, ag_entry entry);

// True only if no entry of `op` is at fault, and none is missing.
static AG_ALWAYS_INLINE bool ag_keys_accept(const ag_keys *keys, const ag_op *op) {
  const ag_memo uses = keys->uses;
  const ag_entry *entry = ag_op_entries(op);
  uint64_t weight = 0;
  for (const ag_entry *end = entry + op->entry_count; entry < end; entry++) {
    const ag_key_use *use = ag_memo_find(&uses, entry->key, sizeof *use);
    if (use) {
      weight += use->weight;
      if (ag_known_verdict(&use->verdicts, entry->value) == AG_PASSED)
        continue;
    } else if (!ag_entry_is_property(*entry) && !keys->warns_of_unknown) {
      continue;
    }
    if (!ag_keys_accept_anew(keys, op, *entry))
      return false;
  }
  return weight == keys->weight_of_properties || weight == keys->weight_of_others;
}

static inline bool ag_is_attribute(const ag_attr_spec *attr) {
  return attr->use == AG_USE_OPTIONAL || attr->use == AG_USE_REQUIRED;
}

static inline bool ag_is_property(const ag_attr_spec *attr) {
  return attr->use == AG_USE_PROPERTY || attr->use == AG_USE_NEEDED_PROPERTY;
}

#endif
