// Sorting an op's traits. Native ones are known by their C++ name, not by the def that gives it.
#include "model/op/traits.h"

#include "base/ascii.h"
#include "model/constraint/constraint.h"
#include "model/op/op_class.h"
#include "model/unchecked.h"

#include <string.h>

static const char on_values[] = "AG_TRAIT_READS_VALUES";

static const model_trait_kind checked_traits[] = {
    {"Elementwise", "ag_trait_elementwise", .flags = on_values},
    {"HasParent", "ag_trait_has_parent", "AG_TRAIT_FIRST", .names_ops = true},
    {"IsIsolatedFromAbove", .op_flag = "AG_OP_ISOLATED"},
    {"IsTerminator", .check = "ag_trait_terminator"},
    {"NoRegionArguments", "ag_trait_no_region_arguments", .flags = "AG_TRAIT_FIRST"},
    {"NoTerminator", .op_flag = "AG_OP_NO_TERMINATOR"},
    {"ResultsBroadcastableShape", "ag_trait_broadcastable", .flags = on_values},
    {"SameOperandsAndResultElementType", "ag_trait_same_element_type", .flags = on_values},
    {"SameOperandsAndResultRank", "ag_trait_same_rank", .flags = on_values},
    {"SameOperandsAndResultShape", "ag_trait_same_shape", .flags = on_values},
    {"SameOperandsAndResultType", "ag_trait_same_type", .flags = on_values},
    {"SameTypeOperands", "ag_trait_same_operand_type", .flags = on_values},
    {"SingleBlock", "ag_trait_single_block", .flags = "AG_TRAIT_FIRST"},
    {"SingleBlockImplicitTerminator", "ag_trait_implicit_terminator", "AG_TRAIT_LAST",
     .names_ops = true},
};

// For operands and then results: by segments, and all of one size.
static const char *const size_traits[] = {"AttrSizedOperandSegments", "SameVariadicOperandSize",
                                          "AttrSizedResultSegments", "SameVariadicResultSize",
                                          NULL};

// MLIR's traits and interfaces that inform passes and reject no op, so that nothing is left out.
static const char *const inert_traits[] = {
    "AffineScope",
    "AlwaysSpeculatableImplTrait",
    "AutomaticAllocationScope",
    "ConstantLike",
    "FirstAttrDerivedResultType",
    "HasOnlyGraphRegion",
    "HasParallelRegion",
    "HasRecursiveMemoryEffects",
    "InferShapedTypeOpAdaptor",
    "InferTensorType",
    "InferTypeOpAdaptor",
    "IsCommutative",
    "IsIdempotent",
    "IsInvolution",
    "MemRefsNormalizable",
    "RecursivelySpeculatableImplTrait",
    "ReturnLike",
    "Scalarizable",
    "Tensorizable",
    "Vectorizable",
    NULL,
};
static const char *const inert_interfaces[] = {"ConditionallySpeculatable",
                                               "MemoryEffectOpInterface", "OpAsmOpInterface", NULL};

// What a trait's record means to any op.
typedef struct trait_meaning {
  enum { GROUP, CONDITION, CHECKED, SIZE, INERT, FOREIGN, INTERFACE } role;
  ag_str name;
  int index;      // in checked_traits or size_traits
  ag_str classes; // of the ops that it names, with commas between them
} trait_meaning;

typedef struct {
  model_builder *builder;
  const td_record *record;
  const model_op *op;
  model_size_traits *operands, *results;
  LIST(model_trait) traits;
  LIST(const model_constraint *) conditions;
} trait_reader;

static int find(const char *const *names, ag_str name) {
  for (int i = 0; names[i]; i++)
    if (ag_str_equal(name, ag_str_of(names[i])))
      return i;
  return -1;
}

// Adds the trait, unless `classes` names an op that no record describes.
static void add_checked(trait_reader *self, const model_trait_kind *kind, ag_str classes,
                        const model_use *use) {
  model_builder *builder = self->builder;
  LIST(ag_str) names = {0};
  ag_splitter items = ag_str_split(classes, AG_STR(","), AG_DROP_EMPTY);
  for (ag_str item; ag_splitter_next(&items, &item);) {
    const ag_str *name = model_find_op_class(builder, ag_trim(item), use);
    if (!name) {
      model_account_native(builder, use,
                           memory_format(builder->arena, "no record describes the op class '%.*s'",
                                         AG_STR_ARGS(ag_trim(item))));
      return;
    }
    LIST_PUSH(builder->arena, &names, *name);
  }
  if (kind->names_ops && names.count == 0)
    report_error(builder->diagnostics, use->span, "%s names no op",
                 model_describe_use(builder, use));
  builder->part_counts[MODEL_PART_TRAIT]++;
  LIST_PUSH(builder->arena, &self->traits, (model_trait){kind, names.items, names.count});
}

static ag_str without_suffix(ag_str text, ag_str suffix) {
  return ag_str_ends_with(text, suffix) ? ag_str_slice(text, 0, text.size - suffix.size) : text;
}

// `name` is "Name" or "Name<parameters>".
static trait_meaning native_meaning(ag_str name, bool is_mlirs) {
  size_t open = name.size;
  ag_str_find(name, AG_STR("<"), &open);
  ag_str stem = is_mlirs ? ag_str_slice(name, 0, open) : (ag_str){0};
  for (int i = 0; i < (int)AG_COUNT(checked_traits); i++)
    if (ag_str_equal(stem, ag_str_of(checked_traits[i].name)))
      return (trait_meaning){CHECKED, name, i, ag_str_slice(name, open + 1, name.size - 1)};
  int index = find(size_traits, stem);
  if (index >= 0)
    return (trait_meaning){SIZE, name, .index = index};
  return (trait_meaning){find(inert_traits, stem) < 0 ? FOREIGN : INERT, .name = name};
}

static trait_meaning meaning_of(const td_record *trait) {
  if (td_is_a(trait, "TraitList"))
    return (trait_meaning){.role = GROUP};
  ag_str name = td_field(trait, "trait") ? td_field_string(trait, "trait") : td_name(trait);
  ag_str scope = td_field_string(trait, "cppNamespace");
  ag_str_strip_prefix(&scope, AG_STR("::"));
  if (td_is_a(trait, "InterfaceTrait")) {
    name = without_suffix(name, AG_STR("::Trait"));
    bool is_inert = ag_str_equal(scope, AG_STR("mlir")) && find(inert_interfaces, name) >= 0;
    return (trait_meaning){is_inert ? INERT : INTERFACE, .name = name};
  }
  if (td_field(trait, "predicate"))
    return (trait_meaning){CONDITION, .name = td_field_string(trait, "summary")};
  name = without_suffix(name, AG_STR("::Impl"));
  bool is_mlirs = ag_str_strip_prefix(&name, AG_STR("::mlir::OpTrait::")) ||
                  ag_str_equal(scope, AG_STR("mlir::OpTrait"));
  return native_meaning(name, is_mlirs);
}

static void add_size(trait_reader *self, int index) {
  model_size_traits *side = index < 2 ? self->operands : self->results;
  *(index % 2 ? &side->has_same_size : &side->has_segments) = true;
  self->builder->part_counts[MODEL_PART_TRAIT]++;
}

static void add_condition(trait_reader *self, const td_record *trait, const model_use *use) {
  const model_constraint *condition = model_constrain(self->builder, trait, MODEL_ON_OP, use);
  model_note(self->builder, self->record)->op->has_waiting_checks |= condition->reads.relies;
  LIST_PUSH(self->builder->arena, &self->conditions, condition);
}

// Returns the traits that `item` stands for, if it is a list of them.
static const td_value *read_trait(trait_reader *self, const td_value *item) {
  model_builder *builder = self->builder;
  const td_record *trait = td_record_of(item);
  record_note *note = model_note(builder, trait);
  if (!note->trait) {
    trait_meaning meaning = meaning_of(trait);
    note->trait = memory_copy(builder->arena, &meaning, sizeof meaning);
  }
  const trait_meaning *meaning = note->trait;
  model_part part = meaning->role == CONDITION   ? MODEL_PART_CONDITION
                    : meaning->role == INTERFACE ? MODEL_PART_INTERFACE
                                                 : MODEL_PART_TRAIT;
  model_use use = {part, self->op->name, meaning->name, td_value_site(item, self->record),
                   self->record};
  switch (meaning->role) {
  case GROUP: return td_field(trait, "traits");
  case CONDITION: add_condition(self, trait, &use); break;
  case CHECKED: add_checked(self, &checked_traits[meaning->index], meaning->classes, &use); break;
  case SIZE: add_size(self, meaning->index); break;
  case FOREIGN: model_account_native(builder, &use, AG_STR("a native trait is C++")); break;
  case INTERFACE: model_account_native(builder, &use, AG_STR("an interface is C++")); break;
  case INERT: break;
  }
  return NULL;
}

// mlir-tblgen adds this interface to an op whose results follow from its operands. It then wants
// equal types, where SameOperandsAndResultType is content with compatible ones. The bundled base
// has no C++ behind it, so there the trait means just what it says.
static void account_implied_inference(const trait_reader *self) {
  const ag_str name = AG_STR("InferTypeOpInterface");
  model_builder *builder = self->builder;
  const model_op *op = self->op;
  bool is_implied = false;
  for (size_t i = 0; i < self->traits.count; i++)
    is_implied |= strcmp(self->traits.items[i].kind->name, "SameOperandsAndResultType") == 0;
  for (size_t i = op->first_unchecked; is_implied && i < builder->unchecked.count; i++)
    is_implied = !ag_str_equal(builder->unchecked.items[i].name, name);
  if (!is_implied || !op->operands.single_count || !op->results.count ||
      op->results.sizing != MODEL_SIZING_FIXED)
    return;
  const td_record *interface = td_find_record(builder->records, name);
  model_use use = {MODEL_PART_INTERFACE, op->name, name, op->span, self->record};
  if (interface && !td_is_a(interface, "Prelude_OpInterface"))
    model_account_native(builder, &use, AG_STR("an interface that mlir-tblgen adds is C++"));
}

// Lists nest to any depth and may hold themselves, so this keeps its own stack, and reads a trait
// only the first time that it comes up.
void model_read_traits(model_builder *builder, const td_record *record, model_op *op,
                       model_size_traits *operands, model_size_traits *results) {
  trait_reader self = {builder, record, op, operands, results, {0}, {0}};
  LIST(const td_value *) pending = {0};
  const td_value *list = td_field(record, "traits");
  while ((list || pending.count > 0) && model_admit(builder, td_count(list), op->span)) {
    for (size_t i = td_count(list); i-- > 0;)
      LIST_PUSH(builder->arena, &pending, td_at(list, i));
    list = NULL;
    const td_value *item = pending.count ? pending.items[--pending.count] : NULL;
    const td_record *trait = td_record_of(item);
    if (!trait && td_kind_of(item) != TD_UNSET && td_kind_of(item) != TD_UNRESOLVED) // by a '#'
      report_error(builder->diagnostics, td_value_site(item, record),
                   "this is among the traits of '%s', but is no trait", op->name.data);
    if (!trait || model_note(builder, trait)->trait_of == record)
      continue;
    model_note(builder, trait)->trait_of = record;
    list = read_trait(&self, item);
  }
  account_implied_inference(&self);
  op->traits = self.traits.items;
  op->trait_count = self.traits.count;
  op->conditions = self.conditions.items;
  op->condition_count = self.conditions.count;
}
