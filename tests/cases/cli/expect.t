  $ . "$TESTDIR/setup.sh"

Every way to say what is expected, and where. Parts are read apart, so they may use one name.

  $ cat >all.mlir <<'END'
  > %0 = "x.y"() : () -> i1
  > "nn.pool"() : () -> ()  // expected-error {{requires attribute 'padding'}}
  > // expected-error @+2 {{failed to satisfy}}
  > // expected-note @below {{did you mean}}
  > "nn.pool"() <{padding = "SAEM"}> : () -> ()
  > // -----
  > %0 = "x.y"() {name = ""} : () -> i1
  > // expected-warning@above {{has an empty name}}
  > "nn.pool"() : () -> ()
  > // expected-error-re @-1 {{'nn.pool' op {{re[a-z]{6}}} attribute}}
  > // -----
  > // expected-error @unknown {{requires}}
  > "nn.pool"() : () -> ()
  > // -----
  > // expected-error @below {{undeclared}}
  > "x.y"(%nothing) : (i1) -> ()
  > END
  $ attrgen verify --expect nn.td all.mlir
  $ sed 's/$/\r/' all.mlir | attrgen verify --expect nn.td -

What was not expected, and what did not come.

  $ cat >wrong.mlir <<'END'
  > // -----
  > // expected-error @below {{something else}}
  > "nn.pool"() {name = ""} : () -> ()
  > END
  $ attrgen verify --expect nn.td wrong.mlir 2>log
  [1]
  $ grep -E 'error(:|s)' log
  wrong.mlir:3:1: error: unexpected error: 'nn.pool' op requires attribute 'padding' [PoolOp]
  wrong.mlir:3:14: error: unexpected warning: 'nn.pool' op has an empty name [Named]
  wrong.mlir:2:4: error: expected error "something else" was not produced
  3 errors

A comment that cannot be understood is an error, since it would test nothing.

  $ cat >mistakes.mlir <<'END'
  > // expected-error @above {{x}}
  > // expected-error @-9 {{x}}
  > // expected-error @next {{x}}
  > // expected-error {{x}
  > // expected-error-re {{{{(}}}}
  > // expected-eror {{x}}
  > END
  $ attrgen verify --expect nn.td all.mlir mistakes.mlir 2>&1 | grep error:
  mistakes.mlir:1:4: error: expected @+N, @-N, @above or @below, with a line there
  mistakes.mlir:2:4: error: expected @+N, @-N, @above or @below, with a line there
  mistakes.mlir:3:4: error: expected @+N, @-N, @above or @below, with a line there
  mistakes.mlir:4:4: error: expected a part of the message between {{ and }}
  mistakes.mlir:5:4: error: this regular expression cannot be compiled
  mistakes.mlir:6:4: error: expected 'error', 'warning' or 'note' after 'expected-'
  $ tr '\n' '\r' <all.mlir | attrgen verify --expect nn.td - 2>&1 | grep -o 'error: lines end.*'
  error: lines end in a lone carriage return here; save the file with LF or CRLF line ends

Rules that never failed are listed, over all inputs and among those selected.

  $ attrgen verify --expect nn.td good.mlir
  nn.td:3: warning: this op's verifier never failed, so no test shows that it works [PoolOp]
  nn.td:4: warning: this rule never failed, so no test shows that it works [Named]
  2 warnings
  $ attrgen verify --expect nn.td good.mlir --rule Named
  nn.td:4: warning: this rule never failed, so no test shows that it works [Named]
  1 warning
  $ attrgen verify --expect nn.td good.mlir all.mlir -j2

A file with many untested ops gets one warning, so that it does not bury the rules.

  $ { echo 'include "nn.td"'; echo 'def Many : Dialect { let name = "many"; }'
  >   for name in a b c d e f g h i j k; do echo "def Op_$name : Op<Many, \"$name\">;"; done; } >many.td
  $ attrgen verify --expect many.td good.mlir 2>&1 | grep warning: | sort
  many.td:3: warning: the verifiers of 11 ops in this file never failed: Op_a, Op_b, Op_c, Op_d, Op_e, Op_f, Op_g, Op_h, Op_i, Op_j, ...
  nn.td:3: warning: this op's verifier never failed, so no test shows that it works [PoolOp]
  nn.td:4: warning: this rule never failed, so no test shows that it works [Named]

A comment is met wherever its text stands in the message, whatever other comments begin like it.

  $ cat >anywhere.mlir <<'END'
  > // expected-error @unknown {{requires}}
  > // expected-error @unknown {{requires attribute 'padding'}}
  > // expected-error @unknown {{requires attribute 'padding'}}
  > // expected-error @unknown {{requires attribute 'pad'}}
  > // expected-error @unknown {{}}
  > // expected-warning @unknown {{requires}}
  > // expected-error-re @unknown {{{{re.*s}} attribute {{.p}}}}
  > // expected-error-re @unknown {{{{re.*s}} attribute {{.q}}}}
  > // expected-error-re @unknown {{{{g.$}}}}
  > "nn.pool"() : () -> ()
  > END
  $ attrgen verify --expect nn.td anywhere.mlir 2>&1 | grep error:
  anywhere.mlir:4:4: error: expected error "requires attribute 'pad'" was not produced
  anywhere.mlir:6:4: error: expected warning "requires" was not produced
  anywhere.mlir:8:4: error: expected error "{{re.*s}} attribute {{.q}}" was not produced
