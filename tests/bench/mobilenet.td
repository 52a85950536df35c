// The ops of mobilenet_v2.mlir in plain ODS, for both attrgen and mlir-tblgen.
include "mlir/IR/OpBase.td"

def Bench_Dialect : Dialect {
  let name = "tf";
  let cppNamespace = "::bench";
}

class OneOf<list<string> words> : StringBasedAttr<
    And<[StrAttr.predicate, Or<!foreach(word, words, CPred<
        "::llvm::cast<::mlir::StringAttr>($_self).getValue() == \"" # word # "\"">)>]>,
    "one of " # !interleave(words, ", ")>;

def Flag   : DefaultValuedOptionalAttr<BoolAttr, "false">;
def Format : OptionalAttr<OneOf<["NHWC", "NCHW"]>>;
def Window : ConfinedAttr<I64ArrayAttr, [ArrayMinCount<4>]>;

class TF_Op<string name, dag takes> : Op<Bench_Dialect, name> {
  let arguments = takes;
  let results = (outs AnyTensor:$output);
}

defvar one = (ins AnyTensor:$x);
defvar two = (ins AnyTensor:$x, AnyTensor:$y);
defvar convolution = !con(two, (ins
    Window:$strides, OneOf<["SAME", "VALID", "EXPLICIT"]>:$padding, Format:$data_format,
    OptionalAttr<Window>:$dilations, OptionalAttr<I64ArrayAttr>:$explicit_paddings));

foreach name = ["ReadVariableOp", "Rsqrt", "Relu6", "Softmax", "Identity"] in
  def TF_ # name : TF_Op<name, one>;
foreach name = ["AddV2", "Mul", "Sub", "Pad"] in
  def TF_ # name : TF_Op<name, two>;
def TF_Const     : TF_Op<"Const", (ins ElementsAttr:$value)>;
def TF_Conv2D    : TF_Op<"Conv2D", !con(convolution, (ins Flag:$use_cudnn_on_gpu))>;
def TF_Depthwise : TF_Op<"DepthwiseConv2dNative", convolution>;
def TF_Mean      : TF_Op<"Mean", !con(two, (ins Flag:$keep_dims))>;
def TF_BiasAdd   : TF_Op<"BiasAdd", !con(two, (ins Format:$data_format))>;
def TF_MatMul    : TF_Op<"MatMul", !con(two, (ins
    Flag:$transpose_a, Flag:$transpose_b, Flag:$grad_a, Flag:$grad_b))>;
