  $ . "$TESTDIR/setup.sh"
  $ attrgen gen --main nn.td -o checker.c && pkg-config --cflags --libs attrgen | xargs cc checker.c -o checker
  $ PATH=$PWD:$PATH
  $ check() { checker --baseline known "$@" 2>&1 | grep -E 'error|warning|known|baseline' | cut -c-120; echo "status ${PIPESTATUS[0]}"; }
  $ pool() { echo "\"nn.pool\"() <{padding = \"$1\"}> ${2:-} : () -> ()"; }
  $ within() { echo "\"t.func\"() <{sym_name = \"$1\"}> ({"; cat; echo '}) : () -> ()'; }
  $ mkdir 'my models' && a='my models/a.mlir'
  $ { pool ONE; pool ONE; pool TWO '{name = ""}'; } | within f >"$a"

A baseline is written only on request.

  $ check "$a"
  checker: error: cannot read 'known': No such file or directory
  checker: note: add --update-baseline to write it
  status 2
  $ check "$a" bad.mlir --update-baseline
  known: note: known faults: 0 before, 5 now
  status 0
  $ cut -f 1-3,5 known | tr '\t' '|'
  attrgen baseline 1
  bad.mlir|-|PoolOp|padding = "SAEM"
  my models/a.mlir|@f|Named|name = ""
  my models/a.mlir|@f|PoolOp|padding = "ONE"
  my models/a.mlir|@f|PoolOp|padding = "ONE"
  my models/a.mlir|@f|PoolOp|padding = "TWO"
  $ check "$a" bad.mlir --Werror -j 2
  status 0

It survives edits elsewhere in the input, another working directory, and a move of the project.

  $ { pool SAME | within g; { pool TWO '{name = ""}'; pool VALID; pool ONE; echo; pool ONE; } | within f; } >"$a"
  $ check "$a"
  status 0
  $ mkdir moved && cp -r known 'my models' moved && (cd moved/my* && checker --baseline ../known ./a.mlir "$PWD/a.mlir")

A fault is new if it has another value, stands in another function or file, or is one too many.

  $ { pool ONE | within g; { pool NEW; pool ONE; pool ONE; pool ONE; } | within f; } >"$a"
  $ cp bad.mlir other.mlir
  $ check "$a" other.mlir
  my models/a.mlir:2:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose valu
  my models/a.mlir:5:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose valu
  my models/a.mlir:8:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose valu
  my models/a.mlir:8:15: note: the baseline admits 2 of exactly this fault, so the new one may be an earlier one
  other.mlir:1:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is S
  4 errors
  known: note: known faults that are gone: 2; --update-baseline removes them
  status 1

An update keeps what the run could not have found: other files, other rules, and an unreadable input.

  $ pool SAME >"$a"
  $ check "$a" --update-baseline --rule PoolOp
  known: note: known faults: 5 before, 2 now
  status 0
  $ echo '"nn.pool"(' >"$a"
  $ check "$a" missing.mlir --update-baseline
  my models/a.mlir:1:11: error: expected ')' to end operand list
  checker: error: cannot read 'missing.mlir': No such file or directory
  1 error
  known: note: known faults: 2 before, 2 now
  status 2
  $ cut -f 1,3 known | tr '\t' '|'
  attrgen baseline 1
  bad.mlir|PoolOp
  my models/a.mlir|Named

This is version 1 of the format, which must stay readable. It may be saved with a byte-order mark and CRLF.

  $ printf '\xef\xbb\xbfattrgen baseline 1\r\n\r\nbad.mlir\t-\tPoolOp\t%s\tpadding = "SAEM"' \
  >   "'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID" >known
  $ check bad.mlir
  status 0

Names and values cannot break a line, and standard input has a name.

  $ pool 'a\09b\0A' | within 'x\0Ay' >odd.mlir && rm known
  $ check - --update-baseline <odd.mlir
  known: note: known faults: 0 before, 1 now
  status 0
  $ check - <odd.mlir
  status 0
  $ cut -f 1,2,5 known | tr '\t' '|'
  attrgen baseline 1
  <stdin>|@x\0Ay|padding = "a\09b\0A"

A file that is no baseline is neither used nor replaced.

  $ echo '<<<<<<< HEAD' >>known && check bad.mlir --update-baseline
  known:3: error: expected a known fault: five fields with tabs between them
  status 2
  $ echo 'attrgen baseline 2' >known && check bad.mlir
  known:1: error: this attrgen reads only version 1 of the baseline format
  status 2
  $ checker bad.mlir --baseline good.mlir --update-baseline
  good.mlir:1: error: this is no baseline: its first line is not 'attrgen baseline 1'
  [2]
  $ checker bad.mlir --baseline /dev/null --update-baseline
  checker: error: cannot write '/dev/null': Invalid argument
  [2]
  $ checker bad.mlir --baseline no/folder --update-baseline
  checker: error: cannot write 'no/folder': No such file or directory
  [2]
  $ checker bad.mlir --update-baseline
  checker: error: --update-baseline needs --baseline FILE
  [2]
