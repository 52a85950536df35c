Whatever a builtin is called with, the result is a gap or C that compiles.

  $ "$TESTDIR/misuse.py" "$ROOT/docs/reference/builtins.md" 4 1 > misuse.td
  $ attrgen gen --partial misuse.td -o misuse.c 2>/dev/null
  $ cc -fsyntax-only -std=c11 -Wall -Wextra -Wpedantic -Werror $(pkg-config --cflags attrgen) misuse.c
