Several rule files are evaluated one by one, and joined by the names that IR uses.

  $ cat >base.td <<'END'
  > include "attrgen.td"
  > def NN : Dialect { let name = "nn"; let cppNamespace = "::nn"; }
  > def Token : TypeDef<NN, "Token"> { let mnemonic = "token"; }
  > def Padding : AnyStrAttrOf<["SAME", "VALID"]>;
  > def PoolOp : Op<NN, "pool"> { let arguments = (ins Padding:$padding); }
  > multiclass Named<string key> { def Rule : AttrRule<key, NonEmptyStrAttr>; }
  > defm : Named<"name">;
  > END
  $ cat >a.td <<'END'
  > include "base.td"
  > def Size : ConfinedAttr<I64Attr, [IntMinValue<1>]>;
  > def PadOp : Op<NN, "pad"> { let arguments = (ins Padding:$padding, Size:$size); }
  > END
  $ cat >b.td <<'END'
  > include "attrgen.td"
  > def : AttrRule<"shifts_the_numbers_of_anonymous_records", StrAttr>;
  > include "base.td"
  > def Size : ConfinedAttr<I64Attr, [IntMaxValue<0>]>;
  > def PadOp : Op<NN, "crop"> { let arguments = (ins Size:$size); }
  > END
  $ cat >in.mlir <<'END'
  > "nn.pool"() {padding = "FULL", name = ""} : () -> ()
  > "nn.pad"() {padding = "SAME", size = 0} : () -> ()
  > "nn.crop"() {size = 0} : () -> ()
  > "nn.crop"() {size = 1} : () -> ()
  > END

Each file has a Size and a PadOp of its own. The op and the rule that both include count once.

  $ attrgen verify a.td b.td in.mlir 2>&1 | tee first | grep error
  in.mlir:1:14: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID [PoolOp]
  in.mlir:1:32: error: 'nn.pool' op attribute 'name' failed to satisfy constraint: non-empty string attribute [base.td:7]
  in.mlir:2:31: error: 'nn.pad' op attribute 'size' failed to satisfy constraint: 64-bit signless integer attribute whose minimum value is 1 [PadOp]
  in.mlir:4:14: error: 'nn.crop' op attribute 'size' failed to satisfy constraint: 64-bit signless integer attribute whose maximum value is 0 [PadOp]
  4 errors
  $ attrgen doc a.td b.td | grep '^#'
  # Reference of `a.td, b.td`
  ## Dialect `nn`
  ### `nn.pool`
  ### `nn.pad`
  ### `nn.crop`
  ## Rules
  ### `base.td:7`
  ### `b.td:2`
  ## String sets
  ### `Padding`
  $ attrgen coverage a.td b.td | head -n 1
                declared   checked   in part  not at all

Neither the order of the files nor a repeat changes anything.

  $ attrgen verify b.td in.mlir a.td a.td 2>&1 | cmp - first
  $ attrgen gen a.td b.td -o nn.c -d nn.d && mv nn.c first.c && mv nn.h first.h
  $ attrgen gen b.td a.td -o nn.c && cmp nn.c first.c && cmp nn.h first.h
  $ pkg-config --cflags attrgen | xargs cc -c nn.c
  $ grep -o '[a-z]*\.td' nn.d | sort -u
  a.td
  b.td
  base.td

A file sees the types, op classes and bindings of the others, without including them.

  $ cat >user.td <<'END'
  > include "mlir/IR/OpBase.td"
  > def My : Dialect { let name = "my"; }
  > def UseOp : Op<My, "use", [HasParent<"::nn::PoolOp">]> {
  >   let results = (outs Type<CPred<"isa<::nn::TokenType, ::far::Handle>($_self)">, "token or handle">);
  > }
  > END
  $ cat >bindings.td <<'END'
  > include "attrgen.td"
  > def : BindType<"::far::Handle", "far.handle">;
  > END
  $ attrgen verify user.td base.td bindings.td - 2>&1 <<'END' | grep -e 'error: .*result' -e parent
  > %0 = "my.use"() : () -> !nn.token
  > %1 = "my.use"() : () -> !far.handle
  > %2 = "my.use"() : () -> i32
  > END
  <stdin>:1:6: error: 'my.use' op expects parent op 'nn.pool' [UseOp]
  <stdin>:1:1: note: its parent is 'builtin.module'
  <stdin>:2:6: error: 'my.use' op expects parent op 'nn.pool' [UseOp]
  <stdin>:1:1: note: its parent is 'builtin.module'
  <stdin>:3:6: error: 'my.use' op expects parent op 'nn.pool' [UseOp]
  <stdin>:1:1: note: its parent is 'builtin.module'
  <stdin>:3:6: error: 'my.use' op result #0 must be token or handle, but got 'i32' [UseOp]

Two files must agree on an op or a type, even with --partial. The difference may lie deep in a record.

  $ sed 's/"VALID"/"FULL"/; s/"token";/& let summary = "other";/' base.td >other.td
  $ attrgen gen --partial base.td other.td -o nn.c 2>&1 | grep -e error -e note
  other.td:3:5: error: type 'nn.token' has different declarations in two rule files
  base.td:3:5: note: the other is here
  other.td:5:5: error: op 'nn.pool' has different declarations in two rule files
  base.td:5:5: note: the other is here
  2 errors
  $ cp base.td copy.td && attrgen gen base.td copy.td -o nn.c

It may also lie in a record that refers to itself.

  $ for limit in 1 2; do cat >cycle$limit.td <<END
  > include "attrgen.td"
  > def D : Dialect { let name = "d"; }
  > class Link<Attr attr> { Attr back = attr; }
  > def Small : ConfinedAttr<I64Attr, [IntMaxValue<$limit>]> { Link link = Link<Small>; }
  > def AOp : Op<D, "a"> { Link link = Small.link; }
  > END
  > done
  $ attrgen gen cycle1.td ./cycle1.td -o d.c
  $ attrgen gen cycle1.td cycle2.td -o d.c 2>&1 | grep error
  cycle2.td:5:5: error: op 'd.a' has different declarations in two rule files

C functions can include the header of any of the files.

  $ cat >same.td <<'END'
  > include "attrgen.td"
  > let on = ["nn.pool"] in def Same : Rule { let require = OpSatisfies<"is_same">; }
  > END
  $ cat >same.c <<'END'
  > #include "base.h"
  > bool is_same(const ag_op *op) { return base_pool_padding(op) == BASE_PADDING_SAME; }
  > END
  $ echo '"nn.pool"() {padding = "VALID"} : () -> ()' >valid.mlir
  $ attrgen verify same.td base.td --with same.c valid.mlir 2>&1 | grep error:
  valid.mlir:1:1: error: 'nn.pool' op must satisfy is_same() [Same]

print takes rule files as verify does, but checks nothing against them.

  $ attrgen print base.td same.td --with same.c valid.mlir
  "builtin.module"() ({
    "nn.pool"() <{padding = "VALID"}> : () -> ()
  }) : () -> ()
  $ attrgen print base.td same.td valid.mlir 2>&1 | grep error
  same.td:2:69: error: the C function 'is_same' is not defined: name its file with --with FILE.c
  $ attrgen print base.td
  attrgen: error: give one INPUT; a name that ends in .td is a rule file
  attrgen: note: usage: attrgen print [OPTION...] [RULES.td...] INPUT; see --help
  [2]
  $ attrgen verify a.td b.td
  attrgen: error: an INPUT is missing: a name that ends in .td is a rule file
  attrgen: note: usage: attrgen verify [OPTION...] RULES.td... INPUT...; see --help
  [2]
