Each op of every.td gives the op that its generic form gives.

  $ rules() { attrgen "$1" "$TESTDIR/every.td" --with "$TESTDIR/every.c" "${@:2}" 2>&1 | grep -v 'note: not checked'; }
  $ rules print "$TESTDIR/every.mlir" | diff - "$TESTDIR/every.generic.mlir"
  $ rules print "$TESTDIR/every.generic.mlir" | diff - "$TESTDIR/every.generic.mlir"

Line ends mean nothing. In a long file most values are looked up and not read, to the same effect.

  $ { printf '\357\273\277'; sed 's/$/\r/; s/, %/\t,\r\n%/g' "$TESTDIR/every.mlir"; } >saved.mlir
  $ rules print saved.mlir | diff - "$TESTDIR/every.generic.mlir"
  $ for _ in $(seq 50); do
  >   echo 'e.short @n 1 1.0 "s" [1] slow [1] e.clauses by 1 e.constant 1 : i8 e.constant 1 e.constant "s" : i8'
  > done | rules print - | sed 's/%[0-9]*/%/' | sort | uniq -c | grep ' 50 '
       50   "e.clauses"() <{step = 1 : i32}> : () -> ()
       50   "e.short"() <{count = 1 : si8, extra = [1], label = "s", level = 7 : ui32, name = "n", perm = array<i64: 1>, scale = 1.000000e+00 : f32}> : () -> ()
       50   % = "e.constant"() <{value = "s" : i8}> : () -> i8
       50   % = "e.constant"() <{value = 1 : i64}> : () -> i64
       50   % = "e.constant"() <{value = 1 : i8}> : () -> i8

A mistake has its place, what was expected, and the format of the op whose own text is wrong.

  $ cat >wrong.mlir <<'END'
  > e.func @f(%a: i32, %c: i1) {
  >   e.if %c {
  >     %0 = e.add %a %a : i32
  >   }
  > }
  > END
  $ rules verify wrong.mlir
  wrong.mlir:3:18: error: expected ','
      %0 = e.add %a %a : i32
                   ^
  wrong.mlir:3:18: note: the format of 'e.add' is: $a `,` $b (`flags` `` $flags^)? attr-dict `:` type($sum)
  1 error

  $ errors() {
  >   sed 's/.*/e.func @f(%a: i32, %c: i1) { &\n^b: yield }\n\/\/ -----/' | rules print --split-input-file - |
  >     sed -n 's/^<stdin>:[0-9]*:\([0-9]*: \(error\|note\)\)/\1/p' | grep -v 'the format of'
  > }
  $ errors <<'END'
  > add %a, %c : i32
  > add %a, %a flags<nsx> : i32
  > %x:2 = add %a, %a : i32
  > constant [1]
  > compare 2, %a, %a : i32
  > call @a::@b() : () -> ()
  > call @f(%a) : () -> ()
  > call @f() : i32
  > apply %a() : i32
  > open %a[] : f32
  > open %a[] : !e.token
  > peek : 1, !e.box<i1>
  > peek : <1>, <i1>
  > groups (%a : (i32) and i8
  > short "n" 1 1.0 "" []
  > short @n 200 1.0 "" []
  > short @n 1 1 "" []
  > short @n 1 1.0 "" array<i64>
  > clauses wait by 1 wait
  > clauses <{wait}>
  > properties 1 none [] []
  > properties 1 none [] [] <{rank = 1 : i32, size = 1 : i32}>
  > properties 1 none [] [] <{rank = "1"}>
  > properties 4294967296
  > if %c else {}
  > branch ^b or ^b,
  > slice [%a, x]
  > slice [] 2x
  > lambda <> {a} () {} {a}
  > loop (%x = %a, %x = %a) : i32, i32 {} do {}
  > loop (%x = %a) : i32, i32 {} do {}
  > loop (%x = %a) : i32 { ^bb0: } do {}
  > fold %a : i32 applies 1
  > wrap %a by 0 : i32
  > END
  38: error: use of value '%c' expects different type than prior uses: 'i32' vs 'i1'
  20: note: prior use here
  47: error: expected ::e::Flags to be one of: none, nsw, nuw
  47: note: did you mean 'nsw'?
  30: error: operation defines 1 results but was provided 2 to bind
  39: error: invalid kind of attribute specified: expected TypedAttr, but found [1]
  38: error: expected valid keyword or string
  35: error: invalid kind of attribute specified: expected FlatSymbolRefAttr, but found @a::@b
  38: error: number of operands and types do not match: got 1 operands and 0 types
  42: error: invalid kind of type specified: expected a function type
  43: error: invalid kind of type specified: expected FunctionType, but found i32
  41: error: expected '<'
  41: note: this type is written !e.box<CONTENT(, COUNT)?>
  42: error: invalid kind of type specified: expected e::BoxType, but found !e.token
  37: error: cannot read this 'e.peek': its parser is in C++; a TypeFormat can stand in for that
  37: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  41: error: expected non-function type
  40: error: expected ')'
  36: error: expected valid '@'-identifier for symbol name
  39: error: integer constant out of range for attribute
  41: error: unexpected decimal integer literal for a floating point value
  41: note: add a trailing dot to make the literal a float
  47: error: expected '['
  30: error: `wait` clause can appear at most once in the expansion of the oilist directive
  48: note: it is repeated here
  37: error: expected operation name in quotes
  30: error: expected key entry for rank in DictionaryAttr to set Properties.
  54: error: unknown key 'size' when parsing properties dictionary
  54: error: invalid kind of attribute specified: expected IntegerAttr, but found "1"
  41: error: integer value too large
  35: error: expected '{' to begin a region
  3: error: expected operation name in quotes
  41: error: expected SSA value or integer
  1: error: expected a dimension, or '[]' for none
  30: error: attribute 'a' occurs more than once in the attribute list
  45: error: redefinition of SSA value '%x'
  36: note: previously defined here
  47: error: the op has no name with the number 1
  53: error: invalid block name in region with named arguments
  52: error: expected the name of an op
  30: error: vector types must have positive constant sizes but got 0, 2

An op whose form is not known is an error that says what is missing.

  $ errors <<'END'
  > secret
  > plain
  > hint with 1
  > guess
  > e.ad %a, %a : i32
  > e.nothing_like_it
  > cases { add %a, %a : i32 }
  > arith.constant 1
  > END
  30: error: cannot read this 'e.secret': its parser is in C++; an OpFormat can stand in for that
  30: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  30: error: custom op 'e.plain' has no assemblyFormat
  30: note: write it in the generic form, or give it an OpFormat
  40: error: cannot read this 'e.hint': custom<Hint> is C++; a CustomFormat or a CustomParser can stand in for that
  40: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  30: error: cannot read this 'e.guess': inferReturnTypes is C++; an InferredType or a TypeInference can stand in for that
  30: error: custom op 'e.ad' is unknown; the rules do not declare it
  30: note: did you mean 'e.add'?
  30: error: custom op 'e.nothing_like_it' is unknown; the rules do not declare it
  30: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  38: error: custom op 'add' is unknown; add the .td file that declares it to the rules
  38: note: did you mean 'e.add'?
  30: error: custom op 'arith.constant' is unknown; add the .td file that declares it to the rules
  30: note: or convert the file to the generic form with 'mlir-opt --allow-unregistered-dialect --mlir-print-op-generic'
  $ attrgen coverage "$TESTDIR/every.td" | sed -n 's/^.*every.td:/every.td:/; /custom assembly/,$p'
  Ops whose custom assembly can be read: 23 of 26.
  
  completes   affects  what is missing
          1         1  its parser is in C++; an OpFormat can stand in for that
          1         1  custom<Hint> is C++; a CustomFormat or a CustomParser can stand in for that
          1         1  inferReturnTypes is C++; an InferredType or a TypeInference can stand in for that
  
  Not read, or only in part:
  every.td:193:5: op 'e.secret': its parser is in C++; an OpFormat can stand in for that
  every.td:195:5: op 'e.hint': custom<Hint> is C++; a CustomFormat or a CustomParser can stand in for that
  every.td:198:5: op 'e.guess': inferReturnTypes is C++; an InferredType or a TypeInference can stand in for that
  $ attrgen coverage --format json "$TESTDIR/every.td" | python3 -c '
  > import json, sys
  > report = json.load(sys.stdin)["assembly"]
  > print(report["ops"], report["readable_ops"], report["causes"][0]["completes"], [op["op"] for op in report["unreadable"]])'
  26 23 1 ['e.secret', 'e.hint', 'e.guess']

What the text only implies is verified too, and a fault in it is shown at the op that implies it.

  $ rules verify - <<'END' | grep error:
  > e.func @f(%a: i32) {
  >   fold %a : i32 applies e.add
  >   clauses {step = 1 : i64}
  >   yield
  > }
  > END
  <stdin>:2:3: error: 'e.add' op requires one result [E_AddOp]
  <stdin>:2:3: error: 'e.add' op expected 2 operands, but found 1 [E_AddOp]
  <stdin>:3:12: error: 'e.clauses' op attribute 'step' failed to satisfy constraint: 32-bit signless integer attribute [E_ClausesOp]

Text that is spaced as MLIR prints it takes shortcuts, and what has come before is looked up. Neither
changes what is read. A value that looks like an earlier one may go on.

  $ often() { for _ in 1 2 3 4; do printf '%s\n' "$@"; done; printf '// %200s\n' ''; }
  $ counted() { rules print - | sed -n 's/^ *%[0-9:]* = //p' | sed 's/%[0-9]*/%/g' | sort | uniq -c; }
  $ often 'e.constant 1' 'e.constant 1' ': i8' 'e.constant 1 : i8' 'e.constant 1 : i8 loc("x")' 'e.constant 1 : i80' | counted
        4 "e.constant"() <{value = 1 : i64}> : () -> i64
        4 "e.constant"() <{value = 1 : i80}> : () -> i80
        8 "e.constant"() <{value = 1 : i8}> : () -> i8
        4 "e.constant"() <{value = 1 : i8}> : () -> i8 loc(#loc0)
  $ { echo '%a, %v = "t.two"() : () -> (i8, vector<2xi8>)'
  >   often 'e.compare lt, %a, %a : i8' 'e.compare lt, %a, %a : i8' 'e.compare lt,%v , %v:vector<2xi8>'
  > } | counted | grep e.compare
        8 "e.compare"(%#0, %#0) <{order = 2 : i64}> : (i8, i8) -> i1
        4 "e.compare"(%#1, %#1) <{order = 2 : i64}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi1>
  $ often 'e.clauses waiting' | rules print - | grep error:
  <stdin>:1:11: error: custom op 'waiting' is unknown; add the .td file that declares it to the rules
  $ often '"t.x"() {a = [!e.box<i1, x>]} : () -> ()' | rules verify - | grep -c 'error:'
  4

Operands may be written in any order, and only some of them may have their types written.

  $ cat >turned.td <<'END'
  > include "mlir/IR/OpBase.td"
  > def D : Dialect { let name = "d"; }
  > def X : Op<D, "x"> {
  >   let arguments = (ins Variadic<AnyType>:$rest, Index:$last);
  >   let assemblyFormat = "$last `[` $rest `]` attr-dict `:` type($rest)";
  > }
  > END
  $ turned() { often '"t.f"() ({ ^b(%i: index, %a: i8, %b: i1):' "$1" '}) : () -> ()' | attrgen print turned.td - 2>&1; }
  $ turned 'd.x %i[%a, %b] : i8, i1' | grep -m1 -F d.x
      "d.x"(%arg1, %arg2, %arg0) : (i8, i1, index) -> ()
  $ turned "d.x %i[%a] : i8$(printf ', i8%.0s' $(seq 999))" | grep error:
  <stdin>:2:8: error: number of operands and types do not match: got 1 operands and 1000 types

A bare name stands for an op of the dialect around it, each time anew. The file's metadata is no attr-dict.

  $ often 'e.func @f() { constant 1' 'e.cases { constant 2 } yield }' | rules print - | grep error:
  <stdin>:2:11: error: custom op 'constant' is unknown; add the .td file that declares it to the rules
  $ printf 'e.clauses {-# dialect_resources: {} #-}\n' | rules print - | grep clauses
    "e.clauses"() : () -> ()

A declared type may hold one that is not declared. Its spellings are then equal too, and the first is printed.

  $ echo '%0 = "t.x"() : () -> !e.box< !u.bv< 8 > > "t.y"(%0) : (!e.box<!u.bv<8>>) -> ()' | rules print - | grep t.y
    "t.y"(%0) : (!e.box<!u.bv< 8 >>) -> ()
