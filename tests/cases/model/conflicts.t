Constraints that nothing satisfies are reported at their line, several in one run.

  $ cat > base.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > class Holding<string name, dag args> : Op<T, name> { let arguments = args; }
  > END
  $ check() { { echo 'include "base.td"'; cat; } > x.td; attrgen gen x.td -o x.c "$@" 2>&1 | grep -v -e '^ ' -e '^def '; }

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
  x.td:3:45: error: nothing satisfies attribute 'string' of 't.a': its parts apply to different kinds of value
  note: it asks for: string attribute with at least 1 elements
  x.td:4:43: error: nothing satisfies attribute 'real' of 't.a': its parts apply to different kinds of value
  note: it asks for: 32-bit float attribute whose minimum value is 1
  x.td:5:43: error: nothing satisfies attribute 'negated' of 't.a': its parts apply to different kinds of value
  note: it asks for: string attribute whose value is non-negative
  x.td:6:52: error: nothing satisfies attribute 'dense' of 't.a': its parts apply to different kinds of value
  note: it asks for: i64 dense array attribute with exactly 2 elements
  x.td:7:74: error: nothing satisfies attribute 'sparse' of 't.a': its parts apply to different kinds of value
  note: it asks for: 64-bit integer array attribute whose value is non-negative
  x.td:8:44: error: nothing satisfies attribute 'number' of 't.a': its parts apply to different kinds of value
  note: it asks for: 64-bit signless integer attribute non-empty string attribute
  x.td:9:25: error: nothing satisfies operand 'operand' of 't.a': its parts apply to different kinds of value
  note: it asks for: 32-bit signless integer and 32-bit float
  7 errors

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
  x.td:3:59: error: nothing satisfies attribute 'crossed' of 't.a': no number is within its bounds
  note: it asks for: 64-bit signless integer attribute whose minimum value is 5 whose maximum value is 4
  x.td:4:56: error: nothing satisfies attribute 'sign' of 't.a': no number is within its bounds
  note: it asks for: 64-bit signless integer attribute whose value is positive whose maximum value is 0
  x.td:5:44: warning: nothing satisfies attribute 'narrow' of 't.a': no value passes all of its parts
  note: it asks for: 8-bit signless integer attribute whose minimum value is 128
  x.td:7:62: error: nothing satisfies attribute 'count' of 't.a': no number is within its bounds
  note: it asks for: array attribute with at least 3 elements with exactly 2 elements
  x.td:8:65: error: nothing satisfies attribute 'apart' of 't.a': no string passes all of its parts
  note: it asks for: string attribute whose value is A, or B string attribute whose value is C
  x.td:9:17: warning: nothing satisfies attribute 'never' of 't.a': it is always false
  4 errors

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
  x.td:2:5: error: nothing satisfies constraint 'Dead': its parts apply to different kinds of value
  note: it asks for: 64-bit signless integer attribute with exactly 1 elements
  x.td:6:30: error: nothing satisfies a constraint in attribute 'branch' of 't.b': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  x.td:7:35: error: nothing satisfies a constraint in attribute 'element' of 't.b': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  x.td:8:20: error: nothing satisfies a constraint in attribute 'entry' of 't.b': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  x.td:9:5: error: nothing satisfies a constraint in rule 'R': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  x.td:10:5: error: nothing satisfies a constraint in rule 'Q': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  x.td:11:5: error: nothing satisfies a constraint in rule 'S': its parts apply to different kinds of value
  note: it asks for: bool attribute with exactly 1 elements
  7 errors

Ops that take their arguments from one class share one report:

  $ check <<'END'
  > class Both<string name> : Op<T, name> {
  >   let arguments = (ins ConfinedAttr<StrAttr, [ArrayCount<1>]>:$a);
  > }
  > def A : Both<"a">;
  > def B : Both<"b">;
  > END
  x.td:3:63: error: nothing satisfies attribute 'a' of 't.a': its parts apply to different kinds of value
  note: it asks for: string attribute with exactly 1 elements
  $ test -e x.c
  [1]

mlir-tblgen accepts all this, so with --partial it is a warning, and the cast stays unchecked:

  $ attrgen gen x.td -o x.c --partial 2>&1 | grep '^x.td'
  x.td:3:63: warning: nothing satisfies attribute 'a' of 't.a': its parts apply to different kinds of value
  x.td: note: not checked, or only in part: 2 attributes; see 'attrgen coverage'
  $ test -e x.c
