Mistakes in what an op declares.

  $ check() { { printf 'include "attrgen.td"\ninclude "mlir/IR/EnumAttr.td"\ndef T : Dialect { let name = "t"; }\n'; cat; } > x.td; attrgen gen x.td -o x.c "$@" 2>&1 | grep -v '^ '; }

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
  > def Nameless : Dialect;
  > def C : Op<Nameless, "c">;
  > END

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

Enums:

  $ check <<'END'
  > def Symbols : I32EnumAttr<"Symbols", "", [I32EnumAttrCase<"A", 0>, I32EnumAttrCase<"A", 1>]>;
  > def Words : I32EnumAttr<"Words", "", [I32EnumAttrCase<"A", 0, "a">, I32EnumAttrCase<"B", 1, "a">]>;
  > def Aliases : I32EnumAttr<"Aliases", "", [I32EnumAttrCase<"A", 0>, I32EnumAttrCase<"B", 0>]>;
  > END

A trait names an op by its C++ class:

  $ check <<'END'
  > def T_LoopOp : Op<T, "loop">;
  > def A : Op<T, "a", [HasParent<"LopOp">]>;
  > def B : Op<T, "b", [HasParent<"T_LoopOp">]>;
  > def C : Op<T, "c", [ParentOneOf<["LoopOp", "t.loop"]>]>;
  > def D : Op<T, "d", [ParentOneOf<[]>]>;
  > END

A set that is empty or repeats a case, however it is spelt:

  $ check <<'END'
  > class Folded<list<string> words> : StringBasedAttr<CPred<!foldl("false", words, sofar, word,
  >     sofar # " || $_self.cast<StringAttr>().getValue() == \"" # word # "\"")>, "a word">;
  > def Empty : Folded<[]>;
  > def Twice : Folded<["A", "B", "A"]>;
  > END
