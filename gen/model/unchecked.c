// The policy on what cannot be checked: an error, or an entry in the list that coverage prints.
#include "model/unchecked.h"

// The search for misspelt bindings is quadratic, and only a hint.
enum { MOST_COMPARISONS = 50000 };

typedef struct {
  model_cause cause;
  size_t listed_for; // one more than the index of the latest entry that has it
} cause_entry;

typedef LIST(const model_cause *) cause_list;

// Gaps that one binding would close are one cause, whatever each says of itself.
static void add_cause(model_builder *builder, cause_list *causes, ag_str reason, ag_str cpp_name) {
  const void **known = cpp_name.size ? model_known(builder, KNOWN_CPP_NAME, NULL, cpp_name)
                                     : model_known(builder, KNOWN_CAUSE, NULL, reason);
  cause_entry *entry = (cause_entry *)*known;
  if (!entry) {
    *known = entry = NEW(builder->arena, cause_entry);
    entry->cause = (model_cause){builder->causes.count, reason, cpp_name};
    LIST_PUSH(builder->arena, &builder->causes, &entry->cause);
  }
  if (entry->listed_for != builder->unchecked.count + 1)
    LIST_PUSH(builder->arena, causes, &entry->cause);
  entry->listed_for = builder->unchecked.count + 1;
}

static void report_gap(model_builder *builder, const model_use *use, source_span span,
                       const pred_gap *gap) {
  report *diagnostics = builder->diagnostics;
  bool is_unused = use->part == MODEL_PART_CONSTRAINT;
  if (is_unused && model_is_included(builder, span))
    return;
  (is_unused ? report_warning : report_error)(diagnostics, span, "cannot check %s: %.*s",
                                              model_describe_use(builder, use),
                                              AG_STR_ARGS(gap->reason));
  if (!source_is_base(diagnostics->sources, gap->span))
    report_note(diagnostics, gap->span, "in this %s",
                td_is_a(gap->leaf, "AttrgenCelPred") ? "CEL" : "C++");
  if (gap->declaration.size)
    report_note(diagnostics, (source_span){0},
                "to say what it means, include \"attrgen/bindings.td\" and add: "
                "def : BindExpression<\"%.*s\", \"...\">;",
                AG_STR_ARGS(gap->declaration));
  else if (gap->name.size)
    report_note(diagnostics, (source_span){0},
                "BindType, BindAttr, BindConstraint or BindFunction can say what '%.*s' means",
                AG_STR_ARGS(gap->name));
  if (is_unused)
    report_note(diagnostics, (source_span){0},
                "no op or rule uses it, but its generated predicate accepts too much");
  else if (!builder->has_hinted)
    report_note(diagnostics, (source_span){0},
                "--partial checks the rest, and 'attrgen coverage' lists what it leaves out");
  builder->has_hinted |= !is_unused;
}

void model_account(model_builder *builder, const model_use *use, const model_remainder *remainder) {
  builder->part_counts[use->part]++;
  if (!model_admit(builder, remainder->gaps.count, use->span))
    return;
  cause_list causes = {0};
  for (size_t i = 0; i < remainder->gaps.count; i++) {
    const pred_gap *gap = remainder->gaps.items[i]->gap;
    const void **seen = model_known(builder, KNOWN_GAP, gap, (ag_str){0});
    if (!builder->partial && use->part != MODEL_PART_PARAMETER && !*seen)
      report_gap(builder, use, remainder->span, gap);
    *seen = gap;
    add_cause(builder, &causes, gap->reason, gap->name);
  }
  if (remainder->omission.size)
    add_cause(builder, &causes, remainder->omission, (ag_str){0});
  if (causes.count > 0)
    LIST_PUSH(builder->arena, &builder->unchecked,
              (model_unchecked){use->part, use->owner, use->name, use->span, remainder->is_tested,
                                causes.items, causes.count});
  else if (remainder->written && remainder->written->has_unknown)
    LIST_PUSH(builder->arena, &builder->doubts,
              (model_doubt){use->part, use->owner, use->name, use->span, remainder->written});
}

void model_account_native(model_builder *builder, const model_use *use, ag_str reason) {
  model_account(builder, use, &(model_remainder){.omission = reason});
}

void model_check_bindings(model_builder *builder) {
  td_record_list bindings = td_instances(builder->records, "CppBinding", builder->arena);
  size_t comparisons = 0;
  for (size_t i = 0; i < bindings.count && comparisons < MOST_COMPARISONS; i++) {
    ag_suggestion guess = ag_suggest(pred_unused_name(builder->translator, bindings.items[i]));
    for (size_t k = 0; guess.word.size > 0 && k < builder->causes.count; k++, comparisons++)
      ag_suggest_consider(&guess, builder->causes.items[k]->cpp_name);
    if (guess.found)
      report_warning(builder->diagnostics, td_site(bindings.items[i]),
                     "no predicate uses '%.*s'; did you mean '%.*s'?", AG_STR_ARGS(guess.word),
                     AG_STR_ARGS(guess.best));
  }
}

bool model_has_new_gap(model_builder *builder, pred_list gaps) {
  for (size_t i = 0; i < gaps.count; i++)
    if (!*model_known(builder, KNOWN_GAP, gaps.items[i]->gap, (ag_str){0}))
      return true;
  return false;
}
