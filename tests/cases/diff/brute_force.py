"""Holds `attrgen diff` against brute force: brute_force.py SEED CONSTRAINTS PAIRS.

It makes random constraints, and runs their verifier on every value of a small universe. Then it
asks `diff` about random pairs of them. A proof is wrong if some value passes the first and fails
the second. A witness is wrong if the solver was sure of it and the verifiers did not confirm it.
"""
import itertools
import json
import random
import subprocess
import sys

seed, constraint_count, pair_count = map(int, sys.argv[1:])
rng = random.Random(seed)
pick = rng.choice


def number():
    return pick([-128, -2, -1, 0, 0, 1, 1, 2, 3, 4, 127, 128, 255])


def small():
    return rng.randrange(4)


def word():
    return "".join(rng.choices("ab:,", k=rng.randrange(3)))


def several(make, most=3):
    return ", ".join(sorted({make() for _ in range(rng.randint(1, most))}))


def one_of(*makers):
    return pick(makers)()


# ---- CEL

def cel_int(x, depth):
    if depth == 0:
        return pick([x, x, f"({number()})"])
    return one_of(lambda: f"({cel_int(x, depth - 1)} {pick('+-')} {cel_int(x, 0)})",
                  lambda: f"({x} {pick('*/%')} ({pick([-3, -1, 2, 3, 4])}))",
                  lambda: f"math.abs({x})", lambda: f"math.least({x}, {number()})", lambda: x,
                  lambda: x)


def comparison():
    return pick(["<", "<=", "==", "!=", ">", ">="])


def int_test(x):
    return one_of(lambda: f"{cel_int(x, 1)} {comparison()} {cel_int(x, 0)}",
                  lambda: f"{x} {comparison()} {number()}",
                  lambda: f"double({x}) {pick('+-*/')} 0.5 {comparison()} {number()}",
                  lambda: f"{x} in [{several(lambda: str(number()))}]")


def string_test(x):
    return one_of(lambda: f"size({x}) {comparison()} {small()}",
                  lambda: f"{x} {comparison()} '{word()}'",
                  lambda: f"{x}.{pick(['startsWith', 'endsWith', 'contains'])}('{word()}')",
                  lambda: f"{x}.matches('{pattern(1)}')", lambda: f"size({x}) % 2 == 0")


def list_test(x):
    return one_of(
        lambda: f"size({x}) {comparison()} {small()}", lambda: int_test(f"{x}[{rng.randrange(2)}]"),
        lambda: f"{x}.{pick(['all', 'exists', 'exists_one'])}(y, {int_test('y')})",
        lambda: f"{x}.all(i, y, y {comparison()} i)", lambda: f"{small()} in {x}",
        lambda: f"size({x}.filter(y, y > 1)) {comparison()} 1",
        lambda: f"{x}.filter(y, y != 1) == [2]",
        lambda: f"{x}.sum() {comparison()} {small()}", lambda: f"{x}.reverse() == {x}",
        lambda: f"{x} == [{several(lambda: str(small()))}]", lambda: f"{x}.map(y, y + 1) == [2, 3]",
        lambda: f"{x}.slice(0, 1) + [1] == {x}", lambda: f"known({x})",
        lambda: f"{x}.distinct() == {x}", lambda: f"{x}.sort()[{rng.randrange(2)}] == {small()}",
        lambda: f"{x}.indexOf({small()}) {comparison()} {rng.randrange(2)}",
        lambda: f"{x}.all(y, y >= 0 && y < size({x}) && {x}[y] == y)",
        lambda: f"math.greatest({x}) < 2")


def type_test(x):
    return one_of(lambda: f"{x}.rank {comparison()} {small()}", lambda: list_test(f"{x}.shape"),
                  lambda: f"{x}.element.width {comparison()} 32", lambda: f"has({x}.encoding)",
                  lambda: f"string({x}.element) == '{pick(['f32', 'i32', 'index'])}'",
                  lambda: f"{x}.element.kind == '{pick(['integer', 'float', 't.a'])}'")


def cel(test, depth=2):
    if depth == 0 or rng.random() < 0.5:
        return test("self")
    return one_of(lambda: f"({cel(test, depth - 1)} {pick(['&&', '||'])} {cel(test, depth - 1)})",
                  lambda: f"!({cel(test, depth - 1)})",
                  lambda: f"({test('self')} ? {test('self')} : {test('self')})")


# ---- Constraints

def pattern(depth=2):
    if depth == 0:
        return pick(["a", "b", ":", ",", ".", "[ab]", "[^a]"])
    return one_of(lambda: pattern(depth - 1) + pattern(depth - 1), lambda: pattern(0),
                  lambda: f"({pattern(depth - 1)}|{pattern(depth - 1)})",
                  lambda: f"({pattern(depth - 1)}){pick('*+?')}")


def combined(make, base, depth):
    """Any constraint may be joined with another, or negated."""
    if depth == 0 or rng.random() < 0.7:
        return make(depth)
    a, b = make(depth - 1), make(depth - 1)
    if base in ("Type", "Attr"):
        return f"{base}<Or<[{a}.predicate, Neg<{b}.predicate>]>, \"s\">"
    return pick([f"AnyAttrOf<[{a}, {b}]>", f'Attr<And<[{a}.predicate, Neg<{b}.predicate>]>, "s">'])


def string(depth):
    def quoted():
        return f'"{word()}"'
    choices = [lambda: f"AnyStrAttrOf<[{several(quoted)}]>", lambda: f'StrMatches<"{pattern()}">',
               lambda: f"{pick(['StrStartsWith', 'StrContains'])}<{quoted()}>",
               lambda: "NonEmptyStrAttr",
               lambda: "StrAttr", lambda: f'CelAttr<StrAttr, "s", "{cel(string_test)}">']
    separator = pick([",", ":", "::", "ab", "aa"])
    if depth:
        choices += [lambda: f'StrListOf<{string(depth - 1)}, "{separator}">',
                    lambda: f'StrPairOf<{string(depth - 1)}, {string(0)}, "{separator}">'] * 2
    return one_of(*choices)


def device(_):
    types = pick(['', '"GPU"', '"CPU", "GPU"', '"TPU"'])
    return pick([f"DeviceName<[{types}], {pick(['true', 'false'])}>"] * 3 +
                ['StrMatches<"(/device:[GT]PU:[0-9*])+">',
                 'StrMatches<"/(job|task|gpu):[0-9a*]{1,21}">'])


def integer(_):
    base = pick(["I8Attr", "I8Attr", "UI8Attr", "SI8Attr", "I64Attr", "I64Attr", "APIntAttr",
                 "BoolAttr"])
    if base != "BoolAttr" and rng.random() < 0.5:
        return f'CelAttr<{base}, "s", "{cel(int_test)}">'
    return f"ConfinedAttr<{base}, [" + one_of(
        lambda: f"Int{pick(['Min', 'Max', 'NEQ'])}Value<{pick([-2, -1, 0, 1, 3, 127])}>",
        lambda: pick(["IntPositive", "IntNonNegative", "IntPowerOf2"])) + "]>"


def array(depth):
    base = pick(["I64ArrayAttr", "I64ArrayAttr", "ArrayAttr"])
    dense = "DenseI64ArrayAttr"
    return one_of(
        lambda: f"ConfinedAttr<{base}, [Array{pick(['', 'Min', 'Max'])}Count<{small()}>]>",
        lambda: f"ConfinedAttr<{base}, [IntArrayNthElem{pick(['Eq', 'MinValue'])}"
        f"<{rng.randrange(2)}, {small()}>]>",
        lambda: f"ArrayAttrOf<{(array if depth and rng.random() < 0.3 else integer)(0)}>",
        lambda: f'CelAttr<{pick([base, dense])}, "s", "{cel(list_test, 1)}">',
        lambda: f'CelAttr<{pick([base, dense])}, "s", "{cel(list_test, 1)}">',
        lambda: f"ConfinedAttr<{dense}, [DenseArray" +
        pick(["Sorted", "StrictlySorted", "NonNegative", "StrictlyPositive"]) + f"<{dense}>]>")


def dictionary(_):
    value = pick(["AnyAttr", "I64Attr", "StrAttr", "ConfinedAttr<I64Attr, [IntPositive]>"])
    return one_of(lambda: f'HasEntry<"{pick("ab")}", {value}>',
                  lambda: f"DictAttrOf<{value}, {string(0)}>",
                  lambda: 'CelAttr<DictionaryAttr, "s", "' + pick(
                      ["size(self) < 2", "has(self.a)", "self.b == 1", "'a' in self",
                       "self.all(k, k != 'b')",
                       "self.exists(k, v, v == 0)"]) + '">')


def anything(_):
    test = pick([int_test, string_test, list_test])
    return one_of(lambda: f'CelAttr<AnyAttr, "s", "{cel(test, 1)}">',
                  lambda: pick(["ElementsAttr", "I64ElementsAttr", "RankedI64ElementsAttr<[2]>",
                                "F32Attr",
                                "FlatSymbolRefAttr", "UnitAttr", "TypeAttr"]),
                  lambda: f'CelAttr<F32Attr, "s", "self {comparison()} {pick([0.0, -1.5, 0.1])}">')


def shaped(_):
    element = several(lambda: pick(["F32", "I32", "AnyFloat", "AnyInteger", "AnyType",
                                    "AnyComplex"]), 2)
    return one_of(
        lambda: pick(["", "Ranked", "Unranked", "StaticShape", "Non0Ranked", "1D", "2D"]) +
        f"TensorOf<[{element}]>",
        lambda: pick(["MemRefOf", "VectorOfAnyRankOf", "ScalableVectorOfAnyRank", "TupleOf",
                      "NestedTupleOf"]) +
        f"<[{element}]>", lambda: f"VectorOfLengthAndType<[{pick([2, 4])}], [{element}]>",
        lambda: f'CelType<{pick(["AnyRankedTensor", "AnyType"])}, "s", "{cel(type_test, 1)}">',
        lambda: f'CelType<AnyTensor, "s", "{cel(type_test, 1)}">')


# ---- Values

def lists(items, most):
    return [", ".join(map(str, row)) for size in range(most + 1)
            for row in itertools.product(items, repeat=size)]


STRINGS = ['"' + row.replace(", ", "") + '"' for row in lists("ab:;", 4)]
STRINGS = [text.replace(";", ",") for text in STRINGS] + [r'"\C3\A9"', r'"\C3"', r'"a\E2\82"']
PARTS = ["/job:a", "/job:*", "/replica:0/task:0", "/task:*", "/device:GPU:0", "/device:TPU",
         "/device:*:1", "/gpu:0",
         "/cpu:*", "/task:18446744073709551615", "/task:18446744073709551616", "/job:0", "/"]
DEVICES = ['"' + row.replace(", ", "") + '"' for row in lists(PARTS, 2)] + [
    f'"/job:a/replica:0/task:0{a}{b}"' for a in PARTS for b in ["", "/device:GPU:0"]]
RANGES = {"i8": range(-128, 128), "ui8": range(256), "si8": range(-128, 128, 7),
          "i64": range(-130, 260)}
INTEGERS = ["true", "false", "1 : index", "1 : i128", str(2**63 - 1), str(-2**63)] + [
    f"{n} : {t}" for t, ns in RANGES.items() for n in ns if abs(n) < 10 or n % 4 in (0, 3)]
ROWS = lists([-1, 0, 1, 2, 3], 3)
ARRAYS = [f"[{row}]" for row in ROWS + lists(["1 : i8", '"a"', "[]", "[1]", "[0, 2]"], 2)] + [
    f"array<i64{': ' * bool(row)}{row}>" for row in ROWS]
DICTIONARIES = ["{" + ", ".join(f"{key} = {value}" for key, value in zip(["a", "b", '":"'], row)
                                if value) + "}"
                for row in itertools.product(["", "0", "1", '"a"'], repeat=3)]
OTHERS = ["unit", "@a", "@a::@b", "f32", "#t.a", "dense<1> : tensor<i64>",
          "dense<[1, 2]> : tensor<2xi64>",
          "dense<1> : tensor<2x2xi64>", "1.0",
          "0x7FC00000 : f32"] + [f"{x} : f32" for x in (0.0, -0.0, -1.5, 0.1, 2.0)]
ELEMENTS = ["f32", "f16", "i32", "i64", "complex<f32>", "!t.a"]
TYPES = ELEMENTS + ["tuple<>", "tuple<f32>", "tuple<i32, tuple<f32>>", "tensor<1xf32, 1>"] + [
    f"{kind}<{shape}{element}>" for element in ELEMENTS for kind, shapes in [
        ("tensor", ["*x"] + [row.replace(", ", "x") + "x" * bool(row) for row in lists("?012", 2)]),
        ("memref", ["", "*x", "2x"]),
        ("vector", ["", "2x", "2x2x", "[4]x"] * ("<" not in element))] for shape in shapes]
FAMILIES = [(string, STRINGS), (device, DEVICES), (integer, INTEGERS), (array, ARRAYS),
            (dictionary, DICTIONARIES),
            (anything, OTHERS + INTEGERS[::9] + STRINGS[:21] + ARRAYS[::7] + DICTIONARIES[:3]),
            (shaped, TYPES)]


# ---- The trial

def write_ops(path, constraints):
    with open(path, "w") as out:
        out.write('include "attrgen.td"\ninclude "attrgen/cel.td"\n')
        out.write('def D : Dialect { let name = "d"; }\n')
        for i, constraint in enumerate(constraints):
            out.write(f'def Op{i} : Op<D, "n{i}"> {{ let arguments = (ins {constraint}:$a); }}\n')


def attrgen(*words):
    done = subprocess.run(["attrgen", *words, "--partial", "--format", "json"],
                          capture_output=True, text=True)
    assert done.returncode < 2, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def is_refused(constraint):
    """Some random constraints are mistakes, such as a pattern that nothing matches."""
    write_ops("one.td", [constraint])
    return subprocess.run(["attrgen", "coverage", "one.td"], capture_output=True).returncode != 0


pool = []
while len(pool) < constraint_count:
    make, universe = FAMILIES[len(pool) % len(FAMILIES)]
    constraint = combined(make, "Type" if make is shaped else "", 2)
    if not is_refused(constraint):
        pool.append((constraint, make, universe))
write_ops("pool.td", [constraint for constraint, _, _ in pool])
cases = [(i, value) for i, (_, _, universe) in enumerate(pool) for value in universe]
with open("values.mlir", "w") as values:
    for line, (i, value) in enumerate(cases):
        values.write(f'%{line} = "t.v"() : () -> ({value}) "d.n{i}"(%{line}) : ({value}) -> ()\n'
                     if pool[i][1] is shaped else f'"d.n{i}"() {{a = {value}}} : () -> ()\n')
faults = attrgen("verify", "pool.td", "values.mlir", "--max-errors", "0")
assert all(fault.get("rule") for fault in faults), faults[0]
rejected = {cases[fault["line"] - 1] for fault in faults}

pairs = [(a, b) for a, b in itertools.permutations(range(len(pool)), 2) if pool[a][1] is pool[b][1]]
shown = {(a, b): [v for v in pool[a][2] if (a, v) not in rejected and (b, v) in rejected] for a,
         b in pairs}
# Most pairs differ plainly, so those that the universe cannot tell apart, or hardly, come first.
pairs = sorted(pairs, key=lambda pair: (min(len(shown[pair]), 3), rng.random()))[:pair_count]
write_ops("old.td", [pool[a][0] for a, _ in pairs])
write_ops("new.td", [pool[b][0] for _, b in pairs])
findings = {finding["op"]: finding
            for finding in attrgen("diff", "old.td", "new.td", "--budget", "5")}
counts = {"proved": 0, "breaking": 0, "undecided": 0}
for i, (a, b) in enumerate(pairs):
    finding = findings.get(f"d.n{i}", {"verdict": "proved"})
    counts[finding["verdict"]] += 1
    if finding["verdict"] == "proved" and shown[a, b]:
        print(f"wrong proof: {pool[a][0]} -> {pool[b][0]}, as {shown[a, b][0]} shows")
    if finding.get("reason") == "no example that was tried shows it":
        print(f"wrong witness: {pool[a][0]} -> {pool[b][0]}")
    if "reason" in finding:
        print(f"undecided: {pool[a][0]} -> {pool[b][0]}: {finding['reason']}", file=sys.stderr)
print(counts, file=sys.stderr)
assert min(counts["proved"], counts["breaking"]) > 2 * counts["undecided"], counts
