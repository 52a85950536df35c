// Each attribute and type is searched once in a job, for the gravest fault at or inside it.
#include "verify/values.h"

#include "base/link.h"
#include "base/suggest.h"
#include "ir/print/print.h"
#include "ir/value/declared.h"
#include "verify/job/notes.h"

AG_LINKABLE(formats);

typedef enum { UNSEARCHED, FINE, UNDECLARED, MALFORMED } gravity;

typedef struct {
  gravity gravity;
  const ag_node *value;
  const ag_reading *reading; // of a malformed value
} fault;

void ag_values_prepare(ag_job *job, const ag_rules *const sets[], size_t count) {
  bool is_needed = job->context->malformed.count > 0;
  for (size_t i = 0; job->context->text_homes.count > 0 && i < count; i++)
    for (uint32_t k = 0; sets[i]->formats && k < sets[i]->formats->dialect_count; k++)
      is_needed |=
          ag_map_get(&job->context->text_homes, sets[i]->formats->dialects[k].name) != NULL;
  job->value_sets = is_needed ? sets : NULL;
  job->value_set_count = count;
}

static bool is_mentioned(const ag_formats *formats, ag_str mnemonic) {
  for (uint32_t i = 0; i < formats->mentioned_count; i++)
    if (ag_str_equal(formats->mentioned[i], mnemonic))
      return true;
  return false;
}

// As for an op: in a dialect that asks for it or, if the verifier is strict, in one that has ops.
static bool should_be_declared(const ag_job *job, const ag_node *value) {
  ag_str mnemonic = ag_mnemonic_of(value);
  bool should = false;
  if (!job->verifier || job->verifier->selects_names)
    return false;
  for (size_t i = 0; i < job->value_set_count; i++) {
    const ag_formats *formats = job->value_sets[i]->formats;
    if (formats && is_mentioned(formats, mnemonic))
      return false;
    for (uint32_t k = 0; formats && k < formats->dialect_count; k++)
      if (ag_str_equal(formats->dialects[k].name, ag_dialect_of(value)))
        should |= formats->dialects[k].warns_of_unknown
                      ? !ag_str_starts_with(mnemonic, AG_STR("_"))
                      : job->verifier->is_strict &&
                            ag_map_get(&job->verifier->dialects, ag_dialect_of(value));
  }
  return should;
}

static fault search(ag_job *job, const ag_node *node);

static fault search_children(ag_job *job, const ag_node *node) {
  fault gravest = {.gravity = FINE};
  for (size_t i = 0; i < ag_node_child_count(node); i++) {
    fault found = search(job, ag_node_child(node, i));
    gravest = found.gravity > gravest.gravity ? found : gravest;
  }
  return gravest;
}

static fault judge(ag_job *job, const ag_node *node) {
  if (!ag_node_is_dialect(node))
    return search_children(job, node);
  if (ag_home_of(node)->def) {
    const ag_reading *kept =
        node->is_aside ? NULL : ag_map_get(&job->context->malformed, AG_BYTES_OF(node->id));
    return kept ? (fault){MALFORMED, node, kept} : search_children(job, node);
  }
  const ag_def *def = NULL;
  for (size_t i = 0; !def && i < job->value_set_count; i++)
    def = ag_formats_def_of(job->value_sets[i]->formats, node);
  if (!def && should_be_declared(job, node))
    return (fault){UNDECLARED, node, NULL};
  const ag_reading *reading = def && !node->is_aside ? ag_read_aside(def, node) : NULL;
  if (reading && reading->error.size)
    return (fault){MALFORMED, node, reading};
  return search_children(job, reading && reading->value ? reading->value : node);
}

// The depth of this recursion is bounded by twice AG_MAX_NESTING.
static fault search(ag_job *job, const ag_node *node) {
  if (!node || ag_node_child_count(node) == 0 || node->kind >= AG_NODE_AFFINE)
    return (fault){.gravity = FINE};
  if (node->is_aside)
    return judge(job, node);
  fault *known = ag_job_node_memo(job, &job->value_faults, node->id, sizeof *known);
  if (known && known->gravity == UNSEARCHED)
    *known = judge(job, node);
  return known ? *known : (fault){.gravity = FINE};
}

static void suggest_mnemonic(ag_job *job, const ag_node *value) {
  ag_suggestion guess = ag_suggest(ag_mnemonic_of(value));
  for (size_t i = 0; i < job->value_set_count; i++) {
    const ag_formats *formats = job->value_sets[i]->formats;
    if (!formats || !ag_job_may_guess(job, formats->def_count))
      continue;
    for (uint32_t k = 0; k < formats->def_count; k++)
      if (ag_str_equal(formats->defs[k].dialect, ag_dialect_of(value)) &&
          (formats->defs[k].flags & AG_DEF_IS_TYPE) == (value->kind >= AG_NODE_TYPE))
        ag_suggest_consider(&guess, formats->defs[k].mnemonic);
  }
  if (guess.found)
    ag_note_meant(job, guess.best);
}

static void report_undeclared(ag_job *job, ag_blame blame, const ag_node *value) {
  blame.check = NULL;
  blame.rule = AG_UNDECLARED_VALUE;
  blame.is_warning = !job->verifier->is_strict;
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, value->kind >= AG_NODE_TYPE ? "type " : "attribute ");
  ag_add_quoted(out, ag_mnemonic_of(value));
  ag_buffer_add_text(out, " is not declared in dialect ");
  ag_add_quoted(out, ag_dialect_of(value));
  suggest_mnemonic(job, value);
  ag_finding_end(job);
}

static void report_malformed(ag_job *job, ag_blame blame, const fault *found) {
  blame.rule = AG_MALFORMED_VALUE;
  blame.malformed = found->value;
  ag_buffer_add(ag_finding_begin(job, blame), found->reading->error);
  ag_buffer *out = ag_finding_note(job, NULL, (ag_str){0});
  ag_buffer_add_text(out, "got ");
  if (found->value->kind >= AG_NODE_TYPE)
    ag_append_type(out, (const ag_type *)found->value, AG_QUOTED_VALUE_LIMIT);
  else
    ag_append_attr(out, (const ag_attr *)found->value, AG_QUOTED_VALUE_LIMIT);
  if (found->reading->note.size)
    ag_buffer_add(ag_finding_note(job, NULL, (ag_str){0}), found->reading->note);
  ag_finding_end(job);
}

static void check(ag_job *job, ag_blame blame, ag_str attribute, uint32_t node) {
  fault found = search(job, &ag_context_attr(job->context, node)->node);
  blame.attribute = attribute;
  if (found.gravity == UNDECLARED)
    report_undeclared(job, blame, found.value);
  else if (found.gravity == MALFORMED)
    report_malformed(job, blame, &found);
}

void ag_values_check(ag_job *job, const ag_op *op, const ag_check *declaration_or_null) {
  ag_blame blame = {.check = declaration_or_null, .op = op, .is_bare = true, .is_shared = true};
  const ag_entry *entries = ag_op_entries(op);
  for (uint32_t i = 0; i < op->entry_count; i++)
    check(job, blame, ag_context_name(job->context, ag_entry_name(entries[i]))->text,
          entries[i].value);
  for (uint32_t i = 0; i < op->result_count; i++)
    check(job, blame, (ag_str){0}, ag_op_results(op)[i].type);
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    for (const ag_block *block = ag_op_region(op, i)->first; block; block = block->next)
      for (uint32_t k = 0; k < block->argument_count; k++)
        check(job, blame, (ag_str){0}, block->arguments[k]->value.type);
}

void ag_values_check_rest(ag_job *job, const ag_op *root) {
  const ag_context *context = job->context;
  for (size_t i = 0; i < context->malformed_uses.count; i++) {
    const ag_malformed_use *use = &context->malformed_uses.items[i];
    const fault *known = ag_memo_find(&job->value_faults, use->value->id, sizeof *known);
    if (known && known->gravity != UNSEARCHED)
      continue;
    fault found = search(job, use->value);
    if (found.gravity == MALFORMED)
      report_malformed(job, (ag_blame){.op = root, .position = use->position, .is_bare = true},
                       &found);
  }
}
