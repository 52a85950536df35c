BindTrait says what a native trait or an interface demands.

  $ cat > x.td <<'END'
  > include "attrgen/bindings.td"
  > include "mlir/Interfaces/CastInterfaces.td"
  > def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
  > class T_Op<string name, list<Trait> traits> : Op<T, name, traits> {
  >   let arguments = (ins Variadic<AnyType>:$inputs, OptionalAttr<I64Attr>:$level);
  >   let results = (outs Variadic<AnyType>:$outputs);
  > }
  > def Unary : NativeOpTrait<"Unary"> { let cppNamespace = "::mlir::OpTrait::t"; }
  > def Early : NativeOpTrait<"Early">, StructuralOpTrait;
  > class Between<string bounds> : ParamNativeOpTrait<"Between", bounds>;
  > class Yields<string types> : ParamNativeOpTrait<"Yields", types>;
  > def Levelled : OpInterface<"LevelledOpInterface"> { let verify = "return check($_op);"; }
  > 
  > def : BindTrait<"t::Unary", CPred<"$_op.getNumOperands() == 1">, "takes one operand">;
  > def : BindTrait<"Unary", CPred<"$_op.getOperand(0).getType().isF32()">, "takes an f32">;
  > def : BindTrait<"other::Unary", FalsePred, "is another dialect's">;
  > def : BindTrait<"Early", Some<Parent, OpIs<["t.*"]>>, "strays"> { let opPrefix = false; }
  > def : BindTrait<"Between", CPred<"$_op.getNumOperands() >= $0 && $_op.getNumOperands() <= $1">,
  >                 "takes $0 to $1 operands">;
  > def : BindTrait<"Between<0, 1>", HasAttr<"level">, "needs a level">;
  > def : BindTrait<"Yields", CPred<"isa<$0...>($_op.getResult(0).getType())">, "yields $0...">;
  > def : BindTrait<"LevelledOpInterface", CPred<"$level.value_or(0) == $inputs.size()">, "is off level">;
  > def : BindTrait<"CastOpInterface", CPred<"$inputs.size() == $outputs.size()">, "loses values">;
  > 
  > def T_UnaryOp : T_Op<"unary", [Unary]>;
  > def T_EarlyOp : T_Op<"early", [Early]>;
  > def T_FewOp : T_Op<"few", [Between<"0,1">]>;
  > def T_ManyOp : T_Op<"many", [Between<"2, 3">, Yields<"IndexType, FloatType">]>;
  > def T_LevelOp : T_Op<"level", [Levelled, DeclareOpInterfaceMethods<Levelled>]>;
  > def T_CastOp : T_Op<"cast", [CastOpInterface]>;
  > END
  $ attrgen verify x.td - 2>&1 <<'END' | grep error:
  > %f, %i = "x.values"() : () -> (f32, i32)
  > "t.unary"(%f) : (f32) -> ()
  > "t.unary"(%i, %i) : (i32, i32) -> ()
  > "t.unary"(%i) : (i32) -> ()
  > "t.early"() <{level = "high"}> : () -> ()
  > "t.few"(%f) {level = 1} : (f32) -> ()
  > "t.few"(%f, %f) : (f32, f32) -> ()
  > "t.few"() : () -> ()
  > "t.many"(%f, %f) : (f32, f32) -> (index)
  > "t.many"(%f) : (f32) -> (i32)
  > "t.level"(%f) {level = 1} : (f32) -> ()
  > "t.level"(%f) : (f32) -> ()
  > "t.cast"(%f) : (f32) -> ()
  > "t.cast"() : () -> (f32)
  > END
  <stdin>:3:1: error: 't.unary' op takes one operand [T_UnaryOp]
  <stdin>:4:1: error: 't.unary' op takes an f32 [T_UnaryOp]
  <stdin>:5:1: error: strays [T_EarlyOp]
  <stdin>:5:15: error: 't.early' op attribute 'level' failed to satisfy constraint: 64-bit signless integer attribute [T_EarlyOp]
  <stdin>:7:1: error: 't.few' op takes 0 to 1 operands [T_FewOp]
  <stdin>:8:1: error: 't.few' op needs a level [T_FewOp]
  <stdin>:10:1: error: 't.many' op takes 2 to 3 operands [T_ManyOp]
  <stdin>:10:1: error: 't.many' op yields IndexType, FloatType [T_ManyOp]
  <stdin>:12:1: error: 't.level' op is off level [T_LevelOp]
  <stdin>:13:1: error: 't.cast' op expected at least one result for cast operation [T_CastOp]
  <stdin>:14:1: error: 't.cast' op loses values [T_CastOp]

A trait counts once for each op, however many bindings it has.

  $ attrgen coverage x.td | grep -e '^traits' -e '^interfaces' -e '^Ops'
  traits               5         5         0           0   100.0%
  interfaces           2         2         0           0   100.0%
  Ops that are checked in full: 6 of 6.

Parameters reach CEL, and the conditions inside a quantifier.

  $ cat > nested.td <<'END'
  > include "attrgen/bindings.td"
  > include "attrgen/cel.td"
  > def T : Dialect { let name = "t"; }
  > foreach n = ["1", "2"] in
  >   def : Op<T, "a" # n, [ParamNativeOpTrait<"Rank", n>, ParamNativeOpTrait<"Inside", n>]>, Results<(outs AnyTensor)>;
  > def : BindTrait<"Rank", CelPred<"op.results[0].rank == $0">, "needs rank $0">;
  > def : BindTrait<"Inside", Some<Parent, CPred<"$_op.getNumRegions() == $0">>, "needs $0 around it">;
  > END
  $ attrgen verify nested.td - 2>&1 <<'END' | grep error:
  > "t.a1"() : () -> tensor<2xf32>
  > "t.a2"() : () -> tensor<2xf32>
  > END
  <stdin>:2:1: error: 't.a2' op needs rank 2 [t.a2]
  <stdin>:2:1: error: 't.a2' op needs 2 around it [t.a2]

C++ that cannot be translated is treated as it is anywhere else.

  $ cat > gap.td <<'END'
  > include "attrgen/bindings.td"
  > def T : Dialect { let name = "t"; }
  > def A : Op<T, "a", [NativeOpTrait<"Tiled">]>;
  > def : BindTrait<"Tiled", HasAttr<"tile">, "needs a tile">;
  > def : BindTrait<"Tiled", CPred<"fits(&$_op)">, "does not fit">;
  > END
  $ attrgen gen gap.td -o gap.c 2>&1 | grep error:
  gap.td:3:21: error: cannot check trait 'Tiled' of 't.a': unknown C++ function 'fits'
  $ attrgen coverage gap.td | grep '^traits'
  traits               1         0         1           0     0.0%

A name that binds nothing gets a warning if another was probably meant.

  $ cat > slips.td <<'END'
  > include "attrgen/bindings.td"
  > def T : Dialect { let name = "t"; }
  > def T_Tiled : NativeOpTrait<"IsTiled">;
  > def A : Op<T, "a", [T_Tiled]>;
  > def : BindTrait<"IsTield", TruePred, "">;
  > def : BindTrait<"T_Tiled", TruePred, "">;
  > def : BindTrait<"wrong::IsTiled", TruePred, "">;
  > def : BindTrait<"ForAnotherFile", TruePred, "">;
  > def : BindTrait<"two words", TruePred, "">;
  > END
  $ attrgen coverage slips.td 2>&1 | grep ^slips
  slips.td:5:1: warning: no op has a trait whose C++ name is 'IsTield'; did you mean 'IsTiled'?
  slips.td:6:1: warning: no op has a trait whose C++ name is 'T_Tiled'; did you mean 'IsTiled'?
  slips.td:7:1: warning: no op has a trait whose C++ name is 'wrong::IsTiled'; did you mean 'IsTiled'?
  slips.td:9:17: error: 'two words' is not the name of a C++ class
