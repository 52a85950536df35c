// Constraints: translating a record, finding an equal one, and accounting for each use.
#include "model/constraint/constraint.h"

#include "model/constraint/conflict.h"
#include "model/constraint/sets.h"
#include "model/constraint/value.h"
#include "model/unchecked.h"
#include "predicate/enumeration.h"
#include "predicate/pass/simplify.h"
#include "predicate/pass/unknown.h"

typedef struct constraint_entry {
  model_constraint constraint;
  model_remainder remainder;
  solve_conflict conflict;
  const td_record *record;                 // the first that came to this
  const pred *translated;                  // `written`, before any of it was given up on
  const struct constraint_entry *namesake; // another with the same predicate and summary
} constraint_entry;

static const pred_parameters none;

static const pred *translate(model_builder *builder, const td_record *record, model_subject subject,
                             pred_parameters parameters, const model_use *use) {
  const td_record *home = use->op ? use->op : td_field_record(record, "dialect");
  pred_scope scope = {
      .self = model_subject_sort(subject),
      .property = subject == MODEL_ON_PROPERTY ? record : NULL,
      .op = use->op,
      .parameters = parameters,
      .cpp_namespace = home ? td_field_string(home, "cppNamespace") : builder->cpp_namespace,
  };
  return pred_translate(builder->translator, record, &scope, use->op ? use->op : record);
}

static const pred *test_of(model_builder *builder, const pred *written) {
  return pred_simplify(builder->pool, pred_possibly(builder->pool, written));
}

// MLIR prints the def's name where there is no summary at all.
static ag_str summary_of(const td_record *record) {
  const td_value *summary = td_field(record, "summary");
  return td_kind_of(summary) == TD_STRING ? td_string(summary) : td_name(record);
}

static bool is_def(const td_record *record) {
  return !td_is_anonymous(record) && !td_is_inline(record);
}

// A constraint without a name of its own is known by that of its function.
static ag_str name_of(const td_record *record) {
  return td_is_anonymous(record) ? td_field_string(record, "cppFunctionName") : td_name(record);
}

static ag_str title_of(model_builder *builder, const td_record *record, const model_use *use) {
  if (is_def(record) || !use->op)
    return name_of(record);
  if (use->part == MODEL_PART_TRAIT || use->part == MODEL_PART_INTERFACE) // which ops share
    return use->name;
  ag_str part = use->name.size ? use->name : summary_of(record);
  return memory_format(builder->arena, "%.*s %.*s", AG_STR_ARGS(td_field_string(use->op, "opName")),
                       AG_STR_ARGS(part));
}

static const pred *given_up(model_builder *builder, const td_record *record, ag_str reason) {
  pred_gap *gap = NEW(builder->arena, pred_gap);
  *gap = (pred_gap){.reason = reason, .leaf = record};
  return pred_unknown(builder->pool, gap);
}

// What is to be tested of `translated`.
static const pred *testable(model_builder *builder, const td_record *record, model_subject subject,
                            const pred *translated, solve_conflict conflict) {
  // In MLIR a cast to the wrong kind is undefined and not false, so it may well accept something.
  if (conflict == SOLVE_CONFLICT_OF_KINDS && builder->partial)
    return given_up(builder, record, AG_STR("it casts a value to a kind that it cannot have"));
  if ((subject == MODEL_ON_REGION || subject == MODEL_ON_SUCCESSOR) &&
      pred_sees_op(builder->pool, translated))
    return given_up(builder, record, AG_STR("a region or successor constraint refers to the op"));
  return translated;
}

static model_value element_value(model_builder *builder, const td_record *record,
                                 model_value_kind kind, const model_use *use) {
  if (kind == MODEL_VALUE_DENSE_ARRAY)
    return model_dense_element_value(record);
  const td_record *element = kind == MODEL_VALUE_ARRAY ? model_element_constraint(record) : NULL;
  if (!element)
    return (model_value){.kind = MODEL_VALUE_ATTR};
  const pred *written = translate(builder, element, MODEL_ON_ATTR, none, use);
  return model_attribute_value(builder, element, test_of(builder, written), use);
}

static void describe_value(model_builder *builder, constraint_entry *entry, const td_record *record,
                           const pred *test, const model_use *use) {
  model_constraint *constraint = &entry->constraint;
  model_value value = constraint->subject == MODEL_ON_PROPERTY
                          ? model_property_value(builder, record)
                          : model_attribute_value(builder, record, test, use);
  model_value element = element_value(builder, record, value.kind, use);
  bool is_array = value.kind == MODEL_VALUE_ARRAY || value.kind == MODEL_VALUE_DENSE_ARRAY;
  const model_value *item = is_array ? &element : &value;
  constraint->value_kind = value.kind;
  constraint->element_kind = element.kind;
  constraint->width = item->width;
  constraint->number_kind = item->number_kind;
  constraint->set = item->set;
  constraint->enumeration = item->enumeration;
  constraint->enum_attr = item->enum_attr;
  if (item->has_unread_enum)
    entry->remainder.omission = AG_STR("the enum has a syntax of its own, so its case is not read");
}

static bool read_the_same(pred_reads a, pred_reads b) {
  return a.names == b.names && a.relies == b.relies;
}

static bool hold_the_same(const model_constraint *a, const model_constraint *b) {
  return a->subject == b->subject && a->value_kind == b->value_kind &&
         a->element_kind == b->element_kind && a->width == b->width &&
         a->number_kind == b->number_kind && a->set == b->set && a->enumeration == b->enumeration &&
         a->enum_attr == b->enum_attr && read_the_same(a->reads, b->reads);
}

// The entry that equals `draft`, which is added if there is none or if it has a name.
static const constraint_entry *intern(model_builder *builder, const constraint_entry *draft) {
  const void **first =
      model_known(builder, KNOWN_CONSTRAINT, draft->translated, draft->constraint.summary);
  if (draft->constraint.name.size == 0)
    for (const constraint_entry *entry = *first; entry; entry = entry->namesake)
      if (hold_the_same(&entry->constraint, &draft->constraint))
        return entry;
  constraint_entry *entry = memory_copy(builder->arena, draft, sizeof *draft);
  entry->namesake = *first;
  entry->constraint.index = builder->constraints.count;
  LIST_PUSH(builder->arena, &builder->constraints, &entry->constraint);
  return *first = entry;
}

static const constraint_entry *entry_of(model_builder *builder, const td_record *record,
                                        model_subject subject, pred_parameters parameters,
                                        const model_use *use) {
  const pred *translated = translate(builder, record, subject, parameters, use);
  pred_reads reads =
      subject == MODEL_ON_OP ? pred_latest_reads(builder->translator) : (pred_reads){0};
  record_note *note = model_note(builder, record);
  if (note->constraint && !parameters.count && note->constraint->translated == translated &&
      read_the_same(note->constraint->constraint.reads, reads))
    return note->constraint;

  solve_conflict conflict = model_conflict_of(builder, translated);
  const pred *written = testable(builder, record, subject, translated, conflict);
  const pred *test = test_of(builder, written);
  pred_list gaps = pred_gaps(builder->pool, written);
  constraint_entry draft = {
      .constraint = {.subject = subject,
                     .name = use->op ? (ag_str){0} : name_of(record),
                     .function_name = td_field_string(record, "cppFunctionName"),
                     .summary =
                         pred_fill_parameters(builder->arena, summary_of(record), parameters),
                     .predicate = td_field_record(record, "predicate"),
                     .title = title_of(builder, record, use),
                     .is_titled_by_def = is_def(record),
                     .span = use->span,
                     .test = pred_is_true(test) ? NULL : test,
                     .written = written,
                     .is_partial = gaps.count > 0,
                     .reads = reads},
      .remainder = {.gaps = gaps,
                    .is_tested = !pred_is_true(test),
                    .span = use->span,
                    .written = written},
      .record = record,
      .translated = translated,
      .conflict = conflict,
  };
  if (model_subject_sort(subject) == PRED_SORT_ATTR)
    describe_value(builder, &draft, record, test, use);
  if (draft.constraint.set && !note->constraint)
    model_check_repeats(builder, record, written, use);
  model_collect_sets(builder, test, use);
  return note->constraint = intern(builder, &draft);
}

const model_constraint *model_constrain(model_builder *builder, const td_record *record,
                                        model_subject subject, const model_use *use) {
  const constraint_entry *entry = entry_of(builder, record, subject, none, use);
  model_report_conflict(builder, record, entry->conflict, use);
  model_account(builder, use, &entry->remainder);
  return &entry->constraint;
}

const model_constraint *model_constrain_in_part(model_builder *builder, const td_record *record,
                                                pred_parameters parameters, const model_use *use,
                                                model_remainder *whole) {
  const constraint_entry *entry = entry_of(builder, record, MODEL_ON_OP, parameters, use);
  model_report_conflict(builder, record, entry->conflict, use);
  const model_remainder *part = &entry->remainder;
  for (size_t i = 0; i < part->gaps.count; i++)
    LIST_PUSH(builder->arena, &whole->gaps, part->gaps.items[i]);
  whole->is_tested |= part->is_tested;
  whole->written =
      whole->written ? pred_and(builder->pool, whole->written, part->written) : part->written;
  return &entry->constraint;
}

const model_constraint *model_constrain_parameter(model_builder *builder, const pred *translated,
                                                  model_subject subject, ag_str summary,
                                                  const model_use *use) {
  const pred *written = translated;
  if (pred_sees_op(builder->pool, translated))
    written = given_up(builder, NULL, AG_STR("a parameter's constraint refers to an op"));
  const pred *test = test_of(builder, written);
  constraint_entry draft = {.constraint = {.subject = subject,
                                           .summary = summary,
                                           .title = summary,
                                           .span = use->span,
                                           .test = pred_is_true(test) ? NULL : test,
                                           .written = written},
                            .translated = translated};
  return &intern(builder, &draft)->constraint;
}

// Enum cases, interfaces and derived attributes are constraints only by inheritance.
static bool deserves_predicate(const model_builder *builder, const td_record *record) {
  bool asks = td_is_anonymous(record) && !td_is_inline(record) && name_of(record).size > 0;
  return (asks || model_is_users_def(builder, record)) && !enumeration_is_case(record) &&
         !td_is_a(record, "Interface") && !td_is_a(record, "DerivedAttr");
}

void model_add_named_constraints(model_builder *builder) {
  const td_class *attr = td_find_class(builder->records, "AttrConstraint");
  const td_class *type = td_find_class(builder->records, "TypeConstraint");
  for (size_t i = 0; i < td_record_count(builder->records) && !model_is_full(builder); i++) {
    const td_record *record = td_record_at(builder->records, i);
    bool is_attr = td_derives_from(record, attr);
    if (!(is_attr || td_derives_from(record, type)) || !deserves_predicate(builder, record))
      continue;
    model_use use = {MODEL_PART_CONSTRAINT, name_of(record), .span = td_site(record)};
    model_subject subject = is_attr ? MODEL_ON_ATTR : MODEL_ON_TYPE;
    const constraint_entry *entry = entry_of(builder, record, subject, none, &use);
    if (!model_is_included(builder, use.span))
      model_report_conflict(builder, record, entry->conflict, &use);
  }
}

void model_account_named_constraints(model_builder *builder) {
  for (size_t i = 0; i < builder->constraints.count; i++) {
    const constraint_entry *entry = (const constraint_entry *)builder->constraints.items[i];
    const model_constraint *constraint = &entry->constraint;
    model_use use = {MODEL_PART_CONSTRAINT, constraint->name, .span = constraint->span};
    if (constraint->name.size && model_is_included(builder, use.span))
      model_report_conflict(builder, entry->record, entry->conflict, &use);
    if (constraint->name.size && model_has_new_gap(builder, entry->remainder.gaps))
      model_account(builder, &use, &entry->remainder);
  }
}
