Checks that contradict each other, or have nothing to do, get a warning.

  $ . "$TESTDIR/setup.sh"
  $ cat >ops.td <<'END'
  > include "attrgen/cel.td"
  > def D : Dialect { let name = "d"; }
  > def AOp : Op<D, "a"> {
  >   let arguments = (ins AnyTensor:$x, ConfinedAttr<I64Attr, [IntMinValue<1>]>:$k, OptionalAttr<StrAttr>:$note);
  > }
  > def BOp : Op<D, "b"> { let arguments = (ins I64Attr:$k); }
  > class Needs<Pred p, list<string> names = ["t.a"], Pred q = TruePred> : Rule {
  >   let on = names; let when = q; let require = p;
  > }
  > class AtLeast<int n> : ConfinedAttr<I64Attr, [IntMinValue<n>]>;
  > class AtMost<int n> : ConfinedAttr<I64Attr, [IntMaxValue<n>]>;
  > END
  $ lint() { { echo 'include "ops.td"' && cat; } | mistakes "$@"; }

The later rule is blamed, once, and notes lead to the others.

  $ rules <<'END'
  > def One : RequiredAttrRule<"k", I64Attr>;
  > let on = ["t.a", "t.b"] in def Two : RequiredAttrRule<"k", StrAttr>;
  > END
  $ attrgen gen rules.td -o rules.c
  rules.td:3:32: warning: no 't.a' can satisfy both this rule and rule 'One'
  let on = ["t.a", "t.b"] in def Two : RequiredAttrRule<"k", StrAttr>;
                                 ^~~
  rules.td:2:5: note: it conflicts with this
  def One : RequiredAttrRule<"k", I64Attr>;
      ^~~
  $ lint <<'END'
  > def A : Needs<HasAttr<"a", AtLeast<5>>>;
  > def B : Needs<HasAttr<"a", AtMost<4>>, ["t.*"]>;
  > def C : AttrRule<"c", StrStartsWith<"x">>;
  > def E : AttrRule<"c", StrMatches<"[0-9]+">>;
  > def F : Needs<HasAttr<"f">, ["t.f"], HasAttr<"g">>;
  > def G : Needs<Neg<HasAttr<"f">>, ["t.f"]>;
  > def H : Needs<Or<[HasAttr<"h">, HasAttr<"i">]>, ["t.h"]>;
  > def I : Needs<Neg<HasAttr<"h">>, ["t.h"]>;
  > def J : Needs<Neg<HasAttr<"i">>, ["t.h"]>;
  > def K : Needs<Some<Parent, OpIs<["t.p"]>>, ["t.k"]>;
  > def L : Needs<Some<Parent, OpIs<["t.q"]>>, ["t.k"]>;
  > def M : Needs<And<[HasAttr<"m", StrAttr>, HasAttr<"m", I64Attr>]>, ["t.m"]>;
  > END
  14:15: warning: 'require' contradicts itself, so the rule rejects every op that it applies to
  6:5: warning: no op with the attribute 'c' can satisfy both this rule and rule 'C'
  5:5: note: it conflicts with this
  4:5: warning: no 't.a' can satisfy both this rule and rule 'A'
  3:5: note: it conflicts with this
  7:5: warning: no 't.f' for which 'when' holds can satisfy both this rule and rule 'G'
  8:5: note: it conflicts with this
  9:5: warning: no 't.h' can satisfy both this rule and the other rules
  10:5: note: it conflicts with this
  11:5: note: it conflicts with this
  13:5: warning: no 't.k' can satisfy both this rule and rule 'K'
  12:5: note: it conflicts with this

A rule against a declaration.

  $ for rule in 'Needs<HasAttr<"k", AtMost<0>>, ["d.a"]>' 'Needs<Neg<HasAttr<"k">>, ["d.*"]>' 'AttrRule<"note", I64Attr>' \
  >   'Needs<Neg<HasValueOfType<AnyTensor>>, ["d.a"]>' 'Needs<CelPred<"k < 1">, ["d.a"]>'; do
  >   echo "def R : $rule;" | lint
  > done
  3:5: warning: no 'd.a' can satisfy both this rule and its declaration
  3:5: warning: no 'd.a' can satisfy both this rule and its declaration
  3:5: warning: no 'd.a' with the attribute 'note' can satisfy both this rule and its declaration
  3:5: warning: no 'd.a' can satisfy both this rule and its declaration
  3:5: warning: no 'd.a' can satisfy both this rule and its declaration

Rules and checks that the declaration leaves nothing to do, on any of their ops.

  $ lint <<'END'
  > def A : Needs<HasAttr<"_a">, ["d.a", "d.b"], HasAttr<"k", StrAttr>>;
  > def B : Needs<HasAttr<"_b">, ["d.a"], CelPred<"k == 0">>;
  > def C : Needs<CelPred<"k >= 0">, ["d.a"]>;
  > def E : Op<D, "e", [CelOpTrait<"positive", "n > 0">]> { let arguments = (ins AtLeast<1>:$n); }
  > def F : Op<D, "f", [CelOpTrait<"small", "n < 3">,
  >                     CelOpTrait<"large", "n > 2">]> { let arguments = (ins I64Attr:$n); }
  > END
  8:21: warning: no 'd.f' can satisfy both this check and its other checks
  8:83: note: it conflicts with this
  7:21: note: it conflicts with this
  3:46: warning: 'when' holds for no op that satisfies its declaration
  4:39: warning: 'when' holds for no op that satisfies its declaration
  5:5: warning: this rule can never fail: the op's declaration already ensures it
  6:21: warning: this check can never fail: the op's declaration already ensures it

These are all meant: other ops, opposite conditions, other stages, a ban on an op or an attribute, bounds that
leave one value, a rule that matters for one of its ops, and a rule that repeats a declaration with its own message.

  $ lint --Werror <<'END'
  > def : Needs<HasAttr<"a", I64Attr>, ["t.a"]>;
  > def : Needs<HasAttr<"a", StrAttr>, ["t.b"]>;
  > def : Needs<HasAttr<"b", I64Attr>, ["t.a"], HasAttr<"n">>;
  > def : Needs<HasAttr<"b", StrAttr>, ["t.a"], Neg<HasAttr<"n">>>;
  > let stage = "early" in def : Needs<HasAttr<"c">>;
  > let stage = "late" in def : Needs<Neg<HasAttr<"c">>>;
  > def : Needs<Or<[]>, ["t.banned"]>;
  > def : Needs<Neg<OpIs<["t.old"]>>, ["*"]>;
  > def : Needs<HasAttr<"a">, ["t.banned", "t.old"]>;
  > def : AttrRule<"old", I64Attr>;
  > def : Needs<Neg<HasAttr<"old">>>;
  > def : Needs<Neg<HasAttr<"note">>, ["d.a"]>;
  > def : Needs<HasAttr<"k", AtMost<1>>, ["d.a"]>;
  > def : Needs<CelPred<"k >= 0">, ["d.a", "d.b"]>;
  > let on = ["d.b"] in def : RequiredAttrRule<"k", I64Attr, "needs a kernel size">;
  > END

Most questions never reach the solver, since a value is easily sketched. These only look as if one
could be.

  $ lint <<'END'
  > def A : Needs<HasAttr<"a", ConfinedAttr<I64Attr, [IntPowerOf2]>>>;
  > def B : Needs<HasAttr<"a", ConfinedAttr<I64Attr, [IntMinValue<5>, IntMaxValue<7>]>>>;
  > def C : Needs<Or<[HasAttr<"c", StrAttr>, HasAttr<"c", I64Attr>]>, ["t.c"]>;
  > def E : Needs<Or<[HasAttr<"c", ArrayAttr>, HasAttr<"c", F32Attr>]>, ["t.c"]>;
  > def F : Needs<HasAttr<"f", StrStartsWith<"x">>, ["t.f"]>;
  > def G : Needs<HasAttr<"f", AnyStrAttrOf<["y", "z"]>>, ["t.f"]>;
  > END
  4:5: warning: no 't.a' can satisfy both this rule and rule 'A'
  3:5: note: it conflicts with this
  6:5: warning: no 't.c' can satisfy both this rule and rule 'C'
  5:5: note: it conflicts with this
  8:5: warning: no 't.f' can satisfy both this rule and rule 'F'
  7:5: note: it conflicts with this
