  $ . "$TESTDIR/setup.sh"
  $ echo '"nn.pool"() <{padding = "SAEM"}> {name = ""} : () -> ()' >both.mlir
  $ attrgen gen --main nn.td -o checker.c && pkg-config --cflags --libs attrgen | xargs cc checker.c -o checker
  $ check() { ./checker "$@" 2>&1 | sed -E '/note:|^ *["^]/d; s/^[^ ]* (error|warning):.*\[/\1 [/'; echo "status ${PIPESTATUS[0]}"; }
  $ check both.mlir
  error [PoolOp]
  warning [Named]
  1 error and 1 warning
  status 1

--severity changes a rule by name, and the last setting wins.

  $ check both.mlir --severity PoolOp=warning
  warning [PoolOp]
  warning [Named]
  2 warnings
  status 0
  $ check both.mlir --severity PoolOp=off --severity Named=error
  error [Named]
  1 error
  status 1
  $ check both.mlir --severity '*=off' --severity 'Pool*=error'
  error [PoolOp]
  1 error
  status 1
  $ check both.mlir --rule PoolOp --severity PoolOp=off
  status 0

The names of the faults that no rule finds work too.

  $ echo '"nn.poll"() : () -> ()' >unknown.mlir
  $ check unknown.mlir --strict --severity undeclared-op=warning
  warning [undeclared-op]
  1 warning
  status 0
  $ check unknown.mlir --strict --severity undeclared-op=off
  status 0

--Werror spares a rule that was set to warn.

  $ check both.mlir --Werror
  error [PoolOp]
  error [Named]
  2 errors
  status 1
  $ check both.mlir --Werror --severity PoolOp=warning --severity Named=warning
  warning [PoolOp]
  warning [Named]
  2 warnings
  status 0

No setting hides an input that cannot be read.

  $ echo '"nn.pool"(' >broken.mlir
  $ ./checker broken.mlir --severity '*=off' 2>/dev/null
  [1]

Mistakes:

  $ ./checker both.mlir --severity PolOp=off
  checker: error: there is no rule 'PolOp'
  checker: note: did you mean 'PoolOp'?
  [2]
  $ ./checker both.mlir --severity PoolOp
  checker: error: option '--severity' needs NAME=error, NAME=warning or NAME=off, not 'PoolOp'
  [2]
  $ ./checker both.mlir --severity PoolOp=off --expect
  checker: error: --expect tests the rules as they are declared, so it takes neither --baseline nor --severity
  [2]

--Werror also applies to the warnings about a .td file, and nothing is written then.

  $ cat >odd.td <<'END'
  > include "nn.td"
  > def AOp : Op<NN, "a", [PredOpTrait<"lo is less", CPred<"$lo < $hi">>]> { let arguments = (ins I64Attr:$lo, I64Attr:$hi); }
  > END
  $ attrgen gen odd.td -o odd.c 2>&1 | grep -oE 'warning|error'
  warning
  $ rm odd.c odd.h
  $ attrgen gen odd.td -o odd.c --Werror 2>&1 | grep -oE 'warning|error'
  error
  $ ls odd.*
  odd.td
  $ attrgen verify odd.td good.mlir --Werror 2>/dev/null
  [2]
