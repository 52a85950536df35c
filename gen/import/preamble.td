// TensorFlow's ops, from its op registry, as written by `attrgen import`.
//
//   attrgen verify tensorflow.td saved_model/           checks a graph
//   attrgen verify tensorflow.td -D TF_MLIR model.mlir  checks TensorFlow's MLIR
#ifndef TENSORFLOW_TD
#define TENSORFLOW_TD

include "attrgen.td"
include "attrgen/graphs.td"

//===- Dialects -----------------------------------------------------------===//

// Without WarnOfUnknown, ops and attributes that are not declared pass quietly.
def TF_Dialect : Dialect, WarnOfUnknown { let name = "tf"; }
def TF_TypeDialect : Dialect { let name = "tf_type"; }

class TF_Op<string name, list<Trait> traits = []> : Op<TF_Dialect, name, traits>, GraphOp;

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
    CPred<"$_op.getNumOperands() == " # count>>, AttrgenGraphInputCount;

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
