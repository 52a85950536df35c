  $ if [ -n "$SANITIZED" ]; then ulimit -s 32768; else ulimit -v 1000000; fi

`chain N FIRST STEP USE` defines P0 as FIRST and each next record as STEP, in which @ is the one
before. `text PYTHON` is an attribute whose predicate is the C++ that PYTHON makes.

  $ start() { echo 'include "attrgen.td"'; }
  $ chain() {
  >   start; echo "def P0 : $2;"
  >   for ((i = 1; i <= $1; i++)); do echo "def P$i : ${3//@/P$((i - 1))};"; done
  >   echo "def Deep : Attr<P$1, \"deep\">;"
  > }
  $ text() { start; python3 -c "print('def Deep : Attr<CPred<[{ ' + $1 + ' }]>, \"deep\">;')"; }
  $ gen() { attrgen gen - -o out.c 2>&1 | grep -o '[0-9]*:[0-9]*: error.*'; return "${PIPESTATUS[0]}"; }
  $ leaf='CPred<"isa<UnitAttr>($_self)">'

A thousand levels of anything are translated.

  $ chain 1000 "$leaf" 'Neg<And<[@, CPred<"!isa<TypeAttr>($_self)">]>>' | gen
  $ chain 1000 "$leaf" 'Concat<"all_of(cast<ArrayAttr>($_self), [](Attribute a) { return ",
  >   SubstLeaves<"$_self", "a", @>, "; })">' | gen
  $ text '"!(" * 1000 + "isa<UnitAttr>($_self)" + ")" * 1000' | gen
  $ text '"[&] { return " * 1000 + "isa<UnitAttr>($_self)" + "; }()" * 1000' | gen
  $ text '"[&] { " + "if (isa<ArrayAttr>($_self)) " * 1000 + "return true; return false; }()"' | gen
  $ text '"cast<IntegerAttr>($_self).getInt()" + " + 1" * 1000' | gen

Past a limit, the def is refused.

  $ chain 5000 "$leaf" 'Neg<@>' | gen
  5003:5: error: Pred records nest more than 4096 deep
  [1]
  $ chain 5000 "$leaf" 'Concat<"", @, "">' | gen
  5003:5: error: Pred records nest more than 4096 deep
  [1]
  $ text '"!" * 7000 + "$_self"' | gen
  2:5: error: evaluating the C++ nests more than 6144 deep
  [1]
  $ text '"!" * 9000 + "$_self"' | gen
  2:5: error: the C++ nests more than 8192 deep
  [1]
  $ text '"(" * 200000 + "true" + ")" * 200000' | gen
  2:5: error: the C++ has more than 100000 brackets and operators open at once
  [1]

So is C++ that calls itself, however much stack each turn takes.

  $ text '"[](auto f) { return f(f); }([](auto f) { return f(f); })"' | gen
  2:5: error: evaluating the C++ nests more than 6144 deep
  [1]
  $ text '"[](auto f) { return f(f); }([](auto f) { return all_of(cast<ArrayAttr>($_self), [&](auto a) { return any_of({f}, f); }); })"' | gen
  2:5: error: evaluating the C++ nests more than 6144 deep
  [1]
  $ text '"[](auto f) { return f(f); }([](auto f) { for (auto a : cast<ArrayAttr>($_self)) if (f(f)) return true; return false; })"' | gen
  2:5: error: evaluating the C++ nests more than 6144 deep
  [1]
  $ { start; echo 'def D : Dialect { let name = "d"; }
  > def A : Op<D, "a", [PredOpTrait<"", CPred<"f()">>]> { let extraClassDeclaration = "bool f() { return f(); }"; }'; } | gen
  3:5: error: evaluating the C++ nests more than 6144 deep
  [1]
  $ { start; echo 'def D : Dialect { let name = "d"; }
  > def A : Op<D, "a", [PredOpTrait<"", CPred<"$n">>]> { let arguments = (ins DefaultValuedAttr<I64Attr, "$n">:$n); }'; } | gen
  3:5: error: Pred records nest more than 4096 deep
  [1]

And so is what doubles at each level: as records, as text, or as work.

  $ chain 60 "$leaf" 'And<[@, Neg<@>]>' | gen
  63:5: error: predicate expands to more than 1000000 operations
  [1]
  $ chain 60 "$leaf" 'SubstLeaves<"$_self", "f($_self, $_self)", @>' | gen
  63:5: error: predicate expands to more than 8388608 bytes of C++
  [1]
  $ chain 60 "$leaf" 'Concat<"", And<[@, @]>, "">' | gen
  63:5: error: predicate expands to more than 8388608 bytes of C++
  [1]
  $ text '"[] { auto f = [] { return 1; }; " + "auto f = [=] { return f() + f(); }; " * 60 + "return f(); }()"' | gen
  2:5: error: translating the predicate takes more than 4000000 steps
  [1]
  $ { start; echo 'foreach i = 1...100 in def C#i : Attr<CPred<"[] { auto f = [] { return " # i # "; }; " #
  >   !interleave(!listsplat("auto f = [=] { return f() + f(); };", 18), "") # "return f(); }()">>;'; } | gen
  2:28: error: translating all predicates takes more than 20000000 steps
  [1]
