// The second rule set. It declares one op again, and shares the name of a rule.
include "attrgen.td"

def Shapes_Dialect : Dialect { let name = "shapes"; }

def Policy_CircleOp : Op<Shapes_Dialect, "circle"> {
  let arguments = (ins Variadic<AnyType>:$centre, ConfinedAttr<I64Attr, [IntMaxValue<9>]>:$radius,
                       OptionalAttr<AnyAttr>:$fill);
}

let stage = "print", severity = AsWarning in
def Colour : AttrRule<"colour", AnyStrAttrOf<["black"]>, "will print grey">;

let on = ["shapes.circle"], reportAt = Parent in
def Crowded : Rule {
  let when = HasAttr<"last">;
  let require = No<Peer<"last">, TruePred>;
  let message = "has two last circles";
}
