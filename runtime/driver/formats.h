// The kinds of input that the commands read.
#ifndef AG_DRIVER_FORMATS_H
#define AG_DRIVER_FORMATS_H

#include "ir/input.h"

// The list ends with NULL. A file that no format recognises is taken for the first.
extern const ag_input_format *const ag_input_formats[];

#endif
