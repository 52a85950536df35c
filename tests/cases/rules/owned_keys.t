A WarnOfUnknown dialect owns the keys that start with its name, whether or not it has ops.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def D : Dialect, WarnOfUnknown { let name = "d"; }
  > def Hints : Dialect, WarnOfUnknown { let name = "hints"; let discardableAttrs = (ins "Attribute":$unroll); }
  > def Lax : Dialect { let name = "lax"; }
  > def AOp : Op<D, "a">;
  > def Tiling : AttrRule<"d.tiling", I64Attr>;
  > def Tilings : AttrRule<"d.tilings", ArrayAttr>;
  > def Speed : AttrRule<"lax.speed", I64Attr>;
  > def Colour : AttrRule<"colour", StrAttr>;
  > END
  $ cat > in.mlir <<'END'
  > "d.a"() {d.tiling = 4, d.tilings = [], d.unrelated, hints.unroll, lax.sped, other.tilnig} : () -> ()
  > "d.a"() {d.tilnig} : () -> ()
  > "hints.op"() {d.tilnig, hints.unrol} : () -> ()
  > "d.a"() {color} : () -> ()
  > END
  $ attrgen verify rules.td in.mlir 2>&1 | grep -e warning: -e 'you mean'
  in.mlir:2:10: warning: 'd.a' op has undeclared attribute 'd.tilnig' [undeclared-attribute]
  in.mlir:2:10: note: did you mean 'd.tiling'?
  in.mlir:3:15: warning: 'hints.op' op has undeclared attribute 'd.tilnig' [undeclared-attribute]
  in.mlir:3:15: note: did you mean 'd.tiling'?
  in.mlir:3:25: warning: 'hints.op' op has undeclared attribute 'hints.unrol' [undeclared-attribute]
  in.mlir:3:25: note: did you mean 'hints.unroll'?
  in.mlir:4:10: warning: 'd.a' op has undeclared attribute 'color' [AOp]
  in.mlir:4:10: note: did you mean 'colour'?

Strictness makes it an error, and selecting a rule by name leaves it out.

  $ sed -n 2p in.mlir | faults --strict
  1: 'd.a' op has undeclared attribute 'd.tilnig' [undeclared-attribute]
  $ sed -n 2p in.mlir | faults --strict --rule Tiling
