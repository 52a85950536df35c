#!/usr/bin/env python3
"""Each constraint of the bundled base gives the errors that its namesake in MLIR's base gives."""
import itertools
import json
import tempfile
from pathlib import Path

from ods import TYPES, VALUES
from peers import ATTRGEN, HERE, INCLUDE, ROOT, finish, output, tblgen_records, verify

SAMPLES = HERE / "samples.td"
MORE_TYPES = """i4 i7 si7 ui7 si8 ui32 i128 f80 tf32 !sample.token !other.thing tuple<i32,f32>
    tensor<2xi8> tensor<2x2x2xf32> tensor<*xi32> vector<2xf32> vector<8xf32> vector<2x[4]xf32>
    vector<[2]x4xf32> memref<4xf32,strided<[2]>>
    memref<4xf32,affine_map<(d0)->((d0)mod(2))>>""".split()
MORE_VALUES = ["false", "loc(unknown)", "[unit]", "[1.0]", "[0, 2, 3]", "array<i8: 1>",
               "array<f32: 1.0>", "dense<1> : tensor<2xi8>", "dense<1> : vector<2xi16>",
               "dense<1.0> : tensor<2x1xf64>", 'dense<"x"> : tensor<2x!other.thing>', "2 : i8",
               "5 : i32", "#sample.layout", "#sample<way left>", "#sample<way up>", '"left"']
RELATED = ["i32", "f32", "tensor<4xf32>", "tensor<4xi32>", "tensor<1xf32>", "tensor<2x2xf32>",
           "vector<4xf32>"]
# Gives each record of `{list}` an op of its own, named after its place.
OPS = """foreach i = !range({list}) in
  def {kind}#i : Op<Sample_Dialect, "{kind}" # i, {traits}> {{ {body} }}\n"""


def named(records, class_name):
    skipped = {"EnumCase", "Interface"}
    return [name for name in records["!instanceof"][class_name] if not records[name]["!anonymous"]
            and not skipped & set(records[name]["!superclasses"])]


def ops(kind, constraints, body, traits="[]"):
    item = f"{constraints}[i]"
    return OPS.format(list=constraints, kind=kind, body=body.replace("ITEM", item),
                      traits=traits.replace("ITEM", item))


def dialect_and_trials():
    """A dialect with an op for each constraint, and (op, the rest of a line) for each trial."""
    records = tblgen_records("-I", ROOT / "gen" / "prelude", SAMPLES)
    samples = records["Samples"]
    attributes, types = named(records, "Attr"), named(records, "Type")
    text = SAMPLES.read_text()
    text += f"defvar attributes = [{', '.join(attributes)}]<Constraint> # Samples.attributes;\n"
    text += f"defvar types = [{', '.join(types)}]<Constraint> # Samples.types;\n"
    text += ops("attribute", "attributes", "let arguments = (ins ITEM:$a);")
    text += ops("property", "Samples.properties", "let arguments = (ins ITEM:$a);")
    text += ops("type", "types", "let results = (outs ITEM);")
    text += ops("region", "Samples.regions", "let regions = (region ITEM:$r);")
    text += ops("condition", "Samples.conditions", "let arguments = (ins AnyType:$a, AnyType:$b); "
                "let results = (outs AnyType:$r);", "[ITEM]")
    values = [""] + [f"a = {value}" for value in VALUES + MORE_VALUES]
    blocks = ['^b%d: "t.end"() : () -> () ' % i for i in range(3)]
    rests = {
        ("attribute", len(attributes) + len(samples["attributes"])):
            [f"() <{{{value}}}> : () -> ()" for value in values],
        ("property", len(samples["properties"])):
            [f"() <{{{value}}}> : () -> ()" for value in values],
        ("type", len(types) + len(samples["types"])):
            [f"() : () -> {kind}" for kind in TYPES + MORE_TYPES],
        ("region", len(samples["regions"])):
            [f"() ({{{''.join(blocks[:count])}}}) : () -> ()" for count in range(4)],
        ("condition", len(samples["conditions"])):
            [f"(%v#{a}, %v#{b}) : ({RELATED[a]}, {RELATED[b]}) -> {RELATED[r]}"
             for a, b, r in itertools.product(range(len(RELATED)), repeat=3)],
    }
    return text, [(f"sample.{kind}{i}", rest) for (kind, count), lines in rests.items()
                  for i in range(count) for rest in lines]


def unchecked_ops(rules, *flags):
    report = json.loads(output(ATTRGEN, "coverage", "--format", "json", *flags, rules))
    return {item["owner"]: item["reason"] for item in report["unchecked"]}


def main():
    text, trials = dialect_and_trials()
    module = f'%v:{len(RELATED)} = "t.values"() : () -> ({", ".join(RELATED)})\n'
    module += "".join(f'"{op}"{rest}\n' for op, rest in trials)
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "samples.td"
        rules.write_text(text)
        bases = (), ("-I", INCLUDE)
        ours, theirs = (verify(rules, module, "--partial", *flags) for flags in bases)
        our_gaps, their_gaps = (unchecked_ops(rules, *flags) for flags in bases)
    problems = {op: f"{op} is not checked on the bundled base: {reason}"
                for op, reason in our_gaps.items() if op not in their_gaps}
    if len(ours) < len(trials) // 2:
        problems[""] = f"too few ops were rejected for all to have been read: {min(ours.items())}"
    for line, (op, rest) in enumerate(trials, 2):
        if op not in their_gaps and ours.get(line) != theirs.get(line):
            problems.setdefault(op, f'"{op}"{rest}\n    MLIR\'s: {theirs.get(line)}\n'
                                    f"    bundled: {ours.get(line)}")
    finish(f"both bases ({len(trials)} ops, {len(ours)} rejected; {len(their_gaps)} constraints "
           "of MLIR's are not translated)", list(problems.values()))


if __name__ == "__main__":
    main()
