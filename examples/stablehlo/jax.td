// The ops of two other dialects that JAX prints among StableHLO's: CHLO's mathematical functions, and
// Shardy's notes on how tensors are spread over devices.
include "attrgen/cel.td"
include "attrgen/formats.td"

// ---- CHLO

def CHLO : Dialect { let name = "chlo"; }

class Chlo<string name, dag takes, dag gives, string syntax, list<Trait> traits> : Op<CHLO, name, traits> {
  let arguments = takes;
  let results = gives;
  let assemblyFormat = syntax;
}

class Unary<string name, Trait trait> : Chlo<name, (ins AnyTensor:$operand), (outs AnyTensor:$result),
    "$operand attr-dict `:` type($operand) `->` type($result)", [trait]>;

foreach name = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "bessel_i1e", "conj", "cosh", "digamma", "erf",
                "erf_inv", "erfc", "lgamma", "sinh", "square", "tan"] in
  def chlo_#name : Unary<name, CelOpTrait<"the result has the operand's shape", "result.shape == operand.shape">>;

foreach name = ["is_inf", "is_neg_inf", "is_pos_inf"] in
  def chlo_#name : Unary<name, CelOpTrait<"the result has a boolean for each element",
                                          "result.shape == operand.shape && I1(result.element)">>;

foreach name = ["mulhi", "next_after", "polygamma", "zeta"] in
  def chlo_#name : Chlo<name, (ins AnyTensor:$lhs, AnyTensor:$rhs), (outs AnyTensor:$result),
      "$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)", [SameOperandsAndResultShape]>;

def chlo_top_k : Chlo<"top_k", (ins AnyTensor:$operand, I64Attr:$k, OptionalAttr<BoolAttr>:$is_stable),
    (outs AnyTensor:$values, TensorOf<[I32]>:$indices), [{
      `(` $operand `,` `k` `=` $k (`,` `is_stable` `=` $is_stable^)? `)` attr-dict `:`
      type($operand) `->` `(` type($values) `,` type($indices) `)`
    }], [
    CelOpTrait<"the last axis has k elements or more", "k <= operand.shape[operand.rank - 1]">,
    CelOpTrait<"the results have k elements along the last axis",
               "op.results.all(x, x.shape == operand.shape.slice(0, operand.rank - 1) + [k])">]>;

// These are known by name only, and their values are compared as text.
class Opaque<Dialect dialect, string name, string word> : AttrDef<dialect, name> {
  let mnemonic = word;
  let hasCustomAssemblyFormat = 1;
}
def ChloPrecision : Opaque<CHLO, "ChloPrecision", "precision">;
def RaggedDimensions : Opaque<CHLO, "RaggedDimensions", "ragged_dot">;

def chlo_ragged_dot : Op<CHLO, "ragged_dot"> {
  let arguments = (ins AnyTensor:$lhs, AnyTensor:$rhs, AnyTensor:$group_sizes,
                       RaggedDimensions:$ragged_dot_dimension_numbers, OptionalAttr<ArrayAttr>:$precision_config);
  let results = (outs AnyTensor:$result);
}

// ---- Shardy. These are declared only so that they can be read.

def Sdy : Dialect { let name = "sdy"; }

multiclass Written<string word, dag fields, string syntax> {
  def NAME : AttrDef<Sdy, NAME> {
    let mnemonic = word;
    let parameters = fields;
    let hasCustomAssemblyFormat = 1;
  }
  def : AttrFormat<"sdy." # word, syntax>;
}
class ListOf<string name> : OptionalArrayRefParameter<name>;
defvar Text = StringRefParameter<>;

// <["x"=2, "y"=4], device_ids=[...]>
defm MeshAxis : Written<"mesh_axis", (ins Text:$name, "int64_t":$size), "$name `` `=` `` $size">;
defm Mesh : Written<"mesh", (ins ListOf<"MeshAxisAttr">:$axes, ListOf<"int64_t">:$device_ids),
    "`<` `[` ($axes^)? `]` (`,` `device_ids` `` `=` `` `[` $device_ids^ `]`)? `>`">;

// "x", or the part "x":(2)4 of it. A `?` leaves room for more axes.
defm Axis : Written<"axis_ref", (ins Text:$name, "int64_t":$before, "int64_t":$size),
    "(`?`):($name^ (`` `:` `` `(` $before `)` `` $size^)?)?">;

// <@mesh, [{"x"}, {"y", ?}p1], replicated={"z"}>
defm Dimension : Written<"dimension_sharding", (ins ListOf<"AxisAttr">:$axes, Text:$priority),
    "`{` ($axes^)? `}` (`` keyword($priority)^)?">;
defm AxisSet : Written<"axis_set", (ins Text:$role, ListOf<"AxisAttr">:$axes),
    "keyword($role) `` `=` `` `{` $axes `}`">;
defm Sharding : Written<"sharding",
    (ins OptionalParameter<"Attribute">:$mesh_name, OptionalParameter<"MeshAttr">:$mesh,
         ListOf<"DimensionAttr">:$dimensions, ListOf<"AxisSetAttr">:$others),
    "`<` (`mesh` `` $mesh^):($mesh_name)? `,` `[` ($dimensions^)? `]` (`,` $others^)? `>`">;

// manual_computation writes these without the angle brackets.
defm Shardings : Written<"sharding_per_value", (ins ListOf<"ShardingAttr">:$shardings),
    "(`<` `[` ($shardings^)? `]` `>`):(`[` ($shardings^)? `]`)?">;
defm ManualAxes : Written<"manual_axes", (ins ListOf<"StringAttr">:$names), "`{` ($names^)? `}`">;
def ShardingRule : Opaque<Sdy, "ShardingRule", "op_sharding_rule">;

def sdy_mesh : Op<Sdy, "mesh"> {
  let arguments = (ins SymbolNameAttr:$sym_name, Mesh:$mesh);
  let assemblyFormat = "$sym_name `=` $mesh attr-dict";
}

foreach name = ["reshard", "sharding_constraint"] in
  def sdy_#name : Op<Sdy, name, [AllTypesMatch<["input", "result"]>]> {
    let arguments = (ins AnyType:$input, Sharding:$sharding);
    let results = (outs AnyType:$result);
    let assemblyFormat = "$input $sharding attr-dict `:` type($result)";
  }

def sdy_sharding_group : Op<Sdy, "sharding_group"> {
  let arguments = (ins AnyType:$input, I64Attr:$group_id);
  let assemblyFormat = "$input `group_id` `=` $group_id attr-dict `:` type($input)";
}

def sdy_manual_computation : Op<Sdy, "manual_computation"> {
  let arguments = (ins Variadic<AnyType>:$tensors, Shardings:$in_shardings, Shardings:$out_shardings,
                       ManualAxes:$manual_axes);
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region SizedRegion<1>:$body);
  let hasCustomAssemblyFormat = 1;
}
def : OpFormat<"sdy.manual_computation", [{
  `(` $tensors `)` `in_shardings` `=` $in_shardings `out_shardings` `=` $out_shardings `manual_axes` `=` $manual_axes
  `(` arguments($body) `)` $body attr-dict `:` functional-type($tensors, $results)
}]>;

def sdy_return : Op<Sdy, "return", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}
