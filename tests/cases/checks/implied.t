mlir-tblgen makes SameOperandsAndResultType demand equal types where it can infer the result. A dialect
that was written for MLIR gets the same verdict on the bundled base.

  $ cat >mlir.td <<'END'
  > include "mlir/Interfaces/InferTypeOpInterface.td"
  > def D : Dialect { let name = "d"; }
  > def NegOp : Op<D, "neg", [SameOperandsAndResultType]> {
  >   let arguments = (ins AnyType:$x);
  >   let results = (outs AnyType:$y);
  > }
  > END
  $ cat >in.mlir <<'END'
  > %0 = "t.in"() : () -> tensor<?xf32>
  > %1 = "d.neg"(%0) : (tensor<?xf32>) -> tensor<4xf32>
  > END
  $ echo 'include "attrgen.td"' >rules.td
  $ attrgen verify mlir.td rules.td in.mlir 2>&1 | grep -c 'error: .*inferred type'
  1

In a file that was written for attrgen, compatible types are enough.

  $ cat rules.td mlir.td >own.td
  $ attrgen verify own.td in.mlir
