// What a small accelerator can run. The edges between layers are the loader's own business.
include "attrgen.td"
include "attrgen/cel.td"

def Nn_Dialect : Dialect { let name = "nn"; }

def Activation : AnyStrAttrOf<["none", "relu", "tanh"]>;

def Nn_PoolOp : Op<Nn_Dialect, "pool", [
    CelOpTrait<"the stride is at most the window", "stride <= window">]> {
  let arguments = (ins
    I32Attr:$window,
    DefaultValuedAttr<I32Attr, "1">:$stride,
    DeviceList<["CPU", "NPU"]>:$devices
  );
}

def Nn_DenseOp : Op<Nn_Dialect, "dense"> {
  let arguments = (ins
    Activation:$activation,
    DeviceList<["CPU", "NPU"]>:$devices
  );
}
