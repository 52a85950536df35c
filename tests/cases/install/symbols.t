The shared libraries export exactly the public names. Adding one to symbols.txt is a promise to keep
it; none may be taken out.

  $ ! grep -qE 'fsanitize|gcov' "$BUILD/tests/toolchain/cc" || exit 80
  $ . "$TESTDIR/setup.sh"
  $ nm -D --defined-only -j "$libraries"/*.so | grep . | grep -v -e : -e ^__odr_asan | sort | diff - "$TESTDIR/symbols.txt"
  $ grep -v ^ag_ "$TESTDIR/symbols.txt"
  [1]

The static ones keep their private names under the same prefix.

  $ nm -g --defined-only -j "$libraries"/*.a | grep . | grep -v -e : -e ^ag_
  [1]

The runtime needs only libc.

  $ objdump -p "$libraries/libattrgen.so" | awk '/NEEDED/ { print $2 }'
  libc.so.6
