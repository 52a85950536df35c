"""Checks in CEL, against the same checks written by hand in C."""
import re
import statistics
import sys
from pathlib import Path

from measure import duration, heading, row, run
from sides import ATTRGEN, CC, HERE, RUNTIME

RULES = HERE / "checks.td"
BY_HAND = HERE / "checks_by_hand.c"
WAYS = ("none", "cel", "c")
CALLS = 7  # of ag_verify, by the harness
INPUT = "tensor<8x56x56x64xf32>"

# The number of operands, the attributes and the result's shape.
OPS = {
    "transpose": (1, "permutation = array<i64: 0, 3, 1, 2>", "8x64x56x56"),
    "broadcast": (1, "dimensions = array<i64: 0, 2, 3, 4>", "8x3x56x56x64"),
    "slice": (1, "starts = array<i64: 0, 1, 1, 0>, limits = array<i64: 8, 55, 55, 64>, "
                 "strides = array<i64: 1, 2, 2, 1>", "8x27x27x64"),
    "pad": (1, "low = array<i64: 0, 1, 1, 0>, high = array<i64: 0, 1, 1, 0>, "
               "interior = array<i64: 0, 1, 0, 0>", "8x113x58x64"),
    "concatenate": (3, "dimension = 3", "8x56x56x192"),
}


def module(op, way, count, spoil=lambda shape: shape):
    operands, attributes, shape = OPS[op]
    line = (f'"bench.{op}_{way}"({", ".join(["%x"] * operands)}) <{{{attributes}}}> : '
            f'({", ".join([INPUT] * operands)}) -> tensor<{spoil(shape)}xf32>\n')
    path = Path(f"{op}-{way}-{count}.mlir")
    path.write_text(f'%x = "x.input"() : () -> {INPUT}\n' + line * count)
    return path


def seconds(program, op):
    """The median time to verify one op, each way."""
    count = 100_000
    paths = [module(op, way, count) for way in WAYS]
    samples = [[] for _ in WAYS]
    for _ in range(5):
        for path, times in zip(paths, samples):
            times.extend(map(float, run(program, path).stdout.split()[1:]))
    return [statistics.median(times) / count for times in samples]


def profile(program, op, way):
    """The instructions to verify one op, and the allocations of the whole program."""
    count = 1000
    path = module(op, way, count)
    counted = run("valgrind", "--tool=callgrind", "--toggle-collect=ag_verify",
                  "--callgrind-out-file=calls", program, path).stderr
    allocations = re.search(r"([\d,]+) allocs", run("valgrind", program, path).stderr)[1]
    return int(re.search(r"Collected : (\d+)", counted)[1]) / count / CALLS, allocations


def against_c():
    run(ATTRGEN, "gen", RULES, "--prefix", "bench", "-o", "checks.c")
    run(*CC, "checks.c", HERE / "harness.c", BY_HAND, *RUNTIME, "-o", "checks")
    program = "./checks"
    heading("Check", "CEL", "By hand", "Ratio", "Instructions, CEL", "By hand", "Ratio")
    for op in OPS:
        for way in WAYS[1:]:
            run(program, module(op, way, 1, lambda shape: shape + "1"), status=1)
            run(program, module(op, way, 1, lambda shape: "?" + shape[1:]))
        instructions, allocations = zip(*(profile(program, op, way) for way in WAYS))
        if allocations[1] != allocations[0]:
            sys.exit(f"the check of {op} allocates: {allocations[1]} blocks, not {allocations[0]}")
        cells = []
        for (base, cel, by_hand), shown in ((seconds(program, op), duration),
                                            (instructions, "{:.0f}".format)):
            cells += [shown(cel - base), shown(by_hand - base),
                      f"{(cel - base) / (by_hand - base):.2f}"]
        row(f"`{op}`", *cells)
