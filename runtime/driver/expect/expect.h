// --expect: testing rules against files whose comments say what should be reported.
#ifndef AG_DRIVER_EXPECT_EXPECT_H
#define AG_DRIVER_EXPECT_EXPECT_H

#include "ir/input.h"

// Reads and verifies `part`, and reports to `sink` each diagnostic that no comment expects and each
// comment that none meets. `failed` is as for ag_verify_tracking. Returns AG_OK, whatever it
// reported, unless memory ran out.
ag_status ag_expect_check(const ag_verifier *verifier, const ag_input_format *format,
                          const ag_input_part *part, ag_context *context, const ag_sink *sink,
                          bool failed[]);

// Warns of each selected rule and op declaration for which `failed` is false.
ag_status ag_expect_list_untested(const ag_verifier *verifier, const bool failed[],
                                  const ag_sink *sink);

#endif
