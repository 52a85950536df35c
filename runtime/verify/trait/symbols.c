// The traits of symbols and of the ops that hold them.
#include "ir/print/print.h"
#include "verify/job/run.h"
#include "verify/job/wording.h"

#include <attrgen/symbol.h>

#define NAME AG_STR("sym_name")
#define VISIBILITY AG_STR("sym_visibility")

static ag_blame blame_attribute(const ag_run *run, const ag_op *op, ag_str name) {
  ag_blame blame = ag_run_blame(run, op);
  blame.attribute = name;
  return blame;
}

static bool report_nameless(ag_run *run, const ag_op *op) {
  return ag_fail(run->job, blame_attribute(run, op, NAME), "requires string attribute 'sym_name'");
}

// An op that declares `sym_name` has said for itself whether that may be absent.
bool ag_trait_symbol_named(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  const ag_op_spec *spec = run->declaration->op;
  for (uint32_t i = 0; i < spec->attr_count; i++)
    if (ag_str_equal(run->rules->keys[spec->attrs[i].key], NAME))
      return true;
  return ag_op_attr(op, NAME) || report_nameless(run, op);
}

// Without a name the op is no symbol, so this ends the checks of the trait.
bool ag_trait_symbol_attrs(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  const ag_attr *name = ag_op_attr(op, NAME), *visibility = ag_op_attr(op, VISIBILITY);
  if (!ag_attr_has_kind(name, AG_ATTR_STRING))
    return name && report_nameless(run, op);
  bool is_string = ag_attr_has_kind(visibility, AG_ATTR_STRING);
  if (!visibility || (is_string && (ag_symbol_visibility_of(op) != AG_SYMBOL_PUBLIC ||
                                    ag_str_equal(ag_attr_text(visibility), AG_STR("public")))))
    return true;
  ag_buffer *out = ag_finding_begin(run->job, blame_attribute(run, op, VISIBILITY));
  ag_buffer_add_text(
      out, is_string ? "visibility expected to be one of [\"public\", \"private\", \"nested\"]"
                     : "requires visibility attribute 'sym_visibility' to be a string attribute");
  ag_buffer_add_text(out, ", but got ");
  ag_append_attr(out, visibility, AG_QUOTED_VALUE_LIMIT);
  return ag_finding_end(run->job);
}

bool ag_trait_symbol_defined(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  return ag_op_region_count(op) == 0 || ag_op_region(op, 0)->first ||
         ag_symbol_visibility_of(op) != AG_SYMBOL_PUBLIC ||
         ag_fail(run->job, ag_run_blame(run, op),
                 "symbol declaration cannot have public visibility");
}

// NULL if nothing declares the op, or if there is no verifier to ask.
static const ag_op_spec *declaration_of(const ag_job *job, const ag_op *op) {
  const ag_op_listing *listing =
      op && job->verifier ? ag_map_get(&job->verifier->ops, op->name->text) : NULL;
  return listing && listing->declarations ? listing->declarations->check->op : NULL;
}

bool ag_trait_symbol_place(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  ag_job *job = run->job;
  if (op->result_count > 0)
    return ag_fail(job, ag_run_blame(run, op), "symbols must not have results");
  const ag_op *parent = ag_op_parent(op);
  const ag_op_spec *declared = declaration_of(job, parent);
  if (!declared || declared->flags & AG_OP_SYMBOL_TABLE)
    return true;
  ag_buffer *out = ag_finding_begin(job, ag_run_blame(run, op));
  ag_buffer_add_text(out, "symbol's parent must have the SymbolTable trait");
  ag_buffer_add_text(ag_finding_note(job, parent, (ag_str){0}), "its parent is ");
  ag_add_quoted(out, parent->name->text);
  return ag_finding_end(job);
}

// Names are interned, and a table is checked all at once. So it is enough to keep, for each name,
// its first owner in the latest table that has it.
static bool check_unique(ag_run *run, const ag_op *symbol) {
  ag_job *job = run->job;
  const ag_attr *name = ag_op_attr(symbol, NAME);
  const ag_op **first =
      ag_attr_has_kind(name, AG_ATTR_STRING)
          ? ag_job_node_memo(job, &job->symbol_owners, name->node.id, sizeof(const ag_op *))
          : NULL;
  if (first && (!*first || (*first)->block != symbol->block))
    *first = symbol;
  if (!first || *first == symbol)
    return true;
  ag_blame blame = blame_attribute(run, symbol, NAME);
  blame.is_bare = true;
  ag_buffer *out = ag_finding_begin(job, blame);
  ag_buffer_add_text(out, "redefinition of symbol named ");
  ag_add_quoted(out, ag_attr_text(name));
  ag_buffer_add_text(ag_finding_note(job, *first, (ag_str){0}),
                     "see existing symbol definition here");
  return ag_finding_end(job);
}

bool ag_trait_symbol_table(ag_run *run, const ag_op *op, const ag_trait_spec *trait) {
  (void)trait;
  bool has_one_region = ag_op_region_count(op) == 1;
  if (!has_one_region || ag_op_region(op, 0)->block_count != 1)
    return ag_fail(run->job, ag_run_blame(run, op),
                   "Operations with a 'SymbolTable' must have exactly one %s",
                   has_one_region ? "block" : "region");
  bool holds = true;
  for (const ag_op *inner = ag_op_region(op, 0)->first->first; inner; inner = inner->next)
    holds &= check_unique(run, inner);
  return holds;
}
