A check on an op of ordinary size allocates nothing: verifying 500 ops takes as many allocations as
verifying one. A large op takes scratch memory from the context's allocator, and gives it back.
The first check reads the parent, so that the ops cannot share a verdict.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > def A : Op<T, "a", [
  >     CelOpTrait<"fused", "out.shape == lists.range(2).map(d, perm[d] + 1) && has(op.parent)">,
  >     CelOpTrait<"stored", "(perm + perm).reverse().distinct().map(d, string(d)).join() != ''">]> {
  >   let arguments = (ins ElementsAttr:$perm);
  >   let results = (outs AnyRankedTensor:$out);
  > }
  > END
  $ attrgen gen rules.td -o rules.c
  $ cat >main.c <<'END'
  > #include "rules.h"
  > #include <attrgen/attrgen.h>
  > #include <stdio.h>
  > #include <stdlib.h>
  > static long calls, live;
  > static void *count(void *user, void *block, size_t size) {
  >   calls += size > 0;
  >   live += (size > 0) - (block != NULL);
  >   return size ? realloc(block, size) : (free(block), NULL);
  > }
  > int main(int argc, char **argv) {
  >   ag_context *context = ag_context_new(&(ag_allocator){count, NULL});
  >   const ag_op *module = ag_read_file(context, "-", NULL);
  >   ag_verifier *verifier;
  >   if (ag_verifier_new((const ag_rules *[]){&rules_rules}, 1, &verifier) != AG_OK)
  >     return 1;
  >   calls = live = 0;
  >   ag_status status = ag_verify(verifier, module, NULL);
  >   printf("%ld\n", calls);
  >   int has_failed = status != AG_OK || live != 0;
  >   ag_verifier_free(verifier);
  >   ag_context_free(context);
  >   return has_failed;
  > }
  > END
  $ pkg-config --cflags --libs attrgen | xargs cc main.c rules.c -o count
  $ ops() { seq -f "%%%g = \"t.a\"() {perm = dense<1> : tensor<$2xi64>} : () -> tensor<2x2xf32>" "$1"; }
  $ one=$(ops 1 8 | ./count) && many=$(ops 500 8 | ./count) && large=$(ops 1 1000 | ./count)
  $ test "$many" -eq "$one" && test "$large" -gt "$one"
