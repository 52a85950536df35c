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
  > def InferTypeOpInterface : OpInterface<"InferTypeOpInterface"> { let verify = "infer"; let cppNamespace = "::mlir"; }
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
  inferred.td:12:45: interface 'InferTypeOpInterface' of 't.stated': an interface is C++
  $ cat > inferred.mlir <<'END'
  > %0 = "x.value"() : () -> tensor<?xf32>
  > "t.implied"(%0) : (tensor<?xf32>) -> tensor<?xf32>
  > "t.implied"(%0) : (tensor<?xf32>) -> tensor<4xf32>
  > "t.implied"(%0) : (tensor<?xf32>) -> tensor<4xi32>
  > END
  $ attrgen verify inferred.td inferred.mlir 2>&1 | grep error:
  inferred.mlir:3:1: error: 't.implied' op inferred type(s) 'tensor<?xf32>' are incompatible with return type(s) of operation 'tensor<4xf32>' [Implied]
  inferred.mlir:4:1: error: 't.implied' op requires the same type for all operands and results [Implied]
  $ attrgen coverage inferred.td -D BUNDLED | grep ^inferred
  inferred.td:12:45: interface 'InferTypeOpInterface' of 't.stated': an interface is C++

An interface is listed as unchecked only if it can reject an op, and in part if the op's own C++ has
a say. Its bases count too.

  $ cat > interfaces.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/Interfaces/CastInterfaces.td"
  > include "mlir/Interfaces/FunctionInterfaces.td"
  > include "mlir/Interfaces/ViewLikeInterface.td"
  > def T : Dialect { let name = "t"; }
  > def Quiet : OpInterface<"Quiet">;
  > def Strict : OpInterface<"Strict"> { let verify = [{ return check($_op); }]; }
  > def Heir : OpInterface<"Heir", [Strict]>;
  > def A : Op<T, "a", [DeclareOpInterfaceMethods<Quiet>, ViewLikeOpInterface, DistinctObjectsTrait]>;
  > def B : Op<T, "b", [DeclareOpInterfaceMethods<Strict>]>;
  > def C : Op<T, "c", [Heir, CastOpInterface]>;
  > def D : Op<T, "d", [FunctionOpInterface]> {
  >   let extraClassDeclaration = [{ LogicalResult verifyBody(); void f() { isDeclaration(); } }];
  > }
  > def E : Op<T, "e", [DeclareOpInterfaceMethods<Symbol, ["isDeclaration"]>]>;
  > END
  $ attrgen coverage interfaces.td | grep ^interfaces
  interfaces           6         1         3           2    16.6%
  interfaces.td:10:21: interface 'Strict' of 't.b': an interface is C++
  interfaces.td:8:33: interface 'Strict' of 't.c': an interface is C++
  interfaces.td:11:27: part of interface 'CastOpInterface' of 't.c': whether two types can be cast is the op's own C++
  interfaces.td:12:21: part of interface 'FunctionOpInterface' of 't.d': the op defines verifyBody() in C++
  interfaces.td:15:21: part of interface 'SymbolOpInterface' of 't.e': the op defines isDeclaration() in C++

Two interfaces report without the op's name, as they do in MLIR.

  $ cat > bare.td <<'END'
  > include "mlir/IR/OpBase.td"
  > include "mlir/Interfaces/ParallelCombiningOpInterface.td"
  > include "mlir/Interfaces/ShapedOpInterfaces.td"
  > def T : Dialect { let name = "t"; }
  > def Dim : Op<T, "dim", [ShapedDimOpInterface]>, Results<(outs Variadic<AnyType>)>;
  > def Join : Op<T, "join", [InParallelOpInterface]> { let regions = (region VariadicRegion<AnyRegion>); }
  > END
  $ attrgen verify bare.td - 2>&1 <<'END' | grep error:
  > "t.dim"() : () -> index
  > "t.dim"() : () -> ()
  > "t.dim"() : () -> i64
  > "t.join"() ({ "x.end"() : () -> () }) : () -> ()
  > "t.join"() : () -> ()
  > "t.join"() ({}) : () -> ()
  > END
  <stdin>:2:1: error: expected single op result [Dim]
  <stdin>:3:1: error: expect index result type [Dim]
  <stdin>:5:1: error: expected single region op [Join]
  <stdin>:6:1: error: expected single block op region [Join]

A method that only a comment or a string speaks of is not defined.

  $ cat >comments.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/SymbolInterfaces.td"
  > def T : Dialect { let name = "t"; }
  > def A : Op<T, "a", [Symbol]> {
  >   let extraClassDeclaration = [{ /* no isDeclaration() */ const char *s = "isOptionalSymbol"; }];
  > }
  > def B : Op<T, "b", [Symbol]> {
  >   let extraClassDeclaration = [{ const char *s = "{"; bool isDeclaration(); }];
  > }
  > END
  $ attrgen coverage comments.td | grep -o "of 't.*"
  of 't.b': the op defines isDeclaration() in C++

A dialect's type is taken for a shaped one only if its def is not known, or could make it one.

  $ cat >shaped.td <<'END'
  > include "attrgen.td"
  > include "mlir/IR/BuiltinTypeInterfaces.td"
  > include "mlir/Interfaces/InferTypeOpInterface.td"
  > def T : Dialect { let name = "t"; }
  > class Sized<string word, list<Trait> with = []> : TypeDef<T, word, with> {
  >   let mnemonic = word; let parameters = (ins "int":$n); let assemblyFormat = "`<` $n `>`";
  > }
  > def Plain : Sized<"plain">;
  > def Tile : Sized<"tile", [ShapedTypeInterface]>;
  > def A : Op<T, "a", [SameOperandsAndResultType]> { let arguments = (ins AnyType:$a, AnyType:$b); let results = (outs AnyType); }
  > END
  $ for pair in 't.plain<1> t.plain<0x1>' 't.plain<1> t.plain<2>' 't.tile<1> t.tile<2>' 'x.y<1> x.y<2>'; do
  >   set -- $pair
  >   echo "%0:2 = \"x.make\"() : () -> (!$1, !$2)  \"t.a\"(%0#0, %0#1) : (!$1, !$2) -> !$1"
  >   echo '// -----'
  > done >shaped.mlir
  $ attrgen verify --split-input-file shaped.td shaped.mlir 2>&1 | grep -o '^shaped.mlir:[0-9]*\|error: .*'
  shaped.mlir:3
  error: 't.a' op requires the same type for all operands and results [A]
