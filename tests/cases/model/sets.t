A set is found by meaning. It is named after its def, or else after its first use.

  $ cat > x.td <<'END'
  > include "attrgen.td"
  > class Folded<list<string> words, string value> : StringBasedAttr<CPred<!foldl("false", words, sofar, word,
  >     sofar # " || " # value # ".getValue() == \"" # word # "\"")>, "a word">;
  > def T : Dialect { let name = "t"; }
  > def Member : Folded<["A", "B"], "$_self.cast<StringAttr>()">;
  > def Free : Folded<["C", "D"], "llvm::cast<StringAttr>($_self)">;
  > def Joined : AnyAttrOf<[ConstantStrAttr<StrAttr, "E">, AnyStrAttrOf<["F", "G"]>]>;
  > def Alias : OptionalAttr<Member>;
  > def A : Op<T, "a"> {
  >   let arguments = (ins
  >     OptionalAttr<Member>:$wrapped, Alias:$alias, AnyStrAttrOf<["A", "B"]>:$equal,
  >     AnyStrAttrOf<["H", "I"]>:$inline, AnyStrAttrOf<["H", "I"]>:$again,
  >     ArrayAttrOf<AnyStrAttrOf<["J", "K"]>>:$elements,
  >     AnyAttrOf<[I64Attr, AnyStrAttrOf<["L", "M"]>]>:$branch);
  > }
  > def Named : AttrRule<"mode", AnyStrAttrOf<["N", "O"]>>;
  > def : AttrRule<"kind", AnyStrAttrOf<["P", "Q"]>>;
  > END
  $ attrgen gen x.td -o x.c
  x.td:7:24: error: expected a list of 'Attr', but this holds 'AttrConstraint'
  def Joined : AnyAttrOf<[ConstantStrAttr<StrAttr, "E">, AnyStrAttrOf<["F", "G"]>]>;
                         ^~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
  [1]
  $ grep -o '^[a-z_]* [a-z_]*_parse' x.h
  grep: x.h: No such file or directory
  [2]
  $ grep -oE '^static inline [a-z_]+ x_a_(wrapped|alias|equal|inline|again)' x.h
  grep: x.h: No such file or directory
  [2]

Each checks its attribute:

  $ attrgen verify x.td - 2>&1 <<'END' | grep error
  > "t.a"() {equal = "A", inline = "H", again = "I", elements = ["J"], branch = 1} : () -> ()
  > "t.a"() {wrapped = "C", equal = 1, inline = "H", again = "I", elements = ["L"], branch = "M"} : () -> ()
  > END
  x.td:7:24: error: expected a list of 'Attr', but this holds 'AttrConstraint'
