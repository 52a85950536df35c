// Two TensorFlow ops, and a rule for all of them.
include "attrgen.td"

def TF_Dialect : Dialect { let name = "tf"; }

def Padding    : AnyStrAttrOf<["SAME", "VALID", "EXPLICIT"]>;
def DataFormat : AnyStrAttrOf<["NHWC", "NCHW"]>;
def Window     : ConfinedAttr<I64ArrayAttr, [ArrayMinCount<4>]>;

def TF_Conv2DOp : Op<TF_Dialect, "Conv2D"> {
  let summary = "Convolves an image with a filter";
  let arguments = (ins
    AnyTensor:$input,
    AnyTensor:$filter,
    Window:$strides,
    Padding:$padding,
    DefaultValuedOptionalStrAttr<DataFormat, "NHWC">:$data_format,
    DefaultValuedOptionalAttr<Window, "{1, 1, 1, 1}">:$dilations,
    DefaultValuedOptionalAttr<I64ArrayAttr, "{}">:$explicit_paddings,
    DefaultValuedOptionalAttr<BoolAttr, "true">:$use_cudnn_on_gpu);
  let results = (outs AnyTensor:$output);
}

def TF_MaxPoolOp : Op<TF_Dialect, "MaxPool"> {
  let summary = "Takes the greatest value in each window";
  let arguments = (ins
    AnyTensor:$input,
    Window:$ksize,
    Window:$strides,
    Padding:$padding,
    DefaultValuedOptionalStrAttr<DataFormat, "NHWC">:$data_format,
    DefaultValuedOptionalAttr<I64ArrayAttr, "{}">:$explicit_paddings);
  let results = (outs AnyTensor:$output);
}

// Any op may carry a device, which ODS has no way to say.
let on = ["tf.*"] in
def Placement : AttrRule<"device", DeviceName<>>;
