The StableHLO example. The paths are those of the README, so that both use one compilation.

  $ ln -s "$ROOT/examples" .
  $ stablehlo() { attrgen "$1" examples/stablehlo/*.td --with examples/stablehlo/syntax.c "${@:2}"; }

  $ stablehlo verify --expect --strict "$TESTDIR"/*.mlir 2>log; echo "$?"; grep -v 'never failed\|warnings$' log
  0
  [1]

A custom form gives the op that the generic form does, wherever that puts the attributes.

  $ ops() {
  >   while read -r op; do
  >     printf '%%x, %%s = "t.in"() : () -> (tensor<1x2xf32>, tensor<f32>)\n%s\n// -----\n' "$op"
  >   done | stablehlo print --split-input-file - 2>&1 |
  >     sed -n '/"t.in"/d; s/stablehlo\.//g; s/ : (tensor.*//; s/^<stdin>:[0-9]*:\([0-9]*\): error/\1/p; s/^  \( *[%"^]\)/\1/p' |
  >     grep -v '^ *^$'
  > }
  $ ops <<'END'
  > stablehlo.slice %x [0:1, 0:2:2] : (tensor<1x2xf32>) -> tensor<1x1xf32>
  > "stablehlo.reverse"(%x) {dimensions = array<i64: 1>, note} : (tensor<1x2xf32>) -> tensor<1x2xf32>
  > stablehlo.reduce_precision %s, format = e8m23 : tensor<f32>
  > stablehlo.custom_call @"a b"(%s) : (tensor<f32>) -> ()
  > stablehlo.dot_general %x, %x, batching_dims = [0] x [0], contracting_dims = [] x [], precision = [HIGH] : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<f32>
  > stablehlo.convolution(%x, %x) dim_numbers = [1,b,0,f]x[o,i]->[f,b], window = {reverse = [1, false], pad = [[0, -1]],} : (tensor<1x2xf32>, tensor<1x2xf32>) -> tensor<f32>
  > stablehlo.reduce(%x init: %s) applies stablehlo.maximum across dimensions = [] : (tensor<1x2xf32>, tensor<f32>) -> tensor<f32>
  > END
  %1 = "slice"(%0#0) <{limit_indices = array<i64: 1, 2>, start_indices = array<i64: 0, 0>, strides = array<i64: 1, 2>}>
  %1 = "reverse"(%0#0) <{dimensions = array<i64: 1>}> {note}
  %1 = "reduce_precision"(%0#1) <{exponent_bits = 8 : i32, mantissa_bits = 23 : i32}>
  "custom_call"(%0#1) <{call_target_name = "a b"}>
  %1 = "dot_general"(%0#0, %0#0) <{dot_dimension_numbers = #dot<lhs_batching_dimensions = [0], rhs_batching_dimensions = [0]>, precision_config = [#stablehlo<precision HIGH>]}>
  %1 = "convolution"(%0#0, %0#0) <{dimension_numbers = #conv<[1, b, 0, f]x[o, i]->[f, b]>, padding = dense<[[0, -1]]> : tensor<1x2xi64>, window_reversal = array<i1: true, false>}>
  %1 = "reduce"(%0#0, %0#1) <{dimensions = array<i64>}> ({
  ^bb0(%arg0: tensor<f32>, %arg1: tensor<f32>):
    %2 = "maximum"(%arg0, %arg1)
    "return"(%2)

Mistakes in what syntax.c reads, each after its column.

  $ ops <<'END'
  > stablehlo.add %s, %s : (tensor<f32>) -> tensor<f32>
  > stablehlo.complex %s, %s : tensor<f32>
  > stablehlo.tuple %s : tensor<f32>
  > stablehlo.slice %x [0:1, 2] : (tensor<1x2xf32>) -> tensor<1x1xf32>
  > stablehlo.reduce_precision %s, format = e8m : tensor<f32>
  > stablehlo.custom_call "f"() : () -> ()
  > stablehlo.dot %x, %x, precision = [LOW]
  > stablehlo.convolution(%x, %x) dim_numbers = [b, b]
  > stablehlo.convolution(%x, %x) dim_numbers = [b, 0]
  > stablehlo.convolution(%x, %x) dim_numbers = [b, 1, f]
  > stablehlo.convolution(%x, %x) dim_numbers = [b, f]x[i, o]->[b, f], window = {strides = []}
  > stablehlo.convolution(%x, %x) dim_numbers = [b, f]x[i, o]->[b, f], window = {pad = [], pad = []}
  > stablehlo.reduce(%x init: %s) applies add across dimensions = []
  > stablehlo.reduce(%x init: %s) across dimensions = [] : (tensor<f32>) -> tensor<f32>
  > stablehlo.while(%a = %x, %b = %s) : tensor<1x2xf32> cond {} do {}
  > END
  24: expected the types of 2 operands and one result
  28: expected a ranked tensor of complex numbers
  22: expected a tuple type
  27: expected ':'
  41: expected the bits of the exponent and the mantissa, as in e8m23
  23: expected the target's name, as in @name
  36: expected DEFAULT, HIGH or HIGHEST
  49: two axes have this role
  50: no axis has the role 'f'
  53: no spatial axis has the number 0
  78: expected stride, pad, lhs_dilate, rhs_dilate or reverse
  88: 'pad' is given twice
  39: expected the name of a binary op of StableHLO
  56: expected a function type with 2 inputs
  52: expected ','
