A large input is mapped. This one fills its last page, and ends inside a token.

  $ . "$TESTDIR/setup.sh"
  $ { cat bad.mlir; printf '%*s' $((2097152 - $(wc -c <bad.mlir) - 4)) ''; printf '"x.y'; } >cut.mlir
  $ attrgen verify nn.td cut.mlir 2>&1 | grep error:
  cut.mlir:2:2097109: error: expected '"' in string literal

One that shrinks while it is being checked gets a message, not a crash.

  $ { cat bad.mlir; printf '%2000000s' ''; } >large.mlir
  $ attrgen verify nn.td large.mlir 2>&1 | tail -n 1
  1 error
  $ echo 'include "attrgen.td" def R : Rule { let require = OpSatisfies<"cuts">; }' >cut.td
  $ cat >cut.c <<'END'
  > #include "cut.h"
  > #include <unistd.h>
  > bool cuts(const ag_op *op) { return truncate("large.mlir", 0) != 0; }
  > END
  $ attrgen verify cut.td large.mlir --with cut.c
  error: an input file changed while it was being read
  [2]
