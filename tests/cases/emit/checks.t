The benchmark's checks in CEL give the verdicts of those written by hand, on ops with random
mistakes and dynamic sizes.

  $ cat >main.c <<'END'
  > // Verifies standard input. Prints the line of each fault, and how often verifying allocated.
  > #include "bench.h"
  > #include <stdio.h>
  > #include <stdlib.h>
  > static void *reallocate(void *count, void *block, size_t size) {
  >   *(size_t *)count += size > 0;
  >   if (size > 0)
  >     return realloc(block, size);
  >   free(block);
  >   return NULL;
  > }
  > static void print_line(void *user, const ag_diagnostic *fault) {
  >   (void)user;
  >   printf("%zu\n", fault->place.line);
  > }
  > int main(void) {
  >   static char text[1 << 20];
  >   size_t size = fread(text, 1, sizeof text, stdin), count = 0;
  >   ag_allocator counting = {reallocate, &count};
  >   ag_context *context = ag_context_new(&counting);
  >   const ag_op *module = ag_read(context, "input", (ag_str){text, size}, NULL);
  >   ag_verifier *verifier = NULL;
  >   if (!module || ag_verifier_new((const ag_rules *[]){&bench_rules}, 1, &verifier) != AG_OK)
  >     return 2;
  >   count = 0;
  >   ag_status status = ag_verify(verifier, module, &(ag_sink){.report = print_line});
  >   printf("%zu allocations\n", count);
  >   ag_verifier_free(verifier);
  >   ag_context_free(context);
  >   return status != AG_OK;
  > }
  > END
  $ attrgen gen "$ROOT/tests/bench/checks.td" -o bench.c
  $ pkg-config --cflags --libs attrgen | xargs cc -std=c11 -Wall -Wextra -Wshadow -Wconversion -Werror \
  >   bench.c "$ROOT/tests/bench/checks_by_hand.c" main.c -o check
  $ for way in cel c; do "$TESTDIR/random_ops.py" $way | ./check | sed '$d' >$way.faults; done
  $ cmp cel.faults c.faults && test "$(wc -l <c.faults)" -gt 500 && test "$(wc -l <c.faults)" -lt 1500

Ops that pass them allocate no more than ops without a check, for which the verifier may keep verdicts.

  $ for way in cel none; do "$TESTDIR/random_ops.py" $way --valid | ./check >$way.count; done
  $ cmp cel.count none.count && sed 's/^[0-9]* /N /' cel.count
  N allocations
