Constraints that nothing satisfies are reported at their line, several in one run.

  $ cat > base.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > class Holding<string name, dag args> : Op<T, name> { let arguments = args; }
  > END
  $ check() { { echo 'include "base.td"'; cat; } > x.td; attrgen gen x.td -o x.c "$@" 2>&1 | grep -v '^ '; }

A constraint on the wrong kind:

  $ check <<'END'
  > def A : Holding<"a", (ins
  >   ConfinedAttr<StrAttr, [ArrayMinCount<1>]>:$string,
  >   ConfinedAttr<F32Attr, [IntMinValue<1>]>:$real,
  >   ConfinedAttr<StrAttr, [IntNonNegative]>:$negated,
  >   ConfinedAttr<DenseI64ArrayAttr, [ArrayCount<2>]>:$dense,
  >   ConfinedAttr<I64ArrayAttr, [DenseArrayNonNegative<DenseI64ArrayAttr>]>:$sparse,
  >   ConfinedAttr<I64Attr, [NonEmptyStrAttr]>:$number,
  >   AllOfType<[I32, F32]>:$operand)>;
  > END

Bounds, with those that the width implies, and strings:

  $ check <<'END'
  > def A : Holding<"a", (ins
  >   ConfinedAttr<I64Attr, [IntMinValue<5>, IntMaxValue<4>]>:$crossed,
  >   ConfinedAttr<I64Attr, [IntPositive, IntMaxValue<0>]>:$sign,
  >   ConfinedAttr<I8Attr, [IntMinValue<128>]>:$narrow,
  >   ConfinedAttr<I8Attr, [IntMinValue<127>]>:$fine,
  >   ConfinedAttr<ArrayAttr, [ArrayMinCount<3>, ArrayCount<2>]>:$count,
  >   ConfinedAttr<AnyStrAttrOf<["A", "B"]>, [AnyStrAttrOf<["C"]>]>:$apart,
  >   AnyAttrOf<[]>:$never)>;
  > END

Inside another constraint or a rule. A def is reported once, and what is written in place each time:

  $ check <<'END'
  > def Dead : ConfinedAttr<I64Attr, [ArrayCount<1>]>;
  > defvar dead = ConfinedAttr<BoolAttr, [ArrayCount<1>]>;
  > def A : Holding<"a", (ins Dead:$a, OptionalAttr<Dead>:$b, ArrayAttrOf<Dead>:$c)>;
  > def B : Holding<"b", (ins
  >   AnyAttrOf<[StrAttr, dead]>:$branch,
  >   OptionalAttr<ArrayAttrOf<dead>>:$element,
  >   DictAttrOf<dead>:$entry)>;
  > def R : AttrRule<"a", dead>;
  > def Q : AttrRule<"a", ArrayAttrOf<dead>>;
  > def S : Rule { let require = No<Ancestor, HasAttr<"a", dead>>; }
  > END

Ops that take their arguments from one class share one report:

  $ check <<'END'
  > class Both<string name> : Op<T, name> {
  >   let arguments = (ins ConfinedAttr<StrAttr, [ArrayCount<1>]>:$a);
  > }
  > def A : Both<"a">;
  > def B : Both<"b">;
  > END
  $ test -e x.c

mlir-tblgen accepts all this, so with --partial it is a warning, and the cast stays unchecked:

  $ check --partial < <(tail -n +2 x.td | tac | tac)
  $ test -e x.c
