// The ops of StableHLO: what each takes and gives, and how it is written. The names are those of
// StableHLO's own op file. What relates an op's parts to each other is in checks.td.
include "attrgen/cel.td"
include "mlir/IR/EnumAttr.td"

def HLO : Dialect { let name = "stablehlo"; }

// ==== Types

// A quantized type and a tensor's bounds are declared in syntax.td.

// ---- Elements

defvar widths = [2, 4, 8, 16, 32, 64];
def SignedElement : SignlessIntOfWidths<widths>;
def IntElement : AnyTypeOf<[SignedElement, UnsignedIntOfWidths<widths>], "integer">;
def FloatElement : AnyTypeOf<[F32, BF16, F16, F64, F4E2M1FN, F6E2M3FN, F6E3M2FN, F8E3M4, F8E4M3,
                              F8E4M3B11FNUZ, F8E4M3FN, F8E4M3FNUZ, F8E5M2, F8E5M2FNUZ, F8E8M0FNU],
                             "floating-point">;
def ComplexElement : TypeAlias<Complex<AnyTypeOf<[F32, F64]>>, "complex">;
def QuantizedElement : CelType<AnyType, "quantized",
    "self.kind == 'quant.uniform' && self.storage.matches('^(i|u|ui)(2|4|8|16|32)$')">;
def PerTensorElement : CelType<QuantizedElement, "per-tensor quantized", "!has(self.axis)">;

defvar plain = [FloatElement, IntElement, I1, ComplexElement];

// ---- Tensors

class Tensor<list<Type> elements> : RankedTensorOf<elements>;
class Shaped<Type tensor, string adjective, code condition>
    : CelType<tensor, adjective # " " # tensor.summary, condition>;
class Static<Type tensor> : Shaped<tensor, "static", "known(self.shape)">;
class Ranked<int rank, Type tensor> : Shaped<tensor, rank # "D", "self.rank == " # rank>;

// An op takes Data if it cannot keep a quantized axis in its place, and otherwise AnyData.
def Data : Tensor<plain # [PerTensorElement]>;
def AnyData : Tensor<plain # [QuantizedElement]>;
def StaticOrBoundedData : Shaped<AnyData, "static or singly bounded", [{
  known(self.shape) || self.shape.exists_one(n, !known(n)) &&
      has(self.encoding) && has(self.encoding.bounds) && self.encoding.bounds.exists(bound, known(bound))}]>;

def Booleans : Tensor<[I1]>;
def Integers : Tensor<[IntElement]>;
def Bits : Tensor<[IntElement, I1]>;
def Floats : Tensor<[FloatElement]>;
def Reals : Tensor<[FloatElement, PerTensorElement]>;
def FloatsOrComplex : Tensor<[FloatElement, ComplexElement]>;
def Inexact : Tensor<[FloatElement, ComplexElement, PerTensorElement]>;
def Signed : Tensor<[FloatElement, SignedElement, ComplexElement, PerTensorElement]>;
def Numbers : Tensor<[FloatElement, IntElement, ComplexElement, PerTensorElement]>;

// A number for each axis of another tensor.
def Sizes : Ranked<1, Tensor<[IntElement, Index]>>;

// ---- Other values

def Token : TypeDef<HLO, "Token"> {
  let mnemonic = "token";
  let summary = "token";
}
def Future : TypeDef<HLO, "Future"> {
  let mnemonic = "future";
  let summary = "future";
  let parameters = (ins ArrayRefParameter<"Type">:$types);
  let assemblyFormat = "`<` $types `>`";
}
def Buffer : MemRefOf<plain # [PerTensorElement]>;
def Tuple : NestedTupleOf<[AnyData, Token, Buffer]>;
def Value : AnyTypeOf<[AnyData, Token, Buffer, Tuple]>;

// ==== Attributes

// ---- Enums

class Cases<string name, list<string> words, int first = 0> : I32EnumAttr<name, name,
    !foreach(i, !range(words), I32EnumAttrCase<words[i], !add(first, i)>)>;

// Written as in #stablehlo<fft_type RFFT>.
class Choice<string name, string mnemonic, list<string> words, int first = 0>
    : EnumAttr<HLO, Cases<name, words, first>, mnemonic>;

def ComparisonDirection
    : Choice<"ComparisonDirection", "comparison_direction", ["EQ", "NE", "GE", "GT", "LE", "LT"]>;
def ComparisonType : Choice<"ComparisonType", "comparison_type",
                            ["NOTYPE", "FLOAT", "TOTALORDER", "SIGNED", "UNSIGNED"]>;
def FftType : Choice<"FftType", "fft_type", ["FFT", "IFFT", "RFFT", "IRFFT"]>;
def Precision : Choice<"Precision", "precision", ["DEFAULT", "HIGH", "HIGHEST"]>;
def RngAlgorithm : Choice<"RngAlgorithm", "rng_algorithm", ["DEFAULT", "THREE_FRY", "PHILOX"]>;
def RngDistribution : Choice<"RngDistribution", "rng_distribution", ["UNIFORM", "NORMAL"], first = 1>;
def Transpose : Choice<"Transpose", "transpose",
                       ["TRANSPOSE_INVALID", "NO_TRANSPOSE", "TRANSPOSE", "ADJOINT"]>;
let assemblyFormat = "`<` $value `>`" in
def AccuracyMode : Choice<"AccuracyMode", "result_accuracy_mode", ["DEFAULT", "HIGHEST", "TOLERANCE"]>;

def ApiVersion : Cases<"ApiVersion", !foreach(word, [
    "UNSPECIFIED", "ORIGINAL", "STATUS_RETURNING", "STATUS_RETURNING_UNIFIED", "TYPED_FFI"],
    "API_VERSION_" # word)>;

// ---- Attributes with parameters. One without a format here has it in syntax.td.

class Record<string name, string word, dag fields, string format = ""> : AttrDef<HLO, name> {
  let mnemonic = word;
  let summary = "#stablehlo." # word;
  let parameters = fields;
  let assemblyFormat = !if(!empty(format), ?, format);
  let hasCustomAssemblyFormat = !empty(format);
}
defvar named = "`<` struct(params) `>`";

def StableHLO_Dims : ArrayRefParameter<"int64_t"> { let parser = "parseAxes($_parser)"; }
defvar Axes = StableHLO_Dims;
defvar Int = "int64_t";

def DotDimensions : Record<"DotDimensions", "dot", (ins
    Axes:$lhs_batching_dimensions, Axes:$rhs_batching_dimensions,
    Axes:$lhs_contracting_dimensions, Axes:$rhs_contracting_dimensions)>;

def DotAlgorithm : Record<"DotAlgorithm", "dot_algorithm", (ins
    "Type":$lhs_precision_type, "Type":$rhs_precision_type, "Type":$accumulation_type,
    Int:$lhs_component_count, Int:$rhs_component_count, Int:$num_primitive_operations,
    "bool":$allow_imprecise_accumulation), named>;

def ConvDimensions : Record<"ConvDimensions", "conv", (ins
    Int:$input_batch_dimension, Int:$input_feature_dimension, Axes:$input_spatial_dimensions,
    Int:$kernel_input_feature_dimension, Int:$kernel_output_feature_dimension,
    Axes:$kernel_spatial_dimensions,
    Int:$output_batch_dimension, Int:$output_feature_dimension, Axes:$output_spatial_dimensions)>;

def GatherDimensions : Record<"GatherDimensions", "gather", (ins
    Axes:$offset_dims, Axes:$collapsed_slice_dims, Axes:$operand_batching_dims,
    Axes:$start_indices_batching_dims, Axes:$start_index_map, Int:$index_vector_dim)>;

def ScatterDimensions : Record<"ScatterDimensions", "scatter", (ins
    Axes:$update_window_dims, Axes:$inserted_window_dims, Axes:$input_batching_dims,
    Axes:$scatter_indices_batching_dims, Axes:$scatter_dims_to_operand_dims, Int:$index_vector_dim)>;

def Accuracy : Record<"Accuracy", "result_accuracy", (ins
    "double":$atol, "double":$rtol, Int:$ulps, "AccuracyModeAttr":$mode)>;

def Alias : Record<"Alias", "output_operand_alias", (ins
    Axes:$output_tuple_indices, Int:$operand_index, Axes:$operand_tuple_indices), named>;

def Channel : Record<"Channel", "channel_handle", (ins Int:$handle, Int:$type), named>;

// An older spelling of #stablehlo.bounds.
def TypeExtensions : Record<"TypeExtensions", "type_extensions", (ins ArrayRefParameter<Int>:$bounds),
                            "`<` `bounds` `=` custom<DimSizes>($bounds) `>`">;

// Replica groups can be given as axes of a mesh of devices.
def MeshAxis : Record<"MeshAxis", "mesh_axis", (ins StringRefParameter<>:$name, Int:$size), named>;
def Mesh : Record<"Mesh", "mesh",
    (ins ArrayRefParameter<"MeshAxisAttr">:$axes, OptionalParameter<"DenseIntElementsAttr">:$device_ids),
    "`<` `axes` `` `=` `` `[` $axes `]` (`,` `device_ids` `` `=` `` $device_ids^)? `>`">;
def SubAxis : Record<"SubAxis", "sub_axis_info", (ins Int:$pre_size, Int:$size), "`(` $pre_size `)` `` $size">;
def AxisRef : Record<"AxisRef", "axis_ref",
    (ins StringRefParameter<>:$name, OptionalParameter<"SubAxisAttr">:$sub_axis_info), named>;
def MeshGroups : Record<"MeshGroups", "replica_group_mesh_axes",
                        (ins "Attribute":$mesh, "ArrayAttr":$axes), named>;
def ReplicaGroups : AnyAttrOf<[I64ElementsAttr, MeshGroups]>;

// ==== Ops

defvar signature = " attr-dict `:` functional-type(operands, results)";

// An op with no `syntax` has only the generic form. Any other ends with its signature.
class HloOp<string name, dag takes, dag gives, string syntax = "", list<Trait> traits = []>
    : Op<HLO, name, traits> {
  let arguments = takes;
  let results = gives;
  let assemblyFormat = !if(!empty(syntax), ?, !strconcat(syntax, signature));
}

// An op whose regions have one block each, which ends in stablehlo.return.
class RegionOp<string name, dag takes, dag gives, dag bodies, list<Trait> traits = []>
    : HloOp<name, takes, gives, "", traits # [SingleBlockImplicitTerminator<"ReturnOp">]> {
  let regions = bodies;
}
defvar Body = SizedRegion<1>;

// The end of a format that can give one type for all of `values`.
class OneType<list<string> values> {
  string syntax = " attr-dict `:` custom<SameOperandsAndResultType>(" #
                  !interleave(!foreach(value, values, "type($" # value # ")"), ", ") # ")";
}

defvar Ints = DenseI64ArrayAttr;
defvar MaybeInts = OptionalAttr<Ints>;
defvar Flag = DefaultValuedOptionalAttr<BoolAttr, "false">;

// ---- Elementwise ops

class Unary<string name, Type takes, Type gives = takes, dag more = (ins)>
    : HloOp<name, !con((ins takes:$operand), more), (outs gives:$result)> {
  let assemblyFormat = "$operand" # OneType<["operand", "result"]>.syntax;
}
class Approximate<string name>
    : Unary<name, Inexact, more = (ins OptionalAttr<Accuracy>:$result_accuracy)>;
class Binary<string name, Type type> : HloOp<name, (ins type:$lhs, type:$rhs), (outs type:$result)> {
  let assemblyFormat = "$lhs `,` $rhs" # OneType<["lhs", "rhs", "result"]>.syntax;
}

def AbsOp : Unary<"abs", Signed, Tensor<[FloatElement, SignedElement, PerTensorElement]>>;
def CbrtOp : Approximate<"cbrt">;
def CeilOp : Unary<"ceil", Reals>;
def ConvertOp : Unary<"convert", Tensor<plain>>;
def CosineOp : Approximate<"cosine">;
def CountLeadingZerosOp : Unary<"count_leading_zeros", Integers>;
def ExponentialOp : Approximate<"exponential">;
def ExponentialMinusOneOp : Approximate<"exponential_minus_one">;
def FloorOp : Unary<"floor", Reals>;
def ImagOp : Unary<"imag", FloatsOrComplex, Floats>;
def LogOp : Approximate<"log">;
def LogPlusOneOp : Approximate<"log_plus_one">;
def LogisticOp : Approximate<"logistic">;
def NegateOp : Unary<"negate", Numbers>;
def NotOp : Unary<"not", Bits>;
def PopcntOp : Unary<"popcnt", Integers>;
def RealOp : Unary<"real", FloatsOrComplex, Floats>;
def RoundNearestAfzOp : Unary<"round_nearest_afz", Reals>;
def RoundNearestEvenOp : Unary<"round_nearest_even", Reals>;
def RsqrtOp : Approximate<"rsqrt">;
def SignOp : Unary<"sign", Signed>;
def SineOp : Approximate<"sine">;
def SqrtOp : Approximate<"sqrt">;
def TanOp : Approximate<"tan">;
def TanhOp : Approximate<"tanh">;
def UniformDequantizeOp : Unary<"uniform_dequantize", Tensor<[QuantizedElement]>, Floats>;
def UniformQuantizeOp
    : Unary<"uniform_quantize", Tensor<[FloatElement, QuantizedElement]>, Tensor<[QuantizedElement]>>;

def AddOp : Binary<"add", AnyData>;
def AndOp : Binary<"and", Bits>;
def Atan2Op : Binary<"atan2", Inexact>;
def DivideOp : Binary<"divide", Numbers>;
def MaximumOp : Binary<"maximum", Data>;
def MinimumOp : Binary<"minimum", Data>;
def MultiplyOp : Binary<"multiply", Data>;
def OrOp : Binary<"or", Bits>;
def PowerOp : Binary<"power", Numbers>;
def RemainderOp : Binary<"remainder", Numbers>;
def ShiftLeftOp : Binary<"shift_left", Integers>;
def ShiftRightArithmeticOp : Binary<"shift_right_arithmetic", Integers>;
def ShiftRightLogicalOp : Binary<"shift_right_logical", Integers>;
def SubtractOp : Binary<"subtract", Numbers>;
def XorOp : Binary<"xor", Bits>;

def ClampOp : HloOp<"clamp", (ins Data:$min, Data:$operand, Data:$max), (outs Data:$result)> {
  let assemblyFormat = "$min `,` $operand `,` $max" # OneType<["min", "operand", "max", "result"]>.syntax;
}
def CompareOp : HloOp<"compare",
    (ins Data:$lhs, Data:$rhs, ComparisonDirection:$comparison_direction,
         OptionalAttr<ComparisonType>:$compare_type),
    (outs Booleans:$result), "$comparison_direction `,` $lhs `,` $rhs (`,` $compare_type^)?">;
def ComplexOp : HloOp<"complex", (ins Tensor<[F32, F64]>:$lhs, Tensor<[F32, F64]>:$rhs),
                      (outs Tensor<[ComplexElement]>:$result)> {
  let assemblyFormat = "operands attr-dict `:` custom<ComplexOpType>(type($lhs), type($rhs), type($result))";
}
def IsFiniteOp : HloOp<"is_finite", (ins Reals:$x), (outs Booleans:$y), "$x">;
def ReducePrecisionOp : HloOp<"reduce_precision",
    (ins Reals:$operand, I32Attr:$exponent_bits, I32Attr:$mantissa_bits), (outs Reals:$output)> {
  let assemblyFormat = "$operand `,` `format` `=` custom<ExponentMantissa>($exponent_bits, $mantissa_bits)" #
                       OneType<["operand", "output"]>.syntax;
}
def SelectOp : HloOp<"select", (ins Booleans:$pred, Data:$on_true, Data:$on_false), (outs Data:$result)> {
  let assemblyFormat = [{
    operands attr-dict `:` custom<SelectOpType>(type($pred), type($on_true), type($on_false), type($result))
  }];
}

// ---- Making tensors

def ConstantOp : HloOp<"constant", (ins ElementsAttr:$value), (outs Static<AnyData>:$output)> {
  let hasCustomAssemblyFormat = 1;
}
def IotaOp : HloOp<"iota", (ins I64Attr:$iota_dimension), (outs Static<Numbers>:$output)> {
  let assemblyFormat = "`dim` `=` $iota_dimension attr-dict `:` type($output)";
}
def DynamicIotaOp : HloOp<"dynamic_iota", (ins Static<Sizes>:$output_shape, I64Attr:$iota_dimension),
    (outs Data:$result), "$output_shape `,` `dim` `=` $iota_dimension">;

defvar Random = Tensor<[FloatElement, IntElement, I1]>;
defvar RandomBits = Tensor<[FloatElement, IntElement]>;
def RngOp : HloOp<"rng",
    (ins Ranked<0, Random>:$a, Ranked<0, Random>:$b, Static<Sizes>:$shape, RngDistribution:$rng_distribution),
    (outs Random:$result), "$a `,` $b `,` $shape `,` `distribution` `=` $rng_distribution">;
def RngBitGeneratorOp : HloOp<"rng_bit_generator",
    (ins RngAlgorithm:$rng_algorithm, RandomBits:$initial_state),
    (outs RandomBits:$output_state, Static<RandomBits>:$output),
    "$initial_state `,` `algorithm` `=` $rng_algorithm">;

// ---- Changing shapes

def BitcastConvertOp : HloOp<"bitcast_convert", (ins AnyData:$operand), (outs AnyData:$result), "$operand">;
def BroadcastInDimOp : HloOp<"broadcast_in_dim", (ins AnyData:$operand, Ints:$broadcast_dimensions),
    (outs StaticOrBoundedData:$result), "$operand `,` `dims` `=` $broadcast_dimensions">;
def DynamicBroadcastInDimOp : HloOp<"dynamic_broadcast_in_dim",
    (ins AnyData:$operand, Static<Sizes>:$output_dimensions, Ints:$broadcast_dimensions,
         MaybeInts:$known_expanding_dimensions, MaybeInts:$known_nonexpanding_dimensions),
    (outs AnyData:$result), "$operand `,` $output_dimensions `,` `dims` `=` $broadcast_dimensions">;
def ConcatenateOp : HloOp<"concatenate", (ins Variadic<Data>:$inputs, I64Attr:$dimension),
    (outs Data:$result), "custom<VariadicOperandWithAttribute>($inputs) `dim` `=` $dimension">;
def GetDimensionSizeOp : HloOp<"get_dimension_size", (ins AnyData:$operand, I64Attr:$dimension),
    (outs Tensor<[I32]>:$result), "$operand `,` `dim` `=` $dimension">;
def PadOp : HloOp<"pad",
    (ins Data:$operand, Ranked<0, Data>:$padding_value,
         Ints:$edge_padding_low, Ints:$edge_padding_high, Ints:$interior_padding),
    (outs Data:$result), [{
      $operand `,` $padding_value `,` `low` `=` $edge_padding_low `,` `high` `=` $edge_padding_high `,`
      `interior` `=` $interior_padding}]>;
def DynamicPadOp : HloOp<"dynamic_pad",
    (ins Data:$operand, Ranked<0, Data>:$padding_value, Static<Sizes>:$edge_padding_low,
         Static<Sizes>:$edge_padding_high, Static<Sizes>:$interior_padding),
    (outs Data:$result), "operands",
    [AllTypesMatch<["edge_padding_low", "edge_padding_high", "interior_padding"]>]>;
def ReshapeOp : HloOp<"reshape", (ins AnyData:$operand), (outs StaticOrBoundedData:$result), "$operand">;
def DynamicReshapeOp : HloOp<"dynamic_reshape", (ins AnyData:$operand, Static<Sizes>:$output_shape),
    (outs AnyData:$result), "operands">;
def ReverseOp : HloOp<"reverse", (ins Data:$operand, Ints:$dimensions), (outs Data:$result)> {
  let assemblyFormat = "$operand `,` `dims` `=` $dimensions" # OneType<["operand", "result"]>.syntax;
}
def TransposeOp : HloOp<"transpose", (ins AnyData:$operand, Ints:$permutation), (outs AnyData:$result),
    "$operand `,` `dims` `=` $permutation">;

// ---- Slices, gather and scatter

def SliceOp : HloOp<"slice", (ins Data:$operand, Ints:$start_indices, Ints:$limit_indices, Ints:$strides),
    (outs Data:$result), "$operand custom<SliceRanges>($start_indices, $limit_indices, $strides)">;
def DynamicSliceOp : HloOp<"dynamic_slice",
    (ins Data:$operand, Variadic<Ranked<0, Integers>>:$start_indices, Ints:$slice_sizes), (outs Data:$result),
    "$operand `,` custom<VariadicOperandWithAttribute>($start_indices) `sizes` `=` $slice_sizes">;
def DynamicUpdateSliceOp : HloOp<"dynamic_update_slice",
    (ins Data:$operand, Data:$update, Variadic<Ranked<0, Integers>>:$start_indices), (outs Data:$result),
    "operands">;

def GatherOp : HloOp<"gather",
    (ins Data:$operand, Integers:$start_indices, GatherDimensions:$dimension_numbers, Ints:$slice_sizes,
         Flag:$indices_are_sorted),
    (outs Data:$result)>;
def DynamicGatherOp : HloOp<"dynamic_gather",
    (ins Data:$operand, Integers:$start_indices, Static<Ranked<1, Integers>>:$slice_sizes,
         GatherDimensions:$dimension_numbers, Flag:$indices_are_sorted),
    (outs Data:$result)>;
def ScatterOp : RegionOp<"scatter",
    (ins Variadic<Data>:$inputs, Tensor<[AnyInteger, Index]>:$scatter_indices, Variadic<Data>:$updates,
         ScatterDimensions:$scatter_dimension_numbers, Flag:$indices_are_sorted, Flag:$unique_indices),
    (outs Variadic<Data>:$results), (region Body:$update_computation), [SameVariadicOperandSize]>;

// ---- Products and linear algebra

defvar Precisions = OptionalAttr<TypedArrayAttrBase<Precision, "array of precisions">>;

def DotGeneralOp : HloOp<"dot_general",
    (ins Data:$lhs, AnyData:$rhs, DotDimensions:$dot_dimension_numbers, Precisions:$precision_config,
         OptionalAttr<DotAlgorithm>:$algorithm),
    (outs AnyData:$result), [{
      $lhs `,` $rhs `,` custom<DotDimensionNumbers>($dot_dimension_numbers)
      custom<PrecisionConfigAndAlgorithm>($precision_config, $algorithm)}]>;

defvar convolution_attributes = (ins
    MaybeInts:$window_strides, MaybeInts:$lhs_dilation, MaybeInts:$rhs_dilation,
    OptionalAttr<DenseBoolArrayAttr>:$window_reversal, ConvDimensions:$dimension_numbers,
    I64Attr:$feature_group_count, I64Attr:$batch_group_count, Precisions:$precision_config);
def ConvolutionOp : HloOp<"convolution",
    !con((ins Data:$lhs, AnyData:$rhs, OptionalAttr<I64ElementsAttr>:$padding), convolution_attributes),
    (outs AnyData:$result), [{
      `(` operands `)` `dim_numbers` `=` custom<ConvolutionDimensions>($dimension_numbers) `,` `window` `=`
      `{` custom<WindowAttributes>($window_strides, $padding, $lhs_dilation, $rhs_dilation, $window_reversal) `}`}]>;
def DynamicConvOp : HloOp<"dynamic_conv",
    !con((ins Data:$lhs, Data:$rhs, Static<Ranked<2, Integers>>:$padding), convolution_attributes),
    (outs Data:$result)>;

def CholeskyOp : HloOp<"cholesky", (ins Inexact:$a, Flag:$lower), (outs Inexact:$result)> {
  let assemblyFormat = "$a (`,` `lower` `=` $lower^)?" # OneType<["a", "result"]>.syntax;
}
def TriangularSolveOp : HloOp<"triangular_solve",
    (ins FloatsOrComplex:$a, FloatsOrComplex:$b, BoolAttr:$left_side, BoolAttr:$lower,
         BoolAttr:$unit_diagonal, Transpose:$transpose_a),
    (outs FloatsOrComplex:$result)>;
def FftOp : HloOp<"fft", (ins FloatsOrComplex:$operand, FftType:$fft_type, Ints:$fft_length),
    (outs FloatsOrComplex:$result), "$operand `,` `type` `=` $fft_type `,` `length` `=` $fft_length">;

// ---- Batch normalization

defvar Features = Ranked<1, Reals>;
class BatchNorm<string name, dag more, dag gives> : HloOp<"batch_norm_" # name,
    !con((ins Reals:$operand, Features:$scale), more, (ins F32Attr:$epsilon, I64Attr:$feature_index)), gives>;

def BatchNormGradOp : BatchNorm<"grad", (ins Features:$mean, Features:$variance, Reals:$grad_output),
    (outs Reals:$grad_operand, Features:$grad_scale, Features:$grad_offset)>;
def BatchNormInferenceOp : BatchNorm<"inference", (ins Features:$offset, Features:$mean, Features:$variance),
    (outs Reals:$result)>;
def BatchNormTrainingOp : BatchNorm<"training", (ins Features:$offset),
    (outs Reals:$output, Features:$batch_mean, Features:$batch_var)>;

// ---- Ops that apply a function to elements

def MapOp : RegionOp<"map", (ins Variadic<Data>:$inputs, Ints:$dimensions), (outs Data:$result),
    (region Body:$computation)>;
def ReduceOp : RegionOp<"reduce", (ins Variadic<Data>:$inputs, Variadic<Data>:$init_values, Ints:$dimensions),
    (outs Variadic<Data>:$results), (region Body:$body), [SameVariadicOperandSize]> {
  let hasCustomAssemblyFormat = 1;
}
def ReduceWindowOp : RegionOp<"reduce_window",
    (ins Variadic<Data>:$inputs, Variadic<Data>:$init_values, Ints:$window_dimensions,
         MaybeInts:$window_strides, MaybeInts:$base_dilations, MaybeInts:$window_dilations,
         OptionalAttr<I64ElementsAttr>:$padding),
    (outs Variadic<Data>:$results), (region Body:$body), [SameVariadicOperandSize]>;
def SelectAndScatterOp : RegionOp<"select_and_scatter",
    (ins Data:$operand, Data:$source, Data:$init_value, MaybeInts:$window_dimensions,
         MaybeInts:$window_strides, OptionalAttr<I64ElementsAttr>:$padding),
    (outs Data:$result), (region Body:$select, Body:$scatter)>;
def SortOp : RegionOp<"sort",
    (ins Variadic<Data>:$inputs, DefaultValuedOptionalAttr<I64Attr, "-1">:$dimension, Flag:$is_stable),
    (outs Variadic<Data>:$results), (region Body:$comparator)>;

// ---- Control flow and tuples

defvar DataOrTokens = Variadic<AnyTypeOf<[AnyData, Token]>>;
defvar State = Variadic<AnyTypeOf<[AnyData, Token, Buffer]>>;

def ReturnOp : HloOp<"return", (ins State:$results), (outs), traits = [Terminator]> {
  let assemblyFormat = "$results attr-dict (`:` type($results)^)?";
}
def IfOp : RegionOp<"if", (ins Booleans:$pred), (outs DataOrTokens:$results),
    (region Body:$true_branch, Body:$false_branch)>;
def CaseOp : RegionOp<"case", (ins Tensor<[I32]>:$index), (outs DataOrTokens:$results),
    (region VariadicRegion<Body>:$branches)>;
def WhileOp : RegionOp<"while", (ins State:$operand), (outs State:$results), (region Body:$cond, Body:$body)> {
  let hasCustomAssemblyFormat = 1;
}
def OptimizationBarrierOp : HloOp<"optimization_barrier", (ins Variadic<AnyTypeOf<[Data, Token]>>:$operand),
    (outs Variadic<AnyTypeOf<[Data, Token]>>:$result)> {
  let assemblyFormat = "attr-dict ($operand^ `:` custom<PairwiseOpType>(type($operand), type($result))):(`(` `)`)?";
}
def TupleOp : HloOp<"tuple", (ins Variadic<Value>:$val), (outs Tuple:$result)> {
  let assemblyFormat = "$val attr-dict `:` custom<TupleOpType>(type($val), type($result))";
}
def GetTupleElementOp : HloOp<"get_tuple_element", (ins Tuple:$operand, I32Attr:$index), (outs Value:$result),
    "$operand `[` $index `]`">;

// ---- Calls

defvar CompositeValues = Variadic<AnyTypeOf<[AnyData, Token, Tuple]>>;
def CompositeOp : HloOp<"composite",
    (ins CompositeValues:$inputs, StrAttr:$name, OptionalAttr<DictionaryAttr>:$composite_attributes,
         FlatSymbolRefAttr:$decomposition, DefaultValuedOptionalAttr<I32Attr, "0">:$version),
    (outs CompositeValues:$results), "$name $inputs (`(` $composite_regions^ `)`)?"> {
  let regions = (region VariadicRegion<AnyRegion>:$composite_regions);
}

// A custom call alone can have tensors of unknown rank.
defvar foreign = [TensorOf<plain # [QuantizedElement]>, Token, Buffer];
defvar ForeignValues = Variadic<AnyTypeOf<foreign # [NestedTupleOf<foreign>, Future]>>;
def AxisOrder : CelAttr<IndexElementsAttr, "1D index elements", "self.type.rank == 1">;
def AxisOrders : TypedArrayAttrBase<AxisOrder, "array of 1D index elements">;
def CustomCallOp : HloOp<"custom_call",
    (ins ForeignValues:$inputs, StrAttr:$call_target_name, Flag:$has_side_effect,
         OptionalAttr<AnyAttrOf<[StrAttr, DictionaryAttr]>>:$backend_config,
         DefaultValuedOptionalAttr<ApiVersion, "ApiVersion::API_VERSION_ORIGINAL">:$api_version,
         OptionalAttr<FlatSymbolRefArrayAttr>:$called_computations,
         OptionalAttr<AxisOrders>:$operand_layouts, OptionalAttr<AxisOrders>:$result_layouts,
         DefaultValuedOptionalAttr<TypedArrayAttrBase<Alias, "array of aliases">, "{}">:$output_operand_aliases,
         OptionalAttr<TypedArrayAttrBase<AxisOrders, "array of tilings">>:$result_tilings),
    (outs ForeignValues:$results), "custom<CustomCallTarget>($call_target_name) `(` $inputs `)`">;

// ---- Communication

defvar groups = (ins ReplicaGroups:$replica_groups, OptionalAttr<Channel>:$channel_handle);
defvar global_groups = !con(groups, (ins UnitAttr:$use_global_device_ids));

def AllGatherOp : HloOp<"all_gather", !con((ins Variadic<Data>:$operands, I64Attr:$all_gather_dim), global_groups),
    (outs Variadic<Data>:$results)>;
def AllReduceOp : RegionOp<"all_reduce", !con((ins Variadic<Data>:$operands), global_groups),
    (outs Variadic<Data>:$results), (region Body:$computation)>;
def AllToAllOp : HloOp<"all_to_all",
    !con((ins Variadic<Data>:$operands, I64Attr:$split_dimension, I64Attr:$concat_dimension, I64Attr:$split_count),
         groups),
    (outs Variadic<Data>:$results)>;
def CollectiveBroadcastOp : HloOp<"collective_broadcast",
    !con((ins Variadic<Data>:$operands, UnitAttr:$has_dynamic_root), groups), (outs Variadic<Data>:$results)>;
def CollectivePermuteOp : HloOp<"collective_permute",
    (ins Data:$operand, I64ElementsAttr:$source_target_pairs, OptionalAttr<Channel>:$channel_handle),
    (outs Data:$result)>;
def CollectiveReduceOp : RegionOp<"collective_reduce",
    !con((ins Variadic<Data>:$operands, UnitAttr:$has_dynamic_root), global_groups),
    (outs Variadic<Data>:$results), (region Body:$computation)>;
def ReduceScatterOp : RegionOp<"reduce_scatter", !con((ins Data:$operand, I64Attr:$scatter_dimension), global_groups),
    (outs Data:$result), (region Body:$computation)>;

def AsyncStartOp : RegionOp<"async_start", (ins Variadic<Data>:$operands), (outs Future:$result),
    (region Body:$body), [IsolatedFromAbove]>;
def AsyncDoneOp : HloOp<"async_done", (ins Future:$operand), (outs Data:$result)>;

class Source<string name, Type type> : HloOp<name, (ins), (outs type:$result)> {
  let assemblyFormat = "attr-dict `:` type($result)";
}
def PartitionIdOp : Source<"partition_id", Tensor<[UI32]>>;
def ReplicaIdOp : Source<"replica_id", Tensor<[UI32]>>;

def AfterAllOp : HloOp<"after_all", (ins Variadic<Token>:$inputs), (outs Token:$result)> {
  let assemblyFormat = [{
    $inputs attr-dict `:` custom<VariadicSameOperandsAndResultType>(ref($inputs), type($inputs), type($result))
  }];
}

defvar Received = Variadic<AnyTypeOf<[Static<AnyData>, Token]>>;
defvar transfer = (ins Token:$token, Channel:$channel_handle, Flag:$is_host_transfer,
                       OptionalAttr<I64ElementsAttr>:$source_target_pairs);

def InfeedOp : HloOp<"infeed",
    (ins Token:$token, DefaultValuedStrAttr<StrAttr, "">:$infeed_config, OptionalAttr<ArrayAttr>:$layout),
    (outs Received:$results)>;
def OutfeedOp : HloOp<"outfeed",
    (ins Variadic<AnyData>:$inputs, Token:$token, DefaultValuedStrAttr<StrAttr, "">:$outfeed_config),
    (outs Token:$result)>;
def RecvOp : HloOp<"recv", transfer, (outs Received:$results)>;
def SendOp : HloOp<"send", !con((ins Variadic<AnyData>:$inputs), transfer), (outs Token:$result)>;

// ---- Ops that StableHLO has but its specification leaves out

def BroadcastOp : HloOp<"broadcast", (ins Data:$operand, Ints:$broadcast_sizes), (outs AnyData:$result),
    "$operand `,` `sizes` `=` $broadcast_sizes">;
def CreateTokenOp : Source<"create_token", Token>;
def CrossReplicaSumOp : HloOp<"cross-replica-sum", (ins Data:$operand, I64ElementsAttr:$replica_groups),
    (outs Data:$result)>;
def DotOp : HloOp<"dot", (ins Data:$lhs, AnyData:$rhs, Precisions:$precision_config), (outs AnyData:$result),
    "$lhs `,` $rhs custom<PrecisionConfig>($precision_config)">;
def EinsumOp : HloOp<"einsum", (ins Data:$lhs, Data:$rhs, StrAttr:$einsum_config), (outs Data:$result),
    "$lhs `,` $rhs `,` `config` `=` $einsum_config">;
def RealDynamicSliceOp : HloOp<"real_dynamic_slice",
    (ins Data:$operand, Sizes:$start_indices, Sizes:$limit_indices, Sizes:$strides), (outs Data:$result),
    "operands", [AllTypesMatch<["start_indices", "limit_indices", "strides"]>]>;
def SetDimensionSizeOp : HloOp<"set_dimension_size", (ins Data:$operand, Tensor<[I32]>:$size, I64Attr:$dimension),
    (outs Data:$result), "$operand `,` $size `,` `dim` `=` $dimension">;
def TorchIndexSelectOp : HloOp<"torch_index_select",
    (ins Data:$operand, Data:$index, I64Attr:$dim, I64Attr:$batch_dims), (outs Data:$result)>;
def UnaryEinsumOp : HloOp<"unary_einsum", (ins Data:$operand, StrAttr:$einsum_config), (outs Data:$result),
    "$operand `,` `config` `=` $einsum_config">;
