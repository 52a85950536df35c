// A compiled format as people would write its text: `<size = SIZE(, stride = STRIDE)?>`.
#ifndef FORMAT_SYNOPSIS_H
#define FORMAT_SYNOPSIS_H

#include "format/compile.h"

// It follows a name. Each slot is shown as `value` or, if that is empty, as its name in capitals.
ag_str format_synopsis(ag_arena *arena, format_steps steps, const format_slot slots[],
                       ag_str value);

// Whether the text is empty, or else always stands within one pair of angle brackets.
bool format_is_bracketed(format_steps steps);

// A parameter's name as a key in the IR: "offset_dims" for "offsetDims".
ag_str format_snake_case(ag_arena *arena, ag_str name);

#endif
