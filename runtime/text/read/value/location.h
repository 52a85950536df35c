// The loc(...) that may follow an op or an argument. It alone may name an alias that is defined
// further down the file.
#ifndef AG_TEXT_READ_VALUE_LOCATION_H
#define AG_TEXT_READ_VALUE_LOCATION_H

#include "text/read/reader.h"

// All zero if there is no location.
typedef struct ag_trailing_location {
  const ag_attr *known;
  ag_str alias; // if it is not known yet
} ag_trailing_location;

ag_trailing_location ag_parse_trailing_location(ag_reader *reader);

// Gives the location to the op, or if that is NULL to the argument: now, or at the end of the file.
void ag_attach_location(ag_reader *reader, ag_trailing_location location, ag_op *op,
                        ag_value *argument);

// For the end of the file.
void ag_attach_late_locations(ag_reader *reader);

#endif
