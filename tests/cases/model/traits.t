Which traits are checked, which check nothing, and how they name ops.

  $ cat > x.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/Interfaces/SideEffectInterfaces.td"
  > def Outer : Dialect { let name = "outer"; let cppNamespace = "::mlir::outer"; }
  > def Inner : Dialect { let name = "inner"; let cppNamespace = "::mlir::outer::inner"; }
  > def Outer_BoxOp : Op<Outer, "box">;
  > def Outer_BagOp : Op<Outer, "bag">;
  > def Inner_A : Op<Inner, "a", [ParentOneOf<["BoxOp", "BagOp", "outer::BoxOp", "::mlir::func::FuncOp"]>]>;
  > def Inner_BoxOp : Op<Inner, "box">;
  > 
  > def Renamed : NativeOpTrait<"IsTerminator">;
  > def Foreign : NativeOpTrait<"IsTerminator"> { let cppNamespace = "::mine"; }
  > def Nested : TraitList<[TraitList<[Renamed, Pure]>, Renamed, Commutative]>;
  > def Inner_B : Op<Inner, "b", [Nested, Nested]>;
  > def Inner_C : Op<Inner, "c", [Foreign]>;
  > END
  $ attrgen doc x.td | grep -e '^###' -e '^-' -e '^Not'
  ### `outer.box`
  ### `outer.bag`
  ### `inner.a`
  - trait `HasParent`: `inner.box`, `outer.bag`, `outer.box` or `func.func`
  ### `inner.box`
  ### `inner.b`
  - trait `IsTerminator`
  ### `inner.c`
  Not checked: trait `IsTerminator`.

Records may hold themselves, and may nest deeply:

  $ cat > loops.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > def Itself2 : TraitList<[]> { let traits = [Terminator, Itself2]; }
  > def Own : StringBasedAttr<StrAttrPred, "own"> { let baseAttr = Own; }
  > def A : Op<T, "a", [Itself2]> { let arguments = (ins Own:$a); }
  > def List0 : TraitList<[Terminator]>;
  > def Attr0 : AnyStrAttrOf<["A", "B"]>;
  > foreach i = !range(3000) in {
  >   def List#!add(i, 1) : TraitList<[!cast<Trait>("List" # i)]>;
  >   def Attr#!add(i, 1) : OptionalAttr<!cast<Attr>("Attr" # i)> { let returnType = ""; }
  > }
  > def B : Op<T, "b", [List3000]> { let arguments = (ins Attr3000:$b); }
  > END
  $ attrgen doc loops.td | sed '/String sets/q' | grep -e '^| `' -e '^-'
  | `a` | yes |  | own |
  - trait `IsTerminator`
  | `b` | no |  | `"A"` or `"B"` |
  - trait `IsTerminator`

On MLIR's base, which declares the interface with its methods, mlir-tblgen would infer the results:

  $ cat > inferred.td <<'END'
  > include "mlir/IR/OpBase.td"
  > #ifdef BUNDLED
  > include "mlir/Interfaces/InferTypeOpInterface.td"
  > #else
  > def InferTypeOpInterface : OpInterface<"InferTypeOpInterface">;
  > def SameOperandsAndResultType : NativeOpTrait<"SameOperandsAndResultType">;
  > #endif
  > def T : Dialect { let name = "t"; }
  > class Same<string name, dag operands, list<Trait> more = []>
  >     : Op<T, name, [SameOperandsAndResultType]<Trait> # more>, Arguments<operands>, Results<(outs AnyType)>;
  > def Implied : Same<"implied", (ins AnyType)>;
  > def Stated : Same<"stated", (ins AnyType), [InferTypeOpInterface]>;
  > def Loose : Same<"loose", (ins Variadic<AnyType>)>;
  > END
  $ attrgen coverage inferred.td | grep ^inferred
  inferred.td:11:5: interface 'InferTypeOpInterface' of 't.implied': an interface that mlir-tblgen adds is C++
  inferred.td:12:45: interface 'InferTypeOpInterface' of 't.stated': an interface is C++
  $ attrgen coverage inferred.td -D BUNDLED | grep ^inferred
  inferred.td:12:45: interface 'InferTypeOpInterface' of 't.stated': an interface is C++
