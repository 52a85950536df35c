  $ . "$TESTDIR/setup.sh"

With --split-input-file each part is read on its own, and places count the lines of the whole file.

  $ cat >parts.mlir <<'END'
  > %0 = "x.y"() : () -> i1
  > // -----
  > "x.y"() : () -> nonsense
  >   // -----
  > // -----// IR Dump After Canonicalizer //----- //
  > %0 = "nn.pool"() : () -> i1
  > // ----- is no divider, and nor is
  > // ------
  > END
  $ attrgen print --split-input-file parts.mlir 2>log
  "builtin.module"() ({
    %0 = "x.y"() : () -> i1
  }) : () -> ()
  // -----
  // -----
  "builtin.module"() ({
  ^bb0:
  }) : () -> ()
  // -----
  "builtin.module"() ({
    %0 = "nn.pool"() : () -> i1
  }) : () -> ()
  [1]
  $ grep error log
  parts.mlir:3:16: error: expected non-function type
  1 error
  $ attrgen gen nn.td -o nn.c --main && pkg-config --cflags --libs attrgen | xargs cc nn.c -o check
  $ ./check --split-input-file parts.mlir 2>&1 | grep error | tee expected
  parts.mlir:3:16: error: expected non-function type
  parts.mlir:6:6: error: 'nn.pool' op requires zero results [PoolOp]
  parts.mlir:6:6: error: 'nn.pool' op requires attribute 'padding' [PoolOp]
  3 errors
  $ sed -i 's/$/\r/' parts.mlir
  $ attrgen verify nn.td parts.mlir --split-input-file 2>&1 | grep error | diff - expected

A divider may be the first line or the last.

  $ printf '\xef\xbb\xbf// -----\n"x.y"() : () -> ()\n// -----' | attrgen print --split-input-file - | grep -n -e ---
  4:// -----
  8:// -----

Without the option a divider is a comment.

  $ printf '"x.y"() : () -> ()\n// -----\n"x.y"() : () -> ()' | attrgen print - | grep -c module
  1

An input that holds nothing passes with a warning, since the tool that wrote it may have failed.

  $ ./check - </dev/null
  <stdin>: warning: the input is empty: it holds no op
  1 warning
  $ printf '\xef\xbb\xbf\r\n// no ops\n' | attrgen print - >/dev/null
  <stdin>: warning: the input is empty: it holds no op
  1 warning
  $ echo 'module {}' | ./check -

Lines from the middle of a dump use values and locations that they do not define. That is an error,
and the ops are checked all the same. A function's isolation is not blamed.

  $ cat >snippet.mlir <<'END'
  > func.func @f() {
  >   "nn.pool"(%7) <{padding = "SAEM"}> : (f32) -> () loc(#loc12)
  >   return
  > }
  > END
  $ ./check snippet.mlir 2>&1 | grep error: | cut -c -70
  snippet.mlir:2:13: error: use of undeclared SSA value name
  snippet.mlir:2:3: error: 'nn.pool' op requires zero operands [PoolOp]
  snippet.mlir:2:19: error: 'nn.pool' op attribute 'padding' failed to s
  $ echo '"nn.pool"() : () -> () loc(#loc12)' | ./check - 2>&1 | grep error:
  <stdin>:1:28: error: operation location alias was never defined
  <stdin>:1:1: error: 'nn.pool' op requires attribute 'padding' [PoolOp]
  $ attrgen print snippet.mlir 2>/dev/null
  [1]
