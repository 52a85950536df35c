// Collecting the names of attributes, ops and dialects' values from predicates.
#include "model/mentions.h"

#include "model/rule/parts.h"
#include "predicate/primitive.h"

model_names model_without_repeats(model_name_list names) {
  ag_map seen = {.allocator = &memory_or_exit};
  size_t kept = 0;
  for (size_t i = 0; i < names.count; i++) {
    void **slot = ag_map_at(&seen, names.items[i]);
    if (!*slot)
      names.items[kept++] = names.items[i];
    *slot = names.items;
  }
  ag_map_free(&seen);
  return (model_names){names.items, kept};
}

// If `node` looks up the result of `reader` in a set, adds the cases of that set.
static void add_cases(ag_arena *arena, model_name_list *names, const pred *node,
                      const pred_primitive *reader) {
  if (node->kind == PRED_ONE_OF && pred_is_call(node->operands[0], reader))
    for (size_t i = 0; i < node->operands[1]->count; i++)
      LIST_PUSH(arena, names, node->operands[1]->operands[i]->text);
}

// Adds the keys that those dialects declare to `keys`.
static model_names list_key_owners(const model_builder *builder, model_name_list *keys) {
  model_name_list owners = {0};
  td_record_list dialects = td_instances(builder->records, "WarnOfUnknown", builder->arena);
  for (size_t i = 0; i < dialects.count; i++) {
    ag_str name = td_field_string(dialects.items[i], "name");
    const td_value *declared = td_field(dialects.items[i], "discardableAttrs");
    if (!td_field_int(dialects.items[i], "warnOfUnknown"))
      continue;
    LIST_PUSH(builder->arena, &owners, name);
    for (size_t k = 0; k < td_count(declared); k++)
      LIST_PUSH(builder->arena, keys,
                memory_format(builder->arena, "%.*s.%.*s", AG_STR_ARGS(name),
                              AG_STR_ARGS(td_string(td_dag_name_at(declared, k)))));
  }
  return model_without_repeats(owners);
}

void model_list_mentions(const model_builder *builder, model_rules *rules) {
  ag_arena *arena = builder->arena;
  model_name_list keys = {0}, ops = {0};
  pred_list roots = {0};
  for (size_t i = 0; i < rules->count; i++) {
    const model_rule *rule = &rules->items[i];
    for (size_t k = 0; k < rule->on.count; k++)
      if (!rule_is_pattern(rule->on.items[k]))
        LIST_PUSH(arena, &ops, rule->on.items[k]);
    LIST_PUSH(arena, &roots, rule->written);
    LIST_PUSH(arena, &roots, rule->report_at);
  }
  pred_list nodes = pred_nodes_in(builder->pool, roots);
  for (size_t i = 0; i < nodes.count; i++) {
    if (nodes.items[i]->kind == PRED_KEY)
      LIST_PUSH(arena, &keys, nodes.items[i]->text);
    add_cases(arena, &ops, nodes.items[i], PRIMITIVE(ag_op_name));
  }
  rules->key_owners = list_key_owners(builder, &keys);
  rules->mentioned_keys = model_without_repeats(keys);
  rules->mentioned_ops = model_without_repeats(ops);
}

model_names model_list_mnemonics(const model_builder *builder, pred_list nodes) {
  const pred_defs *defs = &builder->declared_defs;
  if (defs->count == 0)
    return (model_names){0};
  model_name_list tested = {0}, undeclared = {0};
  for (size_t i = 0; i < nodes.count; i++) {
    add_cases(builder->arena, &tested, nodes.items[i], PRIMITIVE(ag_builtin_attr_mnemonic));
    add_cases(builder->arena, &tested, nodes.items[i], PRIMITIVE(ag_builtin_type_mnemonic));
  }
  ag_map declared = {.allocator = &memory_or_exit};
  for (size_t i = 0; i < defs->count; i++)
    *ag_map_at(&declared, defs->items[i].mnemonic) = &declared;
  for (size_t i = 0; i < tested.count; i++)
    if (!ag_map_get(&declared, tested.items[i]))
      LIST_PUSH(builder->arena, &undeclared, tested.items[i]);
  ag_map_free(&declared);
  return model_without_repeats(undeclared);
}
