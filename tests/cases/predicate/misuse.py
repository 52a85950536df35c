#!/usr/bin/env python3
"""Prints constraints that call every builtin of docs/reference/builtins.md with arguments of any kind.

usage: misuse.py PAGE CALLS_OF_EACH SEED
"""
import random
import re
import sys
from pathlib import Path

TYPE = "cast<TypeAttr>($_self).getValue()"
NUMBER = "cast<IntegerAttr>($_self).getInt()"
OBJECTS = {
    "Attribute": "$_self", "Type": TYPE, "int64_t": NUMBER, "bool": "isa<UnitAttr>($_self)",
    "unsigned": "2u", "APFloat": "cast<FloatAttr>($_self).getValue()", "StringRef": '"a"',
    "APInt": "cast<IntegerAttr>($_self).getValue()", "optional": f"make_optional({NUMBER})",
    "ArrayRef": "cast<DenseI64ArrayAttr>($_self).asArrayRef()", "Builder": "$_builder",
    "MLIRContext": "$_ctxt", "iterator": "cast<ArrayAttr>($_self).begin()", "Operation": "$_op",
    "Value": "$_op.getOperand(0)", "ValueRange": "$_op.getResults()", "Block": "$_op.getBlock()",
    "Region": "$_op.getRegion(0)", "AffineMap": "cast<AffineMapAttr>($_self).getValue()",
    "VectorType::Builder": f"VectorType::Builder(cast<VectorType>({TYPE}))",
}
ODD = ["nullptr", "nullopt", "{}", "{1, 2}", '{"a", $_self, {}}', "-1", "0.5", "mystery()", "isa",
       "$_builder.getI1Type()", "$_builder.getUnitAttr()", "dyn_cast<ArrayAttr>($_self)",
       "[](auto x) { return x; }", "[](auto x, auto y) { return x == y; }", "[] {}()",
       f"(mystery() ? {NUMBER} : 1)", f"($_self ? {TYPE} : $_self)", "APInt{1}", "seq(0, 3)"]
CLASSES = ["", "", "<IntegerAttr>", "<VectorType>", "<int8_t>", "<APInt>", "<float>", "<1>", "<Q>",
           "<ArrayRef<bool>>", "<StringRef>", "<ModuleOp>", "<Value>", "<optional>"]


def builtins(page):
    """(object or None, name, types of the parameters) for each function on the page."""
    for line in page.splitlines():
        cells = line.split("|")
        owner = cells[1].strip(" `") if len(cells) > 3 else None
        subject = "$_self" if owner and owner.endswith("Attr") else TYPE
        receiver = owner and OBJECTS.get(owner, f"cast<{owner}>({subject})")
        for name, parameters in re.findall(r"`([\w:]+)\(([^`]*)\)`", line):
            yield receiver, name, [each.split()[0] for each in parameters.split(",") if each]


def main():
    chance = random.Random(int(sys.argv[3]))
    anything = [*OBJECTS.values(), *ODD]

    def argument(wanted):
        fits = wanted in OBJECTS and chance.random() < 0.6
        return OBJECTS[wanted] if fits else chance.choice(anything)

    print('include "mlir/IR/OpBase.td"')
    calls = list(builtins(Path(sys.argv[1]).read_text())) * int(sys.argv[2])
    for index, (receiver, name, parameters) in enumerate(calls):
        call = f"{name}{chance.choice(CLASSES)}({', '.join(map(argument, parameters))})"
        call = f"{receiver}.{call}" if receiver else call
        use = chance.choice(["@", "@ == #", "# == @", "@ + # < 1", "@[# ]", "all_of(@, #)", "*@",
                             "@ == $_self", f"@ == {TYPE}", "is_contained(@, #)",
                             "(# ? @ : #) == #"])
        text = use.replace("#", chance.choice(anything)).replace("@", call)
        print(f"def C{index} : Attr<CPred<[{{ {text} }}]>>;")


if __name__ == "__main__":
    main()
