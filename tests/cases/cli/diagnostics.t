  $ . "$TESTDIR/setup.sh"
  $ echo '"x.y"() {name = ""} : () -> ()' >unnamed.mlir

Text goes to standard error and JSON to standard output.

  $ attrgen verify nn.td bad.mlir unnamed.mlir >/dev/null
  bad.mlir:1:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID [PoolOp]
  "nn.pool"() <{padding = "SAEM"}> : () -> ()
                ^
  bad.mlir:1:15: note: got "SAEM"
  bad.mlir:1:15: note: did you mean "SAME"?
  nn.td:3: note: declared here
  unnamed.mlir:1:10: warning: 'x.y' op has an empty name [Named]
  "x.y"() {name = ""} : () -> ()
           ^
  unnamed.mlir:1:10: note: got ""
  nn.td:4: note: declared here
  1 error and 1 warning
  [1]
  $ attrgen verify nn.td bad.mlir --format json 2>/dev/null | python3 -m json.tool
  {
      "file": "bad.mlir",
      "line": 1,
      "column": 15,
      "severity": "error",
      "message": "'nn.pool' op attribute 'padding' failed to satisfy constraint: string attribute whose value is SAME, or VALID",
      "rule": "PoolOp",
      "op": "nn.pool",
      "attribute": "padding",
      "notes": [
          {
              "file": "bad.mlir",
              "line": 1,
              "column": 15,
              "message": "got \"SAEM\""
          },
          {
              "file": "bad.mlir",
              "line": 1,
              "column": 15,
              "message": "did you mean \"SAME\"?"
          },
          {
              "file": "nn.td",
              "line": 3,
              "column": null,
              "message": "declared here"
          }
      ]
  }

Warnings alone leave the status at 0.

  $ attrgen verify nn.td unnamed.mlir 2>/dev/null

--max-errors counts over all inputs, and the closing count has the rest.

  $ cat bad.mlir bad.mlir >twice.mlir
  $ attrgen verify nn.td twice.mlir twice.mlir twice.mlir --max-errors 3 2>&1 | grep error | cut -c-40
  twice.mlir:1:15: error: 'nn.pool' op att
  twice.mlir:2:15: error: 'nn.pool' op att
  twice.mlir:1:15: error: 'nn.pool' op att
  6 errors (3 not shown)

An input that cannot be read does not stop the others.

  $ mkdir folder
  $ attrgen verify nn.td missing.mlir folder bad.mlir 2>log
  [2]
  $ grep error log | cut -c-90
  attrgen: error: cannot read 'missing.mlir': No such file or directory
  attrgen: error: cannot read 'folder': it is a folder, and holds no saved_model.pb
  bad.mlir:1:15: error: 'nn.pool' op attribute 'padding' failed to satisfy constraint: strin
  1 error

Errors in the rules are errors of the input for gen, and keep verify from its job.

  $ echo 'def A : Missing;' >broken.td
  $ attrgen gen broken.td -o broken.c
  broken.td:1:9: error: unknown class 'Missing'
  def A : Missing;
          ^~~~~~~
  [1]
  $ attrgen verify broken.td good.mlir 2>/dev/null
  [2]
  $ attrgen gen missing.td -o missing.c
  attrgen: error: cannot read 'missing.td': No such file or directory
  [2]
  $ attrgen print nn.td
  attrgen: error: give one INPUT; a name that ends in .td is a rule file
  attrgen: note: usage: attrgen print [OPTION...] [RULES.td...] INPUT; see --help
  [2]

A terminal gets colour, unless NO_COLOR forbids it.

  $ coloured() { script -qc "env TERM=xterm $1 attrgen verify nn.td bad.mlir" /dev/null </dev/null | grep -c $'\e\\[1;31merror'; }
  $ coloured NO_COLOR=
  1
  $ coloured NO_COLOR=1
  0
  [1]
