A default is C++. It is evaluated, converted to the attribute's kind and held to its constraint.

  $ dialect() { { printf 'include "attrgen.td"\ninclude "mlir/IR/EnumAttr.td"\ndef T : Dialect { let name = "t"; }\n'; cat; } > x.td; }
  $ dialect <<'END'
  > def Way : I32EnumAttr<"Way", "", [I32EnumAttrCase<"Up", 0, "up">, I32EnumAttrCase<"Down", 2, "down">]>;
  > def Access : I32BitEnumAttr<"Access", "", [I32BitEnumAttrCaseBit<"R", 0>, I32BitEnumAttrCaseBit<"W", 1>]>;
  > def Side : I32Enum<"Side", "", [I32EnumCase<"Left", 0, "left">, I32EnumCase<"Right", 1, "right">]>;
  > def SideAttr : EnumAttr<T, Side, "side">;
  > def A : Op<T, "a"> {
  >   let arguments = (ins
  >     DefaultValuedAttr<BoolAttr, "true">:$flag,
  >     DefaultValuedAttr<I64Attr, "2 * 3">:$sum,
  >     DefaultValuedAttr<I8Attr, "255">:$wrapped,
  >     DefaultValuedAttr<UI8Attr, "-1">:$unsigned,
  >     DefaultValuedAttr<UI64Attr, "18446744073709551615ull">:$widest,
  >     DefaultValuedAttr<I32Attr, "{}">:$zero,
  >     DefaultValuedAttr<F32Attr, "1e-3f">:$real,
  >     DefaultValuedStrAttr<StrAttr, "a b">:$text,
  >     DefaultValuedStrAttr<AnyStrAttrOf<["a\"b", "c"]>, "a\"b">:$quote,
  >     DefaultValuedAttr<FlatSymbolRefAttr, "\"main\"">:$symbol,
  >     DefaultValuedAttr<I64ArrayAttr, "{static_cast<int64_t>(1), 2}">:$list,
  >     DefaultValuedAttr<F32ArrayAttr, "{0.5, 2}">:$reals,
  >     DefaultValuedAttr<DenseI32ArrayAttr, "7">:$single,
  >     DefaultValuedAttr<StrArrayAttr, "{}">:$empty,
  >     DefaultValuedAttr<Way, "Way::Down">:$way,
  >     DefaultValuedAttr<Access, "Access::R | Access::W">:$flags,
  >     DefaultValuedAttr<SideAttr, "Side::Right">:$side,
  >     DefaultValuedOptionalAttr<I64Attr, "std::nullopt">:$none,
  >     DefaultValuedAttr<DictionaryAttr, "makeIt()">:$opaque,
  >     DefaultValuedProp<I32Prop, "4">:$property,
  >     UnitAttr:$unit);
  > }
  > END
  $ attrgen doc x.td | grep '^| `.* | no |' | cut -d'|' -f2,4
   `flag` | `true` 
   `sum` | `6` 
   `wrapped` | `-1` 
   `unsigned` | `255` 
   `widest` | `18446744073709551615` 
   `zero` | `0` 
   `real` | `1e-3f` 
   `text` | `"a b"` 
   `quote` | `"a\22b"` 
   `symbol` | `"main"` 
   `list` | \[`1`, `2`\] 
   `reals` | \[`0.5`, `2`\] 
   `single` | \[`7`\] 
   `empty` | \[\] 
   `way` | `down` 
   `flags` | `3` 
   `side` | `right` 
   `none` |  
   `opaque` | `makeIt()` 
   `unit` |  
   `property` | `4` 

Defaults that their own constraint rejects:

  $ dialect <<'END'
  > def Way : I32EnumAttr<"Way", "", [I32EnumAttrCase<"Up", 0>]>;
  > def A : Op<T, "a"> {
  >   let arguments = (ins
  >     DefaultValuedStrAttr<AnyStrAttrOf<["SAME", "VALID"]>, "SAEM">:$set,
  >     DefaultValuedAttr<ConfinedAttr<I64Attr, [IntMinValue<1>]>, "0">:$low,
  >     ConfinedAttr<DefaultValuedAttr<I64Attr, "-1">, [IntNonNegative]>:$inside,
  >     DefaultValuedAttr<ConfinedAttr<I32Attr, [IntPowerOf2]>, "6">:$power,
  >     DefaultValuedAttr<I8Attr, "256">:$wide,
  >     DefaultValuedAttr<Way, "3">:$way,
  >     DefaultValuedAttr<ConfinedAttr<I64ArrayAttr, [ArrayMinCount<4>]>, "{1, 1}">:$short,
  >     DefaultValuedAttr<ConfinedAttr<I64ArrayAttr, [IntArrayNthElemEq<0, 1>]>, "{2}">:$first,
  >     DefaultValuedAttr<ConfinedAttr<DenseI64ArrayAttr,
  >         [DenseArrayStrictlyPositive<DenseI64ArrayAttr>]>, "{1, 0}">:$dense,
  >     DefaultValuedAttr<ArrayAttrOf<AnyStrAttrOf<["A", "B"]>>, "{\"A\", \"C\"}">:$element,
  >     DefaultValuedStrAttr<NonEmptyStrAttr, "">:$blank,
  >     DefaultValuedStrAttr<StrMatches<"[a-z]+">, "a1">:$pattern,
  >     DefaultValuedStrAttr<StrStartsWith<"x">, "y">:$prefix,
  >     DefaultValuedStrAttr<I64Attr, "1">:$integer,
  >     DefaultValuedStrAttr<F32Attr, "1">:$real,
  >     DefaultValuedAttr<StrAttr, "1">:$string,
  >     DefaultValuedAttr<ConfinedAttr<F32Attr, [AttrConstraint<
  >         CPred<"cast<FloatAttr>($_self).getValueAsDouble() > 0">, "above 0">]>, "-0.5">:$float);
  > }
  > END
  $ attrgen gen x.td -o x.c 2>&1 | grep -e error -e 'did you'
  x.td:7:67: error: the default "SAEM" is wrong for attribute 'set' of 't.a': it is not one of the allowed strings
  x.td:7:67: note: did you mean 'SAME'?
  x.td:8:69: error: the default 0 is wrong for attribute 'low' of 't.a': it does not satisfy the constraint
  x.td:9:70: error: the default -1 is wrong for attribute 'inside' of 't.a': it does not satisfy the constraint
  x.td:10:66: error: the default 6 is wrong for attribute 'power' of 't.a': it does not satisfy the constraint
  x.td:11:38: error: the default 256 is wrong for attribute 'wide' of 't.a': it does not fit the attribute's type
  x.td:12:33: error: the default 3 is wrong for attribute 'way' of 't.a': it is not a value of the enum
  x.td:13:81: error: the default {1, 1} is wrong for attribute 'short' of 't.a': it does not satisfy the constraint
  x.td:14:85: error: the default {2} is wrong for attribute 'first' of 't.a': it does not satisfy the constraint
  x.td:16:69: error: the default {1, 0} is wrong for attribute 'dense' of 't.a': it does not satisfy the constraint
  x.td:17:80: error: the default {"A", "C"} is wrong for attribute 'element' of 't.a': it is not one of the allowed strings
  x.td:18:47: error: the default "" is wrong for attribute 'blank' of 't.a': it does not satisfy the constraint
  x.td:19:54: error: the default "a1" is wrong for attribute 'pattern' of 't.a': it does not satisfy the constraint
  x.td:20:51: error: the default "y" is wrong for attribute 'prefix' of 't.a': it does not satisfy the constraint
  x.td:21:40: error: the default "1" is wrong for attribute 'integer' of 't.a': it is not an integer
  x.td:22:40: error: the default "1" is wrong for attribute 'real' of 't.a': it is not a number
  x.td:23:37: error: the default 1 is wrong for attribute 'string' of 't.a': it is not a string
  x.td:25:88: error: the default -0.5 is wrong for attribute 'float' of 't.a': it does not satisfy the constraint
  17 errors

Those on the edge of their bounds pass:

  $ dialect <<'END'
  > def A : Op<T, "a"> {
  >   let arguments = (ins
  >     DefaultValuedAttr<ConfinedAttr<I64Attr, [IntMinValue<1>, IntMaxValue<1>]>, "1">:$one,
  >     DefaultValuedAttr<ConfinedAttr<UI8Attr, [IntPowerOf2]>, "128">:$power,
  >     DefaultValuedAttr<ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>]>, "{1, 1}">:$pair,
  >     DefaultValuedStrAttr<StrMatches<"[a-z]+">, "a">:$pattern,
  >     DefaultValuedStrAttr<DeviceName<>, "">:$device);
  > }
  > END
  $ attrgen gen x.td -o x.c

One that cannot be evaluated is only suspect:

  $ dialect <<'END'
  > def A : Op<T, "a"> { let arguments = (ins DefaultValuedAttr<StrAttr, "SAME">:$padding); }
  > END
  $ attrgen gen x.td -o x.c
  x.td:4:78: warning: cannot evaluate the default 'SAME' of attribute 'padding' of 't.a', so its accessor has none
  def A : Op<T, "a"> { let arguments = (ins DefaultValuedAttr<StrAttr, "SAME">:$padding); }
                                                                               ^~~~~~~~
  note: a default is C++; DefaultValuedStrAttr takes a string without quotes
  $ attrgen gen x.td -o x.c --partial

A default that its attribute can never hold is reported, and one like it that is right is not:

  $ defaults() {
  >   { cat <<'END'
  > def Way : I32EnumAttr<"Way", "", [I32EnumAttrCase<"Up", 0, "up">, I32EnumAttrCase<"Down", 1, "down">]>;
  > def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Left", 0>, I32EnumAttrCase<"Right", 1>]>;
  > class Only<Attr a, string value> : ConfinedAttr<a, [ConstantAttr<a, value>]>;
  > def Wide : Attr<TypeAttr.predicate> { let constBuilderCall = "wide($0)"; }
  > def A : Op<T, "a"> { let arguments = (ins
  > END
  >     awk -F ' +[|] +' -v column="$1" '{ gsub(/"/, "\\\"", $column); printf "DefaultValuedAttr<%s, \"%s\">:$a%d,\n", $1, $column, NR }' table
  >     echo 'DefaultValuedAttr<Wide, "32">:$built); }'; } | dialect
  >   attrgen gen x.td -o x.c 2>&1 | sed -En "s/^x.td:[0-9:]+ (warning|error): (.*) for attribute .*:/\1: \2:/p"
  > }
  $ cat >table <<'END'
  > Way                                                    | Way::Down     | Side::Right
  > TypedArrayAttrBase<Way, "">                            | {Way::Up}     | {Way::Up, Side::Left}
  > ConfinedAttr<Way, [ConstantEnumCase<Way, "up">]>       | Way::Up       | Way::Down
  > DictionaryAttr                                         | {}            | 3
  > AffineMapAttr                                          | {}            | "a"
  > AnyAttrOf<[I64Attr, F32Attr]>                          | 1.5           | "s"
  > AnyAttrOf<[I64Attr, StrAttr]>                          | "s"           | 1.5
  > AnyAttrOf<[I64Attr, StrAttr]>                          | -1            | {1, 2}
  > AnyAttrOf<[ConfinedAttr<I64Attr, [IntPositive]>, StrAttr]> | 1         | -1
  > ArrayAttrOf<AnyAttrOf<[I64Attr, F32Attr]>>             | {1, 2.5}      | {1, "s"}
  > ConfinedAttr<ArrayAttr, [ArrayMinCount<2>]>            | {1, "s"}      | {1}
  > ConfinedAttr<F32Attr, [ConstF32Attr<"1.0">]>           | 1             | 2.0
  > ConfinedAttr<F32Attr, [ConstF32Attr<"0.1">]>           | 0.1f          | 0.2
  > Only<F32Attr, "0.0">                                   | 0.0           | -0.0
  > Only<F64Attr, "0.1">                                   | 0.1           | 0.1f
  > Only<I32Attr, "-1">                                    | -1            | -2
  > Only<I64ArrayAttr, "{1, 2}">                           | {1, 2}        | {1, 3}
  > Only<F32ArrayAttr, "{0.1}">                            | {0.1}         | {0.2}
  > Only<FlatSymbolRefAttr, "\"a\"">                       | "a"           | "b"
  > ConfinedAttr<DenseF32ArrayAttr, [DenseArraySorted<DenseF32ArrayAttr>]> | {0.1, 2} | {2, 0.1}
  > END
  $ defaults 2
  $ defaults 3
  warning: the default Side::Right is wrong: it is a value of another enum
  warning: the default {Way::Up, Side::Left} is wrong: it is a value of another enum
  warning: the default Way::Down is wrong: it does not satisfy the constraint
  warning: the default 3 is wrong: it does not satisfy the constraint
  warning: the default "a" is wrong: it does not satisfy the constraint
  warning: the default "s" is wrong: it does not satisfy the constraint
  warning: the default 1.5 is wrong: it does not satisfy the constraint
  warning: the default {1, 2} is wrong: it does not satisfy the constraint
  warning: the default -1 is wrong: it does not satisfy the constraint
  warning: the default {1, "s"} is wrong: it does not satisfy the constraint
  warning: the default {1} is wrong: it does not satisfy the constraint
  warning: the default 2.0 is wrong: it does not satisfy the constraint
  warning: the default 0.2 is wrong: it does not satisfy the constraint
  error: the default -0.0 is wrong: it does not satisfy the constraint
  warning: the default 0.1f is wrong: it does not satisfy the constraint
  warning: the default -2 is wrong: it does not satisfy the constraint
  warning: the default {1, 3} is wrong: it does not satisfy the constraint
  warning: the default {0.2} is wrong: it does not satisfy the constraint
  warning: the default "b" is wrong: it does not satisfy the constraint
  warning: the default {2, 0.1} is wrong: it does not satisfy the constraint
