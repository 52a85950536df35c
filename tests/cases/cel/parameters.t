The parameters of dialects' types and attributes are fields, and can have checks of their own.

  $ . "$TESTDIR/setup.sh"
  $ rules <<'END'
  > include "attrgen/formats.td"
  > def Order : I32EnumAttr<"Order", "", [I32EnumAttrCase<"Row", 0, "row">, I32EnumAttrCase<"Column", 1, "column">]>;
  > def Tile : AttrDef<T, "Tile"> {
  >   let mnemonic = "tile";
  >   let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, EnumParameter<Order>:$order);
  >   let assemblyFormat = "`<` `[` $sizes `]` `,` $order `>`";
  > }
  > def Layout : AttrDef<T, "Layout"> {
  >   let mnemonic = "layout";
  >   let parameters = (ins Tile:$tile, DefaultValuedParameter<"int64_t", "1">:$rowStride,
  >                         OptionalParameter<"::mlir::StringAttr">:$name,
  >                         CelAttr<I64Attr, "even", "self % 2 == 0">:$align);
  >   let assemblyFormat = "`<` struct(params) `>`";
  > }
  > def Buffer : TypeDef<T, "Buffer"> {
  >   let mnemonic = "buffer";
  >   let parameters = (ins ArrayRefParameter<"int64_t">:$shape, "::mlir::Type":$element, "double":$scale);
  > }
  > def : TypeFormat<"t.buffer", "`<` shape($shape) $element `,` $scale `>`">;
  > def Unit : CelType<Buffer, "unscaled", "self.scale == 1.0">;
  > def A : Op<T, "a", [
  >     CelOpTrait<"the tile fits", "layout.tile.sizes == out.shape">,
  >     CelOpTrait<"rows are dense", "layout.tile.order == 'column' || layout.row_stride == 1">,
  >     CelOpTrait<"it is named", "layout.name.orValue('a') != ''">,
  >     CelOpTrait<"it is of f32", "F32(out.element) && (!has(out.scale) || out.scale > 0)">]> {
  >   let arguments = (ins Layout:$layout);
  >   let results = (outs AnyType:$out, Optional<Unit>:$other);
  > }
  > def R : Rule { let on = ["x.b"]; let require = CelPred<"op.attrs.any.sizes.sum() < 9">; }
  > END
  $ verify <<'END'
  > %0 = "t.a"() {layout = #t.layout<tile = <[2, 3], row>, align = 2>} : () -> tensor<2x3xf32>
  > %1 = "t.a"() {layout = #t.layout<tile = <[2, 3], column>, rowStride = 4, align = 2>} : () -> !t.buffer<2x?xf32, 0.5>
  > %2 = "t.a"() {layout = #t.layout<tile = <[2, 3], row>, align = 2>} : () -> !t.buffer<4x?xf32, 0.5>
  > %3 = "t.a"() {layout = #t.layout<tile = <[2], row>, rowStride = 4, align = 2>} : () -> tensor<2xf32>
  > %4 = "t.a"() {layout = #t.layout<tile = <[2], row>, name = "", align = 2>} : () -> tensor<2xf32>
  > %5 = "t.a"() {layout = #t.layout<tile = <[2], row>, align = 2>} : () -> !t.buffer<2xf32, -1.0>
  > %6:2 = "t.a"() {layout = #t.layout<tile = <[2], row>, align = 2>} : () -> (tensor<2xf32>, !t.buffer<2xi8, 2.0>)
  > "x.b"() {any = #t.tile<[4, 5], row>} : () -> ()
  > "x.b"() {any = {sizes = [1, 2]}} : () -> ()
  > "x.b"() {any = #x.other} : () -> ()
  > END
  3: error: 't.a' op failed to verify that the tile fits
  3: note: layout.tile.sizes is [2, 3], and out.shape is [4, ?]; they differ at index 0
  4: error: 't.a' op failed to verify that rows are dense
  4: note: layout.tile.order is 0, and layout.row_stride is 4
  5: error: 't.a' op failed to verify that it is named
  5: note: layout.name.orValue('a') is ""
  6: error: 't.a' op failed to verify that it is of f32
  6: note: out.scale is -1.0
  7: error: 't.a' op result #1 must be unscaled, but got '!t.buffer<2xi8, 2.000000e+00>'
  7: note: self.scale is 2.0
  8: error: 'x.b' op must satisfy `op.attrs.any.sizes.sum() < 9`
  8: note: op.attrs.any.sizes.sum() is 9
  10: error: 'x.b' op must satisfy `op.attrs.any.sizes.sum() < 9`
  10: note: the check ended in an error: there is no 'sizes', in op.attrs.any.sizes.sum()
  $ verify <<'END'
  > "x.c"() {layout = #t.layout<tile = <[2], row>, align = 3>} : () -> ()
  > END
  1: error: failed to verify 'align': even
  1: note: got #t.layout<tile = <[2], row>, align = 3>
  1: note: this attribute is written #t.layout<tile = TILE, (rowStride = ROW_STRIDE)?, (name = NAME)?, align = ALIGN>

A misspelt parameter is a mistake. One that cannot be read, or that no declared type has, needs --partial.

  $ cat >>rules.td <<'END'
  > def Odd : AttrDef<T, "Odd"> {
  >   let mnemonic = "odd"; let parameters = (ins "int":$n); let hasCustomAssemblyFormat = 1;
  > }
  > class Check<string name, code check> : Op<T, name, [CelOpTrait<"m", check>]> {
  >   let arguments = (ins Layout:$layout, Odd:$odd); let results = (outs AnyType:$out);
  > }
  > def B : Check<"b", "layout.row_strid > 0">;
  > def C : Check<"c", "layout.tile.order == 'colum' && out.scael > 0">;
  > def D : Check<"d", "odd.n > 0">;
  > def E : Check<"e", "out.zero_point == 0">;
  > END
  $ attrgen gen rules.td -o out.c 2>&1 | grep -oE 'error: .*|did you mean.*'
  error: this attribute has no field 'row_strid'
  did you mean 'row_stride'?
  error: enum 'Order' has no case 'colum'
  did you mean 'column'?
  error: this type has no field 'scael'
  did you mean 'scale'?
  error: cannot check condition 'm' of 't.d': the parameter 'n' of '#t.odd' cannot be read: its parser is in C++; an AttrFormat can stand in for that
  error: cannot check condition 'm' of 't.e': no type that is declared has a parameter 'zero_point'

Whether such a parameter is there is unknown, so neither answer rejects an op. That is also so if
only some values hide it.

  $ rules <<'END'
  > def Part : TypeDef<T, "Part"> {
  >   let mnemonic = "part"; let parameters = (ins OptionalParameter<"int">:$p, OptionalParameter<"::mlir::StringAttr">:$m);
  >   let assemblyFormat = "`<` (`at` custom<Place>($p)^)? (`m` $m^)? `>`";
  > }
  > def : CelFunction<"lacks", ["x"], "!has(x)">;
  > def A : Op<T, "a", [CelOpTrait<"no axis", "!has(out.axis) && lacks(out.axis)">,
  >                     CelOpTrait<"no m", "!has(out.m)">]> { let results = (outs AnyType:$out); }
  > def B : Op<T, "b", [CelOpTrait<"an m", "has(out.m)">]> { let results = (outs AnyType:$out); }
  > END
  $ attrgen verify --partial rules.td - 2>&1 <<'END' | grep -E 'error|warning'
  > %0 = "t.a"() : () -> !t.part<at 1>
  > %1 = "t.b"() : () -> !t.part<at 1>
  > %2 = "t.b"() : () -> !t.part<>
  > END
  <stdin>:3:6: error: 't.b' op failed to verify that an m [B]
  1 error

An enum attribute is its case, whatever its format writes around that.

  $ rules <<'END'
  > def Mode : I32EnumAttr<"Mode", "mode", [I32EnumAttrCase<"Fast", 0, "fast">, I32EnumAttrCase<"Slow", 1, "very slow">]> {
  >   let genSpecializedAttr = 0;
  > }
  > def ModeAttr : EnumAttr<T, Mode, "mode"> { let assemblyFormat = "`<` `is` `=` $value `>`"; }
  > def A : Op<T, "a", [CelOpTrait<"m", "mode == 'fast' && all == ['very slow'] && op.attrs.other == 'fast'">]> {
  >   let arguments = (ins ModeAttr:$mode, TypedArrayAttrBase<ModeAttr, "modes">:$all);
  > }
  > END
  $ verify <<'END'
  > "t.a"() {mode = #t.mode<is = fast>, all = [#t.mode<is = "very slow">], other = #t.mode<is = fast>} : () -> ()
  > "t.a"() {mode = #t.mode<is = "very slow">, all = []} : () -> ()
  > END
  2: error: 't.a' op failed to verify that m
  2: note: mode is "very slow"
