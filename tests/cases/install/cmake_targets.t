attrgen_generate takes the targets and arguments that CMake's own commands take.

  $ . "$TESTDIR/setup.sh"
  $ mkdir -p 'my project'/{rules,one,two,three,'a,b'} && cd 'my project'
  $ printf 'include "attrgen.td"\ndef Padding : AnyStrAttrOf<["SAME", "VALID"]>;\n' >rules/base.td
  $ echo 'include "base.td"' >rules/sibling.td
  $ printf 'include "attrgen.td"\ndef Unit : AnyStrAttrOf<["M"]>;\n' >rules/more.td
  $ touch one/1.td two/2.td three/3.td a,b/4.td
  $ cat >rules/found.td <<'END'
  > include "1.td"
  > include "2.td"
  > include "3.td"
  > include "4.td"
  > include "rules/base.td"
  > #ifdef N
  > #ifdef FOR_Debug
  > def Mode : AnyStrAttrOf<["DEBUG"]>;
  > #endif
  > #endif
  > END
  $ echo 'attrgen_generate(app sibling.td more.td NAME n PREFIX off)' >rules/CMakeLists.txt
  $ cat >CMakeLists.txt <<'END'
  > cmake_minimum_required(VERSION 3.16)
  > project(p C)
  > set(CMAKE_C_STANDARD 90)
  > find_package(attrgen REQUIRED)
  > add_executable(app main.c)
  > target_include_directories(app PRIVATE one two)
  > target_link_libraries(app PRIVATE attrgen::attrgen enums)
  > add_subdirectory(rules)
  > add_library(enums INTERFACE)
  > attrgen_generate(enums rules/found.td NAME deep/found ENUMS_ONLY
  >   INCLUDE_DIRS "$<TARGET_PROPERTY:app,INCLUDE_DIRECTORIES>" "$<0:/nowhere>" "three;a,b"
  >   DEFINES N "$<0:NEVER>" "$<1:ALSO;FOR_$<CONFIG>>")
  > END
  $ cat >main.c <<'END'
  > #include "deep/found.h"
  > #include "n.h"
  > int main(void) { return off_padding_parse(AG_STR("SAME")) != OFF_PADDING_SAME + OFF_UNIT_M; }
  > END
  $ build() { cmake --build "$@" -j2 >log 2>&1 || cat log; grep -o 'Generating .* with' log | sort; }

A build with nothing to do generates nothing, and a deleted output is made again.

  $ for generator in Ninja 'Unix Makefiles'; do
  >   cmake -B "$generator" -G "$generator" -DCMAKE_BUILD_TYPE=Debug >/dev/null
  >   build "$generator" && "$generator/app" && grep -rl FOUND_MODE_DEBUG "$generator"/enums.attrgen
  >   echo again: && build "$generator"
  >   echo deleted: && rm "$generator"/rules/app.attrgen/n.h && build "$generator"
  > done
  Generating deep/found with
  Generating n with
  Ninja/enums.attrgen/deep/found.h
  again:
  deleted:
  Generating n with
  Generating deep/found with
  Generating n with
  Unix Makefiles/enums.attrgen/deep/found.h
  again:
  deleted:
  Generating n with

Each configuration has outputs of its own, if a generator expression can make them differ.

  $ cmake -B multi -G 'Ninja Multi-Config' >/dev/null
  $ build multi --config Debug && build multi --config Release
  Generating deep/found with
  Generating n with
  Generating deep/found with
  $ grep -rl FOUND_MODE_DEBUG multi/enums.attrgen
  multi/enums.attrgen/Debug/deep/found.h
