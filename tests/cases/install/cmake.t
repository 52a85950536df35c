  $ . "$TESTDIR/setup.sh" && . "$TESTDIR/example.sh"
  $ cmake -B with-ninja -G Ninja >/dev/null
  $ exercise with-ninja/check-pool cmake --build with-ninja
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  error: 'nn.pool' op attribute 'padding' failed
  error: 'nn.pool' op attribute 'device' failed
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2
  $ ninja -C with-ninja | tail -n 1
  ninja: no work to do.

  $ cp "$ROOT/examples/builds/include/padding.td" include
  $ cmake -B with-make -G 'Unix Makefiles' >/dev/null
  $ exercise with-make/check-pool cmake --build with-make
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  error: 'nn.pool' op attribute 'padding' failed
  error: 'nn.pool' op attribute 'device' failed
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2

The other arguments of attrgen_generate, and the other targets.

  $ cat >>CMakeLists.txt <<'END'
  > add_executable(checker)
  > attrgen_generate(checker nn.td NAME all PREFIX my INCLUDE_DIRS include DEFINES X PARTIAL MAIN)
  > target_link_libraries(checker PRIVATE attrgen::graphdef)
  > add_executable(enums enums.c)
  > attrgen_generate(enums include/padding.td ENUMS_ONLY)
  > add_executable(alone)
  > attrgen_generate(alone placement.td MAIN)
  > target_link_libraries(alone PRIVATE attrgen::static)
  > END
  $ printf '#include "padding.h"\nint main(void) { return PADDING_PADDING_FULL; }\n' >enums.c
  $ cmake --build with-ninja >/dev/null
  $ with-ninja/enums
  [2]
  $ echo 'node { name: "a" op: "NoOp" }' >graph.pbtxt
  $ with-ninja/checker graph.pbtxt
  checker: note: the input has no op that the rules declare or name
  $ with-ninja/alone graph.pbtxt
  alone: error: cannot read 'graph.pbtxt': it is a TensorFlow graph, and this program was built without libattrgen-graphdef
  [2]

A project that has not enabled C is told so, unless it wants only a header.

  $ mkdir no-c && cat >no-c/CMakeLists.txt <<'END'
  > cmake_minimum_required(VERSION 3.20)
  > project(app CXX)
  > find_package(attrgen REQUIRED)
  > add_executable(app main.cpp)
  > attrgen_generate(app ../include/padding.td ${OPTION})
  > END
  $ touch no-c/main.cpp
  $ cmake -S no-c -B no-c/build 2>&1 | grep attrgen_generate:
    attrgen_generate: the generated source is C, so add C to project()
  $ cmake -S no-c -B no-c/build -DOPTION=ENUMS_ONLY >/dev/null
