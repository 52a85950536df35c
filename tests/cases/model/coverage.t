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

  $ attrgen gen x.td -o x.c 2>&1 | grep -v '^ '

With --partial one line says what is left out, and the header says it for each op:

  $ attrgen gen x.td -o x.c --partial
  $ grep -c 'Not checked' x.h

What could be translated is still checked, and nothing else is rejected:

  $ attrgen verify x.td --partial - 2>&1 <<'END' | grep error
  > %v:3 = "u.values"() : () -> (i1, tensor<2xi1>, f32)
  > %0 = "t.b"(%v#0, %v#0, %v#1) {count = 3, parity = 1} : (i1, i1, tensor<2xi1>) -> i1
  > %1 = "t.b"(%v#0, %v#0, %v#2) {count = "3"} : (i1, i1, f32) -> i1
  > END

Coverage puts first the name whose binding would complete most:

  $ attrgen coverage x.td
  $ attrgen coverage x.td --format json > x.json
  $ python3 - <<'END'
  > import json
  > report = json.load(open("x.json"))
  > print(report["ops"], report["complete_ops"], report["totals"]["operand"])
  > print(report["causes"][0])
  > print(*(item for item in report["unchecked"] if item["name"] == "either"))
  > END

Binding it gains what was promised:

  $ echo 'def : BindType<"HandleType", "t.handle">;' >> x.td
  $ attrgen coverage x.td | grep -e ^operands -e ^results -e Type$

With nothing left out:

  $ printf 'include "attrgen.td"\ndef : AttrRule<"a", StrAttr>;\n' | attrgen coverage -

Users' text cannot steer the terminal or break the JSON:

  $ printf 'include "attrgen.td"\ndef T : Dialect { let name = "t"; }\ndef A : Op<T, "a\033[2J\\"", [NativeOpTrait<"%%n\\n\377">]>;\n' > odd.td
  $ attrgen coverage odd.td | tail -n 1
  $ attrgen coverage odd.td --format json | python3 -c 'import json, sys; print(ascii(json.load(sys.stdin)["unchecked"]))'
