// Completing the parameters of each def.
#include "model/def/def.h"

#include "base/hash.h"
#include "model/constraint/constraint.h"
#include "model/constraint/enums.h"
#include "model/def/spell.h"
#include "model/unchecked.h"
#include "model/verifier.h"
#include "predicate/pass/unknown.h"

static model_use use_of(const pred_def *def, const pred_parameter *parameter) {
  return (model_use){MODEL_PART_PARAMETER, def->name, parameter->name, .span = parameter->span};
}

static model_subject subject_of(const pred_parameter *parameter) {
  return parameter->kind == AG_PARAMETER_TYPE ? MODEL_ON_TYPE : MODEL_ON_ATTR;
}

static const model_constraint *test_class(model_builder *builder, const pred_def *def,
                                          const pred_parameter *parameter) {
  bool is_handle = parameter->kind == AG_PARAMETER_ATTR || parameter->kind == AG_PARAMETER_TYPE ||
                   parameter->kind == AG_PARAMETER_INTEGERS ||
                   parameter->kind == AG_PARAMETER_FLOATS;
  if (!is_handle || ag_str_equal(parameter->item_class, AG_STR("Attribute")) ||
      ag_str_equal(parameter->item_class, AG_STR("Type")))
    return NULL;
  model_use use = use_of(def, parameter);
  pred_scope scope = {.self = model_subject_sort(subject_of(parameter)),
                      .cpp_namespace = def->cpp_namespace};
  return model_constrain_parameter(
      builder, pred_class_test(builder->translator, parameter->item_type, &scope, def->record),
      subject_of(parameter), parameter->item_type, &use);
}

static const model_constraint *test_constraint(model_builder *builder, const pred_def *def,
                                               const pred_parameter *parameter) {
  const td_record *record = parameter->record;
  bool is_type = parameter->kind == AG_PARAMETER_TYPE && !(parameter->flags & AG_PARAMETER_LIST);
  if (!td_is_a(record, is_type ? "TypeConstraint" : "AttrConstraint"))
    return NULL;
  model_use use = use_of(def, parameter);
  pred_scope scope = {.self = model_subject_sort(subject_of(parameter)),
                      .cpp_namespace = def->cpp_namespace};
  return model_constrain_parameter(builder,
                                   pred_translate(builder->translator, record, &scope, record),
                                   subject_of(parameter), td_field_string(record, "summary"), &use);
}

static model_parameter complete(model_builder *builder, const pred_def *def, size_t index) {
  const pred_parameter *declared = &def->parameters[index];
  model_parameter result = {.declared = declared};
  if (def->slots[index].obstacle.size)
    return result;
  result.enumeration = declared->enumeration ? model_enum_of(builder, declared->enumeration) : NULL;
  result.cpp_class = test_class(builder, def, declared);
  result.constraint = test_constraint(builder, def, declared);
  const format_slot *slot = &def->slots[index];
  if (slot->is_optional || slot->may_be_left_out || slot->is_outside)
    result.has_opaque_default = !model_spell_default(builder, def, declared, &result.fallback);
  return result;
}

// Of all that decides how a value is read.
static uint64_t signature_of(const model_def *def) {
  uint64_t hash = ag_hash_text(ag_hash_text(0, def->synopsis), ag_str_of(def->verifier));
  for (size_t i = 0; i < def->declared->parameter_count; i++) {
    const model_parameter *each = &def->parameters[i];
    hash = ag_hash_text(ag_hash_text(hash, each->declared->name), each->fallback);
    hash = ag_hash_text(hash + each->declared->kind, each->declared->cpp_type);
    for (size_t k = 0; each->enumeration && k < each->enumeration->case_count; k++)
      hash = ag_hash_text(hash + each->enumeration->cases[k].value,
                          each->enumeration->cases[k].spelling);
  }
  return hash;
}

void model_add_defs(model_builder *builder) {
  const pred_defs *declared = pred_defs_of(builder->translator);
  model_def *defs = NEW_ARRAY(builder->arena, model_def, declared->count);
  for (size_t i = 0; i < declared->count; i++) {
    const pred_def *def = &declared->items[i];
    model_parameter *parameters = NEW_ARRAY(builder->arena, model_parameter, def->parameter_count);
    bool has_room =
        model_admit(builder, def->parameter_count + def->steps.count, td_site(def->record));
    for (size_t k = 0; has_room && k < def->parameter_count; k++)
      parameters[k] = complete(builder, def, k);
    defs[i] = (model_def){
        .declared = def,
        .summary = td_field_string(def->record, "summary"),
        .synopsis = pred_def_synopsis(builder->arena, def, AG_STR("")),
        .span = td_site(def->record),
        .parameters = parameters,
        .verifier = model_verifier_of(builder, def->name),
        .warns_of_unknown = td_field_int(td_field_record(def->record, "dialect"), "warnOfUnknown"),
    };
    defs[i].signature = has_room ? signature_of(&defs[i]) : 0;
  }
  builder->declared_defs = *declared;
  builder->defs = defs;
}

static void account_parameter(model_builder *builder, const model_def *def, size_t index) {
  const model_parameter *parameter = &def->parameters[index];
  model_use use = use_of(def->declared, parameter->declared);
  model_remainder remainder = {.span = use.span, .omission = def->declared->slots[index].obstacle};
  remainder.is_tested = remainder.omission.size == 0;
  const pred *written = pred_bool(builder->pool, true);
  if (parameter->cpp_class)
    written = parameter->cpp_class->written;
  if (parameter->constraint)
    written = pred_and(builder->pool, written, parameter->constraint->written);
  remainder.gaps = pred_gaps(builder->pool, written);
  if (parameter->has_opaque_default)
    remainder.omission = AG_STR("its default is C++ that attrgen cannot evaluate");
  model_account(builder, &use, &remainder);
}

// A bound verifier runs only on a value whose parameters are all known.
static void account_verifier(model_builder *builder, const model_def *def) {
  if (!def->verifier && !td_field_int(def->declared->record, "genVerifyDecl"))
    return;
  bool may_be_skipped = def->declared->can_give_up;
  for (size_t i = 0; i < def->declared->parameter_count; i++)
    may_be_skipped |= def->parameters[i].has_opaque_default;
  model_use use = {MODEL_PART_VERIFIER, def->declared->name, AG_STR("verify"), .span = def->span};
  model_account_native(builder, &use,
                       !def->verifier   ? AG_STR("a type's or attribute's verifier is C++")
                       : may_be_skipped ? AG_STR("it needs parameters that attrgen cannot read")
                                        : AG_STR(""));
}

void model_account_defs(model_builder *builder) {
  size_t count = model_is_full(builder) ? 0 : builder->declared_defs.count;
  for (model_def *def = builder->defs; def < builder->defs + count; def++) {
    if (source_is_base(builder->diagnostics->sources, def->span))
      continue;
    def->first_unchecked = builder->unchecked.count;
    for (size_t i = 0; i < def->declared->parameter_count; i++)
      account_parameter(builder, def, i);
    account_verifier(builder, def);
    def->unchecked_count = builder->unchecked.count - def->first_unchecked;
  }
}
