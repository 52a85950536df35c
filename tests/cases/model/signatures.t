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
