A set is found by meaning. It is named after its def, or else after its first use.

  $ cat > x.td <<'END'
  > include "attrgen.td"
  > class Folded<list<string> words, string value> : StringBasedAttr<CPred<!foldl("false", words, sofar, word,
  >     sofar # " || " # value # ".getValue() == \"" # word # "\"")>, "a word">;
  > def T : Dialect { let name = "t"; }
  > def Member : Folded<["A", "B"], "$_self.cast<StringAttr>()">;
  > def Free : Folded<["C", "D"], "llvm::cast<StringAttr>($_self)">;
  > def Joined : AnyAttrOf<[AnyStrAttrOf<["E"]>, AnyStrAttrOf<["F", "G"]>]>;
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
  $ grep -o '^[a-z_]* [a-z_]*_parse' x.h
  x_member x_member_parse
  x_free x_free_parse
  x_joined x_joined_parse
  x_a_inline_enum x_a_inline_parse
  x_a_elements_enum x_a_elements_parse
  x_a_branch_enum x_a_branch_parse
  x_named_mode_enum x_named_mode_parse
  x_kind_enum x_kind_parse
  $ grep -oE '^static inline [a-z_]+ x_a_(wrapped|alias|equal|inline|again)\b' x.h
  static inline x_member x_a_wrapped
  static inline x_member x_a_alias
  static inline x_member x_a_equal
  static inline x_a_inline_enum x_a_inline
  static inline x_a_inline_enum x_a_again

Each checks its attribute:

  $ attrgen verify x.td - 2>&1 <<'END' | grep error
  > "t.a"() {equal = "A", inline = "H", again = "I", elements = ["J"], branch = 1} : () -> ()
  > "t.a"() {wrapped = "C", equal = 1, inline = "H", again = "I", elements = ["L"], branch = "M"} : () -> ()
  > END
  <stdin>:2:63: error: 't.a' op attribute 'elements' failed to satisfy constraint: array of string attribute whose value is J, or K [A]
  <stdin>:2:25: error: 't.a' op attribute 'equal' failed to satisfy constraint: string attribute whose value is A, or B [A]
  <stdin>:2:10: error: 't.a' op attribute 'wrapped' failed to satisfy constraint: a word [A]
  3 errors
