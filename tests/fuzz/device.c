// Device names: an error lies in the text, and what is printed or suggested reads back.
#include "fuzz.h"

#include <attrgen/device.h>
#include <attrgen/str.h>
#include <stdlib.h>

static void require(bool property) {
  if (!property)
    abort();
}

static void check_valid(const ag_device *device) {
  require(ag_device_matches(device, device));
  size_t size = ag_device_format(device, NULL, 0);
  char *text = malloc(size + 1);
  require(text && ag_device_format(device, text, size + 1) == size);
  ag_device again;
  // A number that wrapped round prints with a sign, and an id without a type is not printed.
  bool has_sign = ag_str_contains(ag_str_of(text), AG_STR("-"));
  require(ag_device_parse(ag_str_of(text), &again) != has_sign);
  require(has_sign || (ag_device_matches(&again, device) &&
                       (device->type.size == 0 || ag_device_matches(device, &again))));
  free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  ag_str text = {(const char *)data, size};
  ag_device device;
  ag_device_error error;
  bool is_valid = ag_device_parse(text, &device);
  require(ag_device_get_error(text, &error) != is_valid);
  if (is_valid)
    check_valid(&device);
  else
    require(error.reason && error.part.size > 0 && error.part.data >= text.data &&
            error.part.data + error.part.size <= text.data + size);
  char suggestion[1024];
  if (ag_device_suggest(text, suggestion, sizeof suggestion) > 0)
    require(!is_valid && ag_device_parse(ag_str_of(suggestion), &device));
  return 0;
}
