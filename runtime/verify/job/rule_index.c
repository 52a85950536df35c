// Indexing a verifier's rules by the names that they mention.
#include "base/link.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>

AG_LINKABLE(rule_index);

static ag_op_listing *list_op(ag_verifier *verifier, ag_str name) {
  return ag_verifier_listing(verifier, &verifier->ops, name, sizeof(ag_op_listing));
}

static ag_key_listing *list_key(ag_verifier *verifier, ag_str name) {
  return ag_verifier_listing(verifier, &verifier->keys, name, sizeof(ag_key_listing));
}

static bool is_pattern(ag_str name) { return ag_str_contains(name, AG_STR("*")); }

static bool index_op_names(ag_verifier *verifier, const ag_check *check) {
  const ag_rule_spec *rule = check->rule;
  bool is_patterned = rule->on_count == 0;
  for (uint32_t i = 0; i < rule->on_count; i++)
    is_patterned |= is_pattern(rule->on[i]);
  for (uint32_t i = 0; i < rule->on_count; i++) {
    if (is_pattern(rule->on[i]))
      continue;
    ag_op_listing *op = list_op(verifier, rule->on[i]);
    if (!op || (!is_patterned && !ag_verifier_prepend(verifier, &op->rules, check)))
      return false;
  }
  return !is_patterned || ag_verifier_prepend(verifier, &verifier->patterned, check);
}

static bool index_triggers(ag_verifier *verifier, const ag_check *check) {
  for (uint32_t i = 0; i < check->rule->trigger_count; i++) {
    ag_key_listing *key = list_key(verifier, check->rules->keys[check->rule->triggers[i]]);
    if (!key || !ag_verifier_prepend(verifier, &key->triggered, check))
      return false;
  }
  return true;
}

bool ag_index_mentions(ag_verifier *verifier, const ag_rules *rules) {
  for (uint32_t i = 0; i < rules->mentioned_key_count; i++)
    if (!list_key(verifier, rules->keys[rules->mentioned_keys[i]]))
      return false;
  for (uint32_t i = 0; i < rules->mentioned_op_count; i++)
    if (!list_op(verifier, rules->mentioned_ops[i]))
      return false;
  for (uint32_t i = 0; i < rules->key_owner_count; i++)
    if (!ag_verifier_listing(verifier, &verifier->key_owners, rules->key_owners[i],
                             sizeof(ag_key_owner)))
      return false;
  return true;
}

// One rule set may mention the keys of another's dialect, so this comes after all are added.
bool ag_index_owned_keys(ag_verifier *verifier, const ag_rules *rules) {
  for (uint32_t i = rules->mentioned_key_count; i-- > 0;) {
    const ag_str *key = &rules->keys[rules->mentioned_keys[i]];
    size_t dot;
    ag_key_owner *owner = ag_str_find(*key, AG_STR("."), &dot)
                              ? ag_map_get(&verifier->key_owners, ag_str_slice(*key, 0, dot))
                              : NULL;
    if (!owner)
      continue;
    ag_owned_key *link = ag_arena_allocate(&verifier->arena, sizeof *link);
    if (!link)
      return false;
    *link = (ag_owned_key){key, owner->keys};
    *owner = (ag_key_owner){link, owner->count + 1};
    verifier->has_owned_keys = true;
  }
  return true;
}

bool ag_index_rule(ag_verifier *verifier, const ag_check *check) {
  return index_op_names(verifier, check) && index_triggers(verifier, check);
}
