// Ops that change when NEW is defined.
include "attrgen.td"
include "attrgen/cel.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def D : Dialect { let name = "d"; let cppNamespace = "::d"; }
class O<string n, dag a = (ins), list<Trait> t = [], dag r = (outs)> : Op<D, n, t> { let arguments = a; let results = r; }
def ParentOp : O<"parent", (ins I32Attr:$n)> { let regions = (region AnyRegion:$r); }
def YieldOp : O<"yield", (ins), [Terminator]>;
#ifdef NEW
defvar n = true;
#else
defvar n = false;
#endif
class T<list<Trait> t> { list<Trait> v = !if(n, t, []); }
defvar two = (ins AnyTensor:$x, AnyTensor:$y);
def A : O<"same", two, T<[SameOperandsAndResultType]>.v, (outs AnyTensor:$z)>;
def B : O<"shape", two, T<[SameOperandsShape]>.v>;
def B2 : O<"bc", two, T<[ResultsBroadcastableShape]>.v, (outs AnyTensor:$z)>;
def C : O<"term", (ins), T<[Terminator]>.v>;
def E : O<"child", (ins), T<[HasParent<"ParentOp">]>.v>;
def E2 : O<"child2", !if(n,(ins I32Attr:$a),(ins AnyAttr:$a)), [HasParent<"ParentOp">, Terminator]>;
def F : O<"match", two, !if(n, [AllElementTypesMatch<["x","y"]>, AllRanksMatch<["x","y"]>]<Trait>, [AllTypesMatch<["x","y"]>]<Trait>)>;
def G : O<"match2", two, !if(n, [AllTypesMatch<["x","y"]>]<Trait>, [AllElementTypesMatch<["x","y"]>,AllShapesMatch<["x","y"]>]<Trait>)>;
def H : O<"seg", (ins Variadic<I32>:$a, I1:$c, Variadic<!if(n,F32,AnyFloat)>:$b), [AttrSizedOperandSegments]>;
def H2 : O<"seg2", (ins Variadic<I32>:$a, I1:$c, Variadic<!if(n,AnyFloat,F32)>:$b), [AttrSizedOperandSegments]>;
def H3 : O<"var", (ins I1:$c, Variadic<!if(n,AnyFloat,F32)>:$b, I32:$d)>;
def II : O<"reg", (ins), T<[SingleBlockImplicitTerminator<"YieldOp">, NoRegionArguments]>.v> { let regions = (region AnyRegion:$r); }
def Body : O<"body", !if(n, (ins I32Attr:$a), (ins)), [SingleBlockImplicitTerminator<"YieldOp">]> {
  let regions = (region SizedRegion<1>:$r);
}
def J : O<"succ", (ins OptionalAttr<!if(n,I32Attr,AnyAttr)>:$a), [Terminator]> { let successors = (successor AnySuccessor:$s); }
def K : O<"tr", (ins AnyStaticShapeTensor:$input, DenseI64ArrayAttr:$perm), [CelOpTrait<"p","size(perm) == input.rank && perm.all(d, d >= 0 && d < input.rank)">, CelOpTrait<"q", !if(n,"output.shape == input.shape","output.shape == perm.map(d, input.shape[d])")>], (outs AnyStaticShapeTensor:$output)>;
def En : I32EnumAttr<"En","e", !listconcat([I32EnumAttrCase<"a",0>], !if(n,[I32EnumAttrCase<"c",1>],[I32EnumAttrCase<"b",1>]))> { let genSpecializedAttr = 0; let cppNamespace="::d"; }
def EnA : EnumAttr<D, En, "en">;
def L : O<"en", (ins EnA:$e, DefaultValuedAttr<I64Attr, !if(n,"1","2")>:$k)>;
def Win : AttrDef<D,"Win"> { let mnemonic = "win"; let parameters = (ins "int64_t":$size, ArrayRefParameter<"int64_t">:$pads); let assemblyFormat = "`<` $size `,` `[` $pads `]` `>`"; }
def M : O<"win", (ins Win:$w), [CelOpTrait<"w", !if(n,"w.size > 2","w.size > 1 && size(w.pads) == 2")>]>;
def Iso : O<"iso", (ins), T<[IsolatedFromAbove]>.v> { let regions = (region AnyRegion:$r); }
#ifdef NEW
def Fresh : AttrDef<D,"Fresh"> { let mnemonic = "fresh"; let parameters = (ins "int64_t":$size); let assemblyFormat = "`<` $size `>`"; }
def Added : O<"added", (ins I32:$x)>;
#else
def Gone : O<"gone">;
#endif
