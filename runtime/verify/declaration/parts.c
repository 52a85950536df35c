// An op's operands, results, regions and successors: how they fall into groups,
// and whether each satisfies its group's constraint.
#include "base/link.h"
#include "ir/print/print.h"
#include "verify/declaration/declaration.h"
#include "verify/job/notes.h"

AG_LINKABLE(groups);

// Reports sizes that are negative or do not add up. `noun` and `key` are as MLIR names them.
static bool report_sizes(const ag_declaration *declaration, const ag_op *op, ag_sizes sizes,
                         const char *noun, ag_str key, size_t found) {
  ag_job *job = declaration->run->job;
  ag_blame blame = ag_blame_op(declaration, op);
  if (sizes.problem == AG_SIZES_NEGATIVE)
    return ag_fail(job, blame, "'%.*s' attribute cannot have negative elements", AG_STR_ARGS(key));
  ag_buffer_format(ag_finding_begin(job, blame),
                   "%s count (%zu) does not match with the total size (%llu) specified in "
                   "attribute '%.*s'",
                   noun, found, (unsigned long long)sizes.total, AG_STR_ARGS(key));
  if (!sizes.attr)
    ag_buffer_format(ag_finding_note(job, NULL, (ag_str){0}),
                     "it has no '%.*s' = array<i32: ...> with a size for each %s group",
                     AG_STR_ARGS(key), noun);
  return ag_finding_end(job);
}

static ag_sizes segment_sizes(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  return ag_segment_sizes(&declaration->groups[part], op, ag_part_size(op, part));
}

bool ag_check_segments_as_parsed(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  ag_sizes sizes = segment_sizes(declaration, op, part);
  if (sizes.problem != AG_SIZES_WRONG_KIND && sizes.problem != AG_SIZES_WRONG_LENGTH)
    return true;
  ag_buffer *out = ag_begin_invalid_properties(declaration, op, sizes.key);
  if (sizes.problem == AG_SIZES_WRONG_KIND)
    ag_buffer_add_text(out, "expected DenseI32ArrayAttr for key `value`");
  else
    ag_buffer_format(out, "size mismatch in attribute conversion: %llu vs %u",
                     (unsigned long long)ag_attr_count(sizes.attr),
                     (unsigned)declaration->groups[part].count);
  return ag_finding_end(declaration->run->job);
}

bool ag_check_segments(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  ag_sizes sizes = segment_sizes(declaration, op, part);
  return sizes.problem == AG_SIZES_FINE ||
         report_sizes(declaration, op, sizes, ag_part_nouns[part],
                      ag_str_of(declaration->groups[part].sizes_key), ag_part_size(op, part));
}

// One group of the op being checked.
typedef struct {
  const ag_declaration *declaration;
  const ag_op *op;
  ag_part part;
  const ag_group_spec *spec;
  const ag_constraint *constraint;
} group;

static ag_buffer *begin_finding(const group *g, size_t index) {
  ag_blame blame = ag_blame_op(g->declaration, g->op);
  blame.reads = g->spec->name;
  ag_buffer *out = ag_finding_begin(g->declaration->run->job, blame);
  ag_buffer_format(out, "%s #%zu ", ag_part_nouns[g->part], index);
  return out;
}

static bool check_type(const group *g, size_t index) {
  ag_run *run = g->declaration->run;
  const ag_value *value = ag_part_value(g->op, g->part, index);
  if (!value)
    return ag_fail(run->job, ag_blame_op(g->declaration, g->op), "operand #%zu is not set", index);
  if (ag_run_has_passed(run, g->spec->constraint, value->type))
    return true;
  const ag_type *type = ag_context_type(run->job->context, value->type);
  if (ag_run_type_satisfies(run, g->op, type, g->spec->constraint))
    return true;
  ag_fault fault = ag_fault_begin(run->job);
  ag_run_test_type(run, g->op, type, g->spec->constraint, &fault);
  ag_buffer *out = begin_finding(g, index);
  ag_buffer_add_text(out, "must be ");
  ag_add_summary(out, g->constraint->summary, &fault, NULL, type);
  ag_buffer_add_text(out, ", but got '");
  ag_append_type(out, type, AG_QUOTED_TYPE_LIMIT);
  ag_buffer_add_char(out, '\'');
  ag_note_fault(&fault);
  return ag_finding_end(run->job);
}

static bool check_member(const group *g, size_t index) {
  if (g->part == AG_OPERANDS || g->part == AG_RESULTS)
    return check_type(g, index);
  if (g->part == AG_REGIONS ? g->constraint->test.region(ag_op_region(g->op, index))
                            : g->constraint->test.block(ag_op_successor(g->op, index)))
    return true;
  ag_buffer *out = begin_finding(g, index);
  if (g->spec->name && *g->spec->name)
    ag_buffer_format(out, "('%s') ", g->spec->name);
  ag_buffer_add_text(out, "failed to verify constraint: ");
  ag_buffer_add(out, g->constraint->summary);
  return ag_finding_end(g->declaration->run->job);
}

// An attribute that is absent or of another kind has been reported as such.
static bool check_nested(const group *g, ag_range range) {
  ag_run *run = g->declaration->run;
  ag_str key = run->rules->keys[g->spec->segment_key];
  const ag_attr *attr = ag_run_attr(run, g->op, g->spec->segment_key);
  ag_sizes sizes = ag_sizes_from(key, attr, range.count);
  if (sizes.problem == AG_SIZES_FINE)
    return true;
  return attr && sizes.problem != AG_SIZES_WRONG_KIND &&
         report_sizes(g->declaration, g->op, sizes, g->spec->name ? g->spec->name : "", key,
                      range.count);
}

// MLIR leaves these faults to each op's own verifier, so they are only warnings. Accessors would
// miss a value.
static ag_buffer *begin_warning(const group *g) {
  ag_blame blame = ag_blame_op(g->declaration, g->op);
  blame.is_warning = true;
  return ag_finding_begin(g->declaration->run->job, blame);
}

static void warn_of_leftovers(const group *g, const ag_groups *groups) {
  size_t count = ag_part_size(g->op, g->part) - groups->single_count;
  ag_buffer_format(begin_warning(g), "cannot share its %zu variadic %s%s equally among %u groups",
                   count, ag_part_nouns[g->part], count == 1 ? "" : "s",
                   (unsigned)(groups->count - groups->single_count));
  ag_finding_end(g->declaration->run->job);
}

static void warn_of_size(const group *g, ag_range range) {
  ag_buffer_format(begin_warning(g), "%s group starting at #%zu should have 1 element, but has %zu",
                   ag_part_nouns[g->part], range.first, range.count);
  ag_finding_end(g->declaration->run->job);
}

static bool check_group(const group *g, ag_range range) {
  bool holds = true;
  if (g->spec->arity == AG_ARITY_OPTIONAL && range.count > 1)
    holds = ag_fail(g->declaration->run->job, ag_blame_op(g->declaration, g->op),
                    "%s group starting at #%zu requires 0 or 1 element, but found %zu",
                    ag_part_nouns[g->part], range.first, range.count);
  if (g->spec->arity == AG_ARITY_NESTED)
    holds = check_nested(g, range);
  for (size_t i = 0; ag_constraint_has_test(g->constraint) && i < range.count; i++)
    holds &= check_member(g, range.first + i);
  if (g->spec->arity == AG_ARITY_SINGLE && range.count != 1 && holds)
    warn_of_size(g, range);
  return holds;
}

bool ag_check_members(const ag_declaration *declaration, const ag_op *op, ag_part part) {
  const ag_groups *groups = &declaration->groups[part];
  ag_dealer dealer = ag_dealer_start(groups, op, ag_part_size(op, part));
  group g = {.declaration = declaration, .op = op, .part = part};
  bool holds = true;
  for (g.spec = groups->specs; g.spec < groups->specs + groups->count; g.spec++) {
    g.constraint = &declaration->run->rules->constraints[g.spec->constraint];
    holds &= check_group(&g, ag_deal(&dealer));
  }
  if (holds && dealer.next < ag_part_size(op, part))
    warn_of_leftovers(&g, groups);
  return holds;
}
