An expression may nest 250 deep. A chain of && or || counts once.

  $ . "$TESTDIR/setup.sh"
  $ repeat() { awk -v text="$1" -v count="$2" 'BEGIN { while (count-- > 0) printf "%s", text }'; }
  $ check() {
  >   echo "def A : Op<T, \"a\", [CelOpTrait<\"m\", \"$1\">]> { let arguments = (ins I64Attr:\$n); }"
  > }
  $ generate() { attrgen gen rules.td -o out.c 2>&1 | grep -o 'error: .*'; }
  $ check "$(repeat - 248)n > 0" | rules; generate
  [1]
  $ check "$(repeat - 249)n > 0" | rules; generate
  error: the expression nests more than 250 deep
  $ check "$(repeat '(' 100000)n" | rules; generate
  error: the expression nests more than 250 deep
  $ check "$(seq -f 'n != %g &&' 300 | tr '\n' ' ') true" | rules; generate
  [1]

Functions that multiply each other's size are refused before they take long.

  $ { echo 'def : CelFunction<"f0", ["x"], "x + 1">;'
  >   echo 'foreach i = 1...40 in def : CelFunction<"f" # i, ["x"], "f" # !sub(i, 1) # "(x) * f" # !sub(i, 1) # "(-x)">;'
  >   check 'f40(n) > 0'
  > } | rules; generate
  error: with its functions written out, the expression has more than 20000 parts
  $ { echo 'def : CelFunction<"f0", ["x"], "x">;'
  >   echo 'foreach i = 1...1000 in def : CelFunction<"f" # i, ["x"], "f" # !sub(i, 1) # "(x + 1)">;'
  >   check 'f1000(n) > 0'
  > } | rules; generate
  error: with its functions written out, the expression has more than 1000 levels

One evaluation has 100 million steps and 64 MiB of scratch memory. Each run of an inner loop counts.

  $ rules <<'END'
  > class Check<string name, code check> : Op<T, name, [CelOpTrait<"it ends", check>]> {
  >   let arguments = (ins I64Attr:$n);
  > }
  > def : Check<"steps", "lists.range(n).all(i, lists.range(n).exists(j, j >= 0))">;
  > def : Check<"memory", "lists.range(n).map(i, -i).reverse()[0] <= 0">;
  > def : Check<"fused", "lists.range(n).map(i, -i).sum() < 0">;
  > END
  $ verify <<'END'
  > "t.steps"() {n = 9000} : () -> ()
  > "t.steps"() {n = 11000} : () -> ()
  > "t.steps"() {n = 9000000000} : () -> ()
  > "t.memory"() {n = 100000} : () -> ()
  > "t.memory"() {n = 5000000} : () -> ()
  > "t.fused"() {n = 5000000} : () -> ()
  > END
  2: error: 't.steps' op failed to verify that it ends
  2: note: the check ended in an error: the check takes more than 100000000 steps, in lists.range(n)
  2: note: it fails where i is 9089
  3: error: 't.steps' op failed to verify that it ends
  3: note: the check ended in an error: the list or string is too large for a check to read, in lists.range(n)
  5: error: 't.memory' op failed to verify that it ends
  5: note: the check ended in an error: the check needs more than 64 MiB of scratch memory, in lists.range(n).map(i, -i).reverse()[0]
