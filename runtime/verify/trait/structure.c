// The native traits that concern an op's regions and its place in the tree.
#include "verify/job/run.h"
#include "verify/job/wording.h"

bool ag_trait_single_block(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  ag_job *job = run->job;
  bool may_be_empty = run->declaration->op->flags & AG_OP_NO_TERMINATOR;
  bool holds = true;
  for (size_t i = 0; i < ag_op_region_count(op); i++) {
    const ag_region *region = ag_op_region(op, i);
    if (region->block_count > 1)
      holds = ag_fail(job, ag_run_blame(run, op), "expects region #%zu to have 0 or 1 blocks", i);
    else if (region->first && !region->first->first && !may_be_empty)
      holds = ag_fail(job, ag_run_blame(run, op), "expects a non-empty block");
  }
  return holds;
}

bool ag_trait_graph_regions(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  bool holds = true;
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    if (ag_op_region(op, i)->block_count > 1)
      holds = ag_fail(run->job, ag_run_blame(run, op),
                      "expects graph region #%zu to have 0 or 1 blocks", i);
  return holds;
}

bool ag_trait_no_region_arguments(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  size_t count = ag_op_region_count(op);
  bool holds = true;
  for (size_t i = 0; i < count; i++) {
    if (!ag_block_argument_count(ag_op_region(op, i)->first))
      continue;
    ag_buffer *out = ag_finding_begin(run->job, ag_run_blame(run, op));
    ag_buffer_add_text(out, "region ");
    if (count > 1)
      ag_buffer_format(out, "#%zu ", i);
    ag_buffer_add_text(out, "should have no arguments");
    holds = ag_finding_end(run->job);
  }
  return holds;
}

bool ag_trait_has_parent(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  ag_job *job = run->job;
  const ag_op *parent = ag_op_parent(op);
  if (ag_op_is_one_of(parent, trait->op_names, trait->op_name_count))
    return true;
  ag_buffer *out = ag_finding_begin(job, ag_run_blame(run, op));
  ag_buffer_format(out, "expects parent op %s'", trait->op_name_count > 1 ? "to be one of " : "");
  for (uint32_t i = 0; i < trait->op_name_count; i++) {
    ag_buffer_add_text(out, i ? ", " : "");
    ag_buffer_add(out, trait->op_names[i]);
  }
  ag_buffer_add_char(out, '\'');
  if (parent) {
    ag_buffer_add_text(ag_finding_note(job, parent, (ag_str){0}), "its parent is ");
    ag_add_quoted(out, parent->name->text);
  }
  return ag_finding_end(job);
}

static bool check_last_op(ag_run *run, const ag_op *op, const ag_op *last, ag_str wanted) {
  ag_job *job = run->job;
  if (!last || ag_op_is(last, wanted))
    return true;
  ag_buffer *out = ag_finding_begin(job, ag_run_blame(run, op));
  ag_buffer_add_text(out, "expects regions to end with ");
  ag_add_quoted(out, wanted);
  ag_buffer_add_text(out, ", found ");
  ag_add_quoted(out, last->name->text);
  ag_buffer_add_text(ag_finding_note(job, op, (ag_str){0}),
                     "in custom textual format, the absence of terminator implies ");
  ag_add_quoted(out, wanted);
  return ag_finding_end(job);
}

bool ag_trait_implicit_terminator(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  bool holds = true;
  for (size_t i = 0; i < ag_op_region_count(op); i++)
    if (ag_op_region(op, i)->block_count == 1) // else SingleBlock has spoken
      holds &= check_last_op(run, op, ag_op_region(op, i)->first->last, trait->op_names[0]);
  return holds;
}
