# shellcheck shell=sh
# Sourced by the transcripts in this folder.

# Writes rules.td: the includes, the dialect `t`, and standard input, which starts on line 2.
rules() {
  {
    echo 'include "attrgen/cel.td" include "mlir/IR/EnumAttr.td" def T : Dialect { let name = "t"; }'
    cat
  } >rules.td
}

# Verifies standard input, and prints each diagnostic after its line number.
verify() {
  cat >input.mlir
  attrgen verify "$@" rules.td input.mlir 2>&1 |
    sed -En '/ error: /s/ \[[^[]*\]$//; s/^input.mlir:([0-9]+):[0-9]+:/\1:/p; /^rules.td:.*(error|warning)/p'
}
