// What one team asks of the graphs that it serves, on top of what TensorFlow asks.
include "tensorflow.td"

def ConvolutionsRunOnGpu : RequiredAttrRule<"device", DeviceName<["GPU"]>,
    "must be placed on a GPU, not on '{value}'"> {
  let on = ["tf.Conv2D"];
}

def FiltersAreFrozen : Rule {
  let on      = ["tf.Conv2D"];
  let require = Some<Producer, OpIs<["tf.Const"]>>;
  let message = "has no constant filter; freeze the graph";
}

def CallsResolve : Rule {
  let on      = ["tf.PartitionedCall"];
  let require = Some<Callee, OpIs<["func.func"]>>;
  let message = "calls {@f}, which the library lacks";
}
