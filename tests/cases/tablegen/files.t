Includes are looked for in the working directory, then in each -I directory, and never beside the
including file.

  $ names() { python3 -c 'import json, sys; print(*(n for n in json.load(sys.stdin) if n[0] != "!"))'; }
  $ mkdir 'first dir' second sub
  $ echo 'def from_first;' > 'first dir/part.td'
  $ echo 'def from_second;' > second/part.td
  $ echo 'def beside;' > sub/part.td
  $ echo 'include "part.td"' > sub/main.td
  $ attrgen records sub/main.td -I 'first dir' -I second/ | names
  from_first
  $ attrgen records sub/main.td
  sub/main.td:1:9: error: could not find include file 'part.td'
  include "part.td"
          ^~~~~~~~~
  note: an include is not looked for beside the file that has it; add -I 'sub'
  [1]
  $ echo 'def from_here;' > part.td
  $ attrgen records sub/main.td -I second | names
  from_here
  $ echo 'include "mlir/IR/OpBse.td"' | attrgen records - 2>&1 | grep 'error\|note'
  <stdin>:1:9: error: could not find include file 'mlir/IR/OpBse.td'
  <stdin>:1:9: note: did you mean 'mlir/IR/OpBase.td'?
  note: only some of MLIR's files are bundled; to use an installed MLIR, add -I "$(llvm-config --includedir)", or another folder that holds mlir/IR/OpBase.td
  $ echo 'include "second"' | attrgen records - 2>&1 | grep error
  <stdin>:1:9: error: could not find include file 'second'

An include may stand anywhere, and a guard may be met again with other macros.

  $ echo '2,' > two.inc
  $ echo 'assert !eq(!add(1, include "two.inc" 3), 6), "sum"; def fine;' | attrgen records - | names
  fine
  $ printf '#ifdef A\ndef;\n#ifdef B\ndef b;\n#endif\n#else\ndef : C;\n#endif\n' > twice.td
  $ printf 'class C;\ninclude "twice.td"\ninclude "twice.td"\n#define A\ninclude "twice.td"\ninclude "twice.td"\n' |
  >   attrgen records - | names
  anonymous_0 anonymous_1 anonymous_2 anonymous_3
  $ attrgen records -D A -DB twice.td | names
  anonymous_0 b

A conditional ends in the file where it starts.

  $ echo '#ifndef A' > open.td
  $ printf 'include "open.td"\n#endif\n' | attrgen records - 2>&1 | grep 'error\|note'
  open.td:1:1: error: this conditional has no #endif
  <stdin>:1:9: note: included from here
  open.td:2:1: note: the file ends here
  $ printf '#ifdef A\n#else\n#else\n#endif\n' | attrgen records - 2>&1 | grep error
  <stdin>:3:1: error: a second #else in one conditional

Line ends, a byte-order mark and a missing last newline change nothing.

  $ printf '#ifndef A // é\n\tdef d { code c = [{a\nb}]; }\n#endif\n' > plain.td
  $ attrgen records - < plain.td | tee plain.json
  {"!instanceof":{},"!tablegen_json_version":1,"d":{"!anonymous":false,"!fields":[],"!locs":["<stdin>:2"],"!name":"d","!superclasses":[],"c":"a\nb"}}
  $ sed 's/$/\r/' plain.td | attrgen records - | cmp - plain.json
  $ tr '\n' '\r' < plain.td | attrgen records - | cmp - plain.json
  $ { printf '\xef\xbb\xbf'; head -c -1 plain.td; } | attrgen records - | cmp - plain.json
  $ iconv -t UTF-16 -f UTF-8 plain.td | attrgen records - 2>&1 | grep -a error
  <stdin>:1:1: error: the file is in UTF-16 or UTF-32; save it as UTF-8
  $ printf 'def\xc2\xa0d;' | attrgen records - 2>&1 | grep -a error
  <stdin>:1:4: error: unexpected character U+00A0
  $ printf 'def \xff;' | attrgen records - 2>&1 | grep -a error
  <stdin>:1:5: error: unexpected byte 0xFF
  $ attrgen records - < /dev/null
  {"!instanceof":{},"!tablegen_json_version":1}

The JSON has llvm-tblgen's shape, and is UTF-8 whatever a string holds.

  $ printf 'def op; class C { field bits<2> b = {1, ?}; }\nmulticlass M { def _r : C { dag g = (op:$o "\xff\\t":$a, ?); } }\ndefm m : M;\n' |
  >   attrgen records -
  {"!instanceof":{"C":["m_r"]},"!tablegen_json_version":1,"m_r":{"!anonymous":false,"!fields":["b"],"!locs":["<stdin>:2","<stdin>:3"],"!name":"m_r","!superclasses":["C"],"b":[null,1],"g":{"args":[["\ufffd\t","a"],[null,null]],"kind":"dag","name":"o","operator":{"def":"op","kind":"def","printable":"op"},"printable":"(op:$o \"\ufffd\t\":$a, ?)"}},"op":{"!anonymous":false,"!fields":[],"!locs":["<stdin>:1"],"!name":"op","!superclasses":[]}}
