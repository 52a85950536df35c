// The Callee relation: the ops that symbol references name, at any depth in an op's attributes.
//
// Many ops may share one array of symbols. So the callees of an attribute are worked out once for
// each module, as a tree of the attribute's own shape, and its parts are searched once each.
#include "verify/relation/relation.h"

// The op that a reference names, or else those parts of an array or dictionary that name any: two
// or more, and each once. Recursion over it is bounded by AG_MAX_NESTING.
typedef struct callees {
  const ag_op *op;
  struct callees **parts;
  size_t count;
  size_t gathering; // the number of the latest one that took it as a part
} callees;

// What an attribute gave in the module that asked last. Nothing more is kept of one that has no
// node of its own in a module, so many small modules can share it at no cost in memory.
typedef struct {
  const ag_op *module;
  callees *found;
  bool has_references; // even if they name nothing
} latest_answer;

static bool may_hold_references(const ag_attr *attr) {
  ag_attr_kind kind = ag_attr_kind_of(attr);
  return kind == AG_ATTR_SYMBOL_REF || kind == AG_ATTR_ARRAY || kind == AG_ATTR_DICTIONARY;
}

static latest_answer look_into(ag_job *job, const ag_op *module, const ag_attr *attr);

static const ag_attr *part_of(const ag_attr *container, size_t index) {
  return ag_attr_has_kind(container, AG_ATTR_ARRAY) ? ag_attr_item(container, index)
                                                    : ag_attr_entry(container, index).value;
}

static callees *resolve_reference(ag_job *job, const ag_op *module, const ag_attr *reference) {
  const ag_op *op = module;
  for (size_t i = 0; op && i < ag_attr_symbol_length(reference); i++)
    op = ag_tree_symbol(job, op, ag_attr_symbol_name(reference, i));
  callees *leaf = op ? ag_job_op_memo(job, &job->tree.callee_leaves, op, sizeof *leaf) : NULL;
  if (leaf)
    leaf->op = op;
  return leaf;
}

// Counts the different things that the parts of `container` name, all of which have been looked
// into, and writes up to `room` of them.
static size_t gather(ag_job *job, const ag_op *module, const ag_attr *container, callees **out,
                     size_t room) {
  size_t gathering = ++job->tree.gatherings;
  size_t count = 0;
  for (size_t i = 0; i < (size_t)ag_attr_count(container); i++) {
    callees *part = look_into(job, module, part_of(container, i)).found;
    if (!part || part->gathering == gathering)
      continue;
    part->gathering = gathering;
    if (count < room)
      out[count] = part;
    count++;
  }
  return count;
}

static latest_answer resolve_container(ag_job *job, const ag_op *module, const ag_attr *container) {
  uint32_t key[] = {module->serial, container->node.id};
  latest_answer answer = {.module = module};
  if (job->tree.callees)
    answer.found = ag_map_get(job->tree.callees, (ag_str){(const char *)key, sizeof key});
  if (answer.found)
    return (latest_answer){module, answer.found, true};
  bool parts_differ = false;
  for (size_t i = 0; i < (size_t)ag_attr_count(container); i++) {
    latest_answer part = look_into(job, module, part_of(container, i));
    answer.has_references |= part.has_references;
    parts_differ |= answer.found && part.found && part.found != answer.found;
    answer.found = part.found ? part.found : answer.found;
  }
  if (!parts_differ)
    return answer;
  size_t count = gather(job, module, container, NULL, 0);
  callees **parts = ag_job_array(job, count, sizeof *parts);
  answer.found = ag_job_record(job, &job->tree.callees, key, sizeof key, sizeof(callees));
  if (parts && answer.found)
    *answer.found =
        (callees){.parts = parts, .count = gather(job, module, container, parts, count)};
  return answer;
}

static latest_answer look_into(ag_job *job, const ag_op *module, const ag_attr *attr) {
  latest_answer *latest =
      may_hold_references(attr) && !job->failed
          ? ag_job_node_memo(job, &job->tree.latest_callees, attr->node.id, sizeof *latest)
          : NULL;
  if (!latest)
    return (latest_answer){0};
  if (latest->module == module || (latest->module && !latest->has_references))
    return *latest;
  if (ag_attr_has_kind(attr, AG_ATTR_SYMBOL_REF))
    return *latest = (latest_answer){module, resolve_reference(job, module, attr), true};
  return *latest = resolve_container(job, module, attr);
}

// NULL if the attribute of `op` at `index` names nothing.
static const callees *callees_of_entry(ag_job *job, const ag_op *op, uint32_t index) {
  const ag_attr *attr = ag_context_attr(job->context, ag_op_entries(op)[index].value);
  return may_hold_references(attr) ? look_into(job, ag_tree_module(job, op), attr).found : NULL;
}

static const ag_op *search_among(ag_query *q, const callees *some) {
  if (!some || some->op)
    return some ? ag_query_pick(q, some->op) : NULL;
  ag_map *answers = q->state;
  const ag_op **answer = ag_job_record(q->run->job, &answers, &some, sizeof some, sizeof *answer);
  q->state = answers;
  if (!answer || *answer)
    return answer ? ag_tree_somebody(*answer) : NULL;
  const ag_op *found = NULL;
  for (size_t i = 0; i < some->count && !found; i++)
    found = search_among(q, some->parts[i]);
  return ag_tree_keep(answer, found);
}

static const ag_op *search_callees(ag_query *q, const ag_op *op) {
  const ag_op **answer = ag_job_op_memo(q->run->job, &q->answers, op, sizeof *answer);
  if (!answer || *answer)
    return answer ? ag_tree_somebody(*answer) : NULL;
  const ag_op *found = NULL;
  for (uint32_t i = 0; i < op->entry_count && !found; i++)
    found = search_among(q, callees_of_entry(q->run->job, op, i));
  return ag_tree_keep(answer, found);
}

// Adds edges from an op or a hub to `some`. Returns false if the step ends among them.
static bool add_some(ag_step *step, const ag_op *from, ag_hub *from_hub, const callees *some) {
  if (!some)
    return true;
  bool goes_on = !step->ends || !search_among(step->ends, some);
  if (some->op) {
    ag_step_to_op(step, from, from_hub, goes_on ? some->op : NULL);
    return goes_on;
  }
  ag_hub *hub = ag_job_record(step->run->job, &step->hubs, &some, sizeof some, sizeof *hub);
  for (size_t i = 0; hub && !hub->entries && i < some->count; i++)
    if (!add_some(step, NULL, hub, some->parts[i]))
      break;
  ag_step_to_hub(step, from, from_hub, hub);
  return goes_on;
}

static void add_callees(ag_step *step, const ag_op *op) {
  for (uint32_t i = 0; i < op->entry_count; i++)
    if (!add_some(step, op, NULL, callees_of_entry(step->run->job, op, i)))
      return;
}

const ag_relation ag_relation_callee = {search_callees, .add_edges = add_callees};
