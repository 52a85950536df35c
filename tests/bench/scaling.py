"""Time and memory when the input is ten times as large."""
from pathlib import Path

from measure import duration, heading, in_turn, peak_mebibytes, row
from sides import ATTRGEN, attrgen_program, dialect, module


def written(name, text):
    Path(name).write_text(text)
    return name


def gen(rules):
    return [ATTRGEN, "gen", rules, "-o", "scaled.c"]


def cases(count):
    return ", ".join(f'"case_{i}"' for i in range(count))


def listed_set(count):
    return gen(written(f"listed-{count}.td",
                       f'include "attrgen.td"\ndef Set : AnyStrAttrOf<[{cases(count)}]>;\n'))


def folded_set(count):
    return gen(written(f"folded-{count}.td", rf"""include "attrgen.td"
        def Set : StringBasedAttr<CPred<!foldl("false", [{cases(count)}], text, word,
            text # " || $_self.cast<StringAttr>().getValue() == \"" # word # "\"")>, "a case">;"""))


def wide_op(count):
    arguments = ", ".join(f"I64Attr:$a{i}" for i in range(count))
    return written(f"wide-{count}.td", f"""include "attrgen.td"
        def D : Dialect {{ let name = "d"; }}
        def Wide : Op<D, "wide"> {{ let arguments = (ins {arguments}); }}""")


def wide_ops(count):
    op = '"d.wide"() <{%s}> : () -> ()\n' % ", ".join(f"a{i} = {i}" for i in range(count))
    return [attrgen_program(Path(wide_op(count))), written(f"wide-{count}.mlir", op * 200)]


SERIES = [
    ("Check ops in a module", 200_000, lambda n: [attrgen_program(dialect(100)), module(n)]),
    ("Check 200 ops, by attributes on each", 5000, wide_ops),
    ("Generate ops in a dialect", 1000, lambda n: gen(dialect(n))),
    ("Generate attributes on one op", 1000, lambda n: gen(wide_op(n))),
    ("Generate cases in a set", 10_000, listed_set),
    ("Generate cases in a `!foldl` set", 1000, folded_set),
]


def tenfold():
    heading("Work", "Size", "Time", "At ten times", "Peak memory", "At ten times")
    for work, size, command_for in SERIES:
        commands = command_for(size), command_for(10 * size)
        small, large = in_turn(*commands, rounds=5)
        peaks = (f"{peak_mebibytes(*command):,.0f} MiB" for command in commands)
        row(work, f"{size:,}", duration(small), f"{duration(large)} ({large / small:.1f}x)", *peaks)
