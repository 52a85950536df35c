// Five of StableHLO's ops. Each is declared three times: with its check in CEL, with the same check
// in checks_by_hand.c, and with a C function that checks nothing, whose time the others have too.
include "attrgen.td"
include "attrgen/cel.td"

def Bench : Dialect { let name = "bench"; }

// The ops of an input are all alike, so a check in CEL would run on only the first few. An op with a
// C function is checked in full every time.
def Unshared : PredOpTrait<"it is checked", OpSatisfies<"check_nothing">>;

class Way<string name, Trait check> : Op<Bench, name, [Unshared, check]>;

multiclass Checked<dag inputs, code check> {
  let arguments = inputs, results = (outs AnyRankedTensor:$result) in {
    def _cel : Way<NAME # "_cel", CelOpTrait<"it is valid", check>>;
    def _c : Way<NAME # "_c", PredOpTrait<"it is valid", OpSatisfies<"check_" # NAME>>>;
    def _none : Way<NAME # "_none", PredOpTrait<"it is valid", OpSatisfies<"check_nothing">>>;
  }
}

defvar Ints = DenseI64ArrayAttr;

defm transpose : Checked<(ins AnyRankedTensor:$operand, Ints:$permutation), [{
  size(permutation) == operand.rank &&
  permutation.all(i, x, x >= 0 && x < operand.rank && permutation.all(j, y, i == j || x != y)) &&
  result.shape == permutation.map(d, operand.shape[d])
}]>;

defm broadcast : Checked<(ins AnyRankedTensor:$operand, Ints:$dimensions), [{
  size(dimensions) == operand.rank &&
  dimensions.all(i, d, d >= 0 && d < result.rank &&
                       (operand.shape[i] == 1 || operand.shape[i] == result.shape[d]))
}]>;

defm slice : Checked<(ins AnyRankedTensor:$operand, Ints:$starts, Ints:$limits, Ints:$strides), [{
  size(starts) == operand.rank && size(limits) == operand.rank && size(strides) == operand.rank &&
  starts.all(d, start, 0 <= start && start <= limits[d] && limits[d] <= operand.shape[d] &&
                       strides[d] > 0) &&
  result.shape == strides.transformList(d, stride, (limits[d] - starts[d] + stride - 1) / stride)
}]>;

defm pad : Checked<(ins AnyRankedTensor:$operand, Ints:$low, Ints:$high, Ints:$interior), [{
  size(low) == operand.rank && size(high) == operand.rank && size(interior) == operand.rank &&
  interior.all(n, n >= 0) &&
  result.shape == operand.shape.transformList(d, n,
      low[d] + n + math.greatest(n - 1, 0) * interior[d] + high[d])
}]>;

defm concatenate : Checked<(ins Variadic<AnyRankedTensor>:$inputs, I64Attr:$dimension), [{
  dimension >= 0 && dimension < result.rank &&
  inputs.all(x, x.element == result.element && x.rank == result.rank &&
                x.shape.all(d, n, d == dimension || n == result.shape[d])) &&
  result.shape[dimension] == inputs.map(x, x.shape[dimension]).sum()
}]>;
