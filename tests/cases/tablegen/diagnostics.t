An error shows its line, a caret, and the includes and instantiations that led there.

  $ mkdir lib
  $ echo 'class Ratio<int n> { int v = !div(100, n); }' > lib/ratio.td
  $ echo 'include "ratio.td"' > lib/all.td
  $ cat > chain.td <<'EOF'
  > include "all.td"
  > class Scaled<int n> { int v = Ratio<n>.v; }
  > multiclass Pair<int n> { def _first : Scaled<n>; }
  > defm zero : Pair<0>;
  > EOF
  $ attrgen records -I lib chain.td
  lib/ratio.td:1:30: error: division by zero
  class Ratio<int n> { int v = !div(100, n); }
                               ^~~~~~~~~~~~
  lib/all.td:1:9: note: included from here
  chain.td:1:9: note: included from here
  chain.td:2:31: note: in this instance of 'Ratio'
  class Scaled<int n> { int v = Ratio<n>.v; }
                                ^~~~~~~~
  chain.td:3:30: note: in the def 'zero_first'
  multiclass Pair<int n> { def _first : Scaled<n>; }
                               ^~~~~~
  chain.td:4:13: note: in this defm
  defm zero : Pair<0>;
              ^~~~~~~
  [1]

What arises in a base file is reported at the user's def.

  $ printf 'include "mlir/IR/OpBase.td"\ndef Nameless : Dialect;\n' | attrgen records - 2>&1 |
  >   grep -o '^<stdin>.*\|^<built-in>\|note:.*'
  <stdin>:2:5: error: cannot resolve 'cppNamespace': the field 'name' is unset
  <built-in>
  note: it arises here

One run finds several mistakes, suggests what was meant, and says nothing of what follows from them.

  $ cat > mistakes.td <<'EOF'
  > class Attr<string text> { string summary = text; }
  > def Padding : Attr<"padding">;
  > multiclass Both { def _a; }
  > def a : Atr<"a"> { let summary = text; }
  > def b : Attr<"b"> { let sumary = Padding.summry; }
  > def c { Attr first = Paddng; Attr second = a; string s = a.summary; Atrr third = [1]; }
  > def d : Attr<txet = "d"> { string s = !strconcta("a", "b"); Attr bare = Attr; }
  > defm e : Boht;
  > def f : Both;
  > class Broken : Missing { int v = inherited; }
  > def g : Broken { let other = Broken<>.more; Attr as_attr = g; }
  > EOF
  $ attrgen records mistakes.td 2>&1 | grep 'error\|note'
  mistakes.td:4:9: error: unknown class 'Atr'
  mistakes.td:4:9: note: did you mean 'Attr'?
  mistakes.td:5:42: error: 'Padding' has no field 'summry'
  mistakes.td:5:42: note: did you mean 'summary'?
  mistakes.td:5:25: error: unknown field 'sumary'
  mistakes.td:5:25: note: did you mean 'summary'?
  mistakes.td:6:22: error: unknown name 'Paddng'
  mistakes.td:6:22: note: did you mean 'Padding'?
  mistakes.td:6:69: error: unknown type 'Atrr'
  mistakes.td:6:69: note: did you mean 'Attr'?
  mistakes.td:7:14: error: 'Attr' has no template argument 'txet'
  mistakes.td:7:14: note: did you mean 'text'?
  mistakes.td:7:39: error: unknown operator '!strconcta'
  mistakes.td:7:39: note: did you mean 'strconcat'?
  mistakes.td:7:73: error: unknown name 'Attr'
  note: 'Attr' is a class; a value of it needs <>
  mistakes.td:8:10: error: unknown multiclass 'Boht'
  mistakes.td:8:10: note: did you mean 'Both'?
  mistakes.td:9:9: error: unknown class 'Both'
  note: 'Both' is a multiclass, for defm
  mistakes.td:10:16: error: unknown class 'Missing'
  11 errors

After a syntax error, parsing goes on at the next statement.

  $ cat > syntax.td <<'EOF'
  > def a {
  >   int first = 1
  >   int second = 2;
  > }
  > def b { string s = "open; }
  > }
  > def c : ;
  > def d { int naïve = 1; }
  > def e { int v = 1 #, }
  > EOF
  $ attrgen records syntax.td 2>&1 | grep 'error\|note'
  syntax.td:2:16: error: expected ';'
  syntax.td:3:3: note: found 'int'
  syntax.td:5:20: error: this string has no closing '"' on its line
  syntax.td:7:9: error: expected a name, found ';'
  syntax.td:8:15: error: unexpected character U+00EF
  syntax.td:9:20: error: expected a value or ';', found ','
  5 errors

A loop reports a mistake once, while each def that makes it has its own.

  $ cat > repeated.td <<'EOF'
  > class Small<int n> { assert !lt(n, 10), "too large"; }
  > foreach i = 10...100000 in def : Small<i>;
  > EOF
  $ attrgen records repeated.td 2>&1 | grep -c 'error:'
  1
  $ { head -n 1 repeated.td; echo 'def a : Small<10>; def b : Small<10>;'; } |
  >   attrgen records - 2>&1 | grep 'error\|note'
  <stdin>:1:29: error: assertion failed: too large
  <stdin>:2:5: note: in the def 'a'
  <stdin>:1:29: error: assertion failed: too large
  <stdin>:2:24: note: in the def 'b'
  2 errors

Fifty errors end the run.

  $ yes 'def : Missing;' | head -n 500 | attrgen records - 2>&1 | tail -n 1
  50 errors
  $ yes 'def : ;' | head -n 500 | attrgen records - 2>&1 | tail -n 1
  50 errors

Text from the file cannot steer the terminal.

  $ printf 'assert 0, "\033[2J%%n";\n' | attrgen records -
  <stdin>:1:8: error: assertion failed: \1B[2J%n
  assert 0, "\1B[2J%n";
         ^
  [1]
