// Two passes over a TensorFlow module, in the manner of its TPU bridge. Like any code that changes
// IR, they leave a failure to allocate in ag_context_status.
#ifndef TPU_PASSES_H
#define TPU_PASSES_H

#include <attrgen/op.h>

// Strings and variants cannot leave a TPU. So whatever in a cluster produces one for a host op is
// marked `_xla_outside_compilation = "auto"`, and so on backwards.
void tpu_spread_host_marks(ag_op *module);

// Gives each TensorFlow op in a launch that leaves its device open the device of that launch.
void tpu_hand_down_devices(ag_op *module);

#endif
