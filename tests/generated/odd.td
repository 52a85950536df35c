// Text that would break C, or change its meaning, in every string that reaches generated code.
include "attrgen.td"
include "mlir/IR/EnumAttr.td"

defvar odd = "\"*/ /* ??/ %n $x \t\n größe \\";
// Longer than a string literal may be.
defvar long = !interleave(!listsplat("'\\?", 1400), "");

def Odd_Dialect : Dialect {
  let name = "odd";
  let summary = odd;
  let description = odd;
}

def Cases : AnyStrAttrOf<[odd, "", "NHWC", "nhwc", "a.b", "a_b", "1st", "形状", "invalid",
                          "case_count", long]>;
def "Name */ with ??/" : Attr<StrAttr.predicate, odd>;
def Wordy : Attr<BoolAttr.predicate, long>;

def Numbers : I32EnumAttr<"int", odd, [I32EnumAttrCase<"class", 1, odd>,
                                       I32EnumAttrCase<"Class", 2, "*/">]> {
  let genSpecializedAttr = 0;
}
def NumbersAttr : EnumAttr<Odd_Dialect, Numbers, "numbers">;

def Odd_TextOp : Op<Odd_Dialect, !strconcat("text", odd)> {
  let summary = odd;
  let description = !strconcat(odd, "\n", odd);
  let arguments = !con(
      !dag(ins, [Arg<Attr<StrAttr.predicate, odd>, odd>], [!strconcat("key", odd)]),
      (ins OptionalAttr<Wordy>:$wordy, OptionalAttr<NumbersAttr>:$numbers));
}

// Names that C, C++ or the rest of the generated API already use.
def Odd_ClashOp : Op<Odd_Dialect, "clash"> {
  let arguments = (ins I64Attr:$is, I64Attr:$verify, I64Attr:$int, I64Attr:$fooBar,
                       I64Attr:$foo_bar, OptionalAttr<I64Attr>:$x, I64Attr:$has_x, I64Attr:$t);
}
def Odd_UpperClashOp : Op<Odd_Dialect, "Clash">;
def Odd_LongOp : Op<Odd_Dialect, long> { let arguments = !dag(ins, [I64Attr], [long]); }

let on = ["odd.*"], stage = odd in
def "Rule */ \\" : AttrRule<odd, StrStartsWith<odd>, odd # " {value}">;
def : AttrRule<"long", StrContains<long>, long>;
