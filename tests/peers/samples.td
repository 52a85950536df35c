// One instance of each constraint class of the bundled base. It is read on that base and on MLIR's.
include "mlir/IR/OpBase.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"

def Sample_Dialect : Dialect {
  let name = "sample";
  let cppNamespace = "::sample";
}

def Sample_Token : TypeDef<Sample_Dialect, "Token"> { let mnemonic = "token"; }
def Sample_Layout : AttrDef<Sample_Dialect, "Layout"> {
  let mnemonic = "layout";
  let summary = "a layout";
}

def Up : I32EnumAttrCase<"Up", 0, "up">;
def Down : I32EnumAttrCase<"Down", 2>;
def Way : I32EnumAttr<"Way", "", [Up, Down]> { let cppNamespace = "::sample"; }
def PlainWay : I32EnumAttr<"PlainWay", "a way", [Up, Down]> { let genSpecializedAttr = 0; }
def WideWay : I64EnumAttr<"WideWay", "", [I64EnumAttrCase<"In", 1>, I64EnumAttrCase<"Out", 3>]>;
def BareWay : I32Enum<"BareWay", "", [I32EnumCase<"Left", 0, "left">, I32EnumCase<"Right", 1>]> {
  let cppNamespace = "::sample";
}
def BareWideWay : I64Enum<"BareWideWay", "wide", [I64EnumCase<"Far", 7>]>;
def Read : I32BitEnumAttrCaseBit<"Read", 0, "read">;
def Write : I32BitEnumAttrCaseBit<"Write", 2, "write">;
def Access : I32BitEnumAttr<"Access", "access", [
    I32BitEnumAttrCaseNone<"None">, Read, Write, I32BitEnumAttrCaseGroup<"All", [Read, Write]>]> {
  let cppNamespace = "::sample";
}
def SmallAccess : I8BitEnumAttr<"SmallAccess", "", [I8BitEnumAttrCaseBit<"Run", 1>]>;
def BareAccess : I16BitEnum<"BareAccess", "", [I16BitEnumCaseNone<"No">, I16BitEnumCaseBit<"Go", 1>]>;

def Samples {
  list<Constraint> attributes = [
    AllAttrOf<[I64Attr, IntMinValue<2>]>, AnyAttrOf<[I32Attr, StrAttr]>,
    AnyAttrOf<[UnitAttr, F32Attr], "unit or float">,
    ConfinedAttr<ArrayAttr, [ArrayCount<3>]>,
    ConfinedAttr<I64ArrayAttr, [ArrayMinCount<1>, ArrayMaxCount<2>]>,
    ConfinedAttr<I64ArrayAttr, [IntArrayNthElemEq<1, 2>]>,
    ConfinedAttr<I64ArrayAttr, [IntArrayNthElemInRange<0, 1, 2>]>,
    ConfinedAttr<I64ArrayAttr, [IntArrayNthElemMinValue<2, 3>]>,
    ConfinedAttr<I64ArrayAttr, [IntArrayNthElemMaxValue<0, 1>]>,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>]>,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArrayMinCt<1>, DenseArrayMaxCt<2>]>,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArrayNonNegative<DenseI64ArrayAttr>]>,
    ConfinedAttr<DenseI32ArrayAttr, [DenseArrayStrictlyPositive<DenseI32ArrayAttr>]>,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArraySorted<DenseI64ArrayAttr>]>,
    ConfinedAttr<DenseI64ArrayAttr, [DenseArrayStrictlySorted<DenseI64ArrayAttr>]>,
    ConfinedAttr<I32Attr, [IntMinValue<-1>, IntMaxValue<2>]>,
    ConfinedAttr<I64Attr, [IntNEQValue<1>]>, ConfinedAttr<I64Attr, [IntIsOneOf<[1, 3]>]>,
    ConfinedAttr<I64Attr, [IntNonNegative]>, ConfinedAttr<I32Attr, [IntPositive]>,
    ConfinedAttr<I64Attr, [IntPowerOf2]>, IntValidAlignment<I64Attr>,
    ConstantAttr<I32Attr, "1">, ConstF32Attr<"1.0">, ConstantStrAttr<StrAttr, "x">,
    ConstantEnumCase<Way, "Down">, ConstantEnumCase<Access, "read|write">,
    OptionalAttr<StrAttr>, DefaultValuedAttr<I64Attr, "1">,
    DefaultValuedOptionalAttr<F32Attr, "1.0f">, DefaultValuedStrAttr<StrAttr, "x">,
    DefaultValuedOptionalStrAttr<StrAttr, "x">, DefaultValuedEnumAttr<Way, Down>,
    FloatElementsAttr<32>, IntElementsAttrOf<16>, SignlessIntElementsAttr<8>,
    RankedF32ElementsAttr<[2]>, RankedF64ElementsAttr<[2, 1]>, RankedI32ElementsAttr<[2]>,
    RankedI64ElementsAttr<[2]>, TypeAttrOf<I32>, TypeAttrOf<AnyTensor>,
    TypeAttrBase<"::mlir::FunctionType", "function type attribute">,
    TypedArrayAttrBase<UnitAttr, "units">, TypedStrAttr<I32>,
    EnumAttr<Sample_Dialect, BareWay, "way">, DerivedTypeAttr<"return {};">
  ];
  list<Constraint> types = [
    AnyI<7>, I<7>, SI<7>, UI<7>, AnyIntOfWidths<[8, 32]>, SignlessIntOfWidths<[8, 32]>,
    SignedIntOfWidths<[8, 32]>, UnsignedIntOfWidths<[8, 32]>, FloatOfWidths<[16, 32]>,
    Complex<F32>, OpaqueType<"other", "thing", "a thing">, TypeAlias<I32, "word">,
    AnyTypeOf<[I32, F32]>, AllOfType<[AnyInteger, AnyI32]>,
    ConfinedType<AnyTensor, [HasStaticShapePred]>, Variadic<I32>, Optional<I32>,
    TensorOf<[I32, F32]>, RankedTensorOf<[F32]>,
    UnrankedTensorOf<[F32]>, Non0RankedTensorOf<[F32]>, StaticShapeTensorOf<[F32]>,
    TensorRankOf<[F32], [1, 2]>, 0DTensorOf<[F32]>, 1DTensorOf<[F32]>, 2DTensorOf<[F32]>,
    3DTensorOf<[F32]>, 4DTensorOf<[F32]>, TensorOrMemRef<[F32]>, MemRefOf<[F32]>,
    MemRefRankOf<[F32], [1, 2]>, Non0RankedMemRefOf<[F32]>, UnrankedMemRefOf<[F32]>,
    RankedOrUnrankedMemRefOf<[F32]>, StaticShapeMemRefOf<[F32]>, StridedMemRefOf<[F32]>,
    StridedMemRefRankOf<[F32], [1, 2]>, AnyStridedMemRefOfRank<1>,
    VectorOfAnyRankOf<[F32]>, VectorOfNonZeroRankOf<[F32]>, VectorOfRank<[1, 2]>,
    VectorOfRankAndType<[1], [F32]>, VectorOfLength<[2, 4]>, VectorOfLengthAndType<[4], [F32]>,
    VectorOfMinLength<4>, VectorOfMaxLength<4>, VectorOfMinMaxLengthAndType<2, 4, [F32]>,
    FixedVectorOfAnyRank<[F32]>, FixedVectorOfNonZeroRankOf<[F32]>, FixedVectorOfRank<[1, 2]>,
    FixedVectorOfRankAndType<[1], [F32]>, FixedVectorOfLength<[2, 4]>,
    FixedVectorOfLengthAndType<[4], [F32]>, FixedVectorOfShapeAndType<[2, 4], F32>,
    ScalableVectorOfAnyRank<[F32]>, ScalableVectorOfRank<[1, 2]>, ScalableVectorOfLength<[2, 4]>,
    ScalableVectorOfLengthAndType<[4], [F32]>,
    ScalableVectorOfRankAndLengthAndType<[1], [4], [F32]>,
    VectorWithTrailingDimScalableOf<[F32]>, VectorWithTrailingDimScalableOfSizeAndType<[4], [F32]>,
    ShapedTypeWithNthDimOfSize<0, [2, 4]>, ShapedTypeWithNthDimOfSize<-1, [4]>,
    TupleOf<[I32, F32]>, NestedTupleOf<[I32, F32]>, ValueSemanticsContainerOf<[F32]>,
    TypeOrValueSemanticsContainer<F32, "f32-like">,
    ContainerType<F32, CPred<"::llvm::isa<::mlir::ComplexType>($_self)">,
                  "::llvm::cast<::mlir::ComplexType>($_self).getElementType()", "complex">,
    Type<HasRankGreaterOrEqualPred<2>, "at least 2D">
  ];
  list<Constraint> properties = [
    IntProp<"int8_t">, IntProp<"uint16_t", "port">, ArrayProp<StringProp>, IntArrayProp<I64Prop>,
    OptionalProp<I32Prop>, DefaultValuedProp<I32Prop, "1">,
    ConfinedProp<I64Prop, CPred<"$_self >= 2">, "at least 2">,
    ConfinedProp<I64Prop, CPred<"$_self < 2">>, ConstantProp<I32Prop, "1">, EnumProp<BareWay>,
    NamedEnumProp<BareWay, "way">
  ];
  list<Constraint> regions = [
    SizedRegion<1>, MinSizedRegion<2>, MaxSizedRegion<1>, VariadicRegion<SizedRegion<1>>
  ];
  list<Constraint> others = [VariadicOfVariadic<I32, "sizes">, VariadicSuccessor<AnySuccessor>];
  // Conditions on an op with the operands a and b and the result r.
  list<Trait> conditions = [
    AllTypesMatch<["a", "b", "r"]>, AllShapesMatch<["a", "r"]>, AllRanksMatch<["a", "b"]>,
    AllElementTypesMatch<["a", "r"]>, AllElementCountsMatch<["a", "b"]>, AllTypeIDsMatch<["a", "b"]>,
    AllMatch<[Rank<"a">.result, "1"], "a is 1D">, TypeIs<"a", I32>, ElementTypeIs<"a", F32>,
    AnyMatchOperatorTrait<["a", "b"], "$_self.getType().isF32()", "f32">,
    TypesMatchWith<"r is a", "a", "r", "$_self">, OptionalTypesMatchWith<"r is b", "b", "r", "$_self">,
    RangedTypesMatchWith<"ranges", "a", "r", "$_self">,
    ShapedTypeMatchesElementCountAndTypes<"r", "a">, InputMatchesTypes<["a", "b"], [I32, F32]>,
    InputAddressIsCombinationOf<["a", "b"], [[I32, F32], [F32, F32]]>,
    PredOpTrait<"broadcasts", TCOpIsBroadcastableToRes<0, 0>>,
    PredOpTrait<"shaped", TCOpResIsShapedTypePred<0, 1>>,
    PredOpTrait<"same elements", TCopVTEtAreSameAt<[0, 1]>>,
    PredOpTrait<"float elements", TCopVTEtIs<1, F32>>,
    PredOpTrait<"like elements", TCopVTEtIsSameAs<0, 1>>,
    PredOpTrait<"same type", TCresIsSameAsOpBase<0, 1>>,
    PredOpTrait<"result elements", TCresVTEtIsSameAsOp<0, 1>>,
    PredOpTrait<"result elements or self", TCresVTEtIsSameAsOpBase<0, 1>>
  ];
}
