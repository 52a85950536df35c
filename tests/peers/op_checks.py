"""Counts, groups, attributes, regions and traits give MLIR's first error, word for word.

Builds tests/cases/checks/checks.td as a C++ dialect, and gives both sides every combination of a
few values for each op.
"""
import random
import tempfile
from itertools import product
from pathlib import Path

from peers import HERE, INCLUDE, ROOT, finish, output, run, verify

DIALECT = ROOT / "tests/cases/checks/checks.td"
SHAPED = ["f32", "i32", "complex<f32>", "!other.plain", "tensor<f32>", "tensor<*xf32>",
          "tensor<*xi32>", "tensor<1xf32>", "tensor<4xf32>", "tensor<4xi32>", "tensor<5xf32>",
          "tensor<0xf32>", "tensor<?xf32>", "tensor<3x1xf32>", "tensor<?x4xf32>", "tensor<3x4xf32>",
          'tensor<4xf32, "a">', 'tensor<4xf32, "b">', "vector<f32>", "vector<4xf32>",
          "vector<5xf32>", "vector<[4]xf32>", "vector<[3]x4xf32>", "vector<3x[4]xf32>",
          "memref<4xf32>", "memref<?xf32>", "memref<*xf32>", "memref<4xf32, 1>"]
END = '"other.end"() : () -> ()'
YIELD = '"t.yield"() : () -> ()'
REGIONS = ["{}", "{^a:}", "{%s}" % END, "{%s}" % YIELD, "{^a(%%x: i32): %s}" % YIELD,
           "{%s ^b: %s}" % (END, YIELD), "{%s ^b(%%x: i32): %s}" % (YIELD, YIELD)]


def op(name, operands=(), results=(), regions=(), successors=0, attributes="", after=""):
    """One op inside an unregistered one, whose block arguments are its operands."""
    values = [f"%v{i}" for i in range(len(operands))]
    arguments = ", ".join(f"{value}: {kind}" for value, kind in zip(values, operands))
    properties, _, others = attributes.partition(";")
    parts = [f'"t.{name}"({", ".join(values)})',
             f'[{", ".join(["^next"] * successors)}]' if successors else "", properties,
             f'({", ".join(regions)})' if regions else "", others,
             f': ({", ".join(operands)}) -> ({", ".join(results)})', after,
             f"^next: {END}" if successors else ""]
    return '"other.wrap"() ({^entry(%s): %s}) : () -> ()' % (arguments, " ".join(parts))


def lists(items, longest):
    return [chosen for size in range(longest + 1) for chosen in product(items, repeat=size)]


def dictionaries(choices):
    """Each key with each of its values, or left out; as properties and as other attributes."""
    for values in product(*([None, *values] for values in choices.values())):
        entries = ", ".join(f"{key} = {value}" for key, value in zip(choices, values) if value)
        yield "<{%s}>" % entries
        yield ";{%s}" % entries


def counts():
    for name, operands, results, regions in product(
            ["nothing", "one", "two", "some"], lists(["i32", "f32"], 3), lists(["i32", "f32"], 3),
            lists(["{}"], 3)):
        yield op(name, operands, results, regions)
    for name, successors in product(["yield", "jump", "branch", "switch"], range(4)):
        yield op(name, successors=successors)
    yield op("yield", after=END)


def groups():
    for name, operands, results in product(["optional", "shared", "pairs"],
                                           lists(["i32", "f32"], 5), lists(["i32", "f32"], 3)):
        yield op(name, operands, results)
    sizes = ["array<i32: %d, %d, %d>" % three for three in product([-1, 0, 1, 2], repeat=3)]
    sizes += ["array<i32>", "array<i32: 1, 1>", "array<i64: 1, 1, 0>", "[1, 1, 0]"]
    yield op("segments", attributes='<{z, operandSegmentSizes = array<i32>, "a b" = [1]}>')
    for values in lists(["i32", "f32"], 3):
        for key in ("operandSegmentSizes", "operand_segment_sizes"):
            yield from (op("segments", values, attributes=a) for a in dictionaries({key: sizes}))
        for key in ("resultSegmentSizes", "result_segment_sizes"):
            yield from (op("result_segments", results=values, attributes=a)
                        for a in dictionaries({key: sizes}))
        yield from (op("nested", ("f32", *values), attributes=a)
                    for a in dictionaries({"sizes": sizes[:-2]}))


def attributes():
    for chosen in dictionaries({"zeta": ["1", "2"], "alpha": ["2", "3"], "list": ["[1]", '["a"]'],
                                "preset": ["2 : i32", "2"], "flag": ["unit"]}):
        yield op("attributes", attributes=chosen)
        yield op("attributes", ["i32"], attributes=chosen)
    for properties, others in product(["zeta = 1, alpha = 2", "zeta = 2, alpha = 2", "zeta = 2"],
                                      ["zeta = 1", "zeta = 2", "alpha = 2", "alpha = 3"]):
        yield op("attributes", attributes="<{%s}>;{%s}" % (properties, others))
    yield op("attributes", attributes="<1>")
    yield op("derived", attributes=";{size = []}")
    for chosen in dictionaries({"plain": ["1 : i32", "1"], "level": ["0", "1", "-1"]}):
        yield op("properties", attributes=chosen)
    for operands, chosen in product(lists(["tensor<2xf32>", "tensor<2x2xf32>", "f32"], 2),
                                    dictionaries({"axis": ["0", "1", "2", "-1", "0 : i32"]})):
        yield op("conditions", operands, attributes=chosen)


def enums():
    words = ["left", '"left"', " right ", "Left", "up", "", "1", '""', "left right", "left|right",
             "none", "read", "read|write", "write , read", '"read|write"', '"read, write"',
             "read|", "read|exec", '"r\\65ad"']
    for mnemonic, word in product(["side", "edge", "access", "rights"], words):
        for value in (f"#t.{mnemonic}<{word}>", f"#t<{mnemonic} {word}>",
                      f"#t<{mnemonic}<{word}>>"):
            yield op("enums", attributes="<{%s = %s}>" % (mnemonic, value))
            yield op("enums", attributes="<{any = [{a = %s}]}>" % value)
    for body in ["(to = left)", " ( to=right )", "(to = up)", "(to left)", "(left)", " to = left",
                 "(to = left right)", "(top = left)", "(toleft)", "<left>"]:
        yield op("enums", attributes="<{any = #t<turn%s>}>" % body)


def regions():
    for name, chosen in product(["sized", "single", "graph", "implicit", "no_arguments", "table",
                                 "parallel", "unordered"], lists(REGIONS, 3)):
        # MLIR refuses an empty block that needs a terminator, whatever the op declares.
        if "{^a:}" not in chosen or name != "no_arguments":
            yield op(name, regions=chosen)
    for parent, child in product(["graph", "single", "isolated"], ["child", "lodger"]):
        yield op(parent, regions=['{"t.%s"() : () -> () %s}' % (child, YIELD)])
    use = '"other.use"(%s) : (i32) -> ()'
    bodies = [use % "%v0", use % "%x", '%y = "other.make"() : () -> i32 ' + use % "%y"]
    for holder, body in product(["other.wrap", "t.isolated", "t.single"], bodies):
        for inner in (body, '"%s"() ({%s %s}) : () -> ()' % (holder, body, YIELD)):
            yield op("isolated", regions=["{^a(%%x: i32): %s %s}" % (inner, YIELD)]).replace(
                "^entry()", "^entry(%v0: i32)")


def types():
    chance = random.Random(1)
    for name in ("same_type", "same_shape", "same_element", "same_rank", "same_operands",
                 "broadcast", "elementwise", "operand_shape", "operand_element"):
        for chosen in lists(SHAPED, 2):
            yield from (op(name, chosen[:cut], chosen[cut:]) for cut in range(len(chosen) + 1))
        for _ in range(4000):
            first = chance.randrange(len(SHAPED))  # neighbours agree more often than strangers
            chosen = chance.choices(SHAPED[first:first + 8], k=chance.randint(3, 5))
            cut = len(chosen) - chance.randint(1, 2)
            yield op(name, chosen[:cut], chosen[cut:])
    kinds = SHAPED + ["i1", "si1", "ui8", "index", "tensor<4xi1>", "vector<4xindex>",
                      "tensor<2xvector<4xf32>>", "tensor<2xvector<4xi1>>", "memref<4xi32>"]
    for name, kind in product(["float_results", "bool_results", "int_results", "float_operands",
                               "int_operands"], kinds):
        yield from (op(name, [kind], []), op(name, [], [kind]), op(name, [kind] * 2, [kind, "f32"]))


def symbols():
    visibilities = ['"public"', '"private"', '"nested"', '"secret"', '""', "1"]
    for name, chosen in product(["symbol", "maybe_symbol"], dictionaries(
            {"sym_name": ['"a"', '""', "@a"], "sym_visibility": visibilities})):
        if chosen.startswith(";"):
            yield op(name, attributes=chosen)
    named = '"%s"() {sym_name = %s} : () -> ()'
    yield op("symbol", results=["i32"], attributes=';{sym_name = "a"}')
    for parent in ("table", "graph"):
        yield op(parent, regions=["{%s}" % (named % ("t.symbol", '"a"'))])
    members = [named % pair for pair in product(["t.symbol", "other.op"], ['"a"', '"b"', '""'])]
    members += [named % ("other.op", "1"), '"t.table"() ({%s}) : () -> ()' % members[0]]
    for chosen in lists(members, 3):
        yield op("table", regions=["{^a: %s}" % " ".join(chosen)])


def functions():
    each = ["[]", "[{}]", "[{a.b}]", "[{a}]", "[1]", "[{}, {}]"]
    bodies = ["{}", "{^a:}", "{^a(%x: i32):}", "{^a(%x: f32):}", "{^a(%x: i32, %y: i32):}"]
    for body, chosen, others in product(
            bodies, dictionaries({"function_type": ["() -> ()", "(i32) -> f32"],
                                  "arg_attrs": each, "res_attrs": each}),
            ["", '{sym_visibility = "private"}']):
        if chosen.startswith("<{function_type"):
            yield op("function", regions=[body],
                     attributes='<{sym_name = "f", %s;%s' % (chosen[2:], others))


def build_peer(folder):
    for kind, part in product(["dialect", "enum", "attrdef", "op"], ["decls", "defs"]):
        output("mlir-tblgen-22", f"-gen-{kind}-{part}", "-I", INCLUDE, DIALECT,
               "-o", folder / f"{kind}-{part}.inc")
    libraries = INCLUDE.parent / "lib"
    output("c++", "-std=c++17", "-w", "-DNDEBUG", "-I", folder, "-I", INCLUDE,
           HERE / "op_checks.cpp", "-L", libraries, f"-Wl,-rpath,{libraries}", "-lMLIR", "-lLLVM",
           "-o", folder / "peer")
    return folder / "peer"


def ask(peer, lines):
    """MLIR's answer for each line, or None where it crashes."""
    answers = []
    while len(answers) < len(lines):
        done = run(peer, stdin="\n".join(lines[len(answers):len(answers) + 1000]))
        answers += done.stdout.splitlines() + ([None] if done.returncode else [])
    return answers


def agree(theirs, ours):
    return theirs is None or ours[:1] == ([theirs] if theirs else [])


def main():
    lines = [line for family in (counts, groups, attributes, enums, regions, types, symbols,
                                 functions) for line in family()]
    module = "".join(line + "\n" for line in lines)
    with tempfile.TemporaryDirectory() as folder:
        theirs = ask(build_peer(Path(folder)), lines)
    problems = []
    for flags in ((), ("-I", INCLUDE)):
        ours = verify(DIALECT, module, *flags)
        problems += [f"{line}\n    MLIR: {wanted}\n    ours: {ours.get(number)}"
                     for number, (line, wanted) in enumerate(zip(lines, theirs), 1)
                     if not agree(wanted, ours.get(number, []))]
    if theirs.count(None) > len(lines) // 20:
        problems.append("MLIR crashed on too many ops for the comparison to mean much")
    finish(f"{len(lines)} ops, of which MLIR accepts {theirs.count('')} and crashes on "
           f"{theirs.count(None)}", problems)


if __name__ == "__main__":
    main()
