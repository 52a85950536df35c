// The inside of a verifier: its rule sets, indexed by the names that occur in IR.
#ifndef AG_VERIFY_JOB_VERIFIER_H
#define AG_VERIFY_JOB_VERIFIER_H

#include "base/arena.h"
#include "base/map.h"

#include <attrgen/tables.h>

// The rule names of the faults that no check finds. Selecting checks by name leaves these out.
#define AG_UNDECLARED_OP "undeclared-op"
#define AG_UNDECLARED_VALUE "undeclared-value"
#define AG_MALFORMED_VALUE "malformed-value"
#define AG_UNDECLARED_ATTRIBUTE "undeclared-attribute"

// An op declaration or a rule: what can be selected, and what a fault is blamed on.
typedef struct ag_check {
  const ag_rules *rules;
  const ag_op_spec *op; // one of these two is NULL
  const ag_rule_spec *rule;
  uint32_t set;               // the position of `rules` in the verifier
  uint32_t number;            // as ag_verifier_rule counts
  bool is_named, is_in_stage; // by the selections so far
  bool is_off;                // whatever they say
  bool is_selected;
} ag_check;

// Checks in the order of their numbers.
typedef struct ag_check_list {
  const ag_check *check;
  const struct ag_check_list *next;
} ag_check_list;

// What the rule sets say about an op name. Only names that they mention have one.
typedef struct ag_op_listing {
  const ag_check_list *declarations;
  const ag_check_list *rules; // those whose `on` has this name and no pattern
} ag_op_listing;

// The same for an attribute name that rules mention.
typedef struct ag_key_listing {
  const ag_check_list *triggered; // the rules that it triggers
} ag_key_listing;

typedef struct ag_owned_key {
  const ag_str *key;
  const struct ag_owned_key *next;
} ag_owned_key;

// A dialect that owns the keys which start with its name, and those of them that are known.
typedef struct ag_key_owner {
  const ag_owned_key *keys;
  size_t count;
} ag_key_owner;

struct ag_verifier {
  ag_allocator own_allocator;
  ag_arena arena;
  const ag_rules **sets;
  size_t set_count;
  ag_check *checks;
  size_t check_count;
  ag_map ops;                     // to ag_op_listing
  ag_map keys;                    // to ag_key_listing
  ag_map dialects;                // to ag_dialect_spec; one that warns wins
  ag_map key_owners;              // to ag_key_owner
  const ag_check_list *patterned; // the rules whose `on` is empty or has a '*'
  bool isolates;                  // some op is declared IsolatedFromAbove
  bool has_owned_keys;            // some ag_key_owner has a key
  bool selects_names, selects_stages;
  bool is_strict;
};

// These fill the indexes of a new verifier. They give NULL or false when memory ran out.

// The listing under `name`, which is added zeroed if it is new.
void *ag_verifier_listing(ag_verifier *verifier, ag_map *map, ag_str name, size_t size);
bool ag_verifier_prepend(ag_verifier *verifier, const ag_check_list **list, const ag_check *check);
bool ag_index_rule(ag_verifier *verifier, const ag_check *check);
bool ag_index_mentions(ag_verifier *verifier, const ag_rules *rules);
bool ag_index_owned_keys(ag_verifier *verifier, const ag_rules *rules);

// Like ag_verifier_rule, and goes on to the two names above. Returns false after the last.
bool ag_verifier_describe(const ag_verifier *verifier, size_t number, ag_rule_info *out);

// Keeps the rule with this number from running, whatever else is selected.
void ag_verifier_turn_off(ag_verifier *verifier, size_t number);

static inline const char *ag_check_name(const ag_check *check) {
  return check->op ? check->op->rule : check->rule->name;
}

static inline ag_origin ag_check_origin(const ag_check *check) {
  return check->op ? check->op->origin : check->rule->origin;
}

#endif
