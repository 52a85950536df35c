// DeviceIn: whether a device name selects one of a list, in logarithmic time.
//
// A name sets some of five fields and selects the devices that agree with it in those. For each
// choice of fields that a run meets, it sorts the list once with the other fields blanked.
#include "device/fields.h"
#include "verify/job/run.h"

#include <attrgen/device.h>
#include <attrgen/vocabulary.h>
#include <stdlib.h>

typedef struct {
  ag_device *items; // NULL until it is needed
  size_t count;
} sorted_devices;

typedef struct {
  sorted_devices by_fields[AG_DEVICE_ALL_FIELDS + 1];
} device_index;

static ag_device only(const ag_device *device, unsigned fields) {
  return (ag_device){.job = fields & AG_DEVICE_JOB ? device->job : AG_STR(""),
                     .replica = fields & AG_DEVICE_REPLICA ? device->replica : 0,
                     .task = fields & AG_DEVICE_TASK ? device->task : 0,
                     .type = fields & AG_DEVICE_TYPE ? device->type : AG_STR(""),
                     .id = fields & AG_DEVICE_ID ? device->id : 0};
}

static int compare_devices(const void *left, const void *right) {
  const ag_device *a = left;
  const ag_device *b = right;
  if (a->id != b->id)
    return a->id < b->id ? -1 : 1;
  if (a->task != b->task)
    return a->task < b->task ? -1 : 1;
  if (a->replica != b->replica)
    return a->replica < b->replica ? -1 : 1;
  int order = ag_str_compare(a->type, b->type);
  return order != 0 ? order : ag_str_compare(a->job, b->job);
}

static bool parse_device(const ag_attr *attr, ag_device *device) {
  ag_str text;
  return ag_attr_get_string(attr, &text) && ag_device_parse(text, device);
}

static sorted_devices sort_devices(ag_run *run, const ag_attr *list, unsigned fields) {
  size_t count = (size_t)ag_attr_count(list);
  bool is_array = ag_attr_kind_of(list) == AG_ATTR_ARRAY;
  if (count > SIZE_MAX / sizeof(ag_device))
    count = SIZE_MAX / sizeof(ag_device); // which no allocator grants
  sorted_devices sorted = {.items = ag_run_alloc(run, count * sizeof(ag_device))};
  if (!sorted.items)
    return sorted;
  for (size_t i = 0; i < count; i++) {
    ag_device device;
    if (parse_device(is_array ? ag_attr_item(list, i) : ag_attr_entry_key(list, i), &device) &&
        (ag_device_fields(&device) & fields) == fields)
      sorted.items[sorted.count++] = only(&device, fields);
  }
  ag_sort(sorted.items, sorted.count, sizeof(ag_device), compare_devices);
  return sorted;
}

// NULL if `list` holds no devices or memory ran out.
static device_index *index_of(ag_run *run, const ag_attr *list) {
  ag_attr_kind kind = ag_attr_kind_of(list);
  if ((kind != AG_ATTR_ARRAY && kind != AG_ATTR_DICTIONARY) || ag_attr_count(list) == 0)
    return NULL;
  if (list->node.is_aside)
    return ag_run_alloc(run, sizeof(device_index));
  void **slot = ag_run_attr_slot(run, list);
  if (slot && !*slot)
    *slot = ag_run_alloc(run, sizeof(device_index));
  return slot ? *slot : NULL;
}

static bool selects_one(ag_run *run, const ag_attr *attr, const ag_attr *devices) {
  ag_device wanted;
  device_index *index = parse_device(attr, &wanted) ? index_of(run, devices) : NULL;
  if (!index)
    return false;
  unsigned fields = ag_device_fields(&wanted);
  sorted_devices *sorted = &index->by_fields[fields];
  if (!sorted->items)
    *sorted = sort_devices(run, devices, fields);
  wanted = only(&wanted, fields);
  return sorted->items &&
         bsearch(&wanted, sorted->items, sorted->count, sizeof wanted, compare_devices) != NULL;
}

bool ag_run_device_in(ag_run *run, const ag_attr *attr, const ag_attr *devices) {
  if (!attr || !attr->node.id) // a piece of a string has no lasting address
    return selects_one(run, attr, devices);
  const ag_attr *key[] = {attr, devices};
  uint8_t *verdict = ag_job_record(run->job, &run->job->device_verdicts, key, sizeof key, 1);
  if (verdict && !*verdict)
    *verdict = selects_one(run, attr, devices) ? AG_PASSED : AG_FAILED;
  return verdict && *verdict == AG_PASSED;
}
