// Reading what an op declares, and reporting entries that stand in the wrong dag or repeat a name.
#include "model/op/signature.h"

#include "model/constraint/constraint.h"
#include "model/constraint/defaults.h"
#include "predicate/ods.h"

typedef struct {
  const char *field, *head;
  const char *group_class,
      *holds; // what an entry derives from to be a group, and the same in words
  model_part part;
  model_subject subject;
} dag_kind;

static const dag_kind arguments = {"arguments",        "ins",
                                   "TypeConstraint",   "a type, an attribute or a property",
                                   MODEL_PART_OPERAND, MODEL_ON_TYPE};
static const dag_kind results = {"results",         "outs",       "TypeConstraint", "a type",
                                 MODEL_PART_RESULT, MODEL_ON_TYPE};
static const dag_kind regions = {"regions",  "region",          "RegionConstraint",
                                 "a region", MODEL_PART_REGION, MODEL_ON_REGION};
static const dag_kind successors = {"successors",  "successor",          "SuccessorConstraint",
                                    "a successor", MODEL_PART_SUCCESSOR, MODEL_ON_SUCCESSOR};

typedef LIST(model_attribute) attribute_list;
typedef LIST(model_group) group_list;

typedef struct {
  model_builder *builder;
  const td_record *record;
  const model_op *op;
  attribute_list attributes, properties;
  LIST(ag_str) derived;
} signature_reader;

// What KNOWN_LOCAL_NAME holds for each name in an op.
typedef struct {
  source_span span;
  const model_constraint *constraint; // of an attribute or a property; else NULL
} local_name;

// One entry of a dag, without its Arg<...>.
typedef struct {
  const td_record *constraint;
  ag_str description;
  model_use use;
  local_name *local; // once claim_name has granted it a name
} entry;

static entry entry_at(const signature_reader *self, const td_value *dag, size_t index) {
  const td_value *name = td_dag_name_at(dag, index);
  const td_value *value = td_at(dag, index);
  entry result = {.constraint = ods_constraint_at(dag, index),
                  .use = {.owner = self->op->name,
                          .name = td_string(name),
                          .span = td_value_site(name ? name : value, self->record),
                          .op = self->record}};
  if (result.constraint != td_record_of(value))
    result.description = td_field_string(td_record_of(value), "summary");
  return result;
}

// Whether the entry's name, if it has one, is new to the op.
static bool claim_name(const signature_reader *self, entry *item) {
  model_builder *builder = self->builder;
  const model_use *use = &item->use;
  if (use->name.size == 0)
    return true;
  const void **first = model_known(builder, KNOWN_LOCAL_NAME, self->record, use->name);
  if (!*first) {
    *first = item->local = NEW(builder->arena, local_name);
    item->local->span = use->span;
    return true;
  }
  report_error(builder->diagnostics, use->span, "'%.*s' is declared twice in '%s'",
               AG_STR_ARGS(use->name), self->op->name.data);
  report_note(builder->diagnostics, ((const local_name *)*first)->span, "first declared here");
  return false;
}

static void add_attribute(signature_reader *self, entry *item, bool is_property) {
  model_builder *builder = self->builder;
  const td_record *record = item->constraint;
  item->use.part = is_property ? MODEL_PART_PROPERTY : MODEL_PART_ATTRIBUTE;
  if (item->use.name.size == 0) {
    report_error(builder->diagnostics, item->use.span, "%s needs a name, as in CONSTRAINT:$name",
                 model_describe_use(builder, &item->use));
    return;
  }
  const model_constraint *constraint =
      model_constrain(builder, record, is_property ? MODEL_ON_PROPERTY : MODEL_ON_ATTR, &item->use);
  item->local->constraint = constraint;
  model_attribute attribute = {
      .name = item->use.name,
      .description = item->description,
      .span = item->use.span,
      .constraint = constraint,
      .is_required = !is_property && !td_field_int(record, "isOptional") &&
                     td_field_string(record, "defaultValue").size == 0,
      .rejects_absence =
          is_property && pred_rejects_absence(builder->translator, record, self->record),
      .default_value = model_read_default(builder, record, constraint, &item->use),
  };
  LIST_PUSH(builder->arena, is_property ? &self->properties : &self->attributes, attribute);
}

static model_arity arity_of(const td_record *constraint) {
  if (td_is_a(constraint, "VariadicOfVariadic"))
    return MODEL_NESTED;
  if (ods_is_variadic(constraint))
    return MODEL_VARIADIC;
  return td_is_a(constraint, "Optional") ? MODEL_OPTIONAL : MODEL_SINGLE;
}

static model_group read_group(const signature_reader *self, entry *item, const dag_kind *kind) {
  item->use.part = kind->part;
  return (model_group){
      .name = item->use.name,
      .description = item->description,
      .span = item->use.span,
      .constraint = model_constrain(self->builder, item->constraint, kind->subject, &item->use),
      .arity = arity_of(item->constraint),
      .segment_attribute = td_field_string(item->constraint, "segmentAttrName"),
  };
}

static void report_misplaced(const signature_reader *self, const entry *item,
                             const dag_kind *kind) {
  report *diagnostics = self->builder->diagnostics;
  report_error(diagnostics, item->use.span, "each of the %s of '%s' must be %s", kind->field,
               self->op->name.data, kind->holds);
  if (td_is_a(item->constraint, "AttrConstraint"))
    report_note(diagnostics, (source_span){0}, "this is an attribute; it belongs in the arguments");
  else if (td_is_a(item->constraint, "EnumInfo"))
    report_note(diagnostics, (source_span){0}, "wrap this enum in an EnumAttr or an EnumProp");
}

static void read_entry(signature_reader *self, entry *item, const dag_kind *kind,
                       group_list *groups) {
  const td_record *constraint = item->constraint;
  if (td_is_a(constraint, kind->group_class)) {
    model_group group = read_group(self, item, kind);
    LIST_PUSH(self->builder->arena, groups, group);
  } else if (kind == &arguments && td_is_a(constraint, "DerivedAttr")) {
    LIST_PUSH(self->builder->arena, &self->derived, item->use.name);
  } else if (kind == &arguments && td_is_a(constraint, "AttrConstraint")) {
    add_attribute(self, item, false);
  } else if (kind == &arguments && td_is_a(constraint, "Property")) {
    add_attribute(self, item, true);
  } else {
    report_misplaced(self, item, kind);
  }
}

static model_groups read_dag(signature_reader *self, const dag_kind *kind) {
  const td_value *dag = td_field(self->record, kind->field);
  ag_str head = td_name(td_record_of(td_dag_operator(dag)));
  if (!ag_str_equal(head, ag_str_of(kind->head)))
    report_error(self->builder->diagnostics, td_value_site(dag, self->record),
                 "the %s of '%s' must be written (%s ...)", kind->field, self->op->name.data,
                 kind->head);
  group_list list = {0};
  model_admit(self->builder, td_count(dag), self->op->span);
  for (size_t i = 0; i < td_count(dag) && !model_is_full(self->builder); i++) {
    entry item = entry_at(self, dag, i);
    if (claim_name(self, &item))
      read_entry(self, &item, kind, &list);
  }
  model_groups groups = {.groups = list.items, .count = list.count};
  for (size_t i = 0; i < list.count; i++)
    groups.single_count += list.items[i].arity == MODEL_SINGLE;
  groups.sizing = groups.single_count == groups.count ? MODEL_SIZING_FIXED : MODEL_SIZING_SHARED;
  return groups;
}

// ODS declares most derived attributes as fields of the op.
static void read_derived_fields(signature_reader *self) {
  for (size_t i = 0; i < td_field_count(self->record); i++) {
    ag_str name = td_field_name_at(self->record, i);
    if (td_is_a(td_record_of(td_field_at(self->record, i)), "DerivedAttr") &&
        !*model_known(self->builder, KNOWN_LOCAL_NAME, self->record, name))
      LIST_PUSH(self->builder->arena, &self->derived, name);
  }
}

static void check_variadic_is_last(const signature_reader *self, const model_groups *groups,
                                   const dag_kind *kind) {
  for (size_t i = 0; i + 1 < groups->count; i++)
    if (groups->groups[i].arity != MODEL_SINGLE)
      report_error(self->builder->diagnostics, groups->groups[i].span,
                   "only the last of the %s of '%s' can be variadic", kind->field,
                   self->op->name.data);
}

static void check_segment_attribute(const signature_reader *self, const model_group *group) {
  const local_name *local =
      *model_known(self->builder, KNOWN_LOCAL_NAME, self->record, group->segment_attribute);
  const model_constraint *sizes = local ? local->constraint : NULL;
  if (sizes && sizes->subject == MODEL_ON_ATTR &&
      (sizes->value_kind != MODEL_VALUE_DENSE_ARRAY || sizes->width != 32))
    report_error(self->builder->diagnostics, local->span,
                 "'%.*s' holds the sizes of '%.*s', so it must be a DenseI32ArrayAttr",
                 AG_STR_ARGS(group->segment_attribute), AG_STR_ARGS(group->name));
  if (sizes)
    return;
  ag_suggestion guess = ag_suggest(group->segment_attribute);
  for (size_t i = 0; i < self->attributes.count; i++)
    ag_suggest_consider(&guess, self->attributes.items[i].name);
  report_error(self->builder->diagnostics, group->span,
               "'%s' has no attribute '%.*s' to hold the sizes of '%.*s'", self->op->name.data,
               AG_STR_ARGS(group->segment_attribute), AG_STR_ARGS(group->name));
  report_suggestion(self->builder->diagnostics, group->span, &guess);
}

void model_read_signature(model_builder *builder, const td_record *record, model_op *op) {
  signature_reader self = {.builder = builder, .record = record, .op = op};
  op->operands = read_dag(&self, &arguments);
  op->results = read_dag(&self, &results);
  op->regions = read_dag(&self, &regions);
  op->successors = read_dag(&self, &successors);
  read_derived_fields(&self);
  check_variadic_is_last(&self, &op->regions, &regions);
  check_variadic_is_last(&self, &op->successors, &successors);
  for (size_t i = 0; i < op->operands.count; i++)
    if (op->operands.groups[i].arity == MODEL_NESTED)
      check_segment_attribute(&self, &op->operands.groups[i]);
  for (size_t i = 0; i < op->results.count; i++)
    if (op->results.groups[i].arity == MODEL_NESTED)
      report_error(builder->diagnostics, op->results.groups[i].span,
                   "only operands can be a VariadicOfVariadic");

  op->attributes = self.attributes.items;
  op->attribute_count = self.attributes.count;
  op->properties = self.properties.items;
  op->property_count = self.properties.count;
  op->derived_attributes = self.derived.items;
  op->derived_attribute_count = self.derived.count;
}
