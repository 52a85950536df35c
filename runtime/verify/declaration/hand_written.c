// Runs the user's verifier of an op, and turns what it reports into findings of the job.
#include "base/link.h"
#include "verify/declaration/declaration.h"
#include "verify/job/wording.h"

AG_LINKABLE(verifiers);

typedef struct {
  const ag_declaration *declaration;
  const ag_op *op;
} verifier_call;

static void add_finding(void *user, const ag_diagnostic *diagnostic) {
  const verifier_call *call = user;
  ag_job *job = call->declaration->run->job;
  ag_blame blame = ag_blame_op(call->declaration, diagnostic->op ? diagnostic->op : call->op);
  blame.attribute = diagnostic->attribute;
  blame.is_warning = diagnostic->severity == AG_SEVERITY_WARNING;
  blame.is_bare = true;
  ag_buffer_add(ag_finding_begin(job, blame), diagnostic->message);
  for (size_t i = 0; i < diagnostic->note_count; i++)
    ag_buffer_add(ag_finding_note(job, NULL, (ag_str){0}), diagnostic->notes[i].message);
  ag_finding_end(job);
}

void ag_check_hand_written(const ag_declaration *declaration, const ag_op *op) {
  if (!ag_suspects_include(&declaration->run->job->findings.suspects, op, NULL))
    declaration->spec->verifier(op, &(ag_sink){add_finding, &(verifier_call){declaration, op}});
}
