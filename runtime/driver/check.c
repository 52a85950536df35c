// Checking files, each as a job of its own.
#include "driver/check.h"

#include "driver/expect/expect.h"
#include "driver/huge_pages.h"
#include "driver/jobs.h"
#include "driver/report/sarif.h"
#include "driver/report/tally.h"
#include "ir/value/declared.h"
#include "verify/job/verifier.h"

#include <attrgen/str.h>
#include <attrgen/walk.h>
#include <string.h>
#include <unistd.h>

void ag_check_add_options(ag_command_line *line, ag_check_options *options) {
  options->program = line->program;
  options->jobs = 1;
  const ag_option table[] = {
      {"format", 0, AG_FORMAT_WORDS,
       "text to standard error, or JSON lines or SARIF to standard output",
       .choice = &options->format},
      {"strict", .help = "reject undeclared properties, and undeclared ops of a dialect",
       .flag = &options->strict},
      {"expect", .help = "test the rules against the inputs' expected-error comments",
       .flag = &options->expect},
      {"max-errors", 0, "N", "show only the first N errors (default: all)",
       .number = &options->max_errors},
      {"jobs", 'j', "N", "check N inputs at once; 0 for one a processor", .number = &options->jobs},
  };
  ag_options_add_all(line, table, AG_COUNT(table));
  ag_policy_add_options(line, &options->policy);
  ag_input_add_options(line, &options->input);
}

// What one thread keeps from job to job.
typedef struct {
  ag_input input;
  ag_context *context;
  bool *failed; // by rule
  bool has_met_known_op;
} worker;

typedef struct {
  ag_filter filter;
  ag_transcript transcript;
  ag_buffer problem; // why the input has no verdict
} outcome;

typedef struct {
  const ag_check_options *options;
  const ag_rules *const *rules;
  size_t rule_count;
  const ag_verifier *verifier;
  ag_policy policy;
  const char *const *paths;
  size_t path_count;
  worker *workers;
  size_t worker_count;
  outcome *outcomes;
  ag_transcript blank;
  ag_tally tally;
} batch;

// Whether a declaration or a rule can apply to some op of `root`.
static bool holds_known_op(const ag_verifier *verifier, const ag_op *root) {
  const ag_op *op = root;
  while (op && !verifier->patterned && !ag_map_get(&verifier->ops, ag_op_name(op)))
    op = ag_walk_next(root, op);
  return op != NULL;
}

static ag_status check_part(const batch *self, worker *mine, const ag_input_part *part,
                            const ag_sink *sink) {
  const ag_input_format *format = mine->input.format;
  ag_context_reset(mine->context);
  if (self->options->expect)
    return ag_expect_check(self->verifier, format, part, mine->context, sink, mine->failed);
  const ag_op *root = format->read(part, mine->context, sink);
  mine->has_met_known_op = mine->has_met_known_op || holds_known_op(self->verifier, root);
  return root ? ag_verify(self->verifier, root, sink) : ag_context_status(mine->context);
}

static void work(void *user, size_t thread, size_t job) {
  const batch *self = user;
  worker *mine = &self->workers[thread];
  outcome *result = &self->outcomes[job];
  result->transcript = self->blank;
  ag_sink sink =
      ag_filter_open(&result->filter, &self->policy, ag_transcript_sink(&result->transcript));
  ag_input_options options = self->options->input;
  options.rules = self->rules;
  options.rule_count = self->rule_count;
  options.split |= self->options->expect;
  ag_context_reset(mine->context);
  if (!ag_input_load(&mine->input, self->paths[job], &options, &sink, &result->problem))
    return;
  ag_filter_name_file(&result->filter, mine->input.whole.file_name);
  for (ag_input_part part = {0}; ag_input_next_part(&mine->input, &part);) {
    size_t errors = result->filter.errors;
    ag_status status = check_part(self, mine, &part, &sink);
    if (result->filter.known.has_failed)
      status = AG_OUT_OF_MEMORY;
    if (status == AG_OUT_OF_MEMORY || (status != AG_OK && result->filter.errors == errors)) {
      ag_buffer_format(&result->problem, "cannot check '%s': %s", self->paths[job],
                       status == mine->context->status ? ag_context_failure(mine->context)
                                                       : ag_status_text(status));
      return;
    }
  }
}

static void free_outcome(outcome *result) {
  ag_filter_free(&result->filter);
  ag_transcript_free(&result->transcript);
  ag_buffer_free(&result->problem);
  *result = (outcome){0};
}

static bool take(void *user, size_t job) {
  batch *self = user;
  outcome *result = &self->outcomes[job];
  bool can_go_on = ag_tally_show(&self->tally, &result->transcript);
  if (result->problem.size || result->problem.failed)
    ag_tally_fail(&self->tally, result->problem.failed ? ag_status_text(AG_OUT_OF_MEMORY)
                                                       : ag_buffer_text(&result->problem).data);
  else
    ag_policy_take(&self->policy, &result->filter);
  free_outcome(result);
  return can_go_on;
}

static void show_progress(void *user, size_t job) {
  batch *self = user;
  ag_tally_show_progress(&self->tally, job + 1, self->path_count);
}

static void list_untested(batch *self) {
  bool *failed = self->workers[0].failed;
  for (size_t i = 1; i < self->worker_count; i++)
    for (size_t rule = 0; rule < ag_verifier_rule_count(self->verifier); rule++)
      failed[rule] |= self->workers[i].failed[rule];
  ag_transcript transcript = self->blank;
  ag_filter filter;
  ag_sink sink = ag_filter_open(&filter, &self->policy, ag_transcript_sink(&transcript));
  transcript.text.failed |= ag_expect_list_untested(self->verifier, failed, &sink) != AG_OK;
  ag_tally_show(&self->tally, &transcript);
  ag_filter_free(&filter);
  ag_transcript_free(&transcript);
}

// The wrong rules for an input, or a misspelt dialect name, would otherwise look like a clean run.
static void mention_idle_rules(const batch *self) {
  const ag_tally *tally = &self->tally;
  bool is_idle = self->verifier->check_count && !self->options->expect && !tally->has_failed &&
                 !tally->errors && !tally->warnings;
  for (size_t i = 0; i < self->worker_count; i++)
    is_idle &= !self->workers[i].has_met_known_op;
  if (is_idle)
    ag_console_note(tally->program, "the input has no op that the rules declare or name");
}

static bool use_formats(const ag_verifier *verifier, ag_context *context) {
  context->keeps_malformed = true;
  for (size_t i = 0; i < verifier->set_count; i++)
    if (verifier->sets[i]->formats &&
        ag_context_add_formats(context, verifier->sets[i]->formats) != AG_OK)
      return false;
  return true;
}

static bool hire_workers(batch *self) {
  size_t wanted = self->options->jobs ? self->options->jobs : (size_t)sysconf(_SC_NPROCESSORS_ONLN);
  wanted = wanted < self->path_count ? wanted : self->path_count;
  self->workers = ag_allocate(NULL, wanted, sizeof(worker));
  while (self->workers && self->worker_count < wanted) {
    worker *next = &self->workers[self->worker_count++];
    next->context = ag_context_new(&ag_huge_page_allocator);
    next->failed = ag_allocate(NULL, ag_verifier_rule_count(self->verifier), sizeof(bool));
    if (!next->context || !next->failed || !use_formats(self->verifier, next->context))
      return false;
  }
  return self->workers != NULL;
}

static void free_batch(batch *self) {
  for (size_t i = 0; i < self->worker_count; i++) {
    ag_context_free(self->workers[i].context);
    ag_input_free(&self->workers[i].input);
    ag_free(NULL, self->workers[i].failed);
  }
  for (size_t i = 0; self->outcomes && i < self->path_count; i++)
    free_outcome(&self->outcomes[i]);
  ag_free(NULL, self->workers);
  ag_free(NULL, self->outcomes);
  ag_policy_free(&self->policy);
}

static ag_exit check_all(batch *self) {
  const ag_check_options *options = self->options;
  self->blank = (ag_transcript){.format = (ag_format)options->format,
                                .colour = ag_excerpt_wants_colour(stderr),
                                .max_errors = options->max_errors};
  self->tally = (ag_tally){options->program, self->blank.format, .max_errors = options->max_errors};
  self->outcomes = ag_allocate(NULL, self->path_count, sizeof(outcome));
  if (!self->outcomes || !hire_workers(self))
    return ag_console_error(options->program, "out of memory");
  int error = ag_jobs_run(
      &(ag_jobs){self->path_count, self->worker_count, self, work, take, show_progress});
  if (error)
    return ag_console_error(options->program, "cannot start a thread: %s", strerror(error));
  if (options->expect && !self->tally.has_failed)
    list_untested(self);
  ag_exit status = ag_tally_close(&self->tally);
  mention_idle_rules(self);
  return ag_policy_close(&self->policy, self->verifier) ? AG_EXIT_NOT_DONE : status;
}

// A SARIF log is one document, which holds the results of all inputs.
static ag_exit check_all_in_log(batch *self) {
  const char *program = self->options->program;
  if (ag_sarif_open_log(program, self->verifier))
    return AG_EXIT_NOT_DONE;
  ag_exit status = check_all(self);
  return ferror(stdout) ? AG_EXIT_NOT_DONE : ag_sarif_close_log(program, status);
}

ag_exit ag_check_files(const ag_check_options *options, const ag_rules *const rules[],
                       size_t rule_count, const char *const paths[], size_t path_count) {
  const char *program = options->program;
  if (options->expect && (options->policy.baseline || options->policy.severities.count))
    return ag_console_error(program, "--expect tests the rules as they are declared, so it takes "
                                     "neither --baseline nor --severity");
  ag_verifier *verifier;
  ag_status made = ag_verifier_new(rules, rule_count, &verifier);
  if (made != AG_OK)
    return ag_console_error(program, "%s", ag_status_text(made));
  ag_verifier_set_strict(verifier, options->strict);
  batch self = {.options = options,
                .rules = rules,
                .rule_count = rule_count,
                .verifier = verifier,
                .paths = paths,
                .path_count = path_count};
  ag_exit status = ag_policy_open(&self.policy, program, &options->policy, verifier);
  if (!status)
    status = options->format == AG_FORMAT_SARIF ? check_all_in_log(&self) : check_all(&self);
  free_batch(&self);
  ag_verifier_free(verifier);
  return status;
}
