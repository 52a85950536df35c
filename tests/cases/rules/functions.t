Users' C functions.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def Short : AttrSatisfies<"is_short", "short string">;
  > def Names : AttrRule<"names", StrListOf<Short>, "has '{value}' at {index}">;
  > def Name : AttrRule<"name", Short>;
  > def Leaves : Rule { let on = ["t.*"]; let require = Every<Descendant, OpSatisfies<"is_leaf">>; }
  > END
  $ cat >functions.c <<'END'
  > #include "rules.h"
  > #include <attrgen/attrgen.h>
  > bool is_short(const ag_attr *attr) {
  >   ag_str text;
  >   return ag_attr_get_string(attr, &text) && text.size < 3;
  > }
  > bool is_leaf(const ag_op *op) { return ag_op_region_count(op) == 0; }
  > END
  $ faults --with functions.c <<'END'
  > "t.a"() {names = "a,bc", name = "d"} : () -> ()
  > "t.b"() {names = "a,bcd", name = 1} : () -> ()
  > "t.c"() ({ "u.d"() ({}) : () -> () }) : () -> ()
  > END
  2: 't.b' op has 'bcd' at 1 [Names]
  2: 't.b' op attribute 'name' failed to satisfy constraint: short string [Name]
  3: 't.c' op must have only descendants that satisfy is_leaf() [Leaves]

The header declares them, so a checker links with the same file.

  $ attrgen gen rules.td -o rules.c --main
  $ grep -E 'bool is_(short|leaf)\(' rules.h
  bool is_short(const ag_attr *attr);
  bool is_leaf(const ag_op *op);
  $ pkg-config --cflags --libs attrgen | xargs cc -std=c11 -Wall -Wextra -Wpedantic -Wmissing-prototypes -Werror rules.c functions.c -o checker
  $ ./checker input.mlir 2>&1 | grep -c error:
  3

Without the file there is no verdict.

  $ attrgen verify rules.td input.mlir
  rules.td:2:27: error: the C function 'is_short' is not defined: name its file with --with FILE.c
  def Short : AttrSatisfies<"is_short", "short string">;
                            ^~~~~~~~~~
  rules.td:5:83: error: the C function 'is_leaf' is not defined: name its file with --with FILE.c
  def Leaves : Rule { let on = ["t.*"]; let require = Every<Descendant, OpSatisfies<"is_leaf">>; }
                                                                                    ^~~~~~~~~
  [2]

A name must be an identifier that C, C++ and attrgen leave free, and have one signature.

  $ mistakes <<'END'
  > def A : AttrRule<"a", AttrSatisfies<"abort", "">>;
  > def B : AttrRule<"a", AttrSatisfies<"f(0) || g", "">>;
  > def C : AttrRule<"a", AttrSatisfies<"", "">>;
  > def D : Rule { let require = OpSatisfies<"ag_op_erase">; }
  > def E : Rule { let require = OpSatisfies<"class">; }
  > def F : Rule { let require = And<[OpSatisfies<"both">, HasAttr<"a", AttrSatisfies<"both", "">>]>; }
  > END
  2:37: error: the name 'abort' is reserved, so it cannot be a C function of yours
  3:37: error: 'f(0) || g' is not the name of a C function
  4:37: error: '' is not the name of a C function
  5:42: error: the name 'ag_op_erase' is reserved, so it cannot be a C function of yours
  6:42: error: the name 'class' is reserved, so it cannot be a C function of yours
  7:47: error: the C function 'both' is used with two signatures, but C has no overloads

Any name that is left is the user's, also one that generated code would have used.

  $ rules <<'END'
  > def A : AttrRule<"a", ArrayAttrOf<AttrSatisfies<"attr", "good">>>;
  > def B : Rule { let require = And<[OpSatisfies<"run">, OpSatisfies<"op">, OpSatisfies<"holds_b">]>; }
  > END
  $ cat >functions.c <<'END'
  > #include "rules.h"
  > bool attr(const ag_attr *a) { return !a; }
  > bool run(const ag_op *o) { return o; }
  > bool op(const ag_op *o) { return o; }
  > bool holds_b(const ag_op *o) { return o; }
  > END
  $ faults --with functions.c <<'END'
  > "t.a"() {a = [1]} : () -> ()
  > END
  1: 't.a' op attribute 'a' failed to satisfy constraint: array of good [A]

A function of libc is not reached by naming it.

  $ rules <<'END'
  > def A : Rule { let require = OpSatisfies<"getpid">; }
  > END
  $ echo 'int unrelated;' >functions.c
  $ attrgen verify rules.td input.mlir --with functions.c >output 2>&1
  [2]
  $ grep -q getpid output
