verify runs a C compiler in a private folder, which it always removes.

  $ . "$TESTDIR/setup.sh"
  $ mkdir 'temporary $folder' && export TMPDIR='temporary $folder'
  $ compiler() { printf '#!/bin/sh\n%s\n' "$1" >'my cc' && chmod +x 'my cc'; }

$CC may cross-compile, so it is not used. $ATTRGEN_CC is one program, and no shell reads it.

  $ CC=false attrgen verify nn.td good.mlir
  $ ATTRGEN_CC='cc; touch ran' attrgen verify nn.td good.mlir
  attrgen: error: cannot run the C compiler 'cc; touch ran': No such file or directory
  attrgen: note: install one, or set ATTRGEN_CC to the name or path of one program
  [2]
  $ export ATTRGEN_CC='./my cc'
  $ compiler 'exec cc "$@"'
  $ attrgen verify nn.td good.mlir

A compiler that fails, dies or makes nothing that loads.

  $ compiler 'printf "no \033[2J luck\n"; exit 3'
  $ attrgen verify nn.td good.mlir
  no \1B[2J luck
  attrgen: error: the C compiler './my cc' failed with status 3
  [2]
  $ compiler 'kill -KILL $$'
  $ attrgen verify nn.td good.mlir
  attrgen: error: the C compiler './my cc' was stopped
  [2]
  $ compiler true
  $ attrgen verify nn.td good.mlir 2>&1 | sed 's/attrgen-....../X/'
  attrgen: error: cannot load the compiled rules: ./temporary $folder/X/rules.so: cannot open shared object file: No such file or directory
  attrgen: note: TMPDIR must name a folder that allows execution, and ATTRGEN_CC a compiler for this machine

An interrupt ends the compiler too, and then attrgen by the same signal.

  $ compiler 'echo $$ >compiler.pid; touch "$TMPDIR/litter"; kill -TERM $PPID; exec sleep 600'
  $ python3 -c 'import subprocess; print(subprocess.call("attrgen verify nn.td good.mlir".split()))'
  attrgen: error: the C compiler './my cc' was stopped
  -15
  $ kill -0 "$(cat compiler.pid)" 2>/dev/null
  [1]

  $ unset ATTRGEN_CC
  $ TMPDIR=nowhere attrgen verify nn.td good.mlir
  attrgen: error: cannot make a temporary folder in 'nowhere': No such file or directory
  [2]
  $ ls -A "$TMPDIR"

Only --with adds code. A rule cannot reach libc, nor the runtime.

  $ calling() { printf 'include "attrgen.td"\ndef R : AttrRule<"padding", AttrSatisfies<"%s", "fine">>;\n' "$1" >calls.td; }
  $ echo 'int unrelated;' >unrelated.c
  $ calling abort
  $ attrgen verify calls.td good.mlir
  calls.td:2:43: error: the name 'abort' is reserved, so it cannot be a C function of yours
  def R : AttrRule<"padding", AttrSatisfies<"abort", "fine">>;
                                            ^~~~~~~
  [2]
  $ for name in abort system atexit ag_context_free __cxa_finalize _init; do
  >   calling $name
  >   attrgen verify calls.td good.mlir --with unrelated.c 2>/dev/null || echo "$name: $?"
  > done
  abort: 2
  system: 2
  atexit: 2
  ag_context_free: 2
  __cxa_finalize: 2
  _init: 2

Those files may include the generated header, and have any name.

  $ calling is_fine
  $ cat >'-o x.c' <<'END'
  > #include "calls.h"
  > bool is_fine(const ag_attr *attr) {
  >   ag_str text;
  >   return ag_attr_get_string(attr, &text) && ag_str_equal(text, AG_STR("SAME"));
  > }
  > END
  $ attrgen verify calls.td good.mlir bad.mlir --with='-o x.c' 2>&1 | grep error
  bad.mlir:1:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: fine [R]
  1 error
  $ attrgen verify calls.td good.mlir --with missing.c 2>&1 | tail -n 1
  attrgen: error: the C compiler 'cc' failed with status 1
  $ ls -A "$TMPDIR"
