Checks in CEL run after all else that an op declares, in the order written, and then the rules.

  $ . "$TESTDIR/setup.sh"
  $ cat >ops.td <<'END'
  > include "attrgen.td"
  > include "attrgen/cel.td"
  > def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
  > def TurnOp : Op<T, "turn", [
  >     CelOpTrait<"perm fits", "size(perm) == input.rank">,
  >     CelOpTrait<"the shape follows", "output.shape == perm.map(d, input.shape[d])">,
  >     CelOpTrait<"step is positive", "step > 0">,
  >     SameOperandsAndResultElementType]> {
  >   let arguments = (ins AnyRankedTensor:$input, DenseI64ArrayAttr:$perm,
  >                        DefaultValuedAttr<I64Attr, "1">:$step, DefaultValuedAttr<I64Attr, "4">:$limit);
  >   let results = (outs AnyRankedTensor:$output);
  > }
  > def PackOp : Op<T, "pack", [AttrSizedOperandSegments]> {
  >   let arguments = (ins Variadic<AnyType>:$rest, Optional<AnyType>:$extra, AnyRankedTensor:$input,
  >                        DefaultValuedProp<I64Prop, "1">:$limit);
  > }
  > END
  $ rules <<'END'
  > include "attrgen/cel.td"
  > class Check<list<string> ops, code condition> : Rule {
  >   let on = ops; let require = CelPred<condition>; let message = "fails";
  > }
  > def Low : Check<["t.turn", "t.pack"], "input.rank <= limit">;
  > def Below : Check<["t.turn"], "step < limit">;
  > def Few : Check<["t.pack"], "size(rest) < 2 || has(extra)">;
  > def Marked : Check<["t.turn"], "!('old' in op.attrs)">;
  > END
  $ values='%m, %i = "t.values"() : () -> (tensor<2x3xf32>, i32)'
  $ { echo "$values"; cat; } <<'END' | faults ops.td
  > "t.turn"(%m) {perm = array<i64: 1, 0>} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  > "t.turn"(%m) {perm = array<i64: 1>, step = 0, limit = 1} : (tensor<2x3xf32>) -> tensor<2x2xf32>
  > "t.turn"(%m) {perm = array<i64: 0, 1>, step = 4} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  > "t.turn"(%m) {perm = array<i64: 1, 0>, limit = 1} : (tensor<2x3xf32>) -> tensor<3x2xf32>
  > "t.turn"(%m) {step = 0} : (tensor<2x3xf32>) -> tensor<2x2xf32>
  > "t.turn"(%m) {perm = array<i64: 1>, step = 0, old} : (tensor<2x3xf32>) -> tensor<2x2xf16>
  > "t.pack"(%i, %i, %m) <{operandSegmentSizes = array<i32: 2, 0, 1>}> : (i32, i32, tensor<2x3xf32>) -> ()
  > "t.pack"(%i, %i, %i, %m) <{operandSegmentSizes = array<i32: 2, 1, 1>, limit = 2}> : (i32, i32, i32, tensor<2x3xf32>) -> ()
  > END
  3: 't.turn' op failed to verify that perm fits [TurnOp]
  3: 't.turn' op failed to verify that step is positive [TurnOp]
  4: 't.turn' op failed to verify that the shape follows [TurnOp]
  4: 't.turn' op fails [Below]
  5: 't.turn' op fails [Low]
  6: 't.turn' op requires attribute 'perm' [TurnOp]
  6: 't.turn' op failed to verify that step is positive [TurnOp]
  7: 't.turn' op requires the same element type for all operands and results [TurnOp]
  7: 't.turn' op fails [Marked]
  8: 't.pack' op fails [Low]
  8: 't.pack' op fails [Few]

An op that no file declares leaves a gap, so the same checks serve with fewer ops.

  $ rules <<'END'
  > include "attrgen/cel.td"
  > def Low : Rule { let on = ["t.turn", "t.other"]; let require = CelPred<"step < 3">; let message = "fails"; }
  > END
  $ op='"t.turn"(%m) {perm = array<i64: 1, 0>, step = 3} : (tensor<2x3xf32>) -> tensor<3x2xf32>'
  $ printf '%s\n' "$values" "$op" | faults ops.td
  rules.td:3:5: error: cannot check rule 'Low': 'step' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name; any op's attributes are in op.attrs
  $ printf '%s\n' "$values" "$op" '"t.other"() : () -> ()' | faults ops.td --partial
  2: 't.turn' op fails [Low]
