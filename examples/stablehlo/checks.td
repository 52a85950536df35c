// The constraints of the StableHLO specification, each under the number that it has there.
// Where StableHLO's own verifier demands less than the specification, so does the check.
//
// The first part defines the specification's notation. The constraints start at "==== Constraints".
// An op's checks run in the order written, and each relies on those above it.
include "attrgen/cel.td"

// ==== Notation

// A definition, written "NAME = EXPRESSION".
class Definition<string text> {
  string name = !substr(text, 0, !find(text, " = "));
  string value = !substr(text, !add(!size(name), 3));
}

// Definitions that let a check call the parameters of `attribute` by their own names.
class ParametersOf<string attribute, list<string> names> {
  list<string> definitions = !foreach(name, names, name # " = " # attribute # "." # name);
}

// `def transpose_C3 : Check<...>` is constraint C3 of stablehlo.transpose. I2 stands for the type of
// the second input, and V1 for something that only StableHLO's verifier demands.
class Check<string what, code expression> : Rule {
  // What the expression can use besides the op's names. Each may use those after it.
  list<string> where = [];

  defvar ends = !filter(at, !foreach(mark, ["_C", "_I", "_V"], !find(NAME, mark)), !ge(at, 0));
  let on = ["stablehlo." # !substr(NAME, 0, !head(ends))];
  let message = "failed to verify that " # what;
  let require = CelPred<!foldl(expression, where, inner, text,
      !if(!lt(!find(inner, Definition<text>.name), 0), inner,
          "cel.bind(" # Definition<text>.name # ", " # Definition<text>.value # ", " # inner # ")"))>;
}

// For checks that use an operand's value, and so apply only if that is a constant.
class IsConstant<int operand>
    : CelPred<"op.producers[" # operand # "].name in ['stablehlo.constant', 'arith.constant']">;
class ValueOf<int operand, string name> {
  string definition = name # " = op.producers[" # operand # "].attrs.value";
}

// ---- Lists

def : CelFunction<"is_unique", ["list"],
    "cel.bind(sorted, list.sort(), sorted.all(i, item, i == 0 || item != sorted[i - 1]))">;
def : CelFunction<"in_range", ["list", "end"], "list.all(item, 0 <= item && item < end)">;
def : CelFunction<"is_positive", ["list"], "list.all(item, item > 0)">;
def : CelFunction<"last", ["list"], "list[size(list) - 1]">;
def : CelFunction<"except", ["list", "places"], "list.transformList(i, item, !(i in places), item)">;
def : CelFunction<"with", ["list", "place", "new"],
                  "list.transformList(i, item, i == place ? new : item)">;

// The items of `chosen` at `places`, which are sorted, and those of `others` around them.
def : CelFunction<"combine", ["others", "chosen", "places"], [{
  lists.range(size(others) + size(chosen)).map(i,
      i in places ? chosen[places.indexOf(i)] : others[i - size(places.filter(p, p < i))])}]>;

// ---- Element types. Here and below, x and y are tensors.

def : CelFunction<"is_float", ["x"], "x.element.kind == 'float'">;
def : CelFunction<"is_complex", ["x"], "x.element.kind == 'complex'">;
def : CelFunction<"is_quantized", ["x"], "x.element.dialect == 'quant'">;
def : CelFunction<"is_per_axis", ["x"], "is_quantized(x) && has(x.element.axis)">;
def : CelFunction<"is_per_tensor", ["x"], "is_quantized(x) && !has(x.element.axis)">;

// The type of each half of a complex element. Any other element is its own.
def : CelFunction<"component_type", ["x"], "x.element.element">;
def : CelFunction<"storage_type", ["x"], "x.element.storage">;
def : CelFunction<"expressed_type", ["x"], "x.element.expressed">;
def : CelFunction<"quantization_dimension", ["x"], "x.element.axis">;
def : CelFunction<"scales", ["x"], "has(x.element.axis) ? x.element.scales : [x.element.scale]">;

def : CelFunction<"num_bits", ["x"], [{
  is_quantized(x) ? int(storage_type(x).substring(storage_type(x).startsWith('ui') ? 2 : 1))
                  : component_type(x).width * (is_complex(x) ? 2 : 1)}]>;

def : CelFunction<"is_unsigned", ["x"], "storage_type(x).startsWith('u')">;
def : CelFunction<"num_values", ["x"], "lists.range(num_bits(x)).map(bit, 2).product()">;
def : CelFunction<"storage_min", ["x"], "x.element.storage_min.orValue(is_unsigned(x) ? 0 : -num_values(x) / 2)">;
def : CelFunction<"storage_max", ["x"], "x.element.storage_max.orValue(num_values(x) / (is_unsigned(x) ? 1 : 2) - 1)">;

// The element type without its scales and zero points.
def : CelFunction<"baseline_element", ["x"],
    "is_quantized(x) ? dyn([storage_type(x), expressed_type(x), has(x.element.axis)]) : x.element">;
def : CelFunction<"same_baseline_element", ["x", "y"], "baseline_element(x) == baseline_element(y)">;
def : CelFunction<"same_but_for_precision", ["x", "y"], "same_baseline_element(x, y) || is_float(x) && is_float(y)">;

// StableHLO's verifier lets a float become a narrower one.
def : CelFunction<"is_promotable", ["x", "y"], [{
  x.element == y.element ||
  x.element.kind == y.element.kind && (is_float(x) || num_bits(x) <= num_bits(y)) &&
      (!is_quantized(x) || expressed_type(x) == expressed_type(y))}]>;

// ---- Shapes and types. A `?` is equal to any size.

def : CelFunction<"axes", ["x"], "lists.range(x.rank)">;
def : CelFunction<"dims", ["x", "axes"], "axes.map(axis, x.shape[axis])">;
def : CelFunction<"has_shape", ["x", "shape"], "x.shape == shape && shape.all(n, n >= 0)">;
def : CelFunction<"same_shapes", ["xs"], "xs.all(x, xs.all(y, x.shape == y.shape))">;
def : CelFunction<"is_scalar", ["x", "element"],
                  "x.kind == 'tensor' && x.rank == 0 && x.element == element">;
def : CelFunction<"is_predicate", ["x"], "x.kind == 'tensor' && x.rank == 0 && I1(x.element)">;

// A dynamic dimension can have a bound on its size.
def : CelFunction<"has_bounds", ["x"], "has(x.encoding) && has(x.encoding.bounds)">;
def : CelFunction<"within_bounds", ["shape", "x"],
    "!has_bounds(x) || x.encoding.bounds.all(axis, bound, shape[axis] <= bound)">;

def : CelFunction<"same_baseline_type", ["x", "y"],
    "x.shape == y.shape && same_baseline_element(x, y) && within_bounds(x.shape, y) && within_bounds(y.shape, x)">;

// The same for values that may also be tokens, buffers or tuples, and for lists of them.
def : CelFunction<"same_type", ["a", "b"], [{
  a.kind == 'tensor' && b.kind == 'tensor' ? same_baseline_type(a, b) : compatible(a, b)}]>;
def : CelFunction<"same_types", ["these", "those"],
                  "size(these) == size(those) && these.all(i, a, same_type(a, those[i]))">;

// ---- Windows. An attribute that is absent or empty has its default along every axis.

def : CelFunction<"has_size", ["list", "n"], "size(list.orValue([])) in [0, n]">;
def : CelFunction<"item_or", ["list", "i", "default"],
                  "size(list.orValue([])) == 0 ? default : list[i]">;
def : CelFunction<"is_padding", ["padding", "n"],
                  "!has(padding) || padding.type.shape in [[n, 2], [0, 2]]">;

def : CelFunction<"dilated", ["length", "dilation"], "length == 0 ? 0 : (length - 1) * dilation + 1">;
def : CelFunction<"num_windows", ["length", "window", "stride"],
                  "length == 0 || window > length ? 0 : (length - window) / stride + 1">;

// ---- Regions

// Whether `body` takes two values for each of `inputs` and gives one, all of a type that the input
// can be promoted to.
def : CelFunction<"is_reducer", ["body", "inputs"], [{
  size(body.arguments) == 2 * size(inputs) && size(body.results) == size(inputs) &&
  body.results.all(i, sum, sum.kind == 'tensor' && is_promotable(inputs[i], sum) &&
      same_type(body.arguments[i], sum) &&
      body.arguments[size(inputs) + i].shape == sum.shape &&
      same_but_for_precision(body.arguments[size(inputs) + i], sum))}]>;
def : CelFunction<"elements_of", ["body"], "body.arguments.slice(size(body.results), size(body.arguments))">;
def : CelFunction<"is_scalar_reducer", ["body", "inputs"],
                  "is_reducer(body, inputs) && body.results.all(sum, sum.rank == 0)">;

// Whether each of `results` has the type that the branches give. Any size passes where one of them
// gives a `?`.
def : CelFunction<"may_come_from", ["results", "branches"], [{
  size(results) == size(branches[0].results) &&
  results.all(i, result, branches.exists(branch, same_type(result, branch.results[i])))}]>;

// ---- Custom calls

def : CelFunction<"are_layouts", ["layouts", "values"], [{
  size(layouts) == size(values) && values.all(i, value, value.kind != 'tuple' &&
      layouts[i].sort() == (value.kind in ['tensor', 'memref'] ? axes(value) : []))}]>;

// What a path of at most one index picks from `values`. Several values count as a tuple.
def : CelFunction<"part_of", ["values", "path"], [{
  size(path) == 0 ? values : [(size(values) == 1 ? values[0].members : values)[path[0]]]}]>;

// ==== Constraints

// ---- Types

class EachTensor<string what, code expression> : Rule {
  let on = ["stablehlo.*"];
  let message = "failed to verify that " # what;
  let require = CelPred<"op.operands.all(x, " # expression # ") && op.results.all(x, " # expression # ")">;
}

def bounds_V1 : EachTensor<"bounds are given for each axis, and limit only dynamic ones", [{
    !has_bounds(x) ||
    size(x.encoding.bounds) == x.rank && x.encoding.bounds.all(axis, bound, !known(bound) || !known(x.shape[axis]))}]>;
def quantized_C5 : EachTensor<"scales are positive", "!is_quantized(x) || scales(x).all(scale, scale.factor > 0.0)">;
def quantized_C7 : EachTensor<"zero points can be stored", [{
    !is_quantized(x) ||
    scales(x).all(scale, storage_min(x) <= scale.zero_point && scale.zero_point <= storage_max(x))}]>;
def quantized_C12 : EachTensor<"the quantized axis is one of the tensor's",
    "!is_per_axis(x) || in_range([quantization_dimension(x)], x.rank)">;
def quantized_C13 : EachTensor<"each slice along the quantized axis has a scale",
    "!is_per_axis(x) || x.shape.all(axis, n, axis != quantization_dimension(x) || n == size(scales(x)))">;

// ---- Elementwise ops

foreach op = ["cbrt", "ceil", "cosine", "count_leading_zeros", "exponential", "exponential_minus_one",
              "floor", "log", "log_plus_one", "logistic", "negate", "not", "popcnt", "round_nearest_afz",
              "round_nearest_even", "rsqrt", "sign", "sine", "sqrt", "tan", "tanh"] in
  def op#_C1 : Check<"the result has the operand's type", "same_baseline_type(operand, result)">;

foreach op = ["and", "atan2", "divide", "maximum", "minimum", "multiply", "or", "power", "remainder",
              "shift_left", "shift_right_arithmetic", "shift_right_logical", "subtract", "xor"] in
  def op#_C1 : Check<"the operands and the result have one type",
      "same_baseline_type(lhs, result) && same_baseline_type(rhs, result) && lhs.shape == rhs.shape">;

let when = CelPred<"has(result_accuracy)">,
    where = ParametersOf<"result_accuracy", ["atol", "rtol", "ulps", "mode"]>.definitions in
foreach op = ["cbrt", "cosine", "exponential", "exponential_minus_one", "log", "log_plus_one", "logistic", "rsqrt",
              "sine", "sqrt", "tan", "tanh"] in
  def op#_V1 : Check<"tolerances are not negative, and are given only if the mode is TOLERANCE",
      "atol >= 0 && rtol >= 0 && ulps >= 0 && (mode == 'TOLERANCE' || atol == 0 && rtol == 0 && ulps == 0)">;

foreach op = ["abs", "imag", "real"] in {
  def op#_C1 : Check<"the result has the operand's shape",
      "result.shape == operand.shape && within_bounds(result.shape, operand)">;
  def op#_C2 : Check<"the result's elements are the operand's, or their components",
      "is_complex(operand) ? result.element == component_type(operand) : same_baseline_element(result, operand)">;
}

foreach op = ["convert", "uniform_dequantize", "uniform_quantize"] in
  def op#_C1 : Check<"the result has the operand's shape", "result.shape == operand.shape">;
def uniform_dequantize_C2 : Check<"the result has the expressed type",
    "result.element == expressed_type(operand)">;
def uniform_quantize_C2 : Check<"the result expresses what the operand does",
    "expressed_type(result) == (is_float(operand) ? operand.element : expressed_type(operand))">;

def add_C2 : Check<"all or none of the operands and the result are quantized",
    "is_quantized(lhs) == is_quantized(result) && is_quantized(rhs) == is_quantized(result)">;
def add_C1 : Check<"the operands and the result have one type", [{
    same_shapes([lhs, rhs, result]) && within_bounds(lhs.shape, rhs) && within_bounds(rhs.shape, lhs) &&
    (is_quantized(result) || same_baseline_type(lhs, result) && same_baseline_type(rhs, result))}]>;
let when = CelPred<"is_quantized(result)"> in {
  def add_C3 : Check<"there is one storage type",
      "storage_type(lhs) == storage_type(result) && storage_type(rhs) == storage_type(result)">;
  def add_C4 : Check<"there is one expressed type",
      "expressed_type(lhs) == expressed_type(result) && expressed_type(rhs) == expressed_type(result)">;
  def add_C5 : Check<"the result is quantized per axis exactly if an operand is",
      "is_per_axis(result) == (is_per_axis(lhs) || is_per_axis(rhs))">;
  def add_C6 : Check<"lhs is quantized along the result's axis",
      "!is_per_axis(lhs) || quantization_dimension(lhs) == quantization_dimension(result)">;
  def add_C7 : Check<"rhs is quantized along the result's axis",
      "!is_per_axis(rhs) || quantization_dimension(rhs) == quantization_dimension(result)">;
}

def clamp_C1 : Check<"min is a scalar or has the operand's shape", "min.rank == 0 || min.shape == operand.shape">;
def clamp_C2 : Check<"max is a scalar or has the operand's shape", "max.rank == 0 || max.shape == operand.shape">;
def clamp_C3 : Check<"min and max have the operand's element type",
    "same_baseline_element(min, operand) && same_baseline_element(max, operand)">;
def clamp_C4 : Check<"the result has the operand's type", "same_baseline_type(result, operand)">;

def compare_C1 : Check<"the operands have one element type", "same_baseline_element(lhs, rhs)">;
def compare_C2 : Check<"the operands and the result have one shape",
    "same_shapes([lhs, rhs, result]) && within_bounds(result.shape, lhs)">;

def complex_C1 : Check<"the operands have one type", "compatible(lhs, rhs)">;
def complex_C2 : Check<"the result has the operands' shape", "same_shapes([lhs, rhs, result])">;
def complex_C3 : Check<"the operands are the result's components", "component_type(result) == lhs.element">;

def is_finite_C1 : Check<"the result has the operand's shape", "y.shape == x.shape">;

def reduce_precision_C1 : Check<"the result has the operand's type", "same_baseline_type(output, operand)">;
def reduce_precision_C2 : Check<"there is an exponent", "exponent_bits >= 1">;
def reduce_precision_C3 : Check<"mantissa_bits is not negative", "mantissa_bits >= 0">;

def select_C1 : Check<"pred is a scalar or has the shape of the choices",
    "pred.rank == 0 || pred.shape == on_true.shape">;
def select_C2 : Check<"the choices and the result have one type", [{
    same_baseline_type(on_true, on_false) &&
    same_baseline_type(result, on_true) && same_baseline_type(result, on_false)}]>;

// ---- Making tensors

def constant_C1 : Check<"the result has the value's type", [{
    is_quantized(output) ? output.shape == value.type.shape && num_bits(output) == num_bits(value.type)
                         : output == value.type}]>;

def iota_C1 : Check<"iota_dimension is an axis of the result", "in_range([iota_dimension], output.rank)">;
let when = IsConstant<0>, where = [ValueOf<0, "shape">.definition] in
def dynamic_iota_C2 : Check<"the result has the shape that is asked for", "has_shape(result, shape)">;
def dynamic_iota_C1 : Check<"iota_dimension is an axis of the result", "in_range([iota_dimension], result.rank)">;

def rng_C1 : Check<"the bounds and the result have one element type",
    "a.element == result.element && b.element == result.element">;
def rng_C2 : Check<"a normal distribution is of floats", "rng_distribution != 'NORMAL' || is_float(a)">;
def rng_I3 : Check<"shape has a size for each axis", "shape.shape == [result.rank]">;
let when = IsConstant<2>, where = [ValueOf<2, "sizes">.definition] in
def rng_C3 : Check<"the result has the shape that is asked for", "result.shape == sizes">;
def rng_bit_generator_C1 : Check<"the state keeps its shape", "output_state.shape == initial_state.shape">;

// ---- Changing shapes

def bitcast_convert_C2 : Check<"both or neither of the operand and the result are complex",
    "is_complex(operand) == is_complex(result)">;
let where = ["from = num_bits(operand)", "to = num_bits(result)"] in
def bitcast_convert_C1 : Check<"a last axis makes up for a change of width", [{
    to < from ? result.shape == operand.shape + [from / to] :
    to > from ? operand.shape == result.shape + [to / from] :
                result.shape.all(d, n, d >= operand.rank || n == operand.shape[d])}]>;

foreach op = ["broadcast_in_dim", "reshape", "transpose"] in
  def op#_C1 : Check<"the result has the operand's element type", "same_baseline_element(result, operand)">;
foreach op = ["dynamic_broadcast_in_dim", "dynamic_reshape"] in
  def op#_C1 : Check<"the result has the operand's element type",
      "result.element == operand.element || is_quantized(result) || is_quantized(operand)">;

class KeepsScales<code condition> : Check<"the result has the operand's scales", "scales(result) == scales(operand)"> {
  let when = CelPred<condition>;
}
def broadcast_in_dim_V1 : KeepsScales<"is_per_tensor(operand)">;
def dynamic_reshape_V2 : KeepsScales<"is_per_tensor(operand) && is_per_tensor(result)">;
def reshape_V1 : KeepsScales<"is_quantized(operand) && known(operand.shape + result.shape)">;
def transpose_V1 : KeepsScales<"is_quantized(operand)">;

foreach op = ["broadcast_in_dim", "dynamic_broadcast_in_dim"] in {
  def op#_C2 : Check<"each axis of the operand has a broadcast dimension",
      "size(broadcast_dimensions) == operand.rank">;
  def op#_C3 : Check<"the broadcast dimensions are axes of the result",
      "in_range(broadcast_dimensions, result.rank)">;
  def op#_C4 : Check<"no broadcast dimension is repeated", "is_unique(broadcast_dimensions)">;
  def op#_C5 : Check<"each size of the operand is 1 or is kept",
      "broadcast_dimensions.all(d, axis, operand.shape[d] == 1 || operand.shape[d] == result.shape[axis])">;
  def op#_C6 : Check<"the quantization follows its axis", [{
      !is_per_axis(result) || !is_per_axis(operand) ||
      quantization_dimension(result) == broadcast_dimensions[quantization_dimension(operand)] &&
      (size(scales(operand)) != 1 || scales(result).all(scale, scale == scales(operand)[0]))}]>;
}
let where = ["expanding = known_expanding_dimensions.orValue([])",
             "fixed = known_nonexpanding_dimensions.orValue([])"] in {
  def dynamic_broadcast_in_dim_C8 : Check<"no known dimension is repeated", "is_unique(expanding + fixed)">;
  def dynamic_broadcast_in_dim_C9 : Check<"the dimensions that expand are axes of the operand",
      "in_range(expanding, operand.rank)">;
  def dynamic_broadcast_in_dim_C10 : Check<"the dimensions that do not expand are axes of the operand",
      "in_range(fixed, operand.rank)">;
}
let when = IsConstant<1>, where = [ValueOf<1, "shape">.definition] in
def dynamic_broadcast_in_dim_C7 : Check<"the result has the shape that is asked for, which suits the operand", [{
    has_shape(result, shape) &&
    broadcast_dimensions.all(d, axis, operand.shape[d] == 1 || operand.shape[d] == shape[axis])}]>;

def concatenate_C3 : Check<"there is an input", "size(inputs) > 0">;
def concatenate_C1 : Check<"the inputs have one element type", "inputs.all(x, x.element == inputs[0].element)">;
def concatenate_C4 : Check<"dimension is an axis of the inputs", "inputs.all(x, in_range([dimension], x.rank))">;
def concatenate_C2 : Check<"the inputs differ in shape only along dimension",
    "inputs.all(x, with(x.shape, dimension, 0) == with(inputs[0].shape, dimension, 0))">;
def concatenate_C5 : Check<"the result has the inputs' element type", "result.element == inputs[0].element">;
def concatenate_C6 : Check<"the result is as long as all the inputs together",
    "inputs.all(x, result.shape == with(x.shape, dimension, inputs.map(y, y.shape[dimension]).sum()))">;

def get_dimension_size_C1 : Check<"dimension is an axis of the operand", "in_range([dimension], operand.rank)">;
def get_dimension_size_V1 : Check<"the result is a scalar", "result.rank == 0">;

def : CelFunction<"padded", ["x", "low", "high", "interior"],
    "x.shape.transformList(d, n, low[d] + n + math.greatest(n - 1, 0) * interior[d] + high[d])">;
foreach op = ["pad", "dynamic_pad"] in
  def op#_C1 : Check<"the operand, the padding and the result have one element type",
      "padding_value.element == operand.element && result.element == operand.element">;
def pad_C2 : Check<"each axis has its padding", [{
    size(edge_padding_low) == operand.rank && size(edge_padding_high) == operand.rank &&
    size(interior_padding) == operand.rank}]>;
def pad_C3 : Check<"no interior padding is negative", "interior_padding.all(padding, padding >= 0)">;
def pad_C4 : Check<"the result has the padded shape",
    "has_shape(result, padded(operand, edge_padding_low, edge_padding_high, interior_padding))">;
def dynamic_pad_C2 : Check<"each axis has its padding",
    "interior_padding.shape == [operand.rank] && result.rank == operand.rank">;
let where = [ValueOf<2, "low">.definition, ValueOf<3, "high">.definition, ValueOf<4, "interior">.definition] in {
  let when = IsConstant<4> in
  def dynamic_pad_C3 : Check<"no interior padding is negative", "interior.all(padding, padding >= 0)">;
  let when = And<[IsConstant<2>, IsConstant<3>, IsConstant<4>]> in
  def dynamic_pad_C4 : Check<"the result has the padded shape", "result.shape == padded(operand, low, high, interior)">;
}

foreach op = ["reshape", "dynamic_reshape"] in {
  def op#_C2 : Check<"the number of elements stays the same",
      "result.shape.product() == operand.shape.product()">;
  let where = ["from = quantization_dimension(operand)", "to = quantization_dimension(result)"],
      when = CelPred<"is_per_axis(operand) && is_per_axis(result) && known(operand.shape + result.shape)"> in
  def op#_C3 : Check<"the quantized axis is neither split nor moved", [{
      result.shape[to] == operand.shape[from] &&
      result.shape.slice(0, to).product() == operand.shape.slice(0, from).product()}]>;
}
def dynamic_reshape_C4 : Check<"output_shape has a size for each axis", "output_shape.shape == [result.rank]">;
let when = IsConstant<1>, where = [ValueOf<1, "shape">.definition] in
def dynamic_reshape_V1 : Check<"the result has the shape that is asked for, which holds the operand's elements",
    "has_shape(result, shape) && shape.product() == operand.shape.product()">;

def reverse_C1 : Check<"the result has the operand's type",
    "compatible(result, operand) && within_bounds(result.shape, operand)">;
def reverse_C2 : Check<"no dimension is repeated", "is_unique(dimensions)">;
def reverse_C3 : Check<"the dimensions are axes of the operand", "in_range(dimensions, operand.rank)">;

def transpose_C2 : Check<"permutation has each axis of the operand once", "permutation.sort() == axes(operand)">;
def transpose_C3 : Check<"the result has the permuted shape", "result.shape == dims(operand, permutation)">;
def transpose_C4 : Check<"the quantization follows its axis",
    "!is_per_axis(result) || quantization_dimension(operand) == permutation[quantization_dimension(result)]">;

// ---- Slices

def slice_C1 : Check<"the result has the operand's element type", "result.element == operand.element">;
def slice_C2 : Check<"each axis has a start, a limit and a stride",
    "size(start_indices) == operand.rank && size(limit_indices) == operand.rank && size(strides) == operand.rank">;
def slice_C3 : Check<"the slice lies within the operand", [{
    start_indices.all(d, start, 0 <= start && start <= limit_indices[d] && limit_indices[d] <= operand.shape[d]) &&
    within_bounds(limit_indices, operand)}]>;
def slice_C4 : Check<"the strides are positive", "is_positive(strides)">;
def slice_C5 : Check<"the result has the slice's shape",
    "result.shape == strides.transformList(d, stride, (limit_indices[d] - start_indices[d] + stride - 1) / stride)">;

def dynamic_slice_C1 : Check<"the result has the operand's element type", "result.element == operand.element">;
def dynamic_slice_C2 : Check<"each axis has a start and a size",
    "size(start_indices) == operand.rank && size(slice_sizes) == operand.rank">;
def dynamic_slice_C3 : Check<"the starts have one type", "start_indices.all(x, x.element == start_indices[0].element)">;
def dynamic_slice_C4 : Check<"the slice fits in the operand", "slice_sizes.all(d, n, 0 <= n && n <= operand.shape[d])">;
def dynamic_slice_C5 : Check<"the result has the slice's shape", "result.shape == slice_sizes">;

def dynamic_update_slice_C1 : Check<"the result has the operand's type",
    "compatible(result, operand) && within_bounds(result.shape, operand)">;
def dynamic_update_slice_C2 : Check<"the update has the operand's element type", "update.element == operand.element">;
def dynamic_update_slice_C3 : Check<"the update has the operand's rank", "update.rank == operand.rank">;
def dynamic_update_slice_C4 : Check<"each axis has a start", "size(start_indices) == operand.rank">;
def dynamic_update_slice_C5 : Check<"the starts have one type",
    "start_indices.all(x, x.element == start_indices[0].element)">;
def dynamic_update_slice_C6 : Check<"the update fits in the operand", "update.shape.all(d, n, n <= operand.shape[d])">;

// ---- Gather and scatter

defvar gather_names = [
    "batch_dim_sizes = except(start_indices.shape, [index_vector_dim])",
    "sliced_away = collapsed_slice_dims + operand_batching_dims"] #
    ParametersOf<"dimension_numbers", ["offset_dims", "collapsed_slice_dims", "operand_batching_dims",
                 "start_indices_batching_dims", "start_index_map", "index_vector_dim"]>.definitions;

let where = gather_names in {
  foreach op = ["gather", "dynamic_gather"] in {
    def op#_C1 : Check<"each axis of the operand is an offset, collapsed or batching dimension",
        "operand.rank == size(offset_dims) + size(collapsed_slice_dims) + size(operand_batching_dims)">;
    def op#_C2 : Check<"index_vector_dim is an axis of start_indices, or one past the last",
        "0 <= index_vector_dim && index_vector_dim <= start_indices.rank">;
    def op#_C3 : Check<"start_index_map is as long as an index vector",
        "size(start_index_map) == (start_indices.shape + [1])[index_vector_dim]">;
    def op#_C4 : Check<"offset_dims is ascending", "is_unique(offset_dims) && offset_dims.isSorted()">;
    def op#_C5 : Check<"offset_dims holds axes of the result",
        "in_range(offset_dims, size(batch_dim_sizes) + size(offset_dims))">;
  }
  def gather_C6 : Check<"no collapsed or batching dimension is repeated", "is_unique(sliced_away)">;
  def gather_C7 : Check<"collapsed_slice_dims is sorted", "collapsed_slice_dims.isSorted()">;
  def gather_C8 : Check<"collapsed_slice_dims holds axes of the operand",
      "in_range(collapsed_slice_dims, operand.rank)">;
  def gather_C10 : Check<"operand_batching_dims is sorted", "operand_batching_dims.isSorted()">;
  def gather_C11 : Check<"operand_batching_dims holds axes of the operand",
      "in_range(operand_batching_dims, operand.rank)">;
  def gather_C13 : Check<"no batching dimension of start_indices is repeated",
      "is_unique(start_indices_batching_dims)">;
  def gather_C14 : Check<"start_indices_batching_dims holds axes of start_indices",
      "in_range(start_indices_batching_dims, start_indices.rank)">;
  def gather_C15 : Check<"index_vector_dim is no batching dimension",
      "!(index_vector_dim in start_indices_batching_dims)">;
  def gather_C16 : Check<"the batching dimensions come in pairs",
      "size(operand_batching_dims) == size(start_indices_batching_dims)">;
  def gather_C17 : Check<"paired batching dimensions have one size",
      "dims(operand, operand_batching_dims) == dims(start_indices, start_indices_batching_dims)">;
  def gather_C18 : Check<"no indexed or batching dimension is repeated",
      "is_unique(start_index_map + operand_batching_dims)">;
  def gather_C19 : Check<"start_index_map holds axes of the operand", "in_range(start_index_map, operand.rank)">;
  def gather_C20 : Check<"each axis has a slice size", "size(slice_sizes) == operand.rank">;
  def gather_C21 : Check<"a slice fits in the operand", "slice_sizes.all(d, n, 0 <= n && n <= operand.shape[d])">;
  def gather_C9 : Check<"a collapsed dimension has a slice size of at most 1",
      "collapsed_slice_dims.all(d, slice_sizes[d] <= 1)">;
  def gather_C12 : Check<"a batching dimension has a slice size of at most 1",
      "operand_batching_dims.all(d, slice_sizes[d] <= 1)">;
  def gather_C22 : Check<"the result has a slice for each index vector",
      "result.shape == combine(batch_dim_sizes, except(slice_sizes, sliced_away), offset_dims)">;
  def gather_C23 : Check<"the result has the operand's element type", "result.element == operand.element">;

  def dynamic_gather_C6 : Check<"collapsed_slice_dims is ascending",
      "is_unique(collapsed_slice_dims) && collapsed_slice_dims.isSorted()">;
  def dynamic_gather_C7 : Check<"collapsed_slice_dims holds axes of the operand",
      "in_range(collapsed_slice_dims, operand.rank)">;
  def dynamic_gather_C9 : Check<"no indexed dimension is repeated", "is_unique(start_index_map)">;
  def dynamic_gather_C10 : Check<"start_index_map holds axes of the operand",
      "in_range(start_index_map, operand.rank)">;
  def dynamic_gather_C11 : Check<"each axis has a slice size", "slice_sizes.shape == [operand.rank]">;
  def dynamic_gather_C13 : Check<"the result has a slice for each index vector",
      "in_range(offset_dims, result.rank) && except(result.shape, offset_dims) == batch_dim_sizes">;
  let when = IsConstant<2>, where = [ValueOf<2, "sizes">.definition] # gather_names in {
    def dynamic_gather_C8 : Check<"a collapsed dimension has a slice size of at most 1",
        "collapsed_slice_dims.all(d, sizes[d] <= 1)">;
    def dynamic_gather_C12 : Check<"a slice fits in the operand, and is what the result holds", [{
        sizes.all(d, n, 0 <= n && n <= operand.shape[d]) && dims(result, offset_dims) == except(sizes, sliced_away)}]>;
  }
  def dynamic_gather_C14 : Check<"the result has the operand's element type", "same_baseline_element(result, operand)">;
}

let where = ["window_limits = except(inputs[0].shape, inserted_window_dims + input_batching_dims)"] #
    ParametersOf<"scatter_dimension_numbers", ["update_window_dims", "inserted_window_dims", "input_batching_dims",
                 "scatter_indices_batching_dims", "scatter_dims_to_operand_dims", "index_vector_dim"]>.definitions in {
  def scatter_C5 : Check<"there are inputs, and an update for each",
      "size(inputs) > 0 && size(updates) == size(inputs)">;
  def scatter_C1 : Check<"the inputs have one shape", "inputs.all(x, x.shape == inputs[0].shape)">;
  def scatter_C3 : Check<"the updates have one shape", "updates.all(x, x.shape == updates[0].shape)">;
  def scatter_C2 : Check<"each axis of the inputs is a window, inserted or batching dimension",
      "inputs[0].rank == size(update_window_dims) + size(inserted_window_dims) + size(input_batching_dims)">;
  def scatter_C7 : Check<"update_window_dims is ascending",
      "is_unique(update_window_dims) && update_window_dims.isSorted()">;
  def scatter_C8 : Check<"update_window_dims holds axes of the updates",
      "in_range(update_window_dims, updates[0].rank)">;
  def scatter_C9 : Check<"no inserted or batching dimension is repeated",
      "is_unique(inserted_window_dims + input_batching_dims)">;
  def scatter_C10 : Check<"inserted_window_dims is sorted", "inserted_window_dims.isSorted()">;
  def scatter_C11 : Check<"inserted_window_dims holds axes of the inputs",
      "in_range(inserted_window_dims, inputs[0].rank)">;
  def scatter_C12 : Check<"input_batching_dims is sorted", "input_batching_dims.isSorted()">;
  def scatter_C13 : Check<"input_batching_dims holds axes of the inputs",
      "in_range(input_batching_dims, inputs[0].rank)">;
  def scatter_C14 : Check<"no batching dimension of scatter_indices is repeated",
      "is_unique(scatter_indices_batching_dims)">;
  def scatter_C15 : Check<"scatter_indices_batching_dims holds axes of scatter_indices",
      "in_range(scatter_indices_batching_dims, scatter_indices.rank)">;
  def scatter_C16 : Check<"index_vector_dim is no batching dimension",
      "!(index_vector_dim in scatter_indices_batching_dims)">;
  def scatter_C17 : Check<"the batching dimensions come in pairs",
      "size(input_batching_dims) == size(scatter_indices_batching_dims)">;
  def scatter_C18 : Check<"paired batching dimensions have one size",
      "dims(inputs[0], input_batching_dims) == dims(scatter_indices, scatter_indices_batching_dims)">;
  def scatter_C22 : Check<"index_vector_dim is an axis of scatter_indices, or one past the last",
      "0 <= index_vector_dim && index_vector_dim <= scatter_indices.rank">;
  def scatter_C19 : Check<"scatter_dims_to_operand_dims is as long as an index vector",
      "size(scatter_dims_to_operand_dims) == (scatter_indices.shape + [1])[index_vector_dim]">;
  def scatter_C20 : Check<"no indexed or batching dimension is repeated",
      "is_unique(scatter_dims_to_operand_dims + input_batching_dims)">;
  def scatter_C21 : Check<"scatter_dims_to_operand_dims holds axes of the inputs",
      "in_range(scatter_dims_to_operand_dims, inputs[0].rank)">;
  def scatter_C4 : Check<"the updates have a window for each index vector, which fits in the inputs", [{
      updates.all(update,
          except(update.shape, update_window_dims) == except(scatter_indices.shape, [index_vector_dim]) &&
          dims(update, update_window_dims).all(i, n, n <= window_limits[i]))}]>;
  def scatter_C23 : Check<"update_computation combines two scalars for each input", [{
      is_scalar_reducer(update_computation, inputs) &&
      updates.all(i, update, is_promotable(update, update_computation.results[i]))}]>;
  def scatter_C24 : Check<"the results have the inputs' shapes", "results.map(x, x.shape) == inputs.map(x, x.shape)">;
  def scatter_C25 : Check<"the results have the element types that update_computation gives",
      "results.all(i, x, same_baseline_element(x, update_computation.results[i]))">;
}

// ---- Products

// What dot_general and convolution demand of quantized operands. The arguments are the numbers.
multiclass QuantizedProduct<int all_or_rhs, int storage, int expressed, int per_tensor, int hybrid> {
  def _C#all_or_rhs : Check<"rhs alone is quantized, or lhs and the result are too, or nothing is",
      "is_quantized(lhs) == is_quantized(result) && (is_quantized(rhs) || !is_quantized(lhs))">;
  let when = CelPred<"is_quantized(lhs)"> in {
    def _C#storage : Check<"the operands have one storage type", "num_bits(lhs) == num_bits(rhs)">;
    def _C#expressed : Check<"there is one expressed type",
        "expressed_type(lhs) == expressed_type(result) && expressed_type(rhs) == expressed_type(result)">;
    def _C#per_tensor : Check<"the result is quantized per tensor if rhs is",
        "is_per_axis(rhs) || is_per_tensor(result)">;
  }
  let when = CelPred<"is_quantized(rhs) && !is_quantized(lhs)"> in
  def _C#hybrid : Check<"rhs expresses the element type of lhs and the result",
      "lhs.element == expressed_type(rhs) && result.element == expressed_type(rhs)">;
}

let where = ["lhs_used = lhs_batching_dimensions + lhs_contracting_dimensions",
             "rhs_used = rhs_batching_dimensions + rhs_contracting_dimensions"] #
    ParametersOf<"dot_dimension_numbers", ["lhs_batching_dimensions", "rhs_batching_dimensions",
                 "lhs_contracting_dimensions", "rhs_contracting_dimensions"]>.definitions in {
  def dot_general_C1 : Check<"the batching dimensions come in pairs",
      "size(lhs_batching_dimensions) == size(rhs_batching_dimensions)">;
  def dot_general_C2 : Check<"the contracting dimensions come in pairs",
      "size(lhs_contracting_dimensions) == size(rhs_contracting_dimensions)">;
  def dot_general_C3 : Check<"no dimension of lhs is repeated", "is_unique(lhs_used)">;
  def dot_general_C4 : Check<"no dimension of rhs is repeated", "is_unique(rhs_used)">;
  def dot_general_C5 : Check<"lhs has its batching dimensions", "in_range(lhs_batching_dimensions, lhs.rank)">;
  def dot_general_C6 : Check<"lhs has its contracting dimensions", "in_range(lhs_contracting_dimensions, lhs.rank)">;
  def dot_general_C7 : Check<"rhs has its batching dimensions", "in_range(rhs_batching_dimensions, rhs.rank)">;
  def dot_general_C8 : Check<"rhs has its contracting dimensions", "in_range(rhs_contracting_dimensions, rhs.rank)">;
  def dot_general_C9 : Check<"paired batching dimensions have one size",
      "dims(lhs, lhs_batching_dimensions) == dims(rhs, rhs_batching_dimensions)">;
  def dot_general_C10 : Check<"paired contracting dimensions have one size",
      "dims(lhs, lhs_contracting_dimensions) == dims(rhs, rhs_contracting_dimensions)">;
  def dot_general_C11 : Check<"there is at most a precision for each operand",
      "size(precision_config.orValue([])) <= 2">;
  def dot_general_C12 : Check<"the result has the batching dimensions, and then the operands' free ones", [{
      result.shape == dims(lhs, lhs_batching_dimensions) + except(lhs.shape, lhs_used) + except(rhs.shape, rhs_used) &&
      dims(rhs, rhs_batching_dimensions).all(d, n, result.shape[d] == n)}]>;
  def dot_general_C15 : Check<"the zero points of rhs are 0",
      "!is_quantized(rhs) || scales(rhs).all(scale, scale.zero_point == 0)">;
  def dot_general_C16 : Check<"rhs is not quantized along a contracting dimension",
      "!is_per_axis(rhs) || !(quantization_dimension(rhs) in rhs_contracting_dimensions)">;
}
defm dot_general : QuantizedProduct<14, 17, 18, 19, 20>;

let when = CelPred<"has(algorithm)">,
    where = ParametersOf<"algorithm", ["lhs_precision_type", "rhs_precision_type", "accumulation_type",
                         "lhs_component_count", "rhs_component_count", "num_primitive_operations",
                         "allow_imprecise_accumulation"]>.definitions in {
  def dot_general_C21 : Check<"an algorithm comes with the default precision",
      "precision_config.orValue([]).all(precision, precision == 'DEFAULT')">;
  def dot_general_C22 : Check<"lhs has a component", "lhs_component_count > 0">;
  def dot_general_C23 : Check<"rhs has a component", "rhs_component_count > 0">;
  def dot_general_C24 : Check<"there is a primitive operation", "num_primitive_operations > 0">;
  def dot_general_V1 : Check<"some hardware has the algorithm", [{
      lhs_component_count == 1 && rhs_component_count == 1 &&
      ([lhs_precision_type, rhs_precision_type].all(t, string(t).matches('^f8E[345]'))
           ? F32(accumulation_type) && num_primitive_operations == 1
           : lhs_precision_type == rhs_precision_type && !allow_imprecise_accumulation &&
             [string(lhs_precision_type), string(accumulation_type), string(num_primitive_operations)].join(' ') in [
                 'f16 f16 1', 'f16 f32 1', 'bf16 bf16 1', 'bf16 f32 1', 'bf16 f32 3', 'bf16 f32 6', 'bf16 f32 9',
                 'tf32 f32 1', 'tf32 f32 3', 'f32 f32 1', 'f64 f64 1'])}]>;
}

defvar convolution_names = [
    "input_dimensions = [input_batch_dimension] + input_spatial_dimensions + [input_feature_dimension]",
    "kernel_dimensions = kernel_spatial_dimensions + [kernel_input_feature_dimension, kernel_output_feature_dimension]",
    "output_dimensions = [output_batch_dimension] + output_spatial_dimensions + [output_feature_dimension]",
    "N = lhs.rank"] #
    ParametersOf<"dimension_numbers", [
        "input_batch_dimension", "input_feature_dimension", "input_spatial_dimensions",
        "kernel_input_feature_dimension", "kernel_output_feature_dimension", "kernel_spatial_dimensions",
        "output_batch_dimension", "output_feature_dimension", "output_spatial_dimensions"]>.definitions;

let where = convolution_names in {
  foreach op = ["convolution", "dynamic_conv"] in {
    def op#_C1 : Check<"the operands have one rank, of at least 2", "rhs.rank == N && N >= 2">;
    def op#_C12 : Check<"lhs has N - 2 spatial dimensions", "size(input_spatial_dimensions) == N - 2">;
    def op#_C17 : Check<"rhs has N - 2 spatial dimensions", "size(kernel_spatial_dimensions) == N - 2">;
    def op#_C19 : Check<"the result has N - 2 spatial dimensions", "size(output_spatial_dimensions) == N - 2">;
    def op#_C13 : Check<"each axis of lhs has one role", "input_dimensions.sort() == lists.range(N)">;
    def op#_C18 : Check<"each axis of rhs has one role", "kernel_dimensions.sort() == lists.range(N)">;
    def op#_C20 : Check<"each axis of the result has one role", "output_dimensions.sort() == lists.range(N)">;
    def op#_C21 : Check<"there is a feature group", "feature_group_count > 0">;
    def op#_C22 : Check<"there is a batch group", "batch_group_count > 0">;
    def op#_C23 : Check<"features and batches are not both grouped",
        "feature_group_count == 1 || batch_group_count == 1">;
    def op#_C10 : Check<"the batch divides into its groups",
        "lhs.shape[input_batch_dimension] % batch_group_count == 0">;
    def op#_C11 : Check<"the input features divide into their groups",
        "lhs.shape[input_feature_dimension] % feature_group_count == 0">;
    def op#_C14 : Check<"the kernel takes one group of input features",
        "rhs.shape[kernel_input_feature_dimension] == lhs.shape[input_feature_dimension] / feature_group_count">;
    def op#_C15 : Check<"the output features divide into the batch groups",
        "rhs.shape[kernel_output_feature_dimension] % batch_group_count == 0">;
    def op#_C16 : Check<"the output features divide into the feature groups",
        "rhs.shape[kernel_output_feature_dimension] % feature_group_count == 0">;
    def op#_C24 : Check<"there is at most a precision for each operand", "size(precision_config.orValue([])) <= 2">;
    def op#_C29 : Check<"rhs is quantized along its output features",
        "!is_per_axis(rhs) || quantization_dimension(rhs) == kernel_output_feature_dimension">;
    def op#_C30 : Check<"the result is quantized along its features",
        "!is_per_axis(result) || quantization_dimension(result) == output_feature_dimension">;
    def op#_C27 : Check<"the operands have one element type", "is_quantized(rhs) || lhs.element == rhs.element">;
  }
  def convolution_C4 : Check<"each spatial dimension has a low and a high padding", "is_padding(padding, N - 2)">;
  def dynamic_conv_C4 : Check<"each spatial dimension has a low and a high padding", "padding.shape == [N - 2, 2]">;
}

// The windows of a dynamic_conv are checked only if its padding is a constant.
foreach op = ["convolution", "dynamic_conv"] in
  let when = !if(!eq(op, "dynamic_conv"), IsConstant<2>, TruePred), where = convolution_names in {
    def op#_C2 : Check<"each spatial dimension has a stride", "has_size(window_strides, N - 2)">;
    def op#_C3 : Check<"the strides are positive", "is_positive(window_strides.orValue([]))">;
    def op#_C5 : Check<"each spatial dimension has a dilation of lhs", "has_size(lhs_dilation, N - 2)">;
    def op#_C6 : Check<"the dilations of lhs are positive", "is_positive(lhs_dilation.orValue([]))">;
    def op#_C7 : Check<"each spatial dimension has a dilation of rhs", "has_size(rhs_dilation, N - 2)">;
    def op#_C8 : Check<"the dilations of rhs are positive", "is_positive(rhs_dilation.orValue([]))">;
    def op#_C9 : Check<"each spatial dimension is reversed or not", "has_size(window_reversal, N - 2)">;
  }

let where = convolution_names in {
  def convolution_C26 : Check<"the result has the operands' rank", "result.rank == N">;
  def convolution_C25 : Check<"the result has the output features of each window of each batch", [{
      result.shape[output_batch_dimension] == lhs.shape[input_batch_dimension] / batch_group_count &&
      result.shape[output_feature_dimension] == rhs.shape[kernel_output_feature_dimension] &&
      output_spatial_dimensions.all(d, axis, result.shape[axis] == num_windows(
          dilated(lhs.shape[input_spatial_dimensions[d]], item_or(lhs_dilation, d, 1)) + item_or(padding, d, [0]).sum(),
          dilated(rhs.shape[kernel_spatial_dimensions[d]], item_or(rhs_dilation, d, 1)),
          item_or(window_strides, d, 1)))}]>;
}
defm convolution : QuantizedProduct<28, 31, 32, 33, 34>;
defm dynamic_conv : QuantizedProduct<28, 31, 32, 33, 34>;

// ---- Linear algebra

def cholesky_C1 : Check<"the result has the type of a", "same_baseline_type(result, a)">;
def cholesky_C2 : Check<"a holds matrices", "a.rank >= 2">;
def cholesky_C3 : Check<"the matrices are square", "a.shape[a.rank - 2] == a.shape[a.rank - 1]">;

let where = ["R = a.rank"] in {
  def triangular_solve_C1 : Check<"a and b have one element type", "same_baseline_element(a, b)">;
  def triangular_solve_C2 : Check<"a and b have one rank, of at least 2", "b.rank == R && R >= 2">;
  def triangular_solve_C3 : Check<"a holds a square matrix that suits each matrix of b", [{
      a.shape.slice(0, R - 2) == b.shape.slice(0, R - 2) && a.shape[R - 2] == a.shape[R - 1] &&
      a.shape[R - 1] == b.shape[left_side ? R - 2 : R - 1]}]>;
  def triangular_solve_C4 : Check<"the result has the type of b", "same_baseline_type(result, b)">;
  def triangular_solve_I6 : Check<"transpose_a is valid", "transpose_a != 'TRANSPOSE_INVALID'">;
}

let where = ["real_shape = operand.shape.slice(0, operand.rank - size(fft_length)) + fft_length",
             "is_empty = last(fft_length) == 0", "half = last(fft_length) / 2 + 1", "final = operand.rank - 1"] in {
  def fft_C3 : Check<"the transform has 1 to 3 dimensions", "1 <= size(fft_length) && size(fft_length) <= 3">;
  def fft_C1 : Check<"the operand has the transform's dimensions", "size(fft_length) <= operand.rank">;
  def fft_C2 : Check<"the element types suit the kind of transform", [{
      is_float(operand) == (fft_type == 'RFFT') && is_float(result) == (fft_type == 'IRFFT') &&
      component_type(result) == component_type(operand)}]>;
  def fft_C4 : Check<"the operand's last axes suit fft_length", [{
      fft_type == 'RFFT' ? operand.shape == real_shape : fft_type != 'IRFFT' ||
      operand.shape == with(real_shape, final, half) || is_empty && operand.shape == real_shape}]>;
  def fft_C5 : Check<"the shape stays the same, but for the last axis of a real transform", [{
      result.shape == (fft_type == 'RFFT' && !is_empty ? with(operand.shape, final, half) :
                       fft_type == 'IRFFT' ? with(operand.shape, final, last(fft_length)) : operand.shape)}]>;
}

// ---- Batch normalization

foreach op = ["batch_norm_grad", "batch_norm_inference", "batch_norm_training"] in {
  def op#_C1 : Check<"feature_index is an axis of the operand", "in_range([feature_index], operand.rank)">;
  def op#_C2 : Check<"the operands and results have one element type",
      "(op.operands + op.results).all(x, same_baseline_element(x, operand))">;
}

class PerFeature<string x>
    : Check<x # " has an element for each feature", x # ".shape == [operand.shape[feature_index]]">;

def batch_norm_grad_C3 : Check<"the gradients have the operand's shape",
    "grad_output.shape == operand.shape && grad_operand.shape == operand.shape">;
def batch_norm_grad_C4 : Check<"the statistics and their gradients have one shape", [{
    same_shapes([scale, mean, variance]) &&
    [grad_scale, grad_offset].all(x, x.shape == [operand.shape[feature_index]])}]>;
def batch_norm_grad_C5 : PerFeature<"scale">;

def batch_norm_inference_C3 : PerFeature<"scale">;
def batch_norm_inference_C4 : Check<"offset is as long as scale", "offset.shape == scale.shape">;
def batch_norm_inference_C5 : Check<"mean is as long as scale and offset", "same_shapes([scale, offset, mean])">;
def batch_norm_inference_C6 : Check<"variance is as long as the others",
    "same_shapes([scale, offset, mean, variance])">;
def batch_norm_inference_C7 : Check<"the result has the operand's type", "same_baseline_type(result, operand)">;

def batch_norm_training_C3 : PerFeature<"scale">;
def batch_norm_training_C4 : Check<"offset is as long as scale", "offset.shape == scale.shape">;
def batch_norm_training_C5 : PerFeature<"batch_mean">;
def batch_norm_training_C6 : PerFeature<"batch_var">;
def batch_norm_training_C7 : Check<"the output has the operand's type", "same_baseline_type(output, operand)">;

// ---- Ops that apply a function to elements

def map_C2 : Check<"there is an input", "size(inputs) > 0">;
def map_C1 : Check<"the inputs and the result have one shape", "same_shapes(inputs + [result])">;
def map_C3 : Check<"dimensions lists all axes in order", "dimensions == axes(inputs[0])">;
def map_C4 : Check<"computation takes an element of each input and gives one of the result", [{
    size(computation.arguments) == size(inputs) &&
    computation.arguments.all(i, x, is_scalar(x, inputs[i].element)) &&
    size(computation.results) == 1 && computation.results[0].rank == 0 &&
    same_baseline_element(computation.results[0], result)}]>;

class ReducesEachInput : Check<"there are inputs, and an initial value and a result for each",
    "size(inputs) > 0 && size(init_values) == size(inputs) && size(results) == size(inputs)">;
class InputsHaveOneShape : Check<"the inputs have one shape", "inputs.all(x, x.shape == inputs[0].shape)">;
class BodyReduces : Check<"body combines two values for each input, which suit its initial value", [{
    is_reducer(body, inputs) &&
    init_values.all(i, init, init.shape == body.results[i].shape && is_promotable(init, body.results[i]))}]>;
class ResultsComeFromBody : Check<"the results have the element types that body gives",
    "results.all(i, x, same_baseline_element(x, body.results[i]))">;

def reduce_C3 : ReducesEachInput;
def reduce_C1 : InputsHaveOneShape;
def reduce_C4 : Check<"the dimensions are axes of the inputs", "in_range(dimensions, inputs[0].rank)">;
def reduce_C5 : Check<"no dimension is repeated", "is_unique(dimensions)">;
def reduce_C6 : BodyReduces;
def reduce_C7 : Check<"the results have the axes that are not reduced",
    "results.all(x, x.shape == except(inputs[0].shape, dimensions))">;
def reduce_C8 : ResultsComeFromBody;
def reduce_V1 : Check<"body works on scalars, or on parts of a result",
    "elements_of(body).all(x, x.rank <= results[0].rank && x.shape.all(n, n in except(inputs[0].shape, dimensions)))">;

def reduce_window_C1 : ReducesEachInput;
def reduce_window_C2 : InputsHaveOneShape;
def reduce_window_C4 : Check<"the window has a size along each axis", "size(window_dimensions) == inputs[0].rank">;
def reduce_window_C5 : Check<"the window is not empty", "is_positive(window_dimensions)">;
def reduce_window_C6 : Check<"each axis has a stride", "has_size(window_strides, inputs[0].rank)">;
def reduce_window_C7 : Check<"the strides are positive", "is_positive(window_strides.orValue([]))">;
def reduce_window_C8 : Check<"each axis has a base dilation", "has_size(base_dilations, inputs[0].rank)">;
def reduce_window_C9 : Check<"the base dilations are positive", "is_positive(base_dilations.orValue([]))">;
def reduce_window_C10 : Check<"each axis has a window dilation", "has_size(window_dilations, inputs[0].rank)">;
def reduce_window_C11 : Check<"the window dilations are positive", "is_positive(window_dilations.orValue([]))">;
def reduce_window_C12 : Check<"each axis has a low and a high padding", "is_padding(padding, inputs[0].rank)">;
def reduce_window_C13 : BodyReduces;
def reduce_window_C14 : Check<"the results have one rank", "results.all(x, x.rank == results[0].rank)">;
def reduce_window_C15 : Check<"the results have an element for each window", [{
    results.all(i, x, x.shape == inputs[i].shape.transformList(d, n, num_windows(
        dilated(n, item_or(base_dilations, d, 1)) + item_or(padding, d, [0]).sum(),
        dilated(window_dimensions[d], item_or(window_dilations, d, 1)),
        item_or(window_strides, d, 1))))}]>;
def reduce_window_C16 : ResultsComeFromBody;
def reduce_window_V1 : Check<"body works on scalars, or on parts of a window",
    "elements_of(body).all(x, x.rank <= inputs[0].rank && x.shape.all(n, n in window_dimensions))">;

def select_and_scatter_C1 : Check<"source has the operand's element type", "same_but_for_precision(source, operand)">;
def select_and_scatter_C4 : Check<"the window has a size along each axis",
    "size(window_dimensions.orValue([])) == operand.rank">;
def select_and_scatter_C5 : Check<"the window is not empty", "is_positive(window_dimensions.orValue([]))">;
def select_and_scatter_C6 : Check<"each axis has a stride", "has_size(window_strides, operand.rank)">;
def select_and_scatter_C7 : Check<"the strides are positive", "is_positive(window_strides.orValue([]))">;
def select_and_scatter_C8 : Check<"each axis has a low and a high padding", "is_padding(padding, operand.rank)">;
def select_and_scatter_C2 : Check<"source has an element for each window", [{
    source.shape == operand.shape.transformList(d, n,
        num_windows(n + item_or(padding, d, [0]).sum(), window_dimensions[d], item_or(window_strides, d, 1)))}]>;
def select_and_scatter_C9 : Check<"select compares two elements of the operand", [{
    size(select.arguments) == 2 && select.arguments.all(x, x.rank == 0 && same_but_for_precision(x, operand)) &&
    size(select.results) == 1 && is_predicate(select.results[0])}]>;
def select_and_scatter_C10 : Check<"scatter combines two scalars, which suit init_value",
    "is_scalar_reducer(scatter, [source]) && init_value.rank == 0 && is_promotable(init_value, scatter.results[0])">;
def select_and_scatter_C11 : Check<"the result has the operand's shape", "result.shape == operand.shape">;
def select_and_scatter_C12 : Check<"the result has the element type that scatter gives",
    "same_baseline_element(result, scatter.results[0])">;

def sort_C1 : Check<"there is an input", "size(inputs) > 0">;
def sort_C2 : Check<"the results have the inputs' types", "same_types(results, inputs)">;
def sort_C3 : Check<"the inputs and the results have one shape", "same_shapes(inputs + results)">;
def sort_C4 : Check<"dimension is an axis, counted from either end",
    "-inputs[0].rank <= dimension && dimension < inputs[0].rank">;
def sort_C5 : Check<"comparator compares two elements of each input", [{
    size(comparator.arguments) == 2 * size(inputs) &&
    comparator.arguments.all(i, x, is_scalar(x, inputs[i / 2].element)) &&
    size(comparator.results) == 1 && is_predicate(comparator.results[0])}]>;

// ---- Control flow and tuples

def if_I1 : Check<"pred is a scalar", "pred.rank == 0">;
def if_C1 : Check<"the branches take no arguments", "size(true_branch.arguments + false_branch.arguments) == 0">;
def if_C2 : Check<"the branches give the same types", "same_types(true_branch.results, false_branch.results)">;
def if_C3 : Check<"the results have the branches' types", "may_come_from(results, op.regions)">;

def case_I1 : Check<"index is a scalar", "index.rank == 0">;
def case_C1 : Check<"there is a branch", "size(branches) > 0">;
def case_C2 : Check<"the branches take no arguments", "branches.all(branch, size(branch.arguments) == 0)">;
def case_C3 : Check<"the branches give the same types",
    "branches.all(branch, same_types(branch.results, branches[0].results))">;
def case_C4 : Check<"the results have the branches' types", "may_come_from(results, branches)">;

def while_C1 : Check<"cond takes the operands and gives a predicate",
    "same_types(cond.arguments, operand) && size(cond.results) == 1 && is_predicate(cond.results[0])">;
def while_C2 : Check<"body takes and gives the operands' types",
    "same_types(body.arguments, operand) && same_types(body.results, operand)">;
def while_C3 : Check<"the results have the operands' types", "same_types(results, operand)">;

def optimization_barrier_C1 : Check<"the results have the operands' types", "result == operand">;

def tuple_C1 : Check<"the result holds the operands' types", "result.members == val">;
def get_tuple_element_C1 : Check<"the tuple has the index", "in_range([index], size(operand.members))">;
def get_tuple_element_C2 : Check<"the result has the element's type", "same_type(result, operand.members[index])">;

// ---- Calls

def composite_C1 : Check<"name is that of an op in a namespace",
    "name.matches('^[a-zA-Z][a-zA-Z0-9_]*([.][a-zA-Z0-9_$]+)+$')">;
def composite_C2 : Check<"decomposition names a function", "op.lookup(decomposition).name == 'func.func'">;
let where = ["signature = op.lookup(decomposition).attrs.function_type"] in {
  def composite_C3 : Check<"the decomposition takes the inputs", "inputs == signature.inputs">;
  def composite_C4 : Check<"the decomposition gives the results", "results == signature.results">;
}

def custom_call_I4 : Check<"backend_config is a dictionary for the typed FFI, and otherwise a string",
    "!has(backend_config) || DictionaryAttr(backend_config) == (api_version == 'API_VERSION_TYPED_FFI')">;
def custom_call_V1 : Check<"operands and results both have layouts, or neither has",
    "has(operand_layouts) == has(result_layouts)">;
let where = ["outputs = size(results) == 1 && results[0].kind == 'tuple' ? results[0].members : results"] in
def custom_call_V2 : Check<"each operand and result has a layout, which orders its axes",
    "!has(operand_layouts) || are_layouts(operand_layouts, inputs) && are_layouts(result_layouts, outputs)">;
def custom_call_I7 : Check<"an alias joins an operand and a result of one type", [{
    output_operand_aliases.all(alias, size(alias.operand_tuple_indices + alias.output_tuple_indices) > 1 ||
        part_of([inputs[alias.operand_index]], alias.operand_tuple_indices) ==
        part_of(results, alias.output_tuple_indices))}]>;

// ---- Communication

// The checks on replica_groups, where that lists the ids. If `may_pad`, a short group ends in -1.
multiclass ReplicaGroups<int input, int unique, int dense, bit may_pad = false> {
  let when = CelPred<"I64ElementsAttr(replica_groups)">,
      where = ["ids = replica_groups.flatten()" # !if(may_pad, ".filter(id, id != -1)", "")] in {
    def _I#input : Check<"replica_groups is a matrix", "replica_groups.type.rank == 2">;
    def _C#unique : Check<"no replica is in two places", "is_unique(ids)">;
    def _C#dense : Check<"the replicas are numbered from 0, without a gap", "in_range(ids, size(ids))">;
  }
}
class GlobalIdsNeed<string channel> : Check<"global device ids come with groups and a channel", [{
    !use_global_device_ids ||
    (!I64ElementsAttr(replica_groups) || size(replica_groups.flatten()) > 0) && }] # channel>;

defm all_gather : ReplicaGroups<3, 2, 4>;
def all_gather_C5 : GlobalIdsNeed<"(!has(channel_handle) || channel_handle.handle >= 0)">;
def all_gather_V1 : Check<"each operand has a result of its element type",
    "results.map(x, x.element) == operands.map(x, x.element)">;
// The verifier looks no further than the first operand or result that is dynamic along all_gather_dim.
let where = ["places = lists.range(true in is_dynamic ? is_dynamic.indexOf(true) + 1 : size(operands))",
             [{is_dynamic = operands.transformList(i, x,
                   [x, results[i]].exists(y, y.shape.exists(d, n, d == all_gather_dim && !known(n))))}]] in {
  def all_gather_C1 : Check<"all_gather_dim is an axis of the operands, and is not empty", [{
      all_gather_dim >= 0 &&
      places.all(i, all_gather_dim < operands[i].rank && operands[i].shape[all_gather_dim] != 0)}]>;
  def all_gather_C6 : Check<"each result is some copies of its operand, joined along all_gather_dim", [{
      places.all(i, with(results[i].shape, all_gather_dim, 0) == with(operands[i].shape, all_gather_dim, 0) &&
                    results[i].shape[all_gather_dim] % operands[i].shape[all_gather_dim] == 0)}]>;
}

defm all_reduce : ReplicaGroups<2, 1, 3, may_pad = true>;
def all_reduce_C4 : GlobalIdsNeed<"has(channel_handle) && channel_handle.handle > 0">;
def all_reduce_C5 : Check<"computation combines two scalars", "operands.all(x, is_scalar_reducer(computation, [x]))">;
def all_reduce_C6 : Check<"the results have the operands' shapes",
    "results.map(x, x.shape) == operands.map(x, x.shape)">;
def all_reduce_C7 : Check<"the results have the element type that computation gives",
    "results.all(x, same_baseline_element(x, computation.results[0]))">;

def all_to_all_C4 : Check<"split_count is positive", "split_count > 0">;
defm all_to_all : ReplicaGroups<5, 5, 7>;
def all_to_all_C8 : Check<"each group has split_count replicas",
    "!I64ElementsAttr(replica_groups) || replica_groups.all(group, size(group) == split_count)">;
def all_to_all_C1 : Check<"split_dimension is an axis of the operands",
    "operands.all(x, in_range([split_dimension], x.rank))">;
def all_to_all_C2 : Check<"the operands split evenly", "operands.all(x, x.shape[split_dimension] % split_count == 0)">;
def all_to_all_C3 : Check<"concat_dimension is an axis of the operands",
    "operands.all(x, in_range([concat_dimension], x.rank))">;
def all_to_all_C9 : Check<"the results are the operands, split and joined again", [{
    size(results) == size(operands) && results.all(i, x,
        x.element == operands[i].element && x.shape == operands[i].shape.transformList(d, n,
            n / (d == split_dimension ? split_count : 1) * (d == concat_dimension ? split_count : 1)))}]>;

defm reduce_scatter : ReplicaGroups<3, 3, 5>;
def reduce_scatter_C2 : Check<"scatter_dimension is an axis of the operand, whose rank the result has",
    "in_range([scatter_dimension], operand.rank) && result.rank == operand.rank">;
def reduce_scatter_C6 : GlobalIdsNeed<"has(channel_handle) && channel_handle.handle > 0">;
def reduce_scatter_C7 : Check<"computation combines two scalars", "is_scalar_reducer(computation, [operand])">;
let when = CelPred<"known(operand.shape[scatter_dimension]) && known(result.shape[scatter_dimension])"> in {
  def reduce_scatter_C8 : Check<"the result differs from the operand only along scatter_dimension",
      "with(result.shape, scatter_dimension, 0) == with(operand.shape, scatter_dimension, 0)">;
  def reduce_scatter_C1 : Check<"the operand divides into results", [{
      operand.shape[scatter_dimension] != 0 &&
      operand.shape[scatter_dimension] % result.shape[scatter_dimension] == 0}]>;
  def reduce_scatter_C9 : Check<"the result has the element type that computation gives",
      "result.element == computation.results[0].element">;
}

// With a dynamic root, the last operand holds the root of each of the others.
let where = ["data = operands.slice(0, size(operands) - (has_dynamic_root ? 1 : 0))"] in {
  let when = CelPred<"I64ElementsAttr(replica_groups)"> in
  foreach op = ["collective_broadcast", "collective_reduce"] in {
    def op#_I2 : Check<"replica_groups is a matrix", "replica_groups.type.rank == 2">;
    def op#_C1 : Check<"no replica is in two places", "is_unique(replica_groups.flatten())">;
    def op#_C2 : Check<"no replica is negative", "replica_groups.flatten().all(id, id >= 0)">;
  }
  def collective_broadcast_C5 : Check<"there is data, and a result for each",
      "size(data) > 0 && size(results) == size(data)">;
  def collective_broadcast_C3 : Check<"the results have the data's types", "same_types(results, data)">;
  def collective_broadcast_C4 : Check<"there is a root for each result",
      "!has_dynamic_root || last(operands).shape == [size(data)] && I32(last(operands).element)">;
  def collective_reduce_C3 : Check<"the results have the data's shapes, and a root for each", [{
      results.map(x, x.shape) == data.map(x, x.shape) && (!has_dynamic_root || last(operands).shape == [size(data)])}]>;
  def collective_reduce_C4 : Check<"computation combines two scalars",
      "data.all(x, is_scalar_reducer(computation, [x]))">;
}

def collective_permute_C1 : Check<"source_target_pairs holds pairs",
    "source_target_pairs.type.rank == 2 && source_target_pairs.type.shape[1] == 2">;
def collective_permute_C2 : Check<"no source is repeated", "is_unique(source_target_pairs.map(pair, pair[0]))">;
def collective_permute_C3 : Check<"no target is repeated", "is_unique(source_target_pairs.map(pair, pair[1]))">;
def collective_permute_C4 : Check<"no replica is negative", "source_target_pairs.flatten().all(id, id >= 0)">;
def collective_permute_C5 : Check<"the result has the operand's type",
    "compatible(result, operand) && within_bounds(result.shape, operand)">;

foreach op = ["partition_id", "replica_id"] in
  def op#_V1 : Check<"the result is a scalar", "result.rank == 0">;

def async_start_C1 : Check<"body has one op before its return", "size(body.ops) == 2">;
def async_start_C2 : Check<"that op is a collective or a slice", [{
    body.ops[0].name in [
        'all_gather', 'all_reduce', 'all_to_all', 'collective_broadcast', 'collective_permute',
        'reduce_scatter', 'slice', 'dynamic_slice', 'dynamic_update_slice'].map(name, 'stablehlo.' + name)}]>;
def async_start_C3 : Check<"body takes the operands", "body.arguments == operands">;
def async_start_C4 : Check<"the result is a future of what body gives", "result.types == body.results">;
def async_done_C1 : Check<"the result is what the future holds", "same_types([result], operand.types)">;

def infeed_C1 : Check<"there is a result", "size(results) > 0">;
def infeed_C3 : Check<"the last result is a token", "last(results).kind == 'stablehlo.token'">;
def infeed_C2 : Check<"the other results are tensors",
    "results.slice(0, size(results) - 1).all(x, x.kind == 'tensor')">;
def infeed_V1 : Check<"each tensor has a layout, which is a list of integers",
    "!has(layout) || size(layout) == size(results) - 1 && layout.all(order, order.all(axis, int(axis) == axis))">;

// A channel's type is 1 between devices, 2 from a device to the host, and 3 from the host to a device.
def send_C5 : Check<"the channel's type suits is_host_transfer", "channel_handle.type == (is_host_transfer ? 2 : 1)">;
def recv_C5 : Check<"the channel's type suits is_host_transfer", "channel_handle.type == (is_host_transfer ? 3 : 1)">;
def recv_V1 : Check<"the results are tensors and then a token",
    "size(results) > 0 && results.all(i, x, x.kind == (i == size(results) - 1 ? 'stablehlo.token' : 'tensor'))">;

// ---- Ops that the specification leaves out

def broadcast_V1 : Check<"the result has the new axes and then the operand's",
    "result.element == operand.element && has_shape(result, broadcast_sizes + operand.shape)">;
def "cross-replica-sum_V1" : Check<"the result has the operand's type", "same_baseline_type(result, operand)">;
def dot_V1 : Check<"the operands are vectors or matrices that can be multiplied",
    "lhs.rank in [1, 2] && rhs.rank in [1, 2] && last(lhs.shape) == rhs.shape[0]">;
def dot_V2 : Check<"the result has the product's shape",
    "result.shape == lhs.shape.slice(0, lhs.rank - 1) + rhs.shape.slice(1, rhs.rank)">;
def dot_V3 : Check<"there is at most a precision for each operand", "size(precision_config.orValue([])) <= 2">;
def real_dynamic_slice_V1 : Check<"the result has the operand's element type", "result.element == operand.element">;
def real_dynamic_slice_V2 : Check<"each axis has a start, a limit and a stride",
    "known(strides.shape) && strides.shape == [operand.rank]">;
def set_dimension_size_V1 : Check<"size is a scalar, and dimension is an axis of the operand",
    "size.rank == 0 && in_range([dimension], operand.rank)">;
def set_dimension_size_V2 : Check<"the result differs from the operand only along dimension",
    "same_baseline_element(result, operand) && with(result.shape, dimension, 0) == with(operand.shape, dimension, 0)">;
def set_dimension_size_V3 : Check<"the result is no larger than the operand",
    "result.shape[dimension] <= operand.shape[dimension] || op.producers[1].name.endsWith('.constant')">;
