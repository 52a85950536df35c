Custom forms are printed as generic ones, from a file or from standard input.

  $ cat > 'a model.mlir' <<'END'
  > func.func @id(%x: f32) -> f32 {
  >   return %x : f32
  > }
  > END
  $ attrgen print 'a model.mlir' | tee generic.mlir
  "builtin.module"() ({
    "func.func"() <{function_type = (f32) -> f32, sym_name = "id"}> ({
    ^bb0(%arg0: f32):
      "func.return"(%arg0) : (f32) -> ()
    }) : () -> ()
  }) : () -> ()
  $ attrgen print - < generic.mlir | cmp - generic.mlir

An error shows its line, and its note the other place that matters.

  $ printf '%%a = "t.a"() : () -> i1\n"t.b"(%%a) : (i8) -> ()\n' | attrgen print -
  <stdin>:2:7: error: use of value '%a' expects different type than prior uses: 'i8' vs 'i1'
  "t.b"(%a) : (i8) -> ()
        ^
  <stdin>:1:1: note: prior use here
  %a = "t.a"() : () -> i1
  ^
  1 error
  [1]
  $ printf '#identity = 1\n"t.a"() {map = #indentity} : () -> ()\n' | attrgen print -
  <stdin>:2:16: error: undefined symbol alias id 'indentity'
  "t.a"() {map = #indentity} : () -> ()
                 ^
  <stdin>:1:1: note: did you mean '#identity'?
  #identity = 1
  ^
  1 error
  [1]

What is not generic text gets the command that converts it.

  $ echo '%c = arith.constant 1 : i32' | attrgen print -
  <stdin>:1:6: error: custom op 'arith.constant' is unknown; add the .td file that declares it to the rules
  %c = arith.constant 1 : i32
       ^
  <stdin>:1:6: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  1 error
  [1]
  $ printf 'ML\357R\r' | attrgen print - 2>&1 | head -n 1
  <stdin>:1:1: error: this is MLIR bytecode; convert it to text with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'

A character that cannot be seen, or the wrong encoding, is named.

  $ printf '"t.a"()\302\240: () -> ()' | attrgen print - 2>&1 | grep -E 'error:|note:'
  <stdin>:1:8: error: unexpected character
  <stdin>:1:8: note: U+00A0 may stand only in a string or a comment
  $ printf 'modul\303\251 {}' | attrgen print - 2>&1 | grep -E 'error:|note:'
  <stdin>:1:6: error: unexpected character
  <stdin>:1:6: note: U+00E9 may stand only in a string or a comment
  $ printf '\033[1mmodule {}' | attrgen print - 2>&1 | grep note:
  <stdin>:1:1: note: this starts a terminal's colour code; save the text without colours
  $ printf '\211PNG' | attrgen print - 2>&1 | grep -aE 'error:|note:'
  <stdin>:1:1: error: unexpected character
  <stdin>:1:1: note: the byte 0x89 is not UTF-8; is this a text file?
  $ printf '\377\376m\0' | attrgen print - 2>&1 | head -n 1
  <stdin>:1:1: error: the file is in UTF-16 or UTF-32; save it as UTF-8

Text that stops in the middle of something may have been cut short. A whole file with an error is
not told so, even if it has no last newline.

  $ printf '"t.a"() : () -> ' | attrgen print - 2>&1 | grep -E 'error:|note:'
  <stdin>:1:16: error: expected non-function type
  <stdin>:1:16: note: the input ends here; was it cut short?
  $ printf '%%0 = "t.a"() : () -> i1\n"t.b"(%%0) : (i2) -> ()' | attrgen print - 2>&1 | grep -c 'cut short'
  0
  [1]
  $ printf '"t.a"() {a = 300 : i8} : () -> i1' | attrgen print - 2>&1 | grep -E 'error:|note:'
  <stdin>:1:14: error: integer constant out of range for attribute

A full disk is an error, however much there is to print.

  $ attrgen print generic.mlir > /dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]
  $ yes '"t.a"() : () -> ()' | head -n 20000 | attrgen print - > /dev/full
  attrgen: error: cannot write to standard output: No space left on device
  [2]

A dialect's value that spans lines loses every carriage return at a line's end, so it prints the same again.

  $ printf '"a.b"() {a = #d.g<x\r\r\ny>} : () -> ()' | attrgen print - | sed -n 2,3p
    "a.b"() {a = #d.g<x
  y>} : () -> ()
