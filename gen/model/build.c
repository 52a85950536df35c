// Building a model, in the order that lets each part find what it refers to.
#include "model/constraint/conflict.h"
#include "model/constraint/constraint.h"
#include "model/constraint/enums.h"
#include "model/constraint/sets.h"
#include "model/def/def.h"
#include "model/form/form.h"
#include "model/mentions.h"
#include "model/op/op.h"
#include "model/op/trait_meaning.h"
#include "model/unchecked.h"
#include "predicate/cel/check.h"
#include "predicate/enumeration.h"

static ag_str dialect_name(const td_record *def) {
  return td_field_string(td_field_record(def, "dialect"), "name");
}

// A predicate knows a dialect's attribute or type by its C++ class alone, so two with one class
// would be taken for each other. Two EnumAttrs of one enum come to that unless one is renamed.
static void check_classes(model_builder *builder) {
  td_record_list defs = td_instances(builder->records, "AttrOrTypeDef", builder->arena);
  for (size_t i = 0; i < defs.count; i++) {
    const td_record *def = defs.items[i];
    ag_str cpp_class = td_field_string(def, "cppType");
    ag_str mnemonic = td_field_string(def, "mnemonic");
    const void **first = model_known(builder, KNOWN_DEFINITION, NULL, cpp_class);
    if (!*first)
      *first = def;
    if (ag_str_equal(mnemonic, td_field_string(*first, "mnemonic")) &&
        ag_str_equal(dialect_name(def), dialect_name(*first)))
      continue;
    model_mistake(builder, td_site(def),
                  "'%.*s' needs a C++ class of its own, but '%.*s' is taken; set 'cppClassName'",
                  AG_STR_ARGS(mnemonic), AG_STR_ARGS(cpp_class));
    report_note(builder->diagnostics, td_site(*first), "first declared here");
  }
}

// Two files may share a dialect's type or attribute, but must agree on it.
static void check_rivals(model_builder *builder, const char *class_name, const char *noun) {
  td_record_list defs = td_instances(builder->records, class_name, builder->arena);
  for (size_t i = 0; i < defs.count; i++) {
    const td_record *def = defs.items[i];
    ag_str mnemonic = td_field_string(def, "mnemonic");
    ag_str name = memory_format(builder->arena, "%.*s.%.*s", AG_STR_ARGS(dialect_name(def)),
                                AG_STR_ARGS(mnemonic));
    const void **first = model_known(builder, KNOWN_DEFINITION, noun, name);
    if (!*first)
      *first = def;
    if (mnemonic.size && !td_share_a_file(*first, def))
      model_report_rival(builder, def, *first, noun, name);
  }
}

// An enum is of use in C even if no op holds it.
static void add_enums(model_builder *builder) {
  td_record_list infos = enumeration_all(builder->records, builder->arena);
  for (size_t i = 0; i < infos.count; i++)
    if (model_is_users_def(builder, infos.items[i]))
      model_enum_of(builder, infos.items[i]);
}

static model_rules add_rules(model_builder *builder) {
  model_rules rules = model_read_rules(builder);
  for (size_t i = 0; i < rules.count && !model_is_full(builder); i++) {
    const model_rule *rule = &rules.items[i];
    model_use use = {MODEL_PART_RULE, rule->name, .span = rule->span};
    model_report_conflict(builder, rule->record, SOLVE_NO_CONFLICT, &use);
    model_account(builder, &use,
                  &(model_remainder){rule->gaps, rule->holds != NULL, .span = rule->span,
                                     .written = rule->written});
    if (!rule->is_named)
      use.owner = (ag_str){0}; // a place would make a C name that changes with every edit
    if (rule->holds)
      model_collect_sets(builder, rule->holds, &use);
  }
  model_list_mentions(builder, &rules);
  return rules;
}

// Those of every constraint and rule, as translated.
static pred_list all_nodes(const model_builder *builder, const model_rules *rules) {
  pred_list roots = {0};
  for (size_t i = 0; i < builder->constraints.count; i++)
    LIST_PUSH(builder->arena, &roots, builder->constraints.items[i]->written);
  for (size_t i = 0; i < rules->count; i++) {
    LIST_PUSH(builder->arena, &roots, rules->items[i].written);
    LIST_PUSH(builder->arena, &roots, rules->items[i].report_at);
  }
  return pred_nodes_in(builder->pool, roots);
}

static const model *finish(const model_builder *builder, model_rules rules, pred_list nodes) {
  model *result = NEW(builder->arena, model);
  *result = (model){
      .sources = builder->diagnostics->sources,
      .pool = builder->pool,
      .cel_functions = td_instances(builder->records, "AttrgenCelFunction", builder->arena),
      .dialects = builder->dialects.items,
      .dialect_count = builder->dialects.count,
      .sets = builder->sets.items,
      .set_count = builder->sets.count,
      .enums = builder->enums.items,
      .enum_count = builder->enums.count,
      .declared_defs = builder->declared_defs,
      .defs = builder->defs,
      .mnemonics = model_list_mnemonics(builder, nodes),
      .constraints = builder->constraints.items,
      .constraint_count = builder->constraints.count,
      .ops = builder->ops.items,
      .op_count = builder->ops.count,
      .rules = rules,
      .unchecked = builder->unchecked.items,
      .unchecked_count = builder->unchecked.count,
      .doubts = builder->doubts.items,
      .doubt_count = builder->doubts.count,
      .causes = builder->causes.items,
      .cause_count = builder->causes.count,
  };
  for (int part = 0; part < MODEL_PART_COUNT; part++)
    result->part_counts[part] = builder->part_counts[part];
  return result;
}

// An included file may offer checks for others to use.
static void check_unused_checks(model_builder *builder) {
  td_record_list traits = td_instances(builder->records, "CelOpTrait", builder->arena);
  for (size_t i = 0; builder->ops.count && i < traits.count; i++) {
    const td_record *trait = traits.items[i];
    if (!model_note(builder, trait)->trait_of && model_is_users_def(builder, trait) &&
        !model_is_included(builder, td_site(trait)))
      report_warning(builder->diagnostics, td_site(trait),
                     "this check never runs: no op lists it among its traits, as in "
                     "Op<DIALECT, NAME, [CHECK]>");
  }
}

const model *model_build(ag_arena *arena, const td_records *records, bool partial,
                         report *diagnostics) {
  size_t earlier_errors = diagnostics->errors;
  td_record_list ops = td_instances(records, "Op", arena);
  pred_pool *pool = pred_pool_new(arena);
  model_builder builder = {
      .arena = arena,
      .records = records,
      .diagnostics = diagnostics,
      .partial = partial,
      .pool = pool,
      .translator = pred_translator_new(pool, records, solve_has_plain_conflict, diagnostics),
      .cpp_namespace = AG_STR("*"),
      .notes = NEW_ARRAY(arena, record_note, td_record_count(records)),
      .key = {.allocator = &memory_or_exit},
      .known = {.allocator = &memory_or_exit},
  };
  check_classes(&builder);
  check_rivals(&builder, "AttrDef", "attribute");
  check_rivals(&builder, "TypeDef", "type");
  add_enums(&builder);
  cel_check_functions(builder.translator);
  model_add_named_constraints(&builder);
  model_add_ops(&builder, ops);
  model_add_defs(&builder);
  model_add_forms(&builder, ops);
  model_rules rules = add_rules(&builder);
  pred_list nodes = all_nodes(&builder, &rules);
  model_find_functions(&builder, &rules, nodes);
  model_account_named_constraints(&builder);
  model_account_defs(&builder);
  model_check_bindings(&builder);
  model_check_trait_bindings(&builder);
  check_unused_checks(&builder);
  td_check_reads(records, diagnostics);

  pred_translator_free(builder.translator);
  ag_buffer_free(&builder.key);
  ag_map_free(&builder.known);
  return diagnostics->errors == earlier_errors ? finish(&builder, rules, nodes) : NULL;
}
