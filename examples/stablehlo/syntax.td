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
