  $ . "$TESTDIR/setup.sh"

SameOperandsAndResultType lets unknown sizes and ranks match any.

  $ check <<'END'
  > "t.same_type"(%f, %f) : (f32, f32) -> (f32)
  > "t.same_type"(%t, %tq) : (tensor<*xf32>, tensor<?xf32>) -> (tensor<4xf32>)
  > "t.same_type"(%t4, %t5) : (tensor<4xf32>, tensor<5xf32>) -> (tensor<4xf32>)
  > "t.same_type"(%t4) : (tensor<4xf32>) -> (tensor<4xi32>)
  > "t.same_type"(%f) : (f32) -> (tensor<*xf32>)
  > "t.same_type"(%t4) : (tensor<4xf32>) -> (tensor<4xf32,"e">)
  > "t.same_type"() : () -> (f32)
  > "t.same_type"(%f) : (f32) -> ()
  > END
  3: 't.same_type' op requires the same type for all operands and results
  4: 't.same_type' op requires the same type for all operands and results
  5: 't.same_type' op requires the same type for all operands and results
  6: 't.same_type' op requires the same encoding for all operands and results
  7: 't.same_type' op expected 1 or more operands, but found 0
  8: 't.same_type' op expected 1 or more results

SameOperandsAndResultShape wants one shape that suits all.

  $ check <<'END'
  > "t.same_shape"(%i) : (i32) -> (f32)
  > "t.same_shape"(%v4, %tq, %t) : (vector<4xf32>, tensor<?xf32>, tensor<*xf32>) -> (tensor<4xf32>)
  > "t.same_shape"(%t4, %t5) : (tensor<4xf32>, tensor<5xf32>) -> (tensor<?xf32>)
  > "t.same_shape"(%t4) : (tensor<4xf32>) -> (tensor<3x4xf32>)
  > "t.same_shape"(%t4) : (tensor<4xf32>) -> (f32)
  > "t.same_shape"(%v4) : (vector<4xf32>) -> (vector<[4]xf32>)
  > "t.same_shape"() : () -> ()
  > END
  3: 't.same_shape' op requires the same shape for all operands and results
  4: 't.same_shape' op requires the same shape for all operands and results
  5: 't.same_shape' op requires the same shape for all operands and results
  6: 't.same_shape' op requires the same shape for all operands and results
  7: 't.same_shape' op expected 1 or more operands, but found 0

Element types, ranks, and operands alone.

  $ check <<'END'
  > "t.same_element"(%f, %t34) : (f32, tensor<3x4xf32>) -> (vector<4xf32>)
  > "t.same_element"(%t4) : (tensor<4xf32>) -> (i32)
  > "t.same_element"(%f) : (f32) -> ()
  > "t.same_rank"(%t4, %t, %f) : (tensor<4xf32>, tensor<*xf32>, f32) -> (tensor<5xf32>)
  > "t.same_rank"(%t4, %t34) : (tensor<4xf32>, tensor<3x4xf32>) -> (tensor<4xf32>)
  > "t.same_rank"(%t4) : (tensor<4xf32>) -> (tensor<3x4xf32>)
  > "t.same_rank"() : () -> (tensor<4xf32>)
  > "t.same_operands"() : () -> (i32)
  > "t.same_operands"(%t4, %t4) : (tensor<4xf32>, tensor<4xf32>) -> (i32)
  > "t.same_operands"(%t4, %tq) : (tensor<4xf32>, tensor<?xf32>) -> ()
  > END
  2: 't.same_element' op requires the same element type for all operands and results
      getElementTypeOrSelf(op.getOperand(0)) is f32, and getElementTypeOrSelf(op.getResult(0)) is i32
  3: 't.same_element' op expected 1 or more results
      op.getNumResults() is 0
  5: 't.same_rank' op operands don't have matching ranks
  6: 't.same_rank' op result type has different rank than operands
  7: 't.same_rank' op expected 1 or more operands, but found 0
  10: 't.same_operands' op requires all operands to have the same type
      op.getOperandTypes() is [tensor<4xf32>, tensor<?xf32>]

ResultsBroadcastableShape.

  $ check <<'END'
  > "t.broadcast"(%t34, %t1, %tq) : (tensor<3x4xf32>, tensor<1xf32>, tensor<?xf32>) -> (tensor<3x4xf32>)
  > "t.broadcast"(%t, %t4) : (tensor<*xf32>, tensor<4xf32>) -> (tensor<3x4xf32>)
  > "t.broadcast"(%tq, %t1) : (tensor<?xf32>, tensor<1xf32>) -> (tensor<5xf32>)
  > "t.broadcast"(%t4, %t5) : (tensor<4xf32>, tensor<5xf32>) -> (tensor<*xf32>)
  > "t.broadcast"(%t4, %t1) : (tensor<4xf32>, tensor<1xf32>) -> (tensor<5xf32>)
  > "t.broadcast"(%tq, %t34) : (tensor<?xf32>, tensor<3x4xf32>) -> (tensor<?xf32>)
  > "t.broadcast"(%v4) : (vector<4xf32>) -> (tensor<4xf32>)
  > END
  4: 't.broadcast' op operands don't have broadcast-compatible shapes
  5: 't.broadcast' op result type '5' not broadcast compatible with broadcasted operands's shapes '4'
  6: 't.broadcast' op result type '?' not broadcast compatible with broadcasted operands's shapes '3x4'
  7: cannot broadcast vector with tensor

Elementwise.

  $ check <<'END'
  > "t.elementwise"(%i) : (i32) -> (f32)
  > "t.elementwise"(%t4, %f) : (tensor<4xf32>, f32) -> (tensor<?xf32>)
  > "t.elementwise"(%f) : (f32) -> (tensor<4xf32>)
  > "t.elementwise"(%t4) : (tensor<4xf32>) -> (f32)
  > "t.elementwise"(%t4) : (tensor<4xf32>) -> (tensor<4xf32>, f32)
  > "t.elementwise"(%t4) : (tensor<4xf32>) -> (tensor<5xf32>)
  > "t.elementwise"(%t4) : (tensor<4xf32>) -> (vector<4xf32>)
  > "t.elementwise"(%t4) : (tensor<4xf32>) -> (tensor<*xf32>)
  > END
  3: 't.elementwise' op if a result is non-scalar, then at least one operand must be non-scalar
  4: 't.elementwise' op if an operand is non-scalar, then there must be at least one non-scalar result
  5: 't.elementwise' op if an operand is non-scalar, then all results must be non-scalar
  6: 't.elementwise' op all non-scalar operands/results must have the same shape and base type
  7: 't.elementwise' op all non-scalar operands/results must have the same shape and base type
  8: 't.elementwise' op all non-scalar operands/results must have the same shape and base type

A dialect's type with parameters may be shaped, so it passes where that would help.

  $ check <<'END'
  > "t.same_type"(%opaque) : (!x.shaped<4xf32>) -> (tensor<4xf32>)
  > "t.same_type"(%opaque) : (!x.shaped<4xf32>) -> (f32)
  > "t.same_shape"(%opaque) : (!x.shaped<4xf32>) -> (tensor<4xf32>)
  > "t.same_element"(%opaque) : (!x.shaped<4xf32>) -> (tensor<4xf32>)
  > END
  2: 't.same_type' op requires the same type for all operands and results

SameOperandsShape and SameOperandsElementType leave the results free.

  $ check <<'END'
  > "t.operand_shape"(%t4, %tq, %opaque) : (tensor<4xf32>, tensor<?xf32>, !x.shaped<4xf32>) -> (i32)
  > "t.operand_shape"(%t4, %tq, %t5) : (tensor<4xf32>, tensor<?xf32>, tensor<5xf32>) -> ()
  > "t.operand_shape"() : () -> (f32)
  > "t.operand_element"(%t4, %f, %opaque) : (tensor<4xf32>, f32, !x.shaped<4xf32>) -> (i32)
  > "t.operand_element"(%t4, %i) : (tensor<4xf32>, i32) -> ()
  > "t.operand_element"() : () -> ()
  > END
  2: 't.operand_shape' op requires the same shape for all operands
  3: 't.operand_shape' op expected 1 or more operands, but found 0
  5: 't.operand_element' op requires the same element type for all operands
      map_range(op.getOperandTypes(), ...) is [f32, i32]
  6: 't.operand_element' op expected 1 or more operands, but found 0
      op.getNumOperands() is 0

The traits that ask for a kind of element look inside vectors and tensors, but not memrefs.

  $ check <<'END'
  > "t.float_results"(%i) : (i32) -> (f32, tensor<2xvector<4xf16>>)
  > "t.float_results"() : () -> (f32, memref<4xf32>)
  > "t.bool_results"() : () -> (vector<4xi8>)
  > "t.int_results"() : () -> (index, ui8)
  > "t.float_operands"(%t4, %i) : (tensor<4xf32>, i32) -> ()
  > "t.int_operands"(%i, %t4) : (i32, tensor<4xf32>) -> ()
  > END
  2: 't.float_results' op requires a floating point type
      op.getResultTypes() is [f32, memref<4xf32>]
  3: 't.bool_results' op requires a bool result type
      op.getResultTypes() is [vector<4xi8>]
  4: 't.int_results' op requires an integer or index type
      op.getResultTypes() is [index, ui8]
  5: 't.float_operands' op requires a float type
      op.getOperandTypes() is [tensor<4xf32>, i32]
  6: 't.int_operands' op requires an integer or index type
      op.getOperandTypes() is [i32, tensor<4xf32>]
