// TensorFlow's ops, from its op registry, as written by `attrgen import`.
//
//   attrgen verify tensorflow.td saved_model/           checks a graph
//   attrgen verify tensorflow.td -D TF_MLIR model.mlir  checks TensorFlow's MLIR
#ifndef TENSORFLOW_TD
#define TENSORFLOW_TD

include "attrgen.td"

//===- Dialects -----------------------------------------------------------===//

// Without WarnOfUnknown, ops and attributes that are not declared pass quietly.
def TF_Dialect : Dialect, WarnOfUnknown { let name = "tf"; }
def TF_TypeDialect : Dialect { let name = "tf_type"; }

class TF_Op<string name, list<Trait> traits = []> : Op<TF_Dialect, name, traits>;

//===- Rules --------------------------------------------------------------===//

let on = ["tf.*"] in
def TF_Device : AttrRule<"device", DeviceName<>>;

// A node whose op is a function of the graph's library.
def TF_CallHasCallee : Rule {
  let on = ["tf.LegacyCall"];
  let require = Some<Callee, OpIs<["func.func"]>>;
  let message = "names no function";
}

//===- Graphs and MLIR ----------------------------------------------------===//

#ifdef TF_MLIR

// Data types, counts and shapes follow from an op's operands and results. A few
// other attributes are optional in MLIR alone.
class TF_Derived<Attr attr> : OptionalAttr<attr>;
class TF_InputCount<string count> : PredOpTrait<count, And<[]>>;

// The ops that MLIR's dialect has and the registry lacks. A rule below names
// them, so that they are not unknown.
defvar TF_DebugOptimizers = ["ADAM", "Adadelta", "Adagrad", "FTRL", "Momentum", "ProximalAdagrad",
                             "ProximalYogi", "RMSProp", "StochasticGradientDescent"];
defvar TF_MlirOnlyOps = !listconcat(
    ["tf.CaseRegion", "tf.ConvertToSparseCoreCsrWrappedCooTensorOp", "tf.GeneratorDatasetRegion",
     "tf.IfRegion", "tf.IfrtCall", "tf.IfrtLoadVariable", "tf.IfrtRestoreVariableOp",
     "tf.MlirLocalVarOp", "tf.PwStreamResults", "tf.SetStaticDimensionBounds",
     "tf.TPUCompileMlirAndExecute", "tf.TPUCopyWithLayout", "tf.TPUGetLayoutOp", "tf.WhileRegion",
     "tf.WriteTrainingPredictions", "tf.Yield"],
    !foreach(x, TF_DebugOptimizers, "tf.LoadTPUEmbedding" # x # "ParametersGradAccumDebug"),
    !foreach(x, TF_DebugOptimizers, "tf.RetrieveTPUEmbedding" # x # "ParametersGradAccumDebug"));

// The attributes that it adds.
let on = ["tf.Case", "tf.CaseRegion", "tf.If", "tf.IfRegion", "tf.While", "tf.WhileRegion"] in {
  def TF_IsStateless : AttrRule<"is_stateless", BoolAttr>;
  def TF_ShapeInvariant : AttrRule<"shape_invariant", UnitAttr>;
}
let on = ["tf.LegacyCall", "tf.*PartitionedCall"] in {
  def TF_ArgumentAttrs : AttrRule<"arg_attrs", DictArrayAttr>;
  def TF_ResultAttrs : AttrRule<"res_attrs", DictArrayAttr>;
}
let on = ["tf.InfeedDequeueTuple"] in
def TF_InfeedLayouts : AttrRule<"layouts", ArrayAttr>;
let on = ["tf.StringFormat"] in
def TF_FormatTemplate : AttrRule<"strtemplate", StrAttr>;
let on = TF_MlirOnlyOps # [
    "tf.BatchFunction", "tf.GeneratorDataset", "tf.ParseExample", "tf.SendTPUEmbeddingGradients",
    "tf.TPUCopyWithDynamicShape", "tf.XlaLaunch", "tf.XlaSendTPUEmbeddingGradients",
    "tf.XlaSparseDenseMatmulGradWithCsrInput", "tf.XlaVariadicReduceV2", "tf._FusedConv2D",
    "tf._XlaCompile"] in
def TF_OperandSegments : AttrRule<"operandSegmentSizes", DenseI32ArrayAttr>;
let on = ["tf.ParseExample", "tf.ParseExampleV2"] in
def TF_ResultSegments : AttrRule<"resultSegmentSizes", DenseI32ArrayAttr>;

#else

class TF_Derived<Attr attr> : ConfinedAttr<attr, []>;

// The number of data inputs, where attributes decide it.
class TF_InputCount<string count> : PredOpTrait<
    "the number of inputs is " # !subst("$", "", count),
    CPred<"$_op.getNumOperands() == " # count>>;

#endif

//===- Kinds of attribute -------------------------------------------------===//

// May be absent. TensorFlow then uses `value`, which C has no constant for.
class TF_Default<Attr attr, string value> : OptionalAttr<attr> {
  string tensorFlowDefault = value;
}

class TF_DialectAttr<string name, string word> : AttrDef<TF_TypeDialect, name> {
  let mnemonic = word;
  let summary = word # " attribute";
}
def TF_ShapeAttr : TF_DialectAttr<"Shape", "shape">;
def TF_BoundFuncAttr : TF_DialectAttr<"Func", "func">;
def TF_TensorProtoAttr : TF_DialectAttr<"TensorProto", "tensor_proto">;

def TF_FuncAttr : AnyAttrOf<[FlatSymbolRefAttr, TF_BoundFuncAttr], "function attribute">;
def TF_TensorAttr : Attr<
    Or<[CPred<"::llvm::isa<::mlir::DenseElementsAttr, ::mlir::DenseResourceElementsAttr>($_self)">,
        TF_TensorProtoAttr.predicate]>,
    "tensor attribute">;

class TF_DialectType<string name, string word> : TypeDef<TF_TypeDialect, name> {
  let mnemonic = word;
  let summary = word;
}

class TF_TypeOf<list<Type> types, string words = "type attribute whose value is " #
                !interleave(!foreach(type, types, type.summary), ", or ")>
    : TypeAttrBase<"::mlir::Type", words, AnyTypeOf<types>.predicate>;

//===- Data types ---------------------------------------------------------===//

def TF_Float32 : TypeAlias<F32, "f32">;
def TF_Float64 : TypeAlias<F64, "f64">;
def TF_Int32 : TypeAlias<I<32>, "i32">;
def TF_Uint8 : TypeAlias<UI<8>, "ui8">;
def TF_Int16 : TypeAlias<I<16>, "i16">;
def TF_Int8 : TypeAlias<I<8>, "i8">;
def TF_Str : TF_DialectType<"Str", "string">;
def TF_Complex64 : TypeAlias<Complex<F32>, "complex<f32>">;
def TF_Int64 : TypeAlias<I<64>, "i64">;
def TF_Bool : TypeAlias<I<1>, "i1">;
def TF_Qint8 : TF_DialectType<"Qint8", "qint8">;
def TF_Quint8 : TF_DialectType<"Quint8", "quint8">;
def TF_Qint32 : TF_DialectType<"Qint32", "qint32">;
def TF_Bfloat16 : TypeAlias<BF16, "bf16">;
def TF_Qint16 : TF_DialectType<"Qint16", "qint16">;
def TF_Quint16 : TF_DialectType<"Quint16", "quint16">;
def TF_Uint16 : TypeAlias<UI<16>, "ui16">;
def TF_Complex128 : TypeAlias<Complex<F64>, "complex<f64>">;
def TF_Float16 : TypeAlias<F16, "f16">;
def TF_Resource : TF_DialectType<"Resource", "resource">;
def TF_Variant : TF_DialectType<"Variant", "variant">;
def TF_Uint32 : TypeAlias<UI<32>, "ui32">;
def TF_Uint64 : TypeAlias<UI<64>, "ui64">;
def TF_Float8E5M2 : TypeAlias<F8E5M2, "f8E5M2">;
def TF_Float8E4M3FN : TypeAlias<F8E4M3FN, "f8E4M3FN">;
def TF_Float8E4M3FNUZ : TypeAlias<F8E4M3FNUZ, "f8E4M3FNUZ">;
def TF_Float8E4M3B11FNUZ : TypeAlias<F8E4M3B11FNUZ, "f8E4M3B11FNUZ">;
def TF_Float8E5M2FNUZ : TypeAlias<F8E5M2FNUZ, "f8E5M2FNUZ">;
def TF_Int4 : TypeAlias<SI<4>, "si4">;
def TF_Uint4 : TypeAlias<UI<4>, "ui4">;

// Neither DT_INVALID nor a reference is a data type.
def TF_AnyType : TF_TypeOf<[TF_Float32, TF_Float64, TF_Int32, TF_Uint8, TF_Int16, TF_Int8, TF_Str,
    TF_Complex64, TF_Int64, TF_Bool, TF_Qint8, TF_Quint8, TF_Qint32, TF_Bfloat16, TF_Qint16,
    TF_Quint16, TF_Uint16, TF_Complex128, TF_Float16, TF_Resource, TF_Variant, TF_Uint32, TF_Uint64,
    TF_Float8E5M2, TF_Float8E4M3FN, TF_Float8E4M3FNUZ, TF_Float8E4M3B11FNUZ, TF_Float8E5M2FNUZ,
    TF_Int4, TF_Uint4], "data type attribute">;

//===- Sets of data types -------------------------------------------------===//

// 'T' of Conv2D, and 1 more.
def TF_AnyFloat : TF_TypeOf<[TF_Float16, TF_Bfloat16, TF_Float32, TF_Float64]>;

//===- Sets of strings ----------------------------------------------------===//

// 'data_format' of Conv2D, and 1 more.
def TF_DataFormat : AnyStrAttrOf<["NHWC", "NCHW"]>;

// 'padding' of Conv2D.
def TF_Padding : AnyStrAttrOf<["SAME", "VALID"]>;

//===- Ops ----------------------------------------------------------------===//

def TF_PlaceholderOp : TF_Op<"Placeholder"> {
  let arguments = (ins
    TF_Derived<TF_AnyType>:$dtype,
    TF_Default<TF_ShapeAttr, "#tf_type.shape<*>">:$shape);
  let results = (outs AnyTensor:$output);
}

def TF_ConstOp : TF_Op<"Const"> {
  let arguments = (ins
    TF_TensorAttr:$value,
    TF_Derived<TF_AnyType>:$dtype);
  let results = (outs AnyTensor:$output);
}

def TF_IdentityOp : TF_Op<"Identity"> {
  let arguments = (ins
    AnyTensor:$input,
    TF_Derived<TF_AnyType>:$T);
  let results = (outs AnyTensor:$output);
}

def TF_NoOpOp : TF_Op<"NoOp"> {
}

def TF_Conv2DOp : TF_Op<"Conv2D"> {
  let summary = "Slides a filter over a batch of images.";
  let arguments = (ins
    AnyTensor:$input,
    AnyTensor:$filter,
    TF_Derived<TF_AnyFloat>:$T,
    ConfinedAttr<I64ArrayAttr, [ArrayMinCount<4>]>:$strides,
    TF_Padding:$padding,
    DefaultValuedOptionalStrAttr<TF_DataFormat, "NHWC">:$data_format,
    DefaultValuedOptionalAttr<I64ArrayAttr, "{1, 1, 1, 1}">:$dilations);
  let results = (outs AnyTensor:$output);
}

def TF_BiasAddOp : TF_Op<"BiasAdd"> {
  let arguments = (ins
    AnyTensor:$value,
    AnyTensor:$bias,
    TF_Derived<TF_AnyType>:$T,
    DefaultValuedOptionalStrAttr<TF_DataFormat, "NHWC">:$data_format);
  let results = (outs AnyTensor:$output);
}

def TF_LeakyReluOp : TF_Op<"LeakyRelu"> {
  let arguments = (ins
    AnyTensor:$features,
    DefaultValuedOptionalAttr<F32Attr, "0.2f">:$alpha,
    TF_Default<TF_AnyFloat, "f32">:$T);
  let results = (outs AnyTensor:$activations);
}

def TF_AddNOp : TF_Op<"AddN", [TF_InputCount<"$N">]> {
  let arguments = (ins
    Variadic<AnyTensor>:$inputs,
    TF_Derived<ConfinedAttr<I64Attr, [IntMinValue<1>]>>:$N,
    TF_Derived<TF_AnyType>:$T);
  let results = (outs AnyTensor:$sum);
}

def TF_SplitOp : TF_Op<"Split"> {
  let arguments = (ins
    AnyTensor:$split_dim,
    AnyTensor:$value,
    TF_Derived<ConfinedAttr<I64Attr, [IntMinValue<1>]>>:$num_split,
    TF_Derived<TF_AnyType>:$T);
  let results = (outs Variadic<AnyTensor>:$output);
}

def TF_PartitionedCallOp : TF_Op<"PartitionedCall", [TF_InputCount<"$Tin.size()">]> {
  let arguments = (ins
    Variadic<AnyTensor>:$args,
    TF_Derived<ArrayAttrOf<TF_AnyType>>:$Tin,
    TF_Derived<ArrayAttrOf<TF_AnyType>>:$Tout,
    TF_FuncAttr:$f);
  let results = (outs Variadic<AnyTensor>:$output);
}

#endif // TENSORFLOW_TD
