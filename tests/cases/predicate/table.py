#!/usr/bin/env python3
"""Checks a table of predicates by generating, compiling and running their C.

usage: table.py TABLE [OPTION FOR ATTRGEN...]

    td TEXT              TableGen that the cases may use
    shape TEXT           the body of the op in the `op` cases that follow
    attr|type|op C++     a case. After "=", it is a constraint or a Pred in TableGen.
    + A ; B              values that satisfy it: attributes, types, or what follows an op's name
    - A ; B              values that do not
    ! A ; B              the same, where MLIR's own verdict is undefined or differs
    ? REASON             a gap that it has. Without this line it must have none.

An indented line continues the one before it. A "*" after attr or type marks C++ that does not
compile against MLIR 22, which tests/peers/predicates.py therefore leaves out.
"""
import json
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

OPERANDS = {"f": "f32", "i": "i32", "b": "i1", "t": "tensor<2x3xf32>", "u": "tensor<*xf32>",
            "q": "tensor<?x3xi32>", "v": "vector<4x8xf32>", "m": "vector<4x8xi1>",
            "s": "vector<[4]x8xi1>", "d": "!other.shaped<4xf32>"}


@dataclass
class Case:
    kind: str
    text: str
    shape: str
    values: list = field(default_factory=list)
    gaps: list = field(default_factory=list)


def read(path):
    """The table's TableGen and its cases."""
    definitions, cases, shape = [], [], ""
    for line in re.sub(r"\n +", " ", Path(path).read_text()).splitlines():
        word, _, text = line.partition(" ")
        if word == "td":
            definitions.append(text)
        elif word == "shape":
            shape = text
        elif word.rstrip("*") in ("attr", "type", "op"):
            cases.append(Case(word, text, shape))
        elif word in ("+", "-", "!"):
            cases[-1].values += [(word, value) for value in text.split(" ; ")]
        elif word == "?":
            cases[-1].gaps.append(text)
        elif word not in ("", "//"):
            sys.exit(f"{path}: cannot read: {line}")
    return definitions, cases


def definition(index, case):
    kind, is_record = case.kind.rstrip("*"), case.text.startswith("= ")
    test = case.text[2:] if is_record else f"CPred<[{{ {case.text} }}]>"
    if kind == "op":
        return f'def : Op<T, "c{index}", [PredOpTrait<"it", {test}>]> {{ {case.shape} }}'
    constraint = test if is_record else f'{kind.title()}<{test}, "it">'
    side = "arguments = (ins" if kind == "attr" else "results = (outs"
    return f'def : Op<T, "c{index}"> {{ let {side} {constraint}:$a); }}'


def instance(index, case, value):
    """An op, whose operands are named as in OPERANDS and whose result types follow "->"."""
    if case.kind.startswith("attr"):
        return f'"t.c{index}"() <{{a = {value}}}> : () -> ()'
    if case.kind.startswith("type"):
        return f'"t.c{index}"() : () -> ({value})'
    rest, results = value.rsplit("=>", 1) if "=>" in value else (value, "")
    types = ", ".join(OPERANDS[name] for name in re.findall(r"%(\w)", rest[:rest.index(")")]))
    return f'"t.c{index}"{rest} : ({types}) -> ({results})'


def attrgen(*arguments):
    done = subprocess.run(["attrgen", *map(str, arguments), "--format", "json", *sys.argv[2:]],
                          capture_output=True, text=True)
    if done.returncode not in (0, 1) or "error" in done.stderr:
        sys.exit(done.stderr or f"status {done.returncode}")
    return [json.loads(line) for line in done.stdout.splitlines()]


def wrong_gaps(rules, cases):
    coverage, = attrgen("coverage", rules)
    gaps = {}
    for part in coverage["unchecked"]:
        gaps[part["owner"]] = [coverage["causes"][cause]["reason"] for cause in part["causes"]]
    for index, case in enumerate(cases):
        if gaps.get(f"t.c{index}", []) != case.gaps:
            yield f"{case.text}\n  has the gaps {gaps.get(f't.c{index}', [])}"


def wrong_verdicts(rules, cases):
    trials = [(index, case, *value) for index, case in enumerate(cases) for value in case.values]
    arguments = ", ".join(f"%{name}: {its_type}" for name, its_type in OPERANDS.items())
    lines = [instance(index, case, value) for index, case, _, value in trials]
    module = rules.with_suffix(".mlir")
    module.write_text(f'"other.op"() ({{ ^entry({arguments}):\n' + "\n".join(lines)
                      + "\n}) : () -> ()\n")
    errors = {each["line"] - 2: each["message"]
              for each in attrgen("verify", "--partial", rules, module)
              if each["severity"] == "error"}
    for line, (_, case, sign, value) in enumerate(trials):
        error = errors.pop(line, None)
        is_rejected = error and re.search("failed to (satisfy|verify)|must be", error)
        if error if sign == "+" else not is_rejected:
            yield f"{case.text}\n  {sign} {value}: {error or 'accepted'}"
    yield from errors.values()


def main():
    definitions, cases = read(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        rules = Path(folder) / "table.td"
        rules.write_text("\n".join([
            'include "attrgen/bindings.td"', 'include "attrgen/cel.td"',
            'include "mlir/IR/EnumAttr.td"',
            'def T : Dialect { let name = "t"; let cppNamespace = "::outer::t"; }',
            *definitions, *(definition(*each) for each in enumerate(cases)), ""]))
        problems = [*wrong_gaps(rules, cases), *wrong_verdicts(rules, cases)]
    sys.exit("\n".join(problems) or None)


if __name__ == "__main__":
    main()
