// The attributes and properties of a declared op. One pass over the op's entries accepts nearly all
// ops from integers alone. Only an op that it doubts is taken through the declaration, step by
// step.
#include "base/suggest.h"
#include "ir/print.h"
#include "verify/declaration.h"
#include "verify/enums.h"
#include "verify/notes.h"

#include <stdlib.h>

// What a declaration says of one name in one place, <{...}> or {...}. All zero if it says nothing.
typedef struct {
  ag_memo verdicts; // those of its constraint, shared with the run once that has any
  uint32_t weight;  // if it is required; see weight_of
  unsigned constraint : 30;
  bool is_declared : 1;
  bool is_tested : 1;
} key_use;

// A name can stand in both places, so counting the required entries would not do. With these
// weights their sum tells how many stand in each.
static uint32_t weight_of(const ag_declaration *declaration, bool is_property) {
  return is_property ? 1 : declaration->required_count + 1;
}

static void bind(ag_declaration *declaration, uint32_t name, bool is_property, key_use use) {
  ag_job *job = declaration->run->job;
  key_use *slot =
      name ? ag_job_memo(job, &declaration->keys, 2 * ag_context_name_limit(job->context),
                         ag_key_of(name, is_property), sizeof use)
           : NULL;
  if (slot)
    *slot = use;
}

static void bind_untested(ag_declaration *declaration, const char *key) {
  const ag_name *name = key ? ag_name_find(declaration->run->job->context, ag_str_of(key)) : NULL;
  for (int is_property = 0; name && is_property < 2; is_property++)
    bind(declaration, name->id, is_property, (key_use){.is_declared = true});
}

static bool is_attribute(const ag_attr_spec *attr) {
  return attr->use == AG_USE_OPTIONAL || attr->use == AG_USE_REQUIRED;
}

static void bind_declared(ag_declaration *declaration, const ag_attr_spec *attr) {
  uint32_t name = ag_run_name(declaration->run, attr->key);
  for (int is_property = 0; is_property < 2; is_property++)
    bind(declaration, name, is_property,
         (key_use){.weight = attr->use == AG_USE_REQUIRED ? weight_of(declaration, is_property) : 0,
                   .constraint = attr->constraint & 0x3fffffff,
                   .is_declared = true,
                   .is_tested =
                       is_attribute(attr) || (is_property && attr->use == AG_USE_PROPERTY)});
}

void ag_bind_attributes(ag_declaration *declaration) {
  const ag_op_spec *spec = declaration->spec;
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++) {
    bind_untested(declaration, declaration->groups[part].sizes_key);
    bind_untested(declaration, declaration->groups[part].old_sizes_key);
  }
  for (uint32_t i = 0; i < spec->attr_count; i++)
    declaration->required_count += spec->attrs[i].use == AG_USE_REQUIRED;
  for (uint32_t i = 0; i < spec->attr_count; i++)
    bind_declared(declaration, &spec->attrs[i]);
}

static bool is_declared(void *declaration, uint32_t name) {
  const key_use *use =
      ag_memo_find(&((ag_declaration *)declaration)->keys, ag_key_of(name, true), sizeof *use);
  return use && use->is_declared;
}

// Whether a dialect that warns of unknown attributes lets this one through.
AG_OUT_OF_LINE static bool is_excused(ag_job *job, uint32_t name) {
  uint8_t *verdict = ag_job_name_memo(job, &job->excuses, name, sizeof *verdict);
  if (verdict && *verdict == AG_UNTESTED) {
    ag_str text = ag_context_name(job->context, name)->text;
    bool excused = ag_str_starts_with(text, AG_STR("_")) || ag_str_contains(text, AG_STR(".")) ||
                   ag_map_get(&job->verifier->keys, text);
    *verdict = excused ? AG_PASSED : AG_FAILED;
  }
  return !verdict || *verdict == AG_PASSED;
}

// Whether an entry that is not declared is to be reported.
static bool is_unwelcome(const ag_declaration *declaration, ag_entry entry) {
  return declaration->warns_of_unknown ? !is_excused(declaration->run->job, ag_entry_name(entry))
                                       : ag_entry_is_property(entry);
}

// What stands for the op's properties if it is no dictionary, else NULL.
static const ag_attr *odd_properties(const ag_op *op) {
  const ag_attr *raw = op->extra ? op->extra->raw_properties : NULL;
  return ag_attr_has_kind(raw, AG_ATTR_DICTIONARY) ? NULL : raw;
}

AG_OUT_OF_LINE static bool passes_anew(ag_run *run, const ag_op *op, key_use *use, uint32_t value) {
  const ag_attr *attr = ag_context_attr(run->job->context, value);
  bool passes = ag_run_judge(run, op, attr, use->constraint) == AG_PASSED;
  if (run->verdicts)
    use->verdicts = run->verdicts[use->constraint];
  return passes;
}

bool ag_attributes_look_fine(const ag_declaration *declaration, const ag_op *op) {
  const ag_memo keys = declaration->keys;
  const ag_entry *entry = ag_op_entries(op);
  uint64_t weight = 0;
  for (const ag_entry *end = entry + op->entry_count; entry < end; entry++) {
    key_use *use = ag_memo_find(&keys, entry->key, sizeof *use);
    if (use && use->is_tested) {
      weight += use->weight;
      if (!ag_has_passed(&use->verdicts, entry->value) &&
          !passes_anew(declaration->run, op, use, entry->value))
        return false;
    } else if (is_unwelcome(declaration, *entry) && !(use && use->is_declared)) {
      return false;
    }
  }
  uint64_t required = declaration->required_count;
  return (weight == required * weight_of(declaration, true) ||
          weight == required * weight_of(declaration, false)) &&
         !odd_properties(op);
}

static ag_blame blame_attribute(const ag_declaration *declaration, const ag_op *op,
                                const ag_attr_spec *attr) {
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = declaration->run->rules->keys[attr->key];
  blame.line = attr->line;
  return blame;
}

static bool check_value(ag_declaration *declaration, const ag_op *op, const ag_attr_spec *attr) {
  ag_run *run = declaration->run;
  const ag_attr *value = ag_run_attr(run, op, attr->key);
  ag_blame blame = blame_attribute(declaration, op, attr);
  if (!value)
    return true;
  uint8_t verdict = ag_run_judge(run, op, value, attr->constraint);
  if (verdict != AG_FAILED)
    return verdict == AG_PASSED ||
           ag_report_misspelt_enum(run, blame, ag_find_misspelt_enum(run, value));
  // The caller of a graph's function fills a placeholder in. It is no fault, and no value to read.
  if (ag_op_is_graph_node(op) &&
      ag_attr_is_dialect(value, AG_STR("tf_type"), AG_STR("placeholder")))
    return false;
  const ag_constraint *constraint = &run->rules->constraints[attr->constraint];
  ag_fault fault = {0};
  ag_fault_at_attribute(&fault, blame.attribute);
  ag_fault_at_value(&fault, value);
  if (constraint->explain)
    constraint->explain(run, op, value, &fault);
  else if (fault.value_kind == AG_FAULT_STRING &&
           ag_job_may_guess(run->job, constraint->choice_count))
    ag_fault_suggest(&fault, fault.text, constraint->choices, constraint->choice_count);
  ag_buffer *out = ag_finding_begin(run->job, blame);
  ag_buffer_add_text(out, attr->use == AG_USE_PROPERTY ? "property " : "attribute ");
  ag_add_quoted(out, blame.attribute);
  ag_buffer_add_text(out, " failed to satisfy constraint: ");
  ag_buffer_add(out, constraint->summary);
  ag_note_fault(run->job, &fault);
  return ag_finding_end(run->job);
}

static bool report_missing(ag_declaration *declaration, const ag_op *op, const ag_attr_spec *attr) {
  ag_job *job = declaration->run->job;
  ag_blame blame = blame_attribute(declaration, op, attr);
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, "requires attribute ");
  ag_add_quoted(out, blame.attribute);
  ag_note_misspelt_key(job, op, blame.attribute, is_declared, declaration);
  return ag_finding_end(job);
}

static bool is_bad(ag_run *run, const ag_op *op, const ag_attr_spec *attr) {
  const ag_attr *value = is_attribute(attr) ? ag_run_attr(run, op, attr->key) : NULL;
  return value && ag_run_judge(run, op, value, attr->constraint) != AG_PASSED;
}

static bool is_missing(ag_run *run, const ag_op *op, const ag_attr_spec *attr) {
  return attr->use == AG_USE_REQUIRED && !ag_run_attr(run, op, attr->key);
}

typedef struct {
  ag_str name;
  const void *item;
} named;

typedef AG_VECTOR(named) named_list;

static void add_named(ag_job *job, named_list *list, ag_str name, const void *item) {
  job->failed |= !AG_PUSH(job->allocator, list, (named){name, item});
}

static int by_name(const void *a, const void *b) {
  return ag_str_compare(((const named *)a)->name, ((const named *)b)->name);
}

static void sort_by_name(named_list *list) {
  if (list->count > 1)
    qsort(list->items, list->count, sizeof *list->items, by_name);
}

// Reports the attributes that are at fault, in alphabetical order.
static bool report_sorted(ag_declaration *declaration, const ag_op *op,
                          bool (*is_at_fault)(ag_run *, const ag_op *, const ag_attr_spec *),
                          bool (*report)(ag_declaration *, const ag_op *, const ag_attr_spec *)) {
  ag_run *run = declaration->run;
  named_list faulty = {0};
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++) {
    const ag_attr_spec *attr = &declaration->spec->attrs[i];
    if (is_at_fault(run, op, attr))
      add_named(run->job, &faulty, run->rules->keys[attr->key], attr);
  }
  sort_by_name(&faulty);
  for (size_t i = 0; i < faulty.count; i++)
    report(declaration, op, faulty.items[i].item);
  ag_free(run->job->allocator, faulty.items);
  return faulty.count == 0;
}

static bool has_properties(const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count; i++)
    if (ag_entry_is_property(ag_op_entries(op)[i]))
      return true;
  return op->extra && op->extra->raw_properties;
}

bool ag_check_as_parsed(ag_declaration *declaration, const ag_op *op) {
  if (!has_properties(op))
    return report_sorted(declaration, op, is_bad, check_value);
  if (!odd_properties(op))
    return true;
  ag_buffer *out = ag_begin_invalid_properties(declaration, op, (ag_str){0});
  ag_buffer_add_text(out, "expected DictionaryAttr to set properties");
  return ag_finding_end(declaration->run->job);
}

// As a dictionary prints. None can be built, since verifying leaves the context alone.
static void add_properties(ag_job *job, ag_buffer *out, const ag_op *op) {
  named_list sorted = {0};
  for (size_t i = 0; i < op->entry_count; i++)
    if (ag_op_attr_is_property(op, i))
      add_named(job, &sorted, ag_op_attr_at(op, i).name, ag_op_attr_at(op, i).value);
  sort_by_name(&sorted);
  ag_buffer_add_char(out, '{');
  for (size_t i = 0; i < sorted.count; i++) {
    ag_buffer_add_text(out, i ? ", " : "");
    ag_print_keyword(&(ag_printer){.out = out}, sorted.items[i].name);
    if (ag_attr_has_kind(sorted.items[i].item, AG_ATTR_UNIT))
      continue;
    ag_buffer_add_text(out, " = ");
    ag_append_attr(out, sorted.items[i].item, AG_QUOTED_VALUE_LIMIT);
  }
  ag_buffer_add_char(out, '}');
  ag_free(job->allocator, sorted.items);
}

ag_buffer *ag_begin_invalid_properties(const ag_declaration *declaration, const ag_op *op,
                                       ag_str attribute) {
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = attribute;
  blame.is_bare = true;
  ag_buffer *out = ag_finding_begin(declaration->run->job, blame);
  ag_buffer_add_text(out, "invalid properties ");
  if (odd_properties(op))
    ag_append_attr(out, odd_properties(op), AG_QUOTED_VALUE_LIMIT);
  else
    add_properties(declaration->run->job, out, op);
  ag_buffer_add_text(out, " for op ");
  ag_buffer_add(out, op->name->text);
  ag_buffer_add_text(out, ": ");
  return out;
}

bool ag_check_properties(ag_declaration *declaration, const ag_op *op) {
  bool holds = true;
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++) {
    const ag_attr_spec *attr = &declaration->spec->attrs[i];
    if (attr->use == AG_USE_PROPERTY &&
        ag_op_has_property(op, ag_run_name(declaration->run, attr->key)))
      holds &= check_value(declaration, op, attr);
  }
  return holds;
}

bool ag_check_presence(ag_declaration *declaration, const ag_op *op) {
  return report_sorted(declaration, op, is_missing, report_missing);
}

bool ag_check_values(ag_declaration *declaration, const ag_op *op) {
  if (!has_properties(op))
    return true;
  bool holds = true;
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++)
    if (is_attribute(&declaration->spec->attrs[i]))
      holds &= check_value(declaration, op, &declaration->spec->attrs[i]);
  return holds;
}

static void note_key_meant(ag_declaration *declaration, const ag_op *op, ag_str name) {
  ag_run *run = declaration->run;
  if (!ag_job_may_guess(run->job, declaration->spec->attr_count))
    return;
  ag_suggestion guess = ag_suggest(name);
  for (uint32_t i = 0; i < declaration->spec->attr_count; i++) {
    uint32_t key = declaration->spec->attrs[i].key;
    if (!ag_run_attr(run, op, key))
      ag_suggest_consider(&guess, run->rules->keys[key]);
  }
  if (guess.found)
    ag_note_meant(run->job, guess.best);
}

static void report_undeclared(ag_declaration *declaration, const ag_op *op, ag_entry entry) {
  ag_job *job = declaration->run->job;
  ag_blame blame = ag_blame_op(declaration, op);
  blame.attribute = ag_context_name(job->context, ag_entry_name(entry))->text;
  blame.is_warning = !job->verifier || !job->verifier->is_strict;
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_format(out, "has undeclared %s ",
                   ag_entry_is_property(entry) ? "property" : "attribute");
  ag_add_quoted(out, blame.attribute);
  note_key_meant(declaration, op, blame.attribute);
  ag_finding_end(job);
}

void ag_check_undeclared(ag_declaration *declaration, const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count; i++) {
    ag_entry entry = ag_op_entries(op)[i];
    if (!is_declared(declaration, ag_entry_name(entry)) && is_unwelcome(declaration, entry))
      report_undeclared(declaration, op, entry);
  }
}
