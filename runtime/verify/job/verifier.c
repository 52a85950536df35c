// Making a verifier, and choosing which of its rules run.
#include "verify/job/verifier.h"

#include "base/link.h"
#include "base/suggest.h"

#include <attrgen/str.h>

AG_IF_LINKED(ag_index_mentions);
AG_IF_LINKED(ag_index_owned_keys);
AG_IF_LINKED(ag_index_rule);

void *ag_verifier_listing(ag_verifier *verifier, ag_map *map, ag_str name, size_t size) {
  void **place = ag_map_at(map, name);
  if (place && !*place)
    *place = ag_arena_array(&verifier->arena, 1, size);
  return place ? *place : NULL;
}

bool ag_verifier_prepend(ag_verifier *verifier, const ag_check_list **list, const ag_check *check) {
  if (*list && (*list)->check == check) // a rule may give one name twice
    return true;
  ag_check_list *link = ag_arena_allocate(&verifier->arena, sizeof *link);
  if (!link)
    return false;
  *link = (ag_check_list){check, *list};
  *list = link;
  return true;
}

static bool index_declaration(ag_verifier *verifier, const ag_check *check) {
  verifier->isolates |= (check->op->flags & AG_OP_ISOLATED) != 0;
  ag_op_listing *op = ag_verifier_listing(verifier, &verifier->ops, check->op->name, sizeof *op);
  return op && ag_verifier_prepend(verifier, &op->declarations, check);
}

static bool index_dialects(ag_verifier *verifier, const ag_rules *rules) {
  for (uint32_t i = 0; i < rules->dialect_count; i++) {
    ag_dialect_spec *dialect = ag_verifier_listing(verifier, &verifier->dialects,
                                                   rules->dialects[i].name, sizeof *dialect);
    if (!dialect)
      return false;
    dialect->name = rules->dialects[i].name;
    dialect->warns_of_unknown |= rules->dialects[i].warns_of_unknown;
  }
  return true;
}

static void add_check(ag_verifier *verifier, const ag_op_spec *op, const ag_rule_spec *rule) {
  size_t number = verifier->check_count++;
  verifier->checks[number] = (ag_check){.rules = verifier->sets[verifier->set_count],
                                        .op = op,
                                        .rule = rule,
                                        .set = (uint32_t)verifier->set_count,
                                        .number = (uint32_t)number,
                                        .is_selected = true};
}

static bool add_set(ag_verifier *verifier, const ag_rules *rules) {
  verifier->sets[verifier->set_count] = rules;
  for (uint32_t i = 0; i < rules->op_count; i++)
    add_check(verifier, &rules->ops[i], NULL);
  for (uint32_t i = 0; i < rules->rule_count; i++)
    add_check(verifier, NULL, &rules->rules[i]);
  verifier->set_count++;
  return index_dialects(verifier, rules) &&
         (!AG_IS_LINKED(ag_index_mentions) || ag_index_mentions(verifier, rules));
}

static bool add_sets(ag_verifier *verifier, const ag_rules *const rules[], size_t count) {
  size_t check_count = 0;
  for (size_t i = 0; i < count; i++)
    check_count += (size_t)rules[i]->op_count + rules[i]->rule_count;
  verifier->sets = ag_arena_array(&verifier->arena, count, sizeof *verifier->sets);
  verifier->checks = ag_arena_array(&verifier->arena, check_count, sizeof *verifier->checks);
  if (!verifier->sets || !verifier->checks)
    return false;
  for (size_t i = 0; i < count; i++)
    if (!add_set(verifier, rules[i]))
      return false;
  for (size_t i = count; i-- > 0;)
    if (rules[i]->mentioned_key_count && !ag_index_owned_keys(verifier, rules[i]))
      return false;
  for (size_t i = check_count; i-- > 0;) // backwards, because lists grow at the front
    if (!(verifier->checks[i].op ? index_declaration : ag_index_rule)(verifier,
                                                                      &verifier->checks[i]))
      return false;
  return true;
}

ag_status ag_verifier_new_with(const ag_allocator *allocator, const ag_rules *const rules[],
                               size_t count, ag_verifier **out) {
  *out = NULL;
  for (size_t i = 0; i < count; i++)
    if (rules[i]->abi != AG_ABI)
      return AG_WRONG_ABI;
  ag_verifier *verifier = ag_allocate(allocator, 1, sizeof *verifier);
  if (!verifier)
    return AG_OUT_OF_MEMORY;
  if (allocator) {
    verifier->own_allocator = *allocator;
    allocator = &verifier->own_allocator;
  }
  verifier->arena.allocator = allocator;
  verifier->ops = verifier->keys = verifier->dialects = verifier->key_owners =
      (ag_map){.allocator = allocator};
  if (!add_sets(verifier, rules, count)) {
    ag_verifier_free(verifier);
    return AG_OUT_OF_MEMORY;
  }
  *out = verifier;
  return AG_OK;
}

ag_status ag_verifier_new(const ag_rules *const rules[], size_t count, ag_verifier **out) {
  return ag_verifier_new_with(NULL, rules, count, out);
}

void ag_verifier_free(ag_verifier *verifier) {
  if (!verifier)
    return;
  ag_map_free(&verifier->ops);
  ag_map_free(&verifier->keys);
  ag_map_free(&verifier->dialects);
  ag_map_free(&verifier->key_owners);
  ag_arena_free(&verifier->arena);
  ag_free(verifier->arena.allocator, verifier);
}

static ag_str stage_of(const ag_check *check) {
  return check->rule ? check->rule->stage : (ag_str){0};
}

static void apply_selections(ag_verifier *verifier) {
  for (size_t i = 0; i < verifier->check_count; i++) {
    ag_check *check = &verifier->checks[i];
    bool has_stage = verifier->selects_stages && stage_of(check).size > 0;
    check->is_selected = !check->is_off && (!verifier->selects_names || check->is_named) &&
                         (!has_stage || check->is_in_stage);
  }
}

// Marks the checks that have `name` as their stage or else as their name.
static ag_status select_checks(ag_verifier *verifier, bool by_stage, ag_str name,
                               ag_str *suggestion) {
  ag_suggestion guess = ag_suggest(name);
  bool is_known = by_stage && name.size == 0;
  if (!verifier)
    return AG_OUT_OF_MEMORY;
  for (size_t i = 0; i < verifier->check_count; i++) {
    ag_check *check = &verifier->checks[i];
    ag_str candidate = by_stage ? stage_of(check) : ag_str_of(ag_check_name(check));
    if (ag_str_equal(candidate, name))
      is_known = *(by_stage ? &check->is_in_stage : &check->is_named) = true;
    else
      ag_suggest_consider(&guess, candidate);
  }
  if (suggestion)
    *suggestion = is_known ? (ag_str){0} : guess.best;
  if (!is_known)
    return AG_UNKNOWN_NAME;
  *(by_stage ? &verifier->selects_stages : &verifier->selects_names) = true;
  apply_selections(verifier);
  return AG_OK;
}

ag_status ag_verifier_select_stage(ag_verifier *verifier, ag_str stage, ag_str *suggestion) {
  return select_checks(verifier, true, stage, suggestion);
}

ag_status ag_verifier_select_rule(ag_verifier *verifier, ag_str name, ag_str *suggestion) {
  return select_checks(verifier, false, name, suggestion);
}

void ag_verifier_turn_off(ag_verifier *verifier, size_t number) {
  verifier->checks[number].is_off = true;
  verifier->checks[number].is_selected = false;
}

void ag_verifier_set_strict(ag_verifier *verifier, bool strict) {
  if (verifier)
    verifier->is_strict = strict;
}

size_t ag_verifier_rule_count(const ag_verifier *verifier) {
  return verifier ? verifier->check_count : 0;
}

ag_rule_info ag_verifier_rule(const ag_verifier *verifier, size_t index) {
  if (index >= ag_verifier_rule_count(verifier))
    return (ag_rule_info){0};
  const ag_check *check = &verifier->checks[index];
  ag_origin origin = ag_check_origin(check);
  return (ag_rule_info){.name = ag_check_name(check),
                        .stage = stage_of(check),
                        .file = origin.line ? check->rules->files[origin.file] : NULL,
                        .line = origin.line,
                        .is_op = check->op != NULL,
                        .is_selected = check->is_selected};
}

bool ag_verifier_describe(const ag_verifier *verifier, size_t number, ag_rule_info *out) {
  static const char *const others[] = {AG_UNDECLARED_OP, AG_UNDECLARED_ATTRIBUTE,
                                       AG_UNDECLARED_VALUE, AG_MALFORMED_VALUE};
  size_t count = verifier->check_count;
  if (number >= count + AG_COUNT(others))
    return false;
  *out = number < count ? ag_verifier_rule(verifier, number)
                        : (ag_rule_info){.name = others[number - count],
                                         .is_selected = !verifier->selects_names};
  return true;
}
