// Printing and comparing device names.
#include <attrgen/device.h>

#include "base/buffer.h"
#include "device/fields.h"

#include <attrgen/str.h>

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
  char digits[sizeof "2147483648"];
  add_word(out, label, number < 0 ? AG_STR("-") : AG_STR(""));
  add(out,
      ag_decimal_of(number < 0 ? 0 - (uint32_t)number : (uint32_t)number, digits + sizeof digits));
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

bool ag_device_is_full(const ag_device *device) {
  return ag_device_fields(device) == AG_DEVICE_ALL_FIELDS;
}

bool ag_device_is_compatible(const ag_device *a, const ag_device *b) {
  unsigned both = ag_device_fields(a) & ag_device_fields(b);
  return (!(both & AG_DEVICE_ID) || a->id == b->id) &&
         (!(both & AG_DEVICE_TASK) || a->task == b->task) &&
         (!(both & AG_DEVICE_REPLICA) || a->replica == b->replica) &&
         (!(both & AG_DEVICE_TYPE) || ag_str_equal(a->type, b->type)) &&
         (!(both & AG_DEVICE_JOB) || ag_str_equal(a->job, b->job));
}

bool ag_device_matches(const ag_device *pattern, const ag_device *device) {
  return !(ag_device_fields(pattern) & ~ag_device_fields(device)) &&
         ag_device_is_compatible(pattern, device);
}
