#!/usr/bin/env python3
"""Calls every builtin of docs/reference/builtins.md with odd arguments, and runs the result.

Each predicate stands on one attribute of an op, and its negation on another. If coverage calls the
op complete, each value must fail one of the two. If not, it may fail at most one.

usage: misuse.py PAGE CALLS_OF_EACH SEED
"""
import json
import random
import re
import subprocess
import sys
from collections import Counter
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
VALUES = ["unit", "3", "-0.5 : f32", '"a"', "[1, i32]", "array<i64: 2, 1>", "i1", "vector<[4]xf32>",
          "tensor<*xi8>", "dense<1> : tensor<2xi32>", "affine_map<(d0) -> (d0)>"]
PRELUDE = """include "mlir/IR/OpBase.td"
def M : Dialect { let name = "m"; }
class Both<string name, string text> : Op<M, name> {
  let arguments = (ins Attr<CPred<text>>:$holds, Attr<Neg<CPred<text>>>:$fails);
}
"""


def builtins(page):
    """(object or None, name, types of the parameters) for each function on the page."""
    for line in page.splitlines():
        cells = line.split("|")
        owner = cells[1].strip(" `") if len(cells) > 3 else None
        subject = "$_self" if owner and owner.endswith("Attr") else TYPE
        receiver = owner and OBJECTS.get(owner, f"cast<{owner}>({subject})")
        for name, parameters in re.findall(r"`([\w:]+)\(([^`]*)\)`", line):
            yield receiver, name, [each.split()[0] for each in parameters.split(",") if each]


def predicates(page, calls_of_each, seed):
    chance = random.Random(seed)
    anything = [*OBJECTS.values(), *ODD]

    def argument(wanted):
        fits = wanted in OBJECTS and chance.random() < 0.6
        return OBJECTS[wanted] if fits else chance.choice(anything)

    for receiver, name, parameters in list(builtins(page)) * calls_of_each:
        call = f"{name}{chance.choice(CLASSES)}({', '.join(map(argument, parameters))})"
        call = f"{receiver}.{call}" if receiver else call
        use = chance.choice(["@", "@ == #", "# == @", "@ + # < 1", "@[# ]", "all_of(@, #)", "*@",
                             "@ == $_self", f"@ == {TYPE}", "is_contained(@, #)",
                             "(# ? @ : #) == #"])
        yield use.replace("#", chance.choice(anything)).replace("@", call)


def attrgen(status, *arguments):
    done = subprocess.run(["attrgen", *arguments, "--format", "json"], capture_output=True,
                          text=True)
    if done.returncode != status:
        sys.exit(f"attrgen {arguments[0]}: status {done.returncode}: {done.stderr[-2000:]}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def declare(texts):
    Path("misuse.td").write_text(PRELUDE + "".join(
        f'def : Both<"op{index}", [{{ {text} }}]>;\n' for index, text in enumerate(texts)))


def without_mistakes(texts):
    """Leaves out the predicates that attrgen refuses with an error at their line."""
    declare(texts)
    done = subprocess.run(["attrgen", "coverage", "misuse.td"], capture_output=True, text=True)
    refused = set(map(int, re.findall(r"(?m)^misuse.td:(\d+):\d+: error", done.stderr)))
    return [text for line, text in enumerate(texts, PRELUDE.count("\n") + 1) if line not in refused]


def main():
    calls = list(predicates(Path(sys.argv[1]).read_text(), *map(int, sys.argv[2:])))
    texts = without_mistakes(calls)
    declare(texts)
    trials = [(index, value) for index in range(len(texts)) for value in VALUES]
    Path("misuse.mlir").write_text("".join(
        f'"m.op{index}"() {{holds = {value}, fails = {value}}} : () -> ()\n'
        for index, value in trials))
    [coverage] = attrgen(0, "coverage", "misuse.td")
    incomplete = {item["owner"] for item in coverage["unchecked"] + coverage["lenient"]}
    errors = Counter(found["line"] for found in attrgen(1, "verify", "--partial", "misuse.td",
                                                        "misuse.mlir")
                     if found["severity"] == "error" and found["file"] == "misuse.mlir")
    for line, (index, value) in enumerate(trials, 1):
        if errors[line] not in ((0, 1) if f"m.op{index}" in incomplete else (1,)):
            print(f"{texts[index]} and its negation give {errors[line]} errors for {value}")
    if min(len(incomplete), len(texts) - len(incomplete)) < len(calls) / 20:
        print(f"of {len(calls)} calls, {len(texts)} compile and {len(incomplete)} have gaps")


if __name__ == "__main__":
    main()
