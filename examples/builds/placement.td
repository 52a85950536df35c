// The second rule set: a rule on every op.
include "attrgen.td"

def OnGpu : AttrRule<"device", DeviceName<["GPU"]>>;
