find_package(attrgen) keeps CMake's conventions. A project without a compiler is quickest to try.

  $ . "$TESTDIR/setup.sh"
  $ version=$(pkg-config --modversion attrgen)
  $ finds() {
  >   cat >CMakeLists.txt <<END
  > cmake_minimum_required(VERSION 3.10)
  > project(p NONE)
  > find_package(attrgen $1)
  > message("result: \${attrgen_FOUND}" $2)
  > END
  >   cmake -B b -G Ninja -U attrgen_DIR -DCMAKE_LIBRARY_ARCHITECTURE="${libraries##*/}" "${@:3}" 2>&1 |
  >     sed -n "s|$PWD/||g; s/^result: //p"
  > }

Versions, and ranges of them.

  $ for wanted in 0.1 "$version EXACT" "0.1...$version" "$version...<999"; do finds "$wanted"; done | xargs
  1 1 1 1
  $ for wanted in 999 '0.1 EXACT' "0.1...<$version" 0.1...0.2; do finds "$wanted"; done | xargs
  0 0 0 0
  $ finds '' '' -DCMAKE_SIZEOF_VOID_P=2 && rm -r b
  0

Components.

  $ finds 'COMPONENTS static OPTIONAL_COMPONENTS nonesuch graphdef' \
  >   '" ${attrgen_static_FOUND} ${attrgen_nonesuch_FOUND} ${attrgen_graphdef_FOUND}"'
  1 TRUE FALSE TRUE
  $ finds 'COMPONENTS nonesuch'
  0
  $ finds $'REQUIRED)\nfind_package(attrgen COMPONENTS nonesuch'
  0

The tool is that of the package, though another is on PATH. It moves with the package, unless the
user has named one.

  $ tool='" ${ATTRGEN_EXECUTABLE}"'
  $ mkdir root && cp -a "$prefix" before
  $ finds '' "$tool" -DCMAKE_PREFIX_PATH="$PWD/before"
  1 before/bin/attrgen
  $ mv before root/usr
  $ finds '' "$tool" -DCMAKE_PREFIX_PATH="$PWD/root/usr"
  1 root/usr/bin/attrgen
  $ finds '' "$tool" -DATTRGEN_EXECUTABLE="$PWD/mine" && finds '' "$tool" && rm -r b
  1 mine
  1 mine

The package may be reached through a link. One that lacks its headers is not found.

  $ ln -s usr/lib root/lib
  $ package=$PWD/root/${libraries#"$prefix/"}/cmake/attrgen
  $ finds "PATHS \"$package\" NO_DEFAULT_PATH" "$tool"
  1 root/usr/bin/attrgen
  $ rm -r root/usr/include
  $ finds "PATHS \"$package\" NO_DEFAULT_PATH"
  0
