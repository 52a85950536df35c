A mistake gets a caret inside the string, and a suggestion where there is one.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def A : Op<T, "a", [CelOpTrait<"m", "size(\"ab\") == inptu.rank">]> { let results = (outs AnyType:$input); }
  > def B : Op<T, "b", [CelOpTrait<"m", [{
  >     input.rank > 0 &&
  >     input.shpae[0] == 1 }]>]> { let results = (outs AnyType:$input); }
  > def : CelFunction<"twice", ["x"], "x * 2">;
  > def C : Op<T, "c", [CelOpTrait<"m", "twice(op.name) > 0">]>;
  > def D : Op<T, "d", [CelOpTrait<"m", "op.name == " # "nme">]>;
  > def E : Op<T, "e", [CelOpTrait<"has {size(nme)}", "op.name != ''">]>;
  > END
  $ attrgen gen rules.td -o out.c
  rules.td:2:54: error: the op has nothing named 'inptu'
  def A : Op<T, "a", [CelOpTrait<"m", "size(\"ab\") == inptu.rank">]> { let results = (outs AnyType:$input); }
                                                       ^~~~~
  rules.td:2:54: note: did you mean 'input'?
  rules.td:5:11: error: this type has no field 'shpae'
      input.shpae[0] == 1 }]>]> { let results = (outs AnyType:$input); }
            ^~~~~
  rules.td:5:11: note: did you mean 'shape'?
  rules.td:6:38: error: '*' cannot take (string, int); it takes (int, int) or (double, double)
  def : CelFunction<"twice", ["x"], "x * 2">;
                                       ^
  rules.td:7:38: note: in this call of 'twice'
  def C : Op<T, "c", [CelOpTrait<"m", "twice(op.name) > 0">]>;
                                       ^~~~~
  rules.td:8:54: error: the op has nothing named 'nme'
  def D : Op<T, "d", [CelOpTrait<"m", "op.name == " # "nme">]>;
                                                       ^~~
  rules.td:9:43: error: the op has nothing named 'nme'
  def E : Op<T, "e", [CelOpTrait<"has {size(nme)}", "op.name != ''">]>;
                                            ^~~
  5 errors
  [1]

Each kind of mistake, by its column in the expression.

  $ mistakes() {
  >   split -l 12 - part.
  >   for part in part.*; do twelve_mistakes <"$part"; done
  > }
  $ twelve_mistakes() {
  >   { echo 'def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"Fast", 1, "fast">]>; def : CelFunction<"f", ["x"], "x">;'
  >     echo 'class C<string n, code e> : Op<T, n, [CelOpTrait<"m", e>]> { let arguments = (ins I64Attr:$n, StrAttr:$s, I64ArrayAttr:$xs, Mode:$mode, AnyType:$t); }'
  >     awk '{ printf "def : C<\"o%d\", [{\n%s}]>;\n", NR, $0 }'
  >   } | rules
  >   attrgen gen rules.td -o out.c 2>&1 |
  >     sed -En 's/^rules.td:[0-9]+:([0-9]+): error:/\1:/p; s/.*note: (did you mean.*)/   \1/p'
  > }
  $ mistakes <<'END'
  > n >
  > n = 1
  > n > 0 and n < 9
  > (n > 0
  > $n > 0
  > s == 'open
  > s == '\q'
  > n > 9223372036854775808
  > n > 1u
  > s == b'x'
  > s != null
  > if > 0
  > in.rank > 0
  > Point{x: 1} == n
  > op.?attrs
  > duration(s) > 0
  > math.ceil(n) > 0
  > n + 1
  > n && true
  > n + s == 1
  > n + 1.0 > 0
  > n == s
  > t == 'f32'
  > s in xs
  > xs[s] == 1
  > (n > 0 ? n : s) == 1
  > {1: 2} == n
  > xs.size > 0
  > op.lo > 0
  > s.startswith('a')
  > s.split() == []
  > sise(xs) > 0
  > F23(t)
  > F32(n)
  > I64Attr(xs[0])
  > f(1, 2)
  > n.f()
  > n.all(x, x > 0)
  > xs.all(x > 0)
  > xs.all(1, true)
  > xs.all(x, x, true)
  > xs.all(x, y > 0)
  > xs.all(x, x)
  > has(xs[0])
  > mode == 'fsat'
  > s.matches(s)
  > s.matches('a(')
  > s.matches(r'\pL')
  > 1 / 0 == 1
  > len(xs) > 0
  > xs.length > 0
  > max(n, 1) > 2
  > s != NULL
  > n & 1 == 0
  > n < 1 << 3
  > t->rank > 0
  > t.element.kind != 'flaot'
  > t.kind in ['d.own', 'tensor', 'f32']
  > 'unsinged' == t.signedness
  > not has(n)
  > n if n > 0 else 1
  > 0 < n < 5
  > xs.contains(1)
  > t.dtype == t
  > t.getRank() == 1
  > t.element == f32
  > END
  3: expected an expression, but the expression ends
  3: CEL has no '='; did you mean '=='?
  7: expected an operator, found 'and'; CEL writes '&&'
  6: expected ')', but the expression ends
  1: names have no '$' in CEL; write 'n'
  6: this string is never closed
  7: this escape is not valid; in r'...' a backslash stands for itself
  5: this number is too large for an int
  5: checks have no 'uint'; leave out the 'u'
  6: checks have no 'bytes'; a string holds any bytes
  6: checks have no 'null'; has(name) tests whether something is there
  1: CEL reserves the word 'if'; an op's own name can be written op.if
  1: expected an expression, found 'in'; as a name it is written op.`in`
  1: checks have no messages to construct
  3: checks have no optional values; use has(x), or x.orValue(y)
  1: checks do not have CEL's function 'duration'
  6: unknown function 'math.ceil'
  1: expected a bool, but this is of type int
  1: expected a bool, but this is of type int
  3: '+' cannot take (int, string); it takes (int, int) or (double, double) or (string, string) or (list, list)
  3: '+' cannot take (int, double); it takes (int, int) or (double, double) or (string, string) or (list, list); double(n) converts an int
  3: '==' cannot compare int with string
  3: '==' cannot compare type with string; string(t) gives the spelling of a type
  3: 'in' cannot compare string with int
  3: '[]' cannot take (list(int), string); it takes (list, int) or (map, string)
  8: the two sides of '?:' are of types int and string
  2: the keys of a map must be strings, as those of a dictionary are
  4: this list(int) has no field 'size'; it is a function, so add '()'
  4: this op has no field 'lo'; its attributes are in 'attrs'
  3: unknown function 'startswith'
     did you mean 'startsWith'?
  3: 'split' cannot take string.split(); it takes string.split(string) or string.split(string, int)
  1: unknown function 'sise'
     did you mean 'size'?
  1: unknown function 'F23'
     did you mean 'F32'?
  1: 'F32' takes one argument, which is a type
  1: 'I64Attr' takes one argument, which is an attribute by its name
  1: 'f' takes 1 argument, not 2
  3: 'f' is a CelFunction, so it is written f(...)
  3: 'all' needs a list or a map, but has int
  4: 'all' is written list.all(x, condition) or list.all(i, x, condition)
  8: expected the name of a variable
  11: the two variables have one name
  11: the op has nothing named 'y'
  11: expected a bool, but this is of type int
  5: has() takes a name or a field; for a key, write 'key' in map
  9: enum 'Mode' has no case 'fsat'
     did you mean 'fast'?
  11: the pattern must be a constant, since it is compiled when generating
  11: bad regular expression, at byte 2: this '(' is never closed
  11: bad regular expression, at byte 1: checks do not have RE2's \p, \P, \B, \Q and \C
  1: this check always ends in an error: division by zero
  1: unknown function 'len'; CEL writes size(x)
  4: this list(int) has no field 'length'; CEL writes size(x)
  1: unknown function 'max'; CEL writes math.greatest(a, b)
  6: the op has nothing named 'NULL'; has(name) tests whether something is there
  3: CEL has no operators on bits; did you mean '&&'?
  7: CEL has no operators on bits
  2: CEL has no '->'; did you mean '.'?
  19: nothing has the kind 'flaot'
     did you mean 'float'?
  31: nothing has the kind 'f32'; string(t) gives the spelling of a type
  1: nothing has the signedness 'unsinged'
     did you mean 'unsigned'?
  5: expected an operator, found 'has'; CEL writes '!' for 'not'
  3: expected an operator, found 'if'; CEL writes condition ? a : b
  7: '<' cannot take (bool, int); it takes (number, number) or (string, string) or (bool, bool); a range is written a < x && x < b
  4: 'contains' cannot take list(int).contains(int); it takes string.contains(string); for a list, write x in xs
  39: cannot check condition 'm' of 't.o4': no type that is declared has a parameter 'dtype'; the element type is x.element
  3: unknown function 'getRank'; the rank is x.rank
  14: the op has nothing named 'f32'; a type is tested as in F32(t) or string(t) == 'f32'

A function is checked even if nothing calls it.

  $ rules <<'END'
  > def : CelFunction<"a", ["x"], "b(x)">;
  > def : CelFunction<"b", ["x"], "a(x)">;
  > def : CelFunction<"c", ["x", "x"], "x > limit">;
  > def : CelFunction<"c", ["1st"], "true">;
  > def Small : CelAttr<I64Attr, "small", "slef < 9">;
  > END
  $ attrgen gen rules.td -o out.c 2>&1 | grep -E '(error|note):'
  rules.td:3:32: error: 'a' calls itself, and CEL has no recursion
  rules.td:2:32: note: in this call of 'b'
  rules.td:4:30: error: the parameter 'x' is repeated
  rules.td:4:41: error: unknown name 'limit'; a CelFunction sees only its parameters
  rules.td:5:25: error: '1st' is not a name in CEL
  rules.td:5:19: error: the CelFunction 'c' is defined twice
  rules.td:4:1: note: first defined here
  rules.td:6:40: error: unknown name 'slef'; a constraint sees only its value, as 'self'
  rules.td:6:40: note: did you mean 'self'?

A default must satisfy its CelAttr.

  $ rules <<'END'
  > def Tile : CelAttr<I64Attr, "a multiple of 8", "self > 0 && self % 8 == 0">;
  > def Pair : CelAttr<DenseI64ArrayAttr, "a pair", "size(self) == 2">;
  > def A : Op<T, "a"> {
  >   let arguments = (ins DefaultValuedAttr<Tile, "16">:$good, DefaultValuedAttr<Pair, "{1, 2}">:$two,
  >                        DefaultValuedAttr<Tile, "12">:$bad);
  > }
  > END
  $ attrgen gen rules.td -o out.c 2>&1 | grep error:
  rules.td:6:54: error: the default 12 is wrong for attribute 'bad' of 't.a': it does not satisfy the constraint

A name on an op that no file declares is not known, which only --partial allows.

  $ rules <<'END'
  > def R : Rule { let on = ["x.op"]; let require = CelPred<"lo > 0 && has(op.attrs.hi)">; }
  > END
  $ attrgen gen rules.td -o out.c 2>&1 | grep error:
  rules.td:2:5: error: cannot check rule 'R': 'lo' has a meaning only in an op, or in a rule whose 'on' lists declared ops by name; any op's attributes are in op.attrs
  $ verify --partial <<'END'
  > "x.op"() {hi} : () -> ()
  > "x.op"() : () -> ()
  > END
  2: error: 'x.op' op must satisfy `lo > 0 && has(op.attrs.hi)`

A check that no op lists, and one that an op derives from instead. A negative index is an error only
if it is reached, so it gets a warning.

  $ rules <<'END'
  > def Used : CelOpTrait<"m", "op.name != ''">;
  > def Forgotten : CelOpTrait<"m", "false">;
  > def A : Op<T, "a", [TraitList<[Used]>]>, CelOpTrait<"m", "false">;
  > def B : Op<T, "b", [CelOpTrait<"m", "op.operands[-1].rank > 0">]>;
  > END
  $ attrgen gen rules.td -o out.c 2>&1 | grep 'warning:'
  rules.td:5:50: warning: an index cannot be negative; the last element is xs[size(xs) - 1]
  rules.td:3:5: warning: this check never runs: no op lists it among its traits, as in Op<DIALECT, NAME, [CHECK]>
  rules.td:4:5: warning: this check never runs: no op lists it among its traits, as in Op<DIALECT, NAME, [CHECK]>
