  $ cat > x.td <<'END'
  > include "attrgen.td"
  > include "mlir/Interfaces/SideEffectInterfaces.td"
  > include "mlir/Interfaces/LoopLikeInterface.td"
  > def T : Dialect { let name = "t"; let hasOperationAttrVerify = 1; }
  > def Handle : Type<CPred<"isa<HandleType>($_self)">, "handle">;
  > def Token : Type<CPred<"isa<TokenType>($_self)">, "token">;
  > def Unused : Attr<CPred<"isOdd($_self)">, "odd">;
  > def Even : AttrConstraint<CPred<"isEven($_self)">, "that is even">;
  > def A : Op<T, "a", [Pure, Commutative, SameTypeOperands]> {
  >   let arguments = (ins I32:$x, StrAttr:$name);
  > }
  > def B : Op<T, "b", [NativeOpTrait<"Mine">, LoopLikeOpInterface,
  >                     PredOpTrait<"it fits", CPred<"fits($_op)">>]> {
  >   let arguments = (ins Token:$token, AnyTypeOf<[Token, Handle]>:$either,
  >                        TensorOf<[Handle]>:$handles, ConfinedAttr<I64Attr, [Even]>:$count);
  >   let results = (outs Handle);
  >   let hasVerifier = 1;
  > }
  > def Parity : AttrRule<"parity", Even>;
  > END

C++ that cannot be translated is an error at the user's def, once for each piece:

  $ attrgen gen x.td -o x.c 2>&1 | grep -v -e '^ ' -e '^def '
  x.td:6:5: error: cannot check operand 'token' of 't.b': unknown C++ class 'TokenType'
  x.td:6:18: note: in this C++
  note: BindType, BindAttr, BindConstraint or BindFunction can say what 'TokenType' means
  note: --partial checks the rest, and 'attrgen coverage' lists what it leaves out
  x.td:14:65: error: cannot check operand 'either' of 't.b': unknown C++ class 'HandleType'
  x.td:5:19: note: in this C++
  note: BindType, BindAttr, BindConstraint or BindFunction can say what 'HandleType' means
  x.td:15:83: error: cannot check attribute 'count' of 't.b': unknown C++ function 'isEven'
  x.td:8:27: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto isEven(Attribute x1)", "...">;
  x.td:13:21: error: cannot check condition 'it fits' of 't.b': unknown C++ function 'fits'
  x.td:13:44: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto fits(Operation x1)", "...">;
  x.td:7:5: warning: cannot check constraint 'Unused': unknown C++ function 'isOdd'
  x.td:7:19: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto isOdd(Attribute x1)", "...">;
  note: no op or rule uses it, but its generated predicate accepts too much
  4 errors

With --partial one line says what is left out, and the header says it for each op:

  $ attrgen gen x.td -o x.c --partial
  x.td: note: not checked, or only in part: 1 attribute, 3 operands, 1 result, 1 condition, 1 rule, 1 constraint, 1 trait, 1 interface, 2 verifiers; see 'attrgen coverage'
  $ grep -c 'Not checked' x.h
  2

What could be translated is still checked, and nothing else is rejected:

  $ attrgen verify x.td --partial - 2>&1 <<'END' | grep error
  > %v:3 = "u.values"() : () -> (i1, tensor<2xi1>, f32)
  > %0 = "t.b"(%v#0, %v#0, %v#1) {count = 3, parity = 1} : (i1, i1, tensor<2xi1>) -> i1
  > %1 = "t.b"(%v#0, %v#0, %v#2) {count = "3"} : (i1, i1, f32) -> i1
  > END
  <stdin>:3:31: error: 't.b' op attribute 'count' failed to satisfy constraint: 64-bit signless integer attribute that is even [B]
  <stdin>:3:6: error: 't.b' op operand #2 must be tensor of handle values, but got 'f32' [B]
  2 errors

Coverage puts first the name whose binding would complete most:

  $ attrgen coverage x.td
                declared   checked   in part  not at all
  attributes           2         1         1           0    50.0%
  operands             4         1         1           2    25.0%
  results              1         0         0           1     0.0%
  conditions           1         0         0           1     0.0%
  rules                1         0         0           1     0.0%
  constraints          1         0         0           1     0.0%
  traits               2         1         0           1    50.0%
  interfaces           1         0         0           1     0.0%
  verifiers            2         0         0           2     0.0%
  
  Ops that are checked in full: 1 of 2.
  
  completes   affects  C++ name that a binding could supply
          2         3  HandleType
          2         2  isEven
          1         2  TokenType
          1         1  fits
          1         1  isOdd
  
  completes   affects  other cause
          2         2  a hand-written verifier is C++
          1         1  a native trait is C++
          1         1  an interface is C++
  
  Not checked:
  x.td:14:65: operand 'either' of 't.b': unknown C++ class 'HandleType' (and 1 more)
  x.td:15:43: part of operand 'handles' of 't.b': unknown C++ class 'HandleType'
  x.td:16:23: an unnamed result of 't.b': unknown C++ class 'HandleType'
  x.td:15:83: part of attribute 'count' of 't.b': unknown C++ function 'isEven'
  x.td:19:5: rule 'Parity': unknown C++ function 'isEven'
  x.td:14:30: operand 'token' of 't.b': unknown C++ class 'TokenType'
  x.td:13:21: condition 'it fits' of 't.b': unknown C++ function 'fits'
  x.td:7:5: constraint 'Unused': unknown C++ function 'isOdd'
  x.td:4:64: verifier 'hasOperationAttrVerify' of 't': a hand-written verifier is C++
  x.td:17:21: verifier 'hasVerifier' of 't.b': a hand-written verifier is C++
  x.td:12:21: trait 'Mine' of 't.b': a native trait is C++
  x.td:12:44: interface 'LoopLikeOpInterface' of 't.b': an interface is C++
  $ attrgen coverage x.td --format json > x.json
  $ python3 - <<'END'
  > import json
  > report = json.load(open("x.json"))
  > print(report["ops"], report["complete_ops"], report["totals"]["operand"])
  > print(report["causes"][0])
  > print(*(item for item in report["unchecked"] if item["name"] == "either"))
  > END
  2 1 {'declared': 4, 'checked': 1, 'partly': 1, 'unchecked': 2}
  {'reason': "unknown C++ class 'HandleType'", 'cpp_name': 'HandleType', 'completes': 2, 'affects': 3}
  {'file': 'x.td', 'line': 14, 'column': 65, 'owner': 't.b', 'part': 'operand', 'name': 'either', 'reason': "unknown C++ class 'HandleType'", 'partly': False, 'causes': [2, 0]}

Binding it gains what was promised:

  $ echo 'def : BindType<"HandleType", "t.handle">;' >> x.td
  $ attrgen coverage x.td | grep -e ^operands -e ^results -e Type$
  operands             4         2         0           2    50.0%
  results              1         1         0           0   100.0%
          2         2  TokenType

With nothing left out:

  $ printf 'include "attrgen.td"\ndef : AttrRule<"a", StrAttr>;\n' | attrgen coverage -
                declared   checked   in part  not at all
  rules                1         1         0           0   100.0%
  
  All that is declared is checked.

Users' text cannot steer the terminal or break the JSON:

  $ printf 'include "attrgen.td"\ndef T : Dialect { let name = "t"; }\ndef A : Op<T, "a\033[2J\\"", [NativeOpTrait<"%%n\\n\377">]>;\n' > odd.td
  $ attrgen coverage odd.td | tail -n 1
  odd.td:3:27: trait '%n\0A\FF' of 't.a\1B[2J"': a native trait is C++
  $ attrgen coverage odd.td --format json | python3 -c 'import json, sys; print(ascii(json.load(sys.stdin)["unchecked"]))'
  [{'file': 'odd.td', 'line': 3, 'column': 27, 'owner': 't.a\x1b[2J"', 'part': 'trait', 'name': '%n\n\ufffd', 'reason': 'a native trait is C++', 'partly': False, 'causes': [0]}]

A use is listed as lenient if it asks what the text of IR may not say:

  $ cat > lenient.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > def A : Op<T, "a"> { let arguments = (ins AnyShaped:$x, TensorOf<[F32]>:$y, I64ArrayAttr:$z); }
  > END
  $ attrgen coverage lenient.td | tail -n 2
  Lenient where the IR's text may not say enough:
  lenient.td:3:53: operand 'x' of 't.a'
  $ attrgen coverage lenient.td --format json | python3 -c 'import json, sys; print(json.load(sys.stdin)["lenient"])'
  [{'file': 'lenient.td', 'line': 3, 'column': 53, 'owner': 't.a', 'part': 'operand', 'name': 'x'}]
