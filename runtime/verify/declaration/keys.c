// Binding a declaration's attributes to names, and judging an entry for the first time.
#include "verify/declaration/keys.h"

#include "verify/job/fetch.h"

static uint32_t key_limit(const ag_keys *keys) {
  return 2 * ag_context_name_limit(keys->run->job->context);
}

static ag_key_use *add_use(ag_keys *keys, uint32_t key) {
  return ag_job_memo(keys->run->job, &keys->uses, key_limit(keys), key, sizeof(ag_key_use));
}

static void bind(ag_keys *keys, uint32_t name, bool is_property, ag_key_use use) {
  ag_key_use *slot = name ? add_use(keys, ag_entry_key(name, is_property)) : NULL;
  if (slot)
    *slot = use;
}

static void bind_untested(ag_keys *keys, const char *key) {
  const ag_name *name = key ? ag_name_find(keys->run->job->context, ag_str_of(key)) : NULL;
  for (int is_property = 0; name && is_property < 2; is_property++)
    bind(keys, name->id, is_property, (ag_key_use){.is_declared = true});
}

// Only ag_keys_accept reads the weights, and a freestanding build never calls it.
static bool is_needed(const ag_attr_spec *attr) {
  return !AG_FREESTANDING && (attr->use == AG_USE_REQUIRED || attr->use == AG_USE_NEEDED_PROPERTY);
}

static void bind_declared(ag_keys *keys, const ag_attr_spec *attr, uint32_t required_count) {
  uint32_t name = ag_run_name(keys->run, attr->key);
  ag_key_use use = {.weight = is_needed(attr),
                    .constraint = attr->constraint & 0x3fffffff,
                    .is_declared = true,
                    .is_tested = attr->use != AG_USE_DERIVED};
  bind(keys, name, true, use);
  use.is_tested = ag_is_attribute(attr);
  use.weight *= use.is_tested ? required_count + 1 : 0;
  bind(keys, name, false, use);
}

// Without a verifier it is not known which names the rules mention, so there are no such warnings.
static bool dialect_warns(const ag_verifier *verifier, ag_str op_name) {
  size_t dot = 0;
  ag_str_find(op_name, AG_STR("."), &dot);
  const ag_dialect_spec *dialect =
      verifier ? ag_map_get(&verifier->dialects, ag_str_slice(op_name, 0, dot)) : NULL;
  return dialect && dialect->warns_of_unknown;
}

void ag_keys_bind(ag_keys *keys, ag_run *run, const ag_check *check, const ag_groups groups[]) {
  const ag_op_spec *spec = check->op;
  uint32_t required_count = 0;
  for (uint32_t i = 0; i < spec->attr_count; i++)
    required_count += is_needed(&spec->attrs[i]);
  *keys = (ag_keys){.weight_of_properties = required_count,
                    .weight_of_others = (uint64_t)required_count * (required_count + 1),
                    .warns_of_unknown = dialect_warns(run->job->verifier, spec->name),
                    .run = run,
                    .check = check};
  for (ag_part part = AG_OPERANDS; part <= AG_RESULTS; part++) {
    bind_untested(keys, groups[part].sizes_key);
    bind_untested(keys, groups[part].old_sizes_key);
  }
  for (uint32_t i = 0; i < spec->attr_count; i++)
    bind_declared(keys, &spec->attrs[i], required_count);
}

bool ag_keys_declare(const ag_keys *keys, uint32_t name) {
  const ag_key_use *use = ag_memo_find(&keys->uses, ag_entry_key(name, true), sizeof *use);
  return use && use->is_declared;
}

// Whether a dialect that warns of unknown attributes lets this one through.
static bool is_excused(ag_job *job, uint32_t name) {
  uint8_t *verdict = ag_job_name_memo(job, &job->excuses, name, sizeof *verdict);
  if (verdict && *verdict == AG_UNTESTED) {
    ag_str text = ag_context_name(job->context, name)->text;
    bool excused = ag_str_starts_with(text, AG_STR("_")) || ag_str_contains(text, AG_STR(".")) ||
                   ag_map_get(&job->verifier->keys, text);
    *verdict = excused ? AG_PASSED : AG_FAILED;
  }
  return !verdict || *verdict == AG_PASSED;
}

bool ag_keys_object_to(const ag_keys *keys, ag_entry entry) {
  if (ag_keys_declare(keys, ag_entry_name(entry)))
    return false;
  return keys->warns_of_unknown ? !is_excused(keys->run->job, ag_entry_name(entry))
                                : ag_entry_is_property(entry);
}

// `use` may be NULL.
static bool accept_anew(const ag_keys *keys, const ag_op *op, ag_entry entry, ag_key_use *use) {
  ag_run *run = keys->run;
  if (!use || !use->is_tested) {
    if (ag_keys_object_to(keys, entry))
      return false;
    if (use)
      use->passes = ag_run_all_passed(run);
    return true;
  }
  const ag_attr *attr = ag_context_attr(run->job->context, entry.value);
  ag_fetch_ahead(&run->job->context->nodes.items[entry.value]);
  ag_fetch_ahead(attr);
  run->declaration = keys->check; // for a constraint that reads the op's groups
  bool passes = ag_run_judge(run, op, attr, use->constraint) == AG_PASSED;
  run->declaration = NULL;
  use->passes = ag_run_passes(run, use->constraint);
  return passes;
}

const ag_key_use *ag_keys_judge(ag_keys *keys, const ag_op *op, ag_entry entry) {
  static const ag_key_use unmentioned;
  if (!keys->first_uses && ag_job_remembers(keys->run->job) &&
      (keys->first_uses = add_use(keys, 0)))
    keys->first_count = key_limit(keys) < AG_MEMO_PAGE ? key_limit(keys) : AG_MEMO_PAGE;
  ag_key_use *use = ag_memo_find(&keys->uses, entry.key, sizeof *use);
  if (!(use && ag_passes_have(use->passes, entry.value)) && !accept_anew(keys, op, entry, use))
    return NULL;
  return use ? use : &unmentioned;
}
