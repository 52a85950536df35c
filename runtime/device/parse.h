// The steps of reading a device name, for guessing what a bad one means.
#ifndef AG_DEVICE_PARSE_H
#define AG_DEVICE_PARSE_H

#include <attrgen/device.h>

// Takes what stands before the first separator off `*text`, and the separator, and returns it.
ag_str ag_device_split(ag_str *text, char separator);

// Sets the fields that one part gives, which comes without its slash. Returns NULL, or else what is
// wrong; the fields of that part may then hold anything.
const char *ag_device_read_part(ag_str part, ag_device *device);

#endif
