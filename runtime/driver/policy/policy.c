// Selecting rules, and changing or dropping their faults on the way to the output.
#include "driver/policy/policy.h"

#include "base/suggest.h"
#include "driver/policy/identity.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>
#include <string.h>

void ag_policy_add_options(ag_command_line *line, ag_policy_options *options) {
  const ag_option table[] = {
      {"stage", 0, "STAGE", "leave out the rules of other stages; may be repeated",
       .list = &options->stages},
      {"rule", 0, "NAME", "run only this rule or op definition; may be repeated",
       .list = &options->rules},
      {"severity", 0, "NAME=LEVEL", "set a rule to error, warning or off; may be repeated",
       .list = &options->severities},
      {"Werror", .help = "treat warnings as errors", .flag = &options->warnings_are_errors},
      {"baseline", 0, "FILE", "do not report the known faults that FILE lists",
       .text = &options->baseline},
      {"update-baseline", .help = "write the faults that are found to the baseline",
       .flag = &options->updates_baseline},
  };
  ag_options_add_all(line, table, AG_COUNT(table));
}

static ag_exit refuse_name(const char *program, const char *what, ag_str name, ag_str suggestion) {
  ag_console_error(program, "there is no %s '%.*s'", what, AG_STR_ARGS(name));
  if (suggestion.size)
    ag_console_note(program, "did you mean '%.*s'?", AG_STR_ARGS(suggestion));
  return AG_EXIT_NOT_DONE;
}

typedef ag_status selector(ag_verifier *verifier, ag_str name, ag_str *suggestion);

static ag_exit select_all(const char *program, ag_verifier *verifier, selector *select,
                          const char *what, ag_words names) {
  for (size_t i = 0; i < names.count; i++) {
    ag_str name = ag_str_of(names.items[i]), suggestion = {0};
    if (select(verifier, name, &suggestion) != AG_OK)
      return refuse_name(program, what, name, suggestion);
  }
  return AG_EXIT_FINE;
}

typedef struct {
  const char *word;
  bool is_off;
  ag_severity severity;
} level;

static const level *level_named(const char *word) {
  static const level levels[] = {{"error", .severity = AG_SEVERITY_ERROR},
                                 {"warning", .severity = AG_SEVERITY_WARNING},
                                 {"off", .is_off = true}};
  for (size_t i = 0; i < AG_COUNT(levels); i++)
    if (strcmp(levels[i].word, word) == 0)
      return &levels[i];
  return NULL;
}

// Gives the level to each rule that the name before the '=' matches. A later setting wins.
static ag_exit set_level(ag_policy *self, const char *program, const ag_verifier *verifier,
                         const char *setting) {
  const char *equals = strrchr(setting, '=');
  const level *wanted = equals ? level_named(equals + 1) : NULL;
  if (!wanted)
    return ag_console_error(
        program, "option '--severity' needs NAME=error, NAME=warning or NAME=off, not '%s'",
        setting);
  ag_str pattern = {setting, (size_t)(equals - setting)};
  ag_suggestion guess = ag_suggest(pattern);
  bool is_known = false;
  ag_rule_info rule;
  for (size_t i = 0; ag_verifier_describe(verifier, i, &rule); i++) {
    ag_str name = ag_str_of(rule.name);
    ag_suggest_consider(&guess, name);
    if (!ag_str_glob(name, pattern))
      continue;
    void **place = ag_map_at(&self->levels, name);
    if (!place)
      return ag_console_error(program, "out of memory");
    *place = (void *)wanted;
    is_known = true;
  }
  return is_known ? AG_EXIT_FINE : refuse_name(program, "rule", pattern, guess.best);
}

static ag_exit set_levels(ag_policy *self, const char *program, ag_verifier *verifier) {
  ag_words settings = self->options->severities;
  for (size_t i = 0; i < settings.count; i++)
    if (set_level(self, program, verifier, settings.items[i]))
      return AG_EXIT_NOT_DONE;
  for (size_t i = 0; settings.count && i < ag_verifier_rule_count(verifier); i++) {
    const level *set = ag_map_get(&self->levels, ag_str_of(ag_verifier_rule(verifier, i).name));
    if (set && set->is_off)
      ag_verifier_turn_off(verifier, i);
  }
  return AG_EXIT_FINE;
}

ag_exit ag_policy_open(ag_policy *self, const char *program, const ag_policy_options *options,
                       ag_verifier *verifier) {
  *self = (ag_policy){
      .options = options,
      .baseline = {program, options->baseline, .is_updating = options->updates_baseline}};
  if (options->updates_baseline && !options->baseline)
    return ag_console_error(program, "--update-baseline needs --baseline FILE");
  if (options->baseline && strcmp(options->baseline, "-") == 0)
    return ag_console_error(program, "the baseline must be a file, since its paths start there");
  if (select_all(program, verifier, ag_verifier_select_stage, "stage", options->stages) ||
      select_all(program, verifier, ag_verifier_select_rule, "rule", options->rules) ||
      set_levels(self, program, verifier))
    return AG_EXIT_NOT_DONE;
  return options->baseline ? ag_baseline_open(&self->baseline) : AG_EXIT_FINE;
}

// The baseline counts faults that it cannot tell apart, so the one too many may be an old one.
static void pass_on_with_doubt(ag_filter *self, ag_diagnostic fault, size_t alike) {
  char text[120];
  snprintf(text, sizeof text,
           "the baseline admits %zu of exactly this fault, so the new one may be an earlier one",
           alike);
  ag_note *notes = ag_allocate(NULL, fault.note_count + 1, sizeof *notes);
  self->known.has_failed |= !notes;
  if (!notes)
    return;
  for (size_t i = 0; i < fault.note_count; i++)
    notes[i] = fault.notes[i];
  notes[fault.note_count++].message = ag_str_of(text);
  fault.notes = notes;
  self->next.report(self->next.user, &fault);
  ag_free(NULL, notes);
}

// A fault without an op is the reader's. No baseline admits it, since it stops the checking.
static void filter(void *user, const ag_diagnostic *diagnostic) {
  ag_filter *self = user;
  const ag_policy *policy = self->policy;
  ag_diagnostic fault = *diagnostic;
  self->errors += fault.severity == AG_SEVERITY_ERROR;
  self->is_cut_short |= fault.severity == AG_SEVERITY_ERROR && !fault.op;
  size_t alike = 0;
  if (fault.op && policy->options->baseline &&
      ag_baseline_admits(&policy->baseline, &self->known, &fault, &alike))
    return;
  const level *set = ag_map_get(&policy->levels, fault.rule);
  if (set && set->is_off)
    return;
  if (set)
    fault.severity = set->severity;
  else if (policy->options->warnings_are_errors)
    fault.severity = AG_SEVERITY_ERROR;
  if (alike)
    pass_on_with_doubt(self, fault, alike);
  else
    self->next.report(self->next.user, &fault);
}

ag_sink ag_filter_open(ag_filter *self, const ag_policy *policy, ag_sink next) {
  *self = (ag_filter){.policy = policy, .next = next};
  return (ag_sink){filter, self};
}

void ag_filter_name_file(ag_filter *self, const char *path) {
  if (self->policy->options->baseline)
    ag_identity_add_file(&self->known.file, path, self->policy->options->baseline);
}

void ag_filter_free(ag_filter *self) { ag_baseline_use_free(&self->known); }

void ag_policy_take(ag_policy *self, const ag_filter *input) {
  if (self->options->baseline && !input->is_cut_short)
    ag_baseline_take(&self->baseline, &input->known);
}

ag_exit ag_policy_close(ag_policy *self, const ag_verifier *verifier) {
  return self->options->baseline ? ag_baseline_close(&self->baseline, verifier) : AG_EXIT_FINE;
}

void ag_policy_free(ag_policy *self) {
  ag_map_free(&self->levels);
  ag_baseline_free(&self->baseline);
}
