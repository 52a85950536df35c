Mistakes in what an op declares.

  $ check() { { printf 'include "attrgen.td"\ninclude "mlir/IR/EnumAttr.td"\ndef T : Dialect { let name = "t"; }\n'; cat; } > x.td; attrgen gen x.td -o x.c "$@" 2>&1 | grep -v -e '^ ' -e '^def '; }

Names:

  $ check <<'END'
  > def A : Op<T, "a"> {
  >   let arguments = (ins StrAttr:$mode, I32:$x,
  >                        I64Attr:$mode, StrAttr);
  >   let results = (outs I32:$x);
  > }
  > def Again : Op<T, "a">;
  > def Doubled : Op<T, "t.b">;
  > def Blank : Op<T, "">;
  > def Nameless : Dialect { let cppNamespace = "n"; }
  > def C : Op<Nameless, "c">;
  > END
  x.td:9:5: error: op 't.a' is declared twice
  x.td:4:5: note: first declared here
  x.td:11:5: error: op 'Blank' needs a dialect and a mnemonic
  x.td:6:32: error: 'mode' is declared twice in 't.a'
  x.td:5:32: note: first declared here
  x.td:6:39: error: an unnamed attribute of 't.a' needs a name, as in CONSTRAINT:$name
  x.td:7:27: error: 'x' is declared twice in 't.a'
  x.td:5:43: note: first declared here
  x.td:10:5: warning: this op is called 't.t.b': a mnemonic leaves out the dialect's name
  x.td:12:5: error: dialect 'Nameless' has no name; add: let name = "...";
  6 errors

Entries in the wrong dag:

  $ check <<'END'
  > def Way : I32Enum<"Way", "", [I32EnumCase<"Up", 0>]>;
  > def A : Op<T, "a"> {
  >   let arguments = (outs AnyRegion:$body, Way:$way, 7:$seven, IntMinValue<1>:$bare);
  >   let results = (outs StrAttr:$name);
  >   let regions = (region I32:$type);
  >   let successors = (successor AnyRegion:$next);
  > }
  > END
  x.td:6:19: error: the arguments of 't.a' must be written (ins ...)
  x.td:6:35: error: each of the arguments of 't.a' must be a type, an attribute or a property
  x.td:6:46: error: each of the arguments of 't.a' must be a type, an attribute or a property
  note: wrap this enum in an EnumAttr or an EnumProp
  x.td:6:54: error: each of the arguments of 't.a' must be a type, an attribute or a property
  x.td:7:31: error: each of the results of 't.a' must be a type
  note: this is an attribute; it belongs in the arguments
  x.td:8:29: error: each of the regions of 't.a' must be a region
  x.td:9:41: error: each of the successors of 't.a' must be a successor
  7 errors

Groups that cannot be told apart:

  $ check <<'END'
  > def A : Op<T, "a"> { let arguments = (ins Variadic<I32>:$a, Optional<I32>:$b); }
  > def B : Op<T, "b", [AttrSizedResultSegments, SameVariadicResultSize]> {
  >   let results = (outs Variadic<I32>:$a, Variadic<I32>:$b);
  > }
  > def C : Op<T, "c"> { let regions = (region VariadicRegion<AnyRegion>:$a, AnyRegion:$b); }
  > def D : Op<T, "d"> {
  >   let arguments = (ins VariadicOfVariadic<I32, "sises">:$a, DenseI32ArrayAttr:$sizes);
  > }
  > END
  x.td:4:5: error: op 't.a' has 2 optional or variadic groups, so it needs the trait AttrSizedOperandSegments or SameVariadicOperandSize
  x.td:5:5: error: op 't.b' cannot have both AttrSizedResultSegments and SameVariadicResultSize
  x.td:8:70: error: only the last of the regions of 't.c' can be variadic
  x.td:10:57: error: 't.d' has no attribute 'sises' to hold the sizes of 'a'
  x.td:10:57: note: did you mean 'sizes'?
  4 errors

Enums:

  $ check <<'END'
  > def Symbols : I32EnumAttr<"Symbols", "", [I32EnumAttrCase<"A", 0>, I32EnumAttrCase<"A", 1>]>;
  > def Words : I32EnumAttr<"Words", "", [I32EnumAttrCase<"A", 0, "a">, I32EnumAttrCase<"B", 1, "a">]>;
  > def Aliases : I32EnumAttr<"Aliases", "", [I32EnumAttrCase<"A", 0>, I32EnumAttrCase<"B", 0>]>;
  > def Input : EnumAttr<T, Aliases, "input">;
  > def Output : EnumAttr<T, Aliases, "output">;
  > END
  x.td:8:5: error: 'output' needs a C++ class of its own, but 't::AliasesAttr' is taken; set 'cppClassName'
  x.td:7:5: note: first declared here
  x.td:4:68: error: enum 'Symbols' has the case 'A' twice
  x.td:5:69: error: enum 'Words' has the case 'a' twice
  3 errors

A trait names an op by its C++ class:

  $ check <<'END'
  > def T_LoopOp : Op<T, "loop">;
  > def A : Op<T, "a", [HasParent<"LopOp">]>;
  > def B : Op<T, "b", [HasParent<"T_LoopOp">]>;
  > def C : Op<T, "c", [ParentOneOf<["LoopOp", "t.loop"]>]>;
  > def D : Op<T, "d", [ParentOneOf<[]>]>;
  > END
  x.td:5:21: warning: no op has the C++ class 'LopOp', so trait 'HasParent<LopOp>' of 't.a' is not checked
  x.td:5:21: note: did you mean 'LoopOp'?
  x.td:6:21: warning: no op has the C++ class 'T_LoopOp', so trait 'HasParent<T_LoopOp>' of 't.b' is not checked
  x.td:6:21: note: did you mean 'LoopOp'?
  x.td:7:21: warning: no op has the C++ class 't.loop', so trait 'HasParent<LoopOp, t.loop>' of 't.c' is not checked
  x.td:7:21: note: did you mean 'LoopOp'?
  x.td:8:21: error: trait 'HasParent<>' of 't.d' names no op

A set that is empty or repeats a case, however it is spelt:

  $ check <<'END'
  > class Folded<list<string> words> : StringBasedAttr<CPred<!foldl("false", words, sofar, word,
  >     sofar # " || $_self.cast<StringAttr>().getValue() == \"" # word # "\"")>, "a word">;
  > def Empty : Folded<[]>;
  > def Twice : Folded<["A", "B", "A"]>;
  > END
  x.td:6:5: warning: nothing satisfies constraint 'Empty': it is always false
  note: it asks for: a word
  x.td:7:5: warning: the case "A" is repeated in constraint 'Twice'

The sizes of a VariadicOfVariadic are in a dense array:

  $ check <<'END'
  > def A : Op<T, "a"> { let arguments = (ins VariadicOfVariadic<I32, "a">:$a); }
  > def B : Op<T, "b"> { let arguments = (ins VariadicOfVariadic<I32, "s">:$a, I32ArrayAttr:$s); }
  > def C : Op<T, "c"> { let arguments = (ins VariadicOfVariadic<I32, "s">:$a, DenseI64ArrayAttr:$s); }
  > def D : Op<T, "d"> { let results = (outs VariadicOfVariadic<I32, "s">:$a); }
  > END
  x.td:4:72: error: 't.a' has no attribute 'a' to hold the sizes of 'a'
  x.td:5:89: error: 's' holds the sizes of 'a', so it must be a DenseI32ArrayAttr
  x.td:6:94: error: 's' holds the sizes of 'a', so it must be a DenseI32ArrayAttr
  x.td:7:71: error: only operands can be a VariadicOfVariadic
  4 errors

TableGen joins lists of any types.

  $ check <<'END'
  > defvar traits = [SameTypeOperands];
  > defvar names = ["SameOperandsShape"];
  > def A : Op<T, "a", traits # names>;
  > END
  x.td:5:17: error: this is among the traits of 't.a', but is no trait
  defvar names = ["SameOperandsShape"];

Two dialects cannot share a C++ class:

  $ check <<'END'
  > def U : Dialect { let name = "u"; let cppNamespace = "t"; }
  > def A : AttrDef<T, "Foo"> { let mnemonic = "foo"; }
  > def B : AttrDef<U, "Foo"> { let mnemonic = "foo"; }
  > END
  x.td:6:5: error: 'foo' needs a C++ class of its own, but 't::FooAttr' is taken; set 'cppClassName'
  x.td:5:5: note: first declared here

TableGen lets a value such as `Named<"x">` keep a field that it cannot resolve. To use that field is
an error, even with --partial.

  $ check --partial <<'END'
  > class Named<string name> : Attr<!cast<Attr>(name).predicate, name>;
  > def A : Op<T, "a"> { let arguments = (ins Named<"I32Atr">:$x); }
  > END
  x.td:5:43: error: cannot resolve 'predicate': there is no record "I32Atr"
  x.td:4:33: note: it arises here
  class Named<string name> : Attr<!cast<Attr>(name).predicate, name>;
  $ check <<'END'
  > defvar sets = [[SameTypeOperands]];
  > class Pick<int i> : TraitList<sets[i]>;
  > def A : Op<T, "a", [Pick<1>]>;
  > END
  x.td:6:21: error: cannot resolve 'traits': index 1 is outside a list of size 1
  x.td:5:31: note: it arises here
  class Pick<int i> : TraitList<sets[i]>;

Such a value is made again once the def that it lacked is there.

  $ check <<'END'
  > class Named<string name> : Attr<!cast<Attr>(name).predicate, name>;
  > defvar early = Named<"Later">;
  > def Later : Attr<I32Attr.predicate>;
  > def A : Op<T, "a"> { let arguments = (ins Named<"Later">:$x); }
  > END
  [1]
  $ echo '"t.a"() {x = ""} : () -> ()' | attrgen verify x.td - 2>&1 | grep error:
  <stdin>:1:10: error: 't.a' op attribute 'x' failed to satisfy constraint: Later [A]

A rule finds C++ classes as the first op does.

  $ check <<'END'
  > def Foo : AttrDef<T, "Foo"> { let mnemonic = "foo"; }
  > def A : Op<T, "a">;
  > def R : AttrRule<"k", Attr<CPred<"isa<FooAttr>($_self)">, "a foo">>;
  > END
  [1]
  $ echo '"t.a"() {k = #t.foo} : () -> () "t.a"() {k = #t.bar} : () -> ()' | attrgen verify x.td - 2>&1 | grep error:
  <stdin>:1:42: error: 't.a' op attribute 'k' failed to satisfy constraint: a foo [R]

What a second record for one dialect or op declares is on the list of what is not checked.

  $ check --partial <<'END'
  > def Again : Dialect { let name = "t"; let hasOperationAttrVerify = 1; }
  > def A : Op<T, "a">;
  > def B : Op<Again, "b">;
  > def C : Op<T, "a"> { let arguments = (ins I32Attr:$x); }
  > END
  x.td:7:5: warning: op 't.a' is declared twice
  x.td:5:5: note: first declared here
  x.td: note: not checked, or only in part: 2 verifiers; see 'attrgen coverage'
  $ attrgen coverage x.td 2>&1 | grep -i "verifier '"
  x.td:7:5: verifier 'C' of 't.a': the op is declared twice, and the first counts
  x.td:4:68: verifier 'hasOperationAttrVerify' of 't': a hand-written verifier is C++

The default of a DefaultValuedStrAttr is its bytes, in a wrapper too.

  $ check <<'END'
  > defvar Escape = DefaultValuedStrAttr<AnyStrAttrOf<["a\\n", "c"]>, "a\\n">;
  > def A : Op<T, "a"> { let arguments = (ins ConfinedAttr<Escape, [NonEmptyStrAttr]>:$x); }
  > END
  [1]

A predicate knows func::ReturnOp without its def, as a trait does.

  $ check <<<'def R : Rule { let require = CPred<"!isa<func::ReturnOp>($_op)">; let message = "returns"; }'
  [1]
  $ echo 'func.func @f() { return }' | attrgen verify x.td - 2>&1 | grep error:
  <stdin>:1:18: error: 'func.return' op returns [R]
