Mistakes of a first hour get a hint.

A name that a bundled file declares:

  $ echo 'def D : Dialect;' | attrgen records - 2>&1 | grep -e error: -e note:
  <stdin>:1:9: error: unknown class 'Dialect'
  note: include "mlir/IR/OpBase.td" declares it
  $ printf 'include "attrgen.td"\ndefvar traits = [Pure, SameOperandsAndResultType];\n' |
  >   attrgen records - 2>&1 | grep -e error: -e note:
  <stdin>:2:18: error: unknown name 'Pure'
  note: include "mlir/Interfaces/SideEffectInterfaces.td" declares it
  <stdin>:2:24: error: unknown name 'SameOperandsAndResultType'
  note: include "mlir/Interfaces/InferTypeOpInterface.td" declares it

Negation is Neg:

  $ printf 'include "attrgen.td"\ndefvar p = Not<HasAttr<"x">>;\n' | attrgen records - 2>&1 | grep note:
  <stdin>:2:12: note: did you mean 'Neg'?

A field that is set without 'let':

  $ echo 'class C { int x; } def D : C { x = 1; }' | attrgen records - 2>&1 | grep -e error: -e note:
  <stdin>:1:34: error: expected a name, found '='
  note: to set a field, put 'let' before its name

A rule on an op's name without its dialect:

  $ cat > bare.td <<'END'
  > include "attrgen.td"
  > def D : Dialect { let name = "d"; }
  > def A : Op<D, "pool">;
  > def R : Rule { let on = ["pool", "d.pool", "other"]; let require = HasAttr<"x">; }
  > END
  $ attrgen gen bare.td -o bare.c 2>&1 | grep warning:
  bare.td:4:26: warning: 'pool' names no dialect; did you mean 'd.pool'?

The operands of verify in the wrong order, and rules that hold nothing:

  $ touch empty.td model.mlir
  $ attrgen verify model.mlir empty.td
  attrgen: error: RULES.td must come before the inputs
  attrgen: note: usage: attrgen verify [OPTION...] RULES.td... INPUT...; see --help
  [2]
  $ attrgen verify empty.td model.mlir
  empty.td: note: it declares no op and no rule
  model.mlir: warning: the input is empty: it holds no op
  1 warning

A registry in place of rules:

  $ attrgen verify ops.pbtxt model.pbtxt 2>&1 | grep error
  attrgen: error: RULES.td is missing; for TensorFlow, 'attrgen import' makes it from an op registry

Rules that have nothing to say of any input. One op of theirs, in any input, is enough.

  $ cat >upper.td <<'END'
  > include "attrgen.td"
  > def D : Dialect { let name = "NN"; }
  > def A : Op<D, "pool">;
  > END
  $ echo '"nn.pool"() : () -> ()' >lower.mlir
  $ echo 'func.func @f() { "NN.pool"() : () -> () }' >upper.mlir
  $ attrgen verify upper.td lower.mlir lower.mlir
  attrgen: note: the input has no op that the rules declare or name
  $ attrgen verify upper.td lower.mlir upper.mlir lower.mlir -j 2

A ';' after an include, and a def with parameters but no format:

  $ echo 'include "attrgen.td";' | attrgen records - 2>&1 | grep error
  <stdin>:1:21: error: no ';' may follow an include
  $ echo 'def T : TypeDef<D, "T"> { let mnemonic = "t"; let parameters = (ins "int":$n); }' >>upper.td
  $ attrgen coverage upper.td | tail -n 1
  upper.td:4:75: parameter 'n' of '!NN.t': its def has no assemblyFormat

A misspelt binding. One that is used, or is like no unknown name, draws no warning:

  $ cat > bound.td <<'END'
  > include "attrgen.td"
  > def Handle : Type<CPred<"isa<HandleType>($_self)">, "handle">;
  > def Candle : Type<CPred<"isa<CandleType>($_self)">, "candle">;
  > def : BindType<"HandelType", "q.handle">;
  > def : BindType<"CandleType", "q.candle">;
  > def : BindType<"Spare", "q.spare">;
  > END
  $ attrgen gen --partial bound.td -o bound.c 2>&1 | grep warning:
  bound.td:4:1: warning: no predicate uses 'HandelType'; did you mean 'HandleType'?
