As a meson subproject, from a git repository. That builds attrgen anew, which once is enough.

  $ [ -z "$SANITIZED" ] || exit 80
  $ git init -q attrgen
  $ cp -r "$ROOT"/{gen,grammar,runtime,meson.build,meson_options.txt} attrgen
  $ git -C attrgen add . && git -C attrgen -c user.name=t -c user.email=t commit -qm t
  $ url=file://$PWD/attrgen
  $ . "$TESTDIR/example.sh"
  $ sed -i "s|^url = .*|url = $url|" subprojects/attrgen.wrap
  $ meson setup out --force-fallback-for attrgen --buildtype plain -Dattrgen:graphdef=disabled >/dev/null 2>&1
  $ exercise out/check-pool ninja -C out
  rewritten: nn.c nn.h object placement.c placement.h
  padding is case 1
  error: 'nn.pool' op attribute 'padding' failed
  error: 'nn.pool' op attribute 'device' failed
  rewritten:
  rewritten: nn.c nn.h object
  padding is case 2

The tool needs nothing of the source that it was built from. This one was built without graphs.

  $ cp out/subprojects/attrgen/attrgen tool
  $ rm -rf out subprojects ../attrgen
  $ echo '"x.y"() {device = "/device:CPU:0"} : () -> ()' | ./tool verify placement.td - 2>&1 | tail -n 1
  1 error
  $ touch graph.pb && ./tool verify placement.td graph.pb
  attrgen: error: cannot read 'graph.pb': it is a TensorFlow graph, and this program was built without libattrgen-graphdef
  [2]
