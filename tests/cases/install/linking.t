A static program links the code for the kinds of value that it can build, and no other. That code is
referred to weakly, so each program here builds one kind alone, and must be able to print it.

  $ test -z "$SANITIZED" || exit 80
  $ link() { cc -I"$ROOT/runtime/include" "$@" "$BUILD/runtime/libattrgen.a" -o program; }
  $ parts() { nm program | sed -n 's/.* R ag_uses_//p' | xargs echo links:; }
  $ cat >print.c <<'END'
  > #include <attrgen/attrgen.h>
  > #define I8 ag_type_new_integer(c, 8, AG_SIGNLESS)
  > #define OF(type) ag_attr_new_type(c, ag_type_new_##type)
  > int main(void) {
  >   ag_context *c = ag_context_new(NULL);
  >   char text[80];
  >   return puts(ag_attr_format(VALUE, text, sizeof text)) < 0;
  > }
  > END
  $ while read -r value; do link print.c "-DVALUE=$value" && echo "$(./program) $(parts)"; done <<'END'
  > ag_attr_new_integer(c, ag_type_new_integer(c, 128, AG_UNSIGNED), -1)
  > ag_attr_new_float(c, ag_type_new_float(c, AG_FLOAT_F32), 1.5)
  > ag_attr_new_dense_array(c, I8, AG_STR("ab"))
  > ag_attr_new_symbol_ref(c, AG_STR("f"))
  > ag_attr_new_strided_layout(c, (ag_strided_layout){0})
  > ag_attr_new_dialect(c, AG_STR("d"), AG_STR("a<1>"), NULL)
  > ag_location_new_unknown(c)
  > OF(unranked_memref(c, I8, NULL))
  > OF(complex(c, I8))
  > OF(tuple(c, NULL, 0))
  > END
  340282366920938463463374607431768211455 : ui128 links:
  1.500000e+00 : f32 links: float_printer reals
  array<i8: 97, 98> links: dense_datums element_printer
  @f links: reference_printer
  strided<[]> links: affine_printer
  #d.a<1> links: affine_printer codec compound_printer dense_datums dialect_printer element_printer float_printer location_note location_printer reals reference_printer shape_printer
  loc(unknown) links: location_note location_printer
  memref<*xi8> links: shape_printer
  complex<i8> links: compound_printer
  tuple<> links: compound_printer

It links the parts of the verifier that its rules need.

  $ cat >verify.c <<'END'
  > #include "nn.h"
  > int main(void) {
  >   ag_verifier *verifier;
  >   ag_context *context = ag_context_new(NULL);
  >   ag_op *op = ag_op_new(context, AG_STR("nn.pool"), NULL);
  >   ag_op_set_attr(op, AG_STR("padding"), ag_attr_new_i64(context, 1));
  >   ag_sink sink = ag_stream_sink(stderr);
  >   return ag_verifier_new((const ag_rules *[]){&nn_rules}, 1, &verifier) ||
  >          ag_verify(verifier, op, &sink) != AG_INVALID;
  > }
  > END
  $ generate() {
  >   echo 'include "attrgen.td"
  >     def Padding : AnyStrAttrOf<["SAME", "VALID"]>;
  >     def D : Dialect { let name = "nn"; }' "$1" >nn.td && attrgen gen nn.td -o nn.c
  > }
  $ while read -r defs; do generate "$defs" && link verify.c nn.c && ./program 2>log && parts; done <<'END'
  > def P : AttrRule<"padding", Padding>;
  > def P : Op<D, "pool", [IsolatedFromAbove, SingleBlock]> { let regions = (region AnyRegion:$r); }
  > def P : Op<D, "pool"> { let arguments = (ins Padding:$padding); }
  > END
  links: owned_keys rule_index rules
  links: groups isolation traits
  links:

One that only parses an enum links no IR. With the flags of `pkg-config --static`, that is so
whatever else the file declares.

  $ echo '#include "nn.h"
  > int main(void) { return nn_padding_parse(AG_STR("SAME")) != NN_PADDING_SAME; }' >parse.c
  $ link parse.c nn.c && ./program && ! nm program | grep -E ' T ag_(attr|context|job)'
  $ generate 'def P : Op<D, "pool"> { let arguments = (ins Padding:$padding, F32Tensor:$x); }'
  $ pkg-config --static --cflags --libs attrgen | sed 's/-lattrgen/-l:libattrgen.a/' | xargs cc parse.c nn.c -o program
  $ ./program && ! nm program | grep -E ' T ag_(attr|context|job)'

It links the reader of values only if it makes one from text. The enums of builders need none, and
are verified and read all the same.

  $ generate 'include "mlir/IR/EnumAttr.td"
  >   def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"A", 3, "a+b">, I32EnumAttrCase<"C", 5, "c">]>;
  >   def Bits : I32BitEnumAttr<"Bits", "", [I32BitEnumAttrCaseBit<"X", 0>, I32BitEnumAttrCaseBit<"Y", 2>]>;
  >   def ModeAttr : EnumAttr<D, Mode, "mode">;
  >   def BitsAttr : EnumAttr<D, Bits, "bits">;
  >   def T : TypeDef<D, "T"> { let mnemonic = "t"; }
  >   def P : Op<D, "pool"> { let arguments = (ins ModeAttr:$mode, BitsAttr:$bits); }'
  $ attrgen gen nn.td --builders -o nn.c
  $ cat >build.c <<'END'
  > #include "nn.h"
  > int main(void) {
  >   ag_context *c = ag_context_new(NULL);
  >   ag_op *op = ag_op_new(c, AG_STR("nn.pool"), NULL);
  >   nn_pool_set_mode(op, NN_MODE_A);
  >   nn_pool_set_bits(op, NN_BITS_X | NN_BITS_Y);
  >   printf("%d %d\n", (int)nn_pool_mode(op), (int)nn_pool_bits(op));
  >   ag_sink sink = ag_stream_sink(stdout);
  >   if (nn_pool_verify(op, &sink) != AG_OK)
  >     return 1;
  >   ag_op_set_attr(op, AG_STR("mode"), WRONG);
  >   return nn_pool_verify(op, &sink) != AG_INVALID;
  > }
  > END
  $ for wrong in 'ag_op_attr(op, AG_STR("bits"))' 'ag_attr_new_dialect(c, AG_STR("nn"), AG_STR("bits X|Y"), NULL)'; do
  >   link build.c nn.c "-DWRONG=$wrong" && ./program && parts | grep -c codec
  > done
  3 5
  error: 'nn.pool' op attribute 'mode' failed to satisfy constraint: allowed 32-bit signless integer cases: 3, 5 [P]
  note: got #nn<bits X|Y>
  nn.td:9: note: declared here
  0
  3 5
  error: 'nn.pool' op attribute 'mode' failed to satisfy constraint: allowed 32-bit signless integer cases: 3, 5 [P]
  note: got #nn<bits X|Y>
  nn.td:9: note: declared here
  1

A checker links the directives of formats and the inference of types only for rules with a format.
The built-in forms need neither.

  $ readers() { nm program | sed -nE 's/.* ag_uses_(forms|formats)$/\1/p' | xargs echo links:; }
  $ while read -r defs && read -r op; do
  >   generate "$defs" && attrgen gen nn.td --main -o nn.c && link nn.c -pthread && readers
  >   echo "func.func @f(%a: i8) { $op tf_executor.LoopCond %a : i8 }" | ./program - 2>&1 | grep -o 'error:.*'
  > done <<'END'
  > def P : Op<D, "pool"> { let arguments = (ins Padding:$padding); }
  > "nn.pool"() {x = #nn.t<a>} : () -> ()
  > def P : Op<D, "pool"> { let results = (outs I1:$r); let assemblyFormat = "attr-dict"; }
  > %r = nn.pool
  > def T : AttrDef<D, "T"> { let mnemonic = "t"; let parameters = (ins "int":$n); let assemblyFormat = "`<` $n `>`"; }
  > "nn.pool"() {x = #nn.t<a>} : () -> ()
  > END
  links:
  error: 'nn.pool' op requires attribute 'padding' [P]
  links: forms
  links: formats
  error: expected integer value [malformed-value]
