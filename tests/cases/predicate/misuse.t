Whatever a builtin is called with, the result is a located error, a gap, or C that compiles and gives a
consistent verdict.

  $ "$TESTDIR/misuse.py" "$ROOT/docs/reference/builtins.md" 3 1
  $ attrgen gen --partial misuse.td -o misuse.c 2>/dev/null
  $ pkg-config --cflags attrgen | xargs cc -fsyntax-only -std=c11 -Wall -Wextra -Wpedantic -Werror \
  >   -Wno-tautological-overlap-compare misuse.c # some of the random predicates are tautologies
