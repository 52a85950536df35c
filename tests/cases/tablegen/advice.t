What a note advises when a name or a file is not found, or a value has the wrong type.

  $ advice() { printf '%s\n' "$1" | attrgen records - "${@:2}" 2>&1 | grep note:; }
  $ mkdir -p llvm/{llvm,mlir/{IR,Dialect/X}} 'my rules'/deep/er && touch llvm/mlir/IR/OpBase.td
  $ printf 'class Shared;\nclass Target;\n' >llvm/llvm/Target.td
  $ printf 'let a = 1 in {\r\n\tdef  X_Type : T;\r\n}\r\nclass Shared;' >llvm/mlir/Dialect/X/Types.td
  $ echo 'multiclass Many { def a; }' >'my rules/deep/er/many.td'
  $ ln -s .. 'my rules/deep/loop'

A name that a file below an -I directory declares. LLVM's own files are passed over.

  $ advice 'defvar x = X_Type; def : Shared; def : Target; defm : Many;' -I llvm -I 'my rules'
  note: include "mlir/Dialect/X/Types.td" declares it
  note: include "mlir/Dialect/X/Types.td" declares it
  note: include "deep/er/many.td" declares it

A part of the bundled base goes by the name that MLIR has for it.

  $ advice 'def : LocationAttrDef; def : EnumAttrIsOneOf; defvar x = [InferTensorType];'
  note: include "mlir/IR/OpBase.td" declares it
  note: include "mlir/IR/EnumAttr.td" declares it
  note: include "mlir/Interfaces/InferTypeOpInterface.td" declares it

A file is not advised to include itself.

  $ printf 'defvar x = Later;\ndef Later;\n' >'my rules/late.td'
  $ attrgen records 'my rules/late.td' -I './my rules' 2>&1 | grep -c note:
  0
  [1]

A file that has moved, is misspelt, or is not bundled:

  $ advice 'include "mlir/IR/FunctionInterfaces.td"'
  <stdin>:1:9: note: did you mean 'mlir/Interfaces/FunctionInterfaces.td'?
  note: only some of MLIR's files are bundled; to use an installed MLIR, add -I "$(llvm-config --includedir)", or another folder that holds mlir/IR/OpBase.td
  $ advice 'include "many.td"' -I 'my rules'
  <stdin>:1:9: note: did you mean 'deep/er/many.td'?
  $ advice 'include "mlir/Dialect/X/Typs.td"' -I llvm
  <stdin>:1:9: note: did you mean 'mlir/Dialect/X/Types.td'?
  $ advice 'include "mlir/Dialect/X/Types.td"'
  note: only some of MLIR's files are bundled; to use an installed MLIR, add -I "$(llvm-config --includedir)", or another folder that holds mlir/IR/OpBase.td
  $ advice 'include "mlir/IR/EnumAttr.td"' -I llvm
  note: the bundled copies of MLIR's files are not used, since 'llvm' has mlir/IR/OpBase.td

What older versions of MLIR had:

  $ advice 'include "mlir/Dialect/Quant/QuantOpsBase.td"'
  note: 'mlir/Dialect/Quant/QuantOpsBase.td' is from an older MLIR; now write mlir/Dialect/Quant/IR/QuantBase.td
  $ advice 'include "mlir/IR/OpBase.td"
  > def D : Dialect { let name = "d"; let useFoldAPI = 1; }
  > def A : Op<D, "a", [NoSideEffect]> { let verifier = ""; }
  > def B : Confined<I32Attr, []>;' | grep older
  note: 'useFoldAPI' is from an older MLIR; leave it out
  note: 'NoSideEffect' is from an older MLIR; now write Pure, or NoMemoryEffect
  note: 'verifier' is from an older MLIR; now write hasVerifier = 1
  note: 'Confined' is from an older MLIR; now write ConfinedAttr

A constraint, a condition or a word of the wrong kind.

  $ advice 'include "attrgen/cel.td"
  > def D : Dialect { let name = "d"; }
  > defvar a = Optional<I64Attr>;
  > defvar b = OptionalAttr<AnyTensor>;
  > defvar c = CelType<Variadic<I64>, "", "true">;
  > def : Op<D, "o", [CelPred<"true">]>;
  > def : Rule { let require = "true"; let severity = "warning"; }' | grep ^note
  note: this takes a type, such as I64; an optional attribute is an OptionalAttr<...>
  note: this takes an attribute, such as I64Attr; an optional operand is an Optional<...>
  note: Variadic<...> must stand outermost
  note: a condition becomes a trait in PredOpTrait<"summary", ...>
  note: an expression is written CelPred<"...">, or in C++ CPred<"...">
  note: write AsError or AsWarning, without quotes
