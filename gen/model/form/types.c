// Where each type comes from that an op's format does not read: an InferredType, a trait, or the
// builder of its constraint, in that order.
//
// For mlir-tblgen a trait's source must be written in the text. But if no result type is written,
// results may follow from anything that is known, as all types may in a supplied format.
#include "model/form/draft.h"
#include "model/op/trait_meaning.h"
#include "model/op/traits.h"

// One way to a slot's types, while it is being tried.
typedef struct {
  form_draft *draft;
  bool may_chain;
  bool must_wait; // it reads a slot that is not known yet
} attempt;

static bool is_type_slot(const format_slot *slot) {
  return !slot->is_all &&
         (slot->kind == AG_SLOT_OPERAND_TYPES || slot->kind == AG_SLOT_RESULT_TYPES);
}

static form_part *part_of(const form_draft *self, const format_slot *slot) {
  return &self->parts[slot - self->job.slots];
}

static bool is_written(const form_draft *self, const format_slot *slot) {
  return slot->is_read || (is_type_slot(slot) && form_is_covered(self, slot));
}

// ---- Sources

static const pred_term *slot_term(const form_draft *self, const format_slot *slot) {
  bool is_list = slot->arity & (AG_SLOT_VARIADIC | AG_SLOT_NESTED);
  return pred_term_new(self->builder->arena,
                       (pred_term){.kind = is_list ? AG_TERM_TYPES : AG_TERM_SLOT,
                                   .number = (int32_t)(slot - self->job.slots)});
}

// The slot's types, or its attribute. NULL if they cannot be had, or not yet.
static const pred_term *source(attempt *self, const format_slot *slot) {
  form_draft *draft = self->draft;
  ag_arena *arena = draft->builder->arena;
  if (!slot || (!self->may_chain && !is_written(draft, slot)))
    return NULL;
  const form_part *part = part_of(draft, slot);
  self->must_wait |= !part->is_known;
  if (!is_type_slot(slot) || !form_is_covered(draft, slot))
    return part->is_known ? slot_term(draft, slot) : NULL;
  const pred_term *all = slot_term(draft, format_all_of(&draft->job, slot->kind));
  const model_groups *groups =
      slot->kind == AG_SLOT_OPERAND_TYPES ? &draft->op->operands : &draft->op->results;
  if (slot->arity)
    return groups->count == 1 ? all : NULL;
  return part->position == SIZE_MAX ? NULL
                                    : PRED_TERM(arena, AG_TERM_ITEM, 0, all,
                                                pred_term_number(arena, (int64_t)part->position));
}

static const pred_term *type_source(attempt *self, ag_str name) {
  const format_slot *slot = format_typed_slot(&self->draft->job, name);
  const pred_term *term = source(self, slot);
  return term && !is_type_slot(slot) ? PRED_TERM(self->draft->builder->arena, AG_TERM_TYPE, 0, term)
                                     : term;
}

// ---- Ways to a type

static const pred_term *find_part(void *user, ag_str name) {
  attempt *self = user;
  const format_slot *slot = format_typed_slot(&self->draft->job, name);
  return slot ? source(self, slot)
              : pred_term_unknown(self->draft->builder->arena, "nothing is called '%.*s'",
                                  AG_STR_ARGS(name));
}

static const pred_term *by_supply(form_draft *self, const format_slot *slot, bool *must_wait) {
  if (self->job.supplies->by_name[FORMAT_FOR_INFERRED_TYPE].count == 0)
    return NULL;
  model_builder *builder = self->builder;
  ag_str key =
      memory_format(builder->arena, "%s:$%.*s", self->op->name.data, AG_STR_ARGS(slot->name));
  const td_record *supply = format_supply(self->job.supplies, FORMAT_FOR_INFERRED_TYPE, key);
  if (!supply)
    return NULL;
  attempt trial = {self, true, false};
  const pred_term *term =
      pred_translate_type(builder->translator, td_field_string(supply, "expression"),
                          &(pred_term_scope){self->cpp_namespace, NULL, find_part, &trial});
  *must_wait = trial.must_wait;
  if (!trial.must_wait && term->kind == AG_TERM_UNKNOWN)
    report_warning(builder->diagnostics, td_value_site(td_field(supply, "expression"), supply),
                   "cannot follow this InferredType: %.*s", AG_STR_ARGS(term->text));
  return term;
}

static const pred_term *transform(attempt *self, ag_str from, ag_str cpp) {
  form_draft *draft = self->draft;
  const pred_term *input = type_source(self, from);
  const format_slot *slot = format_typed_slot(&draft->job, from);
  if (!input)
    return NULL;
  const model_group *group = part_of(draft, slot)->group;
  const pred *test = group && !input->is_list ? group->constraint->test : NULL;
  if (test && !pred_sees_op(draft->builder->pool, test))
    input = pred_term_new(draft->builder->arena,
                          (pred_term){AG_TERM_CHECKED, (int32_t)(slot - draft->job.slots),
                                      .operands = &input, .count = 1});
  return pred_translate_type(draft->builder->translator, cpp,
                             &(pred_term_scope){draft->cpp_namespace, .self = input});
}

static bool lists(const td_value *names, ag_str name) {
  for (size_t i = 0; i < td_count(names); i++)
    if (ag_str_equal(td_string(td_at(names, i)), name))
      return true;
  return false;
}

// The type of the first operand, or else result, that can give one.
static const pred_term *same_type(attempt *self, bool with_results) {
  const format_job *job = &self->draft->job;
  for (const format_slot *slot = job->slots; slot < job->slots + job->slot_count; slot++) {
    const pred_term *term =
        is_type_slot(slot) && (with_results || slot->kind == AG_SLOT_OPERAND_TYPES)
            ? source(self, slot)
            : NULL;
    if (term)
      return term;
  }
  return NULL;
}

static const pred_term *by_trait(attempt *self, const format_slot *slot, const td_record *trait) {
  ag_str name = model_meaning_of_trait(self->draft->builder, trait)->mlir_name;
  const td_value *values = td_is_a(trait, "AllTypesMatch") ? td_field(trait, "values") : NULL;
  const pred_term *term = NULL;
  if (ag_str_equal(name, AG_STR("SameOperandsAndResultType")))
    return same_type(self, true);
  if (ag_str_equal(name, AG_STR("SameTypeOperands")) && slot->kind == AG_SLOT_OPERAND_TYPES)
    return same_type(self, false);
  if (td_is_a(trait, "TypesMatchWith") && ag_str_equal(td_field_string(trait, "rhs"), slot->name))
    return transform(self, td_field_string(trait, "lhs"), td_field_string(trait, "transformer"));
  if (td_is_a(trait, "ShapedTypeMatchesElementCountAndTypes") &&
      ag_str_equal(td_field_string(trait, "elements"), slot->name))
    return transform(self, td_field_string(trait, "shaped"),
                     AG_STR("SmallVector<Type>($_self.getNumElements(), $_self.getElementType())"));
  for (size_t i = 0, count = lists(values, slot->name) ? td_count(values) : 0; !term && i < count;
       i++)
    term = type_source(self, td_string(td_at(values, i)));
  return term;
}

// One that can be followed is preferred.
static const pred_term *better(const pred_term *first, const pred_term *second) {
  return !first || (first->kind == AG_TERM_UNKNOWN && second && second->kind != AG_TERM_UNKNOWN)
             ? second
             : first;
}

static const pred_term *by_traits(form_draft *self, const format_slot *slot, bool may_chain) {
  td_record_list traits = model_note(self->builder, self->record)->traits;
  const pred_term *term = NULL;
  for (size_t i = 0; i < traits.count && (!term || term->kind == AG_TERM_UNKNOWN); i++)
    term = better(term, by_trait(&(attempt){self, may_chain, false}, slot, traits.items[i]));
  return term;
}

static const pred_term *by_builder(form_draft *self, const format_slot *slot) {
  const td_record *constraint = part_of(self, slot)->constraint;
  for (int i = 0; i < 2 && td_field_record(constraint, "baseType") && slot->arity &&
                  !td_field_string(constraint, "builderCall").size;
       i++)
    constraint = td_field_record(constraint, "baseType");
  ag_str cpp = td_field_string(constraint, "builderCall");
  if (cpp.size == 0 || (slot->arity && slot->kind == AG_SLOT_RESULT_TYPES))
    return NULL;
  const void **known = model_known(self->builder, KNOWN_TERM, constraint, self->cpp_namespace);
  if (!*known)
    *known = pred_translate_type(self->builder->translator, cpp,
                                 &(pred_term_scope){.cpp_namespace = self->cpp_namespace});
  return *known;
}

// ---- All slots

// One round over the slots. Returns whether it has settled any.
static bool settle(form_draft *self, bool chains_operands, bool chains_results) {
  bool has_progressed = false;
  for (const format_slot *slot = self->job.slots; slot < self->job.slots + self->job.slot_count;
       slot++) {
    form_part *part = part_of(self, slot);
    bool must_wait = false;
    if (part->is_known || !is_type_slot(slot))
      continue;
    const pred_term *term = by_supply(self, slot, &must_wait);
    if (must_wait)
      continue;
    // Whether a variadic result is there at all is up to the text.
    if (!term && !(slot->is_read && slot->arity && slot->kind == AG_SLOT_RESULT_TYPES))
      term = by_traits(self, slot,
                       slot->kind == AG_SLOT_OPERAND_TYPES ? chains_operands : chains_results);
    if (!term || term->kind == AG_TERM_UNKNOWN)
      term = better(term, by_builder(self, slot));
    else if (term->kind == AG_TERM_TYPES && !slot->arity) // a list that may be empty
      term = better(by_builder(self, slot), term);
    if (!term || (slot->is_read && term->kind == AG_TERM_UNKNOWN))
      continue;
    part->inferred = term;
    has_progressed = part->is_known = true;
  }
  return has_progressed;
}

// Takes the text's word for the first slot that it may leave empty, and that nothing else gives.
static bool trust_one(form_draft *self) {
  for (const format_slot *slot = self->job.slots; slot < self->job.slots + self->job.slot_count;
       slot++)
    if (!part_of(self, slot)->is_known && (slot->is_read || slot->is_inferred))
      return part_of(self, slot)->is_known = true;
  return false;
}

static ag_str give_up_on(form_draft *self, const format_slot *slot, bool has_written_result) {
  bool is_result = slot->kind == AG_SLOT_RESULT_TYPES;
  if (is_result && !has_written_result &&
      model_lists_trait(self->builder, self->record, "InferTypeOpInterface"))
    part_of(self, slot)->inferred = pred_term_unknown(
        self->builder->arena,
        "inferReturnTypes is C++; an InferredType or a TypeInference can stand in for that");
  else if (!(self->op->form.flags & AG_FORM_IS_SUPPLIED && slot->arity &&
             (is_result || !slot[-1].is_read)))
    return memory_format(self->builder->arena,
                         "it does not give the type of the %s '%.*s', and no trait or builder does",
                         is_result ? "result" : "operand", AG_STR_ARGS(slot->name));
  return AG_STR("");
}

ag_str form_infer_types(form_draft *self) {
  const format_slot *end = self->job.slots + self->job.slot_count;
  bool is_supplied = self->op->form.flags & AG_FORM_IS_SUPPLIED, has_written_result = false;
  for (const format_slot *slot = self->job.slots; slot < end; slot++) {
    bool may_be_empty = slot->is_loose && slot->may_be_left_out;
    part_of(self, slot)->is_known =
        !is_type_slot(slot) || (is_written(self, slot) && !may_be_empty);
    has_written_result |= slot->kind == AG_SLOT_RESULT_TYPES && slot->is_read;
  }
  while (settle(self, is_supplied, is_supplied || !has_written_result) || trust_one(self))
    continue;
  ag_str mistake = {0};
  for (const format_slot *slot = self->job.slots; slot < end && mistake.size == 0; slot++)
    if (!part_of(self, slot)->is_known)
      mistake = give_up_on(self, slot, has_written_result);
  return mistake;
}
