// The syntax that StableHLO reads with hand-written C++. What a format cannot say is in syntax.c.
include "attrgen/formats.td"
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"

// ---- Quantized elements: !quant.uniform<i8:f32, 0.5:3> has one scale and zero point, and
// !quant.uniform<i8<-127:127>:f32:1, {0.5, 0.25}> has a scale for each slice along axis 1.

def Quant_Dialect : Dialect { let name = "quant"; }

def Quant_Scale : AttrDef<Quant_Dialect, "Scale"> {
  let mnemonic = "scale";
  let parameters = (ins "double":$factor, DefaultValuedParameter<"int64_t", "0">:$zero_point);
  let assemblyFormat = "$factor (`:` $zero_point^)?";
}

def Quant_Uniform : TypeDef<Quant_Dialect, "Uniform"> {
  let mnemonic = "uniform";
  let parameters = (ins
    StringRefParameter<>:$storage,
    OptionalParameter<"std::optional<int64_t>">:$storage_min,
    OptionalParameter<"std::optional<int64_t>">:$storage_max,
    "Type":$expressed,
    OptionalParameter<"std::optional<int64_t>">:$axis,
    OptionalArrayRefParameter<"ScaleAttr">:$scales,
    OptionalParameter<"ScaleAttr">:$scale);
  let hasCustomAssemblyFormat = 1;
}

def : TypeFormat<"quant.uniform", [{
  `<` keyword($storage) (`<` $storage_min^ `:` $storage_max `>`)? `:` $expressed
  (`:` $axis^ `,` `{` $scales `}`):(`,` $scale)? `>`
}]>;

// ---- Bounds: tensor<?x3xf32, #stablehlo.bounds<8, ?>> has at most 8 rows.

def HLO : Dialect { let name = "stablehlo"; }
def Bounds : AttrDef<HLO, "Bounds"> {
  let mnemonic = "bounds";
  let parameters = (ins ArrayRefParameter<"int64_t">:$bounds);
  let hasCustomAssemblyFormat = 1;
}
def : AttrFormat<"stablehlo.bounds", "`<` (sizes($bounds)^)? `>`">;

// ---- Attributes

def : CustomFormat<"DimSizes", ["sizes"], "`[` (sizes($sizes)^)? `]`">;
def : ParameterFormat<"StableHLO_Dims", "`[` (sizes($_self)^)? `]`">;

foreach name = ["dot", "gather", "result_accuracy", "scatter"] in
  def : AttrFormat<"stablehlo." # name, "`<` fields(params) `>`">;

// [b, 0, 1, f]x[0, 1, i, o]->[b, 0, 1, f], or `raw` and the parameters by name.
def : AttrFormat<"stablehlo.conv", "`<` (`raw` fields(params)^):(custom<ConvolutionAxes>(params))? `>`">;
def : CustomParser<"ConvolutionAxes", "parse_convolution_axes">;

// ---- The types at the end of an op. Most can also be a function type, which gives each its own.

def : CustomParser<"SameOperandsAndResultType", "parse_one_type">;                // tensor<f32>
def : CustomParser<"VariadicSameOperandsAndResultType", "parse_one_type_for_all">; // !stablehlo.token
def : CustomParser<"SelectOpType", "parse_select_types">;     // tensor<i1>, tensor<f32>
def : CustomParser<"ComplexOpType", "parse_complex_types">;   // tensor<complex<f32>>, the result's
def : CustomParser<"TupleOpType", "parse_tuple_types">;       // tuple<tensor<f32>>, the result's
def : CustomParser<"PairwiseOpType", "parse_pairwise_types">; // one for each operand and its result

// ---- Other parts of ops

def : CustomParser<"VariadicOperandWithAttribute", "parse_leading_operands">; // %a, %b,
def : CustomParser<"CustomCallTarget", "parse_call_target">;                  // @name
def : CustomParser<"ExponentMantissa", "parse_exponent_mantissa">;            // e8m23
def : CustomParser<"SliceRanges", "parse_slice_ranges">;                      // [0:4, 1:9:2]

// batching_dims = [0] x [0], contracting_dims = [2] x [1]
def : CustomParser<"DotDimensionNumbers", "parse_dot_dimensions">;
// , precision = [DEFAULT, HIGH]
def : CustomParser<"PrecisionConfig", "parse_precisions">;
// , precision = [DEFAULT, DEFAULT], algorithm = <...>
def : CustomParser<"PrecisionConfigAndAlgorithm", "parse_precisions_and_algorithm">;
// [b, 0, f]x[0, i, o]->[b, 0, f]
def : CustomParser<"ConvolutionDimensions", "parse_convolution_dimensions">;
// stride = [2], pad = [[0, 1]], lhs_dilate = [1], rhs_dilate = [1], reverse = [false]
def : CustomParser<"WindowAttributes", "parse_window">;

// ---- Whole ops

// The result has the value's type. A quantized one has not, and so takes the longer form.
def : OpFormat<"stablehlo.constant", [{
  (`(` `)` (`<` attr-dict `>`)? attr-dict `:` `(` `)` `->` type($output)):(attr-dict $value)?
}]>;
def : InferredType<"stablehlo.constant", "output", "$value.getType()">;

// (%x init: %zero) applies stablehlo.add across dimensions = [1] : (t, u) -> v
// (%x init: %zero) across dimensions = [1] : (t, u) -> v reducer(%a: u, %b: u) {...}
def : OpFormat<"stablehlo.reduce", [{
  custom<Reduce>($inputs, $init_values, type($inputs), type($init_values), type(results), $dimensions,
                 attr-dict, $body)
}]>;
def : CustomParser<"Reduce", "parse_reduce">;

// (%i = %zero, %sum = %x) : t, u cond {...} do {...}, where both regions take %i and %sum
def : OpFormat<"stablehlo.while", [{
  custom<LoopState>($operand, type($operand), type(results), $cond, $body)
  attr-dict-with-keyword `cond` $cond `do` $body
}]>;
def : CustomParser<"LoopState", "parse_while">;
