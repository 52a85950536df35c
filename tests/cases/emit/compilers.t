  $ pkg-config --cflags attrgen >cflags && pkg-config --libs attrgen >libs
  $ strict="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror @cflags"
  $ cp "$ROOT"/tests/generated/{typed,odd,shapes,policy}.td "$ROOT/tests/cases/checks/checks.td" .
  $ for name in typed odd shapes policy checks; do attrgen gen --builders $name.td -o $name.c 2>/dev/null; done

The source is clean C11, and the headers are clean C++11, together and twice over.

  $ cc -std=c11 -O2 $strict -c *.c
  $ printf '#include "%s"\n' *.h *.h >all.cpp
  $ c++ -std=c++11 $strict -fsyntax-only all.cpp

C++ links with it, and is told not to ignore a verdict.

  $ cat >user.cpp <<'END'
  > #include "typed.h"
  > int main() { return typed_padding_parse(AG_STR("VALID")) + typed_lists_strides(nullptr, 1); }
  > END
  $ c++ @cflags -c user.cpp
  $ cc user.o typed.o @libs -o user && ./user
  [3]
  $ printf '#include "typed.h"\nvoid f(void) { typed_fixed_verify(0, 0); }\n' >ignores.c
  $ cc $strict -c ignores.c 2>&1 | grep -c 'error: ignoring return value'
  1

A source can be included, before or after its header, as unity builds do.

  $ printf '#include "%s"\n' typed.c typed.h >before.c && printf '#include "%s"\n' typed.h typed.c >after.c
  $ echo 'int main(void) { return typed_fixed_is(NULL); }' | tee -a before.c >>after.c
  $ cc $strict -fsyntax-only before.c after.c

Every symbol that it exports starts with the prefix.

  $ attrgen gen typed.td -o other.c --prefix my_ 2>/dev/null && cc $strict -c other.c
  $ nm -g --defined-only other.o | grep -v ' my_[a-z]\|asan'
  [1]

The bytes depend on neither the run nor the folder.

  $ mkdir elsewhere && attrgen gen --builders "$PWD/odd.td" -o "$PWD/elsewhere/odd.c" 2>/dev/null
  $ cmp odd.c elsewhere/odd.c && cmp odd.h elsewhere/odd.h

A header refuses another runtime.

  $ sed 's/AG_ABI != 2/AG_ABI != 0/' typed.h >stale.h
  $ cc $strict -fsyntax-only -xc stale.h 2>&1 | grep -m1 -o 'This was.*again'
  This was generated for another version of libattrgen. Generate it again

Headers of enums need no runtime, and get along with each other and with one that does.

  $ attrgen gen --enums-only typed.td -o first.h && attrgen gen --enums-only odd.td -o second.c 2>/dev/null
  $ cat >enums.c <<'END'
  > #include "first.h"
  > #include "second.h"
  > int main(void) {
  >   ag_str text = first_order_name(FIRST_ORDER_GREATER);
  >   return first_order_parse(text) + 10 * (second_cases_parse(text) == SECOND_CASES_INVALID);
  > }
  > END
  $ cc -std=c11 $strict enums.c second.c -o enums && ./enums
  [17]
  $ printf '#include "%s"\n' first.h typed.h second.h >mixed.cpp
  $ c++ -std=c++11 $strict -fsyntax-only mixed.cpp

A file that declares nothing still gives a checker.

  $ : >empty.td
  $ attrgen gen --main empty.td -o empty.c
  $ cc -std=c11 $strict empty.c @libs -o empty
  $ echo '"any.op"() : () -> ()' | ./empty - 2>/dev/null
