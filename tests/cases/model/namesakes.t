A file that does not include attrgen/cel.td and its neighbours may use the names of their classes for its own.

  $ cat >own.td <<'END'
  > include "attrgen.td"
  > def T : Dialect { let name = "t"; }
  > def R : Rule { let require = HasAttr<"a">; let message = "needs {1 + q}"; }
  > END
  $ sed -En '/^class (Attrgen|Prelude_)/d; s/^class ([A-Za-z]+).*/\1/p' "$ROOT"/gen/prelude/attrgen/*.td >names
  $ grep -cE '^(BindVerifier|CelFunction|CustomParser|GraphOp)$' names
  4
  $ sed 's/.*/class & { string function = "not C"; int removedInVersion = 0x100000000; } def : Op<T, "&">, &;/' names >>own.td
  $ attrgen gen own.td -o own.c
  $ attrgen doc own.td | grep -c 'not C'
  0
  [1]
