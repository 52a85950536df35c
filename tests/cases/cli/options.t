  $ . "$TESTDIR/setup.sh"

The version, and help with an example for each command.

  $ attrgen --version
  attrgen 1.1.0
  $ attrgen --help
  usage: attrgen COMMAND [OPTION...] FILE...
  
  Compiles attribute constraints, declared in TableGen, to C.
  
  commands:
    gen       write C predicates and verifiers for .td files
    verify    check IR against .td files
    examples  print valid and invalid IR that tests the rules
    coverage  say what is checked, what is not, and why
    diff      say whether new rules accept all that old ones do
    doc       print a Markdown reference of the ops and rules
    records   print every TableGen record as JSON
    print     print IR in MLIR's generic form
    import    print TableGen for TensorFlow's op registry
  
  'attrgen COMMAND --help' gives a command's options and an example, and
  'attrgen --version' the version. Exit status: 0 fine, 1 the input has errors,
  2 the job could not be done.
  $ attrgen gen --help
  usage: attrgen gen [OPTION...] RULES.td... -o NAME.c
  
  Writes NAME.c and NAME.h: enums, predicates, verifiers and accessors for RULES.td.
  A file that would not change is not touched.
  
  options:
    -o, --output NAME.c       the source file to write
        --header FILE         the header to write (default: NAME.h)
    -d, --depfile FILE        list the files read, for Make or Ninja
        --depfile-target FILE
                              what depends on them (default: NAME.c)
        --prefix PREFIX       start each public name so (default: NAME)
        --main                add a main, which makes a checker like 'attrgen verify'
        --builders            add functions that make ops and set their attributes
        --enums-only          write only enums, which need no runtime; -o NAME.h will do
        --Werror              treat warnings as errors
    -I, --include-dir DIR     look for included files in DIR too
    -D, --define NAME         define a macro for #ifdef
        --partial             leave C++ that cannot be translated unchecked
    -h, --help                show this help
  
  example:
    attrgen gen tfl.td -I include -o tfl.c -d tfl.d
  $ for command in verify coverage doc records print import; do
  >   attrgen $command -h | grep -A1 '^example:' | tail -n 1
  > done
    attrgen verify tpu.td model.mlir --stage export
    attrgen coverage -I /usr/lib/llvm-22/include LLVMOps.td
    attrgen doc tfl.td > tfl.md
    attrgen records tfl.td | jq .TFL_Conv2DOp.arguments
    attrgen print saved_model/ > model.mlir
    attrgen import ops.pbtxt > tensorflow.td

A wrong command line is a job that could not be done.

  $ attrgen
  attrgen: error: expected a command first
  attrgen: note: 'attrgen --help' lists the commands
  [2]
  $ attrgen verfy nn.td good.mlir
  attrgen: error: unknown command 'verfy'
  attrgen: note: did you mean 'verify'?
  [2]
  $ attrgen compile
  attrgen: error: unknown command 'compile'
  attrgen: note: 'attrgen --help' lists the commands
  [2]
  $ attrgen verify nn.td
  attrgen: error: a file name is missing
  attrgen: note: usage: attrgen verify [OPTION...] RULES.td... INPUT...; see --help
  [2]
  $ attrgen records nn.td nn.td
  attrgen: error: unexpected 'nn.td'
  attrgen: note: usage: attrgen records [OPTION...] FILE.td; see --help
  [2]
  $ attrgen verify nn.td good.mlir --strcit
  attrgen: error: unknown option '--strcit'
  attrgen: note: did you mean '--strict'?
  [2]
  $ attrgen verify nn.td good.mlir -z
  attrgen: error: unknown option '-z'
  attrgen: note: usage: attrgen verify [OPTION...] RULES.td... INPUT...; see --help
  [2]
  $ attrgen verify nn.td good.mlir --format
  attrgen: error: option '--format' needs text|json|sarif
  [2]
  $ attrgen verify nn.td good.mlir --format yaml
  attrgen: error: option '--format' needs text|json|sarif, not 'yaml'
  [2]
  $ attrgen verify nn.td good.mlir --strict=yes
  attrgen: error: option '--strict' takes no value
  [2]
  $ attrgen verify nn.td good.mlir -j -1
  attrgen: error: option '--jobs' needs a whole number, not '-1'
  [2]
  $ attrgen verify - - </dev/null
  attrgen: error: standard input ('-') can be read only once
  attrgen: note: usage: attrgen verify [OPTION...] RULES.td... INPUT...; see --help
  [2]
  $ attrgen records -D SIZE=3 nn.td
  attrgen: error: -D SIZE=3: a TableGen macro has a name and no value
  [2]
  $ attrgen gen nn.td
  attrgen: error: the output is missing: give -o NAME.c
  attrgen: note: usage: attrgen gen [OPTION...] RULES.td... -o NAME.c; see --help
  [2]
  $ attrgen gen nn.td -o nn.cpp
  attrgen: error: the output must be named NAME.c, unless --header is given
  attrgen: note: usage: attrgen gen [OPTION...] RULES.td... -o NAME.c; see --help
  [2]
  $ attrgen gen nn.td -o nn.c --main --enums-only
  attrgen: error: --main and --enums-only do not go together
  attrgen: note: usage: attrgen gen [OPTION...] RULES.td... -o NAME.c; see --help
  [2]
  $ attrgen gen nn.td -o nn.c --prefix 9lives
  attrgen: error: cannot use the prefix '9lives': a prefix must start with a letter
  [2]
  $ attrgen gen nn.td -o 'n"n.c'
  attrgen: error: cannot name a header 'n"n.h': an #include cannot name a file with a quote, a backslash or a line break
  [2]

Options stand anywhere, '--' ends them, and '-' is standard input.

  $ cp good.mlir ./--strict
  $ attrgen verify -j2 nn.td --format=json - -- --strict <good.mlir
  $ attrgen verify - good.mlir <nn.td
  $ attrgen print - <good.mlir
  "builtin.module"() ({
    "nn.pool"() <{padding = "SAME"}> : () -> ()
  }) : () -> ()
