// The passes: a worklist that follows operands backwards, and walks that edit attributes.
#include "passes.h"

#include <attrgen/attrgen.h>

#define HOST_MARK AG_STR("_xla_outside_compilation")
#define DEVICE AG_STR("device")

static bool runs_on_host(const ag_op *op) { return ag_op_has_attr(op, HOST_MARK); }

static bool is_in_cluster(const ag_op *op) {
  return ag_op_find_ancestor(op, AG_STR("tf_device.cluster")) != NULL;
}

static bool lives_on_host(const ag_value *value) {
  const ag_type *element = ag_type_element(ag_value_type(value));
  return ag_type_is_dialect(element, AG_STR("tf_type"), AG_STR("string")) ||
         ag_type_is_dialect(element, AG_STR("tf_type"), AG_STR("variant"));
}

// Host ops whose producers are still to be looked at. No op enters twice.
typedef struct {
  ag_op **ops;
  size_t count;
} worklist;

static ag_walk_action enlist_host_op(void *user, ag_op *op) {
  worklist *pending = user;
  if (runs_on_host(op))
    pending->ops[pending->count++] = op;
  return AG_WALK_ADVANCE;
}

// The ops inside a host op run on the host too, so their operands count as its own.
static void mark_producers(worklist *pending, ag_op *host_op, const ag_attr *mark) {
  for (const ag_op *op = host_op; op; op = ag_walk_next(host_op, op)) {
    for (size_t i = 0; i < ag_op_operand_count(op); i++) {
      const ag_value *operand = ag_op_operand(op, i);
      ag_op *producer = ag_value_owner(operand); // of a block's argument, the op around the block
      if (!lives_on_host(operand) || runs_on_host(producer) || !is_in_cluster(producer) ||
          ag_op_contains(host_op, producer))
        continue;
      ag_op_set_attr(producer, HOST_MARK, mark);
      enlist_host_op(pending, producer);
    }
  }
}

// A region that has moved to the host takes its ops along, and they need no marks of their own.
static ag_walk_action unmark_inside_host_op(void *mark, ag_op *op) {
  if (ag_op_attr(op, HOST_MARK) != mark) // equal attributes are equal pointers
    return AG_WALK_ADVANCE;
  for (ag_op *inner = ag_walk_next(op, op); inner; inner = ag_walk_next(op, inner))
    ag_op_erase_attr(inner, HOST_MARK);
  return AG_WALK_SKIP;
}

void tpu_spread_host_marks(ag_op *module) {
  ag_context *context = ag_op_context(module);
  const ag_attr *mark = ag_attr_new_string(context, AG_STR("auto"));
  worklist pending = {ag_context_allocate(context, ag_context_op_count(context) * sizeof(ag_op *)),
                      0};
  if (!mark || !pending.ops)
    return;
  ag_walk(module, AG_PRE_ORDER, enlist_host_op, &pending);
  while (pending.count > 0)
    mark_producers(&pending, pending.ops[--pending.count], mark);
  ag_walk(module, AG_PRE_ORDER, unmark_inside_host_op, (void *)mark);
}

static bool is_launch(const ag_op *op) { return ag_op_is(op, AG_STR("tf_device.launch")); }

// Any other device is left as it is, for the rules to judge.
static bool leaves_device_open(const ag_op *op) {
  ag_str device;
  return ag_op_get_string(op, DEVICE, &device) ? device.size == 0 : !ag_op_has_attr(op, DEVICE);
}

static ag_walk_action take_device(void *launch, ag_op *op) {
  if (op != launch && is_launch(op))
    return AG_WALK_SKIP; // it has a device of its own to hand down
  if (ag_str_equal(ag_op_dialect(op), AG_STR("tf")) && leaves_device_open(op))
    ag_op_copy_attr(op, launch, DEVICE);
  return AG_WALK_ADVANCE;
}

void tpu_hand_down_devices(ag_op *module) {
  for (ag_op *op = module; op; op = ag_walk_next(module, op))
    if (is_launch(op))
      ag_walk(op, AG_PRE_ORDER, take_device, op);
}
