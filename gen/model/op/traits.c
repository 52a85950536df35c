// Reads an op's list of traits, and turns each into checks or lists it as unchecked.
#include "model/op/traits.h"

#include "model/constraint/constraint.h"
#include "model/op/op_class.h"
#include "model/op/trait_meaning.h"
#include "model/unchecked.h"

#include <attrgen/str.h>

typedef struct {
  model_builder *builder;
  const td_record *record;
  model_op *op;
  model_size_traits *operands, *results;
  td_record_list listed; // each trait once, in MLIR's order
  LIST(source_span) sites;
  LIST(model_trait) checks;
  LIST(const model_constraint *) conditions;
  LIST(source_span) condition_sites;
} trait_reader;

// ---- Flattening the list

typedef struct {
  const td_value *item;
  source_span site; // of the nearest item around it that the user wrote
  bool is_open;     // its base interfaces have been listed
} pending_trait;

typedef LIST(pending_trait) pending_list;

static void push_all(trait_reader *self, pending_list *pending, const td_value *list,
                     source_span outer) {
  model_builder *builder = self->builder;
  for (size_t i = model_admit(builder, td_count(list), self->op->span) ? td_count(list) : 0; i--;) {
    source_span site = td_value_span(td_at(list, i));
    LIST_PUSH(builder->arena, pending,
              (pending_trait){td_at(list, i),
                              .site = source_is_base(builder->diagnostics->sources, site) ? outer
                                                                                          : site});
  }
}

// Lists nest to any depth and may hold themselves, so this keeps its own stack, and takes a record
// only the first time that it comes up. An interface comes after its bases.
static void flatten(trait_reader *self) {
  model_builder *builder = self->builder;
  pending_list pending = {0};
  push_all(self, &pending, td_field(self->record, "traits"), self->op->span);
  while (pending.count > 0 && !model_is_full(builder)) {
    pending_trait next = pending.items[--pending.count];
    const td_record *trait = td_record_of(next.item);
    if (next.is_open) {
      LIST_PUSH(builder->arena, &self->listed, trait);
      LIST_PUSH(builder->arena, &self->sites, next.site);
      continue;
    }
    if (!trait && td_kind_of(next.item) != TD_UNSET && td_kind_of(next.item) != TD_UNRESOLVED)
      report_error(builder->diagnostics, next.site, // a '#' can put it there
                   "this is among the traits of '%s', but is no trait", self->op->name.data);
    if (!trait || model_note(builder, trait)->trait_of == self->record)
      continue;
    model_note(builder, trait)->trait_of = self->record;
    bool is_list = td_is_a(trait, "TraitList");
    if (!is_list)
      LIST_PUSH(builder->arena, &pending, (pending_trait){next.item, next.site, true});
    push_all(self, &pending, td_field(trait, is_list ? "traits" : "baseInterfaces"), next.site);
  }
}

bool model_lists_trait(model_builder *builder, const td_record *op, const char *mlir_name) {
  td_record_list traits = model_note(builder, op)->traits;
  for (size_t i = 0; i < traits.count; i++)
    if (ag_str_equal(model_meaning_of_trait(builder, traits.items[i])->mlir_name,
                     ag_str_of(mlir_name)))
      return true;
  return false;
}

// ---- One trait

// The checks of one trait of the op, and what they leave out.
typedef struct {
  const trait_meaning *meaning;
  model_use use;
  size_t first_check;
  model_remainder remainder;
} trait_use;

static void add_check(trait_reader *self, trait_use *trait, model_trait check) {
  check.name = trait->meaning->mlir_name.size ? trait->meaning->mlir_name : trait->meaning->name;
  check.follows = self->checks.count > trait->first_check;
  LIST_PUSH(self->builder->arena, &self->checks, check);
}

// Finds the ops that the trait's parameters name. False if no record describes one of them.
static bool find_ops(trait_reader *self, trait_use *trait, model_trait *check) {
  model_builder *builder = self->builder;
  size_t count = trait->meaning->parameters.count;
  ag_str *names = NEW_ARRAY(builder->arena, ag_str, count);
  for (size_t i = 0; i < count; i++) {
    ag_str cpp_class = trait->meaning->parameters.items[i];
    const ag_str *name = model_find_op_class(builder, cpp_class, &trait->use);
    if (!name) {
      trait->remainder.omission = memory_format(
          builder->arena, "no record describes the op class '%.*s'", AG_STR_ARGS(cpp_class));
      return false;
    }
    names[i] = *name;
  }
  if (count == 0)
    report_error(builder->diagnostics, trait->use.span, "%s names no op",
                 model_describe_use(builder, &trait->use));
  check->op_names = names;
  check->op_name_count = count;
  return true;
}

static void add_row(trait_reader *self, trait_use *trait, const model_trait_row *row) {
  const char *method = NULL;
  model_row_fit fit = model_fit_of_row(row, self->record, self->listed, &method);
  if (fit == MODEL_ROW_OVERRIDDEN && trait->remainder.omission.size == 0)
    trait->remainder.omission =
        memory_format(self->builder->arena, "the op defines %s() in C++", method);
  model_trait check = {.function = row->check, .flags = row->flags, .op_flag = row->op_flag};
  if (fit != MODEL_ROW_APPLIES || !(row->check || row->op_flag) ||
      (row->names_ops && !find_ops(self, trait, &check)))
    return;
  trait->remainder.is_tested = true;
  add_check(self, trait, check);
}

static void add_binding(trait_reader *self, trait_use *trait, const td_record *binding,
                        bool is_structural) {
  const model_constraint *condition = model_constrain_in_part(
      self->builder, binding, trait->meaning->parameters, &trait->use, &trait->remainder);
  self->op->has_waiting_checks |= condition->reads.relies;
  if (td_field_string(binding, "omission").size)
    trait->remainder.omission = td_field_string(binding, "omission");
  if (condition->test)
    add_check(self, trait,
              (model_trait){.condition = condition,
                            .flags = is_structural ? "AG_TRAIT_FIRST" : NULL,
                            .is_bare = !td_field_int(binding, "opPrefix")});
}

static void add_native(trait_reader *self, const td_record *record, trait_use *trait) {
  const trait_meaning *meaning = trait->meaning;
  for (size_t i = 0; i < meaning->rows.count; i++)
    add_row(self, trait, &meaning->rows.items[i]);
  for (size_t i = 0; i < meaning->bindings.count && model_admit(self->builder, 1, trait->use.span);
       i++)
    add_binding(self, trait, meaning->bindings.items[i], td_is_a(record, "StructuralOpTrait"));
  if (meaning->is_bound_by_user) // which says all that attrgen does not know by itself
    trait->remainder.omission = (ag_str){0};
  else if (meaning->rows.count + meaning->bindings.count == 0)
    trait->remainder.omission = meaning->part == MODEL_PART_INTERFACE
                                    ? AG_STR("an interface is C++")
                                    : AG_STR("a native trait is C++");
  model_account(self->builder, &trait->use, &trait->remainder);
}

static bool add_size(trait_reader *self, ag_str mlir_name) {
  const struct {
    const char *name;
    bool *flag;
  } traits[] = {{"AttrSizedOperandSegments", &self->operands->has_segments},
                {"AttrSizedResultSegments", &self->results->has_segments},
                {"SameVariadicOperandSize", &self->operands->has_same_size},
                {"SameVariadicResultSize", &self->results->has_same_size}};
  for (size_t i = 0; i < AG_COUNT(traits); i++) {
    if (!ag_str_equal(mlir_name, ag_str_of(traits[i].name)))
      continue;
    *traits[i].flag = true;
    self->builder->part_counts[MODEL_PART_TRAIT]++;
    return true;
  }
  return false;
}

static void add_condition(trait_reader *self, const td_record *trait, const model_use *use) {
  const model_constraint *condition = model_constrain(self->builder, trait, MODEL_ON_OP, use);
  self->op->has_waiting_checks |= condition->reads.relies;
  LIST_PUSH(self->builder->arena, &self->conditions, condition);
  LIST_PUSH(self->builder->arena, &self->condition_sites, use->span);
}

// Several records can name one trait, as an interface and its DeclareOpInterfaceMethods do.
static bool is_repeat(trait_reader *self, const trait_meaning *meaning) {
  bool repeats = *meaning->latest_op == self->record;
  *meaning->latest_op = self->record;
  return repeats;
}

// MLIR asks for the kind of a region through the interface, and SingleBlock demands the same.
static bool adds_nothing(const trait_reader *self, const trait_meaning *meaning) {
  if (meaning->is_bound_by_user)
    return false;
  return meaning->is_inert ||
         (ag_str_equal(meaning->mlir_name, AG_STR("HasOnlyGraphRegion")) &&
          (!model_lists_trait(self->builder, self->record, "RegionKindInterface") ||
           model_lists_trait(self->builder, self->record, "SingleBlock")));
}

static trait_use use_of(const trait_reader *self, const trait_meaning *meaning, source_span site) {
  return (trait_use){meaning,
                     {meaning->part, self->op->name, meaning->name, site, .op = self->record},
                     self->checks.count,
                     {.span = site}};
}

static void read_trait(trait_reader *self, const td_record *record, source_span site) {
  const trait_meaning *meaning = model_meaning_of_trait(self->builder, record);
  trait_use trait = use_of(self, meaning, site);
  if (meaning->part == MODEL_PART_CONDITION)
    add_condition(self, record, &trait.use);
  else if (!is_repeat(self, meaning) && !adds_nothing(self, meaning) &&
           !add_size(self, meaning->mlir_name))
    add_native(self, record, &trait);
}

// mlir-tblgen adds this interface to an op whose results follow from its operands. It then wants
// equal types, where SameOperandsAndResultType is content with compatible ones. A file that
// includes attrgen.td on the bundled base has no C++ behind it, so there the trait means just what
// it says.
static void add_implied_inference(trait_reader *self) {
  static const trait_meaning meaning = {MODEL_PART_INTERFACE,
                                        .name = AG_STR_INIT("InferTypeOpInterface")};
  const model_op *op = self->op;
  if (!op->operands.single_count || !op->results.count ||
      op->results.sizing != MODEL_SIZING_FIXED ||
      !model_lists_trait(self->builder, self->record, "SameOperandsAndResultType") ||
      model_lists_trait(self->builder, self->record, meaning.name.data))
    return;
  const td_record *interface = td_find_record(self->builder->records, meaning.name);
  if (!interface ||
      (td_is_a(interface, "Prelude_OpInterface") && td_file_has_class(self->record, "AttrgenRule")))
    return;
  trait_use trait = use_of(self, &meaning, op->span);
  if (op->operands.groups[0].arity == MODEL_SINGLE)
    add_row(self, &trait, &model_inferred_types_row);
  else
    trait.remainder.omission = AG_STR("an interface that mlir-tblgen adds is C++");
  model_account(self->builder, &trait.use, &trait.remainder);
}

void model_read_traits(model_builder *builder, const td_record *record, model_op *op,
                       model_size_traits *operands, model_size_traits *results) {
  trait_reader self = {builder, record, op, operands, .results = results};
  flatten(&self);
  model_note(builder, record)->traits = self.listed;
  for (size_t i = 0; i < self.listed.count && !model_is_full(builder); i++)
    read_trait(&self, self.listed.items[i], self.sites.items[i]);
  add_implied_inference(&self);
  op->traits = self.checks.items;
  op->trait_count = self.checks.count;
  op->conditions = self.conditions.items;
  op->condition_sites = self.condition_sites.items;
  op->condition_count = self.conditions.count;
}
