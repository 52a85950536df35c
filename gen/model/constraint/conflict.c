// Finding and reporting constraints that nothing satisfies. A dead branch or element leaves the
// whole satisfiable but is as much a mistake, so the search goes into the records.
#include "model/constraint/conflict.h"

#include "predicate/ods.h"
#include "predicate/vocabulary/vocabulary.h"

typedef struct conflict_finding {
  const td_record *record; // NULL: nothing was found
  solve_conflict conflict;
} finding;

static const finding nothing = {NULL, SOLVE_NO_CONFLICT};

solve_conflict model_conflict_of(model_builder *builder, const pred *translated) {
  pred_pool *pool = builder->pool;
  // A condition on a whole op would take the solver longer than all the rest of generating.
  bool is_on_op = pred_mentions(translated, pred_subject(pool, PRED_SORT_OP));
  return solve_find_conflict(pool, vocabulary_with_references(pool, translated),
                             is_on_op ? SOLVE_PLAIN_CONFLICT : SOLVE_CONFLICT_OF_MEANING);
}

static const finding *search(model_builder *builder, const td_record *record, int depth);

// ODS and Rule hold constraints and conditions in these fields, and the vocabulary in the bindings
// of a BoundPred.
static const finding *search_parts(model_builder *builder, const td_record *record, int depth) {
  static const char *const constraint_parts[] = {"baseAttr", "elementAttr", "allowedAttributes",
                                                 NULL};
  static const char *const condition_parts[] = {"when", "require", "predicate", "children", NULL};
  bool is_constraint = td_is_a(record, "Constraint");
  const finding *found = &nothing;
  for (const char *const *name = is_constraint ? constraint_parts : condition_parts; *name;
       name++) {
    const td_value *field = td_field(record, *name);
    found = found->record ? found : search(builder, td_record_of(field), depth + 1);
    for (size_t i = 0; !found->record && i < td_count(field); i++)
      found = search(builder, td_record_of(td_at(field, i)), depth + 1);
  }
  const td_value *bindings =
      td_field(is_constraint ? td_field_record(record, "predicate") : record, "bindings");
  for (size_t i = 0; !found->record && i < td_count(bindings); i++)
    found = search(builder, td_record_of(td_at(bindings, i)), depth + 1);
  return found;
}

// Only a conjunction can bring a conflict about, and only a def is reported on its own.
static const finding *examine(model_builder *builder, const td_record *record) {
  bool is_attr = td_is_a(record, "AttrConstraint");
  bool is_suspect = td_is_a(record, "ConfinedAttr") || td_is_a(record, "AllAttrOf") ||
                    td_is_a(record, "AllOfType") || model_is_users_def(builder, record);
  if (!is_suspect || !(is_attr || td_is_a(record, "TypeConstraint")))
    return &nothing;
  pred_scope scope = {.self = is_attr ? PRED_SORT_ATTR : PRED_SORT_TYPE,
                      .cpp_namespace = builder->cpp_namespace};
  finding found = {record, model_conflict_of(builder, pred_translate(builder->translator, record,
                                                                     &scope, record))};
  return found.conflict ? memory_copy(builder->arena, &found, sizeof found) : &nothing;
}

static const finding *search(model_builder *builder, const td_record *record, int depth) {
  if (!record || depth > ODS_MAX_WRAPPERS)
    return &nothing;
  record_note *note = model_note(builder, record);
  if (!note->conflict) {
    note->conflict = &nothing; // for a record that holds itself
    const finding *inner = search_parts(builder, record, depth);
    note->conflict = inner->record ? inner : examine(builder, record);
  }
  return note->conflict;
}

// Whether this is the first time that `found` comes up at `span`. Ops of one class share spans.
static bool is_news(model_builder *builder, const finding *found, source_span span) {
  const void **seen = model_known(builder, KNOWN_CONFLICT, found->record,
                                  (ag_str){(const char *)&span, sizeof span});
  bool is_first = !*seen;
  *seen = found->record;
  return is_first;
}

void model_report_conflict(model_builder *builder, const td_record *record, solve_conflict conflict,
                           const model_use *use) {
  static const char *const causes[] = {
      [SOLVE_CONFLICT_OF_LOGIC] = "it is always false",
      [SOLVE_CONFLICT_OF_KINDS] = "its parts apply to different kinds of value",
      [SOLVE_CONFLICT_OF_BOUNDS] = "no number is within its bounds",
      [SOLVE_CONFLICT_OF_STRINGS] = "no string passes all of its parts",
      [SOLVE_CONFLICT_OF_MEANING] = "no value passes all of its parts",
  };
  const finding *inner = search_parts(builder, record, 0);
  const finding *found = inner->record ? inner : &(finding){record, conflict};
  if (found->conflict == SOLVE_NO_CONFLICT)
    return;
  model_use def = {MODEL_PART_CONSTRAINT, td_name(found->record), .span = td_site(found->record)};
  bool is_def = model_is_users_def(builder, found->record);
  const char *which = is_def || conflict ? "" : "a constraint in ";
  // An included def comes here by itself only after all its uses have.
  bool is_unused = use->part == MODEL_PART_CONSTRAINT && model_is_included(builder, use->span);
  use = is_def ? &def : use;
  if (!is_news(builder, found, use->span))
    return;
  ag_str message = memory_format(builder->arena, "nothing satisfies %s%s: %s", which,
                                 model_describe_use(builder, use), causes[found->conflict]);
  if (found->conflict == SOLVE_CONFLICT_OF_LOGIC || found->conflict == SOLVE_CONFLICT_OF_MEANING ||
      is_unused)
    report_warning(builder->diagnostics, use->span, "%s", message.data);
  else
    model_mistake(builder, use->span, "%s", message.data);
  ag_str summary = td_field_string(found->record, "summary");
  if (summary.size)
    report_note(builder->diagnostics, (source_span){0}, "it asks for: %.*s", AG_STR_ARGS(summary));
}
