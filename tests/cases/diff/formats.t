A change to how something is written can reject stored text, though no constraint has changed.

  $ cat > old.td <<'END'
  > include "attrgen/cel.td"
  > include "mlir/IR/EnumAttr.td"
  > def D : Dialect { let name = "d"; }
  > def Buf : TypeDef<D, "Buf"> {
  >   let mnemonic = "buf";
  >   let parameters = (ins "int64_t":$rows, "int64_t":$columns, DefaultValuedParameter<"int64_t", "8">:$rate);
  >   let assemblyFormat = "`<` params `>`";
  > }
  > def Mode : I32EnumAttr<"Mode", "mode", [I32EnumAttrCase<"A", 0, "low">]>;
  > def F : Op<D, "f"> {
  >   let arguments = (ins I32:$x, I32:$y, Mode:$mode, I32Attr:$cutoff);
  >   let assemblyFormat = "$mode $x `,` $y `at` $cutoff attr-dict";
  > }
  > END
  $ after() { sed "$1" old.td > new.td; attrgen diff old.td new.td 2> /dev/null | grep 'error\|accept all'; }

  $ after 's/`at`/`hz`/'
  new.td:10:5: error: undecided: the custom form of 'd.f' has changed
  $ after 's/$x `,` $y/$y `,` $x/'
  new.td:10:5: error: undecided: the custom form of 'd.f' has changed
  $ after 's/"low"/"lo"/'
  new.td:10:5: error: undecided: the custom form of 'd.f' has changed
  $ after '/attr-dict/d'
  new.td:10:5: error: undecided: the custom form of 'd.f' is gone
  $ after '/^def F/,$d'
  old.td:10:5: error: undecided: the custom form of 'd.f' is gone

So can a change to a type that the text leaves out, even if the constraint is wider than it was:

  $ after 's/I32:$y/Wide:$y/; /^def F/i def Wide : AnyTypeOf<[I32, I64]>, BuildableType<"$_builder.getI64Type()">;'
  new.td:11:5: error: undecided: the custom form of 'd.f' has changed
  $ after 's/I32:$y/Wide:$y/; /^def F/i def Wide : AnyTypeOf<[I32, I64]>, BuildableType<"$_builder.getI32Type()">;'
  the new rules accept all that the old rules do

Spacing, an operand's name, a new case and a new attribute that stands in the dictionary change nothing:

  $ after 's/`at`/` ` `at` ``/; s/$x/$z/; s/"low">/&, I32EnumAttrCase<"B", 1, "high">/; s/ins I32:/ins OptionalAttr<AnyAttr>:$more, I32:/'
  the new rules accept all that the old rules do

The same text gives a parameter another value:

  $ after 's/"8"/"9"/'
  new.td:4:5: error: undecided: '!d.buf' has another default for its parameter 'rate'
  $ after 's/$rows\(.*\)$columns/$columns\1$rows/'
  new.td:4:5: error: undecided: '!d.buf' has moved its parameter 'rows'
