// Printing and comparing device names.
#include <attrgen/device.h>

#include <attrgen/str.h>
#include <inttypes.h>
#include <stdio.h>

// Counts all that is added, and stores what fits before a NUL.
typedef struct {
  char *buffer;
  size_t capacity, size;
} output;

static void add(output *out, ag_str text) {
  for (size_t i = 0; i < text.size; i++, out->size++)
    if (out->size + 1 < out->capacity)
      out->buffer[out->size] = text.data[i];
}

static void add_word(output *out, ag_str label, ag_str word) {
  add(out, label);
  add(out, word);
}

static void add_number(output *out, ag_str label, int32_t number) {
  char digits[sizeof "-2147483648"];
  snprintf(digits, sizeof digits, "%" PRId32, number);
  add_word(out, label, ag_str_of(digits));
}

size_t ag_device_format(const ag_device *device, char *buffer, size_t capacity) {
  output out = {buffer, capacity, 0};
  if (device->job.size)
    add_word(&out, AG_STR("/job:"), device->job);
  if (device->has_replica)
    add_number(&out, AG_STR("/replica:"), device->replica);
  if (device->has_task)
    add_number(&out, AG_STR("/task:"), device->task);
  if (device->type.size) {
    add_word(&out, AG_STR("/device:"), device->type);
    if (device->has_id)
      add_number(&out, AG_STR(":"), device->id);
    else
      add(&out, AG_STR(":*"));
  }
  if (capacity > 0)
    buffer[out.size < capacity ? out.size : capacity - 1] = '\0';
  return out.size;
}

enum { JOB = 1, REPLICA = 2, TASK = 4, TYPE = 8, ID = 16, ALL_FIELDS = 31 };

static int set_fields(const ag_device *device) {
  return (device->job.size ? JOB : 0) | (device->has_replica ? REPLICA : 0) |
         (device->has_task ? TASK : 0) | (device->type.size ? TYPE : 0) | (device->has_id ? ID : 0);
}

bool ag_device_is_full(const ag_device *device) { return set_fields(device) == ALL_FIELDS; }

bool ag_device_is_compatible(const ag_device *a, const ag_device *b) {
  int both = set_fields(a) & set_fields(b);
  return (!(both & ID) || a->id == b->id) && (!(both & TASK) || a->task == b->task) &&
         (!(both & REPLICA) || a->replica == b->replica) &&
         (!(both & TYPE) || ag_str_equal(a->type, b->type)) &&
         (!(both & JOB) || ag_str_equal(a->job, b->job));
}

bool ag_device_matches(const ag_device *pattern, const ag_device *device) {
  return !(set_fields(pattern) & ~set_fields(device)) && ag_device_is_compatible(pattern, device);
}
