// Keeping findings, each once, and handing them over in input order.
#include "base/link.h"
#include "ir/diagnostic/text.h"
#include "ir/print/print.h"
#include "verify/job/job.h"
#include "verify/job/wording.h"

#include <attrgen/str.h>
#include <string.h>

AG_IF_LINKED(ag_append_location_note);

typedef struct ag_kept_note {
  ag_str text;
  const ag_op *op;
  ag_str attribute;
  struct ag_kept_note *next;
} kept_note;

typedef struct ag_finding {
  ag_blame blame;
  ag_str message;
  kept_note *notes;
  size_t note_count;
  const ag_op *last_cause; // the op being visited when it was last found
  size_t cause_count;
  uint32_t order;  // of its op
  size_t sequence; // among all findings
} finding;

// The job's one copy of `text`. A fault that recurs on many ops then takes little memory.
static ag_str intern(ag_job *job, ag_str text) {
  const char *copy =
      text.size ? ag_job_record(job, &job->findings.texts, text.data, text.size, 0) : NULL;
  return copy ? (ag_str){copy, text.size} : (ag_str){0};
}

static ag_str rule_name(const ag_blame *blame) {
  if (blame->check || blame->rule)
    return ag_str_of(blame->check ? ag_check_name(blame->check) : blame->rule);
  return blame->attribute.size ? AG_STR(AG_UNDECLARED_ATTRIBUTE) : AG_STR(AG_UNDECLARED_OP);
}

// Adds the finding being written, or returns NULL if an equal one is there.
static finding *add_finding(ag_job *job, ag_str message) {
  ag_findings *findings = &job->findings;
  ag_blame blame = findings->blame;
  blame.attribute = intern(job, blame.attribute);
  const void *key[] = {blame.op, message.data, blame.attribute.data,
                       blame.is_shared ? NULL : intern(job, rule_name(&blame)).data};
  finding *found = ag_job_record(job, &findings->distinct, key, sizeof key, sizeof *found);
  if (!found)
    return NULL;
  found->cause_count += found->last_cause != findings->visited;
  found->last_cause = findings->visited;
  if (found->blame.op) {
    found->blame.is_warning &= blame.is_warning;
    return NULL;
  }
  found->blame = blame;
  found->message = message;
  found->sequence = findings->all.count;
  findings->is_unsorted |= blame.op != findings->visited;
  return ag_job_require(job, AG_PUSH(job->allocator, &findings->all, found) ? found : NULL);
}

// Takes the text written so far as the message, or as the note that is open.
static void take_text(ag_job *job) {
  ag_findings *findings = &job->findings;
  job->failed |= findings->text.failed;
  if (!findings->has_message && !findings->is_silent)
    findings->open = add_finding(job, intern(job, ag_buffer_text(&findings->text)));
  else if (findings->open)
    findings->open_note->text = intern(job, ag_buffer_text(&findings->text));
  findings->has_message = true;
  findings->text.size = 0;
}

void ag_add_quoted(ag_buffer *out, ag_str text) {
  ag_buffer_add_char(out, '\'');
  ag_buffer_add(out, text);
  ag_buffer_add_char(out, '\'');
}

// A rule that reads no declared name may be about anything, so it holds no other check back.
static void note_suspects(ag_job *job, const ag_blame *blame) {
  ag_findings *findings = &job->findings;
  bool is_own = blame->op == findings->visited && !blame->is_foreign;
  ag_str names = blame->reads ? ag_str_of(blame->reads) : is_own ? blame->attribute : (ag_str){0};
  if (names.size || blame->check->op)
    job->failed |= !ag_suspects_add(&findings->suspects, job->allocator, findings->visited, names);
}

ag_buffer *ag_finding_begin(ag_job *job, ag_blame blame) {
  ag_findings *findings = &job->findings;
  findings->blame = blame;
  if (!AG_FREESTANDING)
    findings->latest_cause = findings->visited;
  findings->has_error |= !blame.is_warning;
  if (!blame.is_warning && blame.check)
    note_suspects(job, &blame);
  if (findings->failed_rules && blame.check)
    findings->failed_rules[blame.check->number] = true;
  if (!blame.is_bare) {
    ag_add_quoted(&findings->text, blame.op->name->text);
    ag_buffer_add_text(&findings->text, " op ");
  }
  return &findings->text;
}

ag_buffer *ag_finding_note(ag_job *job, const ag_op *op, ag_str attribute) {
  ag_findings *findings = &job->findings;
  take_text(job);
  kept_note *note = AG_MESSAGES && findings->open ? ag_job_array(job, 1, sizeof *note) : NULL;
  if (note) {
    *note = (kept_note){.op = op, .attribute = attribute};
    *(findings->open_note ? &findings->open_note->next : &findings->open->notes) = note;
    findings->open->note_count++;
  } else {
    findings->open = NULL;
  }
  findings->open_note = note;
  return &findings->text;
}

bool ag_finding_end(ag_job *job) {
  take_text(job);
  job->findings.open = NULL;
  job->findings.open_note = NULL;
  job->findings.has_message = false;
  return false;
}

bool ag_fail(ag_job *job, ag_blame blame, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  ag_buffer_format_list(ag_finding_begin(job, blame), format, arguments);
  va_end(arguments);
  return ag_finding_end(job);
}

static int by_input_order(const void *left, const void *right) {
  const finding *a = *(const finding *const *)left;
  const finding *b = *(const finding *const *)right;
  if (a->order != b->order)
    return a->order < b->order ? -1 : 1;
  return a->sequence < b->sequence ? -1 : a->sequence > b->sequence;
}

static void sort(ag_job *job) {
  ag_findings *findings = &job->findings;
  for (size_t i = 0; i < findings->all.count; i++)
    findings->all.items[i]->order = ag_tree_order(job, findings->all.items[i]->blame.op);
  ag_sort(findings->all.items, findings->all.count, sizeof *findings->all.items, by_input_order);
}

// One finding on its way to the sink.
typedef struct {
  ag_job *job;
  ag_locator locator;
  AG_VECTOR(ag_note) notes;
  char repeats[64];
} delivery;

static void add_note(delivery *d, ag_str message, ag_place place) {
  if (!AG_PUSH(d->job->allocator, &d->notes, (ag_note){message, place}))
    d->job->failed = true;
}

// As in MLIR, a diagnostic stays on its op's first line, where `expected-error` comments put it. An
// attribute on another line gets a note. A named node has no such custom to keep.
static void keep_on_line_of_op(delivery *d, const ag_op *op, ag_place *place) {
  ag_place start = ag_locator_op_place(&d->locator, op, (ag_str){0});
  if (place->line == start.line || (op->extra && op->extra->node_name))
    return;
  add_note(d, AG_STR("the attribute is here"), *place);
  *place = start;
}

// The mistake in `value` that a reader met soonest after `start`, or 0. An alias has it earlier.
static ag_position mistake_after(const ag_context *context, const ag_node *value,
                                 ag_position start) {
  enum { MOST_IN_ONE_ATTRIBUTE = 64 };
  const ag_malformed_use *uses = context->malformed_uses.items;
  size_t low = 0, count = context->malformed_uses.count;
  for (size_t high = count; low < high;) {
    size_t middle = low + (high - low) / 2;
    if (uses[middle].position < start)
      low = middle + 1;
    else
      high = middle;
  }
  for (size_t i = low; i < count && i < low + MOST_IN_ONE_ATTRIBUTE; i++)
    if (uses[i].value == value)
      return uses[i].position;
  return 0;
}

static void point_at_mistake(delivery *d, const ag_blame *blame, ag_place *place) {
  ag_position start = ag_op_position(blame->op);
  if (blame->attribute.size)
    start = ag_locator_find_attr(&d->locator, start, blame->attribute);
  ag_position mistake = mistake_after(d->job->context, blame->malformed, start);
  ag_place exact = mistake ? ag_locator_place(&d->locator, mistake) : *place;
  if (exact.line == place->line)
    *place = exact;
}

static void refine_place(delivery *d, const ag_blame *blame, ag_place *place) {
  if (blame->malformed && !blame->position)
    point_at_mistake(d, blame, place);
  if (blame->position)
    *place = ag_locator_place(&d->locator, blame->position);
  else
    keep_on_line_of_op(d, blame->op, place);
}

static void note_repeats(delivery *d, const finding *found) {
  if (found->cause_count < 2 || found->blame.is_shared)
    return;
  static const char words[] = " ops raise this fault";
  char *end = memcpy(d->repeats + sizeof d->repeats - sizeof words, words, sizeof words);
  add_note(d, ag_str_of(ag_decimal_of(found->cause_count, end).data), (ag_place){0});
}

static void note_location(delivery *d, const ag_op *op) {
  ag_buffer *text = &d->job->findings.text;
  text->size = 0;
  if (AG_IS_LINKED(ag_append_location_note) && ag_append_location_note(text, op))
    add_note(d, ag_buffer_text(text), (ag_place){0});
  d->job->failed |= text->failed;
}

static void note_origin(delivery *d, const ag_blame *blame) {
  ag_origin origin = blame->check ? ag_check_origin(blame->check) : (ag_origin){0};
  if (!origin.line)
    return;
  ag_place place = {.file = ag_str_of(blame->check->rules->files[origin.file]),
                    .line = blame->line ? blame->line : origin.line};
  add_note(d, AG_STR("declared here"), place);
}

static void deliver(delivery *d, const finding *found, const ag_sink *sink) {
  const ag_blame *blame = &found->blame;
  ag_diagnostic diagnostic = ag_locator_describe(
      &d->locator, blame->op, blame->is_foreign ? (ag_str){0} : blame->attribute);
  d->notes.count = 0;
  if (AG_READS_FILES)
    refine_place(d, blame, &diagnostic.place);
  for (const kept_note *note = found->notes; note; note = note->next)
    add_note(d, note->text, ag_locator_op_place(&d->locator, note->op, note->attribute));
  if (AG_MESSAGES) {
    note_repeats(d, found);
    note_location(d, blame->op);
    note_origin(d, blame);
  }
  diagnostic.severity = blame->is_warning ? AG_SEVERITY_WARNING : AG_SEVERITY_ERROR;
  diagnostic.message = found->message;
  diagnostic.rule = rule_name(blame);
  diagnostic.attribute = blame->attribute;
  diagnostic.notes = d->notes.items;
  diagnostic.note_count = d->notes.count;
  d->job->failed |= d->locator.failed;
  if (!d->job->failed)
    sink->report(sink->user, &diagnostic);
}

ag_status ag_findings_deliver(ag_job *job, const ag_sink *sink) {
  ag_findings *findings = &job->findings;
  if (findings->all.count > 1 && findings->is_unsorted)
    sort(job);
  if (findings->all.count > 0) {
    delivery d = {.job = job, .locator = ag_locator_new(job->context, job->allocator)};
    for (size_t i = 0; i < findings->all.count && !job->failed; i++)
      deliver(&d, findings->all.items[i], sink);
    ag_free(job->allocator, d.notes.items);
    ag_locator_free(&d.locator);
  }
  return job->failed ? AG_OUT_OF_MEMORY : findings->has_error ? AG_INVALID : AG_OK;
}
