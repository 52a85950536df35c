The bundled copies of MLIR's files.

Each can be included alone, and twice.

  $ (cd "$ROOT/gen/prelude" && find mlir -name '*.td' | grep -v -e /Base/ -e /Weak/) >files
  $ while read -r file; do
  >   printf 'include "%s"\n' "$file" "$file" | attrgen records - >/dev/null
  > done <files

A dialect can use their constraints without --partial, and can have patterns and passes beside its ops.

  $ sed 's/.*/include "&"/; /BuiltinOps/d' files >all.td
  $ cat >d.td <<'END'
  > include "all.td"
  > def D : Dialect { let name = "d"; }
  > def Up : I32EnumAttrCase<"Up", 0, "up">;
  > def Down : I32EnumAttrCase<"Down", 1, "down">;
  > def Way : I32EnumAttr<"Way", "way", [Up, Down]> { let genSpecializedAttr = 0; }
  > def WayAttr : EnumAttr<D, Way, "way">;
  > def AOp : Op<D, "a", [DeclareOpInterfaceMethods<PromotableOpInterface>]> {
  >   let arguments = (ins
  >     OptionalAttr<ConfinedAttr<WayAttr, [EnumAttrIsOneOf<WayAttr, [Up]>]>>:$up,
  >     OptionalAttr<ConfinedAttr<Way, [EnumAttrIsNoneOf<Way, [Up]>]>>:$down,
  >     OptionalAttr<Builtin_StringAttr>:$text, OptionalAttr<Arith_CmpIPredicateAttr>:$test,
  >     OptionalAttr<Arith_FastMathAttr>:$fast, UnitProperty:$flag);
  >   let results = (outs Optional<AnyTypeOf<[Builtin_Complex, Shape_ShapeOrExtentTensorType,
  >                                           quant_QuantizedType], "one of three">>:$result);
  > }
  > def : Pat<(AOp $x), (NativeCodeCall<"f($0)"> $x), [(HasNoUseOf $x)]>;
  > def Fold : Pass<"fold"> { let options = [Option<"n", "n", "int", "1", "how often">]; }
  > END
  $ attrgen verify d.td - <<'END' 2>&1 | grep error
  > "d.a"() <{up = #d<way up>, down = 1 : i32, text = "", test = 9, fast = #arith.fastmath<nsz,afn>, flag}> : () -> ()
  > %0 = "d.a"() : () -> complex<f32>
  > %1 = "d.a"() : () -> !shape.shape
  > %2 = "d.a"() : () -> !quant.uniform<i8:f32, 0.5>
  > "d.a"() <{up = #d<way down>}> : () -> ()
  > "d.a"() <{down = 0 : i32}> : () -> ()
  > "d.a"() <{text = 1}> : () -> ()
  > "d.a"() <{test = 10}> : () -> ()
  > %3 = "d.a"() : () -> !shape.size
  > END
  <stdin>:5:11: error: 'd.a' op attribute 'up' failed to satisfy constraint: way whose value is one of {up} [AOp]
  <stdin>:6:11: error: 'd.a' op attribute 'down' failed to satisfy constraint: way whose value is none of {up} [AOp]
  <stdin>:7:11: error: 'd.a' op attribute 'text' failed to satisfy constraint: An Attribute containing a string [AOp]
  <stdin>:8:11: error: 'd.a' op attribute 'test' failed to satisfy constraint: allowed 64-bit signless integer cases: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9 [AOp]
  <stdin>:9:6: error: 'd.a' op result #0 must be one of three, but got '!shape.size' [AOp]
  5 errors

A user's declaration of a weak name wins, whether it comes before or after the bundled one.

  $ cat >own.td <<'END'
  > include "mlir/IR/OpBase.td"
  > class LocationAttrDef<int n> { int own = n; }
  > class EnumAttrIsOneOf { int own = 2; }
  > deftype InferTensorTypeBase = int;
  > include "mlir/IR/EnumAttr.td"
  > include "mlir/Interfaces/InferTypeOpInterface.td"
  > def I32Property : LocationAttrDef<1> { LocationAttrDef self = I32Property; }
  > foreach name = ["False"] in def "" # name : EnumAttrIsOneOf;
  > defvar UnitProperty = 3;
  > defset list<EnumAttrIsOneOf> BoolProperty = { def : EnumAttrIsOneOf; }
  > deftype IntProperty = InferTensorTypeBase;
  > def Sum { IntProperty n = !add(I32Property.self.own, False.own, UnitProperty, !size(BoolProperty)); }
  > assert !eq(Sum.n, 7), "wrong";
  > END
  $ attrgen gen own.td -o own.c

It wins only once, and other bundled names cannot be declared again.

  $ printf 'include "own.td"\nclass LocationAttrDef;\ndef I32Property;\ndef I32;\n' | attrgen records - 2>&1 | grep error:
  <stdin>:2:7: error: the class 'LocationAttrDef' is already defined
  <stdin>:3:5: error: the def 'I32Property' is already defined
  <stdin>:4:5: error: the def 'I32' is already defined
