"""usage: random_checks.py SEED COUNT

Writes random expressions twice: on constants with their loops written out, which the generator
folds, and on attributes, which become C. Prints each on which the two disagree, and then what the
outcomes were.
"""
import random
import re
import subprocess
import sys

SCALARS = {
    "int": {"zero": "0", "one": "1", "three": "3", "minus": "-2", "most": "9223372036854775807"},
    "bool": {"yes": "true", "no": "false"},
    "string": {"empty": '""', "word": '"ab"', "list": '"a,b,ab"'},
    "double": {"half": "0.5", "nought": "0.0"},
}
LISTS = {"none": [], "perm": ["2", "0", "1"], "sizes": ["4", "4", "-1", "3"]}
UNKNOWN = "t.shape[1]"
LISTS["t.shape"] = ["2", UNKNOWN]

# The letters are the types of the operands.
FORMS = {
    "int": ["{i} + {i}", "{i} - {i}", "{i} * {i}", "{i} / {i}", "{i} % {i}", "-{i}", "size({l})",
            "{l}[{i}]", "{l}.sum()", "{l}.product()", "math.least({i}, {i})", "math.abs({i})",
            "{b} ? {i} : {i}", "size({s})", "{s}.indexOf({s})", "int({d})", "{l}.indexOf({i})"],
    "bool": ["{i} < {i}", "{i} >= {i}", "{i} == {i}", "{l} == {l}", "{l} != {l}", "{b} && {b}",
             "{b} || {b}", "!{b}", "{b} ? {b} : {b}", "{b} == {b}", "{i} in {l}", "{s} < {s}",
             "{s}.contains({s})", "{d} <= {i}", "{s}.matches('^a.?$')", "known({l})"],
    "list": ["{l} + {l}", "[{i}, {i}]", "{l}.slice({i}, {i})", "{l}.sort()", "{l}.reverse()",
             "{b} ? {l} : {l}"],
    "string": ["{s} + {s}", "string({i})", "{s}.substring({i})", "{s}.split(',').join({s})"],
    "double": ["{d} * {d}", "{d} / {d}", "double({i})"],
}
TYPES = {name[0]: name for name in FORMS}


def leaf(kind, variables):
    """A pair, as everywhere below: the form that folds, and the form that runs."""
    if kind == "list":
        name = random.choice(list(LISTS))
        return f"[{', '.join(LISTS[name])}]", name
    if kind == "int" and variables and random.random() < 0.6:
        return (random.choice(variables),) * 2
    if kind == "int" and random.random() < 0.05:
        return UNKNOWN, UNKNOWN
    name, value = random.choice(list(SCALARS[kind].items()))
    return f"({value})", name if random.random() < 0.8 else f"({value})"


def loop(kind, depth, variables):
    name = random.choice(list(LISTS))
    x = f"x{len(variables)}"
    macro = random.choice(["all", "exists", "exists_one"] if kind == "bool" else ["map", "filter"])
    folded, run = expression("int" if macro == "map" else "bool", depth - 1, variables + [x])
    turns = [re.sub(rf"\b{x}\b", f"({item})", folded) for item in LISTS[name]]
    kept = "[]" + "".join(f" + ({turn} ? [{item}] : [])" for turn, item in zip(turns, LISTS[name]))
    written_out = {"all": " && ".join(turns + ["true"]), "exists": " || ".join(turns + ["false"]),
                   "exists_one": f"size({kept}) == 1", "filter": kept,
                   "map": f"[{', '.join(turns)}]"}
    return f"({written_out[macro]})", f"{name}.{macro}({x}, {run})"


def expression(kind, depth, variables):
    if depth == 0 or random.random() < 0.15:
        return leaf(kind, variables)
    if kind in ("bool", "list") and random.random() < 0.35:
        return loop(kind, depth, variables)
    form = random.choice(FORMS[kind])
    operands = [expression(TYPES[letter], depth - 1, variables)
                for letter in re.findall(r"{(\w)}", form)]
    return tuple(f"({re.sub(r'{.}', '{}', form).format(*side)})" for side in zip(*operands))


def rule(label, check, message=""):
    return f'def : R<[{{ {check} }}], [{{{label} {message} }}]>;\n'


def verify(pairs):
    kinds = {"int": "I64Attr", "bool": "BoolAttr", "string": "StrAttr", "double": "F64Attr"}
    attributes = [(kinds[kind], *each) for kind in SCALARS for each in SCALARS[kind].items()]
    attributes += [("DenseI64ArrayAttr", name, f"array<i64{':' * bool(items)} {', '.join(items)}>")
                   for name, items in LISTS.items() if name != "t.shape"]
    arguments = ", ".join(f"{kind}:${name}" for kind, name, _ in attributes)
    values = ", ".join(f"{name} = {value}" for _, name, value in attributes)
    with open("rules.td", "w") as rules:
        rules.write(f"""include "attrgen/cel.td" def T : Dialect {{ let name = "t"; }}
            def A : Op<T, "a"> {{
              let arguments = (ins {arguments}); let results = (outs AnyType:$t);
            }}
            class R<code check, code text> : Rule {{
              let on = ["t.a"]; let require = CelPred<check>;
              let message = text; let severity = AsWarning;
            }}\n""")
        for i, (folded, run) in enumerate(pairs):
            rules.write(rule(f"value{i}", "no", f"{{ {folded} }} | {{ {run} }}"))
            rules.write(rule(f"fails{i}", f"{run} && yes") + rule(f"holds{i}", f"!{run} && yes"))
    with open("input.mlir", "w") as ir:
        ir.write(f'%0 = "t.a"() {{{values}}} : () -> tensor<2x?xf32>')
    done = subprocess.run(["attrgen", "verify", "rules.td", "input.mlir"], capture_output=True,
                          text=True)
    if done.returncode:
        sys.exit(done.stderr[-2000:])
    return dict(re.findall(r"warning: 't.a' op (\w+) (.*?) *\[rules", done.stderr))


def outcome(text):
    return text if text in ("true", "false", "?") else "error"


def main():
    random.seed(int(sys.argv[1]))
    pairs = [expression("bool", 4, []) for _ in range(int(sys.argv[2]))]
    said = verify(pairs)
    seen = set()
    for i, pair in enumerate(pairs):
        folded, run = map(outcome, said[f"value{i}"].split(" | "))
        verdict = ["?", "false", "true", "error"][(f"fails{i}" in said) + 2 * (f"holds{i}" in said)]
        seen.add(folded)
        if not folded == run == verdict:
            print(f"{pair[0]} folds to {folded}; {pair[1]} is {run}, and as a check {verdict}")
    print(*sorted(seen))


main()
