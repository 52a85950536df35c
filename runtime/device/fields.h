// Which of its five fields a device name sets.
#ifndef AG_DEVICE_FIELDS_H
#define AG_DEVICE_FIELDS_H

#include <attrgen/device.h>

enum {
  AG_DEVICE_JOB = 1,
  AG_DEVICE_REPLICA = 2,
  AG_DEVICE_TASK = 4,
  AG_DEVICE_TYPE = 8,
  AG_DEVICE_ID = 16,
  AG_DEVICE_ALL_FIELDS = 31
};

static inline unsigned ag_device_fields(const ag_device *device) {
  return (device->job.size ? AG_DEVICE_JOB : 0U) | (device->has_replica ? AG_DEVICE_REPLICA : 0U) |
         (device->has_task ? AG_DEVICE_TASK : 0U) | (device->type.size ? AG_DEVICE_TYPE : 0U) |
         (device->has_id ? AG_DEVICE_ID : 0U);
}

#endif
