// Searches up and down the tree of ops, and the indexes of peers and symbols.
#include "verify/job/job.h"

#include <attrgen/symbol.h>
#include <attrgen/walk.h>

const ag_op *ag_tree_nobody(void) {
  static const ag_op nobody;
  return &nobody;
}

static const ag_op **answer_for(ag_job *job, ag_memo *memo, const ag_op *op) {
  return ag_job_op_memo(job, memo, op, sizeof(const ag_op *));
}

static void number_tree(ag_job *job, const ag_op *top) {
  while (ag_op_parent(top))
    top = ag_op_parent(top);
  for (const ag_op *op = top; op && !job->failed; op = ag_walk_next(top, op)) {
    uint32_t *order = ag_job_op_memo(job, &job->tree.order, op, sizeof *order);
    if (order && AG_PUSH(job->allocator, &job->tree.ops, op))
      *order = (uint32_t)job->tree.ops.count;
    else
      job->failed = true;
  }
}

uint32_t ag_tree_order(ag_job *job, const ag_op *op) {
  const uint32_t *order = ag_job_op_memo(job, &job->tree.order, op, sizeof *order);
  if (order && !*order && !job->failed)
    number_tree(job, op);
  return order ? *order : 0;
}

const ag_op *ag_tree_nearest(ag_job *job, ag_memo *memo, const ag_op *op, ag_op_test *test,
                             void *user) {
  const ag_op *found = ag_tree_nobody();
  const ag_op *end = op;
  for (; end; end = ag_op_parent(end)) {
    const ag_op **answer = answer_for(job, memo, end);
    if (!answer)
      return NULL;
    if (!*answer && test(user, end))
      *answer = end;
    if (*answer) {
      found = *answer;
      break;
    }
  }
  for (; op != end; op = ag_op_parent(op))
    *answer_for(job, memo, op) = found;
  return ag_tree_somebody(found);
}

// Enters `op` on the guess that nothing inside passes. Returns what was known before, or NULL.
static const ag_op *enter(ag_job *job, ag_memo *memo, const ag_op *op) {
  const ag_op **answer = ag_op_region_count(op) ? answer_for(job, memo, op) : NULL;
  if (!answer)
    return ag_tree_nobody();
  const ag_op *known = *answer;
  if (!known)
    *answer = ag_tree_nobody();
  return known;
}

const ag_op *ag_tree_first_inside(ag_job *job, ag_memo *memo, const ag_op *op, ag_op_test *test,
                                  void *user) {
  const ag_op *found = enter(job, memo, op);
  if (found)
    return ag_tree_somebody(found);
  const ag_op *inner = ag_walk_next(op, op);
  while (inner) {
    found = test(user, inner) ? inner : enter(job, memo, inner);
    if (ag_tree_somebody(found))
      break;
    inner = found ? ag_walk_skip(op, inner) : ag_walk_next(op, inner);
  }
  if (!inner)
    return NULL;
  while (inner != op) { // the guess was wrong for the ops still open
    inner = ag_op_parent(inner);
    *answer_for(job, memo, inner) = found;
  }
  return found;
}

static bool is_module(void *user, const ag_op *op) {
  (void)user;
  return !ag_op_parent(op) || ag_op_is(op, AG_STR("builtin.module"));
}

// The nearest module at or around `op`. The outermost op counts as one.
static const ag_op *module_at(ag_job *job, const ag_op *op) {
  if (!ag_op_region_count(op) && ag_op_parent(op))
    op = ag_op_parent(op); // most ops then need no entry in the memo
  return ag_tree_nearest(job, &job->tree.modules, op, is_module, NULL);
}

typedef struct {
  ag_op_list *first, *last;
} op_queue;

static void append(ag_job *job, op_queue *queue, const ag_op *op) {
  ag_op_list *link = ag_job_array(job, 1, sizeof *link);
  if (!link)
    return;
  link->op = op;
  *(queue->last ? &queue->last->next : &queue->first) = link;
  queue->last = link;
}

// The ops of `module` on which the attribute `name` has `value`. Under the value NULL, a list that
// is not empty says that the module has been indexed by that name.
static op_queue *group(ag_job *job, const ag_op *module, uint32_t name, const ag_attr *value) {
  uint32_t key[] = {module->serial, name, value ? value->node.id : 0};
  return ag_job_record(job, &job->tree.groups, key, sizeof key, sizeof(op_queue));
}

static void index_module(ag_job *job, const ag_op *module, uint32_t name) {
  op_queue *indexed = group(job, module, name, NULL);
  if (!indexed || indexed->first)
    return;
  append(job, indexed, module);
  for (const ag_op *op = ag_walk_next(module, module); op;) {
    const ag_attr *value = ag_op_attr_by_id(op, name);
    op_queue *members = value ? group(job, module, name, value) : NULL;
    if (members)
      append(job, members, op);
    op = is_module(NULL, op) ? ag_walk_skip(module, op) : ag_walk_next(module, op);
  }
}

const ag_op_list *ag_tree_peers(ag_job *job, const ag_op *op, uint32_t ours, uint32_t theirs) {
  const ag_attr *value = ours && theirs ? ag_op_attr_by_id(op, ours) : NULL;
  const ag_op *module = value ? module_at(job, ag_op_parent(op) ? ag_op_parent(op) : op) : NULL;
  if (!module || job->failed)
    return NULL;
  op_queue *members = group(job, module, theirs, value);
  if (members && !members->first)
    index_module(job, module, theirs);
  return members ? members->first : NULL;
}

static void add_symbols(ag_job *job, ag_map *table, const ag_block *block) {
  for (ag_op *op = block->first; op; op = op->next) {
    ag_str name = ag_symbol_name(op);
    void **place = name.size ? ag_job_require(job, ag_map_at(table, name)) : NULL;
    if (place && !*place)
      *place = op;
  }
}

static const ag_op *find_symbol(ag_job *job, const ag_op *scope, ag_str name) {
  ag_map **table = ag_job_op_memo(job, &job->tree.symbols, scope, sizeof *table);
  if (!table)
    return NULL;
  if (!*table) {
    *table = ag_job_new_map(job);
    for (size_t i = 0; *table && i < ag_op_region_count(scope); i++)
      for (const ag_block *block = ag_op_region(scope, i)->first; block; block = block->next)
        add_symbols(job, *table, block);
  }
  return *table ? ag_map_get(*table, name) : NULL;
}

static const ag_op *resolve(ag_job *job, const ag_op *from, const ag_attr *reference) {
  const ag_op *found = module_at(job, from);
  for (size_t i = 0; found && i < ag_attr_symbol_length(reference); i++)
    found = find_symbol(job, found, ag_attr_symbol_name(reference, i));
  return found;
}

// What `searched` holds for a container: this, or 1 more than the serial of the last op to open it.
#define NO_REFERENCES UINT32_MAX

// Appends what `attr` names, and returns whether it holds any reference. Its depth is bounded by
// AG_MAX_NESTING.
static bool collect_callees(ag_job *job, const ag_op *op, const ag_attr *attr, op_queue *callees) {
  if (ag_attr_has_kind(attr, AG_ATTR_SYMBOL_REF)) {
    const ag_op *callee = resolve(job, op, attr);
    if (callee)
      append(job, callees, callee);
    return true;
  }
  bool is_array = ag_attr_has_kind(attr, AG_ATTR_ARRAY);
  if (!is_array && !ag_attr_has_kind(attr, AG_ATTR_DICTIONARY))
    return false;
  uint32_t *searched = ag_job_node_memo(job, &job->tree.searched, attr->node.id, sizeof *searched);
  if (!searched || *searched == NO_REFERENCES)
    return false;
  if (*searched == op->serial + 1)
    return true;
  bool has_references = false;
  for (size_t i = 0, count = (size_t)ag_attr_count(attr); i < count; i++) {
    const ag_attr *part = is_array ? ag_attr_item(attr, i) : ag_attr_entry(attr, i).value;
    has_references |= collect_callees(job, op, part, callees);
  }
  *searched = has_references ? op->serial + 1 : NO_REFERENCES;
  return has_references;
}

const ag_op_list *ag_tree_callees(ag_job *job, const ag_op *op) {
  static const ag_op_list none;
  const ag_op_list **known = ag_job_op_memo(job, &job->tree.callees, op, sizeof *known);
  if (!known)
    return NULL;
  if (!*known) {
    op_queue callees = {0};
    const ag_entry *entries = ag_op_entries(op);
    for (uint32_t i = 0; i < op->entry_count; i++)
      collect_callees(job, op, ag_context_attr(job->context, entries[i].value), &callees);
    *known = callees.first ? callees.first : &none;
  }
  return *known == &none ? NULL : *known;
}
