// An op's form is made in three steps: a slot is laid out for all that a format could name, the
// format is compiled over those, and the slots that the op needs are kept.
#include "model/form/form.h"

#include "base/ascii.h"
#include "grammar/members.h"
#include "model/form/draft.h"
#include "model/op/traits.h"
#include "predicate/cpp/value/names.h"
#include "predicate/ods.h"

// Operands, results, regions, successors and attributes of an op that has a format.
enum { MOST_PARTS = 256 };

// ---- Laying the slots out

static form_part *add_slot(form_draft *self, format_slot slot) {
  self->job.slots[self->job.slot_count] = slot;
  return &self->parts[self->job.slot_count++];
}

static void add_all(form_draft *self, ag_slot_kind kind, const char *name) {
  add_slot(self,
           (format_slot){ag_str_of(name), .kind = kind, .arity = AG_SLOT_VARIADIC, .is_all = true,
                         .spellings = kind == AG_SLOT_DICTIONARY ? AG_STEP_KEYWORD : 0});
}

static void add_groups(form_draft *self, const model_groups *groups, ag_slot_kind kind,
                       const char *field) {
  static const unsigned arities[] = {[MODEL_OPTIONAL] = AG_SLOT_OPTIONAL,
                                     [MODEL_VARIADIC] = AG_SLOT_VARIADIC,
                                     [MODEL_NESTED] = AG_SLOT_NESTED};
  const td_value *dag = td_field(self->record, field);
  size_t entry = 0, position = 0;
  for (const model_group *group = groups->groups; group && group < groups->groups + groups->count;
       group++) {
    while (kind == AG_SLOT_OPERANDS && !td_is_a(ods_constraint_at(dag, entry), "TypeConstraint"))
      entry++;
    format_slot slot = {group->name, .kind = kind, .arity = arities[group->arity]};
    form_part part = {ods_constraint_at(dag, entry++), group, .position = position};
    *add_slot(self, slot) = part;
    slot.kind = AG_SLOT_OPERAND_TYPES;
    if (kind == AG_SLOT_OPERANDS)
      *add_slot(self, slot) = part;
    position = slot.arity || position == SIZE_MAX ? SIZE_MAX : position + 1;
  }
}

static void add_attributes(form_draft *self, const model_attribute *attributes, size_t count,
                           ag_slot_kind kind) {
  const td_value *dag = td_field(self->record, "arguments");
  for (size_t i = 0, entry = 0; i < count; i++) {
    while (!ag_str_equal(td_string(td_dag_name_at(dag, entry)), attributes[i].name))
      entry++;
    format_slot slot = {attributes[i].name, .kind = kind};
    form_describe_attribute(self, ods_constraint_at(dag, entry), &slot);
    *add_slot(self, slot) = (form_part){ods_constraint_at(dag, entry), .attribute = &attributes[i]};
  }
}

// The order is that in which the runtime needs any of them that are kept.
static void lay_out(form_draft *self, size_t parts) {
  const model_op *op = self->op;
  size_t room = 2 * parts + 9;
  self->job.slots = NEW_ARRAY(self->builder->arena, format_slot, room);
  self->parts = NEW_ARRAY(self->builder->arena, form_part, room);
  add_all(self, AG_SLOT_OPERANDS, "operands");
  add_groups(self, &op->operands, AG_SLOT_OPERANDS, "arguments");
  add_all(self, AG_SLOT_OPERAND_TYPES, "type(operands)");
  add_groups(self, &op->results, AG_SLOT_RESULT_TYPES, "results");
  add_all(self, AG_SLOT_RESULT_TYPES, "type(results)");
  add_groups(self, &op->regions, AG_SLOT_REGIONS, "regions");
  add_all(self, AG_SLOT_REGIONS, "regions");
  add_groups(self, &op->successors, AG_SLOT_SUCCESSORS, "successors");
  add_all(self, AG_SLOT_SUCCESSORS, "successors");
  add_all(self, AG_SLOT_DICTIONARY, "attr-dict");
  add_all(self, AG_SLOT_PROPERTIES, "prop-dict");
  add_attributes(self, op->attributes, op->attribute_count, AG_SLOT_ATTR);
  add_attributes(self, op->properties, op->property_count, AG_SLOT_PROPERTY);
}

// ---- Keeping slots

static void add_obstacle(form_draft *self, ag_str reason) {
  model_form *form = &self->op->form;
  for (size_t i = 0; i < form->obstacles.count; i++)
    if (ag_str_equal(form->obstacles.items[i], reason))
      return;
  LIST_PUSH(self->builder->arena, &form->obstacles, reason);
}

static bool is_kept(const form_draft *self, const format_slot *slot) {
  if (slot->is_read || slot->kind >= AG_SLOT_PROPERTY || slot->is_all)
    return slot->is_read || !slot->is_all;
  return !form_is_covered(self, slot);
}

static void add_terms(form_draft *self, model_slot *slot, const pred_term *term) {
  model_term row = {term->kind,   term->count, term->size - 1,
                    term->number, term->text,  .def = term->def};
  if (term->kind == AG_TERM_SLOT || term->kind == AG_TERM_TYPES)
    row.number = (int32_t)self->parts[term->number].number;
  if (term->kind == AG_TERM_CHECKED) {
    row.constraint = self->parts[term->number].group->constraint;
    row.text = self->job.slots[term->number].name;
  }
  if (term->kind == AG_TERM_UNKNOWN)
    add_obstacle(self, term->text);
  LIST_PUSH(self->builder->arena, &slot->inference, row);
  for (size_t i = 0; i < term->count; i++)
    add_terms(self, slot, term->operands[i]);
}

// Constants and copies are by far the most common, and need no expression.
static void set_inference(form_draft *self, model_slot *slot, const pred_term *term) {
  const pred_term *source = term;
  while (source->kind == AG_TERM_CHECKED || source->kind == AG_TERM_TYPE)
    source = source->operands[0];
  bool is_copy =
      source->kind == AG_TERM_TYPES ||
      (source->kind == AG_TERM_SLOT &&
       (self->job.slots[source->number].kind < AG_SLOT_PROPERTY ||
        (term->kind == AG_TERM_TYPE &&
         self->parts[source->number].attribute->constraint->value_kind != MODEL_VALUE_TYPE)));
  if (term->is_list && (slot->flags & (AG_SLOT_VARIADIC | AG_SLOT_NESTED) || !is_copy))
    slot->flags |= AG_SLOT_INFERS_LIST;
  slot->fallback = pred_term_constant(term);
  if (is_copy) {
    slot->flags |= AG_SLOT_COPIES;
    slot->other = self->parts[source->number].number;
  } else if (slot->fallback.size == 0) {
    add_terms(self, slot, term);
  }
}

static model_slot types_slot(form_draft *self, const format_slot *slot, const form_part *part) {
  model_slot kept = {slot->kind, .flags = slot->arity};
  size_t groups = self->op->operands.count;
  bool has_all_operands = format_all_of(&self->job, AG_SLOT_OPERANDS)->is_read;
  if (slot->kind == AG_SLOT_OPERAND_TYPES && (groups == 1 || has_all_operands == slot->is_all))
    kept.flags |= AG_SLOT_PAIRED;
  if (slot->is_read && !slot->arity)
    kept.syntax = form_syntax_of(self, part->constraint, kept.kind);
  if (part->inferred)
    set_inference(self, &kept, part->inferred);
  return kept;
}

static bool holds_sizes(const form_draft *self, ag_str name) {
  for (size_t i = 0; i < self->op->operands.count; i++)
    if (ag_str_equal(self->op->operands.groups[i].segment_attribute, name))
      return true;
  return false;
}

// Such an op may take its required attributes from attr-dict too.
static bool has_own_prop_dict(const form_draft *self) {
  ag_str members = td_field_string(self->record, "extraClassDeclaration");
  return members_find(members, AG_STR("parseProperties")).is_declared;
}

static model_slot attribute_slot(form_draft *self, const format_slot *slot, const form_part *part) {
  model_slot kept = {slot->kind, .name = slot->name,
                     .fallback = form_default_of(self, part, slot->kind)};
  bool is_sizes =
      holds_sizes(self, slot->name) && !format_all_of(&self->job, AG_SLOT_OPERANDS)->is_read;
  if (is_sizes)
    kept.fallback = AG_STR("array<i32>");
  if (!slot->is_read && format_all_of(&self->job, AG_SLOT_PROPERTIES)->is_read)
    kept.flags = AG_SLOT_LISTED |
                 (slot->is_optional || is_sizes || has_own_prop_dict(self) ? 0 : AG_SLOT_REQUIRED);
  if (slot->is_read || kept.flags)
    kept.syntax = form_syntax_of(self, part->constraint, kept.kind);
  return kept;
}

// Where the format reads all operands or results as one list, the sizes must be written.
static void add_sizes(form_draft *self, const model_groups *groups, ag_slot_kind counted,
                      model_slot slot) {
  if (groups->sizing != MODEL_SIZING_SEGMENTS || format_typed_slot(&self->job, slot.name))
    return;
  if (format_all_of(&self->job, counted)->is_read)
    slot = (model_slot){AG_SLOT_ATTR, AG_SLOT_LISTED, .name = slot.name};
  LIST_PUSH(self->builder->arena, &self->op->form.slots, slot);
}

static void keep_slots(form_draft *self) {
  model_form *form = &self->op->form;
  const format_slot *slots = self->job.slots;
  for (size_t i = 0, count = 0; i < self->job.slot_count; i++)
    self->parts[i].number = is_kept(self, &slots[i]) ? count++ : SIZE_MAX;
  for (size_t i = 0; i < self->job.slot_count; i++) {
    const form_part *part = &self->parts[i];
    model_slot kept = {slots[i].kind, .flags = slots[i].arity};
    if (part->number == SIZE_MAX)
      continue;
    if (kept.kind >= AG_SLOT_PROPERTY)
      kept = attribute_slot(self, &slots[i], part);
    else if (kept.kind == AG_SLOT_OPERAND_TYPES || kept.kind == AG_SLOT_RESULT_TYPES)
      kept = types_slot(self, &slots[i], part);
    else if (kept.flags & AG_SLOT_NESTED)
      kept.other =
          self->parts[format_typed_slot(&self->job, part->group->segment_attribute) - slots].number;
    LIST_PUSH(self->builder->arena, &form->slots, kept);
  }
  add_sizes(self, &self->op->operands, AG_SLOT_OPERANDS,
            (model_slot){AG_SLOT_OPERAND_SIZES, .name = AG_STR("operandSegmentSizes")});
  add_sizes(self, &self->op->results, AG_SLOT_RESULT_TYPES,
            (model_slot){AG_SLOT_RESULT_SIZES, .name = AG_STR("resultSegmentSizes")});
  for (format_step *step = form->steps.items; step < LIST_END(&form->steps); step++)
    if (step->kind == AG_STEP_SLOT)
      step->slot = self->parts[step->slot].number;
}

// ---- The op as a whole

// The text on one line.
static ag_str synopsis_of(ag_arena *arena, ag_str format) {
  ag_buffer text = {.allocator = &memory_or_exit};
  format = ag_trim(format);
  for (size_t i = 0; i < format.size; i++)
    if (!ag_is_space(format.data[i]))
      ag_buffer_add_char(&text, format.data[i]);
    else if (!ag_is_space(format.data[i - 1]))
      ag_buffer_add_char(&text, ' ');
  return memory_take(arena, &text);
}

// What the body of getDefaultDialect() returns, if the record holds it.
static ag_str default_dialect_of(const form_draft *self, const char *field) {
  ag_str body =
      members_find(td_field_string(self->record, field), AG_STR("getDefaultDialect")).body;
  for (ag_str token; (token = members_take_token(&body)).size > 0;) {
    if (token.data[0] == '"')
      return ag_str_slice(token, 1, token.size - 1);
    if (ag_str_equal(token, AG_STR("getDialectNamespace")))
      return self->op->dialect->name;
  }
  return AG_STR("");
}

// Returns an obstacle, or the empty string.
static ag_str describe_regions(form_draft *self) {
  model_form *form = &self->op->form;
  form->default_dialect = td_field_string(self->job.holder, "defaultDialect");
  if (form->default_dialect.size == 0)
    form->default_dialect = default_dialect_of(self, "extraClassDeclaration");
  if (form->default_dialect.size == 0)
    form->default_dialect = default_dialect_of(self, "extraClassDefinition");
  form->flags |=
      model_lists_trait(self->builder, self->record, "SingleBlock") ? AG_FORM_SINGLE_BLOCK : 0;
  for (const model_trait *trait = self->op->traits;
       trait && trait < self->op->traits + self->op->trait_count; trait++)
    if (ag_str_equal(trait->name, AG_STR("SingleBlockImplicitTerminator")) &&
        trait->op_name_count > 0)
      form->terminator = trait->op_names[0];
  return form->terminator.size == 0 &&
                 model_lists_trait(self->builder, self->record, "SingleBlockImplicitTerminator")
             ? AG_STR("no record describes its implicit terminator; add the .td file that has it")
             : AG_STR("");
}

static format_steps compile(form_draft *self) {
  const model_op *op = self->op;
  size_t parts = op->operands.count + op->results.count + op->regions.count + op->successors.count +
                 op->attribute_count + op->property_count;
  ag_str obstacle = op->regions.count ? describe_regions(self) : AG_STR("");
  if (parts > MOST_PARTS)
    return format_refuse(
        &self->job,
        memory_format(self->builder->arena, "the op declares more than %d parts", MOST_PARTS));
  if (obstacle.size)
    return format_give_up(&self->job, obstacle);
  lay_out(self, parts);
  format_steps steps = format_compile(&self->job);
  ag_str mistake = format_gave_up(steps) ? AG_STR("") : form_infer_types(self);
  return mistake.size ? format_refuse(&self->job, mistake) : steps;
}

static void add_form(model_builder *builder, const td_record *record, model_op *op) {
  format_supplies *supplies = pred_supplies_of(builder->translator);
  const td_record *supply = format_supply(supplies, FORMAT_FOR_OP, op->name);
  const td_record *dialect = td_field_record(record, "opDialect");
  form_draft self = {
      builder, record, op, cpp_canonical(td_field_string(record, "cppNamespace")),
      .job = {supplies, supply ? supply : record, supply ? "format" : "assemblyFormat",
              memory_format(builder->arena, "'%s'", op->name.data).data, .is_op = true,
              .inference = format_supply(supplies, FORMAT_FOR_INFERENCE, op->name)}};
  const td_value *text = td_field(self.job.holder, self.job.field);
  model_form *form = &op->form;
  form->flags = (supply ? AG_FORM_IS_SUPPLIED : 0) |
                (model_lists_trait(builder, record, "IsTerminator") ? AG_FORM_IS_TERMINATOR : 0);
  if (td_field(dialect, "usePropertiesForAttributes") &&
      !td_field_int(dialect, "usePropertiesForAttributes"))
    form->flags |= AG_FORM_NO_PROPERTIES;
  if (supply || td_string(text).size > 0)
    form->steps = compile(&self);
  else if (td_field_int(record, "hasCustomAssemblyFormat"))
    form->steps = format_give_up(&self.job,
                                 AG_STR("its parser is in C++; an OpFormat can stand in for that"));
  else
    return;
  model_admit(builder, form->steps.count, op->span);
  if (self.parts && !format_gave_up(form->steps)) {
    form->synopsis = synopsis_of(builder->arena, td_string(text));
    keep_slots(&self);
  }
  for (size_t i = 0; i < form->steps.count; i++)
    if (form->steps.items[i].kind == AG_STEP_UNKNOWN)
      add_obstacle(&self, form->steps.items[i].text);
}

void model_add_forms(model_builder *builder, td_record_list records) {
  size_t errors = builder->diagnostics->errors; // after which an op may lack parts
  for (size_t i = 0; errors == 0 && i < records.count && !model_is_full(builder); i++) {
    model_op *op = model_note(builder, records.items[i])->op;
    if (op)
      add_form(builder, records.items[i], op);
  }
}
