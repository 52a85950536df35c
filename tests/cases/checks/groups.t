  $ . "$TESTDIR/setup.sh"

Every wrong count is reported, in the order regions, results, successors, operands.

  $ check <<'END'
  > "t.nothing"() : () -> ()
  > "t.nothing"(%i) ({}) : (i32) -> (i32)
  > "t.one"() : () -> ()
  > "t.two"(%i) ({}) : (i32) -> (i32)
  > "t.some"() : () -> ()
  > "t.some"(%i, %i, %f) ({}, {}, {}) : (i32, i32, f32) -> (f32, i32)
  > END
  2: 't.nothing' op requires zero regions
      it has 1
  2: 't.nothing' op requires zero results
      it has 1
  2: 't.nothing' op requires zero operands
      it has 1
  3: 't.one' op requires one region
      it has 0
  3: 't.one' op requires one result
      it has 0
  3: 't.one' op requires a single operand
      it has 0
  4: 't.two' op expected 2 regions
      it has 1
  4: 't.two' op expected 2 results
      it has 1
  4: 't.two' op expected 2 operands, but found 1
  5: 't.some' op expected 1 or more regions
      it has 0
  5: 't.some' op expected 1 or more results
      it has 0
  5: 't.some' op expected 1 or more operands, but found 0

Successors.

  $ check <<'END'
  > "x.holder"() ({
  >   "t.yield"()[^b] : () -> ()
  > ^b:
  >   "t.jump"() : () -> ()
  > ^c:
  >   "t.branch"()[^b] : () -> ()
  > ^d:
  >   "t.switch"() : () -> ()
  > ^e:
  >   "t.switch"()[^b, ^c, ^d] : () -> ()
  > }) : () -> ()
  > END
  2: 't.yield' op requires 0 successors but found 1
  4: 't.jump' op requires 1 successor but found 0
  6: 't.branch' op requires 2 successors but found 1
  8: 't.switch' op requires at least 1 successors but found 0

Each value of a wrong type is reported. Results are checked even if the operands cannot be.

  $ check <<'END'
  > "t.two"(%f, %i) ({}, {}) : (f32, i32) -> (i32, f32)
  > "t.two"(%f) ({}, {}) : (f32) -> (f32, f32)
  > "t.some"(%i, %f, %i) ({}) : (i32, f32, i32) -> (f32, i32, f32)
  > END
  1: 't.two' op operand #0 must be 32-bit signless integer, but got 'f32'
  1: 't.two' op operand #1 must be 32-bit float, but got 'i32'
  2: 't.two' op expected 2 operands, but found 1
  2: 't.two' op result #0 must be 32-bit signless integer, but got 'f32'
  3: 't.some' op operand #1 must be variadic of 32-bit signless integer, but got 'f32'
  3: 't.some' op operand #2 must be 32-bit float, but got 'i32'
  3: 't.some' op result #2 must be variadic of 32-bit signless integer, but got 'f32'

Optional groups, and variadic ones of equal size.

  $ check <<'END'
  > "t.optional"(%i) : (i32) -> ()
  > "t.optional"(%i, %f) : (i32, f32) -> (i32)
  > "t.optional"(%i, %f, %f) : (i32, f32, f32) -> (i32, i32)
  > "t.shared"(%i, %i, %f, %f, %f) : (i32, i32, f32, f32, f32) -> (i32, f32)
  > "t.shared"(%i, %f, %f, %f, %i) : (i32, f32, f32, f32, i32) -> ()
  > END
  3: 't.optional' op operand group starting at #1 requires 0 or 1 element, but found 2
  3: 't.optional' op result group starting at #0 requires 0 or 1 element, but found 2
  5: 't.shared' op operand #1 must be variadic of 32-bit signless integer, but got 'f32'
  5: 't.shared' op operand #4 must be variadic of 32-bit float, but got 'i32'

Segment sizes, under both their names. Types are not checked against sizes that are wrong.

  $ check <<'END'
  > "t.segments"(%i, %f, %i, %i) <{operandSegmentSizes = array<i32: 1, 1, 2>}> : (i32, f32, i32, i32) -> ()
  > "t.segments"(%i, %i) {operand_segment_sizes = array<i32: 1, 0, 1>} : (i32, i32) -> ()
  > "t.segments"(%i, %i) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i32, i32) -> ()
  > "t.segments"(%f) : (f32) -> ()
  > "t.segments"(%f) <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (f32) -> ()
  > "t.segments"(%f) <{operandSegmentSizes = array<i32: 2, -1, 0>}> : (f32) -> ()
  > "t.segments"(%f) <{operandSegmentSizes = array<i32: 1>}> : (f32) -> ()
  > "t.segments"(%f) {operandSegmentSizes = array<i32: 1>} : (f32) -> ()
  > "t.segments"(%f) <{operandSegmentSizes = [1, 0, 0]}> : (f32) -> ()
  > "t.result_segments"() <{resultSegmentSizes = array<i32: 1, 1, 0>}> : () -> (i32, f32)
  > "t.result_segments"() <{resultSegmentSizes = array<i32: 1, 0, 0>}> : () -> (i32, f32)
  > END
  3: 't.segments' op operand #1 must be 32-bit float, but got 'i32'
  4: 't.segments' op operand count (1) does not match with the total size (0) specified in attribute 'operandSegmentSizes'
      it has no 'operandSegmentSizes' = array<i32: ...> with a size for each operand group
  5: 't.segments' op operand count (1) does not match with the total size (2) specified in attribute 'operandSegmentSizes'
  6: 't.segments' op 'operandSegmentSizes' attribute cannot have negative elements
  7: invalid properties {operandSegmentSizes = array<i32: 1>} for op t.segments: size mismatch in attribute conversion: 1 vs 3
  8: 't.segments' op operand count (1) does not match with the total size (0) specified in attribute 'operandSegmentSizes'
      it has no 'operandSegmentSizes' = array<i32: ...> with a size for each operand group
  9: invalid properties {operandSegmentSizes = [1, 0, 0]} for op t.segments: expected DenseI32ArrayAttr for key `value`
  11: 't.result_segments' op result count (2) does not match with the total size (1) specified in attribute 'resultSegmentSizes'

A variadic of variadics.

  $ check <<'END'
  > "t.nested"(%f, %i, %i, %i) <{sizes = array<i32: 2, 0, 1>}> : (f32, i32, i32, i32) -> ()
  > "t.nested"(%f, %i) <{sizes = array<i32: 2>}> : (f32, i32) -> ()
  > "t.nested"(%f, %i) <{sizes = array<i32: 2, -1>}> : (f32, i32) -> ()
  > "t.nested"(%f, %i) : (f32, i32) -> ()
  > "t.nested"(%f, %i) <{sizes = 1}> : (f32, i32) -> ()
  > END
  2: 't.nested' op groups count (1) does not match with the total size (2) specified in attribute 'sizes'
  3: 't.nested' op 'sizes' attribute cannot have negative elements
  4: 't.nested' op requires attribute 'sizes'
  5: 't.nested' op attribute 'sizes' failed to satisfy constraint: i32 dense array attribute
      got 1 : i64

Conditions see variadic groups.

  $ check <<'END'
  > "t.pairs"(%f, %i, %i) : (f32, i32, i32) -> (i32, i32)
  > "t.pairs"(%f, %i) : (f32, i32) -> (i32, i32)
  > END
  2: 't.pairs' op failed to verify that each input has an output
      inputs.size() is 1, and outputs.size() is 2, where inputs is [i32] and outputs is [i32, i32]

Constraints that MLIR's own generator cannot compile: on a successor, and on a type beside its op.

  $ cat >more.td <<'END'
  > include "attrgen.td"
  > def D : Dialect { let name = "d"; }
  > def Unary : Successor<CPred<"$_self->getNumArguments() == 1">, "unary block">;
  > def LikeResult : Type<CPred<"$_self == $_op.getResult(0).getType()">, "like the result">;
  > def Enter : Op<D, "enter"> { let successors = (successor Unary:$to); }
  > def Copy : Op<D, "copy"> { let arguments = (ins LikeResult:$x); let results = (outs AnyType); }
  > END
  $ attrgen verify more.td - 2>&1 <<'END' | grep error:
  > "x.holder"() ({
  >   "d.enter"()[^b] : () -> ()
  > ^b:
  >   "d.enter"()[^c] : () -> ()
  > ^c(%x: i32):
  >   "d.copy"(%x) : (i32) -> i32
  >   "d.copy"(%x) : (i32) -> f32
  > }) : () -> ()
  > END
  <stdin>:2:3: error: 'd.enter' op successor #0 ('to') failed to verify constraint: unary block [Enter]
  <stdin>:7:3: error: 'd.copy' op operand #0 must be like the result, but got 'i32' [Copy]

Values that the accessors would miss. MLIR lets these pass, so they are warnings.

  $ check <<'END'
  > "t.shared"(%i, %f, %f, %f) : (i32, f32, f32, f32) -> (i32, f32)
  > "t.shared"(%f) : (f32) -> i32
  > "t.segments"(%i, %i) <{operandSegmentSizes = array<i32: 2, 0, 0>}> : (i32, i32) -> ()
  > "t.segments"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> ()
  > END
  1: warning: 't.shared' op cannot share its 3 variadic operands equally among 2 groups
  2: warning: 't.shared' op cannot share its 1 variadic result equally among 2 groups
  3: warning: 't.segments' op operand group starting at #0 should have 1 element, but has 2
  4: 't.segments' op expected 1 or more operands, but found 0
