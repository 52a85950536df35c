// An op with a name of each kind, for the checks of language.t.
def Mode : I32EnumAttr<"Mode", "", [I32EnumAttrCase<"Fast", 1, "fast">,
                                    I32EnumAttrCase<"Exact", 4, "exact">]>;
def ModeAttr : EnumAttr<T, Mode, "mode">;
def Small : CelType<AnyRankedTensor, "small", "self.shape.product() <= 24">;
def Even : CelAttr<I64Attr, "even", "self % 2 == 0">;
def InModule : Some<Ancestor, OpIs<["builtin.module"]>>;
def OneBlock : SizedRegion<1>;

def : CelFunction<"distinct", ["xs"], "xs.all(i, x, xs.all(j, y, i == j || x != y))">;
def : CelFunction<"dims", ["t", "ds"], "ds.map(d, t.shape[d])">;
def : CelFunction<"given", ["x"], "has(x)">;
def : CelFunction<"like", ["s", "pattern"], "has_match(s, pattern)">;
def : CelFunction<"has_match", ["s", "pattern"], "s.matches(pattern)">;
def : CelFunction<"answer", [], "6 * 7">;

def All : Op<T, "all", [AttrSizedOperandSegments]> {
  let arguments = (ins
      AnyType:$fixed, AnyType:$dynamic, AnyType:$unranked, Optional<AnyType>:$missing,
      Variadic<AnyType>:$many, VariadicOfVariadic<AnyType, "sizes">:$nested,
      DenseI32ArrayAttr:$sizes, I64Attr:$n, I8Attr:$byte, UI64Attr:$huge, F32Attr:$real,
      BoolAttr:$yes, UnitAttr:$flag, UnitAttr:$unset, StrAttr:$text, FlatSymbolRefAttr:$symbol,
      TypeAttr:$signature, DenseI64ArrayAttr:$perm, I64ArrayAttr:$ints, StrArrayAttr:$words,
      DictionaryAttr:$dict, ElementsAttr:$matrix, ElementsAttr:$splat, ElementsAttr:$scalar,
      Mode:$number_mode, ModeAttr:$mode, ArrayAttrOf<ModeAttr>:$modes, OptionalAttr<I64Attr>:$absent,
      DefaultValuedAttr<I64Attr, "7">:$seven, DefaultValuedAttr<F64Attr, "2">:$two,
      DefaultValuedAttr<DenseI64ArrayAttr, "{1, 2}">:$pair, DefaultValuedStrAttr<StrAttr, "x">:$x,
      DefaultValuedAttr<ModeAttr, "Mode::Exact">:$usual_mode, I64Attr:$loop, I64Prop:$property,
      DefaultValuedAttr<I64Attr, "computed()">:$computed);
  let results = (outs AnyType:$complex, AnyType:$tuple, AnyType:$opaque);
  let regions = (region AnyRegion:$body, VariadicRegion<AnyRegion>:$cases);
}

// Its first argument is all that the message says. Warnings do not stop later checks, as errors do.
class Check<string what, code check> : Rule {
  let on = ["t.all"];
  let require = CelPred<check>;
  let message = what;
  let opPrefix = false;
  let severity = AsWarning;
}
