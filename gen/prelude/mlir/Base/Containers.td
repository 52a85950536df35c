// Constraints on types that hold other types: tensors, memrefs, vectors and tuples.

//===- Shapes --------------------------------------------------------------------------------===//

def IsShapedTypePred : Prelude_Is<"ShapedType">;
def HasRankPred : Prelude_As<"ShapedType", "hasRank()">;
def HasStaticShapePred : Prelude_As<"ShapedType", "hasStaticShape()">;

// What `getter` returns is one of `values`.
class Prelude_ShapeIn<string getter, list<int> values>
    : Or<!foreach(value, values, Prelude_As<"ShapedType", getter # "() == " # value>)>;

class HasAnyRankOfPred<list<int> ranks> : And<[HasRankPred, Prelude_ShapeIn<"getRank", ranks>]>;
class HasRankGreaterOrEqualPred<int rank>
    : And<[HasRankPred, Prelude_As<"ShapedType", "getRank() >= " # rank>]>;

// The least rank at which the dimension `value` exists; negative ones count from the end.
class NormalizeIndex<int value> { int ret = !if(!lt(value, 0), !sub(0, value), !add(value, 1)); }
class IsNthDimSizeIsOneOfPred<int n, list<int> allowedSizes> : And<[
    Prelude_As<"ShapedType", "getRank() >= " # NormalizeIndex<n>.ret>,
    Or<!foreach(size, allowedSizes, Prelude_As<"ShapedType", "getDimSize(" #
        !if(!lt(n, 0), "::llvm::cast<::mlir::ShapedType>($_self).getRank() + ", "") # n #
        ") == " # size>)>]>;
class ShapedTypeWithNthDimOfSize<int n, list<int> allowedSizes> : Type<
    IsNthDimSizeIsOneOfPred<n, allowedSizes>,
    " with dim " # n # " having a size of {" # !interleave(allowedSizes, ", ") # "}",
    "::mlir::ShapedType">;

// "1D/2D"
class Prelude_Ranks<list<int> ranks> : StrFunc<!interleave(ranks, "D/") # "D">;

//===- Elements ------------------------------------------------------------------------------===//

// `elementTypeCall` is the C++ that gets the element type from `$_self`.
class ContainerType<Type etype, Pred containerPred, code elementTypeCall, string descr,
                    string cppType = "::mlir::Type">
    : Type<And<[containerPred, SubstLeaves<"$_self", elementTypeCall, etype.predicate>]>,
           descr # " of " # etype.summary # " values", cppType>;

class ShapedContainerType<list<Type> allowedTypes, Pred containerPred, string descr,
                          string cppType = "::mlir::Type">
    : Type<And<[containerPred, Concat<
               "[](::mlir::Type element) { return ",
               SubstLeaves<"$_self", "element", AnyTypeOf<allowedTypes>.predicate>,
               "; }(::llvm::cast<::mlir::ShapedType>($_self).getElementType())">]>,
           descr # " of " # AnyTypeOf<allowedTypes>.summary # " values", cppType>;

def AnyShaped : ShapedContainerType<[AnyType], IsShapedTypePred, "shaped", "::mlir::ShapedType">;

//===- Tensors -------------------------------------------------------------------------------===//

def IsTensorTypePred : Prelude_Is<"TensorType">;
def IsRankedTensorTypePred : Prelude_Is<"RankedTensorType">;
def IsUnrankedTensorTypePred : Prelude_Is<"UnrankedTensorType">;

// A container of the builtin class `name` for which `preds` hold.
class Prelude_Container<string name, list<Type> types, list<Pred> preds, string noun>
    : ShapedContainerType<types, And<!listconcat([Prelude_Is<name>]<Pred>, preds)>, noun,
                          "::mlir::" # name>;

class TensorOf<list<Type> allowedTypes, list<Pred> preds = [], string summary = "tensor">
    : Prelude_Container<"TensorType", allowedTypes, preds, summary>;
class RankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                     string summary = "ranked tensor">
    : Prelude_Container<"RankedTensorType", allowedTypes, preds, summary>;
class UnrankedTensorOf<list<Type> allowedTypes, list<Pred> preds = [],
                       string summary = "unranked tensor">
    : Prelude_Container<"UnrankedTensorType", allowedTypes, preds, summary>;
class Non0RankedTensorOf<list<Type> allowedTypes>
    : TensorOf<allowedTypes, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.tensor">;
class StaticShapeTensorOf<list<Type> allowedTypes>
    : RankedTensorOf<allowedTypes, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> allowedTypes, list<int> ranks> : RankedTensorOf<
    allowedTypes, [HasAnyRankOfPred<ranks>], Prelude_Ranks<ranks>.result # " tensor">;
class 0DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [0]>;
class 1DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [1]>;
class 2DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [2]>;
class 3DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [3]>;
class 4DTensorOf<list<Type> allowedTypes> : TensorRankOf<allowedTypes, [4]>;

def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyUnrankedTensor : UnrankedTensorOf<[AnyType]>;
def AnyNon0RankedTensor : Non0RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def AnyNon0RankedOrUnrankedTensor : AnyTypeOf<
    [AnyUnrankedTensor, AnyNon0RankedTensor], "non-0-ranked or unranked tensor",
    "::mlir::TensorType">;

//===- Memrefs -------------------------------------------------------------------------------===//

def IsMemRefTypePred : Prelude_Is<"MemRefType">;
def IsUnrankedMemRefTypePred : Prelude_Is<"UnrankedMemRefType">;
def IsBaseMemRefTypePred : Prelude_Is<"BaseMemRefType">;
def IsTensorOrMemRefTypePred : Or<[IsTensorTypePred, IsMemRefTypePred]>;
def HasStridesPred : Prelude_As<"MemRefType", "isStrided()">;

class MemRefOf<list<Type> allowedTypes>
    : Prelude_Container<"MemRefType", allowedTypes, [], "memref">;
class Prelude_MemRef<list<Type> types, list<Pred> preds, string adjective>
    : ConfinedType<MemRefOf<types>, preds, adjective # MemRefOf<types>.summary>;

class Non0RankedMemRefOf<list<Type> allowedTypes>
    : Prelude_MemRef<allowedTypes, [HasRankGreaterOrEqualPred<1>], "non-0-ranked.">;
class StaticShapeMemRefOf<list<Type> allowedTypes>
    : Prelude_MemRef<allowedTypes, [HasStaticShapePred], "statically shaped ">;
class StridedMemRefOf<list<Type> allowedTypes>
    : Prelude_MemRef<allowedTypes, [HasStridesPred], "strided ">;
class MemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : Prelude_MemRef<allowedTypes, [HasAnyRankOfPred<ranks>], Prelude_Ranks<ranks>.result # " ">;
// MLIR tests no strides here, whatever the name says.
class StridedMemRefRankOf<list<Type> allowedTypes, list<int> ranks>
    : MemRefRankOf<allowedTypes, ranks>;
class UnrankedMemRefOf<list<Type> allowedTypes>
    : Prelude_Container<"UnrankedMemRefType", allowedTypes, [], "unranked.memref">;
class RankedOrUnrankedMemRefOf<list<Type> allowedTypes, list<Pred> preds = [],
                               string summary = "ranked or unranked memref">
    : Prelude_Container<"BaseMemRefType", allowedTypes, preds, summary>;
class TensorOrMemRef<list<Type> allowedTypes> : ShapedContainerType<
    allowedTypes, IsTensorOrMemRefTypePred, "Tensor or MemRef", "::mlir::ShapedType">;

def AnyMemRef : MemRefOf<[AnyType]>;
def AnyNon0RankedMemRef : Non0RankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def AnyStridedMemRef : StridedMemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyNon0RankedOrUnrankedMemRef : AnyTypeOf<[AnyUnrankedMemRef, AnyNon0RankedMemRef]>;
class AnyStridedMemRefOfRank<int rank> : AllOfType<
    [AnyStridedMemRef, MemRefRankOf<[AnyType], [rank]>],
    AnyStridedMemRef.summary # " of rank " # rank>;

// I1Tensor, I1MemRef and so on.
foreach element = [I1, I8, I16, I32, I64, BF16, F16, F32, F64]<Type> in {
  def !cast<string>(element) # "Tensor" : TensorOf<[element]>;
  def !cast<string>(element) # "MemRef" : MemRefOf<[element]>;
}
def IndexTensor : TensorOf<[Index]>;

//===- Vectors -------------------------------------------------------------------------------===//

def IsVectorOfAnyRankTypePred : Prelude_Is<"VectorType">;
def IsFixedVectorOfAnyRankTypePred : Prelude_Is<"FixedVectorType">;
def IsVectorTypeWithAnyDimScalablePred : Prelude_Is<"ScalableVectorType">;
def IsVectorOfNonZeroRankTypePred
    : And<[IsVectorOfAnyRankTypePred, Prelude_As<"VectorType", "getRank() > 0">]>;
def IsFixedVectorOfNonZeroRankTypePred
    : And<[IsFixedVectorOfAnyRankTypePred, Prelude_As<"VectorType", "getRank() > 0">]>;
def IsVectorTypeWithAllDimsScalablePred
    : And<[IsVectorOfNonZeroRankTypePred, Prelude_As<"VectorType", "allDimsScalable()">]>;
def IsVectorTypeWithOnlyTrailingDimScalablePred : And<[
    IsVectorOfNonZeroRankTypePred,
    Prelude_Part<"VectorType", "getScalableDims()",
                 CPred<"$_self.back() && !::llvm::is_contained($_self.drop_back(), true)">>]>;

class IsVectorOfRankPred<list<int> allowedRanks>
    : And<[IsVectorOfNonZeroRankTypePred, Prelude_ShapeIn<"getRank", allowedRanks>]>;
class IsVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsVectorOfNonZeroRankTypePred, Prelude_ShapeIn<"getNumElements", allowedLengths>]>;
class IsFixedVectorOfRankPred<list<int> allowedRanks>
    : And<[IsFixedVectorOfAnyRankTypePred, Prelude_ShapeIn<"getRank", allowedRanks>]>;
class IsFixedVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsFixedVectorOfAnyRankTypePred, Prelude_ShapeIn<"getNumElements", allowedLengths>]>;
class IsScalableVectorOfRankPred<list<int> allowedRanks>
    : And<[IsVectorTypeWithAnyDimScalablePred, Prelude_ShapeIn<"getRank", allowedRanks>]>;
class IsScalableVectorOfLengthPred<list<int> allowedLengths>
    : And<[IsVectorTypeWithAnyDimScalablePred, Prelude_ShapeIn<"getNumElements", allowedLengths>]>;
class IsVectorOfMinLengthPred<int minLength> : And<[
    IsVectorOfNonZeroRankTypePred, Prelude_As<"VectorType", "getNumElements() >= " # minLength>]>;
class IsVectorOfMaxLengthPred<int maxLength> : And<[
    IsVectorOfNonZeroRankTypePred, Prelude_As<"VectorType", "getNumElements() <= " # maxLength>]>;
class IsVectorOfShape<list<int> shape> : Prelude_As<
    "VectorType", "getShape() == ::llvm::ArrayRef<int64_t>({" # !interleave(shape, ", ") # "})">;

class Prelude_Vector<list<Type> types, Pred p, string adjective>
    : ShapedContainerType<types, p, adjective # "vector", "::mlir::VectorType">;

class VectorOfAnyRankOf<list<Type> allowedTypes>
    : Prelude_Vector<allowedTypes, IsVectorOfAnyRankTypePred, "">;
class VectorOfNonZeroRankOf<list<Type> allowedTypes>
    : Prelude_Vector<allowedTypes, IsVectorOfNonZeroRankTypePred, "">;
class FixedVectorOfAnyRank<list<Type> allowedTypes>
    : Prelude_Vector<allowedTypes, IsFixedVectorOfAnyRankTypePred, "fixed-length ">;
class FixedVectorOfNonZeroRankOf<list<Type> allowedTypes>
    : Prelude_Vector<allowedTypes, IsFixedVectorOfNonZeroRankTypePred, "fixed-length ">;
class ScalableVectorOfAnyRank<list<Type> allowedTypes>
    : Prelude_Vector<allowedTypes, IsVectorTypeWithAnyDimScalablePred, "scalable ">;
class VectorWithTrailingDimScalableOf<list<Type> allowedTypes> : Prelude_Vector<
    allowedTypes, IsVectorTypeWithOnlyTrailingDimScalablePred, "trailing scalable ">;
class FixedVectorOfShapeAndType<list<int> shape, Type elType> : ShapedContainerType<
    [elType], And<[IsFixedVectorOfAnyRankTypePred, IsVectorOfShape<shape>]>,
    "vector<" # !interleave(shape, "x") # "x" # elType # ">", "::mlir::VectorType">;

def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyFixedVectorOfAnyRank : FixedVectorOfAnyRank<[AnyType]>;
def AnyFixedVectorOfNonZeroRank : FixedVectorOfNonZeroRankOf<[AnyType]>;
def AnyScalableVectorOfAnyRank : ScalableVectorOfAnyRank<[AnyType]>;

// The summaries of these are clauses, to follow that of a vector.
class Prelude_Clause<Pred p, string words, list<int> values>
    : Type<p, " of " # words # " " # !interleave(values, "/"), "::mlir::VectorType">;
class VectorOfRank<list<int> allowedRanks>
    : Prelude_Clause<IsVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class VectorOfLength<list<int> allowedLengths>
    : Prelude_Clause<IsVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class FixedVectorOfRank<list<int> allowedRanks>
    : Prelude_Clause<IsFixedVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class FixedVectorOfLength<list<int> allowedLengths>
    : Prelude_Clause<IsFixedVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class ScalableVectorOfRank<list<int> allowedRanks>
    : Prelude_Clause<IsScalableVectorOfRankPred<allowedRanks>, "ranks", allowedRanks>;
class ScalableVectorOfLength<list<int> allowedLengths>
    : Prelude_Clause<IsScalableVectorOfLengthPred<allowedLengths>, "length", allowedLengths>;
class VectorOfMinLength<int minLength>
    : Prelude_Clause<IsVectorOfMinLengthPred<minLength>, "at least length", [minLength]>;
class VectorOfMaxLength<int maxLength>
    : Prelude_Clause<IsVectorOfMaxLengthPred<maxLength>, "at most length", [maxLength]>;

class Prelude_Clauses<list<Type> parts>
    : AllOfType<parts, !interleave(Prelude_Split<parts>.summaries, ""), "::mlir::VectorType">;
class VectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : Prelude_Clauses<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfRank<allowedRanks>]>;
class VectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : Prelude_Clauses<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfLength<allowedLengths>]>;
class VectorOfMinMaxLengthAndType<int minLength, int maxLength, list<Type> allowedTypes>
    : Prelude_Clauses<[VectorOfNonZeroRankOf<allowedTypes>, VectorOfMinLength<minLength>,
                       VectorOfMaxLength<maxLength>]>;
class FixedVectorOfRankAndType<list<int> allowedRanks, list<Type> allowedTypes>
    : Prelude_Clauses<[FixedVectorOfAnyRank<allowedTypes>, VectorOfRank<allowedRanks>]>;
class FixedVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : Prelude_Clauses<[FixedVectorOfAnyRank<allowedTypes>, FixedVectorOfLength<allowedLengths>]>;
class ScalableVectorOfLengthAndType<list<int> allowedLengths, list<Type> allowedTypes>
    : Prelude_Clauses<[ScalableVectorOfAnyRank<allowedTypes>,
                       ScalableVectorOfLength<allowedLengths>]>;
class ScalableVectorOfRankAndLengthAndType<list<int> allowedRanks, list<int> allowedLengths,
                                           list<Type> allowedTypes>
    : Prelude_Clauses<[ScalableVectorOfRank<allowedRanks>, ScalableVectorOfAnyRank<allowedTypes>,
                       ScalableVectorOfLength<allowedLengths>]>;
class VectorWithTrailingDimScalableOfSizeAndType<list<int> allowedTrailingSizes,
                                                 list<Type> allowedTypes>
    : Prelude_Clauses<[VectorWithTrailingDimScalableOf<allowedTypes>,
                       ShapedTypeWithNthDimOfSize<-1, allowedTrailingSizes>]>;

//===- Tuples --------------------------------------------------------------------------------===//

def IsTupleTypePred : Prelude_Is<"TupleType">;
def AnyTuple : Prelude_TypeClass<"TupleType", "tuple">;

// `elementTypesCall` is the C++ that gets the element types from `$_self`.
class MixedContainerType<Type etype, Pred containerPred, code elementTypesCall, string descr>
    : Type<And<[containerPred, Prelude_Each<elementTypesCall, etype.predicate>]>,
           descr # " with any combination of " # etype.summary # " values"> {
  Type elementType = etype;
  code getElementTypesCall = elementTypesCall;
}
class TupleOf<list<Type> allowedTypes> : MixedContainerType<
    AnyTypeOf<allowedTypes>, IsTupleTypePred,
    "::llvm::cast<::mlir::TupleType>($_self).getTypes()", "tuple">;
class NestedTupleOf<list<Type> allowedTypes> : MixedContainerType<
    AnyTypeOf<allowedTypes>, IsTupleTypePred,
    "getFlattenedTypes(::llvm::cast<::mlir::TupleType>($_self))", "nested tuple">;

//===- A scalar, or a tensor or vector of it -------------------------------------------------===//

def HasValueSemanticsPred : CPred<"$_self.hasTrait<::mlir::ValueSemantics>()">;
class ValueSemanticsContainerOf<list<Type> allowedTypes>
    : ShapedContainerType<allowedTypes, HasValueSemanticsPred, "container with value semantics">;
class TypeOrValueSemanticsContainer<Type allowedType, string name>
    : AnyTypeOf<[allowedType, ValueSemanticsContainerOf<[allowedType]>], name>;

def BoolLike : TypeOrValueSemanticsContainer<I1, "bool-like">;
def FloatLike : TypeOrValueSemanticsContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerLike : TypeOrValueSemanticsContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike
    : TypeOrValueSemanticsContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def SignlessIntegerOrFloatLike : AnyTypeOf<
    [SignlessIntegerLike, FloatLike], "signless-integer-like or floating-point-like">;
def SignlessIntegerOrIndexOrFloatLike : AnyTypeOf<
    [SignlessIntegerOrIndexLike, FloatLike],
    "signless-integer-or-index-like or floating-point-like">;
