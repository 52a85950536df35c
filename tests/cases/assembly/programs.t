Custom assembly in a --main checker, in a checker with a main of its own, and in a program.

  $ build() { cc -fdata-sections -ffunction-sections -Wl,--gc-sections -I"$ROOT/runtime/include" "$@" "$BUILD/runtime/libattrgen.a" -pthread; }
  $ cat >d.td <<'END'
  > include "mlir/IR/OpBase.td"
  > def D : Dialect { let name = "d"; }
  > def Wait : Op<D, "wait"> {
  >   let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$time);
  >   let assemblyFormat = "$time `milliseconds` attr-dict";
  > }
  > END
  $ echo 'd.wait 0 milliseconds' >input.mlir
  $ attrgen gen d.td --main -o checker.c && build checker.c -o checker && ./checker input.mlir 2>&1 | head -n 1
  input.mlir:1:1: error: 'd.wait' op attribute 'time' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive [Wait]

  $ cat >main.c <<'END'
  > #include "d.h"
  > #include <attrgen/checker.h>
  > int main(int argc, char *argv[]) {
  >   ag_context *context = ag_context_new(NULL);
  > #ifdef READS
  >   if (argc > 1)
  >     return ag_context_free(context), ag_checker_main_with_formats(argc, argv, (const ag_formats *[]){&d_formats}, 1, NULL);
  >   printf("%d ", ag_read_file(context, "input.mlir", NULL) != NULL);
  >   if (ag_context_use_formats(context, &d_formats) != AG_OK)
  >     return 2;
  >   const ag_op *op = ag_block_first_op(ag_op_body(ag_read_file(context, "input.mlir", NULL)));
  > #else
  >   const ag_op *op = ag_op_new(context, AG_STR("d.wait"), NULL);
  > #endif
  >   printf("%d %s\n", d_wait_is(op), ag_status_text(d_wait_verify(op, NULL)));
  >   ag_context_free(context);
  > }
  > END
  $ attrgen gen d.td -o d.c && build -DREADS main.c d.c -o reads && ./reads
  0 1 the input has errors
  $ ./reads input.mlir 2>&1 | head -n 1
  input.mlir:1:1: error: 'd.wait' op attribute 'time' failed to satisfy constraint: 32-bit signless integer attribute whose value is positive [Wait]

A program that never reads text has neither the formats nor the reader.

  $ build main.c d.c -o builds && ./builds
  1 the input has errors
  $ nm reads | grep -cE ' (d_formats|ag_follow_step)$'
  2
  $ nm builds | grep -E ' ag_follow_step$'
  [1]
  $ [ -n "$SANITIZED" ] || ! nm builds | grep ' d_formats$'
