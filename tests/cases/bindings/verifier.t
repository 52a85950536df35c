BindVerifier: a C function in place of an op's hand-written verifier.

  $ cat >nn.td <<'END'
  > include "attrgen/bindings.td"
  > def NN : Dialect { let name = "nn"; }
  > def NN_PadOp : Op<NN, "pad"> {
  >   let arguments = (ins I64Attr:$low, DefaultValuedAttr<I64Attr, "1">:$high);
  >   let regions = (region AnyRegion:$body);
  >   let hasVerifier = 1;
  >   let hasRegionVerifier = 1;
  > }
  > def NN_NopOp : Op<NN, "nop">;
  > def NN_OtherOp : Op<NN, "other"> { let hasVerifier = 1; }
  > def : BindVerifier<"nn.pad", "verify_pad">;
  > def : BindVerifier<"nn.nop", "verify_nop">;
  > END
  $ attrgen coverage nn.td | grep -i 'verifier\|in full'
  verifiers            3         2         0           1    66.6%
  Ops that are checked in full: 2 of 3.
          1         1  a hand-written verifier is C++
  nn.td:10:54: verifier 'hasVerifier' of 'nn.other': a hand-written verifier is C++

It reports any number of faults, at any op, and only once the declared checks have passed.

  $ cat >nn_impl.c <<'END'
  > #include "nn.h"
  > #include <attrgen/attrgen.h>
  > void verify_pad(const ag_op *op, const ag_sink *sink) {
  >   if (nn_pad_low(op) < 0)
  >     ag_op_fault(op, sink, &(ag_report_options){.attribute = AG_STR("low")}, "pads by %d",
  >                 (int)nn_pad_low(op));
  >   if (nn_pad_low(op) >= nn_pad_high(op) || nn_pad_low(op) < -1)
  >     ag_op_fault(op, sink, NULL, "is out of range");
  >   const ag_op *inner = ag_block_first_op(ag_region_first_block(nn_pad_body(op)));
  >   if (inner)
  >     ag_op_fault(inner, sink, &(ag_report_options){.omit_op_prefix = true}, "not in a pad");
  > }
  > void verify_nop(const ag_op *op, const ag_sink *sink) {
  >   ag_op_fault(op, sink, &(ag_report_options){.severity = AG_SEVERITY_WARNING}, "does nothing");
  > }
  > END
  $ cat >input.mlir <<'END'
  > "nn.pad"() <{low = 0}> ({}) : () -> ()
  > "nn.pad"() <{low = -2}> ({}) : () -> ()
  > "nn.pad"() <{low = 1}> ({
  >   "t.inner"() : () -> ()
  > }) : () -> ()
  > "nn.pad"() <{low = 5, high = "x"}> ({}) : () -> ()
  > "nn.pad"() <{low = 5}> : () -> ()
  > "nn.nop"() : () -> ()
  > END
  $ attrgen gen nn.td -o nn.c --main
  nn.td: note: not checked, or only in part: 1 verifier; see 'attrgen coverage'
  $ pkg-config --cflags --libs attrgen | xargs cc -std=c11 -Wall -Wextra -Wpedantic -Wmissing-prototypes -Werror nn.c nn_impl.c -o checker
  $ ./checker input.mlir 2>&1 | grep -E 'error:|warning:'
  input.mlir:2:14: error: 'nn.pad' op pads by -2 [NN_PadOp]
  input.mlir:2:1: error: 'nn.pad' op is out of range [NN_PadOp]
  input.mlir:3:1: error: 'nn.pad' op is out of range [NN_PadOp]
  input.mlir:4:3: error: not in a pad [NN_PadOp]
  input.mlir:6:23: error: 'nn.pad' op attribute 'high' failed to satisfy constraint: 64-bit signless integer attribute [NN_PadOp]
  input.mlir:7:1: error: 'nn.pad' op requires one region [NN_PadOp]
  input.mlir:8:1: warning: 'nn.nop' op does nothing [NN_NopOp]

A warning does not fail the run.

  $ tail -n 1 input.mlir | attrgen verify nn.td --with nn_impl.c - 2>/dev/null
  $ attrgen verify nn.td input.mlir 2>&1 | grep error:
  nn.td:11:30: error: the C function 'verify_pad' is not defined: name its file with --with FILE.c
  nn.td:12:30: error: the C function 'verify_nop' is not defined: name its file with --with FILE.c
