verify keeps compiled rules, and uses them only while all that went into them is unchanged.

  $ . "$TESTDIR/setup.sh"
  $ export XDG_CACHE_HOME="$PWD/my cache" ATTRGEN_CC="$PWD/counting-cc"
  $ printf '#!/bin/sh\necho run >>"%s/runs"\nexec cc "$@"\n' "$PWD" >counting-cc && chmod +x counting-cc
  $ check() { : >runs; attrgen verify "$@" >out 2>&1; echo "status $?, compilations: $(wc -l <runs)"; }
  $ mkdir first second
  $ allow() { echo "defvar allowed = \"$1\";" >"$2/allowed.td"; touch -d @0 "$2/allowed.td"; }
  $ allow SAME second
  $ cat >rules.td <<'END'
  > include "nn.td"
  > include "allowed.td"
  > #ifndef LAX
  > def Only : AttrRule<"padding", AnyStrAttrOf<[allowed]>>;
  > #endif
  > def LessOp : Op<NN, "less", [PredOpTrait<"a is less", CPred<"$a < $b">>]> {
  >   let arguments = (ins I64Attr:$a, I64Attr:$b);
  >   let hasVerifier = 1;
  > }
  > END
  $ set -- rules.td good.mlir -I first -I second

The second run prints the same warnings and notes as the first.

  $ check "$@" && mv out before
  status 0, compilations: 1
  $ check "$@" && cmp out before && grep -c 'warning\|not checked' out
  status 0, compilations: 0
  2
  $ check "$@" --no-cache
  status 0, compilations: 1
  $ stat -c %a 'my cache/attrgen'
  700

An edit that keeps the size and the time, a file that now hides another, and an option are all seen.

  $ allow FULL second && check "$@"
  status 1, compilations: 1
  $ allow SAME first && check "$@"
  status 0, compilations: 1
  $ rm first/allowed.td && check "$@"
  status 1, compilations: 1
  $ check "$@" -D LAX
  status 0, compilations: 1
  $ check "$@" --Werror
  status 2, compilations: 0

A damaged entry is replaced, and a folder that others can write to is not used.

  $ for entry in 'my cache'/attrgen/*; do printf damage | dd of="$entry" bs=1 seek=9000 conv=notrunc status=none; done
  $ check "$@" && check "$@"
  status 1, compilations: 1
  status 1, compilations: 0
  $ chmod g+w 'my cache/attrgen' && check "$@" && chmod g-w 'my cache/attrgen'
  status 1, compilations: 1

A rule file that is a pipe is read once, and is not kept.

  $ cat nn.td | check /dev/stdin bad.mlir
  status 1, compilations: 1

The user's own C is compiled every time, so a change to a header of theirs is seen.

  $ printf 'include "attrgen.td"\ndef R : AttrRule<"padding", AttrSatisfies<"is_fine", "fine">>;\n' >calls.td
  $ printf '#include "calls.h"\n#include "answer.h"\nbool is_fine(const ag_attr *a) { return a && ANSWER; }\n' >calls.c
  $ echo '#define ANSWER 1' >answer.h && check calls.td good.mlir --with calls.c
  status 0, compilations: 2
  $ echo '#define ANSWER 0' >answer.h && check calls.td good.mlir --with calls.c
  status 1, compilations: 1

A header that `gen` wrote from older rules is not used, though it lies beside the user's C.

  $ mkdir own && cat >own/pad.td <<'END'
  > include "attrgen/bindings.td"
  > def D : Dialect { let name = "d"; }
  > def P : Op<D, "op"> { let arguments = (ins DefaultValuedAttr<I64Attr, "1">:$n); let hasVerifier = 1; }
  > def : BindVerifier<"d.op", "verify">;
  > END
  $ cat >own/verify.c <<'END'
  > #include "pad.h"
  > void verify(const ag_op *op, const ag_sink *sink) { ag_op_fault(op, sink, NULL, "has %d", (int)pad_op_n(op)); }
  > END
  $ attrgen gen own/pad.td -o own/pad.c && sed -i 's/"1"/"2"/' own/pad.td
  $ echo '"d.op"() : () -> ()' | attrgen verify own/pad.td --with own/verify.c - 2>&1 | grep error:
  <stdin>:1:1: error: 'd.op' op has 2 [P]

Runs can share the folder, and the entries that were used longest ago make room for new ones.

  $ rm 'my cache'/attrgen/* && truncate -s 300M 'my cache/attrgen/old.entry' && touch -d @0 'my cache/attrgen/old.entry'
  $ for run in 1 2 3; do (attrgen verify nn.td good.mlir || echo failed) & done; wait
  $ ls 'my cache/attrgen' | sed 's/^[0-9a-f]\{16\}/HASH/'
  HASH.entry
