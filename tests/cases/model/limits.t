Ops can share a dag or a list, so the number of parts is limited.

  $ [ -n "$SANITIZED" ] || ulimit -v 1000000
  $ check() { { printf 'include "attrgen.td"\ninclude "mlir/IR/EnumAttr.td"\ndef T : Dialect { let name = "t"; }\n'; cat; } > x.td; attrgen coverage x.td 2>&1 | grep -e error -e ^Ops; }
  $ operands='defvar wide = !dag(ins, !listsplat(I32, 10000), !listsplat("", 10000));'
  $ check <<<"$operands"' foreach i = !range(100) in def : Op<T, "a" # i> { let arguments = wide; }'
  Ops that are checked in full: 100 of 100.
  $ check <<<"$operands"' foreach i = !range(10000) in def : Op<T, "a" # i> { let arguments = wide; }'
  x.td:4:102: error: the ops, sets and enums have more than 1000000 parts in all
  $ check <<'END'
  > def Wide : TraitList<!listsplat(Terminator, 100000)>;
  > foreach i = !range(10000) in def : Op<T, "a" # i, [Wide]>;
  > END
  x.td:5:30: error: the ops, sets and enums have more than 1000000 parts in all
  $ check <<'END'
  > defvar cases = !foreach(i, !range(1000), I32EnumCase<"c" # i, i>);
  > foreach i = !range(2000) in def E#i : I32Enum<"E", "an enum", []> { let enumerants = cases; }
  > END
  x.td:5:33: error: the ops, sets and enums have more than 1000000 parts in all
  $ check <<'END'
  > def Words : AnyStrAttrOf<!foreach(i, !range(10000), "w" # i)>;
  > foreach i = !range(10000) in def W#i : StringBasedAttr<Words.predicate, "a word">;
  > END
  x.td:5:34: error: the ops, sets and enums have more than 1000000 parts in all
