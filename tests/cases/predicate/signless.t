The getter of an I64Attr returns a uint64_t, as it does in MLIR. Each operation that would give
another result on a signed number gets a warning.

  $ gen() {
  >   { echo 'include "attrgen.td" def D : Dialect { let name = "d"; }
  > def A : Op<D, "a", ['
  >     sed 's/.*/PredOpTrait<"it", CPred<"&">>,/'
  >     echo ']> { let arguments = (ins I64Attr:$a, I64Attr:$b, I32Attr:$c, I8Attr:$d, SI64Attr:$s,
  >       UI64Attr:$u, OptionalAttr<I64Attr>:$o, DefaultValuedAttr<I64Attr, "1">:$v, AnyRankedTensor:$t,
  >       ConfinedAttr<I64Attr, [IntNonNegative]>:$n, ConfinedAttr<I32Attr, [IntMinValue<1>]>:$m,
  >       ConfinedAttr<I64Attr, [IntMinValue<-1>]>:$k); }'
  >   } > d.td
  >   attrgen gen d.td -o d.c
  > }
  $ echo '$a < $b' | gen
  d.td:3:19: warning: the getter of 'a' returns an unsigned number, so -1 counts as 18446744073709551615 here
  PredOpTrait<"it", CPred<"$a < $b">>,
                    ^~~~~~~~~~~~~~~~
  note: cast it to int64_t to read it as signed, or to uint64_t if unsigned is meant

  $ gen 2>&1 <<'EOF' | grep warning
  > getA() >= 0
  > $s < $b
  > $c < cast<ShapedType>($t.getType()).getRank()
  > static_cast<int64_t>($c) < 0
  > $d == -1
  > $b - 1 > 0
  > $a / 2 == 1
  > $a % 3 == 0
  > std::max($a, $u) == 1
  > !$o || *$o > 0
  > $v > 0
  > $k < 4
  > EOF
  d.td:3:19: warning: the getter of 'a' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:4:19: warning: the getter of 'b' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:5:19: warning: the getter of 'c' returns an unsigned number, so -1 counts as 4294967295 here
  d.td:6:19: warning: the getter of 'c' returns an unsigned number, so -1 counts as 4294967295 here
  d.td:7:19: warning: the getter of 'd' returns an unsigned number, so -1 counts as 255 here
  d.td:8:19: warning: the getter of 'b' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:9:19: warning: the getter of 'a' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:10:19: warning: the getter of 'a' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:11:19: warning: the getter of 'a' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:12:19: warning: the getter of 'o' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:13:19: warning: the getter of 'v' returns an unsigned number, so -1 counts as 18446744073709551615 here
  d.td:14:19: warning: the getter of 'k' returns an unsigned number, so -1 counts as 18446744073709551615 here

These have none: the sign makes no difference, the author has chosen one, or the attribute cannot be
negative.

  $ gen <<'EOF'
  > $a == $b && $a != -1 && $c != -1 && $a % 8 == 0 && ($a & 1) && $a + 1 == $b
  > static_cast<int64_t>($a) < int64_t($b) && (int)$c >= 0 && uint64_t($a) < 4
  > getAAttr().getInt() >= 0 && $s < 0 && $u < 4
  > $n < $m
  > EOF
