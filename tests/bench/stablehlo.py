"""The checker of examples/stablehlo, against the jaxlib of the Python that JAX_PYTHON names."""
import os
import re
import statistics
from pathlib import Path

from measure import compare, duration, heading, in_turn, row, run
from sides import ATTRGEN, CC, HERE, RUNTIME

EXAMPLE = HERE.parents[1] / "examples/stablehlo"
CHECKER = "./stablehlo-checker"


def generate():
    run(ATTRGEN, "gen", "--main", *sorted(EXAMPLE.glob("*.td")), "-o", "stablehlo.c")


def build():
    generate()
    run(*CC, "stablehlo.c", EXAMPLE / "syntax.c", *RUNTIME, "-s", "-Wl,--gc-sections",
        "-o", CHECKER)


def transformers(copies):
    """The functions of transformer.mlir many times over, under different names."""
    first, *functions, last = (HERE / "transformer.mlir").read_text().splitlines(True)
    functions = "".join(functions)
    bodies = (re.sub(r"@(\w+)\(", rf"@\1_copy{i}(", functions) for i in range(copies))
    return first + "".join(bodies) + last


def against_jaxlib():
    heading("Work", "attrgen")
    for work, seconds in zip(["Generate the checker's C", "`.td` to `-O2` checker"],
                             in_turn(generate, build, rounds=3)):
        row(work, duration(seconds))

    python = os.environ.get("JAX_PYTHON")
    sides = [[CHECKER, "--strict"]] + ([[python, HERE / "jax_side.py"]] if python else [])
    spoilt, module = Path("spoilt-transformer.mlir"), Path("transformers.mlir")
    spoilt.write_text(transformers(1).replace("dims = [1, 0] :", "dims = [0, 1] :"))
    for side in sides:
        said = run(*side, spoilt, status=1)
        assert "'stablehlo.transpose' op" in said.stdout + said.stderr

    text = transformers(500)
    module.write_text(text)
    ops = len(re.findall(r"(?m)^ *(?:%\S+ = |return|stablehlo\.|func\.)", text))
    work = f"Read and verify {ops:,} ops ({len(text) / 1e6:.0f} MB)"
    ours, theirs = [], []
    for _ in range(5):
        ours += in_turn([*sides[0], module], rounds=3)
        theirs += [float(run(*side, module).stdout) for side in sides[1:]]
    if python:
        heading("Work", "attrgen", "jaxlib", "Ratio")
        compare(work, statistics.median(ours), statistics.median(theirs))
    else:
        row(work, duration(statistics.median(ours)))
