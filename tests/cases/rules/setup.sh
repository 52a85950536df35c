# shellcheck shell=bash
# What the transcripts of this folder share.

# Writes standard input to rules.td, below the include.
rules() { { echo 'include "attrgen.td"' && cat; } >rules.td; }

# Verifies standard input against rules.td, and prints each fault as "LINE: MESSAGE [RULE]".
faults() {
  cat >input.mlir
  attrgen verify rules.td input.mlir "$@" 2>&1 |
    sed -En '/: note: /d; s/^input.mlir:([0-9]+):[0-9]+: (error: )?/\1: /p; /^(rules.td|attrgen):/p'
}

# Generates from the rules on standard input, and prints what is said of them without the excerpts.
mistakes() {
  rules
  attrgen gen rules.td -o rules.c "$@" 2>&1 | sed -n 's/^rules.td://p'
}
