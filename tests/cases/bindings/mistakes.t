Mistakes in bindings, and the hints that lead to them.

  $ check() {
  >   { echo 'include "attrgen/bindings.td"'
  >     echo 'def NN : Dialect { let name = "nn"; }'
  >     echo "def NN_UseOp : Op<NN, \"use\"> { let arguments = (ins Type<CPred<[{$1}]>>:\$x); }"
  >     cat; } >nn.td
  >   attrgen gen nn.td -o nn.c 2>&1 | grep -E '^(nn.td:|note)' | grep -v -e --partial
  >   return "${PIPESTATUS[0]}"
  > }

The hint for an unknown name is a binding that can be written.

  $ check 'widthOf($_self, 2) <= kMost || cast<VectorType>($_self).fits("a", [] { return 1; })' </dev/null
  nn.td:3:154: error: cannot check operand 'x' of 'nn.use': unknown C++ function 'widthOf'
  nn.td:3:58: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto widthOf(Type x1, int64_t x2)", "...">;
  nn.td:3:154: error: cannot check operand 'x' of 'nn.use': unknown C++ member 'VectorType::fits'
  nn.td:3:58: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto VectorType::fits(StringRef x1, auto x2)", "...">;
  [1]
  $ check 'kMost == 1 || sizeOf<int>($_self) || isa<Mine>($_self) || isa<Yours>(1)' </dev/null
  nn.td:3:142: error: cannot check operand 'x' of 'nn.use': unknown C++ name 'kMost'
  nn.td:3:58: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto kMost", "...">;
  nn.td:3:142: error: cannot check operand 'x' of 'nn.use': unknown C++ function template 'sizeOf'
  nn.td:3:58: note: in this C++
  nn.td:3:142: error: cannot check operand 'x' of 'nn.use': unknown C++ class 'Mine'
  nn.td:3:58: note: in this C++
  note: BindType, BindAttr, BindConstraint or BindFunction can say what 'Mine' means
  nn.td:3:142: error: cannot check operand 'x' of 'nn.use': unknown C++ class 'Yours'
  nn.td:3:58: note: in this C++
  [1]

A test gives a bool. Its use as anything else is a warning.

  $ for use in 'widthOf($_self) <= 16' '$_self.isInteger(widthOf($_self))' '1 + $_self.size() == 2' \
  >     'widthOf($_self) == $_self.size() && !widthOf($_self) | true'; do
  >   check "$use" <<'END'
  > def : BindFunction<"widthOf", "width_of">;
  > def : BindConstraint<"Type::size", I8>;
  > END
  > done
  nn.td:3:58: warning: 'widthOf' is bound to a test, which gives a bool, but is used as a value
  note: BindExpression and BindExternal, from "attrgen/bindings.td", can give a value
  nn.td:4:1: note: bound here
  nn.td:3:58: warning: 'widthOf' is bound to a test, which gives a bool, but is used as a value
  note: BindExpression and BindExternal, from "attrgen/bindings.td", can give a value
  nn.td:4:1: note: bound here
  nn.td:3:58: warning: 'Type::size' is bound to a test, which gives a bool, but is used as a value
  note: BindExpression and BindExternal, from "attrgen/bindings.td", can give a value
  nn.td:5:1: note: bound here

Declarations and definitions must parse, and a name is either a test or a value.

  $ check 'true' <<'END'
  > def : BindExpression<"widthOf", "1">;
  > def : BindExpression<"int widthOf(Type", "1">;
  > def : BindExpression<"", "1">;
  > def : BindExpression<"int f()", "1 +">;
  > def : BindExpression<"int g()", "return 1; } + {">;
  > def : BindFunction<"h", "h">;
  > def : BindExpression<"int h()", "1">;
  > END
  nn.td:4:22: error: expected a C++ declaration such as "unsigned widthOf(Type type)"
  nn.td:5:22: error: expected a C++ declaration such as "unsigned widthOf(Type type)"
  nn.td:6:22: error: expected a C++ declaration such as "unsigned widthOf(Type type)"
  nn.td:7:33: error: cannot parse the C++: unexpected ';'
  nn.td:8:33: error: cannot parse the C++: unexpected 'return'
  nn.td:10:1: error: 'h' is bound already
  nn.td:9:1: note: by this binding
  [1]
  $ check 'widthOf($_self) < 8' <<'END'
  > def : BindExpression<"int widthof(Type type)", "1">;
  > END
  nn.td:3:90: error: cannot check operand 'x' of 'nn.use': unknown C++ function 'widthOf'
  nn.td:3:58: note: in this C++
  note: to say what it means, include "attrgen/bindings.td" and add: def : BindExpression<"auto widthOf(Type x1)", "...">;
  nn.td:4:1: warning: no predicate uses 'widthof'; did you mean 'widthOf'?
  [1]

C has fewer types than C++, and no overloads.

  $ check 'f(cast<ShapedType>($_self).getShape()) || g($_self)' <<'END'
  > def : BindExternal<"bool f(ArrayRef<int64_t> shape)", "f">;
  > def : BindExternal<"auto g(Type type)", "g">;
  > END
  nn.td:3:5: error: a C function cannot take 'ArrayRef', but only a bool, a number, a string or a part of the IR
  nn.td:4:1: note: in this C++
  nn.td:3:5: error: a C function cannot return 'auto', but only a bool, a number, a string or a part of the IR
  nn.td:5:1: note: in this C++
  [1]
  $ check 'f($_self) || g($_self) || h()' <<'END'
  > def : BindExternal<"bool f(Type type)", "f">;
  > def : BindExternal<"int g(Type type)", "f">;
  > def : BindExternal<"int h()", "free">;
  > END
  nn.td:5:40: error: the C function 'f' is used with two signatures, but C has no overloads
  nn.td:6:31: error: the name 'free' is reserved, so it cannot be a C function of yours
  [1]

CEL must give what is declared.

  $ check 'f($_self) || g($_self) || h($_self).empty() || i($_self)' <<'END'
  > def : BindCel<"int f(Type type)", "type.shape">;
  > def : BindCel<"int g(Type type)", "typo.rank">;
  > def : BindCel<"StringRef h(Type type)", "'a'">;
  > def : BindCel<"int i(Type type)", "1 +">;
  > END
  nn.td:4:36: error: the declaration gives int, but this is of type list(int)
  nn.td:5:36: error: unknown name 'typo'; a constraint sees only its value, as 'self'
  nn.td:5:36: note: did you mean 'type'?
  nn.td:7:38: error: expected an expression, but the expression ends
  nn.td:3:5: error: a BindCel cannot return 'StringRef', but only a bool, a number or a type
  nn.td:6:1: note: in this C++
  [1]

A verifier needs an op that has no other, and a name of its own.

  $ check 'f($_self)' <<'END'
  > def : BindFunction<"f", "f">;
  > def : BindVerifier<"nn.use", "f">;
  > def : BindVerifier<"nn.use", "a b">;
  > def : BindVerifier<"nn.usr", "g">;
  > def : BindVerifier<"NN_UseOp", "g">;
  > END
  nn.td:6:1: error: op 'nn.use' has a verifier already
  nn.td:5:1: note: by this binding
  nn.td:7:20: error: no def declares the op 'nn.usr'
  nn.td:7:20: note: did you mean 'nn.use'?
  nn.td:8:20: error: no def declares the op 'NN_UseOp'
  nn.td:8:20: note: did you mean 'nn.use'?
  nn.td:5:30: error: the C function 'f' is used with two signatures, but C has no overloads
  nn.td:6:30: error: 'a b' is not the name of a C function
  [1]
