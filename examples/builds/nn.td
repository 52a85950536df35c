// The first rule set: an op.
include "padding.td"

def NN_Dialect : Dialect { let name = "nn"; }

def NN_PoolOp : Op<NN_Dialect, "pool"> {
  let arguments = (ins Padding:$padding);
}
