  $ . "$TESTDIR/setup.sh"
  $ cd "$prefix"
  $ find . \( -type f -o -type l \) ! -name '*.h' ! -path '*/mlir/*' -printf '%f\n' | sort
  attrgen
  attrgen
  attrgen-config-version.cmake
  attrgen-config.cmake
  attrgen-generate.cmake
  attrgen-graphdef.pc
  attrgen.1
  attrgen.pc
  attrgen.td
  bindings.td
  cel.td
  formats.td
  graphs.td
  libattrgen-graphdef.a
  libattrgen-graphdef.so
  libattrgen-graphdef.so.1
  libattrgen-graphdef.so.1.1.0
  libattrgen.a
  libattrgen.so
  libattrgen.so.1
  libattrgen.so.1.1.0
  $ diff -r include/attrgen "$ROOT/runtime/include/attrgen"
  $ diff -r share/attrgen/prelude/mlir "$ROOT/gen/prelude/mlir"
  $ eval "$(pkg-config --variable=attrgen attrgen) --version"
  attrgen 1.1.0

The man page is well formed, and has every option.

  $ groff -man -ww -z share/man/man1/attrgen.1
  $ groff -man -Tascii -P-cbou share/man/man1/attrgen.1 | grep -A1 -e '-j, --jobs'
         -j, --jobs N
                check N inputs at once; 0 for one a processor

Completion.

  $ . share/bash-completion/completions/attrgen
  $ tab() { COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)) COMPREPLY=(); _attrgen attrgen "${@: -1}" "${@: -2:1}"; echo "${COMPREPLY[*]}"; }
  $ tab attrgen ve
  verify
  $ tab attrgen verify --st
  --strict --stage
  $ tab attrgen verify --format ''
  text json sarif
  $ tab attrgen gen -I inc
  include
  $ tab attrgen gen --main --e
  --enums-only
  $ tab attrgen gen -o -
  
