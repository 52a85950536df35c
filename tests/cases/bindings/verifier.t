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

An attribute or a type has its verifier too. It runs wherever a value is read: in an op, inside another value,
and without the dialect's name.

  $ cat >values.td <<'END'
  > include "attrgen/bindings.td"
  > def V : Dialect { let name = "v"; }
  > def V_Range : AttrDef<V, "Range"> {
  >   let mnemonic = "range";
  >   let parameters = (ins "int":$low, DefaultValuedParameter<"int", "9">:$high);
  >   let assemblyFormat = "`<` $low (`,` $high^)? `>`";
  >   let genVerifyDecl = 1;
  > }
  > def V_Buffer : TypeDef<V, "Buffer"> {
  >   let mnemonic = "buffer";
  >   let parameters = (ins V_Range:$range);
  >   let assemblyFormat = "`<` $range `>`";
  >   let genVerifyDecl = 1;
  > }
  > def V_UseOp : Op<V, "use"> {
  >   let arguments = (ins V_Range:$range);
  >   let assemblyFormat = "$range attr-dict";
  > }
  > END
  $ cat values.td - >bound.td <<'END'
  > def : BindVerifier<"#v.range", "verify_range">;
  > def : BindVerifier<"!v.buffer", "verify_buffer">;
  > END
  $ cat >bound_impl.c <<'END'
  > #include "bound.h"
  > const char *verify_range(const ag_attr *attr) {
  >   return bound_range_attr_low(attr) > bound_range_attr_high(attr) ? "100% backwards" : NULL;
  > }
  > const char *verify_buffer(const ag_type *type) {
  >   return bound_range_attr_low(bound_buffer_type_range(type)) < 0 ? "starts below zero" : NULL;
  > }
  > END
  $ cat >values.mlir <<'END'
  > "t.op"() {a = #v.range<-1, 2>, b = !v.buffer<<9>>} : () -> ()
  > "t.op"() {a = [#v.range<10>]} : () -> ()
  > "t.op"() : () -> !v.buffer<<-1>>
  > "t.op"() : () -> !v.buffer<<2, 1>>
  > // -----
  > v.use <2, 1>
  > END
  $ attrgen verify bound.td --with bound_impl.c --split-input-file values.mlir 2>&1 | grep error:
  values.mlir:2:19: error: 100% backwards [malformed-value]
  values.mlir:3:21: error: starts below zero [malformed-value]
  values.mlir:4:28: error: 100% backwards [malformed-value]
  values.mlir:6:7: error: 100% backwards
  $ attrgen coverage values.td | grep '^verifiers'
  verifiers            2         0         0           2     0.0%
  $ attrgen coverage bound.td | grep '^verifiers'
  verifiers            2         2         0           0   100.0%

A value that a program builds is refused by ag_verify, whether or not the context has the formats.

  $ cat >build.c <<'END'
  > #include "bound.h"
  > #include <attrgen/attrgen.h>
  > #include <stdio.h>
  > static void show(void *user, const ag_diagnostic *fault) {
  >   printf("%s: %.*s\n", (const char *)user, (int)fault->message.size, fault->message.data);
  > }
  > int main(void) {
  >   ag_verifier *verifier;
  >   if (ag_verifier_new((const ag_rules *const[]){&bound_rules}, 1, &verifier) != AG_OK)
  >     return 1;
  >   for (int has_formats = 0; has_formats < 2; has_formats++) {
  >     ag_context *context = ag_context_new(NULL);
  >     if (has_formats && ag_context_use_formats(context, &bound_formats) != AG_OK)
  >       return 1;
  >     ag_op *op = ag_op_new(context, AG_STR("t.op"), NULL);
  >     ag_op_set_attr(op, AG_STR("a"), ag_attr_new_dialect(context, AG_STR("v"), AG_STR("range<10>"), NULL));
  >     ag_op_set_attr(op, AG_STR("b"), ag_attr_new_type(context, ag_type_new_dialect(context, AG_STR("v"), AG_STR("buffer<<-1>>"))));
  >     if (ag_verify(verifier, op, &(ag_sink){show, has_formats ? "with" : "without"}) != AG_INVALID)
  >       return 1;
  >     ag_context_free(context);
  >   }
  >   ag_verifier_free(verifier);
  > }
  > END
  $ attrgen gen bound.td -o bound.c
  $ pkg-config --cflags --libs attrgen | xargs cc -std=c11 -Wall -Wextra -Wpedantic -Wmissing-prototypes -Werror bound.c bound_impl.c build.c -o built && ./built
  without: 100% backwards
  without: starts below zero
  with: 100% backwards
  with: starts below zero

New rules that bind one may reject more.

  $ attrgen diff values.td bound.td 2>&1 | grep error:
  bound.td:3:5: error: undecided: '#v.range' has another verifier
  bound.td:9:5: error: undecided: '!v.buffer' has another verifier

It cannot run on a value that only C++ can read, and coverage says so.

  $ cat values.td - >unread.td <<'END'
  > def V_Odd : TypeDef<V, "Odd"> { let mnemonic = "odd"; let parameters = (ins "int":$n); let hasCustomAssemblyFormat = 1; }
  > def : BindVerifier<"!v.odd", "verify_odd">;
  > END
  $ attrgen coverage unread.td | grep "verifier .* of '!v.odd'"
  unread.td:19:5: verifier 'verify' of '!v.odd': it needs parameters that attrgen cannot read
  $ printf '#include "unread.h"\nconst char *verify_odd(const ag_type *type) { return "never"; }\n' >unread.c
  $ echo '"t.op"() : () -> !v.odd<1>' | attrgen verify unread.td --with unread.c - 2>/dev/null

The name says whether it is an attribute or a type.

  $ cat values.td - >wrong.td <<'END'
  > def : BindVerifier<"!v.range", "f">;
  > def : BindVerifier<"V_Buffer", "g">;
  > END
  $ attrgen coverage wrong.td 2>&1 | grep -E 'error:|note:'
  wrong.td:19:20: error: no def declares the type '!v.range'
  wrong.td:19:20: note: did you mean '#v.range'?
  wrong.td:20:20: error: no def declares the op 'V_Buffer'
  wrong.td:20:20: note: did you mean '!v.buffer'?
